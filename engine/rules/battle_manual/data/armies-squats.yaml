# Profiles and saves are recalled unless a note says otherwise. Points are 2nd edition's, or
# suggested. Sizes and wargear lists are suggested.
profiles:
  squat:
    name: Squat Warrior
    army: Squats
    look: stout
    height: 1.15
    move: 3
    weapon_skill: 4
    ballistic_skill: 3
    strength: 3
    toughness: 4
    wounds: 1
    initiative: 2
    attacks: 1
    leadership: 9
    save: 6+
    protection: protected
    weapons: [lasgun, laspistol, frag-grenade]
    wargear:
      [boltgun, flamer, meltagun, plasma-gun, graviton-gun, auxiliary-grenade-launcher,
       auxiliary-grenade-launcher-krak, heavy-bolter, heavy-bolter-hellfire, autocannon,
       lascannon, missile-launcher, missile-launcher-full, multi-melta, heavy-plasma,
       conversion-beamer, heavy-webber, suspensors, frag-grenade, krak-grenade, smoke-grenade,
       blind-grenade, plasma-grenade, photon-flash-grenade, anti-plant-grenade,
       tanglefoot-grenade, choke-grenade, haywire-grenade]
    points: 13
    squad: [5, 10]
    led_by: [squat-leader]

  squat-leader:
    name: Squat Squad Leader
    army: Squats
    look: stout
    height: 1.15
    move: 3
    weapon_skill: 5
    ballistic_skill: 4
    strength: 3
    toughness: 4
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 9
    save: 6+
    protection: protected
    weapons: [boltgun, bolt-pistol, axe]
    wargear: &officer
      [bolt-pistol, plasma-pistol, hand-flamer, needle-pistol, web-pistol, sword, chainsword,
       power-sword, power-axe, power-fist, digital-laser, frag-grenade, krak-grenade,
       smoke-grenade, blind-grenade, plasma-grenade, photon-flash-grenade, anti-plant-grenade,
       tanglefoot-grenade, choke-grenade, haywire-grenade, hallucinogen-grenade, scare-grenade,
       rad-grenade, toxin-grenade, stasis-grenade, virus-grenade, vortex-grenade]
    points: 18
    leader: true

  hearthguard:
    name: Hearthguard
    army: Squats
    look: stout-exo
    height: 1.3
    move: 3
    weapon_skill: 5
    ballistic_skill: 4
    strength: 3
    toughness: 4
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 9
    save: 3+
    protection: sealed
    weapons: [bolt-pistol, power-axe]
    special: [suspensors]
    wargear: *officer
    points: 38
    squad: [3, 5]
    note: Its exo-armour is suggested.

  squat-warlord:
    name: Squat Warlord
    army: Squats
    look: stout-lord
    height: 1.25
    move: 3
    weapon_skill: 7
    ballistic_skill: 6
    strength: 4
    toughness: 5
    wounds: 3
    initiative: 5
    attacks: 3
    leadership: 10
    save: 4+
    protection: protected
    weapons: [bolt-pistol, power-axe]
    special: [commander]
    wargear: *officer
    points: 85
    leader: true

  thudd-gun:
    name: Thudd Gun
    army: Squats
    look: multi-gun-platform
    radius: 0.9
    height: 1.2
    move: 4
    weapon_skill: 0
    ballistic_skill: 0
    initiative: 0
    attacks: 0
    leadership: 0
    protection: robot
    weapons: [thudd-shells]
    wargear: []
    squad: [3, 3]
    points: 55
    note: Two models on foot in its unit are its crew. Its size and cost are suggested.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: crewed-weapon}
      mounts:
        - {name: gun, arc: 90, location: weapon}
