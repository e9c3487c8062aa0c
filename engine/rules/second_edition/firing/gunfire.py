"""Rolling a volley."""

from collections.abc import Sequence
from typing import Literal

from engine.actions import Action, mark, roll
from engine.events import Attacked, CloudChanged, Landed, Marked, Noted
from engine.odds import mean
from engine.rules.classic.hitting import cautions, draw_victim
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import lose_overwatch
from engine.rules.common.markers import is_hit, random_facing, scatter_die_hits
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.firers import misfire
from engine.rules.second_edition.firing.shots import AreaShot, Attack, Shot
from engine.rules.second_edition.firing.victims import Victims
from engine.rules.second_edition.firing.volley import Volley
from engine.rules.second_edition.moving.hiding import reveal
from engine.rules.second_edition.nerve.morale import leadership_test
from engine.templates import Cloud, Template


def fire(board: Board, volley: Volley, kind: Literal["shooting", "overwatch"]) -> Action[None]:
    yield from reveal(board, volley.unit)
    lines = tuple((a.firer.id, a.aimed_at) for a in volley.attacks if a.aimed_at)
    thrown = all(attack.weapon.kind == "grenade" for attack in volley.attacks)
    expected = round(mean(volley.odds.kills), 3)
    at = None if volley.target else volley.areas[0].template.at
    yield Attacked(kind, volley.unit, volley.target, lines, expected, thrown, at=at)
    checks = (attack.burst.hit for attack in volley.attacks)
    yield from cautions(board, volley.unit, volley.victims.ids, checks)
    yield from mark(Mark.FIRED, (attack.firer.station for attack in volley.attacks))
    for attack in volley.attacks:
        if isinstance(attack, AreaShot):
            yield from _land(board, attack)
        elif isinstance(attack, Shot):
            yield from _shoot(board, volley.victims, attack)
        yield from _after_firing(board, attack)
    yield from _shake_off_overwatch(board, volley.target or "")


def fall_short(board: Board, volley: Volley) -> Action[None]:
    """5.2: none of it is in range, and yet it has been fired."""
    yield from reveal(board, volley.unit)
    yield Noted(f"The shots of {board.name(volley.unit)} fall short.", volley.unit)
    yield from waste(board, volley.attacks)
    yield from _shake_off_overwatch(board, volley.target or "")


def waste(board: Board, attacks: Sequence[Attack]) -> Action[None]:
    yield from mark(Mark.FIRED, (attack.firer.station for attack in attacks))
    for attack in attacks:
        yield from _after_firing(board, attack)


def _after_firing(board: Board, attack: Attack) -> Action[None]:
    for rule in attack.weapon.rules:
        yield from rule.after_firing(board.state, attack.firer.station)


def _shake_off_overwatch(board: Board, target: str) -> Action[None]:
    """5.8.3: a unit that is shot at tests, hit or not."""
    watching = board.state.mark(Mark.OVERWATCH, target) and board.members(target)
    if watching and not (yield from leadership_test(board, target, "to stay on overwatch")):
        yield from lose_overwatch(board, target)
        yield Noted(f"{board.name(target)} loses overwatch.", target)


def _shoot(board: Board, victims: Victims, shot: Shot) -> Action[None]:
    def candidates(first: int | None = None) -> list[tuple[int, int]]:
        left = tuple(board.state.models[id].wounds for id in victims.ids)
        return victims.next_hit(shot, left, first)

    burst, unit = shot.burst, board.state.models[shot.firer.id].unit
    for _ in range(burst.shots):
        if not candidates() or not (yield from burst.hit.roll("to hit")):
            continue
        rolled = yield from roll("sustained fire", burst.sustained_dice * burst.barrels)
        (hits, jams), first = burst.count(rolled), None
        if rolled and hits > 1:
            yield Noted(f"Sustained fire turns one hit into {hits}.", unit)
        for _ in range(hits):
            if options := candidates(first):
                victim = yield from draw_victim(options)
                first = victim if first is None else first
                yield from shot.harms[victim].inflict(board, victims.ids[victim], "shooting")
        if jams:
            yield Marked(Mark.JAMMED, {shot.firer.station: jams})
            yield Noted(f"{board.name(unit)}: the {shot.weapon.name.lower()} jams.", unit)
            return


def _land(board: Board, area: AreaShot) -> Action[None]:
    template: Template | None = area.template
    if not (yield from area.burst.hit.roll("to hit")):
        template = (yield from _scatter(board, area)) if area.weapon.blast else None
    if not template:
        return
    yield Landed(template, None if template is area.template else area.template.at)
    for victim, chance in area.hit_by(board, [template])[0].items():
        if board.state.models[victim].at and (yield from is_hit(chance)):
            for _ in range(area.burst.barrels):
                if board.state.models[victim].wounds:
                    yield from area.harm_to(board, victim).inflict(board, victim, "shooting")
    if area.weapon.cloud:
        weapon = next(id for id, gun in area.firer.guns.items() if gun is area.weapon)
        unit = board.state.models[area.firer.id].unit
        cloud = Cloud(area.weapon.cloud, template.at, template.radius, weapon, by=unit)
        yield CloudChanged(f"{area.firer.station}@{board.state.turn}.{board.state.active}", cloud)


def _scatter(board: Board, area: AreaShot) -> Action[Template | None]:
    """5.3.1: where a blast that missed comes down, if it does."""
    unit, name = board.state.models[area.firer.id].unit, area.weapon.name
    (face,) = yield from roll("artillery die")
    if inches := board.catalogue.charts.artillery[face - 1]:
        return area.scattered([(yield from random_facing("scatter"))], [inches])[0]
    if not (yield from scatter_die_hits()) or not area.backfire:
        yield Noted(f"{board.name(unit)}: the {name} is a dud.", unit)
        return None
    yield from mark(misfire(area.weapon), [area.firer.station])
    yield Noted(f"{board.name(unit)}: the {name} blows up.", unit)
    return area.backfire
