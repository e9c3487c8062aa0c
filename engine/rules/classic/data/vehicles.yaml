# Speeds, rams, locations, armour, walkers' profiles and most costs are from BSData's transcription.
# Recalled: weapons, mounts, arcs and the crews' profiles. Suggested: sizes and squadron sizes.
# A location covers one face of the D6, or as many as its `faces`, counting up. A vehicle's
# `wounds` are its exposed crew, and its toughness and save are theirs. Costs that the source
# gives without weapons have had them added.
profiles:
  rhino:
    name: Rhino
    army: Space Marines
    look: transport
    radius: 1.8
    height: 1.55
    move: 0
    weapon_skill: 0
    ballistic_skill: 4
    initiative: 4
    attacks: 0
    leadership: 8
    weapons: [boltgun]
    wargear: []
    squad: [1, 3]
    points: 50
    vehicle:
      motive: tracked
      carries: 10
      speed: [8, 18, 25]
      ram: {strength: 7, damage: D12, save_modifier: -5}
      locations:
        - {name: track, armour: [15, 15], table: drive}
        - {name: hull, faces: 4, armour: [20, 18], table: hull}
        - {name: bolter mount, armour: [12, 12], table: weapon}
      mounts:
        - {name: twin bolters, arc: 360, linked: true, location: bolter mount}

  predator:
    name: Predator
    army: Space Marines
    look: tank
    radius: 1.8
    height: 1.8
    move: 0
    weapon_skill: 0
    ballistic_skill: 4
    initiative: 4
    attacks: 0
    leadership: 8
    weapons: [autocannon, lascannon, lascannon]
    wargear: []
    squad: [1, 1]
    points: 205
    note: 90 points, and 115 for its guns.
    vehicle:
      motive: tracked
      speed: [7, 20, 25]
      ram: {strength: 8, damage: D12, save_modifier: -5}
      locations:
        - {name: track, armour: [15, 15], table: drive}
        - {name: hull, faces: 2, armour: [20, 18], table: hull}
        - {name: sponson, armour: [17, 15], table: weapon}
        - {name: turret, faces: 2, armour: [22, 22], table: turret}
      mounts:
        - {name: turret gun, arc: 360, location: turret}
        - {name: left sponson, arc: 180, bearing: -90, location: sponson}
        - {name: right sponson, arc: 180, bearing: 90, location: sponson}

  land-raider:
    name: Land Raider
    army: Space Marines
    look: assault-tank
    radius: 2.2
    height: 2.1
    move: 0
    weapon_skill: 0
    ballistic_skill: 4
    initiative: 4
    attacks: 0
    leadership: 8
    weapons: [lascannon, lascannon]
    wargear: []
    squad: [1, 1]
    points: 220
    vehicle:
      motive: tracked
      carries: 10
      speed: [7, 14, 20]
      ram: {strength: 8, damage: D12, save_modifier: -5}
      locations:
        - {name: track, faces: 2, armour: [17, 17], table: drive}
        - {name: hull, faces: 3, armour: [22, 20], table: hull}
        - {name: lascannon, armour: [18, 18], table: weapon}
      mounts:
        - {name: left sponson, arc: 180, bearing: -90, linked: true, location: lascannon}
        - {name: right sponson, arc: 180, bearing: 90, linked: true, location: lascannon}

  land-speeder:
    name: Land Speeder
    army: Space Marines
    look: skimmer
    radius: 1.3
    height: 1.55
    move: 0
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 4
    leadership: 8
    save: 3+
    weapons: [multi-melta]
    wargear: []
    squad: [1, 3]
    points: 145
    vehicle:
      motive: skimmer
      speed: [10, 20, 30]
      ram: {strength: 6, damage: D6, save_modifier: -3}
      locations:
        - {name: crew, faces: 2, table: crew}
        - {name: body, faces: 4, armour: [10, 12], table: light}
      mounts:
        - {name: gun, arc: 180, location: body}

  marine-bike:
    name: Marine Biker
    army: Space Marines
    look: bike
    radius: 0.95
    height: 1.25
    move: 0
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    initiative: 4
    leadership: 8
    save: 3+
    weapons: [boltgun]
    wargear: []
    squad: [1, 5]
    points: 47
    vehicle:
      motive: wheeled
      bike: true
      speed: [10, 15, 30]
      ram: {strength: 5, damage: D4, save_modifier: -2}
      locations:
        - {name: rider, faces: 2, table: crew}
        - {name: bike, faces: 4, armour: [10, 10], table: light}
      mounts:
        - {name: twin bolters, linked: true, location: bike}

  marine-dreadnought:
    name: Marine Dreadnought
    army: Space Marines
    look: walker
    radius: 1.2
    height: 2.05
    move: 6
    weapon_skill: 6
    ballistic_skill: 6
    strength: 7
    initiative: 5
    attacks: 3
    leadership: 10
    weapons: [assault-cannon, power-fist]
    wargear: []
    squad: [1, 1]
    points: 166
    note: 115 points, and 51 for its arms.
    vehicle:
      motive: walker
      ram: {strength: 7, damage: D10, save_modifier: -4}
      locations:
        - {name: legs, armour: [20, 18], table: legs}
        - {name: left arm, armour: [19, 17], table: arm}
        - {name: right arm, armour: [19, 17], table: arm}
        - {name: body, faces: 3, armour: [21, 19], table: walker-body}
      mounts:
        - {name: right arm, location: right arm}
        - {name: left arm, location: left arm}

  leman-russ:
    name: Leman Russ
    army: Imperial Guard
    look: tank
    radius: 2
    height: 1.9
    move: 0
    weapon_skill: 0
    ballistic_skill: 3
    initiative: 3
    attacks: 0
    leadership: 7
    weapons: [battle-cannon, lascannon, heavy-bolter, heavy-bolter]
    wargear: []
    squad: [1, 1]
    points: 205
    vehicle:
      motive: tracked
      speed: [5, 10, 20]
      ram: {strength: 8, damage: D12, save_modifier: -5}
      locations:
        - {name: track, armour: [16, 16], table: drive}
        - {name: hull, faces: 2, armour: [22, 18], table: hull}
        - {name: sponson, armour: [17, 17], table: weapon}
        - {name: turret, faces: 2, armour: [25, 22], table: turret}
      mounts:
        - {name: turret gun, arc: 360, location: turret}
        - {name: hull gun}
        - {name: left sponson, arc: 180, bearing: -90, location: sponson}
        - {name: right sponson, arc: 180, bearing: 90, location: sponson}

  chimera:
    name: Chimera
    army: Imperial Guard
    look: carrier
    radius: 1.8
    height: 1.55
    move: 0
    weapon_skill: 0
    ballistic_skill: 3
    initiative: 3
    attacks: 0
    leadership: 7
    weapons: [multi-laser, heavy-bolter]
    wargear: []
    squad: [1, 1]
    points: 140
    note: It carries a squad; twelve seats are recalled.
    vehicle:
      motive: tracked
      carries: 12
      speed: [6, 12, 20]
      ram: {strength: 8, damage: D12, save_modifier: -5}
      locations:
        - {name: track, faces: 2, armour: [16, 16], table: drive}
        - {name: hull, faces: 3, armour: [21, 18], table: hull}
        - {name: turret, armour: [20, 20], table: turret}
      mounts:
        - {name: turret gun, arc: 360, location: turret}
        - {name: hull gun}

  battlewagon:
    name: Battlewagon
    army: Orks
    look: truck
    radius: 2
    height: 1.9
    move: 0
    weapon_skill: 0
    ballistic_skill: 3
    initiative: 2
    attacks: 0
    leadership: 7
    weapons: [heavy-bolter]
    wargear: []
    squad: [1, 3]
    points: 65
    note: 50 points, and 15 for its gun. Its gun and seats are suggested.
    vehicle:
      motive: wheeled
      carries: 10
      speed: [8, 18, 25]
      ram: {strength: 8, damage: D12, save_modifier: -5}
      locations:
        - {name: wheel, armour: [15, 15], table: drive}
        - {name: hull, faces: 3, armour: [20, 18], table: hull}
        - {name: passenger, faces: 2, table: passenger}
      mounts:
        - {name: gun, arc: 360}

  war-buggy:
    name: War Buggy
    army: Orks
    look: buggy
    radius: 1.4
    height: 1.45
    move: 0
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 4
    wounds: 2
    initiative: 2
    leadership: 7
    save: 6+
    weapons: [heavy-bolter]
    wargear: []
    squad: [1, 5]
    points: 60
    note: 45 points, and 15 for its gun.
    vehicle:
      motive: wheeled
      speed: [8, 16, 30]
      ram: {strength: 6, damage: D6, save_modifier: -3}
      locations:
        - {name: crew, faces: 3, table: crew}
        - {name: body, faces: 3, armour: [10, 10], table: light}
      mounts:
        - {name: gun, arc: 180, location: body}

  warbike:
    name: Warbike
    army: Orks
    look: {hull: bike, body: brute, head: tusked, pose: rider, skin: "#5f9a35", cloth: "#4c4238"}
    radius: 0.95
    height: 1.25
    move: 0
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 4
    initiative: 2
    leadership: 7
    save: 6+
    weapons: [autocannon]
    wargear: []
    squad: [1, 5]
    points: 45
    vehicle:
      motive: wheeled
      bike: true
      speed: [8, 12, 30]
      ram: {strength: 5, damage: D4, save_modifier: -2}
      locations:
        - {name: rider, faces: 3, table: crew}
        - {name: bike, faces: 3, armour: [10, 12], table: light}
      mounts:
        - {name: twin guns, linked: true, location: bike}

  ork-dreadnought:
    name: Ork Dreadnought
    army: Orks
    look: can-walker
    radius: 1.2
    height: 2.05
    move: 6
    weapon_skill: 5
    ballistic_skill: 4
    strength: 6
    initiative: 3
    attacks: 4
    leadership: 6
    weapons: [heavy-bolter, power-fist]
    wargear: []
    squad: [1, 1]
    points: 145
    note: 120 points, and 25 for its arms.
    vehicle:
      motive: walker
      ram: {strength: 7, damage: D10, save_modifier: -4}
      locations:
        - {name: legs, armour: [18, 18], table: legs}
        - {name: left arm, armour: [16, 16], table: arm}
        - {name: right arm, armour: [16, 16], table: arm}
        - {name: body, faces: 3, armour: [20, 17], table: walker-body}
      mounts:
        - {name: right arm, location: right arm}
        - {name: left arm, location: left arm}

  falcon:
    name: Falcon
    army: Eldar
    look: grav-tank
    radius: 2
    height: 2.05
    move: 0
    weapon_skill: 0
    ballistic_skill: 4
    initiative: 4
    attacks: 0
    leadership: 8
    weapons: [lascannon, shuriken-catapult]
    wargear: []
    squad: [1, 1]
    points: 198
    vehicle:
      motive: skimmer
      carries: 6
      speed: [8, 20, 30]
      ram: {strength: 7, damage: D12, save_modifier: -5}
      locations:
        - {name: motor, armour: [18, 18], table: drive}
        - {name: hull, faces: 3, armour: [18, 18], table: hull}
        - {name: turret, faces: 2, armour: [18, 18], table: turret}
      mounts:
        - {name: turret gun, arc: 360, location: turret}
        - {name: chin guns, linked: true}

  jetbike:
    name: Jetbike
    army: Eldar
    look: jetbike
    radius: 0.95
    height: 1.35
    move: 0
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    initiative: 4
    leadership: 8
    save: 5+
    weapons: [shuriken-catapult]
    wargear: []
    squad: [1, 6]
    points: 35
    note: Cost suggested.
    vehicle:
      motive: skimmer
      bike: true
      speed: [10, 18, 35]
      ram: {strength: 5, damage: D4, save_modifier: -2}
      locations:
        - {name: rider, faces: 2, table: crew}
        - {name: bike, faces: 4, armour: [12, 10], table: light}
      mounts:
        - {name: twin catapults, linked: true, location: bike}

  eldar-dreadnought:
    name: Eldar Dreadnought
    army: Eldar
    look: walker
    radius: 1.2
    height: 2.6
    move: 8
    weapon_skill: 6
    ballistic_skill: 6
    strength: 5
    initiative: 6
    attacks: 3
    leadership: 8
    weapons: [shuriken-cannon, power-fist]
    wargear: []
    squad: [1, 1]
    points: 190
    note: 160 points, and 30 for its arms.
    vehicle:
      motive: walker
      ram: {strength: 6, damage: D8, save_modifier: -3}
      locations:
        - {name: legs, faces: 2, armour: [18, 18], table: legs}
        - {name: left arm, armour: [18, 18], table: arm}
        - {name: right arm, armour: [18, 18], table: arm}
        - {name: head, faces: 2, armour: [22, 18], table: walker-body}
      mounts:
        - {name: right arm, location: right arm}
        - {name: left arm, location: left arm}
