# Profiles and saves are recalled unless a note says otherwise. Points are 2nd edition's, or
# suggested. Sizes and wargear lists are suggested.
profiles:
  guardian:
    name: Guardian
    army: Eldar
    look: slender-alien
    height: 1.4
    move: 4
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 7
    save: 5+
    protection: protected
    weapons: [shuriken-catapult]
    wargear:
      [shuriken-pistol, shuriken-catapult, flamer, meltagun, shuriken-cannon, missile-launcher,
       power-sword, chainsword, frag-grenade, krak-grenade, smoke-grenade, blind-grenade,
       plasma-grenade, photon-flash-grenade, anti-plant-grenade, tanglefoot-grenade,
       choke-grenade, haywire-grenade]
    points: 14
    squad: [5, 10]

  dire-avenger:
    name: Dire Avenger
    army: Eldar
    look: slender-alien
    height: 1.4
    move: 5
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 6
    attacks: 1
    leadership: 9
    save: 4+
    protection: sealed
    weapons: [shuriken-catapult]
    wargear: &aspect [frag-grenade, krak-grenade, plasma-grenade, haywire-grenade]
    points: 22
    squad: [3, 7]
    note: Its profile is borrowed from 2nd edition.

  howling-banshee:
    name: Howling Banshee
    army: Eldar
    look: slender-duellist
    height: 1.4
    move: 6
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 6
    attacks: 1
    leadership: 9
    save: 4+
    protection: sealed
    weapons: [laspistol, power-sword, banshee-mask]
    wargear: *aspect
    points: 27
    squad: [3, 7]
    note: Its profile is borrowed from 2nd edition.

  striking-scorpion:
    name: Striking Scorpion
    army: Eldar
    look: slender-duellist
    height: 1.4
    move: 5
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 6
    attacks: 1
    leadership: 9
    save: 3+
    protection: sealed
    weapons: [shuriken-pistol, chainsword, mandiblaster]
    wargear: *aspect
    points: 26
    squad: [3, 7]
    note: Its profile is borrowed from 2nd edition.

  fire-dragon:
    name: Fire Dragon
    army: Eldar
    look: slender-alien
    height: 1.4
    move: 5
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
    weapons: [meltagun]
    wargear: *aspect
    points: 28
    squad: [3, 7]
    note: Its profile is borrowed from 2nd edition.

  warlock:
    name: Warlock
    army: Eldar
    look: seer
    height: 1.45
    move: 5
    weapon_skill: 5
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 5
    attacks: 1
    leadership: 8
    save: 4+
    protection: sealed
    weapons: [shuriken-pistol, witch-blade]
    special: [character]
    wargear: &seer
      [force-staff, digital-laser, frag-grenade, krak-grenade, smoke-grenade, blind-grenade,
       plasma-grenade, photon-flash-grenade, anti-plant-grenade, tanglefoot-grenade,
       choke-grenade, haywire-grenade, hallucinogen-grenade, scare-grenade, rad-grenade,
       toxin-grenade, stasis-grenade, virus-grenade, vortex-grenade]
    points: 45
    mastery: 1
    leader: true
    note: Its profile is suggested.

  farseer:
    name: Farseer
    army: Eldar
    look: seer
    height: 1.45
    move: 5
    weapon_skill: 7
    ballistic_skill: 7
    strength: 4
    toughness: 5
    wounds: 4
    initiative: 9
    attacks: 3
    leadership: 10
    save: 4+
    protection: sealed
    weapons: [shuriken-pistol, witch-blade]
    special: [commander]
    wargear: *seer
    points: 120
    mastery: 4
    leader: true
    note: Its profile is borrowed from 2nd edition.

  avatar:
    name: Avatar
    army: Eldar
    look: war-god
    radius: 1
    height: 3
    move: 6
    weapon_skill: 10
    ballistic_skill: 10
    strength: 8
    toughness: 8
    wounds: 7
    initiative: 10
    attacks: 5
    leadership: 10
    save: 2+
    protection: daemon
    weapons: [sword]
    special: [character, monstrous, fear, daemon, ignores-fire]
    wargear: []
    points: 300
    note: Its profile is borrowed from 2nd edition.

  grav-platform:
    name: Anti-grav Platform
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
    weapons: [scatter-laser]
    wargear: [lascannon, heavy-plasma]
    special: [stable]
    squad: [3, 3]
    points: 70
    note: Two models on foot in its unit are its crew. Its size and cost are suggested.
    vehicle:
      motive: platform
      ram: {strength: 3, damage: 1, save_modifier: 0}
      locations:
        - {name: weapon, faces: 6, armour: [10, 10], table: crewed-weapon}
      mounts:
        - {name: gun, arc: 90, location: weapon}

  harlequin:
    name: Harlequin
    army: Harlequins
    look: masquer
    height: 1.4
    move: 6
    weapon_skill: 5
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 6
    attacks: 2
    leadership: 9
    save: 5+
    protection: sealed
    weapons: [shuriken-pistol, harlequins-kiss]
    special: [two-guns]
    wargear: &harlequin
      [plasma-pistol, hand-flamer, needle-pistol, web-pistol, power-sword, power-fist, chainsword,
       frag-grenade, krak-grenade, smoke-grenade, blind-grenade, plasma-grenade,
       photon-flash-grenade, anti-plant-grenade, tanglefoot-grenade, choke-grenade,
       haywire-grenade, hallucinogen-grenade, scare-grenade, rad-grenade, toxin-grenade,
       stasis-grenade, virus-grenade, vortex-grenade]
    points: 35
    squad: [3, 10]
    note: Its profile is suggested.

  great-harlequin:
    name: Great Harlequin
    army: Harlequins
    look: great-masquer
    height: 1.45
    move: 6
    weapon_skill: 7
    ballistic_skill: 6
    strength: 4
    toughness: 4
    wounds: 3
    initiative: 8
    attacks: 3
    leadership: 10
    save: 5+
    protection: sealed
    weapons: [shuriken-pistol, plasma-pistol, power-sword]
    special: [two-guns, commander]
    wargear: *harlequin
    points: 100
    leader: true
    note: Its profile is suggested.
