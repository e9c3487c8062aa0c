"""What the window shows of a position."""

from typing import Any

from engine.actions import Prompt
from engine.decks import FACE_DOWN
from engine.rules.space_hulk import blips, entries, shooting
from engine.rules.space_hulk.activation import LET_IT_PASS, actor_of
from engine.rules.space_hulk.codex import MAIN_PHASE, Board, Codex, troop_of
from engine.rules.space_hulk.datasheet import datasheet
from engine.rules.space_hulk.marks import COMMAND_POINTS, Mark
from engine.rules.space_hulk.options import SideOptions
from engine.rules.space_hulk.points import action_points, command_points
from engine.rules.space_hulk.psychic import HAND
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.routes import Walker, cost_of
from engine.rules.space_hulk.scene import grid_of, is_clear, scene_of
from engine.rules.space_hulk.specials import rules_with
from engine.rules.space_hulk.survey import outside
from engine.rules.surveyor import Datasheet, Outlook, Surveyor
from engine.table.grid import Grid, apart
from models.geometry import Point
from models.hulk.plan import Square

QUICK_KEYS = {
    "Z": ("Turn left",),
    "X": ("Turn right",),
    "C": ("Turn about", "Convert"),
    "O": ("Overwatch", "Clear the jam"),
    "G": ("Open ", "Shut "),
    "H": ("Finish",),
}
TURN_SECONDS, SECONDS_A_LEADER = 120, 30
AT_THE_THROAT = 2  # squares
ABREAST = (0, -0.75, 0.75)  # squares to the right of an entry, for each rank of lurkers


class HulkSurveyor(Surveyor[Codex]):
    side_options_type = SideOptions
    walk = "Move"
    quick_keys = QUICK_KEYS

    def grid(self, board: Board) -> Grid:
        return grid_of(board)

    def outlook(self, board: Board, viewer: str | Square) -> Outlook:
        scene = scene_of(board)
        if not isinstance(viewer, str):
            lines = scene.grid.lines(viewer).items() if viewer in scene.grid.floor else ()
            seen = frozenset(at for at, line in lines if is_clear(line, scene.blocking))
            return Outlook(seen, seen)
        in_line = {at for eye in scene.stands[viewer].squares for at in scene.grid.lines(eye)}
        seen = frozenset(at for at in in_line if scene.sees(viewer, at))
        return Outlook(seen, frozenset(at for at in seen if scene.range_to(viewer, at)))

    def lanes(self, board: Board) -> set[Square]:
        watchers = board.state.marks.get(Mark.ON_WATCH, {}).keys() & scene_of(board).stands
        return {
            square
            for watcher in watchers
            for square in self.outlook(board, watcher).in_arc
            if shooting.watching_with(board, watcher, [square])
        }

    def reach(self, board: Board, unit: str) -> dict[Square, bool]:
        actor = actor_of(board, unit)
        routes, own = Walker(actor).reach().items(), actor.stand and actor.stand.square
        return {at: cost_of(route) > actor.action_points for at, route in routes if at != own}

    def action_points(self, board: Board, model: str) -> int:
        state = board.state
        return action_points(board, model) if state.phase == MAIN_PHASE and not state.over else 0

    def waiting(self, board: Board) -> dict[str, tuple[Point, float]]:
        grid, places = grid_of(board), {}
        for number, way in enumerate(grid.entries, 1):
            for index, model in enumerate(entries.lurkers(board, number)):
                rank, file = divmod(index, len(ABREAST))
                at = outside(grid, way, 1.1 + 0.75 * rank, ABREAST[file])
                places[model] = at, (way.outward + 2) % 4 * 90.0
        return places

    def is_unidentified(self, board: Board, model: str) -> bool:
        return bool(troop_of(board, model).blip)

    def datasheet(self, board: Board, model: str) -> Datasheet:
        return datasheet(board, model)

    def secrets(self, board: Board, side: int) -> dict[str, str]:
        state, found = board.state, {}
        if state.hand(COMMAND_POINTS, side):
            found["Command points"] = f"{command_points(board, side)} left"
        if cards := state.hand(HAND, side):
            found["Psychic cards"] = ", ".join(sorted(cards))
        for rule in rules_with(board, Rule.secrets):
            found |= rule.secrets(board, side)
        for id, model in state.models.items():
            face = "".join(state.hand(model.unit, side))
            in_play = model.at or state.mark(Mark.LURKING, id)
            if in_play and face and face != FACE_DOWN and troop_of(board, id).blip:
                hidden = blips.hidden_by(board, id)
                found[model.unit] = blips.in_words(board, hidden) if hidden or face == "0" else face
        return found

    def gives_away(self, board: Board, side: int, label: str) -> bool:
        return any(card in label for card in board.state.hand(HAND, side))

    def is_interrupt(self, prompt: Prompt[Any]) -> bool:
        return prompt.default_label == LET_IT_PASS

    def is_urgent(self, board: Board, prompt: Prompt[Any]) -> bool:
        """A gun has jammed, or an enemy is nearly upon a model that is not on overwatch."""
        scene, state = scene_of(board), board.state
        own = [id for unit in prompt.units for id in board.members(unit)]
        return any(state.mark(Mark.JAMMED, id) for id in own) or any(
            apart(scene.stands[id].square, scene.stands[foe].square) <= AT_THE_THROAT
            and scene.sees_model(id, foe)
            for id in own
            if not state.mark(Mark.ON_WATCH, id)
            for foe in scene.foes(prompt.side)
        )

    def seconds_allowed(self, board: Board) -> int | None:
        """Only Marines are timed."""
        state = board.state
        own = scene_of(board).friends(state.active)
        timed = any(troop_of(board, id).race == "marines" for id in own)
        if not (board.options.timer and timed and state.phase == MAIN_PHASE):
            return None
        return TURN_SECONDS + SECONDS_A_LEADER * sum(state.models[id].leader for id in own)
