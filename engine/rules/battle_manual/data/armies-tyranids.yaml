# Profiles and saves are recalled unless a note says otherwise. Points are 2nd edition's, or
# suggested. Sizes and wargear lists are suggested.
profiles:
  genestealer:
    name: Genestealer
    army: Tyranids
    look: clawed-beast
    height: 1.4
    move: 6
    weapon_skill: 7
    ballistic_skill: 0
    strength: 6
    toughness: 4
    wounds: 1
    initiative: 7
    attacks: 4
    leadership: 10
    save: 5+
    protection: tyranid
    special: [natural-weapons]
    points: 28
    squad: [5, 12]
    wargear: []

  hybrid:
    name: Genestealer Hybrid
    army: Tyranids
    look: hybrid
    height: 1.35
    move: 4
    weapon_skill: 4
    ballistic_skill: 2
    strength: 4
    toughness: 3
    wounds: 1
    initiative: 5
    attacks: 1
    leadership: 8
    save: 6+
    protection: unprotected
    weapons: [autogun]
    special: [natural-weapons]
    wargear:
      [lasgun, shotgun, flamer, heavy-stubber, autocannon, needle-pistol, web-pistol,
       frag-grenade, krak-grenade, smoke-grenade, blind-grenade, plasma-grenade,
       photon-flash-grenade, anti-plant-grenade, tanglefoot-grenade, choke-grenade,
       haywire-grenade]
    points: 9
    squad: [5, 20]
    note: Its profile is suggested.

  termagant:
    name: Termagant
    army: Tyranids
    look: gun-beast
    height: 1.1
    move: 6
    weapon_skill: 4
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 5
    protection: tyranid
    weapons: [fleshborer]
    special: [natural-weapons]
    points: 6
    squad: [8, 20]
    wargear: []
    note: Its profile is borrowed from 2nd edition.

  hormagaunt:
    name: Hormagaunt
    army: Tyranids
    look: leaping-beast
    height: 1.1
    move: 6
    weapon_skill: 4
    ballistic_skill: 0
    strength: 4
    toughness: 3
    wounds: 1
    initiative: 4
    attacks: 2
    leadership: 5
    protection: tyranid
    special: [natural-weapons]
    points: 8
    squad: [8, 20]
    wargear: []
    note: Its profile is borrowed from 2nd edition.

  tyranid-warrior:
    name: Tyranid Warrior
    army: Tyranids
    look: war-beast
    radius: 0.8
    height: 2.1
    move: 6
    weapon_skill: 6
    ballistic_skill: 4
    strength: 5
    toughness: 5
    wounds: 2
    initiative: 5
    attacks: 3
    leadership: 10
    save: 5+
    protection: tyranid
    weapons: [bonesword, bonesword]
    special: [natural-weapons]
    wargear: &bio [deathspitter, fleshborer]
    points: 55
    squad: [3, 6]
    note: Its profile is borrowed from 2nd edition.

  carnifex:
    name: Carnifex
    army: Tyranids
    look: monster
    radius: 1.2
    height: 2.8
    move: 6
    weapon_skill: 6
    ballistic_skill: 4
    strength: 7
    toughness: 8
    wounds: 10
    initiative: 6
    attacks: 4
    leadership: 10
    save: 2+
    protection: tyranid
    special: [natural-weapons, monstrous, fear]
    points: 199
    squad: [1, 1]
    wargear: []
    note: Its profile is borrowed from 2nd edition. Its save is suggested, for a 3+ on 2D6 there.

  hive-tyrant:
    name: Hive Tyrant
    army: Tyranids
    look: tyrant-beast
    radius: 1
    height: 3
    move: 6
    weapon_skill: 9
    ballistic_skill: 7
    strength: 6
    toughness: 6
    wounds: 5
    initiative: 8
    attacks: 5
    leadership: 10
    save: 4+
    protection: tyranid
    weapons: [bonesword, bonesword]
    special: [natural-weapons, commander, monstrous, fear]
    wargear: *bio
    points: 164
    leader: true
    note: Its profile is borrowed from 2nd edition.
