"""What an offer or a draft promises, in words and chances."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from app.battle.glossary import terms_in
from app.battle.grammar import grammatical
from app.battle.wording import ESTIMATED, listed, sentence
from app.play.commander import Commander
from app.play.drafts import Draft
from app.play.drawings import templates_of
from app.play.tools import WORTH_TELLING, in_brief
from engine.actions import Offer
from engine.board import Board
from engine.forecast import Forecast
from engine.odds import Chances, Odds, mean, percent, total
from models.words import counted


@dataclass
class Prospect:
    title: str = ""
    charts: dict[str, Chances] = field(default_factory=dict)  # by caption
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def of_choice(commander: Commander, measuring: bool) -> Prospect:
    """Of whatever is being aimed or pointed at. A plain question has its cards explained."""
    board, prompt, prospect = commander.board, commander.prompt, Prospect()
    if commander.draft:
        return of_draft(commander.draft, measuring, thorough=commander.pinned)
    if commander.considered:
        prospect = of_offer(board, commander.considered, measuring)
    if prompt and not prompt.units:
        labels = (tool.label for tool in commander.tools)
        said = "\n".join([prompt.question, prompt.default_label, *labels])
        if notes := [str(term) for term in terms_in(board, said) if term.text not in said]:
            prospect.title = prospect.title or "What the cards say"
            prospect.notes += notes
    return prospect


def of_offer(board: Board[Any], offer: Offer, measuring: bool) -> Prospect:
    name = board.name(offer.target) if offer.target else ""
    title = offer.label if name in offer.label else f"{offer.label}: {name}"
    if offer.refusal:
        return Prospect(title, warnings=[grammatical(offer.refusal, board.state)])
    prospect = Prospect(title, warnings=list(offer.warnings))
    if measuring and offer.odds:
        _add_odds(prospect, board, offer.odds())
    _add_caught(prospect, board, getattr(offer.order, "unit", None), templates_of(None, offer)[1])
    # The modifiers of an attack would give its range away.
    if measuring or not offer.odds:
        prospect.notes += [grammatical(detail, board.state) for detail in offer.details()]
    else:
        weapons = Counter(offer.weapons())
        prospect.notes += [f"{count} × {weapon.name}" for weapon, count in weapons.items()]
        prospect.notes += [weapon.effect for weapon in weapons if weapon.effect]
        prospect.notes.append("Pre-measuring is off, so no odds are shown.")
    return prospect


def of_draft(draft: Draft, measuring: bool, *, thorough: bool) -> Prospect:
    """Unless it is `thorough`, only the nearest enemy that could be shot at is weighed."""
    offer = draft.offer
    if draft.refusal:
        return Prospect(offer.label, warnings=[grammatical(draft.refusal, draft.board.state)])
    aimed = offer.once_aimed(draft.order) if offer.once_aimed and draft.order else offer
    prospect = of_offer(draft.board, aimed, measuring)
    _add_caught(prospect, draft.board, draft.unit, templates_of(draft, None)[1])
    if forecast := draft.forecast:
        prospect.title += ", taking cover" if draft.in_cover else ""
        prospect.warnings += forecast.warnings
        _add_falls(prospect, forecast, measuring)
        shots = _shots(forecast, thorough) if measuring else {}
        _add_view(prospect, forecast, shots)
        if measuring:
            prospect.title += f": {draft.price}" * bool(draft.price)
            _add_firefight(prospect, forecast, shots)
    return prospect


def _add_odds(prospect: Prospect, board: Board[Any], odds: Odds) -> None:
    if odds.reason:
        prospect.warnings.append(grammatical(odds.reason, board.state))
        return
    about = "" if odds.exact else "about "
    caption = f"Kills: {about}{mean(odds.kills):.2f} on average"
    if odds.wounds and odds.wounds - mean(odds.kills) >= 0.005:
        caption = f"{sentence(odds.wound_name)}s: {about}{odds.wounds:.2f} on average\n{caption}"
    prospect.charts[caption] = odds.kills
    if mean(odds.losses):
        prospect.charts[f"Losses: {about}{mean(odds.losses):.2f} on average"] = odds.losses
    if not odds.exact:
        prospect.notes.append(ESTIMATED)


def _add_caught(
    prospect: Prospect, board: Board[Any], aimer: str | None, models: list[str]
) -> None:
    """It is a warning only if friends are among them."""
    known = board.state.models
    units = Counter(known[model].unit for model in models if model in known)
    if units:
        caught = [_some_of(board, unit, count) for unit, count in units.items()]
        friends = aimer and board.side(aimer) in map(board.side, units)
        lines = prospect.warnings if friends else prospect.notes
        lines.append(f"Under the template: {listed(caught)}.")


def _some_of(board: Board[Any], unit: str, count: int) -> str:
    return f"{count} of " * (len(board.members(unit)) > 1) + board.name(unit)


def _add_falls(prospect: Prospect, forecast: Forecast, measuring: bool) -> None:
    if not (falls := forecast.falls):
        return
    text = f"{counted(len({fall.model for fall in falls}), 'model')} would fall"
    if measuring:
        worst = max(falls, key=lambda fall: fall.death)
        text += f' {worst.inches:.1f}": {percent(worst.death)} to be killed'
        if len(falls) > 1:
            unhurt = total((1 - fall.death, fall.death) for fall in falls)[0]
            text += f" at worst, {percent(1 - unhurt)} to lose any"
    prospect.warnings.append(f"{text}.")


def _shots(forecast: Forecast, thorough: bool) -> dict[str, Odds]:
    shots = {}
    for unit in forecast.seen:
        shots[unit] = forecast.shot_at(unit)
        if not thorough and not shots[unit].reason:
            break
    return shots


def _add_view(prospect: Prospect, forecast: Forecast, shots: dict[str, Odds]) -> None:
    for unit, count in forecast.seen.items():
        odds = f": {in_brief(shots[unit], refused='no shot')}" if unit in shots else ""
        prospect.notes.append(f"Sees {_some_of(forecast.after, unit, count)}{odds}")
    if not forecast.seen:
        prospect.notes.append("No enemy can be seen from there.")


def _add_firefight(prospect: Prospect, forecast: Forecast, shots: dict[str, Odds]) -> None:
    board = forecast.after
    if watchers := [board.name(exposure.watcher) for exposure in forecast.exposures]:
        prospect.warnings.append(f"Exposed to overwatch from {listed(watchers)}.")
    if legal := [unit for unit, odds in shots.items() if not odds.reason]:
        best = max(legal, key=lambda unit: shots[unit].wounds or mean(shots[unit].kills))
        caption = f"A shot at {board.name(best)}: {in_brief(shots[best])}"
        prospect.charts[caption] = shots[best].kills
    elif shots:
        nearest, odds = next(iter(shots.items()))
        name, reason = board.name(nearest), grammatical(odds.reason, board.state)
        prospect.notes.append(reason if name in reason else f"No shot at {name}. {reason}")
    reply, lost = forecast.reply, mean(forecast.reply.kills)
    if reply.wounds and reply.wounds > WORTH_TELLING * lost:
        harm = f"{reply.wounds:.1f} {reply.wound_name}s, {lost:.1f} of yours lost"
        prospect.charts[f"Return fire: {harm}"] = reply.kills
    elif lost:
        prospect.charts[f"Return fire: {lost:.1f} of yours lost"] = reply.kills
    else:
        prospect.notes.append("No enemy could hurt it by shooting without moving.")
