"""What is kept about paying up. It is outside the log, where undo does not reach."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.money.claims import Claim
from engines.players import Player


@dataclass(frozen=True)
class Paying:
    details: Mapping[Player, Mapping[str, str]] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()  # The oldest first.
    through: Player | None = None
    languages: Mapping[Player, str] = field(default_factory=dict)  # For their reminders.

    def claims_between(self, payer: Player, payee: Player) -> list[Claim]:
        return [each for each in self.claims if (each.payer, each.payee) == (payer, payee)]

    def with_claim(self, claim: Claim) -> "Paying":
        return replace(self, claims=(*self.claims, claim))

    def with_claims(self, payer: Player, payee: Player, claims: Iterable[Claim]) -> "Paying":
        """In the place of all those from this payer to this payee."""
        others = (each for each in self.claims if (each.payer, each.payee) != (payer, payee))
        return replace(self, claims=(*others, *claims))

    def with_details(self, who: Player, changed: Mapping[str, str]) -> "Paying":
        """An empty text forgets that detail. Those left out stay."""
        merged = {**self.details.get(who, {}), **changed}
        kept = {kind: text for kind, text in merged.items() if text}
        return replace(self, details={**self.details, who: kept})

    def with_language(self, who: Player, code: str) -> "Paying":
        return replace(self, languages={**self.languages, who: code})

    def dump(self) -> dict[str, object]:
        return {
            "details": {str(who.number): dict(kept) for who, kept in self.details.items()},
            "claims": [
                [each.payer.number, each.payee.number, each.amount, each.before, each.denied]
                for each in self.claims
            ],
            "through": self.through.number if self.through else None,
            "languages": {str(who.number): code for who, code in self.languages.items()},
        }

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "Paying":
        """From parsed JSON, in which other keys are ignored."""
        through = stored.get("through")
        return cls(
            {Player(int(number)): kept for number, kept in stored.get("details", {}).items()},
            tuple(
                Claim(Player(payer), Player(payee), *rest)
                for payer, payee, *rest in stored.get("claims", ())
            ),
            Player(through) if through else None,
            {Player(int(number)): code for number, code in stored.get("languages", {}).items()},
        )
