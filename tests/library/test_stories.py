import pytest

STORY = """
    system: sla
    stories:
      - name: Eel Pie
        opponents: Dov Marrow, Ilse Tarn
        hook: The {vehicle} leaves {start}.
        wants: Eels.
        caught: No eels.
        escaped: More eels.
        wrecked: Eels everywhere.
"""


def test_a_users_story_joins_the_built_in_ones_of_its_system(load):
    library = load(STORY)
    assert library.stories("sla")[-1].opponents == ("Dov Marrow", "Ilse Tarn")
    assert len(library.stories("sla")) > 36
    assert "Eel Pie" not in [premise.name for premise in library.stories("exalted")]


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("{vehicle}", "{vehical}", 5, "'{vehical}' is not a placeholder; did you mean 'vehicle'?"),
        ("{start}", "{start", 5, "a brace here has no partner"),
        ("wants: Eels.", "wants: Eels.\n        travel: foot", 5, "a chase on foot has no vehicle"),
        ("wants: Eels.", "wants: Eels.\n        needs: [cargoe]", 7, "did you mean 'cargo'?"),
        ("wants: Eels.", "wants: Eels.\n        districts: [Downton]", 7, "did you mean 'Downtown'?"),
        ("No eels.", "Eels. " * 30, 7, "cut it to 150"),
    ],
)
def test_a_mistake_in_a_story_is_named_with_its_line(problems, right, wrong, line, message):
    first = problems(STORY.replace(right, wrong))[0]
    assert first.startswith(f"mine.yaml:{line}:")
    assert message in first
