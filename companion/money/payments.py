"""Ways to pay somebody: checking their details, and making the link and the QR code's text."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, urlencode

from companion.money.currency import Currency
from engines.refusal import Refusal

NOTE = "Card night"
_PAYPAL = "AUD BRL CAD CHF CNY CZK DKK EUR GBP HKD HUF ILS JPY MXN MYR NOK NZD PHP PLN SEK SGD THB"
_MOST_BY_EPC = 999_999_999_99


class Detail(NamedTuple):
    label: str
    currencies: str
    pattern: str
    looks: str


DETAILS = {
    "upi": Detail(
        "UPI id",
        "INR",
        r"[A-Za-z0-9._-]{2,100}@[A-Za-z][A-Za-z0-9.]{1,63}",
        "looks like ana@okbank",
    ),
    "paypal": Detail(
        "PayPal.me name",
        f"{_PAYPAL} TWD USD",
        r"[A-Za-z0-9]{1,20}",
        "is up to 20 letters and digits",
    ),
    "venmo": Detail(
        "Venmo name", "USD", r"[A-Za-z0-9_-]{5,30}", "is 5 to 30 letters, digits, - and _"
    ),
    "iban": Detail(
        "IBAN",
        "EUR",
        r"[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}",
        "is two letters, then 13 to 32 more characters",
    ),
    "holder": Detail(
        "Name on the account",
        "EUR",
        r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,70}",
        "is up to 70 characters",
    ),
}


class Way(NamedTuple):
    title: str
    link: str  # Empty where there is only a code to scan.
    code: str
    plain: str


def details_for(money: Currency) -> dict[str, Detail]:
    return {kind: each for kind, each in DETAILS.items() if money.code in each.currencies.split()}


def checked(kind: str, typed: str, money: Currency) -> str:
    """The detail as it is kept; empty to forget it."""
    if kind not in details_for(money):
        raise Refusal("bad_details", f"{kind[:20]!r} is not a way to pay in {money.code}.")
    text, detail = typed.strip(), DETAILS[kind]
    if kind == "iban":
        text = re.sub(r"^IBAN:?|[\s-]", "", text.upper())
    elif kind in ("paypal", "venmo"):
        site = r"^(https?://)?(www\.)?(paypal\.me/|paypal\.com/paypalme/|venmo\.com/(u/)?)|^@|/$"
        text = re.sub(site, "", text, flags=re.IGNORECASE)
    if typed.strip() and not re.fullmatch(detail.pattern, text):
        raise Refusal("bad_details", f"The {detail.label} {detail.looks}.")
    if (
        kind == "iban"
        and text
        and int("".join(str(int(c, 36)) for c in text[4:] + text[:4])) % 97 != 1
    ):
        raise Refusal("bad_details", "The IBAN's check digits do not match: look for a typo.")
    return text


def _query(**fields: str) -> str:
    return urlencode(fields, quote_via=quote, safe="@")


def ways(details: Mapping[str, str], name: str, amount: int, money: Currency) -> list[Way]:
    """How to pay `amount` to the player who saved these details."""
    has = {kind: text for kind, text in details.items() if text and kind in details_for(money)}
    sum_, found = money.plain(amount), []
    if upi := has.get("upi"):
        link = "upi://pay?" + _query(pa=upi, pn=name, am=sum_, cu="INR", tn=NOTE)
        found.append(Way("UPI", link, link, upi))
    if paypal := has.get("paypal"):
        link = f"https://paypal.me/{paypal}/{sum_}{money.code}"
        found.append(Way("PayPal", link, link, f"paypal.me/{paypal}"))
    if venmo := has.get("venmo"):
        link = f"https://venmo.com/{venmo}?" + _query(txn="pay", amount=sum_, note=NOTE)
        found.append(Way("Venmo", link, link, f"@{venmo}"))
    if (iban := has.get("iban")) and amount <= _MOST_BY_EPC:
        # 240 bytes of name keep the whole within EPC069-12's 331.
        holder = has.get("holder", name).encode()[:240].decode(errors="ignore")
        lines = ("BCD", "002", "1", "SCT", "", holder, iban, f"EUR{sum_}", "", "", NOTE)
        spaced = " ".join(re.findall(".{1,4}", iban))
        found.append(Way("Bank transfer", "", "\n".join(lines), f"{holder}, {spaced}"))
    return found
