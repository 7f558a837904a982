"""Saying no, in a way that both a program and a player can use."""


class Refusal(Exception):
    """A stable `code`, and a sentence that names the cause."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


def within(option: str, value: int, low: int, high: int | None = None) -> None:
    if value < low or (high is not None and value > high):
        bounds = f"at least {low}" if high is None else f"from {low} to {high}"
        fault = f"must be {bounds}, not {value}" if value else "cannot be 0"
        raise Refusal("bad_option", f"The {option.replace('_', ' ')} {fault}.")
