"""One PDF's pages slid under another's, while WeasyPrint still has that one open."""

from io import BytesIO
from typing import Any

import pydyf
from pypdf import PdfReader
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, StreamObject

PAINT_UNDERLAY = b"/Artifact BMC q /Underlay Do Q EMC"


def underlay(pdf: Any, art: bytes) -> None:
    """`pdf` is a pydyf document with as many pages. Adding to it later would mean reading every one of its tags."""
    copied: dict[int, bytes] = {}

    def added(item: Any) -> bytes:
        pdf.add_object(item)
        reference: bytes = item.reference
        return reference

    def copy(item: Any) -> Any:
        if isinstance(item, IndirectObject):
            if item.idnum not in copied:
                copied[item.idnum] = added(copy(item.get_object()))
            return copied[item.idnum]
        if isinstance(item, DictionaryObject):
            entries = {key[1:]: copy(value) for key, value in item.items() if key != "/Length"}
            # A stream is copied as it was packed.
            return pydyf.Stream([item._data], entries) if isinstance(item, StreamObject) else pydyf.Dictionary(entries)
        if isinstance(item, ArrayObject):
            return pydyf.Array([copy(each) for each in item])
        written = BytesIO()
        item.write_to_stream(written)
        return written.getvalue()

    painting = added(pydyf.Stream([PAINT_UNDERLAY]))
    for number, drawn in zip(pdf.pages["Kids"][::3], PdfReader(BytesIO(art)).pages, strict=True):
        page = pdf.objects[number]
        form = copy(drawn["/Contents"])
        form.extra |= {"Subtype": "/Form", "BBox": page["MediaBox"], "Resources": copy(drawn["/Resources"])}
        shared = pdf.objects[int(page["Resources"].split()[0])]
        forms = pydyf.Dictionary({**shared["XObject"], "Underlay": added(form)})
        page["Resources"] = pydyf.Dictionary({**shared, "XObject": forms})
        page["Contents"] = pydyf.Array([painting, page["Contents"]])
