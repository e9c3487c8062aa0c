"""The Marines' Tarantula: a model two squares long, worked by a Marine who stands behind it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from engine.actions import Action, Intent, choose, mark, roll
from engine.activities import Deed
from engine.blame import owing_to
from engine.events import Noted
from engine.odds import Chances, Odds, total
from engine.orders import Declare
from engine.rules.space_hulk import assault, blips, bursts, effects, shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.registry import RULES, STEP_NEEDS, STEPS, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import Scene, Stand, moved, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has, weapon_has
from engine.table.grid import AROUND, beside, in_fire_arc, relative
from models.hulk.plan import Square

GUN, WATCH, BLAST = "tarantula", "tarantula-overwatch", "tarantula-self-destruct"
PLUGGED_IN, UNPACKED, DISARMED = "plugged in", "Tarantula set up", "disarmed"  # on Marines
LIT, DUE = 1, 2  # its fuse, before and during its owner's next turn
BREAKS_ON = 6
HANDS_FULL = ("move", "turn", "assault", "door", "leave", "seal")
WARY = 14  # steps from the enemy, within which the AI stops pushing it


def gun_of(board: Board, marine: str) -> str | None:
    """The Tarantula whose controls he stands at."""
    scene = scene_of(board)
    stand = scene.stands.get(marine)
    gun = scene.occupants.get(ahead := beside(stand.square, stand.turn)) if stand else None
    if stand and gun and scene.stands[gun].carriage:
        return gun if scene.stands[gun][:3] == (stand.side, ahead, stand.turn) else None
    return None


def worked_by(board: Board, marine: str) -> str | None:
    return gun_of(board, marine) if board.state.mark(PLUGGED_IN, marine) else None


def gunner_of(board: Board, gun: str) -> str | None:
    return next(
        (id for id in board.state.marks.get(PLUGGED_IN, ()) if gun_of(board, id) == gun), None
    )


def _guns(board: Board) -> list[str]:
    return [id for id, stand in scene_of(board).stands.items() if stand.carriage]


@register(RULES, "thrown")
class Thrown(Rule):
    """A gunner who loses his weapons keeps these."""


@register(RULES, "tarantula")
class Tarantula(Rule):
    def set_up(self, board: Board) -> Action[None]:
        for marine in list(scene_of(board).stands):
            if _can_unpack(board, marine):
                yield from _unpack(board, marine)

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        lit = (id for id in _guns(board) if board.state.mark(Mark.FUSE, id))
        yield from mark(Mark.FUSE, [id for id in lit if board.state.side_of(id) == side], DUE)

    def refusal(self, board: Board, model: str, action: str) -> str:
        busy = action in HANDS_FULL and bool(worked_by(board, model))
        return "He is plugged into the Tarantula." * busy

    def unready(self, board: Board, model: str, weapon: str) -> str:
        if troop_of(board, model).carriage:
            if not (gunner := gunner_of(board, model)):
                return "Nobody is working it."
            return "Its gunner is terrified." * bool(board.state.mark(Mark.TERRIFIED, gunner))
        if worked_by(board, model):
            return "His weapons are stowed on the Tarantula."
        kept = weapon_has(board, weapon, "thrown")
        return "He lost it with the Tarantula." * bool(
            board.state.mark(DISARMED, model) and not kept
        )

    def obstacle(self, board: Board, shot: Shot) -> str:
        scene = scene_of(board)
        firer = scene.stands[shot.firer or ""]
        if firer.carriage and not _in_arc(firer, shot.square):
            return "That is outside the arc of its barrels."
        gun = worked_by(board, scene.occupants.get(shot.square, ""))
        aimed = board.catalogue.weapons[shot.weapon].area != "section"
        shielded = gun and aimed and _in_arc(scene.stands[gun], firer.square)
        return "The Tarantula shields him." * bool(shielded)

    def eludes(self, board: Board, model: str) -> bool:
        return bool(worked_by(board, model))

    def acts_through(self, board: Board, model: str) -> Iterator[str]:
        if gun := worked_by(board, model):
            yield gun

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model, sure = actor.board, actor.model, partial(float, 1)
        if gun := worked_by(board, model):
            yield from _Crew(actor, gun).deeds()
        elif (gun := gun_of(board, model)) and actor.troop.gait == "power-armour":
            if actor.troop.race == troop_of(board, gun).race:
                plug = partial(_plug_in, model, gun)
                yield actor.deed("plug in", "Plug into the Tarantula", 1, plug, worth=sure)
        elif _can_unpack(board, model):
            unpack = partial(_unpack, board, model)
            yield actor.deed("set up", "Set up the Tarantula", 0, unpack, worth=sure)

    def after_action(self, board: Board, model: str) -> Action[None]:
        """It keeps watch only while its gunner does, and lights its fuse when he is gone."""
        for gun in _guns(board):
            marine = gunner_of(board, gun)
            if not (marine and board.state.mark(Mark.ON_WATCH, marine)):
                yield from clear(board.state, Mark.ON_WATCH, [gun])
            if not marine and not board.state.mark(Mark.FUSE, gun):
                yield Noted(f"{name_of(board, gun)} is set to self-destruct.", unit_of(board, gun))
                yield from mark(Mark.FUSE, [gun], LIT)

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        yield from clear(board.state, PLUGGED_IN, [model])
        bereft = [id for id in board.state.marks.get(PLUGGED_IN, ()) if not gun_of(board, id)]
        yield from clear(board.state, PLUGGED_IN, bereft)
        yield from mark(DISARMED, bereft)
        yield from self.after_action(board, model)

    def assault_odds(self, board: Board, attacker: str, defender: str, odds: Odds) -> Odds:
        if troop_of(board, defender).carriage:
            blows = assault.fighter(board, attacker, defender, "front")
            fails = (min(max(BREAKS_ON - blows.plus - 1, 0), 6) / 6) ** blows.dice
            return Odds((fails, 1 - fails))
        return Odds((1 / 6, 5 / 6)) if worked_by(board, defender) else odds

    def settles_assault(self, board: Board, attacker: str, defender: str) -> Action[bool]:
        if troop_of(board, defender).carriage:
            blows = assault.fighter(board, attacker, defender, "front")
            killed = max((yield from roll("to wreck it", blows.dice))) + blows.plus >= BREAKS_ON
        elif not (gun := worked_by(board, defender)):
            return False
        elif (yield from _chooses_the_blast(board, defender, gun, attacker)):
            yield from _explode(board, gun)
            return True
        else:
            killed = (yield from roll("to fend it off", need="6")) != (6,)
        if killed:
            yield from destroy(board, defender, attacker, assault.CAUSE)
        return True


def _in_arc(gun: Stand, square: Square) -> bool:
    return in_fire_arc(gun.squares[1], gun.turn, square)


def _can_unpack(board: Board, marine: str) -> bool:
    scene = scene_of(board)
    stand = scene.stands.get(marine)
    if not stand or not has(board, marine, GUN) or board.state.mark(UNPACKED, marine):
        return False
    control = beside(stand.square, stand.turn)
    return scene.is_free(control) and scene.is_free(beside(control, stand.turn))


def _unpack(board: Board, marine: str) -> Action[None]:
    scene = scene_of(board)
    stand, unit = scene.stands[marine], unit_of(board, marine)
    at, name = (
        scene.grid.point(beside(stand.square, stand.turn)),
        board.catalogue.profiles[GUN].name,
    )
    yield blips.enlist(board, stand.side, f"{unit}-gun", name, GUN, at=at, facing=90.0 * stand.turn)
    yield from mark(UNPACKED, [marine])
    yield from mark(PLUGGED_IN, [marine])


def _plug_in(marine: str, gun: str) -> Action[None]:
    yield from mark(PLUGGED_IN, [marine])
    yield from mark(Mark.FUSE, [gun], 0)


def _blasts(board: Board, gun: str) -> list[Shot]:
    """One for each section that it stands in."""
    control, barrels = (Shot(None, BLAST, at) for at in scene_of(board).stands[gun].squares)
    return [control] if barrels.square in shots.area_of(board, control) else [control, barrels]


def _caught(board: Board, gun: str) -> dict[str, float]:
    """The models in its blast, each with the chance that it dies."""
    hits = (hit for shot in _blasts(board, gun) for hit in shots.hits_of(board, shot))
    return {hit.target: hit.chance for hit in hits if hit.target in board.state.models}


def _blast_odds(board: Board, gun: str) -> Odds:
    kills, losses = list[Chances](), list[Chances]()
    for id, chance in (_caught(board, gun) | {gun: 1}).items():
        own = board.state.side_of(id) == board.state.side_of(gun)
        (losses if own else kills).append((1 - chance, chance))
    return Odds(total(kills), total(losses))


def _blast_worth(board: Board, gun: str) -> int:
    """Enemies caught, less friends and the gun itself."""
    sides = [board.state.side_of(id) for id in _caught(board, gun)]
    return len(sides) - 2 * sides.count(board.state.side_of(gun))


def _explode(board: Board, gun: str) -> Action[None]:
    blasts = _blasts(board, gun)
    yield Noted(f"{name_of(board, gun)} self-destructs.", unit_of(board, gun))
    yield from destroy(board, gun, None, BLAST)
    for blast in blasts:
        yield from owing_to(unit_of(board, gun), effects.resolve(board, blast))


def _chooses_the_blast(board: Board, marine: str, gun: str, attacker: str) -> Action[bool]:
    if board.state.mark(Mark.TERRIFIED, marine) or not scene_of(board).sees_model(marine, attacker):
        return False
    options = {"defend": "Defend", "blast": "Self-destruct"}
    advised = "blast" if _blast_worth(board, gun) >= -1 else None
    question = "He fends off the attack only on a 6. Blow up the Tarantula instead?"
    return (yield from choose(board.state.side_of(marine), question, options, advised)) == "blast"


@register(STEPS, "self-destruct timers")
def run_timers(board: Board, side: int) -> Action[None]:
    for gun in _guns(board):
        if board.state.mark(Mark.FUSE, gun) == DUE and gun in scene_of(board).stands:
            yield from _explode(board, gun)


STEP_NEEDS["self-destruct timers"] = GUN


class Shift(NamedTuple):
    """A move of all three squares, and where it leaves the control square."""

    name: str
    cost: int
    control: Square
    turn: int


def shifts(scene: Scene, marine: Stand, gun: Stand) -> Iterator[Shift]:
    own = (marine.square, *gun.squares)

    def vacant(square: Square) -> bool:
        return square in own or scene.is_free(square)

    for x, y in AROUND:
        moves = [((c, r, deck), (c + x, r + y, deck)) for c, r, deck in own]
        corners = [((a[0], b[1], a[2]), (b[0], a[1], a[2])) for a, b in moves]
        if all(vacant(end) for _, end in moves) and all(any(map(vacant, c)) for c in corners):
            ahead, right = relative(gun.square, gun.turn, moves[1][1])
            name = f"{('', 'forward', 'back')[ahead]} {('', 'right', 'left')[right]}".strip()
            yield Shift(f"push {name}", (3, 1, 2)[ahead], moves[1][1], gun.turn)
    walled = not vacant(beside(gun.squares[1], gun.turn))
    for name, turn in (("swing left", (gun.turn - 1) % 4), ("swing right", (gun.turn + 1) % 4)):
        for pivot in gun.squares[: 1 + walled]:
            # With no room behind the pivot, the gunner ends on it and the gun beyond.
            roomy = vacant(beside(pivot, turn + 2))
            control = pivot if roomy else beside(pivot, turn)
            if vacant(control) and vacant(beside(control, turn)):
                hall = all(vacant((pivot[0] + x, pivot[1] + y, pivot[2])) for x, y in AROUND)
                cost = 1 if hall else 2 + (not roomy) + 2 * (pivot != gun.square)
                yield Shift(name, cost, control, turn)
                break


class _Crew:
    """What a gunner can do with his Tarantula."""

    def __init__(self, actor: Actor, gun: str) -> None:
        self.actor, self.board, self.gun = actor, actor.board, gun
        self.stand = actor.scene.stands[gun]
        self.idle = not actor.board.state.mark(Mark.ON_WATCH, gun)

    def deeds(self) -> Iterator[Deed]:
        actor, board = self.actor, self.board
        yield from self._firing()
        for shift in shifts(actor.scene, actor.scene.stands[actor.model], self.stand):
            go, worth = partial(self._shift, shift), partial(self._progress, shift)
            yield actor.deed(shift.name, shift.name.capitalize(), shift.cost, go, worth=worth)
        unplug = partial(mark, PLUGGED_IN, [actor.model], 0)
        yield actor.deed("unplug", "Unplug, and start the timer", 2, unplug)
        blast, toll = partial(_explode, board, self.gun), partial(_blast_worth, board, self.gun)
        yield actor.deed(
            "self-destruct",
            "Self-destruct",
            1,
            blast,
            worth=toll,
            odds=partial(_blast_odds, actor.known, self.gun),
        )

    def _firing(self) -> Iterator[Deed]:
        actor, guns = self.actor, shooting.guns_of(self.board, self.gun)
        for id in (id for id in guns if id != WATCH):
            for deed in shooting.Trigger(actor, id, guns[id], self.gun).deeds():
                if odds := deed.offer.odds:
                    worth = partial(lambda of, cost: bursts.gain(of()) / cost, odds, guns[id].cost)
                    deed = deed.but(offer=deed.offer.but(worth=worth))
                yield deed
        if self.idle and WATCH in guns and not shots.unready(self.board, self.gun, WATCH):
            watch, cost = (
                partial(self._watch, list(guns).index(WATCH) + 1),
                actor.costs["overwatch"],
            )
            order, worth = Declare(actor.unit, "overwatch"), partial(float, 0.05 * self._is_wary())
            yield actor.deed(
                "overwatch", "Overwatch", cost, watch, Intent.WATCH, order, worth=worth
            )

    def _watch(self, number: int) -> Action[None]:
        yield Noted(f"{name_of(self.board, self.gun)} goes on overwatch.", self.actor.unit)
        yield from mark(Mark.ON_WATCH, [self.actor.model])
        yield from mark(Mark.ON_WATCH, [self.gun], number)

    def _is_wary(self) -> bool:
        scene = self.actor.scene
        steps = scene.grid.steps_to((self.stand.square,))
        foes = (scene.stands[foe].square for foe in scene.foes(self.actor.side))
        return any(steps.get(square, FAR) <= WARY for square in foes)

    def _progress(self, shift: Shift) -> float:
        """Near the enemy it swings to meet him, and is pushed no further."""
        steps = goals.steps_to_goal(self.board, self.actor.side)
        ends = self.stand.squares[1], beside(shift.control, shift.turn)
        nearer = steps.get(ends[1], FAR) < steps.get(ends[0], FAR)
        allowed = shift.turn != self.stand.turn or not self._is_wary()
        return (
            0.1 / shift.cost * (nearer and allowed and self.idle and self.actor.action_points > 0)
        )

    def _shift(self, shift: Shift) -> Action[None]:
        scene = self.actor.scene
        ends = {self.gun: shift.control, self.actor.model: beside(shift.control, shift.turn + 2)}
        for model, end in ends.items():
            yield moved(self.board, model, "walk", [scene.stands[model].square, end], shift.turn)
