"""Shots that nobody chose: whom they fall on, and firing them."""

import numpy as np

from engine.actions import Action
from engine.events import Moved
from engine.rules.battle_manual.armoury.effects import toll
from engine.rules.battle_manual.armoury.troops import is_driven
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer, Gun, guns_of, usable
from engine.rules.battle_manual.firing.gunfire import fire
from engine.rules.battle_manual.firing.lookout import Lookout, between
from engine.rules.battle_manual.firing.shots import AreaShot, Attack, Shot, shot_harm
from engine.rules.battle_manual.firing.targeting import can_bear
from engine.rules.battle_manual.firing.volley import Volley, marker_for, plan_attack
from engine.rules.classic.damage import Blow
from engine.rules.common.lookups import place_of
from engine.rules.common.modifiers import Modifier
from engine.table.solids import UP
from models.geometry import Point, bearing, lengths, rotation
from models.terrain.piece import Cover

CHEST = 0.8


def _line_to(board: Board, model: str, other: str) -> tuple[Lookout, tuple[int, int]]:
    look = between(board, [model], [other])
    return look, (look.viewers.index(model), look.targets.index(other))


def sees(board: Board, model: str, other: str) -> bool:
    look, line = _line_to(board, model, other)
    return bool(look.visible[line])


def in_view(board: Board, model: str) -> dict[str, float]:
    """Everyone that he could see by turning, friend or foe, with the range: nearest first."""
    crowd, others = board.crowd, [id for id in board.crowd.ids if id != model]
    if not others:
        return {}
    ranges = crowd.of([model]).gaps(crowd.of(others))[0].round(3)
    seen = [sees(board, model, other) for other in others]
    return {others[i]: float(ranges[i]) for i in ranges.argsort(kind="stable").tolist() if seen[i]}


def first_in_line(
    board: Board, start: Point, facing: float, inches: float, spared: str, leeway: float = 0
) -> str | None:
    """The nearest model with his base within `leeway` of the line, and no terrain before him."""
    crowd, (aside, ahead, _) = board.crowd, rotation(facing)
    offsets = crowd.bodies.at - start
    along = offsets @ ahead
    met = (along > 0) & (along <= inches + crowd.bodies.radius)
    met &= abs(offsets @ aside) <= crowd.bodies.radius + leeway
    chests = crowd.bodies.at[met] + UP * CHEST
    met[met] = ~board.table.blocked(np.tile(start + UP * CHEST, (len(chests), 1)), chests)
    order = lengths(offsets).round(3).argsort(kind="stable").tolist()
    return next((crowd.ids[i] for i in order if met[i] and crowd.ids[i] != spared), None)


def _armed(board: Board, model: str) -> list[tuple[Firer, Gun]]:
    firers = (firer for id in guns_of(board, model) for firer in usable(board, model, id)[0])
    armed = ((firer, gun) for firer in firers for gun in firer.guns)
    return [(firer, gun) for firer, gun in armed if all(rule.at_models for rule in gun.rules)]


def reach(board: Board, model: str) -> float:
    return max((firer.ranges(gun)[1] for firer, gun in _armed(board, model)), default=0)


def let_fly(board: Board, model: str, victim: str) -> Action[None]:
    """He turns, and fires whichever of his weapons would do the most harm."""
    unit, there = board.state.models[model].unit, place_of(board, victim)
    if not is_driven(board, model):
        at = place_of(board, model)
        yield Moved(unit, "stagger", {model: (at,)}, {model: bearing(at, there)})
    planned = board.with_state(board.state)
    inches = float(board.crowd.of([model]).gaps(board.crowd.of([victim]))[0, 0])
    look, line = _line_to(board, model, victim)
    cover = Cover(int(look.cover[line]))
    showing = {} if look.heads_down[line] else {model: look.lean_of(line[0])}
    options: list[tuple[float, Attack]] = []
    for firer, gun in _armed(board, model):
        if (
            inches <= firer.ranges(gun)[1]
            and can_bear(board, [firer], board.crowd.of([victim]))[2].any()
        ):
            extra = [Modifier(f"{cover.name.lower()} cover", -cover)]
            basis = plan_attack(planned, firer, gun, victim, inches, extra)
            blow = Blow.shot(gun.weapon, firer.troop)
            hit = shot_harm(board, victim, blow, place_of(board, model), cover)
            attack: Attack = Shot(**basis, harms=(hit,), on_mark=hit)
            if gun.weapon.covers_an_area:
                attack = AreaShot(**basis, template=marker_for(board, firer, gun, there, inches))
            options.append((round(toll(board, hit, victim), 6), attack))
    if options:
        _, attack = max(options, key=lambda option: option[0])
        volley = Volley(planned, unit, board.state.models[victim].unit, [attack], [victim], showing)
        yield from fire(board, volley, "shooting")
