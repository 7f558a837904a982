"""The view: what the HTTP API and `replay` say about a table."""

from companion.log.codec import Json
from companion.table.night import Playing
from companion.table.state import Table
from engines.players import KITTY


def _game(playing: Playing) -> Json:
    hand = playing.hand
    return {
        "name": playing.game.name,
        "hand": playing.number,
        "dealer": hand.dealer,
        "turn": hand.turn,
        "over": hand.over,
        "winners": hand.winners,
        **playing.game.display.view(hand),
    }


def view(table: Table) -> Json:
    night = table.night
    shown: Json = table.named(
        {
            "version": table.version,
            "currency": table.money.code,
            "players": night.seated,
            "balances": {who: night.balance(who) for who in night.everyone},
            "winnings": {who: night.winnings.get(who, 0) for who in night.everyone},
            "sitting_out": [who for who in night.seated if who in night.sitting_out],
            "pay_together": night.plan.together,
            "kitty": night.balance(KITTY),
            "transfers": [
                {"from": payer, "to": payee, "amount": amount}
                for payer, payee, amount in night.plan.transfers
            ],
            "game": _game(night.playing) if night.playing else None,
            **({"lesson": night.lesson.game.name} if night.lesson else {}),
        }
    )
    return shown
