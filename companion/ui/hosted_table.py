"""The table that this device hosts now, if any."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.language.languages import Language
from companion.language.wording import Wording
from companion.present.own_chips import with_counts
from companion.service.accounts import Accounts
from companion.service.payment_commands import accounts_of
from companion.service.running_log import Change
from companion.service.tables.running_table import RunningTable
from companion.table.night import Night
from companion.table.offers import offers
from companion.table.state import Table
from companion.ui import fonts
from companion.ui.device import Device
from companion.ui.hosted_log import HostedLog
from companion.ui.settings import Held
from engines.actions import Action
from engines.prompts import Prompt


def _offers(running: RunningTable) -> Sequence[Prompt[Action]]:
    return with_counts(running, offers(running.table))


def _wording(running: RunningTable, language: Language, native: bool) -> Wording:
    wording = running.table.wording(language)
    # A browser has only our fonts, and a phone has its own as well.
    return wording if native else replace(wording, names=fonts.recognisable(wording.names))


class HostedTable:
    def __init__(self, device: Device, changed: Callable[[Change], None]) -> None:
        self.key_in_doubt = False  # The table's settings have changed since the key was checked.
        self._device, self._changed = device, changed
        self._log: HostedLog[RunningTable] | None = None

    async def take(self, running: RunningTable, key: str) -> None:
        (await running.caller(key)).check_host()
        if not self.active or (self.running, self.key) != (running, key):
            self.leave()
            self._log = HostedLog(running, key, self._changed)
        names = ", ".join(self.night.names[who] for who in self.night.seated)
        self._device.hold(Held(self.code, self.key, names, self.running.created))

    def leave(self) -> None:
        if self._log:
            self._log.leave()
        self._log = None

    @property
    def active(self) -> bool:
        return self._log is not None

    @property
    def log(self) -> HostedLog[RunningTable]:
        assert self._log, "only a table's screens ask"
        return self._log

    @property
    def running(self) -> RunningTable:
        return self.log.running

    @property
    def key(self) -> str:
        return self.log.key

    @property
    def code(self) -> str:
        return self.running.code

    @property
    def home(self) -> str:
        """The route of the table screen."""
        return f"/{self.code}"

    @property
    def table(self) -> Table:
        return self.running.table

    @property
    def night(self) -> Night:
        return self.table.night

    @property
    def accounts(self) -> Accounts:
        return accounts_of(self.running)

    @property
    def offers(self) -> Sequence[Prompt[Action]]:
        return self.running.once(_offers) if self.active else ()

    @property
    def wording(self) -> Wording:
        language = self._device.language
        if not self.active:
            return Wording(language)
        return self.running.once(_wording, language, self._device.native)
