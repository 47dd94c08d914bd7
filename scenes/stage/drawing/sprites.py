"""Where rendered pictures and lines are kept: at hand, or packed until their screen comes."""

import ctypes
import sys
import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import NamedTuple, cast

import lz4.block
import pygame
from pygame import Rect, Surface

Make = Callable[[], Surface]
# A surface without its empty border, and where that part lay.
Trimmed = tuple[Surface, int, int]
# Below this many pixels, pygame's own search for the ink is quick enough.
_SMALL = 40_000
_BAND_PIXELS = 64_000
_LONGEST_WAIT_SECONDS = 0.2


class Packed(NamedTuple):
    """Flat colours shrink about twelve times, and unpack far faster than they render."""

    blocks: tuple[bytes, ...]
    ink: Rect

    @classmethod
    def of(cls, whole: Surface) -> "Packed":
        ink = _ink(whole)
        bands = (_bytes(whole.subsurface(band).copy()) for band in _bands(ink))
        return cls(tuple(map(lz4.block.compress, bands)), ink)

    @property
    def weight(self) -> int:
        return sum(map(len, self.blocks)) + 500

    def unpacked(self) -> Trimmed:
        ink = self.ink
        if not ink:
            return Surface(ink.size, pygame.SRCALPHA), ink.x, ink.y
        pixels, filled = bytearray(4 * ink.w * ink.h), 0
        with memoryview(pixels) as view:
            for band in map(lz4.block.decompress, self.blocks):
                view[filled : filled + len(band)] = band
                filled += len(band)
        return pygame.image.frombuffer(pixels, ink.size, "BGRA"), ink.x, ink.y


def _bands(ink: Rect) -> list[Rect]:
    """lz4 copies what it unpacks, which for a whole large picture would double its memory."""
    rows = max(1, _BAND_PIXELS // max(1, ink.w))
    tops = range(ink.top, ink.bottom, rows) if ink else ()
    return [ink.clip(ink.x, top, ink.w, rows) for top in tops]


class Wings:
    """What is made ahead of its screen. SVG and lz4 let go of the GIL, so a thread does those."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._kept: OrderedDict[Hashable, Packed] = OrderedDict()
        self._orders: deque[tuple[Hashable, Make]] = deque()
        self._lock = threading.Condition()
        self._in_hand: Hashable = None
        self.busy = False

    def find(self, key: Hashable) -> Packed | None:
        """One that is being made is waited for, which is quicker than beginning it again."""
        with self._lock:
            self._lock.wait_for(lambda: self._in_hand != key, _LONGEST_WAIT_SECONDS)
            return self._kept.get(key)

    def renew(self, key: Hashable) -> bool:
        """Keeps it for longer. False if it is not here."""
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return key in self._kept

    def order(self, key: Hashable, make: Make, first: bool = False) -> None:
        with self._lock:
            (self._orders.appendleft if first else self._orders.append)((key, make))
            if not self.busy:
                self.busy = True
                threading.Thread(target=self._work, name="wings").start()

    def call_off(self) -> None:
        with self._lock:
            self._orders.clear()

    def _work(self) -> None:
        while order := self._next_order():
            key, make = order
            # The window may be closed just now. A picture that fails is left to its own frame.
            with suppress(pygame.error, OSError):
                if not self.renew(key):
                    self._keep(key, Packed.of(make()))
        _give_memory_back()

    def _next_order(self) -> tuple[Hashable, Make] | None:
        with self._lock:
            self.busy = bool(self._orders) and threading.main_thread().is_alive()
            order = self._orders.popleft() if self.busy else None
            self._in_hand = order and order[0]
            self._lock.notify_all()
            return order

    def _keep(self, key: Hashable, packed: Packed) -> None:
        with self._lock:
            self._kept[key] = packed
            self._room -= packed.weight
            while self._room < 0:
                self._room += self._kept.popitem(last=False)[1].weight


class Cache:
    """Drops what was unused the longest, so that memory stays flat through an evening."""

    def __init__(self, most_pixels: int, wings: Wings) -> None:
        self._room, self._wings = most_pixels, wings
        self._kept: OrderedDict[Hashable, Trimmed] = OrderedDict()

    def get(self, key: Hashable, make: Make) -> Trimmed:
        if found := self._kept.get(key):
            self._kept.move_to_end(key)
            return found
        packed = self._wings.find(key)
        self._kept[key] = found = packed.unpacked() if packed else _trimmed(make())
        self._room -= _weight(found[0])
        while self._room < 0 and len(self._kept) > 1:
            self._room += _weight(self._kept.popitem(last=False)[1][0])
        return found


def _give_memory_back() -> None:
    """glibc would keep what the large pictures took while they were made."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def _bytes(surface: Surface) -> memoryview:
    return memoryview(cast(bytes, surface.get_buffer()))


def _weight(surface: Surface) -> int:
    return surface.get_width() * surface.get_height() + 200


def _trimmed(whole: Surface) -> Trimmed:
    ink = _ink(whole)
    return whole.subsurface(ink).copy(), ink.x, ink.y


def _ink(whole: Surface) -> Rect:
    """pygame asks each empty pixel in turn, so the empty rows are first passed by their bytes."""
    (wide, high), pitch = whole.get_size(), whole.get_pitch()
    top, bottom = 0, high
    if wide * high > _SMALL and not whole.get_at((0, 0)).a:
        empty = (whole.get_at_mapped((0, 0)) % 2**32).to_bytes(4, "little") * wide
        with _bytes(whole) as pixels:
            while top < high - 1 and bytes(pixels[top * pitch :][: 4 * wide]) == empty:
                top += 1
            while bottom > top + 1 and bytes(pixels[(bottom - 1) * pitch :][: 4 * wide]) == empty:
                bottom -= 1
    return whole.subsurface(0, top, wide, bottom - top).get_bounding_rect().move(0, top)
