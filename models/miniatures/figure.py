"""Poses a body and puts weapons in its hands."""

import math
from typing import NamedTuple, get_args

import numpy as np

from models.geometry import Floats, cross, unit
from models.miniatures.clay import MIRROR, Clay, carry, frame, lump
from models.miniatures.parts import (
    HEADS,
    PACKS,
    POSES,
    WEAPONS,
    Body,
    Gesture,
    Hand,
    Hold,
    Look,
    Pose,
    Skeleton,
    Stance,
    Weapon,
)
from models.miniatures.shapes import Part, sculpt_part

STRAIGHTEST = 0.975  # of a leg's length: a locked knee looks wooden
ELBOW_POINTS = np.array([0.8, -0.45, -0.7])
SIDES = (np.eye(4), MIRROR)  # left limbs are worked out on the right, then mirrored


class Fixed(NamedTuple):
    """A part in its place. Something of a vital one is shown at every level of detail."""

    part: Part
    frame: Floats
    vital: bool = True

    def clay(self, detail: int) -> Clay:
        clay = sculpt_part(self.part, detail)
        return (clay.anchored() if self.vital else clay).placed(self.frame)


class Figure(NamedTuple):
    body: Clay  # what the model's height is measured on
    gear: Clay


class Armed(NamedTuple):
    gestures: tuple[Gesture, ...]
    right: Weapon | None
    left: Weapon | None


def choose_weapons(names: tuple[str, ...], pose: Pose) -> Armed:
    """The biggest gun is always shown. A blade joins it unless the gun is a heavy one."""
    carried = sorted((WEAPONS[name] for name in names), key=lambda w: get_args(Hold).index(w.hold))
    guns = [weapon for weapon in carried if weapon.hold not in ("melee", "stowed")]
    blades = [w for w in carried if w.hold == "melee" for _ in range(1 + w.pair)]
    if guns and guns[0].hold in pose.two_handed and not (blades and guns[0].hold == "rifle"):
        return Armed(pose.two_handed[guns[0].hold], guns[0], None)
    right, left, *_ = [*(guns[:1] + blades + guns[1:] or carried[:1]), None, None]
    return Armed(pose.one_handed, right, left)


def _limb(
    start: Floats, end: Floats, bones: tuple[float, float], bend: Floats, front: int
) -> Floats:
    """The frames of two bones whose joint points towards `bend`, stretched if they must be.

    `front` is 1 if the joint is on the front of the limb, like a knee, and -1 for an elbow.
    """
    span = math.dist(start, end)
    stretch = max(1.0, span / (sum(bones) * 0.99))
    upper, lower = bones[0] * stretch, bones[1] * stretch
    along = (end - start) / span
    across = unit(cross(along, bend))
    down = (span**2 + upper**2 - lower**2) / (2 * span)
    joint = start + along * down + cross(across, along) * math.sqrt(max(upper**2 - down**2, 0))
    frames = np.tile(np.eye(4), (2, 1, 1))
    up = unit(np.array([start - joint, joint - end]))
    frames[:, 0, :3] = across * front
    frames[:, 1, :3] = cross(up, across * front)
    frames[:, 2, :3] = up * stretch
    frames[:, 3, :3] = start, joint
    return frames


def _hip_height(skeleton: Skeleton, stance: Stance) -> float:
    stride = max(math.hypot(out, forward) for out, forward, _ in (stance.right, stance.left))
    share = stance.hips or math.sqrt(STRAIGHTEST**2 - stride**2)
    return skeleton.ankle + sum(skeleton.leg) * share


def _legs(body: Body, stance: Stance, pelvis: Floats) -> list[Fixed]:
    skeleton, parts = body.skeleton, []
    length = sum(skeleton.leg)
    for side, (out, forward, splay) in zip(SIDES, (stance.right, stance.left), strict=True):
        hip = carry((skeleton.hip, 0, 0), side @ pelvis @ side)
        foot = frame((skeleton.hip + out * length, forward * length, 0), (0, 0, splay))
        ankle = carry((0, 0, skeleton.ankle), foot)
        thigh, shin = _limb(hip, ankle, skeleton.leg, foot[1, :3], front=1)
        parts += [Fixed(body.thigh, thigh @ side), Fixed(body.shin, shin @ side)]
        parts.append(Fixed(body.foot, foot @ side, vital=False))
    return parts


def _grips(skeleton: Skeleton, gesture: Gesture, armed: Armed, chest: Floats) -> list[Floats]:
    """The frames of the right and left hands."""
    width, depth, height = skeleton.shoulder
    reach = np.array([width, sum(skeleton.arm), sum(skeleton.arm)])
    between_shoulders = carry((0, depth, height), chest)

    def grip(hand: Hand, side: Floats) -> Floats:
        return frame(reach * hand.at, hand.turn) @ side @ frame(between_shoulders)

    right = grip(gesture.right, SIDES[0])
    if gesture.left is not None:
        return [right, grip(gesture.left, MIRROR)]
    gun = armed.right
    foregrip = np.multiply(gun.foregrip, gun.scale * skeleton.grip) if gun else np.zeros(3)
    return [right, MIRROR @ frame(foregrip) @ right]


def _arms(body: Body, chest: Floats, grips: list[Floats]) -> list[Fixed]:
    skeleton, parts = body.skeleton, []
    for side, grip in zip(SIDES, grips, strict=True):
        shoulder = frame(skeleton.shoulder) @ side @ chest
        start, wrist = (shoulder @ side)[3, :3], (grip @ side)[3, :3]
        upper, lower = _limb(start, wrist, skeleton.arm, ELBOW_POINTS, front=-1) @ side
        parts += [Fixed(body.shoulder, shoulder), Fixed(body.upper_arm, upper)]
        parts += [Fixed(body.forearm, lower), Fixed(body.hand, grip, vital=False)]
    return parts


def pose_figure(
    look: Look, body: Body, weapons: tuple[str, ...], leader: bool, variant: int, detail: int
) -> Figure:
    """A figure with its soles on z = 0."""
    pose = POSES[look.pose]
    skeleton, armed = body.skeleton, choose_weapons(weapons, pose)
    stance = pose.stances[variant % len(pose.stances)]
    gesture = armed.gestures[variant % len(armed.gestures)]
    heads = (look.head, *look.spare_heads)
    head = look.leader_head if leader and look.leader_head else heads[variant % len(heads)]

    waist = (0, 0, _hip_height(skeleton, stance))
    pelvis = frame(waist, (0, 0, gesture.twist / 2))
    chest = frame(waist, (-skeleton.stoop - stance.lean, 0, gesture.twist))
    neck = frame(carry(skeleton.neck, chest), (0, 0, gesture.gaze))
    # A banner stands upright however far its bearer stoops, and only shrinks to suit him.
    mast = frame(carry(skeleton.back, chest), scale=min(skeleton.grip, 1))
    grips = _grips(skeleton, gesture, armed, chest)

    trunk = [Fixed(body.hips, pelvis, vital=False), Fixed(body.torso, chest)]
    trunk += [Fixed(HEADS[head], neck), *_legs(body, stance, pelvis)]
    gear = _arms(body, chest, grips)
    if look.pack:
        gear.append(Fixed(PACKS[look.pack], frame(skeleton.back) @ chest, vital=False))
    if leader:
        gear.append(Fixed(PACKS[look.regalia], mast))
    for weapon, grip in zip((armed.right, armed.left), grips, strict=True):
        if weapon:
            gear.append(Fixed(weapon.shapes, frame(scale=skeleton.grip * weapon.scale) @ grip))
    return Figure(*(lump(part.clay(detail) for part in parts) for parts in (trunk, gear)))
