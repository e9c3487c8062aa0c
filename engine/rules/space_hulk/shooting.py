"""Firing, overwatch, jams and reloading."""

from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from functools import partial
from typing import Literal

from engine.actions import Action, Intent, Offer, mark, roll
from engine.activities import Deed
from engine.events import Attacked, Noted
from engine.odds import Odds, mean, percent
from engine.orders import Declare, IllegalOrder, Order, Shoot
from engine.rules.space_hulk import blips, effects, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, Weapon, name_of, unit_of, weapons_of
from engine.rules.space_hulk.harm import recover
from engine.rules.space_hulk.marks import Mark, clear, count_up
from engine.rules.space_hulk.points import pay
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import rules_with
from models.geometry import Point
from models.hulk.plan import Square

OVERWATCH_RANGE = 12


def guns_of(board: Board, model: str) -> dict[str, Weapon]:
    return {id: weapon for id, weapon in weapons_of(board, model).items() if weapon.kills}


def cost_to_fire(actor: Actor, gun: Weapon) -> int:
    """A shot that follows a move or a turn is part of it."""
    return 0 if gun.move_and_fire and actor.marked(Mark.STEPPED) else gun.cost


def fire(board: Board, shot: Shot) -> Action[tuple[int, ...]]:
    """Returns the faces rolled against the first target."""
    assert shot.firer
    gun, state = board.catalogue.weapons[shot.weapon], board.state
    foes = shots.on_foes(board, shot, shots.hits_of(board, shot))
    by_odds = gun.area == "arc" or gun.knocks_down or gun.special
    expected = mean(shots.odds_of(board, shot).kills) if by_odds else shots.mean_kills(foes)
    usual = gun.area == "target" and shot.weapon in state.models[shot.firer].weapons[:1]
    if gun.area == "own-section":
        yield Noted(f"{name_of(board, shot.firer)} self-destructs.", unit_of(board, shot.firer))
    kind: Literal["overwatch", "shooting"] = "overwatch" if shot.overwatch else "shooting"
    yield shots.announced(board, kind, shot, foes, expected, "" if usual else gun.name)
    yield from use_ammunition(board, shot.firer, shot.weapon)
    return (yield from effects.resolve(board, shot))


def take_shot(board: Board, payer: str, shot: Shot, cost: int, *, steady: bool) -> Action[None]:
    """Pays for it, keeps count of sustained fire, and fires."""
    assert shot.firer
    sustained = steady and board.catalogue.weapons[shot.weapon].sustained
    hit = shots.hit_on(board, shot, shot.square) if sustained else None
    aim = shots.aim_of(shot.firer, shot.weapon, hit.target) if hit else ""
    yield from pay(board, payer, cost, aim)
    if aim:
        yield from count_up(board.state, Mark.AIM, aim)
    yield from fire(board, shot)


def use_ammunition(board: Board, model: str, weapon: str) -> Action[None]:
    gun, (bearer, source) = board.catalogue.weapons[weapon], shots.magazine(board, model, weapon)
    if source.ammunition:
        yield from count_up(board.state, Mark.FIRED, bearer, gun.uses)
    if gun.recharge:
        yield from mark(Mark.RECHARGING, [bearer], gun.recharge)


def recharge(board: Board, side: int) -> Action[None]:
    """As the side's turn begins."""
    for bearer in board.state.marks.get(Mark.RECHARGING, ()):
        if board.state.side_of(bearer.rpartition("/")[0]) == side:
            yield from count_up(board.state, Mark.RECHARGING, bearer, -1)


def watching_with(board: Board, watcher: str, squares: Sequence[Square]) -> str | None:
    """The weapon that a model on overwatch would fire at any of these squares."""
    scene, number = scene_of(board), int(board.state.mark(Mark.ON_WATCH, watcher))
    for square in squares if number else ():
        if 0 < (scene.range_to(watcher, square) or 0) <= OVERWATCH_RANGE:
            for weapon in list(guns_of(board, watcher))[number - 1 : number]:
                shot = Shot(watcher, weapon, square, overwatch=True)
                if not (shots.unready(board, watcher, weapon) or shots.obstacle(board, shot)):
                    return weapon
    return None


def overwatch_shot(board: Board, watcher: str, target: str) -> Shot | None:
    if weapon := watching_with(board, watcher, scene_of(board).stands[target].squares):
        with suppress(IllegalOrder):
            square = shots.plan_at(board, watcher, weapon, target, steady=False).square
            return Shot(watcher, weapon, square, overwatch=True)
    return None


def watchers_of(board: Board, model: str) -> Iterator[str]:
    """Its enemies on overwatch, skipping any whom an earlier one's shot has killed."""
    side = board.state.side_of(model)
    for watcher in list(board.state.marks.get(Mark.ON_WATCH, ())):
        if (stand := scene_of(board).stands.get(watcher)) and stand.side != side:
            yield watcher


def fire_overwatch(board: Board, targets: Sequence[str]) -> Action[bool]:
    """Each enemy on overwatch fires at the first that he can of those who have just acted.

    Returns whether that revealed a blip.
    """
    revealed = False
    for watcher in watchers_of(board, targets[0]):
        stands = scene_of(board).stands
        found = (overwatch_shot(board, watcher, id) for id in targets if id in stands)
        if shot := next(filter(None, found), None):
            yield from fire_from_watch(board, shot)
            revealed |= yield from blips.look_again(board)
    return revealed


def fire_from_watch(board: Board, shot: Shot) -> Action[None]:
    for rule in rules_with(board, Rule.holds_fire):
        if (yield from rule.holds_fire(board, shot)):
            return
    yield from _check_for_jam(board, shot, (yield from fire(board, shot)))


def fire_at_nothing(board: Board, blip: str) -> Action[None]:
    """A false ambush that walks into sight draws shots that cost all that real ones would."""
    stand = scene_of(board).stands[blip]
    for watcher in watchers_of(board, blip):
        if weapon := watching_with(board, watcher, stand.squares):
            shot = Shot(watcher, weapon, stand.square, overwatch=True)
            units = unit_of(board, watcher), unit_of(board, blip)
            yield Attacked("overwatch", *units, ((watcher, blip),), 0)
            yield from use_ammunition(board, watcher, weapon)
            yield from effects.land(board, shot)
            faces = yield from roll("at a false alarm", board.catalogue.weapons[weapon].dice)
            yield from effects.after_roll(board, shot, faces)
            yield from _check_for_jam(board, shot, faces)


def _check_for_jam(board: Board, shot: Shot, faces: tuple[int, ...]) -> Action[None]:
    assert shot.firer
    gun = board.catalogue.weapons[shot.weapon]
    each = gun.dice // gun.linked
    rolls = (faces[first : first + each] for first in range(0, gun.dice, each))
    if gun.jams and any(len(set(roll)) < len(roll) for roll in rolls):
        yield from jam(board, shot)


def jam(board: Board, shot: Shot) -> Action[None]:
    assert shot.firer
    gun = board.catalogue.weapons[shot.weapon]
    text = f"The {gun.name.lower()} of {name_of(board, shot.firer)} jams."
    yield Noted(text, unit_of(board, shot.firer))
    yield from clear(board.state, Mark.ON_WATCH, [shot.firer])
    yield from mark(Mark.JAMMED, [shot.firer])


def best_odds(board: Board, firers: list[str], targets: list[str]) -> Odds:
    """Of the likeliest single shot, by a weapon's usual mode, between two groups of models."""
    found, reason = [], "It has no gun."
    for firer in firers:
        for weapon in (
            id for id in board.state.models[firer].weapons if id in guns_of(board, firer)
        ):
            for target in targets:
                try:
                    if trouble := shots.unready(board, firer, weapon):
                        raise IllegalOrder(trouble)
                    found.append(shots.odds_of(board, shots.plan_at(board, firer, weapon, target)))
                except IllegalOrder as refusal:
                    reason = str(refusal)
    return max(found, key=lambda odds: round(mean(odds.kills), 9), default=Odds(reason=reason))


def firing_deeds(actor: Actor) -> Iterator[Deed]:
    for weapon, gun in guns_of(actor.board, actor.model).items() if actor.stand else ():
        yield from Trigger(actor, weapon, gun, actor.model).deeds()


class Trigger:
    """What one weapon could be fired at. The `firer` is the actor, or a gun that he works."""

    def __init__(self, actor: Actor, weapon: str, gun: Weapon, firer: str) -> None:
        self.firer = firer
        self.actor, self.board, self.weapon, self.gun = actor, actor.board, weapon, gun
        self.cost = cost_to_fire(actor, gun)
        self.steady = self.cost == gun.cost
        self.label = f"{gun.name} ({self.cost} AP)"

    def deeds(self) -> Iterator[Deed]:
        actor, scene = self.actor, self.actor.scene
        refusal = shots.unready(self.board, self.firer, self.weapon)
        refusal = refusal or actor.refusal("fire", self.cost)
        if self.gun.area == "own-section":
            if actor.stand and not refusal:
                shot = Shot(actor.model, self.weapon, actor.stand.square)
                yield self._ready(self._order(None), shot, Intent.OTHER)
            return
        at_models = [self._at_model(foe, refusal) for foe in scene.foes_seen(self.firer)]
        yield from at_models
        if refusal and not at_models:
            yield Deed.refused(self.label, Intent.ATTACK, self._order(None), refusal)
        elif not refusal and (goals := self._goals()):
            offer = Offer(
                self.label,
                Intent.ATTACK,
                aim=self._aim,
                goals=goals,
                details=self._left,
                once_aimed=self._at_square,
            )
            yield Deed(offer, lambda order: self._act(self._plan(order.at)), self._order(None))

    def _order(self, target: str | None, at: Point | None = None) -> Shoot:
        return Shoot(self.actor.unit, target, weapon=self.weapon, at=at)

    def _at_model(self, foe: str, refusal: str) -> Deed:
        order = self._order(unit_of(self.board, foe))
        try:
            if refusal:
                raise IllegalOrder(refusal)
            shot = shots.plan_at(self.board, self.firer, self.weapon, foe, steady=self.steady)
        except IllegalOrder as reason:
            return Deed.refused(self.label, Intent.ATTACK, order, reason)
        return self._ready(order, shot, Intent.ATTACK)

    def _at_square(self, order: Shoot) -> Offer:
        shot, known = self._plan(order.at), self.actor.known
        offer = self._ready(order, shot, Intent.ATTACK).offer
        hits_a_model = any(hit.target in known.state.models for hit in shots.hits_of(known, shot))
        return offer if hits_a_model else offer.but(odds=None)

    def _ready(self, order: Shoot, shot: Shot, intent: Intent) -> Deed:
        bonus = [f"Sustained fire: +{shot.bonus}."] if shot.bonus else []
        offer = Offer(
            self.label,
            intent,
            order,
            target=order.target,
            odds=lambda: shots.odds_of(self.actor.known, shot),
            details=lambda: bonus + self._other_effects(shot) + self._left(),
            templates=(lambda _: ([], self._caught(shot))) if self.gun.area != "target" else None,
        )
        return Deed(offer, lambda _: self._act(shot))

    def _caught(self, shot: Shot) -> list[str]:
        known = self.actor.known
        return [
            hit.target for hit in shots.hits_of(known, shot) if hit.target in known.state.models
        ]

    def _other_effects(self, shot: Shot) -> list[str]:
        """The odds count only kills."""
        known, effects = self.actor.known, []
        for hit in shots.hits_of(known, shot):
            if hit.target not in known.state.models:
                kind = scene_of(known).interior.fittings[hit.square].kind
                effects.append(f"Destroys the {kind}: {percent(hit.chance)}.")
            elif self.gun.knocks_down:
                effects.append(f"Knocks {name_of(known, hit.target)} down: {percent(hit.chance)}.")
        return effects

    def _left(self) -> list[str]:
        left = shots.shots_left(self.board, self.firer, self.weapon)
        return [] if left is None else [f"Ammunition left: {left}."]

    def _goals(self) -> list[Point]:
        """The fixtures, and for a section effect the squares, that it can fire at."""
        scene, stand, goals = self.actor.scene, self.actor.scene.stands[self.firer], []
        views: list[Set[Square]] = [scene.view(stand, eye).keys() for eye in stand.squares]
        if self.gun.area != "section":
            views = [scene.interior.shut & view for view in views]
        for square in set[Square]().union(*views):
            with suppress(IllegalOrder):
                self._plan(point := scene.grid.point(square))
                goals.append(point)
        return sorted(goals)

    def _plan(self, at: Point | None) -> Shot:
        if not at:
            raise IllegalOrder("Choose a target or a square.")
        square = self.actor.scene.grid.square(at)
        return shots.plan(self.board, self.firer, self.weapon, square, steady=self.steady)

    def _aim(self, at: Point) -> Order:
        return self._order(None, self.actor.scene.grid.point(self._plan(at).square))

    def _act(self, shot: Shot) -> Action[None]:
        board, model = self.board, self.actor.model
        scene = scene_of(board)
        # An enemy who saw the step that went with the shot has had his reaction.
        seen = any(scene.is_seen(self.actor.side, at) for at in scene.stands[model].squares)
        yield from take_shot(board, model, shot, self.cost, steady=self.steady)
        yield from self.actor.aftermath(board, model, drawing_fire=self.steady or not seen)


def readiness_deeds(actor: Actor) -> Iterator[Deed]:
    """Going on overwatch, clearing a jam and reloading."""
    board, model, costs = actor.board, actor.model, actor.costs
    if actor.marked(Mark.JAMMED) and "clear-jam" in costs:
        unjam = partial(recover, board, model, Mark.JAMMED, "clears the jam")
        yield actor.deed("clear-jam", "Clear the jam", costs["clear-jam"], unjam, Intent.WATCH)
    guns = guns_of(board, model) if actor.stand else {}
    watchful = [id for id in guns if guns[id].overwatch and not shots.unready(board, model, id)]
    for weapon in watchful if "overwatch" in costs and not actor.marked(Mark.ON_WATCH) else ():
        label = "Overwatch" + f", {guns[weapon].name.lower()}" * (len(watchful) > 1)
        order = Declare(actor.unit, "overwatch", None if weapon == watchful[0] else weapon)
        watch = partial(_watch, board, model, list(guns).index(weapon) + 1)
        yield actor.deed("overwatch", label, costs["overwatch"], watch, Intent.WATCH, order)
    for weapon in guns if "reload" in costs else ():
        bearer = f"{model}/{weapon}"
        if shots.reloads_left(board, model, weapon) and shots.shots_left(board, model, weapon) == 0:
            reload = partial(count_up, board.state, Mark.RELOADED, bearer)
            yield actor.deed("reload", "Reload", costs["reload"], reload, Intent.WATCH)


def _watch(board: Board, model: str, gun_number: int) -> Action[None]:
    yield Noted(f"{name_of(board, model)} goes on overwatch.", unit_of(board, model))
    yield from mark(Mark.ON_WATCH, [model], gun_number)
