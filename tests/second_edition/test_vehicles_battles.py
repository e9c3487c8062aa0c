"""Whole battles with every vehicle, on rough tables."""

from dataclasses import replace
from random import Random

import pytest

import scenarios
from engine.battle import Battle
from engine.events import Attacked, Moved, Noted, PieceChanged
from engine.muster import muster
from engine.rules import rule_set
from engine.table.walking import measure
from tests import skirmish
from tests.invariants import fight_checked

PROFILES = rule_set("second-edition").catalogue().profiles
VEHICLES = sorted(id for id, troop in PROFILES.items() if troop.vehicle)
KINDS = ["ruin", "wood", "wall", "crater", "rocks", "marsh", "hedge", "bridge", "river", "wreck"]


def units_with(profile, id):
    card = PROFILES[profile].vehicle
    if card.motive == "platform":
        crew = [{"profile": profile, "count": 2}, {"profile": "guardsman", "count": 3}]
        return [{"id": id, "models": crew}]
    own = {"id": id, "profile": profile, "count": min(PROFILES[profile].squad[1], 2 + card.bike)}
    riders = {"id": f"{id}-riders", "profile": "fire-dragon", "count": 4, "aboard": id}
    return [own, riders] if card.carries else [own]


def rough_battle(seed, each=3):
    """Seeds take the vehicles in rotation, so that a few of them field every one."""
    chance = Random(seed)
    sides = [[{"id": f"foot-{side}", "profile": "assault-marine", "count": 4}] for side in (0, 1)]
    for number in range(2 * each):
        profile = VEHICLES[(2 * each * seed + number) % len(VEHICLES)]
        sides[number % 2] += units_with(profile, f"{profile}-{number}")
    terrain = [
        {
            "kind": kind,
            "at": (chance.uniform(4, 44), chance.uniform(12, 24)),
            "facing": chance.randrange(360),
        }
        for kind in chance.sample(KINDS, 6)
    ]
    hill = {"at": (chance.uniform(0, 48), 18), "radius": 7, "height": chance.uniform(1, 4)}
    ground = {"rolling": 0.4, "seed": seed, "hills": [hill]}
    return skirmish.board(*sides, terrain, table={"size": (48, 36), "ground": ground})


@pytest.mark.parametrize("seed", range(4))
def test_battles_with_every_vehicle_end_soundly(seed):
    players = [("random", "recruit"), ("recruit", "random"), ("random", "random")][seed % 3]
    assert fight_checked(rough_battle(seed), seed, players).state.over


@pytest.fixture(scope="module")
def clash():
    scenario = scenarios.load("armoured-clash")
    return fight_checked(muster(scenario.but(turns=3)), 1, ["recruit"])


def test_recruit_drives_tanks_to_a_line_of_fire_and_shoots(clash):
    drove = {e.unit for e in clash.events if isinstance(e, Moved) and e.pace == "drive"}
    shot = {e.unit for e in clash.events if isinstance(e, Attacked)}
    assert {"hammer", "anvil", "sunfall", "jetbikes"} <= drove & shot
    assert "rapiers" in shot


def test_recruit_carries_troops_forward_and_unloads_them(clash):
    out = next(e for e in clash.events if isinstance(e, Moved) and e.unit == "grenadiers")
    start = clash.opening.models["chimera.1"].at
    assert min(path[0][1] for path in out.paths.values()) > start[1] + 2
    told = [e.text for e in clash.events if isinstance(e, Noted) and e.unit == "grenadiers"]
    assert not any("at speed" in text for text in told)


def test_a_battle_with_wrecks_resumes_from_its_events(clash):
    assert any(isinstance(event, PieceChanged) for event in clash.events)
    opening = clash.board.with_state(clash.opening)
    resumed, exact = Battle.resume(opening, 1, clash.progress())
    assert exact and resumed.state == clash.state


def test_a_move_that_is_cut_short_is_judged_afresh_against_barred_ground():
    """The whole way is sampled every 0.75", which misses this strip; its first 4" are not."""
    game = skirmish.Skirmish(*(skirmish.unit(f"at-{y}", "guardsman", (24, y)) for y in (20, 40)))
    squad = game.skip_to("movement").offer("at-20", "Move").squad
    squad = replace(squad, barred=lambda points: abs(points[:, 1] - 21.33) < 0.05)
    (walk,) = measure(game.board.table, squad.plan((24, 26, 0)), squad.gait)
    assert walk.cost > 3 and not squad.barred(walk.points).any()
