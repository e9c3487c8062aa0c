# Profiles and saves are recalled unless a note says otherwise. Points are 2nd edition's, or
# suggested. Sizes and wargear lists are suggested.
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
    save: 4+
    protection: sealed
    weapons: [boltgun, bolt-pistol, frag-grenade]
    special: [suspensors]
    wargear:
      [flamer, meltagun, plasma-gun, graviton-gun, auxiliary-grenade-launcher,
       auxiliary-grenade-launcher-krak, heavy-bolter, heavy-bolter-hellfire, autocannon,
       lascannon, missile-launcher, missile-launcher-full, multi-melta, heavy-plasma,
       conversion-beamer, heavy-webber, combat-blade, targeter, frag-grenade, krak-grenade,
       smoke-grenade, blind-grenade, plasma-grenade, photon-flash-grenade, anti-plant-grenade,
       tanglefoot-grenade, choke-grenade, haywire-grenade]
    points: 30
    squad: [5, 10]
    led_by: [marine-sergeant]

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
    save: 4+
    protection: sealed
    weapons: [boltgun, bolt-pistol, frag-grenade]
    special: [suspensors]
    wargear: &officer
      [bolt-pistol, plasma-pistol, hand-flamer, needle-pistol, web-pistol, sword, chainsword,
       power-sword, power-axe, power-fist, digital-laser, frag-grenade, krak-grenade,
       smoke-grenade, blind-grenade, plasma-grenade, photon-flash-grenade, anti-plant-grenade,
       tanglefoot-grenade, choke-grenade, haywire-grenade, hallucinogen-grenade, scare-grenade,
       rad-grenade, toxin-grenade, stasis-grenade, virus-grenade, vortex-grenade,
       psyk-out-grenade]
    points: 30
    leader: true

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
    protection: protected
    weapons: [bolt-pistol, frag-grenade]
    wargear:
      [boltgun, shotgun, needle-sniper-rifle, heavy-bolter, chainsword, frag-grenade,
       krak-grenade, smoke-grenade, blind-grenade, plasma-grenade, photon-flash-grenade,
       anti-plant-grenade, tanglefoot-grenade, choke-grenade, haywire-grenade]
    points: 20
    squad: [5, 10]
    note: Its profile is borrowed from 2nd edition.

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
    save: 4+
    protection: sealed
    weapons: [bolt-pistol, power-sword]
    special: [suspensors, commander]
    wargear: *officer
    points: 102
    leader: true

  lexicanium:
    name: Lexicanium
    army: Space Marines
    look: librarian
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
    save: 4+
    protection: sealed
    weapons: [bolt-pistol, force-sword]
    special: [suspensors, character]
    wargear: &psyker
      [force-sword, force-axe, force-staff, nemesis-weapon, plasma-pistol, frag-grenade,
       krak-grenade, smoke-grenade, blind-grenade, plasma-grenade, photon-flash-grenade,
       anti-plant-grenade, tanglefoot-grenade, choke-grenade, haywire-grenade,
       hallucinogen-grenade, scare-grenade, rad-grenade, toxin-grenade, stasis-grenade,
       virus-grenade, vortex-grenade]
    points: 45
    mastery: 1
    leader: true
    note: Its profile is borrowed from 2nd edition.

  codicier:
    name: Codicier
    army: Space Marines
    look: librarian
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
    save: 4+
    protection: sealed
    weapons: [bolt-pistol, force-sword]
    special: [suspensors, character]
    wargear: *psyker
    points: 70
    mastery: 2
    leader: true
    note: Its profile is borrowed from 2nd edition.

  chief-librarian:
    name: Chief Librarian
    army: Space Marines
    look: librarian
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
    save: 4+
    protection: sealed
    weapons: [bolt-pistol, force-sword]
    special: [suspensors, character]
    wargear: *psyker
    points: 140
    mastery: 4
    leader: true
    note: Its profile is borrowed from 2nd edition.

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
    save: 2+
    protection: terminator
    weapons: [storm-bolter, power-fist]
    special: [built-in-guns, ignores-fire]
    wargear: &terminator [assault-cannon, heavy-flamer, chainfist, targeter]
    points: 63
    squad: [3, 5]
    led_by: [terminator-sergeant]

  terminator-sergeant:
    name: Terminator Sergeant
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
    save: 2+
    protection: terminator
    weapons: [storm-bolter, power-sword]
    special: [built-in-guns, ignores-fire]
    wargear: *terminator
    points: 63
    leader: true

  assault-terminator:
    name: Clawed Terminator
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
    save: 2+
    protection: terminator
    weapons: [lightning-claws]
    special: [built-in-guns, ignores-fire]
    wargear: []
    points: 63
    squad: [3, 5]

  hammer-terminator:
    name: Hammer Terminator
    army: Space Marines
    look: knight-terminator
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
    weapons: [thunder-hammer, storm-shield]
    special: [built-in-guns, ignores-fire]
    wargear: []
    points: 63
    squad: [3, 5]

  tarantula:
    name: Tarantula
    army: Space Marines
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
    weapons: [lascannon]
    wargear:
      [heavy-bolter, heavy-stubber, autocannon, assault-cannon, multi-melta, multi-laser,
       heavy-plasma, heavy-flamer, missile-launcher, conversion-beamer, heavy-webber]
    special: [stable]
    squad: [3, 3]
    points: 90
    note: Two models on foot in its unit are its crew. Its size and cost are suggested.
      One weapon is a linked pair, and two are one of each.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: crewed-weapon}
      mounts:
        - {name: gun, arc: 360, linked: true, location: weapon}
