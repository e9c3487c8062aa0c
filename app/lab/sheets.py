"""Results as small tables of text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.battle.wording import listed
from models.words import counted
from scenarios.lab import Results
from scenarios.lab.comparing import Comparison
from scenarios.lab.game import Game
from scenarios.lab.rates import Rate
from scenarios.lab.results import UnitFigures

NOTHING = "–"
WAITING = "Waiting for a worker to join the scheduler…"
RETURN = "Return is the enemy points that a unit kills, over its own."
UNIT_FIGURES: dict[str, Callable[[UnitFigures], float | None]] = {
    "Points": lambda unit: unit.points,
    "Survival": lambda unit: unit.survival,
    "Kills": lambda unit: unit.kills,
    "Return": lambda unit: unit.return_on_points,
}
_FORMATS = {"Points": ".0f", "Survival": ".0%", "Kills": ".1f", "Return": ".0%"}


@dataclass(frozen=True)
class Sheet:
    headings: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]


def folded(sheet: Sheet) -> Sheet:
    """Each figure on two lines, which leaves a narrow table room for its names."""
    rows = [(name, *(cell.replace(" ", "\n", 1) for cell in cells)) for name, *cells in sheet.rows]
    return Sheet(sheet.headings, rows)


def win_rates(results: Results) -> list[tuple[str, Rate]]:
    """The sides, the draws, and the players if there is more than one kind."""
    players = results.wins_by_player
    by_player = [(f"Played by {name}", rate) for name, rate in players.items() if len(players) > 1]
    return [*results.wins_by_side.items(), ("Draws", results.draws), *by_player]


def wins(results: Results) -> Sheet:
    rows = [(n, str(r.count), str(r)) for n, r in win_rates(results)]
    return Sheet(("", "Games", "Rate (95% interval)"), rows)


def endings(results: Results) -> Sheet:
    """The score is left out if nobody ever scores."""
    scored = any(any(game.score) for game in results.games)
    rows = [
        (
            ending.winner or "Draw",
            f"{ending.turns:.1f}",
            f"{ending.in_last_turn}/{ending.games}",
            *(
                "–".join(f"{mean:.0f}" for mean in means)
                for means in (ending.casualties, ending.score)[: 1 + scored]
            ),
        )
        for ending in results.endings
    ]
    return Sheet(("Winner", "Turns", "Full", "Dead", *["Score"] * scored), rows)


def endings_in_words(results: Results) -> str:
    trial = results.trial
    return (
        f"Averages, with {' before '.join(trial.sides)} where each side has a figure. "
        f"Full counts the games that reached turn {trial.scenario.turns}."
    )


def first_turn(results: Results) -> Sheet:
    """It has no rows if one side always started."""
    rows = [
        (name, *(f"{r.share:.0%} of {r.of}" for r in (shift.after, shift.before)), str(shift))
        for name, shift in results.first_turn.items()
        if shift.is_known
    ]
    return Sheet(("Wins", "First", "Later", "Gain"), rows)


def first_turn_in_words(results: Results, cure: str) -> str:
    """`cure` tells how to make the sides take turns at starting."""
    starters, shifts = {game.first for game in results.games}, results.first_turn.values()
    if len(starters) == 1:
        starter = results.trial.sides[min(starters)]
        always = f"{starter} started every game, so the worth of starting is unknown."
        return always if results.trial.alternate_first else f"{always} {cure}"
    verdict = "Starting made no more difference than chance would explain."
    if clear := [shift for shift in shifts if shift.is_clear]:
        verdict = f"Starting is a real {'advantage' if clear[0].size > 0 else 'drawback'}."
    rate = results.starter_wins
    return (
        f"The side that started won {rate.count} of {counted(rate.of, 'decided game')}. {verdict}"
    )


def handicap_method(results: Results) -> str:
    handicap = results.handicap
    methods = {
        "Army points are estimated from each side's losses.": handicap.points,
        "The start would have levelled these games.": handicap.victory_points,
    }
    used = [words for words, figure in methods.items() if figure]
    return " ".join([*used, "Make the change and run again to be sure."]) if used else ""


def figure(unit: UnitFigures | None, name: str) -> str:
    value = UNIT_FIGURES[name](unit) if unit else None
    return NOTHING if value is None else format(value, _FORMATS[name])


def units(results: Results) -> Sheet:
    rows = [(u.title, u.side, *(figure(u, name) for name in UNIT_FIGURES)) for u in results.units]
    return Sheet(("Unit", "Side", *UNIT_FIGURES), rows)


def outcome(results: Results, game: Game) -> tuple[str, str]:
    """The winner and the score."""
    winner = "Draw" if game.winner is None else results.trial.sides[game.winner]
    return winner, "–".join(map(str, game.score))


def changed_wins(comparison: Comparison) -> Sheet:
    shifts = [*comparison.wins.items(), ("Draws", comparison.draws)]
    rows = [
        (name, f"{shift.before.share:.0%}", f"{shift.after.share:.0%}", str(shift))
        for name, shift in shifts
    ]
    return Sheet(("Wins", "Was", "Now", "Change"), rows)


def comparison_in_words(before: Results, after: Results) -> str:
    """It names what differs, lest a change of players be taken for the effect of an edit."""
    old, new = before.trial, after.trial
    differences = {
        "scenario": old.scenario != new.scenario,
        "players": (old.players, old.swap) != (new.players, new.swap),
        "side that starts": old.alternate_first != new.alternate_first,
        "seed": old.seed != new.seed,
    }
    changed = listed([f"the {name}" for name, differs in differences.items() if differs])
    return (
        f"{counted(len(before.games), 'game')} then and {len(after.games)} now"
        f"{f', with a change in {changed}' * bool(changed)}. "
        "Change is in percentage points, with its 95% interval."
    )


def changed_units(comparison: Comparison) -> Sheet:
    names = ("Survival", "Return")
    rows = [
        (unit.title, *(f"{figure(was, name).rstrip('%')} → {figure(now, name)}" for name in names))
        for was, now in comparison.units
        if (unit := now or was)
    ]
    return Sheet(("Unit", *names), rows)
