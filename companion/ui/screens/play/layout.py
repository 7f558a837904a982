"""Sharing the screen between the felt, the buttons and the margins."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.present.arrangements import Arrangement
from companion.present.seating_plan import Box, Edge, Size, Spot
from companion.ui import theme
from companion.ui.felt.oval import Felt, at, draw_oval
from companion.ui.felt.player_list import draw_player_list
from companion.ui.felt.race import Race, draw_race
from companion.ui.screens.play import clock_controls, display_settings, margins
from companion.ui.screens.play.dock import draw_dock, kept_height, needed_height
from companion.ui.screens.play.margins import STATUS
from companion.ui.screens.play.scene import Scene
from companion.ui.session import Session
from companion.ui.widgets.buttons import GAP, tappable
from companion.ui.widgets.frame import HEADER

_MARGIN = 10
_TABLET = 600  # The shorter side of the smallest tablet.
_TALLEST_OVAL = 1.7  # In widths.
_UNDER_A_LIST = 52
_EDGE_DOCK = 380  # The width of the buttons at a player's edge.


@dataclass(frozen=True)
class Layout:
    ui: Session
    scene: Scene
    arrangement: Arrangement
    screen: Size  # What the header leaves.

    @property
    def _is_tablet(self) -> bool:
        return min(self.ui.pen.look.width, self.ui.pen.look.height) >= _TABLET

    @property
    def _buttons_turn(self) -> bool:
        is_oval = not (self.arrangement.race or self.scene.player_list)
        return display_settings.buttons_turn(self.ui.device) and is_oval

    @property
    def _dock_on_felt(self) -> bool:
        return self._is_tablet and self._buttons_turn

    def draw(self) -> ft.Control:
        return self._sideways() if self.ui.pen.look.sideways else self._portrait()

    def _portrait(self) -> ft.Control:
        ui, (width, height) = self.ui, self.screen
        dock_width = min(width * 0.54, 440) if self._is_tablet else ui.pen.look.column
        below = self._controls_height(dock_width)
        if self._is_tablet:
            below = max(below + 90, height * 0.3)
        oval, felt = self._under_clock(Size(width - 8, height - below - _MARGIN - 4))
        controls = self._controls(oval, dock_width)
        if self._is_tablet:
            beside = Size(width - dock_width - 6 * _MARGIN, below)
            column = self._over_controls([], controls, Size(dock_width, below))
            won = ft.Container(margins.balances(ui, beside), width=beside.width, height=below)
            controls = ft.Row([won, column], spacing=3 * _MARGIN, tight=True)
        return ft.Column(
            [felt, controls],
            spacing=0,
            height=height - _MARGIN,
            alignment=ft.MainAxisAlignment.SPACE_BETWEEN,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )

    def _sideways(self) -> ft.Control:
        ui, (width, height) = self.ui, self.screen
        share = 0.24 if self._dock_on_felt else 0.36
        beside = Size(min(max(width * share, 272), 400), height - _MARGIN)
        rest = Size(width - beside.width - 3 * _MARGIN, beside.height)
        spare = beside.height - self._controls_height(beside.width)
        above = []
        if self.scene.player_list and ui.hosted.running.clock and not self._is_tablet:
            # Under the clock, a phone would have room for only one player.
            oval, face = self._oval(rest), clock_controls.draw(ui, Size(beside.width, spare))
            felt, above = self._felt(oval), [ft.Container(face, height=spare)]
        else:
            oval, felt = self._under_clock(rest)
        if self._is_tablet:
            room = Size(beside.width, min(margins.balances_height(ui.hosted), spare * 0.8))
            above.append(ft.Container(margins.balances(ui, room), height=room.height))
        column = self._over_controls(above, self._controls(oval, beside.width), beside)
        return ft.Row([felt, column], spacing=_MARGIN + 4, tight=True)

    def _under_clock(self, room: Size) -> tuple[Felt, ft.Control]:
        """The felt, in what a clock leaves of the room."""
        height = clock_controls.clock_height(self.ui, room)
        if not height:
            oval = self._oval(room)
            return oval, self._felt(oval)
        oval = self._oval(Size(room.width, room.height - height - GAP))
        clock = clock_controls.draw(self.ui, Size(room.width - 2 * GAP, height))
        centre = ft.CrossAxisAlignment.CENTER
        both = [clock, self._felt(oval)]
        return oval, ft.Column(both, spacing=GAP, tight=True, horizontal_alignment=centre)

    def _over_controls(
        self, above: list[ft.Container], controls: ft.Control, room: Size
    ) -> ft.Control:
        """The latest moves take what is left."""
        taken = self._controls_height(room.width) + sum(each.height or 0 for each in above)
        left = Size(room.width, room.height - taken)
        moves = ft.Container(
            margins.latest_moves(self.ui, self.scene, left), height=max(left.height, 0)
        )
        return ft.Column([*above, moves, controls], spacing=0, width=room.width)

    def _dock_size(self, width: float) -> Size:
        turning = self._buttons_turn and not self._is_tablet
        kept = kept_height(self.ui.pen, self.arrangement.rows, turning=turning)
        if self.scene.player_list:  # The list needs the room more than its rare buttons do.
            kept = min(kept, _UNDER_A_LIST)
        wanted = max(kept, needed_height(self.ui.pen, self.scene.dock, width))
        return Size(width, min(wanted, self.screen.height - _MARGIN - STATUS - 4))

    def _controls_height(self, width: float) -> float:
        return STATUS if self._dock_on_felt else STATUS + 4 + self._dock_size(width).height

    def _controls(self, oval: Felt, width: float) -> ft.Control:
        ui, scene = self.ui, self.scene
        parts = [margins.status(ui, scene, width)]
        if not self._dock_on_felt:
            turns = self._due_spot(oval).turns if self._buttons_turn else 0
            parts.append(
                draw_dock(ui, scene.dock, self._dock_size(width), self.arrangement.rows, turns)
            )
        return ft.Column(parts, spacing=4, tight=True, width=width)

    def _oval(self, room: Size) -> Felt:
        area = Size(room.width, min(room.height, room.width * _TALLEST_OVAL))
        if self.scene.player_list:
            area = room
        width, height = self.ui.pen.look.width, self.ui.pen.look.height
        usual = (
            Size(width * 0.62, height - HEADER)
            if self.ui.pen.look.sideways
            else Size(width - 8, height * 0.66)
        )
        return Felt(
            len(self.scene.seats),
            area,
            usual,
            display_settings.is_flat(self.ui.device) and not self.arrangement.race,
            self.scene.holders,
        )

    def _due_spot(self, oval: Felt) -> Spot:
        """When nobody is due, the first seat's."""
        players = [place.who for place, _ in self.scene.seats]
        due = self.scene.due
        return oval.plan.spots[players.index(due) if due and due in players else 0]

    def _felt(self, oval: Felt) -> ft.Control:
        if self.scene.player_list:
            return draw_player_list(
                self.ui.pen, self.scene.player_list, self.scene.seats, oval.area
            )
        if self.scene.is_a_race:
            race = Race.within(oval.count, oval.area)
            lanes = draw_race(self.ui.pen, race, self.scene.seats, self._middle(race.middle))
            if race.area == oval.area:
                return lanes
            return ft.Column([lanes], height=oval.area.height, scroll=ft.ScrollMode.AUTO)
        middle, on_the_felt = oval.middle, []
        if self.scene.anywhere:
            width, height = oval.area
            clear = ft.Container(width=width, height=height, bgcolor=ft.Colors.TRANSPARENT)
            on_the_felt.append(tappable(self.ui.pen, clear, self.scene.anywhere))
        if self._dock_on_felt:
            dock, middle = self._dock_at_edge(oval)
            on_the_felt.append(dock)
        return draw_oval(self.ui.pen, oval, self.scene.seats, [self._middle(middle), *on_the_felt])

    def _middle(self, box: Box) -> ft.Control:
        ui, scene = self.ui, self.scene
        drawn = ui.pen.reuse(("middle", scene.looks, box.size), partial(scene.middle, box.size))
        # AnimatedSwitcher animates only when its child's Flet `key` changes.
        entrance = ft.AnimatedSwitcher(
            ft.Container(drawn, key="win" if scene.is_a_win else "play"),
            duration=0 if ui.pen.look.still else 450,
            reverse_duration=0,
            switch_in_curve=ft.AnimationCurve.EASE_OUT_BACK,
            transition=ft.AnimatedSwitcherTransition.SCALE,
        )
        return at(box, entrance)

    def _dock_at_edge(self, oval: Felt) -> tuple[ft.Control, Box]:
        """The buttons in front of the player who is due, and the middle that they leave."""
        spot, free = self._due_spot(oval), oval.middle
        along = free.height if spot.edge.is_side else free.width
        size = self._dock_size(min(_EDGE_DOCK, along - 2 * GAP))
        outside = Size(size.width + 2 * GAP, size.height + 2 * GAP).turned(spot.turns)
        box, rest = in_front_of(spot, outside, free)
        dock = draw_dock(self.ui, self.scene.dock, size, self.arrangement.rows)
        tray = ft.Container(dock, bgcolor=theme.BACK, padding=GAP, border_radius=22)
        return at(box, tray, spot.turns), rest


def in_front_of(spot: Spot, size: Size, free: Box) -> tuple[Box, Box]:
    """A box as near to the seat as `free` allows, and the part of `free` beyond it."""
    near = Box.around(*spot.box.centre, size)
    left = max(min(near.left, free.right - size.width), free.left)
    top = max(min(near.top, free.bottom - size.height), free.top)
    width, height = free.width - size.width - GAP, free.height - size.height - GAP
    rest = {
        Edge.BOTTOM: free._replace(height=height),
        Edge.LEFT: free._replace(left=free.right - width, width=width),
        Edge.TOP: free._replace(top=free.bottom - height, height=height),
        Edge.RIGHT: free._replace(width=width),
    }
    return Box(left, top, *size), rest[spot.edge]
