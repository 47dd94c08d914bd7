"""The phones' baseline: a bare aiohttp server, which answers every held request with one text."""

import asyncio
import json
import socket
import time

from aiohttp import web

from game.phones.addresses import LOOPBACK
from tools.bench import crowd
from tools.bench.table import percentile

_CHANGES, _APART_SECONDS = 100, 0.3
# As long as a card's screen.
_FILLING = "x" * 500


async def main() -> None:
    changed, screen, held = asyncio.Event(), b"{}", 0

    async def answer(request: web.BaseRequest) -> web.Response:
        nonlocal held
        if request.method == "POST":
            return web.json_response({"token": "0" * 32})
        held += 1
        await changed.wait()
        return web.Response(body=screen, content_type="application/json")

    listener = socket.create_server((LOOPBACK, 0))
    await asyncio.get_running_loop().create_server(
        web.Server(answer, access_log=None), sock=listener
    )
    changes = {}
    with crowd.gathered(listener.getsockname()[1], "BARE") as notes:
        for moment in range(_CHANGES):
            while held < len(crowd.NAMES):
                await asyncio.sleep(_APART_SECONDS)
            screen, held = json.dumps({"moment": str(moment), "rest": _FILLING}).encode(), 0
            changes[moment] = time.perf_counter()
            changed.set()
            changed.clear()
        await asyncio.sleep(_APART_SECONDS)
    delays = notes.delays(changes)
    print(percentile(delays, 0.95), percentile(delays, 0.5))


if __name__ == "__main__":
    asyncio.run(main())
