"""A weapon from the side, pointing right. Its icon picks the drawing, or failing that its mount."""

from typing import NamedTuple

from kitgen.art.palette import palette_of
from kitgen.art.shapes import path
from kitgen.pieces.drawing import Drawing, Shape

WIDTH = 200
HEIGHT = 80


class Outline(NamedTuple):
    """SVG path data for each ink, in the order of painting."""

    body: str
    panels: str
    seams: str
    hot: str = ""


WEAPONS = {
    "pistol": Outline(
        body="M52 14l4-5h6v3h78l2-4h5v4l5 3v17l-4 7h-34l-2 14h-26l-6 23h-32l-2-5l12-32l-8-5l4-4Z M89 39l-1 10h20l2-10Z",
        panels="M63 42h17l-6 28h-21Z M96 16h22v7h-22Z",
        seams="M54 31h97 M60 16l-2 11 M66 16l-2 11 M72 16l-2 11 M78 16l-2 11 M130 35h14",
        hot="M95 39h5q-2 5 1 8q-7-2-6-8Z M156 22l14-9l-3 7l21 2l-21 3l3 7Z",
    ),
    "ammunition": Outline(
        body="M6 26h36l4-4h14l4-10h40l3 10h43l3-11h4l2 16h22v-2h14v10h-14v-2h-24l-4 8h-38q0 18 10 29l-16 7"
        "q-12-14-13-33h-18l-7 24h-14l5-26l-18-2l-32 14h-6Z M68 17l-2 5h35l-1-5Z",
        panels="M114 26h36v10h-36Z M11 31h26v4l-26 12Z",
        seams="M48 33h60 M101 48q1 12 9 23 M108 47q1 11 8 20 M80 27h18",
        hot="M52 25h10v4h-10Z M120 29h5v4h-5Z M130 29h5v4h-5Z M140 29h5v4h-5Z",
    ),
    "crosshairs": Outline(
        body="M10 6h104l-12 14h-12v6h10l8 6h56v-2h16v11h-16v-2h-52v8h52v-2h16v11h-16v-2h-56l-10 12h-46"
        "q-22-2-22-21q0-15 16-19v-6h-36Z",
        panels="M54 33a12 12 0 1 0 .1 0Z M76 32h20v28h-20Z",
        seams="M16 13h86 M120 32v7 M132 32v7 M144 32v7 M120 47v7 M132 47v7 M144 47v7",
        hot="M54 40a5 5 0 1 0 .1 0Z M183 35l6-6v4l10 2l-10 3v4Z M183 51l6-6v4l10 2l-10 3v4Z",
    ),
    "hook": Outline(
        body="M12 22l8-5h98v4h8v8h34l-10-16l46 19l-46 19l10-16h-34v8h-8v4h-26l4 20h14v8h-62v-8h14l4-20h-46l-8-5Z",
        panels="M24 23h50v18h-50Z M79 52a6 6 0 1 0 .1 0Z",
        seams="M84 18v28 M94 18v28 M104 18v28 M160 32h26",
        hot="M32 23h7l-7 18h-7Z M46 23h7l-7 18h-7Z M60 23h7l-7 18h-7Z M140 35q4 34-42 24v-3q42 9 39-21Z",
    ),
    "rocket-launch": Outline(
        body="M50 4h60l-8 14h26v54h-92l-24-16v-22l24-16h22Z M146 40l-6-9h10l6 7h22v14h-22l-6 7h-10l6-9Z",
        panels="M44 26h16v38h-16Z M158 41h14v8h-14Z",
        seams="M68 36h58 M68 54h58 M36 20v50 M64 11h34",
        hot="M128 21h6q9 2 12 6q-3 4-12 6h-6Z M128 57h6q9 2 12 6q-3 4-12 6h-6Z M178 38q14 2 19 7q-5 5-19 7Z "
        "M144 41l-16 4l16 4Z",
    ),
    "nail": Outline(
        body="M16 6h88v8h-4l-10 32h-12l24 14l-3 5l-35-19h-30l-14-32h-4Z "
        "M118 52l3-18l5 17l16 10l-18-2l-13 11Z M150 63l4-17l4 17l13 12l-17-5l-16 6Z "
        "M172 40l-3-16l10 13l16 1l-15 6l-7 14Z "
        "M132 22l8-12v14l8 10l-13-5l-13 3Z",
        panels="M30 20h60l-4 12h-51Z",
        seams="M20 14h80 M40 39h42",
        hot="M38 20h8l-6 12h-5l-1-3Z M54 20h8l-6 12h-8Z M70 20h8l-6 12h-8Z",
    ),
    "fire": Outline(
        body="M8 22q0-12 12-12v-5h8v5q12 0 12 12h4q0-12 12-12v-5h8v5q12 0 12 12v12h22l18-8v28l-18-8h-22v28h-68Z",
        panels="M12 32h24v22h-24Z M48 32h24v22h-24Z",
        seams="M42 24v48 M10 64h64 M86 35v10 M94 35v10 M106 32v16",
        hot="M118 36q14-20 34-24l-6 10q18-14 40-12l-14 12q14-2 26 6l-18 6l16 12l-20 1l12 18q-22 2-38-10l3 11"
        "q-22-4-35-22Z M24 35l7 14h-14Z M60 35l7 14h-14Z",
    ),
    "target": Outline(
        body="M14 14h6v5h14v-5h58l4 4h58v5h28v-3h10v12h-10v-3h-28v5h-58v4h-14l-4 10v20h20v8h-54v-8h22v-20l-4-10h-28"
        "v-5h-14v7h-6Z M112 2h6l6 16v16l-6 22h-6l4-22v-16Z",
        panels="M40 20h26v12h-26Z M72 38a4 4 0 1 0 .1 0Z",
        seams="M130 23h6 M141 23h6 M130 29h6 M141 29h6 M100 23h8 M100 29h8",
        hot="M74 22h16v4h-16Z M76 28h16v4h-16Z M80 34h16v4h-16Z M84 40h16v4h-16Z M87 46h16v4h-16Z M88 52h16v4h-16Z",
    ),
    "tank": Outline(
        body="M10 58l12-34h18v-8h28v8h20l10 6h18v3h44v-5h22v24h-22v-5h-44v3h-14l-6 8v6h10v11h-98v-11h6Z",
        panels="M28 32h52l8 18h-66Z",
        seams="M14 63h82 M108 32v16 M167 32v16 M174 32v16 M20 69h8 M40 69h8 M60 69h8 M80 69h8",
        hot="M47 16q0-10 7-10t7 10Z M36 32h9l-9 18h-9Z M54 32h9l-9 18h-9Z M72 32h8l-8 18h-9Z M187 32h6q9 8 0 16h-6Z",
    ),
}
BY_MOUNT = {"hand-held": "ammunition", "front": "crosshairs", "rear": "nail", "turret": "target"}


def weapon(icon: str, mount: str, world: str) -> Drawing:
    palette = palette_of(world)
    outline = WEAPONS.get(icon) or WEAPONS[BY_MOUNT[mount]]
    parts = (
        Shape(path(outline.body), stroke=palette.white, width=3.5, low_ink="omit"),
        Shape(path(outline.body), palette.ink),
        Shape(path(outline.panels), palette.mid),
        Shape(path(outline.seams), stroke=palette.paper, width=1.1),
        Shape(path(outline.hot), palette.pursuer, palette.white, 0.7),
    )
    return Drawing(WIDTH, HEIGHT, parts, f"A {mount} weapon from the side")
