# All points are suggested.
weapons:
  missile-launcher:
    name: Missile launcher
    kind: heavy
    look: missile-launcher
    points: 45
    heavy: 1
    modes: [frag-missile, krak-missile]
    note: Its range is 2nd edition's, and its movement penalty is recalled.

  missile-launcher-full:
    name: Missile launcher, all warheads
    kind: heavy
    look: missile-launcher
    points: 60
    heavy: 1
    modes: [frag-missile, krak-missile, melta-missile, plasma-missile, blind-missile, anti-plant-missile]

  frag-missile:
    name: Frag missile
    kind: heavy
    look: missile-launcher
    range: [20, 72]
    heavy: 1
    points: 40
    strength: 4
    save_modifier: -1
    blast: 2
    special: [move-or-fire]

  krak-missile:
    name: Krak missile
    kind: heavy
    look: missile-launcher
    range: [20, 72]
    heavy: 1
    points: 40
    strength: 8
    damage: D10
    save_modifier: -6
    special: [move-or-fire]

  melta-missile:
    name: Melta missile
    kind: heavy
    look: missile-launcher
    range: [20, 72]
    heavy: 1
    points: 40
    strength: 8
    damage: D6
    save_modifier: -4
    blast: 1
    special: [move-or-fire]

  plasma-missile:
    name: Plasma missile
    effect: Throws survivors clear, and leaves a ball that burns and blocks sight.
    kind: heavy
    look: missile-launcher
    range: [20, 72]
    heavy: 1
    points: 40
    strength: 5
    save_modifier: -2
    blast: 1.5
    burst_look: plasma
    payload: {cloud: plasma, fates: [swells, shrinks, shrinks, shrinks, shrinks, goes]}
    special: [move-or-fire, plasma-ball, throws-clear]

  blind-missile:
    name: Blind missile
    effect: Blocks all sight, and those inside can only grope.
    kind: heavy
    look: missile-launcher
    range: [20, 72]
    heavy: 1
    points: 20
    blast: 2
    burst_look: blind
    payload: {cloud: blind, fates: [fades, stays, stays, stays, halves, drifts]}
    special: [move-or-fire, screen]

  anti-plant-missile:
    name: Anti-plant missile
    effect: Clears trees and hedges, and harms nobody.
    kind: heavy
    look: missile-launcher
    range: [20, 72]
    heavy: 1
    points: 15
    blast: 2
    burst_look: anti-plant
    special: [move-or-fire, anti-plant]

  auxiliary-grenade-launcher:
    name: Auxiliary launcher (frag)
    kind: basic
    points: 5
    range: [6, 12]
    to_hit: [0, -1]
    strength: 3
    save_modifier: -1
    blast: 2
    special: [fitted]

  pack-grenade-launcher:
    name: Pack launcher (frag)
    kind: basic
    points: 10
    range: [8, 16]
    to_hit: [0, -1]
    strength: 3
    save_modifier: -1
    blast: 2
    special: [auxiliary, fitted]

  auxiliary-grenade-launcher-krak:
    name: Auxiliary launcher (krak)
    kind: basic
    points: 7
    range: [6, 12]
    to_hit: [0, -1]
    strength: 6
    damage: D6
    save_modifier: -3
    special: [fitted]

  pack-grenade-launcher-krak:
    name: Pack launcher (krak)
    kind: basic
    points: 12
    range: [8, 16]
    to_hit: [0, -1]
    strength: 6
    damage: D6
    save_modifier: -3
    special: [auxiliary, fitted]

  pack-grenade-launcher-hallucinogen:
    name: Pack launcher (hallucinogen)
    effect: On a 4+, the unsealed go mad in one of ten ways.
    kind: basic
    points: 15
    range: [8, 16]
    to_hit: [0, -1]
    blast: 1.5
    burst_look: hallucinogen
    special: [auxiliary, fitted, hallucinogen]

  needle-pistol:
    name: Needle pistol
    effect: The living save or die. Tyranids are immune.
    kind: pistol
    look: laspistol
    points: 8
    range: [8, 16]
    to_hit: [2, 0]
    strength: 3
    save_modifier: -1
    special: [needle]
    note: The Strength of its laser, against whatever the toxin spares, is suggested.

  needle-sniper-rifle:
    name: Needle sniper rifle
    effect: The living save or die. Tyranids are immune.
    kind: special
    look: sniper-rifle
    points: 10
    range: [16, 32]
    to_hit: [1, 0]
    strength: 3
    save_modifier: -1
    special: [needle]
    note: The Strength of its laser, against whatever the toxin spares, is suggested.

  web-pistol:
    name: Web pistol
    effect: A hit binds its victim until he breaks out.
    kind: pistol
    look: hand-flamer
    points: 8
    range: [4, 8]
    to_hit: [0, -1]
    special: [web]
    note: Its ranges are 2nd edition's.

  heavy-webber:
    name: Heavy webber
    effect: Binds those under it, and may hold a vehicle.
    kind: heavy
    look: multi-melta
    points: 35
    range: [12, 24]
    heavy: 2
    blast: 2
    burst_look: web
    special: [heavy-web, move-or-fire]

  graviton-gun:
    name: Graviton gun
    effect: The living never move again. A vehicle is damaged, whatever its armour.
    kind: special
    look: arc-rifle
    points: 15
    range: [8, 16]
    to_hit: [1, 0]
    special: [graviton]
    note: Its ranges are 2nd edition's.

  deathspitter:
    name: Deathspitter
    effect: A hit splashes those within 2" on a 4+.
    kind: basic
    look: bio-gun
    points: 15
    range: [12, 32]
    to_hit: [1, 0]
    strength: 6
    save_modifier: -2
    only_for: [tyranid-warrior, hive-tyrant]
    special: [splash]

  conversion-beamer:
    name: Conversion beamer
    effect: Wounds on a 3+ with no save. The quick dodge it.
    kind: heavy
    look: arc-cannon
    points: 45
    range: [20, 40]
    to_hit: [0, -1]
    damage: D6
    heavy: 2
    blast: 1.5
    burst_look: distortion
    special: [conversion, move-or-fire]

  cyclone:
    name: Cyclone missile launcher
    kind: heavy
    look: missile-launcher
    points: 55
    modes: [cyclone-missile, cyclone-salvo]
    only_for: [terminator, cyclone-terminator]

  cyclone-missile:
    name: Cyclone missile
    effect: One of twelve missiles.
    kind: heavy
    look: missile-launcher
    points: 55
    range: [20, 72]
    to_hit: [1, 1]
    strength: 8
    damage: D10
    save_modifier: -6
    special: [cyclone]

  cyclone-salvo:
    name: Cyclone salvo
    effect: Half an inch of radius for each missile.
    kind: heavy
    look: missile-launcher
    points: 55
    range: [20, 72]
    to_hit: [1, 1]
    strength: 8
    damage: D10
    save_modifier: -6
    blast: 1
    special: [cyclone]

  heavy-bolter-hellfire:
    name: Heavy bolter with hellfire shells
    kind: heavy
    look: heavy-bolter
    points: 20
    heavy: 1
    modes: [heavy-bolter, hellfire-shell]

  hellfire-shell:
    name: Hellfire shell
    effect: Wounds the living on a 2+. If it is saved, it splashes.
    kind: heavy
    look: heavy-bolter
    points: 15
    range: [20, 40]
    damage: D6
    heavy: 1
    special: [hellfire, move-or-fire]
    note: Its ranges are the heavy bolter's, which are 2nd edition's.

  shrieker-cannon:
    name: Shuriken shrieker cannon
    kind: heavy
    look: scythe-cannon
    points: 25
    heavy: 2
    modes: [shuriken-cannon, shrieker-shell]

  shrieker-shell:
    name: Shrieker shell
    effect: Whoever fails to save staggers about, and then bursts.
    kind: heavy
    look: scythe-cannon
    points: 20
    range: [20, 40]
    to_hit: [1, 0]
    strength: 5
    damage: D4
    save_modifier: -2
    heavy: 2
    special: [shrieker]

  d-cannon:
    name: D-cannon
    effect: Scatters twice. What it catches is destroyed or displaced.
    kind: heavy
    look: arc-cannon
    points: 50
    range: [16, 32]
    blast: 2
    burst_look: distortion
    only_for: [d-cannon-platform]
    special: [distortion, move-or-fire]

  mole-torpedoes:
    name: Mole mortar
    effect: May leave a crater, and bring down any building over it.
    kind: heavy
    look: battle-cannon
    points: 40
    range: [24, 72]
    strength: 4
    save_modifier: -2
    heavy: 2
    blast: 2
    only_for: [mole-mortar]
    special: [mole, move-or-fire]
    note: These are the figures of a surface blast. Its accuracy chart has the rest.
