"""What the HTTP API says about a club."""

from companion.club.standings import season
from companion.club.state import Club
from companion.log.codec import Json
from engines.players import KITTY


def view(club: Club) -> Json:
    names, current = club.names, season(club)
    return {
        "version": club.version,
        "name": club.head.name,
        "currency": club.money.code,
        "season": club.log.seasons[-1].name,
        "nights": [
            {"code": night.code, "started": night.summary.started} for night in club.nights.values()
        ],
        "balances": {names[member]: club.balances[member] for member in club.members},
        "pay_together": {
            names[who]: names[payer] for who, payer in club.ledger.plan.together.items()
        },
        "kitty": club.balances[KITTY],
        "transfers": [
            {"from": names[payer], "to": names[payee], "amount": amount}
            for payer, payee, amount in club.ledger.plan.transfers
        ],
        "standings": [
            {"player": names[each.member], "winnings": each.winnings, "nights": each.nights}
            for each in current.standings
        ],
    }
