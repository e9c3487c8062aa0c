"""Power field generators, which wall off a corridor."""

from collections.abc import Iterable, Iterator
from functools import partial

from engine.actions import Action, Intent, mark, roll
from engine.activities import Deed
from engine.events import Noted
from engine.orders import Declare
from engine.rules.space_hulk import entries, psychic, shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.asking import aimed_deed, pick_square
from engine.rules.space_hulk.codex import Board, name_of
from engine.rules.space_hulk.extras.devices import THROWN_BY, carries, lay, lift, lying
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.points import pay
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import grid_of, moved, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has
from engine.table.grid import apart, beside
from models.geometry import Point
from models.hulk.plan import SQUARE, Square

FIELD = "power-field-generator"
BATTERED, BATTERED_IN = "field battered", "field battered in turn"  # on fields
CUTTING_COST, FIELD_STRENGTH = 4, 18  # action points
HORDE, WITHIN = 4, 10  # enemies and steps, against which the AI walls off a corridor


@register(RULES, "breaks-fields")
class BreaksFields(Rule):
    """`PowerFields` asks for it."""


@register(RULES, "power-fields")
class PowerFields(Rule):
    def obstacle(self, board: Board, shot: Shot) -> str:
        fields = lying(board, FIELD)
        if not fields or not shot.firer:
            return ""
        scene = scene_of(board)
        lines = (scene.grid.lines(eye).get(shot.square) for eye in scene.stands[shot.firer].squares)
        gaps = (gap for line in lines for gap in line or ())
        stopped = shot.square in fields or any(fields.keys() >= set(gap) for gap in gaps)
        return "A power field is in the way." * stopped

    def screens(self, board: Board, shot: Shot) -> Iterable[Square]:
        fields = lying(board, FIELD)
        return () if fields and psychic.is_psychic(board, shot.weapon) else fields

    def labels(self, board: Board) -> Iterator[tuple[Point, str]]:
        for square, id in lying(board, FIELD).items():
            left = FIELD_STRENGTH - _battering(board, id)
            yield grid_of(board).point(square), f"Power field: {left} AP"

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if not actor.stand:
            return
        board, model, fields = actor.board, actor.model, lying(actor.board, FIELD)
        if carries(actor, FIELD):
            yield _Throw(actor).deed()
        ahead = [fields[square] for square in actor.scene.ahead_of(model) if square in fields]
        for id in ahead[:1] if "assault" in actor.costs else ():
            worth = partial(float, board.state.mark(THROWN_BY, id) != actor.side + 1)
            order = Declare(actor.unit, "cut the field")
            if has(board, model, "breaks-fields") or has(board, model, "force-weapon"):
                cut = partial(_batter, board, id, FIELD_STRENGTH)
                label = "Destroy the power field"
                yield actor.deed("assault", label, CUTTING_COST, cut, order=order, worth=worth)
            order, blow = Declare(actor.unit, "batter the field"), partial(_batter, board, id, 1)
            yield actor.deed("assault", "Batter the power field", 1, blow, order=order, worth=worth)


def _battering(board: Board, field: str) -> int:
    """A field that is left alone for a whole turn is back at full strength."""
    recent = board.state.mark(BATTERED_IN, field) >= board.state.turn - 1
    return int(board.state.mark(BATTERED, field)) * recent


def _batter(board: Board, field: str, points: int) -> Action[None]:
    if (spent := _battering(board, field) + points) >= FIELD_STRENGTH:
        yield Noted("The power field collapses.")
        yield from lift(field, BATTERED, BATTERED_IN, THROWN_BY)
    else:
        yield from mark(BATTERED, [field], spent)
        yield from mark(BATTERED_IN, [field], board.state.turn)


class _Throw:
    def __init__(self, actor: Actor) -> None:
        assert actor.stand
        self.actor, self.board, self.scene = actor, actor.board, actor.scene
        self.here, self.device = actor.stand.square, actor.board.catalogue.weapons[FIELD]
        view = self.scene.interior.view(self.here, actor.stand.turn)
        self.squares = sorted(filter(self._can_reach, view), key=lambda at: -self._worth(at))

    def _can_reach(self, square: Square) -> bool:
        distance = self.scene.range_to(self.actor.model, square) or FAR
        clear = not shots.obstacle(self.board, Shot(self.actor.model, FIELD, square))
        in_range = distance <= (self.device.range or 0)
        return clear and in_range and square not in self.scene.interior.shut

    def _holds(self, square: Square) -> bool:
        """A field needs two opposing walls."""
        walls = [beside(square, turn) not in self.scene.grid.floor for turn in range(4)]
        return (walls[0] and walls[2]) or (walls[1] and walls[3])

    def _worth(self, square: Square) -> float:
        scene, side = self.scene, self.actor.side
        if not self._holds(square) or apart(self.here, square) < 2:
            return 0
        if model := scene.occupants.get(square):
            return 2 / 3 if scene.stands[model].side != side else 0
        steps = scene.grid.steps_to((self.here,))
        near = sum(steps.get(scene.stands[foe].square, FAR) <= WITHIN for foe in scene.foes(side))
        danger = entries.steps_to_foes(self.board, side)
        return 0.5 * (near >= HORDE and danger.get(square, FAR) < danger.get(self.here, FAR))

    def deed(self) -> Deed:
        label = f"Throw a power field ({self.device.cost} AP)"
        like = Declare(self.actor.unit, "throw a field")
        refusal = self.actor.refusal("fire", self.device.cost)
        if refusal or not self.squares:
            return Deed.refused(label, Intent.OTHER, like, refusal or "No square is in reach.")
        return aimed_deed(
            self.actor,
            like.intention,
            label,
            self.squares,
            f"Choose a square in the fire arc, within {self.device.range}.",
            self._throw,
            worth=partial(self._worth, self.squares[0]),
            details=lambda: ["It burns out unless it lands between two walls."],
        )

    def _landing(self, aim: Square, face: int) -> Square:
        distance, roll_on = apart(self.here, aim), (face == 6) - (face == 1)
        x, y = (aim[i] + roll_on * round((aim[i] - self.here[i]) / distance) for i in (0, 1))
        square = x, y, aim[2]
        stopped = square not in self.scene.grid.floor or square in self.scene.interior.shut
        return aim if stopped else square

    def _throw(self, aim: Square) -> Action[None]:
        board, model = self.board, self.actor.model
        yield from pay(board, model, self.device.cost)
        yield from shooting.use_ammunition(board, model, FIELD)
        yield Noted(f"{name_of(board, model)} throws a power field generator.", self.actor.unit)
        (face,) = yield from roll("for where it lands")
        square = self._landing(aim, face)
        if self._holds(square) and (yield from self._clear(square)):
            id = yield from lay(self.actor, FIELD, square, SQUARE / 2)
            yield from mark(THROWN_BY, [id], self.actor.side + 1)
        else:
            yield Noted("The field is not contained, and burns out.")
        yield from self.actor.aftermath(board, model)

    def _clear(self, square: Square) -> Action[bool]:
        """Whoever is there dies, or if something saves him is pushed aside."""
        board = self.board
        if victim := self.scene.occupants.get(square):
            yield from destroy(board, victim, self.actor.model, FIELD)
        if not victim or victim not in (scene := scene_of(board)).stands:
            return True
        if not (free := [at for at in scene.grid.neighbours[square] if scene.is_free(at)]):
            return False
        end = yield from pick_square(board, scene.stands[victim].side, "Where is he pushed?", free)
        yield moved(board, victim, "thrown", [square, end])
        return True
