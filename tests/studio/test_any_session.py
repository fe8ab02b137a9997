"""Whatever a GM does in whatever order, only the thing that they named changes."""

from random import Random

import pytest

from kitgen.library.kit_file.storage import kit_files
from kitgen.studio.workshop import Workshop
from tests.studio.client import Client, Shelf, Tab, changed, confirm, good, names, preview_import

STORY = {"premise", "title", "hook", "stamp", "wants", "drives", "aftermath", "people"}


class Evening:
    """A GM at the studio, and a record of what each saved chase and each entry ought to be."""

    def __init__(self, client, seed):
        self.client = client
        self.random = Random(seed)
        self.count = 0
        self.drives = {"Vex": 55, "Orrin": 40}
        self.drop_squad()
        Shelf(client, "vehicles").save({"name": "Van", "handling": "61", "hull": "30", "crew": "4"})
        self.own = {"people": "Vex", "vehicles": "Van"}
        squad = {"vehicle": "Van", "driver": {"name": "Vex"}, "crew": [{"name": "Orrin", "spot": "60"}]}
        level = self.random.choice(["quick", "full"])
        self.tab = Tab(client, {"seed": f"evening {seed}", "level": level, "pursuers": [squad]})
        self.saved = {}
        self.save_as()

    def fresh(self, word):
        self.count += 1
        return f"{word} {self.count}"

    def edit(self, allowed, **fields):
        before = self.tab.kit
        assert changed(before, self.tab.change(**fields)) <= allowed

    def retitle(self):
        self.edit({"title"}, title=self.fresh("Run"))

    def write_an_ending(self):
        self.edit({"aftermath"}, aftermath={"caught": self.fresh("Ending")})

    def dent(self):
        self.edit({"damage"}, pursuers=[self.tab.state["chase"]["pursuers"][0] | {"hull": self.random.randint(9, 29)}])

    def rate(self):
        squad = self.tab.state["chase"]["pursuers"][0]
        before = self.tab.kit.people
        nerve = self.random.randint(30, 90)
        self.edit({"people"}, pursuers=[squad | {"driver": squad["driver"] | {"nerve": nerve}}])
        assert [dict(each) for each in self.tab.kit.people] == [
            dict(before[0]) | {"nerve": nerve, "from_library": False},
            *map(dict, before[1:]),
        ]

    def resize(self):
        before = names(self.tab.kit.deck)
        self.edit({"deck"}, cards=self.random.randint(14, 22))
        assert all(old == new for old, new in zip(before, names(self.tab.kit.deck), strict=False))

    def reroll_a_card(self):
        before = self.tab.kit
        number = self.random.randint(1, len(before.deck))
        after = self.tab.reroll(number)
        assert changed(before, after) == {"deck"}
        assert [old.number for old, new in zip(before.deck, after.deck, strict=True) if dict(old) != dict(new)] == [
            number
        ]

    def reroll(self):
        what, allowed = self.random.choice([("deck", {"deck"}), ("story", STORY), ("map", {"map", "deck", *STORY})])
        before = self.tab.kit
        assert set() < changed(before, self.tab.reroll(what)) <= allowed

    def save(self):
        self.saved[self.tab.save()] = self.tab.kit

    def save_as(self):
        self.saved[self.tab.save(self.fresh("Night"))] = self.tab.kit

    def reopen(self):
        self.tab = Tab(self.client, file=self.random.choice(sorted(self.saved)))

    def manage(self):
        others = sorted(self.saved.keys() - {self.tab.state["file"]})
        if not others:
            return
        file = self.random.choice(others)
        action = self.random.choice(["rename", "duplicate", "delete"])
        answer = good(self.client.post(f"/api/chases/{action}", file=file, name=self.fresh("Copy")))
        if action != "delete":
            self.saved[answer["file"]] = self.saved[file]
        if action != "duplicate":
            del self.saved[file]

    def drop_squad(self):
        self.drives = {name: self.random.randint(30, 90) for name in self.drives}
        rows = "".join(f"{name},{drive}%\n" for name, drive in self.drives.items())
        confirm(self.client, preview_import(self.client, f"squad ({self.count}).csv", f"Name,Drive\n{rows}"))

    def add_cards(self):
        rows = f"Name,Text\n{self.fresh('Cart')},It tips.\n"
        confirm(self.client, preview_import(self.client, f"{self.fresh('cards')}.csv", rows))

    def edit_a_dealt_card(self):
        good(Shelf(self.client, "obstacles").edit(self.tab.kit.deck[0].name, bold=self.fresh("Duck")))

    def rename_an_entry(self):
        section = self.random.choice(sorted(self.own))
        old, new = self.own[section], self.fresh("Zed")
        good(Shelf(self.client, section).edit(old, name=new))
        self.own[section] = new
        self.drives = {new if name == old else name: drive for name, drive in self.drives.items()}

        def expected(kit):
            return kit.model_validate_json(kit.model_dump_json().replace(f'"{old}"', f'"{new}"'))

        self.saved = {file: expected(kit) for file, kit in self.saved.items()}
        before = expected(self.tab.kit)
        assert changed(before, self.tab.follow()) == set()

    def restart(self):
        self.client = self.tab.client = Client(Workshop(self.client.workshop.folder.root, self.worker))

    def check(self):
        before = self.tab.kit, self.tab.summary["mark"]
        assert (kit_files(self.tab.change()), self.tab.summary["mark"]) == (kit_files(before[0]), before[1])
        assert {each["file"] for each in self.client.get("/api/chases")["files"]} == self.saved.keys()
        file = self.random.choice(sorted(self.saved))
        assert kit_files(Tab(self.client, file=file).kit) == kit_files(self.saved[file])
        people = self.client.workshop.folder.load().library.people("sla")
        assert {person.name: person.drive for person in people if person.name in self.drives} == self.drives


ACTIONS = [
    Evening.retitle, Evening.write_an_ending, Evening.dent, Evening.rate, Evening.resize, Evening.reroll_a_card,
    Evening.reroll, Evening.save, Evening.save_as, Evening.reopen, Evening.manage, Evening.drop_squad,
    Evening.add_cards, Evening.edit_a_dealt_card, Evening.rename_an_entry, Evening.restart,
]  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
def test_nothing_else_ever_changes(client, worker, seed):
    evening = Evening(client, seed)
    evening.worker = worker
    for action in evening.random.sample(ACTIONS * 2, 2 * len(ACTIONS)):
        action(evening)
        evening.check()
