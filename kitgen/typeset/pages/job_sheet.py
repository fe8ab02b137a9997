"""The job sheet on its page, and the sheets that follow it. The banner gives way before the words run on."""

from collections.abc import Sequence

from msgspec.structs import replace
from reportlab.lib.colors import HexColor

from kitgen.art.banner import Banner
from kitgen.pieces.blocks import Heading
from kitgen.pieces.faces import Footer, JobSheet, Sheet
from kitgen.typeset.blocks.layout import lay_out
from kitgen.typeset.canvas.drawings import draw_art, draw_standing_picture
from kitgen.typeset.canvas.lines import Type, shrink_to_fit
from kitgen.typeset.canvas.ornaments import ORNAMENTS, disc
from kitgen.typeset.canvas.pen import CAP_HEIGHT, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, paginate, paint_stack, stack_height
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
    type_ = shrink_to_fit(pen, words.upper(), room, type_, 7, lines=3 if seal else 1 + (len(words) > 16))
    text = Paragraph.of(pen, words.upper(), room, type_)
    with pen.moved(x, y, 7 if pen.illustrated else 0):
        if seal:
            radius = max(33, text.height / 2 + 10)
            disc(pen, 0, 0, radius, "paper" if hollow else "signal", "rules", 0.6 if hollow else 2)
            disc(pen, 0, 0, radius - 4, None, "rules", 0.6)
        else:
            box = (-room / 2 - 8, -text.height / 2 - 5, room + 16, text.height + 10)
            pen.rect(*box, "paper" if hollow else ground, colour, 1 if hollow else 2, radius=2.5)
        text.draw(-room / 2, text.height / 2 + type_.size * (0.32 - CAP_HEIGHT / 2))


def _title_band(pen: Pen, job: JobSheet, width: float) -> Strip:
    plain = not pen.illustrated
    indent = 0 if plain else PADDING
    room = width - STAMP_WIDTH - indent - PADDING
    on_band = "rules" if pen.in_lines else "paper"
    kicker_words = job.kicker.upper().replace(" · ", pen.look.separator)
    kicker_type = Type(pen.look.sizes.job_kicker, "label", pen.bright(on_band))
    if plain:
        kicker_type = Type(kicker_type.size, "bold", "rules")
    kicker = Paragraph.shrunk(pen, kicker_words, room, kicker_type)
    words = pen.capitals(job.title)
    title_type = Type(pen.display(26 if plain else 33), "heavy", "ink" if plain else on_band)
    title = Paragraph.shrunk(pen, words, room, title_type, 16)
    trim = 0 if plain else TRIM
    band = max(48, kicker.height + title.height + 4)

    def paint(x: float, top: float, height: float) -> None:
        if plain:
            pen.rule(x, top - height, width, "rules")
        elif not pen.low_ink:
            pen.rect(x, top - height, width, height, "rules")
        if pen.look.trim == "rule":
            pen.rule(x, top - 1.5, width, "signal", 3)
        else:
            ORNAMENTS[pen.look.trim](pen, x, top - trim, width, trim, "rules")
        words_top = top - trim - (band - kicker.height - title.height) / 2 - 1.5
        kicker.draw(x + indent, words_top)
        title.draw(x + indent, words_top - kicker.height + 2)

    return Strip(band + trim, paint)


def _head(pen: Pen, job: JobSheet, band: Strip, art_height: float, x: float, top: float, width: float) -> None:
    height = art_height + band.height
    if art_height:
        with pen.clipped(x, top - height, width, height, pen.corner(9)):
            draw_art(pen, job.art, x, top - art_height, width, art_height)
            windows = job.art.windows(width, art_height) if isinstance(job.art, Banner) else ()
            for picture, left, low, wide, high in windows:
                draw_standing_picture(pen, picture, x + left, top - art_height + low, wide, high)
            band.paint(x, top - art_height, band.height)
        if pen.low_ink:
            pen.rect(x, top - height, width, height, None, "rules", 0.5, pen.corner(9))
    else:
        band.paint(x, top, band.height)
    level = top - height + band.height / 2 + pen.look.stamp_lift
    _stamp(pen, job.stamp, x + width - STAMP_WIDTH / 2 - 3 * bool(art_height), level)


def _kept_together(heading: Strip, first: Strip) -> Strip:
    def paint(x: float, top: float, height: float) -> None:
        paint_stack((heading, first), x, top, height)

    return Strip(stack_height((heading, first)), paint, heading.gap)


def _sections(job: JobSheet, column: Column) -> list[Strip]:
    """Only the gaps between sections are left to loosen, and no heading can end a page."""
    strips = []
    for section in job.sections:
        first, *rest = lay_out(section, column)
        if isinstance(section[0], Heading):
            first = _kept_together(first, rest.pop(0))
        strips.append(replace(first, gap=column.size * 0.85))
        strips += [_gap_inside(strip) for strip in rest]
    return strips


def _gap_inside(strip: Strip) -> Strip:
    def paint(x: float, top: float, height: float) -> None:
        strip.paint(x, top - strip.gap, strip.height)

    return Strip(strip.height + strip.gap, paint)


def draw_job_sheet(pen: Pen, job: JobSheet, footer: Footer) -> None:
    furniture = Furniture(pen, Sheet(job.title, "Job sheet, continued", ()), footer)
    x, below_masthead, width, later_room = furniture.area
    band = _title_band(pen, job, width)
    room = later_room + furniture.top - below_masthead - band.height - BELOW
    pictured = pen.illustrated
    for size in job.sizes or text_sizes(pen, LARGEST_TEXT):
        strips = _sections(job, Column(pen, width, size, "rules"))
        spare = room - stack_height(strips)
        if spare >= FAIR_ART * pictured + AIR:
            break
    if spare < LEAST_ART * pictured:
        # It must run on whatever is done, so the words need not be small.
        strips = _sections(job, Column(pen, width, min(job.sizes, default=RUN_ON_TEXT), "rules"))
    art_height = 0.0
    if pictured:
        fits = spare >= LEAST_ART
        art_height = min(MOST_ART, max(LEAST_ART, spare - AIR)) if fits else FAIR_ART
    first = paginate(strips, room - art_height + 0.01)[0]
    with pen.page():
        _head(pen, job, band, art_height, x, furniture.top, width)
        paint_stack(first, x, furniture.top - art_height - band.height - BELOW, room - art_height, loosen=16)
        furniture.draw_footer()
    if rest := strips[len(first) :]:
        for part in paginate(rest, later_room):
            with pen.page():
                furniture.draw()
                paint_stack(part, x, below_masthead, later_room, loosen=8)


def job_sheet_pdf(job: JobSheet, after: Sequence[Sheet], title: str, footer: Footer, setup: PrintSetup) -> bytes:
    """Each sheet `after` the job sheet has its title as a bookmark."""
    pen = Pen(setup, title)
    draw_job_sheet(pen, job, footer)
    for sheet in after:
        pen.bookmark(sheet.title)
        draw_sheet(pen, sheet, footer)
    return pen.finish()
