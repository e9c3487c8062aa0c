"""The 6th and 7th editions and first-edition Horus Heresy, for our `waffle`."""

import re
from typing import ClassVar, get_args

from engine.dice import Dice
from engine.odds import mean
from engine.rules import rule_set
from engine.rules.waffle.charts import Role
from engine.rules.waffle.codex import Troop, Weapon
from engine.rules.waffle.machines.schema import Type
from engine.rules.waffle.traits import Trait
from engine.spelling import Speller
from models.spec import MAX_TABLE_SIDE
from scenarios.battlescribe.edition import Data, Edition
from scenarios.battlescribe.gear import Figure, Slot
from scenarios.battlescribe.selections import Card
from scenarios.battlescribe.unmapped import Gap, Unreadable

_KINDS = {
    "melee": "melee",
    "pistol": "pistol",
    "assault": "assault",
    "rapid": "rapid-fire",
    "heavy": "heavy",
    "salvo": "salvo",
    "ord": "ordnance",
    "primary": "primary",
    "destroyer": "primary",
}
_BLASTS = {"apocalyptic": "apocalyptic", "massive": "massive", "large|5": "large", "": "small"}
_ROLES = get_args(Role)
_UNIT_TYPES = {  # the first that matches
    "flying gargantuan": "flying-gargantuan",
    "gargantuan": "gargantuan",
    "flying monstrous": "flying-monstrous",
    "monstrous": "monstrous",
    "jet ?pack": "jet-pack",
    "jump": "jump",
    "jetbike": "jetbike",
    "bike": "bike",
    "cavalry": "cavalry",
    "beast": "beast",
    "artill?ery": "artillery",
    "infantry": "infantry",
}
_SHORT_RULE = 160  # characters, beyond which a save in a description has conditions
_BUILDING_HULL_POINTS = 3
_USUAL_WARD = 5  # a daemon's save, and a dodge's that gives no figure
_DOORS = {"front": r"\bfront", "side": r"\bsides?\b", "rear": r"\b(rear|back)\b"}
_POWER_NUMBER = re.compile(r"^(\d\W+|\(?primaris( power)?\W+)", re.I)


class Waffle(Edition):
    rules, troop_type, weapon_type, linked = "waffle", Troop, Weapon, Trait.TWIN_LINKED
    same_rules: ClassVar = {
        "and they shall know no fear": Trait.COURAGEOUS,
        "battlesmith": Trait.REPAIR,
        "blessing of the omnissiah": Trait.REPAIR,
        "brotherhood of psykers/sorcerers": Trait.BROTHERHOOD,
        "brotherhood of sorcerers": Trait.BROTHERHOOD,
        "concussion": Trait.CONCUSSIVE,
        "crusader": Trait.FRENZY,
        "destroyer weapon": Trait.DESTROYER,
        "gauss weapon": Trait.GAUSS,
        "infiltrators": Trait.INFILTRATE,
        "power of the machine spirit": Trait.MACHINE_SPIRIT,
        "scouts": Trait.SCOUT,
        "specialist weapon": Trait.SPECIALIST,
    }

    def __init__(self) -> None:
        super().__init__(Trait)
        powers = rule_set(self.rules).catalogue().powers
        self._powers = Speller(powers, {id: power.name for id, power in powers.items()})
        self._armies = Speller(troop.army for troop in self.standard.profiles.values())

    def is_body(self, card: Card) -> bool:
        return self.is_vehicle(card) or card.has("ws", "t", "w")

    def is_vehicle(self, card: Card) -> bool:
        return card.has("front", "side", "rear") or card.has("armourvalue")

    def is_weapon(self, card: Card) -> bool:
        return card.has("range", "ap", "type") and not card.has("warpcharge")

    def slot(self, weapon: Data) -> Slot:
        kind = weapon.get("kind", "assault")
        if weapon.get("grenade") or kind == "gear":
            return Slot.EXTRA
        if kind in ("pistol", "melee"):
            return Slot.SIDE_ARM
        plain = kind in ("assault", "rapid-fire", "salvo") and weapon.get("strength", 0) < 6
        return Slot.GUN if plain and not weapon.get("template") else Slot.BIG_GUN

    def weapon_figures(self, card: Card, usual: Data, rules: list[str]) -> Data:
        if usual.get("grenade"):  # which their profiles give as two weapons, or in words
            return usual | {"words": []}
        first, *words = (word.strip() for word in re.split(r",(?![^(]*\))", card["type"]))
        kind = next((ours for each, ours in _KINDS.items() if first.lower().startswith(each)), None)
        if not kind:
            raise Unreadable(f"its type is {first[:30] or 'not given'}")
        weapon: Data = {"kind": kind, "special": [], "grenade": "grenade" in card.name.lower()}
        weapon["grenade"] &= "launcher" not in card.name.lower()
        weapon["ap"] = int(card["ap"]) if re.fullmatch("[1-6]", card["ap"]) else None
        if kind != "melee":
            weapon |= _range(card["range"]) | self._shots(first, card.name)
        weapon["words"] = [
            word for word in (*rules, *words) if word and not _is_figure(word, weapon)
        ]
        strength, *others = (card["strength"] or card["s"]).split("/")
        if others:
            self.unmapped.add(Gap.CHANGED, f"{card.name}: only its first Strength is played")
        if "hellstorm" in card["range"].lower():
            self.unmapped.add(Gap.CHANGED, "A hellstorm is played as a plain template", card.name)
        weapon |= _strength(strength, weapon)
        burns = Trait.FLAME in usual.get("special", ()) or "flame" in card.name.lower()
        weapon["special"] += [Trait.FLAME] * bool(burns and weapon.get("template"))
        return weapon

    def _shots(self, words: str, name: str) -> Data:
        if salvo := re.search(r"(\d\d?) ?/ ?(\d\d?)", words):
            return {"moving_shots": int(salvo[1]), "shots": int(salvo[2])}
        if dice := re.search(r"\d?D[36](\+\d)?", words):
            shots = round(mean(Dice.parse(dice[0]).chances()) + 0.01)
            self.unmapped.add(Gap.CHANGED, f"{name}: {dice[0]} shots are played as {shots}")
            return {"shots": shots}
        return {"shots": int(found[0])} if (found := re.search(r"\d\d?", words)) else {}

    def wear(self, card: Card, troop: Data) -> bool:
        words = card["description"]
        if card.has("masterylevel"):
            troop["mastery"] = self.whole(card, "masterylevel", 1, 4)
        elif card.has("capacity"):
            troop["transport"] = card
        elif len(words) < _SHORT_RULE and (
            save := re.search(r"([2-6])\+\W*invul|invul\w* save of ([2-6])", words, re.I)
        ):
            _improve(troop, "invulnerable_save", int(save[1] or save[2]))
        else:
            return False
        return True

    def take_rule(self, name: str, troop: Data) -> bool:
        plain, _, bracketed = name.lower().partition("(")
        plain, figure = plain.strip(), re.search("[1-6]", name)
        if power := self._powers.find(_POWER_NUMBER.sub("", name)):
            troop.setdefault("powers", []).append(power)
        elif re.match(r"psyker\W*($|mastery|level|ml|\d)|mastery level|psychic pilot", plain):
            troop["mastery"] = max(min(int(figure[0]), 4) if figure else 1, troop.get("mastery", 1))
        elif plain == "dodge":
            _improve(troop, "dodge_save", max(int(figure[0]), 2) if figure else _USUAL_WARD)
        elif plain == "daemon":
            troop["special"] += [Trait.DAEMON, Trait.FEAR]
            _improve(troop, "invulnerable_save", _USUAL_WARD)
        elif plain == "zealot":
            troop["special"] += [Trait.FEARLESS, Trait.HATRED]
        elif plain == "hatred" and (foe := bracketed.strip(" )")) not in ("", "everything"):
            if not (army := self._armies.find(foe)):  # an imported one, which has its own name
                self.unmapped.add(Gap.CHANGED, f"{name} is for an army of that name", troop["name"])
            troop.setdefault("hates", []).append(army or name.partition("(")[2].strip(" )"))
        elif plain.startswith("smoke launcher"):
            troop["smoke"] = True
        else:
            return False
        return True

    def is_figure(self, name: str) -> bool:
        is_type = re.match("super-heavy (vehicle|walker)|(flying )?gargantuan", name.lower())
        return bool(is_type) or _is_figure(name, {}) or super().is_figure(name)

    def troop_figures(self, figure: Figure, troop: Data, role: str) -> None:
        body, transport = figure.body, troop.pop("transport", figure.body)
        spellings = (role, role.replace("s ", " "), role.removesuffix("s"), f"{role}s")
        troop["role"] = next(filter(None, map(Speller(_ROLES).find, spellings)), None)
        is_retinue = figure.follows and Trait.INDEPENDENT_CHARACTER not in troop["special"]
        if troop["role"] == "hq" and is_retinue:  # each of our HQ models is a commander
            troop["role"] = "elites"
        smoke, powers = troop.pop("smoke", False), list(dict.fromkeys(troop.pop("powers", ())))
        level = troop.pop("mastery", int(bool(powers) or Trait.BROTHERHOOD in troop["special"]))
        if self.is_vehicle(body):
            self._vehicle(body, transport, troop)
            troop["vehicle"]["smoke"] = smoke
            if figure.escorts and troop["vehicle"]["carries"]:
                troop["role"] = "dedicated-transport"
            if level:
                self.unmapped.add(Gap.CHANGED, "A vehicle is no psyker", body.name)
            return
        if level:
            troop["psyker"] = {"level": level} | ({"powers": powers} if powers else {})
            if not powers:
                self.unmapped.add(Gap.CHANGED, "Psykers have our standard power", body.name)
        troop["riders"] = getattr(self.standard_troop(body.name), "riders", 1)
        kind = body["unittype"].lower()
        troop["kind"] = self._unit_type(body)
        troop["special"] += [Trait.CHARACTER] * ("character" in kind)
        saves = re.findall(r"([2-6])(\+*)", body["save"])
        for index, (face, pluses) in enumerate(saves):
            key = "invulnerable_save" if index or pluses == "++" else "save"
            _improve(troop, key, int(face))

    def _unit_type(self, body: Card) -> str:
        written = body["unittype"]
        matching = (ours for each, ours in _UNIT_TYPES.items() if re.search(each, written.lower()))
        kind = next(matching, None)
        if written and not kind:
            self.unmapped.add(Gap.CHANGED, f"{written[:40]} is played as infantry", body.name)
        return kind or "infantry"

    def _vehicle(self, body: Card, transport: Card, troop: Data) -> None:
        written = body["type"].lower().replace("open topped", "open-topped")
        written = re.sub("super ?heavy", "super-heavy", written)
        types = [each for each in Type if re.search(rf"(?<!super-){each}", written)]
        if body.has("ws") and Type.WALKER not in types:
            types.append(Type.WALKER)
        faces = ("armourvalue",) * 3 if body.has("armourvalue") else ("front", "side", "rear")
        seats = re.match(r"\d\d?", transport["capacity"] or transport["transportcapacity"])
        points = re.match(r"\d\d?", transport["firepoints"])
        access = transport["accesspoints"].lower()
        turret = [{"arc": 360}] * (Type.TANK in types or body.has("armourvalue"))
        troop["vehicle"] = {
            "armour": [self.whole(body, face, 1, 20) for face in faces],
            "types": types,
            "mounts": turret * len(troop["weapons"]),
            "carries": min(int(seats[0]), 60) if seats else 0,
            "fire_points": min(int(points[0]), 60) if points else 0,
        }
        if doors := [key for key, words in _DOORS.items() if re.search(words, access)]:
            troop["vehicle"]["access"] = doors
        if Type.WALKER in types or Type.FLYER in types:
            troop["vehicle"]["breadth"] = 1
        troop["kind"] = _vehicle_kind(types)
        troop["wounds"] = (
            self.whole(body, "hp", 1, 20) if body["hp"][:1].isdecimal() else _BUILDING_HULL_POINTS
        )
        if not body.has("ws"):
            troop |= {"weapon_skill": 0, "attacks": 0}
        if body.has("armourvalue"):
            troop["special"].append(Trait.IMMOBILE)
            self.unmapped.add(Gap.CHANGED, "A building is played as an immobile vehicle", body.name)
        if turret and troop["weapons"]:
            self.unmapped.add(
                Gap.CHANGED, "No arcs are given, so its guns fire all round", body.name
            )
        if "transport" in written and not seats:
            self.unmapped.add(Gap.CHANGED, "A transport with no capacity carries nobody", body.name)


def _improve(troop: Data, save: str, need: int) -> None:
    troop[save] = min(need, troop.get(save, 6))


def _vehicle_kind(types: list[Type]) -> str:
    ways = (Type.WALKER, Type.FLYER, Type.CHARIOT, Type.SKIMMER)
    kind = next((str(way) for way in ways if way in types), "vehicle")
    if Type.SUPER_HEAVY not in types:
        return kind
    return f"super-heavy-{kind}" if kind in ways[:2] else "super-heavy"


def _range(written: str) -> Data:
    if re.search("template|hellstorm", written.lower()):
        return {"template": True}
    if re.search("infinite|unlimited", written.lower()):
        return {"range": MAX_TABLE_SIDE}
    inches = [min(int(each), MAX_TABLE_SIDE) for each in re.findall(r"\d{1,4}", written)]
    if not inches or "d" in written.lower():
        raise Unreadable(f"its range is {written[:30] or 'not given'}")
    return {"range": inches[-1], "least_range": inches[0] if inches[1:] else 0}


def _strength(written: str, weapon: Data) -> Data:
    text = re.sub(r"\s|as|user", "", written.lower().replace("×", "x"))
    text = re.sub(r"^(\d)x$", r"x\1", text)
    if text == "d":
        return {"strength": 10, "special": [Trait.DESTROYER]}
    if found := re.fullmatch(r"([-+x]?)(\d\d?)", text):
        keys = {"": "strength", "x": "strength_times"}
        return {keys.get(found[1], "strength_modifier"): int(text.removeprefix("x"))}
    if weapon["kind"] == "melee" and text in ("", "-"):
        return {}
    if text == "x" and (weapon.get("poisoned") or "Sniper" in weapon["words"]):
        return {"strength": 1 if weapon.get("poisoned") else 3}
    raise Unreadable(f"its Strength is {written[:30] or 'not given'}")


def _is_figure(word: str, weapon: Data) -> bool:
    """Whether it is a rule that our weapons hold as a figure, which it then sets."""
    word = word.lower()
    if re.fullmatch(r"((large|massive|apocalyptic|small) )?(mega-)?blast( ?\(.*)?", word):
        weapon["blast"] = next(ours for each, ours in _BLASTS.items() if re.search(each, word))
    elif word.startswith("poison"):
        weapon["poisoned"] = int(found[0]) if (found := re.search("[2-6]", word)) else 4
    elif word == "fleshbane":  # which also wounds on a 2+
        weapon["poisoned"] = 2
    elif word == "haywire":
        weapon["haywire"] = [2, 6]
    elif word == "torrent":
        weapon["torrent"] = 12
    else:
        return False
    return True
