"""Kits to test with, and ways to read what they print."""

import re
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy
import pdfplumber
import pypdfium2
from pypdf import PdfWriter

import kitgen
from kitgen.playtest import simulate
from kitgen.rules.person import CastPerson

MM = 72 / 25.4
PATH_STEP = re.compile(rb"(?<=\s)(?:(?:-?[0-9.]++ ){2,6}+(?:m|l|c|re)|h)\s")
EXPANSIONS = ("convoy", "weapons", "altitude", "heat")
library = cache(kitgen.load_library)


def setup(**choices):
    return replace(kitgen.PrintSetup(kitgen.load_theme()), **choices)


def kit(seed="ash-rat-41", crewed=False, **request):
    """Full, unless a `level` is given. `crewed` puts a frail driver and four passengers in each first vehicle."""
    return _kit(simulate.CHASES, seed, crewed, **request)


@cache
def _kit(chases, seed, crewed, **request):
    """`chases` keeps a kit with a short playtest apart from one with a full one."""
    if crewed:
        people = tuple(
            CastPerson(name=f"{name} {side}", side=side, vehicle=vehicle, driving=name == "Driver", hp=4 + index)
            for side, vehicle in (("pursuer", "pursuer-1"), ("quarry", "quarry"))
            for index, name in enumerate(("Driver", "First", "Second", "Third", "Fourth"))
        )
        return kit(seed, **request).changed(people=people)
    return kitgen.generate_kit(library(), kitgen.Request(seed=seed, **{"level": "full", **request}))


def printed(made, *pieces, poster=False, **choices):
    """Each file's bytes, by name."""
    with TemporaryDirectory() as folder:
        written = kitgen.write_kit(made, folder, setup(**choices), pieces, poster)
        return {path.name: path.read_bytes() for path in written.files}


def _bytes(pdf):
    return pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()


def texts(pdf):
    """Each page's text, on one line."""
    pages = pypdfium2.PdfDocument(_bytes(pdf))
    return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()) for page in pages]


def text(pdf):
    return " ".join(texts(pdf))


def _thin_forms(holder, paths):
    for reference in holder.get("/Resources", {}).get("/XObject", {}).values():
        form = reference.get_object()
        if form["/Subtype"] != "/Form":
            continue
        _thin_forms(form, paths)
        if not re.search(rb"\b(T[jJ]|Do)\b", form.get_data()):
            form.set_data(b"")
        elif not paths:
            form.set_data(PATH_STEP.sub(b"", form.get_data()))


def pages(pdf, paths=True):
    """Without the forms that hold only art, which pdfplumber would take minutes to read. `paths` are slow too."""
    document = PdfWriter(clone_from=BytesIO(_bytes(pdf)))
    for page in document.pages:
        if not paths and (contents := page.get_contents()) is not None:
            contents.set_data(PATH_STEP.sub(b"", contents.get_data()))
            page.replace_contents(contents)
        _thin_forms(page, paths)
    output = BytesIO()
    document.write(output)
    return pdfplumber.open(output).pages


def darkness(pdf, dpi=72):
    """Each page as rows of numbers, from 0 for paper to 1 for black."""
    images = (page.render(scale=dpi / 72).to_pil().convert("L") for page in pypdfium2.PdfDocument(_bytes(pdf)))
    return [1 - numpy.asarray(image) / 255 for image in images]


def letters(page):
    return [char for char in page.chars if char["text"].strip() and char["upright"]]


def print_faults(pdf, smallest=6.5):
    """Text that is too small, too near the edge, or on top of other text."""
    faults = []
    for page in pages(pdf, paths=False):
        seen = letters(page)
        for char in seen:
            nearest = min(char["x0"], char["top"], page.width - char["x1"], page.height - char["bottom"])
            if nearest < 6 * MM or char["size"] < smallest - 0.05:
                faults.append(f"page {page.page_number}: {char['text']!r} is {char['size']:.1f} pt, {nearest:.0f} in")
        for shift in (0, 2):
            ordered = sorted(seen, key=lambda char: ((char["bottom"] + shift) // 4, char["x0"]))
            for left, right in pairwise(ordered):
                level = (left["bottom"] + shift) // 4 == (right["bottom"] + shift) // 4
                if level and left["x1"] - right["x0"] > 0.5 * min(left["width"], right["width"]):
                    faults.append(f"page {page.page_number}: {right['text']!r} is over {left['text']!r}")
    return faults
