"""Warp charge, casting, denial, Perils, the powers and Blanks."""

import icepool
import pytest

from engine.events import Moved
from engine.orders import Deploy
from engine.problems import Invalid
from engine.rules import rule_set
from engine.rules.waffle.assault import blows
from engine.rules.waffle.attacks.victims import Victims
from engine.rules.waffle.psychic.trial import Casting, Denial
from engine.rules.waffle.psychic.warp import Warp
from engine.rules.waffle.units import leadership
from models.miniatures import Miniature, Scheme
from tests.skirmish import line, unit
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial, riders

MOB = line("mob", "space-marine", 5, 20, x=21)


def casting(profile="librarian", *friends, foes=(MOB,), charge=3, **keys):
    blue = [unit("seer", profile, (24, 10)), SPARE, *friends]
    return Trial(blue, [*foes, FAR_OFF], dice=[charge], **keys).stand("seer")


def manifest(trial, power, dice, *then, target=None):
    """Every die succeeds without Perils, and nobody denies it."""
    trial.take("seer", power, target=target).choose(dice, *[4] * dice)
    return trial.choose("allow", *then)


def test_each_side_has_a_die_and_its_mastery_levels_for_the_turn():
    trial = casting("farseer", charge=2)
    assert (trial.has(Warp.CHARGE, "Blue"), trial.has(Warp.DENIAL, "Red")) == (5, 2)
    trial.take("seer", "Smite").choose(2, 1, 3)
    assert trial.has(Warp.CHARGE, "Blue") == 3 and "Smite fails" in trial.log()
    assert "Smite" not in trial.labels("seer")


def test_a_power_needs_as_many_fours_as_its_warp_charge():
    trial = casting().take("seer", "Prescience", target="seer").choose(3, 4, 3, 3)
    assert "Prescience fails" in trial.log()
    assert (
        "needs 3 dice"
        in casting("chaos-sorcerer", charge=1)
        .take("seer", "Smite")
        .choose(2, 1, 1)
        .offer("seer", "Summoning")
        .refusal
    )


@pytest.mark.parametrize(
    ("foe", "need"), [("space-marine", "6+"), ("librarian", "5+"), ("farseer", "4+")]
)
def test_denial_needs_a_six_for_each_success_and_less_of_a_psyker(foe, need):
    trial = casting(foes=[unit("mob", foe, (24, 20))]).take("seer", "Smite").choose(2, 4, 5)
    left = trial.has(Warp.DENIAL, "Red")
    trial.choose(2, 6, int(need[0]))
    assert trial.needs("to deny") == [f"2 of {need}"] and "denied" in trial.log()
    assert trial.has(Warp.DENIAL, "Red") == left - 2


def test_too_few_sixes_do_not_deny():
    trial = casting().take("seer", "Smite").choose(2, 4, 5).choose(3, 6, 5, 5, 1, 1, 1, 1)
    assert len(trial.needs("to hit")) == 4


def test_two_sixes_bring_perils_of_the_warp():
    trial = casting().take("seer", "Smite").choose(2, 6, 6).choose("allow", 1, 1, 1, 1)
    assert trial.hull("seer") == 1 and "Perils" in trial.log()


def test_smite_is_four_shots_that_ignore_power_armour():
    trial = manifest(casting(), "Smite", 1, 3, 3, 3, 2, 4, 4, 3)
    assert len(trial.alive("mob")) == 3


def test_flame_breath_is_a_template():
    trial = casting(foes=[unit("mob", "guardsman", (24, 14), (24, 16))])
    assert not manifest(trial, "Flame Breath", 1, 2, 2).alive("mob")


def test_psychic_shriek_wounds_by_3d6_less_leadership_with_only_invulnerable_saves():
    assert len(manifest(casting("farseer"), "Psychic Shriek", 1, 4, 4, 3).alive("mob")) == 2
    trial = casting("farseer", foes=[unit("mob", "terminator", (24, 20))])
    assert manifest(trial, "Psychic Shriek", 1, 4, 4, 2, 5).needs("invulnerable") == ["5+"]


def test_prescience_re_rolls_misses_until_the_psykers_next_activation():
    trial = casting(
        "librarian", unit("squad", "space-marine", (20, 5)), unit("off", "space-marine", (40, 10))
    )
    assert "out of range" in trial.offer("seer", "Prescience", "off").refusal
    manifest(trial, "Prescience", 2, target="squad").finish("seer").until("squad")
    assert len(trial.shoot("squad", "mob", 1, 1).needs("to hit")) == 2
    assert blows.to_hit(trial.board, "squad.1", Victims(trial.board, ["mob.1"])).again <= 6
    assert trial.until("seer", 6, 1, 1).has(Warp.BLESSED, "squad")
    assert not trial.stand("seer").has(Warp.BLESSED, "squad")


def test_a_psyker_casts_witchfire_from_a_fire_point():
    def aboard(profile):
        blue = [unit("taxi", profile, (24, 10)), riders("librarian", 1, id="seer")]
        return Trial(blue, MOB, dice=[3]).stand("seer")

    assert "Smite" in aboard("rhino").labels("seer")
    assert "no fire points" in aboard("land-raider").offer("seer", "Smite").refusal


@pytest.mark.parametrize(
    ("power", "troop", "count"),
    [
        ("Summoning", "bloodletter", 13),
        ("Summoning", "flesh-hound", 8),
        ("Incursion", "screamer", 5),
    ],
)
def test_a_conjuration_brings_135_points_of_daemons_within_twelve_inches(power, troop, count):
    trial = manifest(casting("chaos-sorcerer", foes=[]), power, 3).choose(troop)
    assert 'within 12"' in trial.refusal(Deploy("conjured-1", ((24, 24, 0),), 0))
    trial.give(Deploy("conjured-1", ((24, 20, 0),), 0), 1)
    assert [model.profile for model in trial.state.survivors("conjured-1")] == [troop] * count
    assert trial.at("conjured-1.1") == (24, 20, 0)
    assert "Move" not in trial.finish("seer").until("conjured-1").labels("conjured-1")


def test_conjured_daemons_that_are_delayed_come_in_the_next_turn():
    trial = manifest(casting("chaos-sorcerer", foes=[]), "Incursion", 3).choose("fiend")
    trial.give(Deploy("conjured-1", ((24, 4, 0),), 0), 6, 6, 6, 6, 4)
    assert trial.has("ongoing reserve", "conjured-1") and not trial.board.members("conjured-1")


def test_sacrifice_wounds_a_friend_within_six_inches_for_a_herald():
    friends = unit("near", "cultist", (28, 10)), unit("off", "cultist", (34, 10))
    trial = manifest(casting("chaos-sorcerer", *friends), "Sacrifice", 1).choose("herald-of-khorne")
    assert {order.option for order in trial.prompt.candidates()} == {"near.1", "seer.1"}
    trial.choose("near.1").give(Deploy("conjured-1", ((20, 10, 0),), 0), 1)
    assert not trial.alive("near") and len(trial.board.members("conjured-1")) == 1


def test_possession_takes_the_psyker_and_failing_it_brings_perils():
    trial = manifest(casting("chaos-sorcerer"), "Possession", 3).choose("bloodthirster")
    trial.give(Deploy("conjured-1", ((24, 10, 0),), 0), 1)
    assert not trial.alive("seer") and trial.state.models["conjured-1.1"].profile == "bloodthirster"
    assert casting("chaos-sorcerer").take("seer", "Possession").choose(3, 4, 4, 1).hull("seer") == 1


def test_possession_takes_a_whole_brotherhood():
    coven = {
        "profiles": {
            "cultist": {"psyker": {"powers": ["possession"]}, "special": ["brotherhood-of-psykers"]}
        }
    }
    trial = Trial(
        [line("seer", "cultist", 3, 10), SPARE], FAR_OFF, dice=[3], house_rules=coven
    ).stand("seer")
    assert not manifest(trial, "Possession", 3).choose("bloodthirster").alive("seer")


def test_near_a_blank_psykers_and_daemons_lose_leadership_charge_and_harnessing():
    blank, daemon = (
        unit("blank", "null-assassin", (30, 10)),
        unit("daemon", "bloodletter", (33, 10)),
    )
    trial = casting("farseer", daemon, unit("man", "guardsman", (30, 7)), foes=[MOB, blank])
    assert trial.has(Warp.CHARGE, "Blue") == 3
    assert [leadership(trial.board, id) for id in ("seer", "daemon", "man")] == [7, 4, 7]
    assert "Blank" in trial.offer("seer", "Smite", "blank").refusal
    trial.take("seer", "Smite", target="mob").choose(1, 5)
    assert trial.needs("Psychic test") == ["1 of 6+"]


def test_a_blessing_ends_when_a_blank_comes_near():
    trial = casting(foes=[unit("blank", "null-assassin", (24, 26))])
    manifest(trial, "Prescience", 2, target="seer").finish("seer").until("blank")
    assert trial.has(Warp.BLESSED, "seer")
    assert trial.give(trial.step("blank", 0, -4)).latest(Moved) and not trial.has(
        Warp.BLESSED, "seer"
    )


@pytest.mark.parametrize(
    ("charge", "dice", "need", "denial"),
    [(1, 2, 4, Denial(3, 6)), (3, 5, 4, Denial(6, 4)), (2, 4, 6, Denial(0, 6))],
)
@pytest.mark.parametrize("possession", [False, True])
def test_the_odds_of_casting_agree_with_icepool(charge, dice, need, denial, possession):
    throws = dice @ icepool.d6.map(lambda face: icepool.Vector((int(face >= need), int(face == 6))))
    denials = denial.dice @ (icepool.d6 >= denial.need)
    works = icepool.map(
        lambda throw, denied: charge <= throw[0] > denied, throws, denials, star=False
    )
    perils = throws.map(
        lambda throw: throw[1] >= 2 or (possession and throw[0] < charge), star=False
    )
    plan = Casting(charge, dice, need, denial, possession)
    assert plan.works == pytest.approx(float(works.probability(True)))
    assert plan.perils == pytest.approx(float(perils.probability(True)))


@pytest.mark.parametrize(
    ("house_rules", "message"),
    [
        ({"profiles": {"librarian": {"psyker": {"powers": ["smit"]}}}}, "did you mean 'smite'"),
        ({"powers": {"smite": {"weapon": "smit"}}}, "unknown weapon"),
        ({"powers": {"summoning": {"conjures": ["blodletter"]}}}, "did you mean 'bloodletter'"),
    ],
)
def test_an_unknown_name_in_a_power_fails_at_load(house_rules, message):
    with pytest.raises(Invalid, match=message):
        rule_set("waffle").catalogue(house_rules)


def test_every_daemon_can_be_conjured_and_drawn():
    codex = rule_set("waffle").catalogue()
    daemons = [codex.profiles[id] for power in codex.powers.values() for id in power.conjures]
    assert len(daemons) == 26
    assert all(codex.profiles[id].points <= 85 for id in codex.powers["sacrifice"].conjures)
    for troop in daemons:
        mesh = Miniature(troop.look, (), Scheme(), troop.radius, troop.height).mesh(2)
        assert mesh.vertices[:, 2].max() == pytest.approx(troop.height, rel=0.25)


def test_a_brotherhood_gives_warp_charge_as_one_psyker():
    coven = unit("coven", "sorcerer-coven", (20, 10), (22, 10), (24, 10))
    assert Trial(coven, FAR_OFF, dice=[3]).has("warp charge", "Blue") == 3 + 2
