"""The questions that end a hand: who won each pot, and whose cards are shown."""

from collections.abc import Collection, Mapping, Sequence

from engines.actions import Groups
from engines.fields import CardRow, Choice, Option, Players, Questions, player_options
from engines.players import Player
from engines.pots import pot_name, pot_undecided
from engines.ranking import ranked
from engines.refusal import Refusal
from engines.words import Message, Term, Words

Rivals = tuple[Player, ...]  # Those who contend for one pot.

WHO_WON = Message("Who won?")
BY_CARDS = Message("Enter the cards")
BY_CARDS_DETAIL = Message("and see who wins, and why")
THE_CARDS = Message("The cards shown")
MUCKED = Message("Not shown")
BEST_LOW = Message("Who has the best low?")
EQUAL_HANDS = Message("Equal hands")
_EQUAL, _NO_LOW = "equal", "no low"


def ask_ranking(
    pots: Sequence[Rivals], question: Words = WHO_WON, *, low: bool = False
) -> Questions[Groups]:
    """Asks for the best hand of each pot that is still open, and no further."""
    groups: Groups = ()
    for index, rivals in enumerate(pots):
        if len(rivals) < 2 or not set(rivals).isdisjoint(ranked(groups)):
            continue
        title: Words = question
        if len(pots) > 1:
            title = Message("{heading}: {body}", heading=pot_name(index, len(pots)), body=question)
        options: list[Option[Player | str]] = [*player_options(rivals)]
        options.append(Option(_EQUAL, EQUAL_HANDS, quiet=True))
        if low:
            options.append(Option(_NO_LOW, Message("No low"), quiet=True))
        name = "low_ranking" if low else "ranking"
        answer = yield from Choice[Player | str](name, title, tuple(options)).ask()
        if answer == _NO_LOW:
            break
        if isinstance(answer, Player):
            groups = (*groups, (answer,))
        else:
            groups = (*groups, (yield from ask_equal(rivals)))
    return groups


def ask_equal(rivals: Rivals) -> Questions[Rivals]:
    if len(rivals) == 2:
        return rivals
    return (yield from Players("equal", Message("Whose hands are equal?"), rivals, 2).ask())


def hand_rows(players: Sequence[Player], size: int) -> tuple[CardRow[Player], ...]:
    return tuple(CardRow(who, who, size, skip=MUCKED) for who in players)


def check_shown(shown: Collection[Player], pots: Sequence[Rivals]) -> None:
    """Each contested pot needs a hand that was not mucked."""
    if not shown:
        raise Refusal("bad_ranking", Message("At least one player must show their cards."))
    for rivals in pots:
        if len(rivals) > 1 and set(rivals).isdisjoint(shown):
            raise pot_undecided(rivals)


def stand_ins(count: int) -> Mapping[Player, Words]:
    """Hands to judge belong to nobody at the table, so they go by numbers."""
    return {
        Player(-n): Term("cards held, not a deal", "Hand {number}", number=n)
        for n in range(1, count + 1)
    }


def judged_rows(names: Mapping[Player, Words], size: int) -> tuple[CardRow[Player], ...]:
    """The first two are needed."""
    rows = []
    for at, (who, name) in enumerate(names.items()):
        rows.append(CardRow(who, name, size, skip=None if at < 2 else Message("No hand")))
    return tuple(rows)
