"""A server whose tables' clocks go by a time that a test sets, and that stands still meanwhile."""

import os
import sys
from pathlib import Path

from companion.cli import main
from companion.service.tables import clock
from harness.serving import Server

_VARIABLE = "TIME_FILE"


class StillServer(Server):
    def __init__(self, folder: Path) -> None:
        self._file, self.now = folder / "time.txt", 1_800_000_000.0
        self.pass_time(0)
        command = (sys.executable, "-m", __name__)
        super().__init__(
            folder / "data", command=command, env={**os.environ, _VARIABLE: str(self._file)}
        )

    def pass_time(self, seconds: float) -> None:
        self.now += seconds
        draft = self._file.with_suffix(".new")
        draft.write_text(str(self.now))
        draft.replace(self._file)


if __name__ == "__main__":
    clock.now = lambda: float(Path(os.environ[_VARIABLE]).read_text())
    sys.exit(main())
