"""Rules, objectives and options keep to the things that they name as others come and go."""

from editor import commands, edits, fragments, missions, tabletop
from editor.decks import berths
from editor.document import Document
from editor.items import Item
from editor.rewriting import revised
from engine.setup import UnitSetup
from models.hulk.plan import Layout
from scenarios.reading import read
from scenarios.writing import dumped
from tests.editor.rig import Rig, scenario, squad

FOE = squad("foe", at=(20, 20))
HQ = squad("hq", None, at=(10, 5), models=[{}, {"profile": "commissar"}, {"count": 2}])
LAST_STAND = {"when": {"kind": "model-destroyed", "model": "hq.2"}, "then": [{"kind": "end"}]}
FLAG = {"id": "flag", "kind": "destroy", "piece": "bunker-1", "at": (8, 5)}


def bunker(x, y):
    return {"kind": "bunker", "at": (x, y)}


def do(command, start, *items):
    rig = start if isinstance(start, Rig) else Rig(start)
    rig.document.select(Item(*item) for item in items)
    command(rig.shop)
    return rig


def problems(rig):
    return " ".join(problem.message for problem in rig.document.problems)


def test_a_rule_follows_its_model_and_is_flagged_when_he_goes():
    start = scenario(units=[HQ], enemies=[FOE], triggers=[LAST_STAND])
    rig = do(commands.delete, start, ("model", "hq.1"))
    assert (rig.scenario.triggers[0].when.model, problems(rig)) == ("hq.1", "")
    assert "unknown model" in problems(do(commands.delete, start, ("model", "hq.2")))


def test_a_copied_objective_is_for_the_copied_piece():
    start = scenario(bunker(8, 5), objectives=[FLAG])
    doubled = do(commands.duplicate, start, ("piece", "bunker-1"), ("objective", "flag"))
    halved = do(lambda shop: commands.make_symmetric(shop, tabletop.Symmetry()), start)
    for rig in (doubled, halved):
        assert [each.piece for each in rig.scenario.objectives] == ["bunker-1", "bunker-2"]


def test_a_new_piece_does_not_take_the_id_of_a_deleted_target():
    start = scenario(bunker(8, 5), bunker(20, 15), objectives=[FLAG])
    rig = do(commands.delete, start, ("piece", "bunker-1"))
    assert "unknown piece" in problems(do(commands.duplicate, rig, ("piece", "bunker-2")))


def test_a_buildings_own_armour_is_renamed_and_deleted_with_it():
    start = scenario(bunker(8, 5), house_rules={"buildings": {"armour": {"bunker-1": 12}}})
    keep = revised(start.terrain[0], id="keep")
    renamed, _ = edits.rewritten(start, Item("piece", "bunker-1"), keep)
    assert renamed.house_rules == {"buildings": {"armour": {"keep": 12}}}
    assert not problems(do(commands.delete, renamed, ("piece", "keep")))


def test_a_buildings_own_armour_is_pasted_with_it_where_the_rules_have_any():
    armour = {"bunker-2": "12", "ruin": "9"}  # as a file gives them
    start = scenario(bunker(8, 5), bunker(20, 15), house_rules={"buildings": {"armour": armour}})
    rig = Rig(start)
    rig.document.select([Item("piece", "bunker-2")])
    clipboard = fragments.from_text(dumped(commands.copy(rig.shop)).decode())
    commands.delete(rig.shop)

    def pasted(onto):
        return fragments.merged(onto, clipboard, rig.document.deriver)[0].house_rules

    assert pasted(rig.scenario) == start.house_rules
    assert pasted(scenario(rules="battle-manual")) == {"buildings": {"armour": {"bunker-2": "12"}}}
    assert pasted(scenario(rules="waffle")) == {}
    blank = scenario(house_rules={"buildings": None})
    assert pasted(blank) == {"buildings": {"armour": {"bunker-2": "12"}}}
    doubled = do(commands.duplicate, start, ("piece", "bunker-2")).scenario
    assert doubled.house_rules["buildings"]["armour"] == armour | {list(doubled.pieces())[-1]: "12"}


def test_a_side_whose_warlord_is_deleted_has_none_named():
    start = scenario(units=[HQ, squad(at=(25, 5))], enemies=[FOE], rules="waffle")
    start = missions.with_side(start, 0, start.sides[0].but(options={"warlord": "squad"}))
    assert do(commands.delete, start, ("unit", "squad")).scenario.sides[0].options == {}


def test_survivors_of_a_side_that_is_renamed_are_not_lost_in_silence():
    sequel = {"scenario": "next", "carry": [{"side": "Blue", "survivors": True}]}
    start = scenario(units=[HQ], enemies=[FOE], sequels=[sequel])
    renamed = missions.with_side(start, 0, start.sides[0].but(name="Green"))
    assert "no survivors to carry over" in problems(Rig(renamed))


def test_placing_a_unit_on_decks_keeps_options_that_had_a_problem():
    start, options = read("first-boarding").scenario, {"blips": {"start": 1}}
    document = Document(missions.with_side(start, 1, start.sides[1].but(options=options)))
    assert document.problems
    unit, square = UnitSetup(id="s", profile="genestealer"), next(iter(Layout(start.decks).floor))
    placed = berths.placed(document.board, document.scenario, 1, unit, square, 0)
    assert placed.sides[1].options == options
