"""A model on several squares is treated alike whichever way round the plan is drawn."""

import pytest

from engine.events import CloudChanged
from engine.orders import IllegalOrder
from engine.rules.space_hulk.scene import grid_of
from engine.templates import Cloud
from tests.space_hulk.staging import LEFT, RIGHT, Hulk, marine, model, stealer
from tests.space_hulk.test_rules_together import HALL, foe


@pytest.mark.parametrize(("start", "facing", "end"), [(4, RIGHT, 5), (3, LEFT, 2)])
def test_a_wide_model_may_step_half_out_of_flames(start, facing, end):
    walker = model("d", "chaos-dreadnought", start, 0, facing=facing)
    game = Hulk(f"{HALL}\n{HALL}", [walker], [stealer("s", 11, 0)])
    spread = tuple(grid_of(game.board).point((x, y, 0)) for x in (3, 4, 5) for y in (0, 1))
    game.rule(CloudChanged("fire", Cloud("fire", spread[0], 0.5, "heavy-flamer", spread=spread)))
    game.move("d", end, 0)
    assert (game.at("d"), game.ap("d")) == ((end, 0), 3)


@pytest.mark.parametrize(("start", "facing", "end"), [(0, RIGHT, 1), (1, LEFT, 0)])
def test_a_wide_model_does_not_squeeze_between_two_corners(start, facing, end):
    walker = model("d", "chaos-dreadnought", start, start, facing=facing)
    game = Hulk("aa...z\naaa\n.aa", [walker], [stealer("s", 5, 0)])
    with pytest.raises(IllegalOrder):
        game.move("d", end, end)


@pytest.mark.parametrize(("plan", "row"), [("aabbbbbb\naa", 0), ("aa\naabbbbbb", 1)])
def test_a_wide_model_fires_at_a_door_that_any_of_its_squares_sees(plan, row):
    walker = model("d", "destroyer", 0, 0)
    game = Hulk(plan, [walker], [stealer("s", 7, row)], doors=[[6, row]])
    game.shoot("d", (6, row), dice=[6, 1])
    assert f"door-6-{row}" in game.state.destroyed


def test_a_needlers_wide_victim_bursts_over_all_its_neighbours():
    """The dart needs a 3, and the blast a 5 against a Warrior."""
    firer = marine("m", 0, 0, profile="space-marine", weapons=["needler-bolter"])
    necrons = [foe("d", "destroyer", 4, 0), foe("n", "necron-warrior", 6, 1)]
    necrons.append(foe("k", "necron-warrior", 3, 2))
    game = Hulk(f"{HALL}\n{HALL}\n{HALL}", [firer], necrons)
    needler = (o for o in game.prompt.offers("m") if o.label == "Needler (1 AP)")
    odds = next(offer for offer in needler if offer.target == "d").odds()
    assert odds.kills[3] == pytest.approx(2 / 3 / 3 / 3)
    game.shoot("m", "d", "needler", dice=[3, 5, 5])
    assert game.living(1) == []
