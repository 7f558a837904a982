"""Colours and type. Material's colour roles carry the palette, so widgets ignore the mode."""

import colorsys
from dataclasses import dataclass
from functools import cache

import flet as ft

from companion.ui.fonts import FALLBACK

BACK, CARD, QUIET = ft.Colors.SURFACE, ft.Colors.SURFACE_CONTAINER, ft.Colors.SECONDARY_CONTAINER
INK, SOFT = ft.Colors.ON_SURFACE, ft.Colors.ON_SURFACE_VARIANT
UP, DOWN = ft.Colors.TERTIARY, ft.Colors.ERROR
# The felt and all that lies on it look the same in both modes.
IVORY, NIGHT, GOLD, RED, PIP_RED = "#f4f1e8", "#14201b", "#f3c14b", "#962d2d", "#c22a2a"
FELT, FELT_EDGE, RAIL, SEAT, SEAT_EDGE = "#1b6a4a", "#114531", "#3c2a1b", "#1c2622", "#3b4a43"
CHALK = "#cfe0d6"

_HUES = (40, 205, 345, 260, 150, 18, 180, 305, 75, 228, 110, 0)
_DARK = ("#0e1512", "#1c2622", "#303f39", IVORY, "#b5c2bb", "#7fe0b0", "#ff8f8f")
_LIGHT = (IVORY, "#ffffff", "#dcdfd5", NIGHT, "#4c5b54", "#17794d", "#b3342f")


@cache
def seat_colour(number: int, *, on_dark: bool = True) -> str:
    shade = colorsys.hls_to_rgb(_HUES[number] / 360, 0.76 if on_dark else 0.28, 0.8)
    return "#" + "".join(f"{round(255 * part):02x}" for part in shade)


def theme(*, dark: bool) -> ft.Theme:
    back, card, quiet, ink, soft, up, down = _DARK if dark else _LIGHT
    style = ft.TextStyle(
        font_family="Sans", font_family_fallback=FALLBACK, color=ink, height=1.25, letter_spacing=0
    )
    return ft.Theme(
        font_family="Sans",
        scaffold_bgcolor=back,
        text_theme=ft.TextTheme(
            body_large=style, body_medium=style, body_small=style, label_large=style
        ),
        color_scheme=ft.ColorScheme(
            surface=back,
            surface_container=card,
            secondary_container=quiet,
            on_surface=ink,
            on_surface_variant=soft,
            outline=soft,
            primary=ink,
            on_primary=back,
            tertiary=up,
            error=down,
        ),
    )


@dataclass(frozen=True)
class Look:
    """The screen that we are drawing on."""

    width: float = 390
    height: float = 844
    text_scale: float = 1
    dark: bool = True
    still: bool = False  # The user has asked for less motion.

    @property
    def sideways(self) -> bool:
        return self.width > max(self.height, 560)

    @property
    def column(self) -> float:
        """The width of a list or a sheet, inside its margins."""
        return min(self.width, 600) - 24

    @property
    def key_height(self) -> float:
        return 48 if self.height < 660 else 56 if self.height < 780 else 66
