"""What the plan's pages of text say."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from app.battle.briefing import terms_of
from app.battle.profiles import (
    STAT_LINE,
    WEAPON_LINE,
    cards,
    modes,
    particulars,
    stat_line,
    weapon_line,
)
from app.battle.wording import sentence, tallied
from engine.armies import limits_in_words, on_offer
from engine.board import Board
from engine.catalogue import Profile, Weapon
from engine.mission.objectives import standings
from engine.mission.terms import Zone
from engine.mission.wording import objective_words, reserve_words
from engine.mission.zones import zones_in_play
from engine.setup import UnitSetup
from models.geometry import Floats
from models.hulk.plan import FIXTURE_KEYS, Layout
from models.terrain.imported import Imported
from models.terrain.piece import Piece, Run
from models.words import counted

MOST_BOXES = 40  # to tick off a unit's wounds


def unit_tags(board: Board[Any]) -> dict[str, str]:
    """By unit id: A1, A2, B1…"""
    return {
        unit.id: f"{chr(ord('A') + int(where[1]))}{int(where[3]) + 1}"
        for where, unit in board.scenario.units()
    }


def inches(value: float) -> str:
    """To the nearest quarter, which is as fine as a tape is read."""
    whole, quarters = divmod(round(abs(value) * 4), 4)
    digits = f"{whole if whole or not quarters else ''}{' ¼½¾'[quarters].strip()}"
    return f"−{digits}″" if value < 0 and digits != "0" else f"{digits}″"


def place_words(board: Board[Any], at: Sequence[float] | Floats) -> tuple[str, str]:
    """From the nearer side edge and from the nearer of the other two; or a square and its deck."""
    if board.scenario.decks:
        column, row, deck = Layout(board.scenario.decks).square((*at, 0)[:3])
        return f"column {column}, row {row}", f"deck {deck}" if board.scenario.decks[1:] else ""
    (width, depth), (x, y) = board.table.ground.size, at[:2]
    return (
        f"{inches(x)} from left" if x <= width / 2 else f"{inches(width - x)} from right",
        f"{inches(y)} from near" if y <= depth / 2 else f"{inches(depth - y)} from far",
    )


def table(board: Board[Any], stock: Mapping[str, int] | None) -> dict[str, Any]:
    scenario = board.scenario
    pieces = {} if scenario.decks else board.table.pieces
    homes = [
        (f"{name} zone", board.rules.zone(board, side))
        for side, name in enumerate(() if scenario.decks else board.state.sides)
    ]
    return {
        "scenario": scenario,
        "terms": list(terms_of(board, board.scenario.triggers)),
        "objectives": [
            (objective_words(each.objective), place_words(board, each.at))
            for each in standings(board)
        ],
        "zones": [
            (name, _zone_words(board, zone))
            for name, zone in (*homes, *zones_in_play(board).items())
        ],
        "stocked": stock is not None and bool(pieces),
        "needs": _hulk_needs(board) if scenario.decks else _needs(pieces.values(), stock or {}),
        "pieces": [_piece_row(board, id, piece) for id, piece in pieces.items()],
        "hills": [
            (inches(2 * hill.radius), inches(hill.height), place_words(board, hill.at))
            for hill in scenario.table.ground.hills
        ],
    }


def _zone_words(board: Board[Any], zone: Zone) -> str:
    if board.scenario.decks:
        return f"round {place_words(board, zone.at)[0]}"
    low, high = (np.add(zone.at, np.multiply(zone.size, half)) for half in (-0.5, 0.5))
    spans = (f"{inches(max(a, 0))} to {inches(b)}" for a, b in zip(low, high, strict=True))
    return "{} from left, {} from near".format(*spans)


def _name(piece: Piece) -> str:
    return piece.mesh.name if isinstance(piece, Imported) else piece.kind.capitalize()


def _size(piece: Piece) -> str:
    across = (piece.length,) if isinstance(piece, Run) else piece.footprint()
    words = [" × ".join(map(inches, across)) + " long" * isinstance(piece, Run)]
    for height in getattr(piece, "size", ())[2:] or filter(None, [getattr(piece, "height", 0)]):
        words.append(f"{inches(height)} high")
    if floors := getattr(piece, "floors", 0):
        words.append(counted(floors, "floor"))
    return ", ".join(words)


def _needs(pieces: Iterable[Piece], stock: Mapping[str, int]) -> list[dict[str, Any]]:
    """A row for each kind, with its sizes."""
    kinds: dict[tuple[str, bool], Counter[str]] = {}
    for piece in pieces:
        kinds.setdefault((_name(piece), isinstance(piece, Imported)), Counter())[_size(piece)] += 1
    return [
        {"name": name, "count": sizes.total(), "owned": stock.get(name, 0) if imported else 0}
        | {"sizes": "; ".join(f"{size} ({n})" if n > 1 else size for size, n in sizes.items())}
        for (name, imported), sizes in sorted(kinds.items())
    ]


def _hulk_needs(board: Board[Any]) -> list[dict[str, Any]]:
    layout, rows = Layout(board.scenario.decks), list[dict[str, Any]]()
    sections: dict[str, list[tuple[int, int]]] = {}
    for (column, row, deck), letter in layout.floor.items():
        name = f"{letter} (deck {deck})" if layout.decks[1:] else letter
        sections.setdefault(name, []).append((column, row))
    shapes: dict[tuple[int, ...], list[str]] = {}
    for name, cells in sections.items():
        short, long = sorted((np.ptp(cells, axis=0) + 1).tolist())
        shapes.setdefault((len(cells), short, long), []).append(name)
    for (squares, short, long), names in sorted(shapes.items()):
        if short == 1:
            name = f"Corridor of {counted(squares, 'square')}"
        else:
            name = f"Section of {counted(squares, 'square')}, within {long} × {short}"
        rows.append({"name": name, "count": len(names), "sizes": ", ".join(names)})
    for key, kind in (FIXTURE_KEYS | {"ladders": "ladder", "pitfalls": "pitfall"}).items():
        if count := len(list(layout.listed(key))):
            rows.append({"name": kind.capitalize(), "count": count, "sizes": ""})
    return rows


def _piece_row(board: Board[Any], id: str, piece: Piece) -> dict[str, Any]:
    shape = board.table.shapes[id]
    cover = max(
        [area.cover for area in shape.areas] + [shape.cover] * bool(shape.solid.faces.size),
        default=None,
    )
    notes = [f"{cover.name.lower()} cover"] if cover else []
    if len(piece.at) == 3:
        notes.append(f"its foot is {inches(piece.at[2])} up")
    if ladders := sum(way.kind == "ladder" for way in shape.ways):
        notes.append(counted(ladders, "ladder"))
    return {
        "name": _name(piece),
        "id": piece.id,
        "size": _size(piece),
        "place": place_words(board, piece.at),
        "facing": f"{round(piece.facing) % 360}°",
        "notes": ", ".join(notes),
    }


def army(board: Board[Any], side: int) -> dict[str, Any]:
    own, catalogue, tags = board.scenario.sides[side], board.catalogue, unit_tags(board)
    models = [m for m in board.state.models.values() if board.side(m.unit) == side]
    budget = own.budget if own.must_buy else None
    for_sale = on_offer(budget, catalogue) if budget else []
    ids = dict.fromkeys([*(model.profile for model in models), *for_sale])
    troops = [catalogue.profiles[id] for id in ids]
    kits = [model.weapons for model in models] + [catalogue.profiles[id].weapons for id in for_sale]
    carried = (catalogue.weapons[id] for kit in kits for id in kit)
    weapons = {id(way): way for each in carried for way in (each, *modes(board, each))}.values()
    return {
        "side": own,
        "letter": chr(ord("A") + side),
        "scheme": board.scenario.scheme(side),
        "models": len(models),
        "points": sum(board.state.units[unit.id].points for unit in own.units),
        "units": [_unit_row(board, unit) | {"tag": tags[unit.id]} for unit in own.units],
        "budget": budget,
        "limits": limits_in_words(budget, catalogue) if budget else [],
        "for_sale": [_price_row(board, id) for id in for_sale],
        "vehicles": [
            (t.name, [*map(sentence, cards(t))], t.chart) for t in troops if t.vehicle_summary
        ],
        "troops": _figures(STAT_LINE, [(t.name, stat_line(t), _troop_notes(t)) for t in troops]),
        "weapons": _figures(
            WEAPON_LINE, [(w.name, weapon_line(w), [_weapon_notes(board, w)]) for w in weapons]
        ),
    }


def _troop_notes(troop: Profile) -> list[str]:
    return [particulars(troop), *(() if troop.vehicle_summary else cards(troop))]


def _price_row(board: Board[Any], id: str) -> tuple[str, str, int]:
    catalogue, troop = board.catalogue, board.catalogue.profiles[id]
    return troop.name, _arms(board, troop.weapons), catalogue.cost(id, troop.weapons)


def _arms(board: Board[Any], weapons: Iterable[str]) -> str:
    return ", ".join(tallied(board.catalogue.weapons[id].name for id in weapons))


def _weapon_notes(board: Board[Any], weapon: Weapon) -> str:
    names = [mode.name for mode in modes(board, weapon)]
    fired = f"can be fired as {', or '.join(names)}" * bool(names)
    return "; ".join(filter(None, (particulars(weapon), fired)))


def _figures(
    titles: Mapping[str, str], entries: list[tuple[str, dict[str, str], list[str]]]
) -> dict[str, Any]:
    keys = [key for key in titles if any(key in line for _, line, _ in entries)]
    rows = [
        (name, tuple(line.get(key, "") for key in keys), sentence("; ".join(filter(None, notes))))
        for name, line, notes in entries
    ]
    return {"titles": [titles[key] for key in keys], "rows": list(dict.fromkeys(rows))}


def _unit_row(board: Board[Any], setup: UnitSetup) -> dict[str, Any]:
    unit, catalogue = board.state.units[setup.id], board.catalogue
    models = [board.state.models[id] for id in unit.models]
    ranks = Counter[tuple[str, str]]()
    for model in models:
        ranks[catalogue.profiles[model.profile].name, _arms(board, model.weapons)] += 1
    if placed := [model.at for model in models if model.at]:
        middle = placed[0] if board.scenario.decks else np.mean(placed, axis=0)
        arrival = list(place_words(board, middle))
        rise = np.array(placed)[:, 2] - board.table.ground.height_at(np.array(placed))
        arrival += [f"up to {inches(rise.max())} above ground"] * bool(
            rise.max() >= 1 and not board.scenario.decks
        )
    elif setup.aboard:
        arrival = [f"Aboard {board.name(setup.aboard)}"]
    else:
        arrival = [
            sentence(reserve_words(setup.reserve)) if setup.reserve else "Deploys at the start"
        ]
    wounds = sum(model.wounds for model in models)
    return {
        "name": unit.name,
        "points": unit.points,
        "ranks": ranks,
        "arrival": list(filter(None, arrival)),
        "boxes": [min(5, wounds - n) for n in range(0, wounds, 5)] if wounds <= MOST_BOXES else [],
    }
