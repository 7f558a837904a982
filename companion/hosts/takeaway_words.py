"""What the take-away page says, in every language. Its script fills in the placeholders."""

import json

from companion.art import badges
from companion.hosts import page_words
from companion.language.languages import LANGUAGES
from companion.money import payment_links
from companion.money.books import MAY_CHANGE
from companion.money.currency import NO_SMALL_CHANGE
from companion.present import takeaway_links
from engines.words import Message, Verbatim, Words

_WHEN, _AMOUNT, _NAME = Verbatim("{when}"), Verbatim("{amount}"), Verbatim("{name}")
_PAYER, _PAYEE = Verbatim("{payer}"), Verbatim("{payee}")

_WORDS: dict[str, Words] = {
    **payment_links.WORDS,
    "tooOld": page_words.TOO_OLD,
    "damaged": takeaway_links.DAMAGED,
    "newer": takeaway_links.NEWER,
    "snapshot": Message(
        "Snapshot of {when}. It does not update: scan again for the latest.", when=_WHEN
    ),
    "night": Message("Our card night"),
    "asOf": Message("as of {when}", when=_WHEN),
    "language": Message("Language"),
    "whoReads": Message("Who is reading?"),
    "nobody": Message("Just looking"),
    "notMe": Message("I am not {name}", name=_NAME),
    "chooseName": Message("Choose my name"),
    "youAre": Message("You are {name}.", name=_NAME),
    "youPay": Message("You pay {payee}", payee=_PAYEE),
    "youPayKitty": Message("You pay the kitty"),
    "youGet": Message("You get"),
    "youAreIn": Message("You are in for"),
    "settlesWith": Message("settles with {payer}", payer=_PAYER),
    "paysForYou": Message("{payer} settles for you", payer=_PAYER),
    "square": Message("All square"),
    "nothingYet": Message("Nothing to pay yet"),
    "noDetails": Message("No payment details are saved. Pay in cash, or as you usually do."),
    "trimmed": Message("Some ways to pay did not fit in this code. Ask for the summary's link."),
    "neverMoves": Message(
        "Tableside never moves money. Check the name and the amount in your own app."
    ),
    "qrCode": Message("QR code"),
    "copy": Message("Copy"),
    "copied": Message("Copied"),
    "everyone": Message("Everyone"),
    "kitty": Message("kitty"),
    "cards": Message("cards {amount}", amount=_AMOUNT),
    "rest": Message("paid and other {amount}", amount=_AMOUNT),
    "bought": Message("bought in for {amount}", amount=_AMOUNT),
    "holds": Message("holds {amount} in chips", amount=_AMOUNT),
    "stillToPay": Message("Still to pay"),
    "pays": Message("{payer} pays {payee}", payer=_PAYER, payee=_PAYEE),
    "paysKitty": Message("{payer} pays the kitty", payer=_PAYER),
    "waits": Message("{amount} is paid, and waits to be confirmed", amount=_AMOUNT),
    "inHand": Message("The hand under way is not counted yet."),
    "mayChange": MAY_CHANGE,
    "otherNights": Message("The club's other nights are counted in."),
    "carryOn": Message("Carry on from here"),
    "asNewTable": Message("as a new table on this phone"),
}


def script() -> bytes:
    names = {code: language.name for code, language in LANGUAGES.items()}
    known = {"languages": names, "colours": badges.COLOURS, "noSmallChange": NO_SMALL_CHANGE}
    return page_words.script(_WORDS) + f"var KNOWN = {json.dumps(known)};\n".encode()
