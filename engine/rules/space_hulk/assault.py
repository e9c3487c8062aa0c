"""Close assault. Play and the odds share the fighters and the choice of when to parry."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product

from engine.actions import Action, Intent, choose, mark, roll
from engine.activities import Deed
from engine.events import Attacked, Noted
from engine.odds import Odds, mean
from engine.orders import Declare
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, Flank, name_of, troop_of, unit_of
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.scene import Fitting, moved, scene_of
from engine.rules.space_hulk.specials import rules_with
from engine.table.grid import turn_towards

CAUSE = "close assault"
PSYCHIC_BLAST = "Psychic Blast"  # one that is fought at range
FLANKS: tuple[Flank, ...] = ("front", "right", "rear", "left")
WORTH_PARRYING = 4  # in a tie, a die that is likelier to fall than to rise

Faces = tuple[int, ...]  # lowest first
Pair = tuple[int, int]  # the attacker's, then the defender's


@dataclass(frozen=True)
class Fighter:
    model: str
    flank: Flank  # on which it has the enemy
    dice: int
    plus: int
    parries: int
    can_kill: bool
    attacking: bool = False


def fighter(
    board: Board, model: str, foe: str, flank: Flank, *, attacking: bool = False
) -> Fighter:
    """A prone model fights as if from behind."""
    flank = "rear" if board.state.mark(Mark.PRONE, model) else flank
    weapons = (board.catalogue.weapons[id] for id in board.state.models[model].weapons)
    stances = troop_of(board, model).assault, *(weapon.assault for weapon in weapons)
    blows = [stance.against(flank) for stance in stances]
    dice, plus, parries = (
        sum(getattr(b, key) for b in blows) for key in ("dice", "plus", "parries")
    )
    made = Fighter(model, flank, max(dice, 1), plus, parries, flank == "front", attacking)
    for rule in rules_with(board, Rule.fighter):
        made = rule.fighter(board, made, foe)
    return made


def fighters(board: Board, attacker: str, defender: str) -> tuple[Fighter, Fighter]:
    """Two who are not in contact are taken to be face to face."""
    scene, flank = scene_of(board), FLANKS[0]
    for square in scene.ahead_of(attacker):
        if scene.occupants.get(square) == defender and scene.stands[defender].sight != "all-round":
            own = scene.stands[attacker]
            way = turn_towards(own.square, square) if own.sight == "all-round" else own.turn
            flank = FLANKS[(way + 2 - scene.stands[defender].turn) % 4]
    for rule in rules_with(board, Rule.flank):
        flank = rule.flank(board, defender, flank)
    one = fighter(board, attacker, defender, "front", attacking=True)
    if others := _surrounding(board, attacker, defender):
        one = replace(one, plus=one.plus + others)
    return one, fighter(board, defender, attacker, flank)


def face_to_face(board: Board, one: str, other: str) -> tuple[Fighter, Fighter]:
    """For a fight that takes no account of where they stand."""
    return fighter(board, one, other, "front"), fighter(board, other, one, "front")


def _surrounding(board: Board, attacker: str, defender: str) -> int:
    """How many others have assaulted the defender this turn, and are still beside him."""
    scene, state = scene_of(board), board.state
    squares = scene.stands[defender].squares if state.marks.get(Mark.ENGAGED) else ()
    around = {scene.occupants.get(at) for own in squares for at in scene.grid.neighbours[own]}
    return sum(bool(state.mark(Mark.ENGAGED, f"{id}/{defender}")) for id in around - {attacker})


def _lead(faces: tuple[Faces, Faces], edge: int) -> int:
    return faces[0][-1] - faces[1][-1] + edge


def _parrier(faces: tuple[Faces, Faces], edge: int, parries: Pair) -> int | None:
    """Who forces a re-roll now: whoever is losing, or is tied against a high die."""
    lead = _lead(faces, edge)
    for who, ahead in ((1, -lead), (0, lead)):
        if parries[who] and (ahead < 0 or (not ahead and faces[1 - who][-1] >= WORTH_PARRYING)):
            return who
    return None


def _parried(
    faces: tuple[Faces, Faces], parries: Pair, who: int, face: int
) -> tuple[tuple[Faces, Faces], Pair]:
    again = tuple(sorted((*faces[1 - who][:-1], face)))
    if who:
        return (again, faces[1]), (parries[0], parries[1] - 1)
    return (faces[0], again), (parries[0] - 1, parries[1])


@cache
def _outcome(faces: tuple[Faces, Faces], edge: int, parries: Pair) -> tuple[float, float]:
    if (who := _parrier(faces, edge, parries)) is None:
        return _lead(faces, edge) > 0, _lead(faces, edge) < 0
    rerolls = (_parried(faces, parries, who, face) for face in range(1, 7))
    wins, losses = zip(*(_outcome(after, edge, left) for after, left in rerolls), strict=True)
    return sum(wins) / 6, sum(losses) / 6


@cache
def _chances(dice: Pair, edge: int, parries: Pair) -> tuple[float, float]:
    """That the attacker scores higher, and that he scores lower. Only top dice can matter."""
    ours, theirs = (
        Counter(tuple(sorted(faces)[-1 - reach :]) for faces in product(range(1, 7), repeat=count))
        for count, reach in zip(dice, parries[::-1], strict=True)
    )
    wins = losses = 0.0
    for (own, ways), (other, more_ways) in product(ours.items(), theirs.items()):
        win, loss = _outcome((own, other), edge, parries)
        wins, losses = wins + win * ways * more_ways, losses + loss * ways * more_ways
    return wins / 6 ** sum(dice), losses / 6 ** sum(dice)


def _chances_of(one: Fighter, other: Fighter) -> tuple[float, float]:
    return _chances((one.dice, other.dice), one.plus - other.plus, (one.parries, other.parries))


def is_futile(one: Fighter, other: Fighter) -> bool:
    """Neither can touch the other, so there is no round from which anything could follow."""
    return not (one.can_kill or other.can_kill)


def odds_of(board: Board, attacker: str, defender: str) -> Odds:
    if any(troop_of(board, model).blip for model in (attacker, defender)):
        return Odds(reason="A blip cannot fight.")
    one, other = fighters(board, attacker, defender)
    if is_futile(one, other):
        return Odds((1.0, 0.0), (1.0, 0.0))
    win, loss = _chances_of(one, other)
    draw, win, loss = 1 - win - loss, win * one.can_kill, loss * other.can_kill
    odds = Odds((1 - win, win), (1 - loss, loss))
    for rule in rules_with(board, Rule.assault_odds):
        odds = rule.assault_odds(board, attacker, defender, odds)
    for rule in rules_with(board, Rule.assault_fallout):
        odds = rule.assault_fallout(board, attacker, defender, draw, odds)
    return odds


def bloodier(odds: Odds, kill: float, loss: float) -> Odds:
    """The odds of an assault, with these further chances."""
    kill, loss = kill + sum(odds.kills[1:]), loss + sum(odds.losses[1:])
    return Odds((1 - kill, kill), (1 - loss, loss))


def chance_to_win(one: Fighter, other: Fighter) -> float:
    return _chances_of(one, other)[0]


def contest(board: Board, one: Fighter, other: Fighter) -> Action[int]:
    """Rolls one round, and returns the first fighter's lead."""
    rolled = []
    for each in (one, other):
        purpose = f"close assault by {name_of(board, each.model)}"
        rolled.append(tuple(sorted((yield from roll(purpose, each.dice)))))
    faces, edge, parries = (
        (rolled[0], rolled[1]),
        one.plus - other.plus,
        (one.parries, other.parries),
    )
    while (who := _parrier(faces, edge, parries)) is not None:
        (face,) = yield from roll(
            f"rolled again for {name_of(board, (one, other)[who].model)}'s parry"
        )
        faces, parries = _parried(faces, parries, who, face)
    scores = f"{faces[0][-1] + one.plus} against {faces[1][-1] + other.plus}"
    yield Noted(f"The scores are {scores}.", unit_of(board, one.model))
    return _lead(faces, edge)


def assault(board: Board, attacker: str, defender: str) -> Action[None]:
    one, other = fighters(board, attacker, defender)
    units = unit_of(board, attacker), unit_of(board, defender)
    expected = round(mean(odds_of(board, attacker, defender).kills), 4)
    yield Attacked("hand-to-hand", *units, ((attacker, defender),), expected)
    yield from clear(board.state, Mark.ON_WATCH, [defender])
    lead = yield from _fight(board, one, other)
    for rule in rules_with(board, Rule.after_assault):
        yield from rule.after_assault(board, attacker, defender, lead)


def _fight(board: Board, one: Fighter, other: Fighter) -> Action[int]:
    """Returns the attacker's lead. One that a rule settles in its own way is never a draw."""
    attacker, defender = one.model, other.model
    if is_futile(one, other):
        yield Noted("The assault comes to nothing.", unit_of(board, attacker))
        return -1
    for rule in rules_with(board, Rule.settles_assault):
        if (yield from rule.settles_assault(board, attacker, defender)):
            return -1 if board.state.models[defender].wounds else 1
    for rule in rules_with(board, Rule.bolster):
        one = yield from rule.bolster(board, one, defender)
        other = yield from rule.bolster(board, other, attacker)
    lead = yield from contest(board, one, other)
    if lead > 0 and one.can_kill:
        yield from destroy(board, defender, attacker, CAUSE)
    elif lead < 0 and other.can_kill:
        yield from destroy(board, attacker, defender, CAUSE)
    elif lead <= 0 and other.flank != "front":
        beaten_off = f"{name_of(board, defender)} fends it off, but cannot kill a foe on its flank."
        yield Noted(beaten_off, unit_of(board, defender))
        if not board.state.mark(Mark.PRONE, defender):
            yield from _turn_to_face(board, defender, attacker)
    if board.state.models[attacker].at and board.state.models[defender].at:
        yield from mark(Mark.ENGAGED, [f"{attacker}/{defender}"])
    return lead


def was_cut_down(board: Board, model: str) -> bool:
    """In close assault, and not by a bomb that ended one."""
    body = board.state.models[model]
    return not body.wounds and body.fell_to == CAUSE


def _turn_to_face(board: Board, defender: str, attacker: str) -> Action[None]:
    model, options = board.state.models[defender], {"turn": "Turn to face it", "stay": "Stay"}
    question = "The attack from the flank is beaten off. Turn to face it?"
    if model.at and (yield from choose(board.side(model.unit), question, options)) == "turn":
        yield from face(board, defender, attacker)


def face(board: Board, defender: str, attacker: str) -> Action[None]:
    stands = scene_of(board).stands
    own, other = stands[defender], stands[attacker]
    all_round = other.sight == "all-round" and own.span == 1
    way = turn_towards(own.square, other.square) if all_round else (other.turn + 2) % 4
    yield from turn(board, defender, way)


def turn(board: Board, model: str, way: int) -> Action[None]:
    """On the spot, and for nothing."""
    yield moved(board, model, "walk", [scene_of(board).stands[model].square], way)


def _batter(board: Board, model: str, fitting: Fitting) -> Action[None]:
    blows = fighter(board, model, fitting.id, "front")
    yield Noted(f"{name_of(board, model)} attacks the {fitting.kind}.", unit_of(board, model))
    need = max((fitting.rules.breaks_on or 0) - blows.plus, 1)
    faces = yield from roll(f"to break the {fitting.kind}", blows.dice, need=f"any {need}+")
    if max(faces) >= need:
        yield from destroy(board, fitting.id, model, CAUSE)


def assault_deeds(actor: Actor) -> Iterator[Deed]:
    board, model, scene = actor.board, actor.model, actor.scene
    if not actor.stand or (cost := actor.costs.get("assault")) is None:
        return
    for square in scene.ahead_of(model):
        foe, fitting = scene.occupants.get(square), scene.interior.fittings.get(square)
        if foe and scene.stands[foe].side != actor.side and not scene.stands[foe].blip:
            yield actor.deed(
                "assault",
                "Assault",
                cost,
                partial(assault, board, model, foe),
                Intent.CHARGE,
                Declare(actor.unit, "assault", unit_of(board, foe)),
                target=unit_of(board, foe),
                odds=partial(odds_of, actor.known, model, foe),
            )
        elif fitting and not fitting.open and fitting.rules.breaks_on:
            batter, order = partial(_batter, board, model, fitting), Declare(actor.unit, "break")
            yield actor.deed("assault", f"Break the {fitting.kind}", cost, batter, order=order)
