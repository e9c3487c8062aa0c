"""What is drawn on the squares while a person decides."""

from collections.abc import Iterator

from app import staging
from app.play.decks.commander import DeckCommander
from app.play.drawings import Painter
from app.play.tools import in_brief
from app.view import overlays
from app.view.overlays import BLUE, ORANGE, WHITE, YELLOW, Overlay
from app.view.stage import Mark
from engine.actions import Intent, Offer
from models.hulk.plan import SQUARE

ARC = "play-arc"  # a layer


class DeckPainter(Painter):
    _commander: DeckCommander

    def show_aim(self) -> None:
        super().show_aim()
        self._stage.set_overlay(ARC, self._arc() if self._commander.prompt else [])

    def _arc(self) -> Iterator[Overlay]:
        """Of the model pointed at, or else of the selected one as its planned move leaves it."""
        commander, draft = self._commander, self._commander.draft
        board = draft.forecast.after if draft and draft.forecast else commander.board
        model = board.state.models.get(commander.hovered or "")
        for id in board.members(model.unit if model else commander.unit or ""):
            yield staging.tiles(
                board, commander.surveyor.outlook(board, id).in_arc, "corners", WHITE
            )

    def _attacks(self) -> dict[str, Offer]:
        commander = self._commander
        units = dict.fromkeys(unit for tool in commander.tools for unit in tool.targets)
        offers = {unit: commander.attack_on(unit) for unit in units}
        return {unit: offer for unit, offer in offers.items() if offer and offer.order}

    def _rings(self) -> dict[str, Mark]:
        return super()._rings() | dict.fromkeys(self._attacks(), Mark.TARGET)

    def _choice(self) -> Iterator[Overlay]:
        commander = self._commander
        board, tool, reach = commander.board, commander.tool, commander.reach
        if commander.answers:
            centres = tuple(map(commander.grid.point, commander.answers))
            yield overlays.Tiles(centres, SQUARE, "fill", BLUE, afloat=True)
            if commander.placed:
                yield overlays.Marker(commander.grid.point(commander.placed), "diamond", YELLOW)
        elif reach:
            yield staging.tiles(board, (at for at in reach if not reach[at]), "fill", BLUE)
            own_turn = board.side(commander.unit or "") == board.state.active
            if not (commander.veiled and own_turn):
                yield staging.tiles(board, (at for at in reach if reach[at]), "frame", YELLOW)
        elif tool and tool.aimed:
            squares = map(commander.grid.square, tool.aimed.goals)
            yield staging.tiles(
                board, squares, "fill", ORANGE if tool.intent is Intent.ATTACK else BLUE
            )
        for unit, offer in self._attacks().items():
            for model in board.state.survivors(unit):
                if offer.odds and model.at:
                    x, y, z = model.at
                    yield overlays.Label(
                        (x, y, z + model.body.height), in_brief(offer.odds()), ORANGE
                    )
