from typing import Annotated, Literal

import pytest
from pydantic import Field
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QToolButton

from app.edit.forms import SpecForm
from models.miniatures.paint import Colour
from models.spec import Place, Spec
from models.terrain import KINDS
from tests.editor.desk import LEFT


class Wait(Spec):
    kind: Literal["wait"] = "wait"
    turns: int = Field(1, ge=1, le=9)


class Shout(Spec):
    kind: Literal["shout"] = "shout"
    text: str = "Charge"


class Plan(Spec):
    pace: float = Field(1, ge=0, le=10, description="In <inches>.")
    points: int = 100
    at: Place | None = None
    flag: Colour = "#000000"
    leader: str | None = None
    steps: tuple[Annotated[Wait | Shout, Field(discriminator="kind")], ...] = ()


@pytest.fixture
def form(qtbot):
    form = SpecForm(Plan, Plan(), choices={"leader": {"nob": "A nob"}}.get)
    qtbot.addWidget(form)
    form.show()
    form.reported = []
    form.changed.connect(form.reported.append)
    return form


def enter(field, text, index=0):
    line = field.findChildren(QLineEdit)[index]
    line.selectAll()
    QTest.keyClicks(line, text)
    QTest.keyClick(line, Qt.Key.Key_Return)


def test_only_what_was_typed_joins_the_value(form):
    enter(form.fields["pace"], "2,5")
    QTest.keyClick(form.fields["pace"].line, Qt.Key.Key_Up)
    QTest.keyClick(form.fields["leader"].combo, Qt.Key.Key_Down)
    assert [plan.model_dump(exclude_unset=True) for plan in form.reported] == [
        {"pace": 2.5},
        {"pace": 3},
        {"pace": 3, "leader": "nob"},
    ]
    assert "In &lt;inches&gt;." in form.fields["pace"].toolTip()


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        ("points", "1,5", "should be a whole number"),
        ("pace", "fast", "should be a number, not 'fast'"),
        ("pace", "11", "less than or equal to 10"),
        ("pace", "nan", "'pace' should"),
        ("flag", "red", "'flag' should"),
    ],
)
def test_a_bad_value_is_explained_and_not_reported(form, key, text, words):
    enter(form.fields[key], text)
    assert words in form.trouble.text()
    assert not form.reported


def test_an_optional_place_takes_two_or_three_numbers(form):
    QTest.keyClick(form.fields["at"].findChild(QCheckBox), Qt.Key.Key_Space)
    for index, text in enumerate("123"):
        enter(form.fields["at"], text, index)
    assert [plan.at for plan in form.reported] == [(1, 2), (1, 2, 3)]


def test_a_list_of_a_union_is_added_to_switched_and_cut(form):
    steps = form.fields["steps"]
    for _ in range(2):
        QTest.mouseClick(steps.add_button, LEFT)
    QTest.keyClick(steps.entries[1].findChild(QComboBox), Qt.Key.Key_Down)
    assert form.value.steps == (Wait(), Shout())
    QTest.mouseClick(steps.findChild(QToolButton, "remove"), LEFT)
    assert form.value.steps == (Shout(),)


def test_every_field_of_every_kind_of_piece_reads_back_as_it_was_shown(qtbot):
    for kind in KINDS.values():
        if sum(info.is_required() for info in kind.model_fields.values()) == 1:
            form = SpecForm(kind, piece := kind(at=(1.25, 2, 3)))
            qtbot.addWidget(form)
            assert kind(**{key: field.get() for key, field in form.fields.items()}) == piece
