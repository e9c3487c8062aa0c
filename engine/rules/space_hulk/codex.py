"""The types of the races, troops, weapons and charts in the data folder."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from engine import board, catalogue
from engine.problems import Where
from engine.rules.space_hulk.registry import CARD_EFFECTS, LIST_RULES, RULES, STEPS, Kits
from engine.rules.space_hulk.wording import troop_figures, weapon_figures
from engine.setup import Kit
from engine.templates import CloudKind
from models.spec import FieldError, Name, Spec, unknown

AUTOMATIC = 0
MAIN_PHASE = "actions"

Small = Annotated[int, Field(ge=0, le=20)]
Modifier = Annotated[int, Field(ge=-10, le=10)]
Need = Annotated[int, Field(ge=0, le=6), BeforeValidator(lambda n: AUTOMATIC if n == "A" else n)]
Flank = Literal["front", "left", "right", "rear"]


class Blows(Spec):
    """In close assault: the best of so many dice, plus a modifier."""

    dice: Annotated[int, Field(ge=0, le=6)] = 0
    plus: Modifier = 0
    parries: Annotated[int, Field(ge=0, le=3)] = 0


class Stance(Spec):
    """Blows by where the enemy stands. `side` serves for any of left, right and rear left out."""

    front: Blows = Blows()
    side: Blows = Blows()
    left: Blows | None = None
    right: Blows | None = None
    rear: Blows | None = None

    def against(self, flank: Flank) -> Blows:
        return getattr(self, flank) or self.side


class Weapon(catalogue.Weapon):
    """One that `kills` nothing is not fired. Each other way of firing it is a weapon too."""

    kills: Mapping[str, Need] = Field(
        {}, description="The score that destroys each kind of target."
    )
    dice: Annotated[int, Field(ge=1, le=10)] = 1
    range: Annotated[int, Field(ge=1, le=200)] | None = Field(None, description="In squares.")
    area: Literal["target", "section", "arc", "own-section"] = "target"
    cost: Small = Field(1, description="Action points to fire it.")
    overwatch: bool = False
    sustained: bool = False
    move_and_fire: bool = False
    psychic: bool = Field(False, description="It is a power that needs no card of its own.")
    jams: bool = False
    linked: Annotated[int, Field(ge=1, le=4)] = Field(1, description="Guns that share its dice.")
    ammunition: Annotated[int, Field(ge=1, le=100)] | None = None
    reloads: Small = 0
    uses: Small = Field(1, description="The ammunition that a shot takes.")
    fed_by: str | None = Field(
        None, description="The weapon whose ammunition and charge it shares."
    )
    recharge: Small = Field(0, description="Its side's turns to begin until it fires again.")
    knocks_down: bool = Field(False, description="What it hits falls prone, and is not killed.")
    lingers: CloudKind | None = Field(None, description="The marker that it leaves on a section.")
    bars: bool = Field(True, description="Nothing may enter its marker.")
    obscures: bool = Field(True, description="Its marker blocks sight.")
    sticks_doors: bool = Field(False, description="No door under its marker opens.")
    modes: tuple[str, ...] = Field((), description="The other ways to fire it.")
    assault: Stance = Field(Stance(), description="What it adds in close assault.")
    special: tuple[str, ...] = ()

    @property
    def in_words(self) -> str:
        return " · ".join(weapon_figures(self))

    @property
    def fills_section(self) -> bool:
        return self.area in ("section", "own-section")

    @property
    def is_extra(self) -> bool:
        """Grenades, and gear that has no shape of its own, leave the hands free for a gun."""
        return self.look in (None, "grenade")


class Troop(catalogue.Profile):
    """A base wider than a square covers two squares each way."""

    race: str
    action_points: Small = 4
    gait: str = Field(description="Its column of the action point table.")
    hit_as: str = Field(description="Its column of the weapons table.")
    section_hit_as: str | None = None
    harder: Modifier = Field(0, description="Added to the score needed to shoot it.")
    assault: Stance = Stance()
    commanded: bool = Field(False, description="It may spend command points.")
    command: Small = Field(0, description="Added to its side's command points.")
    falls_on: Annotated[int, Field(ge=0, le=6)] = Field(
        0, description="Stepping on a pitfall, it falls on this score or less."
    )
    repairs_on: Annotated[int, Field(ge=2, le=6)] | None = Field(
        None, description="Its Self Repair roll."
    )
    blip: Literal["blip", "ambush"] | None = None
    sight: Literal["front", "all-round", "none"] = Field(
        "front", description="One that sees all round fights all round too."
    )
    low: bool = Field(False, description="It does not block sight.")
    vermin: bool = Field(False, description="A side that has only these left is wiped out.")
    loots: tuple[str, ...] = Field((), description="The weapons that it may take from the dead.")
    carriage: bool = Field(False, description="It is two squares long, and blocks no sight.")
    psyker: Annotated[int, Field(ge=0, le=4)] = Field(0, description="Its level of mastery.")
    hand: Small = Field(0, description="The psychic cards that it lets its side hold.")
    special: tuple[str, ...] = ()

    @property
    def in_words(self) -> str:
        return " · ".join(troop_figures(self))

    @property
    def psyker_level(self) -> int:
        return self.psyker

    def killed_on(self, gun: Weapon) -> int | None:
        """By the weapons table alone. None if the gun cannot harm it."""
        return gun.kills.get((gun.fills_section and self.section_hit_as) or self.hit_as)


class Hidden(Spec):
    """Some of the models under a blip."""

    profile: Name
    weapons: Kit | None = None
    count: Annotated[int, Field(ge=1, le=9)] = 1


class Race(Spec):
    name: Name
    turn: tuple[str, ...] = Field(description="The steps of its turn, before those of every race.")
    blip: str | None = Field(None, description="The profile of its blips.")
    ambush_blip: str | None = None
    brood: str | None = Field(None, description="The troop that a numbered blip hides.")
    blip_set: str = "standard"
    blip_table: Mapping[str, tuple[Hidden, ...]] = Field(
        {}, description="Under 'Ork 3', what a blip marked 'Ork' becomes on a roll of 3."
    )
    of_the_hive: bool = Field(False, description="Hive ships help it, and bioweapons spare it.")
    as_written: bool = Field(
        False, description="It fields only its brood, and the troops and kit that a scenario names."
    )
    special: tuple[str, ...] = ()


class Feature(Spec):
    """What a kind of fixture does while it is shut."""

    blocks_movement: bool = True
    blocks_sight: bool = True
    shuts: bool = False
    opens: bool = False
    hit_as: str | None = None
    breaks_on: Small | None = Field(None, description="The close assault score that destroys it.")
    slows: bool = False
    ruin: str | None = Field(None, description="The fixture that is left when it is destroyed.")
    living: bool = Field(False, description="Those of the hive see through it.")
    revives: bool = Field(False, description="It helps Self Repair within six squares.")
    note: str = ""


class Card(Spec):
    """A psychic attack card. One with no `effect` is played only in answer to something."""

    suit: str | None = None
    count: Small = 1
    bonus: Small = Field(1, description="What it adds when it is fed to a force weapon.")
    effect: str | None = None
    level: Annotated[int, Field(ge=1, le=4)] = Field(1, description="The mastery that it needs.")
    cost: Small = Field(1, description="Action points.")
    range: Small = 12
    weapon: str | None = Field(None, description="Its row of the weapons table, and its marker.")
    strength: Small = Field(0, description="The points or squares that its effect gives.")
    decays_on: Annotated[int, Field(ge=0, le=6)] = Field(
        0, description="Its marker lasts until it rolls this score or less."
    )


class NoRepair(Spec):
    """What stops a Necron's Self Repair."""

    shots: tuple[str, ...] = ()
    blows: tuple[str, ...] = Field((), description="Weapons and troops, in close assault.")
    no_remains: tuple[str, ...] = Field((), description="Weapons and troops that leave no body.")


class Codex(catalogue.Catalogue[Troop, Weapon]):
    races: Mapping[str, Race]
    end_of_turn: tuple[str, ...]
    columns: tuple[str, ...]  # of the weapons table
    gaits: Mapping[str, Mapping[str, Small]]  # the cost of each action; one not listed is barred
    features: Mapping[str, Feature]
    psychic_cards: Mapping[str, Card]
    no_repair: NoRepair = NoRepair()
    blip_sets: Mapping[str, Mapping[str, Annotated[int, Field(ge=0, le=100)]]]

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        for where, what, names, known in self._references():
            for name in names:
                if name is not None and name not in known:
                    raise FieldError(unknown(what, name, known), *where)
        for id, race in self.races.items():
            steps = (*race.turn, *self.end_of_turn)
            if len(set(steps)) < len(steps):
                raise FieldError("a turn takes each step once", "races", id, "turn")
            if MAIN_PHASE not in race.turn:
                raise FieldError(f"a turn needs the step '{MAIN_PHASE}'", "races", id, "turn")
        return self

    def breaches(self, units: Iterable[Kits]) -> Iterable[str]:
        army = [kit for unit in units for kit in unit]
        return [reason for check in LIST_RULES.values() for reason in check(self, army)]

    def _references(self) -> Iterator[tuple[Where, str, Iterable[str | None], Iterable[str]]]:
        steps = [*STEPS, MAIN_PHASE]
        yield ("end_of_turn",), "step", self.end_of_turn, STEPS
        for key, names in self.no_repair:
            yield ("no_repair", key), "weapon or profile", names, [*self.weapons, *self.profiles]
        for id, troop in self.profiles.items():
            yield ("profiles", id, "race"), "race", [troop.race], self.races
            yield ("profiles", id, "loots"), "weapon", troop.loots, self.weapons
            yield ("profiles", id, "gait"), "gait", [troop.gait], self.gaits
            yield ("profiles", id), "column", [troop.hit_as, troop.section_hit_as], self.columns
            yield ("profiles", id, "special"), "special rule", troop.special, RULES
        for id, weapon in self.weapons.items():
            yield ("weapons", id, "kills"), "column", weapon.kills, self.columns
            yield ("weapons", id), "weapon", [*weapon.modes, weapon.fed_by], self.weapons
            yield ("weapons", id, "special"), "special rule", weapon.special, RULES
        for id, card in self.psychic_cards.items():
            yield ("psychic_cards", id, "effect"), "effect", [card.effect], CARD_EFFECTS
            yield ("psychic_cards", id, "weapon"), "weapon", [card.weapon], self.weapons
        for id, race in self.races.items():
            yield ("races", id, "turn"), "step", race.turn, steps
            yield ("races", id, "blip_set"), "blip set", [race.blip_set], self.blip_sets
            for each in (each for models in race.blip_table.values() for each in models):
                yield ("races", id, "blip_table"), "profile", [each.profile], self.profiles
                yield ("races", id, "blip_table"), "weapon", each.weapons or (), self.weapons
            yield ("races", id), "profile", [race.blip, race.ambush_blip, race.brood], self.profiles
            yield ("races", id, "special"), "special rule", race.special, RULES


Board = board.Board[Codex]


def troop_of(board: Board, model: str) -> Troop:
    return board.catalogue.profiles[board.state.models[model].profile]


def unit_of(board: Board, model: str) -> str:
    return board.state.models[model].unit


def name_of(board: Board, model: str) -> str:
    return board.name(unit_of(board, model))


def force_of(board: Board, side: int) -> list[str]:
    """Every model that it has had, the dead too."""
    return [id for id in board.state.models if board.state.side_of(id) == side]


def known_to(board: Board, side: int) -> Board:
    """The board without the enemy's secrets, so that the odds give none away."""
    return board.with_state(board.rules.seen_by(board.state, side))


def weapons_of(board: Board, model: str) -> dict[str, Weapon]:
    """What it carries, with each other way of firing it."""
    weapons = board.catalogue.weapons
    carried = board.state.models[model].weapons
    return {mode: weapons[mode] for id in carried for mode in (id, *weapons[id].modes)}
