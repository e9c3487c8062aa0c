import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from app.cli import cli
from engine.ai import play_out
from engine.armies import cost_of
from engine.battle import Battle
from engine.events import Attacked
from engine.muster import muster
from engine.rules import rule_set
from engine.setup import Scenario
from scenarios import BadFile
from scenarios.armies import read_army, write_army
from scenarios.battlescribe import read_list
from scenarios.reading import parse
from scenarios.writing import dumped
from tests.battlescribe import lists
from tests.battlescribe.lists import COHORT, MARINES, SAMPLES, item, needs_samples, pick, written


class Imported:
    def __init__(self, path):
        self.found = read_list(path)
        self.army, self.gaps = self.found.army, self.found.unmapped.rows()
        self.codex = rule_set(self.army.rules).catalogue(self.army.house_rules)

    def troops(self, unit):
        return [self.codex.profiles[m.profile] for _, m in self.army.units[unit].roster()]

    def arms(self, troop):
        return [self.codex.weapons[id] for id in troop.weapons]

    def kits(self, unit):
        return Counter(", ".join(w.name for w in self.arms(t)) for t in self.troops(unit))


def test_a_squads_kit_goes_to_all_and_its_special_weapons_to_one_man_each(tmp_path):
    marines = Imported(written(tmp_path, MARINES))
    assert marines.kits(0) == {
        "Boltgun, Bolt pistol, Frag grenade, Krak grenade": 7,
        "Flamer, Bolt pistol, Frag grenade, Krak grenade": 1,
        "Zapper, Bolt pistol, Frag grenade, Krak grenade": 1,
        "Boltgun, Bolt pistol, Chainsword, Frag grenade, Krak grenade": 1,
    }
    troops = {troop.name: troop for troop in marines.troops(0)}
    assert {name: (t.points, t.save, t.leader) for name, t in troops.items()} == {
        "Space Marine": (33, 3, False),
        "Space Marine (Flamer)": (42, 3, False),
        "Space Marine (Zapper)": (78, 3, False),
        "Space Marine Sergeant": (35, 3, True),
    }
    assert [name for name, t in troops.items() if "targeter" in t.special] == [
        "Space Marine (Zapper)"
    ]
    assert all("rapid-fire" in troop.special for troop in troops.values())
    assert cost_of(marines.army.units, marines.codex) == marines.found.points == 628


def test_a_weapon_is_read_from_its_profile_and_a_standard_one_stays_ours(tmp_path):
    marines = Imported(written(tmp_path, MARINES))
    own = {
        marines.codex.weapons[id].name: marines.codex.weapons[id]
        for id in marines.army.house_rules["weapons"]
    }
    assert list(own) == ["Zapper", "Twin Linked Bolters"]
    zapper = own["Zapper"]
    assert (zapper.kind, zapper.range, zapper.to_hit, zapper.strength) == (
        "heavy",
        (20, 40),
        (1, -1),
        7,
    )
    assert (str(zapper.damage), zapper.save_modifier, zapper.blast) == ("2D6", -3, 1.5)
    assert (zapper.sustained_fire, zapper.special) == (2, ("move-or-fire",))
    assert "linked" in own["Twin Linked Bolters"].special


def test_a_rider_and_his_bike_are_one_model_and_a_tank_has_its_card(tmp_path):
    marines = Imported(written(tmp_path, MARINES))
    (rider,), (tank,) = marines.troops(1), marines.troops(2)
    assert (rider.name, rider.wounds, rider.mastery, rider.points) == (
        "Codicier on Outrider",
        2,
        2,
        122,
    )
    assert rider.vehicle.bike and rider.vehicle.exposed and "character" in rider.special
    assert str(tank.vehicle) == (
        'tracked, speed 7/20/25", ram S8 (damage D12, save -5), carries 6; zapper 1 360°'
    )
    assert tank.chart[1:] == [
        ("1", "Track", "15", "15"),
        ("2–5", "Hull", "20", "18"),
        ("6", "Turret", "22", "22"),
    ]


def test_whatever_is_not_mapped_is_listed(tmp_path):
    lost = pick("Orbital Strike", pts=50)
    odd = item(lists.gun2("Shokk Gun", "Special|Special|-|-|-|-|-|"), pts=25)
    document = lists.roster(
        lists.SECOND,
        lists.TACTICAL,
        lists.LIBRARIAN,
        lost,
        pick("Mek", lists.MARINE, odd),
        rules=["Oaths"],
    )
    marines = Imported(written(tmp_path, document))
    assert marines.gaps["Rules that are not played"] == [
        ("Oaths", "the whole army"),
        ("Overcharge", "Zapper"),
    ]
    assert marines.gaps["Wargear and options with no effect"] == [("Lucky Charm", "Outrider")]
    assert marines.gaps["Weapons that cannot be played"] == [
        ("Shokk Gun: its range is Special", "")
    ]
    assert "Orbital Strike, of 50 points" in marines.gaps["Left out"][0][0]
    assert marines.found.points - marines.found.fielded_points == 50


@pytest.mark.parametrize(
    ("selection", "names"),
    [
        (
            pick(
                "Squad", lists.MARINE, pick("Marine", lists.MARINE, n=4, type="unit"), type="unit"
            ),
            {"Space Marine": 4},
        ),
        (
            pick("Squad", lists.MARINE, pick("Marines", n=5, type="model"), type="unit"),
            {"Space Marine": 5},
        ),
        (
            pick(
                "Mob",
                pick("Boyz", lists.MARINE, n=6),
                pick("Upgrade to Skarboyz", lists.troop2("Skarboy", "4|4|3|4|4|1|2|1|7")),
            ),
            {"Skarboy": 6},
        ),
        (
            pick("Boss", lists.MARINE, item(lists.troop2("Warboar", "7|4|-|3|4|1|3|1|3"))),
            {"Space Marine": 1},
        ),
        (
            pick("Outrider", lists.BIKE, pick("Crew", lists.MARINE, n=2, type="model"), n=2),
            {"Outrider": 2},
        ),
        (
            pick("Big gun", lists.ZAPPER, pick("Crew", lists.MARINE, n=2)),
            {"Big gun": 1, "Space Marine": 2},
        ),
    ],
    ids=["shown twice", "bare models", "promoted", "on a steed", "crew", "support weapon"],
)
def test_models_are_counted_by_their_profiles(tmp_path, selection, names):
    found = Imported(written(tmp_path, lists.roster(lists.SECOND, selection)))
    assert len(found.army.units) == 1
    assert Counter(troop.name for troop in found.troops(0)) == names


def test_the_7th_edition_stat_line_is_for_waffle(tmp_path):
    cohort = Imported(written(tmp_path, COHORT))
    assert [(unit.name, unit.size) for unit in cohort.army.units] == [
        ("Cohort", 10),
        ("Crawler", 1),
    ]
    assert cohort.kits(0) == {"Pulse rifle": 8, "Mortar": 1, "Great blade": 1}
    gunner, *_, prime = cohort.troops(0)
    assert (prime.save, prime.invulnerable_save, prime.wounds, prime.special) == (
        4,
        5,
        2,
        ("character",),
    )
    (blade,), (mortar,), (crawler,) = cohort.arms(prime), cohort.arms(gunner), cohort.troops(1)
    assert (blade.strength_for(3), blade.ap, blade.special) == (5, 2, ("unwieldy", "two-handed"))
    assert (mortar.least_range, mortar.range, mortar.shots, mortar.blast) == (12, 48, 2, "large")
    assert (crawler.vehicle.armour, crawler.wounds, crawler.seats) == ((12, 11, 10), 3, 10)
    assert cohort.arms(crawler)[0].special == ("twin-linked",)
    assert [what for what, _ in cohort.gaps["Rules that are not played"]] == ["Drill", "Quake"]


@pytest.mark.parametrize("name", ["list.rosz", "list.json"])
def test_every_layout_gives_the_same_army(tmp_path, name):
    assert (
        read_list(written(tmp_path, MARINES, name)).army
        == read_list(written(tmp_path, MARINES)).army
    )


def test_figures_pasted_from_a_codex_read_the_same(tmp_path):
    pasted = json.dumps(MARINES).replace('"-3"', '"–3"').replace('\\" radius', "”\xa0radius")
    assert pasted != json.dumps(MARINES)
    army = read_list(written(tmp_path, json.loads(pasted))).army
    assert army == read_list(written(tmp_path, MARINES)).army


def fight(tmp_path, path):
    """Against itself, by way of an army file and a scenario file."""
    write_army(tmp_path / "army.yaml", read_list(path).army)
    army = read_army(tmp_path / "army.yaml")
    scenario = Scenario(rules=army.rules, turns=2, sides=[{"name": "A"}, {"name": "B"}])
    scenario = army.joined_to(army.joined_to(scenario, 0), 1)
    battle = Battle(muster(parse(dumped(scenario), path).scenario), 1)
    play_out(battle, ["recruit"] * 2)
    return battle


@pytest.mark.parametrize("document", [MARINES, COHORT], ids=["second-edition", "waffle"])
def test_an_imported_army_fights(tmp_path, document):
    battle = fight(tmp_path, written(tmp_path, document))
    assert battle.state.over and any(isinstance(event, Attacked) for event in battle.events)


def test_two_imports_with_one_name_keep_their_own_figures(tmp_path):
    scenario = Scenario(sides=[{"name": "A"}, {"name": "B"}])
    for side, toughness in enumerate("45"):
        card = lists.troop2("Space Marine", f"4|4|4|4|{toughness}|1|4|1|8")
        army = read_list(written(tmp_path, lists.roster(lists.SECOND, item(card)))).army
        scenario = army.joined_to(scenario, side)
    board = muster(scenario)
    assert [board.catalogue.profiles[m.profile].toughness for m in board.state.models.values()] == [
        4,
        5,
    ]


def test_the_command_writes_an_army_and_lists_the_gaps(tmp_path):
    command = ["import", str(written(tmp_path, MARINES)), "-o", str(out := tmp_path / "army.yaml")]
    facts = json.loads(CliRunner().invoke(cli, [*command, "--json"]).stdout)
    assert [facts[key] for key in ("kind", "points", "units", "models")] == ["roster", 628, 3, 12]
    assert "Rules that are not played: Oaths (the whole army)" in facts["unmapped"]
    assert "\n  Lucky Charm" in CliRunner().invoke(cli, command).stdout
    assert read_army(out).name == "Strike force"


@needs_samples
@pytest.mark.parametrize(
    ("name", "facts"),
    [("7e-necrons.rosz", [1845, 1845, 7, 74]), ("hh1-mechanicum.ros", [1715, 1715, 12, 54])],
)
def test_real_rosters(name, facts):
    found = read_list(SAMPLES / "rosters" / name).facts()
    assert [found[key] for key in ("points", "fielded_points", "units", "models")] == facts


@needs_samples
def test_real_vehicles_keep_their_type():
    mechanicum = Imported(SAMPLES / "rosters" / "hh1-mechanicum.ros")
    (knight,), (bunker,) = mechanicum.troops(9), mechanicum.troops(10)
    assert (knight.kind, knight.wounds, knight.points) == ("super-heavy-walker", 6, 435)
    assert (bunker.vehicle.armour, bunker.special) == ((14, 14, 14), ("immobile",))


@needs_samples
@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("hh2-dark-angels.rosz", r"Horus Heresy \(2022\)"),
        ("hh3-dark-angels.rosz", "Horus Heresy 3rd Edition"),
        ("8e-tau-marines.ros", "40,000 8th Edition"),
        ("10e-space-wolves.json", "40,000 10th Edition"),
    ],
)
def test_other_games_are_refused_by_name(name, game):
    with pytest.raises(BadFile, match=f"{name}: this is for .*{game}"):
        read_list(SAMPLES / "rosters" / name)


def test_another_game_with_the_same_stat_line_is_refused(tmp_path):
    document = lists.roster({"gameSystemName": "Mordheim"}, item(lists.MARINE))
    with pytest.raises(BadFile, match="this is for Mordheim"):
        read_list(written(tmp_path, document))
