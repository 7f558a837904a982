"""Amounts as people type them. What could be read in two ways is refused, never guessed."""

import re
import unicodedata

from babel import numbers

from companion.money.currency import MOST, POINTS, Currency
from engines.refusal import Refusal

_SAME = str.maketrans({"’": " ", "'": " ", "٬": " ", "٫": ".", "−": "-", "–": "-", "—": "-"})
_GROUPED = re.compile(r"[1-9]\d{0,2}( \d{3})+|[1-9]\d?( \d\d)+ \d{3}")
_DOUBTFUL = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_LOCAL_SIGNS = {
    "$": "ARS AUD BRL CAD CLP COP HKD MXN NZD SGD TWD",
    "¥": "CNY",
    "円": "JPY",
    "rs": "INR LKR NPR PKR",
    "kr": "DKK ISK NOK SEK",
    "zł": "PLN",
    "kd": "KWD",
    "₽": "RUB",
    "₺": "TRY",
    "₴": "UAH",
    "₦": "NGN",
    "฿": "THB",
    "pts": POINTS,
}


def _refuse(message: str) -> Refusal:
    return Refusal("bad_amount", message)


def _bare(typed: str, money: Currency) -> str:
    """Without the currency's sign, in ASCII digits, and with a space for each plain separator."""
    # Not NFKC, which would read "5²" as 52.
    text = "".join(
        str(unicodedata.decimal(c, c)) for c in typed.lower() if unicodedata.category(c) != "Cf"
    )
    text = " ".join(text.translate(_SAME).replace("，", ",").replace("．", ".").split())
    signs = [money.code, money.symbol]
    signs += [sign for sign, codes in _LOCAL_SIGNS.items() if money.code in codes.split()]
    if money.code != POINTS:
        signs.append(numbers.get_currency_symbol(money.code, "en_IN"))
    # "Rs. 50" is fifty rupees, but "$.50" is fifty cents.
    sign = "|".join(re.escape(s.lower()) + r"(?:\.(?= ))?" for s in signs if s)
    if re.match(r"(rs|kr)\.\d", text) and re.match(sign, text):
        text = text.replace(".", ". ", 1)
    return re.sub(rf"^\+? ?(?:{sign})? ?| ?(?:{sign}|/-)$", "", text)


def _parts(text: str, typed: str, money: Currency) -> tuple[str, str]:
    """The whole part, its groups parted by spaces, and the decimals."""
    marks = re.findall(r"[.,]", text)
    if _DOUBTFUL.fullmatch(text):
        # Only the form in which Tableside itself writes this currency is beyond doubt.
        if (marks[0], money.decimals) == (",", 0):
            return text.replace(",", " "), ""
        if (marks[0], money.decimals) != (".", 3):
            small = text.replace(",", ".").rstrip("0").rstrip(".")
            raise _refuse(
                f"“{typed}” is ambiguous: it could be {text.replace(marks[0], '')} or {small}."
                " Leave out the thousands separator."
            )
    if marks and marks.count(marks[-1]) == 1:
        whole, _, decimals = text.rpartition(marks[-1])
        return re.sub(r"[.,]", " ", whole), decimals
    return (text if len(set(marks)) > 1 else re.sub(r"[.,]", " ", text)), ""


def parse_amount(typed: str, money: Currency) -> int:
    """`parse_amount("1 250,00", usd)` is 125000."""
    typed = typed.strip()
    if len(typed) > 40:
        raise _refuse("That is too long to be an amount.")
    text = _bare(typed, money)
    if not text:
        raise _refuse("Type an amount.")
    if re.match(r"-|\(.*\)$", text) or text.endswith("-"):
        raise _refuse("An amount cannot be negative.")
    if any(unicodedata.category(c) == "Sc" for c in text):
        raise _refuse(f"“{typed}” is not in {money.code}, which this table counts in.")
    if not re.fullmatch(r"[0-9., ]*[0-9][.,]?", text):
        raise _refuse(f"“{typed}” is not a number. Use digits, like {money.plain(1250)}.")
    whole, decimals = _parts(text, typed, money)
    if not (re.fullmatch(r"\d*", whole) or _GROUPED.fullmatch(whole)) or " " in decimals:
        raise _refuse(f"The separators in “{typed}” are out of place.")
    decimals = decimals.rstrip("0")
    if len(decimals) > money.decimals:
        allowed = f"{money.code} has {money.decimals}" if money.decimals else "use a whole number"
        raise _refuse(f"“{typed}” has too many decimals: {allowed}.")
    amount = int("0" + whole.replace(" ", "") + decimals.ljust(money.decimals, "0"))
    if amount > MOST:
        raise _refuse(f"That is too large: the most is {money.show(MOST)}.")
    return amount
