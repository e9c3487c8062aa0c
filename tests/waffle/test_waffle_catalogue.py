"""The catalogue against BSData's transcription of 7th edition, and Waffle's own limits."""

import pytest

from engine.rules import rule_set

CODEX = rule_set("waffle").catalogue()
# WS, BS, S, T, W, I, A, Ld, armour save, invulnerable save and points.
TROOPS = {
    "space-marine": (4, 4, 4, 4, 1, 4, 1, 8, 3, None, 14),
    "marine-sergeant": (4, 4, 4, 4, 1, 4, 1, 8, 3, None, 14),
    "scout": (4, 4, 4, 4, 1, 4, 1, 8, 4, None, 11),
    "terminator": (4, 4, 4, 4, 1, 4, 2, 9, 2, 5, 35),
    "marine-captain": (6, 5, 4, 4, 3, 5, 3, 10, 3, 4, 90),
    "librarian": (5, 4, 4, 4, 2, 4, 2, 10, 3, None, 65),
    "chaos-marine": (4, 4, 4, 4, 1, 4, 1, 8, 3, None, 13),
    "cultist": (3, 3, 3, 3, 1, 3, 1, 7, 6, None, 4),
    "chaos-lord": (6, 5, 4, 4, 3, 5, 3, 10, 3, None, 65),
    "guardsman": (3, 3, 3, 3, 1, 3, 1, 7, 5, None, 5),
    "guard-sergeant": (3, 3, 3, 3, 1, 3, 2, 8, 5, None, 5),
    "ork-boy": (4, 2, 3, 4, 1, 2, 2, 7, 6, None, 6),
    "nob": (4, 2, 4, 4, 2, 3, 3, 7, 6, None, 18),
    "warboss": (5, 2, 5, 5, 3, 4, 4, 9, 6, None, 60),
    "gretchin": (2, 3, 2, 2, 1, 2, 1, 5, None, None, 3),
    "guardian": (4, 4, 3, 3, 1, 5, 1, 8, 5, None, 9),
    "dire-avenger": (4, 4, 3, 3, 1, 5, 1, 9, 4, None, 13),
    "howling-banshee": (4, 4, 3, 3, 1, 5, 1, 9, 4, None, 13),
    "farseer": (5, 5, 3, 3, 3, 5, 1, 10, None, 4, 100),
    "wraithlord": (4, 4, 8, 8, 3, 4, 3, 10, 3, None, 120),
    "termagant": (3, 3, 3, 3, 1, 4, 1, 6, 6, None, 4),
    "hormagaunt": (3, 3, 3, 3, 1, 5, 2, 6, 6, None, 5),
    "genestealer": (6, 0, 4, 4, 1, 6, 2, 10, 5, None, 14),
    "tyranid-warrior": (5, 3, 4, 4, 3, 4, 3, 10, 4, None, 30),
    "carnifex": (3, 3, 9, 6, 4, 2, 3, 7, 3, None, 120),
    "hive-tyrant": (8, 4, 6, 6, 4, 5, 4, 10, 3, None, 165),
    "necron-warrior": (4, 4, 4, 4, 1, 2, 1, 10, 4, None, 13),
    "fire-warrior": (2, 3, 3, 3, 1, 2, 1, 7, 4, None, 9),
}
# BS; front, side and rear armour; hull points; points.
VEHICLES = {
    "rhino": (4, 11, 11, 10, 3, 35),
    "predator": (4, 13, 11, 10, 3, 75),
    "land-raider": (4, 14, 14, 14, 4, 250),
    "land-speeder": (4, 10, 10, 10, 2, 45),
    "marine-dreadnought": (4, 12, 12, 10, 3, 100),
    "chimera": (3, 12, 10, 10, 3, 65),
    "leman-russ": (3, 14, 13, 10, 3, 150),
    "trukk": (2, 10, 10, 10, 3, 30),
    "ork-dreadnought": (2, 12, 12, 10, 3, 80),
    "wave-serpent": (4, 12, 12, 10, 3, 110),
}
# Range (0 for a template), Strength, AP, type, shots, and marker and rules. Gausstorm is Waffle's
# Gauss, and a sniper rifle's Strength is suggested.
GUNS = {
    "lasgun": (24, 3, None, "rapid-fire", 1, ""),
    "autogun": (24, 3, None, "rapid-fire", 1, ""),
    "laspistol": (12, 3, None, "pistol", 1, ""),
    "boltgun": (24, 4, 5, "rapid-fire", 1, ""),
    "bolt-pistol": (12, 4, 5, "pistol", 1, ""),
    "storm-bolter": (24, 4, 5, "assault", 2, ""),
    "heavy-bolter": (36, 5, 4, "heavy", 3, ""),
    "flamer": (0, 4, 5, "assault", 1, ""),
    "heavy-flamer": (0, 5, 4, "assault", 1, ""),
    "meltagun": (12, 8, 1, "assault", 1, "melta"),
    "multi-melta": (24, 8, 1, "heavy", 1, "melta"),
    "plasma-pistol": (12, 7, 2, "pistol", 1, "gets-hot"),
    "plasma-gun": (24, 7, 2, "rapid-fire", 1, "gets-hot"),
    "plasma-cannon": (36, 7, 2, "heavy", 1, "small gets-hot"),
    "lascannon": (48, 9, 2, "heavy", 1, ""),
    "autocannon": (48, 7, 4, "heavy", 2, ""),
    "assault-cannon": (24, 6, 4, "heavy", 4, "rending"),
    "multi-laser": (36, 6, 6, "heavy", 3, ""),
    "frag-missile": (48, 4, 6, "heavy", 1, "small"),
    "krak-missile": (48, 8, 3, "heavy", 1, ""),
    "flakk-missile": (48, 7, 4, "heavy", 1, "skyfire"),
    "battle-cannon": (72, 8, 3, "ordnance", 1, "large"),
    "sniper-rifle": (36, 3, 6, "heavy", 1, "sniper"),
    "frag-grenade": (8, 3, None, "assault", 1, "small"),
    "krak-grenade": (8, 6, 4, "assault", 1, ""),
    "slugga": (12, 4, 6, "pistol", 1, ""),
    "shoota": (18, 4, 6, "assault", 2, ""),
    "big-shoota": (36, 5, 5, "assault", 3, ""),
    "rokkit-launcha": (24, 8, 3, "assault", 1, ""),
    "shuriken-catapult": (12, 4, 5, "assault", 2, "bladestorm"),
    "avenger-catapult": (18, 4, 5, "assault", 2, "bladestorm"),
    "shuriken-cannon": (24, 6, 5, "assault", 3, "bladestorm"),
    "bright-lance": (36, 8, 2, "heavy", 1, "lance"),
    "fleshborer": (12, 4, 5, "assault", 1, ""),
    "devourer": (18, 4, None, "assault", 3, ""),
    "deathspitter": (18, 5, 5, "assault", 3, ""),
    "gauss-flayer": (24, 4, 5, "rapid-fire", 1, "gausstorm"),
    "pulse-rifle": (30, 5, 5, "rapid-fire", 1, ""),
}
# Strength, AP and rules.
BLADES = {
    "power-sword": ("user", 3, ""),
    "power-axe": ("+1", 2, "unwieldy"),
    "power-maul": ("+2", 4, "concussive"),
    "power-fist": ("x2", 2, "specialist unwieldy"),
    "power-klaw": ("x2", 2, "specialist unwieldy"),
    "chainfist": ("x2", 2, "specialist unwieldy armourbane"),
    "thunder-hammer": ("x2", 2, "specialist unwieldy concussive"),
    "lightning-claw": ("user", 3, "shred specialist"),
    "rending-claws": ("user", 5, "rending"),
    "melta-bomb": ("8", 1, "armourbane unwieldy"),
}


@pytest.mark.parametrize("id", TROOPS)
def test_each_troop_has_its_profile_saves_and_cost(id):
    troop = CODEX.profiles[id]
    assert TROOPS[id] == (
        troop.weapon_skill, troop.ballistic_skill, troop.strength, troop.toughness, troop.wounds,
        troop.initiative, troop.attacks, troop.leadership, troop.save, troop.invulnerable_save,
        troop.points,
    )  # fmt: skip


@pytest.mark.parametrize("id", VEHICLES)
def test_each_vehicle_has_its_armour_hull_points_and_cost(id):
    troop = CODEX.profiles[id]
    figures = (troop.ballistic_skill, *troop.vehicle.armour, troop.wounds, troop.points)
    assert figures == VEHICLES[id]


@pytest.mark.parametrize("id", GUNS)
def test_each_gun_has_its_figures_and_rules(id):
    gun, (*figures, rules) = CODEX.weapons[id], GUNS[id]
    assert [gun.range, gun.strength, gun.ap, gun.kind, gun.shots] == figures
    assert gun.template == (gun.range == 0)
    assert {*gun.special, gun.blast} - {None, "flame", "assault-grenades"} == set(rules.split())


@pytest.mark.parametrize("id", BLADES)
def test_each_blade_has_its_figures_and_rules(id):
    blade, (strength, ap, rules) = CODEX.weapons[id], BLADES[id]
    in_hands_of_three = blade.strength or 3 * blade.strength_times + blade.strength_modifier
    assert in_hands_of_three == {"user": 3, "+1": 4, "+2": 5, "x2": 6, "8": 8}[strength]
    assert (blade.ap, set(blade.special)) == (ap, set(rules.split()))


@pytest.mark.parametrize(
    ("id", "charge", "reach", "choices", "worth"),
    [
        ("summoning", 3, 12, 10, 135),
        ("sacrifice", 1, 6, 6, 85),
        ("incursion", 3, 12, 5, 135),
        ("possession", 3, 6, 5, None),
    ],
)
def test_each_conjuration_has_its_figures_and_can_afford_its_daemons(
    id, charge, reach, choices, worth
):
    power = CODEX.powers[id]
    assert (power.charge, power.range, len(power.conjures)) == (charge, reach, choices)
    dearest = max(CODEX.profiles[daemon].points for daemon in power.conjures)
    assert worth is None or max(dearest, power.points) <= worth
