"""What is drawn over the table while a person decides."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from app import staging
from app.play.commander import Commander
from app.play.drafts import Draft
from app.play.nominations import Nomination
from app.play.tools import in_brief
from app.view import overlays
from app.view.overlays import BLUE, GREEN, ORANGE, RED, WHITE, YELLOW, Overlay
from app.view.stage import Figure, Mark, Stage
from app.window.deck_sight import DeckSight
from engine.actions import Intent, Offer
from engine.analysis import path_length
from engine.board import Board
from engine.forecast import Forecast
from engine.odds import percent
from engine.orders import Move, Order, Shoot
from engine.sighting import within_arcs
from engine.table.bodies import TOLERANCE
from engine.table.sight import eyes
from engine.templates import Template
from models.geometry import Point, as_points

CHOICE, AIM = "play-choice", "play-aim"  # layers
ARC_LENGTH = 5  # inches beyond the base
_SHOWS_NO_ONE: tuple[list[Template], list[str]] = ([], [])


class Painter:
    """`show_choice` follows a new prompt, unit or tool, and `show_aim` each move of the mouse."""

    def __init__(self, stage: Stage, commander: Commander, measuring: bool) -> None:
        self._stage, self._commander, self._measuring = stage, commander, measuring
        self._figures: dict[str, Figure] = {}

    def show_choice(self) -> None:
        commander = self._commander
        if commander.prompt:
            self._figures = staging.figures(commander.board, self._rings())
        self._stage.set_overlay(CHOICE, self._choice() if commander.prompt else [])
        self.show_aim()

    def show_aim(self) -> None:
        commander, drawn = self._commander, list[Overlay]()
        board, draft, offer = commander.board, commander.draft, commander.considered
        if not commander.prompt:
            self._stage.set_overlay(AIM, [])
            return
        figures = dict(self._figures)
        templates, caught = templates_of(draft, offer)
        if draft:
            drawn += _draft(draft, pinned=commander.pinned, measuring=self._measuring)
            figures |= _ghosts(draft)
        elif offer:
            drawn += _offer(board, commander.unit or "", offer, self._measuring)
        if offer:
            meant = (id for id, each in commander.candidates.items() if each.order == offer.order)
            caught = [*caught, *meant]
        for model in figures.keys() & caught:
            figures[model] = replace(figures[model], ring=Mark.TARGET)
            x, y, z = figures[model].at
            head = (x, y, z + board.state.models[model].body.height + 0.3)
            drawn.append(overlays.Marker(head, "diamond", YELLOW, 9))
        if (model := commander.hovered or "") in figures and not figures[model].ring:
            figures[model] = replace(figures[model], ring=Mark.HOVERED)
        self._stage.set_figures(figures)
        self._stage.set_overlay(AIM, [*drawn, *map(_template, templates)])

    def _rings(self) -> dict[str, Mark]:
        commander = self._commander
        rings = {unit: Mark.READY for unit in commander.kits if unit and commander.is_due(unit)}
        rings |= dict.fromkeys(commander.candidates, Mark.READY)
        if commander.on_the_table:
            rings[commander.on_the_table] = Mark.SELECTED
        targets = commander.tool.targets if commander.tool else {}
        return rings | {unit: Mark.TARGET for unit, offer in targets.items() if offer.order}

    def _choice(self) -> Iterator[Overlay]:
        board, tool = self._commander.board, self._commander.tool
        arrival = tool.aimed if tool and tool.intent is Intent.DEPLOY else None
        if not board.state.turn or (arrival and board.rules.on_decks):
            yield from staging.zones(board)
        elif arrival:  # which may be far from its side's deployment zone
            yield from (overlays.Marker(goal, "dot", GREEN, 10) for goal in arrival.goals)
        for nomination in self._commander.nominations:
            yield from _nomination(board, nomination)
        if tool and tool.intent is Intent.ATTACK:
            yield from _arcs_of_mounts(board, self._commander.unit or "")
        if not tool or not self._measuring:
            return
        if tool.aimed and tool.aimed.squad:
            colour = YELLOW if tool.intent is Intent.DASH else BLUE
            yield overlays.Field(tool.aimed.squad.reachable(), colour=colour)
        elif tool.aimed and tool.aimed.area:
            yield overlays.Field(tool.aimed.area())
        for unit, offer in tool.targets.items():
            if offer.odds and board.members(unit):
                yield overlays.Label(overhead(board, unit), in_brief(offer.odds()), ORANGE)


def _arcs_of_mounts(board: Board[Any], unit: str) -> Iterator[Overlay]:
    """Those of its vehicles' guns that do not go all the way round."""
    for model in (board.state.models[id] for id in board.members(unit)):
        for bearing, degrees in dict.fromkeys(board.catalogue.profiles[model.profile].arcs):
            if model.at and degrees < 360:
                reach = model.body.radius + ARC_LENGTH
                yield overlays.Arc(model.at, model.facing + bearing, degrees, reach, WHITE)


def templates_of(draft: Draft | None, offer: Offer | None) -> tuple[list[Template], list[str]]:
    """Of the draft if there is one, and otherwise of the offer."""
    offer = draft.offer if draft else offer
    order: Order | None = draft.order if draft else offer.order if offer else None
    return offer.templates(order) if offer and offer.templates and order else _SHOWS_NO_ONE


def sight_lines(
    board: Board[Any], unit: str, target: str, ranged: bool, *, allowed: bool | None = None
) -> Iterator[Overlay]:
    """From each model to the enemy that it sees best: dashed if none is in sight and arc.

    If `ranged`, it is also dashed when they are beyond the model's guns. A shot that is not
    `allowed` has only dashes. One that is allowed with no line, as by popping up, has none.
    """
    crowd, ours, theirs = board.crowd, board.members(unit), board.members(target)
    if not ours or not theirs or unit == target:
        return
    if surveyor := board.rules.surveyor:
        yield DeckSight(board, surveyor).line(ours[0], theirs[0])[0][0]
        return
    viewers, targets = crowd.of(ours), crowd.of(theirs)
    sight = board.rules.sight(board, ours, theirs)
    exposed = sight.exposed * within_arcs(board, ours, targets)
    if ranged:
        exposed *= viewers.gaps(targets) <= np.c_[board.rules.gun_ranges(board, unit)] + TOLERANCE
    lobbed = bool(allowed) and not exposed.any()
    chosen = (exposed - viewers.gaps(targets) / 1000).argmax(axis=1).tolist()
    chests = as_points(targets.at + np.outer(targets.height, (0, 0, 0.7)))
    for index, (eye, other) in enumerate(zip(as_points(eyes(viewers)), chosen, strict=True)):
        seen = lobbed or (exposed[index, other] > 0 and allowed is not False)
        covered = lobbed or sight.cover[index, other] > 0
        colour = RED if not seen else ORANGE if covered else GREEN
        width = 2.5 if seen and not covered else 1.3
        yield overlays.SightLine(eye, chests[other], colour, dashed=not seen, width=width)


def _offer(board: Board[Any], unit: str, offer: Offer, measuring: bool) -> Iterator[Overlay]:
    target = offer.target or ""
    if isinstance(offer.order, Move):
        yield from (overlays.Path(path) for path in offer.order.paths.values() if len(path) > 1)
    elif offer.routes and measuring:
        radius = float(board.crowd.of(board.members(unit)).radius.max())
        for route in offer.routes:
            yield overlays.Path(tuple(route), ORANGE, width=5)
            yield overlays.Ring(route[-1], radius, ORANGE)
    elif offer.piece:
        yield overlays.Highlight(offer.piece, ORANGE)
    elif offer.intent is Intent.ATTACK:
        ranged = measuring and isinstance(offer.order, Shoot)
        yield from sight_lines(board, unit, target, ranged, allowed=not offer.refusal)
    elif offer.order and unit != target and board.members(unit) and board.members(target):
        ours, theirs = (board.crowd.of(board.members(each)) for each in (unit, target))
        gaps = ours.gaps(theirs)
        start, end = np.unravel_index(gaps.argmin(), gaps.shape)
        yield overlays.Path(as_points(np.array([ours.at[start], theirs.at[end]])), ORANGE, width=5)


def _nomination(board: Board[Any], nomination: Nomination) -> Iterator[Overlay]:
    """It is the same at any range, so it measures nothing."""
    unit, target, at = nomination
    end = overhead(board, target) if target and board.members(target) else at
    if end and board.members(unit):
        start = overhead(board, unit)
        yield overlays.SightLine(start, end, YELLOW, width=3)
        yield overlays.Marker(start, "dot", YELLOW, 8)
        yield overlays.Marker(end, "cross", YELLOW, 16)


def overhead(board: Board[Any], unit: str) -> Point:
    bodies = board.crowd.of(board.members(unit))
    x, y, _ = bodies.at.mean(axis=0).tolist()
    return x, y, float((bodies.at[:, 2] + bodies.height).max()) + 1


def _template(template: Template) -> Overlay:
    if template.length:
        return overlays.Teardrop(template.at, template.facing, template.length, template.radius)
    return overlays.Disc(template.at, template.radius)


def _ghosts(draft: Draft) -> dict[str, Figure]:
    board, models = draft.board, draft.board.state.models
    return {
        f"{id} planned": Figure(staging.miniature(board, models[id]), at, facing, ghost=True)
        for id, (at, facing) in draft.stances.items()
        if (at, facing) != (models[id].at, models[id].facing)
    }


def _draft(draft: Draft, *, pinned: bool, measuring: bool) -> Iterator[Overlay]:
    if draft.refusal:
        yield overlays.Marker(draft.goal, "cross", RED, 20)
    elif not draft.stances:
        yield overlays.Marker(draft.goal, "diamond", ORANGE)
    if isinstance(draft.order, Move):
        colour = RED if draft.refusal else WHITE
        paths = sorted((p for p in draft.order.paths.values() if len(p) > 1), key=path_length)
        # While the squad follows the pointer, its longest path stands for the rest.
        for path in paths if pinned else paths[-1:]:
            yield overlays.Path(path, colour, not pinned, bool(draft.refusal), 1.5 if pinned else 3)
    if forecast := draft.forecast:
        yield from _dangers(forecast, measuring)
        words = [draft.price] if measuring and draft.price else []
        words += ["taking cover"] * draft.in_cover
        if forecast.falls:
            death = max(fall.death for fall in forecast.falls)
            words.append(f"a fall: {percent(death)} to die" if measuring else "a fall")
        x, y, z = draft.handle if pinned else (draft.centre + np.array([0, 0, 2])).tolist()
        if words:
            yield overlays.Label(
                (x, y, z + 0.3), ", ".join(words), RED if forecast.falls else WHITE
            )
    if pinned and draft.adjustable:
        centre = as_points(draft.centre[None])[0]
        yield overlays.SightLine(centre, draft.handle, YELLOW, dashed=True)
        yield overlays.Marker(draft.handle, "diamond", YELLOW, 18)


def _dangers(forecast: Forecast, measuring: bool) -> Iterator[Overlay]:
    for fall in forecast.falls:
        yield overlays.Marker(fall.at, "triangle", RED, 16)
    for exposure in forecast.exposures if measuring else ():
        for stretch in exposure.stretches:
            yield overlays.Path(stretch, RED, arrow=False, dashed=True, width=4)
        if forecast.after.members(exposure.watcher):
            yield overlays.Label(overhead(forecast.after, exposure.watcher), "Could fire", RED)
