"""Seeded hulks: rooms and junctions on a lattice, for the starter mission's sides to fight over."""

from itertools import product
from random import Random

from engine.armies import EITHER
from engine.dice import stream
from engine.mission.terms import Budget, CountReached, Trigger, TurnEnds
from engine.problems import validate
from engine.rules import rule_set
from engine.setup import Scenario, Side
from engine.table.grid import Grid
from models.hulk.plan import AHEAD, SQUARE, Cell, Deck, Gate, Start, plan_of, section_letters
from scenarios.reading import read

STARTER = "first-boarding"  # lends its sides and its mission
PITCH, STUB, BOARDING_TUBE = 6, 3, 6  # squares between junctions, to an entry, and to set up in
ROOMS, LOOPS, CLUTTER = 0.45, 0.35, 0.4  # chances
SQUARES_A_TURN = 3
ESCAPERS = 2  # whom the starter's mission needs out by the airlock
NAMES = ("Sorrow", "Penance", "Silence", "Ruin", "Hunger", "Vigil", "Malice", "Lament")
EPITHETS = ("Endless", "Drowned", "Iron", "Pale", "Forgotten", "Broken", "Last", "Cold")
WAYS_IN = ("vent", "duct", "breach", "shaft")
BLANK_PLAN = "......bbb...\naaaaaabbbccc\n......bbb...\n"


def blank() -> Scenario:
    """A corridor and a room to build on."""
    deck = Deck(plan=BLANK_PLAN, doors=((5, 1),))
    scenario = _manned(read(STARTER).scenario, deck, [Gate(at=(7, 0))], (11, 1), None)
    return scenario.but(name="Untitled", briefing="")


def generate(seed: int, size: tuple[float, float], points: int | None) -> Scenario:
    """It has more junctions each way on a larger table."""
    chance = stream(seed, "hulk")
    across, down = (max(round(inches / SQUARE / PITCH * 0.55), 2) for inches in size)
    ship = _Ship(chance, across, down)
    scenario = _manned(read(STARTER).scenario, ship.deck(), ship.entries, ship.exit, points)
    grid = Grid(scenario.decks)
    turns = min(grid.steps_to(((*ship.exit, 0),))[*ship.tube[0], 0] // SQUARES_A_TURN + 4, 100)
    triggers = [
        each.but(when=TurnEnds(turn=turns)) if isinstance(each.when, TurnEnds) else each
        for each in scenario.triggers
        if not (points and _counts_losses(each))
    ]
    name = f"{chance.choice(EPITHETS)} {chance.choice(NAMES)}"
    boarders, brood = (side.name for side in scenario.sides)
    briefing = (
        f"The hulk {name} has drifted within reach. The {boarders} must get two of their number "
        f"out by the airlock within {turns} turns, and the {brood} must stop them."
    )
    return scenario.but(name=name, briefing=briefing, turns=turns, triggers=tuple(triggers))


def _counts_losses(trigger: Trigger) -> bool:
    """Such a rule gives up on the starter's squad of five, and suits no army of another size."""
    return isinstance(trigger.when, CountReached) and trigger.when.of == "losses"


def _manned(
    starter: Scenario, deck: Deck, entries: list[Gate], exit: Cell, points: int | None
) -> Scenario:
    """The boarders queue in section a, which runs east."""
    boarders, brood = starter.sides
    if surveyor := rule_set(starter.rules).surveyor:  # so that numbers are not written as text
        options = validate(surveyor.side_options_type, brood.options)
        brood = brood.but(options=options.model_dump(mode="json", exclude_defaults=True))
    tube = sorted((cell for cell, letter in deck.letters().items() if letter == "a"), reverse=True)
    units = [unit.but(at=at) for unit, at in zip(boarders.units, tube[1:], strict=False)]
    boarders = boarders.but(units=tuple(units))
    if points:
        boarders = Side(name=boarders.name, scheme=boarders.scheme, budget=_budget(starter, points))
    deck = deck.but(
        entries=tuple(gate.but(side=brood.name) for gate in entries),
        exits=(Gate(at=exit, id="Airlock", side=boarders.name),),
        starts=(Start(side=boarders.name, sections="a"),),
    )
    if points:  # those who do not fit in the tube follow them in
        deck = deck.but(entries=(*deck.entries, Gate(at=tube[-1], id="Tube", side=boarders.name)))
    return starter.but(decks=(deck,), sides=(boarders, brood))


def _budget(starter: Scenario, points: int) -> Budget:
    troops = sorted({m.profile or "" for unit in starter.sides[0].units for _, m in unit.roster()})
    return Budget(points=points, allowed=tuple(troops), least={EITHER.join(troops): ESCAPERS})


class _Ship:
    def __init__(self, chance: Random, across: int, down: int) -> None:
        self._chance, self._letters = chance, section_letters()
        self._floor: dict[Cell, str] = {}
        self._doors: list[Cell] = []
        self._arms: dict[Cell, Cell] = {}  # the squares beside junctions, and whose each is
        columns = range(BOARDING_TUBE + 1, BOARDING_TUBE + 1 + across * PITCH, PITCH)
        rows = range(STUB + 1, STUB + 1 + down * PITCH, PITCH)
        self._hubs: list[Cell] = list(product(columns, rows))
        self._rooms = [hub for hub in self._hubs if chance.random() < ROOMS]
        self.tube = self._passage((columns[0], chance.choice(rows)), 3, BOARDING_TUBE)
        for hub in self._hubs:
            self._lay(_around(hub) if hub in self._rooms else [hub])
        self._join()
        self.exit = self._passage((columns[-1], chance.choice(rows)), 1, STUB)[-1]
        self.entries = [
            Gate(
                at=self._passage((column, rows[-(turn > 0)]), turn, STUB)[-1],
                id=f"{way} {chance.choice(WAYS_IN)} {number}",
            )
            for number, column in enumerate(columns[1:], 1)
            for way, turn in chance.sample([("North", 0), ("South", 2)], 1 + number % 2)
        ]

    def deck(self) -> Deck:
        chance = self._chance
        corners = [_around(room)[chance.choice([0, 2, 6, 8])] for room in self._rooms]
        corners = chance.sample(corners, round(len(corners) * CLUTTER * 2))
        return Deck(
            plan=plan_of(self._floor | {arm: self._floor[hub] for arm, hub in self._arms.items()}),
            doors=tuple(self._doors),
            crates=tuple(corners[::2]),
            rubble=tuple(corners[1::2]),
        )

    def _join(self) -> None:
        """Every junction to every other, with some loops besides."""
        links = [(hub, turn) for hub in self._hubs for turn in (1, 2)]
        part = {hub: hub for hub in self._hubs}
        for hub, turn in self._chance.sample(links, len(links)):
            other = _beyond(hub, turn, PITCH)
            if other in part and (part[hub] != part[other] or self._chance.random() < LOOPS):
                self._passage(hub, turn, PITCH - 3, to=other)
                old, new = part[other], part[hub]
                part = {each: new if name == old else name for each, name in part.items()}

    def _passage(self, hub: Cell, turn: int, length: int, to: Cell | None = None) -> list[Cell]:
        """A section that starts two squares out. The square between belongs to the junction."""
        cells = [_beyond(hub, turn, step) for step in range(2, 2 + length)]
        self._lay(cells)
        ends = [(hub, turn, cells[0])] + ([(to, turn + 2, cells[-1])] if to else [])
        self._arms |= {_beyond(end, way, 1): end for end, way, _ in ends}
        self._doors += [mouth for end, _, mouth in ends if end in self._rooms][:1]
        return cells

    def _lay(self, cells: list[Cell]) -> None:
        self._floor |= dict.fromkeys(cells, next(self._letters))


def _beyond(cell: Cell, turn: int, steps: int) -> Cell:
    across, down = AHEAD[turn % 4]
    return cell[0] + across * steps, cell[1] + down * steps


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + x, cell[1] + y) for x, y in product((-1, 0, 1), repeat=2)]
