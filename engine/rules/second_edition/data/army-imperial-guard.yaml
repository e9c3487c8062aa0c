# Figures are from BSData's transcription of the army lists, unless a note says otherwise.
# Sizes are suggested, from 28 mm miniatures on their bases.
profiles:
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
    blast_save: 5+
    weapons: [lasgun, frag-grenade]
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
    blast_save: 5+
    weapons: [laspistol, sword, frag-grenade]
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
    blast_save: 5+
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
    blast_save: 5+
    weapons: [bolt-pistol, sword]
    special: [character]
    points: 40
    leader: true
    note: Armour and kit recalled.

  ogryn:
    name: Ogryn
    army: Imperial Guard
    look: ogre
    radius: 0.8
    height: 1.9
    move: 6
    weapon_skill: 4
    ballistic_skill: 3
    strength: 5
    toughness: 5
    wounds: 3
    initiative: 4
    attacks: 2
    leadership: 8
    save: 6+
    blast_save: 5+
    weapons: [ripper-gun]
    special: [fear]
    points: 47
    note: Kit, and the squad of five that shares the cost, recalled.
  rough-rider:
    name: Rough Rider
    army: Imperial Guard
    look: horseman
    radius: 0.7
    height: 1.85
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
    blast_save: 5+
    mount: {move: 8, attacks: 1}
    weapons: [laspistol, sword, frag-grenade]
    points: 20
    note: Figures recalled, kit and cost suggested.
