"""Forty phones, in a process of their own. They ask as the page does, and note what came when.

It prints its notes when its input ends.
"""

import asyncio
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from game.phones.addresses import LOOPBACK
from game.resources import ROOT

NAMES = [f"Guest {number}" for number in range(1, 41)]
# Past the guard against a double press, and at any point between two frames.
THINKING_SECONDS = (0.3, 0.5)
_FLOODERS_OF_A_KIND = 20
_BROWSER = {
    "Connection": "keep-alive",
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Mobile",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "pl-PL,pl;q=0.9,en;q=0.8",
    "Cache-Control": "no-cache",
    "X-Language": "pl",
}
_LENGTH, _SEEN = (re.compile(rb"\n%s: (\w+)" % name) for name in (b"Content-Length", b"X-Seen"))
_DROPPED = (OSError, EOFError)

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass
class Notes:
    """Times are those of `perf_counter`, which all processes of a machine share."""

    screens: list[list[tuple[float, str]]] = field(default_factory=list)  # of each phone
    presses: list[float] = field(default_factory=list)
    flood: int = 0  # requests sent

    def delays(self, changes: dict[int, float]) -> list[float]:
        """From when each moment began, until the last phone had it."""
        had = [[(at, _moment(screen)) for at, screen in phone] for phone in self.screens]
        return [
            max(next(at for at, shown in phone if shown >= moment) for phone in had) - began
            for moment, began in changes.items()
        ]


def _moment(screen: str) -> int:
    return int(json.loads(screen).get("moment", "-1").rpartition(".")[2])


class Crowd:
    def __init__(self, port: int, code: str, doing: str) -> None:
        self.notes = Notes()
        self._port, self._code, self._doing = port, code, doing
        self._random = Random(1)

    async def run(self) -> None:
        tokens = [await self._join(name) for name in NAMES]
        async with asyncio.TaskGroup() as self._group:
            jobs = [self._poll(token) for token in tokens]
            if self._doing == "flood":
                jobs += [self._flood(*kind) for kind in self._floods(tokens[0])]
            tasks = list(map(self._group.create_task, jobs))
            await asyncio.to_thread(sys.stdin.read)
            for task in tasks:
                task.cancel()

    def _request(self, path: str, headers: dict[str, str], ask: object = None) -> bytes:
        host, body = f"{LOOPBACK}:{self._port}", json.dumps(ask) if ask else ""
        headers = {"Host": host, "Referer": f"http://{host}/{self._code}"} | _BROWSER | headers
        if body:
            headers |= {"Origin": f"http://{host}", "Content-Length": str(len(body))}
        lines = [f"{'POST' if body else 'GET'} {path} HTTP/1.1", *map(": ".join, headers.items())]
        return "\r\n".join([*lines, "", body]).encode()

    async def _connect(self) -> Connection:
        return await asyncio.open_connection(LOOPBACK, self._port)

    async def _ask(self, headers: dict[str, str], **ask: object) -> Any:
        """On a new connection, as the last one has mostly been closed for idling."""
        connection = await self._connect()
        _head, body = await _exchange(connection, self._request("/ask", headers, ask))
        connection[1].close()
        return json.loads(body)

    async def _join(self, name: str) -> str:
        return str((await self._ask({"X-Room": self._code}, do="join", name=name))["token"])

    async def _poll(self, token: str) -> None:
        screens: list[tuple[float, str]] = []
        self.notes.screens.append(screens)
        headers = {"X-Seat": token, "X-Tab": "bench"}
        while True:
            with suppress(*_DROPPED):
                connection = await self._connect()
                while True:
                    head, body = await _exchange(connection, self._request("/view", headers))
                    screens.append((time.perf_counter(), body.decode()))
                    if seen := _SEEN.search(head):
                        headers["X-Seen"] = seen[1].decode()
                    if self._doing == "judge" and b'"remote":["guessed"' in body:
                        self._group.create_task(self._judge(token, json.loads(body)))
            await asyncio.sleep(0.5)

    async def _judge(self, token: str, screen: dict[str, object]) -> None:
        if screen["screen"] == "card":
            await asyncio.sleep(self._random.uniform(*THINKING_SECONDS))
            self.notes.presses.append(time.perf_counter())
            press = {"do": "press", "button": "guessed", "moment": screen["moment"]}
            reply = await self._ask({"X-Seat": token}, **press)
            assert "refused" not in reply, reply

    def _floods(self, token: str) -> list[tuple[bytes, bool]]:
        """Each request, and whether its sender waits for the answer."""
        seat = {"X-Seat": token}
        return _FLOODERS_OF_A_KIND * [
            (self._request("/Nunito-Black.ttf", seat), True),
            (self._request("/view", {"X-Room": "AAAA"}), True),
            (self._request("/ask", seat, {"do": "press", "button": "foul", "moment": "0"}), True),
            (self._request("/", {}), False),
            (b"Not a request\r\n\r\n", False),
        ]

    async def _flood(self, request: bytes, waits: bool) -> None:
        while True:
            with suppress(*_DROPPED):
                connection = await self._connect()
                try:
                    while waits:
                        await _exchange(connection, request)
                        self.notes.flood += 1
                    connection[1].write(request)
                    self.notes.flood += 1
                finally:
                    connection[1].close()
            await asyncio.sleep(0)


async def _exchange(connection: Connection, request: bytes) -> tuple[bytes, bytes]:
    """By hand, as a library's own time would hide the servers' difference."""
    reader, writer = connection
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    length = _LENGTH.search(head)
    return head, await reader.readexactly(int(length[1]) if length else 0)


@contextmanager
def gathered(port: int, code: str, doing: str = "watch") -> Iterator[Notes]:
    """The notes are filled in at the end. The phones may also "judge" or "flood"."""
    notes, command = Notes(), [sys.executable, "-m", __name__, str(port), code, doing]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe) as process:
        yield notes
        vars(notes).update(json.loads(process.communicate()[0]))


if __name__ == "__main__":
    crowd = Crowd(int(sys.argv[1]), sys.argv[2], sys.argv[3])
    asyncio.run(crowd.run())
    json.dump(vars(crowd.notes), sys.stdout)
