"""The mole mortar, whose torpedo bursts above, on or under the ground."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.actions import Action, mark
from engine.dice import Check
from engine.events import Noted
from engine.mission.wrecking import leave_scar
from engine.odds import mean
from engine.rules.battle_manual.armoury.conditions import Ail, condition
from engine.rules.battle_manual.armoury.effects import (
    afflict,
    bearers,
    blow_of,
    burst_over,
    cure,
    roll_on,
)
from engine.rules.battle_manual.armoury.schema import Burst
from engine.rules.battle_manual.armoury.structures import structures_under
from engine.rules.battle_manual.armoury.troops import near, share_covered
from engine.rules.battle_manual.armoury.valuing import signed, whole_worth
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer
from engine.rules.battle_manual.firing.shots import AreaShot, Attack
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.special import Landings, SpecialRule
from engine.rules.classic.buildings.sites import occupants
from engine.rules.classic.buildings.wrecking import collapse
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import harm
from engine.rules.classic.vehicles.condition import Band, card_of, set_band
from engine.rules.classic.vehicles.squadrons import crew_of
from engine.rules.common.lookups import place_of, value_of
from engine.rules.common.markers import CLOCK, Under, random_facing, under
from engine.templates import Template
from models.geometry import Point, as_points, lengths, rotation
from models.terrain.scars import ShellHole

MOST_STRAYS = 12  # after which the torpedo is lost


def _on_the_ground(board: Board, at: Point, facing: float = 0, inches: float = 0) -> Point:
    point = at + rotation(facing)[1] * inches
    point[2] = board.table.ground.height_at(point)
    return as_points(point[None])[0]


class MoleMortar(SpecialRule):
    """It is aimed at a point that any of its crew can see."""

    at_models, at_ground, delivers, least_range = False, True, True, 12.0

    def spotters(self, board: Board, firer: Firer, at: Point) -> Sequence[str]:
        crew = crew_of(board, board.state.models[firer.id].unit)
        return [model for model in crew if condition(board, model).shoots] or [firer.id]

    def goals(self, board: Board, unit: str) -> Sequence[Point]:
        """The enemy models with the most enemies round them, and no friends."""
        crowd, side = board.crowd, board.side(unit)
        enemies = crowd.enemies_of(side)
        close = enemies.gaps(crowd.bodies) < 2
        friends = (enemies.gaps(crowd.bodies[crowd.sides == side]) < 6).sum(axis=1)
        worth = close @ [value_of(board, id) for id in crowd.ids] - 30 * friends
        firsts = {
            crowd.models[crowd.enemy_ids(side)[i]].unit: i
            for i in worth.round(3).argsort(kind="stable")
        }
        return as_points(enemies.at[sorted(firsts.values(), key=lambda i: -round(worth[i], 3))])

    def land(self, board: Board, area: AreaShot) -> Action[None]:
        """It sees to its own burst, whose size and Strength are not the weapon's."""
        chart, aimed_at = board.catalogue.armoury.mole, _on_the_ground(board, area.template.at)
        at = aimed_at
        for _ in range(MOST_STRAYS):
            if (
                burst := (yield from roll_on(chart.accuracy, "mole mortar accuracy"))
            ) != "off target":
                break
            facing = yield from random_facing("off target")
            at = _on_the_ground(board, at, facing, (yield from chart.strays.roll("inches")))
        if isinstance(burst, str) or not board.table.on_table(np.array([at]))[0]:
            yield Noted("The torpedo burrows off, and is never seen again.")
            return
        yield Noted(f"The torpedo arrives: {burst.name}.")
        look = "earth" if burst.crater else ""
        template = yield from burst_over(
            board, at, burst, look, None if at == aimed_at else aimed_at
        )
        if burst.crater:
            yield from dig(board, template)

    def landings(self, area: AreaShot) -> Landings:
        """A second stray is left out. A marker's facing says which burst it is."""
        board = area.board
        chart = board.catalogue.armoury.mole
        astray, typical = (
            chart.accuracy.count("off target") / len(chart.accuracy),
            mean(chart.strays.chances()),
        )
        places = [(1.0, _on_the_ground(board, area.template.at))]
        places += [
            (
                astray / CLOCK / 2,
                _on_the_ground(board, area.template.at, hour * 360 / CLOCK, inches),
            )
            for hour in range(CLOCK)
            for inches in (typical - 2, typical + 2)
        ]
        ways: list[tuple[float, Template | None]] = [
            (share * chance / len(chart.accuracy), Template(at, radius, facing=face))
            for share, at in places
            for face, radius, chance in _bursts(chart.accuracy)
        ]
        return [*ways, (max(1 - sum(chance for chance, _ in ways), 0), None)]

    def caught(self, board: Board, area: AreaShot, templates: Sequence[Template]) -> list[Under]:
        """A weaker burst counts as a smaller chance of a hit at the weapon's own Strength."""
        chart, found = board.catalogue.armoury.mole.accuracy, under(board, templates)
        for template, models in zip(templates, found, strict=True):
            if not isinstance(burst := chart[int(template.facing)], str):
                for id in models:
                    own = mean(harm(board, id, blow_of(burst, area=True)).wounds(1))
                    usual = mean(area.harm_to(board, id).wounds(1))
                    models[id] *= min(own / usual, 1) if usual else 0
        return found

    def worth(self, board: Board, attack: Attack) -> float | None:
        if not isinstance(attack, AreaShot):
            return None
        chart = board.catalogue.armoury.mole.accuracy
        digs = sum(not isinstance(burst, str) and burst.crater for burst in chart) / len(chart)
        sites = structures_under(board, Template(attack.template.at, 1))
        crushed = (id for site in sites for id in occupants(board, site))
        buried = sum(signed(board, attack.firer.id, id, value_of(board, id)) for id in crushed)
        return whole_worth(board, attack) + digs * buried / 2


def _bursts(chart: Sequence[Burst | str]) -> Iterator[tuple[int, int, float]]:
    """Each face that bursts, with each radius that it may have and the chance of that."""
    for face, burst in enumerate(chart):
        for radius, chance in enumerate(() if isinstance(burst, str) else burst.radius.chances()):
            if chance:
                yield face, radius, chance


def dig(board: Board, template: Template) -> Action[None]:
    """Buildings over the crater come down, and whoever is in it is floored or bogged."""
    within = near(board, template.at, template.radius)
    for site in structures_under(board, template):
        if site.id in board.table.pieces:
            yield from collapse(board, site)
    yield from leave_scar(board, ShellHole(at=template.at[:2], radius=template.radius))
    for model in within:
        card, found = troop_of(board, model).vehicle, board.state.models[model]
        if not found.at or board.state.mark(Ail.FROZEN, model):
            continue
        apart = float(lengths(np.subtract(place_of(board, model), template.at)[:2]))
        if not card and apart < template.radius:
            yield from mark(Tag.PRONE, [model])
        elif card and share_covered(found.body.radius, template.radius, apart) >= 0.5:
            yield from set_band(board, [model], Band.STATIONARY)
            yield from afflict(board, model, Ail.BOGGED, "it is stuck in the crater")


def drive_out(board: Board) -> Action[None]:
    """As their turn begins."""
    chart = board.catalogue.armoury.mole
    for model in bearers(board, Ail.BOGGED):
        need = (
            chart.tracks_out_on
            if card_of(board, model).motive == "tracked"
            else chart.drives_out_on
        )
        if (yield from Check(need).roll("to get out of the crater", model)):
            yield from cure(board, model, Ail.BOGGED, "it can move again")
