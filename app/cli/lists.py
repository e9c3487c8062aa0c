"""The part of `import` that reads BattleScribe and New Recruit files."""

from pathlib import Path
from typing import Any


def import_list(file: Path, out: Path) -> tuple[dict[str, Any], str]:
    """Writes an army or a profile file. Gives the facts as JSON and in words."""
    from app.folders import folder
    from scenarios.armies import write_army
    from scenarios.battlescribe import read_list
    from scenarios.battlescribe.rosters import ImportedRoster
    from scenarios.house_rules import write_house_rules
    from scenarios.own_profiles import keep_profiles

    found = read_list(file)
    lines = [f"Wrote {out}. {found.summary()}"]
    if isinstance(found, ImportedRoster):
        write_army(out, found.army)
    else:
        write_house_rules(out, found.content)
        if found.content.house_rules:
            kept = keep_profiles(folder("profiles"), found.content)
            lines.append(f"The editor recruits from its copy in your own profiles, {kept}.")
    unmapped = []
    for heading, rows in found.unmapped.rows().items():
        entries = [f"{what} ({whose})" if whose else what for what, whose in rows]
        unmapped += [f"{heading}: {entry}" for entry in entries]
        lines += ["", f"{heading}:", *(f"  {entry}" for entry in entries)]
    return found.facts() | {"file": str(out), "unmapped": unmapped}, "\n".join(lines)
