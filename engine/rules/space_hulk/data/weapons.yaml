# The Genestealer expansion's table. A gun's automatic kill is a 1, which an extra die can miss.
weapons:
  storm-bolter:
    {name: Storm bolter, look: storm-bolter, dice: 2, kills: {stealer: 6, hybrid: 4, marine: 6, door: 6},
     overwatch: true, sustained: true, move_and_fire: true, jams: true}
  heavy-flamer:
    {name: Heavy flamer, look: heavy-flamer, points: 400, range: 12, area: section, cost: 2,
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2}, ammunition: 6, lingers: fire,
     modes: [flamer-self-destruct]}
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
     sustained: true, move_and_fire: true}
  bolt-pistol:
    {name: Bolt pistol, look: bolt-pistol, range: 12, kills: {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, sustained: true, move_and_fire: true}
  heavy-bolter:
    {name: Heavy bolter, look: heavy-bolter, dice: 2, kills: {stealer: 6, hybrid: 4, marine: 6, door: 6},
     overwatch: true, sustained: true, jams: true}
  lasgun:
    {name: Lasgun, look: lasgun, kills: {stealer: 6, hybrid: 4, marine: 6}, overwatch: true,
     move_and_fire: true}
  laspistol:
    {name: Laspistol, look: laspistol, range: 12, kills: {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, move_and_fire: true}
  lascannon:
    {name: Las-cannon, look: lascannon, cost: 2,
     kills: {stealer: 2, hybrid: 1, marine: 2, door: 1, bulkhead: 2}}
  plasma-gun:
    {name: Plasma gun, look: plasma-gun, kills: {stealer: 4, hybrid: 2, marine: 3, door: 5},
     move_and_fire: true, recharge: 2, note: "The recharge time is recalled."}
  plasma-pistol:
    {name: Plasma pistol, look: plasma-pistol, range: 12, kills: {stealer: 5, hybrid: 2, marine: 4, door: 5},
     overwatch: true, move_and_fire: true, recharge: 2, note: "The recharge time is recalled."}

  power-fist: {name: Power glove, look: power-fist}
  chain-fist: {name: Chain fist, look: power-fist, special: [cuts-doors]}
  power-sword: {name: Power sword, look: power-sword, assault: {front: {parries: 1}}}
  thunder-hammer: {name: Thunder hammer, look: hammer, assault: {front: {plus: 2}}}
  storm-shield: {name: Storm shield, assault: {front: {parries: 1}}, note: "Recalled."}
  lightning-claws:
    {name: Lightning claws, look: power-claws, assault: {front: {dice: 1, plus: 2}}, note: "Recalled."}
