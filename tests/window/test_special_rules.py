"""Unit cards explain the special rules that they name."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from app.battle.glossary import special_rules
from app.battle.wording import spoken
from app.play.desk import CARD_MS
from engine.rules import rule_set
from engine.session import PERSON
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import line, scenario


@pytest.mark.parametrize("rules", ["second-edition", "battle-manual", "waffle"])
def test_every_shipped_rule_has_words_unless_its_weapon_states_its_effect(rules):
    catalogue = rule_set(rules).catalogue()
    items = [*catalogue.profiles.values(), *(w for w in catalogue.weapons.values() if not w.effect)]
    for item in items:
        explained = {term.name for term in special_rules(rules, item)}
        assert explained >= set(map(spoken, item.special)), item.name


@pytest.mark.parametrize(
    ("rules", "weapon", "explained"),
    [
        ("second-edition", "plasma-gun", ["Recharge", "Sustained fire"]),
        ("battle-manual", "frag-grenade", ["Blast"]),
        ("waffle", "boltgun", ["Rapid fire"]),
    ],
)
def test_a_weapon_s_figures_and_kind_are_explained_too(rules, weapon, explained):
    terms = special_rules(rules, rule_set(rules).catalogue().weapons[weapon])
    assert [term.name for term in terms] == explained


def test_an_enemy_s_card_waits_for_the_pointer_to_come_and_read_it(hands):
    sides = (
        line("men", "guardsman", 1, 10),
        line("lord", "chaos-lord", 1, 30, weapons=["chainsword"]),
    )
    hand = hands(scenario(*sides), [PERSON] * 2)
    for place in ("lord.1", (30, 20)):
        hand.point_at(place)
        QTest.qWait(2 * CARD_MS)
    tips = " ".join(each.toolTip() for each in hand.desk.orders.card.findChildren(QLabel))
    assert "Commander: A character." in tips
    assert "Parry: In hand-to-hand combat" in tips
