"""Words into text.

>>> ana = Player(1)
>>> wording = Wording(ENGLISH, {ana: "Ana"}, currency("USD"))
>>> wording.say(Message("{by} raises {cost}", by=ana, cost=Cash(250)))
'Ana raises $2.50'
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache

from babel import dates, numbers

from companion.language.languages import ENGLISH, Language
from companion.money.currency import POINTS, Currency, currency
from engines.players import KITTY, Player
from engines.words import (
    AtTable,
    Cash,
    Day,
    Joined,
    Listing,
    Message,
    Plural,
    Term,
    Typed,
    Verbatim,
    Words,
)

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def isolated(text: str) -> str:
    """Right-to-left text is fenced off, or "A pays B" would be drawn as "B pays A"."""
    if text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"{_ISOLATE}{text}{_END_ISOLATE}"


@lru_cache(maxsize=4096)
def _number(number: int, locale: str) -> str:
    return numbers.format_decimal(number, locale=locale).replace("-", "−")


def _can_be_cut(listing: Listing, named: int) -> bool:
    """Three people are always named, and "and 1 more" would save nothing."""
    is_of_people = all(isinstance(each, Player | Typed) for each in listing.items)
    return is_of_people and listing.last != "or" and len(listing.items) > max(3, named + 1)


@dataclass(frozen=True, eq=False)
class Wording:
    """One viewer's language, with one table's names and currency."""

    language: Language = ENGLISH
    names: Mapping[Player, str] = field(default_factory=dict)
    money: Currency = field(default_factory=lambda: currency(POINTS))
    most_named: int | None = None  # In a long list of people. The others are only counted.

    def say(self, words: Words) -> str:
        match words:
            case Message():
                arguments = {name: self.say(each) for name, each in words.arguments.items()}
                return self._template(words).format_map(arguments)
            case Player():
                return self._name(words)
            case Cash(amount, signed):
                plus = "+" if signed and amount > 0 else ""
                return plus + self.money.show(amount, self.language.locale)
            case Verbatim(text):
                return text
            case Typed(text):
                return isolated(text)
            case int():
                return _number(words, self.language.locale)
            case Joined(parts, between):
                return between.join(filter(None, map(self.say, parts)))
            case Listing():
                return self._listing(words)
            case Day(moment, with_year):
                day = self.language.local_time(moment)
                is_this_year = day.year == datetime.now(self.language.zone).year
                skeleton = "MMMMd" if is_this_year and not with_year else "yMMMd"
                return dates.format_skeleton(skeleton, day, locale=self.language.locale)
            case AtTable():
                there = Wording(self.language, words.names, currency(words.currency))
                return there.say(words.words)
        raise TypeError(f"{words!r} is not Words: text goes in a Message, Typed or Verbatim.")

    def _template(self, message: Message) -> str:
        catalogue = self.language.catalogue
        if isinstance(message, Plural):
            return catalogue.ngettext(message.template, message.many, message.count)
        if isinstance(message, Term):
            return catalogue.pgettext(message.context, message.template)
        return catalogue.gettext(message.template)

    def _name(self, who: Player) -> str:
        if who is KITTY:
            return self.say(Message("kitty"))
        if who not in self.names:  # A sheet can outlast the joining of the player whom it names.
            return self.say(Message("someone"))
        name = self.names[who]
        if self.language.code != ENGLISH.code and name.casefold() == self._name(KITTY).casefold():
            return f"“{name}”"  # Only the English word is reserved.
        return isolated(name)

    def _listing(self, listing: Listing) -> str:
        if self.most_named and _can_be_cut(listing, self.most_named):
            named = Joined(listing.items[: self.most_named], ", ")
            more = len(listing.items) - self.most_named
            return self.say(Message("{names} and {count} more", names=named, count=more))
        if listing.last == "," or len(listing.items) < 2:
            return self.say(Joined(listing.items, ", "))
        others, last = Joined(listing.items[:-1], ", "), listing.items[-1]
        if listing.last == "or":
            return self.say(Message("{others} or {last}", others=others, last=last))
        return self.say(Message("{others} and {last}", others=others, last=last))
