"""What a sensible driver does: find a line of fire, or bring his passengers up."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.actions import Intent, Offer
from engine.mission.objectives import all_objectives
from engine.odds import mean
from engine.orders import IllegalOrder, Move
from engine.rules.classic.codex import Board, Troop, Weapon
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.vehicles import condition
from engine.rules.classic.vehicles.condition import Band, Token
from engine.rules.classic.vehicles.convoy import Convoy, as_order
from engine.rules.classic.vehicles.gunners import Gunner, gunners
from engine.rules.classic.vehicles.steering import TURN, Course, Drive, course
from engine.rules.common.detours import distances_by_road
from engine.rules.common.forecasting import HEAD_AND_CHEST
from engine.rules.common.lookups import passengers, place_of, value_of
from engine.table.bodies import Bodies
from engine.table.sight import Sight, in_arc
from models.geometry import Floats, Point, as_points, bearing, lengths, turn_between

LABEL = "Driver's choice"
MOST_TARGETS = 6  # of the nearest enemy units
SPACING = 3.0  # inches between the places that are compared
TOO_CLOSE = 11.0  # inches within which infantry could charge it
DROP_OFF = 20.0  # inches from the enemy at which passengers get out
AT_OBJECTIVE = 8.0
# In shares of its best possible shot: what an inch nearer to an enemy or to another goal is worth,
# and what each band of speed costs.
PER_INCH_HUNTING, PER_INCH_ON_ERRAND, PER_BAND = 0.008, 0.1, 0.04
TURNS_FOR_AN_ERRAND = 3  # until the last few turns, a gun tank fights and leaves objectives be


def offer(board: Board, unit: str, models: Sequence[str], bands: Sequence[Band]) -> Offer:
    nearest = [board.members(enemy)[0] for enemy in list(board.enemy_distances(unit))[:1]]
    driver = cache(lambda: _Driver(board, unit, models, bands))

    def chosen(order: Move) -> Offer:
        note = (
            f"The driver would go at {order.pace}."
            if order.paths
            else "The driver would halt here."
        )
        return Offer(LABEL, Intent.MOVE, order, details=lambda: [note])

    return Offer(
        LABEL,
        Intent.MOVE,
        aim=lambda goal: driver().order(goal),
        goals=[place_of(board, model) for model in nearest],
        worth=lambda: 1,
        once_aimed=chosen,
        details=lambda: ["The driver picks a speed, and a place that way with a line of fire."],
    )


def time_to_get_out(board: Board, carrier: str, lead: float = 0) -> bool:
    """`lead` is how many inches more the vehicle will go first."""
    state, here = board.state, board.crowd.of([carrier])
    enemy = here.gaps(board.crowd.enemies_of(state.side_of(carrier))).min(initial=np.inf)
    spots = np.array([each.at[:2] for each in all_objectives(board)]).reshape(-1, 2)
    objective = lengths(spots - here.at[0, :2]).min(initial=np.inf)
    late = state.turn >= board.scenario.turns - 1 and state.turn > 1
    near = enemy <= DROP_OFF + lead or objective <= AT_OBJECTIVE + lead
    return bool(near or late or state.mark(Token.DAMAGED, carrier))


def gives_lifts(board: Board, unit: str) -> bool:
    lead = board.members(unit)[0]
    return not time_to_get_out(board, lead, condition.card_of(board, lead).speed[0])


class _Driver:
    """He judges places for the leading vehicle, and the rest of a squadron follows."""

    def __init__(
        self, board: Board, unit: str, models: Sequence[str], bands: Sequence[Band]
    ) -> None:
        self.board, self.unit, self.models, self.lead = board, unit, models, models[0]
        self.loaded = any(passengers(board, model) for model in models)
        slow = condition.card_of(board, self.lead).speed[0]
        if self.loaded:
            unloading = time_to_get_out(board, self.lead, slow)
            bands = [b for b in bands if b <= (Band.SLOW if unloading else Band.COMBAT)] or bands[
                :1
            ]
        here = board.crowd.of([self.lead])
        enemies = [board.members(e) for e in list(board.enemy_distances(unit))[:MOST_TARGETS]]
        self.targets = [ids[int(here.gaps(board.crowd.of(ids)).argmin())] for ids in enemies]
        self.guns = [self._gun(gunner) for gunner in gunners(board, self.lead)]
        self.has_a_shot = False  # from any of the places
        self.options = [self._places(course(board, self.lead, band, models)) for band in bands]

    def order(self, goal: Point) -> Move:
        enemies = self.board.crowd.enemies_of(self.board.side(self.unit))
        early = self.board.scenario.turns - self.board.state.turn >= TURNS_FOR_AN_ERRAND
        at_enemy = lengths(enemies.at - goal).min(initial=np.inf) < 1
        hunting = (at_enemy or early) and not self.loaded and self.has_a_shot
        per_inch, ranked = PER_INCH_HUNTING if hunting else PER_INCH_ON_ERRAND, []
        for (band, places, merits, watched), to_go in zip(
            self.options, self._to_go(goal), strict=True
        ):
            scores = (merits - per_inch * to_go).round(4)
            for best in np.argsort(-scores, kind="stable")[:2].tolist():
                ranked.append((-scores[best], band, as_points(places[[best]])[0], watched[best]))
        for _, band, place, target in sorted(ranked):
            if not band:
                return Move(self.unit, band.pace)
            convoy = Convoy.of(self.board, self.models, band)
            shift = convoy.bodies.at.mean(axis=0) - convoy.bodies.at[0]
            try:
                drives = convoy.drives(as_points((place + shift)[None])[0])
            except IllegalOrder:
                continue
            at = place_of(self.board, self.targets[target]) if self.targets else goal
            facings = {model: _turned_to(drive, at, band) for model, drive in drives.items()}
            return Move(self.unit, band.pace, as_order(self.unit, band, drives).paths, facings)
        raise IllegalOrder("The driver can find no way.")

    def _to_go(self, goal: Point) -> list[Floats]:
        """From the places of each option."""
        board, places = self.board, [places for _, places, _, _ in self.options]
        body, card = board.state.models[self.lead].body, condition.card_of(board, self.lead)
        inches = distances_by_road(board.table, body, card.motive, np.concatenate(places), goal)
        return np.split(inches, np.cumsum([len(some) for some in places[:-1]], dtype=int))

    def _places(self, own: Course) -> tuple[Band, Floats, Floats, list[int]]:
        """Some places to stop, the merit of each, and the target to face from it."""
        places, facings = np.array([own.start]), np.array([own.facing])
        if own.band:
            east, north = (own.ends[:, :2] / SPACING).round().T
            _, spaced = np.unique(east + 1j * north, return_index=True)  # far quicker than by rows
            places, facings = own.ends[spaced], own.headings[spaced]
        if own.band is Band.FAST and len(places):
            safe = own.run_on(places, facings, own.card.speed[0] + own.body.radius)
            places, facings = places[safe], facings[safe]
        if not len(places) or not self.targets:
            return own.band, places, np.zeros(len(places)), [0] * len(places)
        there, targets = Bodies.alike(places, own.body), self.board.crowd.of(self.targets)
        gaps = there.gaps(targets)
        fire = self._fire(there, facings, gaps, free_turn=own.band is Band.SLOW)
        self.has_a_shot |= bool(fire.any())
        peril = np.maximum(TOO_CLOSE - gaps.min(axis=1), 0) / 8
        merits = fire.max(axis=1) * (0.7 if own.band is Band.FAST else 1) - peril
        watched = (fire - gaps / 1000).round(4).argmax(axis=1).tolist()
        return own.band, places, merits - PER_BAND * own.band, watched

    def _fire(self, there: Bodies, facings: Floats, gaps: Floats, free_turn: bool) -> Floats:
        """(places, targets): what it could do, as a share of its best possible shot."""
        board, targets = self.board, self.board.crowd.of(self.targets)
        fire, best = np.zeros(gaps.shape), np.zeros(len(targets))
        for gunner, reach, worth in self.guns:
            bears = free_turn or in_arc(there, facings + gunner.bearing, targets, gunner.arc)
            fire += worth * bears * (gaps <= reach)
            best += worth
        if (hurt := fire.any(axis=0)).any():
            others, clouds = board.crowd.apart_from(self.models), board.crowd.clouds
            seen = Sight(board.table, there, targets[hurt], others, HEAD_AND_CHEST, clouds)
            fire[:, hurt] *= seen.exposed
        return fire / max(best.max(), 1e-9)

    def _gun(self, gunner: Gunner[Troop, Weapon]) -> tuple[Gunner[Troop, Weapon], float, Floats]:
        """With the range of his strongest gun, and the worth of its shots at each target."""
        gun = max(gunner.guns.values(), key=lambda gun: gun.strength or 0)
        blow, hits = Blow.shot(gun, gunner.troop), gun.rate_of_fire + gun.blast
        worth = hits * np.array([self._worth(blow, target) for target in self.targets])
        return gunner, gun.ranges(gunner.troop.strength)[1], worth

    def _worth(self, blow: Blow, target: str) -> float:
        board, model = self.board, self.board.state.models[target]
        hit = harm(board, target, blow, place_of(board, self.lead))
        share = mean(hit.wounds(model.wounds)) / model.wounds
        return share * value_of(board, target)


def _turned_to(drive: Drive, at: Point, band: Band) -> float:
    """As nearly as the turns that it has left allow. At fast speed it keeps its clear run."""
    turn = turn_between(drive.facing, bearing(drive.path[-1], at))
    most = 0 if band is Band.FAST else drive.spare_turns * TURN
    return round((drive.facing + min(max(turn, -most), most)) % 360, 1)
