# Profiles and saves are recalled unless a note says otherwise. Points are 2nd edition's, or
# suggested. Sizes and wargear lists are suggested.
profiles:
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
    protection: unprotected
    weapons: [bolt-pistol, axe, frag-grenade]
    wargear: &trooper
      [boltgun, flamer, plasma-gun, heavy-stubber, heavy-bolter, autocannon, heavy-plasma,
       missile-launcher, heavy-webber, frag-grenade, krak-grenade, smoke-grenade, blind-grenade,
       plasma-grenade, photon-flash-grenade, anti-plant-grenade, tanglefoot-grenade,
       choke-grenade, haywire-grenade]
    points: 12
    squad: [5, 20]
    led_by: [nob]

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
    protection: unprotected
    weapons: [bolt-pistol, axe]
    wargear: &officer
      [boltgun, bolt-pistol, plasma-pistol, hand-flamer, needle-pistol, web-pistol, sword,
       chainsword, power-sword, power-axe, power-fist, digital-laser, frag-grenade, krak-grenade,
       smoke-grenade, blind-grenade, plasma-grenade, photon-flash-grenade, anti-plant-grenade,
       tanglefoot-grenade, choke-grenade, haywire-grenade, hallucinogen-grenade, scare-grenade,
       rad-grenade, toxin-grenade, stasis-grenade, virus-grenade, vortex-grenade]
    points: 13
    leader: true

  madboy:
    name: Madboy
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
    cool: 4
    save: 6+
    protection: unprotected
    weapons: [stub-gun, axe]
    special: [frenzy]
    wargear: *trooper
    points: 11
    squad: [5, 20]
    note: Its frenzy and its Cool are suggested.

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
    protection: unprotected
    weapons: [bolt-pistol, axe]
    special: [commander]
    wargear: *officer
    points: 65
    leader: true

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
    protection: unprotected
    weapons: [autogun]
    wargear: [musket, shotgun, knife]
    points: 5
    squad: [10, 20]
