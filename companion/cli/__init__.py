"""The `tableside` command."""

import io
import sys
from collections.abc import Callable, Sequence

from companion.cli import arguments, convert, folder, replay, serve
from companion.cli.arguments import CommandLine
from companion.cli.terminal import complain
from engines.refusal import Refusal

_INTERRUPTED = 130

# Each gives the exit status.
_COMMANDS: dict[str | None, Callable[[CommandLine], int]] = {
    None: serve.serve,
    "replay": replay.replay,
    "convert": convert.convert,
    "tables": folder.tables,
    "backup": folder.backup,
    "restore": folder.restore,
    "owner": folder.owner_link,
}


def main(typed: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An old console must not stop at a name.
    options = arguments.parser().parse_args(typed, CommandLine())
    try:
        return _COMMANDS[options.command](options)
    except Refusal as refusal:
        complain(refusal.message)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
