"""The user's own troops and weapons: a folder of files in the format of house rules."""

from pathlib import Path

from engine.problems import Invalid
from engine.rules import rule_set
from engine.setup import Scenario
from scenarios.armies import with_entries
from scenarios.disk import yaml_files
from scenarios.errors import BadFile
from scenarios.house_rules import HouseRules, read_house_rules, write_house_rules
from scenarios.prefabs import file_name


def keep_profiles(folder: Path, profiles: HouseRules) -> Path:
    """In place of an earlier set of that name for the same rules. Raises `BadFile`."""
    write_house_rules(path := folder / file_name(f"{profiles.rules} {profiles.name}"), profiles)
    return path


def with_own_profiles(scenario: Scenario, folder: Path) -> tuple[Scenario, list[BadFile]]:
    """With all those for its rule set, and what is wrong with each file that cannot be used."""
    faults = []
    for path in yaml_files(folder):
        try:
            if (own := read_house_rules(path)).rules == scenario.rules:
                stocked = with_entries(scenario, own.house_rules)
                rule_set(scenario.rules).catalogue(stocked.house_rules)
                scenario = stocked
        except BadFile as fault:
            faults.append(fault)
        except Invalid as error:  # such as a troop whose weapon this scenario has taken away
            faults.append(BadFile.because(path, error.problems[0].message))
    return scenario, faults
