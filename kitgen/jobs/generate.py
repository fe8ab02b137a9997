"""A library and a request to a playtested kit."""

import warnings
from collections.abc import Callable, Iterable
from functools import partial

from kitgen.generate.redraw import redrawn
from kitgen.jobs.chase.pins import chase_notes
from kitgen.jobs.chase.telling import with_story
from kitgen.jobs.dealt.editing import Edit, is_same_deal, is_unedited, needs_tuning
from kitgen.jobs.dealt.own_copies import library_changes, with_own_copies
from kitgen.jobs.request import Request
from kitgen.jobs.stage import RouteDrawer, Staged, stage
from kitgen.levels import starts_of
from kitgen.library.catalogue.library import Library
from kitgen.library.catalogue.old_rules import with_cards_of_format_2
from kitgen.library.problems import Problem
from kitgen.playtest.casting import cast, has_open_parts
from kitgen.playtest.simulate import playtest
from kitgen.playtest.tuning import Leeway, Progress, tune_any
from kitgen.rules.kit import AnyKit
from kitgen.rules.route_map import Scenery
from kitgen.systems import system_of

MOST_CASTS = 3
"""How many pairs of its own picking the seed tunes before a target counts as out of reach."""


def quietly(done: int, total: int) -> None:
    """Shows no progress."""


def generate_kit(library: Library, request: Request | None = None, progress: Progress = quietly) -> AnyKit:
    """Draws the map, deals the deck, casts the vehicles and plays the chase. `progress` follows any tuning."""
    request = request or Request()
    kit = playtested_kit(library, request, progress)
    for note in kit_notes(library, request, kit):
        warnings.warn(str(note), stacklevel=2)
    return kit


def playtested_kit(library: Library, request: Request, progress: Progress) -> AnyKit:
    kit, scenery = draft_kit(library, request, progress)
    return kit.changed(map=kit.map.with_scenery(scenery()), playtest=kit.playtest or playtest(kit))


def kit_notes(library: Library, request: Request, kit: AnyKit) -> list[Problem]:
    """Returns warnings about how a chase file was taken."""
    chase = request.chase
    notes = chase_notes(chase, kit)
    if chase.dealt and is_same_deal(chase.dealt, request):
        advice = "it is printed as it was saved, so open it in the studio to update it"
        for change in library_changes(chase.dealt, library)[0]:
            notes.append(Problem(chase.at("kit"), f"the library has changed ({change}); {advice}", warning=True))
    return notes


def draft_kit(
    library: Library, request: Request, progress: Progress, draw_route: RouteDrawer | None = None
) -> tuple[AnyKit, Callable[[], Scenery]]:
    """A kit with no playtest, unless it was tuned, and no scenery. With it comes what draws the scenery.

    `draw_route` stands in for the slowest step, for a caller that remembers its results.
    """
    if request.chase.is_format_2:
        library = with_cards_of_format_2(library)
    dealt = request.chase.dealt
    if dealt and is_unedited(dealt, request):
        return dealt.kit, partial(getattr, dealt.kit.map, "scenery")
    if dealt:
        is_new_deal = not is_same_deal(dealt, request)
        library = with_own_copies(library, dealt, only_if_gone=is_new_deal or dealt.follows_library)
    if dealt and not is_new_deal:
        edit = Edit(dealt, library, request, draw_route)
        staged = edit.staged
        kit = _edited(edit, progress)
    else:
        staged = _with_getaway(stage(library, request, draw_route))
        kit = _cast_and_told(staged) if request.target is None else _cast_and_tuned(staged, progress)
        if not dealt:
            kit = _with_cards_redrawn(kit, staged)
    entries = (*kit.vehicles, *kit.people, *kit.deck, *kit.air_deck, *(kit.afoot or kit).deck)
    shown = {entry.picture for entry in entries}
    pictures = {**library.pictures, **request.chase.pictures}
    return kit.changed(pictures={name: data for name, data in pictures.items() if name in shown}), staged.scenery


def _edited(edit: Edit, progress: Progress) -> AnyKit:
    staged = _with_getaway(edit.staged)
    kit = edit.cast(staged.kit)
    if needs_tuning(staged.request):
        tuned = _tuned([kit], staged, progress)
        kit = tuned if tuned.conditions == kit.conditions else edit.retold(tuned)
    return edit.finished(kit)


def _with_getaway(staged: Staged) -> Staged:
    kit = staged.kit
    if not any(option.getaway for option in system_of(kit).options if option.name in kit.options):
        return staged._replace(kit=kit.changed(getaway=None))
    if kit.getaway:
        return staged
    foot_pool = staged.library.obstacles_for(staged.district, "foot", kit.system)
    from kitgen.generate.getaway import make_getaway  # Late, since its labels need NumPy.

    getaway = make_getaway(staged.district, foot_pool, kit.seed, kit.system, len(kit.deck), kit.rules.twists)
    return staged._replace(kit=kit.changed(getaway=getaway))


def _tuned(casts: Iterable[AnyKit], staged: Staged, progress: Progress) -> AnyKit:
    request = staged.request
    leeway = Leeway(
        starts=[staged.kit.start] if request.start else starts_of(staged.kit),
        nights=() if request.chase.file.conditions else staged.district.conditions,
        redeals=request.chase.file.rerolls.deck,
    )
    return tune_any(casts, staged.pool, leeway, (request.target or 0) / 100, progress)


def _cast_and_told(staged: Staged, attempt: int = 0) -> AnyKit:
    convoy = any(option.convoy for option in system_of(staged.kit).options if option.name in staged.kit.options)
    target = 0.5 if staged.request.target is None else staged.request.target / 100
    told = partial(with_story, staged=staged)
    return cast(staged.kit, staged.district, told=told, convoy=convoy, target=target, attempt=attempt)


def _cast_and_tuned(staged: Staged, progress: Progress) -> AnyKit:
    attempts = range(MOST_CASTS if has_open_parts(staged.kit) else 1)
    kit = _tuned((_cast_and_told(staged, attempt) for attempt in attempts), staged, progress)
    if kit.conditions == staged.kit.conditions:
        return kit
    return with_story(kit, staged)  # The story must agree with the new weather.


def _with_cards_redrawn(kit: AnyKit, staged: Staged) -> AnyKit:
    rerolls = staged.request.chase.file.rerolls.cards
    if not rerolls:
        return kit
    with staged.request.chase.blaming("rerolls", "cards"):
        changed = kit.changed(deck=redrawn(kit, staged.pool, rerolls))
    if kit.playtest:
        return changed.changed(playtest=playtest(changed).model_copy(update={"target": kit.playtest.target}))
    return changed
