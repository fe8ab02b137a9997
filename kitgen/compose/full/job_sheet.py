"""The job sheet: the one page that the GM reads before play."""

from kitgen.compose.banner import USUAL_STAMP, banner
from kitgen.compose.endings import endings_told, in_words, outcomes, pursuers_percent
from kitgen.compose.full.beats import beats
from kitgen.compose.full.behind_the_screen import balance_warning, crashes_warning
from kitgen.compose.full.pieces import FullPieces
from kitgen.compose.full.sides import running_them, who
from kitgen.compose.map_notes import place_title, tonight
from kitgen.pieces.blocks import Block, Columns, Heading, Text
from kitgen.pieces.briefing_blocks import Docket, Odds, ReadAloud, Share
from kitgen.pieces.faces import JobSheet
from kitgen.pieces.words import GLUE, bold, counted, joined, percent, run_on
from kitgen.rules.kit import AnyKit, Playtest
from kitgen.systems import system_of


def _opening(kit: AnyKit, pieces: FullPieces) -> ReadAloud:
    """A kit with no story has tonight's conditions to read out."""
    if kit.hook:
        return ReadAloud("Read aloud", kit.hook, tonight(kit, pieces))
    exits = joined((place.name for place in kit.map.places if place.role == "exit"), "or")
    scene = f"{place_title(kit)}. It starts at {kit.map.start.name}, and the way out is {exits}."
    return ReadAloud("Read aloud", scene, tonight(kit, pieces))


def _small_print(kit: AnyKit, result: Playtest) -> str:
    quarry = system_of(kit).sides["quarry"]
    tuned = "" if result.target is None else f", tuned for {percent(result.target)}"
    return f"From {result.chases:,} simulated chases{tuned}, in which the {quarry} knows the map."


def _odds(kit: AnyKit, result: Playtest, pieces: FullPieces) -> tuple[Block, ...]:
    system = system_of(kit)
    chasing = kit.players == "pursuer"
    wins = pursuers_percent(result) if chasing else 100 - pursuers_percent(result)
    crew = ""
    if result.caught_with_crew is not None:
        with_crew = result.caught_with_crew if chasing else 1 - result.caught_with_crew
        crew = f"With a crew of three, about {round(with_crew * 20) * 5}%."
    words = (
        bold("chases go the players’ way"),
        f" ({wins}%{GLUE}±{max(1, round(result.margin * 100))}). Expect ",
        bold(counted(result.median_rounds, system.round_word).replace(" ", GLUE)),
        f". {crew}",
    )
    shares = tuple(
        Share(outcome.label, outcome.percent, outcome.winner, light=outcome.wreck)
        for outcome in outcomes(kit, result)
        if outcome.percent
    )
    warnings = (balance_warning(kit, result), crashes_warning(result, pieces))
    note = run_on((_small_print(kit, result), pieces.say.words("assumed"), *warnings))
    return Heading("How it will go"), Odds(in_words(wins / 100), words, shares), Text(note, "note", close=True)


def _aftermath(kit: AnyKit) -> tuple[Block, ...]:
    columns = tuple((Heading(title), Text(text)) for title, text in endings_told(kit))
    return (Columns(columns),) if columns else ()


def _docket(kit: AnyKit, pieces: FullPieces) -> Docket:
    extras = pieces.extra_decks()
    theirs = ["their map", "the tracker", "their dashboard"]
    theirs += ["their seat cards"] * bool(kit.rules.seats and "seats" in extras)
    theirs += ["their manoeuvres"] * ("manoeuvres" in extras)
    sites = len(kit.map.sites)
    dealt = f"1{GLUE}to{GLUE}{sites}"
    spares = " Spare obstacles are in deck.pdf." * (len(kit.deck) > sites)
    return Docket(
        "On the table",
        (
            ("content-cut", (bold("Print"), f" kit.pdf at 100%. Cut out the cards and markers.{spares}")),
            ("account-group", (bold("The players"), f" get {joined(theirs)}.")),
            ("eye-off", (bold("You"), f" keep this sheet, the GM’s map, obstacles {dealt} and your side’s cards.")),
        ),
    )


def job_sheet(kit: AnyKit, pieces: FullPieces) -> JobSheet:
    sections = (
        (_opening(kit, pieces),),
        *who(kit, pieces),
        _odds(kit, kit.playtest, pieces) if kit.playtest else (),
        (Heading("The night, beat by beat"), beats(kit, pieces)),
        running_them(kit, pieces),
        _aftermath(kit),
        (_docket(kit, pieces),),
    )
    chasers = f"{kit.pursuers[0]} chases" if len(kit.pursuers) == 1 else f"{len(kit.pursuers)} vehicles chase"
    options = f"with {joined(kit.options)}" if kit.options else ""
    return JobSheet(
        title=kit.title or f"{chasers} {kit.quarry}",
        kicker=" · ".join(filter(None, (system_of(kit).paperwork, place_title(kit), options))),
        stamp=kit.stamp or USUAL_STAMP,
        art=banner(kit),
        sections=tuple(filter(None, sections)),
    )
