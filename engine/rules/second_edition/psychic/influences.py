"""Powers that work on minds and luck. What each is worth to the AI is a rough share of points."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.actions import Action, mark, roll
from engine.decks import draw
from engine.events import Attacked, HandChanged, Wounded
from engine.odds import mean
from engine.rules.classic.codex import troop_of
from engine.rules.classic.marks import Mark
from engine.rules.common.contact import in_combat
from engine.rules.common.marks import drop
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.hiding import detect, is_detected
from engine.rules.second_edition.nerve.leaders import leadership
from engine.rules.second_edition.nerve.morale import leadership_test
from engine.rules.second_edition.psychic import lasting
from engine.rules.second_edition.psychic.cards import SCANNED, hand
from engine.rules.second_edition.psychic.casts import Cast, Use, total_value
from engine.rules.second_edition.psychic.psykers import powers_of, psykers, title
from engine.rules.second_edition.psychic.strikes import CAUSE, Death, Hit, Strike, Test
from engine.table.bodies import TOLERANCE

# What each is reckoned at, as a share of the points of those that it affects.
FOUND, HELPED, HELD, ROUTED, STUNNED = 0.05, 0.06, 0.3, 0.4, 0.1
DANGER, CHARGE_SOON = 30, 14  # inches from the enemy


def _models(board: Board, units: Sequence[str]) -> list[str]:
    return [model for unit in units for model in board.members(unit)]


def _enemy_within(board: Board, unit: str, inches: float) -> bool:
    return any(gap <= inches for gap in board.enemy_distances(unit).values())


def _wavering(board: Board, unit: str) -> float:
    """Its points, times its chance of failing a Leadership test."""
    return total_value(board, board.members(unit)) * Test("", 2, leadership(board, unit)).failure


def _enemies_in_range(cast: Cast, *, minds: bool) -> list[str]:
    units = cast.units(friends=False, minds=minds)
    return [unit for unit in units if cast.within(cast.open_to_it(unit, minds=minds))]


def _enemy_psykers(cast: Cast) -> list[str]:
    state = cast.board.state
    present = (model for model in psykers(cast.board) if state.models[model].at)
    return cast.within([model for model in present if state.side_of(model) != cast.side])


def scan(cast: Cast) -> Iterator[Use]:
    """What it shows of the enemy's cards goes into a secret hand of the caster's."""
    board, state, rivals = cast.board, cast.board.state, _enemy_psykers(cast)
    lurking = (u for u in _enemies_in_range(cast, minds=False) if state.mark(Mark.HIDDEN, u))
    hidden = [unit for unit in lurking if not is_detected(board, unit, cast.side)]

    def resolve() -> Action[None]:
        for unit in hidden:
            yield from detect(board, unit, cast.side)
        if rivals:
            seen = [
                c for side in dict.fromkeys(map(state.side_of, rivals)) for c in hand(board, side)
            ]
            for rival in rivals:
                seen += yield from draw(powers_of(board, rival), 1)
            yield HandChanged(SCANNED, cast.side, tuple(seen))
            yield cast.note("the enemy's warp cards, and a power of each psyker, are seen.")

    if hidden or rivals:
        found = _models(board, hidden)
        yield Use(None, [*found, *rivals], resolve, lambda: FOUND * total_value(board, found))


def horror(cast: Cast) -> Iterator[Use]:
    board, near = cast.board, _enemies_in_range(cast, minds=True)
    if units := [unit for unit in near if not board.state.mark(Mark.BROKEN, unit)]:
        yield Use(
            None,
            _models(board, units),
            lambda: mark(Mark.MUST_TEST, units),
            # The small charge for Force makes the least that reaches them the best.
            lambda: ROUTED * sum(_wavering(board, unit) for unit in units) - cast.force / 10,
            notes=[f"In range: {', '.join(map(board.name, units))}."],
        )


def scream(cast: Cast) -> Iterator[Use]:
    """One throw of 2D6 for each enemy psyker is read against his Leadership and his Toughness."""
    board, rivals = cast.board, _enemy_psykers(cast)
    if not rivals:
        return
    tests = {rival: Test.of(board, rival, "leadership") for rival in rivals}
    plan = Strike(cast, rivals[0], [Hit(id, Death(), test=test) for id, test in tests.items()])

    def resolve() -> Action[None]:
        lines, stunned = tuple((cast.caster, rival) for rival in rivals), []
        target = board.state.models[rivals[0]].unit
        yield Attacked("psychic", cast.unit, target, lines, round(mean(plan.odds().kills), 3))
        for rival, test in tests.items():
            name, unit = title(board, rival), board.state.models[rival].unit
            score = sum((yield from roll(f"{name} against the scream", test.dice)))
            if score > test.most:
                yield cast.note(f"{score} is over the Leadership of {name}.", unit)
                yield Wounded(rival, 0, CAUSE)
            elif score > troop_of(board, rival).toughness:
                yield cast.note(f"{score} is over the Toughness of {name}, who is stunned.", unit)
                stunned.append(rival)
            else:
                yield cast.note(f"{name} shuts it out, with {score}.", unit)
        yield from lasting.begin(cast, stunned)

    stunning = STUNNED * total_value(board, rivals)
    yield Use(None, rivals, resolve, lambda: plan.worth() + stunning, plan.odds)


def paralyse(cast: Cast) -> Iterator[Use]:
    """Each enemy unit near the chosen brood tests once, for those of its models that are near."""
    board = cast.board

    def resolve(near: dict[str, list[str]]) -> Action[None]:
        held = []
        for unit, models in near.items():
            if not (yield from leadership_test(board, unit, "to look away")):
                yield from drop(board, unit, Mark.OVERWATCH)
                yield cast.note(f"{len(models)} of {board.name(unit)} cannot move.", unit)
                held += models
        yield from lasting.begin(cast, held)

    def worth(near: dict[str, list[str]]) -> float:
        shares = ((unit, len(models) / len(board.members(unit))) for unit, models in near.items())
        return HELD * sum(_wavering(board, unit) * share for unit, share in shares)

    for brood, _ in cast.targets(friends=True, minds=True):
        eyes, near = board.crowd.of(board.members(brood)), {}
        for unit in cast.units(friends=False, minds=True):
            gaps = eyes.gaps(board.crowd.of(members := cast.open_to_it(unit, minds=True))).min(
                axis=0
            )
            caught = zip(members, gaps <= cast.power.radius + TOLERANCE, strict=True)
            if models := [model for model, is_near in caught if is_near]:
                near[unit] = models
        if victims := [model for models in near.values() for model in models]:
            yield Use(brood, victims, partial(resolve, near), partial(worth, near))


def _help(cast: Cast, target: str | None, units: list[str], words: str, useful: float) -> Use:
    """It is worth something to those with an enemy within `useful` inches."""
    board, names = cast.board, ", ".join(map(cast.board.name, units))

    def resolve() -> Action[None]:
        yield from lasting.begin(cast, units)
        yield cast.note(f"{words} for {names}.")

    def worth() -> float:
        exposed = [unit for unit in units if _enemy_within(board, unit, useful)]
        return HELPED * cast.power.bonus * total_value(board, _models(board, exposed))

    return Use(target, (), resolve, worth, notes=[f"It reaches {names}."] * (not target))


def ward(cast: Cast) -> Iterator[Use]:
    """Every friendly unit with a model in the aura, his own among them."""
    friends = cast.units(friends=True, minds=True)
    if units := [
        unit for unit in friends if cast.within(cast.board.members(unit), cast.power.radius)
    ]:
        yield _help(cast, None, units, f"+{cast.power.bonus} to armour saves", DANGER)


def guide(cast: Cast) -> Iterator[Use]:
    board = cast.board
    for unit, _ in cast.targets(friends=True):
        reach = -1 if in_combat(board, unit) else max(board.rules.gun_ranges(board, unit))
        yield _help(cast, unit, [unit], f"+{cast.power.bonus} to hit when shooting", reach)


def frenzy(cast: Cast) -> Iterator[Use]:
    for unit, _ in cast.targets(friends=True, minds=True):
        if not cast.board.state.mark(Mark.BROKEN, unit):
            yield _help(cast, unit, [unit], "frenzy, and saves on 2D6", CHARGE_SOON)
