"""What goes without saying in an obstacle: that stairs are taken on foot, and that ``all`` is no restriction."""

from typing import Any

from kitgen.library.problems import Problems
from kitgen.library.readers.tree import Keyed
from kitgen.rules.names import fold
from kitgen.rules.obstacle import FOOT_ROADS, ROADS
from kitgen.rules.values import split_list

EVERY = {"all", "any", "everywhere", "anywhere"}
FOOT_WORDS = set(map(fold, FOOT_ROADS.values()))


def complete_obstacle(tree: Keyed, problems: Problems) -> None:
    roads = _words(tree.get("roads"))
    districts = _words(tree.get("districts"))
    for key, words in (("roads", roads), ("districts", districts)):
        if words is not None and words <= EVERY:
            del tree[key]
    if roads and roads & FOOT_WORDS and "travel" not in tree:
        tree.put("travel", "foot", tree.spots["roads"])
        if roads.intersection(ROADS):
            message = "these roads mix those for runners and for vehicles, and were read as on foot; add 'travel:'"
            problems.add(tree.spots["roads"], message, warning=True)
    if "test" not in tree and _words(tree.get("travel")) in ({"foot"}, {"onfoot"}):
        tree.put("test", "agility", tree.spots["travel"])


def _words(value: Any) -> set[str] | None:
    """The folded words of a list that has not been validated yet."""
    items = split_list(value)
    return {fold(str(item)) for item in items} if isinstance(items, list) else None
