# Figures are from BSData's transcription of the army lists, unless a note says otherwise.
# Sizes are suggested, from 28 mm miniatures on their bases.
profiles:
  chaos-marine:
    name: Chaos Marine
    army: Chaos
    look: renegade
    height: 1.5
    move: 4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [boltgun, bolt-pistol, frag-grenade]
    special: [rapid-fire]
    points: 25
    note: Kit and rapid fire recalled.

  plague-marine:
    name: Plague Marine
    army: Chaos
    look: renegade
    height: 1.5
    move: 4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 5
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [boltgun, bolt-pistol, frag-grenade]
    special: [rapid-fire]
    points: 35
    note: Kit and rapid fire recalled.

  berzerker:
    name: Berzerker
    army: Chaos
    look: renegade
    height: 1.5
    move: 4
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 2+
    weapons: [bolt-pistol, chainsword, frag-grenade]
    special: [frenzy]
    points: 35
    note: Kit recalled.

  chaos-lord:
    name: Chaos Lord
    army: Chaos
    look: renegade
    height: 1.5
    move: 4
    weapon_skill: 7
    ballistic_skill: 7
    strength: 5
    toughness: 5
    wounds: 3
    initiative: 7
    attacks: 3
    leadership: 10
    save: 3+
    hates: [Space Marines]
    weapons: [bolt-pistol]
    special: [rapid-fire, commander]
    points: 91
    leader: true
    note: Armour and kit recalled, hatred suggested.

  cultist:
    name: Cultist
    army: Chaos
    look: cultist
    height: 1.3
    move: 4
    weapon_skill: 2
    ballistic_skill: 2
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 5
    weapons: [autopistol, sword]
    points: 4
    note: Armour and kit recalled.

  bloodletter:
    name: Bloodletter
    army: Chaos
    look: daemon
    height: 1.5
    move: 4
    weapon_skill: 5
    ballistic_skill: 5
    strength: 4
    toughness: 3
    wounds: 1
    initiative: 6
    attacks: 2
    leadership: 10
    save: 4+
    worst_save: 4+
    weapons: [power-sword]
    special: [daemon, fear]
    points: 35
    note: Fear recalled, kit suggested.
  troll:
    name: Troll
    army: Chaos
    look: troll
    radius: 0.8
    height: 2.1
    move: 6
    weapon_skill: 3
    ballistic_skill: 1
    strength: 5
    toughness: 4
    wounds: 3
    initiative: 1
    attacks: 3
    leadership: 6
    special: [fear, stupidity]
    points: 30
    note: Figures recalled, Leadership and cost suggested.
