"""What every rule set's troops and weapons have in common. Each rule set adds its own figures."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import Field, model_validator

from engine.problems import Invalid, Problem
from engine.table.bodies import Body
from engine.yaml_text import read_yaml
from models.miniatures import Look, LookName, WeaponLookName
from models.spec import FieldError, Name, Spec, unknown

Points = Annotated[int, Field(ge=0, le=100_000)]
Size = Annotated[int, Field(ge=1, le=100)]

RANGELESS = "has no 'range', so it cannot be fired"
UNSET = "unset"
"""As a house rule's value, it takes the standard one away: `save: unset`."""


class Entry(Spec):
    """A troop or a weapon."""

    @property
    def flaw(self) -> str:
        """What of it can have no effect, in words that follow its name."""
        return ""

    @property
    def in_words(self) -> str | None:
        """What it does, where a list of its fields would not read well."""
        return None


class Weapon(Entry):
    name: Name
    look: WeaponLookName | None = None
    points: Points = 0  # when it is not part of a troop's standard kit
    effect: str = Field("", description="What it does, in a line, where its figures do not say.")
    note: str = ""  # which figures are recalled or suggested

    @property
    def is_extra(self) -> bool:
        """Whether it is carried as well as a trooper's gun, and not in its place."""
        return False


class Profile(Entry):
    name: Name
    army: Name
    look: LookName | Look = "soldier"
    radius: Annotated[float, Field(ge=0.25, le=4)] = 0.5
    height: Annotated[float, Field(ge=0.25, le=12)] = 1.3
    wounds: Annotated[int, Field(ge=1, le=20)] = 1
    weapons: tuple[str, ...] = ()  # the standard kit
    points: Points = 0
    leader: bool = False
    for_sale: bool = Field(True, description="False for what only comes with another troop.")
    squad: tuple[Size, Size] = Field(
        (1, 100), description="The fewest and most models in a bought unit that is mainly of these."
    )
    led_by: tuple[str, ...] = Field((), description="The troops that usually lead such a unit.")
    wargear: tuple[str, ...] | None = Field(
        None, description="What it may buy besides its standard kit. When absent, anything."
    )
    note: str = ""

    @model_validator(mode="after")
    def _squad_is_possible(self) -> Self:
        if self.squad[0] > self.squad[1]:
            raise FieldError("'squad' gives the fewest models first, and then the most", "squad")
        return self

    @property
    def body(self) -> Body:
        return Body(self.radius, self.height)

    @property
    def seats(self) -> int:
        """For passengers."""
        return 0

    @property
    def seats_taken(self) -> int:
        """As a passenger; 0 if it cannot be one."""
        return 1

    @property
    def is_commander(self) -> bool:
        """Whether it can be at the head of a whole army."""
        return False

    @property
    def is_character(self) -> bool:
        """Whether it is a hero who fights as a unit of his own, as every commander is."""
        return self.is_commander

    @property
    def psyker_level(self) -> int:
        """0 if it is no psyker."""
        return 0

    @property
    def slot(self) -> str:
        """What it counts as, where an army must have so many of each kind."""
        return ""

    @property
    def vehicle_summary(self) -> str:
        """A vehicle's chief figures in a few words, which a list shows in place of a stat line."""
        return ""

    @property
    def skims(self) -> bool:
        """A vehicle that passes over terrain, and so can come down from a roof."""
        return False

    @property
    def arcs(self) -> list[tuple[float, float]]:
        """The bearing and width of each of a vehicle's gun mounts."""
        return []

    @property
    def chart(self) -> list[tuple[str, ...]]:
        """A table for its card, such as a vehicle's hit locations. The first row is the titles."""
        return []

    @property
    def wound_name(self) -> str:
        """What players call each of its `wounds`."""
        return "wound"


AnyProfile = TypeVar("AnyProfile", bound=Profile, covariant=True)
AnyWeapon = TypeVar("AnyWeapon", bound=Weapon, covariant=True)


class Catalogue(Spec, Generic[AnyProfile, AnyWeapon]):
    """A value passed to each battle, so that a scenario can override any of it."""

    profiles: Mapping[str, AnyProfile]
    weapons: Mapping[str, AnyWeapon]

    @model_validator(mode="after")
    def _kits_exist(self) -> Self:
        lists = (
            ("weapons", "weapon", self.weapons),
            ("wargear", "weapon", self.weapons),
            ("led_by", "profile", self.profiles),
        )
        for id, profile in self.profiles.items():
            for key, what, known in lists:
                for index, name in enumerate(getattr(profile, key) or ()):
                    if name not in known:
                        raise FieldError(unknown(what, name, known), "profiles", id, key, index)
        return self

    def why_not_a_unit(self, profiles: Iterable[str]) -> str:
        """Why the rules cannot field these troops as one unit, if they cannot."""
        return ""

    def breaches(self, units: Iterable[Sequence[tuple[str, tuple[str, ...]]]]) -> Iterable[str]:
        """The rule set's own objections to a bought army, given each model's profile and kit."""
        return ()

    def shortfalls(self, units: Iterable[Sequence[tuple[str, tuple[str, ...]]]]) -> Iterable[str]:
        """What the rule set says that a bought army still lacks."""
        return ()

    def cost(self, profile: str, weapons: tuple[str, ...]) -> int:
        troop = self.profiles[profile]
        extras = (self.weapons[id].points for id in weapons if id not in troop.weapons)
        return troop.points + sum(extras)


def check_modes(modes: Mapping[str, Sequence[str]]) -> None:
    """Given every weapon's modes, raises `FieldError` if one of them is no weapon."""
    for id, names in modes.items():
        for index, name in enumerate(names):
            if name not in modes:
                raise FieldError(unknown("weapon", name, modes), "weapons", id, "modes", index)


def read_folder(folder: Path) -> dict[str, Any]:
    """The plain data of every YAML file in a folder, merged."""
    data: dict[str, Any] = {}
    for path in sorted(folder.glob("*.yaml")):
        data = overridden(data, read_yaml(path.read_bytes()).value)
    return data


def refuse_misspelt_ids(data: Mapping[str, Any], changes: Mapping[str, Any]) -> None:
    """An entry with no `name` is meant to change a standard one. Raises `Invalid` if none is."""
    problems = [
        Problem(
            f"a new {what} needs a 'name', and this is an {unknown(what, id, data[key])}",
            ("house_rules", key, id),
        )
        for key, what in (("profiles", "profile"), ("weapons", "weapon"))
        if isinstance(entries := changes.get(key), Mapping)
        for id, entry in entries.items()
        if id not in data[key] and isinstance(entry, Mapping) and "name" not in entry
    ]
    if problems:
        raise Invalid(problems)


def overridden(data: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key; any other value is replaced."""
    merged = dict(data) | {
        key: overridden(data[key], value)
        if isinstance(value, Mapping) and isinstance(data.get(key), Mapping)
        else value
        for key, value in changes.items()
    }
    return {key: value for key, value in merged.items() if value != UNSET}
