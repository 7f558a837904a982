"""What a heading or a row's label says that it is. Only these words are known; others are asked.

>>> [role(each) for each in ("Buy-In ($)", "playerName", "P/L", "Итого:", "Ana")]
['in', 'player', 'net', 'total', None]
"""

import re
import unicodedata
from functools import lru_cache

from companion.spreadsheets.grids import Cell, Cells

# By role, without spaces or accents. Within a role, the earlier word is preferred.
_WORDS = {
    "player": "player playername name playernickname nickname players names fullname person who"
    " member participant username user jugador jugadora jugadores nombre spieler игрок"
    " игроки имя участник фио खिलाड़ी नाम खिलाड़ीकानाम",
    "id": "playerid userid",
    "date": "date gamedate sessiondate dateplayed playedon playedat nightdate sessionstartat"
    " startedat starttime start datetime when timestamp dates day fecha dia datum дата датаигры"
    " день तारीख दिनांक",
    "night": "sessionid gameid nightid session game night gamenumber gameno sessionnumber"
    " sessionno week event round table partida sesion noche mesa spiel игра вечер стол खेल",
    "group": "group groupname groupid club league crew grupo liga группа клуб лига समूह",
    "net": "net netprofit netresult netwinnings netgain netamount netpl netpnl netprofitloss"
    " profit profitloss pl pnl pandl winloss wonlost gainloss updown plusminus result results gain"
    " delta neto ganancianeta beneficio resultado ergebnis gewinnverlust bilanz прибыль"
    " результат профит плюсминус लाभ मुनाफा नतीजा परिणाम लाभहानि जीतहार",
    # The net where some are negative, and otherwise what was cashed out.
    "won": "winnings winning won earnings ganancia ganancias ganado gewinn выигрыш जीत",
    "in": "totalbuyin totalbuyins buyintotal buyinstotal totalin totalinvested buyin buyinamount"
    " boughtin in cashin moneyin invested buyins entry entryfee initialbuyin paidin entrada"
    " compra einsatz баиин закуп вход взнос внес बायइन",
    "lost": "lost loss losses perdido verlust проигрыш हार",
    "rebuy": "rebuy rebuys rebuyamount rebuycount addon addons topup topups recompra recompras"
    " ребаи докуп",
    "out": "totalcashout cashouttotal totalout cashout cashoutamount cashedout out buyout cashouts"
    " moneyout payout prize finalamount final finalstack endstack endingstack ending salida retiro"
    " premio auszahlung кэшаут кешаут выход вывод забрал कैशआउट",
    "total": "total totals grandtotal totalnet nettotal totalprofit totalwinnings totalpl alltime"
    " overall lifetime sum balance ytd suma totales saldo summe gesamt итого итог всего сумма"
    " баланс कुल योग",
    "amount": "amount score points money importe monto cantidad puntos betrag punkte очки राशि रकम",
    "cost": "cost expense expenses price paidby whopaid payer merchant coste costo gasto pagadopor"
    " kosten cout custo стоимость расход खर्च",
    "category": "category description currency item categoria descripcion moneda kategorie"
    " categorie wahrung devise valuta moeda категория описание валюта विवरण",
    "other": "stake stakes blinds blind bigblind smallblind pot rake kitty check"
    " checksum diff difference discrepancy error average avg mean median count rank place position"
    " no nights games sessions played gamesplayed attendance hours hands host location venue note"
    " notes comment comments year month season winner roi ciegas apuesta bote media promedio notas"
    " lugar puesto diferencia differenz kontrolle kasse ort schnitt"
    " ставки ставка блаинды банк среднее место заметки разница проверка"
    " दांव औसत",
}
SIGNS = {"in": -1, "rebuy": -1, "out": 1, "won": 1}  # The roles that a net is worked out from.
_UNITS = re.compile(r"\b(cents?|usd|eur|gbp|inr|rub|rs|dollars|euros|руб)\b")
_SUMS = re.compile(r"\b(totals?|subtotal|sum|summe|gesamt|итого|всего|कुल)\b")
_PAYMENTS = re.compile(r"payments|transfers|settlements|pagos|zahlungen|платежи|переводы|भुगतान")
_STATISTICS = re.compile(r"%|\b(cumulative|running|ytd|avg|average|as of)\b")
_COUNTS = re.compile(r"#|(number|no|num) of ")
_MORE_PAID_IN = re.compile(r"\b((re ?)?buy ?ins?|re ?buys?|add ?ons?)\b")
_NOT_MONEY = re.compile(r"\b(chips|bbs?|blinds|fichas|фишки)\b")
_NUMBERED = re.compile(
    r"((game|night|session|week|round|day|[gsw]|partida|noche|semana|игра|вечер|खेल) ?)?\d{1,3}"
)


def _spaced(cell: Cell) -> str:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(cell)).replace("+/-", "plus minus")
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(
        "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    )


LOOSE = 100  # The rank of a heading that only has a known word in it.
_KNOWN = {
    _spaced(word): (role, rank)
    for role, words in _WORDS.items()
    for rank, word in enumerate(words.split())
}


@lru_cache(maxsize=4096)
def _known(text: str) -> tuple[str | None, int]:
    spaced = _spaced(re.sub(r"(?<=.)[(\[].*[)\]]", "", text))
    bare = _UNITS.sub("", spaced).replace(" ", "")
    lower = text.lower()
    if bare != "ytd" and _STATISTICS.search(lower):
        return "other", 0
    if bare in _KNOWN and not (_COUNTS.match(lower) and _KNOWN[bare][0] == "in"):
        its_role, its_rank = _KNOWN[bare]
        return its_role, its_rank + LOOSE * bool(_NOT_MONEY.search(lower))
    unnumbered = _KNOWN.get(re.sub(r"^\d(st|nd|rd|th)|\d+$", "", bare), ("", 0))[0]
    if unnumbered in ("in", "rebuy", "net") and re.search(r"\d", bare):
        return ("rebuy" if unnumbered == "in" and "1" not in bare else unnumbered), LOOSE - 1
    if _MORE_PAID_IN.search(spaced):
        return "rebuy", LOOSE
    return ("other" if is_sum(spaced) or _COUNTS.match(lower) else None), 0


def is_sum(cell: Cell) -> bool:
    return bool(_SUMS.search(str(cell).lower()))


def role(cell: Cell) -> str | None:
    return _known(str(cell))[0]


def rank(cell: Cell) -> int:
    return _known(str(cell))[1]


def is_numbered_night(cell: Cell) -> bool:
    """As "Game 3" and "12" are."""
    return bool(_NUMBERED.fullmatch(_spaced(cell))) and not str(cell).startswith("-")


def are_a_ledgers(row: Cells) -> bool:
    """Whether these are PokerNow's headings."""
    return any(str(cell).lower() == "session_start_at" for cell in row)


def says_payments(name: str) -> bool:
    return bool(_PAYMENTS.fullmatch(name.lower()))


def says_cents(cell: Cell) -> bool:
    return "cents" in _spaced(cell).split()
