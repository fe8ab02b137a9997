"""A page to write a chase's outcome on. Copies of it fill the folded booklet's last sheet."""

from kitgen.pieces.faces import Sheet
from kitgen.typeset.masthead import masthead
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM, PrintSetup

MARGIN = 10 * MM
LINE_PITCH = 21
PROMPTS = ("The job", "Who ran", "Who followed", "How it ended", "What it cost", "Who will remember")
CHASES_TO_A_PAGE = 3


def log_page(game: str, setup: PrintSetup) -> bytes:
    long_side, height = setup.page_size(landscape=True)
    width = long_side / 2 - 2 * MARGIN
    pen = Pen(setup, "Chase log", (long_side / 2, height))
    head = masthead(pen, Sheet("Chase log", game, ()), width)
    head.paint(MARGIN, height - MARGIN, head.height)
    room = height - 2 * MARGIN - head.height
    for chase in range(CHASES_TO_A_PAGE):
        top = MARGIN + room - chase * room / CHASES_TO_A_PAGE
        for line, prompt in enumerate(PROMPTS, 1):
            y = top - line * LINE_PITCH
            pen.text(MARGIN, y + 4, prompt.upper(), 8, "label", "label")
            pen.line(MARGIN, y, MARGIN + width, y)
        pen.rule(MARGIN, top - (len(PROMPTS) + 1) * LINE_PITCH, width, "rules", 1.5)
    pen.canvas.showPage()
    return pen.finish()
