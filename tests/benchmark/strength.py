"""python -m tests.benchmark.strength RULES ...: how often `veteran` wins, as Markdown rows.

It takes minutes for each rule set, so it is no topic of the benchmark. docs/ai.md has the method.
"""

import argparse
from collections import Counter

import scenarios
from engine.ai import play_out
from engine.battle import Battle
from engine.muster import muster
from engine.quartermaster import fill_budgets
from engine.rules import RULE_SETS, rule_set
from scenarios import shipped
from scenarios.generator import Recipe, generate

FIRST_SEED = 2000  # of tables and of dice. The veteran was tuned on seeds below 1000.
MIRRORED = 0.4  # the share of the games that are on mirror-match
GAMES_A_TABLE = 4


def winner(scenario, table, seed, players):
    battle = Battle(muster(fill_budgets(scenario, seed), table), seed)
    play_out(battle, players)
    return battle.state.winner


def tables(rules, games):
    """Each scenario with its kind and its number of games."""
    mirrored = round(games * MIRRORED / 2) * 2
    yield "mirror-match", scenarios.load("mirror-match", rules), mirrored
    for number, first in enumerate(range(mirrored, games, GAMES_A_TABLE)):
        scenario = generate(Recipe(seed=FIRST_SEED + number, rules=rules))
        yield "generated", scenario, min(GAMES_A_TABLE, games - first)


def on_tables(rules, games, player, opponents):
    """Each seed is played twice, with the sides swapped."""
    results, seed = Counter(), FIRST_SEED
    for kind, scenario, count in tables(rules, games):
        table = scenario.build_table()
        for game in range(count):
            for opponent in opponents:
                side = game % 2
                players = [opponent] * side + [player] + [opponent] * (1 - side)
                won = winner(scenario, table, seed + game // 2, players)
                outcome = "drawn" if won is None else "won" if won == side else "lost"
                results.update([(opponent, kind, outcome), (opponent, "all", outcome)])
        seed += count
    for opponent in opponents:
        cells = (
            "–".join(str(results[opponent, kind, each]) for each in ("won", "drawn", "lost"))
            for kind in ("mirror-match", "generated", "all")
        )
        won, lost = (results[opponent, "all", each] for each in ("won", "lost"))
        shares = f"{won / games:.0%} | {won / max(won + lost, 1):.0%}"
        print(f"| `{rules}` | `{opponent}` | {' | '.join(cells)} | {shares} |", flush=True)


def on_decks(rules, games, player, missions):
    """Against recruits, beside a recruit in the same place with the same seeds."""
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    for name in missions or (each.name for each in shipped.listings() if each.rules == rules):
        scenario = scenarios.load(name)
        table, recruits = scenario.lazy_table(), ["recruit"] * len(scenario.sides)
        plain = Counter(winner(scenario, table, seed, recruits) for seed in seeds)
        for side, written in enumerate(scenario.sides):
            players = [*recruits[:side], player, *recruits[side + 1 :]]
            wins = sum(winner(scenario, table, seed, players) == side for seed in seeds)
            print(f"| `{name}` | {written.name} | {plain[side]} | {wins} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="+", choices=RULE_SETS)
    parser.add_argument("--games", type=int, help="100 a pairing on tables, and 40 a side on decks")
    parser.add_argument("--player", default="veteran")
    parser.add_argument("--against", nargs="+", default=["recruit", "random"], help="on tables")
    parser.add_argument("--missions", nargs="+", help="on decks; by default all that are shipped")
    chosen = parser.parse_args()
    for rules in chosen.rules:
        if rule_set(rules).on_decks:
            on_decks(rules, chosen.games or 40, chosen.player, chosen.missions)
        else:
            on_tables(rules, chosen.games or 100, chosen.player, chosen.against)
