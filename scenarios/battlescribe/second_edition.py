"""BSData's 2nd edition, for our `second-edition`."""

import re
from dataclasses import replace
from typing import ClassVar

from engine.rules.classic.traits import Trait, WeaponTrait
from engine.rules.second_edition.codex import Codex, Troop, Weapon
from engine.rules.second_edition.special import SPECIAL_NAMES
from engine.spelling import number
from scenarios.battlescribe.datafaxes import datafax
from scenarios.battlescribe.edition import STATS, Data, Edition, figures_in
from scenarios.battlescribe.gear import Figure, Slot
from scenarios.battlescribe.selections import Card, Selection
from scenarios.battlescribe.unmapped import Gap, Unreadable

_BLAST = re.compile(r'(?<![\w-])(\d{1,2}(?: 1/2|½|\.\d)?)" ?(blast( radius| marker)?|radius)', re.I)
_SUSTAINED = re.compile(r"sustained fire\W*(\d)(?: dice)?|(\d) sustain fire", re.I)
_TEMPLATES = {True: "hand-flamer", False: "flamer"}  # by whether it is the small one
_STEED = re.compile(r"(boar|horse|steed|juggernaut)s?$", re.I)
_MODIFIERS = {
    "savemodifier": "save modifier",
    "shorttohit": "short to-hit",
    "longtohit": "long to-hit",
}
_PLATFORM = "platform"
_HEAVY_STRENGTH = 6  # from which a gun is a specialist's


class SecondEdition(Edition):
    rules, troop_type, weapon_type, linked = "second-edition", Troop, Weapon, WeaponTrait.LINKED
    same_rules: ClassVar = {
        "army commander": Trait.COMMANDER,
        "dispersed formations": Trait.DISPERSED,
        "infiltration": Trait.INFILTRATE,
        "twin linked": WeaponTrait.LINKED,
        "force weapons": WeaponTrait.FORCE,
        "flamer": WeaponTrait.IGNITES,
        "plasma": "recharge",
        "explodes": "volatile",
        "break tests": Trait.SHAKEN_FIRST,
        "close combat": "",
        "cannot parry": "",
        "sustained fire": "",
        "psyker": "",
    }

    def __init__(self) -> None:
        super().__init__(SPECIAL_NAMES)

    def is_body(self, card: Card) -> bool:
        return self.is_vehicle(card) or (bool(card["t"]) and not _STEED.search(card.name))

    def bodies(self, selection: Selection) -> list[Card]:
        """A support weapon has no profile, but only a gun and a crew. It borrows one of ours."""
        own, ours = super().bodies(selection), self.standard_troop(selection.name)
        if own or not any(self.is_body(c) for each in selection.children for c in each.cards):
            return own
        if ours and ours.vehicle and ours.vehicle.motive == _PLATFORM:
            return [Card(selection.name, {_PLATFORM: ""})]
        towed = any("or fire" in card["special"].lower() for card in selection.cards)
        return [Card(selection.name, {_PLATFORM: ""})] * towed

    def is_vehicle(self, card: Card) -> bool:
        return card.has("frontarmour") or card.has(_PLATFORM)

    def is_weapon(self, card: Card) -> bool:
        return card.has("savemodifier", "special")

    def slot(self, weapon: Data) -> Slot:
        slots = {"basic": Slot.GUN, "special": Slot.BIG_GUN, "heavy": Slot.BIG_GUN}
        slots |= {"pistol": Slot.SIDE_ARM, "melee": Slot.SIDE_ARM}
        return slots.get(weapon.get("kind", "basic"), Slot.EXTRA)

    def loaded(self, cards: list[Card]) -> list[Card]:
        """A launcher has the range, and its missiles have the rest."""
        missiles = [card for card in cards if card.has("blastarea")]
        launcher = next(
            (c for c in cards if c not in missiles and not c["strength"].isdecimal()), None
        )
        if not launcher or not missiles:
            return cards
        special = launcher["special"] + ", "
        return [
            Card(c.name, launcher.figures | c.figures | {"special": special + c["special"]})
            for c in missiles
        ]

    def weapon_figures(self, card: Card, usual: Data, rules: list[str]) -> Data:
        weapon = usual | _reach(card, self.standard) if not usual.get("template") else dict(usual)
        if re.fullmatch(r"\d\d?", card["strength"]):
            weapon["strength"] = self.whole(card, "strength", 1, 10)
        elif "user" not in card["strength"].lower():
            raise Unreadable(f"its Strength is {card['strength'][:30] or 'not given'}")
        weapon["damage"] = card["damage"].replace(" ", "") or "1"
        weapon["save_modifier"] = -abs(_signed(card["savemodifier"]))
        for heading, title in _MODIFIERS.items():
            if not re.fullmatch(r"[-+]?\d?|as user", card[heading].lower()):
                what = f"{card.name}: its {title} is played as 0, not {card[heading][:30]}"
                self.unmapped.add(Gap.CHANGED, what)
        known = (card.name.lower(), "1 or 2 handed", "krak grenade") if usual else ()  # by ours
        weapon["words"] = [w for w in (*_special(card, weapon), *rules) if w.lower() not in known]
        weapon["kind"] = usual.get("kind", "basic") if usual else _kind(card, weapon)
        if weapon["kind"] == "grenade":
            weapon["look"] = usual.get("look")
        return weapon

    def wear(self, card: Card, troop: Data) -> bool:
        saves = [int(face) for face in re.findall(r"([2-6])\+", card["savingthrow"])]
        if "terminator armour" in card.name.lower():
            ours = self.standard.profiles["terminator"]
            troop |= {"save": ours.save, "save_dice": ours.save_dice}
        elif saves and "field" not in card.name.lower() and "shield" not in card.name.lower():
            troop |= self._armour(card, saves) if max(saves) <= troop.get("save", 6) else {}
        elif card["t"]:
            pace = {"move": self.whole(card, "m", 0, 24), "attacks": self.whole(card, "a", 0, 10)}
            troop |= {"mount": pace, "radius": 0.8}
        elif card.has("psychiclevel"):
            troop["mastery"] = self.whole(card, "psychiclevel", 0, 4)
        elif seats := re.search(r"\d\d?", card["capacity"]):
            troop["carries"] = int(seats[0])
        else:
            return False
        return True

    def _armour(self, card: Card, saves: list[int]) -> Data:
        worn, special = {"save": max(saves)}, card["special"].lower()
        if "blast" in special:
            worn["blast_save"] = min(saves)
        elif "2d6" in special:
            worn["save_dice"] = 2
        elif "cannot be reduced" in special:
            worn["worst_save"] = saves[0]
        elif special:
            self.unmapped.add(Gap.CHANGED, f"{card.name} is only a save, without: {special[:60]}")
        return worn

    def troop_figures(self, figure: Figure, troop: Data, role: str) -> None:
        body, seats = figure.body, troop.pop("carries", 0)
        ours = self.standard_troop((figure.crew or body).name)
        if ours and not ours.vehicle:  # with the rules that its army gives it
            troop["special"] += ours.special
            if ours.save and "save" not in troop:
                troop |= {"save": ours.save, "save_dice": ours.save_dice}
                self.unmapped.add(Gap.CHANGED, "With no armour listed, it has ours", body.name)
        if body.has("m") and body["m"][:1].isdecimal():
            troop["move"] = self.whole(body, "m", 0, 24)
        if role.lower().startswith("character") and (figure.crew or not self.is_vehicle(body)):
            troop["special"] += [Trait.CHARACTER] * (Trait.COMMANDER not in troop["special"])
            troop["leader"] = True
        ours = self.standard_troop(body.name)
        usual = figures_in(ours) if ours and ours.vehicle else {}
        if body.has(_PLATFORM):
            own = {key: troop[key] for key in ("name", "army", "points", "weapons")}
            troop |= (usual or figures_in(self.standard.profiles["field-gun"])) | own
            self.unmapped.add(Gap.CHANGED, "A support weapon has the armour of ours", body.name)
        elif self.is_vehicle(body):
            self._vehicle(figure, troop, usual, seats)

    def _vehicle(self, figure: Figure, troop: Data, usual: Data, seats: int) -> None:
        body = figure.body
        for key in STATS.values():
            troop.setdefault(key, usual.get(key))
        if not figure.crew and not body.has("bs"):
            bs = troop["ballistic_skill"] = troop["ballistic_skill"] or 3 + (
                "Marine" in body["crew"]
            )
            self.unmapped.add(Gap.CHANGED, f"A crew with no profile is given BS {bs}", body.name)
        if figure.crew and troop["leader"]:
            troop["name"] = f"{figure.crew.name} on {body.name}"[:200]
        troop.setdefault("move", 0)
        arms = [self.weapon(id) for id in troop["weapons"]]
        troop["vehicle"] = datafax(body, arms, seats, usual.get("vehicle"))
        if not usual:
            what = "The odds of hit locations are guessed, with general damage tables"
            self.unmapped.add(Gap.CHANGED, what, body.name)

    def rides(self, card: Card, vehicle: Card) -> bool:
        return self.is_vehicle(vehicle) and not self.is_vehicle(card)

    def crewed(
        self, models: list[Figure], below: list[Figure]
    ) -> tuple[list[Figure], list[Figure]]:
        if models and models[0].body.has("frontarmour"):
            crew = [figure for figure in below if not self.is_vehicle(figure.body)]
            for vehicle, driver in zip(models, crew, strict=False):
                vehicle.crew = driver.body
                vehicle.gear += [replace(item, weapons=()) for item in driver.gear]
            return models, [figure for figure in below if figure not in crew]
        bikes = [figure for figure in below if _is_free_bike(figure)]
        for rider, bike in zip(models, bikes, strict=False):
            _seat(rider, bike)
        return models, [figure for figure in below if figure not in bikes[: len(models)]]

    def mount(self, figures: list[Figure]) -> None:
        riders = [figure for figure in figures if not self.is_vehicle(figure.body)]
        bikes = [figure for figure in figures if _is_free_bike(figure)]
        for rider, bike in zip(riders, bikes, strict=False):
            _seat(rider, bike)
            figures.remove(bike)


def _is_free_bike(figure: Figure) -> bool:
    return figure.body["type"].lower() == "bike" and not figure.crew


def _seat(rider: Figure, bike: Figure) -> None:
    rider.body, rider.crew = bike.body, rider.body
    rider.gear = bike.gear + rider.gear
    rider.points += bike.points


def _signed(text: str) -> int:
    return int(found[0]) if (found := re.fullmatch(r"[-+]?\d", text)) else 0


def _special(card: Card, weapon: Data) -> list[str]:
    """Takes the figures out of a weapon's last columns, and gives the words that are left."""
    area = re.sub('"$', '" radius', card["blastarea"].replace("None", ""))
    words = f"{area}, {card['special']}"
    if found := _SUSTAINED.search(words):
        weapon["sustained_fire"] = int(found[1] or found[2])
    if found := _BLAST.search(words):
        weapon["blast"] = number(found[1])
    rest = re.split(r",|\.(?! ?\d)", _BLAST.sub(",", _SUSTAINED.sub(",", words)))
    return [word for each in rest if (word := each.strip(" -"))]


def _reach(card: Card, standard: Codex) -> Data:
    short, long = card["shortrange"], card["longrange"]
    if "template" in f"{short}{long}".lower():
        flamer = standard.weapons[_TEMPLATES["small" in short.lower()]]
        return {"template": flamer.template}
    inches = [int(each) for each in (short.rstrip('"'), long.rstrip('"')) if each.isdecimal()]
    if inches:
        to_hit = [_signed(card["shorttohit"]), _signed(card["longtohit"])]
        return {"range": [inches[0], inches[-1]], "to_hit": to_hit}
    if short.lower().startswith("cc") or re.search("grenade|bomb", card.name.lower()):
        return {}
    raise Unreadable(f"its range is {short[:30] or 'not given'}")


def _kind(card: Card, weapon: Data) -> str:
    special = card["special"].lower()
    if "range" not in weapon and "template" not in weapon:
        return "grenade" if card.has("blastarea") else "melee"
    if "close combat" in special:
        return "pistol"
    if "or fire" in special:
        return "heavy"
    return "special" if weapon.get("strength", 0) >= _HEAVY_STRENGTH else "basic"
