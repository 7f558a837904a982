"""Starting games, dealing hands, and booking what they pay."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from companion.log.codec import Json, decode_options, encode, quoted
from companion.table.actions import NextHand, Several, Start
from companion.table.hand_lines import HandLine
from companion.table.line_up import able_to_play, waiting, willing
from companion.table.night import ChipEntry, Night, Playing
from engines.actions import Action, CashOut, Purchase, Rebuy
from engines.dealers_choice import chooses
from engines.game import AnyGame
from engines.hand import Deal, Feat, Hand, added, clockwise, negated, who_wins
from engines.players import Player
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.words import Message, Verbatim, Words, listing, mentions_cash, sentences, side_by_side

FOR_NO_MONEY = Message("for no money")


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        games = listing(map(Verbatim, GAMES), "or")
        message = Message("There is no game {name}: try {games}.", name=quoted(name), games=games)
        raise Refusal("unknown_game", message)
    return GAMES[name]


def under_way(night: Night) -> Playing:
    if night.playing is None:
        raise Refusal("no_game", Message("No game is under way. Start one first."))
    return night.playing


def _passed_deal(night: Night, playing: Playing, seats: tuple[Player, ...]) -> Deal:
    """The next deal, when nobody names its dealer."""
    before = playing.hand
    if before.voided and before.dealer in seats:
        dealer = before.dealer
    else:
        dealer = next(who for who in clockwise(night.seated, playing.button) if who in seats)
    members = night.in_seat_order(playing.members.union(seats))
    deal = Deal(seats, dealer, members, night.seated, playing.rules, dealer_named=False)
    return deal._replace(
        dealer=playing.game.dealing.next_dealer(playing.options, before, deal) or dealer
    )


def next_dealer(night: Night, seats: Collection[Player]) -> Player:
    return _passed_deal(night, under_way(night), night.in_seat_order(seats)).dealer


def _check_seats(
    game: AnyGame, options: object, seats: tuple[Player, ...], dealer: Player | None
) -> None:
    most = game.dealing.most_players(options)
    if len(seats) < 2:
        raise Refusal("too_few", Message("A hand needs two players who can be dealt in."))
    if len(seats) > most:
        message = Message(
            "This game takes at most {most} players, not {count}.", most=most, count=len(seats)
        )
        raise Refusal("too_many", message)
    if dealer and dealer not in seats:
        message = Message("{who} is not dealt in, so cannot be the dealer.", who=dealer)
        raise Refusal("bad_dealer", message)


def _played(night: Night, game: AnyGame, options: object) -> Mapping[str, tuple[object, ...]]:
    if game.choice is None:
        return night.played
    return {**night.played, game.name: game.choice.after(night.played.get(game.name, ()), options)}


def _called(before: Playing, options: object, dealer: Player) -> Words | None:
    """What is said of a deal that changes the variation."""
    choice = before.game.choice
    if choice is None or choice.title(options) == choice.title(before.options):
        return None
    return chooses(dealer, choice.title(options))


def _hand_title(night: Night, playing: Playing) -> Words:
    """Its variation, unless the table has only played the usual one."""
    game, choice = playing.game, playing.game.choice
    if choice is None:
        return playing.title
    titles = {choice.title(each) for each in (game.options.usual(1), *night.played[game.name])}
    return choice.title(playing.options) if len(titles) > 1 else playing.title


def check_nothing_at_stake(night: Night) -> None:
    """A practice hand can be dropped at any point."""
    if night.money_in_play:
        night.check_between_hands()


def start(night: Night, entry: Start, *, carried: bool = False) -> Night:
    check_nothing_at_stake(night)
    game = game_named(entry.game)
    if not 1 <= entry.rules <= game.rules.version:
        message = Message(
            "This needs rules {number} of {game}. Update Tableside.",
            number=entry.rules,
            game=game.title,
        )
        raise Refusal("newer_rules", message)
    options = decode_options(entry.options, game.options.kind, night.known)
    listed = entry.players
    if listed is None:
        listed = tuple(who for who in night.seated if who not in night.sitting_out)
    night.check_seated(listed)
    seats = able_to_play(night, game, options, None, listed)
    _check_seats(game, options, seats, entry.dealer)
    members = frozenset(listed)
    if len(members | night.sitting_out) <= game.dealing.most_players(options):
        members |= night.sitting_out  # So that they can be dealt back in.
    deal = Deal(seats, entry.dealer, night.in_seat_order(members), night.seated, entry.rules)
    hand = game.rules.start(options, deal._replace(carried=carried), None)
    event = sentences(Message("{game} begins", game=game.billing(options).title), hand.event)
    last_game = parting(night)
    return replace(
        night,
        playing=Playing(game, options, members, 1, hand, entry.dealer, entry.rules, night.entry),
        lesson=None,
        played=_played(night, game, options),
        sitting_out=night.sitting_out.difference(listed),
        event=sentences(last_game, event) if last_game else event,
    )


def spelled_out(night: Night) -> Json:
    """What a stored `start` carries, so that no later default or fix changes what it paid."""
    started = night.lesson or under_way(night)
    return {"options": encode(started.options, night.names), "rules": started.rules}


def _check_not_practice(night: Night) -> None:
    if night.lesson:
        raise Refusal("practice", Message("This is only a lesson. Start the real game first."))


def _with_options(night: Night, playing: Playing, changes: Json) -> Playing:
    if not changes:
        return playing
    merged = encode(playing.options, night.names) | changes
    options = decode_options(merged, playing.game.options.kind, night.known)
    for name in playing.game.options.fixed:
        if getattr(options, name) != getattr(playing.options, name):
            message = Message("{option} cannot change during a game.", option=Verbatim(name))
            raise Refusal("bad_option", message)
    return replace(playing, options=options)


def deal(night: Night, entry: NextHand) -> Night:
    _check_not_practice(night)
    playing = under_way(night)
    night.check_between_hands()
    playing, game = _with_options(night, playing, entry.options), playing.game
    listed = entry.players
    if listed is None:
        listed = willing(night, playing)
        kept_out = waiting(night, playing, listed)
        listed = tuple(who for who in listed if who not in kept_out or who is entry.dealer)
    night.check_seated(listed)
    late = [who for who in listed if who not in playing.members]
    if late and not game.dealing.latecomers:
        message = Message(
            "{names} can join {game} only in a new game.", names=listing(late), game=game.title
        )
        raise Refusal("not_in_game", message)
    playing = playing.admitting(listed)
    seats = able_to_play(night, game, playing.options, playing.hand, listed)
    _check_seats(game, playing.options, seats, entry.dealer)
    new_deal = _passed_deal(night, playing, seats)
    if entry.dealer:
        new_deal = new_deal._replace(dealer=entry.dealer, dealer_named=True)
    hand, number = game.rules.start(playing.options, new_deal, playing.hand), playing.number + 1
    called = _called(under_way(night), playing.options, new_deal.dealer)
    return replace(
        night,
        playing=replace(
            playing,
            number=number,
            hand=hand,
            button=new_deal.dealer,
            began=night.entry if game.one_hand else playing.began,
        ),
        sitting_out=night.sitting_out.difference(listed),
        played=_played(night, game, playing.options),
        event=sentences(Message("Hand {number}", number=number), called, hand.event),
    )


def parting(night: Night) -> Words | None:
    """What ending the game would do."""
    playing = night.for_money
    return playing.game.display.parting(playing.hand) if playing else None


def end(night: Night) -> Night:
    title = (night.lesson or under_way(night)).title
    check_nothing_at_stake(night)
    event = sentences(Message("{game} is over", game=title), parting(night))
    return replace(night, playing=None, lesson=None, event=event)


def _seated_in_order(night: Night, hand: Hand, buyer: Player) -> Hand:
    """A latecomer who buys into the hand takes their place at the table in it."""
    others = [who for who in hand.seats if who != buyer]
    on_the_right = [who for who in night.seated[: night.seated.index(buyer)] if who in others]
    at = others.index(on_the_right[-1]) + 1 if on_the_right else 0
    return replace(hand, seats=(*others[:at], buyer, *others[at:]))


def _rebuy(night: Night, rebuy: Purchase) -> Night:
    _check_not_practice(night)
    night.check_seated([rebuy.by])
    playing = under_way(night).admitting([rebuy.by])
    hand = playing.game.play(playing.hand, rebuy)
    if not hand.over and rebuy.by not in playing.hand.live:
        hand = _seated_in_order(night, hand, rebuy.by)
    return replace(night, playing=replace(playing, hand=hand), event=hand.event, feats=hand.feats)


def _won_for_nothing(hand: Hand) -> Hand:
    """The engine words a practice hand's end as any other's, with who pays what."""
    story = tuple(told for told in hand.story if not mentions_cash(told.words))
    return replace(hand, event=side_by_side(who_wins(hand.winners), FOR_NO_MONEY), story=story)


def _after_play(night: Night, hand: Hand, event: Words, feats: tuple[Feat, ...]) -> Night:
    playing = under_way(night)
    options = playing.game.rules.options_of(hand) or playing.options
    if night.lesson and hand.winners:
        hand = _won_for_nothing(hand)
        event = hand.event
    night = replace(night, playing=replace(playing, hand=hand, options=options), event=event)
    if night.lesson:
        return night
    night = replace(night, feats=feats)
    if not hand.over or hand.voided:
        return night
    won = added(hand.totals, negated(playing.hand.totals))
    change = dict.fromkeys(hand.seats, 0) | {who: amount for who, amount in won.items() if amount}
    line = HandLine(
        night.entry, change, playing.game, _hand_title(night, playing), playing.number, hand
    )
    played = replace(under_way(night), posting=playing.posting.difference(hand.seats))
    return replace(night, playing=played, ledger=night.ledger.with_line(line))


def play(night: Night, action: Action) -> Night:
    if isinstance(action, Purchase):
        night = _rebuy(night, action)
    else:
        playing = under_way(night)
        hand = playing.game.play(playing.hand, action)
        night = _after_play(night, hand, hand.event, hand.feats)
    if not isinstance(action, Rebuy | CashOut):
        return night
    kept = ChipEntry(night.entry, night.entry, action, under_way(night), night.chip_entries)
    return replace(night, chip_entries=kept)


def play_several(night: Night, several: Several) -> Night:
    playing = under_way(night)
    hand, events, feats = playing.hand, list[Words](), list[Feat]()
    for move in several.actions:
        hand = playing.game.play(hand, move)
        events.append(hand.event)
        feats += hand.feats
    return _after_play(night, hand, sentences(*events), tuple(feats))
