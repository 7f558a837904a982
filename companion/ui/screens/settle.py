"""Settle up: the balances, and the fewest payments that clear them."""

from functools import partial

import flet as ft

from companion.live import paying
from companion.money.transfers import Transfer
from companion.table import dealing, ledger, settling
from companion.table.exports import by_balance
from companion.ui import theme
from companion.ui.screens import export
from companion.ui.screens.pay import ask_pay, pay
from companion.ui.session import Session
from companion.ui.widgets.fields import ask_sum
from companion.ui.widgets.frame import Screen, listing_page, panel, sum_row, tappable
from companion.ui.widgets.keys import Key, key_row, keypad, quiet
from companion.ui.widgets.options import small_change
from companion.ui.widgets.pickers import ask_keys, ask_player, ask_players
from companion.ui.widgets.text import fitted, heading, note, text
from engines.words import KITTY, Player, cash, counted, number_of, player


def _balance(ui: Session, who: Player, widest: int) -> ft.Control:
    width, balance = ui.look.column, ui.night.balance(who)
    half = width * 0.19
    length = max(2, half * abs(balance) / widest)
    bar = ft.Container(
        width=length,
        height=14,
        left=half - length * (balance < 0),
        top=17,
        border_radius=4,
        bgcolor=theme.UP if balance > 0 else theme.DOWN if balance else theme.QUIET,
    )
    name = fitted(
        ui.look,
        ui.say(who),
        17,
        (width * 0.3, 44),
        None if who == KITTY else ui.colour(who),
        bold=True,
        lines=2,
        least=12,
        centre=False,
    )
    amount = fitted(ui.look, ui.money.signed(balance), 17, (width * 0.29, 44), bold=True)
    name.width, amount.width, amount.text_align = width * 0.3, width * 0.3, ft.TextAlign.END
    row = ft.Row(
        [name, ft.Stack([bar], width=2 * half, height=48), amount],
        spacing=0,
        alignment=ft.MainAxisAlignment.SPACE_BETWEEN,
    )
    return tappable(
        ui,
        row,
        ui.say(f"{who} {ui.money.signed(balance)}: why?"),
        partial(ui.show, f"why/{number_of(who)}"),
    )


def _due(ui: Session, transfer: Transfer, *keys: Key) -> ft.Control:
    width = ui.look.column - 20
    words = [
        fitted(
            ui.look,
            ui.say(f"{transfer.payer} → {transfer.payee}"),
            15,
            (width - 166, 40),
            lines=2,
            least=11,
            centre=False,
        ),
        fitted(
            ui.look, ui.money.show(transfer.amount), 22, (width - 166, 36), bold=True, centre=False
        ),
    ]
    return panel(
        ft.Row(
            [ft.Column(list(words), spacing=0, expand=True), key_row(ui, keys, 160, 48)], spacing=4
        )
    )


def _transfers(ui: Session) -> list[ft.Control]:
    rows: list[ft.Control] = []
    for said in paying.claims(ui.hosted):
        answer = partial(paying.answer, ui.hosted, ui.key, said)
        keys = (
            quiet("Not yet", partial(answer, received=False)),
            Key("Confirm", partial(answer, received=True), shade="chosen"),
        )
        rows += [note(ui.say(f"{said.payer} says that this is paid:")), _due(ui, said, *keys)]
    for due in (due for due in ui.night.plan.transfers if due not in paying.claims(ui.hosted)):
        pair = f"{due.payer} to {due.payee}"
        how = Key("Pay", partial(ask_pay, ui, due), "", "quiet", f"Pay: {pair}", weight=2)
        rows.append(
            _due(
                ui,
                due,
                how,
                Key(
                    "Mark paid", partial(pay, ui, due), "", "quiet", f"Mark paid: {pair}", weight=3
                ),
            )
        )
    return rows


def _between_two(ui: Session, *, paid: bool) -> None:
    everyone = ui.night.everyone

    def ask_amount(one: Player, other: Player) -> None:
        def enter(amount: int, why: str) -> object:
            if paid:
                return pay(ui, Transfer(one, other, amount))
            return ui.act({"do": "adjust", "from": one, "to": other, "amount": amount, "note": why})

        title = f"{one} {'paid' if paid else 'owes'} {other}"
        ask_sum(
            ui, title, enter, done="Add to the ledger", note="" if paid else "What for (optional)"
        )

    def ask_other(one: Player) -> None:
        others = [who for who in everyone if who != one] + [KITTY] * (
            paid and ui.night.balance(KITTY) > 0
        )
        ask_player(
            ui, f"{one} {'paid' if paid else 'owes'} whom?", others, partial(ask_amount, one)
        )

    ask_player(ui, "Who paid?" if paid else "Who owes?", everyone, ask_other)


def _round(ui: Session) -> None:
    def enter(unit: int, _: str = "") -> object:
        return ui.act({"do": "round_off", "unit": unit})

    def cost(unit: int) -> str:
        changes = settling.rounding(ui.night, unit).values()
        return f"by {cash(max(map(abs, changes), default=0))} at most"

    small = max(small_change(ui.money) // (10 if ui.money.code == "INR" else 1), 1)
    units = [small * times for times in (1, 5, 10, 50, 100) if small * times > 1]
    keys = [Key(cash(unit), partial(enter, unit), cost(unit)) for unit in units]
    other = quiet("Another amount", partial(ask_sum, ui, "Round to", enter, done="Round"))
    ask_keys(
        ui,
        "Round to cash",
        [*keys, other],
        "Balances move as little as they can, and still add up to nothing.",
    )


def _tools(ui: Session) -> list[Key]:
    night = ui.night

    def share(players: list[Player]) -> object:
        return ui.act({"do": "share_kitty", "players": players})

    kitty = partial(
        ask_players, ui, "Share the kitty among", night.everyone, share, chosen=night.seated
    )
    return [
        *[quiet("Share the kitty", kitty)] * bool(night.balance(KITTY)),
        *[quiet("Round to cash", partial(_round, ui))] * bool(night.plan.transfers),
        quiet("Side bet or correction", partial(_between_two, ui, paid=False)),
        quiet("Another payment", partial(_between_two, ui, paid=True)),
        quiet("The night in pictures", partial(ui.show, "pictures")),
        quiet("Export", partial(export.ask_export, ui)),
    ]


def screen(ui: Session) -> Screen:
    night = ui.night
    widest = max([1, *map(abs, night.plan.balances.values())])
    rows: list[ft.Control] = [
        ft.Column([_balance(ui, who, widest) for who in by_balance(ui.table)], spacing=0)
    ]
    rows.append(
        note("Tap a name to see why." + " The hand under way is not counted yet." * night.in_hand)
    )
    if parting := dealing.parting(night):
        rows.append(note(ui.say(f"Counted as if the game ended now. {parting}.")))
    rows += _transfers(ui)
    if paid := [line for line, _ in ledger.lines(night) if line.kind == "payment"]:
        rows += [heading("Paid"), *(text(ui.say(f"✓ {line.title}")) for line in paid[-30:])]
    rows.append(keypad(ui, _tools(ui)))
    if ui.venue.reach is None:
        rows.append(note("This table is kept only in this browser. Export it to keep it safe."))
    count = len(night.plan.transfers)
    subtitle = (
        f"{counted(count, 'payment')} clear{'s' * (count == 1)} the night"
        if count
        else "All square"
    )
    return Screen(
        "Settle up",
        subtitle,
        listing_page(ui, rows, Key("Share the summary", partial(export.share, ui))),
        ui.home,
    )


def why(ui: Session, number: str) -> Screen:
    who = player(int(number) if number.isdecimal() and len(number) < 9 else 0)
    who = who if who in ui.night.names else KITTY
    signed, balance = ui.money.signed, ui.night.balance(who)
    reasons = ledger.reasons(ui.table, who)
    rows = [
        sum_row(ui, r.title, r.detail, signed(r.amount), f"makes {signed(r.balance)}")
        for r in reasons
    ]
    total = sum_row(ui, "Balance", "", signed(balance))
    verdict = (
        f"owes {cash(-balance)}"
        if balance < 0
        else f"is owed {cash(balance)}"
        if balance
        else "is square"
    )
    return Screen(who, verdict, listing_page(ui, [*rows, total]), f"{ui.home}/settle")
