# Figures are from BSData's transcription of 7th edition, unless a note says otherwise.
# Points are recalled. A weapon with no strength strikes with its user's.
weapons:
  laspistol:
    name: Laspistol
    look: laspistol
    kind: pistol
    range: 12
    strength: 3

  autopistol:
    name: Autopistol
    look: autopistol
    kind: pistol
    range: 12
    strength: 3
    note: Figures recalled.

  bolt-pistol:
    name: Bolt pistol
    look: bolt-pistol
    kind: pistol
    range: 12
    strength: 4
    ap: 5
    points: 1

  slugga:
    name: Slugga
    look: bolt-pistol
    kind: pistol
    range: 12
    strength: 4
    ap: 6

  plasma-pistol:
    name: Plasma pistol
    look: plasma-pistol
    kind: pistol
    range: 12
    strength: 7
    ap: 2
    special: [gets-hot]
    points: 15

  shuriken-pistol:
    name: Shuriken pistol
    look: shuriken-pistol
    kind: pistol
    range: 12
    strength: 4
    ap: 5
    special: [bladestorm]
    note: Figures recalled.

  lasgun:
    name: Lasgun
    look: lasgun
    kind: rapid-fire
    range: 24
    strength: 3

  autogun:
    name: Autogun
    look: autogun
    kind: rapid-fire
    range: 24
    strength: 3
    points: 1

  boltgun:
    name: Boltgun
    look: boltgun
    kind: rapid-fire
    range: 24
    strength: 4
    ap: 5
    points: 1

  twin-boltgun:
    name: Twin-linked boltgun
    look: storm-bolter
    kind: rapid-fire
    range: 24
    strength: 4
    ap: 5
    special: [twin-linked]

  plasma-gun:
    name: Plasma gun
    look: plasma-gun
    kind: rapid-fire
    range: 24
    strength: 7
    ap: 2
    special: [gets-hot]
    points: 15

  gauss-flayer:
    name: Gauss flayer
    look: arc-rifle
    kind: rapid-fire
    range: 24
    strength: 4
    ap: 5
    special: [gausstorm]

  pulse-rifle:
    name: Pulse rifle
    look: pulse-rifle
    kind: rapid-fire
    range: 30
    strength: 5
    ap: 5

  storm-bolter:
    name: Storm bolter
    look: storm-bolter
    kind: assault
    range: 24
    strength: 4
    ap: 5
    shots: 2
    points: 5

  flamer:
    name: Flamer
    look: flamer
    kind: assault
    strength: 4
    ap: 5
    template: true
    special: [flame]
    points: 5

  heavy-flamer:
    name: Heavy flamer
    look: heavy-flamer
    kind: assault
    strength: 5
    ap: 4
    template: true
    special: [flame]
    points: 10

  meltagun:
    name: Meltagun
    look: meltagun
    kind: assault
    range: 12
    strength: 8
    ap: 1
    special: [melta]
    points: 10

  shoota:
    name: Shoota
    look: boltgun
    kind: assault
    range: 18
    strength: 4
    ap: 6
    shots: 2
    points: 1

  big-shoota:
    name: Big shoota
    look: heavy-stubber
    kind: assault
    range: 36
    strength: 5
    ap: 5
    shots: 3
    points: 5

  rokkit-launcha:
    name: Rokkit launcha
    look: missile-launcher
    kind: assault
    range: 24
    strength: 8
    ap: 3
    points: 5

  grot-blasta:
    name: Grot blasta
    look: autopistol
    kind: assault
    range: 12
    strength: 3
    note: Figures recalled.

  dakkagun:
    name: Twin-linked dakkagun
    look: heavy-stubber
    kind: assault
    range: 18
    strength: 5
    ap: 5
    shots: 3
    special: [twin-linked]
    note: Figures recalled.

  ripper-gun:
    name: Ripper gun
    look: ripper-gun
    kind: assault
    range: 12
    strength: 5
    shots: 3
    note: Figures recalled.

  shuriken-catapult:
    name: Shuriken catapult
    look: shuriken-catapult
    kind: assault
    range: 12
    strength: 4
    ap: 5
    shots: 2
    special: [bladestorm]

  avenger-catapult:
    name: Avenger shuriken catapult
    look: shuriken-catapult
    kind: assault
    range: 18
    strength: 4
    ap: 5
    shots: 2
    special: [bladestorm]

  twin-shuriken-catapult:
    name: Twin-linked shuriken catapult
    look: shuriken-catapult
    kind: assault
    range: 12
    strength: 4
    ap: 5
    shots: 2
    special: [bladestorm, twin-linked]

  shuriken-cannon:
    name: Shuriken cannon
    look: shuriken-catapult
    kind: assault
    range: 24
    strength: 6
    ap: 5
    shots: 3
    special: [bladestorm]
    points: 15

  fleshborer:
    name: Fleshborer
    look: bio-gun
    kind: assault
    range: 12
    strength: 4
    ap: 5

  devourer:
    name: Devourer
    look: bio-gun
    kind: assault
    range: 18
    strength: 4
    shots: 3
    points: 4

  deathspitter:
    name: Deathspitter
    look: bio-gun
    kind: assault
    range: 18
    strength: 5
    ap: 5
    shots: 3
    points: 5

  bio-cannon:
    name: Bio-cannon
    look: bio-cannon
    kind: assault
    range: 48
    strength: 10
    ap: 3
    shots: 6
    note: Figures recalled.

  burst-cannon:
    name: Burst cannon
    look: assault-cannon
    kind: assault
    range: 18
    strength: 5
    ap: 5
    shots: 4
    note: Figures recalled.

  heavy-bolter:
    name: Heavy bolter
    look: heavy-bolter
    kind: heavy
    range: 36
    strength: 5
    ap: 4
    shots: 3
    points: 10

  heavy-stubber:
    name: Heavy stubber
    look: heavy-stubber
    kind: heavy
    range: 36
    strength: 4
    ap: 6
    shots: 3
    note: Figures recalled.
    points: 5

  multi-melta:
    name: Multi-melta
    look: multi-melta
    kind: heavy
    range: 24
    strength: 8
    ap: 1
    special: [melta]
    points: 10

  plasma-cannon:
    name: Plasma cannon
    look: heavy-plasma
    kind: heavy
    range: 36
    strength: 7
    ap: 2
    blast: small
    special: [gets-hot]
    points: 15

  lascannon:
    name: Lascannon
    look: lascannon
    kind: heavy
    range: 48
    strength: 9
    ap: 2
    points: 20

  autocannon:
    name: Autocannon
    look: autocannon
    kind: heavy
    range: 48
    strength: 7
    ap: 4
    shots: 2
    points: 10

  assault-cannon:
    name: Assault cannon
    look: assault-cannon
    kind: heavy
    range: 24
    strength: 6
    ap: 4
    shots: 4
    special: [rending]
    points: 20

  multi-laser:
    name: Multi-laser
    look: lascannon
    kind: heavy
    range: 36
    strength: 6
    ap: 6
    shots: 3
    points: 10

  missile-launcher:
    name: Missile launcher
    look: missile-launcher
    kind: heavy
    modes: [frag-missile, krak-missile, flakk-missile]
    note: Waffle gives every launcher its anti-air missiles.
    points: 15

  frag-missile:
    name: Frag missile
    look: missile-launcher
    kind: heavy
    range: 48
    strength: 4
    ap: 6
    blast: small

  krak-missile:
    name: Krak missile
    look: missile-launcher
    kind: heavy
    range: 48
    strength: 8
    ap: 3

  flakk-missile:
    name: Flakk missile
    look: missile-launcher
    kind: heavy
    range: 48
    strength: 7
    ap: 4
    special: [skyfire]

  bright-lance:
    name: Bright lance
    look: long-lance
    kind: heavy
    range: 36
    strength: 8
    ap: 2
    special: [lance]
    points: 20

  sniper-rifle:
    name: Sniper rifle
    look: sniper-rifle
    kind: heavy
    range: 36
    strength: 3
    ap: 6
    special: [sniper]
    note: Its Strength, which the table gives as X, is suggested.
    points: 2

  mortar:
    name: Mortar
    look: missile-launcher
    kind: heavy
    range: 48
    strength: 4
    ap: 6
    blast: small
    special: [barrage]
    note: Figures recalled.
    points: 5

  howitzer:
    name: Howitzer
    look: battle-cannon
    kind: ordnance
    range: 60
    least_range: 12
    strength: 6
    ap: 4
    blast: large
    special: [barrage]
    note: Suggested.
    points: 25

  rotary-cannon:
    name: Rotary cannon
    look: assault-cannon
    kind: rapid-fire
    range: 24
    strength: 4
    ap: 6
    shots: 3
    special: [heavy, bulletstorm]
    note: Suggested.
    points: 15

  battle-cannon:
    name: Battle cannon
    look: battle-cannon
    kind: ordnance
    range: 72
    strength: 8
    ap: 3
    blast: large

  frag-grenade:
    name: Frag grenade
    look: grenade
    kind: assault
    range: 8
    strength: 3
    blast: small
    grenade: true
    special: [assault-grenades]

  krak-grenade:
    name: Krak grenade
    look: grenade
    kind: assault
    range: 8
    strength: 6
    ap: 4
    grenade: true
    points: 1

  emp-grenade:
    name: EMP grenade
    look: grenade
    kind: assault
    range: 8
    strength: 2
    grenade: true
    haywire: [2+, 6+]
    note: Figures recalled.
    points: 2

  melta-bomb:
    name: Melta bomb
    look: grenade
    kind: melee
    strength: 8
    ap: 1
    grenade: true
    special: [armourbane, unwieldy]
    points: 5

  sword:
    name: Sword
    look: sword
    kind: melee

  axe:
    name: Axe
    look: axe
    kind: melee

  chainsword:
    name: Chainsword
    look: chainsword
    kind: melee

  choppa:
    name: Choppa
    look: axe
    kind: melee

  scything-talons:
    name: Scything talons
    look: talons
    kind: melee
    ap: 6
    note: Figures recalled.

  rending-claws:
    name: Rending claws
    look: claws
    kind: melee
    ap: 5
    special: [rending]
    points: 5

  plague-knife:
    name: Plague knife
    look: knife
    kind: melee
    poisoned: 4+
    note: Figures recalled.

  witchblade:
    name: Witchblade
    look: power-sword
    kind: melee
    poisoned: 2+
    special: [armourbane]
    note: Figures recalled.

  power-sword:
    name: Power sword
    look: power-sword
    kind: melee
    ap: 3
    points: 15

  force-sword:
    name: Force sword
    look: power-sword
    kind: melee
    ap: 3
    note: As a power sword. Its Force is left out.

  power-axe:
    name: Power axe
    look: power-axe
    kind: melee
    ap: 2
    strength_modifier: 1
    special: [unwieldy]
    points: 15

  power-maul:
    name: Power maul
    look: hammer
    kind: melee
    ap: 4
    strength_modifier: 2
    special: [concussive]
    points: 15

  power-fist:
    name: Power fist
    look: power-fist
    kind: melee
    ap: 2
    strength_times: 2
    special: [specialist, unwieldy]
    points: 25

  power-klaw:
    name: Power klaw
    look: power-claws
    kind: melee
    ap: 2
    strength_times: 2
    special: [specialist, unwieldy]
    points: 25

  chainfist:
    name: Chainfist
    look: power-fist
    kind: melee
    ap: 2
    strength_times: 2
    special: [specialist, unwieldy, armourbane]
    points: 5

  thunder-hammer:
    name: Thunder hammer
    look: hammer
    kind: melee
    ap: 2
    strength_times: 2
    special: [specialist, unwieldy, concussive]
    points: 30

  lightning-claw:
    name: Lightning claw
    look: power-claws
    kind: melee
    ap: 3
    special: [shred, specialist]
    points: 15

  warscythe:
    name: Warscythe
    look: warscythe
    kind: melee
    ap: 2
    strength_modifier: 2
    special: [armourbane, two-handed]
    note: Figures recalled.

  hunting-lance:
    name: Hunting lance
    look: spear
    kind: melee
    ap: 3
    strength_modifier: 2
    special: [charge, specialist]
    note: Figures recalled.
