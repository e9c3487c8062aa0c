"""Special rules, which troops and weapons name in their data.

A trait is a word that the rule which it belongs to looks for. Any other special rule overrides
the hooks that it needs. The package registers each in `SPECIAL_RULES` as it is imported.
"""

from collections import ChainMap
from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from engine.actions import Action
from engine.rules.classic.traits import Trait, WeaponTrait
from engine.rules.common.blast_odds import Marker
from engine.rules.common.harm import Harm
from engine.rules.common.markers import Under
from engine.rules.common.modifiers import Modifier
from engine.templates import Template
from models.geometry import Point

if TYPE_CHECKING:
    from engine.rules.battle_manual.codex import Board
    from engine.rules.battle_manual.firing.firers import Firer, Gun
    from engine.rules.battle_manual.firing.shots import AreaShot, Attack
    from engine.rules.classic.damage import Blow


class Knack(StrEnum):
    """The traits that 2nd edition lacks."""

    # Of troops, or of the gear that they carry.
    BANSHEE_MASK = "banshee-mask"
    BUILT_IN_GUNS = "built-in-guns"  # a power glove is no hindrance to its shooting
    COMBAT_BLADE = "combat-blade"
    CROSS_COUNTRY = "cross-country"  # a support weapon that takes rough ground and obstacles
    NATURAL_WEAPONS = "natural-weapons"
    SPOTTER = "spotter"  # a support weapon whose second crewman may go anywhere
    STABLE = "stable"  # a support weapon that moves and fires
    SUSPENSORS = "suspensors"  # heavy weapons do not slow it
    TWO_GUNS = "two-guns"
    # Of weapons.
    AUXILIARY = "auxiliary"  # it is fired as well as another weapon
    CRUSHING_GRIP = "crushing-grip"
    FIRST_STRIKE = "first-strike"  # a shot before the first round of a combat
    LANCE = "lance"
    PAIRED = "paired"  # it is a weapon in each hand
    STUNS = "stuns"


FITTED = "fitted"  # the special rule of a launcher that is carried as well as a gun
SHARED_TRAITS = (
    WeaponTrait.ALWAYS_WOUNDS,
    Trait.CHARACTER,
    Trait.COMMANDER,
    Trait.DAEMON,
    Trait.FEAR,
    WeaponTrait.FORCE,
    Trait.FRENZY,
    WeaponTrait.IGNITES,
    Trait.IGNORES_FIRE,
    WeaponTrait.LINKED,
    Trait.MONSTROUS,
    WeaponTrait.PARRY,
    WeaponTrait.POINT_BLANK,
    WeaponTrait.TWO_HANDED,
)

Landings = Sequence[tuple[float, Template | None]]
"""Each way that a marker can come down, with its chance. None is no burst at all."""


class SpecialRule:
    at_models = True  # it is offered against enemy units
    at_ground = False  # it is offered against a point
    only_when_named = False  # a plain order to shoot never picks it
    delivers = False  # `land` and `landings` take the place of the roll to hit and the scatter
    strikes = True  # those under its marker are hit. If not, `burst` sees to them.
    razes = False  # a hit on a building penetrates it
    least_range = 0.0
    jam_kills = 0.0  # the chance that a jam kills a firer on foot, which `on_jam` sees to

    def forbids_firing(self, board: "Board", model: str, gun: "Gun") -> str:
        """Why the weapon cannot fire now, if it cannot."""
        return ""

    def spotters(self, board: "Board", firer: "Firer", at: Point) -> Sequence[str] | None:
        """For a shot at a point: the models, any of whom must see it. None if nobody need."""
        return [firer.id]

    def fixed_point(self, board: "Board", unit: str) -> Point | None:
        """The one point that it is offered against, if it has been laid on one."""
        return None

    def goals(self, board: "Board", unit: str) -> Sequence[Point]:
        """Points worth aiming at, the best first. Without any, they are the nearest enemies."""
        return ()

    def to_hit(
        self, board: "Board", firer: "Firer", target: str | None, inches: float
    ) -> Modifier | None:
        return None

    def radius(self, board: "Board", firer: "Firer", inches: float) -> float | None:
        """Of its marker at this range, in place of its `blast`."""
        return None

    def harm(self, board: "Board", victim: str, blow: "Blow", origin: Point | None) -> Harm | None:
        """What one hit does, in place of the usual wound and save. It serves hand-to-hand too."""
        return None

    def caught(
        self, board: "Board", area: "AreaShot", templates: Sequence[Template]
    ) -> list[Under] | None:
        """Who each marker would hit, where that is not simply those under it."""
        return None

    def land(self, board: "Board", area: "AreaShot") -> Action[Template | None]:
        raise NotImplementedError

    def landings(self, area: "AreaShot") -> Landings:
        raise NotImplementedError

    def burst(self, board: "Board", area: "AreaShot", template: Template) -> Action[None]:
        """Wherever its marker has come down, after any hits."""
        yield from ()

    def aftermath(self, board: "Board", attack: "Attack") -> Marker | None:
        """For the odds: the hits that spread from it, such as a splash."""
        return None

    def after_hit(self, board: "Board", attack: "Attack", victim: str) -> Action[None]:
        """After each shooting hit, whether or not the victim has lived."""
        yield from ()

    def on_jam(self, board: "Board", attack: "Attack") -> Action[None]:
        yield from ()

    def after_firing(self, board: "Board", attack: "Attack") -> Action[None]:
        yield from ()

    def worth(self, board: "Board", attack: "Attack") -> float | None:
        """In points, for the AI, where the casualties in its odds are not the measure of it."""
        return None

    @property
    def changes_harm(self) -> bool:
        return type(self).harm is not SpecialRule.harm

    @property
    def has_worth(self) -> bool:
        return type(self).worth is not SpecialRule.worth


SPECIAL_RULES: dict[str, SpecialRule] = {}
SPECIAL_NAMES = ChainMap[str, Any](SPECIAL_RULES, dict.fromkeys(map(str, (*Knack, *SHARED_TRAITS))))
"""Every name that a `special` list may hold, including those that are registered later."""
