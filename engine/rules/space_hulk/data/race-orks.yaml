races:
  orks: {name: Orks, turn: [reinforcements, actions], blip: ork-blip}

# Suggested: as recalled for power armour.
gaits:
  ork: {forward: 1, backward: 1, sideways: 1, turn: 0, turn-again: 1, about-turn: 1, door: 1,
        assault: 1, overwatch: 2, clear-jam: 1, reload: 4, stand: 2, rubble: 1, enter: 1, climb: 1,
        jump: 1, leave: 1, seal: 2}

profiles:
  ork-boy: &boy
    name: Ork Boy
    army: Orks
    race: orks
    look: ork
    height: 1.35
    points: 50
    squad: [1, 10]
    led_by: [ork-nob]
    action_points: 5
    gait: ork
    hit_as: hybrid
    assault: {front: &brawl {dice: 1, plus: -2}, side: *brawl}
    weapons: [bolt-pistol, ork-blade]
    wargear: [boltgun, heavy-bolter, plasma-gun, lascannon, shokk-attack-gun]
    note: "Points and the score to hit it are suggested."
  ork-nob:
    <<: *boy
    name: Ork Nob
    look: ork-boss
    radius: 0.6
    height: 1.6
    points: 150
    leader: true
    squad: [1, 1]
    led_by: []
    assault: {front: &bully {dice: 1, plus: -1}, side: *bully}
    weapons: [kombi-weapon, ork-sword]
    wargear: [bolt-pistol, plasma-pistol]
    note: "Points, close assault and the score to hit it are suggested."
  weirdboy:
    <<: *boy
    name: Weirdboy
    look: ork-shaman
    height: 1.55
    points: 400
    squad: [1, 1]
    led_by: []
    weapons: [force-spear]
    wargear: [bolt-pistol]
  minder:
    <<: *boy
    name: Minder
    look: ork-minder
    points: 100
    squad: [2, 4]
    led_by: [weirdboy]
    wargear: [boltgun]
  gretchin: &gretchin
    <<: *boy
    name: Gretchin
    look: goblin
    radius: 0.4
    height: 0.95
    points: 25
    led_by: []
    harder: -1
    assault: {front: &flail {dice: 1, plus: -4}, side: *flail}
    weapons: [shotgun]
    wargear: []
  gretchin-bomber:
    <<: *gretchin
    name: Gretchin Bomber
    look: goblin-bomber
    points: 100
    squad: [1, 3]
    weapons: [shotgun, gretchin-bomb]
  ork-blip:
    {name: Ork blip, army: Orks, race: orks, look: blip, height: 0.45, points: 100,
     action_points: 5, gait: blip, hit_as: hybrid, blip: blip, wargear: [],
     note: "Points are suggested."}

weapons:
  ork-blade: {name: Close assault blade, look: axe, assault: &blade {front: {plus: 1}}, note: "Suggested."}
  ork-sword: {name: Close assault sword, look: sword, assault: *blade, note: "Suggested."}
  force-spear: {name: Force spear, look: spear, assault: *blade, note: "Its +1 is suggested."}
  shotgun:
    {name: Shotgun, look: shotgun, range: 12, kills: {stealer: 6, hybrid: 4, marine: 6}, overwatch: true,
     sustained: true, move_and_fire: true, note: "Suggested: the bolt pistol's row."}
  kombi-weapon:
    {name: Kombi bolter, look: storm-bolter, kills: {stealer: 6, hybrid: 4, marine: 6}, overwatch: true,
     sustained: true, move_and_fire: true, modes: [grenade-launcher]}
  gretchin-bomb:
    {name: Gretchin bomb, look: grenade, area: own-section, lingers: smoke,
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2, door: 2, bulkhead: 4},
     note: "Suggested: the row of heavy plasma on maximal."}
  shokk-attack-gun:
    {name: Shokk Attack Gun, look: rift-gun, points: 100, cost: 2,
     kills: {stealer: 4, hybrid: 5, marine: 2, door: 1, bulkhead: 1},
     note: "Suggested: the conversion beamer's row, and the points."}
