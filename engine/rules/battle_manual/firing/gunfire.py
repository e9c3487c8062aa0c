"""Rolling a volley."""

from collections.abc import Collection, Mapping
from typing import Literal

from engine.actions import Action, mark, roll
from engine.dice import IMPOSSIBLE, Check
from engine.events import Attacked, Landed, Marked, Noted
from engine.odds import mean
from engine.rules.battle_manual.armoury import conditions
from engine.rules.battle_manual.codex import Board, Dud
from engine.rules.battle_manual.firing.scatter import roll_stray
from engine.rules.battle_manual.firing.shots import AreaShot, Attack, Shot
from engine.rules.battle_manual.firing.victims import bite
from engine.rules.battle_manual.firing.volley import Volley, pairs
from engine.rules.battle_manual.marks import Tag
from engine.rules.classic.hitting import cautions, draw_victim
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import lose_overwatch
from engine.rules.common.harm import Harm
from engine.rules.common.markers import is_hit
from engine.rules.common.marks import clear
from engine.templates import Template

_DUDS: dict[Dud, str] = {
    "explodes": "blows up in the breech",
    "premature": "explodes prematurely",
    "jams": "jams",
    "misfires": "misfires",
    "mid-air": "bursts harmlessly in mid-air",
    "wild": "spins out of control",
}


def fire(board: Board, volley: Volley, kind: Literal["shooting", "overwatch"]) -> Action[None]:
    lines = tuple((attack.firer.id, attack.aimed_at or "") for attack in volley.attacks)
    thrown = all(attack.weapon.kind == "grenade" for attack in volley.attacks)
    at = None if volley.target else volley.areas[0].template.at
    expected = round(mean(volley.odds.kills), 3)
    first = volley.attacks[0].weapon
    alike = all(attack.weapon.name == first.name for attack in volley.attacks)
    named = first.name if alike and (first.covers_an_area or first.only_when_named) else ""
    yield Attacked(kind, volley.unit, volley.target, lines, expected, thrown, at=at, weapon=named)
    checks = (attack.hit for attack in volley.attacks)
    yield from cautions(board, volley.unit, volley.ids, checks)
    yield from mark(Mark.FIRED, (attack.firer.station for attack in volley.attacks))
    yield from _show_themselves(volley.showing)
    for pair in pairs(volley.attacks):
        volley = volley.settling(pair, (yield from pair[0].hit.roll("to hit")))
    for attack in volley.attacks:
        if not board.state.models[attack.firer.id].at or not (yield from attack.is_made()):
            continue
        if isinstance(attack, AreaShot):
            yield from _land(board, attack)
        elif isinstance(attack, Shot):
            yield from _shoot(board, volley, attack)
        for rule in () if board.state.mark(Tag.UNFIRED, attack.gun.holder) else attack.gun.rules:
            yield from rule.after_firing(board, attack)
        yield from clear(board, Tag.UNFIRED)
    yield from startle(board, volley.target or "")


def fall_short(board: Board, volley: Volley, in_range: Collection[str]) -> Action[None]:
    """Any station but these misses. Its firer still shows himself, and uses up his shot."""
    attacks = [attack for attack in volley.attacks if attack.firer.station not in in_range]
    firers = {attack.firer.id for attack in attacks}
    yield from _show_themselves({id: lean for id, lean in volley.showing.items() if id in firers})
    for attack in attacks:
        for rule in attack.gun.rules:
            yield from rule.after_firing(board, attack)


def _show_themselves(showing: Mapping[str, float | None]) -> Action[None]:
    yield from mark(Tag.EXPOSED, (id for id, lean in showing.items() if lean is None))
    if leaning := {id: lean + 1 for id, lean in showing.items() if lean is not None}:
        yield Marked(Tag.LEANING, leaning)


def startle(board: Board, unit: str) -> Action[None]:
    """Being shot at, or struck by a stray shot, always ends overwatch."""
    if board.state.mark(Mark.OVERWATCH, unit):
        yield from lose_overwatch(board, unit)
        yield Noted(f"{board.name(unit)} is under fire, and loses overwatch.", unit)


def tell(board: Board, attack: Attack, words: str) -> Noted:
    unit = board.state.models[attack.firer.id].unit
    return Noted(f"{board.name(unit)}: the {attack.weapon.name.lower()} {words}.", unit)


def strike(board: Board, attack: Attack, victim: str, blow: Harm) -> Action[bool]:
    """One hit, from each barrel. Returns whether any wounded, saved or not."""
    bit = False
    for _ in range(attack.barrels):
        if board.state.models[victim].at:
            bit |= (yield from blow.inflict(board, victim, "shooting")) is True
    for rule in attack.gun.rules:
        yield from rule.after_hit(board, attack, victim)
    yield from conditions.was_hit(board, victim)
    yield from startle(board, board.state.models[victim].unit)
    return bit


def _shoot(board: Board, volley: Volley, shot: Shot) -> Action[None]:
    """Sustained fire goes on while it hits and wounds. A 1 to hit after its first shot jams it."""

    def left() -> tuple[int, ...]:
        models = [board.state.models[id] for id in volley.ids]
        return tuple(model.wounds if model.at else 0 for model in models)

    for _ in range(shot.weapon.shots):
        options, modifier = volley.victims.first_hit(left(), shot.among, shot.spare), 0
        while options:
            hit, fumbled = yield from _roll_to_hit(shot.hit_at(modifier))
            if fumbled and modifier:
                yield from jam(board, shot)
                return
            if not hit:
                break
            victim = yield from draw_victim(options)
            blow, wounds = shot.harms[victim], left()[victim]
            bit = yield from strike(board, shot, volley.ids[victim], blow)
            if not (shot.sustains and bit and bite(blow, wounds)):
                break
            options, modifier = volley.victims.next_in_chain(left(), victim, shot.chain)


def _roll_to_hit(check: Check) -> Action[tuple[bool, bool]]:
    """Whether it hits, and whether the die was a 1."""
    if check == IMPOSSIBLE or check.chance == 1:
        return check != IMPOSSIBLE, False
    (face,) = yield from roll("to hit", need=f"{check.need}+")
    hit = face >= check.need and (not check.then or (yield from check.then.roll("to hit")))
    return hit, face == 1


def jam(board: Board, attack: Attack) -> Action[None]:
    yield from mark(Mark.JAMMED, [attack.gun.holder])
    yield tell(board, attack, "jams")
    for rule in attack.gun.rules:
        yield from rule.on_jam(board, attack)


def _land(board: Board, area: AreaShot) -> Action[None]:
    template = yield from (area.deliverer.land if area.deliverer else hit_or_scatter)(board, area)
    if template:
        yield from burst(board, area, template)


def burst(board: Board, area: AreaShot, template: Template) -> Action[None]:
    """The marker comes down here. Those wholly under are hit, and those on its edge on a 4+."""
    aimed_at = None if template.at == area.template.at else area.template.at
    for lobe in area.lobes(template):
        yield Landed(lobe, aimed_at, look=area.weapon.burst_look)
    strikes = all(rule.strikes for rule in area.gun.rules)
    for victim, chance in area.hit_by(board, [template])[0].items() if strikes else ():
        if board.state.models[victim].at and (yield from is_hit(chance)):
            yield from strike(board, area, victim, area.harm_to(board, victim))
    for rule in area.gun.rules:
        yield from rule.burst(board, area, template)


def hit_or_scatter(board: Board, area: AreaShot) -> Action[Template | None]:
    if (yield from area.hit.roll("to hit")):
        return area.template
    stray = yield from roll_stray(board.catalogue.charts.duds)
    if stray.dud:
        yield tell(board, area, _DUDS[stray.dud])
        if name := {"explodes": Tag.RUINED, "jams": Tag.DUD_JAM}.get(stray.dud):
            yield from mark(name, [area.gun.holder])
        yield from mark(Tag.UNFIRED, [area.gun.holder] * (stray.dud in ("jams", "misfires")))
    return area.astray([stray])[0]
