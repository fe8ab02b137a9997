"""Giving a kit its story: the GM's own words first, and a premise for whatever they leave out."""

from kitgen.generate.story import Earlier, Facts, stock_story, tell_story
from kitgen.jobs.stage import Staged
from kitgen.library.chase_file.model import ChaseFile
from kitgen.rules.cast import QUARRY_ID, ActorId, vehicle_ids
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold
from kitgen.rules.person import CastPerson, StyleName
from kitgen.rules.story import Aftermath


def opponents_vehicle(kit: AnyKit) -> ActorId:
    return QUARRY_ID if kit.players == "pursuer" else vehicle_ids(1, 0)[0]


def opponent(kit: AnyKit) -> CastPerson | None:
    return next((each for each in kit.people if each.driving and each.vehicle == opponents_vehicle(kit)), None)


def given_style(staged: Staged) -> StyleName | None:
    """Returns the opponent's, if the GM has given one."""
    named = opponent(staged.kit)
    return named.style if named and named.vehicle in staged.styled else None


def with_story(kit: AnyKit, staged: Staged, earlier: Earlier | None = None) -> AnyKit:
    """An opponent whom the GM has named keeps the name. A tuned kit's keeps the style that its odds hold for."""
    file = staged.request.chase.file
    so_far = file.so_far
    named = opponent(staged.kit)
    known = opponent(kit)
    name = named.name if named else so_far.opponent or ""
    is_back = bool(name) and fold(name) == fold(so_far.opponent or "")
    facts = Facts(
        district=staged.district,
        title=kit.map.title,
        start=kit.map.start.name,
        vias=file.route.via,
        exits=tuple(place.name for place in kit.map.places if place.role == "exit"),
        conditions=kit.conditions,
        pursuers=tuple(map(kit.vehicle, kit.pursuers)),
        quarry=tuple(map(kit.vehicle, (kit.quarry, *kit.escorts))),
        on_foot=kit.on_foot,
        players=kit.players,
        opponent=name,
        style=known.style if known and kit.playtest else given_style(staged),
        after=so_far.after if is_back and so_far.players == kit.players else None,
        told_before=so_far.stories,
    )
    seed = f"{kit.seed} {file.rerolls.story}" if file.rerolls.story else kit.seed
    story = tell_story(staged.library.stories(kit.system), facts, seed, earlier)
    premise = story.premise
    if file.hook:
        story = stock_story(facts, story.quarry, file.hook)  # A premise's secret would contradict the GM's.
    told = {"name": story.quarry.name, "style": story.quarry.style}
    side = "quarry" if kit.players == "pursuer" else "pursuer"
    newcomer = CastPerson.model_validate(told | {"side": side, "vehicle": opponents_vehicle(kit), "driving": True})
    people = [person.model_copy(update=told) if person is known else person for person in kit.people]
    is_stranger = known is None or (is_back and not known.ratings)
    return kit.changed(
        premise=premise,
        title=file.title or story.title,
        hook=story.hook,
        stamp=story.stamp,
        wants=(known and known.wants) or story.wants,
        drives=story.drives,
        aftermath=with_own_endings(story.aftermath, file),
        people=tuple(people if known else [*people, newcomer]),
        handicap=strangers_handicap(kit) if is_stranger else kit.handicap,
    )


def with_own_endings(told: Aftermath, file: ChaseFile) -> Aftermath:
    return told.model_copy(update={ending: words for ending, words in file.aftermath if words})


def strangers_handicap(kit: AnyKit) -> int:
    """The players take turns to help, and an opponent with no ratings or crew must stand up to that."""
    has_crew = any(person.side != kit.players and not person.driving for person in kit.people)
    ours = [person for person in kit.people if person.side == kit.players]
    is_helped = not ours or any(not person.driving for person in ours)
    if kit.level == "quick" and is_helped and not has_crew:
        return int(kit.rules.quick.stranger)
    return 0
