"""A tournament to test with, and answering its prompts."""

from companion.table.offers import offers
from engines.prompts import Draft
from harness.nights import NAMES, Night


def tournament(players=4, **options):
    return Night(players, "tournament", **{"buy_in": 2000, "prizes": [50, 30, 20], **options})


def out(night, *names, by=None):
    for name in names:
        night.do("out", players=name.split("+"), **({"by": by} if by else {}))
    return night


def answered(night, prompt, *answers):
    """Names are answered as their players."""
    draft = Draft(prompt)
    for each in answers:
        draft = draft.answer(night.player(each) if each in NAMES else each)
    return draft


def offer(night, do, name=None):
    by = night.player(name) if name else None
    return next(it for it in offers(night.table) if it.kind.do == do and it.by is by)
