# The printed tables and force list are lost. A note says which figures stand in for them.
races:
  harlequins:
    name: Harlequins
    turn: [draw psychic cards, discard psychic cards, declare solo, actions]
    as_written: true
    special: [solo, leap, deathdance, uses-grenades]

# The Deathdance's cost is the text's. The others are suggested.
gaits:
  harlequin: {forward: 1, backward: 1, sideways: 1, turn: 0, turn-again: 1, about-turn: 1, door: 1,
              assault: 1, overwatch: 2, clear-jam: 1, stand: 2, rubble: 1, enter: 1, climb: 1,
              jump: 1, leave: 1, leap: 2, deathdance: 3, stance: 2}

profiles:
  trouper: &trouper
    name: Trouper
    army: Harlequins
    race: harlequins
    look: masquer
    height: 1.45
    points: 100
    squad: [1, 10]
    led_by: [troupe-leader]
    action_points: 6
    gait: harlequin
    hit_as: hybrid
    harder: 1
    assault: {front: {dice: 1, plus: -1}, side: {dice: 1, plus: -1}}
    weapons: [shuriken-pistol, harlequin-sword]
    wargear: [harlequins-kiss, harlequin-power-sword, harlequin-plasma-pistol, tanglefoot-grenades]
    special: [duellist]
    note: "Close assault is from another fan's list. All else but its action points is suggested."
  troupe-leader: &character
    <<: *trouper
    name: Troupe Leader
    points: 200
    leader: true
    squad: [1, 1]
    led_by: []
    assault: {front: {dice: 1}, side: {dice: 1}}
    weapons: [shuriken-pistol, harlequins-kiss]
    wargear: [harlequin-power-sword, harlequin-plasma-pistol, tanglefoot-grenades, vortex-grenades]
    note: "All but its action points are suggested."
  death-jester:
    <<: *trouper
    name: Death Jester
    look: grim-masquer
    points: 200
    squad: [1, 3]
    led_by: []
    weapons: [shuriken-cannon]
    wargear: [jester-missile-launcher]
    special: [fearless]
  shadowseer:
    <<: *character
    name: Shadowseer
    look: hooded-masquer
    points: 400
    psyker: 2
    hand: 2
    special: [duellist, fearless, psychic-cards]
    weapons: [shuriken-pistol, force-claw]
    wargear: [dread-mask, phase-field, tanglefoot-grenades, vortex-grenades]
  great-harlequin:
    <<: *character
    name: Great Harlequin
    look: great-masquer
    special: [duellist, fearless, one-to-a-masque]
    points: 500
    assault: {front: {dice: 2, plus: 1}, side: {dice: 2, plus: 1}}
    weapons: [shuriken-pistol, harlequin-power-sword, domino-field]
    wargear: [dread-mask, phase-field, tanglefoot-grenades, vortex-grenades]
  solitaire:
    <<: *character
    name: Solitaire
    look: horned-masquer
    special: [duellist, fearless, one-to-a-masque, soulless, blistering-speed, death-step]
    points: 400
    leader: false
    assault: {front: {dice: 2, plus: 1}, side: {dice: 2, plus: 1}}
    weapons: [shuriken-pistol, harlequin-power-sword]
    wargear: [harlequins-kiss, domino-field, dread-mask, vortex-grenades]

weapons:
  shuriken-pistol:
    {name: Shuriken pistol, look: shuriken-pistol, range: 12, kills: {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, sustained: true, move_and_fire: true, note: "Suggested: as a bolt pistol."}
  shuriken-cannon:
    {name: Shuriken cannon, look: scythe-cannon, dice: 2, overwatch: true, sustained: true,
     kills: {stealer: 6, hybrid: 4, marine: 6, door: 6}, move_and_fire: true, jams: true,
     assault: {front: {plus: -1}, side: {plus: -1}}, note: "Suggested: as a storm bolter."}
  jester-missile-launcher:
    {name: Missile launcher, look: missile-launcher, points: 100, cost: 2, move_and_fire: true,
     kills: {stealer: 2, hybrid: 1, marine: 3, door: 1, bulkhead: 5}, modes: [jester-plasma-missile],
     assault: {front: {plus: -1}, side: {plus: -1}}, note: "Points and close assault are suggested."}
  jester-plasma-missile:
    {name: Plasma missile, area: section, cost: 2, move_and_fire: true,
     kills: {blip: 4, stealer: 4, hybrid: 2, marine: 6, door: 6}, fed_by: jester-missile-launcher}
  harlequin-plasma-pistol:
    {name: Harlequin plasma pistol, look: plasma-pistol, points: 100, range: 12, recharge: 1,
     kills: {stealer: 4, hybrid: 2, marine: 3, door: 5}, overwatch: true, move_and_fire: true,
     note: "A plasma gun's scores. Points are suggested."}
  tanglefoot-grenades:
    {name: Tanglefoot grenades, look: grenade, points: 50, range: 8, area: section, ammunition: 2,
     kills: {stealer: 3, hybrid: 2, marine: 3}, cost: 2, knocks_down: true, special: [thrown],
     note: "All figures are suggested."}
  vortex-grenades:
    {name: Vortex grenades, look: grenade, points: 200, range: 8, area: section, ammunition: 2,
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2, door: 2, bulkhead: 4}, cost: 3,
     special: [snuffs-markers, thrown],
     note: "A pair. Suggested: as maximal heavy plasma, with a grenade's range."}
  harlequin-sword:
    {name: Harlequin chainsword, look: chainsword, assault: {front: {plus: 1}},
     special: [breaks-fields], note: "Suggested."}
  harlequin-power-sword:
    {name: Harlequin power sword, look: power-sword, points: 50,
     assault: {front: {plus: 1, parries: 1}}, special: [defensive-stance, breaks-fields],
     note: "Suggested."}
  harlequins-kiss:
    {name: "Harlequin's Kiss", look: wrist-spike, points: 50, assault: {front: {plus: 2}},
     special: [kiss, defensive-stance], note: "Points are suggested."}
  force-claw:
    {name: Force claw, look: claws, assault: {front: {plus: 1}},
     special: [force-weapon, defensive-stance], note: "Suggested."}
  domino-field:
    {name: Domino field, points: 100, special: [domino-field],
     note: "Points and the -1 to shots are suggested."}
  dread-mask: {name: Dread mask, points: 100, special: [strikes-terror], note: "Points are suggested."}
  phase-field: {name: Phase field, points: 100, special: [phase-field], note: "Points are suggested."}
