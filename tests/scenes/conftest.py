import pytest

from tests.scenes.room import Room


@pytest.fixture
def open_room():
    """Each call is a new start of the program, with the same user's folder."""
    rooms = []

    def open_(*size, **preferences):
        if rooms:
            rooms.pop().close()
        rooms.append(Room(*size, **preferences))
        return rooms[0]

    yield open_
    for room in rooms:
        room.close()


@pytest.fixture
def room(open_room):
    return open_room()
