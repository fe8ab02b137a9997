"""Forms: runs of operators that a PDF holds once and paints anywhere.

ReportLab's own are slow to make, and cannot hold a translucent shape.
"""

import zlib
from hashlib import sha256
from typing import Any

from msgspec import Struct
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream, xObjectName

from kitgen.typeset.internals import document_of, list_form_on_page

REACH = 500_000
"""A form's bounds, in its own units from its origin. They are wide, since a drawing's frame does the cutting."""
COMPRESSION = 3
"""zlib's usual level takes twice as long, to save a tenth of the size."""


class Form(Struct, frozen=True):
    """It belongs to no document, so one that was made for a piece serves the next."""

    name: str
    compressed: bytes
    bounds: tuple[float, ...]
    forms: tuple["Form", ...] = ()
    opacities: tuple[float, ...] = ()


class Marks(Struct, frozen=True):
    """Operators that use no font or picture, with what they refer to."""

    operators: str
    forms: tuple[Form, ...] = ()
    opacities: tuple[float, ...] = ()


class QuickFlate:
    """A stream filter, as ReportLab takes them."""

    pdfname = "FlateDecode"

    @staticmethod
    def encode(content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, COMPRESSION)


def opacity_name(opacity: float) -> str:
    return f"/A{round(opacity * 100)}"


def as_form(marks: Marks) -> Marks:
    """Returns marks that paint the same, by way of a form."""
    compressed = QuickFlate.encode(f"1 j 1 J {marks.operators}")
    return _showing(Form(_name(compressed), compressed, (-REACH, -REACH, REACH, REACH), marks.forms, marks.opacities))


def from_compressed(operators: bytes, width: float, height: float) -> Marks:
    """Returns marks that paint zlib-compressed operators."""
    return _showing(Form(_name(operators), operators, (0, 0, width, height)))


def _name(compressed: bytes) -> str:
    return f"Z{sha256(compressed).hexdigest()[:16]}"


def _showing(form: Form) -> Marks:
    return Marks(f"/{xObjectName(form.name)} Do", forms=(form,))


class Forms:
    """Those of one document."""

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._references: dict[str, str] = {}

    def paint(self, marks: Marks) -> None:
        """On the page."""
        if marks.opacities:
            marks = as_form(marks)  # ReportLab keeps the page's own list of opacities.
        self._canvas.addLiteral(marks.operators)
        for form in marks.forms:
            self._reference(form)
            list_form_on_page(self._canvas, form.name)

    def _reference(self, form: Form) -> str:
        """Adds the form to the document, if it is not there yet."""
        if form.name not in self._references:
            entries = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "Filter": "/FlateDecode",
                "Resources": self._resources(form),
                "BBox": f"[{' '.join(map(str, form.bounds))}]",
            }
            document = document_of(self._canvas)
            reference = document.Reference(PDFStream(PDFDictionary(entries), form.compressed), xObjectName(form.name))
            self._references[form.name] = reference.format(document).decode()
        return self._references[form.name]

    def _resources(self, form: Form) -> str:
        kinds = {
            "XObject": [f"/{xObjectName(inner.name)} {self._reference(inner)}" for inner in form.forms],
            "ExtGState": [f"{opacity_name(each)} <</ca {each} /CA {each}>>" for each in form.opacities],
        }
        listed = (f"/{kind} <<{' '.join(entries)}>>" for kind, entries in kinds.items() if entries)
        return f"<<{''.join(listed)}>>"
