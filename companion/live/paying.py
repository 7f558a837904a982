"""Payment details, and payments that wait for the payee's word."""

import asyncio
from collections.abc import Mapping

from companion.live.settings import Claim
from companion.live.table import LiveTable
from companion.money import payments
from companion.money.transfers import Transfer
from companion.table.night import check_person
from engines.refusal import Refusal
from engines.words import Player, number_of, player


def details_of(live: LiveTable, who: Player) -> Mapping[str, str]:
    return live.settings.details.get(number_of(who), {})


def ways(live: LiveTable, transfer: Transfer) -> list[payments.Way]:
    table, payee = live.table, transfer.payee
    return payments.ways(details_of(live, payee), table.say(payee), transfer.amount, table.money)


async def save_details(
    live: LiveTable, key: str | None, who: Player, typed: Mapping[str, str]
) -> None:
    async with live.lock:
        (await live.caller(key)).check_is(who)
        check_person(who)
        new = {kind: payments.checked(kind, text, live.table.money) for kind, text in typed.items()}
        kept = {kind: text for kind, text in {**details_of(live, who), **new}.items() if text}
        await live.change(details={**live.settings.details, number_of(who): kept})


def _payments_made(live: LiveTable, payer: Player, payee: Player) -> int:
    lines = (then.line for then in live.table.night.past() if then.line)
    return sum(line.kind == "payment" and [*line.change] == [payer, payee] for line in lines)


def claims(live: LiveTable) -> dict[Transfer, Claim]:
    """Those still open. Any payment between the two closes one, so none is booked twice."""
    found: dict[Transfer, Claim] = live.once("claims", lambda: _open_claims(live))
    return found


def _open_claims(live: LiveTable) -> dict[Transfer, Claim]:
    found = {}
    for claim in live.settings.claims:
        payer, payee = player(claim.payer), player(claim.payee)
        known = payer in live.table.night.names and payee in live.table.night.names
        if known and _payments_made(live, payer, payee) == claim.payments_before:
            found[Transfer(payer, payee, claim.amount)] = claim
    return found


async def claim(live: LiveTable, key: str | None, transfer: Transfer) -> None:
    payer, payee, amount = transfer
    async with live.lock:
        (await live.caller(key)).check_is(payer)
        live.rates.seat_actions.spend((live.code, payer))
        if transfer not in live.table.night.plan.transfers:
            raise Refusal("no_transfer", "That payment is not on the list any more.")
        new = Claim(number_of(payer), number_of(payee), amount, _payments_made(live, payer, payee))
        others = (old for old in live.settings.claims if old[:2] != new[:2])
        await live.change(claims=(*others, new))


async def answer(live: LiveTable, key: str | None, transfer: Transfer, *, received: bool) -> None:
    await asyncio.shield(_answer(live, key, transfer, received=received))


async def _answer(live: LiveTable, key: str | None, transfer: Transfer, *, received: bool) -> None:
    payer, payee, amount = transfer
    async with live.lock:
        (await live.caller(key)).check_is(payee)
        if (said := claims(live).get(transfer)) is None:
            raise Refusal("no_claim", "That payment is no longer waiting to be confirmed.")
        if received:
            await live.commit(
                live.table.named({"do": "pay", "by": payer, "to": payee, "amount": amount})
            )
        else:
            await live.change(claims=tuple(old for old in live.settings.claims if old != said))
