"""Harlequins. Expected values are the rule text's, or the stand-ins for its lost tables."""

import pytest
from pytest import approx

from engine.ai import decide
from engine.events import Attacked, PhaseBegan
from engine.orders import Choose, Declare, IllegalOrder, Pass, Shoot
from engine.rules.space_hulk import assault, psychic, shots
from engine.rules.space_hulk.extras.defensive_stance import STANCE
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.races.harlequin_wargear import CAUGHT
from tests.invariants import fight_checked
from tests.space_hulk.staging import DOWN, LEFT, RIGHT, Hulk, board, marine, model, stealer
from tests.space_hulk.warbands import skirmish

LONG = "a" * 20
KISS, SWORD = ["harlequins-kiss"], ["harlequin-power-sword"]
LOSES = [1, 1, 1]  # a Genestealer's dice


def trouper(id, *at, **keys):
    return model(id, "trouper", *at, **keys)


def solitaire(id, *at, **keys):
    return model(id, "solitaire", *at, **keys)


def under_watch(plan, watcher, troupe, **keys):
    """The Harlequins' turn, with a Terminator on overwatch."""
    game = Hulk(plan, [watcher], troupe, **keys)
    game.do("m", "overwatch")
    game.end_turn()
    return game


def solo(soloist="h.1"):
    troupe = [trouper("h", 1, 0), trouper("i", 0, 0), solitaire("s", 12, 0)]
    game = Hulk(LONG, [marine("m", 8, 0, facing=LEFT)], troupe)
    game.give(Pass())
    game.give(Choose(soloist))
    return game


def next_declaration(game):
    game.end_turn()
    game.give(Pass())
    return {offer.label for offer in game.prompt.offers(None)}


def test_the_harlequin_turn_opens_with_the_solo():
    game = Hulk(LONG, [trouper("h", 0, 0)], [stealer("s", 19, 0)])
    assert game.ap("h") == 6
    game.end_turn()
    steps = [e.phase for e in game.battle.events if isinstance(e, PhaseBegan) and not e.side]
    assert steps == ["declare solo", "actions", "section effects", "clear markers"]


def test_a_deathdance_adds_one_and_goes_on_for_nothing_until_a_draw():
    brood = [stealer("s", 1, 0), stealer("t", 1, 1, facing=0), stealer("u", 1, 2, facing=0)]
    game = Hulk("aa\n.a\n.a", [trouper("h", 0, 0)], brood)
    game.do("h", "deathdance", "s", dice=[3, 3, 1, 1])
    game.give(Choose("follow"))
    game.give(Choose("t.1"), dice=[3, 3, 1, 1])
    game.give(Choose("follow"))
    game.give(Choose("u.1"), dice=[2, 3, 1, 1])
    assert (game.at("h"), game.model("h").facing, game.ap("h")) == ((1, 1), DOWN, 3)
    assert [each.unit for each in game.living(1)] == ["u"]
    game.do("h", "assault", "u", dice=[3, 3, 1, 1])
    assert game.alive("u")


def test_a_caught_kiss_ends_a_deathdance():
    game = Hulk(LONG, [trouper("h", 0, 0, weapons=KISS)], [stealer("s", 1, 0), stealer("t", 2, 0)])
    game.do("h", "deathdance", "s", dice=[6, *LOSES, 1])
    assert (game.prompt.default, game.at("h")) == (Pass(), (0, 0))


def test_a_recruit_charges_and_dances_through_a_crowd():
    brood = [model(id, "termagant", x, 0, facing=LEFT) for id, x in (("s", 3), ("t", 4))]
    game = Hulk(LONG, [trouper("h", 0, 0)], brood)
    game.give(decide(game.battle, "recruit"))
    assert decide(game.battle, "recruit") == Declare("h", "deathdance", "s")


def test_only_certain_weapons_allow_a_harlequins_defensive_stance():
    troupe = [trouper("h", 1, 0, weapons=SWORD), trouper("i", 0, 0)]
    game = Hulk(LONG, troupe, [stealer("s", 2, 0)])
    assert "Overwatch (2 AP)" in game.offers("i")
    with pytest.raises(IllegalOrder):
        game.do("i", "stance")
    game.do("h", "stance")
    game.end_turn()
    game.do("s", "assault", "h", dice=[3, 1, 1, 3])
    assert not game.alive("s")


def test_a_harlequin_leaps_any_way_over_a_friend_or_crate_and_keeps_his_facing():
    troupe = [trouper("h", 5, 0), trouper("i", 4, 0)]
    game = Hulk(LONG, troupe, [stealer("s", 6, 0)], crates=[[2, 0]])
    with pytest.raises(IllegalOrder):
        game.aim("h", "leap", 7, 0)
    game.aim("h", "leap", 3, 0)
    game.aim("h", "leap", 1, 0)
    assert (game.at("h"), game.model("h").facing, game.ap("h")) == ((1, 0), RIGHT, 2)


@pytest.mark.parametrize(("more", "keys"), [([trouper("i", 2, 0)], {}), ([], {"doors": [[1, 0]]})])
def test_a_leap_needs_an_empty_square_and_no_shut_door(more, keys):
    game = Hulk(LONG, [trouper("h", 0, 0), *more], [stealer("s", 19, 0)], **keys)
    with pytest.raises(IllegalOrder):
        game.aim("h", "leap", 2, 0)


def test_overwatch_catches_a_harlequin_who_leaps_across_a_junction():
    game = under_watch("...a\naaaa\n...a", marine("m", 0, 1), [trouper("h", 3, 0)])
    game.aim("h", "leap", 3, 2, dice=[5, 1])
    assert not game.alive("h")


def test_a_solo_gives_nine_points_and_cannot_end_on_overwatch():
    game = solo()
    assert (game.ap("h"), game.ap("i")) == (9, 6)
    with pytest.raises(IllegalOrder, match="Solo"):
        game.do("h", "overwatch")


def test_nobody_solos_twice_running_nor_a_solitaire_at_all():
    game = solo()
    game.move("h", 7, 0)
    game.do("h", "assault", "m", dice=[3, 3])
    assert next_declaration(game) == {game.board.name("i")}


def test_a_solo_needs_an_enemy_within_reach():
    game = Hulk(LONG, [marine("m", 10, 0)], [trouper("h", 0, 0), trouper("i", 19, 0)])
    game.give(Pass())
    assert [offer.order for offer in game.prompt.offers(None)] == [Choose("i.1")]


def test_a_failed_solo_costs_the_next_solo_and_the_soloists_points():
    game = solo()
    assert not next_declaration(game)
    assert (game.ap("h"), game.ap("i")) == (0, 6)
    assert game.board.name("h") in next_declaration(game)


@pytest.mark.parametrize(
    ("profile", "plus"), [("trouper", 0), ("troupe-leader", 2), ("death-jester", -2)]
)
def test_harlequins_are_hard_to_hit_and_leaders_carry_the_kiss(profile, plus):
    staged = board(LONG, [marine("m", 0, 0)], [model("h", profile, 1, 0, facing=LEFT)])
    assert staged.rules.shooting_odds(staged, "m", "h").kills[1] == approx(20 / 36)
    assert assault.fighters(staged, "h.1", "m.1")[0].plus == plus


def test_a_death_jester_moves_and_fires_a_missile_launcher():
    jester = model("h", "death-jester", 0, 0, weapons=["jester-missile-launcher"])
    game = Hulk(LONG, [jester], [stealer("s", 19, 0)])
    game.move("h", 1, 0)
    game.shoot("h", "s", dice=[2])
    assert (game.alive("s"), game.ap("h")) == (False, 5)


@pytest.mark.parametrize("profile", ["great-harlequin", "solitaire"])
def test_a_masque_has_one_great_harlequin_and_one_solitaire(profile):
    codex = board(LONG, [trouper("h", 0, 0)], [stealer("s", 1, 0)]).catalogue
    unit = [(profile, codex.profiles[profile].weapons)]
    assert not codex.breaches([unit])
    assert "Masque has only one" in "".join(codex.breaches([unit, unit]))
    assert "one close assault weapon" in "".join(codex.breaches([[(profile, (*SWORD, *KISS))]]))


def test_blistering_speed_is_two_squares_a_point_with_no_shot_on_the_move():
    game = Hulk(LONG, [solitaire("h", 0, 0)], [stealer("s", 19, 0)])
    game.move("h", 10, 0)
    assert game.ap("h") == 1
    game.shoot("h", "s", dice=[1])
    assert game.ap("h") == 0


def test_blistering_speed_crosses_a_junction_unshot_and_halves_shots_in_a_corridor():
    game = under_watch(".......a\naaaaaaaa\n.......a", marine("m", 0, 1), [solitaire("h", 7, 0)])
    game.move("h", 7, 2)
    assert not any(isinstance(event, Attacked) for event in game.battle.events)
    game = under_watch(LONG, marine("m", 0, 0), [solitaire("h", 7, 0, facing=LEFT)])
    game.move("h", 3, 0, dice=[1, 2, 1, 2])


@pytest.mark.parametrize("dawdles", [False, True])
def test_a_death_step_is_free_but_must_follow_the_kill_at_once(dawdles):
    game = Hulk(LONG, [solitaire("h", 0, 0)], [stealer("s", 1, 0), stealer("t", 5, 0)])
    game.do("h", "assault", "s", dice=[6, 6, *LOSES])
    if dawdles:
        game.shoot("h", "t", dice=[1])
        assert "Death Step (0 AP)" not in game.offers("h")
    else:
        game.give(decide(game.battle, "recruit"))
        assert (game.at("h"), game.ap("h")) == ((1, 0), 5)
        assert "Death Step (0 AP)" not in game.offers("h")


def test_a_solitaire_is_immune_to_smite_control_and_brain_bursta():
    staged = board(LONG, [marine("m", 0, 0)], [solitaire("h", 3, 0), trouper("i", 4, 0)])
    smitten = shots.hits_of(staged, shots.Shot("m.1", "smite", (3, 0, 0)))
    assert {hit.target for hit in smitten} == {"m.1", "i.1"}
    assert not shots.hits_of(staged, shots.Shot("m.1", "brain-bursta", (3, 0, 0)))
    powers = ("Control", "Hellfire")
    assert [psychic.nullified(staged, "h.1", power) for power in powers] == [True, False]


def test_a_domino_field_hampers_shots_and_attackers():
    great = model("h", "great-harlequin", 1, 0, facing=LEFT)
    staged = board(LONG, [marine("m", 0, 0)], [great])
    assert staged.rules.shooting_odds(staged, "m", "h").kills[1] == approx(11 / 36)
    assert assault.fighters(staged, "m.1", "h.1")[0].plus == -1
    assert assault.fighters(staged, "h.1", "m.1")[1].plus == 0


def test_a_dread_mask_strikes_terror_before_overwatch_can_fire():
    masked = trouper("h", 3, 0, weapons=["dread-mask"])
    game = under_watch("...a\naaaa", marine("m", 0, 1), [masked])
    game.move("h", 3, 1)
    assert game.marked("m", Mark.TERRIFIED) and not game.marked("m", Mark.ON_WATCH)


def test_a_shadowseer_feeds_cards_to_his_force_claw():
    game = Hulk(LONG, [model("h", "shadowseer", 0, 0)], [stealer("s", 1, 0)])
    assert len(psychic.hand_of(game.board, 0)) == 2
    game.hold("Smite")
    game.do("h", "assault", "s")
    game.give(Choose("Smite"), dice=[3, 5, 1, 1])
    assert not game.alive("s")


def test_a_harlequin_plasma_pistol_fires_once_every_turn():
    game = Hulk(
        LONG, [trouper("h", 0, 0, weapons=["harlequin-plasma-pistol"])], [stealer("s", 12, 0)]
    )
    game.shoot("h", "s", dice=[3])
    with pytest.raises(IllegalOrder, match="recharging"):
        game.shoot("h", "s")
    game.next_round()
    game.shoot("h", "s", dice=[4])
    assert not game.alive("s")


def test_the_kiss_adds_two_and_on_a_one_must_be_freed():
    game = Hulk(LONG, [trouper("h", 0, 0, weapons=KISS)], [stealer("s", 1, 0), stealer("t", 9, 0)])
    game.do("h", "assault", "s", dice=[3, 3, 1, 1, 1])
    with pytest.raises(IllegalOrder, match="freed"):
        game.move("h", 1, 0)
    game.give(decide(game.battle, "recruit"))
    assert (game.marked("h", CAUGHT), game.ap("h")) == (0, 4)


def test_a_kiss_caught_in_the_enemys_turn_loses_the_stance_and_its_bonus():
    game = Hulk(LONG, [trouper("h", 0, 0, weapons=KISS)], [stealer("s", 1, 0), stealer("t", 2, 0)])
    game.do("h", "stance")
    game.end_turn()
    game.do("s", "assault", "h", dice=[*LOSES, 6, 1])
    assert not game.marked("h", STANCE)
    assert assault.fighters(game.board, "t.1", "h.1")[1].plus == -1


@pytest.mark.parametrize(("to", "left"), [(1, 4), (4, 2)])
def test_a_phase_field_costs_a_point_a_square_at_least_two_and_works_once(to, left):
    game = Hulk("aa.bbbbbbb", [trouper("h", 0, 0, weapons=["phase-field"])], [stealer("s", 5, 0)])
    for barred in (5, 7):
        with pytest.raises(IllegalOrder):
            game.aim("h", "phase", barred, 0)
    game.aim("h", "phase", to, 0)
    assert (game.at("h"), game.ap("h")) == ((to, 0), left)
    with pytest.raises(IllegalOrder, match="once a turn"):
        game.aim("h", "phase", 3, 0)


def flamed(weapons):
    """The Harlequin's turn, with the middle section burning."""
    flamer = marine("m", 0, 0, weapons=["heavy-flamer"])
    game = Hulk("aabbcc", [flamer], [trouper("h", 5, 0, facing=LEFT, weapons=weapons)])
    game.shoot("m", (2, 0))
    game.end_turn()
    return game


def test_phasing_into_flames_burns_at_once():
    game = flamed(["phase-field"])
    game.aim("h", "phase", 3, 0, dice=[2])
    assert not game.alive("h")


def test_a_shuriken_cannon_jams_on_a_double_and_a_pistol_never():
    troupe = [model("j", "death-jester", 0, 0), trouper("h", 19, 0, facing=LEFT)]
    game = Hulk(LONG, troupe, [stealer("s", 10, 0)])
    game.do("j", "overwatch")
    game.do("h", "overwatch")
    game.end_turn()
    game.move("s", 9, 0, dice=[2, 2, 2])
    assert (game.marked("j", Mark.JAMMED), game.marked("h", Mark.JAMMED)) == (1, 0)


def test_tanglefoot_grenades_knock_a_section_prone_and_kill_nobody():
    thrower = trouper("h", 1, 0, weapons=["tanglefoot-grenades", *KISS])
    game = Hulk("aaabbb", [thrower], [marine("m", 3, 0, facing=LEFT), marine("n", 4, 0)])
    assert decide(game.battle, "recruit") == Shoot("h", "m", weapon="tanglefoot-grenades")
    game.shoot("h", "m", dice=[3, 2])
    assert (game.marked("m", Mark.PRONE), game.marked("n", Mark.PRONE)) == (1, 0)
    assert len(game.living(1)) == 2


def test_a_vortex_grenade_snuffs_out_flames_and_comes_in_pairs():
    game = flamed(["vortex-grenades"])
    game.shoot("h", (3, 0))
    assert not game.state.clouds
    game.shoot("h", "m", dice=[2])
    assert (game.alive("m"), shots.shots_left(game.board, "h.1", "vortex-grenades")) == (False, 0)


@pytest.mark.parametrize("player", ["random", "recruit"])
def test_harlequin_battles_keep_to_the_rules(player):
    assert fight_checked(skirmish("harlequins", "marines", turns=3), 1, [player]).state.over
