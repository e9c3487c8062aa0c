"""A scenario ten times over, in two columns of five, and how much longer its battles take."""


def times_as_long(seconds, small, large, rounds):
    """`seconds` times a scenario with a seed. A round is a large battle amid ten small ones.

    They take turns, so that a machine whose speed drifts slows both alike. These are means, since
    a large battle adds up the luck of ten small ones.
    """
    usual = larger = 0
    for number in range(rounds):
        seeds = range(10 * number, 10 * number + 10)
        usual += sum(seconds(small, seed) for seed in seeds[:5])
        larger += seconds(large, number)
        usual += sum(seconds(small, seed) for seed in seeds[5:])
    return 10 * larger / usual


def tenfold(scenario, armies=False):
    """With `armies`, the sides change ends in every other row, so that friends stand together."""
    width, depth = scenario.table.size
    tiles = [(column, row) for column in range(2) for row in range(5)]

    def copies(things, rows=range(5), named=True):
        return [
            thing.but(
                at=(thing.at[0] + column * width, thing.at[1] + row * depth, *thing.at[2:]),
                **({"id": thing.id and f"{thing.id}-{column}{row}"} if named else {}),
            )
            for column, row in tiles
            if row in rows
            for thing in things
        ]

    ground = scenario.table.ground
    ground = ground.but(surface=None, hills=copies(ground.hills, named=False))
    table = scenario.table.but(size=(2 * width, 5 * depth), ground=ground)
    large = scenario.but(table=table, terrain=copies(scenario.terrain))
    if not armies:
        return large
    sides = [
        side.but(units=copies(side.units, (0, 2, 4)) + copies(other.units, (1, 3)), zone=None)
        for side, other in zip(scenario.sides, scenario.sides[::-1], strict=True)
    ]
    return large.but(sides=sides, objectives=copies(scenario.objectives))
