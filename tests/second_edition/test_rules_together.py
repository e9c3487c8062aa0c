"""Where two rules meet: overwatch with vehicles, morale with transports, and the like."""

from engine.events import Marked
from engine.orders import Declare, Shoot
from engine.rules.common.contact import contacts
from engine.rules.second_edition.fighting.combat import plan_bout
from tests.skirmish import Skirmish, board, line, unit

RED_SPARE, BLUE_SPARE = unit("y", "gretchin", (46, 46)), unit("x", "guardsman", (46, 2))
LASCANNON = unit("a", "guardsman", (10, 10), weapons=["lascannon"])
HIT, MISS, TRACK, HULL, THROUGH = 6, 1, 1, 3, (6, 6, 6)
PASS, FAIL = (1, 1), (6, 6)


def skirmish(blue, red, *terrain, **keys):
    return Skirmish([*blue, BLUE_SPARE], [*red, RED_SPARE], terrain, **keys)


def watching(blue, red, until="movement", **keys):
    return skirmish(blue, red, **keys).give(Declare("a", "overwatch")).skip_to(until, side=1)


def marked(game, name, bearer, value=1):
    game.battle.intervene([Marked(name, {bearer: value})])
    return game


def test_a_ram_that_overwatch_stops_hits_nothing_further_on():
    game = watching([LASCANNON], [unit("v", "rhino", (10, 26))])
    game.give(game.offer("v", "Ram", "a").order)
    game.give(Shoot("a", "v"), HIT, TRACK, *THROUGH, 3)
    assert game.at("v.1") == (10, 26, 0) and game.alive("a") and "run down" not in game.log()


def test_a_ram_goes_its_whole_way_and_survivors_step_aside():
    file = unit("b", "ork-boy", *((10, y) for y in (16, 18.5, 21, 23.5)))
    game = skirmish([unit("a", "leman-russ", (10, 10))], [file]).skip_to("movement")
    game.give(game.offer("a", "Ram", "b").order, 1, 1, 1)
    assert game.at("a.1") == (10, 20, 0) and len(game.alive("b")) == 4
    assert game.at("b.4") == (10, 23.5, 0)
    assert game.board.crowd.of(["a.1"]).gaps(game.board.crowd.of(["b.2", "b.3"])).min() > 0.2


def test_a_vehicle_that_overwatch_stops_has_moved_only_so_far():
    game = watching([LASCANNON], [unit("v", "rhino", (10, 26))])
    game.give(game.offer("v", "Combat").aim((10, 14, 0)))
    game.give(Shoot("a", "v"), HIT, TRACK, *THROUGH, 3)
    assert game.has("speed", "v.1") < 1


def chimera_with(profile, count, *others):
    riders = {"id": "riders", "profile": profile, "count": count, "aboard": "v"}
    return skirmish([LASCANNON], [unit("v", "chimera", (10, 26)), riders, *others])


def test_passengers_who_lose_a_quarter_in_a_wreck_take_a_break_test():
    game, flung = chimera_with("guardsman", 4).skip_to("shooting"), (6, 6, 1, 1, 1, 3, 3)
    game.give(Shoot("a", "v"), HIT, TRACK, *THROUGH, *flung, *PASS)
    assert game.alive("riders") == [2, 3, 4] and game.rolls()[-1][0] == "break test"


def test_a_commander_who_dies_aboard_is_mourned_round_his_vehicle():
    game = chimera_with("guard-captain", 1, line("b", "guardsman", 5, 34)).skip_to("shooting")
    game.give(Shoot("a", "v"), HIT, HULL, *THROUGH, 4, *PASS)
    assert "The commander of Red has fallen. B holds its nerve." in game.log()


def terrified(*others):
    red = [unit("b", "guardsman", (10, 19.9)), *others]
    return skirmish([unit("a", "carnifex", (10, 10))], red)


def test_chargers_keep_to_the_unit_that_they_declared_on():
    game = terrified(line("c", "guardsman", 3, 20, x=14))
    game.give(Declare("a", "charge"), *FAIL, 6, 6).end_phase()
    assert "falls short" in game.log() and not contacts(game.board)


def test_the_broken_flee_again_from_what_follows_them_in_the_same_turn():
    game = terrified().give(Declare("a", "charge"), *FAIL, 2, 2).end_phase()
    assert game.end_phase(3, 3).at("b.1")[1] == 19.9 + 4 + 6


def test_deathspitters_share_out_their_marks():
    blue = line("a", "tyranid-warrior", 2, 10, pitch=3, weapons=["deathspitter"])
    game = skirmish([blue], [line("b", "space-marine", 4, 20, pitch=3)]).skip_to("shooting")
    assert game.offer("a", "Shoot", "b").odds().kills[2] > 0.2


def test_boarding_in_the_open_draws_overwatch():
    red = [unit("v", "chimera", (15, 26)), unit("b", "guardsman", (9, 26))]
    game = watching([unit("a", "guardsman", (10, 10))], red)
    game.give(game.offer("b", "Board").order)
    assert "-1 entering cover" in game.offer("a", "Fire", "b").details()[0]
    assert game.give(Shoot("a", "b"), MISS).state.models["b.1"].aboard == "v.1"


def test_a_walker_turns_to_fire_on_overwatch():
    game = watching([unit("a", "marine-dreadnought", (10, 10))], [unit("b", "guardsman", (25, 10))])
    game.give(game.step("b", -2, 0)).give(Shoot("a", "b"), MISS)
    assert game.state.models["a.1"].facing == 90


def test_a_vehicles_guns_may_each_have_their_own_target_on_overwatch():
    red = [unit("b", "guardsman", (10, 12)), unit("c", "guardsman", (38, 12))]
    game = watching([unit("a", "land-raider", (24, 10))], red, "shooting")
    game.give(Shoot("a", "b"), MISS).give(Shoot("a", "c"), MISS)
    assert game.prompt.side == 1 and not game.has("overwatch", "a")


def test_a_burning_model_does_not_fire_on_overwatch():
    scouts = line("a", "scout", 2, 10, weapons=["boltgun"])
    game = marked(watching([scouts], [unit("b", "guardsman", (10, 28))]), "burning", "a.1", 4)
    assert game.give(game.step("b", 0, -1)).offer("a", "Fire").details()[0].startswith("1 ×")


def test_shots_that_fall_short_use_their_charge_and_test_overwatch():
    red = [unit("b", "guardsman", (10, 30), weapons=["plasma-pistol"])]
    blue = [unit("a", "guardsman", (10, 10))]
    game = watching(blue, red, "shooting", options={"pre_measuring": False}).end_phase()
    assert "fall short. A loses overwatch." in game.give(Shoot("b", "a"), *FAIL).log()
    assert game.has("recharging", "b.1")


def test_shaken_marines_keep_their_overwatch():
    red = [unit("b", "guardsman", (10, 30), weapons=["lascannon"]), unit("c", "nob", (14, 16))]
    game = watching([line("a", "space-marine", 4, 10)], red, "shooting").end_phase()
    game.give(Shoot("b", "a"), HIT, 6, *PASS, *FAIL)
    assert game.has("shaken", "a") and game.has("overwatch", "a")


def test_a_weapon_in_both_hands_leaves_none_for_a_second_or_a_parry():
    nob = unit("a", "nob", (10, 10), weapons=["bolt-pistol", "chainsword", "two-handed-power-axe"])
    bout = plan_bout(board(nob, unit("b", "space-marine", (10, 11))), "a.1", "b.1")
    assert (bout.attacker.hand.dice, bout.defender.hand.parried) == (1, 0)
    assert str(bout.attacker.harm.wound) == "2+"


def test_a_hidden_character_takes_no_share_of_the_hits_on_a_squad():
    red = [unit("b", "guardsman", (10, 22)), unit("h", "commissar", (10, 24.5))]
    wood = {"kind": "wood", "at": (10, 26), "size": (6, 6)}
    game = marked(skirmish([unit("a", "guardsman", (10, 10))], red, wood), "hidden", "h")
    game.skip_to("shooting").give(Shoot("a", "b"), HIT, 1)
    assert [purpose for purpose, _ in game.rolls()] == ["to hit", "to wound"]


def test_a_burst_that_allowed_for_no_cover_passes_over_a_man_in_it():
    red = unit("b", "guardsman", (11, 21), (13.8, 21.8), (10, 24), (8.5, 24))
    crater = {"kind": "crater", "at": (14, 22), "size": (3, 3)}
    game = skirmish([unit("a", "guardsman", (11, 10), weapons=["heavy-bolter"])], [red], crater)
    game.skip_to("shooting").give(Shoot("a", "b"), 4, 1, 1, 6, 6, *PASS)
    assert game.alive("b") == [2, 4]


def test_a_vehicle_may_catch_fire():
    blue = [unit("a", "guardsman", (10, 10), weapons=["flamer"])]
    game = skirmish(
        [*blue, line("c", "guardsman", 1, 40, x=42)], [unit("b", "war-buggy", (10, 16))]
    )
    assert game.skip_to("shooting").give(Shoot("a", "b"), 4, 1, 1, 4).has("burning", "b.1")


def test_hatred_is_fresh_in_the_combat_that_a_victor_follows_up_into():
    red = [unit("b", "space-marine", (10, 11)), unit("c", "space-marine", (12.5, 10))]
    game = marked(skirmish([unit("a", "chaos-lord", (10, 10))], red), "locked", "a.1")
    game.skip_to("movement").end_phase(6, 6, 2, 6, 6, 1)
    assert plan_bout(game.board, "a.1", "c.1").attacker.hand.rerolls_below == 4


def test_an_enemy_at_an_abandoned_gun_does_not_drive_its_crew_from_cover():
    models = [{"profile": "rapier", "at": (10, 30)}, {"profile": "guardsman", "at": (10, 7)}]
    wood = {"kind": "wood", "at": (10, 6), "size": (6, 6)}
    game = skirmish([{"id": "a", "models": models}], [unit("b", "gretchin", (10, 31.4))], wood)
    marked(game, "broken", "a").end_phase()
    assert "cowers in cover" in game.log() and game.at("a.2") == (10, 7, 0)


def test_grenades_that_have_blown_up_are_not_clamped_on_a_vehicle():
    def bite(game):
        return plan_bout(game.board, "a.1", "v.1").attacker.harm.bite

    blue = [unit("a", "guardsman", (10, 10), weapons=["lasgun", "krak-grenade"])]
    game = skirmish(blue, [unit("v", "rhino", (10, 12.3))])
    assert bite(game) > bite(marked(game, "no grenades", "a.1"))


def test_a_tank_that_has_fired_every_gun_is_offered_nothing_more():
    blue = [unit("a", "chimera", (10, 10)), unit("c", "guardsman", (14, 10))]
    game = skirmish(blue, [unit("b", "rhino", (10, 30))]).skip_to("shooting")
    assert "against front armour 12–20" in game.offer("a", "Shoot", "b").details()[0]
    game.battle.intervene([Marked("fired", {"a.1/turret gun": 1, "a.1/hull gun": 1})])
    assert all(offer.refusal for offer in game.prompt.offers("a"))
