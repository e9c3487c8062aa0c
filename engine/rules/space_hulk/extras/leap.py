"""Leaping over a square, at the cost that the model's gait gives for `leap`."""

from collections.abc import Iterator

from engine.actions import Action, Intent
from engine.activities import Deed
from engine.events import Left
from engine.orders import Declare
from engine.rules.space_hulk import shooting
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.asking import aimed_deed
from engine.rules.space_hulk.extras import terror
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.points import pay
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import moved, scene_of
from engine.rules.space_hulk.shots import Shot, hit_on
from engine.rules.space_hulk.specials import has
from engine.table.grid import beside
from models.hulk.plan import Square


@register(RULES, "leap")
class Leap(Rule):
    """A Harlequin's goes any way, and overwatch catches him in the air."""

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if actor.stand and has(actor.board, actor.model, "leap"):
            around = actor.scene.grid.neighbours[actor.stand.square]
            yield from _Leaper(actor, around, exposed=True).deeds()


@register(RULES, "forward-leap")
class ForwardLeap(Rule):
    """A Hormagaunt's goes straight ahead, and is fired at only where it lands."""

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if actor.stand and has(actor.board, actor.model, "forward-leap"):
            ahead = beside(actor.stand.square, actor.stand.turn)
            yield from _Leaper(actor, (ahead,), exposed=False).deeds()


class _Leaper:
    def __init__(self, actor: Actor, hurdles: tuple[Square, ...], exposed: bool) -> None:
        assert actor.stand
        self.actor, self.scene, self.exposed = actor, actor.scene, exposed
        self.here, self.cost = actor.stand.square, actor.costs.get("leap", FAR)
        beyond = {(2 * x - self.here[0], 2 * y - self.here[1], z): (x, y, z) for x, y, z in hurdles}
        self.hurdles = {end: over for end, over in beyond.items() if self._clears(over, end)}

    def _clears(self, over: Square, end: Square) -> bool:
        """Friends, crates and rubble are no bar. Walls, doors, enemies and section effects are."""
        scene = self.scene
        if not scene.is_free(end) or end not in scene.grid.neighbours.get(over, ()):
            return False
        other, fitting = scene.occupants.get(over), scene.interior.fittings.get(over)
        if other and scene.stands[other].side != self.actor.side:
            return False
        walled = fitting and over in scene.interior.shut and fitting.kind != "crate"
        return not walled and over not in scene.interior.effects

    def deeds(self) -> Iterator[Deed]:
        actor, label = self.actor, f"Leap ({self.cost} AP)"
        like = Declare(actor.unit, "leap")
        if not self.hurdles or "leap" not in actor.costs:
            return
        if refusal := actor.refusal("move", self.cost):
            yield Deed.refused(label, Intent.OTHER, like, refusal)
            return
        steps = goals.errand_of(actor.board, actor.side, actor.model).steps
        ends = sorted(self.hurdles, key=lambda end: steps.get(end, FAR))
        onward = steps.get(self.here, FAR) - steps.get(ends[0], FAR) == 2
        yield aimed_deed(
            actor,
            "leap",
            label,
            ends,
            "A leap clears one square, and lands on an empty one.",
            self._leap,
            worth=lambda: float(onward and self._beats_walking(self.hurdles[ends[0]])),
        )

    def _beats_walking(self, over: Square) -> bool:
        """A friend who has yet to move may clear the way himself, but the mission cannot wait."""
        board, scene = self.actor.board, self.scene
        if other := scene.occupants.get(over):
            return bool(board.state.mark(Mark.DONE, other)) or goals.is_vital(
                board, self.actor.model
            )
        watchers = scene.foes(self.actor.side)
        covered = any(shooting.watching_with(board, id, [over]) for id in watchers)
        return over in scene.interior.shut or (covered and not self.exposed)

    def _leap(self, end: Square) -> Action[None]:
        actor, over = self.actor, self.hurdles[end]
        board, model = actor.board, actor.model
        viewers, guns = self._in_the_air(over) if self.exposed else ([], {})
        yield from pay(board, model, self.cost)
        yield moved(board, model, "jump", [self.here, over, end])
        yield from terror.glimpse(board, model, viewers)
        for watcher, weapon in guns.items():
            # He has landed by now, so a shot at him in the air is rolled against that square.
            shot = Shot(watcher, weapon, end, overwatch=True)
            both_live = scene_of(board).stands.keys() >= {model, watcher}
            if both_live and board.state.mark(Mark.ON_WATCH, watcher) and hit_on(board, shot, end):
                yield from shooting.fire_from_watch(board, shot)
        yield from actor.aftermath(board, model)

    def _in_the_air(self, over: Square) -> tuple[list[str], dict[str, str]]:
        """The enemies who see him pass, and the weapon of each who has a shot on overwatch."""
        # He must not hide the square from those behind him.
        board = self.actor.board.supposing(Left((self.actor.model,)))
        viewers = scene_of(board).viewers(self.actor.side, [over])
        guns = {id: gun for id in viewers if (gun := shooting.watching_with(board, id, [over]))}
        return viewers, guns
