"""Taking a table or a club with you, and deleting it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion.language.languages import LANGUAGES, Language, language_for
from companion.log.record_size import MOST_BYTES, MOST_PIECES, pieces_in
from companion.service import paying_record, payment_commands
from companion.service.accounts import Accounts
from companion.service.clubs.running_club import RunningClub
from companion.service.tables.running_table import RunningTable
from companion.service.time_slices import in_slices
from companion.table import chat_messages, exports
from companion.ui.screen import Sheet, Tap
from companion.ui.screens.home import table_files
from companion.ui.screens.money import shared_bills
from companion.ui.session import Session
from companion.ui.takeaway_link import link_for
from companion.ui.widgets.buttons import Button, button_grid, button_row, quiet, toggle
from companion.ui.widgets.files import copy_button
from companion.ui.widgets.frame import ask_buttons, panel
from companion.ui.widgets.text import text
from engines.players import Player
from engines.words import Cash, Message, Verbatim, Words, side_by_side

_RECORD_LACKS = Message(
    "The record lacks payment details, and payments that wait to be confirmed."
    " Save everything, on Home, keeps them."
)


def send_button(ui: Session, words: Words) -> Button:
    """Over plain http a browser has no share sheet, but it can still copy."""
    said = ui.pen.say(words)
    if ui.device.native:
        return Button(Message("Share"), partial(ui.device.share, said))
    return copy_button(ui.place.toast, Message("Copy"), said, "main")


@dataclass(frozen=True)
class Export:
    ui: Session
    running: RunningTable | RunningClub
    key: str
    accounts: Accounts
    file_name: str  # Without a suffix.
    ledger_csv: Callable[[Language], Iterator[bytes]]
    summary: Callable[[], Words]
    heading: Words  # Of a reminder.

    async def _save_record(self) -> None:
        """One that is too large to import as it is goes into a zip, as Save everything does."""
        data = (await self.running.record(self.key)).encode()
        if len(data) > MOST_BYTES or pieces_in(data) > MOST_PIECES:
            await table_files.save_zip(self.ui, self.file_name, {self.running.code: self.key})
            return
        self.ui.device.save(f"{self.file_name}.json", data)
        if self.running.warning:
            self.ui.place.toast(self.running.warning)

    async def _save_ledger(self) -> None:
        device = self.ui.device
        language = exports.for_spreadsheet(device.language, device.languages)
        lines = [line async for line in in_slices(self.ledger_csv(language))]
        device.save(f"{self.file_name}.csv", b"".join(lines))

    def _buttons(self) -> list[Button]:
        return [
            quiet(Message("The record"), self._save_record, Message("JSON, to import again")),
            quiet(Message("The ledger"), self._save_ledger, Message("CSV, for a spreadsheet")),
        ]

    def ask(self) -> None:
        def draw() -> Sheet:
            about = _RECORD_LACKS if paying_record.write(self.accounts.books) else None
            buttons = button_grid(self.ui.pen, self._buttons())
            return Sheet(Message("Export"), [buttons], about=about)

        self.ui.sheets.open(draw)

    def ask_delete(self, question: Words, delete: Tap) -> None:
        buttons = [
            *self._buttons(),
            Button(Message("Delete for good"), delete, shade="danger"),
            quiet(Message("Keep it"), self.ui.sheets.close),
        ]
        about = Message("This cannot be undone. To keep a copy, export it first.")
        ask_buttons(self.ui.pen, question, lambda: buttons, about)

    def _language_of(self, reader: Player) -> Language:
        own, code = self.ui.device.language, self.accounts.books.paying.languages.get(reader, "")
        return own if code in ("", own.code) else replace(language_for(code), zone=own.zone)

    def _language_toggles(self, reader: Player) -> list[Button]:
        choose = partial(payment_commands.save_language, self.accounts, self.key, reader)
        chosen = self._language_of(reader).code
        return [
            toggle(Verbatim(language.name), partial(choose, code), on=code == chosen)
            for code, language in LANGUAGES.items()
        ]

    def _ask_to_send(
        self, title: Words, message: Callable[[], Words | None], reader: Player | None = None
    ) -> None:
        """Shows a message as it stands now, in the language of its `reader` if it has one."""
        ui = self.ui

        def draw() -> Sheet | None:
            words = message()
            if words is None:
                return None
            body: list[ft.Control] = []
            if reader:
                wording = replace(ui.pen.wording, language=self._language_of(reader))
                words = Verbatim(wording.say(words))
                body.append(button_grid(ui.pen, self._language_toggles(reader), 4, height=48))
            save = partial(ui.device.save, f"{self.file_name}.txt", ui.pen.say(words).encode())
            buttons = [quiet(Message("Save as a file"), save), send_button(ui, words)]
            return Sheet(
                title, [*body, panel(text(ui.pen, words, 15))], [button_row(ui.pen, buttons)]
            )

        ui.sheets.open(draw, over=True)

    def ask_summary(self) -> None:
        self._ask_to_send(Message("For the group chat"), self.summary)

    def reminder_buttons(self, payer: Player) -> list[Button]:
        """One, or none if they have nothing to send."""

        def message() -> Words | None:
            link = link_for(self.ui.venue, self.running)
            return chat_messages.reminder(self.heading, self.accounts.books, payer, link)

        books = self.accounts.books
        owed = sum(debt.to_pay for debt in books.owed_by(payer))
        label = books.at_table(Message("Message for {who}", who=payer))
        send = partial(self._ask_to_send, label, message, payer)
        return [quiet(label, send, Cash(owed))] if owed else []


def of_table(ui: Session) -> Export:
    hosted = ui.hosted
    older = chat_messages.other_nights(hosted.accounts.books)
    return Export(
        ui,
        hosted.running,
        hosted.key,
        hosted.accounts,
        f"tableside-{hosted.code}",
        lambda language: exports.ledger_csv(hosted.table, language),
        lambda: chat_messages.summary(
            hosted.table,
            hosted.accounts.books,
            link_for(ui.venue, hosted.running),
            shared_bills.listed(hosted),
        ),
        side_by_side(chat_messages.dated(hosted.table), older, between="\n"),
    )
