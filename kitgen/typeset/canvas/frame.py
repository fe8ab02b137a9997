"""A rectangle on a page, and the parts that it divides into."""

from typing import NamedTuple


class Frame(NamedTuple):
    """In points, from its bottom left. It unpacks into the pen's arguments: ``pen.rect(*frame, "tint")``."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def below(cls, x: float, top: float, width: float, height: float) -> "Frame":
        return cls(x, top - height, width, height)

    @classmethod
    def around(cls, x: float, y: float, half: float) -> "Frame":
        """A square that is centred on the point."""
        return cls(x - half, y - half, 2 * half, 2 * half)

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def middle(self) -> float:
        """Halfway across."""
        return self.x + self.width / 2

    @property
    def level(self) -> float:
        """Halfway up."""
        return self.y + self.height / 2

    def columns(self, count: int, gutter: float = 0) -> list["Frame"]:
        width = (self.width - gutter * (count - 1)) / count
        return [Frame(self.x + place * (width + gutter), self.y, width, self.height) for place in range(count)]

    def upper(self, height: float) -> "Frame":
        return Frame(self.x, self.top - height, self.width, height)

    def lower(self, height: float) -> "Frame":
        return Frame(self.x, self.y, self.width, height)

    def centred(self, height: float) -> "Frame":
        return Frame(self.x, self.level - height / 2, self.width, height)

    def leftmost(self, width: float) -> "Frame":
        return Frame(self.x, self.y, width, self.height)

    def trimmed(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Frame":
        return Frame(self.x + left, self.y + bottom, self.width - left - right, self.height - top - bottom)

    def inset(self, margin: float) -> "Frame":
        return self.trimmed(margin, margin, margin, margin)
