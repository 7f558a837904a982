"""A game's crib and rules, for any follower."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companion.language import rules
from companion.table import our_rules
from companion.web.http import table_of
from companion.web.pages.render import language_of, page
from engines.registry import GAMES
from engines.words import Message


async def guide(request: Request) -> Response:
    """The crib of the game in play, with this table's stakes, and then its full rules."""
    running, language = await table_of(request), language_of(request)
    chosen = running.table.night.chosen_game
    name = request.path_params.get("game", chosen.game.name if chosen else "")
    if name and name not in GAMES:
        raise HTTPException(404)
    game = GAMES.get(name)
    title, crib, renamed = game.title if game else Message("Rules"), None, False
    if chosen and chosen.game is game:
        ours = running.table.night.our_rules.get(name, "")
        title, renamed = chosen.title, chosen.game.guide.renamed(chosen.options) is not None
        crib = our_rules.leading(chosen.game.guide.crib(chosen.options), ours)
    return page(
        request,
        "rules.html",
        running.table.wording(language),
        code=running.code,
        title=title,
        crib=crib,
        blocks=rules.page(name or "every", language, renamed=renamed),
        games=GAMES.values(),
    )


ROUTES = [Route("/t/{code}/rules", guide), Route("/t/{code}/rules/{game}", guide)]
