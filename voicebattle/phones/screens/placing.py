"""Placing ships by tapping or dragging, with Turn, Shuffle and Ready.

One ship at a time is in hand. A tap on the water puts it down over that square, moved or turned as
little as it takes to fit. A drag puts it exactly where it is dropped.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from voicebattle.console.inputs import Do, Key, Request
from voicebattle.game.grid import Square
from voicebattle.game.placing import Fault, fault, normal_form
from voicebattle.game.rules import Shape, Ship
from voicebattle.languages.language import line
from voicebattle.phones.screens.parts import Button, Screen, Step, Unshown, Viewer
from voicebattle.replies.names import ship_name

_READY = (Request(Do.CLEAR), Request(Do.KEY, then=Key.ENTER))


def turned(shape: Shape, quarters: int = 1) -> Shape:
    for _ in range(quarters % 4):
        shape = tuple((column, -row) for row, column in shape)
    return normal_form(shape)


def _covering(shape: Shape, square: Square) -> Iterator[tuple[Square, ...]]:
    """Each place for the shape that covers the square, beginning with the one that starts there."""
    for row, column in shape:
        yield tuple(square.shifted(down - row, across - column) for down, across in shape)


def _why(ship: Ship, problem: Fault, other: str | None = None) -> str:
    name = f"misplaced_{problem.name.lower()}"
    return line(name, ship=ship_name(ship.name), other=ship_name(other or ""))


class Placing:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer, self._selection = viewer, viewer.selection
        self._waters = viewer.state.rules.waters(viewer.side)
        self._fleet = viewer.state.fleets.get(viewer.side, {})
        self._unplaced = [ship for ship in self._waters.ships if ship.name not in self._fleet]
        self._begun = viewer.pending.chosen  # The first squares of a ship of free shape.
        self._obstacles_of: dict[str, dict[Square, str]] = {}
        self.selected = self._waters.ship(self._selection.ship or "")

    @property
    def _next(self) -> Ship | None:
        picked = (ship for ship in self._unplaced if ship.name == self._viewer.pending.picked)
        return next(picked, self._unplaced[0] if self._unplaced else None)

    @property
    def _in_hand(self) -> Ship | None:
        """The ship that a tap on the water would place or move."""
        moves = self.selected and self.selected.name in self._fleet
        return self.selected if moves and self._selection.moving else self._next

    @property
    def _to_turn(self) -> Ship | None:
        return self.selected if self.selected and self.selected.name in self._fleet else self._next

    def _shape(self, ship: Ship) -> Shape:
        if ship.name in self._fleet:
            return normal_form(self._fleet[ship.name])
        return turned(ship.shape, self._selection.turns)

    def _obstacles(self, ship: Ship) -> dict[Square, str]:
        """The squares that this ship may not cover, each with the reason."""
        if ship.name not in self._obstacles_of:
            others = {name: at for name, at in self._fleet.items() if name != ship.name}
            near = (-1, 0, 1)
            taken = (square for squares in others.values() for square in squares)
            suspects = {
                at.shifted(down, across) for at in taken for down in near for across in near
            }
            suspects |= set(self._waters.squares if ship.ashore else self._waters.islands)
            faults = {at: fault(self._waters, others, ship, [at]) for at in sorted(suspects)}
            reasons = {found: _why(ship, *found) for found in set(faults.values()) if found}
            self._obstacles_of[ship.name] = {
                at: reasons[found] for at, found in faults.items() if found and at in self._waters
            }
        return self._obstacles_of[ship.name]

    def _fits(self, ship: Ship, squares: Sequence[Square]) -> bool:
        obstacles = self._obstacles(ship)
        return all(at in self._waters and at not in obstacles for at in squares)

    def _why_not(self, ship: Ship, squares: Sequence[Square]) -> str:
        if not all(at in self._waters for at in squares):
            return _why(ship, Fault.OFF_GRID)
        return next(filter(None, map(self._obstacles(ship).get, squares)), "")

    def _square_by_square(self, ship: Ship) -> bool:
        return ship.free and ship.name not in self._fleet

    def _landing(self, ship: Ship, shapes: list[Shape], square: Square) -> Sequence[Square] | str:
        """Where a tap on this square would put the ship, or why it would not."""
        if reason := self._obstacles(ship).get(square):
            return reason
        if self._square_by_square(ship):
            apart = self._begun and set(self._begun).isdisjoint((square, *square.neighbours()))
            return _why(ship, Fault.APART) if apart else [square]
        places = (place for shape in shapes for place in _covering(shape, square))
        found = next((place for place in places if self._fits(ship, place)), None)
        return found or line("phone_no_room", ship=ship_name(ship.name))

    def _ways(self, ship: Ship) -> list[Shape]:
        return list(dict.fromkeys(turned(self._shape(ship), quarters) for quarters in range(4)))

    @cached_property
    def unfit(self) -> dict[Square, str]:
        """The open squares on which the ship in hand cannot be put down, each with the reason."""
        if not (ship := self._in_hand):
            return {}
        taken, shapes = {at for each in self._fleet.values() for at in each}, self._ways(ship)
        open_ = (at for at in self._waters.squares if at not in taken)
        landings = {at: self._landing(ship, shapes, at) for at in open_}
        return {at: reason for at, reason in landings.items() if isinstance(reason, str)}

    def draggable(self) -> dict[str, Any]:
        """For each ship that can be dragged, all that the page needs to judge a place at once."""
        columns, ships = self._waters.columns, [*map(self._waters.ship, self._fleet), self._next]
        return {
            ship.name: {
                "shape": self._shape(ship),
                "offGrid": _why(ship, Fault.OFF_GRID),
                "obstacles": {
                    (at.row - 1) * columns + at.column - 1: reason
                    for at, reason in self._obstacles(ship).items()
                },
            }
            for ship in ships
            if ship
        }

    def _put(self, ship: Ship, squares: Sequence[Square], *, moving: bool = False) -> list[Step]:
        request = Request(Do.PLACE, tuple(squares), ships=(ship.name,))
        return [request, self._selection.change(ship=ship.name, moving=moving)]

    def tapped(self, square: Square) -> list[Step]:
        if square not in self._waters:
            return [line("phone_bad_tap")]
        if lying := next((name for name, at in self._fleet.items() if square in at), None):
            if lying == self._selection.ship and self._selection.moving:
                return self._turn()
            picked = Unshown(line("phone_ship_picked", ship=ship_name(lying)))
            return [self._selection.change(ship=lying, moving=True), picked]
        if not (ship := self._in_hand):
            return [line("phone_pick_a_ship")]
        if square in self._begun:
            undone = len(self._begun) - self._begun.index(square)
            return [Request(Do.CLEAR), *[Request(Do.BACK)] * undone, Unshown(self._advice())]
        if isinstance(landing := self._landing(ship, self._ways(ship), square), str):
            return [landing]
        if self._square_by_square(ship):
            adding = (Request(Do.MANUAL), Request(Do.CALL, (square,)), _READY[-1])
            return [*adding, self._selection.change(ship=ship.name, moving=False)]
        return self._put(ship, landing)

    def dropped(self, name: str, corner: Square) -> list[Step]:
        """`corner` is the top left of the ship's outline, and may be off the grid."""
        if not (ship := self._waters.ship(name)):
            return [line("phone_bad_tap")]
        squares = tuple(corner.shifted(*offset) for offset in self._shape(ship))
        return [why] if (why := self._why_not(ship, squares)) else self._put(ship, squares)

    def _turn(self) -> list[Step]:
        if not (ship := self._to_turn):
            return [line("phone_pick_a_ship")]
        shape = turned(self._shape(ship))
        if ship.name not in self._fleet:
            down = max(row for row, _ in shape) > max(column for _, column in shape)
            said = Unshown(line("phone_hand_turned", ship=ship_name(ship.name), down=down))
            return [self._selection.change(turns=self._selection.turns + 1), said]
        pivots = sorted(self._fleet[ship.name])
        places = (place for pivot in pivots for place in _covering(shape, pivot))
        if place := next((each for each in places if self._fits(ship, each)), None):
            return self._put(ship, place, moving=self._selection.moving)
        return [line("refusal_no_room_to_turn", ship=ship_name(ship.name))]

    def _take_up(self, ship: Ship) -> list[Step]:
        said = Unshown(line("phone_ship_in_hand", ship=ship_name(ship.name), squares=ship.size))
        lift = Request(Do.MOVE, ships=(ship.name,))
        return [lift, self._selection.change(ship=ship.name, moving=False), said]

    def _hand(self, ship: Ship) -> Button:
        """A press picks this ship out, for Turn. If it is picked out already, the next is."""
        place = (self._unplaced.index(ship) + (self.selected is ship)) % len(self._unplaced)
        steps = [self._advice()] if self._begun else self._take_up(self._unplaced[place])
        label = line("button_ship_in_hand", ship=ship_name(ship.name))
        return Button("hand", label, steps, shape=self._shape(ship), ship=ship.name)

    def _status(self) -> str:
        if not (ship := self._in_hand):
            return line("phone_all_placed")
        if ship.name in self._fleet:
            return line("phone_move_ship", ship=ship_name(ship.name))
        left = ship.size - len(self._begun)
        kind = "ashore" if ship.ashore else "free" if ship.free else "whole"
        return line("phone_place_ship", ship=ship_name(ship.name), squares=left, kind=kind)

    def _advice(self) -> str:
        ship = self._in_hand
        if not ship:
            return line("phone_advice_ready")
        if ship.name in self._fleet:
            return line("phone_advice_move")
        if ship.ashore or ship.free:
            return line("phone_advice_ashore" if ship.ashore else "phone_advice_free")
        if (last := self._to_turn) and last is not ship:
            return line("phone_advice_next", last=ship_name(last.name), ship=ship_name(ship.name))
        if ship is self.selected and self._unplaced[1:]:
            return line("phone_advice_in_hand")
        return line("phone_advice_place")

    def screen(self) -> Screen:
        state, side, style = self._viewer.state, self._viewer.side, self._viewer.style
        if side not in state.unarmed:
            waiting = line("phone_waiting_for", sides=list(map(style.side, sorted(state.unarmed))))
            change = Button("change-fleet", line("button_change_fleet"), [Request(Do.MANUAL)])
            return Screen("wait", waiting, line("phone_fleet_ready"), front=side, main=[change])
        unselect = self._selection.change(ship=None, moving=False)
        ready = Button("ready", line("button_ready"), _READY, "tick")
        screen = Screen("place", self._status(), self._advice(), front=side)
        screen.main = [self._hand(self._next) if self._next else ready]
        screen.tools = [
            Button("turn", line("button_turn"), [self._turn], "turn", repeats=True),
            Button(
                "shuffle", line("button_shuffle"), [Request(Do.SHUFFLE), unselect], "shuffle",
                repeats=True,
            ),
        ]  # fmt: skip
        if self.selected and self.selected.name in self._fleet:
            label = line("button_lift", ship=ship_name(self.selected.name))
            screen.more.append(Button("lift", label, self._take_up(self.selected)))
        if self._fleet and self._next:
            rest = [Request(Do.RANDOM), unselect]
            screen.more.append(Button("rest", line("button_place_the_rest"), rest))
        if self._fleet:
            again = [Request(Do.CLEAR_FLEET), unselect]
            screen.more.append(Button("clear", line("button_clear_fleet"), again))
        return screen
