"""The table, its odds, and what the players are sent."""

import json
import re
from dataclasses import replace

import pytest

from kitgen.engine.decisions import Decision, RollRequest
from kitgen.jobs.play import start_session
from kitgen.library.kit_file.storage import load_kit
from kitgen.playtest import outlook
from kitgen.playtest.simulate import with_odds
from kitgen.studio.table.board import rolling
from tests.studio.client import CHASE, OLD_KITS, copy_old_kit


@pytest.fixture(autouse=True)
def _few_chases(monkeypatch):
    monkeypatch.setattr(outlook, "MOST_CHASES", 25)


def until_secret(session):
    while not (isinstance(session.pending, Decision) and session.pending.secret):
        session = session.answer(session.position.suggestion)
    return session


def odds(session):
    return outlook.option_outlooks(session, lambda done, total: None)


@pytest.mark.parametrize("name", ["sla-expansions", "sla-on-foot", "exalted"])
def test_an_old_kit_is_played_to_its_end_and_the_players_get_no_card_early(client, folder, name):
    state = client.post("/api/table/open", file=copy_old_kit(name, folder))
    state = client.step("control", auto=["quarry"], own_dice=name != "sla-expansions")
    deck = load_kit(folder / name).deck
    while state["question"]:
        position = client.workshop.tables.current().session.position
        legs = [position.leg, *(played.leg for played in position.rounds)]
        reached = {leg.obstacle.name for leg in legs if leg and leg.obstacle}
        sent = json.dumps(client.players().json, ensure_ascii=False)
        assert {card.name for card in deck if card.text in sent or f'"{card.name}"' in sent} <= reached
        state = client.step("roll" if "dice" in state["question"] else "suggestion")
    assert client.players().json["board"]["ending"] == state["board"]["ending"]
    assert client.players(state["board"]["map"]["picture"]).status_code == 404


def run_with_passengers(client, system):
    crew = [{"name": name} for name in ("Tycho", "Zoë", "Jim")]
    chase = CHASE if system == "sla" else {"seed": "eel-1", "system": system, "quarry": {}}
    chase = chase | {"level": "full", "players": "quarry", "quarry": chase["quarry"] | {"crew": crew}}
    kit = client.workshop.draft(client.post("/api/draft", chase=chase)["draft"]).kit
    client.workshop.tables.start(kit)
    return kit


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_roll_is_asked_with_its_true_sums_after_the_results_that_came_before_it(client, system):
    kit = run_with_passengers(client, system)
    shown = []
    for seed in "abcd":
        session = start_session(kit, seed).played_by(auto=["pursuer"] if seed < "c" else [], own_dice=True)
        asked = []
        while pending := session.pending:
            if isinstance(pending, RollRequest):
                asked.append((session.round_number, pending, rolling(session, pending)))
                # Typed dice, so that nothing shown can have come from the dice that kitgen had ready.
                face = len(asked) * 37 % pending.dice.sides + 1
                session = session.answer([face] * pending.dice.number)
            else:
                session = session.answer(session.position.suggestion)
        for number, request, (lines, sums) in asked:
            working = session.chase.wording.working(session.position.rounds[number - 1].events)
            assert working[: len(lines)] == lines
            assert sums
            assert any(sums.partition(" = ")[0] in line for line in working[len(lines) :])
            if request.target is None:
                assert f"= {request.dice.number} di" in sums
            else:
                assert re.findall(r"(\d+)%", sums)[-1] == str(request.target)
            shown += lines
    assert any("Tycho" in line for line in shown)


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_passengers_jobs_say_what_they_do(client, system):
    run_with_passengers(client, system)
    state = client.get("/api/table")
    while state["question"]["kind"] != "job":
        state = client.step("roll" if "dice" in state["question"] else "suggestion")
    sitting_tight, *jobs = state["question"]["options"]
    assert sitting_tight["effects"] == []
    assert jobs
    assert all(any(line.startswith("Pass: ") for line in job["effects"]) for job in jobs)


def test_neither_screen_differs_by_what_was_picked_in_secret(client, folder):
    state = client.post("/api/table/open", file=copy_old_kit("exalted", folder))
    while not state["question"]["secret"]:
        state = client.step("suggestion")
    seen = []
    for option in (0, 1, len(state["question"]["options"]) - 1):
        seen.append((client.step("answer", option=option) | {"version": ""}, client.players().json))
        client.step("undo")
    assert seen[0] == seen[1] == seen[2]


def test_the_odds_know_neither_the_other_pick_nor_the_dice_to_come():
    kit = load_kit(OLD_KITS / "exalted")
    session = until_secret(start_session(kit, "a"))
    first, second = (session.answer(option) for option in session.pending.options[:2])
    assert odds(first) == odds(second) == odds(replace(first, seed="other dice"))
    assert len({each.wins for each in odds(first)}) > 1


def test_the_odds_start_from_the_chase_as_it_stands_and_count_the_gms_modifier():
    session = start_session(load_kit(OLD_KITS / "sla-plain"), "a")
    while not session.position.rounds or session.position.leg is None:
        session = session.answer(session.position.suggestion)
    actor = session.pending.actor.id
    helped = outlook.outlook(session.modify(actor, 90), 150)
    hindered = outlook.outlook(session.modify(actor, -90), 150)
    assert helped.wins > hindered.wins
    assert "+90 GM" in helped.sums


@pytest.mark.usefixtures("full_playtest")
def test_the_odds_before_any_choice_are_the_playtests():
    kit = with_odds(load_kit(OLD_KITS / "sla-plain"))
    session = start_session(kit, "a")
    wins = outlook.outlook(session, 600).wins
    caught = wins if session.pending.actor.side == "pursuer" else 1 - wins
    assert caught == pytest.approx(kit.playtest.caught, abs=0.07)


def test_a_step_from_a_tab_that_is_behind_is_not_taken(client, folder):
    seen = client.post("/api/table/open", file=copy_old_kit("sla-plain", folder))["version"]
    taken = client.post("/api/table/step", step="answer", option=0, version=seen)
    refused = client.post("/api/table/step", step="answer", option=1, version=seen)
    assert "another tab" in refused["problems"][0]["message"]
    assert client.get("/api/table") == taken


def test_the_command_line_carries_on_a_chase_from_the_table(client, folder, kitgen):
    client.upload("/api/table/upload", "kit.json", (OLD_KITS / "exalted" / "kit.json").read_bytes())
    client.step("suggestion")
    (home,) = (folder / "played").iterdir()
    _, output, _ = kitgen(f"play {home} --resume {home}/chase.json --auto both")
    assert client.get("/api/table")["board"]["ending"] in output
