"""What one model could shoot or strike from a square, and what each further point would add."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from engine.rules.space_hulk import assault, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.veteran import stakes
from engine.rules.space_hulk.ai.veteran.foes import Foe, chance_to_kill
from engine.rules.space_hulk.ai.veteran.perils import Perils
from engine.rules.space_hulk.codex import Weapon, troop_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.routes import FAR, Step
from engine.rules.space_hulk.shooting import guns_of
from engine.table.grid import apart, beside
from models.hulk.plan import Square

WRECKING = 3.0  # what a fixture that the mission wants destroyed is worth
AMMUNITION = 0.2  # what a whole magazine is worth


class Target(NamedTuple):
    id: str
    square: Square
    weapon: str
    gun: Weapon
    chance: float  # of each shot
    worth: float  # if it succeeds
    price: float  # of the ammunition


class Strike(NamedTuple):
    """Some shots at one target, or some blows at one foe."""

    points: int = 0
    gain: float = 0
    lives: float = 1  # the chance of living through it
    victim: str | None = None
    chance: float = 0  # that the victim dies
    target: Target | None = None  # None for blows


NO_STRIKE = Strike()


class Arms:
    def __init__(self, actor: Actor, perils: Perils) -> None:
        self.actor, self.board, self.scene, self.perils = actor, actor.board, actor.scene, perils
        guns = {} if actor.objection("fire") else guns_of(self.board, actor.model)
        self.guns = {id: gun for id, gun in guns.items() if self._is_usable(id, gun)}
        self.targets = sorted(self._targets(), key=lambda t: t.price - t.chance * t.worth)
        self.aim = cache(self._aim)

    def _is_usable(self, id: str, gun: Weapon) -> bool:
        plain = gun.area in ("target", "section") and not gun.knocks_down
        return plain and not shots.unready(self.board, self.actor.model, id)

    def _targets(self) -> Iterator[Target]:
        """A weapon that the mission cannot do without is kept for the mission."""
        board, model = self.board, self.actor.model
        marks, needed = goals.marks_for(board, model), goals.needed_for(board, model)
        present = [(foe.id, foe) for foe in self.perils.foes if foe.id in self.scene.stands]
        for id, gun in self.guns.items():
            left = shots.shots_left(board, model, id)
            price = 0 if left is None else AMMUNITION * gun.uses / max(left, 2)
            for mark in marks:
                if need := gun.kills.get(mark.rules.hit_as or ""):
                    chance = shots.Hit(mark.id, mark.square, gun.dice, need).chance
                    yield Target(mark.id, mark.square, id, gun, chance, WRECKING, price)
            for victim, foe in present if needed.isdisjoint(gun.kills) else ():
                chance, worth = chance_to_kill(board, model, id, victim), self._caught(foe, gun)
                if chance and worth:
                    yield Target(victim, foe.square, id, gun, chance, worth, price)

    def _caught(self, foe: Foe, gun: Weapon) -> float:
        """The worth of all who would be hit with it, or none if a friend would be."""
        if gun.area == "target":
            return foe.worth * foe.numbers
        section = self.scene.grid.section(foe.square, self.scene.interior.shut)
        caught = (each for each in self.perils.foes if each.id and each.square in section)
        return sum(each.worth * each.numbers for each in caught) * self.perils.friends.isdisjoint(
            section
        )

    def overwatch(self) -> dict[Foe, float]:
        """The chance that one shot from overwatch kills each foe. Empty if it has no such shot."""
        actor, board = self.actor, self.board
        weapon = next((id for id, gun in self.guns.items() if gun.overwatch), None)
        if not weapon or "overwatch" not in actor.costs or actor.objection("overwatch"):
            return {}
        gun = self.guns[weapon]
        usual = shots.Hit("", self.perils.here, gun.dice, gun.kills.get("stealer", 7)).chance
        known = (foe for foe in self.perils.foes if foe.id and not troop_of(board, foe.id).blip)
        chances = {foe: chance_to_kill(board, actor.model, weapon, foe.id) for foe in known}
        return dict.fromkeys(self.perils.foes, usual) | chances

    def _aim(self, square: Square, turn: int, moving: bool) -> Target | None:
        """The best target from there."""
        floor = self.scene.grid.floor
        for each in self.targets:
            if moving and not each.gun.move_and_fire:
                continue
            apart_from_it = each.gun.area == "target" or floor[square] != floor[each.square]
            in_range = apart(square, each.square) <= (each.gun.range or FAR)
            if apart_from_it and in_range and self.perils.covers(square, turn, each.square):
                return each
        return None

    def has_a_mark(self, end: Step) -> bool:
        """Whether there is anything to shoot, or anyone to strike, from there."""
        ahead = self.scene.occupants.get(beside(end.square, end.turn))
        foe = ahead and self.scene.stands[ahead].side != self.actor.side
        return bool(foe or self.aim(end.square, end.turn, False))

    def strikes(self, end: Step, points: int) -> Iterator[Strike]:
        """Every way to spend up to so many points there, the first being to spend none."""
        if points >= 0:
            yield NO_STRIKE
        if points > 0:
            yield from self._shots(end, points)
            yield from self._blows(end, points)

    def _shots(self, end: Step, points: int) -> Iterator[Strike]:
        if not (target := self.aim(end.square, end.turn, False)):
            return
        gun, safe, cost = target.gun, self.perils.unscathed(end.square), max(target.gun.cost, 1)
        aim = shots.aim_of(self.actor.model, target.weapon, target.id)
        earlier = int(self.board.state.mark(Mark.AIM, aim)) * (end.kind == "start")
        lives, gain, killed = 1.0, 0.0, 0.0
        for count in range(min(points // cost, FAR if gun.area == "target" else 1)):
            bonus = min(count + earlier, shots.MOST_SUSTAINED) * gun.sustained
            kill = (1 - killed) * lives * _sustained(target.chance, gun.dice, bonus)
            gain += kill * target.worth - (1 - killed) * target.price
            killed += kill
            lives -= lives * (1 - killed) * (1 - safe)
            yield Strike((count + 1) * cost, gain, lives, target.id, killed, target)

    def _blows(self, end: Step, points: int) -> Iterator[Strike]:
        actor, foe = self.actor, self.scene.occupants.get(beside(end.square, end.turn))
        if not foe or (stand := self.scene.stands[foe]).side == actor.side or stand.blip:
            return
        flank = assault.FLANKS[(end.turn + 2 - stand.turn) % 4 * (stand.sight != "all-round")]
        kills, dies = self.perils.blows(actor.model, foe, flank)
        going, killed, lives, cost = 1.0, 0.0, 1.0, max(actor.costs.get("assault", FAR), 1)
        for spent in range(cost, points + 1, cost):
            killed, lives = killed + going * kills, lives - going * dies
            going *= 1 - kills - dies
            yield Strike(spent, killed * stakes.worth(self.board, foe), lives, foe, killed)


def _sustained(chance: float, dice: int, bonus: int) -> float:
    """Each point of bonus is one more face of each die that kills."""
    return 1 - max((1 - chance) ** (1 / dice) - bonus / 6, 1 / 36) ** dice if bonus else chance
