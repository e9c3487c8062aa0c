"""Writes a replay up as one self-contained page."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

from markupsafe import Markup
from PIL import Image

from app import staging
from app.battle.commentary import Line, Tone
from app.battle.performance import LAYER
from app.battle.wording import counted, listed, scoreline, verdict
from app.report import maps
from app.report.charts import PAPER, charts, legible
from app.report.figures import UnitRecord, luck_in_words, unit_records
from app.report.templating import TEMPLATES
from app.view.stage import Stage
from app.view.thumbnails import thumbnail
from app.watch.film import key_picture
from app.watch.key_moments import KeyMoment, weightiest
from app.watch.programme import Programme, brief
from engine.analysis import Analysis
from scenarios.disk import write_atomically
from scenarios.records import Replay

COVER, PHOTO, PORTRAIT = (1400, 620), (720, 450), 112  # pixels
MOST_PHOTOS = 10


def write_page(stage: Stage, replay: Replay, path: Path) -> None:
    """Its pictures are taken on this stage. Raises `BadFile`."""
    write_atomically(path, _Writer(replay, stage).page().encode())


def _embedded(picture: Image.Image) -> str:
    picture.save(jpeg := BytesIO(), "jpeg", quality=82)
    return f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"


class _Writer:
    def __init__(self, replay: Replay, stage: Stage) -> None:
        self.replay, self.stage, self.board = replay, stage, replay.board
        self.programme = Programme(replay)
        self.analysis = Analysis(replay.board, replay.timeline)
        self.records = unit_records(self.analysis)
        self.plans: dict[str, maps.Plan] = {}  # one for each state that the terrain was in

    def page(self) -> str:
        state, scenario = self.analysis.state, self.board.scenario
        return TEMPLATES.get_template("report.html").render(
            scenario=scenario,
            rules=self.board.rules.title,
            seed=self.replay.seed,
            verdict=verdict(state),
            standfirst=self._standfirst(),
            cover=self._cover(),
            sides=[self._side(side) for side in range(len(state.sides))],
            chapters=list(self._chapters()),
            plans=[(_embedded(plan.picture), plan.camera.size) for plan in self.plans.values()],
            # The charts come from a template that escapes its own text.
            charts={title: Markup(svg) for title, svg in charts(self.analysis, PAPER).items()},
            honours=self._honours(),
        )

    def _standfirst(self) -> str:
        state = self.analysis.state
        lost = f"{len(self.analysis.casualties)} of {counted(len(state.models), 'model')} fell"
        turns = counted(state.turn, "turn")
        return (
            f"{listed(state.sides)} fought for {turns}, and {lost}. The score: {scoreline(state)}."
        )

    def _cover(self) -> str:
        """The table at the height of the fighting."""
        best = weightiest(self.programme.key_moments, 1)
        performance, camera = self.programme.performance, self.stage.camera
        frame = performance.show(self.stage, performance.seconds_at(best[0].start if best else 0))
        self.stage.set_overlay("mission", [])
        self.stage.set_figures({id: replace(f, badges=()) for id, f in frame.figures.items()})
        camera.resize(*COVER)
        camera.frame([f.at for f in frame.figures.values()], facing=18, pitch=24, margin=1)
        camera.zoom(1.25)
        return _embedded(self.stage.picture(*COVER))

    def _side(self, side: int) -> dict[str, Any]:
        state, scheme = self.analysis.state, self.board.scenario.scheme(side)
        records = [record for record in self.records if record.unit.side == side]
        return {
            "name": state.sides[side],
            "player": self.replay.players[side],
            "scheme": scheme,
            "ink": legible(scheme.primary, on_dark=False),
            "bright": legible(scheme.primary, on_dark=True),
            "score": state.score[side],
            "points": self.analysis.strength(side)[0],
            "luck": luck_in_words(self.analysis, side),
            "units": [(record, self._portrait(record)) for record in records],
        }

    def _portrait(self, record: UnitRecord) -> str:
        board = self.board.with_state(self.analysis.state)
        models = [board.state.models[id] for id in record.unit.models]
        sitter = max(models, key=lambda model: model.leader)
        return _embedded(thumbnail(staging.miniature(board, sitter), PORTRAIT))

    def _chapters(self) -> Iterator[dict[str, Any]]:
        timeline, pictured = (
            self.replay.timeline,
            weightiest(self.programme.key_moments, MOST_PHOTOS),
        )
        by_turn = groupby(self.programme.lines, lambda line: timeline.state_at(line.moment).turn)
        told = {turn: list(lines) for turn, lines in by_turn}
        for number, state in enumerate(self.analysis.turn_ends):
            moments = [moment for moment in pictured if moment.turn == state.turn]
            if (key := repr(state.terrain)) not in self.plans:
                self.stage.set_overlay(LAYER, [])
                self.plans[key] = maps.draw_plan(self.stage, self.board.with_state(state))
            yield {
                "turn": state.turn,
                "title": next((moment.title for moment in weightiest(moments, 1)), ""),
                "plan": list(self.plans).index(key),
                "map": maps.marks(self.plans[key], self.analysis, self.records, number),
                "passages": list(_passages(told.get(state.turn, []))),
                "photos": [self._photo(moment) for moment in moments],
                "score": scoreline(state),
            }

    def _photo(self, moment: KeyMoment) -> dict[str, str]:
        lines = [line for line in self.programme.lines if line.start == moment.start]
        return {
            "title": moment.title,
            "caption": " ".join(brief(lines)),
            "picture": _embedded(key_picture(self.stage, self.programme, moment, PHOTO)),
        }

    def _honours(self) -> UnitRecord | None:
        killers = (record for record in self.records if record.deeds.kills)
        return max(killers, key=lambda record: record.deeds.points_killed, default=None)


def _passages(lines: Sequence[Line]) -> Iterator[dict[str, Any]]:
    """Each side's turn as a paragraph. The dice are told only where somebody fell to them."""
    bloody = {line.start for line in lines if line.tone is Tone.LOSS}
    passage: dict[str, Any] = {"side": None, "lines": []}
    for line in lines:
        if line.tone is Tone.HEADING:
            if passage["lines"]:
                yield passage
            passage = {"side": line.side, "lines": []}
        elif line.tone is not Tone.DETAIL or line.start in bloody:
            passage["lines"].append(line)
    if passage["lines"]:
        yield passage
