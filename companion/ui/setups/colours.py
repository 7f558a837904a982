"""The row of a set-up for what each colour of chip is worth."""

from companion.ui.setups.form import changed
from companion.ui.setups.rows import Asked, OptionsT
from engines.colours import TITLE, Colours, ask_colours, described
from engines.fields import Questions
from engines.prompts import Prompt


def colours_row(options: OptionsT, now: Colours, stack: int, *, money: bool) -> Asked[OptionsT]:
    def questions() -> Questions[OptionsT]:
        return changed(options, colours=(yield from ask_colours(now, stack, money=money)))

    answer = described(now, money=money)
    return Asked(Prompt(type(options), None, TITLE, questions, answer, way="colours"))
