"""The oval of felt in its wooden rail. It looks the same in dark and light."""

import flet as ft
from flet import canvas

from companion.present.seating_plan import Box

CHALK = "#d5e6db"  # Small print on the felt.
GREEN = "#17613f"
SHADOW = "#0c2c1f"  # A hollow in it.
_RAIL = 9


def cloth(table: Box, radius: float) -> ft.Control:
    """`table` is the inner edge of the rail.

    It is painted for every tap, and a gradient or a container's border makes that much slower.
    """

    def oval(inset: float, paint: ft.Paint) -> canvas.Shape:
        box = table.inset(inset)
        return canvas.Rect(box.left, box.top, box.width, box.height, radius - inset, paint)

    def ring(inset: float, width: float, colour: str) -> canvas.Shape:
        return oval(
            inset, ft.Paint(color=colour, stroke_width=width, style=ft.PaintingStyle.STROKE)
        )

    shapes = [
        oval(0, ft.Paint(color=GREEN)),
        ring(_RAIL / 2, _RAIL, "#125235"),
        ring(-_RAIL / 2, _RAIL, "#4c2e1a"),
        ring(0, 2, "#b8933f"),
        ring(min(table.size) / 11, 1, "#1affffff"),
    ]
    return canvas.Canvas(shapes, width=table.right + _RAIL, height=table.bottom + _RAIL)
