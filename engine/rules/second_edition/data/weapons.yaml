# Figures are from BSData's transcription of the wargear book, unless a note says otherwise.
# `range` and `to_hit` are [short, long]. A weapon with no strength strikes with its user's.
weapons:
  autopistol:
    name: Autopistol
    look: autopistol
    kind: pistol
    range: [8, 16]
    to_hit: [2, 0]
    strength: 3

  laspistol:
    name: Laspistol
    look: laspistol
    kind: pistol
    range: [8, 16]
    to_hit: [2, -1]
    strength: 3

  bolt-pistol:
    name: Bolt pistol
    look: bolt-pistol
    kind: pistol
    range: [8, 16]
    to_hit: [2, 0]
    strength: 4
    save_modifier: -1
    special: [bolt]
    points: 2

  plasma-pistol:
    name: Plasma pistol
    look: plasma-pistol
    kind: pistol
    range: [6, 18]
    to_hit: [2, -1]
    strength: 6
    save_modifier: -1
    sustained_fire: 1
    special: [recharge]
    points: 5

  autogun:
    name: Autogun
    look: autogun
    kind: basic
    range: [12, 24]
    to_hit: [1, 0]
    strength: 3

  lasgun:
    name: Lasgun
    look: lasgun
    kind: basic
    range: [12, 24]
    to_hit: [1, 0]
    strength: 3
    save_modifier: -1

  boltgun:
    name: Boltgun
    look: boltgun
    kind: basic
    range: [12, 24]
    to_hit: [1, 0]
    strength: 4
    save_modifier: -1
    special: [bolt]
    points: 3

  storm-bolter:
    name: Storm bolter
    look: storm-bolter
    kind: basic
    range: [12, 24]
    to_hit: [1, 0]
    strength: 4
    save_modifier: -1
    sustained_fire: 1
    special: [bolt]
    points: 7
    note: Cost suggested.

  meltagun:
    name: Meltagun
    look: meltagun
    kind: special
    range: [6, 12]
    to_hit: [1, 0]
    strength: 8
    damage: D6
    save_modifier: -4
    points: 8

  plasma-gun:
    name: Plasma gun
    look: plasma-gun
    kind: special
    range: [6, 24]
    to_hit: [1, 0]
    strength: 7
    save_modifier: -2
    sustained_fire: 1
    special: [recharge]
    points: 8

  heavy-stubber:
    name: Heavy stubber
    look: heavy-stubber
    kind: heavy
    range: [20, 40]
    strength: 4
    save_modifier: -1
    sustained_fire: 2
    special: [move-or-fire]
    points: 10
    note: Cost suggested.

  heavy-bolter:
    name: Heavy bolter
    look: heavy-bolter
    kind: heavy
    range: [20, 40]
    strength: 5
    damage: D4
    save_modifier: -2
    sustained_fire: 2
    special: [move-or-fire]
    points: 15

  autocannon:
    name: Autocannon
    look: autocannon
    kind: heavy
    range: [20, 72]
    strength: 8
    damage: D6
    save_modifier: -3
    sustained_fire: 1
    special: [move-or-fire]
    points: 25
    note: Move-or-fire recalled.

  multi-laser:
    name: Multi-laser
    look: lascannon
    kind: heavy
    range: [20, 60]
    to_hit: [1, 0]
    strength: 6
    damage: D4
    save_modifier: -1
    sustained_fire: 3
    special: [move-or-fire]
    points: 35
    note: Cost suggested.

  lascannon:
    name: Lascannon
    look: lascannon
    kind: heavy
    range: [20, 60]
    strength: 9
    damage: 2D6
    save_modifier: -6
    special: [move-or-fire]
    points: 45

  krak-missile:
    name: Krak missile
    look: missile-launcher
    kind: heavy
    range: [20, 72]
    strength: 8
    damage: D10
    save_modifier: -6
    special: [move-or-fire]
    points: 45

  sword:
    name: Sword
    look: sword
    kind: melee
    special: [parry]

  axe:
    name: Axe
    look: axe
    kind: melee

  chainsword:
    name: Chainsword
    look: chainsword
    kind: melee
    strength: 4
    save_modifier: -1
    special: [parry]
    points: 2

  power-sword:
    name: Power sword
    look: power-sword
    kind: melee
    strength: 5
    save_modifier: -3
    special: [parry]
    points: 6

  power-axe:
    name: Power axe
    look: power-axe
    kind: melee
    strength: 5
    save_modifier: -2
    points: 7

  power-fist:
    name: Power fist
    look: power-fist
    kind: melee
    strength: 8
    save_modifier: -5
    points: 10
