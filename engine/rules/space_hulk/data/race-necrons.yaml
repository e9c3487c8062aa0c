# The printed tables and force list are lost. Action points and Self Repair rolls are the text's.
races:
  necrons:
    name: Necrons
    turn: [phase out, regenerate, self repair, actions]
    as_written: true
    special: [self-repair, fearless]

# Suggested: the las-cannon, crack missile and beamer rows, power gloves and monsters.
no_repair:
  shots: [lascannon, mounted-lascannon, dark-lance, heavy-gauss-cannon, tarantula-cannons,
          tarantula-overwatch, tarantula-barrage, missile-launcher, mounted-missile-launcher,
          jester-missile-launcher, crack-grenades, cyclone-crack, cyclone-quick-shot, venom-cannon,
          bioplasma, conversion-beamer, shokk-attack-gun, kombi-crack-grenade]
  blows: [power-fist, chain-fist, chaos-dreadnought, long-legged-dreadnought, carnifex,
          hive-carnifex, hive-tyrant]
  no_remains: [vortex, vortex-grenades, warp-blast, acid-blob]

# All suggested.
gaits:
  necron: {forward: 1, backward: 2, sideways: 2, turn: 1, about-turn: 2, door: 1, assault: 1,
           overwatch: 2, stand: 2, rubble: 1, enter: 1, climb: 2, jump: 1, leave: 1}
  hovering-necron: {forward: 1, backward: 2, sideways: 1, turn: 1, about-turn: 2, door: 1,
                    assault: 1, overwatch: 2, stand: 2, enter: 1, climb: 1, jump: 1, leave: 1}

profiles:
  necron-warrior: &warrior
    name: Necron Warrior
    army: Necrons
    race: necrons
    look: skeletal-robot
    height: 1.4
    points: 100
    squad: [1, 10]
    action_points: 4
    gait: necron
    hit_as: hybrid
    harder: 1
    assault: {front: {dice: 1, plus: -2}, side: {dice: 1, plus: -2}}
    repairs_on: 4
    weapons: [gauss-flayer]
    wargear: [disruption-field]
    note: "Points, armour and close assault are suggested."
  immortal: &immortal
    <<: *warrior
    name: Immortal
    look: heavy-robot
    repairs_on: 3
    radius: 0.55
    height: 1.6
    points: 200
    squad: [1, 5]
    hit_as: marine
    harder: 0
    assault: {front: {dice: 1, plus: -1}, side: {dice: 1, plus: -1}}
    weapons: [gauss-blaster]
  flayed-one:
    <<: *warrior
    name: Flayed One
    look: flaying-robot
    special: [gruesome]
    assault: &clawed {front: {dice: 2, plus: -1}, side: {dice: 2, plus: -1}}
    weapons: [necron-claws]
  necron-lord:
    <<: *immortal
    name: Necron Lord
    look: robot-lord
    special: [repairs-alone, duellist]
    height: 1.7
    points: 500
    leader: true
    squad: [1, 1]
    action_points: 6
    assault: &lordly {front: {dice: 1, plus: 1}, side: {dice: 1, plus: 1}}
    weapons: [warscythe]
    wargear: [nightmare-shroud, phase-shifter, resurrection-orb, veil-of-darkness]
  wraith:
    <<: *immortal
    name: Wraith
    look: robot-wraith
    special: [ghostly, phase-shifting]
    points: 300
    squad: [1, 3]
    action_points: 6
    gait: hovering-necron
    assault: *clawed
    weapons: [necron-claws]
  pariah:
    <<: *immortal
    name: Pariah
    look: robot-guard
    special: [pariah, duellist]
    repairs_on: null
    height: 1.7
    points: 300
    assault: *lordly
    weapons: [warscythe]
    wargear: []
    note: "All of its figures are suggested."
  destroyer: &destroyer
    <<: *immortal
    name: Destroyer
    look: robot-skimmer
    radius: 1.2
    height: 1.9
    points: 500
    squad: [1, 3]
    action_points: 6
    gait: hovering-necron
    section_hit_as: stealer
    weapons: [gauss-cannon]
    wargear: []
  heavy-destroyer: {<<: *destroyer, name: Heavy Destroyer, points: 600, weapons: [heavy-gauss-cannon]}

weapons:
  gauss-flayer:
    {name: Gauss flayer, look: arc-rifle, kills: {stealer: 6, hybrid: 4, marine: 6, door: 6, bulkhead: 6},
     overwatch: true, sustained: true, move_and_fire: true,
     assault: &blade {front: {plus: 1}, side: {plus: 1}},
     note: "Suggested: a bolter with a blade, which can harm anything on a 6."}
  gauss-blaster: &blaster
    {name: Gauss blaster, look: arc-cannon, dice: 2, overwatch: true, sustained: true,
     kills: {stealer: 6, hybrid: 4, marine: 6, door: 6, bulkhead: 6}, move_and_fire: true,
     note: "Suggested: as a storm bolter, but it can harm anything on a 6."}
  warscythe: {<<: *blaster, name: Warscythe, look: warscythe, assault: *blade, special: [breaks-fields]}
  gauss-cannon:
    {name: Gauss cannon, look: arc-cannon, dice: 2, overwatch: true, sustained: true,
     kills: {stealer: 3, hybrid: 1, marine: 4, door: 2, bulkhead: 6},
     note: "Suggested: as an autocannon at short range, with two dice."}
  heavy-gauss-cannon:
    {name: Heavy Gauss cannon, look: lascannon, cost: 2, overwatch: true,
     kills: {stealer: 2, hybrid: 1, marine: 2, door: 1, bulkhead: 2}, note: "Suggested: as a las-cannon."}
  necron-claws: {name: Necron claws, look: finger-blades}
  disruption-field:
    {name: Disruption field, points: 25, assault: {front: {plus: 1}}, special: [breaks-fields],
     note: "Suggested."}
  nightmare-shroud:
    {name: Nightmare shroud, points: 100, special: [nightmare-shroud], note: "Points are suggested."}
  phase-shifter:
    {name: Phase shifter, points: 200, special: [phase-shifting], note: "Points are suggested."}
  resurrection-orb:
    {name: Resurrection orb, points: 200, special: [resurrection-orb], note: "Points are suggested."}
  veil-of-darkness:
    {name: Veil of darkness, points: 100, special: [veil-of-darkness], note: "Points are suggested."}
