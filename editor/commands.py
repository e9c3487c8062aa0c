"""What the menus do to the selection. Each is one undo entry, or raises `Invalid`."""

from collections.abc import Hashable

import numpy as np

from editor import edits, fragments, tabletop
from editor.items import Item, described, ids_of, labelled, whole
from editor.motion import XY, Motion, middle, outline, xy
from editor.rewriting import REMOVED
from editor.sculpting import levelled_under, with_ground
from editor.settling import with_riders
from editor.tools.moving import pivot_of
from editor.workshop import Workshop
from engine.problems import Invalid
from engine.setup import Scenario

GAP = 0.5  # inches between something and its duplicate
LOCKED = "the selection is locked"


def _unlocked(shop: Workshop) -> list[Item]:
    selection = shop.document.selection
    items = edits.unlocked(shop.scenario, selection)
    if not items:
        raise Invalid.because(LOCKED if selection else "select something first")
    return items


def _movable(shop: Workshop) -> list[Item]:
    if not (items := [item for item in _unlocked(shop) if len(outline(shop.board, [item]))]):
        raise Invalid.because("the selection is not on the table")
    return items


def _shift(shop: Workshop, items: list[Item], motion: Motion, verb: str) -> None:
    """Repeats of one command on one selection share an undo entry."""
    carried = with_riders(shop.scenario, shop.picker, items)
    scenario = edits.moved(shop.scenario, shop.board, carried, motion)
    key: Hashable = (verb, tuple(items))
    shop.commit(scenario, f"{verb} {described(items)}", merge_key=key)


def nudge(shop: Workshop, shift: XY) -> None:
    items = _movable(shop)
    centre = np.array(middle(outline(shop.board, items)))
    _shift(shop, items, Motion(xy(shop.on_table(centre + shift) - centre)), "Move")


def turn(shop: Workshop, degrees: float) -> None:
    items = _movable(shop)
    _shift(shop, items, Motion(turn=degrees, pivot=pivot_of(shop, items)[0]), "Turn")


def flip(shop: Workshop) -> None:
    items = _movable(shop)
    _shift(shop, items, Motion(pivot=pivot_of(shop, items)[0], flip=True), "Flip")


def align(shop: Workshop, axis: int, edge: edits.Edge) -> None:
    scenario = shop.scenario
    groups = edits.clusters(scenario, _movable(shop))
    if len(groups) < 2:
        raise Invalid.because("select two or more things to line up")
    for group, motion in zip(groups, edits.alignment(shop.board, groups, axis, edge), strict=True):
        others = {item for other in groups if other is not group for item in other}
        riding = [i for i in with_riders(shop.scenario, shop.picker, group) if i not in others]
        scenario = edits.moved(scenario, shop.document.deriver.board(scenario)[0], riding, motion)
    shop.commit(scenario, "Space evenly" if edge == "evenly" else "Align")


def delete(shop: Workshop) -> None:
    items = _unlocked(shop)
    shop.commit(edits.deleted(shop.board, shop.scenario, items), f"Delete {described(items)}", [])


def copy(shop: Workshop) -> Scenario:
    fragment = fragments.cut_out(shop.board, shop.picker, shop.document.selection)
    if fragments.is_empty(fragment):
        raise Invalid.because("select pieces, units or objectives first")
    return fragment


def duplicate(shop: Workshop) -> None:
    """To the right of the original, or to the left where the table ends."""
    fragment, items = copy(shop), [i for i in shop.document.selection if i.kind != "zone"]
    points = outline(shop.board, items)
    (x, y), step = (
        (middle(points), float(np.ptp(points[:, 0])) + GAP) if len(points) else ((0, 0), 0)
    )
    x += step if x + step * 1.5 <= shop.scenario.table.size[0] else -step
    placed = fragments.put_down(
        fragment, shop.board.table.ground, Motion(shop.on_table((x, y))), None
    )
    scenario, new = fragments.merged(shop.scenario, placed, shop.document.deriver)
    shop.commit(scenario, f"Duplicate {described(items)}", new)


def _pieces(shop: Workshop) -> list[Item]:
    if not (ids := ids_of("piece", shop.document.selection)):
        raise Invalid.because("select some terrain first")
    return [Item("piece", id) for id in ids]


def _pieces_and_units(shop: Workshop) -> list[Item]:
    wholes = dict.fromkeys(map(whole, shop.document.selection))
    if not (items := [item for item in wholes if item.kind in ("piece", "unit")]):
        raise Invalid.because("select some terrain or units first")
    return items


def group(shop: Workshop) -> None:
    shop.commit(edits.grouped(shop.scenario, _pieces_and_units(shop)), "Group")


def ungroup(shop: Workshop) -> None:
    items, specs = _pieces_and_units(shop), labelled(shop.scenario)
    if not any(specs[item].group for item in items):
        raise Invalid.because("the selection is in no group")
    shop.commit(edits.with_keys(shop.scenario, items, group=REMOVED), "Ungroup")


def vary(shop: Workshop) -> None:
    if not (items := edits.unlocked(shop.scenario, _pieces(shop))):
        raise Invalid.because(LOCKED)
    shop.commit(edits.varied(shop.scenario, items), f"Vary {described(items)}")


def level_ground(shop: Workshop) -> None:
    table = shop.board.table
    ground = levelled_under(table.ground, (table.pieces[item.id] for item in _pieces(shop)))
    shop.commit(with_ground(shop.scenario, ground), "Level the ground")


def switch(
    shop: Workshop, key: str, items: list[Item] | None = None, to: bool | None = None
) -> None:
    """Sets `locked` or `hidden`: by default on the selection, unless all of it already is."""
    items, specs = _pieces_and_units(shop) if items is None else items, labelled(shop.scenario)
    if to is None:
        to = not all(getattr(specs[item], key) for item in items)
    verb = {"locked": ("Unlock", "Lock"), "hidden": ("Show", "Hide")}[key][to]
    changed = [item for item in items if getattr(specs[item], key) != to]
    scenario = edits.with_keys(shop.scenario, changed, **{key: to or REMOVED})
    kept = [i for i in shop.document.selection if verb != "Hide" or whole(i) not in items]
    shop.commit(scenario, f"{verb} {described(changed)}", kept)


def release_all(shop: Workshop, key: str) -> None:
    switch(shop, key, list(labelled(shop.scenario)), False)


def resize_table(shop: Workshop, resize: tabletop.Resize) -> None:
    scenario = tabletop.resized(shop.board, shop.scenario, resize, shop.document.deriver)
    shop.commit(scenario, "Resize the table")


def make_symmetric(shop: Workshop, symmetry: tabletop.Symmetry) -> None:
    scenario = tabletop.made_symmetric(shop.board, shop.scenario, symmetry, shop.document.deriver)
    shop.commit(scenario, "Copy half of the table", [])
