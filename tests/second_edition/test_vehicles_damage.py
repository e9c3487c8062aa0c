"""Shooting at and from vehicles, their damage tables, and what is left afterwards."""

from contextlib import suppress

import icepool
import pytest
from icepool import d

from engine.actions import Roll
from engine.dice import Dice, SeededDice
from engine.events import Landed, PieceChanged
from engine.orders import Declare, Shoot
from engine.problems import Invalid
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.vehicles.armour import Penetration
from models.terrain.piece import Cover
from tests import skirmish
from tests.skirmish import Skirmish, kills, unit

HIT, TRACK, HULL, SPONSON, TURRET = 6, 1, 2, 4, 5  # a Leman Russ's locations
THROUGH = (6, 6, 6)  # a lascannon's three dice of penetration
RESERVE = unit("reserve", "ork-boy", (46, 46), weapons=[])
FIRE = Shoot("gun", "tank")


def gunner(at=(24, 10), weapon="lascannon", **keys):
    return unit("gun", "space-marine", at, weapons=[weapon], **keys)


def shooting_at(profile="leman-russ", *others, gun=None, facing=180, **keys):
    """Blue has a second gun, so that the shooting phase waits after the first has fired."""
    blue = [gun or gunner(), unit("spare", "space-marine", (44, 30))]
    red = [unit("tank", profile, (24, 24), facing=facing), RESERVE, *others]
    return Skirmish(blue, red, **keys).skip_to("shooting")


def riders(count=3):
    return {"id": "riders", "profile": "ork-boy", "count": count, "aboard": "tank", "weapons": []}


def test_penetration_must_equal_the_armour_of_the_location():
    game = shooting_at().give(FIRE, HIT, HULL, 4, 4, 4)
    assert "the hull holds (21 against front armour 22)" in game.log()
    game = shooting_at().give(FIRE, HIT, TRACK, 2, 2, 3, 1)
    assert "the track is penetrated (16 against front armour 16)" in game.log()
    assert game.has("slowed", "tank.1") and "stand-in" not in game.log()


@pytest.mark.parametrize(("facing", "armour"), [(180, 22), (140, 22), (130, 18), (0, 18)])
def test_front_armour_covers_the_front_ninety_degrees(facing, armour):
    game = shooting_at(facing=facing).give(FIRE, HIT, HULL, 1, 1, 1)
    assert f"armour {armour})" in game.log()


@pytest.mark.parametrize(("y", "score"), [(21.9, 12), (22.1, 11)])
def test_penetration_loses_one_for_each_full_24_inches(y, score):
    red = unit("tank", "leman-russ", (24, y + 25))
    game = Skirmish(
        [gunner((24, 21)), gunner((2, 21)) | {"id": "b"}], red, table={"size": (48, 60)}
    )
    assert f"({score} against" in game.skip_to("shooting").give(FIRE, HIT, HULL, 1, 1, 1).log()


@pytest.mark.parametrize(
    ("weapon", "dice", "plus"),
    [
        ("boltgun", "D6", 4),
        ("heavy-bolter", "D6 D4", 5),
        ("multi-melta", "D6 2D12", 8),
        ("chainsword", "D6 D6", 4),
        ("bonesword", "D6 D12", 6),
        ("power-fist", "D6 D20", 8),
        ("chainfist", "D6 D4 D20", 10),
        ("sword", "D6", 3),
    ],
)
def test_penetration_dice_match_the_weapon_table(weapon, dice, plus):
    codex = skirmish.board(gunner(), RESERVE).catalogue
    item, user = codex.weapons[weapon], codex.profiles["guardsman"]
    blow = Blow.struck(item, user) if item.kind == "melee" else Blow.shot(item, user)
    assert Penetration.of(blow) == Penetration(tuple(map(Dice.parse, dice.split())), plus)


def test_a_tank_is_a_large_target_and_a_bike_is_not():
    assert "+1 large target" in shooting_at().offer("gun", "Shoot", "tank").details()[0]
    assert "large" not in shooting_at("warbike").offer("gun", "Shoot", "tank").details()[0]


def test_a_blast_hits_each_location_on_a_four():
    game = shooting_at(gun=gunner(weapon="battle-cannon"))
    game.give(FIRE, HIT, 4, 1, 1, 1, 3, 4, 1, 1, 1, 3)
    assert "track holds" in game.log() and "sponson holds" in game.log()
    assert "hull" not in game.log() and "turret" not in game.log()


def test_linked_weapons_share_a_location_and_penetrate_separately():
    game = shooting_at(gun=unit("gun", "land-raider", (24, 10), facing=90))
    game.give(Shoot("gun", "tank", weapon="left sponson"), HIT, TURRET, 1, 1, 1, 1, 1, 2)
    assert "turret holds (12" in game.log() and "turret holds (13" in game.log()


def test_the_nearer_sponson_is_the_one_that_is_lost():
    game = shooting_at(facing=90).give(FIRE, HIT, SPONSON, *THROUGH, 2)
    assert game.has("gun-lost", "tank.1/right sponson")
    assert not game.has("gun-lost", "tank.1/left sponson")
    assert "(stand-in chart)" in game.log() and game.board.rules.badges["gun-lost"] == "Gun lost"
    game.skip_to("shooting", side=1)
    assert "Heavy bolter" not in " ".join(game.offer("tank", "Shoot", "gun").details())


def test_a_weapon_that_is_lost_cannot_then_become_faulty():
    pair = unit("gun", "space-marine", (24, 10), (25.2, 10), weapons=["lascannon"])
    game = shooting_at(gun=pair, facing=90)
    game.give(FIRE, HIT, SPONSON, *THROUGH, 2, HIT, SPONSON, *THROUGH, 1)
    assert "destroyed already" in game.log() and not game.has("gun-faulty", "tank.1")


def test_a_faulty_weapon_that_is_lost_is_faulty_no_longer():
    pair = unit("gun", "space-marine", (24, 10), (25.2, 10), weapons=["lascannon"])
    game = shooting_at(gun=pair, facing=90)
    game.give(FIRE, HIT, SPONSON, *THROUGH, 1, HIT, SPONSON, *THROUGH, 2)
    assert game.has("gun-lost", "tank.1") and not game.state.marks.get("gun-faulty")


def test_an_exploding_weapon_rolls_on_the_hull():
    game = shooting_at().give(FIRE, HIT, SPONSON, *THROUGH, 6, 4)
    assert not game.alive("tank") and "spins to a stop" in game.log()


@pytest.mark.parametrize(("face", "fires"), [(3, False), (4, True)])
def test_a_faulty_gun_works_on_a_four(face, fires):
    game = shooting_at().give(FIRE, HIT, TURRET, *THROUGH, 1).skip_to("shooting", face, side=1)
    assert ("Battle cannon" in " ".join(game.offer("tank", "Shoot", "gun").details())) == fires


@pytest.mark.parametrize(("facing", "bears"), [(180, True), (140, False)])
def test_a_jammed_turret_fires_only_ahead(facing, bears):
    game = shooting_at(facing=facing).give(FIRE, HIT, TURRET, *THROUGH, 2)
    game.skip_to("shooting", side=1)
    assert ("Battle cannon" in " ".join(game.offer("tank", "Shoot", "gun").details())) == bears


def test_a_blast_inside_kills_each_occupant_on_a_four():
    game = shooting_at("chimera", riders()).give(FIRE, HIT, 3, *THROUGH, 2, 3, 4, 1, 4, 3, 6)
    assert game.alive("tank") and game.alive("riders") == [2]
    assert game.has("gunner-dead", "tank.1/turret gun") and not game.has("driver-dead", "tank.1")


def test_a_destroyed_hull_kills_its_passengers_and_becomes_hard_cover():
    game = shooting_at("chimera", riders(), unit("behind", "ork-boy", (24, 27)))
    game.give(FIRE, HIT, 3, *THROUGH, 4)
    assert not game.alive("riders")
    (added,) = game.latest(PieceChanged)
    assert game.board.table.pieces[added.piece].at == (24, 24)
    sight = game.board.crowd.sight(["gun.1"], ["behind.1"])
    assert not sight.visible.any() or sight.cover[0, 0] == Cover.HARD
    assert game.board.rules.sighting(game.board, "gun", "behind").blocked_by == [added.piece]


def test_survivors_scramble_from_a_wreck_that_is_flung_over():
    game = shooting_at("chimera", riders(), unit("under", "ork-boy", (29, 24)))
    game.give(FIRE, HIT, 1, *THROUGH, 6, 4, 1, 1, 5, 3, 1, 2, 1, 1)
    assert game.board.table.pieces["wreck of tank.1"].at == (29, 24)
    assert not game.alive("under") and game.alive("riders") == [2, 3]
    assert all(abs(game.at(model)[0] - 29) < 5 for model in game.board.members("riders"))


def test_the_battle_waits_for_passengers_to_leave_the_last_vehicle():
    game = Skirmish(gunner(), [unit("tank", "chimera", (24, 24)), riders(1)]).skip_to("shooting")
    game.give(FIRE, HIT, 6, *THROUGH, 4, 1, 6, 6, 3)
    assert game.board.members("riders") and not game.state.over


def test_exploding_ammunition_hits_everyone_within_three_inches():
    near, far = unit("near", "ork-boy", (29.3, 24)), unit("far", "ork-boy", (18.4, 24))
    game = shooting_at("leman-russ", near, far).give(FIRE, HIT, HULL, *THROUGH, 6, 2, 1, 2)
    assert game.latest(Landed)[0].template.radius == 5
    assert not game.alive("near") and game.alive("far")
    assert kills(game) == {"gun": 2}


def test_exposed_crew_are_wounded_and_save_as_usual():
    game = shooting_at("land-speeder", gun=gunner(weapon="meltagun", at=(24, 14)), facing=0)
    assert "the gunner is killed" in game.give(FIRE, HIT, 1, 2).log()
    assert game.state.models["tank.1"].wounds == 1
    game = shooting_at("marine-bike", gun=unit("gun", "guardsman", (24, 10), weapons=["lasgun"]))
    assert "unhurt" in game.give(FIRE, HIT, 1, 5, 4).log()


def test_a_passenger_on_an_open_deck_can_be_hit():
    game = shooting_at("battlewagon", riders()).give(FIRE, HIT, 5, 2)
    assert game.alive("riders") == [1, 2]


def test_each_gunner_has_his_own_arc_and_may_pick_his_own_target():
    red = [unit("left", "ork-boy", (14, 20)), unit("right", "ork-boy", (34, 20))]
    game = Skirmish(unit("tank", "predator", (24, 20)), red).skip_to("shooting")
    assert "cannot do that" in game.refusal(Shoot("tank", "right", weapon="left sponson"))
    game.give(Shoot("tank", "left", weapon="left sponson"), 3, 2)
    assert len(game.offer("tank", "Shoot", "right").details()) == 2
    game.give(Shoot("tank", "right", weapon="right sponson"), 1)
    assert not game.alive("left") and not game.has("fired", "tank.1/turret gun")


def test_a_gunner_who_could_not_hurt_the_target_saves_his_shot():
    game = shooting_at(gun=unit("gun", "leman-russ", (24, 10), facing=30))
    assert [text.split(":")[0] for text in game.offer("gun", "Shoot", "tank").details()] == [
        "1 × Lascannon",
        "1 × Battle cannon",
    ]


def test_a_vehicles_card_reads_as_a_datafax():
    card = shooting_at().board.catalogue.profiles["rhino"].vehicle
    assert str(card) == (
        'tracked, speed 8/18/25", ram S7 (damage D12, save -5), carries 10; '
        "twin bolters 360° (linked)"
    )
    assert card.chart[1:] == [
        ("1", "Track", "15", "15"),
        ("2–5", "Hull", "20", "18"),
        ("6", "Bolter mount", "12", "12"),
    ]


def test_mounted_guns_fire_on_the_move_at_minus_one_when_fast():
    game = Skirmish(unit("tank", "marine-bike", (24, 2)), unit("mob", "ork-boy", (24, 40)))
    game.skip_to("movement").give(game.step("tank", 0, 16, "fast speed")).skip_to("shooting")
    assert "hits on 4+ (-1 firing at fast speed)" in game.offer("tank", "Shoot").details()[0]
    game = Skirmish(unit("tank", "predator", (24, 2)), unit("mob", "ork-boy", (24, 40)))
    game.skip_to("movement").give(game.step("tank", 0, 16, "combat speed")).skip_to("shooting")
    assert "Lascannon: hits on 3+" in " ".join(game.offer("tank", "Shoot").details())


def test_only_a_vehicle_with_gunners_moves_on_overwatch():
    blue = [unit("tank", "rhino", (10, 5)), unit("bike", "marine-bike", (40, 5))]
    game = Skirmish(blue, unit("mob", "ork-boy", (10, 26)))
    game.give(Declare("tank", "overwatch")).give(Declare("bike", "overwatch"))
    assert "no separate gunners" in game.refusal(game.step("bike", 0, 4, "slow speed"))
    game.give(game.step("tank", 0, 4, "slow speed")).skip_to("movement", side=1)
    game.give(game.step("mob", 0, -2)).give(Shoot("tank", "mob"), 6, 6)
    assert not game.alive("mob")


def test_a_skimmer_pops_up_over_a_wall_and_may_be_shot_there():
    wall = {"kind": "block", "at": (24, 14), "size": (12, 1, 3)}
    red = [unit("mob", "ork-boy", (24, 30), weapons=["lascannon"]), RESERVE]
    game = Skirmish(unit("tank", "falcon", (24, 10)), red, wall, first="Red")
    game.give(Declare("mob", "overwatch")).skip_to("shooting")
    assert "no line of sight" in game.refusal(Shoot("tank", "mob"))
    game.give(Declare("tank", "pop-up", "mob"))
    assert game.at("tank.1") == (24, 10, 4) and game.prompt.side == 1
    game.give(Shoot("mob", "tank"), 1, 6, 6)
    assert not game.alive("mob") and game.at("tank.1") == (24, 10, 0)


def test_a_skimmer_that_has_moved_cannot_pop_up():
    game = Skirmish(unit("tank", "falcon", (24, 10)), unit("mob", "ork-boy", (24, 30)))
    game.skip_to("movement").give(game.step("tank", 0, 1, "slow speed"))
    assert "cannot do that" in game.refusal(Declare("tank", "pop-up", "mob"))


def assault(weapons, profile="leman-russ", attacker="marine-captain"):
    blue = unit("hero", attacker, (24, 20), weapons=weapons)
    return Skirmish(blue, [unit("tank", profile, (24, 26), facing=0, weapons=[]), RESERVE])


def test_each_attack_hits_a_vehicle_where_the_attacker_likes():
    # Three Attacks, on the rear of the hull: 8 + D6 + D20, and a D6 more as it is stationary.
    game = assault(["power-fist"]).give(Declare("hero", "charge"), *[1, 1, 7] * 2, 1, 1, 8, 4)
    assert game.log().count("hull holds (17 against side or rear armour 18)") == 2
    assert not game.alive("tank")


def test_guns_and_grenades_are_used_against_a_vehicle_but_not_heavy_ones():
    def chance(*weapons):
        board = assault(list(weapons), "rhino", "guardsman").board
        return board.rules.melee_odds(board, "hero", "tank").kills[-1]

    assert chance("krak-grenade") == pytest.approx(float((3 @ d(6) + 6 >= 18).mean()) / 2)
    assert chance("lascannon") == chance()


def test_a_thunder_hammer_always_penetrates():
    board = assault(["thunder-hammer"], "land-raider", "space-marine").board
    assert board.rules.melee_odds(board, "hero", "tank").kills[-1] == pytest.approx(0.5)


def test_a_walker_charges_and_fights_as_infantry():
    game = Skirmish(
        unit("dread", "marine-dreadnought", (24, 10)),
        [unit("mob", "nob", (24, 23), weapons=[]), RESERVE],
    )
    game.give(Declare("dread", "charge"), 1, 2, 2, 2, 2)
    assert "+6 Weapon Skill, +1 charging" in game.log() and not game.alive("mob")


def hit_walker(location, *dice):
    return shooting_at("marine-dreadnought").give(FIRE, HIT, location, *THROUGH, *dice)


def test_damaged_legs_halt_stagger_or_lame_a_walker():
    assert "the legs are penetrated" in hit_walker(1, 1).log()
    game = hit_walker(1, 1).skip_to("movement", side=1)
    assert 'has 0"' in game.refusal(game.step("tank", 0, 1))
    assert hit_walker(1, 2, 3, 3).at("tank.1") == (27, 24, 0)
    game = hit_walker(1, 3).skip_to("movement", 2, side=1)
    assert 'has 2"' in game.refusal(game.step("tank", 0, 3, "run"))


def test_a_walker_loses_an_attack_with_its_arm_and_may_be_halved():
    def kills(game):
        return game.board.rules.melee_odds(game.board, "tank", "spare").kills[-1]

    whole = kills(shooting_at("marine-dreadnought"))
    assert kills(hit_walker(4, 2)) < kills(hit_walker(2, 3)) < whole
    game = hit_walker(4, 2).skip_to("movement", side=1)
    assert 'has 3"' in game.refusal(game.step("tank", 0, 4))


def test_a_breached_walker_may_stall_or_explode():
    game = hit_walker(4, 1).skip_to("movement", 3, side=1)
    assert (
        "stalls" in game.log() and game.board.rules.shooting_odds(game.board, "tank", "gun").reason
    )
    assert hit_walker(4, 3).skip_to("movement", 3, side=1).alive("tank")
    game = hit_walker(4, 3).skip_to("movement", 2, side=1)
    assert (game.alive("tank"), kills(game)) == ([], {"gun": 1})


def test_a_damaged_vehicle_gives_up_half_its_victory_points():
    game = shooting_at()
    assert game.board.rules.casualty_points(game.board, 0) == 0
    assert game.board.rules.casualty_points(game.give(FIRE, HIT, TRACK, *THROUGH, 1).board, 0) == 1


def test_a_damage_table_must_exist_and_cover_the_die():
    hull = {"name": "hull", "faces": 6, "table": "hul"}
    with pytest.raises(Invalid, match="did you mean 'hull'"):
        skirmish.board(
            house_rules={"profiles": {"rhino": {"vehicle": {"locations": [hull], "mounts": []}}}}
        )
    with pytest.raises(Invalid, match="add up to 6"):
        skirmish.board(house_rules={"vehicle_charts": {"damage": {"hull": {"results": []}}}})


# The chance that each table destroys, read from the rules and not from the data.
DESTROYS = {"track": d(6) == 6, "hull": d(6) >= 4, "turret": d(6) >= 4}
DESTROYS["sponson"] = (d(6) == 6) & DESTROYS["hull"]
RUSS_FRONT = {"track": 16, "hull": 22, "sponson": 17, "turret": 25}
RUSS_LOCATION = icepool.Die(["track", "hull", "hull", "sponson", "turret", "turret"])


def ruins(penetration, part):
    return (penetration >= RUSS_FRONT[part]) & DESTROYS[part]


def test_the_odds_of_destroying_a_tank_agree_with_icepool():
    lascannon, cannon = 3 @ d(6) + 9, 3 @ d(6) + 8
    single = (d(6) >= 2) & RUSS_LOCATION.map(lambda part: ruins(lascannon, part))
    board = shooting_at().board
    assert board.rules.shooting_odds(board, "gun", "tank").kills[1] == pytest.approx(
        float(single.mean())
    )

    twin = RUSS_LOCATION.map(lambda part: ruins(lascannon, part) | ruins(lascannon, part))
    blast = sum((d(6) >= 4) & ruins(cannon, part) for part in RUSS_FRONT) > 0
    for blow, oracle in (
        (Blow(9, -6, Dice(2), twin=True), twin),
        (Blow(8, -3, Dice(2), area=True), blast),
    ):
        assert harm(board, "tank.1", blow, (24, 10, 0)).wounds(1)[1] == pytest.approx(
            float(oracle.mean())
        )


@pytest.mark.parametrize(
    ("profile", "weapon"),
    [
        ("leman-russ", "multi-melta"),
        ("war-buggy", "heavy-bolter"),
        ("ork-dreadnought", "assault-cannon"),
    ],
)
def test_the_odds_of_destroying_a_vehicle_agree_with_sampled_play(profile, weapon):
    game = shooting_at(profile, gun=gunner(weapon=weapon))
    before, dice, games, destroyed = game.state, SeededDice(1), 600, 0
    chance = game.offer("gun", "Shoot", "tank").odds().kills[1]
    for _ in range(games):
        game.board.state, action, faces = before, game.prompt.accept(FIRE), None
        with suppress(StopIteration):
            while step := action.send(faces):
                if isinstance(step, Roll):
                    faces = tuple(dice.next_face(step.sides) for _ in range(step.count))
                else:
                    game.board.state, faces = step.apply(game.state), None
        destroyed += not game.alive("tank")
    error = (chance * (1 - chance) / games) ** 0.5
    assert destroyed / games == pytest.approx(chance, abs=3 * error)
