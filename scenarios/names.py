"""Matches the names that a file refers to with the things that it means: `Ork Boy` is `ork-boy`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from engine.armies import EITHER, AnyCatalogue
from engine.mission.references import NAMES, known_names, references
from engine.problems import Invalid, validate
from engine.rules import RULE_SETS, rule_set
from engine.setup import Scenario
from engine.spelling import Speller, tidied
from models.miniatures import look_names, weapon_look_names

Spellers = Mapping[str, Speller]
"""By the key whose values each is for."""

_LIMITS = ("most", "least")  # a budget's, whose keys are names
_REFERRING = ("first", "objectives", "triggers", "decks", "sequels", "sides")


def scenario_of(data: dict[str, Any]) -> Scenario:
    """From tidied data. Raises `Invalid`."""
    data = with_catalogue_names(data)
    draft = validate(Scenario, {key: part for key, part in data.items() if key != "first"})
    aboard = any(unit.aboard for _, unit in draft.units())
    if "first" not in data and not aboard and not any(references(draft)):
        return draft
    known = {kind: Speller(names) for kind, names in known_names(draft).items()}
    kinds = NAMES | {"first": "side", "aboard": "unit"}
    spellers = {key: known[kind] for key, kind in kinds.items()}
    parts = {key: getattr(draft, key) for key in draft.model_fields_set}
    for key in data.keys() & _REFERRING:
        if (part := _respelled(data[key], key, spellers)) != data[key] or key not in parts:
            parts[key] = part
    return validate(Scenario, parts)


def with_catalogue_names(data: dict[str, Any]) -> dict[str, Any]:
    """A scenario's, an army's or house rules' tidied data, spelled as its rule set spells."""
    name = data.get("rules", Scenario.model_fields["rules"].default)
    if not isinstance(name, str) or name not in RULE_SETS:
        return data
    rules, data = rule_set(name), dict(data)
    catalogue = rules.catalogue()
    if "options" in data:
        data["options"] = tidied(rules.options_type, data["options"])
    if isinstance(changes := data.get("house_rules"), dict) and changes:
        changes = _house_rules(tidied(rules.catalogue_type, changes), catalogue)
        data["house_rules"] = changes
        with suppress(Invalid):  # which is reported once the rest has been read
            catalogue = rules.catalogue(changes)
    spellers = _spellers(_titles(catalogue.profiles), _titles(catalogue.weapons))
    spellers["army"] = Speller(troop.army for troop in catalogue.profiles.values())
    spellers["mission"] = Speller(missions := rules.missions(catalogue), missions)
    for key in data.keys() & ("sides", "units"):
        data[key] = _respelled(data[key], key, spellers)
    data = _with_option_names(data, catalogue)
    if isinstance(looks := data.get("miniatures"), dict):
        data["miniatures"] = spellers["profile"].keys(looks)
    return data


def _with_option_names(data: dict[str, Any], catalogue: AnyCatalogue) -> dict[str, Any]:
    """Those of a side, a unit or a Warlord's trait."""
    if not isinstance(written := data.get("sides"), list):
        return data
    traits = _titles(getattr(catalogue, "warlord_traits", {}))

    def respelled(holder: Any, spellers: Spellers) -> Any:
        if not isinstance(holder, dict) or not isinstance(holder.get("options"), dict):
            return holder
        return holder | {"options": _respelled(holder["options"], "", spellers)}

    sides = [
        respelled(side, {"warlord": _by(side, "units", "id"), "trait": Speller(traits, traits)})
        for side in written
    ]
    return respelled(data | {"sides": sides}, {"attacker": _by(data, "sides", "name")})


def _by(data: Any, key: str, field: str) -> Speller:
    """Of the names in a list that has yet to be validated."""
    items = data.get(key) if isinstance(data, dict) else None
    entries = (item for item in items if isinstance(item, dict)) if isinstance(items, list) else ()
    return Speller(name for entry in entries if isinstance(name := entry.get(field), str))


def _titles(entries: Mapping[str, Any]) -> dict[str, str]:
    return {id: entry.name for id, entry in entries.items()}


def _spellers(profiles: dict[str, str], weapons: dict[str, str]) -> dict[str, Speller]:
    return (
        dict.fromkeys(("profile", "allowed", "banned", "led_by"), Speller(profiles, profiles))
        | dict.fromkeys(("weapons", "wargear", "modes"), Speller(weapons, weapons))
        | dict.fromkeys(_LIMITS, Speller(both := profiles | weapons, both))
    )


def _house_rules(changes: dict[str, Any], standard: AnyCatalogue) -> dict[str, Any]:
    """An id typed as a title changes the standard entry. One typed as an id is left to be new."""
    titles = {}
    for section in ("profiles", "weapons"):
        titles[section] = usual = _titles(getattr(standard, section))
        if isinstance(entries := changes.get(section), dict):
            as_ids = [id for id in entries if re.fullmatch(r"[\w-]+", id) and id == id.lower()]
            changes[section] = entries = Speller({*usual, *as_ids}).keys(entries)
            titles[section] = {id: id for id in entries} | usual
    spellers = _spellers(titles["profiles"], titles["weapons"])
    spellers["hates"] = spellers["army"] = Speller(each.army for each in standard.profiles.values())
    for section, looks in (("profiles", look_names), ("weapons", weapon_look_names)):
        if isinstance(entries := changes.get(section), dict):
            spellers["look"] = Speller(looks())
            changes[section] = {id: _respelled(part, "", spellers) for id, part in entries.items()}
    return changes


def _respelled(value: Any, key: str, spellers: Spellers) -> Any:
    if isinstance(value, list):
        return [_respelled(item, key, spellers) for item in value]
    if isinstance(value, dict) and key in _LIMITS and key in spellers:
        limits = {EITHER.join(map(spellers[key], ids.split(EITHER))): n for ids, n in value.items()}
        return limits if len(limits) == len(value) else value
    if isinstance(value, dict) and key != "options":
        return {inner: _respelled(part, inner, spellers) for inner, part in value.items()}
    return spellers[key](value) if key in spellers else value
