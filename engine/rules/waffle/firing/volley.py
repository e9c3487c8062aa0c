"""Steps 4 to 7 of the shooting sequence: one unit's fire at one target."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Literal

from engine.actions import Action
from engine.dice import Check, Dice
from engine.events import Attacked, Noted
from engine.odds import Chances, Odds, either, mean, total
from engine.rules.waffle.attacks.hits import hit_unit, hits_by_unit
from engine.rules.waffle.attacks.plan import Attack, Spread, Toll
from engine.rules.waffle.attacks.wounds import injury, wound
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.extension import extensions
from engine.rules.waffle.firing.aiming import BEST, STRAYS, Aim, Preference, Shot
from engine.rules.waffle.firing.vortex import open_vortex
from engine.rules.waffle.terms import Blow, Gun, Occasion
from engine.rules.waffle.traits import Trait
from engine.templates import Template

STAYS_COOL = Check(2)
CAUSE = "shooting"
KINDS: dict[Occasion, Literal["overwatch", "psychic"]] = {
    Occasion.OVERWATCH: "overwatch",
    Occasion.WITCHFIRE: "psychic",
}


@dataclass
class Outcome:
    """What a volley did, for the tests and reactions that follow it."""

    hit: dict[str, set[str]] = field(default_factory=dict)  # the weapons' rules, by unit
    spared: list[int] = field(default_factory=list)  # under suppression: the wounds it would have

    def note(self, unit: str, blow: Blow) -> None:
        self.hit.setdefault(unit, set()).update(blow.traits)


@dataclass(frozen=True, eq=False)
class Volley:
    aim: Aim
    shots: Sequence[Shot]

    @cached_property
    def spread(self) -> Spread:
        """Scatter is summed over every distance and hour, but leaves out who is killed first."""
        spread: Spread = {self.aim.victims.wounds: 1}
        for shot in self.shots:
            spread = shot.attack.after(spread, self._hits(shot) if shot.marker else None)
        return spread

    @cached_property
    def odds(self) -> Odds:
        exact = not any(shot.marker and shot.marker.scatter for shot in self.shots)
        losses = total(map(self._burns, filter(_gets_hot, self.shots)))
        return self.aim.victims.odds_of(self.spread).but(losses=losses, exact=exact)

    def _hits(self, shot: Shot) -> Chances:
        assert shot.marker
        each = shot.marker.hits(self.aim.board)
        if _gets_hot(shot) and not shot.to_hit:
            each = either(STAYS_COOL.chance, each)
        return total([each] * shot.number)

    def _burns(self, shot: Shot) -> Chances:
        fumble = shot.to_hit.chance_of_a_one if shot.to_hit else 1 - STAYS_COOL.chance
        return burns(self.aim.board, shot.gun, fumble, shot.number)

    def templates(self) -> tuple[list[Template], list[str]]:
        markers = [shot.marker for shot in self.shots if shot.marker]
        caught = {model: None for marker in markers for model in marker.caught}
        return [marker.template for marker in markers], list(caught)

    def details(self) -> list[str]:
        """The figures behind the odds, against the closest model that can be wounded."""
        lines = Counter[str]()
        for shot in self.shots:
            attack, blow, lot = shot.attack, shot.blow, shot.attack.lots[0][0]
            parts = [f"hits on {shot.to_hit}" + " (snap shots)" * shot.snap] * bool(shot.to_hit)
            if shot.marker:
                parts.append(f"{len(shot.marker.caught)} under the marker")
            parts += [f"wounds on {attack.to_wound}"] * (not self.aim.victims.armoured)
            parts += [str(lot.harm(victim, False)) for victim in lot.order[:1]]
            figures = f"S{blow.strength} AP{blow.ap or '–'}"
            lines[f"{shot.gun.weapon.name} ({figures}): {'; '.join(parts)}"] += shot.number
        return [f"{number} × {line}" for line, number in lines.items()]

    def resolve(self, board: Board) -> Action[Outcome]:
        """Markers are all placed before any casualty is removed."""
        aim, victims = self.aim, self.aim.victims
        outcome, suppressing = (
            Outcome(spared=list(victims.wounds)),
            aim.occasion is Occasion.SUPPRESSION,
        )
        firers = {shot.gun.carrier or shot.gun.model: None for shot in self.shots if shot.gun.model}
        yield Attacked(
            KINDS.get(aim.occasion, "shooting"),
            aim.unit,
            aim.target,
            tuple((model, victims.ids[n % len(victims.ids)]) for n, model in enumerate(firers)),
            0 if suppressing else round(mean(self.odds.kills), 4),
            weapon=self.shots[0].gun.weapon.name * (len(self.shots) == 1),
        )
        strikes = []
        for shot in self.shots:
            for _ in range(shot.number) if shot.marker else ():
                strikes += yield from self._land(board, shot, outcome)
        for strike in strikes:
            yield from strike
        for _, group in groupby((s for s in self.shots if not s.marker), lambda shot: shot.gun.id):
            yield from self._fire(board, list(group), outcome)
        return outcome

    def _suffer(self, attacks: list[Attack], outcome: Outcome, toll: Toll) -> Action[None]:
        if self.aim.occasion is Occasion.SUPPRESSION:
            return self.aim.victims.pretend(attacks, outcome.spared, toll)
        return self.aim.victims.suffer(attacks, CAUSE, toll)

    def _land(self, board: Board, shot: Shot, outcome: Outcome) -> Action[list[Action[None]]]:
        """The wounding that is still to be done."""
        assert shot.marker
        throw = (yield from shot.to_hit.roll("to hit")) if shot.to_hit else None
        untried = _gets_hot(shot) and not throw
        if untried and not (yield from STAYS_COOL.roll("Gets Hot", self.aim.unit)):
            return [overheat(board, shot.gun, rolled_to_hit=False)]
        strikes = (
            [overheat(board, shot.gun)] if throw and _gets_hot(shot) and 1 in throw.faces else []
        )
        if not (landing := (yield from shot.marker.land(board, throw))):
            yield Noted("The shot scatters off the table.", self.aim.unit)
            return strikes
        template, caught = landing
        lobbed = not shot.blow.traits.isdisjoint((Trait.BARRAGE, Trait.VORTEX))
        blow = shot.blow.but(origin=template.at) if lobbed else shot.blow
        suppressing = self.aim.occasion is Occasion.SUPPRESSION
        for unit, number in hits_by_unit(board, caught).items():
            outcome.note(unit, blow)
            if unit == self.aim.target and (suppressing or not lobbed):
                attack = shot.attack.but(count=Dice(plus=number))
                strikes.append(self._suffer([attack], outcome, Toll()))
            elif not suppressing:
                hits = Dice(plus=number)
                strikes.append(hit_unit(board, unit, hits, blow, CAUSE, from_above=lobbed))
        if Trait.VORTEX in blow.traits and not suppressing:
            strikes.append(open_vortex(board, template, shot.gun.id, self.aim.unit))
        return strikes

    def _fire(self, board: Board, shots: list[Shot], outcome: Outcome) -> Action[None]:
        """All the shots of one weapon."""
        victims, toll, by_attack = self.aim.victims, Toll(), {shot.attack: shot for shot in shots}
        if shots[0].attack.lots[0][0].victim(victims.left()) is None:
            return
        yield from self._suffer(list(by_attack), outcome, toll)
        if toll.hits:
            outcome.note(self.aim.target, shots[0].blow)
        for attack, throw in toll.to_hit:
            shot = by_attack[attack]
            if self.bystander and throw.faces and throw.faces[-1] <= STRAYS:
                yield from hit_unit(board, self.bystander, Dice(plus=1), shot.blow, CAUSE)
            if _gets_hot(shot) and 1 in throw.faces:
                yield from overheat(board, shot.gun)

    @cached_property
    def bystander(self) -> str | None:
        """Who takes the stray shots at a locked target: a friend, if any is in the fight."""
        board, others = self.aim.board, self.aim.locked_with * self.aim.into_combat
        return min(others, key=lambda u: board.side(u) != board.side(self.aim.unit), default=None)


def plan_volley(
    board: Board,
    unit: str,
    guns: Sequence[Gun],
    target: str,
    occasion: Occasion = Occasion.SHOOTING,
    wish: Preference = BEST,
) -> Volley:
    """Raises `IllegalOrder` if none of the guns can be fired at the target."""
    aim = Aim(board, unit, guns, target, occasion)
    return Volley(aim, aim.shots(wish))


def _gets_hot(shot: Shot) -> bool:
    return Trait.GETS_HOT in shot.blow.traits


def burns(board: Board, gun: Gun, fumble: float, shots: int) -> Chances:
    """The chance that a gun kills its own firer, if he is no vehicle."""
    if not (model := gun.model) or troop_of(board, model).vehicle:
        return (1.0,)
    hurt = fumble * injury(board, model, Blow(0)).wounds(1)[1]
    death = sum(total([(1 - hurt, hurt)] * shots)[board.state.models[model].wounds :])
    return 1 - death, death


def overheat(board: Board, gun: Gun, rolled_to_hit: bool = True) -> Action[None]:
    if gun.model and board.state.models[gun.model].wounds:
        yield Noted(f"The {gun.weapon.name.lower()} gets hot.", board.state.models[gun.model].unit)
        special = (each.overheat(board, gun, rolled_to_hit) for each in extensions(board))
        yield from next(filter(None, special), None) or wound(board, gun.model, "gets hot")
