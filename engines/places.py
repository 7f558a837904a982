"""First, second, third: what a place is called."""

from engines.words import Message

_FIRST_THREE = (Message("1st"), Message("2nd"), Message("3rd"))


def place_name(place: int) -> Message:
    if place <= len(_FIRST_THREE):
        return _FIRST_THREE[place - 1]
    return Message("{place}th", place=place)
