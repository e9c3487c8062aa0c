"""Small rosters and catalogues, built as BSData's are: loose types, gear beside the models."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from lxml import etree

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the public samples are absent")
SECOND = {"gameSystemId": "9ea8-c89d-9104-ed03", "gameSystemName": "Warhammer 40k 2nd Edition"}
SEVENTH = {"gameSystemId": "7", "gameSystemName": "Warhammer 40,000 7th Edition"}


def card_maker(headings):
    def card(name, figures):
        pairs = zip(headings.split("|"), figures.split("|"), strict=True)
        return {"name": name, "characteristics": [{"name": k, "$text": v} for k, v in pairs]}

    return card


troop2 = card_maker("M|WS|BS|S|T|W|I|A|LD")
gun2 = card_maker(
    "Short range|Long Range|Short 'To Hit’|Long 'To Hit’|Strength|Damage|Save Modifier|Special"
)
grenade2 = card_maker("Strength|Damage|Save Modifier|Blast Area|Special")
armour2 = card_maker("Saving Throw|Special")
vehicle2 = card_maker(
    "Slow Speed|Combat Speed|Fast Speed|Type|Ram Strength|Ram Damage|Ram Save Modfier"
    "|Armour Location|Front Armour|Side/Rear Armour"
)
troop7 = card_maker("Unit Type|WS|BS|S|T|W|I|A|Ld|Save")
gun7 = card_maker("Range|Strength|AP|Type")
vehicle7 = card_maker("BS|Front|Side|Rear|HP|Type")
transport = card_maker("Capacity")
wargear = card_maker("Description")


def pick(name, *parts, n=1, pts=0, type="upgrade", rules=(), role=None):
    """`parts` are its profiles and its selections."""
    return {
        "name": name,
        "number": n,
        "type": type,
        "costs": [{"name": "pts", "value": pts}],
        "profiles": [part for part in parts if "characteristics" in part],
        "selections": [part for part in parts if "characteristics" not in part],
        "rules": [{"name": rule} for rule in rules],
        "categories": [{"name": role, "primary": True}] if role else [],
    }


def item(card, **keys):
    return pick(card["name"], card, **keys)


def roster(system, *selections, army="Codex - Ultramarines", rules=()):
    force = {"catalogueName": army, "selections": list(selections)}
    force["rules"] = [{"name": rule} for rule in rules]
    return {"roster": {"name": "Strike force", **system, "forces": [force]}}


def as_xml(document):
    def element(tag, node):
        made = etree.Element(f"{{http://www.battlescribe.net/schema/rosterSchema}}{tag}")
        for key, value in node.items():
            if isinstance(value, list):
                singular = key.replace("ies", "ys").removesuffix("s")
                (group := element(key, {})).extend(element(singular, each) for each in value)
                made.append(group)
            elif key == "$text":
                made.text = value
            else:
                made.set(key, str(value))
        return made

    return etree.tostring(element(*next(iter(document.items()))), pretty_print=True)


def zipped(data, name="list.ros"):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return packed.getvalue()


def written(folder, document, name="list.ros"):
    data = json.dumps(document).encode() if name.endswith(".json") else as_xml(document)
    (path := folder / name).write_bytes(zipped(data, name[:-1]) if name.endswith("z") else data)
    return path


MARINE = troop2("Space Marine", "4|4|4|4|4|1|4|1|8")
BOLTGUN = gun2("Boltgun", "12|24|+1|-|4|1|-1|")
PISTOL = gun2("Bolt Pistol", "8|16|+2|-|4|1|-1|Close combat")
FRAG = grenade2("Frag Grenade", '3|1|-1|2" radius|')
ARMOUR = item(armour2("Power Armour", "3+|"))
TARGETER = pick("Targeter", card_maker("Special")("Targeter", "Targeter"), rules=["Targeter"])
ZAPPER = gun2("Zapper", '20|40|+1|-1|7|2D6|-3|Move or fire, 1 1/2" radius, Sustained fire - 2 dice')
BIKE = vehicle2("Outrider", "10|15|30|Bike|5|D4|-2|Crew\nBike|Crew*\n10|Crew*\n10")
TANK = vehicle2("Bulwark", "7|20|25|Tracked|8|D12|-5|Track\nHull\nTurret|15\n20\n22|15\n18\n22")

TACTICAL = pick(
    "Tactical Squad",
    pick("Tactical Marines", MARINE, n=9),
    pick("Power Armour", FRAG, PISTOL, BOLTGUN, ARMOUR),
    pick(
        "Space Marine Sergeant",
        troop2("Space Marine Sergeant", "4|4|4|4|4|1|4|1|9"),
        pick("Power Armour", FRAG, PISTOL, ARMOUR),
        item(gun2("Chainsword", "CC Only|CC Only|||4|1|-1|Close Combat, Parry"), pts=2),
        type="unit",
    ),
    pick("Zapper", ZAPPER, TARGETER, pts=45, rules=["Overcharge"]),
    item(gun2("Flamer", "Flame Template|Flame Template|||4|1|-2|Flamer"), pts=9),
    item(grenade2("Krak Grenade", "6|D6|-3|-|Krak Grenade"), pts=30),
    type="unit",
    pts=300,
)
LIBRARIAN = pick(
    "Librarian",
    pick(
        "Codicier",
        troop2("Codicier", "4|5|5|5|5|2|5|1|8"),
        card_maker("Psychic Level")("Level 2", "2"),
        pts=97,
    ),
    pick("Power Armour", FRAG, PISTOL, ARMOUR),
    pick("Outrider", BIKE, pick("Twin Linked Bolters", BOLTGUN | {"name": "Bolters"}), pts=20),
    item(wargear("Lucky Charm", "Once a battle."), pts=5),
    role="Characters",
)
MARINES = roster(
    SECOND,
    TACTICAL,
    LIBRARIAN,
    pick(
        "Bulwark", TANK, transport("Bulwark transport", "6 Marines"), item(ZAPPER, pts=30), pts=90
    ),
    rules=["Rapid Fire", "Oaths"],
)

WARRIOR = troop7("Trooper", "Infantry|3|3|3|3|1|3|1|7|5+")
RIFLE = gun7("Pulse rifle", '24"|4|5|Rapid Fire')
COHORT = roster(
    SEVENTH,
    pick(
        "Cohort",
        pick("Trooper", WARRIOR, item(RIFLE, n=9), n=9, pts=90, rules=["Stubborn", "Drill"]),
        pick(
            "Prime",
            troop7("Prime", "Infantry (Character)|4|4|3|3|2|3|2|9|4+/5++"),
            item(gun7("Great blade", "-|+ 2|2|Melee, Unwieldy, Two-handed"), pts=10),
            type="model",
            pts=20,
        ),
        item(gun7("Mortar", '12" - 48"|5|4|Heavy 2, Large Blast (5"), Barrage, Quake'), pts=15),
        pick(
            "Crawler",
            vehicle7("Crawler", "3|12|11|10|3|Vehicle (Tank, Open-topped, Transport)"),
            transport("Crawler (Transport)", "10 models"),
            pick("Twin-linked rifles", RIFLE),
            type="model",
            pts=60,
        ),
        type="unit",
        role="Troops",
    ),
    army="Free Companies",
)


def entry(name, *parts, least=0, most=0, pts=0, **keys):
    limits = [("min", least)] * bool(least) + [("max", most)] * bool(most)
    return {
        "id": name,
        "name": name,
        "costs": [{"name": "pts", "value": pts}],
        "constraints": [
            {"type": kind, "value": value, "field": "selections", "scope": "parent"}
            for kind, value in limits
        ],
        "profiles": [part for part in parts if "characteristics" in part],
        "selectionEntries": [p for p in parts if "constraints" in p and "targetId" not in p],
        "entryLinks": [part for part in parts if "targetId" in part],
    } | keys


def link(name, **keys):
    return entry(name, **keys) | {"id": f"to {name}", "targetId": name, "type": "selectionEntry"}


SYSTEM = {
    "gameSystem": {
        "id": SECOND["gameSystemId"],
        "name": SECOND["gameSystemName"],
        "sharedSelectionEntries": [
            entry("Zapper", ZAPPER, pts=25),
            entry("Scrap Armour", armour2("Scrap Armour", "6+/5+|5+ if Blast/Template weapon")),
        ],
    }
}
CLAN = {
    "catalogue": {
        "id": "clan",
        "name": "Codex - Miners",
        "gameSystemId": SECOND["gameSystemId"],
        "entryLinks": [link("Shift")],
        "sharedSelectionEntries": [
            entry(
                "Shift",
                entry("Miners", troop2("Miner", "3|4|3|3|4|1|2|1|9"), least=5, most=20, pts=11),
                entry("Boss", troop2("Pit Boss", "3|5|4|4|4|2|3|2|9"), most=1, pts=30),
                entry("Rivet gun", gun2("Rivet gun", "6|12|+1|-|4|1|-|"), least=1),
                entry("Lamp", wargear("Lamp", "It shines.")),
                link("Scrap Armour", least=1),
                link("Zapper"),
            )
        ],
    }
}
