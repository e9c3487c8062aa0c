"""Where two rules meet: what a shot uncovers, what a death leaves, and what a marker stops."""

import pytest

from engine.events import CloudChanged, Marked, Wounded
from engine.orders import Choose, Declare, IllegalOrder, Pass
from engine.rules.space_hulk import psychic, shots
from engine.rules.space_hulk.extras.terror import HARDENED
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.points import command_points_for
from engine.rules.space_hulk.races.harlequins import SHAMED
from engine.rules.space_hulk.races.necrons import FALLEN, Remains
from engine.rules.space_hulk.races.squigs import REGROWING
from engine.rules.space_hulk.scene import grid_of
from engine.templates import Cloud
from tests.space_hulk.staging import LEFT, Hulk, blip, marine, model, stealer

HALL = "aaabbbcccddd"
FIELD_KIT = ["storm-bolter", "power-field-generator"]


def foe(id, profile, *at, **keys):
    return model(id, profile, *at, facing=LEFT, **keys)


def warriors(*columns):
    return [foe(id, "necron-warrior", at, 0) for id, at in zip("nkl", columns, strict=False)]


def cover(game, weapon, columns, kind="plasma"):
    spread = tuple(grid_of(game.board).point((column, 0, 0)) for column in columns)
    game.rule(CloudChanged(weapon, Cloud(kind, spread[0], 0.5, weapon, spread=spread)))


def screened(firer, plan=HALL):
    return Hulk(plan, [firer], [stealer("s", 5, 0), blip("b", 8, 0)], hides={"b": 1})


def test_a_sweep_goes_on_to_a_blip_that_it_uncovers():
    game = screened(marine("m", 0, 0, profile="tarantula-gunner"))
    game.shoot("m", "s", "tarantula-barrage", dice=[6, 6])
    game.default(dice=[6, 6])
    assert not game.alive("b") and game.model("b").profile == "genestealer"


def test_a_salvo_goes_on_to_a_blip_that_it_uncovers():
    game = screened(marine("m", 0, 0, profile="cyclone-terminator"))
    game.do("m", "salvo")
    game.pick("cyclone-crack at s", dice=[6])
    game.default()
    game.pick("cyclone-crack at b", dice=[6, 6])
    assert not game.alive("b")


def test_a_volley_goes_on_to_a_blip_that_it_uncovers():
    kit = ["twin-heavy-bolters", "mounted-assault-cannon", "mounted-lascannon"]
    game = screened(model("d", "chaos-dreadnought", 0, 0, weapons=kit), f"{HALL}\naa")
    game.do("d", "volley 2")
    game.pick("mounted-assault-cannon at s", dice=[6, 6, 5])
    game.default()
    game.pick("mounted-assault-cannon at b", dice=[6, 6, 5])
    assert not game.alive("b")


def test_a_horror_that_overwatch_uncovers_strikes_terror_at_once():
    brood = [stealer("s", 5, 0), foe("t", "hive-tyrant", 8, 0)]
    game = Hulk(HALL, [marine("m", 0, 0, weapons=["assault-cannon"])], brood)
    game.do("m", "overwatch")
    game.end_turn()
    game.move("s", 4, 0, dice=[6, 5, 1])
    assert game.marked("m", Mark.TERRIFIED)


def test_a_horror_that_a_missile_uncovers_ends_the_salvo():
    brood = [stealer("s", 5, 0), foe("t", "hive-tyrant", 8, 0)]
    game = Hulk(HALL, [marine("m", 0, 0, profile="cyclone-terminator")], brood)
    game.do("m", "salvo")
    game.pick("cyclone-crack at s", dice=[6, 6])
    assert game.marked("m", Mark.TERRIFIED) and game.alive("t")


def test_a_horror_seen_as_flames_go_out_is_got_over_as_the_turn_begins():
    flamer = marine("f", 1, 0, weapons=["heavy-flamer"])
    game = Hulk(HALL, [flamer], [foe("t", "hive-tyrant", 10, 0)], doors=[[9, 0]])
    game.shoot("f", (4, 0))
    game.end_turn()
    game.do("t", "door", "door-9-0")
    assert not game.marked("f", HARDENED)
    game.end_turn()
    assert game.marked("f", HARDENED) and game.ap("f") == 4


def test_overwatch_fires_at_a_tarantula_that_shields_its_gunner():
    gunner = marine("m", 0, 0, profile="tarantula-gunner")
    game = Hulk(HALL, [foe("c", "chaos-terminator", 9, 0)], [gunner])
    game.do("c", "overwatch")
    game.end_turn()
    game.do("m", "push forward", dice=[6, 1])
    assert (game.alive("m-gun"), game.alive("m")) == (False, True)


@pytest.mark.parametrize("first", [True, False])
def test_recharging_is_counted_in_the_owners_turns_whoever_plays_first(first):
    sides = [model("h", "trouper", 0, 0, weapons=["harlequin-plasma-pistol"])], [stealer("s", 9, 0)]
    game = Hulk(HALL, *sides[:: 1 if first else -1])
    if not first:
        game.end_turn()
    game.shoot("h", "s", dice=[1])
    game.end_turn()
    assert shots.unready(game.board, "h.1", "harlequin-plasma-pistol") == "It is recharging."
    game.end_turn()
    game.do("h", "overwatch")
    game.end_turn()
    game.move("s", 8, 0, dice=[1])
    game.end_turn()
    assert not shots.unready(game.board, "h.1", "harlequin-plasma-pistol")


def test_cutting_down_a_tarantulas_gunner_is_a_solo_and_earns_a_death_step():
    marines = [marine("m", 3, 0, profile="tarantula-gunner"), marine("x", 11, 0)]
    game = Hulk(HALL, [model("h", "trouper", 2, 0)], marines)
    game.mark(Mark.SOLO, "h.1")
    game.do("h", "assault", "m", dice=[1])
    game.end_turn()
    assert not game.marked("h", SHAMED)
    game = Hulk(HALL, [model("h", "solitaire", 2, 0)], marines)
    game.do("h", "assault", "m", dice=[1])
    assert not game.offers("h")["Death Step (0 AP)"].refusal


def test_a_power_field_and_a_bursting_cyclone_kill_a_necron_for_good():
    game = Hulk(HALL, [marine("m", 0, 0, weapons=FIELD_KIT)], warriors(4, 7, 8))
    game.aim("m", "throw a field", 4, 0, dice=[3])
    assert not game.alive("n") and not game.marked("n", FALLEN)
    game = Hulk(HALL, warriors(3, 7), [marine("m", 2, 0, profile="cyclone-terminator")])
    game.do("n", "assault", "m", dice=[3, 4, 1])
    assert not game.alive("n") and not game.marked("n", FALLEN)


def test_a_necron_rises_beside_a_power_field_on_its_square():
    game = Hulk(HALL, [marine("m", 0, 0, weapons=FIELD_KIT)], warriors(4, 7, 8))
    game.shoot("m", "n", dice=[6, 1])
    game.aim("m", "throw a field", 4, 0, dice=[3])
    game.end_turn(dice=[6])
    game.next_round()
    assert game.at("n") in ((3, 0), (5, 0))


@pytest.mark.parametrize("marker", ["power-field-generator", "stasis"])
def test_nobody_teleports_into_a_power_field_or_stasis(marker):
    dancer = model("h", "great-harlequin", 0, 0, weapons=["phase-field"])
    game = Hulk(HALL, [dancer], [stealer("s", 11, 0)])
    cover(game, marker, [4])
    with pytest.raises(IllegalOrder, match="empty square"):
        game.aim("h", "phase", 4, 0)
    game.aim("h", "phase", 5, 0)


def test_a_proximity_grenade_hits_those_who_lie_fallen():
    sapper = marine("m", 10, 0, weapons=["proximity-grenades"])
    brood = [foe("q", "squigs", 2, 0), foe("t", "termagant", 0, 0)]
    game = Hulk("aaaaaaaaa.z", [sapper], warriors(1, 6, 8), brood)
    game.end_turn()
    game.rule(Wounded("n.1", 0, "boltgun"), Marked(FALLEN, {"n.1": Remains.FACE_UP.value}))
    game.rule(Wounded("q.1", 0, "boltgun"), Marked(REGROWING, {"q.1": 2}))
    cover(game, "proximity-grenades", [4])
    game.mark("grenade armed", "proximity-grenades")
    game.move("k", 5, 0, dice=[1, 1, 1])
    assert (game.marked("n", FALLEN), game.marked("q", REGROWING)) == (Remains.FACE_DOWN, 0)


@pytest.mark.parametrize(("profile", "mark"), [("squigs", REGROWING), ("necron-warrior", FALLEN)])
def test_a_psychic_blast_leaves_what_a_close_assault_would(profile, mark):
    foes = [foe("t", profile, 4, 0), foe("x", "termagant", 6, 0)]
    game = Hulk(HALL, [marine("k", 0, 0, profile="grey-knight")], foes)
    game.hold("Scan")
    game.do("k", "psychic blast", "t", dice=[6, 1])
    assert not game.alive("t") and game.marked("t", mark) == 2


@pytest.mark.parametrize(
    ("profile", "order"),
    [
        ("grey-knight", ("psychic blast", "t")),
        ("chief-librarian", ("cast assail", None, (8, 0, 0))),
    ],
)
def test_no_psychic_attack_at_one_model_touches_an_acid_blob(profile, order):
    foes = [foe("t", "acid-blob", 5, 0), foe("x", "termagant", 11, 0)]
    game = Hulk(HALL, [marine("p", 0, 0, profile=profile)], foes, hive="b")
    game.hold("Assail")
    with pytest.raises(IllegalOrder, match=r"cannot do that|nothing to cast"):
        game.give(Declare("p", *order))


def test_a_tyranid_casts_cards_through_a_shut_sphincter():
    psyker, target = model("z", "zoanthrope", 0, 0), foe("m", "terminator", 7, 0)
    game = Hulk(HALL, [psyker], [target], hive="abcd", sphincters=[[4, 0]])
    game.hold("Assail")
    game.aim("z", "cast assail", 7, 0)
    assert game.marked("m", Mark.PRONE)


@pytest.mark.parametrize(
    ("caster", "power", "friend"),
    [("weirdboy", ("brain-bursta", "m"), "minder"), ("zoanthrope", ("horror", "t"), "termagant")],
)
def test_no_power_reaches_into_a_miasma(caster, power, friend):
    at = {"t": (3, 0), "m": (11, 0)} if "t" in power else {"t": (0, 0), "m": (3, 0)}
    own = [model("w", caster, 1, 0), model("t", friend, *at["t"])]
    game = Hulk(HALL, own, [foe("m", "terminator", *at["m"])], opening=[3, 3])
    game.hold("Scan")
    offered = len(game.offers("w"))
    cover(game, "miasma", [3, 4, 5], "smoke")
    assert len(game.offers("w")) < offered
    with pytest.raises(IllegalOrder):
        game.do("w", *power)


def test_a_pariahs_terror_leaves_a_psyker_his_force_cards():
    game = Hulk(HALL, [marine("l", 0, 0, profile="lexicanium")], [foe("p", "pariah", 8, 0)])
    assert game.marked("l", Mark.TERRIFIED) and psychic.may_block(game.board, "l.1")


@pytest.mark.parametrize("kind", ["generator", "crate"])
def test_a_chain_fist_cuts_whatever_blows_can_break(kind):
    cutter = marine("m", 0, 0, weapons=["chain-fist"])
    game = Hulk(HALL, [cutter], warriors(9), **{f"{kind}s": [[1, 0]]})
    game.do("m", "cut")
    assert f"{kind}-1-0" in game.state.destroyed


def test_a_broods_command_points_go_with_the_last_who_brings_them():
    brood = [foe("t", "hive-tyrant", 6, 0), foe("w", "tyranid-warrior", 8, 0)]
    game = Hulk(HALL, [marine("m", 0, 0, profile="marine-sergeant", weapons=["lascannon"])], brood)
    game.command(4, 1)
    assert command_points_for(game.board, "w.1") == 4
    game.shoot("m", "t", dice=[6, 6])
    assert command_points_for(game.board, "w.1") == 0


def test_a_terrified_bomber_cannot_set_off_his_bomb():
    game = Hulk(HALL, [model("t", "hive-tyrant", 3, 0)], [foe("b", "gretchin-bomber", 4, 0)])
    assert game.marked("b", Mark.TERRIFIED)
    game.dice.faces = [6] * 5
    game.battle.answer(Declare("t", "assault", "b"))
    assert (game.alive("t"), game.alive("b")) == (True, False)


def test_a_weirdboy_out_of_control_has_his_aura_in_his_own_turn():
    orks = [model("w", "weirdboy", 1, 0), model("o", "ork-boy", 11, 0)]
    game = Hulk(HALL, [foe("m", "terminator", 8, 0)], orks, opening=[3])
    game.do("m", "overwatch")
    game.give(Pass(), dice=[3])
    game.settle()
    game.hold("Aura", side=1)
    game.mark("out of control", "w.1", 2)
    game.move("w", 2, 0, dice=[6, 1])
    game.give(Choose("Aura"))
    assert game.alive("w")


def test_a_blip_that_a_proximity_grenade_uncovers_converts_at_once():
    sapper = marine("m", 0, 0, weapons=["proximity-grenades"])
    game = Hulk(HALL, [sapper], [stealer("s", 6, 0), blip("b", 10, 0)], hides={"b": 1})
    game.end_turn()
    cover(game, "proximity-grenades", [4])
    game.mark("grenade armed", "proximity-grenades")
    game.move("s", 5, 0, dice=[6])
    game.default()
    assert game.model("b").profile == "genestealer"


def test_a_cyclone_may_drop_out_of_overwatch_against_a_tarantula():
    gunner = marine("m", 0, 0, profile="tarantula-gunner")
    game = Hulk(HALL, [foe("c", "cyclone-terminator", 9, 0)], [gunner])
    game.do("c", "overwatch", "cyclone-quick-shot")
    game.end_turn()
    game.do("m", "push forward")
    game.pick("drop")
    assert not game.marked("c", Mark.ON_WATCH)


def test_squigs_do_not_stop_to_eat_a_bomber_who_blew_himself_up():
    game = Hulk(HALL, [model("q", "squigs", 3, 0)], [foe("b", "gretchin-bomber", 4, 0)])
    game.do("q", "assault", "b")
    game.dice.faces = [1] * 4
    game.battle.answer(Choose("detonate"))
    assert game.alive("q") and not game.alive("b") and not game.marked("q", Mark.DONE)
