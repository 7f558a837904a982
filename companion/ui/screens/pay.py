"""Making one payment: links, QR codes, and the payee's details."""

from functools import partial

import flet as ft

from companion.live import paying
from companion.money import payments
from companion.money.transfers import Transfer
from companion.table.names import name_key
from companion.ui.session import Session
from companion.ui.widgets.fields import ask_sum, fault, typing
from companion.ui.widgets.frame import qr_image
from companion.ui.widgets.keys import Key, key_row, keypad, quiet, toggle
from companion.ui.widgets.text import note, text
from engines.refusal import Refusal
from engines.words import KITTY, Player, cash


def pay(ui: Session, transfer: Transfer) -> object:
    return ui.act(
        {"do": "pay", "by": transfer.payer, "to": transfer.payee, "amount": transfer.amount}
    )


def _ask_details(ui: Session, who: Player, transfer: Transfer | None) -> None:
    kinds = payments.details_for(ui.money)
    memory = f"details.{ui.money.code}.{name_key(ui.night.names[who])}"
    # Last night's details are offered, not assumed: this may be another Ana.
    typed = dict.fromkeys(kinds, "") | dict(
        paying.details_of(ui.hosted, who) or ui.device.recall(memory, {})
    )

    def box(kind: str) -> ft.Control:
        error = fault(lambda text: payments.checked(kind, text, ui.money), typed[kind])
        return typing(
            ui, kinds[kind].label, typed[kind], partial(typed.__setitem__, kind), error=error
        )

    async def save() -> None:
        await paying.save_details(ui.hosted, ui.key, who, typed)
        ui.close_sheet()
        if transfer:
            ask_pay(ui, transfer)
        await ui.device.remember(memory, paying.details_of(ui.hosted, who))

    ui.ask(
        f"How {who} gets paid",
        lambda: [*map(box, kinds), note("Anyone with the table's code can see these.")],
        lambda: [key_row(ui, [Key("Save", save)])],
        lasting=True,
    )


def details_key(ui: Session, who: Player, transfer: Transfer | None = None) -> list[Key]:
    """One key, or none where no way to pay fits."""
    if who == KITTY or not payments.details_for(ui.money):
        return []
    return [quiet("Payment details", partial(_ask_details, ui, who, transfer))]


def ask_pay(ui: Session, transfer: Transfer) -> None:
    chosen = {"at": 0}

    def body() -> list[ft.Control]:
        ways = paying.ways(ui.hosted, transfer)
        if not ways:
            more = f" Add {transfer.payee}'s details for a code to scan." * bool(
                details_key(ui, transfer.payee)
            )
            return [note(ui.say(f"Pay in cash, or as you usually do.{more}"))]
        way = ways[min(chosen["at"], len(ways) - 1)]
        tabs = [
            toggle(each.title, partial(chosen.update, at=at), on=each is way)
            for at, each in enumerate(ways)
        ]
        plain = text(
            f"{way.title}: {ui.money.show(transfer.amount)} to {way.plain}", 15, centre=True
        )
        link = (
            [Key(f"Open {way.title}", lambda: None, shade="quiet", action=ft.OpenUrl(way.link))]
            if way.link
            else []
        )
        copy = Key(
            "Copy details", lambda: None, shade="quiet", action=ft.CopyToClipboard(way.plain)
        )
        code = qr_image(way.code, min(280, ui.look.height - 350), f"QR code to pay by {way.title}")
        return [*[key_row(ui, tabs)] * (len(ways) > 1), code, plain, key_row(ui, [*link, copy])]

    def part(amount: int, _: str) -> object:
        if amount > transfer.amount:
            raise Refusal(
                "bad_amount", f"That is more than the {cash(transfer.amount)} that is due."
            )
        return pay(ui, transfer._replace(amount=amount))

    keys = [
        *details_key(ui, transfer.payee, transfer),
        quiet(
            "Part payment",
            partial(ask_sum, ui, f"How much has {transfer.payer} paid?", part, done="Mark paid"),
        ),
        Key("Mark paid", partial(pay, ui, transfer)),
    ]
    ui.ask(
        f"{transfer.payer} pays {transfer.payee} {cash(transfer.amount)}",
        body,
        lambda: [keypad(ui, keys, 3)],
    )
