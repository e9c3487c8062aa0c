"""What each theme's tables are made of. A repeated entry comes up more often."""

from dataclasses import dataclass

from models.ground import Theme
from models.heightfield import Surface
from scenarios.generator import centrepieces as centre
from scenarios.generator import landmarks as big
from scenarios.generator import scatter as small
from scenarios.generator.centrepieces import Centrepiece
from scenarios.generator.scenery import Composer


@dataclass(frozen=True)
class Style:
    layouts: tuple[str, ...]  # keys of LAYOUTS
    centrepieces: tuple[Centrepiece, ...]
    built: tuple[Composer, ...]
    wild: tuple[Composer, ...]
    scatter: tuple[Composer, ...]
    road: Surface
    rolling: tuple[float, float]  # the least and the most
    names: tuple[str, ...]
    dusk: float = 0.15  # the chance of it


STYLES: dict[Theme, Style] = {
    "grassland": Style(
        layouts=("crossroads", "crossroads", "crossroads", "river", "river", "trenches"),
        centrepieces=(centre.chapel, centre.abbey, centre.fort, centre.stone_circle),
        built=(big.farm, big.hamlet, big.ruined_hall, big.outpost, big.shrine, big.ruined_cottage),
        wild=(big.forest, big.forest, big.field, big.field, big.bog, big.crags, big.copse),
        scatter=(small.hedgerow, small.wall_corner, small.thicket, small.thicket, small.boulders),
        road=Surface.DIRT,
        rolling=(0.8, 1.6),
        names=("Harrow", "Alder", "Tanner's", "Gallows", "Marlow", "Rook's", "Fallow", "Wyvern"),
    ),
    "ash-waste": Style(
        layouts=("crossroads", "crossroads", "crossroads", "river", "trenches", "trenches"),
        centrepieces=(centre.refinery, centre.refinery, centre.abbey, centre.fort),
        built=(big.works, big.depot, big.redoubt, big.ruined_hall, big.hamlet, big.ruined_cottage),
        wild=(big.shell_holes, big.crags, big.crags, big.bog, big.copse),
        scatter=(small.crater, small.crater, small.pipeline, small.cargo, small.nest, small.drums),
        road=Surface.DIRT,
        rolling=(0.8, 1.8),
        names=("Cinder", "Slag", "Blackwind", "Furnace", "Sump", "Clinker", "Sulphur", "Ember"),
        dusk=0,
    ),
    "desert": Style(
        layouts=("crossroads", "crossroads", "crossroads", "crossroads", "river", "trenches"),
        centrepieces=(centre.fort, centre.refinery, centre.stone_circle, centre.chapel),
        built=(
            big.compound,
            big.compound,
            big.depot,
            big.outpost,
            big.ruined_hall,
            big.ruined_cottage,
        ),
        wild=(big.crags, big.crags, big.oasis, big.shell_holes, big.copse),
        scatter=(small.boulders, small.boulders, small.wall_corner, small.nest, small.drums),
        road=Surface.ROAD,
        rolling=(1.2, 2.2),
        names=("Scorpion", "Mirage", "Saltpan", "Vulture", "Dry Well", "Ochre", "Caravan", "Noon"),
    ),
    "snow": Style(
        layouts=("crossroads", "crossroads", "crossroads", "river", "river", "trenches"),
        centrepieces=(centre.fort, centre.chapel, centre.refinery, centre.stone_circle),
        built=(big.redoubt, big.farm, big.outpost, big.depot, big.ruined_hall, big.ruined_cottage),
        wild=(big.forest, big.forest, big.crags, big.copse),
        scatter=(small.thicket, small.thicket, small.boulders, small.nest, small.wall_corner),
        road=Surface.DIRT,
        rolling=(1, 2),
        names=("Hoarfrost", "Wolf's", "Rime", "Whiteout", "Last Light", "Raven", "Bitter", "Pale"),
    ),
    "city": Style(
        layouts=("streets", "streets", "streets", "canal"),
        centrepieces=(centre.square, centre.square, centre.abbey, centre.refinery),
        built=(big.ruined_cottage, big.shrine, big.depot, big.works),
        wild=(big.shell_holes, big.copse),
        scatter=(small.crater, small.nest, small.wall_corner, small.cargo, small.drums),
        road=Surface.ROAD,
        rolling=(0, 0),
        names=("Martyrs'", "Tithe", "Lantern", "Guildhall", "Ironside", "Pilgrim", "Old Mint"),
    ),
}
