"""Work that is spared for speed must not change an answer."""

from random import Random

import pytest

from engine.events import Marked
from engine.odds import mean
from engine.orders import Shoot
from engine.rules.common.closing import into_contact
from engine.rules.waffle.assault.routes import contact_paths
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.paces import Pace, squad
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import has
from tests.skirmish import unit
from tests.waffle.staging import Game, row, staged


@pytest.mark.parametrize("seed", range(6))
def test_a_charge_finds_the_same_ways_as_a_search_of_its_whole_reach(seed):
    chance = Random(seed)
    wall = {"kind": "block", "at": [chance.uniform(20, 23), 13], "size": [3 + seed, 1, 6]}
    board = staged(row(3, 10), row(3, chance.uniform(15, 18)), terrain=wall)
    models = board.members("a")
    everywhere = into_contact(board, 0, squad(board, models, Pace.CHARGE, 12, ["b"]))
    assert any(len(path) > 2 for path in everywhere.values())
    found = contact_paths(board, models, ["b"], 12)
    assert found == {models[index]: path for index, path in everywhere.items()}


def test_a_target_at_the_very_end_of_the_range_is_offered_and_one_beyond_is_refused():
    red = [unit("b", "them", (20, 35)), unit("c", "them", (20, 37))]
    game = Game([(20, 10)], red).stand()
    assert mean(game.offer("a", "Shoot", "b").odds().kills) == pytest.approx(1 / 3)
    assert 'out of range, at 26.0"' in game.refusal(Shoot("a", "c"))


def test_a_wound_is_judged_afresh_when_its_victim_is_granted_a_rule():
    board = staged([(20, 10)], [(20, 20)])
    traits = board.catalogue.warlord_traits
    id = next(id for id, trait in traits.items() if Trait.FEEL_NO_PAIN in trait.warlord)
    hardy = board.supposing(Marked(Mark.WARLORD, {"b.1": 1}), Marked(Mark.TRAIT, {f"1/{id}": 1}))
    assert has(hardy, "b.1", Trait.FEEL_NO_PAIN) and not has(board, "b.1", Trait.FEEL_NO_PAIN)
    kills = [mean(board.rules.shooting_odds(each, "a", "b").kills) for each in (board, hardy)]
    assert kills == pytest.approx([1 / 3, 1 / 3 * 2 / 3])
