# The Genestealer expansion's table. A gun's automatic kill is a 1, which an extra die can miss.
weapons:
  storm-bolter:
    {name: Storm bolter, look: storm-bolter, dice: 2, kills: {stealer: 6, hybrid: 4, marine: 6, door: 6},
     overwatch: true, sustained: true, move_and_fire: true, jams: true}
  heavy-flamer:
    {name: Heavy flamer, look: heavy-flamer, points: 400, range: 12, area: section, cost: 2,
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2}, ammunition: 6, reloads: 1, lingers: fire,
     modes: [flamer-self-destruct], note: "Its one reload is implied by the text, and not stated."}
  flamer-self-destruct:
    {name: Self-destruct, area: own-section, fed_by: heavy-flamer, lingers: fire,
     kills: {blip: A, stealer: A, hybrid: A, marine: A, door: A}}
  assault-cannon:
    {name: Assault cannon, look: assault-cannon, points: 400, dice: 3,
     kills: {stealer: 5, hybrid: 3, marine: 5, door: 5, bulkhead: 6}, overwatch: true,
     sustained: true, move_and_fire: true, ammunition: 10, reloads: 1,
     modes: [assault-cannon-full-auto], special: [malfunction], note: "Points are suggested."}
  assault-cannon-full-auto:
    {name: Full auto, dice: 3, area: arc, cost: 2, kills: {stealer: 3, hybrid: 1, marine: 3, door: 3},
     fed_by: assault-cannon, uses: 5, special: [malfunction]}
  assault-cannon-malfunction:
    {name: Malfunction, area: own-section,
     kills: {blip: A, stealer: A, hybrid: A, marine: A, door: A, bulkhead: 5}}
  grenade-launcher:
    {name: Grenade launcher, look: grenade, points: 100, range: 8, area: section,
     kills: {blip: 4, stealer: 4, hybrid: 2, marine: 6, door: 5}, move_and_fire: true,
     ammunition: 10, note: "Points are suggested."}
  boltgun:
    {name: Bolter, look: boltgun, kills: {stealer: 6, hybrid: 4, marine: 6}, overwatch: true,
     sustained: true, move_and_fire: true, special: [bolter]}
  bolt-pistol:
    {name: Bolt pistol, look: bolt-pistol, range: 12, kills: {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, sustained: true, move_and_fire: true}
  heavy-bolter:
    {name: Heavy bolter, look: heavy-bolter, dice: 2, kills: {stealer: 6, hybrid: 4, marine: 6, door: 6},
     overwatch: true, sustained: true, jams: true, points: 100, special: [fires-hellfire],
     assault: &unwieldy {front: {plus: -1}, side: {plus: -1}},
     note: &heavy "Points are suggested, and the close assault penalty is recalled."}
  lasgun:
    {name: Lasgun, look: lasgun, kills: {stealer: 6, hybrid: 4, marine: 6}, overwatch: true,
     move_and_fire: true}
  laspistol:
    {name: Laspistol, look: laspistol, range: 12, kills: {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, move_and_fire: true}
  lascannon:
    {name: Las-cannon, look: lascannon, cost: 2, points: 100, assault: *unwieldy, note: *heavy,
     kills: {stealer: 2, hybrid: 1, marine: 2, door: 1, bulkhead: 2}}
  plasma-gun:
    {name: Plasma gun, look: plasma-gun, kills: {stealer: 4, hybrid: 2, marine: 3, door: 5},
     move_and_fire: true, recharge: 2, points: 50,
     note: "The recharge time is recalled, and points are suggested."}
  plasma-pistol:
    {name: Plasma pistol, look: plasma-pistol, range: 12, kills: {stealer: 5, hybrid: 2, marine: 4, door: 5},
     overwatch: true, move_and_fire: true, recharge: 2, points: 25,
     note: "The recharge time is recalled, and points are suggested."}
  autocannon:
    {name: Autocannon, look: autocannon, kills: {stealer: 3, hybrid: 1, marine: 5, door: 3},
     sustained: true, points: 100, assault: *unwieldy, note: *heavy}
  terminator-autocannon:
    {name: Terminator autocannon, look: autocannon, kills: {stealer: 3, hybrid: 1, marine: 4, door: 2},
     sustained: true, move_and_fire: true, points: 400, note: "Points are suggested."}
  conversion-beamer:
    {name: Conversion beamer, look: multi-melta, cost: 2, points: 100, assault: *unwieldy,
     kills: {stealer: 4, hybrid: 5, marine: 2, door: 1, bulkhead: 1}, note: *heavy}
  missile-launcher:
    {name: Missile launcher, look: missile-launcher, cost: 2, points: 100, assault: *unwieldy,
     kills: &crack {stealer: 2, hybrid: 1, marine: 3, door: 1, bulkhead: 5}, modes: [plasma-missile],
     note: *heavy}
  plasma-missile:
    {name: Plasma missile, area: section, cost: 2, fed_by: missile-launcher,
     kills: {blip: 4, stealer: 4, hybrid: 2, marine: 6, door: 6}}
  heavy-plasma-gun:
    {name: Heavy plasma gun, look: heavy-plasma, points: 100, assault: *unwieldy, note: *heavy,
     kills: {stealer: 4, hybrid: 2, marine: 4, door: 4, bulkhead: 6}, modes: [heavy-plasma-maximal]}
  heavy-plasma-maximal:
    {name: Maximal plasma, area: section, cost: 3, fed_by: heavy-plasma-gun, recharge: 2,
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2, door: 2, bulkhead: 4}}
  nemesis-weapon: &nemesis
    {name: Nemesis force halberd, look: staff, dice: 2, kills: {stealer: 6, hybrid: 4, marine: 6, door: 6},
     overwatch: true, sustained: true, move_and_fire: true, jams: true,
     special: [force-weapon, nemesis]}
  nemesis-sword: {<<: *nemesis, name: Nemesis force sword, look: power-sword, assault: {front: {parries: 1}}}
  nemesis-strike: {name: Nemesis shot, range: 1, cost: 0, kills: {stealer: 3, hybrid: 1, marine: 3}}

  # Extended's own rows are lost. These borrow others, and all of their points are suggested.
  light-flamer:
    {name: Flamer, look: flamer, points: 100, range: 8, area: section, cost: 2, ammunition: 6,
     kills: &grenade {blip: 4, stealer: 4, hybrid: 2, marine: 6, door: 5}, lingers: fire,
     note: "Stand-in: the grenade launcher's scores and range."}
  hellfire-shell:
    {name: Hellfire shell, points: 25, cost: 2, ammunition: 1, special: [hellfire-shell],
     kills: &plasma {stealer: 4, hybrid: 2, marine: 3, door: 5}, note: "Stand-in: the plasma gun's scores."}
  needler-bolter:
    {name: Needler-bolter, look: boltgun, points: 50, kills: {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, sustained: true, move_and_fire: true, modes: [needler], special: [bolter]}
  needler:
    {name: Needler, kills: *plasma, move_and_fire: true, ammunition: 10, special: [needler],
     note: "Stand-in: the plasma gun's scores."}
  needler-blast: {name: Needler blast, kills: {blip: 6, stealer: 6, hybrid: 4, marine: 6}, note: "Suggested."}
  crack-grenades:
    {name: Crack grenade, points: 25, range: 6, cost: 2, kills: *crack, ammunition: 3,
     special: [terminus, thrown], note: "Stand-in: the crack missile's scores. The rest is suggested."}
  plasma-grenades:
    {name: Plasma grenade, points: 25, range: 6, cost: 2, area: section, kills: *grenade,
     ammunition: 3, special: [thrown],
     note: "Stand-in: the grenade launcher's scores. The rest is suggested."}
  proximity-grenades:
    {name: Proximity grenades, points: 50, ammunition: 5, bars: false, obscures: false,
     special: [proximity-grenades]}
  proximity-blast:
    {name: Proximity grenade, area: section, kills: *grenade, note: "Stand-in: the grenade launcher's scores."}
  power-field-generator:
    {name: Power field, points: 50, range: 6, cost: 2, ammunition: 1, obscures: false,
     special: [power-fields]}

  power-fist: {name: Power glove, look: power-fist}
  chain-fist: {name: Chain fist, look: power-fist, special: [cuts-doors, breaks-fields]}
  power-sword: {name: Power sword, look: power-sword, assault: {front: {parries: 1}}, special: [breaks-fields]}
  chain-sword:
    {name: Chain sword, look: chainsword, points: 25, assault: {front: {plus: 1}},
     special: [breaks-fields], note: "Suggested."}
  power-axe:
    {name: Power axe, look: power-axe, points: 25, assault: {front: {plus: 1}},
     special: [breaks-fields], note: "Suggested."}
  force-axe: {name: Force axe, look: power-axe, special: [force-weapon]}
  thunder-hammer:
    {name: Thunder hammer, look: hammer, assault: {front: {plus: 2}}, special: [breaks-fields],
     modes: [thunder-hammer-self-destruct]}
  thunder-hammer-self-destruct:
    {name: Self-destruct, area: own-section, kills: {blip: A, stealer: A, hybrid: A, marine: A, door: A}}
  storm-shield: {name: Storm shield, assault: {front: {parries: 1}}, note: "Recalled."}
  lightning-claws:
    {name: Lightning claws, look: power-claws, assault: {front: {dice: 1, plus: 2}},
     special: [breaks-fields], note: "Recalled."}
