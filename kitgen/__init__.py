"""Printable, playtested chase kits.

library = kitgen.load_library(["my-campaign"])
kit = kitgen.generate_kit(library, kitgen.Request(seed="ash-rat-41", quarry="van"))
kitgen.write_kit(kit, "tonight")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kitgen.jobs.box import write_box as write_box
    from kitgen.jobs.bundle import write_kit as write_kit
    from kitgen.jobs.export import export_kit as export_kit
    from kitgen.jobs.generate import generate_kit as generate_kit
    from kitgen.jobs.request import Request as Request
    from kitgen.jobs.request import load_chase as load_chase
    from kitgen.library.catalogue.load import load_library as load_library
    from kitgen.library.kit_file.storage import load_kit as load_kit
    from kitgen.library.problems import ContentError as ContentError
    from kitgen.library.settings.theme import load_theme as load_theme
    from kitgen.rules.errors import KitgenError as KitgenError
    from kitgen.rules.errors import UsageError as UsageError
    from kitgen.typeset.setup import PrintSetup as PrintSetup

_HOMES = {
    "ContentError": "library.problems",
    "KitgenError": "rules.errors",
    "PrintSetup": "typeset.setup",
    "Request": "jobs.request",
    "UsageError": "rules.errors",
    "export_kit": "jobs.export",
    "generate_kit": "jobs.generate",
    "load_chase": "jobs.request",
    "load_kit": "library.kit_file.storage",
    "load_library": "library.catalogue.load",
    "load_theme": "library.settings.theme",
    "write_box": "jobs.box",
    "write_kit": "jobs.bundle",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    """Imports on first use, so that the command line starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module 'kitgen' has no attribute '{name}'")
    return getattr(import_module(f"kitgen.{_HOMES[name]}"), name)
