# Figures are from BSData's transcription of the army lists, unless a note says otherwise.
# Sizes are suggested, from 28 mm miniatures on their bases.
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
    weapons: [boltgun, bolt-pistol, frag-grenade]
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
    weapons: [boltgun, bolt-pistol, frag-grenade]
    special: [rapid-fire, shaken-first]
    points: 30
    leader: true

  assault-marine:
    name: Assault Marine
    army: Space Marines
    look: jump-marine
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
    weapons: [bolt-pistol, chainsword, frag-grenade, jump-pack]
    special: [rapid-fire, shaken-first]
    points: 35
    note: Kit recalled, cost suggested.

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
    special: [rapid-fire, shaken-first, targeter, teleport, never-hides, ignores-fire]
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
    weapons: [bolt-pistol, frag-grenade]
    special: [shaken-first, infiltrate, dispersed]
    points: 20
    note: Kit and special rules recalled.

  marine-captain:
    name: Marine Captain
    army: Space Marines
    look: captain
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

  lexicanium:
    name: Lexicanium
    army: Space Marines
    look: captain
    height: 1.45
    move: 4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 5
    wounds: 1
    initiative: 5
    attacks: 1
    leadership: 8
    save: 3+
    mastery: 1
    weapons: [bolt-pistol]
    special: [rapid-fire, shaken-first, character]
    points: 53
    leader: true
    note: Armour, kit and mastery recalled.

  codicier:
    name: Codicier
    army: Space Marines
    look: captain
    height: 1.45
    move: 4
    weapon_skill: 5
    ballistic_skill: 5
    strength: 5
    toughness: 5
    wounds: 2
    initiative: 5
    attacks: 1
    leadership: 8
    save: 3+
    mastery: 2
    weapons: [bolt-pistol]
    special: [rapid-fire, shaken-first, character]
    points: 97
    leader: true
    note: Armour, kit and mastery recalled.

  chief-librarian:
    name: Chief Librarian
    army: Space Marines
    look: captain
    height: 1.45
    move: 4
    weapon_skill: 7
    ballistic_skill: 7
    strength: 5
    toughness: 5
    wounds: 4
    initiative: 7
    attacks: 3
    leadership: 9
    save: 3+
    mastery: 4
    weapons: [bolt-pistol]
    special: [rapid-fire, shaken-first, character]
    points: 196
    leader: true
    note: Armour, kit and mastery recalled.
