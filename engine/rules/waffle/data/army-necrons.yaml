# Figures are from BSData's transcription of 7th edition, unless a note says otherwise.
# Kit, roles, special rules and squad sizes are recalled, and model sizes suggested.
profiles:
  necron-warrior:
    name: Necron Warrior
    army: Necrons
    look: skeletal-robot
    height: 1.4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 2
    attacks: 1
    leadership: 10
    save: 4+
    weapons: [gauss-flayer]
    points: 13
    special: [objective-secured]
    squad: [10, 20]
    wargear: []

  necron-lord:
    name: Necron Lord
    army: Necrons
    look: robot-lord
    height: 1.5
    role: hq
    weapon_skill: 4
    ballistic_skill: 4
    strength: 5
    toughness: 5
    wounds: 2
    initiative: 2
    attacks: 2
    leadership: 10
    save: 3+
    weapons: [warscythe]
    points: 50
    special: [independent-character]
    leader: true
    wargear: []
    note: Figures recalled.
