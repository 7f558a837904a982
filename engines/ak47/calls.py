"""Asking the dealer which Teen Patti variation to play."""

from dataclasses import replace

from engines.ak47 import variations
from engines.ak47.options import Options
from engines.cards import RANKS, faces
from engines.dealers_choice import Calling, DealersChoice
from engines.fields import Choice, Option, Questions, Text
from engines.refusal import Refusal
from engines.words import Message, Words

_LONGEST_NAME = 24
_OWN_OFFERED = 2  # Of the table's own variations, so many need not be typed again.
_JOKER, _ANOTHER = 1, 2  # Not text, which a table's own variation could be called.
_YOU_JUDGE = Message("you name the winner")


def _ask_joker() -> Questions[str]:
    ranks = tuple(Option(f"joker_{rank}", faces(rank), card=rank) for rank in RANKS)
    return Choice("wild", Message("Which rank is wild?"), ranks).ask()


def _ask_name() -> Questions[str]:
    field = Text("called", Message("What is it called?"), Message("Name"), kind="name")
    name = " ".join((yield from field.ask()).split())
    if not 0 < len(name) <= _LONGEST_NAME:
        message = Message("Type a name of at most {most} characters.", most=_LONGEST_NAME)
        raise Refusal("bad_name", message)
    return name


def _own_names(options: Options, played: tuple[Options, ...]) -> tuple[str, ...]:
    tonight = (each.called for each in played if each.called)
    return tuple(dict.fromkeys((*tonight, *options.called_before)))[:_OWN_OFFERED]


def ask(calling: Calling[Options], *, ranked_only: bool = False) -> Questions[Options]:
    options = calling.options
    standing = variations.variation_of(options)

    def named(name: str, detail: Words) -> Option[str | int]:
        title = variations.title(variations.with_variation(options, name))
        return Option(name, title, detail, likely=name == standing)

    is_joker = standing.startswith("joker_") and not options.called
    offered: list[Option[str | int]] = [
        named("ak47", Message("A K 4 7 wild")),
        named("plain", Message("no wilds")),
        named("muflis", Message("the worst hand wins")),
        Option(_JOKER, variations.JOKER, Message("name a rank"), likely=is_joker),
        named("lowest_joker", Message("your lowest is wild")),
    ]
    if not ranked_only:
        offered.append(Option(_ANOTHER, Message("Another"), _YOU_JUDGE))
        offered += [named(name, _YOU_JUDGE) for name in _own_names(options, calling.played)]
    name = yield from Choice("variation", calling.question, tuple(offered)).ask()
    if not isinstance(name, str):
        name = yield from (_ask_joker() if name == _JOKER else _ask_name())
    return variations.with_variation(options, name)


def again(first: Options, played: tuple[Options, ...]) -> Options:
    """The latest betting, for the variation that the game began with."""
    names = ("wild", "lowest_wild", "muflis", "called")
    variation = {name: getattr(first, name) for name in names}
    return replace(played[0], **variation, called_before=_own_names(played[0], played))


CHOICE = DealersChoice(
    ask=ask,
    title=variations.title,
    variation_of=variations.variation_of,
    with_variation=variations.with_variation,
)
