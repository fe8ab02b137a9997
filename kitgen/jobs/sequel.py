"""Writing the next chase file, from a kit and from what its chase left behind."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import yaml

from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.chase.telling import opponent
from kitgen.jobs.output import write_new
from kitgen.jobs.play import Played, aftermath_of_play, start_session
from kitgen.jobs.request import find_district, load_chase
from kitgen.jobs.stage import stage
from kitgen.levels import quick_game
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import ContentError
from kitgen.pieces.words import counted, joined
from kitgen.rules.arc import FIRST_NIGHT, MOST_REMEMBERED, KnownPlace, SoFar, Streets
from kitgen.rules.cast import PURSUER_WINS, WRECKS, Ending, Entrant
from kitgen.rules.dice import stream
from kitgen.rules.errors import KitgenError, UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import find, fold
from kitgen.rules.person import CastPerson, Person
from kitgen.rules.story import AfterName
from kitgen.systems import system_of

Json = dict[str, Any]
NAME_AND_FIGURE = re.compile(r"(.+?)[ =:]+([0-9]{1,3})")


class Sequel(NamedTuple):
    text: str
    pictures: dict[str, bytes]
    """By their paths from the file's folder."""
    notes: list[str]
    """What was carried over, in sentences."""


def _squad(kit: AnyKit) -> Sequence[Entrant[Any]]:
    return [entrant for entrant in kit.cast().entrants if entrant.actor.side == kit.players]


def _wreck_of(kit: AnyKit, players: bool) -> Ending:
    return "pursuer_wrecked" if (kit.players == "pursuer") == players else "quarry_wrecked"


def with_typed_figures(
    kit: AnyKit, played: Played | None, ending: str | None, damage: Mapping[str, Sequence[int]], health: Sequence[str]
) -> Played:
    """Returns a saved chase's result, or a night on paper's, under what the GM has read off the page.

    `damage` has a figure for each of the players' vehicles under ``boxes``, ``hull`` or ``wounds``.
    """
    # On paper there is no telling which branch was taken.
    played = played or Played(None, kit.damage, {}, tuple(card.name for card in kit.site_cards))
    endings: dict[str | None, Ending] = {"caught": "caught", "escaped": "lost"}
    endings |= {"wrecked": _wreck_of(kit, players=False), "crashed": _wreck_of(kit, players=True)}
    squad = _squad(kit)
    lost = dict(played.damage)
    if len(typed := [f"--{key}" for key, figures in damage.items() if figures]) > 1:
        raise UsageError(f"{joined(typed)} say the same thing; give only one")
    for key, figures in damage.items():
        if len(figures) > len(squad):
            raise UsageError(f"the players had {counted(len(squad), 'vehicle')}; give --{key} once for each")
        for entrant, figure in zip(squad, figures, strict=False):
            lost[entrant.actor.id] = _damage_from(key, figure, entrant, kit)
    hp_left = played.hp_left | dict(_health_from(words, kit) for words in health)
    return Played(endings.get(ending, played.ending), lost, hp_left, played.cards_met)


def _damage_from(key: str, figure: int, entrant: Entrant[Any], kit: AnyKit) -> int:
    system = system_of(kit)
    if key != "boxes" and entrant.actor.id in kit.parked:
        raise UsageError(f"nobody drove tonight, so --{key} has no vehicle to change; give --boxes or --hp")
    if key != "boxes":
        wrecked_at = system.wrecked_at(entrant.vehicle, kit.rules)
        if _damage_entry(entrant, wrecked_at) == {key: figure}:
            return wrecked_at
        return system.damage_from(key, figure, entrant.vehicle, kit.rules)
    if kit.level != "quick":
        (own_key,) = _damage_entry(entrant, 0)
        raise UsageError(f"only a quick kit's board has --boxes; give --{own_key}, as the dashboard shows it")
    track = quick_game(kit).track(entrant)
    if figure > len(track):
        raise UsageError(f"the players' track has only {len(track)} boxes; count those that are crossed off")
    return entrant.crew.damage + sum(bool(box.label) for box in track[:figure])  # Armour is not carried over.


def _damage_entry(entrant: Entrant[Any], lost: int) -> dict[str, int]:
    """Returns damage as a chase file writes it."""
    if hull := getattr(entrant.vehicle, "hull", 0):
        return {"hull": hull - lost}
    return {"wounds": lost}


def _health_from(words: str, kit: AnyKit) -> tuple[str, int]:
    squad = {person.name: person for person in kit.people if person.side == kit.players}
    found = NAME_AND_FIGURE.fullmatch(words.strip())
    if not found:
        raise UsageError(f"--hp '{words}' needs a name and what they have left; write it like --hp Vex=4")
    if not squad:
        raise UsageError("this kit names none of the players, so it keeps no wounds; leave out --hp")
    person = squad[find(found[1], squad, "player")]
    most = person.hp or 300
    if int(found[2]) > most:
        raise UsageError(f"{person.name} cannot have {found[2]} left; give 0 to {most}")
    return person.name, int(found[2])


def _after(kit: AnyKit, ending: Ending) -> AfterName | None:
    """Returns how it ended for the players, if their opponent is still at large."""
    if ending in WRECKS:
        return "crashed" if ending == _wreck_of(kit, players=True) else None
    if kit.players == "pursuer":
        return None if ending in PURSUER_WINS else "lost"
    return "caught" if ending in PURSUER_WINS else "escaped"


class _Cast:
    """Writes a kit's vehicles and people as a chase file's entries."""

    def __init__(self, kit: AnyKit, library: Library, played: Played) -> None:
        self._kit = kit
        self._played = played
        self._library = {fold(person.name): person for person in library.people(kit.system)}
        at_first = aftermath_of_play(kit, start_session(kit, kit.seed)).hp_left
        self._hp_left = {name: left for name, left in played.hp_left.items() if left != at_first.get(name)}
        self.notes: list[str] = []
        self.pictures: dict[str, bytes] = {}

    def entry(self, entrant: Entrant[Any]) -> Json:
        kit = self._kit
        aboard = [person for person in kit.people if person.vehicle == entrant.actor.id]
        driver = next((person for person in aboard if person.driving), None)
        lost = self._lost(entrant) if entrant.actor.side == kit.players else 0
        entry: Json = {}
        if parked := kit.parked.get(entrant.actor.id):
            entry |= parked.model_dump(exclude_none=True)
            self.notes.append(f"{parked.vehicle} is still parked. Take out on_foot to drive it again.")
        if kit.on_foot and driver and entrant.runner:
            if lost != entrant.crew.damage and entrant.actor.side == kit.players:
                left = driver.hp_after(lost, entrant.vehicle.hull)
                self._hp_left[driver.name] = self._hp_left.get(driver.name) or left
            entry["driver"] = self._person(driver)
        elif not parked:
            entry["vehicle"] = entrant.vehicle.name
            if lost:
                ((key, figure),) = _damage_entry(entrant, lost).items()
                entry[key] = figure
                self.notes.append(f"{entrant.actor.name} starts with {key} {figure}.")
            if driver and not kit.on_foot:  # A stock runner keeps their figures, and has the name from `so_far`.
                entry["driver"] = self._person(driver)
        if crew := [self._person(person) for person in aboard if not person.driving]:
            entry["crew"] = crew
        return entry

    def _lost(self, entrant: Entrant[Any]) -> int:
        kit = self._kit
        lost = self._played.damage.get(entrant.actor.id, entrant.crew.damage)
        wrecked_at = system_of(kit).wrecked_at(entrant.vehicle, kit.rules)
        is_leader = entrant.actor == _squad(kit)[0].actor
        if lost >= wrecked_at or (is_leader and self._played.ending == _wreck_of(kit, players=True)):
            self.notes.append(f"{entrant.actor.name} was out of action, and is patched up to half.")
            return wrecked_at // 2
        return lost

    def _person(self, person: CastPerson) -> Json | str:
        """Whoever the library has is written by name, so that a newer character sheet counts."""
        known = self._library.get(fold(person.name))
        usual = known or Person(name=person.name)
        own = person.model_dump(mode="json", include=set(Person.model_fields), exclude_none=True)
        if known and person.from_library:
            own = {}
        own["hp_left"] = usual.hp_left
        if person.side == self._kit.players:
            own["hp_left"] = self._hp_left.get(person.name, person.hp_left)
        elif not person.ratings:
            own.pop("style", None)  # The story gave it, and the next will give its own.
        if own["hp_left"] == 0:
            own["hp_left"] = max(1, (person.hp or 0) // 2)
        if own["hp_left"] == person.hp and usual.hp_left is None:
            own["hp_left"] = None
        same = usual.model_dump(mode="json", exclude_none=True)
        changed = {key: value for key, value in own.items() if value not in (same.get(key), None)}
        if "hp_left" in changed:
            self.notes.append(f"{person.name} has {changed['hp_left']} health left.")
        if changed.get("picture"):
            self.pictures[person.picture] = self._kit.pictures[person.picture]
        return person.name if known and not changed else {"name": person.name} | changed


def _streets(kit: AnyKit, library: Library) -> Streets:
    from kitgen.generate.route_map import generate_route  # Late, since it needs NumPy.

    survey = kit.map.survey
    if survey is None:
        # An older kit does not say how its streets were laid. If they are its seed's, the places will be on them.
        district = find_district(library, system_of(kit), kit.district_name)
        survey = generate_route(district, kit.seed, kit.on_foot, level=kit.level)[0].survey
    assert survey is not None
    earlier = kit.so_far and kit.so_far.streets_for(kit.on_foot)
    known = {(each.x, each.y): each for each in earlier.places} if earlier and earlier.survey == survey else {}
    places = {each.name: each for spot, each in known.items() if all(spot != place.at for place in kit.map.places)}
    for place in kit.map.places:
        onward = [kit.map.place(stretch.to).name for stretch in kit.map.leaving(place.id)]
        led_to = _remembered(known[place.at].led_to if place.at in known else (), onward)
        places[place.name] = KnownPlace(name=place.name, x=place.at[0], y=place.at[1], led_to=led_to)
    in_order = sorted(places.values(), key=lambda place: place.name != kit.map.start.name)
    return Streets(
        district=kit.district_name, on_foot=kit.on_foot, title=kit.map.title, survey=survey, places=tuple(in_order)
    )


def _remembered(earlier: Sequence[str], tonight: Sequence[str]) -> tuple[str, ...]:
    names = [*(name for name in earlier if name not in tonight), *dict.fromkeys(filter(None, tonight))]
    return tuple(names[-MOST_REMEMBERED:])


def next_chase(kit: AnyKit, library: Library, played: Played, same_map: bool) -> Sequel:
    """Returns a chase file that is known to build with this library."""
    if played.ending is None:
        raise UsageError("the chase has not ended; play it out, or say how it ended with --ending")
    after = _after(kit, played.ending)
    returning = [entrant for entrant in kit.cast().entrants if after or entrant.actor.side == kit.players]
    known = {vehicle.name for vehicle in library.vehicles(kit.system)}
    if missing := [each.vehicle.name for each in returning if not kit.on_foot and each.vehicle.name not in known]:
        raise KitgenError(f"the library has no vehicle '{missing[0]}' for the next chase; add it with --content")
    cast = _Cast(kit, library, played)
    data: Json = {"system": kit.system, "level": kit.level, "district": kit.district_name}
    data |= {"seed": fresh_seed(stream(kit.seed, "next")), "players": kit.players}
    if kit.on_foot:
        data["on_foot"] = True
    if kit.level != "quick":
        data["options"] = list(kit.options) or ["none"]
    for entrant in returning:
        if entrant.role == "quarry":
            data["quarry"] = cast.entry(entrant)
        else:
            data.setdefault(f"{entrant.role}s", []).append(cast.entry(entrant))

    earlier = kit.so_far or FIRST_NIGHT
    rival = opponent(kit) if after else None
    # A vehicle that both sides had must still be told apart.
    on_both_sides = set(kit.pursuers) & {kit.quarry, *kit.escorts}
    painted = [each for each in returning if each.vehicle.name not in on_both_sides]
    paints = {each.vehicle.name: each.vehicle.paint or each.actor.side for each in painted}
    so_far = SoFar(
        opponent=rival.name if rival else None,
        players=kit.players,
        after=after,
        stories=_remembered(earlier.stories, [kit.premise]),
        cards=_remembered(earlier.cards, played.cards_met),
        paints=earlier.paints if kit.on_foot else paints,
        streets=_streets(kit, library) if same_map else None,
        other_streets=earlier.streets_for(not kit.on_foot) if same_map else None,
    )
    data["so_far"] = so_far.model_dump(mode="json", exclude_defaults=True)
    notes = [f"{rival.name} is back." if rival else "The opponent is a new one.", *cast.notes]
    notes.append(f"It avoids {counted(len(so_far.cards), 'card')} from earlier nights.")
    text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=120)
    sequel = Sequel(text, cast.pictures, notes)
    _try_out(sequel, library)
    return sequel


def _try_out(sequel: Sequel, library: Library) -> None:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "next.yaml")
        write_sequel(sequel, path)
        try:
            stage(library, load_chase(path))
        except ContentError as error:
            raise KitgenError(error.problems[0].message) from None


def write_sequel(sequel: Sequel, path: Path) -> None:
    """Replaces no file. A picture is named for its content, so one that is there already is the same."""
    if path.suffix.lower() not in (".yaml", ".yml") or path.name.lower() == "kitgen.yaml":
        raise UsageError(f"{path} is no name for a chase file; give --out one such as night-2.yaml")
    if os.path.lexists(path):
        raise KitgenError(f"{path} exists, and is left as it is; give --out another name")
    files = {path.parent / name: data for name, data in sequel.pictures.items()} | {path: sequel.text.encode()}
    try:
        for file, data in files.items():
            write_new(file, data)
    except OSError as error:
        raise KitgenError(f"cannot write {path}: {error.strerror}; give --out another name") from None
