"""How each model fights: with what, how often, when, and what it needs to hit."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from engine.dice import ONE, Dice
from engine.odds import Odds
from engine.rules.waffle.attacks.plan import (
    AUTOMATIC,
    HOPELESS,
    Attack,
    Spread,
    Trial,
    Wounds,
    kills,
)
from engine.rules.waffle.attacks.victims import Victims
from engine.rules.waffle.codex import Board, Kit, Weapon, kit_of, troop_of
from engine.rules.waffle.extension import extensions, forbidden
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import Act, Blow
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import has, is_last_standing, living, majority, skill

FASTEST, SLOWEST = 10, 1
LANCE_SPEED = 2
BARE_HANDS = Weapon(name="Close combat weapon", kind="melee")
# The rules of a model that pass to its blows.
_HANDED_ON = frozenset(
    (
        Trait.ARMOURBANE,
        Trait.BLIND,
        Trait.CONCUSSIVE,
        Trait.INSTANT_DEATH,
        Trait.RENDING,
        Trait.SHRED,
        Trait.SMASH,
        Trait.STRIKEDOWN,
    )
)


@dataclass(frozen=True)
class Style:
    """One way for a model to fight a round."""

    weapon: str  # its name
    blow: Blow
    attacks: int
    initiative: int


def _blow(board: Board, model: str, weapon: Weapon, charging: bool) -> Blow:
    kit = kit_of(board, model)
    blow = Blow.of(weapon, kit.troop.strength, melee=True, area=False)
    if weapon.grenade:
        return blow
    furious = charging and not weapon.strength and has(board, model, Trait.FURIOUS_CHARGE)
    ap = min(blow.ap or 2, 2) if Trait.SMASH in kit.traits else blow.ap
    traits = blow.traits | (_HANDED_ON & kit.traits)
    return blow.but(strength=min(blow.strength + furious, 10), ap=ap, traits=traits)


def _attacks(board: Board, model: str, weapon: Weapon, charging: bool) -> int:
    """Each rider of a bike earns the bonuses."""
    kit, state = kit_of(board, model), board.state
    unit, bonus = state.models[model].unit, int(_has_a_second(kit, weapon, charging))
    if charging and not state.mark(Mark.DISORDERED, unit):
        given_up = max(int(state.mark(Mark.CHARGING, unit)) - 1, 0)
        bonus += 1 + has(board, model, Trait.RAGE) - given_up
    return kit.troop.attacks and kit.troop.attacks + bonus * kit.troop.riders


def _has_a_second(kit: Kit, weapon: Weapon, charging: bool) -> bool:
    arms = [item for item in kit.carried if item.kind in ("melee", "pistol") and not item.grenade]
    arms = [item for item in arms if Trait.TWO_HANDED not in item.traits]
    arms = [item for item in arms if charging or Trait.CHARGE not in item.traits]
    if Trait.SPECIALIST in weapon.traits:
        arms = [item for item in arms if Trait.SPECIALIST in item.traits]
    return len(arms) > 1 and Trait.TWO_HANDED not in weapon.traits


def _initiative(board: Board, model: str, weapon: Weapon) -> int:
    kit, state = kit_of(board, model), board.state
    unwieldy = Trait.UNWIELDY in weapon.traits and not (kit.type.monstrous or kit.troop.vehicle)
    stumbling = state.mark(Mark.STUMBLING, state.models[model].unit)
    if (
        unwieldy
        or state.mark(Mark.CONCUSSED, model)
        or (stumbling and Trait.ASSAULT_GRENADES not in kit.traits)
    ):
        return SLOWEST
    speed = kit.troop.initiative + LANCE_SPEED * (Trait.CHARGE in weapon.traits)
    return min(max(speed, SLOWEST), FASTEST)


def styles(board: Board, model: str, foes: Victims, charging: bool) -> Iterator[Style]:
    hulking = foes.armoured or kit_of(board, foes.ids[0]).type.monstrous
    return styles_against(board, model, hulking=hulking, charging=charging)


def styles_against(board: Board, model: str, *, hulking: bool, charging: bool) -> Iterator[Style]:
    """Grenades can be clamped on what is `hulking`."""
    kit = kit_of(board, model)
    arms = [item for item in kit.carried if item.kind == "melee" and not item.grenade]
    arms = [item for item in arms if charging or Trait.CHARGE not in item.traits] or [BARE_HANDS]
    for weapon in arms:
        blow, speed = _blow(board, model, weapon, charging), _initiative(board, model, weapon)
        yield Style(weapon.name, blow, _attacks(board, model, weapon, charging), speed)
        if Trait.SMASH in kit.traits and kit.troop.attacks:
            doubled = min(max(2 * kit.troop.strength, blow.strength), 10)
            yield Style("Smash", blow.but(strength=doubled), 1, speed)
    if hulking:
        for weapon in (item for item in kit.carried if item.grenade and not item.blast):
            blow, speed = _blow(board, model, weapon, charging), _initiative(board, model, weapon)
            yield Style(weapon.name, blow, kit.troop.riders, speed)


def hates(board: Board, model: str, foe: str) -> bool:
    if has(board, model, Trait.HATRED):
        return True
    hated = troop_of(board, model).hates
    others = (board.state.models[other] for other in living(board, foe)) if hated else ()
    return any(m.profile in hated or troop_of(board, m.id).army in hated for m in others)


def to_hit(board: Board, model: str, foes: Victims) -> Trial:
    own, chart = troop_of(board, model).weapon_skill, board.catalogue.charts.to_hit
    special = (each.skill_to_be_hit(board, foes.unit) for each in extensions(board))
    usual = majority(troop.weapon_skill for troop in foes.troops)
    theirs = skill(board, foes.ids[0], next((ws for ws in special if ws is not None), usual))
    if not own or not theirs:
        return AUTOMATIC if own else HOPELESS
    first_round = not board.state.mark(Mark.VETERAN_OF, board.state.models[model].unit)
    again = has(board, model, Trait.PRESCIENT) or (first_round and hates(board, model, foes.unit))
    return Trial(chart[skill(board, model, own) - 1][theirs - 1]).with_reroll(again)


def strike(board: Board, model: str, style: Style, foes: Victims) -> Attack:
    final = board.options.final_blow and not foes.armoured and is_last_standing(board, model)
    blow = style.blow.but(origin=board.state.models[model].at) if foes.armoured else style.blow
    return foes.attack(blow, Dice(plus=style.attacks), to_hit(board, model, foes), chains=final)


def best_style(board: Board, model: str, foes: Victims, charging: bool) -> Style:
    """The one that promises most wounds, and of those the quickest."""
    first, *rest = styles(board, model, foes, charging)

    def merit(style: Style) -> tuple[float, int]:
        return round(strike(board, model, style, foes).promise(foes.wounds), 6), style.initiative

    return max(first, *rest, key=merit) if rest else first


def hammer_of_wrath(board: Board, model: str, foes: Victims) -> Attack | None:
    if not has(board, model, Trait.HAMMER_OF_WRATH):
        return None
    origin = board.state.models[model].at
    return foes.attack(Blow(troop_of(board, model).strength, melee=True, origin=origin), ONE)


def stomp(board: Board, model: str, foes: Victims) -> Attack | None:
    """At the last step, besides its other attacks."""
    kit, origin = kit_of(board, model), board.state.models[model].at
    if not (feet := kit.type.stomp) or forbidden(board, board.state.models[model].unit, Act.FOLLOW):
        return None
    return foes.attack(Blow(feet.strength, feet.ap, melee=True, origin=origin), feet.hits)


def in_harms_way(board: Board, unit: str, foe: str) -> Victims:
    """Those in contact with the foe first, and then the nearest."""
    models, crowd = board.members(unit), board.crowd
    gaps = crowd.of(models).gaps(crowd.of(board.members(foe))).min(axis=1).round(2)
    return Victims(board, [models[index] for index in gaps.argsort(kind="stable").tolist()])


Line = dict[int, list[tuple[int, Attack]]]
"""By Initiative step: the index of each fighter in his unit, and his attack."""


def _line(board: Board, own: Victims, foes: Victims, charging: bool) -> Line:
    line, known = Line(), dict[object, list[tuple[int, Attack]]]()
    for index, model in reversed(list(enumerate(own.ids))):
        found = board.state.models[model]
        if (
            key := (found.profile, found.weapons, board.state.mark(Mark.CONCUSSED, model))
        ) not in known:
            style = best_style(board, model, foes, charging)
            known[key] = [(style.initiative, strike(board, model, style, foes))]
            if charging and (impact := hammer_of_wrath(board, model, foes)):
                known[key].insert(0, (FASTEST, impact))
            if trampling := stomp(board, model, foes):
                known[key].append((SLOWEST, trampling))
        for step, attack in known[key]:
            line.setdefault(step, []).append((index, attack))
    return line


def melee_odds(board: Board, unit: str, target: str, *, charging: bool = False) -> Odds:
    """One round in which every model of both units fights, step by step."""
    ours, theirs = in_harms_way(board, unit, target), in_harms_way(board, target, unit)
    countering = bool(board.state.mark(Mark.CHARGING, target))
    first, second = _line(board, ours, theirs, charging), _line(board, theirs, ours, countering)

    @cache
    def after(attacks: tuple[Attack, ...], left: Wounds) -> Spread:
        return attacks[-1].after(after(attacks[:-1], left)) if attacks else {left: 1}

    @cache
    def able(line: int, step: int, left: Wounds) -> tuple[Attack, ...]:
        return tuple(attack for index, attack in (first, second)[line].get(step, ()) if left[index])

    joint = {(ours.wounds, theirs.wounds): 1.0}
    for step in sorted({*first, *second}, reverse=True):
        before, joint = joint, defaultdict(float)
        for (own, foes), chance in before.items():
            struck = after(able(1, step, foes), own)
            for foes_left, then in after(able(0, step, own), foes).items():
                for own_left, also in struck.items():
                    joint[own_left, foes_left] += chance * then * also
    margins: list[Spread] = [defaultdict(float), defaultdict(float)]
    for (own, foes), chance in joint.items():
        margins[0][own] += chance
        margins[1][foes] += chance
    return theirs.odds_of(margins[1]).but(losses=kills(ours.wounds, margins[0]))


def rough_losses(board: Board, unit: str, target: str) -> tuple[float, float]:
    """The models that a charge might kill and lose, if every blow were struck at once."""
    ours, theirs = in_harms_way(board, unit, target), in_harms_way(board, target, unit)

    def toll(own: Victims, foes: Victims, charging: bool) -> float:
        attacks = Counter(a for step in _line(board, own, foes, charging).values() for _, a in step)
        wounds = sum(number * attack.promise(foes.wounds) for attack, number in attacks.items())
        return len(foes.ids) * min(wounds / sum(foes.wounds), 1)

    return toll(ours, theirs, True), toll(theirs, ours, False)


def details(board: Board, unit: str, target: str, *, charging: bool) -> list[str]:
    lines: dict[str, int] = {}
    for own, foe, bonus in ((unit, target, charging), (target, unit, False)):
        foes = in_harms_way(board, foe, own)
        for model in board.members(own):
            style = best_style(board, model, foes, bonus)
            attack = strike(board, model, style, foes)
            needs = f"hits on {attack.to_hit}" + f"; wounds on {attack.to_wound}" * (
                not foes.armoured
            )
            line = f"{style.weapon} of {board.name(own)}, at Initiative {style.initiative}: {needs}"
            lines[line] = lines.get(line, 0) + style.attacks
    return [f"{number} × {line}" for line, number in lines.items() if number]


def sweeping_hits(board: Board, models: Sequence[str], foe: str) -> list[tuple[Dice, Blow]]:
    """For each model, its hits on a unit that it catches, which count as on the charge."""
    foes, hits = Victims(board, living(board, foe)), []
    for model in models:
        kit = kit_of(board, model)
        usable = [style for style in styles(board, model, foes, True) if style.weapon != "Smash"]
        blow = max(
            (s.blow for s in usable),
            key=lambda b: round(foes.attack(b, ONE).promise(foes.wounds), 6),
        )
        hits += [(kit.type.sweeping_hits, blow)] * kit.troop.riders
    return hits
