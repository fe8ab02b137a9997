"""Users' photos, from the camera to the page."""

import json
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from kitgen.library.readers.scaling import for_print
from tests.paper import pages

RED = (200, 0, 0)
BLUE = (0, 0, 200)
MEASURED = """
import resource, subprocess, sys
subprocess.run([sys.executable, "-m", "kitgen", *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def saved(image, kind, **options):
    output = BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems count memory differently")
def test_twenty_five_photos_build_in_400_mb_at_300_dpi(tmp_path):
    grain = Image.effect_noise((4000, 3000), 14).convert("RGB")
    for number in range(25):
        grain.paste((number * 10, 0, 0), (0, 0, 900, 900))
        grain.save(tmp_path / f"{number}.jpg", quality=90)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) > 100_000_000
    vehicles = [{"name": f"Photo {at}", "handling": 50, "hull": 20, "picture": f"{at}.jpg"} for at in range(25)]
    (tmp_path / "mine.yaml").write_text(json.dumps({"system": "sla", "vehicles": vehicles}))

    arguments = ["build", "vehicles", "--content", "mine.yaml", "--seed", "s", "--out", "kit"]
    kilobytes = subprocess.check_output([sys.executable, "-c", MEASURED, *arguments], cwd=tmp_path)
    assert int(kilobytes) < 400_000
    cards = tmp_path / "kit" / "vehicles.pdf"
    assert cards.stat().st_size < 5_000_000
    resolutions = [72 * image["srcsize"][0] / image["width"] for page in pages(cards) for image in page.images]
    assert len(resolutions) >= 25
    assert min(resolutions) > 295
    # A photo is kept large enough to fill a card's width, though a vehicle's is shown whole and so smaller.
    assert max(image["srcsize"][0] for page in pages(cards) for image in page.images) <= 300 * 2.75


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_large_photo_on_its_side_is_stood_upright_and_scaled_once(kind):
    photo = Image.new("RGB", (2000, 1000), BLUE)
    photo.paste(RED, (0, 0, 1000, 1000))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    scaled = for_print(saved(photo, kind, exif=exif), 1, 0.5)
    upright = Image.open(BytesIO(scaled))
    assert (upright.format, upright.size) == (kind, (300, 600))
    assert upright.getpixel((150, 100)) == pytest.approx(RED, abs=3)
    assert upright.getpixel((150, 500)) == pytest.approx(BLUE, abs=3)
    assert for_print(scaled, 1, 0.5) == scaled


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "options", "expected"),
    [
        ("P", RED, "PNG", {}, (*RED, 255)),
        ("RGB", RED, "PNG", {"transparency": RED}, (0, 0, 0, 0)),
        ("LA", (255, 128), "PNG", {}, (255, 255, 255, 128)),
        ("I;16", 0x8000, "PNG", {}, (128, 128, 128, 255)),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (255, 0, 0, 255)),
    ],
)
def test_scaling_keeps_colour_and_transparency(mode, colour, kind, options, expected):
    scaled = Image.open(BytesIO(for_print(saved(Image.new(mode, (900, 900), colour), kind, **options), 1, 1)))
    assert scaled.size == (300, 300)
    assert scaled.convert("RGBA").getpixel((9, 9)) == pytest.approx(expected, abs=3)
