# Figures are from BSData's transcription of 7th edition, unless a note says otherwise.
# Kit, roles, special rules and squad sizes are recalled, and model sizes suggested.
profiles:
  fire-warrior:
    name: Fire Warrior
    army: Tau
    look: caste-warrior
    weapon_skill: 2
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 2
    attacks: 1
    leadership: 7
    save: 4+
    weapons: [pulse-rifle]
    points: 9
    special: [objective-secured]
    squad: [5, 12]
    wargear: [emp-grenade]

  stealth-suit:
    name: Stealth Suit
    army: Tau
    look: caste-warrior
    height: 1.5
    kind: jet-pack
    role: elites
    weapon_skill: 2
    ballistic_skill: 3
    strength: 4
    toughness: 3
    wounds: 1
    initiative: 2
    attacks: 2
    leadership: 8
    save: 3+
    weapons: [burst-cannon]
    points: 30
    special: [infiltrate, stealth, shrouded]
    squad: [3, 6]
    wargear: []
    note: Figures recalled.

  fireblade:
    name: Cadre Fireblade
    army: Tau
    look: caste-warrior
    role: hq
    weapon_skill: 4
    ballistic_skill: 5
    strength: 3
    toughness: 3
    wounds: 3
    initiative: 3
    attacks: 3
    leadership: 9
    save: 4+
    weapons: [pulse-rifle]
    points: 60
    special: [independent-character]
    leader: true
    wargear: []
    note: Figures recalled.
