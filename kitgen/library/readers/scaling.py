"""A user's picture made upright, and no larger than print needs."""

from io import BytesIO
from math import ceil

import numpy
from PIL import ExifTags, Image, ImageOps

DPI = 300
JPEG_QUALITY = 90
TURNED = range(2, 9)
ON_ITS_SIDE = range(5, 9)
"""EXIF orientations. A phone's photo only notes which way is up, and a PDF ignores the note."""


def for_print(data: bytes, width_inches: float, height_inches: float) -> bytes:
    """Returns the picture just large enough to cover that area. An upright one that is no larger is left as it is.

    Raises whatever Pillow does on a damaged file.
    """
    with Image.open(BytesIO(data), formats=("PNG", "JPEG")) as opened:
        orientation = opened.getexif().get(ExifTags.Base.Orientation, 1)
        width = ceil(width_inches * DPI)
        height = ceil(height_inches * DPI)
        if orientation in ON_ITS_SIDE:
            width, height = height, width
        scale = min(1, max(width / opened.width, height / opened.height))
        size = (max(1, round(opened.width * scale)), max(1, round(opened.height * scale)))
        # ReportLab clips 16-bit greys to white, and overlooks a see-through colour that is not a channel of its own.
        prints_as_it_is = not opened.mode.startswith("I") and "transparency" not in opened.info
        if size == opened.size and orientation not in TURNED and prints_as_it_is:
            opened.load()
            return data
        opened.draft(None, size)  # A JPEG can be decoded at a fraction of its size, in a fraction of the memory.
        picture = ImageOps.exif_transpose(_resizable(opened).resize(size, Image.Resampling.LANCZOS))
        output = BytesIO()
        picture.save(output, "PNG" if opened.format == "PNG" else "JPEG", quality=JPEG_QUALITY)
        return output.getvalue()


def _resizable(image: Image.Image) -> Image.Image:
    """In a mode that can be smoothed, which a palette or a single see-through colour cannot."""
    if image.mode.startswith("I"):
        levels = numpy.asarray(image)
        opacity = numpy.where(levels == image.info.get("transparency"), 0, 255)
        return Image.fromarray(numpy.dstack([levels // 256, opacity]).astype(numpy.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)
