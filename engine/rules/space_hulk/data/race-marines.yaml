races:
  marines:
    {name: Space Marines, as_written: true, special: [uses-grenades],
     turn: [command points, draw psychic cards, discard psychic cards, actions]}

gaits:
  emplaced: {}

profiles:
  terminator: &terminator
    name: Terminator
    army: Space Marines
    race: marines
    look: terminator
    radius: 0.55
    height: 1.6
    points: 100
    squad: [1, 5]
    led_by: [terminator-sergeant]
    action_points: 4
    gait: terminator
    hit_as: marine
    assault: {front: {dice: 1}, side: {dice: 1}}
    commanded: true
    falls_on: 2
    weapons: [storm-bolter, power-fist]
    wargear: [heavy-flamer, assault-cannon, grenade-launcher, chain-fist, thunder-hammer,
              storm-shield, lightning-claws, proximity-grenades, power-field-generator]
    note: "The roll to fall is suggested."
  terminator-sergeant:
    <<: *terminator
    name: Terminator Sergeant
    points: 200
    leader: true
    squad: [1, 1]
    led_by: []
    assault: {front: {dice: 1, plus: 1}, side: {dice: 1, plus: 1}}
    wargear: [power-sword, thunder-hammer, storm-shield]
    special: [fearless]
  terminator-captain:
    <<: *terminator
    name: Terminator Captain
    points: 600
    leader: true
    squad: [1, 1]
    led_by: []
    command: 2
    assault: {front: {dice: 1, plus: 2}, side: {dice: 1, plus: 2}}
    weapons: [storm-bolter, power-sword]
    wargear: [grenade-launcher]
    special: [fearless]
    note: "Close assault and command points are recalled. Points and the roll to fall are suggested."
  cyclone-terminator:
    <<: *terminator
    name: Terminator with Cyclone
    look: missile-terminator
    points: 500
    assault: {front: {dice: 1, plus: -2}, side: {dice: 1, plus: -2}}
    weapons: [storm-bolter, cyclone-crack, cyclone-plasma]
    wargear: []
    special: [cyclone]
    note: "Points and the roll to fall are suggested."

  lexicanium: &librarian
    <<: *terminator
    name: Lexicanium
    look: terminator-psyker
    points: 400
    leader: true
    squad: [1, 1]
    led_by: []
    psyker: 1
    hand: 2
    assault: {front: {dice: 1, plus: 1}, side: {dice: 1, plus: 1}}
    weapons: [storm-bolter, force-axe]
    wargear: []
    special: [fearless, psychic-cards, aegis-hood]
    note: "A Librarian. Close assault is recalled, and points are suggested."
  codicier: {<<: *librarian, name: Codicier, psyker: 2, points: 800}
  epistolary: {<<: *librarian, name: Epistolary, psyker: 3, points: 1200}
  chief-librarian: {<<: *librarian, name: Chief Librarian, psyker: 4, points: 1600}
  grey-knight: &grey-knight
    <<: *librarian
    name: Grey Knight
    look: knight-terminator
    points: 500
    leader: false
    squad: [1, 5]
    led_by: [grey-knight-sergeant]
    weapons: [nemesis-weapon]
    special: [fearless, psychic-cards, aegis-hood, psychic-blast]
    note: "Mastery, close assault and points are suggested."
  grey-knight-sergeant:
    {<<: *grey-knight, name: Grey Knight Sergeant, points: 900, leader: true, squad: [1, 1],
     led_by: [], psyker: 2, command: 2, weapons: [nemesis-sword]}

  space-marine: &marine
    name: Space Marine
    army: Space Marines
    race: marines
    look: marine
    height: 1.45
    points: 50
    squad: [1, 10]
    led_by: [marine-sergeant]
    gait: power-armour
    hit_as: hybrid
    harder: 1
    assault: {front: {dice: 1, plus: -2}, side: {dice: 1, plus: -2}}
    commanded: true
    weapons: [boltgun]
    wargear: [bolt-pistol, chain-sword, light-flamer, plasma-gun, needler-bolter, heavy-bolter,
              hellfire-shell, missile-launcher, lascannon, heavy-plasma-gun, conversion-beamer,
              crack-grenades, plasma-grenades, proximity-grenades, power-field-generator]
    special: [rapid-fire]
    note: "Close assault is recalled. The score to hit him and points are suggested."
  marine-sergeant:
    <<: *marine
    name: Marine Sergeant
    points: 100
    leader: true
    squad: [1, 1]
    led_by: []
    assault: {front: {dice: 1, plus: -1}, side: {dice: 1, plus: -1}}
    wargear: [bolt-pistol, plasma-pistol, chain-sword, power-sword, power-axe, needler-bolter,
              crack-grenades, plasma-grenades, proximity-grenades, power-field-generator]
    special: [rapid-fire, fearless]
  tarantula-gunner:
    {<<: *marine, name: Marine with Tarantula, points: 400, squad: [1, 1], led_by: [],
     wargear: [crack-grenades, plasma-grenades], special: [rapid-fire, tarantula]}
  tarantula:
    name: Tarantula
    army: Space Marines
    for_sale: false
    race: marines
    look: sentry-gun
    radius: 0.75
    height: 0.9
    action_points: 0
    gait: emplaced
    hit_as: hybrid
    harder: 1
    carriage: true
    weapons: [tarantula-cannons]
    wargear: []
    special: [fearless, never-prone]
    note: "The score to hit it is suggested."

# Stand-ins, since Extended's rows are lost.
weapons:
  cyclone-crack:
    {name: Guided crack missile, cost: 2, ammunition: 6, modes: [cyclone-quick-shot],
     kills: {stealer: 2, hybrid: 1, marine: 3, door: 1, bulkhead: 5},
     note: "A rack of six. Stand-in: the crack missile's row."}
  cyclone-quick-shot:
    {name: Quick shot, fed_by: cyclone-crack, overwatch: true, move_and_fire: true,
     kills: {stealer: 4, hybrid: 2, marine: 5, door: 3, bulkhead: 6}, note: "Suggested."}
  cyclone-plasma:
    {name: Guided plasma missile, cost: 2, ammunition: 6, area: section,
     kills: {blip: 4, stealer: 4, hybrid: 2, marine: 6, door: 6},
     note: "A rack of six. Stand-in: the plasma missile's row."}
  cyclone-salvo: {name: Salvo, cost: 3, note: "Suggested."}
  cyclone-malfunction:
    {name: Cyclone malfunction, area: section, note: "Stand-in: maximal plasma's scores.",
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2, door: 2, bulkhead: 4}}
  tarantula-cannons:
    {name: Tarantula, dice: 2, cost: 2, kills: {stealer: 2, hybrid: 1, marine: 2, door: 1, bulkhead: 2},
     modes: [tarantula-barrage, tarantula-overwatch], note: "Stand-in: the las-cannon's row, with two dice."}
  tarantula-overwatch:
    {name: Tarantula on overwatch, dice: 2, overwatch: true, fed_by: tarantula-cannons,
     kills: &weakened {stealer: 4, hybrid: 2, marine: 4, door: 3, bulkhead: 5}, note: "Suggested."}
  tarantula-barrage:
    {name: Barrage, dice: 2, area: arc, cost: 4, fed_by: tarantula-cannons, recharge: 2,
     kills: *weakened, note: "Suggested."}
  tarantula-self-destruct:
    {name: Tarantula self-destruct, area: section, note: "Stand-in: the assault cannon's malfunction.",
     kills: {blip: A, stealer: A, hybrid: A, marine: A, door: A, bulkhead: 5}}
