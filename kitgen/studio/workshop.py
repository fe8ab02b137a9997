"""All that one running studio holds."""

import secrets
from pathlib import Path
from typing import Any

from kitgen.jobs.campaign import Campaign
from kitgen.library.problems import Problems
from kitgen.library.settings.settings_file import SettingsFile
from kitgen.library.settings.theme import built_in_themes
from kitgen.library.validation.models import validate
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find
from kitgen.studio.chases.downloads import Download
from kitgen.studio.chases.drafts import Draft, Drafter, DraftStore
from kitgen.studio.fields import Json, as_tree, field_spot, tidied
from kitgen.studio.folder import Folder
from kitgen.studio.gallery import Gallery
from kitgen.studio.library.entries import LibraryEntries
from kitgen.studio.library.imports import ImportPlan, convert_old_copies
from kitgen.studio.memo import Memo, digest
from kitgen.studio.table.tables import Tables
from kitgen.studio.tasks import Tasks, Worker
from kitgen.typeset.setup import PrintSetup

PRINT_OPTIONS = ("paper", "ink", "card_size", "backs", "flip", "offset", "theme")
KEY_BYTES = 16


class Workshop:
    def __init__(self, root: Path, worker: Worker) -> None:
        self.folder = Folder(root)
        convert_old_copies(self.folder)
        self.gallery = Gallery()
        self.players_gallery = Gallery()
        """Apart from the GM's, so that no address leads a player to a picture that they have not been shown."""
        self.tasks = Tasks()
        self.drafter = Drafter(worker)
        self.drafts = DraftStore(self.folder)
        self.entries = LibraryEntries(self.folder, self.drafter, self.gallery)
        self.tables = Tables(self.folder)
        self.imports = Memo[ImportPlan](4)
        self.downloads = Memo[Download](4)
        self.players_key = self._players_key()
        self.shared_links: list[str] = []
        self._setups = Memo[PrintSetup](10)

    def _players_key(self) -> str:
        """It is kept, so that the players' link outlasts a restart."""
        path = self.folder.private("players-key")
        if not path.is_file() or len(path.read_bytes()) != 2 * KEY_BYTES or not path.read_bytes().isalnum():
            self.folder.write(path, secrets.token_hex(KEY_BYTES).encode())
        return path.read_text(encoding="ascii")

    def draft(self, name: str) -> Draft:
        if draft := self.drafts.find(name):
            return draft
        raise UsageError("the studio no longer has this draft; reload the page")

    def setup(self, typed: Json | None = None) -> PrintSetup:
        """The folder's print setup, under the options that were picked in the browser."""
        data = tidied({key: value for key, value in (typed or {}).items() if key in PRINT_OPTIONS}) or {}
        key = digest(self.folder.load().stamp, data)
        if known := self._setups.get(key):
            return known
        problems = Problems()
        checked = validate(SettingsFile, as_tree(data, ("print",)), field_spot(), "the print options", problems)
        problems.settle()
        flags: dict[str, Any] = {key: getattr(checked.value, key) for key in data}
        if "theme" in flags:
            flags["theme"] = find(flags["theme"], built_in_themes(), "theme")
        return self._setups.keep(key, Campaign(self.folder.root, **flags).setup)

    def screen_setup(self) -> PrintSetup:
        """For the table, which has ink to spare and must not stop for a mistake in the folder's content."""
        campaign = Campaign(self.folder.root, ink="full")
        key = digest("screen", campaign.settings)
        return self._setups.get(key) or self._setups.keep(key, campaign.setup)
