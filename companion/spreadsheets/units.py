"""From a sheet's figures to whole numbers of the currency's smallest unit."""

from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal

from companion.money.currency import Currency
from companion.spreadsheets.findings import Findings, summed
from companion.spreadsheets.grids import about_file, unusable
from companion.spreadsheets.questions import Interview, Query
from engines.fields import MOST
from engines.words import Cash, Message, Typed, Verbatim, Words

CENTS, WHOLE = "cents", "whole"
SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "₽": "RUB", "$": "USD"}
_NOISE = Decimal("0.0001")  # Of the smallest unit. Less than this comes from floating point.


def _rounded(amount: Decimal) -> int:
    return int(amount.to_integral_value(ROUND_HALF_UP))


def _totals_are_whole(found: Findings, money: Currency) -> bool:
    """Whether the sheet has its totals in dollars, and its nights in cents."""
    sums, totals = summed(found.nights), {name: it for name, it in found.totals.items() if it}
    agreeing = (
        abs(it.scaleb(money.decimals) - sums.get(name, 0)) < 1 for name, it in totals.items()
    )
    return 2 * sum(agreeing) > len(totals)


def _scale(found: Findings, interview: Interview) -> int:
    """How many places the decimal point moves."""
    money, amounts = interview.money, found.amounts
    has_decimals = any(amount != amount.to_integral_value() for amount in amounts)
    is_asked = interview.answers.get("unit") == CENTS and not found.is_ledger
    is_told = found.says_cents or found.signs == {"¢"} or _totals_are_whole(found, money)
    is_plain = has_decimals or (found.signs and found.signs <= SIGNS.keys())  # Cents have no $.
    if not money.decimals or (is_plain and not is_asked and not is_told):
        return money.decimals
    example = _rounded(max(amounts, key=abs, default=Decimal()).copy_abs())
    ways: dict[str, Words] = {WHOLE: Cash(example * 10**money.decimals), CENTS: Cash(example)}
    words = Message("How much is {figure}?", figure=Verbatim(str(example)))
    about = Message("The amounts in {file} may be in cents.", file=found.grid.title)
    query = Query("unit", words, ways, (f"--{CENTS}", f"--{WHOLE}"), about)
    usual = None if found.is_ledger else WHOLE
    likely = CENTS if is_told else usual
    return 0 if interview.ask(query, likely) == CENTS else money.decimals


def is_foreign(sign: str, code: str) -> bool:
    """Many currencies are written with a dollar sign.

    >>> is_foreign("$", "EUR"), is_foreign("$", "MXN"), is_foreign("€", "MXN")
    (True, False, True)
    """
    return SIGNS.get(sign, code) != code and (sign != "$" or code in SIGNS.values())


def _check_signs(found: Findings, interview: Interview) -> None:
    money = interview.money
    for sign in sorted(found.signs):
        if is_foreign(sign, money.code):
            message = Message(
                "{file} has amounts in {sign}. They are counted as {currency}, unchanged.",
                file=found.grid.title,
                sign=Verbatim(sign),
                currency=Verbatim(money.code),
            )
            interview.note(message)


def _check_totals(found: Findings, given: Mapping[str, int], scale: int, to: Interview) -> None:
    scale = to.money.decimals if _totals_are_whole(found, to.money) else scale
    for name, total in found.totals.items():
        theirs = _rounded(total.scaleb(scale))
        if theirs != given.get(name, 0) and abs(theirs) <= MOST:
            message = Message(
                "The sheet's total for {name} is {total}, but the nights add up to {sum}.",
                name=Typed(name),
                total=Cash(theirs),
                sum=Cash(given.get(name, 0)),
            )
            to.note(message)


def amounts(found: Findings, interview: Interview) -> Iterator[dict[str, int]]:
    """Each night's. Parts of a cent are carried on, so that each player's total is the sheet's."""
    for night in found.nights:
        for name, amount in night.won.items():
            if abs(amount).scaleb(interview.money.decimals) > MOST:
                why = Message("The amount for {name} is too large.", name=Typed(name))
                raise about_file(found.grid.title, unusable(why))
    scale, exact, given = _scale(found, interview), dict[str, Decimal](), Counter[str]()
    _check_signs(found, interview)
    for night in found.nights:
        won = {}
        for name, amount in night.won.items():
            units = amount.scaleb(scale).quantize(_NOISE)
            if units != units.to_integral_value():
                interview.note(Message("Some amounts have too many decimals, and are rounded."))
            exact[name] = exact.get(name, 0) + units
            won[name] = _rounded(exact[name]) - given[name]
        given.update(won)
        yield won
    _check_totals(found, given, scale, interview)
