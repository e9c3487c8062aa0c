"""Any run of edits undoes to the start, redoes to the end, and survives saving and loading."""

from contextlib import suppress
from random import Random

import pytest

from editor import commands
from editor.items import directory
from editor.sculpting import Brush
from editor.tabletop import Resize, Symmetry
from editor.tools.brushing import HINTS, Brushwork
from editor.tools.drawing import Draw
from editor.tools.fitting import Fit
from editor.tools.handles import handles
from editor.tools.placing import Muster, Place, Stamp, objective_tool
from editor.tools.selecting import Select
from engine.muster import try_muster
from engine.problems import Invalid
from engine.setup import UnitSetup
from models.heightfield import Going, Surface
from scenarios.reading import parse
from scenarios.writing import dumped
from tests.editor.rig import Rig, squad
from tests.editor.test_pieces import pattern
from tests.editor.test_saving import COMMENTS, TEXT

STEPS = 30


class Monkey:
    def __init__(self, rig, seed):
        self.rig, self.shop, self.dice = rig, rig.shop, Random(seed)

    def spot(self):
        return [self.dice.uniform(-2, side + 2) for side in self.rig.scenario.table.size]

    def something(self):
        models = self.rig.document.board.state.models.values()
        things = [*self.rig.scenario.terrain, *self.rig.scenario.objectives, *models]
        return self.dice.choice([each.at for each in things if each.at] or [self.spot()])

    def do_place(self):
        kind = self.dice.choice(["block", "container", "crater", "wood", "tower"])
        self.rig.use(Place, pattern(kind, facing=self.dice.choice([0, 30])))
        self.rig.drag(self.something(), *[self.spot()] * self.dice.randrange(2))

    def do_draw(self):
        tool = self.rig.use(Draw, pattern(self.dice.choice(["wall", "trench"])))
        for _ in range(3):
            self.rig.click(self.spot())
        tool.cancel()

    def do_fit(self):
        self.rig.use(Fit, self.dice.choice(["door", "window", "stairs", "ladder"]))
        self.rig.click(self.something())

    def do_brush(self):
        coat = self.dice.choice([*HINTS, Surface.MUD, Going.IMPASSABLE])
        self.rig.use(Brushwork, coat, Brush(radius=self.dice.uniform(0.5, 6)))
        self.rig.drag(self.spot(), self.spot())

    def do_muster(self):
        unit = squad(f"unit-{self.dice.randrange(99)}", self.dice.choice([1, 4]))
        self.rig.use(Muster, 0, UnitSetup(**unit))
        self.rig.click(self.something())

    def do_plant(self):
        self.rig.tool = objective_tool(self.shop)
        self.rig.click(self.something())

    def do_drag(self):
        self.rig.use(Select)
        self.rig.drag(self.something(), self.spot(), shift=self.dice.random() < 0.3)

    def do_handle(self):
        self.rig.use(Select)
        if found := handles(self.shop):
            self.rig.drag(self.dice.choice(found).at, self.spot())

    def do_paste(self):
        self.rig.use(Stamp, commands.copy(self.shop), once=True).turn(90)
        self.rig.click(self.spot())

    def do_command(self):
        shop, choose = self.shop, self.dice.choice
        choose([commands.delete, commands.duplicate, commands.group, commands.flip, commands.vary])(
            shop
        )

    def do_arrange(self):
        commands.turn(self.shop, 45)
        commands.align(self.shop, self.dice.randrange(2), self.dice.choice(["low", "evenly"]))
        commands.switch(self.shop, self.dice.choice(["locked", "hidden"]))

    def do_whole_table(self):
        choose = self.dice.choice
        if choose([True, False]):
            commands.resize_table(
                self.shop, Resize(size=(choose([20, 30.3, 40]), choose([18, 26])))
            )
        else:
            how = {"keep": choose(["far-half", "left-half"]), "armies": choose([True, False])}
            commands.make_symmetric(
                self.shop, Symmetry(copy_by=choose(["rotating", "mirroring"]), **how)
            )

    def act(self):
        items = list(directory(self.rig.scenario))
        self.rig.document.select(self.dice.sample(items, min(self.dice.randint(1, 3), len(items))))
        with suppress(Invalid):
            getattr(self, self.dice.choice([name for name in dir(self) if name[:3] == "do_"]))()


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_edits(seed):
    text = TEXT.encode()
    rig = Rig(start := parse(text, "file").scenario, pitch=50)
    monkey, document = Monkey(rig, seed), rig.document
    for step in range(1, STEPS + 1):
        monkey.act()
        if step % 5 == 0:  # what the editor has kept is what a battle would start from
            assert document.board.state == try_muster(rig.scenario, document.table)[0].state
        if step % 10 == 0:
            text = dumped(rig.scenario, text)
            assert parse(text, "file").scenario == rig.scenario
    assert [text.decode().count(comment) for comment in COMMENTS] == [1] * len(COMMENTS)

    end, entries = rig.scenario, 0
    while document.undo_label:
        document.undo()
        entries += 1
    assert entries > STEPS / 2
    assert rig.scenario is start
    while document.redo_label:
        document.redo()
    assert rig.scenario is end
