"""People as players and publishers write them: stat blocks, Obsidian notes and party spreadsheets."""

import pytest

from kitgen.library.catalogue.load import load_library

MOTT = {"Mott Greaves": {"drive": 60, "stealth": 45, "hp": 13}}
PARTY = {"Ora": {"drive": 55, "stealth": 40, "hp": 13}, "Bex": {"drive": 30, "stealth": 65, "hp": 11}}


@pytest.mark.parametrize(
    "page",
    [
        "### Mott Greaves\nSTR 11 | CON 13 | SIZ 12\nHP 13 | PP 10 | DB None | Move 10\nSkills: Drive 60%, Stealth 45%",
        "### Mott Greaves\nMight 11 · Grit 13 · Size 12\n\nHP 13 | DB None\n\nKey Skills: Drive 60%; Stealth 45%.",
        "### Mott Greaves\nSTR 11 CON 13 SIZ 12 HP 13\nDrive 60% (30/12), Stealth 45% (cars, bikes)",
        "### Mott Greaves\nSTR 11 / CON 13 / HP 13\n\nDrive 60|Stealth 45",
        "## Mott Greaves\n**STR** 11 **CON** 13 **HP** 13\n\n**Skills** Drive 60%, Stealth 45%",
        "## Mott Greaves\nHP: 13/13, Move: 10\nSkills: Haggle 40, Drive (Civilian) 60, Welding 70, Sneak 45",
        "## Mott Greaves\n|STR|CON|SIZ|\n|-|-|-|\n|11|13|12|\n\nHP 13\n\n|Skill|%|\n|-|-|\n|Drive|60|\n|Stealth|45|",
        "## Mott Greaves\nHP 13 (wounded)\n### Gear\n- A wrench\n### Skills\n- Welding 70\n- Drive 60\n- Stealth 45",
        "> [!npc] Mott Greaves\n> HP: 13\n> Drive: ==60%==\n> Stealth: 45% ^mott",
        "---\ntags:\n  - npc\nhp: 13\ndrive: 60\n---\n# Mott Greaves\nStealth:: 45",
        "---\ntags: [npc]\nhp: 13\ndrive: \"60%\"\nstealth: 45\n---\n",
        "## Mott Greaves\nHP 13\n\n|Skill|Base|Total|\n|-|-|-|\n|Drive|20|60|\n|Stealth|10|45|",
        "## Mott Greaves\nHP 13\nSkills: Brawl 40%,\nDrive 60%, Move\nQuietly 45%, Swim 20%",
        "## Mott Greaves\nHP 13\nSkills: " + "Lore 30%, " * 50 + "Drive 60%, Stealth 45%",
        "HP: 13\nSkills: Drive 60, Stealth 45",
        "Skills: Drive 60, Stealth 45\nHP: 13",
        "## Mott Greaves\nHP: 13\n%%\nDrive: 99\n\n## The killer\nHP: 5\n%%\nDrive: 60\nStealth: 45",
    ],
)  # fmt: skip
def test_a_stat_block_keeps_its_name_and_figures_in_any_layout(people, page):
    assert people(page, "Mott Greaves.md") == MOTT


@pytest.mark.parametrize("subtitle", ["*Human, SCL 9*", "*Frother*", "Getaway driver"])
def test_a_line_under_the_heading_is_a_note_and_not_the_name(people, subtitle):
    found = people(f"## Mott Greaves\n\n{subtitle}\n\nHP 13\nDrive 60, Stealth 45\n\n## Ann\nHP 9", "mine.md")
    assert found == {"Mott Greaves": MOTT["Mott Greaves"] | {"notes": subtitle.strip("*")}, "Ann": {"hp": 9}}


def test_a_line_that_could_be_either_gets_a_warning(load):
    [warning] = load("## Mott Greaves\n\nFrother\n\nHP 13", "mine.md").warnings
    assert str(warning).startswith("mine.md:3: warning: 'Frother' was taken as the name, and not the heading 'Mott")


@pytest.mark.parametrize("heading", ["# Downtown", "## NPCs"])
def test_a_name_under_a_pages_heading_is_still_the_name(people, heading):
    assert people(f"{heading}\n\nMott Greaves\nHP 13\nDrive 60, Stealth 45", "mine.md") == MOTT


@pytest.mark.parametrize("name", ["mine.md", "mine.txt"])
@pytest.mark.parametrize(
    ("lines", "figures"),
    [
        ("- HP: 16\n- Skills: Welding 70, Haggle 40", {"hp": 16}),
        ("Hit Points 16", {"hp": 16}),
        ("Skills: Welding 70", {}),
        ("STR 14, CON 15, SIZ 17", {}),
        ("Drive 20", {"drive": 20}),
    ],
)
def test_somebody_with_few_figures_stays_with_the_rest_of_the_page(people, name, lines, figures):
    mark = "## " if name == "mine.md" else ""
    found = people(f"{mark}Ramp Sentry\nHP: 11\nSkills: Drive 40\n\n{mark}Crane Hand\n{lines}\n", name)
    assert found == {"Ramp Sentry": {"drive": 40, "hp": 11}, "Crane Hand": figures}


OPPONENT = """
    #### Dock Warden

    - Tier: 2
    - STR 12, CON 12, DEX 11, INT 10, POW 11, CHA 10, SIZ 12
    - HP: 12 (out of the suit)
    - Skills: Rifle 55, Baton 50, Athletics 45, Perception 50, Hide 25
    - Attacks: Rifle 55 (2D8), Baton 50 (1D6+1)
    - Armour: Quilted AR 4-5
    - Trait: Jumpy (COOL test or run, when alone)
    - Hooks: Blue, Red
"""


def test_an_opponent_who_cannot_drive_is_found_among_a_folders_notes(write):
    write(b"# Foes\n\n### Tier 2\n" + OPPONENT.replace("\n    ", "\n").encode(), "camp/foes.md")
    assert load_library(["camp"]).people("sla")[-1].model_dump(exclude_defaults=True) == {
        "name": "Dock Warden", "agility": 45, "stealth": 25, "spot": 50, "shoot": 55, "hp": 12, "armour": 5,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "armour"),
    [
        ("Padded coat AR 2", 2), ("None", 0), ("none worn", 0), ("Mk 3 vest (AV: 4)", 4), ("Suit AR 8+", 8),
        ("2-point leather", 2), ("3 (flak vest)", 3), ("Leather (2)", 2), ("Hide 2–3", 3), ("5L/8B", 5), ("8B/5L", 5),
    ],
)  # fmt: skip
def test_armour_is_the_figure_among_its_words(people, typed, armour):
    assert people(f"Name;Drive;Armour\nAnn;40%;{typed}", "mine.csv")["Ann"].get("armour", 0) == armour
    assert people(f"Ann\nDrive: 40%\nArmor: {typed}", "mine.txt")["Ann"].get("armour", 0) == armour


@pytest.mark.parametrize("typed", ["Padded coat", "Vest Mk 2", "1d6", "Coat 2, helmet 3", "AR 1d4"])
def test_armour_with_no_plain_figure_is_refused(problems, typed):
    [problem] = problems(f"Name;Drive;Armour\nAnn;40%;{typed}", "mine.csv")
    assert problem.startswith(f"mine.csv:2: row 2, column C (Armour): armour '{typed}' is not a whole number")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.csv", ",Ora,Bex\nDrive,55,30\nStealth,40,65\nHP,13,11"),
        ("mine.csv", "The squad\n\nSkill;Ora;Bex\nDriving;55%;30%\nSneak;40%;65%\n\nHit points;13;11"),
        ("mine.csv", ",Ora,Bex\nHP,13,11\nSkills\nSwim,9,9\nThrow,9,9\nBrawl,9,9\nArt,9,9\nDrive,55,30\nHide,40,65"),
        ("mine.csv", "Player,Jo,Al\nCharacter,Ora,Bex\nDrive,55,30\nStealth,40,65\nHP,13,11"),
        ("mine.md", "| | Ora | Bex |\n|-|-|-|\n|Drive|55|30|\n|Stealth|40|65|\n|HP|13|11|"),
        ("mine.csv", "PC,Driving,Sneak,HP\nOra,５５,4.00E+01,13\nBex,30.0,65%,11"),
        ("mine.csv", ",Drive,Stealth,HP\nOra,55,40,13\nBex,30,65,11"),
        ("mine.csv", 'Name,HP,Skills\nOra,13,"Drive 55, Swim 20, Stealth 40"\nBex,11,"Stealth 65%\nDrive 30%"'),
    ],
)
def test_a_party_loads_whichever_way_its_sheet_runs(people, name, text):
    assert people(text, name) == PARTY


@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", ",Ora\nDrive,55\nHP,13"), ("a.md", "||Ora|\n|-|-|\n|Drive|55|\n|HP|13|")]
)
def test_one_person_may_have_a_column(people, name, text):
    assert people(text, name) == {"Ora": {"drive": 55, "hp": 13}}


def test_each_person_gets_their_best_skill_and_is_told_which(load, people):
    sheet = """
        Name,Pilot,Drive (Civilian),Drive (Military),Perception,Tech (AI),Tech (Mechanical),Pistol,Firearm (SMG)
        Ora,90,55,10,50,80,35,20,60
        Bex,70,,,,80,,45,0
    """
    assert people(sheet, "mine.csv") == {
        "Ora": {"drive": 55, "spot": 50, "repair": 35, "shoot": 60},
        "Bex": {"drive": 70, "shoot": 45},
    }
    assert load(sheet, "mine.csv").skill_notes() == [
        "mine.csv: Ora: drive from Drive (Civilian), spot from Perception, repair from Tech (Mechanical), "
        "shoot from Firearm (SMG)",
        "mine.csv: Bex: drive from Pilot, shoot from Pistol",
    ]


@pytest.mark.parametrize("command", ["check mine.csv", "list people --json --content mine.csv"])
def test_the_command_line_says_which_skills_it_took(write, kitgen, command):
    write("Name,Drive,Notice\nOra,55,50\nBex,30,40\n", "mine.csv")
    assert kitgen(command)[::2] == (0, "mine.csv: Ora and 1 more: spot from Notice\n")


def test_a_gms_own_game_adds_names_for_that_game_only(write):
    skills = "{drive: Drive Land Vehicle, nerve: Concentration}"
    write(f"games: [{{name: Mine, test: under, dice: d100, skills: {skills}}}]", "game.yaml")
    write("Name,Drive land vehicle,Concentration (WILL),HP\nOra,55,40,13", "mine.csv")
    write("Pell\nDrive Land Vehicle 50, Concentration 45, HP 13", "mine.txt")

    def ratings(system, *files):
        people = load_library(["game.yaml", *files], systems=[system]).people(system)
        return {person.name: person.ratings for person in people if person.name in ("Ora", "Pell")}

    assert ratings("mine", "mine.csv", "mine.txt") == {
        "Ora": {"drive": 55, "nerve": 40},
        "Pell": {"drive": 50, "nerve": 45},
    }
    assert ratings("sla", "mine.csv") == {"Ora": {}}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.txt", "Tamsin\nAttributes: Dexterity 4, Stamina 3, Wits 4\nAbilities: Drive 3, Stealth 2\nEssence: 2"),
        ("mine.txt", "Tamsin\nPhysical: Dexterity 4, Stamina 3\nMental: Wits 4\nDrive 3 (Bikes +1), Stealth 2"),
        ("mine.md", "# Tamsin\n## Attributes\n- Dex ●●●●○\n- Sta ●●●○○\n- Wits ●●●●○\n\nDrive •••, Stealth ••"),
        ("mine.csv", "Name,Essence,Dex,Sta,Per,Wits,Drive,Stealth\nTamsin,2,4,3,3,4,3,2"),
        ("mine.csv", ",Tamsin\nDexterity,4\nStamina,3\nPerception,3\nWits,4\nDrive,3\nStealth,2"),
    ],
)  # fmt: skip
def test_an_exalted_pool_is_an_attribute_and_an_ability(people, name, text):
    assert people(text, name, "exalted") == {"Tamsin": {"drive": 7, "agility": 7, "stealth": 6, "endurance": 6}}


def test_whole_pools_beside_attributes_stay_whole(people):
    text = "Reed\nWits 3, Perception 2, Valor 2\nDrive 8, Awareness 3, Nerve 4, Wits + Stealth 5\nHP: -0/-1/-2/-4/X"
    assert people(text, "mine.txt", "exalted") == {"Reed": {"drive": 8, "stealth": 5, "nerve": 4, "spot": 5, "hp": 5}}


def test_abilities_with_no_attributes_get_a_warning(load):
    [warning] = load("Reed\nAbilities: Drive 3\nWillpower: 5", "mine.txt").warnings
    assert str(warning).startswith("mine.txt:2: warning: 'Drive' is taken as a whole pool")


def test_one_odd_cell_under_an_everyday_word_costs_only_itself(people, load):
    sheet = "Name,Drive,Pistol\nOra,55,FEN 603\nBex,30,45"
    assert people(sheet, "mine.csv") == {"Ora": {"drive": 55}, "Bex": {"drive": 30, "shoot": 45}}
    [warning] = load(sheet, "mine.csv").warnings
    assert str(warning).startswith("mine.csv:2: row 2, column C (Pistol): warning: 'FEN 603' is no rating")


def test_blocks_with_no_gap_between_them_are_told_apart_by_their_labels(people):
    text = "Cy\nSkills: Welding 50\nHP 11\nDee\nSkills: Haggle 30"
    assert people(text, "mine.txt") == {"Cy": {"hp": 11}, "Dee": {}}


def test_an_exalted_stat_block_keeps_its_track_soak_and_motes(people):
    text = "Reed\nEssence 3\nEssence Pool: 15/35\nSoak: 3L/6B (jacket)\nHealth Levels: -0, -1, -1, -2, -2, -4, Incap"
    assert people(text, "mine.txt", "exalted") == {"Reed": {"motes": 35, "armour": 3, "hp": 7}}


def test_essence_in_yaml_is_still_motes_but_says_so(load):
    library = load("system: exalted\npeople: [{name: Reed, Essence: 12}]")
    assert library.people("exalted")[-1].motes == 12
    assert "essence is read as the motes to spend" in library.warnings[0].message
