"""What the studio's pages do, without a browser."""

import shutil
from copy import deepcopy
from io import BytesIO
from pathlib import Path

from kitgen.studio.app import STUDIO_HEADER, studio_app

OLD_KITS = Path(__file__).parents[1] / "fixtures" / "format-1"
OWN_PAGE = {STUDIO_HEADER: "1"}
CHASE = {"seed": "eel-1", "pursuers": [{"vehicle": "interceptor"}], "quarry": {"vehicle": "van"}}


def copy_old_kit(name, folder):
    shutil.copytree(OLD_KITS / name, folder / name)
    return f"{name}/kit.json"


class Client:
    def __init__(self, workshop):
        self.workshop = workshop
        self.http = studio_app(workshop).test_client()

    def get(self, address):
        return self.http.get(address).json

    def post(self, address, **values):
        return self.http.post(address, json=values, headers=OWN_PAGE).json

    def upload(self, address, name, data):
        return self.http.post(address, data={"file": (BytesIO(data), name)}, headers=OWN_PAGE).json

    def task(self, address, **values):
        name = self.post(address, **values)["task"]
        while "progress" in (report := self.get(f"/api/tasks/{name}")):
            pass
        return good(report)["result"]

    def step(self, step, **values):
        return self.post("/api/table/step", step=step, version=self.get("/api/table")["version"], **values)

    def players(self, address="state"):
        return self.http.get(f"/players/{self.workshop.players_key}/{address}")


def good(answer):
    assert "problems" not in answer, answer["problems"]
    return answer


class Shelf:
    """One kind of entry on the Library screen."""

    def __init__(self, client, section, system="sla"):
        self.client = client
        self.where = {"section": section, "system": system}

    def entries(self):
        return {each["name"]: each for each in good(self.client.post("/api/library/list", **self.where))["entries"]}

    def save(self, values, was=""):
        version = self.entries()[was]["version"] if was else ""
        return self.client.post("/api/library/save", values=values, was=was, version=version, **self.where)

    def edit(self, was, **changes):
        return self.save(self.entries()[was]["values"] | changes, was)

    def delete(self, name):
        return self.client.post("/api/library/delete", was=name, version=self.entries()[name]["version"], **self.where)


def preview_import(client, name, text):
    return good(client.upload("/api/library/imports/preview", name, text.encode()))


def confirm(client, plan):
    return good(client.post("/api/library/imports/confirm", plan=plan["plan"]))


class Tab:
    """The Build screen's open chase."""

    def __init__(self, client, chase=None, file=None):
        self.client = client
        self.state = {"chase": deepcopy(chase), "base": "", "file": "", "version": "", "renames": 0}
        if file:
            self.state = good(client.post("/api/chases/open", file=file))
        self.state["renames"] = client.post("/api/chases/follow")["renames"]
        self.change()

    def change(self, action="", **fields):
        """Returns the kit, once it has its odds."""
        self.state["chase"] |= deepcopy(fields)
        draft = good(self.client.post("/api/draft", action=action, **self.state))
        self.summary = self.client.task("/api/odds", draft=draft["draft"])
        self.state["base"] = self.summary["draft"]
        self.kit = self.client.workshop.draft(self.state["base"]).kit
        return self.kit

    def reroll(self, what):
        rerolls = self.state["chase"].setdefault("rerolls", {})
        counts = rerolls.setdefault("cards", {}) if isinstance(what, int) else rerolls
        counts[str(what)] = counts.get(str(what), 0) + 1
        return self.change()

    def follow(self):
        self.state |= good(self.client.post("/api/chases/follow", **self.state))
        return self.change()

    def save(self, name=""):
        saved = good(self.client.post("/api/chases/save", name=name, **self.state))
        self.state |= {"file": saved["file"], "version": saved["version"]}
        return saved["file"]


def changed(before, after):
    """Returns the keys of `kit.json` that differ, the odds aside."""
    old, new = (kit.model_dump(mode="json", exclude={"playtest"}) for kit in (before, after))
    return {key for key in old if old[key] != new[key]}


def names(cards):
    return [card.name for card in cards]
