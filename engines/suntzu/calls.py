"""Asking the dealer which poker to play, and which stakes go with it."""

from collections.abc import Sequence
from dataclasses import replace

from engines.dealers_choice import Calling, DealersChoice
from engines.fields import Choice, Option, Questions
from engines.refusal import Refusal
from engines.suntzu.board import forced_bets
from engines.suntzu.crib import LIMITS
from engines.suntzu.options import Options, Poker
from engines.suntzu.variants import VARIANTS, Name
from engines.words import Message, Typed, Verbatim, Words, listing, side_by_side


def with_usual_forced_bets(options: Options, name: Name) -> Options:
    """The forced bet takes the form that this poker usually has, at the same size."""
    poker, options = VARIANTS[name], replace(options, variant=name)
    if poker.stud and options.blinds:
        return replace(
            options, ante=options.ante or options.blinds[-1], blinds=(), big_blind_ante=0
        )
    if poker.board and options.ante and not options.blinds:
        big = options.small_bet
        return replace(options, ante=0, blinds=(max(big // 2, 1), big), min_bet=None)
    return options


def _with_bring_in(options: Options) -> Options:
    """For a first stud: the same bet, with the small blind or half the bet to bring in."""
    bet, small_blind = options.small_bet, options.blinds[0] if len(options.blinds) == 2 else 0
    half = min(small_blind or max(bet // 2, 1), bet)
    ante = options.ante or half
    bring_in = min(max(ante, half), bet)
    return replace(options, ante=ante, bring_in=bring_in, min_bet=bet, blinds=(), big_blind_ante=0)


def _family(options: Options) -> tuple[object, ...]:
    """Pokers of one family share their forced bets, so raising the blinds raises them for all."""
    poker = options.poker
    return poker.stud, poker.board, options.limit == "fixed", options.stack, options.buy_in


def _with_stakes(played: Sequence[Options], like: Poker) -> Options:
    """The poker and the limit of `like`, for the forced bets that its family had last."""
    options = replace(played[0], variant=like.variant, limit=like.limit, rounds=like.rounds)
    if options.levels:  # The clock sets the blinds, for any poker.
        return options
    last = next((each for each in played if _family(each) == _family(options)), None)
    if last is None:
        if options.poker.stud and not played[0].poker.stud and (options.ante or options.blinds):
            return _with_bring_in(options)
        return with_usual_forced_bets(options, options.variant)
    return replace(
        options,
        ante=last.ante,
        blinds=last.blinds,
        big_blind_ante=last.big_blind_ante,
        bring_in=last.bring_in,
        min_bet=last.min_bet,
    )


def _forced_bets(options: Options) -> Words | None:
    """With levels, they may have risen by the time of the deal."""
    return None if options.levels else forced_bets(options)


def _stakes(options: Options) -> Words:
    return side_by_side(LIMITS[options.limit], _forced_bets(options))


def _option(calling: Calling[Options], name: Name, detail: Words | None) -> Option[Name | None]:
    poker = VARIANTS[name]
    if calling.keeps_bets and calling.players > poker.most_players:
        too_many = Message("2 to {most} players", most=poker.most_players)
        return Option(name, poker.title, too_many, enabled=False)
    stands = bool(calling.played) and name == calling.options.variant
    return Option(name, poker.title, detail, likely=stands)


def _ask_another(
    calling: Calling[Options], question: Words, others: Sequence[Name]
) -> Questions[Options]:
    offered = tuple(_option(calling, name, None) for name in others)
    name = yield from Choice("another", question, offered).ask()
    assert name
    options = replace(calling.options, variant=name)
    if not calling.keeps_bets:
        return options
    if not options.poker.streets:
        counts = tuple(Option(count, count) for count in range(1, 7))
        rounds = yield from Choice("rounds", Message("Betting rounds"), counts).ask()
        options = replace(options, rounds=rounds)
    staked = {it: _with_stakes(calling.played, Poker(name, it, options.rounds)) for it in LIMITS}
    limits = tuple(Option(limit, LIMITS[limit], _forced_bets(it)) for limit, it in staked.items())
    return staked[(yield from Choice("limit", Message("Betting"), limits).ask())]


def _poker(options: Options) -> Poker:
    return Poker(options.variant, options.limit, options.rounds)


def _with_played(options: Options, played: Sequence[Options]) -> Options:
    earlier = {each.variant: each for each in options.pokers}
    tonight = {each.variant: _poker(each) for each in reversed(played)}
    return replace(options, pokers=tuple((earlier | tonight).values()))


def again(first: Options, played: tuple[Options, ...]) -> Options:
    """The poker that the game began with, at its latest stakes, and the others at hand."""
    like = next((each for each in played if each.variant == first.variant), first)
    return _with_played(_with_stakes(played, _poker(like)), played)


def ask(calling: Calling[Options]) -> Questions[Options]:
    """In a fixed order, so that no poker takes another's place from one hand to the next."""
    if not calling.played:
        return (yield from _ask_another(calling, calling.question, tuple(VARIANTS)))
    pokers = _with_played(calling.options, calling.played).pokers
    staked = {each.variant: _with_stakes(calling.played, each) for each in pokers}
    offered = [
        _option(calling, name, _stakes(staked[name]) if calling.keeps_bets else None)
        for name in VARIANTS
        if name in staked
    ]
    others = [name for name in VARIANTS if name not in staked]
    if any(_option(calling, name, None).enabled for name in others):
        may_add = not (calling.keeps_bets and calling.from_seat)
        why_not = None if may_add else Message("add it at the table's phone")
        offered.append(Option(None, Message("Another poker"), why_not, quiet=True, enabled=may_add))
    name = yield from Choice("variant", calling.question, tuple(offered)).ask()
    if name:
        return staked[name]
    return (yield from _ask_another(calling, Message("Which poker?"), others))


def _with_variation(options: Options, name: str) -> Options:
    for known in VARIANTS:
        if known == name:
            return replace(options, variant=known)
    names = listing(map(Verbatim, VARIANTS), "or")
    message = Message("There is no poker {name}: try {names}.", name=Typed(name), names=names)
    raise Refusal("bad_value", message)


CHOICE = DealersChoice[Options](
    ask=ask,
    title=lambda options: options.poker.title,
    variation_of=lambda options: options.variant,
    with_variation=_with_variation,
)
