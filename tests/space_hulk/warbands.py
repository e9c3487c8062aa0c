"""A small ship, and forces with every kind of Eldar and Necron troop and wargear to fight in it."""

from tests.space_hulk.staging import board, model

SHIP = """
aaaa..cccc....gggg
aaaabbccccddddgggg
aaaa..cccc....gggg
aaaaeeeeeeffffgggg
aaaaeeeeee....gggg
"""
FORCES = {
    "dark eldar": {
        "sybarite": None,
        "dark-eldar-warrior": ["dark-lance", "splinter-cannon", "shredder"],
        "wych": ["blaster", "splinter-rifle"],
        "succubus": None,
    },
    "harlequins": {
        "trouper": ["harlequin-plasma-pistol", "harlequins-kiss", "tanglefoot-grenades"],
        "troupe-leader": None,
        "death-jester": ["jester-missile-launcher", "shuriken-cannon"],
        "shadowseer": None,
        "great-harlequin": ["domino-field", "dread-mask", "phase-field", "vortex-grenades"],
        "solitaire": None,
    },
    "necrons": {
        "destroyer": None,
        "necron-warrior": None,
        "immortal": None,
        "flayed-one": None,
        "wraith": None,
        "pariah": None,
        "necron-lord": [
            *("warscythe", "nightmare-shroud", "phase-shifter"),
            *("resurrection-orb", "veil-of-darkness"),
        ],
    },
    "marines": {
        "terminator": ["heavy-flamer"],
        "terminator-sergeant": None,
        "space-marine": None,
        "epistolary": None,
    },
}


def skirmish(first, second, turns=6):
    forces = [
        [model(f"{side}-{id}", id, weapons=kit) for id, kit in FORCES[name].items()]
        for side, name in (("a", first), ("b", second))
    ]
    return board(
        SHIP,
        *forces,
        doors=[[4, 1], [12, 1], [11, 3]],
        crates=[[8, 1]],
        rubble=[[6, 3]],
        starts=[{"side": "A", "sections": "a"}, {"side": "B", "sections": "g"}],
        keys={"turns": turns, "victory": {}},
    )
