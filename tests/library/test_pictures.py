import hashlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image


def image(kind="PNG", size=(40, 30), mode="RGB"):
    data = BytesIO()
    Image.new(mode, size).save(data, kind)
    return data.getvalue()


def naming(*pictures):
    return "obstacles:\n" + "".join(
        f"  - {{name: N{n}, text: x, picture: '{each}'}}\n" for n, each in enumerate(pictures)
    )


def test_a_picture_is_named_for_its_content_and_its_real_format(write, load):
    photo = image("JPEG")
    write(photo, "camp/art/van.png")
    write(photo, "camp/copy.jpeg")
    library = load(naming("art/van.png", "art\\van.png", "./copy.jpeg"), "camp/mine.yaml")
    name = f"pictures/{hashlib.sha256(photo).hexdigest()[:16]}.jpg"
    assert [each.picture for each in library.obstacles[-3:]] == [name] * 3
    assert library.pictures == {name: photo}


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_photo_taken_on_its_side_is_stood_upright(write, load, kind):
    exif, data = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (40, 30)).save(data, kind, exif=exif)
    write(data.getvalue(), "photo.jpg")
    [stored] = load(naming("photo.jpg")).pictures.values()
    upright = Image.open(BytesIO(stored))
    assert (upright.format, upright.size, dict(upright.getexif())) == (kind, (30, 40), {})


def test_a_spreadsheet_can_name_a_picture(write, load):
    write(image(), "van.png")
    library = load("Name,Handling,Hull,Image\nMule,45,20,van.png\n", "mine.csv")
    assert library.pictures[library.vehicles("sla")[-1].picture] == image()


def test_a_runner_in_a_house_rule_can_name_a_picture(write, load):
    write(image(), "sleuth.png")
    library = load("system: d20\nrules:\n  runners:\n    - {name: Detective, picture: sleuth.png}")
    assert library.pictures[library.rules("d20").runners[0].picture] == image()


def test_no_picture_is_read_from_outside_the_files_folder(write, problems):
    outside = write(image(), "private.png").absolute()
    write("", "camp/mine.yaml")
    Path("camp/link.png").symlink_to(outside)
    Path("camp/up").symlink_to(outside.parent)
    ways_out = [outside, "../private.png", "..\\private.png", "link.png", "up/private.png", outside.as_uri()]
    ways_out += ["https://example.invalid/a.png", "C:\\a.png", "\\\\server\\share\\a.png"]
    found = problems(naming(*ways_out), "camp/mine.yaml")
    assert [line.split(":")[1] for line in found] == [str(line) for line in range(2, 2 + len(ways_out))]
    assert all("outside this file's folder" in line for line in found)


@pytest.mark.parametrize(
    ("data", "typed", "words"),
    [
        (image, "vna.png", "did you mean 'van.png'?"),
        (image, "x" * 300 + ".png", "is not there"),
        (lambda: image("GIF"), "van.png", "not a whole PNG or JPEG"),
        (lambda: image("JPEG")[:-40], "van.png", "not a whole PNG or JPEG"),
        (lambda: image(size=(5001, 5000), mode="1"), "van.png", "limit of 25 megapixels"),
        (lambda: image() + bytes(10_000_000), "van.png", "limit of 10 MB"),
    ],
)
def test_a_picture_that_cannot_print_is_a_located_problem(write, problems, data, typed, words):
    write(data(), "van.png")
    [problem] = problems(naming(typed))
    assert problem.startswith("mine.yaml:2: the picture")
    assert words in problem
