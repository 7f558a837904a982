"""A night's money as data, to take away in a link. assets/takeaway/ shows it, with no host."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from companion.log.codec import Json, Signed, encode
from companion.money import payment_links
from companion.money.books import Books, Debt
from companion.money.ledger_lines import Amounts, BillLine
from companion.table.carried_nights import game_to_carry
from companion.table.night import Night
from engines.players import KITTY, Player
from engines.stacks import Priced
from engines.words import Words

ByName = dict[str, Signed]
Names = Mapping[Player, str]

_MOST_BILLS = 3
_LONGEST_NOTE = 24


@dataclass(frozen=True)
class CarriedWay:
    """Its title, hint and labels are names in `payment_links.WORDS`."""

    title: str
    target: str  # The link, or else the text of the QR code, or else empty.
    hint: str
    parts: dict[str, str]  # What can be copied, by label.


@dataclass(frozen=True)
class CarriedDebt:
    from_: str
    to: str
    amount: int  # Still to be sent.
    waiting: int
    ways: tuple[CarriedWay, ...]


@dataclass(frozen=True)
class TakeAway:
    """Links that were sent must go on opening: a new field needs a default, and none may go."""

    at: int  # In seconds since 1970.
    currency: str
    decimals: int
    club: str  # Its name, if the balances and payments are a club's.
    balances: ByName
    pending: ByName  # The results of those who went home, not yet in `balances` or `won`.
    payments: tuple[CarriedDebt, ...]
    details: dict[str, dict[str, str]]  # Only of those who are to be paid, as on a guest's page.
    through: str
    trimmed: bool = False  # Some ways to pay were left out, to fit a QR code.
    together: dict[str, str] = field(default_factory=dict)  # Whom each settles through.
    # The rest is one night's, and is empty in a link from a club's own screens.
    seated: tuple[str, ...] = ()
    sitting_out: tuple[str, ...] = ()
    won: ByName = field(default_factory=dict)  # Of all who have sat at the table.
    bills: dict[str, ByName] = field(default_factory=dict)  # By their notes.
    in_hand: bool = False
    game: Json = field(default_factory=dict)  # As in a `carry_on` entry.
    bought_in: dict[str, int] = field(default_factory=dict)  # What real chips in play have cost.


def _name_of(words: Words | None) -> str:
    return next((name for name, known in payment_links.WORDS.items() if known == words), "")


def _way(way: payment_links.WayToPay) -> CarriedWay:
    parts = {_name_of(part.label): part.text for part in way.parts}
    return CarriedWay(_name_of(way.title), way.link or way.code, _name_of(way.hint), parts)


def _debt(books: Books, debt: Debt) -> CarriedDebt:
    payer, payee = books.names[debt.payer], books.names[debt.payee]
    return CarriedDebt(payer, payee, debt.to_pay, debt.waiting, tuple(map(_way, books.ways(debt))))


def _by_name(amounts: Amounts, names: Names) -> ByName:
    return {names[who]: Signed(amount) for who, amount in amounts.items() if amount}


def of_books(books: Books, club: str, now: float) -> TakeAway:
    payees = [each.payee for each in books.debts if each.to_pay and books.details_of(each.payee)]
    return TakeAway(
        at=int(now),
        currency=books.money.code,
        decimals=books.money.decimals,
        club=club,
        balances=_by_name(books.plan.balances, books.names),
        pending=_by_name(books.pending, books.names),
        payments=tuple(_debt(books, debt) for debt in books.debts),
        details={books.names[who]: dict(books.details_of(who)) for who in payees},
        through=books.names[books.through] if books.through else "",
        together=encode(books.plan.together, books.names),
    )


def _bills(night: Night, names: Names) -> dict[str, ByName]:
    """Only among the latest lines, as this is worked out after every move."""
    noted: dict[str, Counter[Player]] = defaultdict(Counter)
    for line in islice(night.ledger.lines(), 30):
        if isinstance(line, BillLine) and line.action.note and line.change:
            noted[line.action.note[:_LONGEST_NOTE]].update(line.change)
    return {note: _by_name(noted[note], names) for note in islice(noted, _MOST_BILLS)}


def _bought_in(night: Night, names: Names) -> dict[str, int]:
    playing = night.playing
    if not (playing and night.bought_in):
        return {}
    chips, options = playing.game.rules.holdings(playing.hand), playing.options
    if chips is None:
        return {}
    return {
        names[who]: options.worth(bought) if isinstance(options, Priced) else bought
        for who, bought in chips.bought.items()
    }


def _names_in(books: Books, night: Night, member: Callable[[Player], Player]) -> Names:
    """Two players whom a club has merged each have chips, so only one takes the member's name."""
    own = night.names
    names = {who: books.names.get(member(who), own[who]) for who in own}
    bearers = {name: who for who, name in names.items() if name == own[who]}
    for who, name in names.items():
        bearers.setdefault(name, who)
    return {who: name if bearers[name] == who else own[who] for who, name in names.items()}


def of_night(
    night: Night, books: Books, member: Callable[[Player], Player], club: str, now: float
) -> TakeAway:
    """`member` says who each player is in the books, whose names are used throughout."""
    names = _names_in(books, night, member)
    players = [*night.everyone, KITTY] if night.winnings.get(KITTY) else night.everyone
    return replace(
        of_books(books, club, now),
        seated=tuple(names[who] for who in night.seated),
        sitting_out=tuple(names[who] for who in night.in_seat_order(night.sitting_out)),
        won={names[who]: Signed(night.winnings.get(who, 0)) for who in players},
        bills=_bills(night, names),
        in_hand=night.money_in_play,
        game=encode(game_to_carry(night, names), names) or {},
        bought_in=_bought_in(night, names),
    )
