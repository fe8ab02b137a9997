"""The job sheet on its page, and the sheets that follow it. The banner gives way before the words run on."""

from collections.abc import Sequence

from msgspec.structs import replace
from reportlab.lib.colors import HexColor

from kitgen.art.banner import Banner
from kitgen.pieces.blocks import Heading
from kitgen.pieces.faces import Footer, JobSheet, Sheet
from kitgen.typeset.blocks.layout import lay_out
from kitgen.typeset.canvas.drawings import draw_art, draw_standing_picture
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.ornaments import ORNAMENTS, disc
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Frame, Paragraph, Strip, paginate, paint_stack, stack_height, stacked
from kitgen.typeset.pages.sheet import Furniture, draw_sheet, text_sizes
from kitgen.typeset.setup import MM, PrintSetup

LEAST_ART = 24 * MM
FAIR_ART = 50 * MM
MOST_ART = 66 * MM
LARGEST_TEXT = 10.5
RUN_ON_TEXT = 8.5
PADDING = 11
STAMP_WIDTH = 118
TRIM = 5
BELOW = 8
AIR = 26
"""What the banner leaves over, to loosen the sections."""


def _stamp(pen: Pen, words: str, x: float, y: float) -> None:
    """A rubber stamp or a round seal, centred on the point."""
    seal = pen.look.stamp == "seal"
    hollow = pen.in_lines
    ground: Paint = "pursuer"
    first_word = words.upper().partition(" ")[0]
    if seal:
        colour = "rules"
    elif hollow:
        colour = "pursuer"
    elif first_word in pen.look.stamp_inks:
        hexadecimal, colour = pen.look.stamp_inks[first_word]
        ground = HexColor(hexadecimal)
    else:
        colour = "paper"
    room = 51 if seal else STAMP_WIDTH - 24
    type_ = Type(15 if seal else 19, "heavy", colour, "centre")
    text = Paragraph.shrunk(pen, words.upper(), room, type_, 7, lines=3 if seal else 1 + (len(words) > 16))
    with pen.moved(x, y, 7 if pen.illustrated else 0):
        if seal:
            radius = max(33, text.height / 2 + 10)
            disc(pen, 0, 0, radius, "paper" if hollow else "signal", "rules", 0.6 if hollow else 2)
            disc(pen, 0, 0, radius - 4, None, "rules", 0.6)
        else:
            box = (-room / 2 - 8, -text.height / 2 - 5, room + 16, text.height + 10)
            pen.rect(*box, "paper" if hollow else ground, colour, 1 if hollow else 2, radius=2.5)
        text.draw(-room / 2, text.height / 2 + text.type.size * (0.32 - CAP_HEIGHT / 2))


def _title_band(pen: Pen, job: JobSheet, width: float) -> Strip:
    room = width - STAMP_WIDTH - 2 * PADDING
    on_band, bright = pen.band_inks("rules")
    kicker_words = job.kicker.upper().replace(" · ", pen.look.separator)
    kicker = Paragraph.shrunk(pen, kicker_words, room, Type(pen.look.sizes.job_kicker, "label", bright))
    title = Paragraph.shrunk(pen, pen.capitals(job.title), room, Type(pen.display(33), "heavy", on_band), 16)
    words = stacked(1.5, kicker, -2, title, 0.5, indent=PADDING * pen.illustrated)

    def paint(frame: Frame) -> None:
        pen.band(*frame, "rules")
        if pen.look.trim == "rule":
            pen.rule(frame.x, frame.top - 1.5, width, "signal", 3)
        else:
            ORNAMENTS[pen.look.trim](pen, *frame.upper(TRIM), "rules")
        words.paint(frame.trimmed(top=TRIM).centred(words.height))

    return Strip(max(48, words.height + 4) + TRIM, paint)


def _head(pen: Pen, job: JobSheet, band: Strip, art: Frame) -> None:
    """The banner, if it has any height, and the title's band below it."""
    title = Frame.below(art.x, art.y, art.width, band.height)
    if art.height:
        with pen.window(*title.lower(art.height + band.height), 9, "rules"):
            draw_art(pen, job.art, *art)
            windows = job.art.windows(art.width, art.height) if isinstance(job.art, Banner) else ()
            for picture, left, low, wide, high in windows:
                draw_standing_picture(pen, picture, art.x + left, art.y + low, wide, high)
            band.paint(title)
    else:
        band.paint(title)
    _stamp(pen, job.stamp, title.right - STAMP_WIDTH / 2 - 3 * bool(art.height), title.level + pen.look.stamp_lift)


def _sections(job: JobSheet, column: Column) -> list[Strip]:
    """Only the gaps between sections are left to loosen, and no heading can end a page."""
    strips = []
    for section in job.sections:
        first, *rest = lay_out(section, column)
        rest = [stacked(strip.gap, strip) for strip in rest]
        if isinstance(section[0], Heading):
            first = stacked(first, rest.pop(0))
        strips += [replace(first, gap=column.size * 0.85), *rest]
    return strips


def draw_job_sheet(pen: Pen, job: JobSheet, footer: Footer) -> None:
    furniture = Furniture(pen, Sheet(job.title, "Job sheet, continued", ()), footer)
    area = furniture.area.trimmed(top=-furniture.masthead.height)
    band = _title_band(pen, job, area.width)
    room = area.height - band.height - BELOW
    pictured = pen.illustrated
    for size in job.sizes or text_sizes(pen, LARGEST_TEXT):
        strips = _sections(job, Column(pen, area.width, size, "rules"))
        spare = room - stack_height(strips)
        if spare >= FAIR_ART * pictured + AIR:
            break
    if spare < LEAST_ART * pictured:
        # It must run on whatever is done, so the words need not be small.
        strips = _sections(job, Column(pen, area.width, min(job.sizes, default=RUN_ON_TEXT), "rules"))
    art_height = 0.0
    if pictured:
        fits = spare >= LEAST_ART
        art_height = min(MOST_ART, max(LEAST_ART, spare - AIR)) if fits else FAIR_ART
    first = paginate(strips, room - art_height + 0.01)[0]
    with pen.page():
        _head(pen, job, band, area.upper(art_height))
        paint_stack(first, area.lower(room - art_height), loosen=16)
        furniture.draw_footer()
    if rest := strips[len(first) :]:
        furniture.fill_pages(rest, loosen=8)


def job_sheet_pdf(job: JobSheet, after: Sequence[Sheet], title: str, footer: Footer, setup: PrintSetup) -> bytes:
    """Each sheet `after` the job sheet has its title as a bookmark."""
    pen = Pen(setup, title)
    draw_job_sheet(pen, job, footer)
    for sheet in after:
        pen.bookmark(sheet.title)
        draw_sheet(pen, sheet, footer)
    return pen.finish()
