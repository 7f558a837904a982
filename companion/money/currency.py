"""Writing whole numbers of the smallest unit as people read them."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

from babel import numbers

from engines.refusal import Refusal

POINTS = "points"
MOST = 10**12


@dataclass(frozen=True)
class Currency:
    code: str
    decimals: int
    symbol: str

    def plain(self, amount: int) -> str:
        """1250 cents is "12.50"."""
        return f"{Decimal(amount).scaleb(-self.decimals):f}"

    def show(self, amount: int) -> str:
        """-1250 cents is "−$12.50"."""
        return ("−" if amount < 0 else "") + _written(self, abs(amount))

    def signed(self, amount: int) -> str:
        return ("+" if amount > 0 else "") + self.show(amount)


@lru_cache(maxsize=4096)
def _written(money: Currency, amount: int) -> str:
    if money.code == POINTS:
        return f"{amount:,}"
    value = Decimal(money.plain(amount))
    if money.code == "INR":  # Lakhs and crores, and paise only where there are some.
        return numbers.format_currency(value, "INR", locale="en_IN").removesuffix(".00")
    return numbers.format_currency(value, money.code, locale="en")


@cache
def currency(code: str) -> Currency:
    if code == POINTS:
        return Currency(POINTS, 0, "")
    if not numbers.is_currency(code):
        raise Refusal(
            "bad_currency", f'{code[:20]!r} is not a currency code like USD, or "points".'
        )
    return Currency(
        code, numbers.get_currency_precision(code), numbers.get_currency_symbol(code, "en")
    )
