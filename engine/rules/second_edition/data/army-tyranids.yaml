# Figures are from BSData's transcription of the army lists, unless a note says otherwise.
# Sizes are suggested, from 28 mm miniatures on their bases.
profiles:
  termagant:
    name: Termagant
    army: Tyranids
    look: gun-beast
    height: 1.1
    move: 6
    weapon_skill: 4
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 5
    weapons: [fleshborer]
    special: [ignores-fire]
    points: 6
    note: Kit recalled.

  hormagaunt:
    name: Hormagaunt
    army: Tyranids
    look: clawed-beast
    height: 1.1
    move: 6
    weapon_skill: 4
    ballistic_skill: 0
    strength: 4
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 2
    leadership: 5
    special: [ignores-fire]
    points: 8

  genestealer:
    name: Genestealer
    army: Tyranids
    look: clawed-beast
    height: 1.4
    move: 6
    weapon_skill: 7
    ballistic_skill: 0
    strength: 6
    toughness: 4
    wounds: 1
    initiative: 7
    attacks: 4
    leadership: 10
    save: 5+
    special: [ignores-fire]
    points: 28

  tyranid-warrior:
    name: Tyranid Warrior
    army: Tyranids
    look: war-beast
    radius: 0.8
    height: 2.1
    move: 6
    weapon_skill: 6
    ballistic_skill: 4
    strength: 5
    toughness: 5
    wounds: 2
    initiative: 5
    attacks: 3
    leadership: 10
    save: 5+
    weapons: [bonesword, bonesword]
    special: [ignores-fire]
    points: 55

  lictor:
    name: Lictor
    army: Tyranids
    look: war-beast
    radius: 0.8
    height: 2.1
    move: 6
    weapon_skill: 7
    ballistic_skill: 4
    strength: 6
    toughness: 5
    wounds: 3
    initiative: 8
    attacks: 4
    leadership: 10
    save: 5+
    worst_save: 5+
    special: [fear, infiltrate, ignores-fire]
    points: 96
    note: Infiltration recalled.

  carnifex:
    name: Carnifex
    army: Tyranids
    look: monster
    radius: 1.2
    height: 2.8
    move: 6
    weapon_skill: 6
    ballistic_skill: 4
    strength: 7
    toughness: 8
    wounds: 10
    initiative: 6
    attacks: 4
    leadership: 10
    save: 3+
    save_dice: 2
    weapons: [bio-plasma]
    special: [monstrous, terror, ignores-fire]
    points: 199
    note: Kit and terror recalled.

  hive-tyrant:
    name: Hive Tyrant
    army: Tyranids
    look: monster
    radius: 1
    height: 3
    move: 6
    weapon_skill: 9
    ballistic_skill: 7
    strength: 6
    toughness: 6
    wounds: 5
    initiative: 8
    attacks: 5
    leadership: 10
    save: 4+
    mastery: 4
    weapons: [bonesword]
    special: [commander, monstrous, terror, ignores-fire]
    points: 164
    note: Kit recalled.
  ripper-swarm:
    name: Ripper Swarm
    army: Tyranids
    look: swarm
    radius: 0.7
    height: 0.6
    move: 6
    weapon_skill: 3
    ballistic_skill: 0
    strength: 3
    toughness: 3
    wounds: 3
    initiative: 2
    attacks: 3
    leadership: 10
    special: [small, ignores-fire]
    points: 20
    note: Figures and cost suggested.
