"""What a heading or a row's label says that it is. Only these words are known; others are asked.

>>> [role(each) for each in ("Buy-In ($)", "playerName", "P/L", "Итого:", "Ana")]
['in', 'player', 'net', 'total', None]
"""

import re
import unicodedata
from functools import lru_cache

from companion.spreadsheets.grids import Cell

# By role, without spaces or accents. Within a role, the earlier word is preferred.
_WORDS = {
    "player": "player playername name playernickname nickname players names fullname person who"
    " member participant username user jugador jugadora jugadores nombre игрок игроки имя"
    " участник खिलाड़ी नाम",
    "id": "playerid userid",
    "date": "date gamedate sessiondate dateplayed playedon playedat nightdate sessionstartat"
    " startedat starttime start datetime when timestamp dates day fecha dia дата день तारीख दिनांक",
    "night": "sessionid gameid nightid session game night gamenumber gameno sessionnumber"
    " sessionno week event round table partida sesion noche mesa игра вечер стол खेल",
    "group": "group groupname groupid club league crew grupo liga группа клуб лига समूह",
    "net": "net netprofit netresult netwinnings netgain netamount netpl netpnl netprofitloss"
    " profit profitloss pl pnl pandl winloss wonlost gainloss updown plusminus result results gain"
    " delta neto ganancianeta beneficio resultado прибыль результат профит плюсминус लाभ मुनाफा"
    " नतीजा परिणाम लाभहानि",
    # The net where some are negative, and otherwise what was cashed out.
    "won": "winnings winning won earnings ganancia ganancias ganado выигрыш जीत",
    "in": "totalbuyin totalbuyins buyintotal buyinstotal totalin totalinvested buyin buyinamount"
    " boughtin in cashin moneyin invested buyins entry entryfee initialbuyin paidin entrada"
    " compra баиин закуп вход взнос बायइन",
    "rebuy": "rebuy rebuys rebuyamount rebuycount addon addons topup topups recompra recompras"
    " ребаи докуп",
    "out": "totalcashout cashouttotal totalout cashout cashoutamount cashedout out buyout cashouts"
    " moneyout payout prize finalamount final finalstack endstack endingstack ending salida retiro"
    " premio кэшаут кешаут выход вывод कैशआउट",
    "total": "total totals grandtotal totalnet nettotal totalprofit totalwinnings totalpl alltime"
    " overall lifetime sum balance ytd suma totales saldo итого итог всего сумма баланс कुल योग",
    "amount": "amount score points money importe monto cantidad puntos очки राशि रकम",
    "cost": "cost expense expenses price paidby whopaid payer merchant coste costo gasto pagadopor"
    " стоимость расход खर्च",
    "category": "category description currency item categoria descripcion moneda категория описание"
    " валюта विवरण",
    "other": "stake stakes blinds blind bigblind smallblind pot rake kitty check"
    " checksum diff difference discrepancy error average avg mean median count rank place position"
    " no nights games sessions played gamesplayed attendance hours hands host location venue note"
    " notes comment comments year month season winner roi ciegas apuesta bote media promedio notas"
    " lugar puesto diferencia ставки ставка блаинды банк среднее место заметки разница проверка"
    " दांव औसत",
}
_UNITS = re.compile(r"\b(cents?|usd|eur|gbp|inr|rub|rs|dollars|euros|руб)\b")
_SUMS = re.compile(r"\b(totals?|subtotal|sum|cumulative|running|average|avg|итого|всего|कुल)\b")
_COUNTS = re.compile(r"^(#|(number|no|num) of )|%")
_NUMBERED = re.compile(
    r"((game|night|session|week|round|day|[gsw]|partida|noche|semana|игра|вечер|खेल) ?)?\d{1,3}"
)


def _spaced(cell: Cell) -> str:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(cell)).replace("+/-", "plus minus")
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(
        "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    )


_KNOWN = {
    _spaced(word): (role, rank)
    for role, words in _WORDS.items()
    for rank, word in enumerate(words.split())
}


@lru_cache(maxsize=4096)
def _known(text: str) -> tuple[str | None, int]:
    spaced = _spaced(re.sub(r"(?<=.)[(\[].*[)\]]", "", text))
    bare = _UNITS.sub("", spaced).replace(" ", "")
    if bare in _KNOWN:
        return _KNOWN[bare]
    if _KNOWN.get(bare.rstrip("0123456789"), ("", 0))[0] in ("in", "rebuy"):
        return ("in" if bare.endswith("in1") else "rebuy"), 99
    return ("other" if _SUMS.search(spaced) or _COUNTS.search(text.lower()) else None), 0


def role(cell: Cell) -> str | None:
    return _known(str(cell))[0]


def rank(cell: Cell) -> int:
    return _known(str(cell))[1]


def is_numbered_night(cell: Cell) -> bool:
    """As "Game 3" and "12" are."""
    return bool(_NUMBERED.fullmatch(_spaced(cell))) and not str(cell).startswith("-")


def says_cents(cell: Cell) -> bool:
    return "cents" in _spaced(cell).split()
