"""What a table keeps outside its log, where undo and exports do not reach."""

import json
from dataclasses import asdict, dataclass, field
from typing import NamedTuple


class Claim(NamedTuple):
    """An "I've paid" that waits to be confirmed."""

    payer: int
    payee: int
    amount: int
    payments_before: int  # From this payer to this payee.


@dataclass(frozen=True)
class Settings:
    """Players are held by number, which a rename does not change."""

    seats: dict[str, int] = field(default_factory=dict)  # By the hash of the seat's key.
    details: dict[int, dict[str, str]] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    sitting_out: tuple[int, ...] = ()
    open_to_requests: bool = True
    private_help: bool = True

    def dump(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def load(cls, text: str) -> "Settings":
        stored = json.loads(text)
        stored["details"] = {int(who): kept for who, kept in stored["details"].items()}
        stored["claims"] = tuple(Claim(*claim) for claim in stored["claims"])
        stored["sitting_out"] = tuple(stored["sitting_out"])
        return cls(**stored)
