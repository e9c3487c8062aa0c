profiles:
  d-cannon-platform:
    name: D-cannon Platform
    army: Eldar
    look: gun-platform
    radius: 0.9
    height: 1.2
    move: 4
    weapon_skill: 0
    ballistic_skill: 0
    initiative: 0
    attacks: 0
    leadership: 0
    protection: robot
    weapons: [d-cannon]
    wargear: []
    squad: [3, 3]
    points: 80
    note: Two models on foot in its unit are its crew. Its size and cost are suggested.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: crewed-weapon}
      mounts:
        - {name: gun, arc: 90, location: weapon}

  mole-mortar:
    name: Mole Mortar
    army: Squats
    look: mortar-platform
    radius: 0.9
    height: 1.2
    move: 2
    weapon_skill: 0
    ballistic_skill: 0
    initiative: 0
    attacks: 0
    leadership: 0
    protection: robot
    weapons: [mole-torpedoes]
    wargear: []
    special: [spotter]
    squad: [3, 3]
    points: 50
    note: Two models on foot in its unit are its crew. Its size and cost are suggested.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: crewed-weapon}
      mounts:
        - {name: gun, arc: 90, location: weapon}

  death-jester:
    name: Death Jester
    army: Harlequins
    look: grim-masquer
    height: 1.45
    move: 6
    weapon_skill: 5
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 6
    attacks: 2
    leadership: 9
    save: 4+
    protection: sealed
    weapons: [shrieker-cannon]
    wargear: []
    special: [two-guns]
    points: 70
    squad: [1, 3]
    note: Its profile is suggested.

  harlequin-warlock:
    name: Harlequin Warlock
    army: Harlequins
    look: hooded-masquer
    height: 1.45
    move: 6
    weapon_skill: 6
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 7
    attacks: 2
    leadership: 9
    save: 5+
    protection: sealed
    weapons: [shuriken-pistol, power-sword, pack-grenade-launcher-hallucinogen]
    wargear: [pack-grenade-launcher, pack-grenade-launcher-krak, harlequins-kiss]
    special: [character, two-guns]
    points: 90
    squad: [1, 1]
    note: Its profile is suggested.

  cyclone-terminator:
    name: Cyclone Terminator
    army: Space Marines
    look: missile-terminator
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
    save: 2+
    protection: terminator
    weapons: [storm-bolter, cyclone]
    wargear: []
    special: [built-in-guns, ignores-fire]
    points: 110
    squad: [1, 2]
    note: Its profile is suggested.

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
    protection: sealed
    weapons: [missile-launcher]
    wargear: [missile-launcher-full]
    special: [suspensors]
    points: 62
    squad: [3, 7]
    note: Its profile is borrowed from 2nd edition. Its suspensors and cost are suggested.

  ratling:
    name: Ratling Sniper
    army: Imperial Guard
    look: halfling
    height: 0.9
    move: 4
    weapon_skill: 2
    ballistic_skill: 4
    strength: 2
    toughness: 2
    wounds: 1
    initiative: 5
    attacks: 1
    leadership: 6
    save: 6+
    protection: protected
    weapons: [needle-sniper-rifle]
    wargear: [laspistol]
    points: 15
    squad: [3, 10]
    note: Its profile is suggested.
