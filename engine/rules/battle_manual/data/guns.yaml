# Figures are the Battle Manual's unless a note says otherwise. Points are 2nd edition's, or suggested.
weapons:
  autopistol:
    name: Auto pistol
    kind: pistol
    look: autopistol
    range: [8, 16]
    to_hit: [2, 0]
    strength: 3
    note: Its figures are borrowed from 2nd edition.

  bolt-pistol:
    name: Bolt pistol
    kind: pistol
    look: bolt-pistol
    range: [8, 16]
    to_hit: [2, 0]
    strength: 4
    save_modifier: -1
    points: 2
    note: Its figures are borrowed from 2nd edition.

  laspistol:
    name: Las pistol
    kind: pistol
    look: laspistol
    range: [8, 16]
    to_hit: [2, -1]
    strength: 3
    note: Its figures are borrowed from 2nd edition.

  stub-gun:
    name: Stub gun
    kind: pistol
    look: autopistol
    range: [8, 16]
    to_hit: [0, -1]
    strength: 3
    note: Its figures are borrowed from 2nd edition.

  plasma-pistol:
    name: Plasma pistol
    kind: pistol
    look: plasma-pistol
    range: [6, 18]
    to_hit: [2, -1]
    strength: 6
    save_modifier: -1
    sustained_fire: true
    special: [recharge]
    points: 5
    note: Its figures are borrowed from 2nd edition.

  shuriken-pistol:
    name: Shuriken pistol
    kind: pistol
    look: shuriken-pistol
    range: [6, 12]
    to_hit: [2, 0]
    strength: 4
    save_modifier: -2
    points: 2
    note: Its figures are borrowed from 2nd edition.

  hand-flamer:
    name: Hand flamer
    kind: pistol
    look: hand-flamer
    strength: 4
    save_modifier: -2
    template: [4, 2]
    special: [ignites]
    points: 7

  autogun:
    name: Auto gun
    kind: basic
    look: autogun
    range: [12, 32]
    to_hit: [1, 0]
    strength: 3
    save_modifier: -1
    note: A las gun's figures, with its range from a summary of the 1987 book.

  lasgun:
    name: Las gun
    kind: basic
    look: lasgun
    range: [12, 24]
    to_hit: [1, 0]
    strength: 3
    save_modifier: -1
    note: Its figures are borrowed from 2nd edition.

  boltgun:
    name: Bolt gun
    kind: basic
    look: boltgun
    range: [12, 24]
    to_hit: [1, 0]
    strength: 4
    save_modifier: -1
    points: 3

  storm-bolter:
    name: Storm bolter
    kind: basic
    look: storm-bolter
    range: [12, 24]
    to_hit: [1, 0]
    strength: 4
    save_modifier: -1
    sustained_fire: true
    points: 7

  shuriken-catapult:
    name: Shuriken catapult
    kind: basic
    look: shuriken-catapult
    range: [12, 24]
    to_hit: [1, 0]
    strength: 4
    save_modifier: -2
    sustained_fire: true
    points: 3
    note: Its figures are from a summary of the 1987 book.

  musket:
    name: Musket
    kind: basic
    look: autogun
    range: [12, 24]
    to_hit: [0, -1]
    strength: 3
    save_modifier: -1
    special: [move-or-fire]
    note: Its figures are borrowed from 2nd edition.

  bow:
    name: Bow
    kind: basic
    look: staff
    range: [12, 24]
    to_hit: [0, -1]
    strength: 3
    special: [arrows]
    note: Its figures are borrowed from 2nd edition.

  crossbow:
    name: Crossbow
    kind: basic
    look: arc-rifle
    range: [16, 32]
    to_hit: [0, -1]
    strength: 4
    special: [quarrels, move-or-fire]
    note: Its figures are borrowed from 2nd edition.

  hand-bow:
    name: Hand bow
    kind: basic
    look: autopistol
    range: [8, 16]
    to_hit: [0, -1]
    strength: 4
    special: [arrows]
    note: Its figures are borrowed from 2nd edition.

  fleshborer:
    name: Fleshborer
    kind: basic
    look: bio-gun
    range: [8, 16]
    to_hit: [1, 0]
    strength: 4
    only_for: [tyranid-warrior, termagant, hive-tyrant]

  ripper-gun:
    name: Ripper gun
    kind: basic
    look: ripper-gun
    range: [4, 8]
    to_hit: [0, -2]
    strength: 4
    sustained_fire: true
    only_for: [ogryn, bonehead]
    special: [point-blank]

  shotgun:
    name: Shotgun
    kind: basic
    look: shotgun
    modes: [solid-shot, scatter-shot]
    points: 2

  solid-shot:
    name: Solid shot
    kind: basic
    look: shotgun
    range: [4, 18]
    to_hit: [0, -1]
    strength: 4
    special: [knock-back]
    points: 2

  scatter-shot:
    name: Scatter shot
    kind: basic
    look: shotgun
    range: [4, 18]
    to_hit: [0, -1]
    strength: 3
    blast: 1
    special: [knock-back]
    points: 2

  meltagun:
    name: Melta gun
    kind: special
    look: meltagun
    range: [6, 12]
    to_hit: [1, 0]
    strength: 8
    damage: D6
    save_modifier: -4
    special: [move-or-fire]
    points: 8
    note: Its figures are borrowed from 2nd edition. It was a slow weapon in 1987.

  plasma-gun:
    name: Plasma gun
    kind: special
    look: plasma-gun
    range: [6, 24]
    to_hit: [1, 0]
    strength: 7
    save_modifier: -2
    sustained_fire: true
    special: [recharge]
    points: 8
    note: Its figures are borrowed from 2nd edition, and its recharging is recalled.

  flamer:
    name: Flamer
    kind: special
    look: flamer
    strength: 4
    save_modifier: -2
    template: [8.5, 2.5]
    special: [ignites]
    points: 9

  heavy-flamer:
    name: Heavy flamer
    kind: heavy
    look: heavy-flamer
    strength: 5
    save_modifier: -3
    template: [11, 3]
    heavy: 2
    special: [ignites]
    points: 21

  assault-cannon:
    name: Assault cannon
    kind: heavy
    look: assault-cannon
    range: [12, 32]
    to_hit: [1, 0]
    strength: 8
    damage: D10
    save_modifier: -3
    heavy: 2
    sustained_fire: true
    special: [volatile]
    points: 41

  autocannon:
    name: Auto cannon
    kind: heavy
    look: autocannon
    range: [20, 72]
    strength: 8
    damage: D6
    save_modifier: -3
    heavy: 2
    sustained_fire: true
    special: [move-or-fire]
    points: 25
    note: Its figures are borrowed from 2nd edition.

  battle-cannon:
    name: Battle cannon
    kind: heavy
    look: battle-cannon
    range: [20, 72]
    strength: 8
    damage: 2D6
    save_modifier: -3
    blast: 1.5
    only_for: [leman-russ, predator, battlewagon]
    special: [vehicle-mounted]
    points: 80

  heavy-bolter:
    name: Heavy bolter
    kind: heavy
    look: heavy-bolter
    range: [20, 40]
    strength: 5
    damage: D4
    save_modifier: -2
    heavy: 1
    sustained_fire: true
    special: [move-or-fire]
    points: 15
    note: Its figures are borrowed from 2nd edition.

  heavy-stubber:
    name: Heavy stub gun
    kind: heavy
    look: heavy-stubber
    range: [20, 40]
    strength: 4
    save_modifier: -1
    heavy: 1
    sustained_fire: true
    special: [move-or-fire]
    points: 10
    note: Its figures are borrowed from 2nd edition, and its weight is recalled.

  lascannon:
    name: Las cannon
    kind: heavy
    look: lascannon
    range: [20, 60]
    strength: 9
    damage: 2D6
    save_modifier: -6
    heavy: 2
    special: [move-or-fire]
    points: 45
    note: The Tarantula's figures, with its weight from a summary of the 1987 book.

  multi-laser:
    name: Multi-laser
    kind: heavy
    look: lascannon
    range: [20, 60]
    to_hit: [1, 0]
    strength: 6
    damage: D4
    save_modifier: -1
    heavy: 2
    sustained_fire: true
    special: [move-or-fire]
    points: 35
    note: Its figures are borrowed from 2nd edition, and its weight is recalled.

  multi-melta:
    name: Multi-melta
    kind: heavy
    look: multi-melta
    range: [12, 24]
    to_hit: [1, 0]
    strength: 8
    damage: 2D12
    save_modifier: -4
    heavy: 2
    blast: 2
    special: [move-or-fire]
    points: 65
    note: Its figures are borrowed from 2nd edition, and its weight is recalled.

  heavy-plasma:
    name: Heavy plasma gun
    kind: heavy
    look: heavy-plasma
    heavy: 2
    modes: [heavy-plasma-low, heavy-plasma-max]
    points: 40
    note: Its figures are borrowed from 2nd edition, and its weight is recalled.

  heavy-plasma-low:
    name: Heavy plasma on low energy
    kind: heavy
    look: heavy-plasma
    range: [20, 40]
    strength: 7
    damage: D4
    save_modifier: -2
    blast: 1.5
    special: [move-or-fire, needs-charge]
    points: 40
    note: Its figures are borrowed from 2nd edition.

  heavy-plasma-max:
    name: Heavy plasma on full power
    kind: heavy
    look: heavy-plasma
    range: [20, 72]
    strength: 10
    damage: D10
    save_modifier: -6
    blast: 1.5
    special: [move-or-fire, recharge]
    points: 40
    note: Its figures are borrowed from 2nd edition.

  shuriken-cannon:
    name: Shuriken cannon
    kind: heavy
    look: scythe-cannon
    range: [20, 40]
    to_hit: [1, 0]
    strength: 5
    damage: D4
    save_modifier: -2
    heavy: 2
    sustained_fire: true
    points: 20

  laser-destroyer:
    name: Rapier laser destroyer
    kind: heavy
    look: lascannon
    range: [18, 72]
    to_hit: [1, 0]
    strength: 9
    damage: 2D10
    save_modifier: -6
    only_for: [rapier]
    special: [move-or-fire]
    points: 50

  scatter-laser:
    name: Scatter laser
    kind: heavy
    look: lascannon
    range: [20, 60]
    to_hit: [1, 0]
    strength: 6
    save_modifier: -1
    shots: 6
    only_for: [grav-platform, eldar-dreadnought]
    points: 45

  thudd-shells:
    name: Thudd gun
    kind: heavy
    look: missile-launcher
    range: [12, 72]
    to_hit: [0, -1]
    strength: 6
    save_modifier: -2
    blast: 1
    bursts: 4
    only_for: [thudd-gun]
    special: [move-or-fire, indirect]
    points: 40

  frag-grenade:
    name: Frag grenade
    kind: grenade
    look: grenade
    strength: 3
    save_modifier: -1
    blast: 2
    points: 2

  krak-grenade:
    name: Krak grenade
    kind: grenade
    look: grenade
    strength: 6
    damage: D6
    save_modifier: -3
    points: 3
