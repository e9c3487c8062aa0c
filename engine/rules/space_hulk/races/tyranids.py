"""Tyranid monsters and bioweapons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.actions import Action, mark, roll
from engine.activities import Deed
from engine.events import Noted, PieceChanged, Wounded
from engine.odds import CERTAINLY_NONE, Chances, Odds
from engine.orders import Declare
from engine.rules.space_hulk import effects, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.assault import Fighter, face
from engine.rules.space_hulk.codex import Board, Flank, Hidden, name_of, troop_of, unit_of
from engine.rules.space_hulk.harm import knock_prone
from engine.rules.space_hulk.marks import BADGES, Mark, clear
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.points import exhaust
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has, weapon_has

WEBBED, SHATTER = "webbed", "venom-shatter"
CUT_FREE = 4  # action points

BADGES[WEBBED] = "Webbed"


@register(RULES, "kills-to-the-side")
class KillsToTheSide(Rule):
    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        beside = fighter.flank in ("left", "right")
        able = beside and has(board, fighter.model, "kills-to-the-side")
        return replace(fighter, can_kill=True) if able else fighter


@register(RULES, "never-flanked")
class NeverFlanked(Rule):
    def flank(self, board: Board, defender: str, flank: Flank) -> Flank:
        return "front" if has(board, defender, "never-flanked") else flank

    def settles_assault(self, board: Board, attacker: str, defender: str) -> Action[bool]:
        if has(board, defender, "never-flanked") and not board.state.mark(Mark.PRONE, defender):
            yield from face(board, defender, attacker)
        return False


@register(RULES, "lictor-ambush")
class LictorAmbush(Rule):
    """A side's option. Its ambush blips are Lictors on a 1, and otherwise as usual."""

    brings = ("never-flanked",)

    def revealed(self, board: Board, blip: str, hidden: list[Hidden]) -> Action[list[Hidden]]:
        agreed = "lictor-ambush" in options_of(board, board.state.side_of(blip)).special
        if agreed and troop_of(board, blip).blip == "ambush":
            (face,) = yield from roll("for a Lictor", need="1")
            return [Hidden(profile="lictor")] if face == 1 else hidden
        return hidden


@register(RULES, "spares-the-hive")
class SparesTheHive(Rule):
    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit | None:
        stand = scene_of(board).stands.get(hit.target)
        return (
            None
            if stand and stand.of_the_hive and weapon_has(board, shot.weapon, "spares-the-hive")
            else hit
        )


@register(RULES, "lash-whip")
class LashWhip(Rule):
    def after_assault(self, board: Board, attacker: str, defender: str, lead: int) -> Action[None]:
        for bearer, foe in ((attacker, defender), (defender, attacker)) if not lead else ():
            if has(board, bearer, "lash-whip") and board.state.models[foe].at:
                yield from knock_prone(board, foe)


@register(RULES, "strangleweb")
class Strangleweb(Rule):
    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit | None:
        caught = weapon_has(board, shot.weapon, "strangleweb") and board.state.mark(
            WEBBED, hit.target
        )
        return None if caught else hit

    def after_roll(self, board: Board, shot: Shot, faces: tuple[int, ...]) -> Action[None]:
        victim = scene_of(board).occupants.get(shot.square)
        if (
            weapon_has(board, shot.weapon, "strangleweb")
            and victim
            and shots.has_hit(board, shot, faces)
        ):
            yield Noted(f"{name_of(board, victim)} is caught in a web.", unit_of(board, victim))
            yield from exhaust(board, victim)
            yield from mark(WEBBED, [victim])

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        """A Necron that repairs itself is rid of the web."""
        return clear(board.state, WEBBED, [model])

    def refusal(self, board: Board, model: str, action: str) -> str:
        held = board.state.mark(WEBBED, model) and action not in ("stand", "psychic")
        return "It must cut itself free first." if held else ""

    def costs(self, board: Board, model: str, costs: dict[str, int]) -> dict[str, int]:
        if board.state.mark(WEBBED, model):
            costs.pop("stand", None)
        return costs

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if actor.marked(WEBBED):
            cut, order = partial(mark, WEBBED, [actor.model], 0), Declare(actor.unit, "cut free")
            yield actor.deed("stand", "Cut free", CUT_FREE, cut, order=order, worth=lambda: 1.0)


@register(RULES, "venom-cannon")
class VenomCannon(Rule):
    def obstacle(self, board: Board, shot: Shot) -> str:
        taken = shot.weapon == SHATTER and shot.square in scene_of(board).occupants
        return "Aim the crystals at an empty square." if taken else ""

    def shot_odds(self, board: Board, shot: Shot, odds: Odds) -> Odds:
        """A target that is hit and yet phases away is rolled against again, with the rest."""
        hit = weapon_has(board, shot.weapon, "venom-cannon") and shots.hit_on(
            board, shot, shot.square
        )
        if not hit or not hit.chance:
            return odds
        shatter, lands = Shot(shot.firer, SHATTER, shot.square), replace(hit, times=1).chance
        is_model = hit.target in board.state.models
        gone = Wounded(hit.target, 0, "") if is_model else PieceChanged(hit.target, None)
        slain, spared = (shots.odds_of(each, shatter) for each in (board.supposing(gone), board))

        def toll(direct: Chances, if_slain: Chances, if_spared: Chances) -> Chances:
            counted = (0.0,) * (len(direct) - 1) + if_slain
            on_a_hit = shots.either(hit.chance / lands, counted, if_spared)
            return shots.either(lands, on_a_hit, CERTAINLY_NONE)

        kills = toll(odds.kills, slain.kills, spared.kills)
        return Odds(kills, toll(odds.losses, slain.losses, spared.losses))

    def after_roll(self, board: Board, shot: Shot, faces: tuple[int, ...]) -> Action[None]:
        if weapon_has(board, shot.weapon, "venom-cannon") and shots.has_hit(board, shot, faces):
            yield from effects.resolve(board, Shot(shot.firer, SHATTER, shot.square))
