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

  shuriken-pistol:
    name: Shuriken pistol
    look: shuriken-pistol
    kind: pistol
    range: [6, 12]
    to_hit: [2, 0]
    strength: 4
    save_modifier: -2
    points: 2
    note: Cost suggested.

  hand-flamer:
    name: Hand flamer
    look: hand-flamer
    kind: pistol
    strength: 4
    save_modifier: -2
    template: [4, 2]
    special: [ignites]
    points: 7
    note: Template from the Battle Manual.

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

  shuriken-catapult:
    name: Shuriken catapult
    look: shuriken-catapult
    kind: basic
    range: [12, 24]
    to_hit: [1, 0]
    strength: 4
    save_modifier: -2
    sustained_fire: 1
    points: 3
    note: Cost suggested.

  ripper-gun:
    name: Ripper gun
    look: ripper-gun
    kind: basic
    range: [6, 12]
    to_hit: [0, -2]
    strength: 4
    sustained_fire: 2
    special: [point-blank]

  fleshborer:
    name: Fleshborer
    look: bio-gun
    kind: basic
    range: [8, 16]
    to_hit: [1, 0]
    strength: 4

  devourer:
    name: Devourer
    look: bio-gun
    kind: basic
    range: [6, 18]
    strength: 4
    damage: D3
    save_modifier: -2
    sustained_fire: 2
    points: 10
    note: Cost suggested.

  deathspitter:
    name: Deathspitter
    look: bio-gun
    kind: basic
    range: [12, 32]
    to_hit: [1, 0]
    strength: 6
    save_modifier: -2
    splash: {radius: 2, strength: 3}
    points: 10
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

  flamer:
    name: Flamer
    look: flamer
    kind: special
    strength: 4
    save_modifier: -2
    template: [8.5, 2.5]
    special: [ignites]
    points: 9
    note: Template from the Battle Manual.

  heavy-flamer:
    name: Heavy flamer
    look: heavy-flamer
    kind: heavy
    strength: 5
    save_modifier: -3
    template: [11, 3]
    special: [ignites]
    points: 21
    note: Template from the Battle Manual.

  bio-plasma:
    name: Bio-plasma
    kind: special
    range: [18, 36]
    to_hit: [1, 0]
    strength: 8
    damage: D6
    save_modifier: -4
    blast: 2
    special: [move-or-fire]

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

  assault-cannon:
    name: Assault cannon
    look: assault-cannon
    kind: heavy
    range: [12, 32]
    to_hit: [1, 0]
    strength: 8
    damage: D10
    save_modifier: -3
    sustained_fire: 3
    special: [volatile]
    points: 41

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

  multi-melta:
    name: Multi-melta
    look: multi-melta
    kind: heavy
    range: [12, 24]
    to_hit: [1, 0]
    strength: 8
    damage: 2D12
    save_modifier: -4
    blast: 2
    special: [move-or-fire]
    points: 65

  heavy-plasma:
    name: Heavy plasma gun
    look: heavy-plasma
    kind: heavy
    modes: [heavy-plasma-low, heavy-plasma-max]
    points: 40

  heavy-plasma-low:
    name: Heavy plasma on low power
    look: heavy-plasma
    kind: heavy
    range: [20, 40]
    strength: 7
    damage: D4
    save_modifier: -2
    blast: 1.5
    special: [move-or-fire, needs-charge]
    points: 40

  heavy-plasma-max:
    name: Heavy plasma on full power
    look: heavy-plasma
    kind: heavy
    range: [20, 72]
    strength: 10
    damage: D10
    save_modifier: -6
    blast: 1.5
    special: [move-or-fire, recharge]
    points: 40

  missile-launcher:
    name: Missile launcher
    look: missile-launcher
    kind: heavy
    modes: [frag-missile, krak-missile]
    points: 45

  frag-missile:
    name: Frag missile
    look: missile-launcher
    kind: heavy
    range: [20, 72]
    strength: 4
    save_modifier: -1
    blast: 2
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

  shuriken-cannon:
    name: Shuriken cannon
    look: shuriken-catapult
    kind: heavy
    range: [20, 40]
    to_hit: [1, 0]
    strength: 5
    damage: D4
    save_modifier: -3
    sustained_fire: 2
    points: 20
    note: Cost suggested.

  battle-cannon:
    name: Battle cannon
    look: battle-cannon
    kind: heavy
    range: [20, 72]
    strength: 8
    damage: 2D6
    save_modifier: -3
    blast: 2
    points: 80
    note: Cost suggested.

  frag-grenade:
    name: Frag grenade
    look: grenade
    kind: grenade
    strength: 3
    save_modifier: -1
    blast: 2
    points: 2
    note: Cost suggested.

  krak-grenade:
    name: Krak grenade
    look: grenade
    kind: grenade
    to_hit: [-1, -1]
    strength: 6
    damage: D6
    save_modifier: -3
    points: 3
    note: Cost suggested.

  plasma-grenade:
    name: Plasma grenade
    look: grenade
    kind: grenade
    strength: 5
    save_modifier: -2
    blast: 1.5
    cloud: plasma
    points: 3
    note: Cost suggested.

  smoke-grenade:
    name: Smoke grenade
    look: grenade
    kind: grenade
    blast: 2
    cloud: smoke
    points: 2
    note: Cost suggested.

  blind-grenade:
    name: Blind grenade
    look: grenade
    kind: grenade
    blast: 2
    cloud: smoke
    points: 2
    note: Cost suggested.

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

  two-handed-power-axe:
    name: Power axe in both hands
    look: power-axe
    kind: melee
    strength: 6
    save_modifier: -3
    special: [two-handed]
    points: 7

  power-fist:
    name: Power fist
    look: power-fist
    kind: melee
    strength: 8
    save_modifier: -5
    points: 10

  chainfist:
    name: Chainfist
    look: power-fist
    kind: melee
    strength: 10
    damage: D4
    save_modifier: -6
    points: 14
    note: Cost suggested.

  lightning-claws:
    name: Lightning claws
    look: power-claws
    kind: melee
    strength: 8
    damage: D3
    save_modifier: -5
    special: [parry]
    points: 14
    note: Cost suggested.

  thunder-hammer:
    name: Thunder hammer
    look: hammer
    kind: melee
    strength: 10
    damage: D6
    save_modifier: -5
    special: [always-wounds]
    points: 18
    note: Cost suggested. It wounds and penetrates whatever its Strength.

  bonesword:
    name: Bonesword
    look: bone-sword
    kind: melee
    strength: 6
    save_modifier: -3
    special: [parry]

  force-sword:
    name: Force sword
    look: power-sword
    kind: melee
    special: [force, parry]
    points: 10
    note: Cost suggested.

  force-staff:
    name: Force staff
    look: staff
    kind: melee
    special: [force]
    points: 8
    note: Cost suggested.

  refractor-field:
    name: Refractor field
    kind: gear
    field: 5+
    points: 6
    note: Cost suggested.

  conversion-field:
    name: Conversion field
    kind: gear
    field: 4+
    points: 14
    note: Cost suggested.

  displacer-field:
    name: Displacer field
    kind: gear
    field: 3+
    points: 18
    note: Cost suggested.

  jump-pack:
    name: Jump pack
    kind: gear
    special: [jump-pack]
    points: 5
    note: Cost suggested.

  battle-standard:
    name: Battle standard
    kind: gear
    special: [standard]
    points: 50
    note: Cost suggested.
