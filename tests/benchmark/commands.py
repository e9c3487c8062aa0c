"""The quick commands, from the start of the process."""

from statistics import median

from tests.benchmark.budget import Budget, command_seconds

SHOT = "chapel-hill first-squad boss-mob"
BUDGETS = {
    "--help": Budget(at_most=300),
    "list": Budget(at_most=300),
    **{
        f"{command} --rules {rules}": Budget(at_most=1500)
        for command in ("check chapel-hill", f"sight {SHOT}", f"odds {SHOT}")
        for rules in ("second-edition", "battle-manual", "waffle")
    },
    "check first-boarding": Budget(at_most=1500),
}


def measure(tick_seconds):
    return {
        command: median(command_seconds(*command.split()) for _ in range(3)) / tick_seconds
        for command in BUDGETS
    }
