"""What a table has chosen, for set-up to offer again: at this table, in its club, or next week."""

from collections.abc import Mapping

from companion.log.codec import Json, encode
from companion.table import our_rules
from companion.table.night import Night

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
    return {topic: encode(choice, night.names) for topic, choice in latest.items()}
