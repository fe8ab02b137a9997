"""Forms: runs of operators that a PDF holds once and paints anywhere.

ReportLab's own are slow to make, and cannot hold a translucent shape.
"""

import zlib
from collections.abc import Hashable
from hashlib import sha256
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream, xObjectName

REACH = 500_000
"""A form's bounds, in its own units from its origin. They are wide, since a drawing's frame does the cutting."""
COMPRESSION = 3
"""zlib's usual level takes twice as long, to save a tenth of the size."""


class Marks(NamedTuple):
    """Operators that use no font or picture, with what they refer to."""

    operators: str
    forms: frozenset[str]
    opacities: frozenset[float]


class QuickFlate:
    """A stream filter, as ReportLab takes them."""

    pdfname = "FlateDecode"

    @staticmethod
    def encode(content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, COMPRESSION)


def opacity_name(opacity: float) -> str:
    return f"/A{round(opacity * 100)}"


class Forms:
    """Those of one document."""

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._references: dict[str, bytes] = {}
        self.shared: dict[Hashable, Marks] = {}
        """What paints each keyed group that has been drawn."""

    def paint(self, marks: Marks) -> None:
        """On the page."""
        if marks.opacities:
            marks = self.as_form(marks)  # ReportLab keeps the page's own list of opacities.
        self._canvas.addLiteral(marks.operators)
        self._canvas._formsinuse.extend(sorted(marks.forms))

    def as_form(self, marks: Marks) -> Marks:
        """Returns marks that paint the same, by way of a form."""
        forms = " ".join(f"/{xObjectName(name)} {self._references[name].decode()}" for name in sorted(marks.forms))
        opacities = " ".join(f"{opacity_name(each)} <</ca {each} /CA {each}>>" for each in sorted(marks.opacities))
        resources = (f"/XObject <<{forms}>>" if forms else "") + (f"/ExtGState <<{opacities}>>" if opacities else "")
        bounds = (-REACH, -REACH, REACH, REACH)
        return self.compressed(QuickFlate.encode(f"1 j 1 J {marks.operators}"), bounds, resources)

    def compressed(self, operators: bytes, bounds: tuple[float, ...], resources: str = "") -> Marks:
        """Returns marks that paint zlib-compressed operators."""
        name = f"Z{sha256(operators).hexdigest()[:16]}"
        if name not in self._references:
            entries = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "Filter": "/FlateDecode",
                "Resources": f"<<{resources}>>",
                "BBox": f"[{' '.join(map(str, bounds))}]",
            }
            document = self._canvas._doc
            reference = document.Reference(PDFStream(PDFDictionary(entries), operators), xObjectName(name))
            self._references[name] = reference.format(document)
        return Marks(f"/{xObjectName(name)} Do", frozenset([name]), frozenset())
