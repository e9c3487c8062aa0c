"""The printed plan for setting up a real table: a map to scale, a terrain list and army sheets.

Qt writes the PDF, since it shapes any script and finds a font for it. No window is opened.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from app.report.plan import lists
from app.report.plan.deck_map import draw_deck
from app.report.plan.paper import Booklet, Paper
from app.report.plan.table_map import draw_table
from app.report.templating import TEMPLATES
from engine.board import Board
from engine.rules import RULE_SETS
from models.hulk.plan import Layout
from models.words import counted
from scenarios.disk import write_atomically


def write_plan(
    path: Path, board: Board[Any], stock: Mapping[str, int] | None = None, paper: Paper = "a4"
) -> None:
    """`stock` is how many of each imported mesh are owned, by name. Raises `BadFile`."""
    scenario, (width, depth) = board.scenario, board.table.ground.size
    with Booklet(scenario.name, paper) as booklet:
        about = f"{RULE_SETS[scenario.rules]} · {counted(scenario.turns, 'turn')}"
        if scenario.decks:
            layout = Layout(scenario.decks)
            for deck in range(len(scenario.decks)):
                which = f" · deck {deck}" if scenario.decks[1:] else ""
                draw_deck(booklet.map_page(about + which, width >= depth), board, layout, deck)
        else:
            about += f" · table {width:g}″ × {depth:g}″"
            draw_table(booklet.map_page(about, width >= depth), board)
        booklet.flow(TEMPLATES.get_template("plan-table.html").render(lists.table(board, stock)))
        for side in (n for n, each in enumerate(scenario.sides) if each.units or each.budget):
            booklet.flow(TEMPLATES.get_template("plan-army.html").render(lists.army(board, side)))
    write_atomically(path, booklet.content())
