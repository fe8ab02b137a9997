import pytest

from kitgen.rules.errors import UsageError
from kitgen.rules.names import find, fold, is_slip, slug, suggest, trait_key

VEHICLES = ["Delivery Van", "Caravan", "Compact Car", "Police Car", "Car"]


@pytest.mark.parametrize(
    ("one", "other"),
    [("Max Speed", "max_speed"), ("Armor", "ARMOUR"), ("maneuvers", "Manoeuvres"), ("Cafe\u0301", "café")],
)
def test_case_spacing_and_spelling_make_no_difference(one, other):
    assert fold(one) == fold(other)


def test_names_with_no_letters_stay_distinct():
    assert fold("???") != fold("!!!")


def test_a_traits_aside_is_not_part_of_it():
    assert trait_key("Airborne (low grav)") == trait_key("airborne")


def test_a_slug_is_safe_as_a_file_name():
    assert slug("../Lower  Downtown!") == "lower-downtown"


@pytest.mark.parametrize(("typed", "name"), [("car", "Car"), ("VAN", "Delivery Van"), ("pact", "Compact Car")])
def test_a_whole_name_beats_a_word_and_a_word_beats_a_part(typed, name):
    assert find(typed, VEHICLES, "vehicle") == name


def test_a_part_that_several_names_share_lists_them():
    with pytest.raises(UsageError, match="could be the vehicle Compact Car or Police Car"):
        find("car", VEHICLES[:-1], "vehicle")


def test_an_unknown_name_gets_the_nearest_or_else_the_choices():
    with pytest.raises(UsageError, match=r"no vehicle 'delivry'; did you mean 'Delivery Van'\?"):
        find("delivry", VEHICLES, "vehicle")
    assert suggest("zzz", ["low", "tall"]) == "use low or tall"


def test_a_slip_is_told_from_a_different_word():
    assert all(is_slip(*pair) for pair in [("Handlng", "handling"), ("Nmae", "name"), ("Hul", "hull")])
    assert not any(is_slip(*pair) for pair in [("Owner", "cover"), ("Page", "name"), ("Control", "condition")])
