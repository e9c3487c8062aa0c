import itertools
import subprocess
import sys
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pydantic import ValidationError

from models.colours import rgb
from models.mesh import Finish
from models.miniatures import (
    DETAIL_LEVELS,
    SCHEMES,
    VARIANTS,
    Emblem,
    Look,
    Miniature,
    Scheme,
    find_look,
    look_names,
    weapon_look_names,
)
from models.miniatures.assembly import BASE_THICKNESS
from models.miniatures.figure import choose_weapons
from models.miniatures.parts import BODIES, HEADS, HULLS, PACKS, POSES, WEAPONS

DETAILS = range(DETAIL_LEVELS)
BUDGETS = (5000, 950, 300)
FAMILIES = [
    "marine",
    "terminator",
    "soldier",
    "ork",
    "goblin",
    "slender-alien",
    "clawed-beast",
    "skeletal-robot",
    "monster",
]


def natural(look, **changes):
    return replace(Miniature.natural(look, Scheme()), **changes)


def silhouettes(mesh):
    """All that is above the base, from the front and from the side, at 24 pixels an inch."""
    picture = Image.new("1", (288, 96))
    draw = ImageDraw.Draw(picture)
    for across, middle in enumerate((72, 216)):
        for triangle in mesh.vertices[mesh.faces][..., [across, 2]] * 24 + (middle, 0):
            draw.polygon(triangle.ravel().tolist(), fill=1)
    return np.array(picture)[5:]


def overlap(a, b):
    return (a & b).sum() / (a | b).sum()


def assert_sound(mesh):
    assert np.allclose(np.linalg.norm(mesh.normals, axis=1), 1)
    assert mesh.colours.min() >= 0 and mesh.colours.max() <= 1
    a, b, c = mesh.vertices[mesh.faces.T]
    areas = np.cross(b - a, c - a)
    agreement = (areas * mesh.normals[mesh.faces].sum(1)).sum(1)
    sizes = np.linalg.norm(areas, axis=1)
    assert sizes[agreement < 0].sum() < 0.002 * sizes.sum()


@pytest.mark.parametrize("look", look_names())
def test_every_look_builds_within_its_triangle_budget(look):
    allowance = 2 if find_look(look).radius > 0.75 else 1
    for detail, leader in itertools.product(DETAILS, (False, True)):
        mesh = natural(look, leader=leader, variant=leader).mesh(detail)
        assert 150 < len(mesh.faces) <= BUDGETS[detail] * allowance
        assert_sound(mesh)


@pytest.mark.parametrize("look", look_names())
def test_every_look_stands_on_the_table_at_its_height(look):
    miniature = natural(look, weapons=())
    points = miniature.mesh().vertices
    assert points[:, 2].min() == pytest.approx(0, abs=0.03)
    # A pack or a mounted gun may rise a little above the head.
    assert miniature.height - 1e-6 <= points[:, 2].max() <= miniature.height * 1.2
    footprint = np.hypot(*points[points[:, 2] < BASE_THICKNESS, :2].T).max()
    assert 0.8 * miniature.radius < footprint < 1.05 * miniature.radius


def test_the_figure_is_scaled_to_the_height_and_the_base_to_the_radius():
    points = natural("soldier", weapons=(), radius=0.8, height=2.5).mesh().vertices
    assert points[:, 2].max() == pytest.approx(2.5)
    assert np.hypot(*points[points[:, 2] < 0.01, :2].T).max() == pytest.approx(0.8)


def test_every_part_in_the_kit_is_worn_by_some_look():
    looks = [find_look(name) for name in look_names()]
    worn = {
        BODIES: {look.body for look in looks},
        HULLS: {look.hull for look in looks},
        POSES: {look.pose for look in looks},
        PACKS: {pack for look in looks for pack in (look.pack, look.regalia)},
        HEADS: {
            head for look in looks for head in (look.head, look.leader_head, *look.spare_heads)
        },
    }
    for shelf, names in worn.items():
        assert set(shelf.names()) <= names


@pytest.mark.parametrize("weapon", weapon_look_names())
def test_every_weapon_is_shown_at_every_detail(weapon):
    for detail in DETAILS:
        armed, unarmed = (natural("soldier", weapons=kit).mesh(detail) for kit in ((weapon,), ()))
        assert len(armed.faces) <= BUDGETS[detail]
        assert not np.array_equal(armed.vertices, unarmed.vertices)
        assert_sound(armed)


@pytest.mark.parametrize(
    ("carried", "pose", "right", "left"),
    [
        (("bolt-pistol", "boltgun", "grenade"), "trooper", "boltgun", None),
        (("chainsword", "bolt-pistol"), "trooper", "bolt-pistol", "chainsword"),
        (("boltgun", "bolt-pistol", "sword"), "trooper", "boltgun", "sword"),
        (("sword", "lasgun", "lascannon"), "trooper", "lascannon", None),
        (("power-fist", "assault-cannon"), "juggernaut", "assault-cannon", "power-fist"),
        (("claws",), "prowler", "claws", "claws"),
        (("grenade",), "trooper", "grenade", None),
    ],
)
def test_the_most_telling_weapons_are_put_in_the_hands(carried, pose, right, left):
    armed = choose_weapons(carried, POSES[pose])
    assert (armed.right, armed.left) == (WEAPONS[right], left and WEAPONS[left])


def test_a_vehicle_shows_the_weapons_that_it_carries():
    standard, plasma = natural("tank").mesh(), natural("tank", weapons=("heavy-plasma",)).mesh()

    def glows_above_the_hull(mesh):
        return (mesh.finishes[mesh.vertices[:, 2] > 1.4] == Finish.GLOW).any()

    assert glows_above_the_hull(plasma) and not glows_above_the_hull(standard)


def test_troops_differ_in_silhouette_at_table_distance():
    # The same weapon for all, so that only the troop itself can tell them apart.
    meshes = {look: natural(look, weapons=("boltgun",)).mesh(2) for look in FAMILIES}
    outlines = {look: silhouettes(mesh) for look, mesh in meshes.items()}
    for a, b in itertools.combinations(FAMILIES, 2):
        assert overlap(outlines[a], outlines[b]) < 0.72, (a, b)


@pytest.mark.parametrize("look", [*FAMILIES, "tank", "bike"])
def test_the_far_mesh_keeps_the_silhouette(look):
    miniature = natural(look)
    assert overlap(silhouettes(miniature.mesh(0)), silhouettes(miniature.mesh(2))) > 0.7


@pytest.mark.parametrize("look", look_names())
def test_a_leader_stands_out_even_from_afar(look):
    trooper, leader = (natural(look, leader=leads).mesh(2) for leads in (False, True))
    assert leader.vertices[:, 2].max() > trooper.vertices[:, 2].max() + 0.08


def test_a_squad_is_not_clones_and_any_variant_number_will_do():
    squad = [natural("marine", variant=variant).mesh(1) for variant in range(VARIANTS)]
    assert len({mesh.vertices.tobytes() for mesh in squad}) == VARIANTS
    assert natural("marine", variant=-1).mesh(1) is squad[-1]


@pytest.mark.parametrize("detail", DETAILS)
def test_the_base_points_the_way_that_the_model_faces(detail):
    mesh = natural("soldier").mesh(detail)
    on_base = mesh.vertices[:, 2] < 2 * BASE_THICKNESS
    arrow = mesh.vertices[on_base & (mesh.colours.min(1) > 0.75) & (mesh.finishes == Finish.PAINT)]
    assert arrow[arrow[:, 1].argmax(), :2] == pytest.approx((0, 0.5), abs=0.03)


@pytest.mark.parametrize("detail", DETAILS)
def test_sides_in_the_same_colours_differ_by_emblem(detail):
    meshes = [natural("ork", scheme=Scheme(emblem=name)).mesh(detail) for name in get_args(Emblem)]
    assert len({mesh.vertices.tobytes() for mesh in meshes}) == len(meshes)
    for mesh in meshes:
        assert_sound(mesh)


def test_each_shipped_scheme_has_its_own_emblem():
    assert len({scheme.emblem for scheme in SCHEMES.values()}) == len(SCHEMES)


def test_armour_takes_the_primary_colour_with_shaded_recesses_and_lit_edges():
    blue, red = (natural("marine", scheme=Scheme(primary=c)).mesh() for c in ("#2050b0", "#b02020"))
    assert np.array_equal(blue.vertices, red.vertices)
    armour = blue.colours[(blue.colours != red.colours).any(1), 2] / rgb("#2050b0")[2]
    assert armour.min() < 0.4 and armour.max() > 1.25


def test_a_new_troop_needs_only_data():
    recipe = {"body": "skeleton", "head": "tusked", "pack": "cloak", "skin": "#ff00ff"}
    mesh = Miniature(Look.model_validate(recipe), ("axe",), Scheme(), 0.5, 1.4).mesh()
    assert_sound(mesh)
    magenta = (mesh.colours[:, 0] > 0.6) & (mesh.colours[:, 1] < 0.2) & (mesh.colours[:, 2] > 0.6)
    assert mesh.vertices[magenta, 2].min() > 1


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ({"body": "power-armor"}, "unknown body 'power-armor'; did you mean 'power-armour'"),
        ({"body": "brute", "head": "tusk"}, "unknown head 'tusk'; did you mean 'tusked'"),
        ({"body": "brute", "base": "xyzzy"}, "unknown base 'xyzzy'; choose from none, round"),
        ({"head": "hood"}, "needs a body or a hull"),
        ({"body": "brute", "skin": "green"}, "should match pattern"),
    ],
)
def test_a_bad_look_says_what_is_wrong(recipe, message):
    with pytest.raises(ValidationError, match=message):
        Look.model_validate(recipe)


def test_a_bad_miniature_says_what_is_wrong():
    with pytest.raises(ValueError, match="unknown look 'marnie'; did you mean 'marine'"):
        Miniature("marnie", (), Scheme(), 0.5, 1.4).mesh()
    with pytest.raises(ValueError, match="unknown weapon look 'las-gun'; did you mean 'lasgun'"):
        natural("soldier", weapons=("las-gun",)).mesh()
    with pytest.raises(ValueError, match="detail must be from 0 to 2"):
        natural("soldier").mesh(3)


def test_building_a_miniature_imports_nothing_heavy():
    script = (
        "import sys; from models.miniatures import *;"
        "Miniature.natural('ork', Scheme()).mesh();"
        "sys.exit(bool({'trimesh', 'scipy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
