"""Core 11. The house stands from x 8 to 16 and y 17 to 23, and its back is toward Blue."""

import numpy as np
import pytest
from icepool import d6

import scenarios
from engine.ai import decide
from engine.events import Marked, Noted
from engine.muster import muster
from engine.odds import mean
from engine.orders import Declare, Move, Pass, Shoot
from engine.problems import Invalid
from engine.rules.classic.buildings.marks import SiteMark
from engine.rules.classic.buildings.sites import indoors, sites
from engine.rules.classic.marks import Mark
from engine.rules.common.contact import contacts
from engine.rules.second_edition.firing.shooting import plan
from engine.table.bodies import Body
from engine.table.footing import can_stand
from models.heightfield import Going
from tests.invariants import fight_checked
from tests.second_edition.test_psychic_powers import sampled
from tests.skirmish import Skirmish, board, line, table, unit

STAIRS, DOOR = {"kind": "stairs", "wall": "left"}, {"kind": "door", "wall": "front", "offset": 2}
HOUSE = {"kind": "building", "id": "house", "at": (12, 20), "features": [STAIRS, DOOR]}
WALL = (13, 17, 0.6)  # a point on its back
SPARE = unit("spare", "guardsman", (46, 2))
LODGER = unit("t", "guardsman", (13, 19))
HIT, THROUGH = 3, (5, 3, 3)  # for a Guardsman's lascannon: 9 + 11 is 20


def gunner(weapon="lascannon", at=(13, 6)):
    return unit("a", "guardsman", at, weapons=[weapon])


def house(*features, **keys):
    return HOUSE | {"features": [*HOUSE["features"], *features]} | keys


def besieged(red=LODGER, blue=None, piece=HOUSE, earlier=0, **keys):
    game = Skirmish(blue or gunner(), [red, SPARE], piece, **keys)
    game.battle.intervene([Marked(SiteMark.PENETRATED, {"house": earlier})])
    return game.skip_to("shooting")


def shell(game, *dice, at=WALL):
    return game.give(game.offer("a", "Shoot at the house").aim(at), *dice)


def test_armour_goes_by_kind_unless_a_house_rule_names_the_piece():
    pieces = [
        HOUSE,
        {"kind": "bunker", "at": (30, 20)},
        {"kind": "block", "id": "hut", "at": (40, 9)},
    ]
    assert [site.armour for site in sites(board(gunner(), SPARE, pieces))] == [20, 25]
    rules = {"buildings": {"armour": {"house": 30, "hut": 10}}}
    assert [s.armour for s in sites(board(gunner(), SPARE, pieces, house_rules=rules))] == [
        30,
        25,
        10,
    ]


def test_nobody_runs_indoors_but_a_ruin_is_ordinary_terrain():
    inside = unit("a", "guardsman", (13, 19))
    game = Skirmish(inside, SPARE, HOUSE).skip_to("movement")
    assert game.refusal(game.step("a", 1, 0, "run")) == "Nobody may run indoors."
    ruined = Skirmish(inside, SPARE, HOUSE | {"kind": "ruin"}).skip_to("movement")
    assert ruined.offer("a", "Run").aim


def test_a_runner_enters_no_further_than_he_could_have_walked():
    game = Skirmish(unit("a", "guardsman", (14, 25)), SPARE, HOUSE).skip_to("movement")
    assert "Indoors" in game.refusal(game.step("a", 0, -6, "run"))
    assert game.give(game.step("a", 0, -3.5, "run")).at("a.1") == (14, 21.5, 0)


def test_a_whole_move_changes_one_floor():
    tall = house({**STAIRS, "floor": 1}, floors=3)
    game = Skirmish(line("a", "guardsman", 2, 19, x=13), SPARE, tall).skip_to("movement")
    offer = game.offer("a", "Change floor")
    assert game.refusal(game.step("a", 0, 1, "storey")) == "Nobody would reach another floor."
    highest = max(path[-1][2] for path in offer.squad.plan((13, 20, 6)))
    assert highest < 4.1
    game.give(offer.aim((13, 20, 3)))
    assert [game.at(id)[2] for id in ("a.1", "a.2")] == [3, 3]
    assert "it has moved" in game.refusal(Move("a", "walk"))


def test_a_broken_unit_makes_for_the_exit():
    game = Skirmish(unit("a", "guardsman", (13, 19)), SPARE, HOUSE)
    game.dice.faces += [4, 4]
    game.battle.intervene([Marked(Mark.BROKEN, {"a": 1}), Marked(Mark.ROUTING, {"a": 1})])
    x, y, _ = game.at("a.1")
    assert y > 23.5 and abs(x - 14) < 1


def test_only_two_fire_from_one_door():
    crowd = unit("a", "guardsman", (13.45, 22), (14.55, 22), (14, 21))
    enemy = unit("t", "guardsman", (14, 34))
    assert len(plan(board(crowd, enemy, HOUSE), Shoot("a", "t")).shots) == 2
    rules = {"buildings": {"per_opening": 3}}
    assert len(plan(board(crowd, enemy, HOUSE, house_rules=rules), Shoot("a", "t")).shots) == 3
    doorman = unit("a", "guardsman", (14, 22))
    back = plan(board(enemy | {"facing": 180}, doorman, HOUSE), Shoot("t", "a"))
    assert "-2 hard cover" in back.details()[0]


def test_a_building_is_a_large_target_that_only_big_guns_can_harm():
    squad = unit("a", "guardsman", {"at": (13, 6), "weapons": ["lascannon"]}, (15, 6))
    game = besieged(blue=squad)
    assert game.offer("a", "Shoot at the house").details() == [
        "Armour 20: 11% to breach it, and 6% to bring it down.",
        "1 × Lascannon: hits on 3+ (+1 large target), and 50% penetrate",
    ]
    shell(game, HIT, 4, 3, 3)
    assert "19 against armour 20 does not penetrate" in game.log()
    assert not game.state.terrain and not game.has(SiteMark.PENETRATED, "house")


def test_a_shot_must_be_aimed_at_a_part_of_the_building_that_can_be_seen():
    game = besieged()
    like = game.offer("a", "Shoot at the house").aim(WALL)
    for at, reason in (
        ((13, 12, 0), "Aim at the house."),
        ((13, 23, 1), "No gun big enough can see that point."),
        ((float("nan"), 0, 0), "Name a point on the building to aim at."),
        (None, "Name a point on the building to aim at."),
    ):
        assert game.refusal(Declare("a", like.intention, at=at)) == reason


def test_an_empty_building_can_be_shot_at_but_holds_no_phase_open():
    game = Skirmish(gunner(), unit("t", "guardsman", (12, 30)), HOUSE)
    assert game.skip_to("movement").end_phase().state.active == 1
    game = Skirmish(gunner(), unit("t", "guardsman", (24, 26)), HOUSE).skip_to("shooting")
    game.give(game.offer("a", "Shoot at any building").aim(WALL), HIT, *THROUGH, 1)
    assert game.has(SiteMark.PENETRATED, "house") == 1


def test_a_blast_at_a_building_harms_nobody_beside_it():
    beside = unit("u", "guardsman", (14, 16))
    game = Skirmish(gunner("multi-melta"), [LODGER, beside], HOUSE).skip_to("shooting")
    assert shell(game, 2, 1, 1, 1).alive("u") == [1]


def test_a_low_roll_rattles_the_occupants_for_their_next_shooting_phase():
    game = shell(
        besieged(
            unit("t", "guardsman", (14, 22), facing=0),
            blue=[gunner(), unit("f", "guardsman", (14, 30))],
        ),
        HIT,
        *THROUGH,
        3,
    )
    assert "shudders (stand-in chart)" in game.log()
    game.skip_to("shooting", side=1)
    assert "-1 rattled" in game.offer("t", "Shoot", "f").details()[0]
    assert not game.end_phase().has(SiteMark.RATTLED, "t")


def test_a_breach_opens_sight_and_a_way_in_and_may_hit_the_occupants():
    eyes = np.array([[13, 6, 1.1]]), np.array([[13, 19, 1.1]])
    game = besieged()
    assert game.board.table.blocked(*eyes)
    shell(game, HIT, *THROUGH, 4, 3)
    assert game.alive("t") and not game.board.table.blocked(*eyes)
    walker = Skirmish(
        unit("a", "guardsman", (13, 15)), SPARE, game.board.table.pieces["house"].model_dump()
    )
    assert walker.skip_to("movement").give(walker.step("a", 0, 4)).at("a.1") == (13, 19, 0)
    # Strength 4 wounds him on a 3, and its -1 leaves flak armour no save.
    assert not shell(besieged(), HIT, *THROUGH, 5, 4, 3).alive("t")


def test_each_earlier_penetration_adds_one():
    assert (
        "3 + 1 for earlier damage, the house is breached"
        in shell(besieged(earlier=1), HIT, *THROUGH, 3, 1).log()
    )
    assert "house" in shell(besieged(earlier=5), HIT, *THROUGH, 1, 6).state.destroyed


def test_a_collapse_kills_those_who_fail_to_save_and_drops_the_rest_into_rubble():
    marines = unit("t", "space-marine", (13, 19), (14.5, 19), (13, 19, 3))
    # Saves of 2, 3 and 3; he who falls 3" is not wounded; and the squad holds its nerve.
    game = shell(besieged(marines), HIT, *THROUGH, 6, 2, 3, 3, 4, 1, 1)
    assert game.alive("t") == [2, 3] and game.at("t.3")[2] == 0 and 'falls 3"' in game.log()
    rubble = game.board.table
    assert rubble.going[rubble.ground.nearest_sample(np.array([12, 20]))] == Going.DIFFICULT
    assert not rubble.blocked(np.array([[13, 6, 4.5]]), np.array([[13, 40, 4.5]]))
    assert not sites(game.board)


@pytest.mark.parametrize("kind", ["ruin", "tower", "bunker"])
def test_ruins_towers_and_bunkers_are_breached_and_fall_too(kind):
    piece, rules = {"kind": kind, "id": "house", "at": (12, 20), "size": (8, 6)}, {"house": 20}
    keys = {"piece": piece | {"facing": 180}, "house_rules": {"buildings": {"armour": rules}}}
    lodger = unit("t", "guardsman", (12, 20))
    before = board(gunner(), lodger, keys["piece"]).table.mesh.volume
    assert shell(besieged(lodger, **keys), HIT, *THROUGH, 4, 1).board.table.mesh.volume < before
    assert shell(besieged(lodger, **keys), HIT, *THROUGH, 6, 6).board.table.pieces["house"].rubble


def test_what_is_stacked_on_a_building_comes_down_with_it():
    crate = {"kind": "barrels", "id": "crate", "at": (13, 20, 6)}
    game = shell(besieged(piece=[HOUSE, crate]), HIT, *THROUGH, 6, 6)
    assert list(game.board.table.pieces) == ["house"]


@pytest.mark.parametrize("wall", ["front", "back", "left", "right"])
def test_a_breach_in_any_wall_and_floor_leaves_the_floors_whole(wall):
    holes = [{"wall": wall, "floor": floor, "offset": 24} for floor in range(3)]
    whole, holed = table(HOUSE), table(HOUSE | {"breaches": holes})
    grid = np.mgrid[8:16:0.5, 17:23:0.5, 0:7:3].reshape(3, -1).T
    assert (can_stand(holed, grid, Body()) >= can_stand(whole, grid, Body())).all()
    assert len(holed.shapes["house"].areas) == len(whole.shapes["house"].areas) + 2


def test_odds_agree_with_icepool_and_with_sampled_play():
    offer = besieged(line("t", "guardsman", 2, 19, x=13)).offer("a", "Shoot at the house")
    debris, crushed = 2 @ ((d6 >= 4) & (d6 >= 3)), 2 @ (d6 < 6)
    table_roll = d6.map(lambda face: 0 if face < 4 else debris if face < 6 else crushed)
    kills = ((d6 >= 3) & (3 @ d6 + 9 >= 20)).if_else(table_roll, 0)
    assert offer.odds().kills == pytest.approx([float(kills.probability(n)) for n in range(3)])

    guns = unit(
        "a",
        "guardsman",
        (12, 6),
        {"at": (14, 6), "weapons": ["assault-cannon"]},
        weapons=["lascannon"],
    )
    garrison = unit("t", "space-marine", (13, 19), {"at": (13, 19, 3), "profile": "codicier"})
    piece = HOUSE | {"breaches": [{"wall": "back", "floor": 1, "offset": -2}]}
    game = Skirmish(guns, [garrison, SPARE], piece).skip_to("shooting")
    offer = game.offer("a", "Shoot at the house")
    order = offer.aim((11, 17, 3.1 + 2.6))
    assert sampled(game, order, 300) == pytest.approx(mean(offer.odds().kills), abs=0.06)


def test_only_those_in_sight_can_be_charged_indoors():
    charger = unit("a", "genestealer", (14, 26), facing=180)
    seen, unseen = unit("t", "guardsman", (14, 20)), unit("t", "guardsman", (11, 22))
    assert not Skirmish(charger, seen, HOUSE).offer("a", "Charge").odds().reason
    assert Skirmish(charger, unseen, HOUSE).offer("a", "Charge").odds().reason
    assert (
        not Skirmish(charger, unseen, HOUSE | {"kind": "ruin"}).offer("a", "Charge").odds().reason
    )


def test_models_fight_through_a_door_but_not_through_a_wall_or_a_floor():
    def touch(ours, theirs):
        return bool(
            contacts(board(unit("a", "guardsman", ours), unit("t", "guardsman", theirs), HOUSE))
        )

    assert touch((14, 23.4), (14, 22.35))
    assert not touch((13, 16.4), (13, 17.85)) and not touch((13, 19), (13, 19, 3))


def at_the_wall(weapon):
    sapper = unit("a", "marine-captain", (13, 16.3), weapons=[weapon])
    return Skirmish(sapper, [unit("t", "guardsman", (11, 21)), SPARE], HOUSE)


def test_every_attack_on_a_wall_hits():
    game = at_the_wall("power-fist").skip_to("hand-to-hand")
    game.give(game.offer("a", "Break into the house").order, *[1, 10] * 3)  # 8 + D6 + D20
    assert game.log().count("19 against armour 20 does not penetrate") == 3
    assert at_the_wall("axe").skip_to("movement").end_phase().state.active == 1


def test_a_blow_that_penetrates_opens_a_breach_and_harms_nobody():
    game = at_the_wall("power-fist").skip_to("hand-to-hand")
    game.give(decide(game.battle, "recruit"), 1, 10, 2, 10)
    assert [(b.wall, b.floor, b.offset) for b in game.board.table.pieces["house"].breaches] == [
        ("back", 0, 1)
    ]
    assert game.alive("t") and game.has(SiteMark.PENETRATED, "house") == 1


def test_recruit_shoots_at_a_building_only_when_that_is_his_best_shot():
    garrison, rival = line("t", "guardsman", 2, 19, x=13), unit("u", "terminator", (20, 18))
    assert isinstance(decide(besieged(garrison).battle, "recruit"), Declare)
    game = Skirmish(gunner(), [garrison, rival], HOUSE).skip_to("shooting")
    assert decide(game.battle, "recruit") == Shoot("a", "u")
    friends = [gunner(), unit("f", "space-marine", (13, 19, 3))]
    assert decide(besieged(blue=friends).battle, "recruit") == Pass()


def test_recruit_stands_and_shoots_at_what_his_mission_wants_down():
    objective = {"id": "it", "kind": "destroy", "piece": "house", "at": (12, 20), "side": "Blue"}
    game = Skirmish(gunner(), unit("t", "guardsman", (12, 40)), HOUSE, objectives=[objective])
    game.skip_to("movement").give(decide(game.battle, "recruit"))
    game.give(decide(game.battle, "recruit"), HIT, *THROUGH, 6)
    assert game.state.token("it").won_by == 0


@pytest.mark.parametrize(
    ("name", "player", "seed"),
    [("the-last-hab", "random", 1), ("witch-hunt", "random", 2), ("witch-hunt", "recruit", 3)],
)
def test_battles_with_psykers_and_buildings_keep_the_invariants(name, player, seed):
    assert fight_checked(muster(scenarios.load(name)), seed, [player]).state.over


def test_the_last_hab_is_shot_down_in_some_battles():
    opening = muster(scenarios.load("the-last-hab"))
    assert indoors(opening, opening.crowd.bodies.at).sum() >= 10
    battles = (fight_checked(opening, seed, ["recruit"]) for seed in range(8))
    notes = (e.text for battle in battles for e in battle.events if isinstance(e, Noted))
    assert any("the hab collapses" in text for text in notes)


def test_a_mistyped_building_in_a_house_rule_is_refused():
    def with_armour(name):
        rules, hab = {"buildings": {"armour": {name: 22}}}, {"kind": "block", "at": (9, 9)}
        sides = unit("a", "guardsman", (3, 3)), unit("b", "ork-boy", (3, 30))
        return Skirmish(*sides, hab | {"id": "hab"}, house_rules=rules)

    assert with_armour("hab").board.catalogue.buildings.armour["hab"] == 22
    assert with_armour("bridge").board.catalogue.buildings.armour["bridge"] == 22
    with pytest.raises(Invalid, match="'bunkr'; did you mean 'bunker'"):
        with_armour("bunkr")


def test_short_bursts_hold_against_a_building_too():
    game = besieged(blue=gunner("assault-cannon"))
    game.give(game.offer("a", "Bursts of 1 die").order)
    jam = game.board.catalogue.charts.sustained_fire.index(0) + 1
    assert shell(game, 6, jam).has(Mark.JAMMED, "a.1") == 1
