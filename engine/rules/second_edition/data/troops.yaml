# Figures are from BSData's transcription of the army lists, unless a note says otherwise.
# Heights are suggested, from 28 mm miniatures on their bases.
profiles:
  space-marine:
    name: Space Marine
    army: Space Marines
    look: marine
    height: 1.45
    move: 4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [boltgun, bolt-pistol]
    special: [rapid-fire, shaken-first]
    points: 30

  marine-sergeant:
    name: Marine Sergeant
    army: Space Marines
    look: marine
    height: 1.45
    move: 4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [boltgun, bolt-pistol]
    special: [rapid-fire, shaken-first]
    points: 30
    leader: true

  terminator:
    name: Terminator
    army: Space Marines
    look: terminator
    height: 1.6
    move: 4
    weapon_skill: 5
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 5
    attacks: 1
    leadership: 9
    save: 3+
    save_dice: 2
    weapons: [storm-bolter, power-fist]
    special: [rapid-fire, shaken-first, targeter]
    points: 63
    note: Kit recalled.

  scout:
    name: Scout
    army: Space Marines
    look: scout
    height: 1.3
    move: 4
    weapon_skill: 4
    ballistic_skill: 3
    strength: 4
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 7
    save: 4+
    weapons: [bolt-pistol]
    special: [shaken-first, infiltrate]
    points: 20
    note: Kit and special rules recalled.

  marine-captain:
    name: Marine Captain
    army: Space Marines
    look: marine
    height: 1.45
    move: 4
    weapon_skill: 7
    ballistic_skill: 7
    strength: 5
    toughness: 5
    wounds: 3
    initiative: 7
    attacks: 3
    leadership: 10
    save: 3+
    weapons: [bolt-pistol]
    special: [rapid-fire, shaken-first, commander]
    points: 96
    leader: true
    note: Armour and kit recalled.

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
    weapons: [bolt-pistol, axe]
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

  guardsman:
    name: Guardsman
    army: Imperial Guard
    look: soldier
    height: 1.3
    move: 4
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 7
    save: 6+
    weapons: [lasgun]
    points: 10
    note: The squad of ten that the cost is shared among is recalled.

  guard-sergeant:
    name: Guard Sergeant
    army: Imperial Guard
    look: soldier
    height: 1.3
    move: 4
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 7
    save: 6+
    weapons: [laspistol, sword]
    points: 10
    leader: true
    note: Kit recalled.

  guard-captain:
    name: Guard Captain
    army: Imperial Guard
    look: officer
    height: 1.3
    move: 4
    weapon_skill: 5
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 5
    attacks: 2
    leadership: 8
    save: 6+
    weapons: [laspistol, sword]
    special: [commander]
    points: 75
    leader: true
    note: Armour and kit recalled.

  commissar:
    name: Commissar
    army: Imperial Guard
    look: officer
    height: 1.3
    move: 4
    weapon_skill: 5
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 5
    attacks: 2
    leadership: 10
    save: 6+
    weapons: [bolt-pistol, sword]
    special: [character]
    points: 40
    leader: true
    note: Armour and kit recalled.
