"""Core 11.6 and 11.7: the building damage table, rolled and added up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from engine.actions import Action, mark, roll
from engine.dice import CERTAIN, FATAL, IMPOSSIBLE, Check
from engine.events import Noted, Wounded
from engine.mission.wrecking import bring_down, change_piece
from engine.odds import Chances, Odds, total
from engine.rules.classic.buildings.marks import SiteMark
from engine.rules.classic.buildings.sites import Site, occupants
from engine.rules.classic.codex import Board
from engine.rules.classic.damage import Blow, Injury, fall_odds, injury
from models.geometry import Point
from models.terrain.architecture.breaches import MOST, Breach
from models.terrain.architecture.storeyed import Storeyed
from models.terrain.bunker import Bunker

DEBRIS = Check(4)

Fate = tuple[int, int, bool]
"""A building's penetrations, the breaches among this attack's, and whether it is down."""


def _debris(board: Board, model: str) -> Injury:
    return injury(board, model, Blow.plain(board.catalogue.buildings.debris_strength))


def _crushing(board: Board, model: str) -> Injury:
    """Only his armour can save him, and nothing modifies it."""
    return injury(board, model, Blow(1)).but(wound=CERTAIN, field=IMPOSSIBLE, damage=FATAL)


def penetrations(board: Board, site: Site) -> int:
    return int(board.state.mark(SiteMark.PENETRATED, site.id))


def penetrate(board: Board, site: Site, at: Point) -> Action[bool]:
    """Returns whether the building still stands."""
    earlier, inside = penetrations(board, site), occupants(board, site)
    (face,) = yield from roll("building damage")
    yield from mark(SiteMark.PENETRATED, [site.id], earlier + 1)
    result = board.catalogue.buildings.result(face + earlier)
    words = {"rattled": "shudders", "breach": "is breached", "collapse": "collapses"}[result]
    score = f"{face} + {earlier} for earlier damage" if earlier else face
    yield Noted(f"On a {score}, {site.name} {words} (stand-in chart).")
    if result == "rattled":
        for unit in dict.fromkeys(board.state.models[model].unit for model in inside):
            yield from mark(SiteMark.RATTLED, [unit])
            yield Noted(f"{board.name(unit)} is rattled, and shoots at -1 next turn.", unit)
    elif result == "breach":
        yield from breach(board, site, at)
        yield from _shower(board, occupants(board, site))
    else:
        yield from collapse(board, site)
    return result != "collapse"


def collapse(board: Board, site: Site) -> Action[None]:
    for model in occupants(board, site):
        yield from _crushing(board, model).inflict(board, model, "collapse")
    yield from bring_down(board, site.id)


def _shower(board: Board, inside: list[str]) -> Action[None]:
    faces = yield from roll("debris", len(inside))
    struck = [model for model, face in zip(inside, faces, strict=True) if face >= DEBRIS.need]
    if inside:
        yield Noted(f"Debris hits {len(struck)} of the {len(inside)} inside, on {DEBRIS}.")
    for model in struck:
        yield from _debris(board, model).inflict(board, model, "debris")


def new_breach(board: Board, site: Site, at: Point) -> Breach | None:
    """None where there is a breach already, or the piece has no walls to put one in."""
    piece = board.table.pieces[site.id]
    if not isinstance(piece, Storeyed | Bunker) or len(piece.breaches) >= MOST:
        return None
    hole = Breach.at(piece, site.floors, at, board.table.ground)
    return None if any(map(hole.overlaps, piece.breaches)) else hole


def breach(board: Board, site: Site, at: Point) -> Action[None]:
    piece = board.table.pieces[site.id]
    if isinstance(piece, Storeyed | Bunker) and (hole := new_breach(board, site, at)):
        holes = [each.model_dump() for each in (*piece.breaches, hole)]
        yield from change_piece(board, site.id, {"breaches": holes})


def steady_the_rattled(board: Board) -> Action[None]:
    """As a side's shooting phase ends."""
    rattled = board.state.marks.get(SiteMark.RATTLED, {})
    return mark(SiteMark.RATTLED, (u for u in rattled if board.side(u) == board.state.active), 0)


def fates(board: Board, site: Site, volleys: Iterable[tuple[Chances, float]]) -> dict[Fate, float]:
    """Each volley is its chances of so many hits, and the chance that a hit penetrates."""
    spread: dict[Fate, float] = {(penetrations(board, site), 0, False): 1}
    for hits, through in volleys:
        so_far, spread = spread, defaultdict(float)
        for count, chance in enumerate(hits):
            so_far = _one_more_hit(board, so_far, through) if count else so_far
            for fate, then in so_far.items():
                spread[fate] += chance * then
    return spread


def _one_more_hit(board: Board, before: dict[Fate, float], through: float) -> dict[Fate, float]:
    after: dict[Fate, float] = defaultdict(float)
    for (earlier, breaches, down), chance in before.items():
        after[earlier, breaches, down] += chance * (1 if down else 1 - through)
        for face in () if down else range(1, 7):
            result = board.catalogue.buildings.result(face + earlier)
            fate = earlier + 1, breaches + (result == "breach"), result == "collapse"
            after[fate] += chance * through / 6
    return after


class Toll:
    """What some fates of a building mean for those in it."""

    def __init__(self, board: Board, site: Site, spread: dict[Fate, float]) -> None:
        self._board, self._inside = board, occupants(board, site)
        self._ends: dict[tuple[int, bool], float] = defaultdict(float)
        for (_, breaches, down), chance in spread.items():
            self._ends[breaches, down] += chance
        at = board.crowd.of(self._inside).at
        self._drops = (at[:, 2] - board.table.ground.height_at(at)).round(2).tolist()
        self.collapse = sum(chance for (_, down), chance in self._ends.items() if down)
        self.breach = sum(chance for (holes, _), chance in self._ends.items() if holes)

    def deaths(self) -> Iterator[tuple[str, list[float]]]:
        """Each occupant, with his chance of dying in each of the ways that it can end."""
        known: dict[object, list[float]] = {}
        for id, drop in zip(self._inside, self._drops, strict=True):
            model = self._board.state.models[id]
            if (
                kind := (model.unit, model.profile, model.weapons, model.wounds, drop)
            ) not in known:
                known[kind] = self._deaths(id, drop)
            yield id, known[kind]

    def mean_deaths(self) -> dict[str, float]:
        weights = list(self._ends.values())
        return {id: float(np.dot(chances, weights)) for id, chances in self.deaths()}

    def odds(self, side: int) -> Odds:
        """Whoever is upstairs is taken to fall to the ground beneath him."""
        deaths = dict(self.deaths())

        def count(friends: bool) -> Chances:
            own = [
                c for id, c in deaths.items() if (self._board.state.side_of(id) == side) == friends
            ]
            cases = [total((1 - c[end], c[end]) for c in own) for end in range(len(self._ends))]
            return tuple((np.array(list(self._ends.values())) @ cases).tolist())

        return Odds(count(False), count(True))

    def _deaths(self, id: str, drop: float) -> list[float]:
        board, full = self._board, self._board.state.models[id].wounds
        debris, saved = _debris(board, id), _crushing(board, id).save.chance
        hurt = (board.supposing(Wounded(id, left, "")) for left in range(1, full))
        lands = [0, *(fall_odds(each, id, drop).kills[0] for each in (*hurt, board))]
        step = np.identity(full + 1) * (1 - DEBRIS.chance)
        for left in range(full + 1):
            step[left, : left + 1] += DEBRIS.chance * np.array(debris.wounds(left)[::-1])
        after = [np.identity(full + 1)[full]]
        for _ in range(max(self._ends)[0]):
            after.append(after[-1] @ step)
        return [1 - saved * after[n] @ lands if down else after[n][0] for n, down in self._ends]
