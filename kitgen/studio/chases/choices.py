"""What the Build screen offers to pick from, and what it shows of a kit."""

from typing import get_args

from kitgen.art.illustrations import Scene
from kitgen.art.views import View
from kitgen.compose.decks import obstacle_decks, on_side
from kitgen.compose.levels import pieces_of
from kitgen.compose.pieces import vehicle_note
from kitgen.jobs.chase.pins import chase_notes
from kitgen.jobs.dealt.own_copies import library_changes, own_vehicles
from kitgen.jobs.pdf_worker import FOLDED
from kitgen.jobs.request import level_notes
from kitgen.levels import starts_of
from kitgen.library.catalogue.games import all_systems
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.model import Entry
from kitgen.library.settings.settings_file import BacksName, CardSizeName, FlipName, InkName, PaperName, Settings
from kitgen.library.settings.theme import built_in_themes
from kitgen.rules.cast import WRECKS
from kitgen.rules.kit import AnyKit
from kitgen.studio.chases.downloads import listed_parts, offered
from kitgen.studio.chases.drafts import Draft
from kitgen.studio.chases.form import entries_in
from kitgen.studio.fields import Json
from kitgen.studio.gallery import Gallery
from kitgen.studio.memo import digest
from kitgen.studio.problems import in_studio_words, problem_json, problems_json
from kitgen.systems import system_of
from kitgen.systems.protocol import AnySystem
from kitgen.typeset.setup import PrintSetup

SCENE_ASPECT = 1.8
FULL_RULES_KEYS = ("weapon", "seat", "armour")


def print_options(settings: Settings) -> Json:
    """Each option's words, and the folder's own choice."""
    words = {"paper": PaperName, "ink": InkName, "card_size": CardSizeName, "backs": BacksName, "flip": FlipName}
    options = {key: {"choices": get_args(kind), "default": getattr(settings, key)} for key, kind in words.items()}
    return options | {
        "theme": {"choices": list(built_in_themes()), "default": "the folder's" if settings.theme else "default"},
        "offset": {"default": ", ".join(f"{distance:g}" for distance in settings.offset)},
    }


def system_json(system: AnySystem, library: Library) -> Json:
    """What a form needs to know of a game, and the others that it may be changed for."""
    systems = all_systems(library.games)
    description = system.description
    others_keys = {key for each in systems for key in each.description.person_keys} - set(description.person_keys)
    return {
        "systems": [{"key": each.key, "title": each.title} for each in systems],
        "look": system.world,
        "has_levels": system.has_full_rules,
        "scale": description.scale,
        "damage_key": description.damage_key,
        "unused_person_keys": sorted(others_keys if system.has_full_rules else {*others_keys, *FULL_RULES_KEYS}),
    }


def choices(draft: Draft, gallery: Gallery) -> Json:
    kit = draft.kit
    library = draft.library
    system = system_of(kit)
    on_offer = {vehicle.name: vehicle for vehicle in kit.vehicles}
    if not kit.on_foot:
        tonight = {vehicle.name: vehicle for vehicle in own_vehicles(kit)}
        on_offer = {vehicle.name: vehicle for vehicle in library.vehicles(kit.system)} | tonight
    pictures = {**library.pictures, **kit.pictures}
    showroom = kit.changed(vehicles=tuple(on_offer.values()), pictures=pictures)
    pieces = pieces_of(showroom)
    # A saved chase may have outlived its district.
    district = next((each for each in library.districts if each.key == kit.district), library.districts[0])
    travel = "foot" if kit.on_foot else "vehicle"
    districts = []
    for each in sorted(library.districts, key=lambda each: each.world_for(kit.world) != kit.world):
        world = each.world_for(kit.world) or kit.world
        view = View(world=world, plan=each.plan, road="street", seed=each.key)
        picture = gallery.art(Scene(view), world, SCENE_ASPECT)
        districts.append({"name": each.name, "note": each.text, "picture": picture})
    landmarks = district.foot_landmarks if kit.on_foot else district.landmarks
    return {
        **system_json(system, library),
        "sides": dict(system.sides),
        "has_runners": bool(system.runners(kit.rules)),
        "has_convoys": any(option.convoy for option in system.options),
        "districts": districts,
        "vehicles": [
            {
                "name": vehicle.name,
                "note": vehicle_note(showroom, vehicle.name),
                "picture": gallery.portrait(pieces.vehicle_card(vehicle.name), kit.world),
            }
            for vehicle in on_offer.values()
            if vehicle.is_runner == kit.on_foot
        ],
        "options": [
            {"name": option.name, "summary": option.summary}
            for option in system.options
            if (option.on_foot or not kit.on_foot) and (kit.level == "source" or not option.without)
        ],
        "names": {
            "start": list(starts_of(kit)),
            "conditions": [night.name for night in district.conditions],
            "people": [person.name for person in library.people(kit.system)],
            "obstacles": [
                card.name
                for card in library.obstacles
                if card.setting in (None, kit.world) and card.travel == travel and card.roads
            ],
            "places": [landmark.name for landmark in landmarks],
            **table_names(kit),
        },
    }


def table_names(kit: AnyKit) -> Json:
    """The rows of the rules' tables that a field may name, and the game's own labels for fields."""
    return {
        "twist": list(kit.rules.twists or ()),
        "seat": list(kit.rules.seats or ()),
        "weapon": list(system_of(kit).weapon_names(kit.rules)),
        "labels": dict(system_of(kit).field_labels(kit.rules)),
    }


def entrants(kit: AnyKit, gallery: Gallery) -> list[Json]:
    pieces = pieces_of(kit)
    return [
        {
            "id": entrant.actor.id,
            "name": entrant.actor.name,
            "side": entrant.actor.side,
            "vehicle": entrant.vehicle.name,
            "driver": entrant.crew.driver.name if entrant.crew.driver else "",
            "note": vehicle_note(kit, entrant.vehicle.name),
            "picture": gallery.portrait(
                on_side(pieces.vehicle_card(entrant.vehicle.name), entrant.actor.side, kit), kit.world
            ),
        }
        for entrant in kit.cast().entrants
    ]


def cards(kit: AnyKit, gallery: Gallery, setup: PrintSetup) -> list[Json]:
    """The main deck, whose cards can be drawn again one at a time."""
    pinned = {site.obstacle for site in kit.map.sites if site.set_piece}
    deck = obstacle_decks(kit, pieces_of(kit))[0]
    return [
        {
            "number": dealt.number,
            "name": dealt.name,
            "pinned": dealt.number in pinned,
            "picture": gallery.card(card, kit.world, setup),
        }
        for dealt, card in zip(kit.deck, deck.cards, strict=True)
    ]


def summary(name: str, draft: Draft, gallery: Gallery) -> Json:
    kit = draft.kit
    changes, gone = library_changes(draft.dealt, draft.library)
    notes = chase_notes(draft.request.chase, kit)
    return {
        "draft": name,
        "mark": _mark(draft),
        "changes": changes,
        "gone": gone,
        "parked": [each.vehicle for each in kit.parked.values()],
        "typical": _typical_people(draft),
        "system": kit.system,
        "look": kit.world,
        "level": kit.level,
        "on_foot": kit.on_foot,
        "seed": kit.seed,
        "title": kit.title,
        "hook": kit.hook,
        "aftermath": kit.aftermath.model_dump() if kit.aftermath else {},
        "district": kit.district_name,
        "locality": kit.map.title,
        "route": digest([place.name for place in kit.map.places]),
        "premise": kit.premise,
        "from": kit.map.start.name,
        "start": kit.start,
        "conditions": kit.conditions.name,
        "options": kit.options,
        "cards": len(kit.deck),
        "entrants": entrants(kit, gallery),
        "parts": listed_parts(kit, but=FOLDED),
        "downloads": list(offered(kit).items()),
        "is_final": draft.is_final,
        "odds": _odds(kit),
        "warnings": [
            *problems_json([*draft.request.chase.warnings, *notes]),
            *(problem_json(in_studio_words(note), "level", warning=True) for note in level_notes(draft.request, kit)),
        ],
    }


def _mark(draft: Draft) -> str:
    """Returns what differs whenever there is something to save. The kit already has all that is picked for it."""
    typed = draft.request.chase.file.model_dump(mode="json", exclude={"system", "district", "seed", "rerolls", "kit"})
    for entry in entries_in(typed):
        del entry["vehicle"]
    unpicked = Entry().model_dump(mode="json", exclude={"vehicle"})
    cast = [entry for entry in entries_in(typed) if entry != unpicked]
    return digest(draft.key, typed | {"pursuers": cast, "quarry": None, "escorts": None})


def _typical_people(draft: Draft) -> list[str]:
    """Returns the names that brought no ratings with them, as a slip of the keys would not."""
    typed = {person.name for _, person in draft.request.chase.file.seated()}
    return [each.name for each in draft.kit.people if each.name in typed and not each.ratings]


def _odds(kit: AnyKit) -> Json | None:
    odds = kit.playtest
    if odds is None:
        return None
    return {
        "caught": odds.caught,
        "margin": odds.margin,
        "chases": odds.chases,
        "rounds": odds.median_rounds,
        "round_word": system_of(kit).round_word,
        "wrecks": sum(odds.endings.get(ending, 0) for ending in WRECKS),
        "shortfall": odds.shortfall,
        "is_tuned": odds.target is not None,
    }
