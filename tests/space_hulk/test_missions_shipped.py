"""The shipped missions' forces and verdicts, and the campaign."""

from functools import cache

import pytest
from msgspec.structs import replace

import scenarios
from engine.armies import breaches, cost_of
from engine.battle import Battle
from engine.campaign import sequel_of
from engine.events import Ended, Marked, PieceChanged, TokenChanged, TurnEnded, Wounded
from engine.muster import muster
from engine.orders import Pass
from engine.rules.space_hulk.blips import enlist
from engine.rules.space_hulk.extras.mission_carrying import SWALLOWED
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import side_options
from engine.state import Token
from scenarios import BadFile, checks, shipped
from scenarios.campaign import folder_with_sequel, next_scenario
from scenarios.writing import write
from tests.space_hulk.staging import board, marine, stealer
from tests.space_hulk.staging import board as staged_board

MISSIONS = [each.name for each in shipped.listings() if each.rules == "space-hulk"]
PART = dict(enumerate((name for name in MISSIONS if name.startswith("expunge")), 1))


@cache
def opening(name):
    return muster(scenarios.load(name))


def begun(board):
    """Set up by the defaults, as far as the first actions."""
    battle = Battle(board, 1)
    while battle.state.phase != "actions" or battle.prompt.default != Pass():
        battle.answer(battle.prompt.default)
    return battle


def verdict(name, *events, wiped_out=None):
    """The winner, 'draw', or None while it goes on, if these things happen in the first turn."""
    battle = begun(opening(name))
    state = battle.state
    dead = [id for id in state.models if state.sides[state.side_of(id)] == wiped_out]
    gone = Marked(Mark.LURKING, dict.fromkeys(dead, 0))
    battle.intervene([*events, gone, *(Wounded(id, 0, "") for id in dead)])
    state = battle.state
    return (
        (state.sides[state.winner] if state.winner is not None else "draw") if state.over else None
    )


def marked(mark, bearers):
    return Marked(mark, dict.fromkeys(bearers, 1))


def wrecked(name, number):
    return [PieceChanged(each.piece, None) for each in opening(name).scenario.objectives[:number]]


def finished(name, winner):
    start = opening(name)
    side = start.state.sides.index(winner) if winner else None
    return start.with_state(replace(start.state, over=True, winner=side))


@pytest.mark.parametrize("name", MISSIONS)
def test_a_mission_passes_its_checks_and_its_forces_keep_to_their_budgets(name):
    start = opening(name)
    assert checks.check(start.scenario) == []
    for side in start.scenario.sides:
        assert not side.budget or breaches(side.units, side.budget, start.catalogue) == []


def test_every_last_one_is_drawn_if_a_traitor_escapes():
    name, fled = "every-last-one", marked(Mark.ESCAPED, ["damned.1"])
    assert verdict(name, wiped_out="Chapter Theta") == "Chapter Pi"
    assert verdict(name, wiped_out="Chapter Pi") == "Chapter Theta"
    assert verdict(name, fled, wiped_out="Chapter Theta") == "draw"
    assert verdict(name, fled, wiped_out="Chapter Pi") == "Chapter Theta"


def test_show_no_mercy_goes_to_whoever_carries_the_relic_off():
    name, relic = "show-no-mercy", "the Black Canticle"
    assert verdict(name, TokenChanged(relic, Token(won_by=0))) == "Chaos"
    assert verdict(name, TokenChanged(relic, Token(won_by=1))) == "Dark Eldar"
    assert verdict(name, TurnEnded(20)) == "Genestealers"
    assert verdict(name, wiped_out="Chaos") is None
    assert verdict(name, marked(SWALLOWED, [relic])) == "draw"


def test_the_harlequins_need_all_five_idols():
    name = "destroy-those-foul-idols"
    assert verdict(name, *wrecked(name, 4), wiped_out="Harlequins") == "Chaos"
    assert verdict(name, *wrecked(name, 5), wiped_out="Harlequins") == "Harlequins"
    assert verdict(name, *wrecked(name, 4), wiped_out="Chaos") is None


@pytest.mark.parametrize(
    ("out", "result"), [(1, "Genestealers"), (2, "draw"), (3, "draw"), (4, "Marines")]
)
def test_rapid_penetration_is_graded_by_those_who_get_out(out, result):
    escaped = marked(Mark.ESCAPED, [f"lenja.{n + 1}" for n in range(out)])
    assert verdict(PART[1], escaped, wiped_out="Marines") == result


@pytest.mark.parametrize(
    ("sealed", "result"), [("12", "Genestealers"), ("123", "draw"), ("1234", "Marines")]
)
def test_perimeter_closure_is_graded_by_the_entries_sealed(sealed, result):
    assert verdict(PART[2], marked(Mark.SEALED, sealed), wiped_out="Marines") == result


def test_prolonged_stalking_goes_on_until_the_thirtieth_blip_is_dead():
    spent = Marked(Mark.DRAWN, {"Genestealers": 30})
    assert verdict(PART[3], marked(Mark.SEALED, "12345"), wiped_out="Genestealers") is None
    assert verdict(PART[3], spent, wiped_out="Genestealers") == "Marines"
    assert verdict(PART[3], wiped_out="Marines") == "Genestealers"


def test_prolonged_stalking_goes_to_the_genestealers_if_nobody_is_left():
    spent = Marked(Mark.DRAWN, {"Genestealers": 30})
    marines = [Wounded(id, 0, "") for id in opening(PART[3]).state.models]
    assert verdict(PART[3], spent, *marines, wiped_out="Genestealers") == "Genestealers"


def test_every_last_one_goes_to_chapter_pi_if_nobody_is_left():
    state = opening("every-last-one").state
    loyal = [id for id in state.models if state.side_of(id) == 0]
    deaths = [Marked(Mark.LURKING, dict.fromkeys(loyal, 0)), *(Wounded(id, 0, "") for id in loyal)]
    assert verdict("every-last-one", *deaths, wiped_out="Chapter Theta") == "Chapter Pi"


@pytest.mark.parametrize(
    ("name", "turn", "result"),
    [
        ("every-last-one", 20, "draw"),
        ("show-no-mercy", 20, "Genestealers"),
        ("destroy-those-foul-idols", 20, "Chaos"),
        (PART[1], 20, "Genestealers"),
        (PART[2], 25, "Genestealers"),
        (PART[3], 40, "Genestealers"),
        ("slow-the-swarm", 20, "Marines"),
        ("kill-their-power", 20, "Necrons"),
    ],
)
def test_a_mission_with_no_printed_length_ends_at_our_own(name, turn, result):
    assert (verdict(name, TurnEnded(turn - 1)), verdict(name, TurnEnded(turn))) == (None, result)


def test_hold_tight_is_drawn_after_twelve_turns_and_won_after_fifteen():
    assert verdict(PART[4], TurnEnded(11), wiped_out="Marines") == "Genestealers"
    assert verdict(PART[4], TurnEnded(12), wiped_out="Marines") == "draw"
    assert verdict(PART[4], TurnEnded(14)) is None
    assert verdict(PART[4], TurnEnded(15)) == "Marines"


def test_the_finale_is_won_by_killing_the_patriarch():
    assert verdict(PART[5], Wounded("patriarch.1", 0, "")) == "Marines"
    assert verdict(PART[5], TurnEnded(16)) == "Genestealers"


def test_slow_the_swarm_ends_at_forty_kills_or_one_escape():
    name = "slow-the-swarm"
    swarm = [enlist(opening(name), 1, f"s{n}", "Stealer", "genestealer") for n in range(40)]
    deaths = [Wounded(each.model.id, 0, "") for each in swarm]
    assert verdict(name, *swarm, *deaths[:39]) is None
    assert verdict(name, *swarm, *deaths) == "Marines"
    assert verdict(name, *swarm, marked(Mark.ESCAPED, ["s0.1"])) == "Tyranids"


@pytest.mark.parametrize(("number", "result"), [(2, "Necrons"), (3, "draw"), (4, "Marines")])
def test_kill_their_power_is_graded_by_the_generators_wrecked(number, result):
    name = "kill-their-power"
    assert verdict(name, *wrecked(name, number), wiped_out="Marines") == result
    assert verdict(name, wiped_out="Necrons") == "Marines"


@pytest.mark.parametrize("part", [1, 2])
def test_an_early_draw_costs_a_marine_and_a_defeat_ends_the_campaign(part):
    won, drawn = (next_scenario(finished(PART[part], winner)) for winner in ("Marines", None))
    assert won.name == drawn.name == opening(PART[part + 1]).scenario.name
    assert (side_options(won, 0).casualties, side_options(drawn, 0).casualties) == (0, 1)
    assert next_scenario(lost := finished(PART[part], "Genestealers")) is None
    assert "lost the campaign" in sequel_of(lost).text
    assert next_scenario(opening(PART[part])) is None


def test_prolonged_stalking_leads_to_hold_tight_or_loses_the_campaign():
    assert next_scenario(finished(PART[3], "Marines")).name == opening(PART[4]).scenario.name
    assert next_scenario(finished(PART[3], "Genestealers")) is None


@pytest.mark.parametrize(
    ("winner", "points", "withheld"),
    [("Marines", 2000, 2), (None, 1700, 1), ("Genestealers", 1500, 0)],
)
def test_hold_tight_decides_the_forces_for_the_finale(winner, points, withheld):
    finale = next_scenario(finished(PART[4], winner))
    assert finale.sides[0].budget.points == points
    assert cost_of(finale.sides[0].units, opening(PART[5]).catalogue) <= points
    assert side_options(finale, 1).blips.withheld.count == withheld
    assert Battle(muster(finale), 1).prompt


def test_a_campaign_of_ones_own_finds_its_files_and_keeps_its_survivors(tmp_path):
    sequels = [{"scenario": "second", "carry": [{"side": "A", "survivors": True}]}]
    forces = [{"id": "m", "profile": "terminator", "count": 3, "at": [0, 0]}], [stealer("s", 4, 0)]
    first = board("aaa.b", *forces, keys={"sequels": sequels}).supposing(Wounded("m.2", 0, ""))
    first = first.with_state(replace(first.state, over=True))
    with pytest.raises(BadFile, match="unknown sequel 'second'"):
        next_scenario(first, tmp_path)
    write(tmp_path / "second.yaml", board("aaa.b", [marine("m", 0, 0)], forces[1]).scenario)
    assert [unit.size for unit in next_scenario(first, tmp_path).sides[0].units] == [1, 2]


def test_hold_tights_briefing_names_every_ready_made_unit():
    scenario = scenarios.load(PART[4])
    assert all(unit.title.lower() in scenario.briefing.lower() for _, unit in scenario.units())


def test_a_sequel_is_found_beside_a_file_that_was_opened_before_the_last(tmp_path):
    (own := tmp_path / "campaign").mkdir()
    (own / "two.yaml").write_text("name: Two")
    keys = {"sequels": [{"scenario": "two"}]}
    board = staged_board("aa", [marine("m", 0, 0)], [stealer("s", 1, 0)], keys=keys)
    over = board.supposing(Ended(None, "A draw."))
    assert folder_with_sequel(over, [tmp_path / "turn-2.hgsave", own / "one.yaml"]) == own
