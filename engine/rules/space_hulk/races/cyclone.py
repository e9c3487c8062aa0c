"""The Cyclone missile launcher: salvoes, overwatch and malfunctions."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, choose, mark, roll
from engine.activities import Deed
from engine.events import Noted
from engine.odds import Odds
from engine.orders import Declare
from engine.rules.space_hulk import assault, blips, bursts, effects, shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, Codex, name_of, unit_of
from engine.rules.space_hulk.harm import destroy, knock_prone
from engine.rules.space_hulk.marks import Mark, count_up
from engine.rules.space_hulk.points import exhaust
from engine.rules.space_hulk.registry import LIST_RULES, RULES, Kits, Rule, register
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.rules.space_hulk.shots import Shot

RACKS, QUICK_SHOT = ("cyclone-crack", "cyclone-plasma"), "cyclone-quick-shot"
MALFUNCTION = "cyclone-malfunction"
LEAST_SALVO = 2


def _missiles(board: Board, model: str) -> dict[str, int]:
    """Those left in each rack that it carries."""
    racks = (id for id in RACKS if id in board.state.models[model].weapons)
    return {id: left for id in racks if (left := shots.shots_left(board, model, id))}


@register(RULES, "cyclone")
class Cyclone(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model, racks = actor.board, actor.model, _missiles(actor.board, actor.model)
        if sum(racks.values()) >= LEAST_SALVO and bursts.open_shots(board, model, racks):
            yield actor.deed(
                "fire",
                "Salvo",
                board.catalogue.weapons["cyclone-salvo"].cost,
                partial(_salvo, board, model),
                order=Declare(actor.unit, "salvo"),
                worth=lambda: float(bursts.lined_up(board, model) > LEAST_SALVO),
                details=lambda: ["He falls prone unless he rolls at least the number fired."],
            )

    def holds_fire(self, board: Board, shot: Shot) -> Action[bool]:
        """He may drop out of overwatch sooner than spend a missile."""
        if not shot.firer or shot.weapon != QUICK_SHOT:
            return False
        target = name_of(board, scene_of(board).occupants[shot.square])
        question = f"{name_of(board, shot.firer)} has {target} in his sights."
        options = {"fire": "Fire a missile", "drop": "Drop out of overwatch"}
        if (yield from choose(board.state.side_of(shot.firer), question, options)) == "fire":
            return False
        yield from mark(Mark.ON_WATCH, [shot.firer], 0)
        return True

    def shot_lands(self, board: Board, shot: Shot) -> Action[None]:
        """Overwatch passes to the storm bolter with the last crack missile."""
        if shot.firer and shot.overwatch and shot.weapon == QUICK_SHOT:
            guns = enumerate(shooting.guns_of(board, shot.firer).items(), 1)
            ready = (n for n, (id, gun) in guns if gun.overwatch and id != QUICK_SHOT)
            if not shots.shots_left(board, shot.firer, QUICK_SHOT):
                yield from mark(Mark.ON_WATCH, [shot.firer], next(ready, 0))

    def assault_fallout(
        self, board: Board, attacker: str, defender: str, draw: float, odds: Odds
    ) -> Odds:
        both = draw * (
            1 - (5 / 6) ** sum(bool(_missiles(board, id)) for id in (attacker, defender))
        )
        kill = sum(odds.losses[1:]) * _blast_catches(board, attacker, defender)
        loss = sum(odds.kills[1:]) * _blast_catches(board, defender, attacker)
        return assault.bloodier(odds, both + kill, both + loss)

    def after_assault(self, board: Board, attacker: str, defender: str, lead: int) -> Action[None]:
        for model, foe in ((attacker, defender), (defender, attacker)):
            stand = scene_of(board).stands.get(model)
            if not lead and stand and (yield from _malfunctions(board, model)):
                for victim in (id for id in (model, foe) if id in scene_of(board).stands):
                    yield from destroy(board, victim, None, "exploding missiles")
                yield from effects.resolve(board, Shot(None, MALFUNCTION, stand.square))

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        fell_at = board.state.models[model].fell_at
        if fell_at and (yield from _malfunctions(board, model)):
            square = grid_of(board).square(fell_at)
            yield from effects.resolve(board, Shot(None, MALFUNCTION, square))


def _blast_catches(board: Board, model: str, foe: str) -> float:
    """The chance that a model's Cyclone, blowing up as he dies, kills his opponent."""
    if not _missiles(board, model):
        return 0
    blast = Shot(None, MALFUNCTION, scene_of(board).stands[model].square)
    return sum(hit.chance for hit in shots.hits_of(board, blast) if hit.target == foe) / 6


def _malfunctions(board: Board, model: str) -> Action[bool]:
    """If it does, every missile goes up."""
    if not (racks := _missiles(board, model)):
        return False
    if (yield from roll("for the Cyclone to hold", need="2+")) != (1,):
        return False
    yield Noted(f"The Cyclone of {name_of(board, model)} blows up.", unit_of(board, model))
    for id, left in racks.items():
        yield from count_up(board.state, Mark.FIRED, f"{model}/{id}", left)
    return True


def _salvo(board: Board, model: str) -> Action[None]:
    fired = 0
    while True:
        found, must = bursts.open_shots(board, model, _missiles(board, model)), fired < LEAST_SALVO
        question, risk = f"Salvo: missile {fired + 1}.", 0 if must else fired / 4
        shot = yield from bursts.pick_shot(board, question, found, may_stop=not must, price=risk)
        if shot:
            yield from shooting.fire(board, shot)
            yield from blips.look_again(board)
        elif must and (racks := _missiles(board, model)):
            yield from shooting.use_ammunition(board, model, next(iter(racks)))
        else:
            break
        fired += 1
    if model not in scene_of(board).stands:
        return
    if fired > 6 or (yield from roll("to keep his feet", need=f"{fired}+"))[0] < fired:
        yield from knock_prone(board, model)
        yield from exhaust(board, model)


@register(LIST_RULES, "cyclone racks")
def too_many_racks(codex: Codex, army: Kits) -> Iterator[str]:
    if any(sum(id in RACKS for id in kit) > len(RACKS) for _, kit in army):
        yield f"A Cyclone holds {len(RACKS)} racks of missiles."
