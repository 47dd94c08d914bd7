from tests.scenes.conftest import open_room, room

__all__ = ["open_room", "room"]
