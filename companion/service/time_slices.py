"""Long work that must not hold up the other tables, and short work that must not be cut off."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

# A real rest between slices: after sleep(0) the store's thread may never get the GIL.
_SLICE, _REST = 0.004, 0.001


async def in_slices(steps: Iterable[T]) -> AsyncIterator[T]:
    """In slices rather than on a thread, as the browser has no threads."""
    until = time.perf_counter() + _SLICE
    for step in steps:
        yield step
        if time.perf_counter() > until:
            await asyncio.sleep(_REST)
            until = time.perf_counter() + _SLICE


async def paced(work: Generator[None, None, T]) -> T:
    """The result of work that yields wherever it may rest."""
    results: list[T] = []

    def steps() -> Iterator[None]:
        results.append((yield from work))

    async for _ in in_slices(steps()):
        pass
    return results[0]


async def aside(work: Callable[[], T]) -> T:
    """For a library's work, which cannot be sliced. The browser has no threads, but one user."""
    if sys.platform == "emscripten":
        await asyncio.sleep(_REST)
        return work()
    return await asyncio.to_thread(work)


async def to_the_end(work: Coroutine[None, None, T]) -> T:
    """If the caller is cancelled, it waits for `work` to finish, and so keeps any lock it has."""
    task = asyncio.create_task(work)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.gather(asyncio.shield(task), return_exceptions=True)
        raise
