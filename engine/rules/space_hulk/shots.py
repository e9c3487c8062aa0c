"""The plan of a shot, which play rolls and the odds work out."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine.actions import Action, roll
from engine.events import Attacked, PieceChanged, Wounded
from engine.odds import CERTAINLY_NONE, Chances, Odds, listed, total
from engine.orders import IllegalOrder
from engine.rules.space_hulk.codex import AUTOMATIC, Board, Weapon, troop_of, unit_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.specials import rules_with
from engine.table.grid import apart, in_fire_arc
from models.geometry import Point
from models.hulk.plan import Square

MOST_SUSTAINED = 3


@dataclass(frozen=True)
class Shot:
    firer: str | None  # None for flames that are already burning
    weapon: str
    square: Square  # that is aimed at
    bonus: int = 0  # for sustained fire
    overwatch: bool = False


@dataclass(frozen=True)
class Hit:
    """Any one die that reaches `need` destroys the target."""

    target: str  # a model's id or a fixture's
    square: Square
    dice: int
    need: int
    automatic: bool = False
    times: int = 1  # how often the roll must succeed

    @property
    def test(self) -> tuple[int, int]:
        """Dice and score. What could not miss takes an extra die, and misses on all ones."""
        return (self.dice + 1, 2) if self.need <= 1 else (self.dice, self.need)

    @property
    def chance(self) -> float:
        dice, need = self.test
        return 1 if self.automatic else (1 - (min(need - 1, 6) / 6) ** dice) ** self.times

    def roll(
        self, purpose: str = "to kill", victim: str | None = None
    ) -> Action[tuple[bool, tuple[int, ...]]]:
        """Whether it destroys the target, and the faces of the first roll."""
        (dice, need), rolls = self.test, list[tuple[int, ...]]()
        while not self.automatic and len(rolls) < self.times:
            why = purpose + ", which must be rolled twice" * bool(rolls)
            rolls.append((yield from roll(why, dice, need=f"any {need}+", about=victim)))
            if max(rolls[-1]) < need:
                return False, rolls[0]
        return True, rolls[0] if rolls else ()


def magazine(board: Board, model: str, weapon: str) -> tuple[str, Weapon]:
    """The bearer of a weapon's counters, and the weapon whose ammunition it fires."""
    source = board.catalogue.weapons[weapon].fed_by or weapon
    return f"{model}/{source}", board.catalogue.weapons[source]


def aim_of(firer: str, weapon: str, target: str) -> str:
    """The bearer of the count of sustained fire, which no other gun shares."""
    return f"{firer}/{weapon}/{target}"


def shots_left(board: Board, model: str, weapon: str) -> int | None:
    """Before it must reload, counting every one that it carries. None is unlimited."""
    (bearer, source), state = magazine(board, model, weapon), board.state
    if not source.ammunition:
        return None
    carried = max(state.models[model].weapons.count(bearer.rpartition("/")[2]), 1)
    loaded = source.ammunition * (carried + state.mark(Mark.RELOADED, bearer))
    return int(loaded - state.mark(Mark.FIRED, bearer))


def reloads_left(board: Board, model: str, weapon: str) -> int:
    state, bearer = board.state, f"{model}/{weapon}"
    found, used = state.mark(Mark.SPARE, bearer), state.mark(Mark.RELOADED, bearer)
    return int(board.catalogue.weapons[weapon].reloads + found - used)


def unready(board: Board, model: str, weapon: str) -> str:
    """Why a weapon cannot be fired at anything."""
    left = shots_left(board, model, weapon)
    if board.state.mark(Mark.JAMMED, model):
        return "The jam must be cleared first."
    if left is not None and left < board.catalogue.weapons[weapon].uses:
        return "It has too little ammunition."
    if board.state.mark(Mark.RECHARGING, magazine(board, model, weapon)[0]):
        return "It is recharging."
    reasons = (rule.unready(board, model, weapon) for rule in rules_with(board, Rule.unready))
    return next(filter(None, reasons), "")


def obstacle(board: Board, shot: Shot) -> str:
    reasons = (rule.obstacle(board, shot) for rule in rules_with(board, Rule.obstacle))
    return next(filter(None, reasons), "")


def plan(board: Board, firer: str, weapon: str, square: Square, *, steady: bool = True) -> Shot:
    """Raises `IllegalOrder`. Only a `steady` shot, not moving or on overwatch, is sustained."""
    scene, gun = scene_of(board), board.catalogue.weapons[weapon]
    if gun.area == "own-section":
        return Shot(firer, weapon, scene.stands[firer].square)
    if not scene.sees(firer, square):
        raise IllegalOrder("That is out of sight.")
    if (distance := scene.range_to(firer, square)) is None:
        raise IllegalOrder("That is outside the fire arc.")
    if gun.range and distance > gun.range:
        raise IllegalOrder(f"That is {distance} squares off, and the range is {gun.range}.")
    if reason := obstacle(board, shot := Shot(firer, weapon, square)):
        raise IllegalOrder(reason)
    fitting = scene.interior.fittings[square] if square in scene.interior.shut else None
    if (
        gun.area == "section"
        and fitting
        and not (fitting.rules.ruin and hit_on(board, shot, square))
    ):
        raise IllegalOrder("Aim at an open square.")
    if gun.lingers and not set(scene.stands[firer].squares).isdisjoint(area_of(board, shot)):
        raise IllegalOrder("It cannot fire into its own section.")
    if gun.area != "target":
        return shot
    if not (hit := hit_on(board, shot, square)):
        raise IllegalOrder(f"There is nothing there that the {gun.name.lower()} can harm.")
    sustained = steady and gun.sustained
    earlier = board.state.mark(Mark.AIM, aim_of(firer, weapon, hit.target)) if sustained else 0
    return replace(shot, bonus=min(int(earlier), MOST_SUSTAINED))


def plan_at(board: Board, firer: str, weapon: str, target: str, *, steady: bool = True) -> Shot:
    """At whichever of a model's squares can be hit."""
    scene = scene_of(board)
    squares = scene.stands[target].squares
    if len(squares) > 1:
        squares = (
            tuple(s for s in squares if not obstacle(board, Shot(firer, weapon, s))) or squares
        )
    square = min(squares, key=lambda each: scene.range_to(firer, each) or 1000)
    return plan(board, firer, weapon, square, steady=steady)


def hit_on(board: Board, shot: Shot, square: Square) -> Hit | None:
    """None if there is nothing on the square that the weapon can harm."""
    scene, gun = scene_of(board), board.catalogue.weapons[shot.weapon]
    if target := scene.occupants.get(square):
        troop = troop_of(board, target)
        need, harder = troop.killed_on(gun), troop.harder
    elif (fitting := scene.interior.fittings.get(square)) and not fitting.open:
        target, need, harder = fitting.id, gun.kills.get(fitting.rules.hit_as or ""), 0
    else:
        return None
    if need is None:
        return None
    hit = Hit(target, square, gun.dice, min(need + harder, 6) - shot.bonus, need == AUTOMATIC)
    for rule in rules_with(board, Rule.hit):
        if not (modified := rule.hit(board, shot, hit)):
            return None
        hit = modified
    return hit


def spot_of(board: Board, shot: Shot) -> tuple[Point, str | None]:
    """Where it is aimed, and the fixture that stands there, if one does."""
    scene = scene_of(board)
    fitting = scene.interior.fittings.get(shot.square)
    struck = fitting.id if fitting and fitting.rules.hit_as and not fitting.open else None
    return scene.grid.point(shot.square), struck


def on_foes(board: Board, shot: Shot, hits: Iterable[Hit]) -> list[Hit]:
    assert shot.firer
    state, side = board.state, board.state.side_of(shot.firer)
    return [hit for hit in hits if hit.target in state.models and state.side_of(hit.target) != side]


def mean_kills(hits: Iterable[Hit]) -> float:
    return math.fsum(hit.chance for hit in hits)


def announced(
    board: Board,
    kind: Literal["shooting", "overwatch", "psychic"],
    shot: Shot,
    foes: Sequence[Hit],
    expected: float,
    weapon: str = "",
) -> Attacked:
    """One that reaches no enemy is aimed at its spot."""
    assert shot.firer
    spot, fixture = (None, None) if foes else spot_of(board, shot)
    return Attacked(
        kind,
        unit_of(board, shot.firer),
        unit_of(board, foes[0].target) if foes else None,
        tuple((shot.firer, hit.target) for hit in foes) or ((shot.firer, ""),),
        round(expected, 4),
        piece=fixture,
        at=spot,
        weapon=weapon,
    )


def chance_against(board: Board, weapon: str, model: str) -> float:
    """Of a blast that nobody aims."""
    square = scene_of(board).stands[model].square
    hit = hit_on(board, Shot(None, weapon, square), square)
    return hit.chance if hit else 0


def has_hit(board: Board, shot: Shot, faces: tuple[int, ...]) -> bool:
    """For a rule that is told of a roll at one target after its result."""
    hit = hit_on(board, shot, shot.square)
    return not hit or hit.automatic or max(faces) >= hit.test[1]


def area_of(board: Board, shot: Shot) -> list[Square]:
    """The squares that it reaches now. Shut doors keep an effect from the rest of its section."""
    scene, area = scene_of(board), board.catalogue.weapons[shot.weapon].area
    if area == "target":
        return [shot.square]
    if area == "arc":
        assert shot.firer
        seen = (at for at in _arc(board, shot.firer) if scene.sees(shot.firer, at))
        return [at for at in seen if not obstacle(board, replace(shot, square=at))]
    doors = {at for at in scene.interior.shut if scene.interior.fittings[at].rules.shuts}
    screens = (rule.screens(board, shot) for rule in rules_with(board, Rule.screens))
    return scene.grid.section(shot.square, doors.union(*screens))


def hits_of(board: Board, shot: Shot) -> list[Hit]:
    """One for each target that it reaches now, with the doors at the edge of a section."""
    squares, scene = area_of(board, shot), scene_of(board)
    if board.catalogue.weapons[shot.weapon].fills_section:
        squares += [at for at in scene.grid.section(shot.square) if _is_door_by(board, at, squares)]
    hits = (hit for square in squares if (hit := hit_on(board, shot, square)))
    return list({hit.target: hit for hit in hits}.values())


def next_hit(board: Board, shot: Shot, tried: tuple[str, ...]) -> Hit | None:
    """A sweep of the arc goes on to whatever each kill exposes."""
    return next((hit for hit in hits_of(board, shot) if hit.target not in tried), None)


def odds_of(board: Board, shot: Shot) -> Odds:
    assert shot.firer
    if board.catalogue.weapons[shot.weapon].knocks_down:
        return Odds()
    side = board.state.side_of(shot.firer)
    odds = Odds(_toll(board, shot, side, own=False), _toll(board, shot, side, own=True))
    for rule in rules_with(board, Rule.shot_odds):
        odds = rule.shot_odds(board, shot, odds)
    return odds


def _toll(board: Board, shot: Shot, side: int, own: bool, tried: tuple[str, ...] = ()) -> Chances:
    """Only a target that screens another branches the sum."""
    parts, models = [CERTAINLY_NONE], board.state.models
    sweeps = board.catalogue.weapons[shot.weapon].area == "arc"
    for hit in [hit for hit in hits_of(board, shot) if hit.target not in tried]:
        counts = hit.target in models and (board.state.side_of(hit.target) == side) == own
        tried = (*tried, hit.target)
        if sweeps and _screens(board, shot, hit):
            gone = Wounded(hit.target, 0, "") if hit.target in models else None
            after = board.supposing(gone or PieceChanged(hit.target, None))
            killed = (0.0,) * counts + _toll(after, shot, side, own, tried)
            parts.append(either(hit.chance, killed, _toll(board, shot, side, own, tried)))
            break
        if counts:
            parts.append((1 - hit.chance, hit.chance))
    return total(parts)


def either(chance: float, one: Chances, other: Chances) -> Chances:
    mixed = {count: chance * each for count, each in enumerate(one)}
    for count, each in enumerate(other):
        mixed[count] = mixed.get(count, 0) + (1 - chance) * each
    return listed(mixed)


def _arc(board: Board, firer: str) -> list[Square]:
    """Nearest first, whatever is in the way but walls."""
    scene = scene_of(board)
    stand = scene.stands[firer]
    squares = (
        at
        for eye in stand.squares
        for at in scene.grid.lines(eye)
        if in_fire_arc(eye, stand.turn, at) and at not in stand.squares
    )
    return sorted(dict.fromkeys(squares), key=lambda at: apart(stand.square, at))


def _screens(board: Board, shot: Shot, hit: Hit) -> bool:
    assert shot.firer
    scene = scene_of(board)
    own = scene.stands[hit.target].squares if hit.target in scene.stands else (hit.square,)
    others = [at for at in _arc(board, shot.firer) if at in scene.blocking and at not in own]
    lines = [scene.grid.lines(eye) for eye in scene.stands[shot.firer].squares]
    gaps = (gap for each in lines for at in others for gap in each.get(at, ()))
    return any(square in gap for gap in gaps for square in own)


def _is_door_by(board: Board, square: Square, squares: list[Square]) -> bool:
    scene = scene_of(board)
    shut = square in scene.interior.shut and square not in squares
    return shut and any(other in squares for other in scene.grid.neighbours[square])
