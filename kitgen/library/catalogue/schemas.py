"""JSON Schemas for editors. They offer the clean spelling, and accept whatever the loader does."""

import re
from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from kitgen.games.model import Game, GradedPerson
from kitgen.library.catalogue.entry_store import ContentFile
from kitgen.library.chase_file.model import ChaseFile
from kitgen.library.readers.spelling import keys_of
from kitgen.library.settings.settings_file import SettingsFile
from kitgen.library.settings.theme import Theme
from kitgen.rules.district import District
from kitgen.rules.names import BRITISH
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.story import Premise
from kitgen.rules.values import Keyword, Model, whole_number
from kitgen.systems import SYSTEM_KEYS, get_system

DRAFT = "http://json-schema.org/draft-07/schema#"
REFERENCE = "#/definitions/{model}"
GAP = "[^A-Za-z0-9]*"


def _any_spelling(folded: Iterable[str]) -> str:
    """A pattern for words in any case, spacing or spelling. A schema's patterns have no flags."""
    words = dict.fromkeys(folded)
    for american, british in BRITISH.items():
        words |= dict.fromkeys(word.replace(british, american) for word in words)
    cased = (
        GAP.join(f"[{char}{char.upper()}]" if char.isalpha() else re.escape(char) for char in word) for word in words
    )
    return f"^(?:{'|'.join(cased)}){GAP}$"


def _keys(model: type[Model], *others: str) -> JsonSchemaValue:
    return {"anyOf": [{"pattern": pattern} for pattern in (_any_spelling(keys_of(model)), "^<<$", *others)]}


class AsTyped(GenerateJsonSchema):
    """An editor reads `010` as a number and `No` as false, where kitgen reads text, and `45%` the other way about."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        longest = {"maxLength": schema["max_length"]} if "max_length" in schema else {}
        return {"type": ["string", "number", "boolean", "null"], **longest}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"anyOf": [{"type": "boolean"}, {"type": "string", "pattern": _any_spelling(("yes", "no", "y", "n"))}]}

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        return {"anyOf": [super().float_schema(schema), {"type": "string", "pattern": "[0-9]"}]}

    def function_plain_schema(self, schema: core_schema.PlainValidatorFunctionSchema) -> JsonSchemaValue:
        return {}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        clean = super().function_before_schema(schema)
        reader = schema["function"]["function"]
        if schema["schema"]["type"] in ("model", "model-fields") and hasattr(reader, "__self__"):
            return clean
        if isinstance(reader, Keyword):
            return {"anyOf": [clean, {"type": "string", "pattern": _any_spelling(reader.known)}]}
        if reader is whole_number:
            return {"anyOf": [clean, {"type": "string", "pattern": "^[^A-Za-z]*[0-9][^A-Za-z]*$"}]}
        return {"anyOf": [clean, {"type": ["string", "number", *([] if clean.get("type") == "array" else ["array"])]}]}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        return {"type": ["object", "null"], "additionalProperties": self.generate_inner(schema["values_schema"])}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        """This draft lists a tuple's members under `items`, where later ones have `prefixItems`."""
        found = super().tuple_schema(schema)
        if "prefixItems" in found:
            found["items"] = found.pop("prefixItems")
        return found

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        """Nothing is required, since a house rule or a theme gives only what it changes."""
        found = super().model_schema(schema)
        for strictness in ("required", "additionalProperties"):
            found.pop(strictness, None)
        return found | {"type": ["object", "null"], "propertyNames": _keys(schema["cls"])}

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        found = super().generate_inner(schema)
        return {"type": ["string", "number"]} if found == {"type": "string"} else found


def editor_schemas() -> dict[str, JsonSchemaValue]:
    """By file name."""
    return {
        "content.json": _content_schema(),
        "chase.json": _schema(ChaseFile),
        "settings.json": _schema(SettingsFile),
        "theme.json": _schema(Theme),
    }


def _definitions(*models: type[Model]) -> tuple[dict[type[Any], JsonSchemaValue], JsonSchemaValue]:
    references, whole = models_json_schema(
        [(model, "validation") for model in models], ref_template=REFERENCE, schema_generator=AsTyped
    )
    return {model: reference for (model, _), reference in references.items()}, whole["$defs"]


def _schema(model: type[Model]) -> JsonSchemaValue:
    references, definitions = _definitions(model)
    return {"$schema": DRAFT, "allOf": [references[model]], "definitions": definitions}


def _content_schema() -> JsonSchemaValue:
    systems = [get_system(key) for key in SYSTEM_KEYS]
    own = (model for system in systems for model in (system.vehicle_model, system.tables_model))
    references, definitions = _definitions(Obstacle, District, GradedPerson, Premise, Game, *own)

    def listed(model: type[Model]) -> JsonSchemaValue:
        return {"type": ["array", "null"], "items": references[model]}

    by_system = [
        {
            "if": {"required": ["system"], "properties": {"system": {"pattern": _any_spelling([system.key])}}},
            "then": {
                "properties": {"vehicles": listed(system.vehicle_model), "rules": references[system.tables_model]}
            },
        }
        for system in systems
    ]
    system_key = {"anyOf": [{"enum": list(SYSTEM_KEYS)}, {"type": "string"}]}
    return {
        "$schema": DRAFT,
        "title": "kitgen content",
        "type": ["object", "null"],
        "propertyNames": _keys(ContentFile, "^x-"),
        "properties": {
            "system": system_key,
            "obstacles": listed(Obstacle),
            "districts": listed(District),
            "people": listed(GradedPerson),
            "games": listed(Game),
            "stories": listed(Premise),
        },
        "dependencies": {"vehicles": ["system"], "people": ["system"], "stories": ["system"], "rules": ["system"]},
        "allOf": by_system,
        "definitions": definitions,
    }
