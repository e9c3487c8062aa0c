warp:
  flux_dice: 2
  # Suggested: the deck is known to have 36 cards, mostly Force, but not how many of each.
  cards:
    force: 22
    nullify: 8
    destroy-power: 1
    energy-drain: 1
    reflection: 1
    daemonic-attack: 1
    psychic-duel: 1
    ultimate-force: 1
  nullify: 4+
  destroy_range: 6
  # Suggested. Any other force weapon holds one card.
  stores: {force-sword: 1, force-staff: 2}
  disciplines:
    Space Marines: [Librarian, Inquisition, Adeptus]
    Eldar: [Eldar]
    Orks: [Ork]
    Chaos: [Chaos, Adeptus]
    Tyranids: [Tyranid]
    daemons: [Chaos]
    others: [Adeptus]

profiles:
  warlock:
    name: Warlock
    army: Eldar
    look: seer
    height: 1.4
    move: 5
    weapon_skill: 5
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 6
    attacks: 1
    leadership: 8
    save: 4+
    worst_save: 4+
    mastery: 2
    weapons: [shuriken-pistol]
    special: [character]
    points: 86
    leader: true
    squad: [1, 1]
    wargear: [force-sword, force-staff]
    note: Every figure is recalled or suggested.

  weirdboy:
    name: Weirdboy
    army: Orks
    look: ork-boss
    height: 1.45
    move: 4
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 5
    wounds: 2
    initiative: 3
    attacks: 1
    leadership: 7
    mastery: 2
    weapons: [force-staff]
    special: [character]
    points: 70
    leader: true
    squad: [1, 1]
    wargear: [bolt-pistol]
    note: Every figure is recalled or suggested.

  chaos-sorcerer:
    name: Chaos Sorcerer
    army: Chaos
    look: renegade
    height: 1.5
    move: 4
    weapon_skill: 6
    ballistic_skill: 6
    strength: 5
    toughness: 5
    wounds: 3
    initiative: 6
    attacks: 2
    leadership: 8
    save: 3+
    mastery: 3
    weapons: [bolt-pistol]
    special: [character]
    points: 141
    leader: true
    squad: [1, 1]
    wargear: [force-sword, force-staff, plasma-pistol, refractor-field, conversion-field]
    note: Every figure is recalled or suggested.
