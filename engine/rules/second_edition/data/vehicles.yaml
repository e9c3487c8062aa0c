# Support weapons. The vehicles that both editions have are in ../../classic/data.
profiles:
  tarantula:
    name: Tarantula
    army: Space Marines
    look: gun-platform
    radius: 0.9
    height: 0.92
    move: 4
    weapon_skill: 0
    ballistic_skill: 0
    initiative: 0
    attacks: 0
    leadership: 0
    weapons: [heavy-bolter]
    wargear: []
    squad: [2, 12]
    points: 40
    note: Every figure is suggested. A model on foot in its unit fires it.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: support-weapon}
      mounts:
        - {name: gun, linked: true, location: weapon}

  rapier:
    name: Rapier
    army: Imperial Guard
    look: gun-platform
    radius: 0.9
    height: 0.92
    move: 4
    weapon_skill: 0
    ballistic_skill: 0
    initiative: 0
    attacks: 0
    leadership: 0
    weapons: [lascannon]
    wargear: []
    squad: [2, 12]
    points: 65
    note: Every figure is suggested. A model on foot in its unit fires it.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: support-weapon}
      mounts:
        - {name: gun, location: weapon}

  field-gun:
    name: Ork Field Gun
    army: Orks
    look: gun-platform
    radius: 0.9
    height: 0.92
    move: 4
    weapon_skill: 0
    ballistic_skill: 0
    initiative: 0
    attacks: 0
    leadership: 0
    weapons: [autocannon]
    wargear: []
    squad: [2, 12]
    points: 40
    note: Every figure is suggested. A model on foot in its unit fires it.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: support-weapon}
      mounts:
        - {name: gun, location: weapon}

  grav-platform:
    name: Anti-grav Platform
    army: Eldar
    look: gun-platform
    radius: 0.9
    height: 0.92
    move: 5
    weapon_skill: 0
    ballistic_skill: 0
    initiative: 0
    attacks: 0
    leadership: 0
    weapons: [lascannon]
    wargear: []
    squad: [2, 12]
    points: 60
    note: Every figure is suggested. A model on foot in its unit fires it.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: support-weapon}
      mounts:
        - {name: gun, location: weapon}
