"""Every use of a private name in ReportLab, pypdf and WeasyPrint. Check these when one of them is upgraded."""

from typing import Any


def document_of(canvas: Any) -> Any:
    """Returns the ReportLab document behind a canvas, which holds its fonts, streams and filters."""
    return canvas._doc


def list_form_on_page(canvas: Any, name: str) -> None:
    """Puts a form among the page's resources. ReportLab's own `doForm` would also paint it."""
    canvas._formsinuse.append(name)


def add_object(writer: Any, item: Any) -> Any:
    """Adds an object to a pypdf writer, and returns the reference to it."""
    return writer._add_object(item)


def packed_data(stream: Any) -> Any:
    """Returns a pypdf stream's bytes as they are in the file, still compressed."""
    return stream._data


def delete_font_copies(fonts: Any) -> None:
    """Deletes a WeasyPrint font configuration's files now, since a worker may exit before the collector runs."""
    fonts.__del__()
