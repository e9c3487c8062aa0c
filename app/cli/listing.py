from dataclasses import asdict

from app.cli.common import AsJson, report


def list_scenarios(as_json: AsJson = False) -> None:
    """List the shipped scenarios."""
    from scenarios.shipped import listings

    found = listings()
    names, rules = max(len(each.name) for each in found), max(len(each.rules) for each in found)
    lines = [f"{e.name:{names}}  {e.rules:{rules}}  {e.models:3} models  {e.title}" for e in found]
    report(as_json, [asdict(each) for each in found], "\n".join(lines))
