"""Everything in the armoury is aimed and fired with the mouse alone."""

from app.view import overlays
from engine.events import Attacked, Landed
from engine.rules import rule_set
from engine.rules.battle_manual.armoury.conditions import missiles_left
from engine.session import PERSON
from tests.armoury.test_mayhem import GUNS
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import line, scenario, unit

WEAPONS = rule_set("battle-manual").catalogue().weapons
GRENADES = [id for id, weapon in WEAPONS.items() if weapon.kind == "grenade"]


def ready_to_shoot(hands, blue, red, **keys):
    hand = hands(scenario(blue, red, rules="battle-manual", **keys), (PERSON, PERSON))
    hand.press("On to movement")
    hand.press("End movement")
    return hand


def test_every_grenade_and_gun_shows_its_marker_and_is_fired_by_a_click(hands):
    carried = [*GRENADES, *GUNS]
    spots = [(4 + 7 * (n % 10), 5 + 15 * (n // 10)) for n in range(len(carried))]
    blue = [
        unit(f"u{n}", "space-marine", {"at": at, "weapons": [id]})
        for n, (id, at) in enumerate(zip(carried, spots, strict=True))
    ]
    red = [unit(f"foe{n}", "ork-boy", (x, y + 5)) for n, (x, y) in enumerate(spots)]
    hand = ready_to_shoot(hands, blue, red, table={"size": (72, 48)})
    for n, id in enumerate(carried):
        hand.click(f"u{n}.1")
        for mode in WEAPONS[id].modes or [id]:
            verb = "Throw" if id in GRENADES else "Fire"
            named = mode != id or WEAPONS[id].only_when_named
            label = f"{verb} {WEAPONS[mode].name.lower()}"
            if named and not hand.commander.tool.label.startswith(label):
                hand.press(label)
            hand.point_at(f"foe{n}.1")
            assert bool(hand.drawn(overlays.Disc)) == bool(WEAPONS[mode].blast), mode
            assert not named or WEAPONS[mode].effect in hand.prospect, mode
        hand.click(f"foe{n}.1")
        if hand.commander.pinned:
            hand.press("Confirm")
        assert f"U{n} takes aim" in hand.log(), id
    if hand.buttons("Open fire"):
        hand.press("Open fire")
    assert sum(isinstance(event, Attacked) for event in hand.battle.events) > len(carried) / 2


def test_a_mole_mortar_is_aimed_at_a_point_and_a_salvo_is_sized(hands):
    crew = ({"at": (x, 9), "profile": "squat"} for x in (8, 12))
    blue = [
        unit("mortar", "mole-mortar", (10, 10), *crew),
        unit("rack", "cyclone-terminator", (30, 10)),
    ]
    hand = ready_to_shoot(
        hands, blue, line("mob", "ork-boy", 10, 30), options={"pre_measuring": True}
    )
    hand.pick("Mortar")
    hand.press("Fire mole mortar")
    hand.point_at((14, 29))
    assert [disc.radius for disc in hand.drawn(overlays.Disc)] == [2]
    hand.double_click((14, 29))
    assert "torpedo" in hand.log()
    hand.pick("Rack")
    hand.press("Set the salvo")
    hand.press("6 (")
    hand.pick("Rack")
    hand.press("Fire cyclone salvo")
    hand.click("mob.10")
    assert [e for e in hand.battle.events if isinstance(e, Landed)][-1].template.radius == 3
    assert missiles_left(hand.battle.board, "rack.1") == 6


def test_with_no_measuring_the_weapons_that_would_be_fired_are_still_named(hands):
    gunners = line("men", "space-marine", 2, 10, weapons=["boltgun"])
    hand = ready_to_shoot(hands, gunners, unit("mob", "ork-boy", (10, 20)))
    hand.point_at("mob.1")
    assert "2 × Bolt gun" in hand.prospect and "hits on" not in hand.prospect
