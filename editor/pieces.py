"""Edits of the terrain list, which keep every piece's id and every trench's joints."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import numpy as np

from editor.items import Item, fresh_id, labelled
from editor.mentions import own_armour, pieces_named, with_armour
from editor.motion import XY, Motion, level_axes
from editor.rewriting import revised
from engine.armies import free_id
from engine.setup import Scenario
from models.geometry import Floats, lengths, turn_between
from models.terrain.architecture.storeyed import Storeyed
from models.terrain.bunker import Bunker
from models.terrain.piece import Piece, Run

JOINED = 0.02  # inches between two ends that meet


def with_pieces(scenario: Scenario, pieces: Mapping[str, Piece]) -> Scenario:
    """Exactly these. An id is written out only where numbering by position would give another."""
    pieces = _mitred(scenario.pieces(), dict(pieces))
    while True:
        scenario = revised(scenario, terrain=tuple(pieces.values()))
        drifted = [id for id, now in zip(pieces, scenario.pieces(), strict=True) if id != now]
        if not drifted:
            return scenario
        pieces |= {id: revised(pieces[id], id=id) for id in drifted}


def added(scenario: Scenario, new: Iterable[Piece]) -> tuple[Scenario, list[str]]:
    """With the ids that the new pieces were given. None takes a missing piece's by chance."""
    pieces, named, ids = scenario.pieces(), pieces_named(scenario), []
    for piece in new:
        taken = {*pieces, *named.difference([piece.id])}
        ids.append(free_id(piece.id, taken) if piece.id else fresh_id(piece.stem, taken))
        pieces[ids[-1]] = revised(piece, id=ids[-1])
    return with_pieces(scenario, pieces), ids


def picked(scenario: Scenario, items: Collection[Item]) -> Scenario:
    """The pieces among these and their armour, to copy. Ids that anything names are written out."""
    pieces = {id: piece for id, piece in scenario.pieces().items() if Item("piece", id) in items}
    armour = {id: value for id, value in own_armour(scenario).items() if id in pieces}
    named = {*pieces_named(scenario), *armour}
    terrain = [revised(piece, id=id) if id in named else piece for id, piece in pieces.items()]
    return with_armour(Scenario().but(terrain=terrain), armour)


def free_group(scenario: Scenario, like: str, also_taken: Iterable[str] = ()) -> str:
    return fresh_id(like, {*(each.group for each in labelled(scenario).values()), *also_taken})


def moved_piece(piece: Piece, motion: Motion) -> Piece:
    changes: dict[str, Any] = {"at": motion.place(piece.at), "facing": motion.facing(piece.facing)}
    if motion.flip and isinstance(piece, Storeyed):
        piece = piece.flipped()
    elif motion.flip and isinstance(piece, Bunker) and piece.breaches:
        changes["breaches"] = [each.flipped() for each in piece.breaches]
    return revised(piece, **changes)


def ends(run: Run) -> Floats:
    """Its left end and its right."""
    return np.outer([-0.5, 0.5], level_axes(run.facing)[0]) * run.length + run.at[:2]


def stretched(run: Run, left: XY, right: XY) -> Run:
    (line,) = run.along([left, right])
    return revised(run, at=line.at, facing=line.facing, length=line.length)


def _mitred(before: Mapping[str, Piece], pieces: dict[str, Piece]) -> dict[str, Piece]:
    """Runs are cut afresh at each spot that an end has come to or gone from."""

    def line(piece: Piece | None) -> object:
        return isinstance(piece, Run) and (piece.at[:2], piece.facing, piece.length)

    pairs = [(before.get(id), pieces.get(id)) for id in before.keys() | pieces.keys()]
    changed = [run for old, new in pairs if line(old) != line(new) for run in (old, new)]
    stirred = [ends(run) for run in changed if isinstance(run, Run)]
    kinds = {run.kind for run in changed if run}
    runs = {id: run for id, run in pieces.items() if isinstance(run, Run) and run.kind in kinds}
    if not stirred or not runs:
        return pieces
    tips, others = np.array([ends(run) for run in runs.values()]), list(runs.values())
    touched = lengths(tips[:, :, None] - np.concatenate(stirred)).min(axis=(1, 2)) < JOINED

    def bend(run: Run, tip: Floats, end: int) -> float | None:
        for index, its_end in np.argwhere(lengths(tips - tip) < JOINED).tolist():
            if (other := others[index]) is not run and other.kind == run.kind:
                # Two runs that were drawn towards each other face opposite ways.
                turn = run.facing - other.facing + 180 * (its_end == end)
                return round(turn_between(0, turn if end else -turn), 3) + 0.0
        return None

    for (id, run), (left, right), is_touched in zip(runs.items(), tips, touched, strict=True):
        if is_touched:
            pieces[id] = run.mitred(bend(run, left, 0), bend(run, right, 1))
    return pieces
