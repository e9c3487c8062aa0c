# The printed tables and force list are lost. Action points are the text's, and the rest stands in.
races:
  dark-eldar:
    name: Dark Eldar
    turn: [combat drugs, actions]
    as_written: true
    special: [fleet-of-foot, combat-drugs, uses-grenades]

gaits:
  eldar: {forward: 1, backward: 1, sideways: 1, turn: 0, turn-again: 1, about-turn: 1, door: 1,
          assault: 1, overwatch: 2, stand: 2, rubble: 1, enter: 1, climb: 1, jump: 1, leave: 1,
          stance: 2}

profiles:
  dark-eldar-warrior: &warrior
    name: Dark Eldar Warrior
    army: Dark Eldar
    race: dark-eldar
    look: raider
    height: 1.45
    points: 50
    squad: [1, 10]
    led_by: [sybarite]
    action_points: 5
    gait: eldar
    hit_as: hybrid
    assault: {front: {dice: 1, plus: -2}, side: {dice: 1, plus: -2}}
    weapons: [splinter-rifle]
    wargear: [splinter-pistol, splinter-cannon, blaster, shredder, dark-lance]
    note: "All but its action points are suggested."
  sybarite:
    <<: *warrior
    name: Sybarite
    points: 100
    leader: true
    squad: [1, 1]
    led_by: []
    assault: {front: {dice: 1, plus: -1}, side: {dice: 1, plus: -1}}
    wargear: [splinter-pistol, power-sword]
    special: [fearless]
  wych: &wych
    <<: *warrior
    name: Wych
    look: gladiator
    led_by: [succubus]
    harder: -1
    assault: {front: {dice: 2, plus: -1}, side: {dice: 2, plus: -1}}
    weapons: [splinter-pistol]
    wargear: [blaster, shredder]
    special: [never-flanked, defensive-stance, duellist]
  succubus:
    <<: *wych
    name: Succubus
    points: 150
    leader: true
    squad: [1, 1]
    led_by: []
    assault: {front: {dice: 2}, side: {dice: 2}}
    wargear: [power-sword]
    special: [never-flanked, defensive-stance, duellist, fearless]

weapons:
  splinter-pistol:
    {name: Splinter pistol, look: shuriken-pistol, range: 12, kills: {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, move_and_fire: true, assault: {front: {plus: 1}},
     note: "Suggested: a laspistol with a blade, since it has less firepower than the rifle."}
  splinter-rifle:
    {name: Splinter rifle, look: splinter-rifle, kills: {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, sustained: true, move_and_fire: true, special: [clears-itself],
     note: "Suggested: as a bolter."}
  splinter-cannon:
    {name: Splinter cannon, look: heavy-stubber, points: 100, dice: 2,
     kills: {stealer: 6, hybrid: 4, marine: 6, door: 6}, overwatch: true, sustained: true,
     move_and_fire: true, jams: true, assault: &cumbersome {front: {plus: -1}, side: {plus: -1}},
     special: [clears-itself], note: "Suggested: as a storm bolter."}
  blaster:
    {name: Blaster, look: meltagun, points: 100, range: 12, move_and_fire: true, recharge: 2,
     kills: {stealer: 4, hybrid: 2, marine: 3, door: 5},
     note: "Suggested: as a plasma gun, with a pistol's range."}
  shredder:
    {name: Shredder, look: flamer, points: 100, range: 8, area: section, move_and_fire: true,
     kills: {blip: 4, stealer: 4, hybrid: 2, marine: 5, door: 5}, ammunition: 10,
     note: "Suggested: as a grenade launcher, but one better against Terminator armour."}
  dark-lance:
    {name: Dark lance, look: long-lance, points: 200, cost: 2, move_and_fire: true,
     kills: {stealer: 2, hybrid: 1, marine: 2, door: 1, bulkhead: 2}, assault: *cumbersome,
     note: "Suggested: as a las-cannon."}
