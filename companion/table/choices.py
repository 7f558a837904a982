"""What a table has chosen, for set-up to offer again: at this table, in its club, or next week."""

from collections.abc import Mapping

from companion.log.codec import Json, encode
from companion.table import our_rules
from companion.table.night import Night
from engines.registry import GAMES

Chosen = Mapping[str, Json]  # By topic, as the record has it.


def in_force(night: Night) -> dict[str, object]:
    """A dataclass or a dict for each topic. A game's name is the topic of its options."""
    chosen = night.chosen_game
    topics = {chosen.game.name: chosen.options} if chosen else {}
    for game, text in night.our_rules.items():
        topics[our_rules.topic(game)] = {"text": text}
    return topics


def chosen(night: Night) -> Chosen:
    """The latest choice on each topic. What was undone was not chosen."""
    latest: dict[str, object] = {}
    for then in night.past():
        latest = in_force(then) | latest
    for game, played in night.played.items():
        if choice := GAMES[game].choice:
            latest[game] = choice.with_played(latest[game], played)
    return {topic: encode(value, night.names) for topic, value in latest.items()}
