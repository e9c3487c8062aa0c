"""The nine printed missions. Every expected figure is the rule text's, in its own points."""

import pytest

from engine.armies import breaches, filled, on_offer
from engine.events import PhaseBegan
from engine.muster import muster
from engine.rules.space_hulk import blips, entries
from engine.rules.space_hulk.codex import troop_of
from engine.rules.space_hulk.deploying import start_areas
from engine.rules.space_hulk.marks import NOBODY
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.scene import grid_of
from engine.setup import UnitSetup
from tests.space_hulk.test_missions_shipped import PART, begun, opening

LAST_ONE, MERCY, IDOLS = "every-last-one", "show-no-mercy", "destroy-those-foul-idols"
SWARM, POWER = "slow-the-swarm", "kill-their-power"
PENETRATION, PERIMETER, STALKING, HOLD_TIGHT = (PART[number] for number in range(1, 5))

POINTS = {
    LAST_ONE: {"Chapter Pi": 30, "Chapter Theta": 30},
    MERCY: {"Chaos": 40, "Dark Eldar": 20},
    IDOLS: {"Harlequins": 30, "Chaos": 35},
    PENETRATION: {"Marines": 12},
    PERIMETER: {"Marines": 13},
    STALKING: {"Marines": 24},
    HOLD_TIGHT: {"Marines": 15},
    SWARM: {"Marines": 18},
    POWER: {"Marines": 20, "Necrons": 20},
}


def side_of(name, side):
    return opening(name).state.sides.index(side)


def budget_of(name, side):
    return opening(name).scenario.sides[side_of(name, side)].budget


def for_sale(name, side):
    catalogue = opening(name).catalogue
    return {id: catalogue.profiles[id] for id in on_offer(budget_of(name, side), catalogue)}


def may_buy(name, side, profiles, weapons=None):
    units = [UnitSetup(id=f"u{n}", profile=id, weapons=weapons) for n, id in enumerate(profiles)]
    return not breaches(units, budget_of(name, side), opening(name).catalogue)


def brood_of(name):
    board = opening(name)
    return options_of(board, len(board.state.sides) - 1).blips


def lettered(name):
    troops = opening(name).catalogue.profiles
    return {
        letter: (each.count, each.profile, *(each.weapons or troops[each.profile].weapons))
        for letter, (each,) in brood_of(name).letters.items()
    }


@pytest.mark.parametrize("name", POINTS)
def test_each_side_has_its_printed_points(name):
    sides = opening(name).scenario.sides
    assert {side.name: side.budget.points / 100 for side in sides if side.budget} == POINTS[name]


@pytest.mark.parametrize(
    ("name", "side", "gait"),
    [
        *((name, "Marines", "power-armour") for name in (PENETRATION, PERIMETER, STALKING)),
        (HOLD_TIGHT, "Marines", "power-armour"),
        (SWARM, "Marines", "power-armour"),
        (LAST_ONE, "Chapter Pi", "terminator"),
        (MERCY, "Chaos", "terminator"),
        (POWER, "Marines", "terminator"),
    ],
)
def test_a_force_keeps_to_its_printed_armour(name, side, gait):
    assert {troop.gait for troop in for_sale(name, side).values()} == {gait}


@pytest.mark.parametrize(
    ("name", "side", "librarians", "dreadnoughts"),
    [
        (LAST_ONE, "Chapter Pi", False, False),
        (LAST_ONE, "Chapter Theta", False, False),
        (MERCY, "Chaos", True, False),
        (IDOLS, "Chaos", True, True),
    ],
)
def test_librarians_and_dreadnoughts_are_sold_only_where_printed(
    name, side, librarians, dreadnoughts
):
    troops = for_sale(name, side).values()
    assert any(troop.psyker for troop in troops) == librarians
    assert any("dreadnought" in troop.special for troop in troops) == dreadnoughts


@pytest.mark.parametrize(
    ("name", "side", "leader", "numbers"),
    [
        (LAST_ONE, "Chapter Pi", "terminator-captain", [1]),
        (LAST_ONE, "Chapter Theta", "chaos-captain", [1]),
        (PENETRATION, "Marines", "marine-sergeant", [1]),
        (PERIMETER, "Marines", "marine-sergeant", [1]),
        (STALKING, "Marines", "marine-sergeant", [2]),
        (HOLD_TIGHT, "Marines", "marine-sergeant", [1]),
        (SWARM, "Marines", "marine-sergeant", [0, 1, 2, 3]),
        (POWER, "Marines", "terminator-sergeant", [2, 3]),
    ],
)
def test_a_force_has_its_printed_number_of_leaders(name, side, leader, numbers):
    assert [n for n in range(4) if may_buy(name, side, [leader] * n)] == numbers


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        (MERCY, {(4, 0), (3, 1)}),
        (IDOLS, {(1, 0), (2, 0), (3, 0), (0, 1), (1, 1), (2, 1), (3, 1)}),
    ],
)
def test_chaos_has_its_printed_sergeants_and_captain(name, allowed):
    assert allowed == {
        (sergeants, captains)
        for sergeants in range(6)
        for captains in range(3)
        if may_buy(name, "Chaos", ["chaos-sergeant"] * sergeants + ["chaos-captain"] * captains)
    }


def test_the_harlequins_must_buy_three_pairs_of_vortex_grenades():
    bought = (
        may_buy(IDOLS, "Harlequins", ["troupe-leader"] * n, ("vortex-grenades",)) for n in (2, 3)
    )
    assert list(bought) == [False, True]


def test_the_necrons_must_buy_warriors_or_flayed_ones():
    troops = ("necron-warrior", "flayed-one", "immortal")
    assert [may_buy(POWER, "Necrons", [id]) for id in troops] == [True, True, False]


@pytest.mark.parametrize(
    ("name", "start", "turns", "total", "ambush"),
    [
        (MERCY, 2, [2] * 12 + [1] * 3, None, False),
        (PENETRATION, 2, [1] * 15, None, False),
        (PERIMETER, 2, [1] * 15, None, False),
        (STALKING, 2, [2] * 15, 30, True),
        (HOLD_TIGHT, 3, [3] * 10 + [0] * 5, None, False),
        (SWARM, 0, [5] * 15, None, False),
    ],
)
def test_blips_come_at_their_printed_rates(name, start, turns, total, ambush):
    brood, battle = brood_of(name), begun(opening(name))
    assert sum(bool(troop_of(battle.board, id).blip) for id in battle.state.models) == start
    assert [brood.in_turn(turn) for turn in range(1, 16)] == turns
    assert (brood.total, brood.ambush) == (total, ambush)


@pytest.mark.parametrize(
    ("name", "faces"),
    [
        *((name, "123") for name in (PENETRATION, PERIMETER, STALKING)),
        (MERCY, "123456"),
        (HOLD_TIGHT, "123456ABCDEFGHIJ"),
        (SWARM, "123456ABCDEFGHIJ"),
    ],
)
def test_blips_are_drawn_from_the_printed_set_and_numbers_are_genestealers(name, faces):
    battle = begun(opening(name))
    while not (drawn := [id for id in battle.state.models if troop_of(battle.board, id).blip]):
        battle.answer(battle.prompt.default)
    state, side = battle.state, len(battle.state.sides) - 1
    stack = [face for deck in state.hands for face in state.hand(deck, NOBODY)]
    assert {*stack, *(blips.face_of(battle.board, id) for id in drawn)} == set(faces)
    assert race_of(battle.board, side).brood == "genestealer"


def test_hold_tights_lettered_blips_are_the_printed_hybrids():
    assert lettered(HOLD_TIGHT) == {
        "A": (1, "hybrid", "autocannon"),
        "B": (1, "hybrid", "conversion-beamer"),
        "C": (1, "hybrid", "missile-launcher"),
        "D": (1, "hybrid", "boltgun"),
        "E": (1, "hybrid", "lasgun"),
        "F": (1, "hybrid", "plasma-gun"),
        "G": (1, "hybrid", "heavy-bolter", "hellfire-shell"),
        "H": (1, "hybrid", "lascannon"),
        "I": (1, "hybrid", "bolt-pistol", "chain-sword"),
        "J": (1, "hybrid", "heavy-plasma-gun"),
    }


def test_slow_the_swarms_lettered_blips_are_the_printed_gaunts():
    assert lettered(SWARM) == {
        **dict.fromkeys("ABC", (1, "termagant", "devourer")),
        **dict.fromkeys("DEF", (2, "hormagaunt", "small-scything-talons")),
        **dict.fromkeys("GHIJ", (3, "termagant", "fleshborer")),
    }


def test_the_finale_can_lose_any_lettered_blip_but_j():
    assert "".join(brood_of(PART[5]).withheld.of) == "ABCDEFGHI"


@pytest.mark.parametrize(
    ("name", "first"),
    [
        (MERCY, "Chaos"),
        (IDOLS, "Harlequins"),
        *(
            (name, "Marines")
            for name in (PENETRATION, PERIMETER, STALKING, HOLD_TIGHT, SWARM, POWER)
        ),
    ],
)
def test_the_printed_side_moves_first(name, first):
    assert not opening(name).options.first_by_lot
    assert begun(opening(name)).state.active == side_of(name, first)


def test_the_dark_eldar_lurk_through_chaoss_seventh_turn_and_then_play_second():
    battle, eldar = begun(opening(MERCY)), side_of(MERCY, "Dark Eldar")
    lurked_in = set()
    while battle.state.turn < 8:
        if entries.lurking(battle.board, eldar):
            lurked_in.add((battle.state.turn, battle.state.active))
        battle.answer(battle.prompt.default)
    began = (event for event in battle.events if isinstance(event, PhaseBegan))
    order = [(e.turn, battle.state.sides[e.side]) for e in began if e.phase == "actions"]
    assert order[10:15] == [
        *((6, side) for side in ("Chaos", "Genestealers")),
        *((7, side) for side in ("Chaos", "Dark Eldar", "Genestealers")),
    ]
    assert min(lurked_in) == (7, side_of(MERCY, "Chaos"))


@pytest.mark.parametrize(
    ("name", "side", "terms"),
    [
        (LAST_ONE, "Chapter Pi", {"special": ("hot-cannons",), "retreats_at": None}),
        (LAST_ONE, "Chapter Theta", {"special": ("hot-cannons",), "retreats_at": 3}),
        (
            MERCY,
            "Chaos",
            {"lurks_until": 6, "leaves": "carrying", "special": ("runs-the-gauntlet",)},
        ),
        (MERCY, "Dark Eldar", {"lurks_until": None, "leaves": "carrying", "carries": True}),
        (MERCY, "Genestealers", {"carries": False}),
        (IDOLS, "Harlequins", {"must_enter": 6}),
        (IDOLS, "Chaos", {"special": ("idol-bound",)}),
        (PENETRATION, "Marines", {"seals": False}),
        (PERIMETER, "Marines", {"seals": True}),
        (STALKING, "Marines", {"seals": True}),
    ],
)
def test_each_side_has_its_printed_special_rules(name, side, terms):
    options = options_of(opening(name), side_of(name, side))
    assert {key: getattr(options, key) for key in terms} == terms


def test_blips_arrive_apart_and_at_once_only_where_printed():
    names = (MERCY, PENETRATION, PERIMETER, STALKING, HOLD_TIGHT, SWARM)
    apart = {name: brood_of(name).apart for name in names if brood_of(name).apart != "never"}
    assert apart == {PENETRATION: "at-the-start", SWARM: "always"}
    assert [name for name in names if brood_of(name).must_enter] == [SWARM]


@pytest.mark.parametrize(
    ("name", "side", "limits"),
    [
        (LAST_ONE, "Chapter Pi", {"by_squads": True}),
        (LAST_ONE, "Chapter Theta", {}),
        (IDOLS, "Chaos", {"leaders_apart": True}),
        *((name, "Marines", {"by_squads": True}) for name in (PENETRATION, PERIMETER, SWARM)),
        (STALKING, "Marines", {"by_squads": True, "every_area": True}),
        (HOLD_TIGHT, "Marines", {"scattered": 3}),
        (POWER, "Marines", {"by_squads": True, "every_area": True}),
        (POWER, "Necrons", {"every_area": True}),
    ],
)
def test_each_side_sets_up_as_printed(name, side, limits):
    set_up = options_of(opening(name), side_of(name, side)).set_up
    assert set_up.model_dump(exclude_defaults=True) == limits


def test_every_last_one_has_eight_stores_with_the_printed_finds_and_one_chute():
    board = opening(LAST_ONE)
    finds = {score: (find.weapon, find.reload) for score, find in board.options.finds.items()}
    assert finds == {
        3: ("proximity-grenades", False),
        4: ("power-field-generator", False),
        5: ("assault-cannon", True),
        6: ("heavy-flamer", True),
    }
    assert board.catalogue.weapons["proximity-grenades"].ammunition == 5
    assert [sign.text for sign in board.rules.signs(board)].count("Store") == 8
    assert [way.side for way in grid_of(board).exits] == ["Chapter Theta"]


@pytest.mark.parametrize(
    ("name", "side", "number"),
    [
        (LAST_ONE, "Chapter Pi", 2),
        (LAST_ONE, "Chapter Theta", 2),
        (MERCY, "Chaos", 2),
        (MERCY, "Dark Eldar", 2),
        (IDOLS, "Harlequins", 2),
        (PERIMETER, "Genestealers", 4),
    ],
)
def test_our_maps_have_the_printed_number_of_entry_areas(name, side, number):
    assert len(entries.open_entries(opening(name), side_of(name, side))) == number


def test_our_maps_have_the_printed_rooms_and_fixtures():
    def areas(name, side):
        return [len(area) for area in start_areas(opening(name), side_of(name, side))]

    assert (areas(MERCY, "Chaos"), areas(IDOLS, "Chaos")) == ([17], [3 * 3] * 5)
    assert [len(areas(name, "Marines")) for name in (STALKING, HOLD_TIGHT, POWER)] == [2, 3, 2]
    assert len(areas(POWER, "Necrons")) == 4
    idols, power = grid_of(opening(IDOLS)), grid_of(opening(POWER))
    assert (len([*idols.listed("idols")]), list(idols.exits)) == (5, [])
    assert len([*power.listed("generators")]) == 4
    assert len(entries.open_entries(opening(SWARM), side_of(SWARM, "Tyranids"))) >= 5


def test_squad_brayden_starts_in_the_room_with_four_exits_by_default():
    battle = begun(opening(STALKING))
    grid = grid_of(battle.board)
    room = grid.section(grid.square(battle.state.models["brayden.1"].at))
    assert len({at for square in room for at in grid.neighbours[square]} - set(room)) == 4


@pytest.mark.parametrize("name", [PENETRATION, PERIMETER, STALKING, HOLD_TIGHT, SWARM])
def test_the_largest_force_that_the_points_buy_all_finds_room(name):
    start, budget = opening(name), budget_of(name, "Marines")
    troops, leaders = start.catalogue.profiles, budget.least.get("marine-sergeant", 0)
    purse = budget.points - leaders * troops["marine-sergeant"].points
    bought = ["marine-sergeant"] * leaders + ["space-marine"] * (
        purse // troops["space-marine"].points
    )
    army = [UnitSetup(id=f"u{n}", profile=id) for n, id in enumerate(bought)]
    battle = begun(muster(filled(start.scenario, 0, army)))
    assert len(entries.in_play(battle.board, 0)) == len(bought)
