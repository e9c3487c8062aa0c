"""What the enemy could do to one model, wherever it stood, and what its overwatch could do back."""

from functools import cache
from itertools import chain
from typing import NamedTuple

from engine.rules.space_hulk import assault
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai.veteran.foes import Foe, chance_to_kill, foes_of
from engine.rules.space_hulk.codex import Flank, troop_of
from engine.rules.space_hulk.entries import entry_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import is_clear
from engine.rules.space_hulk.shooting import OVERWATCH_RANGE, guns_of
from engine.table.grid import apart, in_fire_arc, relative
from models.hulk.plan import Square

# How much a foe counts who cannot strike next turn: one who can the turn after, and any other.
SOON, SOME_DAY = 0.3, 0.12
SHIELDED = 0.2  # of a foe who must get past a friend first
RELIABLE = 0.85  # of overwatch, which may jam
SUPPORT = 0.6  # of a friend's worth, that is saved by killing what is coming at him
CLAWS = {True: (0.75, 0.1), False: (0.85, 0.0)}  # a round with what a blip hides, if it is faced
ATTENTION = 0.55  # the chance that a foe comes for this model, and not another
ROOTED = 0.4  # of that, for one who would have to leave the post that he guards
MOST_BLOWS = 3
FIRST_STEPS = 3  # of the way by which a foe would come, that tell which way to face


class Outcome(NamedTuple):
    risks: dict[str, float]  # the chance that each foe kills it
    gain: float  # the worth of those whom it kills by waiting


class Perils:
    def __init__(self, actor: Actor, guarding: bool) -> None:
        self.actor, self.board, self.scene = actor, actor.board, actor.scene
        stands, entry = self.scene.stands, entry_of(actor.board, actor.model)
        own = actor.stand.squares if actor.stand else ()
        self.here = entry.square if entry else own[0]
        self.blocking = self.scene.blocking.difference(own)
        friends = (stand for stand in stands.values() if stand.side == actor.side)
        self.friends = {at for stand in friends for at in stand.squares}.difference(own)
        self.foes = foes_of(actor, self.here, guarding)
        self._watchers = [
            (stands[id], self._from_overwatch(id, int(number)))
            for id, number in self.board.state.marks.get(Mark.ON_WATCH, {}).items()
            if id in stands and stands[id].side != actor.side
        ]
        self.unscathed, self.blows = cache(self._unscathed), cache(self._blows)
        self._view = cache(self._work_out_view)
        self._arcs: dict[Square, list[set[Square]]] = self.board.remember("fire arcs", dict)
        self._onward, self._clash = cache(self._work_out_onward), cache(self._work_out_clash)
        self._rushes, self._snipers = cache(self._work_out_rushes), cache(self._work_out_snipers)
        self._traffic = cache(self._work_out_traffic)

    def _from_overwatch(self, watcher: str, number: int) -> float:
        guns = list(guns_of(self.board, watcher))[number - 1 : number]
        return sum(chance_to_kill(self.board, watcher, gun, self.actor.model) for gun in guns)

    def covers(self, square: Square, turn: int, other: Square) -> bool:
        return other in self._view(square) and other in self._quarters(square)[turn]

    def _work_out_view(self, square: Square) -> dict[Square, None]:
        """All round."""
        lines, blocking = self.scene.interior.view(square, None), self.blocking
        return {at: None for at, line in lines.items() if is_clear(line, blocking)}

    def _quarters(self, square: Square) -> list[set[Square]]:
        """Its fire arc for each facing, if nothing but walls were in the way."""
        if square not in self._arcs:
            lines = self.scene.grid.lines(square)
            self._arcs[square] = [
                {at for at in lines if in_fire_arc(square, turn, at)} for turn in range(4)
            ]
        return self._arcs[square]

    def is_worth_facing(self, square: Square, turn: int) -> bool:
        """Whether any foe would come, or fire, from that quarter."""
        ways = (at for *_, way in self._rushes(square) for at in way[:FIRST_STEPS])
        posts = (post for *_, post in self._snipers(square))
        return not self._quarters(square)[turn].isdisjoint(chain(ways, posts))

    def _unscathed(self, square: Square) -> float:
        """The chance of living through the overwatch that one action there would draw."""
        chance = 1.0
        for stand, kills in self._watchers:
            if apart(stand.square, square) <= OVERWATCH_RANGE:
                chance *= 1 - kills * self.covers(stand.square, stand.turn, square)
        return chance

    def _blows(self, attacker: str, defender: str, flank: Flank) -> tuple[float, float]:
        """The chances that the attacker kills in a round, and that he is killed."""
        one = assault.fighter(self.board, attacker, defender, "front", attacking=True)
        other = assault.fighter(self.board, defender, attacker, flank)
        win, loss = assault.chance_to_win(one, other), assault.chance_to_win(other, one)
        return win * one.can_kill, loss * other.can_kill

    def _work_out_clash(self, foe: Foe, faced: bool, blows: int) -> tuple[float, float]:
        """The same for some rounds of a foe's assault on this model."""
        kills, dies = CLAWS[faced]
        if foe.id and not troop_of(self.board, foe.id).blip:
            kills, dies = self.blows(foe.id, self.actor.model, "front" if faced else "rear")
        rounds = sum((1 - kills - dies) ** earlier for earlier in range(blows))
        return kills * rounds, dies * rounds

    def _next(self, here: Square, steps: dict[Square, int]) -> Square | None:
        """On a shortest way: round a friend if it can be, and otherwise straight."""
        left, best, worst = steps.get(here, 0), None, 4
        for at in self.scene.grid.neighbours[here]:
            if steps.get(at, FAR) < left:
                drawbacks = 2 * (at in self.friends) + (at[0] != here[0] and at[1] != here[1])
                if not drawbacks:
                    return at
                if drawbacks < worst:
                    best, worst = at, drawbacks
        return best

    def way(self, start: Square, steps: dict[Square, int], most: int = FAR) -> list[Square]:
        """The squares after the start on a shortest way to a goal."""
        way = [start]
        while len(way) <= most and (step := self._next(way[-1], steps)):
            way.append(step)
        return way[1:]

    def _work_out_onward(self, foe: Foe, square: Square) -> tuple[Square, ...]:
        """The squares by which a foe would come, nearest first."""
        if foe.steps.get(square, FAR) > 4 * OVERWATCH_RANGE:
            return ()
        step = self._next(square, foe.steps)
        return (step, *self._onward(foe, step)[: OVERWATCH_RANGE - 1]) if step else ()

    def _work_out_rushes(self, square: Square) -> list[tuple[Foe, float, int, tuple[Square, ...]]]:
        """Each foe with claws: how much it counts, its blows, and the squares where it acts."""
        interior, found = self.scene.interior, []
        for foe in self.foes:
            if not foe.claws or not (way := self._onward(foe, square)):
                continue
            blows = foe.points + 1 - foe.steps[square] - len(interior.shut.intersection(way))
            weight = 1 if blows > 0 else SOON if blows + foe.points > 0 else SOME_DAY
            if not interior.effects.keys().isdisjoint(way):
                weight = min(weight, SOON)
            weight *= 1 if self.friends.isdisjoint(way) else SHIELDED
            weight *= 1 if foe.roams or blows > 0 else ROOTED
            found.append((foe, weight, min(max(blows, 1), MOST_BLOWS), way))
        return found

    def _work_out_traffic(self, foe: Foe) -> tuple[float, list[Square]]:
        """What stopping it is worth, and its way out of the ship or else to the nearest friend."""
        steps = self.scene.grid.steps_to(foe.exits or tuple(sorted(self.friends)))
        gap = steps.get(foe.square, FAR)
        weight = 1 if gap <= foe.points else SOON if gap <= 2 * foe.points else SOME_DAY
        return weight * (foe.worth + SUPPORT) * foe.numbers * foe.roams, self.way(foe.square, steps)

    def _work_out_snipers(self, square: Square) -> list[tuple[Foe, int, Square]]:
        """The foes who could get a shot at a square: each with his steps, and where from."""
        found = []
        for foe in self.foes:
            view = (
                self._over_section(square) if foe.burns else self._view(square) if foe.gun else ()
            )
            posts = [at for at in view if foe.steps.get(at, FAR) <= foe.points]
            if posts := [at for at in posts if at not in self.friends]:
                post = min(posts, key=foe.steps.__getitem__)
                found.append((foe, foe.steps[post], post))
        return found

    def _over_section(self, square: Square) -> list[Square]:
        """The squares from which some of its section is in view, whoever is in the way."""
        interior = self.scene.interior
        if (key := ("over section", square)) not in interior.answers:
            section = self.scene.grid.section(square, interior.shut)
            posts = dict.fromkeys(post for at in section for post in interior.view(at, None))
            interior.answers[key] = [post for post in posts if post not in section]
        found: list[Square] = interior.answers[key]
        return found

    def outcome(self, square: Square, turn: int, watch: dict[Foe, float]) -> Outcome:
        """Of the enemy's next turn. `watch` is each foe's chance of dying to a shot, if any."""
        arc = self._quarters(square)[turn].intersection(self._view(square)) if watch else set()
        risks, gain = dict[str, float](), 0.0
        for foe, weight, blows, way in self._rushes(square):
            misses = 1 - RELIABLE * watch.get(foe, 0)
            arrives = misses ** len(arc.intersection(way[:-1]))
            kills, dies = self._clash(foe, relative(square, turn, way[0])[0] > 0, blows)
            risk = weight * (1 - (1 - arrives * kills) ** foe.numbers)
            risks[foe.id] = risks.get(foe.id, 0) + risk
            gain += ATTENTION * weight * foe.numbers * foe.worth * (1 - arrives * (1 - dies))
            if arc:
                stopping, passing = self._traffic(foe)
                gain += stopping * (1 - misses ** len(arc.intersection(passing)))
        for foe, steps, post in self._snipers(square):
            fatal, killed = _duel(foe, steps, RELIABLE * watch.get(foe, 0) * (post in arc))
            risks[foe.id] = max(risks.get(foe.id, 0), fatal)
            gain += killed * foe.worth
        return Outcome(risks, gain)


def _duel(foe: Foe, steps: int, reply: float) -> tuple[float, float]:
    """The chances that a foe shoots this model dead, and that its overwatch kills him.

    He who walks into overwatch is shot at first, and again after each shot of his own.
    """
    comes = ATTENTION * (1 if foe.roams or not steps else ROOTED)
    fatal, killed = 0.0, comes * reply * (steps > 0)
    going = comes - killed
    for _ in range(foe.points - steps + (foe.runs_and_guns and steps > 0)):
        fatal, going = fatal + going * foe.gun, going * (1 - foe.gun)
        killed, going = killed + going * reply, going * (1 - reply)
    return fatal, killed
