import pytest

from kitgen.art.portraits import portrait
from tests.paper import library


@pytest.mark.parametrize("world", ["sla", "exalted"])
def test_each_ready_opponent_has_a_face_of_their_own_every_time(world):
    names = [person.name for person in library().people(world)]
    faces = [portrait(name, world, "quarry", 1.5).parts for name in names]
    assert len(set(faces)) == len(names)
    assert faces == [portrait(name, world, "quarry", 1.5).parts for name in names]
