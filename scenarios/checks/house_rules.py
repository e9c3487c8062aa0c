"""Home-made troops and weapons that will not do what their author meant."""

from collections.abc import Iterator

from models.spec import unknown
from scenarios.checks.finding import Finding, warning
from scenarios.checks.survey import Survey


def idle_entries(survey: Survey) -> Iterator[Finding]:
    """Only those that are fielded, since an imported catalogue brings many more."""
    catalogue, models = survey.board.catalogue, survey.board.state.models.values()
    fielded = {
        "profiles": {model.profile for model in models},
        "weapons": {weapon for model in models for weapon in model.weapons},
    }
    for section, ids in fielded.items():
        for id in filter(ids.__contains__, survey.scenario.house_rules.get(section, ())):
            entry, where = getattr(catalogue, section)[id], ("house_rules", section, id)
            if entry.flaw:
                yield warning(f"{entry.name} {entry.flaw}", where)
            for name in getattr(entry, "hates", ()):
                if name not in (known := list(survey.rules.vocabulary(catalogue)["hates"])):
                    message = f"{entry.name} hates an {unknown('enemy', name, known)}"
                    yield warning(message, (*where, "hates"))
