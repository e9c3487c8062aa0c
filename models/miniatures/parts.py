"""What the kit holds: bodies, heads, packs, poses, weapons, hulls, bases and whole looks."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PositiveFloat, model_validator

from models.geometry import Point
from models.miniatures.clay import ZERO
from models.miniatures.paint import Colour
from models.miniatures.shapes import Outline, Part, Placed
from models.miniatures.shelf import Shelf
from models.spec import Length, Spec

Hold = Literal["shoulder", "hip", "rifle", "pistol", "melee", "stowed"]
"""How a weapon is carried, from the most conspicuous to the least."""


class Weapon(Spec):
    """Gripped at the origin. A gun points along +y and a blade up +z."""

    hold: Hold
    foregrip: Point = (0, 5, 0.6)  # where the other hand goes
    scale: PositiveFloat = 1  # in the hand
    pair: bool = False  # one is worn on each free hand
    shapes: Part


WEAPONS: Shelf[Weapon] = Shelf("weapon look", "weapons.yaml", Weapon)
WeaponLookName = Annotated[str, AfterValidator(WEAPONS.check)]


class Skeleton(Spec):
    """Joints of the right side, measured from the pelvis, and lengths of bones."""

    hip: float  # out from the middle
    leg: tuple[PositiveFloat, PositiveFloat]
    ankle: float  # above the sole
    shoulder: Point
    arm: tuple[PositiveFloat, PositiveFloat]
    neck: Point
    back: Point  # where a pack hangs
    stoop: float = 0  # degrees
    grip: PositiveFloat = 1  # scales weapons to suit the hands


class Body(Spec):
    """The parts on each bone. A limb is drawn for the right side, hanging from its joint."""

    skeleton: Skeleton
    hips: Part
    torso: Part
    shoulder: Part = ()
    upper_arm: Part
    forearm: Part
    hand: Part
    thigh: Part
    shin: Part
    foot: Part


class Stance(Spec):
    """Each foot is [out, forward, degrees of splay], with distances in leg lengths."""

    right: Point
    left: Point
    lean: float = 0
    hips: float | None = None  # height in leg lengths; as high as the feet allow if absent


class Hand(Spec):
    """From between the shoulders: out in shoulder widths, forward and up in arm lengths."""

    at: Point
    turn: Point = ZERO


class Gesture(Spec):
    right: Hand
    left: Hand | None = None  # on the foregrip if absent; written as if it were a right hand
    twist: float = 0  # of the chest, to the right
    gaze: float = 0  # of the head, to the right


class Pose(Spec):
    """The stances and gestures that the variants of a troop take in turn."""

    stances: Annotated[tuple[Stance, ...], Field(min_length=1)]
    one_handed: Annotated[tuple[Gesture, ...], Field(min_length=1)]
    two_handed: dict[Hold, tuple[Gesture, ...]] = Field(default_factory=dict)


class Mount(Placed):
    weapon: WeaponLookName  # shown when the model carries nothing for this mount


class Hull(Spec):
    """A vehicle, standing at the origin."""

    shapes: Part
    mounts: tuple[Mount, ...] = ()
    seat: Point = ZERO  # where a rider's soles go
    mast: Point = ZERO  # where the regalia of a leader go, if there is no rider


BODIES: Shelf[Body] = Shelf("body", "bodies.yaml", Body)
HEADS: Shelf[Part] = Shelf("head", "heads.yaml", Part)
PACKS: Shelf[Part] = Shelf("pack", "packs.yaml", Part)
POSES: Shelf[Pose] = Shelf("pose", "poses.yaml", Pose)
HULLS: Shelf[Hull] = Shelf("hull", "hulls.yaml", Hull)
BASES: Shelf[Part] = Shelf("base", "bases.yaml", Part)
EMBLEMS: Shelf[Outline] = Shelf("emblem", "emblems.yaml", Outline)
HeadName = Annotated[str, AfterValidator(HEADS.check)]
PackName = Annotated[str, AfterValidator(PACKS.check)]


class Look(Spec):
    """The recipe for a troop: a body, a hull, or a body riding a hull."""

    body: Annotated[str, AfterValidator(BODIES.check)] | None = None
    hull: Annotated[str, AfterValidator(HULLS.check)] | None = None
    head: HeadName = "bare"
    spare_heads: tuple[HeadName, ...] = ()  # variants take turns with `head`
    leader_head: HeadName | None = None
    pack: PackName | None = None
    regalia: PackName = "banner"  # what a leader wears besides
    pose: Annotated[str, AfterValidator(POSES.check)] = "trooper"
    base: Annotated[str, AfterValidator(BASES.check)] = "round"
    skin: Colour = "#d9a07c"
    cloth: Colour = "#a8996f"
    glow: Colour = "#ff4a2a"
    radius: Length = 0.5  # the natural size and kit, for line-ups
    height: Length = 1.3
    weapons: tuple[WeaponLookName, ...] = ()

    @model_validator(mode="after")
    def _has_something_to_show(self) -> Self:
        if self.body is None and self.hull is None:
            raise ValueError("a look needs a body or a hull")
        return self


LOOKS: Shelf[Look] = Shelf("look", "looks.yaml", Look)
LookName = Annotated[str, AfterValidator(LOOKS.check)]
