"""What a table has chosen, for set-up to offer again: at this table, in its club, or next week."""

from collections.abc import Mapping

from companion.log.codec import Json, encode
from companion.table import our_rules
from companion.table.night import Night, Playing, Teaching
from engines.registry import GAMES

Chosen = Mapping[str, Json]  # By topic, as the record has it.


def in_force(night: Night) -> dict[str, object]:
    """A dataclass or a dict for each topic. A game's name is the topic of its options."""
    chosen = night.chosen_game
    topics = {chosen.game.name: chosen.options} if chosen else {}
    for game, text in night.our_rules.items():
        topics[our_rules.topic(game)] = {"text": text}
    return topics


def _just_set_up(night: Night) -> Playing | Teaching | None:
    playing = night.playing
    has_begun = playing and playing.number == 1 and playing.began == night.entry
    return night.lesson or (playing if has_begun else None)


def chosen(night: Night) -> Chosen:
    """The latest choice on each topic. What was undone was not chosen, nor is a dealer's call."""
    set_up: dict[str, object] = {}
    latest: dict[str, object] = {}
    for then in night.past():
        latest = in_force(then) | latest
        if begun := _just_set_up(then):
            set_up.setdefault(begun.game.name, begun.options)
    for game, first in set_up.items():
        latest[game] = GAMES[game].options.again(first, (latest[game], *night.played.get(game, ())))
    return {topic: encode(value, night.names) for topic, value in latest.items()}
