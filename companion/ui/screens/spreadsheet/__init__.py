"""Bringing in past nights from spreadsheets, as a new club or into one."""

from companion.ui.route_patterns import route_with
from companion.ui.screens.spreadsheet import import_draft, preview

ROUTES = [
    route_with(import_draft.ROUTE, import_draft.arrive, preview.screen),
    route_with(import_draft.ROUTE + "/{club}", import_draft.arrive, preview.screen),
]
