"""Making an edit to a dealt kit: the chase is staged afresh, and whatever the edit does not name is then put back."""

from collections.abc import Callable
from functools import partial

from kitgen.generate.pile import numbered
from kitgen.generate.pins import RoutePins, itinerary
from kitgen.generate.redraw import carried_over, with_next_card, with_set_pieces
from kitgen.generate.story import Earlier
from kitgen.jobs.chase.telling import given_style, opponent, strangers_handicap, with_own_endings, with_story
from kitgen.jobs.request import Request, clean_seed
from kitgen.jobs.stage import RouteDrawer, Staged, stage
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.model import ChaseFile
from kitgen.library.chase_file.reading import Dealt
from kitgen.library.kit_file.faults import kit_faults
from kitgen.library.settings.settings_file import system_key
from kitgen.playtest.casting import cast
from kitgen.rules.district import District
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.person import CastPerson
from kitgen.rules.quick import LevelName
from kitgen.rules.route_map import RouteMap, Scenery
from kitgen.systems import system_of

STORY = ("premise", "title", "hook", "stamp", "wants", "drives", "aftermath")
"""The fields of a kit that no odds depend on."""


def is_same_deal(dealt: Dealt, request: Request) -> bool:
    """Another game or another seed is another chase."""
    return (system_key(request.system), clean_seed(request.seed or "")) == (dealt.kit.system, dealt.kit.seed)


def is_unedited(dealt: Dealt, request: Request) -> bool:
    chase = request.chase
    has_flags = bool(chase.overridden or request.full_pieces)
    return not (has_flags or dealt.follows_library) and _said(chase.file) == _said(dealt.file)


def needs_tuning(request: Request) -> bool:
    """Whether a request has a target that its kit was not already dealt for."""
    dealt = request.chase.dealt
    if dealt and is_same_deal(dealt, request):
        return request.target not in (None, dealt.file.target)
    return request.target is not None and not (dealt and is_unedited(dealt, request))


def _said(file: ChaseFile) -> object:
    return file.model_dump(exclude={"kit"}, exclude_unset=True)


class Edit:
    """The difference between what a kit was dealt from and a request. The `library` has the kit's own copies in it."""

    def __init__(self, dealt: Dealt, library: Library, request: Request, draw_route: RouteDrawer | None) -> None:
        self._old = dealt.kit
        self._was = dealt.file
        self._now = request.chase.file
        self._follows_library = dealt.follows_library
        self._library = library
        self._request = request
        self._draw_route = draw_route
        self.staged = self._staged()

    def _staged(self) -> Staged:
        staged = stage(self._library, self._request, self._route)
        old = self._old
        new = staged.kit
        same_place = (new.district, new.on_foot) == (old.district, old.on_foot)
        if new.district == old.district and self._now.conditions == self._was.conditions:
            new = new.changed(conditions=old.conditions)
        if new.level == old.level and self._request.start == self._was.start:
            new = new.changed(start=old.start)
        if new.on_foot == old.on_foot:
            new = _with_earlier_cast(new, old)
        if same_place and self._now.rerolls.deck == self._was.rerolls.deck and not self._request.avoid:
            new = self._with_earlier_cards(new, staged)
        return staged._replace(kit=new)

    def _route(
        self, district: District, seed: str, on_foot: bool, pins: RoutePins, level: LevelName
    ) -> tuple[RouteMap, Callable[[], Scenery]]:
        from kitgen.generate.route_map import generate_route

        old = self._old
        same_kind = (district.key, on_foot, level) == (old.district, old.on_foot, old.level)
        pieces = {fold(piece.obstacle.name) for piece in pins.set_pieces}
        same_pieces = pieces == {fold(site.set_piece) for site in old.map.sites if site.set_piece}
        if same_kind and same_pieces and _route_asked(self._now) == _route_asked(self._was):
            return old.map, partial(getattr, old.map, "scenery")
        same_route = (dict(self._now.route), self._now.rerolls.map) == (dict(self._was.route), self._was.rerolls.map)
        if same_kind and same_route and not same_pieces:
            itinerary(pins, on_foot)  # For its checks.
            if kept := with_set_pieces(old.map, pins):
                return kept, partial(getattr, old.map, "scenery")
        return (self._draw_route or generate_route)(district, seed, on_foot, pins, level)

    def _with_earlier_cards(self, kit: AnyKit, staged: Staged) -> AnyKit:
        old = self._old
        size = len(old.deck) if self._request.cards == self._was.cards else len(kit.deck)
        kit = kit.changed(deck=self._current(carried_over(old, kit, size)))
        if old.air_deck and kit.air_deck and kit.map.stretches == old.map.stretches:
            kit = kit.changed(air_deck=self._current(old.air_deck))
        if old.getaway and len(kit.deck) == len(old.deck):
            kit = kit.changed(getaway=old.getaway.model_copy(update={"deck": self._current(old.getaway.deck)}))
        for number, times in self._now.rerolls.cards.items():
            if times > self._was.rerolls.cards.get(number, 0):
                with self._request.chase.blaming("rerolls", "cards"):
                    kit = with_next_card(kit, staged.pool, number)
        return kit

    def _current(self, deck: tuple[DealtObstacle, ...]) -> tuple[DealtObstacle, ...]:
        """Returns the cards as the library has them, if the GM has asked for that."""
        if not self._follows_library:
            return deck
        written = {piece.obstacle.name for piece in self._now.set_pieces if not piece.is_from_the_library}
        known = {fold(card.name): card for card in self._library.obstacles if card.name not in written}
        return tuple(numbered(known.get(fold(card.name), card), card.number) for card in deck)

    def cast(self, kit: AnyKit) -> AnyKit:
        """Returns the staged kit with any open part filled, and with its story."""
        old = self._old
        kit = cast(kit, self.staged.district, told=self.told)
        same_contest = (kit.level, kit.players, kit.on_foot) == (old.level, old.players, old.on_foot)
        if same_contest and _is_rated(opponent(kit)) == _is_rated(opponent(old)) and not needs_tuning(self._request):
            kit = kit.changed(handicap=old.handicap)
        if kit.on_foot or old.on_foot or self._follows_library:
            return kit
        # The stat cards of vehicles that are not in the chase stay as they were too.
        tonight = {entrant.vehicle.name: entrant.vehicle for entrant in kit.cast().entrants}
        return kit.changed(vehicles=tuple(({vehicle.name: vehicle for vehicle in old.vehicles} | tonight).values()))

    def told(self, kit: AnyKit) -> AnyKit:
        """Returns the kit with the story that it had, told again only if that would no longer be true."""
        old = self._old
        before = opponent(old)
        if before is None or old.aftermath is None or not self._story_holds(kit, before):
            return self.retold(kit)
        named = opponent(kit)
        if named:
            people = [each.model_copy(update={"style": before.style}) if each is named else each for each in kit.people]
            kit = kit.changed(people=tuple(people))
        else:
            kit = kit.changed(people=(*kit.people, before), handicap=strangers_handicap(kit))
        story = {field: getattr(old, field) for field in STORY}
        own_words = {"title": self._now.title or old.title, "aftermath": with_own_endings(old.aftermath, self._now)}
        return kit.changed(**story | own_words)

    def retold(self, kit: AnyKit) -> AnyKit:
        """Returns the kit with its story made to fit, or with another if it cannot be."""
        old = self._old
        before = opponent(old)
        is_rerolled = self._now.rerolls.story != self._was.rerolls.story
        earlier = Earlier(old.premise, old.title, before.name if before else "", is_rerolled)
        told = with_story(kit, self.staged, earlier)
        if self._now.hook and not (self._now.title or self._was.title or is_rerolled):
            return told.changed(title=old.title or told.title)
        return told

    def _story_holds(self, kit: AnyKit, before: CastPerson) -> bool:
        was = self._was
        now = self._now
        named = opponent(kit)
        if named:
            is_alike = (named.name, named.wants) == (before.name, before.wants)
            same_opponent = is_alike and given_style(self.staged) in (None, before.style)
        else:
            same_opponent = all(fold(person.name) != fold(before.name) for _, person in was.seated())
        words = [(was.title, now.title), *zip(dict(was.aftermath).values(), dict(now.aftermath).values(), strict=True)]
        is_cleared = any(earlier and not later for earlier, later in words)
        same_words = (now.hook, now.route.via, now.rerolls.story) == (was.hook, was.route.via, was.rerolls.story)
        same_past = (now.so_far.opponent, now.so_far.after) == (was.so_far.opponent, was.so_far.after)
        return same_opponent and same_words and same_past and not is_cleared and _facts(kit) == _facts(self._old)

    def finished(self, kit: AnyKit) -> AnyKit:
        """Returns the kit with its earlier odds, if nothing that they depend on has changed."""
        if kit.playtest is None and in_play(kit) == in_play(self._old):
            return kit.changed(playtest=self._old.playtest)
        fault = next((each for each in kit_faults(kit, system_of(kit)) if not each.warning), None)
        if fault:
            cause = fault.message.partition("; ")[0]
            raise UsageError(f"under this chase's rules, {cause}; update the chase from the library first")
        return kit


def in_play(kit: AnyKit) -> str:
    """Returns all of a kit that its odds depend on."""
    unplayed = dict.fromkeys((*STORY, "so_far", "parked", "playtest"), True)
    return kit.model_dump_json(exclude={**unplayed, "map": {"scenery"}})


def _route_asked(file: ChaseFile) -> object:
    pieces = [(piece.after, piece.obstacle.roads, piece.obstacle.needs) for piece in file.set_pieces]
    return dict(file.route), pieces, file.rerolls.map, file.so_far.maps


def _with_earlier_cast(kit: AnyKit, old: AnyKit) -> AnyKit:
    """Fills each open part with the vehicle that had it."""

    def filled(names: tuple[str, ...], earlier: tuple[str, ...]) -> tuple[str, ...]:
        known = {vehicle.name for vehicle in kit.vehicles}
        by_place = {place: name for place, name in enumerate(earlier) if name in known}
        return tuple(name or by_place.get(place, "") for place, name in enumerate(names))

    return kit.changed(
        pursuers=filled(kit.pursuers or ("",), old.pursuers),
        quarry=filled((kit.quarry,), (old.quarry,))[0],
        escorts=filled(kit.escorts, old.escorts),
    )


def _facts(kit: AnyKit) -> object:
    """Returns what a story may mention."""
    places = [place.name for place in kit.map.places if place.role != "junction"]
    return kit.district, kit.map.title, places, kit.conditions, kit.pursuers[0], kit.quarry, kit.on_foot, kit.players


def _is_rated(person: CastPerson | None) -> bool:
    return person is not None and bool(person.ratings)
