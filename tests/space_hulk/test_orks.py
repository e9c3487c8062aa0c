"""Orks and Gretchin, with figures from the rule text."""

import pytest

from engine.ai import decide
from engine.events import Attacked, HandChanged, Marked
from engine.orders import Choose, Declare, IllegalOrder, Pass
from engine.rules.space_hulk import assault, psychic, shots
from engine.rules.space_hulk.marks import Mark
from tests.invariants import fight_checked
from tests.space_hulk.staging import DOWN, LEFT, UP, Hulk, board, marine, model, stealer

HALL = "aaabbbcccddd"
ROOM = "aaaaaa\naaaaaa\naaaaaa"
FAR_OFF = "aaabbbcccddd.z"
SMITE = ("Smite",)


def boy(id, *at, **keys):
    return model(id, "ork-boy", *at, **keys)


def grot(id, *at, **keys):
    return model(id, "gretchin", *at, **keys)


def bomber(*at, **keys):
    return model("b", "gretchin-bomber", *at, **keys)


def coven(plan, others=(), foes=(), cards=SMITE, **keys):
    """A Weirdboy at [1, 0], with a Minder behind him."""
    orks = [model("w", "weirdboy", 1, 0), model("minder", "minder", 0, 0), *others]
    game = Hulk(plan, orks, list(foes) or [stealer("s", 13, 0)], opening=[1, 1], **keys)
    game.rule(HandChanged(psychic.HAND, 0, cards))
    return game


def need(game, firer, target, weapon=None):
    firer, target = game.model(firer), game.model(target)
    shot = shots.plan_at(game.board, firer.id, weapon or firer.weapons[0], target.id)
    return shots.hit_on(game.board, shot, shot.square).need


def blows(game, unit, flank="front"):
    fighter = assault.fighter(game.board, game.model(unit).id, "", flank)
    return fighter.dice, fighter.plus, fighter.parries


def recruit_plays(game):
    side = game.state.active
    game.dice.faces = [4] * 200
    while game.prompt and game.state.active == side:
        game.battle.answer(decide(game.battle, "recruit"))


def test_orks_and_gretchin_have_five_action_points_and_no_command_points():
    game = Hulk(FAR_OFF, [boy("o", 0, 0), grot("g", 11, 0)], [stealer("s", 13, 0)])
    game.command(6)
    assert (game.ap("o"), game.ap("g")) == (5, 5)
    with pytest.raises(IllegalOrder):
        game.move("o", 6, 0)


def test_each_cheer_gives_two_points_and_costs_the_cheerer_his_turn():
    orks = [boy("o", 2, 1), grot("g", 0, 0), boy("p", 0, 2), boy("away", 0, 1, facing=LEFT)]
    game = Hulk(ROOM + ".z", orks, [stealer("s", 7, 2)])
    game.do("o", "cheer", "g")
    game.do("o", "cheer", "p")
    assert (game.ap("o"), game.ap("g"), game.ap("p")) == (9, 0, 0)
    with pytest.raises(IllegalOrder):
        game.do("o", "cheer", "away")


def test_a_cheer_is_lost_out_of_sight_and_none_comes_from_one_who_has_acted():
    orks = [boy("o", 2, 0), grot("g", 0, 0), grot("h", 3, 0)]
    game = Hulk("aaaa.z\n..a\n..a", orks, [stealer("s", 5, 0)])
    game.do("h", "turn about")
    with pytest.raises(IllegalOrder):
        game.do("o", "cheer", "h")
    game.do("o", "cheer", "g")
    game.move("o", 2, 2)
    assert game.ap("o") == 3


def test_boyz_nobz_and_gretchin_fight_as_the_text_says_and_blades_add_one():
    orks = [boy("bare", 0, 0, weapons=["boltgun"]), boy("o", 1, 0), grot("g", 2, 0)]
    game = Hulk(FAR_OFF, [*orks, model("nob", "ork-nob", 3, 0)], [stealer("s", 13, 0)])
    assert [blows(game, id) for id in ("bare", "o", "g", "nob")] == [
        (1, -2, 0),
        (1, -1, 0),
        (1, -4, 0),
        (1, 0, 0),
    ]


def test_a_nob_is_never_struck_with_terror():
    orks = [boy("o", 0, 0), model("nob", "ork-nob", 0, 2)]
    game = Hulk(ROOM, [model("t", "hive-tyrant", 5, 1)], orks)
    game.do("t", "turn left")
    assert (game.marked("o", Mark.TERRIFIED), game.marked("nob", Mark.TERRIFIED)) == (1, 0)


def test_a_gretchin_survives_a_heavy_flamer_only_on_a_double_one():
    game = Hulk(HALL, [marine("m", 0, 0, weapons=["heavy-flamer"])], [grot("g", 4, 0)])
    game.shoot("m", "g", dice=[1, 1])
    assert game.alive("g")
    game = Hulk(HALL, [marine("m", 0, 0, weapons=["heavy-flamer"])], [grot("g", 4, 0)])
    game.shoot("m", "g", dice=[1, 2])
    assert not game.alive("g")


def test_a_bomb_kills_its_bearer_and_blocks_sight_until_the_next_ork_turn():
    orks = [bomber(3, 0), boy("o", 0, 0)]
    game = Hulk(HALL, orks, [stealer("s", 5, 0), stealer("t", 9, 0)])
    game.do("b", "detonate", dice=[2])
    assert (game.alive("b"), game.alive("s")) == (False, False)
    game.end_turn()
    assert game.state.clouds
    game.end_turn()
    assert need(game, "o", "t") == 6


@pytest.mark.parametrize(("facing", "may"), [(LEFT, True), (UP, True), (90, False)])
def test_a_bomber_who_sees_his_attacker_may_set_it_off_instead_of_fighting(facing, may):
    game = Hulk(HALL, [stealer("s", 3, 0, facing=90)], [bomber(4, 0, facing=facing)])
    game.do("s", "assault", "b", dice=[] if may else [6, 6, 6, 1])
    if may:
        game.give(Choose("detonate"), dice=[2])
    assert (game.alive("b"), game.alive("s")) == (False, not may)


def test_a_suicidal_run_is_nine_points_of_movement_and_then_the_bomb():
    game = Hulk(HALL, [bomber(1, 0), boy("o", 0, 0)], [stealer("s", 11, 0)], doors=[[4, 0]])
    game.do("b", "suicidal run")
    for barred in (("b", "overwatch"), ("b", "cheer", "o"), ("o", "overwatch")):
        with pytest.raises(IllegalOrder):
            game.do(*barred)
    game.move("b", 9, 0, dice=[2])
    assert (game.alive("b"), game.alive("s"), game.ap("o")) == (False, False, 5)


@pytest.mark.parametrize("stop", [Pass(), Declare("b", "finish")])
def test_a_run_cannot_follow_another_action_and_ends_in_a_bang_even_if_the_turn_does(stop):
    game = Hulk(HALL, [bomber(1, 0)], [stealer("s", 11, 0)])
    game.move("b", 2, 0)
    with pytest.raises(IllegalOrder):
        game.do("b", "suicidal run")
    game.next_round()
    game.do("b", "suicidal run")
    game.give(stop)
    assert not game.alive("b")


def over_a_body(weapons, second=(11, 0)):
    foes = [model("h", "hybrid", 2, 0, weapons=weapons), stealer("s", *second)]
    game = Hulk(HALL, [grot("g", 1, 0)], foes)
    game.shoot("g", "h", dice=[6])
    game.move("g", 2, 0)
    return game


@pytest.mark.parametrize(("face", "gun"), [(5, "shotgun"), (6, "plasma-gun")])
def test_a_six_loots_one_item_for_two_points_and_a_body_is_looted_once(face, gun):
    game = over_a_body(["plasma-gun", "chain-sword"])
    game.do("g", "loot", "h", dice=[face])
    assert (game.model("g").weapons, game.ap("g")) == ((gun,), 1)
    assert not [label for label in game.offers("g") if "Loot" in label]


def test_no_looting_beside_an_enemy_in_a_later_turn_or_of_a_heavy_weapon():
    late = over_a_body(["lasgun"])
    late.next_round()
    for game in (over_a_body(["lasgun"], (3, 0)), late, over_a_body(["lascannon"])):
        with pytest.raises(IllegalOrder):
            game.do("g", "loot", "h")


def test_against_genestealers_orks_are_set_up_as_models():
    mob = [{"id": "mob", "profile": "ork-boy", "count": 3}]
    game = Hulk(HALL, mob, [stealer("s", 11, 0)], starts=[{"side": "A", "sections": "a"}])
    assert sorted(game.at(m.unit) for m in game.living(0)) == [(0, 0), (1, 0), (2, 0)]


def test_there_are_eight_ork_blips_and_fourteen_gretchin_blips_of_five_points():
    blips = [model(f"b{n}", "ork-blip", n, 0) for n in range(22)]
    game = Hulk("a" * 22 + ".z", blips, [marine("m", 23, 0)])
    faces = [game.state.hand(f"b{n}", 0)[0] for n in range(22)]
    assert (faces.count("Ork"), faces.count("Gretchin"), game.ap("b0")) == (8, 14, 5)


@pytest.mark.parametrize(("face", "found"), [(2, ["gretchin"] * 2), (5, ["ork-nob"])])
def test_a_blip_is_rolled_for_only_when_it_is_converted(face, found):
    options = {0: {"blips": {"letters": {"Gretchin 5": [{"profile": "ork-nob"}]}}}}
    blips = [model("b", "ork-blip", 0, 0)]
    game = Hulk(FAR_OFF, blips, [marine("m", 13, 0)], options=options, hides={"b": "Gretchin"})
    game.do("b", "convert", dice=[face])
    game.settle()
    assert [each.profile for each in game.living(0)] == found


def test_any_blip_is_as_tough_as_an_ork():
    marines = [marine("m", 0, 0, weapons=["grenade-launcher"])]
    blips = [model("b", "ork-blip", 3, 2)]
    game = Hulk("aaab\n...b\n...b", marines, blips, hides={"b": "Gretchin"})
    game.shoot("m", (3, 0), dice=[1])
    assert game.alive("b")
    game.shoot("m", (3, 0), dice=[2])
    assert not game.alive("b")


def test_a_kombi_weapon_fires_either_barrel_as_a_separate_action():
    game = Hulk(HALL, [model("nob", "ork-nob", 0, 0)], [stealer("s", 7, 0)])
    game.shoot("nob", "s", dice=[5])
    game.shoot("nob", "s", "grenade-launcher", dice=[4])
    left = shots.shots_left(game.board, "nob.1", "grenade-launcher")
    assert (game.alive("s"), game.ap("nob"), left) == (False, 3, 9)


def test_a_shotgun_fires_slugs_or_a_hellfire_shell():
    game = Hulk(HALL, [grot("g", 0, 0, weapons=["shotgun", "hellfire-shell"])], [marine("m", 7, 0)])
    assert (need(game, "g", "m"), need(game, "g", "m", "hellfire-shell")) == (6, 3)


def shokk(*foes, **keys):
    orks = [boy("o", 0, 1, weapons=["shokk-attack-gun"]), grot("g", 0, 0)]
    return Hulk(ROOM, orks, [marine("m", 4, 1, facing=LEFT), *foes], **keys)


def test_a_shokk_hit_kills_target_and_gretchin_and_the_gun_needs_another():
    game = shokk(marine("n", 5, 1))
    game.shoot("o", "m", dice=[2])
    assert (game.alive("m"), game.alive("g")) == (False, False)
    with pytest.raises(IllegalOrder, match="needs a Gretchin"):
        game.shoot("o", "n")


@pytest.mark.parametrize(("face", "square"), [(3, (3, 1)), (4, (4, 2)), (5, (4, 0)), (6, (5, 1))])
def test_a_shokk_miss_scatters_a_gretchin_who_attacks_at_plus_six(face, square):
    game = shokk()
    game.shoot("o", "m", dice=[1, face, 3, 4])
    assert (game.at("g"), game.alive("m"), game.ap("g")) == (square, False, 0)


def test_a_scattered_gretchin_dies_in_the_warp_in_a_crate_or_in_another_model():
    for game, dice in (
        (shokk(), [1, 2]),
        (shokk(crates=[[5, 1]]), [1, 6]),
        (shokk(marine("n", 5, 1)), [1, 6, 2]),
    ):
        game.shoot("o", "m", dice=dice)
        assert (game.alive("g"), [each.unit for each in game.living(1)]) == (False, ["m"])


@pytest.mark.parametrize(("face", "victim"), [(3, "g"), (4, "o")])
def test_overwatch_fires_at_the_gunner_or_else_the_gretchin_but_never_both(face, victim):
    orks = [boy("o", 0, 1, weapons=["shokk-attack-gun"]), grot("g", 0, 0)]
    foes = [stealer("s", 3, 0, facing=DOWN), marine("m", 5, 1, facing=LEFT)]
    game = Hulk(ROOM, orks, foes)
    game.rule(Marked(Mark.ON_WATCH, {"m.1": 1}))
    game.shoot("o", "s", dice=[1, face, 6, 1, 1, *[1] * (face == 3), 6, 5])
    assert [id for id in "og" if not game.alive(id)] == [victim]


def test_recruit_runs_a_bomber_into_a_crowd_and_bursts_a_brain():
    game = Hulk(HALL, [bomber(1, 0)], [stealer("s", 10, 0), stealer("t", 11, 0)])
    recruit_plays(game)
    assert not game.living(1)
    game = coven(HALL, foes=[marine("m", 8, 0)], cards=("Aura",))
    recruit_plays(game)
    assert any(isinstance(e, Attacked) and e.kind == "psychic" for e in game.battle.events)


def raid(as_blips):
    plan = "aaabbbbcccdd\naaa.e..ccc\naaa.eeeccc"
    kits = (None, ["heavy-flamer"], ["assault-cannon"])
    marines = [marine(f"m{n}", 9, n, facing=LEFT, weapons=kit) for n, kit in enumerate(kits)]
    troops = ("ork-nob", "weirdboy-4", "minder", "minder", "gretchin", "gretchin-bomber", "ork-boy")
    orks = [model(f"o{n}", troop) for n, troop in enumerate(troops)]
    orks.append(boy("shokk", weapons=["shokk-attack-gun"]))
    return board(
        plan,
        [] if as_blips else orks,
        marines,
        options={0: {"race": "orks", "blips": {"start": 3, "each_turn": 1}}} if as_blips else {},
        keys={"turns": 3, "victory": {}},
        doors=[[3, 0], [6, 2]],
        entries=[[0, 0], [0, 2]],
        starts=[{"side": "A", "sections": "a"}],
    )


@pytest.mark.parametrize("player", ["random", "recruit"])
@pytest.mark.parametrize("as_blips", [False, True])
def test_ork_battles_end_cleanly(player, as_blips):
    opening = raid(as_blips)
    for seed in range(2):
        assert fight_checked(opening, seed, [player]).state.over


def test_a_kombi_may_be_loaded_with_crack_grenades():
    game = Hulk(HALL, [model("n", "ork-nob", 0, 0, weapons=["kombi-crack"])], [marine("m", 8, 0)])
    game.shoot("n", "m", "kombi-crack-grenade", dice=[3])
    assert not game.alive("m")
    assert (game.ap("n"), shots.shots_left(game.board, "n.1", "kombi-crack-grenade")) == (4, 9)


def test_recruit_walks_a_gretchin_to_a_body_and_loots_it():
    foes = [marine("m", 3, 0, profile="space-marine"), stealer("s", 13, 0)]
    game = Hulk(FAR_OFF, [grot("g", 1, 0)], foes)
    game.shoot("g", "m", dice=[6])
    game.dice.faces = [6]
    for _ in range(2):
        game.battle.answer(decide(game.battle, "recruit"))
    game.settle()
    assert game.at("g") == (3, 0) and "shotgun" not in game.model("g").weapons


def test_a_bomber_may_fight_and_keep_his_bomb():
    game = Hulk(HALL, [stealer("s", 3, 0, facing=90)], [bomber(4, 0, facing=LEFT)])
    game.do("s", "assault", "b")
    game.pick("fight", dice=[6, 6, 6, 1])
    assert (game.alive("b"), game.alive("s"), dict(game.state.clouds)) == (False, True, {})
