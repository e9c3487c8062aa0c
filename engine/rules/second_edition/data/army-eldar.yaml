# Figures are from BSData's transcription of the army lists, unless a note says otherwise.
# Sizes are suggested, from 28 mm miniatures on their bases.
profiles:
  guardian:
    name: Guardian
    army: Eldar
    look: slender-alien
    height: 1.4
    move: 5
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 5+
    weapons: [shuriken-catapult]
    points: 14
    note: The cost of its gun is suggested.

  dire-avenger:
    name: Dire Avenger
    army: Eldar
    look: slender-alien
    height: 1.4
    move: 5
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 6
    attacks: 1
    leadership: 9
    save: 4+
    weapons: [shuriken-catapult]
    points: 22
    note: Kit recalled.

  howling-banshee:
    name: Howling Banshee
    army: Eldar
    look: slender-duellist
    height: 1.4
    move: 6
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 6
    attacks: 1
    leadership: 9
    save: 4+
    weapons: [laspistol, power-sword]
    points: 27
    note: Kit recalled.

  striking-scorpion:
    name: Striking Scorpion
    army: Eldar
    look: slender-duellist
    height: 1.4
    move: 5
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 6
    attacks: 1
    leadership: 9
    save: 3+
    weapons: [shuriken-pistol, chainsword]
    points: 26
    note: Kit recalled.

  fire-dragon:
    name: Fire Dragon
    army: Eldar
    look: slender-alien
    height: 1.4
    move: 5
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 9
    save: 3+
    weapons: [meltagun]
    points: 28
    note: Kit recalled.

  dark-reaper:
    name: Dark Reaper
    army: Eldar
    look: slender-alien
    height: 1.4
    move: 4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 9
    save: 3+
    weapons: [missile-launcher]
    points: 67
    note: Kit recalled.

  farseer:
    name: Farseer
    army: Eldar
    look: seer
    height: 1.45
    move: 5
    weapon_skill: 7
    ballistic_skill: 7
    strength: 4
    toughness: 5
    wounds: 4
    initiative: 9
    attacks: 3
    leadership: 10
    save: 4+
    worst_save: 4+
    mastery: 4
    weapons: [shuriken-pistol]
    special: [commander]
    points: 170
    leader: true
    note: Kit and mastery recalled.

  avatar:
    name: Avatar
    army: Eldar
    look: war-god
    radius: 1
    height: 3
    move: 6
    weapon_skill: 10
    ballistic_skill: 10
    strength: 8
    toughness: 8
    wounds: 7
    initiative: 10
    attacks: 5
    leadership: 10
    save: 2+
    worst_save: 4+
    weapons: [sword]
    special: [character, monstrous, terror, daemon, ignores-fire]
    points: 300
    note: Kit and special rules recalled.
