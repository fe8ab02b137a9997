"""How a kit is to be printed."""

from dataclasses import dataclass, replace

from kitgen.library.settings.settings_file import BacksName, CardSizeName, FlipName, InkName, PaperName
from kitgen.library.settings.theme import Theme

MM = 72 / 25.4
PAPERS: dict[PaperName, tuple[float, float]] = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}


@dataclass(frozen=True)
class PrintSetup:
    theme: Theme
    paper: PaperName = "a4"
    backs: BacksName = "none"
    flip: FlipName = "long"
    offset: tuple[float, float] = (0, 0)
    """Millimetres to move every duplex back to the right and up, as its own page is read."""
    ink: InkName = "full"
    card_size: CardSizeName = "poker"

    def for_system(self, system: str) -> "PrintSetup":
        """Returns the setup for a game's world, by its key. A theme that names no look takes that world's."""
        return replace(self, theme=self.theme.for_system(system))

    def page_size(self, landscape: bool = False) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        return (height, width) if landscape else (width, height)
