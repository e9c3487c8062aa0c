"""A typed form for any `Spec`, made from its fields' types, bounds and descriptions."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, Literal, TypeVar, Union, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QToolButton, QWidget

from app.battle.wording import sentence, spoken
from app.edit.fields import Choice, Colour, Field, Number, Options, Prose, Text, Tick
from app.window.layouts import column, row
from app.window.widgets import action, label, tooltip
from engine.problems import Invalid, validate
from models.spec import Spec

AnySpec = TypeVar("AnySpec", bound=Spec)
Choices = Callable[[str], Options | None]
"""A text field's choices, by its name, which a list's items share. None leaves it free text."""

PROSE_LENGTH = 1000  # text that may be longer gets several lines


class SpecForm(QWidget, Generic[AnySpec]):
    """Emits `changed` with each valid value, and explains an invalid one in words.

    `only` and `hide` name the top-level fields to show, in order, or to leave out.
    """

    changed = Signal(object)

    def __init__(
        self,
        kind: type[AnySpec],
        value: AnySpec | None = None,
        *,
        choices: Choices = lambda name: None,
        only: Sequence[str] | None = None,
        hide: Collection[str] = (),
    ) -> None:
        super().__init__()
        self.kind, self.value = kind, value
        names = [name for name in only or kind.model_fields if name not in hide]
        self._record = Record(kind, choices, names)
        self.fields = self._record.fields
        self.trouble = label(role="trouble", wrap=True)
        column(self, self.trouble, self._record)
        self._record.edited.connect(self._judge)
        self.set_value(value)

    def set_value(self, value: AnySpec | None) -> None:
        """Emits nothing. With None it shows the defaults."""
        self.value = value
        self._record.set(value)
        self.show_problem("")

    def validated(self) -> AnySpec | None:
        """What is now in the form, or None after showing what is wrong with it."""
        try:
            value = validate(self.kind, self._record.get())
        except Invalid as error:
            self.show_problem(str(error).replace(", not ''", ""))
            return None
        self.show_problem("")
        return value

    def show_problem(self, text: str) -> None:
        """Also for the owner, when a value is valid alone but not where it belongs."""
        self.trouble.setText(sentence(text))
        self.trouble.setVisible(bool(text))

    def _judge(self) -> None:
        if (value := self.validated()) is not None and value != self.value:
            self.value = value
            self.changed.emit(value)


def field_for(kind: Any, name: str, choices: Choices, notes: Sequence[Any] = ()) -> Field:
    """The widget for a type. `notes` are pydantic's constraints on it."""
    kind, notes = _unwrapped(kind, notes)
    if get_origin(kind) not in (Union, UnionType):
        return _plain_field(kind, name, choices, notes, optional=False) or _compound_field(
            kind, name, choices, notes
        )
    branches = [branch for branch in get_args(kind) if branch is not NoneType]
    optional = len(branches) < len(get_args(kind))
    if len(branches) > 1:
        return OneOf(branches, name, choices, optional=optional)
    inner, notes = _unwrapped(branches[0], notes)
    plain = _plain_field(inner, name, choices, notes, optional=True)
    return plain or Optional(field_for(inner, name, choices, notes))


def _unwrapped(kind: Any, notes: Sequence[Any] = ()) -> tuple[Any, list[Any]]:
    found = list(notes)
    while get_origin(kind) is Annotated:
        kind, *extras = get_args(kind)
        for extra in extras:
            found += extra.metadata if isinstance(extra, FieldInfo) else [extra]
    return kind, found


def _is_spec(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Spec)


def _note(notes: Sequence[Any], *names: str, default: Any = None) -> Any:
    values = (getattr(note, name, None) for note in notes for name in names)
    return next((value for value in values if value is not None), default)


def _plain_field(
    kind: Any, name: str, choices: Choices, notes: Sequence[Any], *, optional: bool
) -> Field | None:
    if get_origin(kind) is Literal:
        return Choice(lambda: {each: spoken(each) for each in get_args(kind)}, optional=optional)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return Choice(lambda: {each: spoken(each.name.lower()) for each in kind}, optional=optional)
    if kind is bool:
        return Choice(lambda: {True: "Yes", False: "No"}, optional=True) if optional else Tick()
    if kind in (int, float):
        low, high = _note(notes, "ge", "gt", default=-math.inf), _note(notes, "le", "lt")
        high = math.inf if high is None else high
        return Number(low, high, whole=kind is int, optional=optional)
    if get_origin(kind) or _is_spec(kind):
        return None
    # Whatever else there is, such as dice, is written as text.
    if choices(name) is not None:
        return Choice(lambda: choices(name) or (), optional=optional)
    if "#" in _note(notes, "pattern", default=""):
        return Colour(optional=optional)
    long = _note(notes, "max_length", default=0) > PROSE_LENGTH
    return Prose() if long and not optional else Text(optional=optional)


def _compound_field(kind: Any, name: str, choices: Choices, notes: Sequence[Any]) -> Field:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is None:
        return Record(kind, choices, list(kind.model_fields))
    if issubclass(origin, Mapping):
        return Pairs(
            lambda: Row([field_for(parts[0], "", choices), field_for(parts[1], name, choices)])
        )
    if origin is tuple and parts[-1] is not ...:
        return Row([field_for(part, name, choices) for part in parts])
    least, most = _note(notes, "min_length", default=0), _note(notes, "max_length", default=10**6)
    if least and most <= 4:  # a place, whose height may be left out
        kinds = [parts[0]] * least + [parts[0] | None] * (most - least)
        return Row([field_for(each, name, choices) for each in kinds], least)
    return Listing(lambda: field_for(parts[0], name, choices), most)


def _tag(kind: type[Spec]) -> dict[str, Any]:
    """The field with one possible value, which tells a spec from the others in its union."""
    return {
        name: get_args(info.annotation)[0]
        for name, info in kind.model_fields.items()
        if get_origin(info.annotation) is Literal and len(get_args(info.annotation)) == 1
    }


class Record(Field):
    """Fields that were never given and never touched stay out of the value."""

    wide = True

    def __init__(self, kind: type[Spec], choices: Choices, names: Sequence[str]) -> None:
        super().__init__()
        kind.model_rebuild()
        self._kind = kind
        self._given: dict[str, Any] = {}
        self._touched: set[str] = set()
        self.fields: dict[str, Field] = {}
        form = QFormLayout(self, verticalSpacing=4, horizontalSpacing=8)
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name in (name for name in names if name not in _tag(kind)):
            info = kind.model_fields[name]
            field = self.fields[name] = field_for(info.annotation, name, choices, info.metadata)
            title = label(info.title or spoken(name))
            for widget in (title, field):
                widget.setToolTip(tooltip(info.description or ""))
            field.setObjectName(name)
            field.setAccessibleName(title.text())
            field.edited.connect(lambda name=name: self._touch(name))
            if field.wide:
                field.setContentsMargins(10, 0, 0, 0)
                form.addRow(title)
                form.addRow(field)
            else:
                form.addRow(title, field)

    def get(self) -> Any:
        typed = {name: self.fields[name].get() for name in self._touched}
        return _tag(self._kind) | self._given | typed

    def set(self, value: Any) -> None:
        if isinstance(value, Spec):
            value = {name: getattr(value, name) for name in value.model_fields_set}
        self._given, self._touched = dict(value or {}), set()
        for name, field in self.fields.items():
            info = self._kind.model_fields[name]
            usual = None if info.is_required() else info.get_default(call_default_factory=True)
            field.set(self._given.get(name, usual))
            if info.is_required() and name not in self._given:
                self._touched.add(name)

    def _touch(self, name: str) -> None:
        self._touched.add(name)
        self.edited.emit()


class Row(Field):
    """A few values side by side. Those after the `least` may be left blank."""

    def __init__(self, parts: list[Field], least: int | None = None) -> None:
        super().__init__()
        self.parts, self._least = parts, least or len(parts)
        self.wide = any(part.wide for part in parts)
        column(self, *parts) if self.wide else self._row(*parts)
        for part in parts:
            part.edited.connect(self.edited)

    def get(self) -> Any:
        values = [part.get() for part in self.parts]
        return values[: self._least] + [v for v in values[self._least :] if v is not None]

    def set(self, value: Any) -> None:
        for part, each in zip(
            self.parts, [*(value or ()), *[None] * len(self.parts)], strict=False
        ):
            part.set(each)


class Listing(Field):
    wide = True

    def __init__(self, make: Callable[[], Field], most: int = 10**6) -> None:
        super().__init__()
        self._make, self._most = make, most
        self.entries: list[Field] = []
        self.add_button = QToolButton()
        self.add_button.setDefaultAction(action(self, "Add", self._add, "plus"))
        self.add_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._rows = column(self, self.add_button)

    def get(self) -> Any:
        return [entry.get() for entry in self.entries]

    def set(self, value: Any) -> None:
        values = list(value or ())
        while len(self.entries) > len(values):
            self._drop(self.entries[-1])
        while len(self.entries) < len(values):
            self._append()
        for entry, each in zip(self.entries, values, strict=True):
            entry.set(each)

    def _append(self) -> Field:
        entry, holder = self._make(), QWidget()
        remove = QToolButton()
        remove.setObjectName("remove")
        remove.setDefaultAction(action(remove, "Remove", lambda: self._remove(entry), "close"))
        line = row(holder, entry, remove, spacing=2)
        line.setContentsMargins(0, 0, 0, 8 if entry.wide else 0)
        line.setStretch(0, 1)
        line.setAlignment(remove, Qt.AlignmentFlag.AlignTop)
        entry.edited.connect(self.edited)
        self._rows.insertWidget(len(self.entries), holder)
        self.entries.append(entry)
        self.add_button.setEnabled(len(self.entries) < self._most)
        return entry

    def _add(self) -> None:
        self._append().set(None)
        self.edited.emit()

    def _remove(self, entry: Field) -> None:
        self._drop(entry)
        self.edited.emit()

    def _drop(self, entry: Field) -> None:
        holder = entry.parentWidget()
        assert holder
        self.entries.remove(entry)
        self._rows.removeWidget(holder)
        holder.hide()
        holder.deleteLater()
        self.add_button.setEnabled(True)


class Pairs(Listing):
    def get(self) -> Any:
        return dict(super().get())

    def set(self, value: Any) -> None:
        super().set((value or {}).items())


class Optional(Field):
    """A tick that says whether there is a value at all."""

    def __init__(self, inner: Field) -> None:
        super().__init__()
        self.tick, self.inner, self.wide = Tick("Set" if inner.wide else ""), inner, inner.wide
        column(self, self.tick, inner) if self.wide else self._row(self.tick, inner).setStretch(
            1, 1
        )
        self.tick.edited.connect(self._toggle)
        inner.edited.connect(self.edited)

    def get(self) -> Any:
        return self.inner.get() if self.tick.get() else None

    def set(self, value: Any) -> None:
        self.tick.set(value is not None)
        self.inner.set(value)
        self.inner.setVisible(value is not None)

    def _toggle(self) -> None:
        self.inner.setVisible(self.tick.get())
        self.edited.emit()


class OneOf(Field):
    """A union: a choice of its branches, above the field for the chosen one."""

    wide = True

    def __init__(self, branches: list[Any], name: str, choices: Choices, *, optional: bool) -> None:
        super().__init__()
        self._branches, self._name, self._choices = branches, name, choices
        captions = {index: self._caption(branch) for index, branch in enumerate(branches)}
        self.choice = Choice(lambda: captions, optional=optional)
        self.inner: Field | None = None
        self._shown: int | None = None
        self._rows = column(self, self.choice)
        self.choice.edited.connect(self._switch)

    def get(self) -> Any:
        return self.inner.get() if self.inner else None

    def set(self, value: Any) -> None:
        fitting = (i for i, branch in enumerate(self._branches) if self._fits(branch, value))
        self.choice.set(None if value is None else next(fitting, 0))
        self._show(value)

    def _switch(self) -> None:
        if self.choice.get() != self._shown:
            self._show(None)
            self.edited.emit()

    def _show(self, value: Any) -> None:
        if (index := self.choice.get()) != self._shown:
            if self.inner:
                self.inner.hide()
                self.inner.deleteLater()
            self._shown, self.inner = index, None
            if index is not None:
                self.inner = field_for(self._branches[index], self._name, self._choices)
                self.inner.edited.connect(self.edited)
                self._rows.addWidget(self.inner)
        if self.inner:
            self.inner.set(value)

    @staticmethod
    def _caption(branch: Any) -> str:
        kind = _unwrapped(branch)[0]
        if _is_spec(kind):
            title = kind.model_config.get("title")
            return title or spoken(next(iter(_tag(kind).values()), "Custom"))
        return (
            "Number" if kind in (int, float) else "List" if get_origin(kind) is tuple else "Named"
        )

    @staticmethod
    def _fits(branch: Any, value: Any) -> bool:
        kind = _unwrapped(branch)[0]
        if get_origin(kind) is Literal:
            return value in get_args(kind)
        if isinstance(value, dict) and _is_spec(kind):
            return _tag(kind).items() <= value.items()
        origin = get_origin(kind) or kind
        return isinstance(origin, type) and isinstance(
            value, (int, float) if origin is float else origin
        )
