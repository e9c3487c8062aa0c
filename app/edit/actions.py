"""The commands of the Edit and Arrange menus, with their keys."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from app import folders
from app.edit.dialogs import ask_for
from app.edit.hand import Hand
from app.edit.toolbox import Toolbox
from app.window.widgets import action, ask, caption
from editor import commands, fragments
from editor.edits import Edge
from editor.items import ids_of
from editor.motion import level_axes, xy
from editor.tools.placing import Stamp
from editor.workshop import ANGLE, GRID
from engine.setup import Scenario
from models.spec import Name, Spec
from models.terrain.imported import Imported
from scenarios import likenesses, stock
from scenarios.prefabs import file_name, save_prefab
from scenarios.writing import dumped

Keys = QKeySequence.StandardKey
ALIGNMENTS: list[tuple[str, str, int, Edge]] = [
    ("Left edges", "align-horizontal-left", 0, "low"),
    ("Centres, across", "align-horizontal-center", 0, "middle"),
    ("Right edges", "align-horizontal-right", 0, "high"),
    ("Far edges", "align-vertical-top", 1, "high"),
    ("Centres, in depth", "align-vertical-center", 1, "middle"),
    ("Near edges", "align-vertical-bottom", 1, "low"),
    ("Space evenly across", "distribute-horizontal-center", 0, "evenly"),
    ("Space evenly in depth", "distribute-vertical-center", 1, "evenly"),
]
NUDGES = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}


class PrefabName(Spec):
    name: Name = "My prefab"


class Actions(QObject):
    def __init__(self, window: QWidget, hand: Hand, toolbox: Toolbox) -> None:
        super().__init__(window)
        self._window, self._hand, self._toolbox, self._shop = window, hand, toolbox, hand.shop
        self._for_selection: list[QAction] = []
        self._for_pieces: list[QAction] = []
        self.edit_menu, self.arrange_menu = QMenu("&Edit", window), QMenu("&Arrange", window)
        self.context_menu = QMenu(window)
        self._fill_edit_menu()
        self._fill_arrange_menu()
        self.context_menu.addMenu(self.arrange_menu)
        self._add_bare_keys()
        self._shop.document.listen(lambda _: self._refresh())
        self._refresh()

    def _make(
        self,
        text: str,
        work: Callable[[], object],
        icon: str = "",
        keys: str | QKeySequence.StandardKey = "",
        needs: list[QAction] | None = None,
    ) -> QAction:
        made = action(self, text, lambda: self._hand.attempt(work), icon, keys)
        self._window.addAction(made)
        if needs is not None:
            needs.append(made)
        return made

    def _fill_edit_menu(self) -> None:
        make, shop, some = self._make, self._shop, self._for_selection
        self.undo = make("&Undo", self._undo, "undo", Keys.Undo)
        self.redo = make("&Redo", shop.document.redo, "redo")
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        # Only over the table and the outliner, since other panels have lists of their own.
        self.delete = action(
            self, "&Delete", lambda: self._hand.attempt(self._delete), "delete-outline"
        )
        self.delete.setShortcuts([QKeySequence("Del"), QKeySequence("Backspace")])
        self.delete.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self._hand.canvas.addAction(self.delete)
        clipboard = [
            make("Cu&t", self._cut, "content-cut", Keys.Cut, some),
            make("&Copy", self._copy, "content-copy", Keys.Copy, some),
            make("&Paste", self._paste, "content-paste", Keys.Paste),
            make(
                "Dup&licate", lambda: commands.duplicate(shop), "content-duplicate", "Ctrl+D", some
            ),
            self.delete,
        ]
        selecting = [
            make("Select &all", self._hand.selector.select_all, "select-all", Keys.SelectAll),
            make("Select &nothing", lambda: shop.document.select([]), "", "Ctrl+Shift+A", some),
        ]
        prefab = make(
            "Save as a pre&fab…", self._save_prefab, "archive-plus-outline", "", self._for_pieces
        )
        self._stocking = make("Keep in &My Terrain", self._keep_in_stock, "archive-outline")
        keeping = [prefab, self._stocking]
        _fill(self.edit_menu, [self.undo, self.redo], clipboard, selecting, keeping)
        _fill(self.context_menu, clipboard, keeping)

    def _fill_arrange_menu(self) -> None:
        make, shop, some, pieces = self._make, self._shop, self._for_selection, self._for_pieces
        turning = [
            make("Turn &right", lambda: self._turn(ANGLE), "rotate-right", "R"),
            make("Turn &left", lambda: self._turn(-ANGLE), "rotate-left", "Shift+R"),
            make("Turn a &quarter", lambda: self._turn(90), "rotate-right-variant", "Ctrl+R"),
            make("&Flip left to right", lambda: commands.flip(shop), "flip-horizontal", "X", some),
            make("&Next variation", self._vary, "dice-5-outline", "N"),
        ]
        aligning = QMenu("&Align", self._window)
        for text, icon, axis, edge in ALIGNMENTS:
            aligning.addAction(
                make(text, partial(commands.align, shop, axis, edge), icon, "", some)
            )
        grouping = [
            make("&Group", lambda: commands.group(shop), "group", "Ctrl+G", some),
            make("&Ungroup", lambda: commands.ungroup(shop), "ungroup", "Ctrl+Shift+G", some),
        ]
        guarding = [
            make(
                "Loc&k or unlock",
                lambda: commands.switch(shop, "locked"),
                "lock-outline",
                "Ctrl+L",
                some,
            ),
            make("Unl&ock all", lambda: commands.release_all(shop, "locked"), "", "Ctrl+Shift+L"),
            make("&Hide", lambda: commands.switch(shop, "hidden"), "eye-off-outline", "H", some),
            make("&Show all", lambda: commands.release_all(shop, "hidden"), "", "Shift+H"),
        ]
        level = make("Le&vel the ground beneath", lambda: commands.level_ground(shop), needs=pieces)
        _fill(self.arrange_menu, [*turning, aligning.menuAction(), level], grouping, guarding)

    def _add_bare_keys(self) -> None:
        for key, way in NUDGES.items():
            self._make("Nudge", partial(self._nudge, way), keys=f"Ctrl+{key}")
        self._make("Smaller brush", lambda: self._toolbox.resize_brush(1 / 1.25), keys="[")
        self._make("Larger brush", lambda: self._toolbox.resize_brush(1.25), keys="]")
        self._make("Cancel", self._hand.escape, keys="Esc")
        finish = action(self, "End the line", lambda: self._hand.attempt(self._hand.tool.cancel))
        finish.setShortcuts([QKeySequence("Return"), QKeySequence("Enter")])
        finish.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._hand.canvas.viewport.addAction(finish)

    def _refresh(self) -> None:
        document = self._shop.document
        for each in self._for_selection:
            each.setEnabled(bool(document.selection))
        for each in self._for_pieces:
            each.setEnabled(bool(ids_of("piece", document.selection)))
        self._stocking.setEnabled(bool(self._selected_meshes()))
        for each, verb, label in (
            (self.undo, "&Undo", document.undo_label),
            (self.redo, "&Redo", document.redo_label),
        ):
            each.setText(f"{verb} {caption(label[:1].lower() + label[1:60])}" if label else verb)
            each.setEnabled(label is not None)

    def _undo(self) -> None:
        if not self._hand.tool.step_back():
            self._shop.document.undo()

    def _vary(self) -> None:
        if not self._hand.tool.vary():
            commands.vary(self._shop)

    def _turn(self, degrees: float) -> None:
        if not self._hand.tool.turn(degrees):
            commands.turn(self._shop, degrees)

    def _nudge(self, way: tuple[int, int]) -> None:
        """Along whichever of the table's axes looks that way on the screen."""
        facing = round(self._hand.canvas.stage.camera.goal.facing / 90) * 90
        step = GRID if self._shop.snap else GRID / 5
        commands.nudge(self._shop, xy(np.array(way) @ level_axes(facing) * step))

    def _delete(self) -> None:
        if not self._hand.tool.step_back():
            commands.delete(self._shop)

    def _copy(self) -> None:
        QApplication.clipboard().setText(dumped(commands.copy(self._shop)).decode())

    def _cut(self) -> None:
        self._copy()
        commands.delete(self._shop)

    def _paste(self) -> None:
        fragment = fragments.from_text(QApplication.clipboard().text())
        self._toolbox.take_up_other(Stamp(self._shop, fragment, once=True))

    def _save_prefab(self) -> None:
        about = "The selected terrain joins the palette under this name, for any table."
        if not (answer := ask_for(self._window, "Save a prefab", about, PrefabName())):
            return
        folder = folders.folder("prefabs")
        if (folder / file_name(answer.name)).exists():
            text = f"There is already a prefab called '{answer.name}'."
            if ask(self._window, "Save a prefab", text, "Replace it", "Cancel") == "Cancel":
                return
        save_prefab(folder, answer.name, commands.copy(self._shop))
        self._toolbox.kit.refresh()
        self._toolbox.kit.list.scrollToBottom()

    def _selected_meshes(self) -> list[Imported]:
        ids = ids_of("piece", self._shop.document.selection)
        pieces = self._shop.scenario.pieces() if ids else {}
        return [piece for id in ids if isinstance(piece := pieces[id], Imported)]

    def _keep_in_stock(self) -> None:
        """With their present size, cover, paint and ladders."""
        owned = stock.read_stock()[0]
        likenesses.keep_all(Scenario(terrain=tuple(meshes := self._selected_meshes())))
        for piece in meshes:
            stock.keep(piece, None, owned)
        self._toolbox.kit.refresh()
        self._toolbox.kit.list.scrollToTop()


def _fill(menu: QMenu, *sections: list[QAction]) -> None:
    for section in sections:
        menu.addSeparator()
        menu.addActions(section)
