"""Flet's end of one websocket, which compares and paints on a thread.

Taking in a new screen costs Flet tens of milliseconds, for which every other table would wait.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

import flet as ft
from flet.messaging.protocol import Message
from flet_web.fastapi import FletApp, app_manager

# A move takes the interpreter back from a painting thread a dozen times. Python's own 5 ms
# for each would be as bad as waiting for the painting to end.
_SWITCH_SECONDS = 0.0002
_PAINTER = ThreadPoolExecutor(1, "painter")  # With more, a move would wait its turn behind each.


class PaintingApp(FletApp):  # type: ignore[misc]  # flet_web has no types.
    """Flet is not safe on two threads, so while it paints, nothing goes in or out."""

    def __init__(self, main: Callable[[ft.Page], Awaitable[None]]) -> None:
        super().__init__(asyncio.get_running_loop(), app_manager.executor, main, None, 1)
        sys.setswitchinterval(_SWITCH_SECONDS)
        self.gone = False  # Flet may still be answering the last events of a closed socket.
        self._idle = asyncio.Event()
        self._idle.set()
        self._unsent: list[Message] = []

    async def paint_aside(self, paint: Callable[[], None]) -> None:
        self._idle.clear()
        try:
            await asyncio.sleep(0)  # Events that Flet has already taken in go first.
            await asyncio.get_running_loop().run_in_executor(_PAINTER, paint)
        finally:
            self._idle.set()
            unsent, self._unsent = self._unsent, []
            for message in unsent:
                self.send_message(message)

    async def until_idle(self) -> None:
        while not self._idle.is_set():
            await self._idle.wait()

    def send_message(self, message: Message) -> None:
        if not self._idle.is_set():
            self._unsent.append(message)
        elif not self.gone:
            super().send_message(message)
