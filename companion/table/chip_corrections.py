"""Correcting a rebuy or a going-home count, while all later play stands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from companion.money import corrections
from companion.money.ledger import Ledger
from companion.money.ledger_lines import same
from companion.table.actions import AmendChips
from companion.table.hand_lines import HandLine
from companion.table.night import ChipEntry, Night, Playing
from engines.actions import Action, CashOut, Correction, Rebuy
from engines.fields import Choice, Option, Questions
from engines.hand import Hand, added, negated
from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.stacks import Priced
from engines.words import Message, Verbatim, Words, side_by_side

MOST_CORRECTIONS = 200  # Each may have to look through the whole night.
_AT_A_TIME = 6


def _chain(night: Night) -> Iterator[ChipEntry]:
    link = night.chip_entries
    while link:
        yield link
        link = link.before


def _standing(night: Night) -> list[ChipEntry]:
    """Each rebuy and count as last corrected, the latest first."""
    by_entry = {each.entry: each for each in reversed([*_chain(night)])}
    return [*reversed(by_entry.values())]


def _game_now(night: Night, chips: ChipEntry) -> Playing:
    """The game that this entry belongs to: as it stands, or as it ended and was corrected."""
    for then in night.past():
        link = then.chip_entries
        corrected = link.playing if link and link.made == then.entry else None
        for playing in (then.playing, corrected):
            if playing and playing.began == chips.playing.began:
                return playing
    raise AssertionError("the entry itself was made in that game")


def _told(playing: Playing, action: Rebuy | CashOut) -> Words:
    assert isinstance(playing.options, Priced)
    chips = playing.options.with_unit
    if isinstance(action, CashOut):
        return Message("{by} went home with {chips}", by=action.by, chips=chips(action.chips))
    if not action.amount:
        return Message("{by} bought nothing", by=action.by)
    return Message("{by} bought {chips}", by=action.by, chips=chips(action.amount))


def _correction(was: Rebuy | CashOut, amend: AmendChips) -> Correction:
    if isinstance(was, Rebuy):
        return Correction(was, Rebuy(amend.by or was.by, amend.chips), amend.gap)
    if amend.by not in (None, was.by):
        raise Refusal("bad_value", Message("Only a rebuy can be moved to another player."))
    return Correction(was, CashOut(was.by, amend.chips), amend.gap)


def _rebooked(ledger: Ledger, entry: int, before: Hand, after: Hand) -> Ledger:
    """The game's line, if it is booked, moves by as much as its results do."""
    if same(before.totals, after.totals):
        return ledger
    *_, line = (line for line in ledger.lines_of(HandLine) if line.entry > entry)
    if line.is_struck:
        return ledger
    if same(line.change, line.original):  # Any earlier correction of its money was put back.
        before = line.hand
    change = added(line.change, after.totals, negated(before.totals))
    return ledger.with_amendment(line, corrections.amend(line, change))


def apply(night: Night, amend: AmendChips) -> Night:
    chips = next((each for each in _chain(night) if each.entry == amend.entry), None)
    if chips is None:
        message = Message(
            "Entry {entry} is no rebuy or count that still stands.", entry=amend.entry
        )
        raise Refusal("nothing_to_amend", message)
    if sum(each.made != each.entry for each in _chain(night)) >= MOST_CORRECTIONS:
        message = Message("There can be at most {most} corrections.", most=MOST_CORRECTIONS)
        raise Refusal("too_many", message)
    before, correction = _game_now(night, chips), _correction(chips.action, amend)
    assert before.game.rules.correct, "a game that has rebuys can correct them"
    hand = before.game.rules.correct(before.hand, correction)
    event = Message(
        "Corrected: {now}. It read: {was}",
        now=_told(before, correction.now),
        was=_told(before, correction.was),
    )
    # The hand's last words may give the wrong figure, unless they are its outcome.
    if not hand.over or hand.event is chips.playing.hand.event:
        hand = replace(hand, event=event)
    after = replace(before, hand=hand)
    return replace(
        night,
        playing=after if before is night.playing else night.playing,
        ledger=_rebooked(night.ledger, chips.entry, before.hand, after.hand),
        chip_entries=ChipEntry(chips.entry, night.entry, correction.now, after, night.chip_entries),
        event=event,
    )


def _ask_which(entries: Sequence[ChipEntry]) -> Questions[ChipEntry]:
    by_entry, options = {each.entry: each for each in entries}, []
    for at, each in enumerate(entries):
        corrected = Message("Corrected") if each.made != each.entry else None
        detail = side_by_side(Verbatim(f"#{len(entries) - at}"), each.playing.title, corrected)
        options.append(Option[int | None](each.entry, _told(each.playing, each.action), detail))
    earlier = Option(None, Message("An earlier one"), quiet=True)
    while True:
        shown, options = options[:_AT_A_TIME], options[_AT_A_TIME:]
        offered = (*shown, earlier) if options else tuple(shown)
        entry = yield from Choice("entry", Message("Which was wrong?"), offered).ask()
        if entry is not None:
            return by_entry[entry]


def _ask(night: Night) -> Questions[Action]:
    chips = yield from _ask_which(_standing(night))
    playing = _game_now(night, chips)
    assert playing.game.prompts.correction, "a game that has rebuys can correct them"
    correction = yield from playing.game.prompts.correction(playing.hand, chips.action)
    now = correction.now
    figure = now.amount if isinstance(now, Rebuy) else now.chips
    amend = AmendChips(chips.entry, figure, now.by, correction.gap)
    apply(night.next(night.entry + 1), amend)  # Refuses it while it can be retyped.
    return amend


def prompt(night: Night) -> Prompt[Action] | None:
    if night.chip_entries is None:
        return None
    label, questions = Message("Correct a rebuy or count"), partial(_ask, night)
    return Prompt(AmendChips, None, label, questions, place="menu", tone="quiet")
