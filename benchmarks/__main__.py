"""usage: python -m benchmarks [NAME...]"""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import browser, clubs, load, neighbours, public, site, spreadsheets, tables, taps

ALL: dict[str, Callable[[Path], Iterator[str]]] = {
    "scan": browser.scan,
    "fanout": load.fanout,
    "tap": taps.tap,
    "lock": browser.lock,
    "site": site.site,
    "length": tables.length,
    "opening": tables.opening,
    "download": browser.download,
    "sizes": browser.sizes,
    "crowd": load.crowd,
    "neighbours": neighbours.neighbours,
    "club": clubs.page,
    "stored": public.stored,
    "hosts": public.hosts,
    "past": tables.past,
    "import": neighbours.long_import,
    "spreadsheet": spreadsheets.spreadsheet,
    "stop": load.stop,
    "kills": tables.kills,
}

if unknown := set(sys.argv[1:]) - set(ALL):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. There are: {', '.join(ALL)}.")
for name in sys.argv[1:] or ALL:
    began = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        for line in ALL[name](Path(folder)):
            print(f"{name}: {line}", flush=True)
    print(f"({name} took {time.perf_counter() - began:.0f} s)", file=sys.stderr)
