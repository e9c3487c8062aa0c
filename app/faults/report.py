"""One zip file from which a developer can reproduce an error. It is a bundle, so it opens."""

import gzip
import platform
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version

import msgspec

from app.faults.evidence import Evidence
from app.faults.privacy import scrubbed, scrubbed_json
from app.window.mode import Mode
from engine.problems import validate
from engine.session import Session
from engine.setup import Scenario
from engine.timeline import Timeline, actions
from scenarios import bundles
from scenarios.records import REPLAY_SUFFIX, SAVE_SUFFIX, Replay, replay_text, save_text
from scenarios.writing import dumped, plain

TEXT, ORDER = "report.txt", "order.json"
SAVE, REPLAY = f"battle{SAVE_SUFFIX}", f"battle{REPLAY_SUFFIX}"
PACKAGES = ("highground", "PySide6-Essentials", "panda3d", "numpy", "scipy", "pydantic", "embreex")


class Report:
    """It copies what it needs at once. A part that cannot be had is left out, with the reason."""

    def __init__(self, error: BaseException, mode: Mode | None, steps: Iterable[str]) -> None:
        self._files: dict[str, bytes] = {}
        self._lines = [f"Highground met an error in {type(mode).__name__}.", *_versions()]
        self._lines += ["", "The last clicks and keys:", *(f"  {step}" for step in steps)]
        self.add(error)
        self._attempt(lambda: self._gather(mode.evidence() if mode else None))

    def add(self, error: BaseException) -> None:
        self._lines += ["", "".join(traceback.format_exception(error))]

    def text(self) -> str:
        return scrubbed("\n".join(self._lines))

    def members(self) -> dict[str, bytes]:
        return {TEXT: self.text().encode(errors="replace")} | self._files

    def _attempt(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception as error:
            self._lines += ["", f"A part of this report could not be made: {error!r}"]

    def _gather(self, evidence: Evidence | None) -> None:
        if not evidence:
            return
        written = plain(evidence.scenario)

        def clean(text: bytes) -> bytes:
            return scrubbed_json(text, written)

        def put(name: str, make: Callable[[], bytes]) -> None:
            self._attempt(lambda: self._files.update({name: make()}))

        def scenario() -> bytes:
            data = msgspec.json.decode(clean(msgspec.json.encode(written)))
            return dumped(validate(Scenario, data))

        # The first of these is what the bundle opens as.
        if session := evidence.session:
            saved = session.battle, session.players, session.minutes
            put(SAVE, lambda: gzip.compress(clean(save_text(*saved))))
            if order := session.failed_order:
                put(ORDER, lambda: clean(msgspec.json.encode(order)))
        if replay := _replay_of(session) if session else evidence.replay:
            put(REPLAY, lambda: gzip.compress(clean(replay_text(replay))))
        put(bundles.MAIN, scenario)
        self._attempt(lambda: self._lines.append(_view(evidence)))


def _versions() -> list[str]:
    found = [f"Python {platform.python_version()} on {platform.platform()}"]
    for package in PACKAGES:
        with suppress(PackageNotFoundError):
            found.append(f"{package} {version(package)}")
    return found


def _replay_of(session: Session) -> Replay:
    battle = session.battle
    timeline = Timeline(battle.opening)
    for action in actions(battle.progress().events, session.minutes.boundaries):
        timeline.extend(action)
    return Replay(battle.board.with_state(battle.opening), timeline, session.players, battle.seed)


def _view(evidence: Evidence) -> str:
    from app.view.gl import host

    stage, state = evidence.view.stage, evidence.view.board.state
    return (
        f"On screen: turn {state.turn}, {state.phase}, side {state.active}\n"
        f"View: {stage.camera.size} pixels from {stage.camera.pose}\n"
        f"Drawn at {stage.quality} quality by {host().gsg.driver_renderer}"
    )
