"""A few lines of a table's own for each game. The app shows them, and never referees by them."""

from dataclasses import replace
from functools import partial

from companion.log.names import LONGEST_TEXT, is_plain
from companion.table.actions import OurRules
from companion.table.deal_rules import under_way
from companion.table.night import Night
from engines.actions import Action
from engines.board import Crib, CribPart, CribRow
from engines.fields import Questions, Text
from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.words import Message, Typed

TITLE = Message("Our rules")
CHANGED = Message("Our rules were changed")


def topic(game: str) -> str:
    """Under which they are remembered: see choices.py."""
    return f"our_rules.{game}"


def lines(text: str) -> list[str]:
    r"""
    >>> lines(" No  phones\r\n\nLoser deals ")
    ['No phones', 'Loser deals']
    """
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def leading(crib: Crib, text: str) -> Crib:
    rows = tuple(CribRow(Typed(line)) for line in lines(text))
    return crib._replace(parts=(CribPart(TITLE, rows), *crib.parts)) if rows else crib


def kept(night: Night, game: str, text: str) -> Night:
    return replace(night, our_rules={**night.our_rules, game: text})


def apply(night: Night, entry: OurRules) -> Night:
    night = kept(night, under_way(night).game.name, entry.text)
    return replace(night, event=CHANGED)


def ask(text: str) -> Questions[str]:
    """Refuses what a log would not take, while it can be retyped."""
    about = Message("One rule a line. Every phone shows them first, under Rules.")
    typed = yield from Text("text", TITLE, TITLE, text, "lines", about=about).ask()
    text = "\n".join(lines(typed))
    if len(text) > LONGEST_TEXT:
        message = Message(
            "That is {count} characters, and there is room for {most}.",
            count=len(text),
            most=LONGEST_TEXT,
        )
        raise Refusal("bad_value", message)
    if not all(map(is_plain, lines(text))):
        message = Message("That holds invisible control characters. Type it instead of pasting.")
        raise Refusal("bad_value", message)
    return text


def _ask_change(text: str) -> Questions[Action]:
    return OurRules((yield from ask(text)))


def prompt(night: Night) -> Prompt[Action] | None:
    if night.playing is None:
        return None
    text = night.our_rules.get(night.playing.game.name, "")
    label = Message("Change our rules") if lines(text) else Message("Add our own rules")
    return Prompt(OurRules, None, label, partial(_ask_change, text), place="menu", tone="quiet")
