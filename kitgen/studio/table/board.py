"""What everyone at the table may see: the map with the chase on it, the card in play, the tracks and the log.

Nothing here reads a secret pick before it is turned over, or a card that the chase has not reached.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.art.illustrations import Scene
from kitgen.art.views import district_view
from kitgen.compose.decks import obstacle_card
from kitgen.compose.declarations import declarations
from kitgen.compose.endings import ending_words
from kitgen.compose.levels import pieces_of
from kitgen.compose.map_notes import place_title
from kitgen.engine.decisions import RollRequest
from kitgen.engine.protocols import Gauge
from kitgen.engine.replay import replay
from kitgen.engine.session import Session
from kitgen.engine.steps import Control, Meter
from kitgen.engine.walk import Round
from kitgen.pieces.faces import Card
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import plain
from kitgen.rules import route_map
from kitgen.rules.cast import Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.route_map import Point, Stretch
from kitgen.studio.chases.choices import entrants
from kitgen.studio.fields import Json
from kitgen.studio.gallery import Gallery
from kitgen.studio.table.tables import Table
from kitgen.systems import system_of
from kitgen.typeset.setup import PrintSetup


class Rolling(NamedTuple):
    lines: list[str]
    """The round's working, up to the awaited roll."""
    sums: str


def rolling(session: Session, request: RollRequest) -> Rolling:
    """Finishes the round on the chase's own dice, and keeps only what came before the request."""
    now = session.round_number
    wording = session.chase.wording
    steps = [*session.steps, Control(round=now + 1)]  # So that no later round is played.
    finished = replay(session.chase, session.course, session.seed, steps, unasked=now)
    events = finished.rounds[now - 1].events

    alike = [index for index, event in enumerate(events) if wording.sums([event], request.actor, request.kind)]
    made = session.position.rolled.count((request.actor.id, request.kind))
    if made >= len(alike):
        return Rolling(lines=[], sums="")
    awaited = alike[made]
    return Rolling(
        lines=wording.working(events[:awaited]),
        sums=wording.sums([events[awaited]], request.actor, request.kind),
    )


UPRIGHT = 0.72
"""A poker card's width over its height."""


def card_json(card: Card, kit: AnyKit, gallery: Gallery, setup: PrintSetup) -> Json:
    """Its `words` are for whoever cannot see the picture."""
    lines = [plain(line) for block in card.blocks for line in lines_of(block)]
    return {"title": card.title, "words": " ".join(lines), "picture": gallery.card(card, kit.world, setup)}


def _meter_json(meter: Meter) -> Json:
    return {key: getattr(meter, key) for key in ("kind", "id", "name", "unit", "value", "most")}


def _on_screen(point: Point) -> Point:
    return round(point[0], 1), round(route_map.HEIGHT - point[1], 1)


def _stretch_in(kit: AnyKit, leg: Leg) -> Stretch | None:
    """A detour is on no map. The getaway's places may have the same ids as the main map's."""
    leaving = kit.map.leaving(leg.origin)[leg.turn : leg.turn + 1]
    return next((stretch for stretch in leaving if kit.leg(stretch, leg.number).label == leg.label), None)


class Board:
    def __init__(self, table: Table, gallery: Gallery, setup: PrintSetup, *, for_gm: bool) -> None:
        self._kit = table.kit
        self._session = table.session
        self._position = table.session.position
        self._system = system_of(table.kit)
        self._gallery = gallery
        self._setup = setup
        self._for_gm = for_gm

    def json(self) -> Json:
        kit = self._kit
        position = self._position
        pending = position.pending
        wording = self._session.chase.wording
        return {
            "system": kit.system,
            "look": kit.world,
            "level": kit.level,
            "title": kit.title or place_title(kit),
            "round": f"{self._system.round_word} {position.last_round}",
            "road": position.leg.label if position.leg else "",
            "tonight": f"{kit.conditions.name}. {pieces_of(kit).conditions_note()}".strip(),
            "sides": dict(self._system.sides),
            "map": self._map(),
            "card": self._card(),
            "gauges": self._gauges(wording.gauges(position.state, position.leg)),
            "so_far": [each._asdict() for each in declarations(self._session)],
            "rolled": rolling(self._session, pending).lines if isinstance(pending, RollRequest) else [],
            "rulings": self._rulings(self._session.round_number),
            "log": [
                {
                    "heading": f"{self._system.round_word} {number}: {played.leg.label}",
                    "card": played.leg.obstacle.name if played.leg.obstacle else "",
                    "gaps": self._gaps_after(played),
                    "lines": [*self._rulings(number), *wording.working(played.events)],
                }
                for number, played in enumerate(position.rounds, 1)
            ],
            "waiting": self._waiting(),
            "ending": position.ending and ending_words(position.ending, self._system.sides),
        }

    def _rulings(self, number: int) -> list[str]:
        return [ruled.words for ruled in self._position.rulings if ruled.round == number]

    def _gaps_after(self, played: Round) -> str:
        gauges = self._session.chase.wording.gauges(played.after)
        return ", ".join(f"{gauge.label}: {gauge.spaces[gauge.at]}" for gauge in gauges if gauge.is_gap)

    def _waiting(self) -> str:
        pending = self._position.pending
        if pending is None:
            return ""
        if isinstance(pending, RollRequest):
            return f"{pending.actor.name} is rolling"
        return "Which way?" if self._position.ways else f"{pending.actor.name} is choosing"

    def _legs(self) -> list[Leg]:
        """Those that the chase has entered."""
        position = self._position
        return [played.leg for played in position.rounds] + ([position.leg] if position.leg else [])

    def _map(self) -> Json:
        kit = self._kit
        legs = self._legs()
        ways = self._position.ways
        if kit.afoot and any(_stretch_in(kit.afoot, leg) for leg in (*legs, *ways)):
            kit = kit.afoot
        travelled = [stretch for leg in legs if (stretch := _stretch_in(kit, leg))]
        ahead = [stretch for way in ways if (stretch := _stretch_in(kit, way))]
        if ahead:
            marker = kit.map.place(ahead[0].origin).at
        elif not travelled:
            marker = kit.map.start.at
        elif self._position.ending in ("got_away", "run_down") or (self._position.ending and travelled[-1].finale):
            marker = kit.map.place(travelled[-1].to).at
        else:
            marker = travelled[-1].site_at
        return {
            "picture": self._gallery.map(kit, self._setup, sites=self._for_gm),
            "words": f"Map of {place_title(kit)}",
            "size": (route_map.WIDTH, route_map.HEIGHT),
            "travelled": [list(map(_on_screen, stretch.path)) for stretch in travelled],
            "ways": [
                {
                    "path": list(map(_on_screen, stretch.path)),
                    "at": _on_screen(stretch.along(max(stretch.length * 0.3, min(12, stretch.length / 2)))),
                    "label": way.label,
                    "sign": way.sign,
                }
                for way, stretch in zip(ways, ahead, strict=True)
            ],
            "stops": [_on_screen(place.at) for place in kit.map.places]
            + [_on_screen(site.site_at) for site in kit.map.sites if self._for_gm],
            "marker": _on_screen(marker),
            "on_foot": kit.on_foot,
        }

    def _card(self) -> Json:
        """With no obstacle in the way, a view of the road."""
        kit = self._kit
        leg = self._position.leg
        if self._position.ending and (legs := self._legs()):
            leg = legs[-1]
        if leg and leg.obstacle:
            overhead = self._obstacle(leg.overhead) if leg.overhead and self._for_gm else None
            return self._obstacle(leg.obstacle) | {"overhead": overhead}
        road = (leg.road if leg else None) or "street"
        view = district_view(kit, road)._replace(seed=f"{kit.seed} {self._session.round_number}")
        return {
            "title": "Clear road" if leg else "A fork",
            "caption": leg.label if leg else f"Tonight: {kit.conditions.name}",
            "words": "",
            "picture": self._gallery.art(Scene(view), kit.world, UPRIGHT),
        }

    def _obstacle(self, obstacle: DealtObstacle) -> Json:
        card = obstacle_card(obstacle, self._kit, pieces_of(self._kit))
        return card_json(card, self._kit, self._gallery, self._setup)

    def _gauges(self, gauges: Sequence[Gauge]) -> list[Json]:
        """A vehicle's damage comes with its picture and its people, and each gauge with the meter that sets it."""
        cast = {each["id"]: each for each in entrants(self._kit, self._gallery)}
        actors = {actor.id: actor for actor in self._session.chase.rules.actors(self._position.state)}
        meters = self._session.meters
        gaps = (meter for meter in meters if meter.kind == "gap")
        listed = []
        for gauge in gauges:
            entrant = cast.get(gauge.damage_to, {})
            actor = actors.get(gauge.damage_to)
            has_left_it = actor is not None and self._kit.afoot is not None and actor.name != entrant.get("name")
            own = [meter for meter in meters if meter.kind != "gap" and meter.vehicle.id == gauge.damage_to]
            listed.append(
                gauge._asdict()
                | {
                    "side": actor.side if actor else entrant.get("side", ""),
                    "picture": "" if has_left_it else entrant.get("picture", ""),
                    "meters": list(map(_meter_json, [next(gaps)] if gauge.is_gap else own)),
                    "driver": entrant.get("driver", ""),
                }
            )
        return listed
