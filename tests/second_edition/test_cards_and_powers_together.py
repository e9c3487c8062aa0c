"""Where strategy cards, missions and powers meet vehicles, strays and a third side."""

import pytest

from engine.events import Attacked, HandChanged, Marked, Moved, Split, Wounded
from engine.mission.scoring import score
from engine.muster import muster
from engine.orders import Choose
from engine.rules.classic.vehicles.armour import apply_damage
from engine.rules.classic.vehicles.condition import as_damaged
from engine.rules.second_edition.buildings.breaking_in import _deeds as ways_in
from engine.rules.second_edition.set_up import missions
from engine.rules.second_edition.squads import parts
from engine.state import Unit
from tests.second_edition.test_buildings import HOUSE
from tests.second_edition.test_psychic_phase import foe, labels, seance, seer, use
from tests.skirmish import Skirmish, board, line, scenario, unit

GUARD, ORKS = line("a", "guardsman", 2, 5), line("b", "ork-boy", 4, 45)
TWO_FORCE = ["force", "force"]


def holding(card, blue, red, *events):
    game = Skirmish(blue, red)
    game.battle.intervene([HandChanged("strategy", 0, (card,)), *events])
    return game.skip_to("rally")


def on_a_mission(card, blue, red, *others):
    plain = scenario(blue, red)
    third = [plain.sides[1].but(name="Green", units=others)] * bool(others)
    opening = muster(plain.but(sides=(plain.sides[0], plain.sides[1], *third)))
    return opening.supposing(Marked("mission card 0", {card: 1}))


def dead(*models, by=""):
    return [Wounded(model, 0, "shooting", by) for model in models]


def test_a_side_that_has_yet_to_teleport_has_not_lost():
    game = Skirmish({"id": "t", "profile": "terminator", "count": 5}, ORKS)
    assert not game.give(Choose("teleport")).skip_to("movement").state.over


def test_craven_cowardice_cannot_be_played_on_a_vehicle():
    game = holding("craven-cowardice", GUARD, [unit("tank", "leman-russ", (30, 40)), ORKS])
    assert labels(game) == ["Play it on B", "Keep it"]


def test_every_hit_of_a_barrage_falls_on_a_lone_model():
    game = holding("barrage", GUARD, [unit("boss", "warboss", (30, 40)), ORKS])
    assert len(game.give(Choose("boss"), 3, 1, 1, 1).rolls()) == 1 + 3


def test_reinforcements_do_not_come_back_inside_their_old_transport():
    riders = {"id": "s", "profile": "guardsman", "count": 2, "aboard": "v"}
    blue = [GUARD, unit("v", "chimera", (30, 20)), riders]
    game = holding("reinforcements", blue, ORKS, *dead("s.1", "s.2")).give(Choose("s"))
    assert [model.aboard for model in game.state.survivors("s")] == [None, None]


def test_a_mind_power_passes_over_a_batterys_gun():
    models = [{"profile": "rapier", "at": (13, 22)}, {"profile": "guardsman", "at": (15, 24)}]
    game = seance(seer(), [{"id": "c", "models": models}, ORKS], {"a.1": ["mind-war"]}, TWO_FORCE)
    assert game.offer("a", "Mind War", "c").odds().kills[1] == pytest.approx(
        15 / 36
    )  # more than 7 on 2D6


def test_a_power_that_allows_no_save_allows_a_rider_none():
    red = [unit("bike", "marine-bike", (13, 16)), ORKS]
    game = seance(seer(), red, {"a.1": ["destructor"]}, TWO_FORCE)
    assert not game.give(game.offer("a", "Destructor", "bike").order, 6, 6, 6).alive("bike")


def test_a_power_with_no_save_modifier_has_that_of_its_strength():
    power = {"name": "Fireball", "discipline": "Adeptus", "effect": "blast", "force": 2}
    rules = {"powers": {"fireball": power | {"range": 18, "radius": 2, "strength": 5}}}
    red = [unit("c", "space-marine", (13, 20)), ORKS]
    game = seance(seer(), red, {"a.1": ["fireball"]}, TWO_FORCE, house_rules=rules)
    assert ("to save", "5+") in game.give(game.offer("a", "Fireball", "c").order, 6, 6).rolls()


def test_destroy_power_may_follow_a_failed_nullify():
    red, hand = [line("c", "guardsman", 5, 22), foe(at=(13, 25))], ["nullify", "destroy-power"]
    game = seance(seer(), red, {"a.1": ["mind-war"]}, TWO_FORCE, hand)
    use(game, "Mind War", "c")
    assert labels(game.give(Choose("nullify"), 1)) == ["Destroy Power", "Let it be"]


def test_those_whom_a_power_holds_do_not_break_their_squads_coherency():
    apart = board(unit("a", "guardsman", (5, 5), (20, 5), (21.5, 5)), ORKS)
    assert len(parts(apart, "a")) == 2
    assert parts(apart.supposing(Marked("incapacitated", {"a.1": 1})), "a") == [["a.2", "a.3"]]


def test_a_walker_that_has_lost_its_fist_cannot_break_a_wall_with_it():
    whole = board(unit("a", "marine-dreadnought", (13, 15.4)), ORKS, HOUSE)
    maimed = whole.supposing(Marked("damaged", {"a.1": 1}), Marked("arm-hurt", {"a.1/left arm": 1}))
    told = [" ".join(deed.offer.details()) for now in (whole, maimed) for deed in ways_in(now, "a")]
    assert ["Power fist" in each for each in told] in ([True], [True, False])


def test_a_faulty_arm_that_fails_its_roll_strikes_no_blow():
    stalled = Marked("damaged", {"a.1": 1}), Marked("stalled", {"a.1/left arm": 1})
    now = board(unit("a", "marine-dreadnought", (13, 15)), ORKS).supposing(*stalled)
    assert [weapon.name for weapon in as_damaged(now, "a.1").carried] == ["Assault cannon"]


def test_a_wreck_that_spins_to_a_stop_does_not_run_on_for_an_earlier_hit():
    game = Skirmish(GUARD, [unit("tank", "rhino", (24, 30)), ORKS])
    hits = (e for n in (1, 4) for e in apply_damage(game.board, "tank.1", "hull", n, (), "shot"))
    game.battle.intervene([Marked("combat speed", {"tank.1": 1})])
    game.battle.intervene(hits)
    assert game.board.table.pieces["wreck of tank.1"].at == (24, 30)


def test_strays_score_as_part_of_the_squad_that_they_left():
    now = on_a_mission("engage-and-destroy", GUARD, [line("b", "guardsman", 10, 40)])
    now = now.supposing(Split("b", Unit("b/10", "Strays", 1, ("b.10",), 10)))
    assert score(now.supposing(*dead("b.10"))) == (0, 0)
    assert score(now.supposing(*dead(*(f"b.{n}" for n in range(1, 11))))) == (1 + 1, 0)


def test_among_three_sides_a_mission_pays_only_for_a_sides_own_work():
    red = [unit("boss", "warboss", (30, 40)), ORKS]
    now = on_a_mission("assassins", GUARD, red, unit("g", "space-marine", (40, 24)))
    assert missions.points(now.supposing(*dead("boss.1", by="a")), 0) == 5
    assert missions.points(now.supposing(*dead("boss.1", by="g")), 0) == 0
    shot = Attacked("shooting", "g", "boss", (), 0)
    assert score(now.supposing(shot, Marked("broken", {"boss": 1}))) == (0, 0, 1)


def test_a_dawn_raid_counts_passengers_but_no_stray_bike():
    riders = {"id": "s", "profile": "space-marine", "count": 5, "aboard": "v"}
    blue = [line("h", "guardsman", 12, 3), unit("v", "rhino", (20, 42)), riders]
    assert missions.points(on_a_mission("dawn-raid", blue, unit("b", "nob", (46, 46))), 0) == 10
    bikes = on_a_mission("dawn-raid", line("v", "marine-bike", 3, 9, pitch=3), ORKS)
    stray = Moved("v", "drive", {"v.3": ((30, 42, 0),)}, {"v.3": 0})
    assert missions.points(bikes.supposing(stray), 0) == 0
