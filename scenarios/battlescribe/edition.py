"""What turning their profiles into ours needs, whichever edition they are for."""

import hashlib
import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from engine.problems import Invalid, validate
from engine.rules import rule_set
from engine.spelling import Speller
from models.spec import Spec
from models.words import slug
from scenarios.battlescribe.gear import Figure, Gear, Slot
from scenarios.battlescribe.looks import troop_look, weapon_look
from scenarios.battlescribe.selections import Card, Selection
from scenarios.battlescribe.unmapped import Gap, Unmapped, Unreadable
from scenarios.writing import plain

Data = dict[str, Any]
MOST_CARRIED, DEAREST = 12, 100_000
STATS = {
    "ws": "weapon_skill",
    "bs": "ballistic_skill",
    "s": "strength",
    "t": "toughness",
    "w": "wounds",
    "i": "initiative",
    "a": "attacks",
    "ld": "leadership",
}
_SAME_WEAPONS = {
    "bolter": "boltgun",
    "bolters": "boltgun",
    "power glove": "power-fist",
    "close combat weapon": "sword",
}


class Edition(ABC):
    """Gathers the troops and weapons of one import, and what could not be mapped."""

    rules: ClassVar[str]
    troop_type: ClassVar[type[Spec]]
    weapon_type: ClassVar[type[Spec]]
    linked: ClassVar[str]  # our rule for a twin-linked weapon
    same_rules: ClassVar[Mapping[str, str]]  # ours by theirs; empty where a figure covers it

    def __init__(self, special_rules: Iterable[str]) -> None:
        self.standard = standard = rule_set(self.rules).catalogue()
        self.profiles: dict[str, Data] = {}
        self.weapons: dict[str, Data] = {}
        self.unmapped = Unmapped()
        self.army_rules: list[str] = []  # which all that are not vehicles have
        self._rules = Speller([*special_rules, *self.same_rules])
        self._troops, self._arms = (
            Speller(entries, {id: entry.name for id, entry in entries.items()})
            for entries in (standard.profiles, standard.weapons)
        )

    @abstractmethod
    def is_body(self, card: Card) -> bool: ...

    @abstractmethod
    def is_vehicle(self, card: Card) -> bool: ...

    @abstractmethod
    def is_weapon(self, card: Card) -> bool: ...

    @abstractmethod
    def weapon_figures(self, card: Card, usual: Data, rules: list[str]) -> Data:
        """With the rules that are left over under "words". Raises `Unreadable`.

        `usual` are the figures of our weapon of that name.
        """

    @abstractmethod
    def troop_figures(self, figure: Figure, troop: Data, role: str) -> None:
        """Adds what is particular to the edition. Raises `Unreadable`."""

    @abstractmethod
    def wear(self, card: Card, troop: Data) -> bool:
        """Applies a card such as armour, and says whether it could."""

    @abstractmethod
    def slot(self, weapon: Data) -> Slot: ...

    def take_rule(self, name: str, troop: Data) -> bool:
        """Applies a rule that our troops hold as a figure, and says whether it is one."""
        return False

    def is_figure(self, name: str) -> bool:
        """Whether our troops or our weapons hold that rule as a figure."""
        return self.take_rule(name, {"name": name, "special": []})

    def bodies(self, selection: Selection) -> list[Card]:
        return [card for card in selection.cards if self.is_body(card)]

    def loaded(self, cards: list[Card]) -> list[Card]:
        """One selection's weapon cards, each complete by itself."""
        return cards

    def rides(self, card: Card, vehicle: Card) -> bool:
        """Whether the two are one model."""
        return False

    def crewed(
        self, models: list[Figure], below: list[Figure]
    ) -> tuple[list[Figure], list[Figure]]:
        """Both lists, once riders and their vehicles have been made one."""
        return models, below

    def mount(self, figures: list[Figure]) -> None:  # noqa: B027
        """The same, for a rider and a vehicle that are listed side by side."""

    def house_rules(self) -> Data:
        sections = {"profiles": self.profiles, "weapons": self.weapons}
        return {name: entries for name, entries in sections.items() if entries}

    # Wargear

    def gear(self, selection: Selection) -> list[Gear]:
        """Of a selection that holds no models."""
        cards = [card for card in selection.cards if self.is_weapon(card)]
        below = [item for child in selection.children for item in self.gear(child)]
        is_kit = any("armour" in each.name.lower() for each in selection.all())
        if len(cards) > 1 and is_kit:  # such as power armour with a pistol and grenades
            return self.own_gear(selection, selection.number) + below
        others = tuple(c for c in selection.cards if c not in cards and not self.is_body(c))
        item = Gear(selection.name, selection.number, selection.points, cards=others)
        if not cards and not others and not selection.rules and not below:
            item = replace(item, cards=(Card(selection.name, {}),))
        if cards:
            weapons = self._armed(selection, cards)
        elif weapons := self._standard_weapons(selection.name):
            item = replace(item, cards=())
        else:
            return [replace(item, rules=tuple(selection.rules)), *below]
        if not weapons:  # and what it would have fired goes with it
            return [replace(item, points=selection.total)]
        fittings = [each for each in below if not each.weapons]  # such as its targeter
        item = replace(
            item,
            points=item.points + sum(each.points for each in fittings),
            slot=min((self.slot(self.weapon(id)) for id in weapons), key=lambda slot: slot.value),
            weapons=weapons,
            cards=item.cards + tuple(card for each in fittings for card in each.cards),
            rules=tuple(rule for each in fittings for rule in each.rules),
        )
        return [item, *(each for each in below if each.weapons)]

    def own_gear(self, selection: Selection, number: int) -> list[Gear]:
        """What a selection lists on itself, each weapon apart."""
        arms = [
            Selection(c.name, number=number, cards=[c])
            for c in selection.cards
            if self.is_weapon(c)
        ]
        others = tuple(c for c in selection.cards if not self.is_weapon(c) and not self.is_body(c))
        rest = Gear(selection.name, number, cards=others, rules=tuple(selection.rules))
        return [rest, *(item for each in arms for item in self.gear(each))]

    def weapon(self, id: str) -> Data:
        return self.weapons.get(id) or figures_in(self.standard.weapons[id])

    def _standard_weapons(self, name: str) -> tuple[str, ...]:
        name = re.sub(r"^twin([- ]linked)? | with .*", "", name.lower())
        name = name.replace("stikkbombz", "grenade")
        names = (_SAME_WEAPONS.get(name, name), name.removesuffix("s"))
        return tuple(filter(None, map(self._arms.find, names)))[:1]

    def _armed(self, selection: Selection, cards: list[Card]) -> tuple[str, ...]:
        """Several guns in one selection are ways of firing it."""
        twin = selection.name.lower().startswith("twin")
        if cards[1:] and not twin and (ours := self._standard_weapons(selection.name)):
            return ours
        cards, rules, found = self.loaded(cards), selection.rules, list[str]()
        if cards[1:]:  # each says for itself which of the rules it has
            self.special(rules, selection.name)
        for card in cards:
            try:
                found.append(self._weapon_of(card, selection, [] if cards[1:] else rules, twin))
            except Unreadable as why:
                found += (ours := self._standard_weapons(card.name))
                if not ours:
                    self.unmapped.add(Gap.WEAPON, f"{card.name}: {why}")
        arms = {id: self.weapon(id) for id in found}
        guns = [id for id, arm in arms.items() if arm.get("kind") != "melee"]
        guns = [id for id in guns if self.slot(arms[id]) is not Slot.EXTRA]
        if not guns[1:]:
            return tuple(arms)
        first = {key: self.weapon(guns[0]).get(key) for key in ("look", "kind", "moving_shots")}
        choice = self._arm(first | {"name": selection.name, "modes": guns}, selection)
        return choice, *(id for id in arms if id not in guns)

    def _weapon_of(self, card: Card, selection: Selection, rules: list[str], twin: bool) -> str:
        ours = self._standard_weapons(card.name)
        usual = self.weapon(ours[0]) if ours else {}
        weapon = self.weapon_figures(card, usual, rules)
        special = self.special([*weapon.pop("words"), *[self.linked] * twin], card.name)
        weapon["special"] = list(dict.fromkeys([*weapon.get("special", ()), *special]))
        if "look" not in weapon:
            is_blade = weapon.get("kind") == "melee"
            weapon["look"] = usual.get("look") if ours else weapon_look(card.name, is_blade)
        labels = {key: usual[key] for key in ("name", "points", "note") if key in usual}
        if ours and self._checked(self.weapon_type, weapon | labels) == usual:
            return ours[0]
        name = selection.name if twin and len(selection.cards) == 1 else card.name
        return self._arm(weapon | {"name": name, "note": ""}, selection)

    def _arm(self, weapon: Data, selection: Selection) -> str:
        """One weapon has many prices in a catalogue. It keeps the first."""
        id = self._keep(self.weapons, self.weapon_type, weapon | {"points": 0})
        if 0 < (price := round(selection.points / selection.number)) <= DEAREST:
            self.weapons[id].setdefault("points", price)
        return id

    # Rules and troops

    def special(
        self, names: Iterable[str], owner: str, lacking: list[str] | None = None
    ) -> list[str]:
        """Our special rules for theirs. The others are noted, and added to `lacking`."""
        found = []
        for name in names:
            if (ours := self.rule(name)) is None:
                self.unmapped.add(Gap.RULE, name, owner)
                if lacking is not None:
                    lacking.append(name)
            elif ours:
                found.append(ours)
                if "(" in name:
                    self.unmapped.add(Gap.CHANGED, f"{name} is played as plain {ours}", owner)
        return found

    def rule(self, name: str) -> str | None:
        found = self._rules.find(re.sub(r"\(.*", "", name))
        return found and self.same_rules.get(found, found)

    def troop(self, figure: Figure, army: str, role: str = "") -> Data:
        """Raises `Unreadable`."""
        body, lacking = figure.body, list[str]()
        troop: Data = {"name": body.name, "army": army, "points": max(figure.points, 0)}
        troop |= {"leader": figure.leads, "special": []} | self._look(figure, army)
        carried = sorted(figure.gear, key=lambda item: (not item.is_gun, item.slot.value))
        troop["weapons"] = [id for item in carried for id in item.weapons * item.number]
        for heading, key in STATS.items():
            if source := next((c for c in (body, figure.crew) if c and c.has(heading)), None):
                least, most = int(heading in "stw"), 20 if heading == "w" else 10
                troop[key] = self.whole(source, heading, least, most)
        for item in figure.gear:
            for card in item.cards:
                if not self.wear(card, troop) and not self._use(card.name, troop):
                    self.unmapped.add(Gap.ITEM, card.name, body.name)
                    lacking.append(card.name)
            rules = [r for r in item.rules if r not in (card.name for card in item.cards)]
            rules = [rule for rule in rules if not self.take_rule(rule, troop)]
            troop["special"] += self.special(rules, body.name, lacking)
        for id in troop["weapons"][MOST_CARRIED:]:
            self.unmapped.add(
                Gap.LEFT_OUT, f"{self.weapon(id)['name']}, past {MOST_CARRIED} weapons", body.name
            )
        del troop["weapons"][MOST_CARRIED:]
        troop["special"] += self.army_rules * (bool(figure.crew) or not self.is_vehicle(body))
        self.troop_figures(figure, troop, role)
        troop["special"] = list(dict.fromkeys(troop["special"]))
        troop["note"] = f"Not played: {', '.join(sorted(set(lacking)))}." if lacking else ""
        return self._checked(self.troop_type, troop)

    def enlist(self, troop: Data) -> str:
        return self._keep(self.profiles, self.troop_type, troop)

    def standard_troop(self, name: str) -> Any:
        names = (name, name.removeprefix("Space "), name.split(" ", 2)[-1], name.removesuffix("s"))
        return self.standard.profiles.get(next(filter(None, map(self._troops.find, names)), ""))

    def _look(self, figure: Figure, army: str) -> Data:
        body, vehicle = figure.body, self.is_vehicle(figure.body)
        if (ours := self.standard_troop(body.name)) and bool(ours.vehicle) == vehicle:
            return {key: plain(getattr(ours, key)) for key in ("look", "radius", "height")}
        kinds = " ".join(body[key] for key in ("unittype", "type", "buildingtype"))
        walks = "walker" * (vehicle and body.has("ws") and "tyranid" not in army.lower())
        return troop_look(f"{body.name} {kinds} {walks} {army}".replace("\n", " "), vehicle)

    def can_use(self, card: Card) -> bool:
        troop: Data = {"name": card.name, "weapons": [], "special": []}
        return self.wear(card, troop) or self._use(card.name, troop)

    def _use(self, name: str, troop: Data) -> bool:
        """Wargear that is one of our weapons or special rules by name."""
        if self.take_rule(name, troop):
            return True
        if ours := self._standard_weapons(name):
            troop["weapons"] += [id for id in ours if id not in troop["weapons"]]
        elif rule := self.rule(name):
            troop["special"].append(rule)
        return bool(ours) or self.rule(name) is not None

    def whole(self, card: Card, heading: str, least: int, most: int) -> int:
        """A figure such as 4 or 4(5). A dash is the least."""
        written = card[heading]
        found = re.match(r"\d{1,4}", written)
        value = min(max(int(found[0]) if found else least, least), most)
        if written.strip('"+”') not in (str(value), "-", ""):
            theirs = f"{heading.upper()} {' '.join(written.split())[:30]}"
            self.unmapped.add(Gap.CHANGED, f"{card.name}: {theirs} is played as {value}")
        return value

    @staticmethod
    def _checked(kind: type[Spec], data: Data) -> Data:
        try:
            return figures_in(validate(kind, {k: v for k, v in data.items() if v is not None}))
        except Invalid as error:
            raise Unreadable(error.problems[0].message) from None

    def _keep(self, entries: dict[str, Data], kind: type[Spec], data: Data) -> str:
        """Its id ends in a digest, so that no other import's entry can be taken for it."""
        data = self._checked(kind, data)
        digest = hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()
        entries.setdefault(id := f"{id_for(data['name'])}-{digest[:6]}", data)
        return id


def figures_in(entry: Spec) -> Data:
    return plain(entry.model_dump(mode="json", exclude_defaults=True))


def id_for(name: str) -> str:
    return slug(re.sub("['’]", "", name), 40) or "unnamed"
