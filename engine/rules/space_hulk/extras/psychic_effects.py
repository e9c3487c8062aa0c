"""What each psychic attack card does. Players are shown each effect's docstring."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.actions import Action, choose, mark
from engine.events import Attacked, HandChanged, Moved, Noted, Wounded
from engine.rules.space_hulk import blips, effects, entries, movement, psychic, shots
from engine.rules.space_hulk.activation import actor_of
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.bursts import gain
from engine.rules.space_hulk.codex import name_of, troop_of, unit_of
from engine.rules.space_hulk.extras.defensive_stance import STANCE
from engine.rules.space_hulk.extras.psychic_cards import HASTENED
from engine.rules.space_hulk.harm import destroy, knock_prone
from engine.rules.space_hulk.marks import COMMAND_POINTS, Mark, clear, count_up
from engine.rules.space_hulk.points import action_points
from engine.rules.space_hulk.psychic import Effect
from engine.rules.space_hulk.registry import CARD_EFFECTS, Rule, register
from engine.rules.space_hulk.routes import FAR, Walker
from engine.rules.space_hulk.scene import Scene, Stand, markers_on, moved, scene_of
from engine.rules.space_hulk.shooting import guns_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import rules_with
from engine.table.grid import apart, beside, turn_towards
from models.hulk.plan import Square

HINDRANCE = 0.2  # what the AI reckons, in kills, for holding up one enemy
NEAR = 8  # steps from the enemy, within which it makes haste
LONG_WAY = 6  # steps, which are worth a teleport


class _Spell(Effect):
    @property
    def scene(self) -> Scene:
        return scene_of(self.board)

    @property
    def stand(self) -> Stand:
        return self.scene.stands[self.caster]

    def shot(self, aim: Square) -> Shot:
        return Shot(self.caster, self.card.weapon or "", aim)

    def attack(self, aim: Square, hits: Iterable[Hit]) -> Attacked:
        foes = shots.on_foes(self.board, shot := self.shot(aim), hits)
        return shots.announced(self.board, "psychic", shot, foes, shots.mean_kills(foes))

    def in_range(self, square: Square) -> bool:
        here = self.stand.square
        return square[2] == here[2] and apart(here, square) <= self.card.range

    def in_sight(self) -> list[Square]:
        view = self.scene.view(self.stand, self.stand.square)
        return [at for at in view if self.in_range(at) and self.scene.sees(self.caster, at)]

    def foe_on(self, square: Square) -> str | None:
        model = self.scene.occupants.get(square)
        return model if model and self.scene.stands[model].side != self.stand.side else None

    def steps_to_foes(self, square: Square) -> int:
        return entries.steps_to_foes(self.board, self.stand.side).get(square, FAR)


@register(CARD_EFFECTS, "section")
class Section(_Spell):
    """It attacks every model in a section in sight."""

    def aims(self) -> Iterable[Square]:
        lingers = self.board.catalogue.weapons[self.card.weapon or ""].lingers
        barred = {*self.scene.interior.shut, *(self.squares(self.stand.square) if lingers else ())}
        return [square for square in self.in_sight() if square not in barred]

    def squares(self, aim: Square) -> Sequence[Square]:
        return shots.area_of(self.board, self.shot(aim))

    def worth(self, aim: Square) -> float:
        return gain(shots.odds_of(self.board, self.shot(aim))) if self.foe_on(aim) else 0

    def take(self, aim: Square) -> Action[None]:
        if self.board.catalogue.weapons[self.card.weapon or ""].kills:
            yield self.attack(aim, shots.hits_of(self.board, self.shot(aim)))
        yield from effects.resolve(self.board, self.shot(aim))
        marker = markers_on(self.board, aim).get(self.card.weapon or "")
        if marker and self.card.decays_on:
            yield from mark(Mark.CAUSED_BY, [marker], 0)


class _Hindrance(Section):
    def hinders(self, model: str) -> bool:
        return bool(guns_of(self.board, model))

    def worth(self, aim: Square) -> float:
        squares = self.squares(aim) if self.foe_on(aim) else ()
        held = (at for at in squares if (id := self.scene.occupants.get(at)) and self.hinders(id))
        return HINDRANCE * sum(1 if self.foe_on(at) else -2 for at in held)


@register(CARD_EFFECTS, "miasma")
class Miasma(_Hindrance):
    """For a turn a section blocks sight and all that is psychic, but not movement."""


@register(CARD_EFFECTS, "stasis")
class Stasis(_Hindrance):
    """Until it decays, nothing in a section can act or be harmed, and nothing can enter."""

    def hinders(self, model: str) -> bool:
        return True


@register(CARD_EFFECTS, "jinx")
class Jinx(_Hindrance):
    """Until it decays, no gun in a section fires and no door in it opens."""

    def take(self, aim: Square) -> Action[None]:
        squares = self.scene.grid.section(aim)
        yield from effects.leave_marker(self.board, self.shot(aim), squares)


class _AtOneEnemy(_Spell):
    def aims(self) -> Iterable[Square]:
        return [at for at in self.in_sight() if (foe := self.foe_on(at)) and self.affects(foe)]

    def affects(self, foe: str) -> bool:
        """Most are no use against what is too big to shift, fixed to something, or elusive."""
        small = len(self.scene.stands[foe].squares) == 1
        elusive = (rule.eludes(self.board, foe) for rule in rules_with(self.board, Rule.eludes))
        return small and not any(elusive)

    def squares(self, aim: Square) -> Sequence[Square]:
        return [aim]

    def worth(self, aim: Square) -> float:
        return HINDRANCE * (apart(self.stand.square, aim) <= NEAR)


@register(CARD_EFFECTS, "control")
class Control(_AtOneEnemy):
    """You spend a few action points on moving and turning an enemy in sight."""

    def affects(self, foe: str) -> bool:
        return super().affects(foe) and not self.board.state.mark(Mark.PRONE, foe)

    def take(self, aim: Square) -> Action[None]:
        board, model, here = self.board, self.scene.occupants[aim], self.stand.square
        if (yield from psychic.plays_aura(board, model)):
            return
        puppet = actor_of(board, unit_of(board, model))
        puppet.points, puppet.interrupting = self.card.strength, False
        grid, side, burning = self.scene.grid, self.stand.side, self.scene.interior.effects
        walker = Walker(puppet, shun=lambda square: square in grid.pitfalls or square in burning)
        walker.may_turn = "turn" in puppet.costs  # whatever would stay his own will
        squares = sorted([aim, *walker.reach()], key=lambda square: -apart(here, square))
        end = yield from pick_square(board, side, f"Move {name_of(board, model)}.", squares)
        away = turn_towards(here, end)
        routes = {str(turn % 4): walker.to(end, turn % 4) for turn in range(away, away + 4)}
        options = {turn: blips.FACINGS[turn] for turn in routes if routes[turn] is not None}
        if options and (route := routes[(yield from choose(side, "Face it which way?", options))]):
            for door in (step.door for step in route if step.door):
                yield from movement.work(board, model, self.scene.interior.fittings[door])
            order = movement.order_for(puppet, route)
            for readiness in (Mark.ON_WATCH, STANCE):
                yield from clear(board.state, readiness, [model])
            yield Moved(puppet.unit, order.pace, order.paths, order.facings)


@register(CARD_EFFECTS, "assail")
class Assail(_AtOneEnemy):
    """An enemy in sight is thrown back and falls prone."""

    def take(self, aim: Square) -> Action[None]:
        board, model, path = self.board, self.scene.occupants[aim], [aim]
        if (yield from psychic.plays_aura(board, model)):
            return
        away = turn_towards(self.stand.square, aim)
        while len(path) <= self.card.strength and self.scene.is_free(beside(path[-1], away)):
            path.append(beside(path[-1], away))
        yield moved(board, model, "thrown", path)
        yield from knock_prone(board, model)


@register(CARD_EFFECTS, "lightning")
class Lightning(_AtOneEnemy):
    """It strikes an enemy in sight, and after each kill leaps to the nearest model close by."""

    def affects(self, foe: str) -> bool:
        square = self.scene.stands[foe].square
        return bool(shots.hit_on(self.board, self.shot(square), square))

    def worth(self, aim: Square) -> float:
        risky = (leap := self._next(aim)) and not self.foe_on(leap)
        return 0 if risky else gain(shots.odds_of(self.board, self.shot(aim)))

    def _next(self, last: Square) -> Square | None:
        scene, reach = self.scene, self.card.strength
        others = (at for at, id in scene.occupants.items() if id != self.caster and at != last)
        near = (at for at in others if apart(last, at) <= reach and at in scene.grid.lines(last))
        return min(near, key=lambda square: apart(last, square), default=None)

    def _mean_kills(self, aim: Square) -> float:
        """Each leap needs the kill before it."""
        board, hit = self.board, shots.hit_on(self.board, self.shot(aim), aim)
        if not hit or psychic.is_futile(board, self.stand.side, "Lightning Arc", [aim]):
            return 0
        after = replace(self, board=board.supposing(Wounded(hit.target, 0, "")))
        further = after._mean_kills(onward) if (onward := after._next(aim)) else 0
        return hit.chance * (bool(self.foe_on(aim)) + further)

    def take(self, aim: Square) -> Action[None]:
        board, square = self.board, aim
        struck = shots.hits_of(board, shot := self.shot(aim))
        yield shots.announced(board, "psychic", shot, struck, self._mean_kills(aim))
        while hit := shots.hit_on(board, self.shot(square), square):
            proof = psychic.nullified(board, hit.target, "Lightning Arc")
            if proof or psychic.in_miasma(board, square):
                return
            yield from effects.strike(board, self.shot(square), hit)
            if hit.target in self.scene.stands or not (onward := self._next(square)):
                return
            square = onward


@register(CARD_EFFECTS, "blast")
class Blast(_Spell):
    """A door, crate or Tarantula in sight bursts, and attacks everyone beside it."""

    def aims(self) -> Iterable[Square]:
        return [square for square in self.in_sight() if self._feature(square)]

    def _feature(self, square: Square) -> str | None:
        if model := self.scene.occupants.get(square):
            return model if troop_of(self.board, model).carriage else None
        fitting = self.scene.interior.fittings.get(square)
        return fitting.id if fitting and not fitting.open and fitting.rules.hit_as else None

    def squares(self, aim: Square) -> Sequence[Square]:
        return (aim, *self.scene.grid.neighbours[aim])

    def _hits(self, aim: Square) -> list[Hit]:
        hits = (shots.hit_on(self.board, self.shot(aim), square) for square in self.squares(aim))
        return [hit for hit in hits if hit]

    def worth(self, aim: Square) -> float:
        return sum(hit.chance * (1 if self.foe_on(hit.square) else -3) for hit in self._hits(aim))

    def take(self, aim: Square) -> Action[None]:
        burst = Hit(self._feature(aim) or "", aim, 0, 0, automatic=True)
        yield self.attack(aim, {hit.target: hit for hit in (*self._hits(aim), burst)}.values())
        yield from destroy(self.board, burst.target, self.caster, "blast")
        yield from effects.strike_squares(self.board, self.shot(aim), self.squares(aim))


@register(CARD_EFFECTS, "scan")
class Scan(_Spell):
    """You learn what a blip in range hides."""

    def aims(self) -> Iterable[Square]:
        stands = (self.scene.stands[foe] for foe in self.scene.foes(self.stand.side))
        return [stand.square for stand in stands if stand.blip and self.in_range(stand.square)]

    def worth(self, aim: Square) -> float:
        """The AI has no memory for it."""
        return 0

    def take(self, aim: Square) -> Action[None]:
        board, blip = self.board, self.scene.occupants[aim]
        hidden = blips.in_words(board, blips.hidden_by(board, blip))
        yield Noted(f"The scan of {name_of(board, blip)} shows {hidden}.")


@register(CARD_EFFECTS, "teleport")
class Teleport(_Spell):
    """The psyker goes to any empty square in range, seen or not."""

    def aims(self) -> Iterable[Square]:
        return [at for at in self.scene.grid.floor if self.in_range(at) and self.scene.is_free(at)]

    def worth(self, aim: Square) -> float:
        if goals.is_hunted(self.board, self.caster):
            return 0
        steps = goals.steps_to_goal(self.board, self.stand.side)
        saved = steps.get(self.stand.square, FAR) - steps.get(aim, FAR)
        return saved / 100 if saved >= LONG_WAY and self.steps_to_foes(aim) > NEAR else 0

    def take(self, aim: Square) -> Action[None]:
        yield moved(self.board, self.caster, "teleport", [aim])


@register(CARD_EFFECTS, "prescience")
class Prescience(_Spell):
    """Your side gains command points."""

    def worth(self, aim: Square) -> float:
        return HINDRANCE * (self.steps_to_foes(aim) <= NEAR)

    def take(self, aim: Square) -> Action[None]:
        (rolled,) = self.board.state.hand(COMMAND_POINTS, self.stand.side) or ("0",)
        yield HandChanged(COMMAND_POINTS, self.stand.side, (str(int(rolled) + self.card.strength),))


@register(CARD_EFFECTS, "warp-time")
class WarpTime(_Spell):
    """The psyker, and friends in his section who have yet to finish, gain action points."""

    def worth(self, aim: Square) -> float:
        return HINDRANCE * bool(action_points(self.board, self.caster))

    def take(self, aim: Square) -> Action[None]:
        squares = (at for at in self.scene.grid.section(aim) if not self.foe_on(at))
        for model in dict.fromkeys(filter(None, map(self.scene.occupants.get, squares))):
            yield from count_up(self.board.state, HASTENED, model, self.card.strength)
