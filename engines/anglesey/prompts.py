"""What Anglesey offers."""

from collections.abc import Iterator
from functools import partial

from engines.actions import Action, Pass
from engines.anglesey.actions import CatchUp, Joker, Recount, Round, Swap, Win
from engines.anglesey.crib import DEALING
from engines.anglesey.state import FACES, JOKERS, NUMBERS, PACK, State
from engines.cards import PIPS, SUIT_NAMES, SUITS, Rank, Suit, faces, rank_plural
from engines.fields import Choice, Count, Counts, Option, Players, Questions, player_options
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.words import Message, Verbatim, Words, listing, side_by_side

_TIE = "tie"


def ask_aces(
    players: tuple[Player, ...], about: Words | None = DEALING
) -> Questions[dict[str, object]]:
    suits: dict[Player, Suit] = {}
    for who in players:
        left = [suit for suit in SUITS if suit not in suits.values()]
        if len(left) == 1:
            suits[who] = left[0]
            break
        aces = tuple(
            Option(suit, SUIT_NAMES[suit], card=f"A{suit}", enabled=suit in left) for suit in SUITS
        )
        question = Message("Which Ace does {who} have?", who=who)
        suits[who] = yield from Choice("suit", question, aces, about=about).ask()
    ready = (Option(True, Message("Nobody has a full set: play")),)
    again = Message("If anyone has a full set, deal the face cards again.")
    yield from Choice("ready", Message("Everyone peeks, in secret"), ready, about=again).ask()
    return {"suits": suits}


def _ask_swap(state: State, by: Player) -> Questions[Action]:
    places = []
    for suit in SUITS:
        if suit != state.suits[by]:
            owner = state.owner(suit)
            label = side_by_side(Verbatim(PIPS[suit]), owner or Message("Dummy"), between=" ")
            places.append(Option(suit, label, seat=owner))
    suit = yield from Choice("with", Message("{by} swaps with whom?", by=by), tuple(places)).ask()
    question = Message("{by} swaps which card with {other}?", by=by, other=state.place(suit))
    ranks = tuple(Option(rank, rank_plural(rank)) for rank in FACES)
    return Swap(by, suit, (yield from Choice("face", question, ranks).ask()))


def _ask_winners(state: State) -> Questions[Action]:
    options: list[Option[Player | str]] = [*player_options(state.live)]
    options.append(Option(_TIE, Message("A tie"), quiet=True))
    winner = yield from Choice("winners", Message("Who laid highest?"), tuple(options)).ask()
    if isinstance(winner, Player):
        return Round(winners=(winner,))
    if len(state.live) == 2:
        return Round(winners=state.laying)
    tied = yield from Players("tied", Message("Who tied for highest?"), state.laying, 2).ask()
    return Round(winners=tied)


def _ask_numbers(state: State) -> Questions[Action]:
    numbers = tuple(Option(rank, faces(rank), card=rank) for rank in NUMBERS)
    laid: dict[Player, Rank] = {}
    for who in state.laying:
        laid[who] = yield from Choice(
            "card", Message("What did {who} lay?", who=who), numbers
        ).ask()
    return Round(cards=laid)


def _ask_win(state: State) -> Questions[Action]:
    claims = tuple(
        Option(claim, listing(claim), seat=claim[0] if len(claim) == 1 else None)
        for claim in state.claims
    )
    about = Message("Turn the cards up to check. If one swap completes two sets, its maker wins.")
    question = Message("Who holds a full set?")
    return Win((yield from Choice("players", question, claims, about=about).ask()))


def _ask_recount(state: State) -> Questions[Action]:
    deck, discards, jokers = state.piles if state.exact else (None, None, None)
    rows = (
        Count("deck", Message("Deck"), 1, PACK, deck or None),
        Count("discards", Message("Discards"), 0, PACK, discards),
        Count("jokers", Message("Jokers discarded"), 0, JOKERS, jokers),
    )
    counts = yield from Counts("counts", Message("Count the cards"), rows).ask()
    return Recount(counts["deck"], counts["discards"], counts["jokers"])


def _due(state: State) -> Iterator[Prompt[Action]]:
    if state.swappers:
        by = state.swappers[0]
        yield Prompt(Swap, by, Message("Swap"), partial(_ask_swap, state, by))
        passing, detail = at_once(Pass(by)), Message("no swap")
        yield Prompt(Pass, by, Message("Pass"), passing, detail, place="free", tone="quiet")
    elif not state.drifted:
        yield Prompt(Round, None, Message("Who laid highest?"), partial(_ask_winners, state))
        label, numbers = Message("Enter the numbers laid"), partial(_ask_numbers, state)
        yield Prompt(Round, None, label, numbers, way="numbers", place="menu", tone="quiet")


def prompts(state: State) -> Iterator[Prompt[Action]]:
    yield from _due(state)
    if state.blocker and not state.jokers_spent:
        label, by = Message("Block with a Joker"), state.blocker
        joker = at_once(Joker(by))
        yield Prompt(Joker, by, label, joker, by, place="aside", tone="danger")
    if state.claims:
        win = partial(_ask_win, state)
        yield Prompt(Win, None, Message("Full set!"), win, place="aside", tone="quiet")
    for who in state.live:
        label = Message("{who} leads now", who=who)
        yield Prompt(CatchUp, who, label, at_once(CatchUp(who)), place="seat")
    label, recount = Message("Recount"), partial(_ask_recount, state)
    if state.drifted and not state.swappers:
        yield Prompt(Recount, None, label, recount)
    else:
        detail = Message("mend the counts")
        yield Prompt(Recount, None, label, recount, detail, place="menu", tone="quiet")
