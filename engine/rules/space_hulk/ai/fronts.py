"""How the danger lies for one model with a gun, and whether he should stand his ground."""

from engine.rules.common.lookups import rivals
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.options import race_of
from engine.rules.space_hulk.routes import FAR, Route, Walker, cost_of
from engine.rules.space_hulk.scene import is_clear
from engine.rules.space_hulk.shooting import guns_of
from engine.rules.space_hulk.specials import has
from engine.table.grid import apart, in_fire_arc, relative
from models.hulk.plan import Square

WARY = 12  # steps from the enemy, within which he saves the points for overwatch
PRESSED = 4  # and within which he stands his ground
CAREFUL_PACE = 2  # squares a turn


class Front:
    def __init__(self, actor: Actor, errand: goals.Errand) -> None:
        board, stand, side = actor.board, actor.stand, actor.side
        self.actor, self.errand, self.threats = actor, errand, goals.threats(board, side)
        self.guards = bool(stand) and errand.kind == "guard"
        self.duels = has(board, actor.model, "duellist")
        # Blips bring claws, against which he must keep watch. Guns he can close with.
        self.rushed = any(race_of(board, each).blip for each in rivals(board, side))
        self.danger = actor.scene.grid.steps_to(self.threats or goals.foes_entries(board, side))
        self.gap = self.danger.get(stand.square, FAR) if stand else FAR
        alert = self.gap < FAR and (self.guards or (self.threats and self.gap <= WARY))
        self.lanes = self._lanes(stand.square) if stand and alert else [0] * 4

    @property
    def late(self) -> bool:
        """Only on the way out is the whole distance known."""
        board, errand = self.actor.board, self.errand
        if errand.kind != "leave":
            return errand.kind in ("fetch", "carry")
        turns_left = board.scenario.turns - board.state.turn
        far = goals.steps_left(board, self.actor.model) > CAREFUL_PACE * turns_left
        return far or not self.rushed

    @property
    def is_worth_watching(self) -> bool:
        guns = guns_of(self.actor.board, self.actor.model).values()
        wary = self.rushed or self.guards or (self.gap <= PRESSED and not self.duels)
        return (
            wary
            and self.errand.kind != "carry"
            and any(self.lanes)
            and any(gun.overwatch for gun in guns)
        )

    @property
    def holds(self) -> bool:
        """On an errand he stops only for an enemy in sight, or round the very next corner."""
        if self.guards:
            return self.rushed or self.gap > PRESSED
        if not any(self.lanes) or self.gap > (PRESSED if self.rushed and not self.late else 1):
            return False
        seen = bool(self.actor.scene.foes_seen(self.actor.model))
        return seen or self.gap <= PRESSED // 2 or not self.errand.presses

    def better_post(self) -> Route:
        """For a guard who covers nothing: a square close by that does, in no friend's way."""
        actor = self.actor
        if not (self.guards and self.rushed) or any(self.lanes) or not PRESSED < self.gap < FAR:
            return ()
        if actor.action_points < actor.troop.action_points:
            return ()
        stands = actor.scene.stands
        friends = [stands[id] for id in actor.scene.friends(actor.side) if id != actor.model]
        posts = [
            (max(self._lanes(square)), -cost_of(route), route)
            for square, route in Walker(actor).reach().items()
            if cost_of(route) <= actor.action_points // 2 and self.danger.get(square, 0) > PRESSED
            if not any(_is_just_ahead(each.square, each.turn, square) for each in friends)
        ]
        covered, _, route = max(posts, key=lambda post: post[:2], default=(0, 0, ()))
        return route if covered > PRESSED // 2 else ()

    def _lanes(self, here: Square) -> list[int]:
        """For each facing, how many squares he would cover that lie between him and the enemy."""
        scene, side, danger = self.actor.scene, self.actor.side, self.danger
        ways = [
            square
            for square, line in scene.grid.lines(here).items()
            if danger.get(square, FAR) + apart(here, square) <= danger[here] + 1
            and is_clear(line, scene.blocking)
            and not (
                square in scene.occupants and scene.stands[scene.occupants[square]].side == side
            )
        ]
        return [sum(in_fire_arc(here, turn, square) for square in ways) for turn in range(4)]


def _is_just_ahead(origin: Square, turn: int, square: Square) -> bool:
    ahead, right = relative(origin, turn, square)
    return not right and 0 < ahead <= PRESSED
