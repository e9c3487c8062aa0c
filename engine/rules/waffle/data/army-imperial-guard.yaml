# Figures are from BSData's transcription of 7th edition, unless a note says otherwise.
# Kit, roles, special rules and squad sizes are recalled, and model sizes suggested.
profiles:
  guardsman:
    name: Guardsman
    army: Imperial Guard
    look: soldier
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 7
    save: 5+
    weapons: [lasgun, frag-grenade]
    points: 5
    special: [objective-secured]
    squad: [10, 30]
    led_by: [guard-sergeant]
    wargear: [flamer, meltagun, plasma-gun, sniper-rifle, heavy-bolter, autocannon, missile-launcher, lascannon, mortar]

  guard-sergeant:
    name: Guard Sergeant
    army: Imperial Guard
    look: soldier
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 3
    attacks: 2
    leadership: 8
    save: 5+
    weapons: [laspistol, sword, frag-grenade]
    points: 5
    special: [objective-secured]
    leader: true
    wargear: [bolt-pistol, plasma-pistol, power-sword, power-axe, melta-bomb]

  ogryn:
    name: Ogryn
    army: Imperial Guard
    look: ogre
    radius: 0.8
    height: 1.9
    role: elites
    weapon_skill: 4
    ballistic_skill: 3
    strength: 5
    toughness: 5
    wounds: 3
    initiative: 2
    attacks: 3
    leadership: 6
    save: 5+
    weapons: [ripper-gun, frag-grenade]
    points: 40
    special: [hammer-of-wrath, stubborn, very-bulky]
    squad: [3, 10]
    wargear: []
    note: Figures recalled.

  rough-rider:
    name: Rough Rider
    army: Imperial Guard
    look: horseman
    radius: 0.7
    height: 1.85
    kind: cavalry
    role: fast-attack
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 7
    save: 5+
    weapons: [hunting-lance, laspistol, frag-grenade]
    points: 11
    squad: [5, 10]
    wargear: [flamer, meltagun]
    note: Figures recalled.

  guard-captain:
    name: Company Commander
    army: Imperial Guard
    look: officer
    role: hq
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 3
    initiative: 3
    attacks: 3
    leadership: 9
    save: 5+
    weapons: [laspistol, sword, frag-grenade]
    points: 40
    invulnerable_save: 5+
    special: [independent-character]
    leader: true
    wargear: [bolt-pistol, plasma-pistol, power-sword, power-fist, melta-bomb]
    note: Figures recalled. Points suggested.

  field-gun:
    name: Field Gun
    army: Imperial Guard
    look: gun-platform
    radius: 0.9
    height: 0.92
    kind: artillery
    role: heavy-support
    weapon_skill: 1
    ballistic_skill: 3
    strength: 3
    toughness: 7
    wounds: 2
    initiative: 1
    attacks: 0
    leadership: 7
    save: 3+
    weapons: [howitzer]
    points: 75
    special: [immobile, never-pinned]
    squad: [1, 3]
    wargear: [rotary-cannon]
    note: A suggested stand-in for artillery.
