"""Undo, standing orders and the game master, without a window."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import overrides
from engine.actions import Intent, Offer, Prompt, ask, mark
from engine.ai import PLAYERS
from engine.battle import Battle
from engine.events import Attacked, Rolled, digest
from engine.muster import muster
from engine.orders import Declare, IllegalOrder, Move, Pass, Shoot
from engine.rules import rule_set
from engine.session import PERSON, TAKEN_BACK, Session, Standing
from scenarios.reading import read
from scenarios.records import read_save, write_save
from tests.skirmish import board, line

BLUE = [line("a", "space-marine", 3, 10), line("b", "space-marine", 3, 10, x=20)]
RED = [line("x", "ork-boy", 6, 24), line("y", "ork-boy", 2, 44)]


def session(*orders, blue=BLUE, seed=1):
    made = Session(Battle(board(blue, RED), seed), [PERSON] * 2)
    for order in orders:
        made.answer(order)
    return made


def advance(made, unit, inches):
    models = made.battle.state.survivors(unit)
    paths = {m.id: (m.at, (m.at[0], m.at[1] + inches, 0.0)) for m in models}
    made.answer(Move(unit, "walk", paths))


def happened(made, kind):
    return [event for event in made.battle.events if isinstance(event, kind)]


def test_what_makes_an_undo_need_agreement():
    made = session(Pass())
    advance(made, "a", 2)
    assert made.undo_needs_agreement() == ""
    made.answer(Pass())
    made.answer(Shoot("a", "x"))
    assert "Dice" in made.undo_needs_agreement()

    made = Session(Battle(board(BLUE, RED), 1), [PERSON, "recruit"])
    for _ in range(3):
        made.answer(Pass())
    assert made.battle.prompt.side == 1 and made.undo_needs_agreement() == ""
    made.answer(Pass())
    assert "other side" in made.undo_needs_agreement()
    made.undo()
    assert (made.battle.prompt.side, made.battle.state.phase) == (0, "shooting")


def test_a_reveal_needs_agreement(monkeypatch):
    def seen_by(state, side):
        lurking = side == 0 and not state.mark("spotted", "y")
        masked = {"y.1": replace(state.models["y.1"], at=None)}
        return replace(state, models=state.models | masked) if lurking else state

    def next_action(board):
        offers = [Offer("Look", Intent.OTHER, Pass())]
        yield from ask(Prompt(0, "Look?", lambda order: order, Pass(), "Look", lambda _: offers))
        yield from mark("spotted", ["y" if board.state.mark("spotted", "x") else "x"])

    monkeypatch.setattr(rule_set("second-edition"), "seen_by", seen_by)
    monkeypatch.setattr(rule_set("second-edition"), "next_action", next_action)
    made = session(Pass())
    assert made.views_differ(0, 1) and made.undo_needs_agreement() == ""
    made.answer(Pass())
    assert not made.views_differ(0, 1) and "revealed" in made.undo_needs_agreement()


@pytest.mark.parametrize("seed", range(4))
def test_any_order_undone_and_given_again_has_the_same_result(seed):
    made, chance = session(Declare("a", "overwatch"), seed=seed), Random(seed)
    while prompt := made.battle.prompt:
        before, count = made.battle.state, len(made.battle.events)
        order = PLAYERS["random"](made.battle.board, prompt, chance)
        made.answer(order)
        after, dice = made.battle.state, happened(made, Rolled)
        made.undo()
        assert made.battle.state == before and len(made.battle.events) - count in (0, 1)
        made.answer(order)
        assert (made.battle.state, happened(made, Rolled)) == (after, dice)


def test_an_illegal_order_is_no_step():
    made = session()
    with pytest.raises(IllegalOrder):
        made.answer(Shoot("a", "x"))
    assert not made.can_undo


@pytest.mark.parametrize(
    ("standing", "watchers", "fires"),
    [
        (Standing.FIRE, 1, True),
        (Standing.HOLD, 5, False),
        (Standing.GOOD_SHOT, 1, False),
        (Standing.GOOD_SHOT, 8, True),
    ],
)
def test_standing_orders(standing, watchers, fires):
    made = session(Declare("a", "overwatch"), Pass(), blue=line("a", "guardsman", watchers, 8))
    advance(made, "x", -2)
    assert made.battle.prompt.side == 0 and not made.answer_by_itself()
    made.standing[0] = standing
    while made.answer_by_itself():
        pass
    assert bool(happened(made, Attacked)) == fires and made.battle.prompt.side == 1


def test_a_standing_order_does_not_answer_for_a_psyker(monkeypatch):
    def next_action(board):
        offers = [Offer("Smite", Intent.ATTACK, Declare("x", "smite"))]
        yield from ask(Prompt(1, "?", lambda order: order, Pass(), "On", lambda _: offers, ["x"]))

    monkeypatch.setattr(rule_set("second-edition"), "next_action", next_action)
    made = session()
    made.standing[1] = Standing.HOLD
    assert made.battle.state.active == 0 and not made.answer_by_itself()


def test_a_save_keeps_standing_orders_and_routine_answers(tmp_path):
    made = session(Pass())
    made.standing[1] = Standing.GOOD_SHOT
    made.routine.add((0, "Pursue?"))
    write_save(path := tmp_path / "a.hgsave", made.battle, made.players, made.minutes)
    save = read_save(path)
    resumed = Session(save.battle, save.players, save.minutes)
    assert (resumed.standing, resumed.routine) == (made.standing, made.routine)


def test_a_prompt_with_one_answer_passes_by_itself(monkeypatch):
    def next_action(board):
        offers = [Offer("Fly", Intent.OTHER, refusal="No wings.")]
        yield from ask(Prompt(0, "?", lambda order: order, Pass(), "On", lambda _: offers, ["a"]))
        yield from mark("passed", ["a"])

    monkeypatch.setattr(rule_set("second-edition"), "next_action", next_action)
    made = session()
    assert made.answer_by_itself() and made.battle.state.mark("passed", "a")
    assert not made.can_undo


def test_set_dice_outlive_a_save_and_leave_later_dice_alone(tmp_path):
    plain = session(Pass(), Pass(), Shoot("a", "x"))
    made = session(Pass())
    made.overrule(overrides.set_dice([1, 9]), [1, 9])
    made.answer(Pass())
    write_save(tmp_path / "a.hgsave", made.battle, made.players)
    loaded = read_save(tmp_path / "a.hgsave").battle
    for battle in (made.battle, loaded):
        battle.answer(Shoot("a", "x"))
    assert digest(loaded.events) == digest(made.battle.events)
    faces, usual = ([f for roll in happened(s, Rolled) for f in roll.faces] for s in (made, plain))
    assert faces[:6] == [1, 6, *usual[2:6]]


def test_the_game_master_keeps_to_the_table_and_waits_for_an_action_to_end():
    made = session(Declare("a", "overwatch"))
    table = made.battle.board
    for point, reason in (((11.5, 10, 0), "overlap"), ((-3, 10, 0), "cannot stand")):
        with pytest.raises(IllegalOrder, match=reason):
            overrides.move(table, "a.1", point)
    made.overrule(overrides.wound(table, "y.1"))
    assert not made.battle.state.models["y.1"].wounds
    made.undo()
    assert made.battle.state.models["y.1"].wounds

    while made.battle.state.active == 0 or made.battle.state.phase != "movement":
        made.answer(Pass())
    advance(made, "x", -2)
    with pytest.raises(IllegalOrder, match="once this action is finished"):
        made.overrule(overrides.remove(made.battle.board, "x.1"))


def test_the_game_master_names_a_lone_model_once():
    table = board([line("captain", "space-marine", 1, 10)], RED)
    told = [overrides.wound(table, model)[0].text for model in ("captain.1", "y.1")]
    assert told == ["The game master wounds Captain.", "The game master wounds one Ork Boy of Y."]


def test_an_undo_keeps_the_note_of_one_that_was_agreed():
    made = session(Pass())
    advance(made, "a", 2)
    made.answer(Pass())
    made.answer(Shoot("a", "x"))
    made.undo()
    made.undo()
    assert made.battle.events.count(TAKEN_BACK) == 1


def test_a_secret_draw_needs_agreement_to_undo_and_falls_the_same_again():
    made = Session(Battle(muster(read("first-boarding").scenario), 1), [PERSON] * 2)
    seen = []
    while len(seen) < 12:
        order, drawn = made.battle.prompt.default, made.battle.secrets_rolled
        made.answer(order)
        if made.battle.secrets_rolled > drawn:
            seen.append(made.battle.state.hands)
            assert made.undo_needs_agreement()
            made.undo()
            made.answer(order)
            assert made.battle.state.hands == seen[-1]
