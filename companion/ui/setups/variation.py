"""The row that asks for the first hand's variation, as the dealer is asked for later ones."""

from collections.abc import Callable
from typing import TypeVar

from companion.ui.setups.rows import Asked, OptionsT
from engines.dealers_choice import WHICH_GAME, Calling, DealersChoice
from engines.fields import Questions
from engines.prompts import Prompt
from engines.words import Message, Words

PlayedT = TypeVar("PlayedT")


def variation_row(
    answer: Words,
    choice: DealersChoice[PlayedT],
    played: PlayedT,
    keep: Callable[[PlayedT], OptionsT],
) -> Asked[OptionsT]:
    def questions() -> Questions[OptionsT]:
        return keep((yield from choice.ask(Calling(WHICH_GAME, played))))

    label = Message("Variation")
    return Asked(Prompt(type(keep(played)), None, label, questions, answer, way="variation"))
