"""The dialog that shows a mesh beside a miniature, and makes it terrain or a troop's look."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from pydantic import Field
from PySide6.QtWidgets import QWidget

from app.edit.forms import SpecForm
from app.importing.preview import PreviewDialog
from app.importing.waiting import wait_for
from app.view import overlays
from app.view.camera import box_corners
from app.view.stage import Figure
from app.window.widgets import label
from engine.rules import rule_set
from engine.setup import Scenario
from models.ground import Tabletop
from models.imported.sculpture import Figurine
from models.miniatures import SCHEMES, Miniature
from models.spec import MAX_TABLE_SIDE, Degrees, Name, Spec
from models.terrain.imported import Imported
from scenarios import BadFile, likenesses
from scenarios.importing.meshes import (
    MILLIMETRES,
    Casting,
    Grade,
    Reading,
    Stance,
    cast_mesh,
    doubt,
    grade_of,
    spelt,
)
from scenarios.stock import Holding, read_stock


class Use(Spec):
    use: Literal["terrain", "miniature"] = Field("terrain", title="Use it as")


class AsTerrain(Holding):
    keep: bool = Field(True, title="My Terrain", description="Keeps it in the palette for good.")


class AsMiniature(Spec):
    profile: Name = Field(title="Troop", description="Every model of this troop takes the look.")
    facing: Degrees = Field(180, title="Turn", description="Degrees, until it faces you.")


@dataclass(frozen=True)
class NewTerrain:
    piece: Imported
    holding: Holding | None  # for My Terrain


@dataclass(frozen=True)
class NewLook:
    profile: str
    figurine: Figurine


class MeshDialog(PreviewDialog):
    def __init__(
        self, parent: QWidget, reading: Reading, casting: Casting, scenario: Scenario
    ) -> None:
        super().__init__(parent, "Import a mesh", reading.path.name)
        self.made: NewTerrain | NewLook | None = None
        self.casting = casting
        self._reading = reading
        self._castings: dict[tuple[str, Grade], Casting] = {(reading.up, "piece"): casting}
        self._profiles = rule_set(scenario.rules).catalogue(scenario.house_rules).profiles
        troops = {id: f"{each.army}: {each.name}" for id, each in self._profiles.items()}
        troops = dict(sorted(troops.items(), key=lambda troop: troop[1]))
        fielded = (model.profile for _, unit in scenario.units() for _, model in unit.roster())
        profile = next((id for id in (*fielded, "guardsman", *troops) if id in troops), "")
        units = next(
            (u for u, length in MILLIMETRES.items() if length == reading.millimetres), None
        )

        known = [
            each for each in read_stock()[0] if each.piece.mesh.solid == casting.sculpture.solid
        ]
        held = (
            AsTerrain(cover=known[0].piece.cover, quantity=known[0].quantity)
            if known
            else AsTerrain()
        )
        self.purpose = SpecForm(Use, Use())
        self.stance = SpecForm(Stance, Stance.model_validate({"units": units, "up": reading.up}))
        self.terrain = SpecForm(AsTerrain, held, only=["cover", "keep", "quantity"])
        self.miniature = SpecForm(
            AsMiniature, AsMiniature(profile=profile), choices=lambda _: troops
        )
        self._forms: list[SpecForm[Any]] = [self.purpose, self.stance, self.terrain, self.miniature]
        for form in self._forms:
            form.changed.connect(self._refresh)
        self.measures = label(role="heading", wrap=True)
        self.facts.setText("\n".join([f"{reading.triangles:,} triangles.", *reading.notes[:3]]))
        self.lay_out(*self._forms, self.measures)
        self._refresh()

    def is_ready(self) -> bool:
        shown = (form for form in self._forms if not form.isHidden())
        return bool(self.made) and all(form.validated() for form in shown)

    def _refresh(self) -> None:
        use, stance, terrain, look = (form.value for form in self._forms)
        assert use and stance and terrain and look
        is_look = use.use == "miniature"
        self.terrain.setVisible(not is_look)
        self.terrain.fields["quantity"].setEnabled(terrain.keep)
        self.miniature.setVisible(is_look)
        self.measures.setText(spelt(self._reading.size(stance)))
        self.made = None
        try:
            size = self._reading.checked_size(stance)
            self.casting = self._cast(stance.up or self._reading.up, grade_of(size, is_look)).sized(
                size
            )
        except BadFile as error:
            self.trouble.setText(
                f"{str(error).removeprefix(f'{self._reading.path}: ').capitalize()}."
            )
        else:
            odd = doubt(size)
            self.trouble.setText(odd and f"{odd} Choose other units, or type its height.")
            likenesses.hold(self.casting.likeness)
            mesh = self.casting.sculpture
            if is_look:
                self.made = NewLook(look.profile, Figurine(mesh=mesh, facing=look.facing))
            else:
                piece = Imported(at=(0, 0), mesh=mesh, size=size, cover=terrain.cover)
                self.made = NewTerrain(piece, terrain if terrain.keep else None)
            self._show(self.made, size)
        self.use.setEnabled(bool(self.made))

    def _cast(self, up: str, grade: Grade) -> Casting:
        if (up, grade) not in self._castings:
            path = self._reading.path
            if not (made := wait_for(self, path.name, cast_mesh, self._reading, up, grade)):
                raise BadFile.because(path, "cancelled; change something to try again")
            self._castings[up, grade] = made
        return self._castings[up, grade]

    def _show(self, made: NewTerrain | NewLook, size: tuple[float, float, float]) -> None:
        """In the middle of a table, with a soldier to its left and a ruler to its right."""
        side = min(round(max(size[:2]) * 1.5) + 8, MAX_TABLE_SIDE)
        ground, stage = Tabletop(size=(side, side)).build(), self.preview.stage
        middle, half = np.array([side / 2, side / 2, 0]), np.array([*size[:2], 0]) / 2
        low, high = middle - half, middle + half + (0, 0, size[2])
        scheme, shapes = next(iter(SCHEMES.values())), {}
        beside = Miniature.natural("soldier", scheme)
        figures = {}
        if isinstance(made, NewLook):
            troop = self._profiles[made.profile]
            beside = Miniature(troop.look, (), scheme, troop.radius, troop.height)
            new = Miniature(
                troop.look, (), scheme, troop.radius, troop.height, figurine=made.figurine
            )
            figures["new"] = Figure(new, tuple(middle), 180)
        else:
            shapes["new"] = made.piece.but(at=tuple(middle[:2])).build(ground, "grassland")
        at = (low[0] - beside.radius - 0.4, low[1] + min(half[1], 0.5), 0.0)
        stage.set_ground(ground)
        stage.set_pieces(shapes)
        stage.set_figures(figures | {"beside": Figure(beside, at, 180)})
        foot = (high[0] + 0.3, at[1], 0.0)
        stage.set_overlay("height", [overlays.Ruler(foot, (*foot[:2], size[2]))])
        reach = np.array([beside.radius, beside.radius, 0])
        points = np.r_[
            box_corners(low, high), [at - reach, np.add(at, (0, 0, beside.height)), foot]
        ]
        stage.camera.frame(points, facing=12, pitch=20, margin=0.15 * max(size) + 0.2)
        stage.camera.settle()
        self.preview.update()
