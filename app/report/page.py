"""Writes a replay up as one self-contained page."""

from base64 import b64encode
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from markupsafe import Markup
from PIL import Image

from app import staging
from app.battle.commentary import Tone
from app.battle.performance import LAYER
from app.battle.progress import counts, keeps_score, standing
from app.battle.wording import fate, listed, verdict
from app.pictures import jpeg
from app.report import maps
from app.report.charts import PAPER, charts
from app.report.figures import UnitRecord, alike_together, luck_in_words, unit_records
from app.report.prose import passages
from app.report.templating import TEMPLATES
from app.view.stage import Stage
from app.view.thumbnails import thumbnail
from app.watch.director import take, thick_of_it
from app.watch.film import key_picture, pose
from app.watch.key_moments import KeyMoment, weightiest
from app.watch.programme import Programme
from engine.analysis import Analysis
from engine.mission.objectives import standings
from engine.rules import RULE_SETS
from models.colours import darkened, legible
from models.words import counted
from scenarios.disk import write_atomically
from scenarios.records import Replay

COVER, PHOTO, PORTRAIT = (1400, 620), (720, 450), 112  # pixels
MOST_PHOTOS = 10


def write_page(stage: Stage, replay: Replay, path: Path) -> None:
    """Its pictures are taken on this stage. Raises `BadFile`."""
    write_atomically(path, _Writer(replay, stage).page().encode())


def _embedded(picture: Image.Image) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg(picture, quality=82)).decode()}"


class _Writer:
    def __init__(self, replay: Replay, stage: Stage) -> None:
        self.replay, self.stage, self.board = replay, stage, replay.board
        self.programme = Programme(replay)
        self.analysis = Analysis(replay.board, replay.timeline)
        self.final = self.board.with_state(self.analysis.state)
        self.records = unit_records(self.analysis)
        self.plans: dict[str, maps.Plan] = {}  # one for each look that the table had

    def page(self) -> str:
        state, scenario = self.analysis.state, self.board.scenario
        return TEMPLATES.get_template("report.html").render(
            scenario=scenario,
            rules=RULE_SETS[self.board.scenario.rules],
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
        fallen = {casualty.model.id for casualty in self.analysis.casualties}  # some rise again
        lost = f"{len(fallen)} of {counted(len(state.models), 'model')} fell"
        turns = counted(state.turn, "turn")
        fought = f"{listed(state.sides)} fought for {turns}, and {lost}."
        score = f"The score: {standing(self.final)}." * keeps_score(self.final)
        return " ".join(filter(None, (fought, state.ending, score)))

    def _cover(self) -> str:
        """The table at the height of the fighting."""
        best = weightiest(self.programme.key_moments, 1)
        performance, camera = self.programme.performance, self.stage.camera
        board = pose(self.stage, performance, performance.seconds_at(best[0].end if best else 0))
        camera.resize(*COVER)
        take(self.stage, thick_of_it(board, camera))
        return _embedded(self.stage.picture(*COVER))

    def _side(self, side: int) -> dict[str, Any]:
        state, scheme = self.analysis.state, self.board.scenario.scheme(side)
        records = [record for record in self.records if record.unit.side == side]
        return {
            "name": state.sides[side],
            "player": self.replay.players[side],
            "scheme": scheme,
            "ink": darkened(scheme.primary),
            "bright": legible(scheme.primary),
            "score": state.score[side] if keeps_score(self.final) else "",
            "counts": counts(self.final, side),
            "points": sum(record.unit.points for record in records),
            "luck": luck_in_words(self.analysis, side),
            "units": records,
            "entries": [(alike, self._portrait(alike[0])) for alike in alike_together(records)],
        }

    def _portrait(self, record: UnitRecord) -> str:
        models = [self.final.state.models[id] for id in record.unit.models]
        sitter = max(models, key=lambda model: model.leader)
        return _embedded(thumbnail(staging.miniature(self.final, sitter), PORTRAIT))

    def _chapters(self) -> Iterator[dict[str, Any]]:
        timeline, lines = self.replay.timeline, self.programme.lines
        pictured = weightiest(self.programme.key_moments, MOST_PHOTOS)
        by_turn = groupby(lines, lambda line: timeline.state_at(line.moment).turn)
        told = {turn: list(run) for turn, run in by_turn}
        prose = list(passages(self.board, timeline, lines))
        for number, state in enumerate(self.analysis.turn_ends):
            moments = [moment for moment in pictured if moment.turn == state.turn]
            board = self.board.with_state(state)
            drawn = state.terrain, state.clouds, board.rules.signs(board), staging.lanes(board)
            if (key := repr(drawn)) not in self.plans:
                self.stage.set_overlay(LAYER, [])
                self.plans[key] = maps.draw_plan(self.stage, board)
            yield {
                "turn": state.turn,
                "title": next((moment.title for moment in weightiest(moments, 1)), ""),
                "plan": list(self.plans).index(key),
                "map": maps.marks(self.plans[key], self.analysis, self.records, number),
                "passages": [passage for passage in prose if passage.turn == state.turn],
                "log": told.get(state.turn, []),
                "photos": [self._photo(moment) for moment in moments],
                "objectives": [fate(each) for each in standings(board)],
                "score": standing(board),
            }

    def _photo(self, moment: KeyMoment) -> dict[str, str]:
        lines = [line for line in self.programme.lines if line.start == moment.start]
        said = [line.text for line in lines if line.tone is not Tone.DETAIL]
        return {
            "title": moment.title,
            "caption": " ".join(text for text in said if not text.startswith(moment.title)),
            "picture": _embedded(key_picture(self.stage, self.programme, moment, PHOTO)),
        }

    def _honours(self) -> UnitRecord | None:
        killers = (record for record in self.records if record.deeds.kills)
        return max(killers, key=lambda record: record.deeds.points_killed, default=None)
