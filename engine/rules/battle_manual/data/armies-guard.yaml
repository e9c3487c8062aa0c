# Profiles and saves are recalled unless a note says otherwise. Points are 2nd edition's, or
# suggested. Sizes and wargear lists are suggested.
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
    protection: protected
    weapons: [lasgun, frag-grenade]
    wargear:
      [flamer, meltagun, plasma-gun, graviton-gun, auxiliary-grenade-launcher,
       auxiliary-grenade-launcher-krak, heavy-bolter, heavy-bolter-hellfire, autocannon,
       lascannon, missile-launcher, missile-launcher-full, multi-melta, heavy-plasma,
       conversion-beamer, heavy-webber, heavy-stubber, multi-laser, autogun, shotgun, musket, bow,
       crossbow, combat-blade, suspensors, frag-grenade, krak-grenade, smoke-grenade,
       blind-grenade, plasma-grenade, photon-flash-grenade, anti-plant-grenade,
       tanglefoot-grenade, choke-grenade, haywire-grenade]
    points: 10
    squad: [5, 10]
    led_by: [guard-sergeant]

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
    protection: protected
    weapons: [laspistol, sword, frag-grenade]
    wargear: &officer
      [autopistol, bolt-pistol, plasma-pistol, hand-flamer, needle-pistol, web-pistol, sword,
       chainsword, power-sword, power-axe, power-fist, digital-laser, hand-bow, frag-grenade,
       krak-grenade, smoke-grenade, blind-grenade, plasma-grenade, photon-flash-grenade,
       anti-plant-grenade, tanglefoot-grenade, choke-grenade, haywire-grenade,
       hallucinogen-grenade, scare-grenade, rad-grenade, toxin-grenade, stasis-grenade,
       virus-grenade, vortex-grenade, psyk-out-grenade]
    points: 10
    leader: true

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
    protection: protected
    weapons: [laspistol, sword]
    special: [commander]
    wargear: *officer
    points: 75
    leader: true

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
    protection: protected
    weapons: [bolt-pistol, sword]
    special: [character]
    wargear: *officer
    points: 40
    leader: true

  judge:
    name: Arbites Judge
    army: Imperial Guard
    look: officer
    height: 1.3
    move: 4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 4+
    protection: protected
    weapons: [shotgun, power-maul]
    wargear:
      [boltgun, web-pistol, heavy-webber, needle-pistol, choke-grenade, tanglefoot-grenade,
       photon-flash-grenade, scare-grenade, smoke-grenade]
    points: 22
    squad: [5, 10]
    note: Its profile is suggested.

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
    protection: protected
    weapons: [laspistol, hunting-lance]
    wargear: [sword, chainsword, frag-grenade, krak-grenade]
    points: 25
    mount: {move: 8, attacks: 1}
    squad: [3, 10]
    note: Its horse is borrowed from 2nd edition.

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
    protection: protected
    weapons: [ripper-gun, axe]
    special: [fear]
    wargear: &ogryn [frag-grenade]
    points: 47
    squad: [3, 5]
    led_by: [bonehead]
    note: Its profile is borrowed from 2nd edition.

  bonehead:
    name: Ogryn Bonehead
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
    leadership: 9
    save: 6+
    protection: protected
    weapons: [ripper-gun, axe]
    special: [fear]
    wargear: *ogryn
    points: 52
    leader: true
    note: Its profile is suggested.

  rapier:
    name: Rapier
    army: Imperial Guard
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
    weapons: [laser-destroyer]
    wargear: []
    special: [cross-country]
    squad: [3, 3]
    points: 65
    note: Two models on foot in its unit are its crew. Its size and cost are suggested.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: crewed-weapon}
      mounts:
        - {name: gun, arc: 45, location: weapon}
