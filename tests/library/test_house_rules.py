import pytest

from kitgen.library.catalogue.load import load_library


def listed(library, system):
    return {rule.rule: (rule.was, rule.now) for rule in library.house_rules(system)}


def test_a_house_rule_changes_one_value_and_leaves_its_neighbours(load):
    standard = load_library().rules("sla")
    library = load("""
        system: sla
        house rules:
          Neutral Bonus: 20%
          careful_bonus: 10
          SPEEDS:
            highway: {Head-On: 9d6}
          traits: {Amphibious: Floats.}
    """)
    rules = library.rules("sla")
    assert (rules.neutral_bonus, str(rules.speeds["Highway"].head_on)) == (20, "9d6")
    assert rules.speeds["Highway"].glancing == standard.speeds["Highway"].glancing
    assert list(rules.speeds) == list(standard.speeds)
    assert listed(library, "sla") == {
        "Neutral bonus": ("10", "20"),
        "Speeds, Highway, head on": ("6d6", "9d6"),
        "Traits, Amphibious": (None, "Floats."),
    }
    assert library.house_rules("exalted") == ()
    assert load_library().rules("sla") == standard


def test_a_house_rule_adds_a_manoeuvre(load):
    library = load("system: exalted\nrules: {maneuvers: {Nitro: {side: Predator, style: Pace, lengths: 6}}}")
    assert library.rules("exalted").manoeuvres["Nitro"].gain == 6
    [(was, now)] = listed(library, "exalted").values()
    assert was is None
    assert "gain 6" in now


def test_a_synonym_for_a_key_reaches_the_same_row(load):
    library = load("system: sla\nrules: {skills: {Mobility: Athletics}}")
    assert listed(library, "sla") == {"Skills, agility": ("Mobility", "Athletics")}


def test_later_files_win_and_earlier_changes_stand(write):
    first = write("system: sla\nrules: {neutral_bonus: 20, careful_bonus: 15}", "first.yaml")
    second = write("system: sla\nrules: {neutral_bonus: 30}", "second.yaml")
    rules = load_library([first, second]).rules("sla")
    assert (rules.neutral_bonus, rules.careful_bonus) == (30, 15)


def test_a_vehicle_may_use_a_row_that_a_later_file_adds(write):
    vehicle = write("system: sla\nvehicles: [{name: Crawler, handling: 30, hull: 90, size: Huge}]", "a.yaml")
    rules = write("system: sla\nrules: {sizes: {Huge: 4}}", "b.yaml")
    assert load_library([vehicle, rules]).vehicles("sla")[-1].size == "Huge"


@pytest.mark.parametrize(
    ("rule", "line", "words"),
    [
        ("neutrl_bonus: 5", 4, "did you mean 'neutral_bonus'?"),
        ("speeds:\n    Highway:\n      head_on: 8x6", 6, "not a dice expression"),
        ("speeds:\n    Highway:\n      head_on: 5000d6", 6, "cannot be rolled"),
        ("speeds:\n    Warp:\n      head_on: 9d6", 5, "has no glancing"),
        ("roads:\n    alley: Crwal", 5, "did you mean 'Crawl'?"),
        ("roads:\n    ally: Crawl", 5, "did you mean 'alley'?"),
        ("speeds: fast", 4, "takes keys and values"),
    ],
)
def test_a_mistake_in_a_house_rule_points_at_the_users_line(problems, rule, line, words):
    [problem] = problems(f"system: sla\nrules:\n  careful_bonus: 5\n  {rule}")
    assert problem.startswith(f"mine.yaml:{line}: ")
    assert words in problem


def test_what_a_house_rule_breaks_elsewhere_is_reported_in_the_users_file(problems):
    found = problems("system: exalted\nrules:\n  lead:\n    most: 5")
    assert all(line.startswith("mine.yaml:") for line in found)


def test_a_built_in_vehicle_that_no_longer_fits_the_rules_is_named(load):
    warnings = load("system: exalted\nrules:\n  speed: {most: 15}").warnings
    assert any(str(each).startswith("mine.yaml:2: ") and "built-in Speed Racer" in each.message for each in warnings)
