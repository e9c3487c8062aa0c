# Figures are from BSData's transcription of 7th edition, unless a note says otherwise.
# Kit, roles, special rules and squad sizes are recalled, and model sizes suggested.
profiles:
  guardian:
    name: Guardian
    army: Eldar
    look: slender-alien
    height: 1.4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 5
    attacks: 1
    leadership: 8
    save: 5+
    weapons: [shuriken-catapult]
    points: 9
    special: [fleet, objective-secured]
    squad: [10, 20]
    wargear: [shuriken-cannon, bright-lance]

  dire-avenger:
    name: Dire Avenger
    army: Eldar
    look: slender-alien
    height: 1.4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 5
    attacks: 1
    leadership: 9
    save: 4+
    weapons: [avenger-catapult]
    points: 13
    special: [fleet, counterattack, objective-secured]
    squad: [5, 10]
    wargear: []

  howling-banshee:
    name: Howling Banshee
    army: Eldar
    look: slender-duellist
    height: 1.4
    role: elites
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 5
    attacks: 1
    leadership: 9
    save: 4+
    weapons: [shuriken-pistol, power-sword]
    points: 13
    special: [fleet, fear]
    squad: [5, 10]
    wargear: []

  jetbike:
    name: Windrider
    army: Eldar
    look: jetbike
    radius: 0.95
    height: 1.35
    kind: jetbike
    role: fast-attack
    weapon_skill: 4
    ballistic_skill: 4
    strength: 3
    toughness: 4
    wounds: 1
    initiative: 5
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [twin-shuriken-catapult]
    points: 17
    squad: [3, 10]
    wargear: [shuriken-cannon]
    note: Figures recalled.

  wraithlord:
    name: Wraithlord
    army: Eldar
    look: wraith-giant
    radius: 1.2
    height: 3.4
    kind: monstrous
    role: heavy-support
    weapon_skill: 4
    ballistic_skill: 4
    strength: 8
    toughness: 8
    wounds: 3
    initiative: 4
    attacks: 3
    leadership: 10
    save: 3+
    weapons: [shuriken-catapult, shuriken-catapult]
    points: 120
    special: [fearless, character]
    squad: [1, 1]
    wargear: [flamer, shuriken-cannon, bright-lance]

  farseer:
    name: Farseer
    army: Eldar
    look: seer
    height: 1.45
    role: hq
    weapon_skill: 5
    ballistic_skill: 5
    strength: 3
    toughness: 3
    wounds: 3
    initiative: 5
    attacks: 1
    leadership: 10
    weapons: [shuriken-pistol, witchblade]
    points: 100
    invulnerable_save: 4+
    special: [fleet, independent-character]
    psyker: {level: 3, powers: [psychic-shriek, prescience, smite]}
    leader: true
    wargear: []
    note: Its save is recalled.
