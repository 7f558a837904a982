"""What a table keeps outside its log, where undo does not reach."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.log.codec import STORED
from companion.money.payment_settings import Paying
from companion.service.tables.clock import Anchor, Anchors
from companion.service.tables.sent_chips import SentChips
from engines.players import Player


@dataclass(frozen=True)
class Settings:
    """
    >>> Settings.load('{"seats": {"ab12": 3}, "private_help": false}').seats
    {'ab12': Player(3)}
    """

    seats: Mapping[str, Player] = field(default_factory=dict)  # By the hash of the seat's key.
    paying: Paying = field(default_factory=Paying)
    open_to_requests: bool = True
    private_help: bool = True
    trusted: bool = False
    deputy_offered: bool = False
    moved_to: str = ""
    sent_chips: SentChips = field(default_factory=SentChips)
    anchors: Anchors = field(default_factory=dict)
    # Version 1 kept this here. It moves into the log when it first matters: see schema_1_sit_outs.
    sitting_out: tuple[Player, ...] = ()

    def dump(self) -> str:
        return json.dumps(
            {
                "seats": {key_hash: who.number for key_hash, who in self.seats.items()},
                "open_to_requests": self.open_to_requests,
                "private_help": self.private_help,
                "trusted": self.trusted,
                "deputy_offered": self.deputy_offered,
                "moved_to": self.moved_to,
                "sent_chips": STORED.unstructure(self.sent_chips),
                "anchors": self.anchors,
                "sitting_out": [who.number for who in self.sitting_out],
                **self.paying.dump(),
            }
        )

    @classmethod
    def load(cls, text: str) -> "Settings":
        stored = json.loads(text)
        return cls(
            seats={key_hash: Player(number) for key_hash, number in stored["seats"].items()},
            paying=Paying.load(stored),
            open_to_requests=stored.get("open_to_requests", True),
            private_help=stored.get("private_help", True),
            trusted=stored.get("trusted", False),
            deputy_offered=stored.get("deputy_offered", False),
            moved_to=stored.get("moved_to", ""),
            sent_chips=STORED.structure(stored.get("sent_chips", {}), SentChips),
            anchors={int(began): Anchor(*it) for began, it in stored.get("anchors", {}).items()},
            sitting_out=tuple(map(Player, stored.get("sitting_out", ()))),
        )
