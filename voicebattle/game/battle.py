"""A game in progress: the moves made, and the turn and outcome that follow from them."""

from collections.abc import Iterable

from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Order, Result, Shot
from voicebattle.game.rules import STANDARD, Announce, Fleet, Rules, Turn
from voicebattle.game.weapons import RACK_OF, SONAR_KNOWS, Weapon


class Battle:
    """A side with no entry in `fleets` plays on a physical board, known only by its answers."""

    def __init__(
        self, rules: Rules, fleets: dict[int, Fleet], moves: Iterable[Move] = (), first: int = 1
    ) -> None:
        self.rules = rules
        self._first = first
        self.fleets = fleets
        self.moves: list[Move] = []
        self.fired: dict[int, dict[Square, Shot]] = {side: {} for side in rules.all_sides}
        self.standing = list(rules.all_sides)
        self.over = False
        self._round = {side: self.afloat(side) for side in rules.all_sides}
        self._begin_turn(first)
        for move in moves:
            self.record(move)

    @property
    def winner(self) -> int | None:
        return self.standing[0] if self.over and self.standing else None

    def against(self, side: int) -> list[Move]:
        return [move for move in self.moves if move.at == side]

    def untried(self, side: int) -> list[Square]:
        return [s for s in self.rules.waters(side).squares if s not in self.fired[side]]

    def enemies(self, side: int) -> list[int]:
        others = [other for other in self.rules.all_sides if other != side]
        return [other for other in others if other in self.standing] or others

    def announced_sunk(self, side: int) -> list[str | None]:
        return [name for move in self.against(side) for name in move.sank]

    def lost(self, side: int) -> list[str | None]:
        """The side's sunken ships, as its owner knows them."""
        if side not in self.fleets:
            return self.announced_sunk(side)
        fired = self.fired[side].keys()
        return [name for name, squares in self.fleets[side].items() if fired >= set(squares)]

    def afloat(self, side: int) -> int:
        ships, lost = self.rules.waters(side).ships, self.lost(side)
        ashore = [ship.name for ship in ships if ship.ashore]
        unsaid = 0 if side in self.fleets else sum(move.unsaid for move in self.against(side))
        return len(ships) - len(ashore) - sum(name not in ashore for name in lost) - unsaid

    def volley_size(self, at: int) -> int:
        return min(self.shots_left, len(self.rules.waters(at).squares) - len(self.fired[at]))

    def stock(self, side: int, weapon: Weapon) -> int | None:
        """Uses left of an advanced weapon, or None for no limit."""
        rack, waters = RACK_OF[weapon], self.rules.waters(side)
        lost = self.lost(side)
        if "Cruiser" in lost and waters.ships == STANDARD:  # Some sets' name for the same ship.
            lost.append("Destroyer")
        if not self.rules.weapons or not waters.ship(rack.ship) or rack.ship in lost:
            return 0
        if rack.stock is None:
            return None
        used = sum(move.by == side and move.weapon in rack.weapons for move in self.moves)
        return max(0, rack.stock - used)

    def resolve(self, order: Order) -> Move:
        """What is announced when the order lands on a fleet that we know."""
        fleet = self.fleets[order.at]
        owner = {square: name for name, squares in fleet.items() for square in squares}
        untold = tuple(Shot(square) for square in order.squares)
        if order.weapon is Weapon.SONAR:
            found = {
                owner[s] for s in order.squares if s in owner and s not in self.fired[order.at]
            }
            known = tuple(found & {SONAR_KNOWS})
            return Move(order.by, order.at, untold, order.weapon, int(bool(found)), known)
        fired, shots = set(self.fired[order.at]), []
        for square in order.squares:
            fired.add(square)
            if square not in owner:
                shots.append(Shot(square, Result.MISS))
            elif order.weapon.looks:
                shots.append(Shot(square, Result.HIT))
            else:
                shots.append(self._hit(square, owner[square], fired >= set(fleet[owner[square]])))
                if order.weapon is Weapon.TORPEDO:
                    break
        move = Move(order.by, order.at, tuple(shots), order.weapon)
        if self.tells_totals(order.weapon):
            sank = tuple(sorted(name for name in move.sank if name))  # Their order would tell.
            return Move(order.by, order.at, untold, order.weapon, move.hits, sank)
        return move

    def tells_totals(self, weapon: Weapon) -> bool:
        return self.rules.announce is Announce.TOTALS and weapon is Weapon.SHELL

    def _hit(self, square: Square, ship: str, sunk: bool) -> Shot:
        if sunk and self.rules.announce is not Announce.SILENT:
            return Shot(square, Result.SUNK, ship)
        return Shot(square, Result.HIT, ship if self.rules.announce is Announce.NAMES else None)

    def record(self, move: Move) -> None:
        if move.by != self.turn:  # Free fire, or a corrected answer has changed past turns.
            self._begin_turn(move.by)
        self.moves.append(move)
        self.fired[move.at].update((shot.square, shot) for shot in move.fired)
        if move.at in self.standing and self._is_beaten(move.at):
            self.standing.remove(move.at)
        if self.rules.turn is Turn.UNTIL_MISS and move.weapon is Weapon.SHELL:
            self.shots_left = int(move.hits > 0)
        elif self.rules.volley or move.weapon is not Weapon.SHELL:
            self.shots_left = 0
        else:
            self.shots_left -= 1
        if len(self.standing) <= 1 and not self.rules.equal_rounds:
            self.over = True
        elif self.rules.turn is Turn.FREE:
            self.over = len(self.standing) <= 1
        elif self.shots_left <= 0 or not self._has_target(move.by):
            self._next_turn()

    def hand_to(self, side: int) -> None:
        """Give a side the turn, out of order."""
        if side != self.turn:
            self._begin_turn(side)

    def resign(self, side: int) -> None:
        if side not in self.standing or self.over:
            return
        self.standing.remove(side)
        self._round.pop(side, None)
        if len(self.standing) <= 1:
            self.over = True
        elif self.turn == side:
            self._next_turn()

    def _is_beaten(self, side: int) -> bool:
        ships = self.rules.waters(side).ships
        if len(self.lost(side)) >= len(ships):
            return True
        if side in self.fleets:
            return False
        moves = self.against(side)
        hits = sum(m.hits for m in moves if not any(shot.waived for shot in m.shots))
        return moves[-1].final or hits >= sum(s.size for s in ships) or not self.untried(side)

    def _has_target(self, side: int) -> bool:
        return any(other != side for other in self.standing)

    def _next_turn(self) -> None:
        # With equal rounds, a side that began the round has its turn even if it was since sunk.
        playing = self._round if self.rules.equal_rounds else self.standing
        place = self._place_in_round
        later = [s for s in playing if place(s) > place(self.turn) and self._has_target(s)]
        if later:
            self._begin_turn(min(later, key=place))
        elif len(self.standing) <= 1:
            self.over = True
        else:
            self._round = {side: self.afloat(side) for side in self.standing}
            self._begin_turn(min(self.standing, key=place))

    def _place_in_round(self, side: int) -> int:
        return (side - self._first) % self.rules.sides

    def _begin_turn(self, side: int) -> None:
        self.turn = side
        if self.rules.turn is Turn.AFLOAT:
            afloat = self.afloat(side) if side in self.standing else self._round.get(side, 0)
            self.shots_left = max(1, afloat)
        else:
            self.shots_left = self.rules.fixed_shots(side)
