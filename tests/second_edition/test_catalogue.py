"""The catalogue against BSData's transcription of the army lists and the wargear book."""

import pytest

from engine.dice import Dice
from engine.rules import rule_set

CODEX = rule_set("second-edition").catalogue()
# M, WS, BS, S, T, W, I, A, Ld, save, and points. A Guardian's include 3 for his gun.
TROOPS = {
    "space-marine": (4, 4, 4, 4, 4, 1, 4, 1, 8, 3, 30),
    "marine-sergeant": (4, 4, 4, 4, 4, 1, 4, 1, 8, 3, 30),
    "terminator": (4, 5, 5, 4, 4, 1, 5, 1, 9, 3, 63),
    "scout": (4, 4, 3, 4, 3, 1, 4, 1, 7, 4, 20),
    "marine-captain": (4, 7, 7, 5, 5, 3, 7, 3, 10, 3, 96),
    "lexicanium": (4, 4, 4, 4, 5, 1, 5, 1, 8, 3, 53),
    "codicier": (4, 5, 5, 5, 5, 2, 5, 1, 8, 3, 97),
    "chief-librarian": (4, 7, 7, 5, 5, 4, 7, 3, 9, 3, 196),
    "ork-boy": (4, 3, 3, 3, 4, 1, 2, 1, 7, 6, 12),
    "nob": (4, 4, 4, 3, 4, 1, 3, 1, 8, 6, 13),
    "warboss": (4, 6, 6, 4, 5, 3, 5, 3, 9, 6, 65),
    "gretchin": (4, 2, 3, 3, 3, 1, 2, 1, 5, None, 5),
    "guardian": (5, 3, 3, 3, 3, 1, 4, 1, 8, 5, 14),
    "dire-avenger": (5, 4, 4, 3, 3, 1, 6, 1, 9, 4, 22),
    "howling-banshee": (6, 4, 4, 3, 3, 1, 6, 1, 9, 4, 27),
    "striking-scorpion": (5, 4, 4, 3, 3, 1, 6, 1, 9, 3, 26),
    "fire-dragon": (5, 4, 4, 3, 3, 1, 4, 1, 9, 3, 28),
    "dark-reaper": (4, 4, 4, 3, 3, 1, 4, 1, 9, 3, 67),
    "farseer": (5, 7, 7, 4, 5, 4, 9, 3, 10, 4, 170),
    "avatar": (6, 10, 10, 8, 8, 7, 10, 5, 10, 2, 300),
    "guardsman": (4, 3, 3, 3, 3, 1, 3, 1, 7, 6, 10),
    "guard-captain": (4, 5, 5, 4, 4, 2, 5, 2, 8, 6, 75),
    "commissar": (4, 5, 5, 4, 4, 2, 5, 2, 10, 6, 40),
    "ogryn": (6, 4, 3, 5, 5, 3, 4, 2, 8, 6, 47),
    "termagant": (6, 4, 3, 3, 3, 1, 4, 1, 5, None, 6),
    "hormagaunt": (6, 4, 0, 4, 3, 1, 4, 2, 5, None, 8),
    "genestealer": (6, 7, 0, 6, 4, 1, 7, 4, 10, 5, 28),
    "tyranid-warrior": (6, 6, 4, 5, 5, 2, 5, 3, 10, 5, 55),
    "lictor": (6, 7, 4, 6, 5, 3, 8, 4, 10, 5, 96),
    "carnifex": (6, 6, 4, 7, 8, 10, 6, 4, 10, 3, 199),
    "hive-tyrant": (6, 9, 7, 6, 6, 5, 8, 5, 10, 4, 164),
    "chaos-marine": (4, 4, 4, 4, 4, 1, 4, 1, 8, 3, 25),
    "plague-marine": (4, 4, 4, 4, 5, 1, 4, 1, 8, 3, 35),
    "berzerker": (4, 4, 4, 4, 4, 1, 4, 1, 8, 2, 35),
    "chaos-lord": (4, 7, 7, 5, 5, 3, 7, 3, 10, 3, 91),
    "cultist": (4, 2, 2, 3, 3, 1, 3, 1, 5, None, 4),
    "bloodletter": (4, 5, 5, 4, 3, 1, 6, 2, 10, 4, 35),
}
# Short and long range, their modifiers, Strength, damage, save modifier, sustained dice, radius.
WEAPONS = {
    "autopistol": (8, 16, 2, 0, 3, "1", 0, 0, 0),
    "laspistol": (8, 16, 2, -1, 3, "1", 0, 0, 0),
    "bolt-pistol": (8, 16, 2, 0, 4, "1", -1, 0, 0),
    "plasma-pistol": (6, 18, 2, -1, 6, "1", -1, 1, 0),
    "shuriken-pistol": (6, 12, 2, 0, 4, "1", -2, 0, 0),
    "autogun": (12, 24, 1, 0, 3, "1", 0, 0, 0),
    "lasgun": (12, 24, 1, 0, 3, "1", -1, 0, 0),
    "boltgun": (12, 24, 1, 0, 4, "1", -1, 0, 0),
    "storm-bolter": (12, 24, 1, 0, 4, "1", -1, 1, 0),
    "shuriken-catapult": (12, 24, 1, 0, 4, "1", -2, 1, 0),
    "meltagun": (6, 12, 1, 0, 8, "D6", -4, 0, 0),
    "plasma-gun": (6, 24, 1, 0, 7, "1", -2, 1, 0),
    "ripper-gun": (6, 12, 0, -2, 4, "1", 0, 2, 0),
    "hand-flamer": (0, 0, 0, 0, 4, "1", -2, 0, 0),
    "flamer": (0, 0, 0, 0, 4, "1", -2, 0, 0),
    "heavy-flamer": (0, 0, 0, 0, 5, "1", -3, 0, 0),
    "fleshborer": (8, 16, 1, 0, 4, "1", 0, 0, 0),
    "devourer": (6, 18, 0, 0, 4, "D3", -2, 2, 0),
    "deathspitter": (12, 32, 1, 0, 6, "1", -2, 0, 0),
    "bio-plasma": (18, 36, 1, 0, 8, "D6", -4, 0, 2),
    "heavy-stubber": (20, 40, 0, 0, 4, "1", -1, 2, 0),
    "heavy-bolter": (20, 40, 0, 0, 5, "D4", -2, 2, 0),
    "autocannon": (20, 72, 0, 0, 8, "D6", -3, 1, 0),
    "assault-cannon": (12, 32, 1, 0, 8, "D10", -3, 3, 0),
    "lascannon": (20, 60, 0, 0, 9, "2D6", -6, 0, 0),
    "multi-laser": (20, 60, 1, 0, 6, "D4", -1, 3, 0),
    "multi-melta": (12, 24, 1, 0, 8, "2D12", -4, 0, 2),
    "heavy-plasma-low": (20, 40, 0, 0, 7, "D4", -2, 0, 1.5),
    "heavy-plasma-max": (20, 72, 0, 0, 10, "D10", -6, 0, 1.5),
    "frag-missile": (20, 72, 0, 0, 4, "1", -1, 0, 2),
    "krak-missile": (20, 72, 0, 0, 8, "D10", -6, 0, 0),
    "shuriken-cannon": (20, 40, 1, 0, 5, "D4", -3, 2, 0),
    "battle-cannon": (20, 72, 0, 0, 8, "2D6", -3, 0, 2),
    "frag-grenade": (0, 0, 0, 0, 3, "1", -1, 0, 2),
    "krak-grenade": (0, 0, -1, -1, 6, "D6", -3, 0, 0),
    "plasma-grenade": (0, 0, 0, 0, 5, "1", -2, 0, 1.5),
    "sword": (0, 0, 0, 0, None, "1", 0, 0, 0),
    "axe": (0, 0, 0, 0, None, "1", 0, 0, 0),
    "chainsword": (0, 0, 0, 0, 4, "1", -1, 0, 0),
    "power-sword": (0, 0, 0, 0, 5, "1", -3, 0, 0),
    "power-axe": (0, 0, 0, 0, 5, "1", -2, 0, 0),
    "two-handed-power-axe": (0, 0, 0, 0, 6, "1", -3, 0, 0),
    "power-fist": (0, 0, 0, 0, 8, "1", -5, 0, 0),
    "chainfist": (0, 0, 0, 0, 10, "D4", -6, 0, 0),
    "lightning-claws": (0, 0, 0, 0, 8, "D3", -5, 0, 0),
    "bonesword": (0, 0, 0, 0, 6, "1", -3, 0, 0),
}
RULES = {
    "move-or-fire": {
        "bio-plasma", "heavy-stubber", "heavy-bolter", "autocannon", "lascannon", "multi-laser",
        "multi-melta", "heavy-plasma-low", "heavy-plasma-max", "frag-missile", "krak-missile",
    },
    "recharge": {"plasma-pistol", "plasma-gun", "heavy-plasma-max"},
    "ignites": {"hand-flamer", "flamer", "heavy-flamer"},
    "parry": {"sword", "chainsword", "power-sword", "lightning-claws", "bonesword"},
}  # fmt: skip
# Speeds, or a walker's M, WS, BS, S, I, A and Ld; the ram; front and side armour for each face.
VEHICLES = {
    "rhino": ((8, 18, 25), (7, "D12", -5), "15/15 20/18 20/18 20/18 20/18 12/12"),
    "predator": ((7, 20, 25), (8, "D12", -5), "15/15 20/18 20/18 17/15 22/22 22/22"),
    "land-raider": ((7, 14, 20), (8, "D12", -5), "17/17 17/17 22/20 22/20 22/20 18/18"),
    "leman-russ": ((5, 10, 20), (8, "D12", -5), "16/16 22/18 22/18 17/17 25/22 25/22"),
    "chimera": ((6, 12, 20), (8, "D12", -5), "16/16 16/16 21/18 21/18 21/18 20/20"),
    "battlewagon": ((8, 18, 25), (8, "D12", -5), "15/15 20/18 20/18 20/18 - -"),
    "war-buggy": ((8, 16, 30), (6, "D6", -3), "- - - 10/10 10/10 10/10"),
    "falcon": ((8, 20, 30), (7, "D12", -5), "18/18 18/18 18/18 18/18 18/18 18/18"),
    "land-speeder": ((10, 20, 30), (6, "D6", -3), "- - 10/12 10/12 10/12 10/12"),
    "marine-bike": ((10, 15, 30), (5, "D4", -2), "- - 10/10 10/10 10/10 10/10"),
    "warbike": ((8, 12, 30), (5, "D4", -2), "- - - 10/12 10/12 10/12"),
    "jetbike": ((10, 18, 35), (5, "D4", -2), "- - 12/10 12/10 12/10 12/10"),
    "marine-dreadnought": (
        (6, 6, 6, 7, 5, 3, 10),
        (7, "D10", -4),
        "20/18 19/17 19/17 21/19 21/19 21/19",
    ),
    "ork-dreadnought": (
        (6, 5, 4, 6, 3, 4, 6),
        (7, "D10", -4),
        "18/18 16/16 16/16 20/17 20/17 20/17",
    ),
    "eldar-dreadnought": (
        (8, 6, 6, 5, 6, 3, 8),
        (6, "D8", -3),
        "18/18 18/18 18/18 18/18 22/18 22/18",
    ),
}
BORROWED = [
    "scout", "lexicanium", "codicier", "chief-librarian", "dire-avenger", "howling-banshee",
    "striking-scorpion", "fire-dragon", "dark-reaper", "farseer", "avatar", "ogryn", "termagant",
    "hormagaunt", "tyranid-warrior", "carnifex", "hive-tyrant",
]  # fmt: skip


def characteristics(troop):
    return (
        troop.move, troop.weapon_skill, troop.ballistic_skill, troop.strength, troop.toughness,
        troop.wounds, troop.initiative, troop.attacks, troop.leadership,
    )  # fmt: skip


@pytest.mark.parametrize("id", TROOPS)
def test_each_troop_has_its_profile_save_and_cost(id):
    troop = CODEX.profiles[id]
    assert (*characteristics(troop), troop.save, troop.points) == TROOPS[id]


@pytest.mark.parametrize("id", BORROWED)
def test_the_battle_manual_borrows_profiles_unchanged(id):
    troop = rule_set("battle-manual").catalogue().profiles[id]
    assert characteristics(troop) == TROOPS[id][:9]
    assert "borrowed from 2nd edition" in troop.note


@pytest.mark.parametrize("id", WEAPONS)
def test_each_weapon_has_its_figures_and_rules(id):
    weapon, (*aim, strength, damage, modifier, sustained, radius) = CODEX.weapons[id], WEAPONS[id]
    assert [*weapon.range, *weapon.to_hit] == aim
    assert (weapon.strength, weapon.damage) == (strength, Dice.parse(damage))
    assert weapon.save_modifier == modifier
    assert (weapon.sustained_fire, weapon.blast) == (sustained, radius)
    assert RULES.keys() & weapon.special == {rule for rule, ids in RULES.items() if id in ids}


@pytest.mark.parametrize("id", VEHICLES)
def test_each_vehicle_has_its_speeds_ram_and_armour(id):
    troop, (pace, (strength, damage, modifier), armour) = CODEX.profiles[id], VEHICLES[id]
    card, stats = troop.vehicle, characteristics(troop)
    assert (card.speed if card.driven else stats[:4] + stats[6:]) == pace
    assert (card.ram.strength, card.ram.save_modifier) == (strength, modifier)
    assert card.ram.damage == Dice.parse(damage)
    faces = [part.armour for part in card.locations for _ in range(part.faces)]
    assert [f"{front}/{side}" if front else "-" for front, side in faces] == armour.split()
