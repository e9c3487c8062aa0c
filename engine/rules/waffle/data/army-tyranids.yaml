# Figures are from BSData's transcription of 7th edition, unless a note says otherwise.
# Kit, roles, special rules and squad sizes are recalled, and model sizes suggested.
profiles:
  termagant:
    name: Termagant
    army: Tyranids
    look: gun-beast
    height: 1.1
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 6
    save: 6+
    weapons: [fleshborer]
    points: 4
    special: [move-through-cover, objective-secured]
    squad: [10, 30]
    wargear: [devourer]

  hormagaunt:
    name: Hormagaunt
    army: Tyranids
    look: leaping-beast
    height: 1.1
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 5
    attacks: 2
    leadership: 6
    save: 6+
    weapons: [scything-talons]
    points: 5
    special: [fleet, move-through-cover, objective-secured]
    squad: [10, 30]
    wargear: []

  genestealer:
    name: Genestealer
    army: Tyranids
    look: clawed-beast
    height: 1.4
    weapon_skill: 6
    ballistic_skill: 0
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 6
    attacks: 2
    leadership: 10
    save: 5+
    weapons: [rending-claws]
    points: 14
    special: [fleet, infiltrate, move-through-cover, objective-secured]
    squad: [5, 20]
    wargear: []

  tyranid-warrior:
    name: Tyranid Warrior
    army: Tyranids
    look: war-beast
    radius: 0.8
    height: 2.1
    weapon_skill: 5
    ballistic_skill: 3
    strength: 4
    toughness: 4
    wounds: 3
    initiative: 4
    attacks: 3
    leadership: 10
    save: 4+
    weapons: [devourer, scything-talons]
    points: 30
    special: [fearless, very-bulky, objective-secured]
    squad: [3, 9]
    wargear: [deathspitter, rending-claws]

  ravener:
    name: Ravener
    army: Tyranids
    look: stalking-beast
    radius: 0.8
    height: 2.1
    kind: beast
    role: fast-attack
    weapon_skill: 5
    ballistic_skill: 3
    strength: 4
    toughness: 4
    wounds: 3
    initiative: 5
    attacks: 3
    leadership: 6
    save: 5+
    weapons: [scything-talons, scything-talons]
    points: 30
    special: [deep-strike]
    squad: [3, 9]
    wargear: [rending-claws, devourer]
    note: Figures recalled.

  carnifex:
    name: Carnifex
    army: Tyranids
    look: monster
    radius: 1.2
    height: 2.8
    kind: monstrous
    role: heavy-support
    weapon_skill: 3
    ballistic_skill: 3
    strength: 9
    toughness: 6
    wounds: 4
    initiative: 2
    attacks: 3
    leadership: 7
    save: 3+
    weapons: [scything-talons, scything-talons]
    points: 120
    special: [fearless]
    squad: [1, 3]
    wargear: [deathspitter]

  hive-tyrant:
    name: Hive Tyrant
    army: Tyranids
    look: tyrant-beast
    radius: 1.0
    height: 3.0
    kind: monstrous
    role: hq
    weapon_skill: 8
    ballistic_skill: 4
    strength: 6
    toughness: 6
    wounds: 4
    initiative: 5
    attacks: 4
    leadership: 10
    save: 3+
    weapons: [scything-talons, scything-talons]
    points: 165
    special: [fearless]
    squad: [1, 1]
    wargear: [deathspitter]

  winged-tyrant:
    name: Winged Hive Tyrant
    army: Tyranids
    look: winged-beast
    radius: 1.2
    height: 3.0
    kind: flying-monstrous
    role: hq
    weapon_skill: 8
    ballistic_skill: 4
    strength: 6
    toughness: 6
    wounds: 4
    initiative: 5
    attacks: 4
    leadership: 10
    save: 3+
    weapons: [deathspitter, scything-talons]
    points: 200
    special: [fearless]
    squad: [1, 1]
    wargear: []
    note: The price of its wings is recalled.

  hierodule:
    name: Hierodule
    army: Tyranids
    look: titan-beast
    radius: 2.4
    height: 5.5
    kind: gargantuan
    role: lord-of-war
    weapon_skill: 4
    ballistic_skill: 3
    strength: 10
    toughness: 8
    wounds: 6
    initiative: 3
    attacks: 6
    leadership: 10
    save: 3+
    weapons: [bio-cannon, bio-cannon, scything-talons]
    points: 565
    special: [agile]
    squad: [1, 1]
    wargear: []
    note: Figures recalled.

  sky-titan:
    name: Sky Titan
    army: Tyranids
    look: winged-beast
    radius: 2.4
    height: 5.5
    kind: flying-gargantuan
    role: lord-of-war
    weapon_skill: 5
    ballistic_skill: 3
    strength: 10
    toughness: 8
    wounds: 8
    initiative: 3
    attacks: 4
    leadership: 10
    save: 3+
    weapons: [bio-cannon, bio-cannon, scything-talons]
    points: 735
    squad: [1, 1]
    wargear: []
    note: A suggested stand-in for a Flying Gargantuan Creature.

  burrower:
    name: Burrower
    army: Tyranids
    look: monster
    radius: 1.2
    height: 2.8
    kind: monstrous
    role: heavy-support
    weapon_skill: 3
    ballistic_skill: 0
    strength: 6
    toughness: 6
    wounds: 5
    initiative: 4
    attacks: 4
    leadership: 8
    save: 3+
    weapons: [scything-talons, scything-talons]
    points: 140
    special: [fearless, deep-strike-only]
    squad: [1, 1]
    wargear: []
    note: A suggested stand-in for a unit that must Deep Strike.
