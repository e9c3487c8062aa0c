"""The commands that open the window."""

import os
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.common import Rules, Seed, UserError

if TYPE_CHECKING:
    from app.window.mode import Mode, Navigator

Screenshot = Annotated[
    Path | None,
    typer.Option(metavar="FILE.png", help="Save the whole window once drawn, and exit."),
]
FIRST_BATTLE = "chapel-hill"


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)


def start(context: typer.Context, screenshot: Screenshot = None, seed: Seed = None) -> None:
    if command := context.invoked_subcommand:
        if screenshot or seed is not None:
            option = "--screenshot" if screenshot else "--seed"
            raise UserError(f"Put {option} after the command: highground {command} … {option} …")
        return
    if has_display() or screenshot:
        _open(None, screenshot)
    else:
        _fight_in_the_terminal(seed)


def edit(
    scenario: Annotated[str | None, typer.Argument(metavar="[SCENARIO]")] = None,
    screenshot: Screenshot = None,
    rules: Rules = None,
    seed: Seed = None,
) -> None:
    """Build or change a scenario."""

    def mode(navigator: "Navigator") -> "Mode":
        from app.edit.mode import editor_for
        from scenarios.reading import find, read

        if scenario and rules:
            return editor_for(navigator, read(scenario, rules).scenario)
        return _remembering(scenario, editor_for(navigator, find(scenario) if scenario else None))

    _open(mode, screenshot)


def play(
    source: Annotated[str, typer.Argument(metavar="SCENARIO|SAVE")],
    screenshot: Screenshot = None,
    rules: Rules = None,
    seed: Seed = None,
) -> None:
    """Play a battle, against a person or the AI."""

    def mode(navigator: "Navigator") -> "Mode":
        from app.play.mode import PlayMode
        from app.window.sources import playable

        return _remembering(source, PlayMode(navigator, playable(source, rules), seed))

    _open(mode, screenshot)


def watch(
    source: Annotated[str, typer.Argument(metavar="SCENARIO|REPLAY")],
    screenshot: Screenshot = None,
    rules: Rules = None,
    seed: Seed = None,
) -> None:
    """Watch the AI fight a scenario, or watch a replay."""

    def mode(navigator: "Navigator") -> "Mode":
        from app.watch.mode import WatchMode
        from app.window.sources import watchable

        return _remembering(source, WatchMode(navigator, watchable(source, rules), seed))

    _open(mode, screenshot)


def _remembering(source: str | None, mode: "Mode") -> "Mode":
    """For the start screen, and so that a campaign's next mission is looked for beside it."""
    from app.window import recent

    if source and Path(source).is_file():
        recent.remember(Path(source))
    return mode


def _open(first_mode: "Callable[[Navigator], Mode] | None", screenshot: Path | None) -> None:
    if not has_display():
        if not screenshot:
            raise UserError("There is no display to open a window on. --screenshot needs none.")
        # That platform warns of each thing that it cannot do for a real window.
        os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default.warning=false"}
    try:
        from app.view.stage import NoOpenGL
        from app.window.launch import launch
    except ImportError as error:
        packages = "libegl1 libgl1 libxkbcommon0 libdbus-1-3 libfontconfig1 libglib2.0-0"
        raise UserError(
            f"The window cannot load: {error}. On Debian, install {packages}."
        ) from None
    try:
        launch(first_mode, screenshot)
    except NoOpenGL as error:
        raise UserError(str(error)) from None


def _fight_in_the_terminal(seed: int | None) -> None:
    from app.battle.commentary import headlines
    from app.cli.battle import fight, summary
    from app.cli.render import write_picture
    from scenarios.records import REPLAY_SUFFIX

    typer.echo(f"There is no display, so the AI will fight {FIRST_BATTLE} here instead.\n")
    stems = (FIRST_BATTLE + (f"-{number}" if number > 1 else "") for number in count(1))
    pairs = ((Path(stem + REPLAY_SUFFIX), Path(f"{stem}.png")) for stem in stems)
    replay, picture = next(pair for pair in pairs if not any(path.exists() for path in pair))
    fought, _ = fight(FIRST_BATTLE, None, replay, None, seed)
    typer.echo("\n".join(headlines(fought.board.with_state(fought.opening), fought.events)))
    typer.echo(f"\n{summary(fought)}\nReplay: {replay}")
    try:
        write_picture(fought.board, picture)
        typer.echo(f"Picture: {picture}")
    except UserError as error:
        typer.echo(f"No picture. {error}", err=True)
