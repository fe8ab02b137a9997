"""What would go wrong in print: an icon that does not exist, a character that no font has, or Hebrew or Arabic."""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from kitgen.library.problems import Problems, Spot
from kitgen.library.readers.files import SETTINGS_FILE
from kitgen.library.readers.tree import texts
from kitgen.pieces.words import joined
from kitgen.rules.values import icon_slug

MOST_NAMED = 5


def check_for_print(tree: Any, spot: Spot, printable: Callable[[str], bool] | None, problems: Problems) -> None:
    for key, text, its_spot in texts(tree, spot):
        if key == "icon":
            if (slug := icon_slug(text)) and not is_icon(slug):
                advice = problems.nearest(
                    slug, _icon_slugs(), "use a name from Material Design Icons, such as car-side"
                )
                problems.add(its_spot, f"there is no icon '{text}'; {advice}")
        elif printable and key != "picture" and not text.isascii():
            missing = [
                char for char in dict.fromkeys(text) if not (char.isascii() or char.isspace() or printable(char))
            ]
            if backwards := [word for word in text.split() if any(map(_runs_leftwards, word))]:
                cause = f"'{backwards[0]}' reads from right to left, and kitgen would print it backwards"
                problems.add(its_spot, f"{cause}; write it in a left-to-right script, or put it in a picture")
            elif missing:
                advice = f"add a font that does under 'fonts:' in {SETTINGS_FILE}, or change the text"
                problems.add(its_spot, f"no font has {_named(missing)}; {advice}")


def _runs_leftwards(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


@lru_cache(maxsize=1024)
def is_icon(slug: str) -> bool:
    from material_design_icons_pack import get_icon

    return slug.isascii() and get_icon(slug) is not None


@cache
def _icon_slugs() -> list[str]:
    import material_design_icons_pack as pack

    return [icon.slug for name in dir(pack) if name.isupper() and (icon := getattr(pack, name))]


def _named(characters: list[str]) -> str:
    if len(characters) == 1:
        char = characters[0]
        return f"the character '{char}' (U+{ord(char):04X} {unicodedata.name(char, 'unnamed').lower()})"
    named = [f"'{char}' (U+{ord(char):04X})" for char in characters[:MOST_NAMED]]
    more = [f"{len(characters) - MOST_NAMED} more"] if len(characters) > MOST_NAMED else []
    return f"the characters {joined(named + more)}"
