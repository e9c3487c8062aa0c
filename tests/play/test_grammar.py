import pytest

from app.battle.commentary import commentary
from app.battle.grammar import does, grammatical
from engine import events as ev
from engine.state import Unit
from tests import skirmish


def named(name, models=5):
    return Unit("unit", name, 0, tuple(f"unit.{n + 1}" for n in range(models)), 0)


@pytest.mark.parametrize(
    "name", ["Gretchin", "Chosen", "The Damned", "Boyz", "Wraithguard", "Squad leaders", "猎手"]
)
def test_several_models_are_plural_however_they_are_spelt(name):
    assert does(named(name), "holds its nerve.") == f"{name} hold their nerve."


@pytest.mark.parametrize("name", ["Brother Atlas", "Codicier Ignatz", "Carmen", "Leman Russ"])
def test_a_lone_model_is_singular_however_it_is_spelt(name):
    assert does(named(name, models=1), "fires.") == f"{name} fires."


@pytest.mark.parametrize("name", ["First squad", "Squad Ajax", "Boss Mob", "Termagant brood 2"])
def test_a_collective_stays_singular(name):
    assert does(named(name), "fires.") == f"{name} fires."


@pytest.mark.parametrize(
    ("deed", "plural"),
    [
        ("opens container 2: it holds a gun.", "open container 2: it holds a gun."),
        ("cannot move: it has moved.", "cannot move: they have moved."),
        ("runs to where less fire can reach it.", "run to where less fire can reach them."),
        ("arrives. Place it in its arrival zone.", "arrive. Place them in their arrival zone."),
        ("cannot rally while it is in combat.", "cannot rally while they are in combat."),
        ("is next to the idol. Demolish it?", "are next to the idol. Demolish it?"),
    ],
)
def test_only_the_pronouns_that_mean_the_unit_change(deed, plural):
    assert does(named("Cultists"), deed) == f"Cultists {plural}"


def test_the_log_and_the_rules_own_sentences_agree_with_their_units():
    board = skirmish.board(
        skirmish.line("chosen", "space-marine", 2, 10), skirmish.line("gretchin", "gretchin", 3, 20)
    )

    def run(*models):
        starts = {id: board.state.models[id].at for id in models}
        paths = {id: ((x, y, z), (x, y + 4, z)) for id, (x, y, z) in starts.items()}
        return ev.Moved("chosen", "run", paths, dict.fromkeys(paths, 0.0))

    def told(*events):
        return [line.text for line in commentary(board, events)]

    assert told(run("chosen.1", "chosen.2")) == ['Chosen run 4".']
    assert told(run("chosen.2")) == ['Chosen #2 runs 4".']
    shot = ev.Attacked("shooting", "gretchin", "chosen", (("gretchin.1", "chosen.1"),), 0.1)
    fire, loss = told(shot, ev.Wounded("chosen.1", 0, "shooting"))
    assert fire.startswith("Gretchin fire on Chosen") and loss == "Chosen lose 1 model; 1 left."
    assert grammatical("Gretchin is broken.", board.state) == "Gretchin are broken."
