# The force list is lost. A Terminator's and a Sergeant's points are White Dwarf 122's.
races:
  chaos:
    {name: Chaos, as_written: true,
     turn: [command points, draw psychic cards, discard psychic cards, actions]}

gaits:
  # Suggested: the text says only that it pays the most to turn.
  dreadnought: {forward: 1, backward: 2, turn: 2, about-turn: 4, door: 1, assault: 1, overwatch: 2,
                clear-jam: 1, leave: 1}

profiles:
  chaos-terminator: &terminator
    name: Chaos Terminator
    army: Chaos
    race: chaos
    look: renegade-terminator
    radius: 0.55
    height: 1.6
    points: 100
    squad: [1, 5]
    led_by: [chaos-sergeant]
    gait: terminator
    hit_as: marine
    assault: {front: {dice: 1}, side: {dice: 1}}
    commanded: true
    falls_on: 2
    weapons: [storm-bolter, power-fist]
    wargear: [combi-bolter-flamer, heavy-flamer, assault-cannon, terminator-autocannon,
              reaper-autocannon, chain-fist, lightning-claws, thunder-hammer, storm-shield,
              proximity-grenades, power-field-generator]
    special: [uses-grenades]
    note: "The roll to fall is suggested."
  chaos-sergeant: &sergeant
    <<: *terminator
    name: Chaos Sergeant
    points: 200
    leader: true
    squad: [1, 1]
    led_by: []
    assault: {front: {dice: 1, plus: 1}, side: {dice: 1, plus: 1}}
    wargear: [combi-bolter-flamer, power-sword, thunder-hammer, storm-shield]
    special: [fearless, uses-grenades]
  chaos-captain:
    <<: *sergeant
    name: Chaos Captain
    points: 600
    command: 2
    assault: {front: {dice: 1, plus: 2}, side: {dice: 1, plus: 2}}
    weapons: [storm-bolter, power-sword]
    wargear: [combi-bolter-flamer, grenade-launcher]
    note: "Close assault and command points are recalled. Points are suggested."
  chaos-lexicanium: &librarian
    <<: *sergeant
    name: Chaos Lexicanium
    look: renegade-psyker
    points: 400
    psyker: 1
    hand: 2
    weapons: [storm-bolter, force-axe]
    wargear: []
    special: [fearless, uses-grenades, psychic-cards, aegis-hood]
    note: "A Librarian. Close assault is recalled, and points are suggested."
  chaos-codicier: {<<: *librarian, name: Chaos Codicier, psyker: 2, points: 800}
  chaos-epistolary: {<<: *librarian, name: Chaos Epistolary, psyker: 3, points: 1200}
  chaos-chief-librarian: {<<: *librarian, name: Chaos Chief Librarian, psyker: 4, points: 1600}
  chaos-marine:
    name: Chaos Marine
    army: Chaos
    race: chaos
    look: renegade
    height: 1.5
    points: 50
    squad: [1, 10]
    gait: power-armour
    hit_as: hybrid
    harder: 1
    assault: {front: {dice: 1, plus: -2}, side: {dice: 1, plus: -2}}
    commanded: true
    weapons: [boltgun]
    wargear: [bolt-pistol, chain-sword, light-flamer, plasma-gun, heavy-bolter, hellfire-shell,
              missile-launcher, lascannon, plasma-grenades, proximity-grenades]
    special: [uses-grenades]
    note: "Close assault is recalled. The score to hit him and points are suggested."
  chaos-dreadnought: &dreadnought
    name: Chaos Dreadnought
    army: Chaos
    race: chaos
    look: renegade-walker
    radius: 1.4
    height: 2.3
    points: 1500
    squad: [1, 1]
    gait: dreadnought
    hit_as: bulkhead
    harder: -1
    assault: {front: {dice: 4, plus: 3}, side: {dice: 2, plus: 2}, rear: {dice: 2}}
    commanded: true
    weapons: [twin-heavy-bolters, mounted-assault-cannon, mounted-heavy-flamer]
    wargear: [mounted-missile-launcher, mounted-heavy-plasma, mounted-lascannon]
    special: [dreadnought, fearless, never-prone, breaks-fields]
    note: "The score to hit it, close assault and points are suggested."
  long-legged-dreadnought:
    {<<: *dreadnought, name: Long-legged Dreadnought, height: 2.7, action_points: 6, points: 1800}

weapons:
  combi-bolter-flamer:
    {name: Combi bolter-flamer, look: flamer, points: 100, kills: {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, sustained: true, move_and_fire: true, modes: [light-flamer],
     note: "Points are suggested."}
  reaper-autocannon:
    {name: Reaper autocannon, look: autocannon, points: 500, dice: 2, sustained: true,
     move_and_fire: true, kills: {stealer: 3, hybrid: 1, marine: 4, door: 2, bulkhead: 6},
     note: "Stand-in: the autocannon's row, with two dice. Points, and the bulkhead score that lets
       it harm the largest targets, are suggested."}
  twin-heavy-bolters:
    {name: Heavy bolters, dice: 4, linked: 2, kills: {stealer: 6, hybrid: 4, marine: 6, door: 6},
     overwatch: true, sustained: true, move_and_fire: true, jams: true}

  # The mounts' points are suggested.
  mounted-assault-cannon:
    {name: Mounted assault cannon, look: assault-cannon, dice: 3, sustained: true, special: [mounted],
     kills: {stealer: 5, hybrid: 3, marine: 5, door: 5, bulkhead: 6}, modes: [mounted-full-auto]}
  mounted-full-auto:
    {name: Full auto, dice: 3, area: arc, cost: 2, kills: {stealer: 3, hybrid: 1, marine: 3, door: 3},
     fed_by: mounted-assault-cannon}
  mounted-heavy-flamer:
    {name: Mounted heavy flamer, look: heavy-flamer, range: 12, area: section, cost: 2, lingers: fire,
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2}, special: [mounted]}
  mounted-missile-launcher:
    {name: Mounted missile launcher, look: missile-launcher, points: 200, cost: 2, special: [mounted],
     kills: {stealer: 2, hybrid: 1, marine: 3, door: 1, bulkhead: 5}, modes: [mounted-plasma-missile]}
  mounted-plasma-missile:
    {name: Plasma missile, area: section, cost: 2, fed_by: mounted-missile-launcher,
     kills: {blip: 4, stealer: 4, hybrid: 2, marine: 6, door: 6}}
  mounted-heavy-plasma:
    {name: Mounted heavy plasma gun, look: heavy-plasma, points: 200, special: [mounted],
     kills: {stealer: 4, hybrid: 2, marine: 4, door: 4, bulkhead: 6}, modes: [mounted-maximal]}
  mounted-maximal:
    {name: Maximal plasma, area: section, cost: 3, fed_by: mounted-heavy-plasma, recharge: 1,
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2, door: 2, bulkhead: 4}}
  mounted-lascannon:
    {name: Mounted las-cannon, look: lascannon, points: 200, cost: 2, special: [mounted],
     kills: {stealer: 2, hybrid: 1, marine: 2, door: 1, bulkhead: 2}}
