"""Commentary, figures, key moments and prose, from events written out by hand."""

import pytest
from msgspec.structs import replace

from app.battle.commentary import Tone, commentary, headlines, narrate
from app.battle.dice_words import tally_of
from app.battle.profiles import cards, particulars, stat_line, weapon_line
from app.battle.rolls import face_value, misses, passed
from app.report.figures import luck_in_words, unit_records
from app.report.prose import passages
from app.watch.key_moments import key_moments
from engine import events as ev
from engine.analysis import Analysis
from engine.state import Unit
from engine.templates import Cloud, Template
from engine.timeline import Timeline
from tests import skirmish
from tests.watch import battles


@pytest.fixture(scope="module")
def board():
    return skirmish.board(
        skirmish.line("marines", "space-marine", 3, y=5),
        skirmish.line("mob", "ork-boy", 4, y=17),
        {"kind": "wall", "id": "wall", "at": [30, 30]},
    )


def rolls(purpose, need, *faces):
    return [ev.Rolled(purpose, (face,), need=need) for face in faces]


def walk(unit, north, y, pace="walk"):
    paths = {f"{unit}.{n}": ((9 + n, y, 0), (9 + n, y + north, 0)) for n in (1, 2)}
    return ev.Moved(unit, pace, paths, dict.fromkeys(paths, 0))


VOLLEY = [
    ev.Attacked("shooting", "marines", "mob", (("marines.1", "mob.1"),), 0.5),
    *rolls("to hit", "3+", 3),
    *rolls("to wound", "4+", 6),
    ev.Wounded("mob.1", 0, "shooting"),
    *rolls("to hit", "3+", 2, 5),
    *rolls("to wound", "4+", 4),
    *rolls("to save", "6+", 6),
]
MELEE = [
    ev.Attacked("hand-to-hand", "mob", "marines", (("mob.2", "marines.2"),), 0.25),
    ev.Wounded("mob.2", 0, "hand-to-hand"),
]
BATTLE = [
    [ev.PhaseBegan(1, 0, "movement"), walk("marines", 4, y=5)],
    VOLLEY,
    [ev.PhaseBegan(1, 1, "hand-to-hand"), *MELEE],
    [ev.Wounded("mob.3", 0, "cowardice"), ev.Scored((2, 0))],
    [ev.PhaseBegan(2, 0, "movement")],
]


@pytest.fixture
def timeline(board):
    made = Timeline(board.state)
    for action in BATTLE:
        made.extend(action)
    return made


def texts(board, events, viewer=None):
    return [line.text for line in commentary(board, events, viewer)]


def test_a_volley_is_told_with_its_dice_gathered(board):
    assert texts(board, VOLLEY) == [
        'Marines fire on Mob at 11".',
        "2 of 3 hit on 3+, 2 of 2 wound on 4+, 1 of 1 saved on 6+.",
        "Mob loses 1 model; 3 left.",
    ]


def test_no_line_is_told_before_it_is_true(board):
    assert [line.moment for line in commentary(board, VOLLEY)] == [1, len(VOLLEY), len(VOLLEY)]


@pytest.mark.parametrize(
    ("faces", "need", "result"),
    [
        ((3,), "3+", True),
        ((2,), "3+", False),
        ((4, 3), "7 or less", True),
        ((4, 4), "7 or less", False),
        ((6,), "", None),
        ((4, 1, 5), "2 of 4+", True),
        ((5, 5, 6), "2 of 6+", False),
    ],
)
def test_dice_are_judged_by_what_they_needed(faces, need, result):
    assert passed(ev.Rolled("", faces, need=need)) is result


def test_dice_that_count_separately_are_not_added_up():
    pool = ev.Rolled("", (4, 1, 5), need="2 of 4+")
    assert face_value(pool) == "4 1 5" and misses(pool) == [False, True, False]


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (walk("mob", -8, y=17, pace="run"), 'Mob runs 8".'),
        (ev.Marked("overwatch", {"marines": 1}), "Marines go on overwatch."),
        (
            ev.Attacked("psychic", "mob", None, (), 0),
            "Mob hurls psychic power at a spot on the table.",
        ),
        (ev.Landed(Template((10, 10, 0), 1), aimed_at=(13, 14, 0)), 'The shot scatters 5".'),
        (ev.Left(("mob.1",), aboard="marines.1"), "Mob boards Marines."),
        (ev.PieceChanged("wall", None), "The wall is destroyed."),
        (
            ev.CloudChanged("c", Cloud("smoke", (5, 5, 0), 2, "")),
            "A cloud of smoke hangs over the spot.",
        ),
        (ev.Split("mob", Unit("strays", "Strays", 1, ("mob.4",), 9)), "Mob leaves 1 model behind."),
        (ev.Announced("Night falls."), "Night falls."),
        (ev.Ended(None), "A draw"),
        (ev.Wounded("mob.1", 0, "light-flamer"), "Mob loses 1 model; 3 left (light flamer)."),
    ],
)
def test_each_kind_of_event_has_its_words(board, event, text):
    assert texts(board, [event]) == [text]


def test_the_log_says_why_the_battle_ended(board):
    assert texts(board, [ev.Ended(0, "Time is up.")]) == ["Time is up.", "Victory for Blue"]


def test_unknown_events_and_secret_cards_pass_in_silence(board):
    class Eclipse(ev.Event, frozen=True):
        pass

    assert texts(board, [Eclipse(), ev.HandChanged("strategy", 1, ("ambush",))]) == []


def test_a_side_is_told_nothing_of_what_it_could_not_see(board, monkeypatch):
    battles.hide_the_mob(monkeypatch, board)
    events = [walk("mob", -4, y=17), ev.Noted("Mob closes ranks.", "mob")]
    assert texts(board, events, viewer=1) == ['Mob moves 4".', "Mob closes ranks."]
    assert texts(board, events, viewer=0) == []
    trails = [Analysis(board, Timeline(board.state, events), viewer=v).trails for v in (0, 1)]
    assert [len(each) for each in trails] == [0, 1]


def test_headlines_keep_only_turns_in_which_somebody_fell(board):
    assert headlines(board, [*BATTLE[0], *VOLLEY, *BATTLE[4], ev.Ended(0)]) == [
        "Turn 1: Blue",
        '  Marines fire on Mob at 7". Mob loses 1 model; 3 left.',
    ]


def test_kills_go_to_whoever_struck_and_desertion_to_nobody(board, timeline):
    analysis = Analysis(board, timeline)
    marines, mob = analysis.deeds["marines"], analysis.deeds["mob"]
    assert (marines.kills, marines.inches, marines.attacks, mob.kills) == (2, 4, 2, 0)
    assert [each.model.at for each in analysis.casualties] == [
        (10, 17, 0),
        (11.5, 17, 0),
        (13, 17, 0),
    ]


def test_luck_sets_each_sides_attacks_against_what_they_should_have_done(board, timeline):
    analysis = Analysis(board, timeline)
    assert luck_in_words(analysis, 0) == "Blue: 1 kill against 0.5 expected, about par."
    assert analysis.luck(1).surplus == -0.25


def test_strength_and_score_are_taken_at_the_end_of_each_turn(board, timeline):
    analysis, boy = Analysis(board, timeline), board.catalogue.profiles["ork-boy"].points
    assert analysis.strength(1) == [4 * boy, boy, boy]
    assert analysis.score(0) == [0, 2, 2]
    assert Analysis(board, timeline, until=2).strength(1) == [4 * boy, 4 * boy]


def test_first_blood_is_a_key_moment_that_spans_its_volley(board, timeline):
    first = key_moments(board, timeline)[0]
    assert (first.title, first.start, first.end) == ("First blood", 2, 2 + len(VOLLEY))


def test_an_attackers_own_dead_do_not_help_it_beat_the_odds(board):
    first = [ev.Wounded("mob.4", 0, "fall"), ev.PhaseBegan(2, 1, "hand-to-hand")]
    fight = ev.Attacked("hand-to-hand", "mob", "marines", (("mob.1", "marines.1"),), 0)
    dead = [ev.Wounded(f"mob.{number}", 0, "hand-to-hand") for number in (1, 2)]
    assert key_moments(board, Timeline(board.state, [*first, fight, *dead]))[-1].title == (
        "Mob takes losses"
    )


def test_the_report_tells_each_sides_turn_in_a_paragraph(board, timeline):
    blue, red = passages(board, timeline, narrate(board, timeline))
    assert [sentence.text for sentence in blue.sentences] == [
        'Marines move 4".',
        "Marines fire on Mob, cutting down 1 model.",
    ]
    assert red.sentences[0].text == "Mob and Marines fight hand to hand: Mob loses 1 model."


def test_a_real_battle_is_told_in_order_with_every_loss():
    replay = battles.recorded()[1]
    lines = narrate(replay.board, replay.timeline)
    assert [line.moment for line in lines] == sorted(line.moment for line in lines)
    marked = sum(len(line.places) for line in lines if line.tone is Tone.LOSS)
    assert marked == sum(replay.timeline.latest.casualties(side) for side in (0, 1)) > 0


def test_cards_read_whatever_fields_a_rule_set_has(board):
    line = stat_line(board.catalogue.profiles["space-marine"])
    assert list(line.values()) == ["4", "4", "4", "4", "4", "1", "4", "1", "8", "3+"]
    weapons = board.catalogue.weapons
    assert list(weapon_line(weapons["boltgun"]).values()) == ["12/24", "+1/0", "4", "1", "-1"]
    assert particulars(weapons["frag-grenade"]) == "grenade, blast 2"


def test_a_vehicles_card_has_its_datafax_a_line_at_a_time(board):
    tank = board.catalogue.profiles["leman-russ"]
    driving, mounts = cards(tank)
    assert driving.startswith("tracked, speed") and "360°" in mounts
    assert "vehicle" not in particulars(tank)


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("Marines holds its nerve.", "Marines hold their nerve."),
        ("Mob holds its nerve.", "Mob holds its nerve."),
        ("Marines rallies.", "Marines rally."),
        ("Marines passes.", "Marines pass."),
        ("Marines is on overwatch. Fire?", "Marines are on overwatch. Fire?"),
        ("Marines cannot rally: it fled.", "Marines cannot rally: they fled."),
        ("Marines cannot fire. It is hidden.", "Marines cannot fire. They are hidden."),
        ("Marines waits, and stays where it is.", "Marines wait, and stay where they are."),
        ("Marines is by the wall. Demolish it?", "Marines are by the wall. Demolish it?"),
        ("Marines #2: its crew is dead.", "Marines #2: its crew is dead."),
        ('Mob: a Ork Boy falls 3".', 'Mob: an Ork Boy falls 3".'),
    ],
)
def test_the_rules_notes_are_made_to_agree_with_their_unit(board, written, told):
    assert texts(board, [ev.Noted(written)]) == [told]


def test_a_move_that_overwatch_broke_into_steps_is_one_line(board):
    steps = [walk("marines", 0.75, y=5 + 0.75 * step) for step in range(4)]
    assert texts(board, [*steps, walk("mob", -4, y=17)]) == ['Marines move 3".', 'Mob moves 4".']


def test_models_that_move_one_at_a_time_go_as_far_as_the_furthest(board):
    steps = [
        ev.Moved("marines", "walk", {model: ((x, 5, 0), (x, 5 + north, 0))}, {model: 0})
        for model, x, north in (("marines.1", 10, 3), ("marines.2", 12, 4), ("marines.3", 14, 2))
    ]
    assert texts(board, steps) == ['Marines move 4".']
    assert texts(board, steps[1:2]) == ['Marines #2 moves 4".']
    assert Analysis(board, Timeline(board.state, steps)).deeds["marines"].inches == 4


def test_a_waffle_vehicle_loses_hull_points_under_its_own_name():
    tank = skirmish.unit("old-faithful", "leman-russ", (10, 10))
    board = skirmish.board(tank, rules="waffle")
    (told,) = texts(board, [ev.Wounded("old-faithful.1", 2, "shooting")])
    assert told.startswith("Old faithful is hurt, with 2 hull points left")


def test_the_better_of_two_dice_is_told_in_words():
    ordnance = ev.Rolled("to penetrate front armour 12", (2, 5), need="1 of 4+")
    assert tally_of([ordnance]).endswith("front armour 12 on 4+ with the better die.")


def test_a_flight_over_a_wall_is_as_long_as_it_looks_from_above(board):
    path = ((10, 5, 0), (10, 5, 6), (10, 15, 6), (10, 15, 0))
    leap = ev.Moved("marines", "leap", {"marines.1": path}, {"marines.1": 0})
    assert texts(board, [leap]) == ['Marines #1 leaps 10".']


def test_a_volley_that_scatters_does_so_in_one_line(board):
    strays = [ev.Landed(Template((10, y, 0), 1), aimed_at=(10, 10, 0)) for y in (12, 14)]
    assert texts(board, strays) == ['2 shots scatter 2" and 4".']


def test_a_turn_that_the_sides_share_has_one_heading_and_each_deed_has_its_side():
    sides = (skirmish.line("marines", "space-marine", 1, 5), skirmish.line("mob", "ork-boy", 1, 17))
    events = [ev.PhaseBegan(1, 0, "roll-off")]
    for side, unit in ((0, "marines"), (1, "mob")):
        events += [ev.PhaseBegan(1, side, "movement"), ev.Noted("It stands.", unit)]
    lines = commentary(
        skirmish.board(*sides, rules="waffle"), [*events, ev.PhaseBegan(2, 1, "roll-off")]
    )
    assert [(line.text, line.side) for line in lines] == [
        ("Turn 1: Blue first", None),
        ("It stands.", 0),
        ("It stands.", 1),
        ("Turn 2: Red first", None),
    ]


def test_a_side_is_the_subject_of_no_verb_since_its_number_is_unknown(board):
    assert commentary(board, [ev.FirstTurnWon(1)])[0].text == "The first turn goes to Red."


@pytest.mark.parametrize("rules", ["second-edition", "waffle"])
def test_a_hull_shows_no_figures_that_only_a_trooper_has(rules):
    profiles = skirmish.board(rules=rules).catalogue.profiles
    tank, walker = (stat_line(profiles[id]) for id in ("rhino", "marine-dreadnought"))
    assert not {"strength", "toughness", "attacks"} & tank.keys() and "toughness" not in walker
    assert walker["strength"] == str(profiles["marine-dreadnought"].strength)
    assert stat_line(profiles["genestealer"])["toughness"] == "4"


def test_a_character_who_joins_a_squad_stays_among_the_forces():
    hero, squad = (
        skirmish.unit("hero", "commissar", (5, 5)),
        skirmish.line("men", "guardsman", 3, 5),
    )
    board = skirmish.board([hero, squad])
    alone, men = board.state.units.values()
    led = replace(men, models=men.models + alone.models, points=men.points + alone.points)
    records = unit_records(Analysis(board, Timeline(board.state, [ev.Split("hero", led)])))
    assert [(record.unit, record.left) for record in records] == [(alone, 1), (men, 3)]


def test_the_report_names_a_unit_once_when_it_moves_and_then_runs():
    board = skirmish.board(skirmish.unit("scout", "guardsman", (5, 5)))
    legs = {"walk": ((5, 5, 0), (5, 11, 0)), "run": ((5, 11, 0), (5, 11.99, 0))}
    events = [
        ev.Moved("scout", pace, {"scout.1": path}, {"scout.1": 0}) for pace, path in legs.items()
    ]
    timeline = Timeline(board.state, events)
    (passage,) = passages(board, timeline, narrate(board, timeline))
    assert passage.sentences[0].text == 'Scout moves 6", then runs 1".'
