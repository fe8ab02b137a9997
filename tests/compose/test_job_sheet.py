"""The job sheet, the page behind the screen and the forks, read back from their PDFs."""

import re
from pathlib import Path
from random import Random

import pytest

import kitgen
from kitgen.compose.endings import aftermath_of, outcomes
from kitgen.compose.full.behind_the_screen import behind_the_screen
from kitgen.compose.full.pieces import FullPieces
from kitgen.engine.course import MapCourse
from kitgen.jobs.render import render
from kitgen.pieces.blocks import Table
from kitgen.rules.person import CastPerson
from kitgen.systems import get_system
from tests.paper import kit, print_faults, setup, text, texts

SYSTEMS = ["sla", "exalted"]


def briefing(system):
    return texts(render(kit(system=system), "briefing", setup()))


def squeezed(words):
    return "".join(words.split()).casefold()


def with_playtest(made, **fields):
    return made.changed(playtest=made.playtest.model_copy(update=fields))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.usefixtures("full_playtest")
def test_the_job_sheet_is_one_page_with_the_story_and_the_odds(system):
    made = kit(system=system)
    page, screen = briefing(system)
    deadliest = made.deck[made.playtest.deadliest.number - 1]
    told = (made.title, made.stamp, made.hook, made.drives, *dict(made.aftermath).values())
    for wanted in (*told, made.quarry, made.conditions.name, deadliest.name, f"win {made.playtest.caught:.0%} ±"):
        assert squeezed(wanted) in squeezed(page)
    assert "2,000 simulated chases" in page
    assert "With a crew of three, they win about" in page
    assert f"{made.playtest.median_rounds} {get_system(system).round_word}s" in page
    assert sum(map(int, re.findall(r"(?:Caught|wrecked|Got away), (\d+)%", screen))) == 100
    assert "†" not in page + screen


def test_players_who_run_are_told_their_own_chance():
    made = with_playtest(kit().changed(players="quarry"), caught=0.3, caught_with_crew=0.21)
    page = texts(render(made, "briefing", setup()))[0]
    assert "The players win 70% ±" in page
    assert "about 80%" in page
    assert "QUARRY: THE PLAYERS" in page


def test_shares_add_up_to_100_and_stay_near_the_truth():
    random = Random(1)
    names = list(kit().playtest.endings)
    for _ in range(300):
        cuts = sorted(random.choice((0, random.randrange(2001))) for _ in names[1:])
        endings = {name: (high - low) / 2000 for name, low, high in zip(names, [0, *cuts], [*cuts, 2000], strict=True)}
        caught = endings["caught"] + endings["run_down"] + endings["quarry_wrecked"]
        shares = outcomes(kit(), with_playtest(kit(), endings=endings, caught=caught).playtest)
        assert sum(share.percent for share in shares) == 100
        assert all(abs(share.percent - 100 * sum(map(endings.get, share.endings))) <= 1.001 for share in shares)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("spread", [0, 0.8])
def test_forks_are_said_to_matter_only_where_routes_differ(system, spread):
    made = kit(system=system)
    first, *rest = (route.model_copy(update={"caught": 0.1}) for route in made.playtest.routes)
    made = with_playtest(made, routes=(first.model_copy(update={"caught": 0.1 + spread}), *rest))
    assert ("forks matter" in text(render(made, "briefing", setup()))) == bool(spread)


def test_behind_the_screen_has_every_route_and_tells_twins_apart():
    made = kit()
    for way, route in zip(made.map.ways, made.playtest.routes, strict=True):
        cards = ", ".join(str(stretch.obstacle) for stretch in way if stretch.obstacle)
        assert f"{cards} {len(way)} {route.caught:.0%}" in briefing("sla")[1]

    def has_twins(made):
        return len({(stretch.origin, stretch.to) for stretch in made.map.stretches}) < len(made.map.stretches)

    made = next(filter(has_twins, (kit(seed) for seed in ("ash-rat-41", *"abcdefghij"))))
    blocks = behind_the_screen(made, made.playtest, FullPieces(made)).blocks
    (table,) = (block for block in blocks if isinstance(block, Table))
    assert len({row[0] for row in table.rows}) == len(made.map.ways)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_what_cannot_fit_runs_on_and_nothing_is_lost(paper):
    made = kit(pursuers=("interceptor", "lifter", "bike", "bulwark"), quarry="buggy", escorts=("van", "van", "shunter"))
    people = tuple(
        CastPerson(name=f"Featherstonehaugh {each.id} {seat}", side=each.side, vehicle=each.id, driving=not seat)
        for each in (entrant.actor for entrant in made.cast().entrants)
        for seat in range(4)
    )
    made = made.changed(people=people, hook=" ".join(f"word{number}" for number in range(200)), title="Long " * 16)
    pdf = render(made, "briefing", setup(paper=paper))
    assert len(texts(pdf)) == 3
    assert print_faults(pdf) == []
    for wanted in (made.hook, made.aftermath.wrecked, *(person.name for person in people)):
        assert squeezed(wanted) in squeezed(text(pdf))


def test_a_kit_with_no_story_prints_a_job_sheet():
    made = kitgen.load_kit(Path(__file__).parents[1] / "fixtures/format-1/exalted-plain/kit.json")
    page, _ = texts(render(made, "briefing", setup()))
    assert f"CHASES {made.quarry.upper()}" in page
    assert "knows the map" in page


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_gms_map_informs_at_forks_and_the_players_map_keeps_its_secrets(system):
    made = kit(system=system)
    gms, players = (squeezed(text(render(made, name, setup(paper="letter")))) for name in ("map-gm", "map-players"))
    branches = [leg for place in made.map.places for leg in MapCourse(made).legs(place.id, 1) if leg.forked]
    assert any(leg.sign for leg in branches)
    for leg in branches:
        assert squeezed(leg.label) in gms
        assert squeezed(leg.label) in players
        assert f"{leg.left}togo" in players
        assert squeezed(leg.sign) in gms
        assert not leg.sign or squeezed(leg.sign) not in players
    notes = re.findall("’spick|onlyiftheplayerspickit", gms)
    assert len(notes) >= len(branches)
    assert not re.search("’spick|onlyiftheplayers", players)
    assert not re.search(r"\dd6", players)  # A crash’s dice depend on the vehicle, so the dashboards have them.
    assert "†" not in gms + players


@pytest.mark.parametrize(
    ("players", "ending", "told"),
    [
        ("pursuer", "run_down", "caught"),
        ("pursuer", "quarry_wrecked", "wrecked"),
        ("pursuer", "pursuer_wrecked", "crashed"),
        ("quarry", "lost", "escaped"),
        ("quarry", "quarry_wrecked", "crashed"),
        ("quarry", "pursuer_wrecked", "wrecked"),
    ],
)
def test_each_ending_has_the_aftermath_that_the_job_sheet_gives_it(players, ending, told):
    made = kit().changed(players=players)
    assert aftermath_of(made, ending) == getattr(made.aftermath, told)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_job_sheet_says_what_to_read_when_the_players_crash(system):
    page, _ = briefing(system)
    assert "iftheplayerscrash" in squeezed(page)


@pytest.mark.parametrize(("players", "told"), [("pursuer", "escaped"), ("quarry", "wrecked")])
def test_a_stored_story_with_three_endings_still_has_one_for_the_players_crash(players, told):
    made = kit().changed(players=players, aftermath=kit().aftermath.model_copy(update={"crashed": ""}))
    assert aftermath_of(made, f"{players}_wrecked") == getattr(made.aftermath, told)


def test_a_branch_has_no_sign_of_an_obstacle_that_every_branch_meets():
    hidden = 0
    for seed in range(12):
        made = kit(f"signs-{seed}")
        for place in made.map.places:
            ways = [way for way in made.map.ways if place.id in {stretch.origin for stretch in way}]
            met = [{made.leg(stretch, 1).obstacle for stretch in way} - {None} for way in ways]
            for leg in MapCourse(made).legs(place.id, 1):
                if leg.forked:
                    assert leg.sign not in {card.sign for card in set.intersection(*met)}
                    hidden += not leg.sign
    assert hidden
