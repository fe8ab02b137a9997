"""A picture that is not drawn until a page needs it."""

from typing import Protocol

from kitgen.pieces.drawing import Drawing


class Illustration(Protocol):
    """It is hashable, and equal ones give equal drawings. `kitgen.art.illustrations` has the kinds."""

    @property
    def fills(self) -> bool:
        """Whether it covers its whole frame, as a scene does. If not, it stands whole on a backdrop."""

    def drawn(self, look: str, aspect: float) -> Drawing:
        """In the inks of the look with this key, for a frame that is `aspect` times as wide as it is high."""
