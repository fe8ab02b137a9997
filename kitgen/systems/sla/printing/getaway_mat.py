"""Option bail-out on the tracker's second mat: the route on foot, and its round."""

from kitgen.pieces.blocks import Block, Heading, Space, Text, Track
from kitgen.pieces.illustration import Illustration
from kitgen.rules.route_map import RouteMap
from kitgen.systems.sla.printing.round_words import rules_panel
from kitgen.systems.sla.printing.tracker import approaches, band_road
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.terms import BANDS


def _route(afoot: SlaRules, route: RouteMap) -> Track:
    rules = afoot.setting.rules
    spaces = [Space("Bail out", route.start.name, "start")]
    for stretch in route.stretches:
        test = (
            f"Card {stretch.obstacle}" if stretch.obstacle else f"Roll {rules.skills[rules.foot.roads[stretch.road]]}"
        )
        place = route.place(stretch.to)
        note = f"{route.roads[stretch.road].name} to {place.name}" + (", the exit" if place.role == "exit" else "")
        spaces.append(Space(test, note, "end" if place.role == "exit" else ""))
    return Track(tuple(spaces), 24)


def getaway_blocks(afoot: SlaRules, route: RouteMap, view: Illustration) -> list[Block]:
    setting = afoot.setting
    rules = setting.rules
    how = (
        "A quarry that is wrecked or run down runs for it, unless its driver is down or no pursuer is left. "
        "The fastest aboard each pursuer follows, at the same band but no nearer than "
        f"{rules.foot.head_start or rules.start_band}. Play a box a round, with no jobs or guns. "
        f"Any collision is a fall for {rules.foot.fall}. Each runner has a dashboard: copy any wounds on to it."
    )
    start = BANDS.index(rules.foot.head_start or rules.start_band)
    return [
        Heading("The getaway on foot"),
        Text(how),
        _route(afoot, route),
        band_road(setting, afoot.cast.hunted[0].actor.id, start, len(afoot.cast.pursuers), view),
        *approaches(setting),
        rules_panel(setting),
    ]
