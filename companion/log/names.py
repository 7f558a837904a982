"""Players' names, and other text that people type."""

import unicodedata
from collections.abc import Collection
from itertools import count

from engines.refusal import Refusal
from engines.words import Message, Typed

LONGEST_NAME = 24
LONGEST_TEXT = 500
_REORDERING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def is_plain(text: str) -> bool:
    """Without control characters, or marks that would reorder the text around it."""
    kinds = map(unicodedata.category, text)
    return _REORDERING.isdisjoint(text) and {"Cc", "Cs", "Zl", "Zp"}.isdisjoint(kinds)


def name_key(name: str) -> str:
    """The same for two names that only differ in case, Unicode form or invisible characters.

    >>> name_key("ZOË") == name_key("zoe\\u0308")
    True
    """
    if not name.isascii():
        folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
        name = "".join(c for c in folded if unicodedata.category(c) != "Cf")
    return " ".join(name.lower().split())


def clean_any_name(typed: str, most: int) -> str:
    name = typed.strip()
    # NFC shortens most names, but writes some Devanagari letters as two characters.
    if len(name) > LONGEST_TEXT or min(len(name), len(unicodedata.normalize("NFC", name))) > most:
        raise Refusal("bad_name", Message("A name can have at most {most} characters.", most=most))
    if not name_key(name):
        raise Refusal("bad_name", Message("A name cannot be empty."))
    if not is_plain(name):
        raise Refusal("bad_name", Message("A name cannot hold line breaks or control characters."))
    return name


def clean_name(typed: str) -> str:
    """A player's name."""
    name = clean_any_name(typed, LONGEST_NAME)
    if name_key(name) == "kitty":
        raise Refusal("bad_name", Message("The name “kitty” is taken by the table's own pot."))
    return name


def taken(name: str) -> Refusal:
    message = Message("This table already has someone called {name}.", name=Typed(name))
    return Refusal("name_taken", message)


def unlike(name: str, taken: Collection[str]) -> str:
    """Ana, or else Ana 2, Ana 3…: the first whose `name_key` is not taken."""
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    if name_key(name) not in taken:
        return name
    return next(each for each in numbered if name_key(each) not in taken)
