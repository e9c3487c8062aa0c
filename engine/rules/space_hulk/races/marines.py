"""Grey Knights, rapid fire, terminus and the Cyclone."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.actions import Action, Intent, Offer, choose, mark, roll
from engine.activities import Deed
from engine.events import Attacked, Noted
from engine.odds import Odds
from engine.orders import Declare
from engine.rules.space_hulk import assault, bursts, effects, entries, psychic, shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, Codex, name_of, unit_of, weapons_of
from engine.rules.space_hulk.harm import destroy, knock_prone
from engine.rules.space_hulk.marks import Mark, count_up
from engine.rules.space_hulk.points import exhaust, pay
from engine.rules.space_hulk.registry import LIST_RULES, RULES, Kits, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has

BLAST, BLAST_RANGE = "Psychic Blast", 12
WORTH_A_TURN = 0.6  # the chance of a kill for which the AI ends a Grey Knight's turn
UNLED_KNIGHTS = 2
RAPID_COST, RAPID_SHOTS, RAPID_ACTIONS = 4, 6, 4
TERMINUS_WITHIN = 6  # steps from the enemy, for the AI
RACKS, QUICK_SHOT = ("cyclone-crack", "cyclone-plasma"), "cyclone-quick-shot"
LEAST_SALVO = 2
STRIKE, MALFUNCTION = "nemesis-strike", "cyclone-malfunction"


def _chance_against(board: Board, weapon: str, model: str) -> float:
    square = scene_of(board).stands[model].square
    hit = shots.hit_on(board, Shot(None, weapon, square), square)
    return hit.chance if hit else 0


def _bloodier(odds: Odds, kill: float, loss: float) -> Odds:
    """The odds of an assault, with these further chances."""
    kill, loss = kill + sum(odds.kills[1:]), loss + sum(odds.losses[1:])
    return Odds((1 - kill, kill), (1 - loss, loss))


def _strikes_back(board: Board, model: str) -> bool:
    return has(board, model, "nemesis") and not board.state.mark(Mark.PRONE, model)


@register(RULES, "nemesis")
class Nemesis(Rule):
    """It fires into an attacker who has only drawn."""

    def assault_fallout(
        self, board: Board, attacker: str, defender: str, draw: float, odds: Odds
    ) -> Odds:
        if not _strikes_back(board, defender):
            return odds
        return _bloodier(odds, 0, draw * _chance_against(board, STRIKE, attacker))

    def after_assault(self, board: Board, attacker: str, defender: str, lead: int) -> Action[None]:
        scene = scene_of(board)
        if not lead and defender in scene.stands and _strikes_back(board, defender):
            ahead = [at for at in scene.ahead_of(defender) if scene.occupants.get(at) == attacker]
            for square in ahead[:1]:
                yield from shooting.fire(board, Shot(defender, STRIKE, square))


@register(RULES, "psychic-blast")
class PsychicBlast(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model, scene = actor.board, actor.model, actor.scene
        if not actor.stand or not has(board, model, "psychic-blast"):
            return
        for foe in scene.foes(actor.side):
            ranges = (scene.range_to(model, square) or FAR for square in scene.stands[foe].squares)
            if min(ranges) <= BLAST_RANGE and not psychic.nullified(board, foe, BLAST):
                yield self._at(actor, foe)

    def _at(self, actor: Actor, foe: str) -> Deed:
        board, target = actor.board, unit_of(actor.board, foe)
        order = Declare(actor.unit, "psychic blast", target)
        empty = "It needs at least one card." * (not psychic.hand_of(board, actor.side))
        if refusal := psychic.silenced(board, actor.model) or empty:
            return Deed.refused(BLAST, Intent.ATTACK, order, refusal)
        odds = partial(_blast_odds, actor.known, actor.model, foe)
        return actor.deed(
            "cast",
            BLAST,
            1,
            partial(_blast, board, actor.model, foe),
            Intent.ATTACK,
            order,
            target=target,
            odds=odds,
            worth=lambda: (odds().kills[1] - WORTH_A_TURN) * (actor.action_points <= 2),
            details=lambda: ["The odds are for laying down every card but Auras. His turn ends."],
        )


def _duellists(board: Board, knight: str, foe: str) -> tuple[Fighter, Fighter]:
    return assault.fighter(board, knight, foe, "front"), assault.fighter(
        board, foe, knight, "front"
    )


def _blast_odds(board: Board, knight: str, foe: str) -> Odds:
    cards, hand = board.catalogue.psychic_cards, psychic.hand_of(board, board.state.side_of(knight))
    one, other = _duellists(board, knight, foe)
    bonus = sum(cards[name].bonus for name in hand if name != psychic.AURA)
    hooded = has(board, foe, "aegis-hood") and psychic.may_block(board, foe)
    win = 0 if hooded else assault.chance_to_win(replace(one, plus=one.plus + bonus), other)
    return Odds((1 - win, win))


def _blast(board: Board, knight: str, foe: str) -> Action[None]:
    units, expected = (unit_of(board, knight), unit_of(board, foe)), _blast_odds(board, knight, foe)
    yield Attacked("psychic", *units, ((knight, foe),), round(expected.kills[1], 4))
    one, other = _duellists(board, knight, foe)
    one = yield from psychic.channel(board, one, fewest=1)
    squares = scene_of(board).stands[foe].squares
    unblocked = yield from psychic.gets_through(board, knight, BLAST, squares)
    if unblocked and (yield from assault.contest(board, one, other)) > 0:
        yield from destroy(board, foe, knight, BLAST)
    yield from exhaust(board, knight)


@register(RULES, "bolter")
class Bolter(Rule):
    """`RapidFire` asks for it."""


@register(RULES, "rapid-fire")
class RapidFire(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model = actor.board, actor.model
        # Action points are always spent first, so command points here stand for those used before.
        if actor.interrupting or actor.marked(Mark.DONE) or not has(board, model, "rapid-fire"):
            return
        bolters = [id for id, gun in weapons_of(board, model).items() if "bolter" in gun.special]
        if not actor.refusal("fire", RAPID_COST) and bursts.open_shots(board, model, bolters):
            fresh = actor.action_points >= RAPID_COST
            offer = Offer(
                f"Rapid fire ({RAPID_COST} AP)",
                Intent.OTHER,
                Declare(actor.unit, "rapid fire"),
                worth=lambda: float(fresh and bursts.lined_up(board, model) > 1),
                details=lambda: [f"Up to {RAPID_SHOTS} shots, and no command points afterwards."],
            )
            yield Deed(offer, lambda _: _rapid_fire(actor, bolters))


def _rapid_fire(actor: Actor, bolters: list[str]) -> Action[None]:
    board, model = actor.board, actor.model
    yield from pay(board, model, RAPID_COST)
    for fired in range(RAPID_SHOTS):
        found = bursts.open_shots(board, model, bolters)
        question = f"Rapid fire: shot {fired + 1} of {RAPID_SHOTS}."
        if not (shot := (yield from bursts.pick_shot(board, question, found, may_stop=fired > 0))):
            break
        yield from shooting.take_shot(board, model, shot, 0, steady=True)
        yield from actor.aftermath(board, model, drawing_fire=fired < RAPID_ACTIONS)
        if board.state.mark(Mark.EXHAUSTED, model) or board.state.mark(Mark.PRONE, model):
            break
    yield from exhaust(board, model)


@register(RULES, "terminus")
class Terminus(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model, stand = actor.board, actor.model, actor.stand
        if not stand or actor.marked(Mark.TERMINUS) or actor.troop.race != "marines":
            return
        for id, grenade in weapons_of(board, model).items():
            if "terminus" in grenade.special and shots.shots_left(board, model, id) != 0:
                near = entries.steps_to_foes(board, actor.side).get(stand.square, FAR)
                worth = partial(float, near <= TERMINUS_WITHIN and actor.action_points > 2)
                prime = partial(_set_terminus, board, model, id)
                yield actor.deed("terminus", "Set terminus", 1, prime, worth=worth)

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        if not board.state.mark(Mark.TERMINUS, model):
            return
        yield Noted(f"The grenade of {name_of(board, model)} goes off.", unit_of(board, model))
        if cause == assault.CAUSE and (stand := scene_of(board).stands.get(killer or "")):
            blast = Shot(None, _grenade_of(board, model), stand.square)
            yield from effects.strike_squares(board, blast, stand.squares)

    def assault_fallout(
        self, board: Board, attacker: str, defender: str, draw: float, odds: Odds
    ) -> Odds:
        def takes(model: str, foe: str) -> float:
            primed = board.state.mark(Mark.TERMINUS, model)
            return _chance_against(board, _grenade_of(board, model), foe) if primed else 0

        kill, loss = sum(odds.kills[1:]), sum(odds.losses[1:])
        return _bloodier(odds, loss * takes(attacker, defender), kill * takes(defender, attacker))


def _grenade_of(board: Board, model: str) -> str:
    return next(id for id, own in weapons_of(board, model).items() if "terminus" in own.special)


def _set_terminus(board: Board, model: str, grenade: str) -> Action[None]:
    yield Noted(f"{name_of(board, model)} sets terminus.", unit_of(board, model))
    yield from shooting.use_ammunition(board, model, grenade)
    yield from mark(Mark.TERMINUS, [model])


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

    def after_action(self, board: Board, model: str) -> Action[None]:
        """He may drop out of overwatch sooner than spend a missile."""
        stands = scene_of(board).stands
        for watcher in scene_of(board).foes(stands[model].side) if model in stands else ():
            shot = _missiles(board, watcher) and shooting.overwatch_shot(board, watcher, model)
            if shot and shot.weapon == QUICK_SHOT:
                options = {"fire": "Fire a missile", "drop": "Drop out of overwatch"}
                question = f"{name_of(board, watcher)} has {name_of(board, model)} in his sights."
                if (yield from choose(stands[watcher].side, question, options)) == "drop":
                    yield from mark(Mark.ON_WATCH, [watcher], 0)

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
        return _bloodier(odds, both + kill, both + loss)

    def after_assault(self, board: Board, attacker: str, defender: str, lead: int) -> Action[None]:
        for model, foe in ((attacker, defender), (defender, attacker)):
            stand = scene_of(board).stands.get(model)
            if not lead and stand and (yield from _malfunctions(board, model)):
                for victim in (id for id in (model, foe) if id in scene_of(board).stands):
                    yield from destroy(board, victim, None, MALFUNCTION)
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


@register(LIST_RULES, "marines")
def marine_breaches(codex: Codex, army: Kits) -> Iterator[str]:
    profiles = [profile for profile, _ in army]
    if profiles.count("grey-knight") > UNLED_KNIGHTS and "grey-knight-sergeant" not in profiles:
        yield f"More than {UNLED_KNIGHTS} Grey Knights need a Grey Knight Sergeant."
    if any(sum(id in RACKS for id in kit) > len(RACKS) for _, kit in army):
        yield f"A Cyclone holds {len(RACKS)} racks of missiles."
