# Figures are from BSData's transcription of the army lists, unless a note says otherwise.
# Sizes are suggested, from 28 mm miniatures on their bases.
profiles:
  ork-boy:
    name: Ork Boy
    army: Orks
    look: ork
    height: 1.4
    move: 4
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 4
    wounds: 1
    initiative: 2
    attacks: 1
    leadership: 7
    save: 6+
    blast_save: 5+
    weapons: [bolt-pistol, axe, frag-grenade]
    points: 12

  nob:
    name: Nob
    army: Orks
    look: ork-boss
    height: 1.45
    move: 4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 4
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 8
    save: 6+
    blast_save: 5+
    weapons: [bolt-pistol, axe]
    points: 13
    leader: true
    note: Kit recalled.

  warboss:
    name: Warboss
    army: Orks
    look: ork-boss
    height: 1.6
    move: 4
    weapon_skill: 6
    ballistic_skill: 6
    strength: 4
    toughness: 5
    wounds: 3
    initiative: 5
    attacks: 3
    leadership: 9
    save: 6+
    blast_save: 5+
    weapons: [bolt-pistol, axe]
    special: [commander]
    points: 65
    leader: true
    note: Armour and kit recalled.

  gretchin:
    name: Gretchin
    army: Orks
    look: goblin
    height: 0.95
    move: 4
    weapon_skill: 2
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 2
    attacks: 1
    leadership: 5
    weapons: [autogun]
    points: 5
    note: Kit recalled.
