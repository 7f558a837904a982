"""The Teen Patti variations: what each is called, and what it means."""

from dataclasses import replace
from typing import Any

from engines.ak47.options import AK47, Options
from engines.cards import RANKS, Rank, faces
from engines.words import Message, Term, Told, Typed, Words, side_by_side

TITLE = Message("AK47")
TEEN_PATTI = Message("Teen Patti")
JOKER = Term("Teen Patti", "Joker")
BY_THE_TABLE = Message("The table says who wins.")

_NAMED: dict[str, dict[str, Any]] = {
    "ak47": {"wild": AK47},
    "plain": {},
    "muflis": {"muflis": True},
    "lowest_joker": {"lowest_wild": True},
    **{f"joker_{rank}": {"wild": (rank,)} for rank in RANKS},
}


def with_variation(options: Options, name: str) -> Options:
    """The same betting, for another variation. A name that is not ours is the table's own.

    >>> nines, own = (with_variation(Options(fee=1), name) for name in ("joker_9", "999"))
    >>> nines.wild, own.called
    (('9',), '999')
    """
    plain = replace(options, wild=(), lowest_wild=False, muflis=False, called=None)
    return replace(plain, **_NAMED.get(name, {"called": name}))


def variation_of(options: Options) -> str:
    """Empty for a mixture of wilds that has no name."""
    named = (name for name in _NAMED if title(with_variation(options, name)) == title(options))
    return options.called or next(named, "")


def wild_ranks(options: Options) -> tuple[Rank, ...]:
    """Those that are wild in every hand, each once."""
    return () if options.muflis or options.called else tuple(dict.fromkeys(options.wild))


def is_published(options: Options) -> bool:
    return set(wild_ranks(options)) == set(AK47) and not options.lowest_wild


def title(options: Options) -> Words:
    wild = wild_ranks(options)
    if options.called:
        return Typed(options.called.strip())
    if options.muflis:
        return Message("Muflis")
    if options.lowest_wild and wild:
        return Message("Lowest joker and {ranks}", ranks=faces(*wild))
    if options.lowest_wild:
        return Message("Lowest joker")
    if is_published(options):
        return TITLE
    return Message("Joker {ranks}", ranks=faces(*wild)) if wild else Term("Teen Patti", "Plain")


def rule(options: Options) -> Words:
    """How hands are compared."""
    if options.called:
        return BY_THE_TABLE
    if options.muflis:
        return Message("Nothing is wild, and the worst hand wins. An Ace is high.")
    rules = []
    if wild := wild_ranks(options):
        rules.append(Message("Wild for everyone: {ranks}.", ranks=faces(*wild)))
    if options.lowest_wild:
        rules.append(Message("Your lowest rank is wild, every card of it. An Ace is high."))
    return side_by_side(*rules, between=" ") if rules else Message("Nothing is wild.")


def explained(options: Options) -> list[Told]:
    """What an explanation begins with. The published game needs no word."""
    return [] if is_published(options) else [Told(rule(options), title(options))]
