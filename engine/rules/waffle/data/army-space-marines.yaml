# Figures are from BSData's transcription of 7th edition, unless a note says otherwise.
# Kit, roles, special rules and squad sizes are recalled, and model sizes suggested.
profiles:
  space-marine:
    name: Space Marine
    army: Space Marines
    look: marine
    height: 1.45
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [boltgun, bolt-pistol, frag-grenade, krak-grenade]
    points: 14
    special: [courageous, objective-secured]
    squad: [5, 10]
    led_by: [marine-sergeant]
    wargear: [flamer, meltagun, plasma-gun, heavy-bolter, multi-melta, missile-launcher, plasma-cannon, lascannon]

  marine-sergeant:
    name: Sergeant
    army: Space Marines
    look: marine
    height: 1.45
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [boltgun, bolt-pistol, frag-grenade, krak-grenade]
    points: 14
    special: [courageous, objective-secured]
    leader: true
    wargear: [plasma-pistol, chainsword, power-sword, power-axe, power-maul, power-fist, lightning-claw, thunder-hammer, melta-bomb]

  scout:
    name: Scout
    army: Space Marines
    look: scout
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 4+
    weapons: [boltgun, bolt-pistol, frag-grenade, krak-grenade]
    points: 11
    special: [courageous, infiltrate, scout, move-through-cover, objective-secured]
    squad: [5, 10]
    wargear: [sniper-rifle, heavy-bolter, missile-launcher]

  devastator:
    name: Devastator
    army: Space Marines
    look: marine
    height: 1.45
    role: heavy-support
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [boltgun, bolt-pistol, frag-grenade, krak-grenade]
    points: 14
    special: [courageous]
    squad: [5, 10]
    led_by: [marine-sergeant]
    wargear: [heavy-bolter, multi-melta, missile-launcher, plasma-cannon, lascannon]

  sternguard:
    name: Sternguard Veteran
    army: Space Marines
    look: marine
    height: 1.45
    role: elites
    weapon_skill: 4
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 2
    leadership: 9
    save: 3+
    weapons: [boltgun, bolt-pistol, frag-grenade, krak-grenade]
    points: 22
    special: [courageous]
    squad: [5, 10]
    wargear: [heavy-flamer, flamer, meltagun, plasma-gun, heavy-bolter, multi-melta, missile-launcher, plasma-cannon, lascannon]
    note: Ballistic Skill 5 is Waffle's. The rest is recalled.

  assault-marine:
    name: Assault Marine
    army: Space Marines
    look: jump-marine
    height: 1.45
    kind: jump
    role: fast-attack
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [bolt-pistol, chainsword, frag-grenade, krak-grenade]
    points: 17
    special: [courageous]
    squad: [5, 10]
    wargear: [flamer, plasma-pistol, power-sword]
    note: Figures recalled.

  terminator:
    name: Terminator
    army: Space Marines
    look: terminator
    height: 1.6
    role: elites
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 2
    leadership: 9
    save: 2+
    weapons: [storm-bolter, power-fist]
    points: 35
    invulnerable_save: 5+
    special: [courageous, bulky, deep-strike, relentless, shock-troops]
    squad: [5, 10]
    wargear: [assault-cannon, heavy-flamer, chainfist]

  marine-bike:
    name: Biker
    army: Space Marines
    look: bike
    radius: 0.95
    height: 1.25
    kind: bike
    role: fast-attack
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 5
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [twin-boltgun, bolt-pistol, frag-grenade, krak-grenade]
    points: 21
    special: [courageous]
    squad: [3, 8]
    wargear: [flamer, meltagun, plasma-gun]
    note: Figures recalled.

  attack-bike:
    name: Attack Bike
    army: Space Marines
    look: attack-bike
    radius: 1.1
    height: 1.25
    kind: bike
    role: fast-attack
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 5
    wounds: 2
    initiative: 4
    attacks: 2
    leadership: 8
    save: 3+
    weapons: [twin-boltgun, heavy-bolter, frag-grenade, krak-grenade]
    points: 40
    riders: 2
    special: [courageous]
    squad: [1, 3]
    wargear: [multi-melta]
    note: Figures recalled.

  marine-captain:
    name: Captain
    army: Space Marines
    look: captain
    height: 1.45
    role: hq
    weapon_skill: 6
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 3
    initiative: 5
    attacks: 3
    leadership: 10
    save: 3+
    weapons: [bolt-pistol, chainsword, frag-grenade, krak-grenade]
    points: 90
    invulnerable_save: 4+
    special: [courageous, independent-character]
    leader: true
    wargear: [plasma-pistol, chainsword, power-sword, power-axe, power-maul, power-fist, lightning-claw, thunder-hammer, melta-bomb]

  librarian:
    name: Librarian
    army: Space Marines
    look: librarian
    height: 1.45
    role: hq
    weapon_skill: 5
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 4
    attacks: 2
    leadership: 10
    save: 3+
    weapons: [bolt-pistol, force-sword, frag-grenade, krak-grenade]
    points: 65
    special: [courageous, independent-character]
    psyker: {level: 1, powers: [smite, flame-breath, prescience]}
    leader: true
    wargear: [plasma-pistol, melta-bomb]

  techmarine:
    name: Techmarine
    army: Space Marines
    look: marine
    height: 1.45
    role: hq
    weapon_skill: 4
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 4
    attacks: 2
    leadership: 9
    save: 2+
    weapons: [bolt-pistol, power-axe, frag-grenade, krak-grenade]
    points: 65
    special: [courageous, independent-character, repair]
    leader: true
    wargear: [plasma-pistol, melta-bomb]
    note: Figures recalled.
