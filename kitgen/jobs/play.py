"""A chase that people play on a kit, at the terminal or in the studio."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import FORK, Decision
from kitgen.engine.session import Session
from kitgen.engine.steps import SAVE_FORMAT, SavedSession
from kitgen.jobs.output import spare_name
from kitgen.levels import chase_of
from kitgen.library.kit_file.storage import load_kit
from kitgen.library.problems import ContentError, Spot, refusal
from kitgen.library.readers.files import read_text, shown
from kitgen.rules.cast import Ending, Leg
from kitgen.rules.errors import KitgenError, UsageError
from kitgen.rules.kit import AnyKit

START_AGAIN = "restore it from a copy, or start the chase again"
OLD_DIGEST_LENGTH = 32
SAVED_MARK = '"saved_chase"'


def kit_digest(kit: AnyKit) -> str:
    """It changes with anything that bears on play. Defaults are left out, so a later kitgen finds the same."""
    in_play = kit.model_dump_json(exclude={"format": True, "playtest": True, "map": {"scenery"}}, exclude_defaults=True)
    return sha256(in_play.encode()).hexdigest()[:40]


def kit_name(kit: AnyKit) -> str:
    return f"{kit.district_name}, seed {kit.seed}"


def is_saved_for(saved: SavedSession, kit: AnyKit) -> bool:
    """An older digest was of tables that have since been migrated, so there the kit's name and its steps must do."""
    if len(saved.kit) == OLD_DIGEST_LENGTH:
        return saved.kit_name == kit_name(kit)
    return saved.kit == kit_digest(kit)


def start_session(kit: AnyKit, seed: str) -> Session:
    return Session(chase_of(kit), MapCourse(kit), seed, kit_digest(kit))


def question_of(session: Session, decision: Decision) -> str:
    if decision.kind == FORK:
        return f"{decision.actor.name}: which way?"
    return session.chase.wording.question(decision, session.position.state, session.position.leg or Leg())


def option_labels(session: Session, decision: Decision) -> list[str]:
    if decision.kind == FORK:
        return [way.label for way in session.position.ways]
    return [session.chase.wording.option(decision, option) for option in decision.options]


class Played(NamedTuple):
    """What a chase leaves for the next."""

    ending: Ending | None
    """None while it is under way."""
    damage: dict[str, int]
    """As `Kit.damage`, with the damage at the start. On foot it is a runner's wounds, which `hp_left` has too."""
    hp_left: dict[str, int]
    """By name, where the rules or the GM kept count."""
    cards_met: tuple[str, ...]


def aftermath_of_play(kit: AnyKit, session: Session) -> Played:
    """Returns how the chase has left everyone. Whoever dropped out of it is as they were last seen."""
    position = session.position
    states = [(played.leg.number, state) for played in position.rounds for state in (played.parked, played.after)]
    states.append((session.round_number, position.state))
    seen = [(ruled.round, ruled.meter) for ruled in position.rulings if ruled.meter]
    seen += [(number, meter) for number, state in states if state for meter in session.chase.rules.meters(state)]
    entrants = kit.cast().entrants
    vehicles = {entrant.actor.id for entrant in entrants}
    names = {person.name for person in kit.people}
    damage: dict[str, int] = {}
    hp_left: dict[str, int] = {}
    for _, meter in sorted(seen, key=lambda pair: pair[0]):
        if meter.id in vehicles and meter.kind == ("hp" if kit.on_foot else "hull"):
            damage[meter.id] = meter.damage
        if meter.kind == "hp" and meter.name in names and meter.value is not None:
            hp_left[meter.name] = meter.value
    for entrant in entrants:
        runner = entrant.runner
        if kit.on_foot and runner and entrant.actor.id in damage:
            hp_left[runner.name] = runner.hp_after(damage[entrant.actor.id], entrant.vehicle.hull)
    legs = [*(played.leg for played in position.rounds), position.leg]
    return Played(position.ending, damage, hp_left, tuple(leg.obstacle.name for leg in legs if leg and leg.obstacle))


def read_saved(path: Path) -> SavedSession:
    spot = Spot(shown(path))
    text = read_text(path)
    if SAVED_MARK not in text:
        raise refusal(spot, "this is not a saved chase; give the file that 'kitgen play --save' wrote")
    try:
        return SavedSession.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
    if first["loc"] == ("saved_chase",) and isinstance(first["input"], int) and first["input"] > SAVE_FORMAT:
        raise refusal(spot, "the chase was saved by a newer kitgen; upgrade kitgen to resume it")
    where = f" at {'.'.join(map(str, first['loc']))}" if first["loc"] else ""
    raise refusal(spot, f"the saved chase is damaged{where} ({first['msg']}); {START_AGAIN}")


def resume_session(kit: AnyKit, path: Path) -> Session:
    spot = Spot(shown(path))
    saved = read_saved(path)
    fresh = start_session(kit, saved.seed)
    if not is_saved_for(saved, kit):
        other = "another build of this kit" if saved.kit_name == kit_name(kit) else f"another kit ({saved.kit_name})"
        raise refusal(spot, f"this chase was saved for {other}; give the kit.json that it was played with")
    try:
        return fresh.resume(saved)
    except UsageError as error:
        raise refusal(spot, f"the saved chase is damaged: {error}; {START_AGAIN}") from None


def clear_way_for_save(path: Path) -> Path | None:
    """Moves an earlier chase aside, and returns where it went. Any other file in the way is an error."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return None
    try:
        read_saved(path)
    except ContentError:
        raise KitgenError(f"{path} exists, and is not a saved chase; give --save another name") from None
    try:
        return path.replace(spare_name(path, "-{}", first="-1"))
    except OSError as error:
        raise KitgenError(f"cannot save to {path}: {error.strerror}; give --save another name") from None


def write_saved(session: Session, kit: AnyKit, path: Path) -> None:
    """The file is replaced in one move, so it is whole whenever the program stops."""
    saved = session.save().model_copy(update={"kit_name": kit_name(kit)})
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        staged = path.with_name(f".{path.name}.saving")
        staged.write_text(saved.model_dump_json(indent=1) + "\n", encoding="utf-8")
        staged.replace(path)
    except OSError as error:
        raise KitgenError(f"cannot save to {path}: {error.strerror}; give --save another name") from None


class SaveFile:
    """Where one run of a chase is saved. It never replaces progress that was made elsewhere."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._last_seen = self._contents()

    def write(self, session: Session, kit: AnyKit) -> str:
        """Returns a note if the chase had to move to another file."""
        note = ""
        if self._contents() not in (self._last_seen, b""):
            spare = spare_name(self.path, "-{}", first="-1")
            note = f"{self.path} has been played on elsewhere, so this chase is now saved as {spare}"
            self.path = spare
        write_saved(session, kit, self.path)
        self._last_seen = self._contents()
        return note

    def _contents(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError:
            return b""


def kit_of_saved_chase(kit_file: Path, saved: Path) -> AnyKit:
    """Returns the kit in the file, or the one that a later build has set aside for this chase."""
    kit = load_kit(kit_file)
    chase = read_saved(saved)
    if is_saved_for(chase, kit):
        return kit
    folder = kit_file if kit_file.is_dir() else kit_file.parent
    for path in sorted(folder.glob("kit.kept*.json")):
        with suppress(ContentError):
            earlier = load_kit(path)
            if is_saved_for(chase, earlier):
                return earlier
    return kit
