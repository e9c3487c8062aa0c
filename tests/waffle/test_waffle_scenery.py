"""Terrain that acts: debris, statuary and emplaced guns."""

import icepool
import pytest

from engine.events import Attacked, Landed, Rolled
from engine.orders import Pass
from engine.problems import Invalid
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import has
from tests.skirmish import line, unit
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial, gunner

OWNED = {"army": "Orks"}


def piece(kind, at=(24, 20), **keys):
    return {"kind": kind, "id": kind, "at": at, **keys}


def behind(terrain, at=(24, 21.5)):
    """A lascannon, which leaves its target nothing but cover."""
    return Trial([gunner("lascannon"), SPARE], [unit("foe", "guardsman", at), FAR_OFF], terrain)


@pytest.mark.parametrize(
    ("terrain", "at", "need"),
    [
        (piece("container", **OWNED), (27.3, 22), "4+"),
        (piece("pipe"), (24, 21.5), "4+"),
        (piece("reactor"), (26.5, 22.7), "4+"),
        (piece("statue"), (25.15, 22), "3+"),
    ],
    ids=lambda value: value["kind"] if isinstance(value, dict) else "",
)
def test_debris_gives_its_own_cover_save(terrain, at, need):
    assert behind(terrain, at).shoot("gunner", "foe", 6, 6, 5).needs("cover save") == [need]


@pytest.mark.parametrize("kind", ["pipe", "barrels"])
def test_a_cover_save_of_six_may_set_off_fuel(kind):
    assert (
        kind
        in behind(piece(kind), (24, 21.8)).shoot("gunner", "foe", 6, 6, 6, 2).board.table.pieces
    )
    trial = behind(piece(kind), (24, 21.8)).shoot("gunner", "foe", 6, 6, 6, 1).give(Pass(), 3)
    assert [event.template.radius for event in trial.latest(Landed)] == [2.5]
    assert trial.needs("to wound") == ["3+"] and not trial.alive("foe")
    assert kind not in trial.board.table.pieces


def test_a_reactor_arcs_at_the_model_that_it_saved():
    trial = behind(piece("reactor"), (26.5, 22.7)).shoot("gunner", "foe", 6, 6, 6, 1, 2, 4)
    assert not trial.alive("foe") and "reactor" in trial.board.table.pieces


def test_a_flamer_by_a_fuel_reserve_may_become_a_heavy_torrent():
    def flamer(at):
        return Trial(
            [gunner("flamer", at), SPARE],
            [unit("foe", "gretchin", (30, 26)), FAR_OFF],
            piece("barrels", (24, 10)),
        ).stand("gunner")

    assert "Draw fuel" not in flamer((29, 10)).labels("gunner")
    trial = flamer((26.5, 10))
    assert "out of range" in trial.offer("gunner", "Shoot", "foe").refusal
    assert (
        not trial.take("gunner", "Draw fuel").take("gunner", "Shoot", 6, target="foe").alive("foe")
    )


def test_statuary_makes_its_own_army_fearless_within_two_inches():
    troops = [
        unit("near", "guardsman", (27, 20)),
        unit("off", "guardsman", (20, 20)),
        unit("ally", "space-marine", (24, 17.5)),
    ]
    board = Trial(troops, FAR_OFF, piece("statue", army="Imperial Guard")).board
    assert [has(board, f"{id}.1", Trait.FEARLESS) for id in ("near", "off", "ally")] == [
        True,
        False,
        False,
    ]


def battery(terrain, count=6, **keys):
    guns = line("guns", "space-marine", count, 10, x=20, weapons=["lascannon"])
    return Trial(
        [guns, SPARE], [unit("foe", "guardsman", (24, 22.6)), FAR_OFF], terrain, **keys
    ).stand("guns")


def test_a_container_is_shot_at_as_toughness_7_with_six_wounds():
    trial = battery(piece("container", **OWNED)).take(
        "guns", "Shoot the container", *[3] * 6, *[2] * 5, 1
    )
    assert trial.needs("to wound") == ["2+"] * 6
    assert [sign.text for sign in trial.board.rules.signs(trial.board)] == ["1/6 W"]


def test_the_saves_of_a_piece_are_credited_to_no_unit():
    """A save or a replay that named it as a unit would not open."""
    gun = unit("guns", "space-marine", (24, 14), weapons=["boltgun"])
    trial = Trial([gun, SPARE], FAR_OFF, piece("container", **OWNED)).stand("guns")
    trial.dice.faces += [6] * 6
    trial.battle.answer(trial.offer("guns", "Shoot the container").order)
    assert {roll.unit for roll in trial.battle.events if isinstance(roll, Rolled)} == {None}


def test_a_destroyed_reactor_explodes():
    trial = battery(piece("reactor")).take("guns", "Shoot the reactor", *[3] * 6, *[2] * 6, 2, 4)
    assert "reactor" not in trial.board.table.pieces and not trial.alive("foe")


def test_the_odds_against_a_piece_agree_with_icepool():
    wounds = 7 @ ((icepool.d6 >= 3) & (icepool.d6 >= 2))
    odds = battery(piece("reactor"), 7).offer("guns", "Shoot the reactor").odds()
    assert odds.kills[1] == pytest.approx(float((wounds >= 6).probability(True)))


def test_a_piece_is_hit_automatically_in_close_combat():
    trial = Trial(
        [unit("hero", "terminator", (24, 17.9)), SPARE], FAR_OFF, piece("container", **OWNED)
    )
    trial.stand("hero").give(Pass()).take("hero", "Attack the container", 3, 2)
    assert trial.rolls() == [("to wound", "3+")] * 2 and "5 wounds left" in trial.log()


def test_one_model_against_a_container_fires_its_guns_in_place_of_his_own():
    squad = unit("squad", "space-marine", (24, 18), (24, 16.5))
    trial = Trial(
        [squad, SPARE],
        [unit("foe", "guardsman", (40, 14)), FAR_OFF],
        piece("container", guns=["autocannon"], **OWNED),
    )
    trial.stand("squad").take("squad", "Man the autocannon", 2, 2, target="foe")
    assert trial.needs("to hit") == ["3+", "3+"]
    assert trial.shots("squad", "foe").startswith("1 × Boltgun")


def test_a_container_of_no_army_is_mysterious():
    def opened(*dice):
        return Trial(
            [unit("squad", "guardsman", (24, 18)), SPARE], FAR_OFF, piece("container")
        ).stand("squad", *dice)

    assert not opened(1, 1, 3, 1).alive("squad")
    assert has(opened(4).board, "squad.1", Trait.STEALTH)
    assert opened(6).board.table.pieces["container"].guns == ("storm-bolter",)


FOES = [
    unit("tank", "rhino", (18, 36)),
    unit("men", "guardsman", (30, 40)),
    unit("jet", "gunship", (12, 42)),
    unit("monster", "carnifex", (36, 44)),
]


def fort(*guns, foes=FOES):
    garrison = unit("garrison", "guardsman", (24, 10), weapons=["laspistol"])
    return Trial([garrison, SPARE], foes, piece("bunker", (24, 10), guns=guns))


def fired_at(trial):
    return [event.target for event in trial.latest(Attacked)]


@pytest.mark.parametrize(
    ("gun", "shots", "foes", "chosen"),
    [
        ("heavy-bolter", 3, FOES, "men"),
        ("lascannon", 1, FOES, "tank"),
        ("lascannon", 1, FOES[1:], "monster"),
        ("lascannon", 1, FOES[1:3], "men"),
        ("heavy-bolter", 3, [FOES[0], unit("men", "guardsman", (46, 46))], "tank"),
    ],
)
def test_a_claimed_building_fires_at_its_nearest_preferred_target_at_skill_2(
    gun, shots, foes, chosen
):
    trial = fort(gun, foes=foes).stand("garrison").give(Pass(), *[1] * shots)
    assert fired_at(trial) == [chosen] and trial.needs("to hit") == ["5+"] * shots


def test_a_skyfire_emplacement_prefers_flyers():
    trial = fort("quad-gun").stand("garrison").give(Pass())
    assert "jet" in trial.prompt.question.lower()
    assert fired_at(trial.choose("steady", *[1] * 8)) == ["jet"]


def test_a_gun_that_is_fired_by_hand_does_not_also_fire_by_itself():
    trial = (
        fort("lascannon").stand("garrison").take("garrison", "Man the lascannon", 1, target="tank")
    )
    assert trial.needs("to hit") == ["4+"] and not trial.finish("garrison").needs("to hit")[1:]


def test_an_unclaimed_building_is_silent_and_a_claimed_one_fires_when_empty():
    trial = Trial(SPARE, FOES[1:2], piece("bunker", (24, 10), guns=["lascannon"]))
    assert not fired_at(trial.stand("spare").finish("spare"))
    trial = fort("lascannon", foes=FOES[1:2])
    trial.go("garrison", "Move", (22.75, 4))
    assert trial.at("garrison.1")[1] < 7
    trial.finish("garrison").until("spare").stand("spare").finish("spare", 1, 6, 1)
    assert fired_at(trial) == ["men"]


def test_a_unit_in_a_building_holds_an_objective_within_three_inches_of_it():
    def holders(at, terrain):
        objective = {"id": "flag", "at": at}
        board = Trial(
            unit("garrison", "guardsman", (22.5, 10)), FAR_OFF, terrain, objectives=[objective]
        ).board
        return board.rules.holders(board, board.scenario.objectives[0])

    bunker = piece("bunker", (24, 10))
    assert holders((29.5, 10), bunker) == [0]
    assert holders((30.5, 10), bunker) == holders((29.5, 10), ()) == []


def test_a_piece_of_an_unknown_army_is_refused():
    with pytest.raises(Invalid, match="did you mean 'Space Marines'"):
        Trial(SPARE, FAR_OFF, piece("statue", army="Space Marine"))


def shelling(**shell):
    """From 19 inches, with Ballistic Skill 4, at a container whose long side faces the gun."""
    weapon = {"name": "Shell", "kind": "ordnance", "range": 48, "strength": 10, "ap": 1}
    rules = {"weapons": {"shell": weapon | {"blast": "small"} | shell}}
    crate = piece("container", (24, 30), size=(6, 2, 2), **OWNED)
    return Trial([gunner("shell"), SPARE], FAR_OFF, crate, house_rules=rules).stand("gunner")


@pytest.mark.parametrize(
    ("dice", "lost"),
    [([1], 1), ([3, 12, 3, 3], 1), ([3, 12, 3, 4], 0), ([3, 3, 4, 4], 1), ([3, 3, 4, 5], 0)],
)
def test_ordnance_scatters_off_a_piece_and_does_not_roll_to_hit(dice, lost):
    trial = shelling().take("gunner", "Shoot the container", *dice)
    assert (trial.has("piece damage", "container"), trial.needs("to hit")) == (lost, [])


def test_the_odds_of_ordnance_against_a_piece_add_up_its_scatter():
    def wounds(**shell):
        return shelling(**shell).offer("gunner", "Shoot the container").odds().wounds

    # The marker's 1.5" reach the box from 2" at 6 hours, from 4" at 6: 2D6 of up to 6, and 8.
    stays = 1 / 3 + 2 / 3 * (15 / 36 + 26 / 36) / 2
    assert wounds() == pytest.approx(stays)
    assert wounds(special=["twin-linked"]) == pytest.approx(1 - (1 - stays) ** 2)
    assert wounds(special=["gets-hot"]) == pytest.approx(stays * 5 / 6)


def test_ordnance_that_gets_hot_loses_its_shot_at_a_piece():
    trial = shelling(special=["gets-hot"]).take("gunner", "Shoot the container", 1, 1)
    assert not trial.alive("gunner") and not trial.has("piece damage", "container")


def test_suppressive_fire_sets_off_no_fuel():
    red = [unit("foe", "guardsman", (24, 21.8)), FAR_OFF]
    trial = Trial(
        [gunner("lascannon"), SPARE], red, piece("pipe"), options={"suppressive_fire": True}
    )
    trial.stand("gunner").take("gunner", "Suppress", 6, 6, 6, target="foe")
    assert trial.needs("cover save") == ["4+"] and not trial.has("piece doomed", "pipe")
