races:
  orks:
    name: Orks
    turn: [reinforcements, weirdboy cards, actions]
    special: [cheering-on, uses-grenades, haphazard-blips]
    blip: ork-blip
    blip_set: orks
    # Suggested. The text has the players write their own, which a scenario does in `letters`.
    blip_table:
      Ork 1: [{profile: ork-boy}]
      Ork 2: [{profile: ork-boy, count: 2}]
      Ork 3: [{profile: ork-boy, count: 3}]
      Ork 4: [{profile: ork-boy, weapons: [heavy-bolter]}]
      Ork 5: [{profile: ork-nob}, {profile: ork-boy}]
      Ork 6: [{profile: weirdboy}, {profile: minder, count: 2}]
      Gretchin 1: [{profile: gretchin}]
      Gretchin 2: [{profile: gretchin, count: 2}]
      Gretchin 3: [{profile: gretchin, count: 3}]
      Gretchin 4: [{profile: gretchin, count: 4}]
      Gretchin 5: [{profile: gretchin-bomber}]
      Gretchin 6: [{profile: ork-boy, weapons: [shokk-attack-gun]}, {profile: gretchin, count: 2}]

blip_sets:
  orks: {Ork: 8, Gretchin: 14}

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
    gait: power-armour
    hit_as: hybrid
    assault: {front: &brawl {dice: 1, plus: -2}, side: *brawl}
    weapons: [bolt-pistol, ork-blade]
    wargear: [boltgun, heavy-bolter, plasma-gun, lascannon, missile-launcher, shokk-attack-gun,
              hellfire-shell, crack-grenades, plasma-grenades]
    special: [duellist]
    note: "Points, the cost of each action and the score to hit it are suggested."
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
    wargear: [kombi-crack, bolt-pistol, plasma-pistol, crack-grenades, plasma-grenades]
    special: [fearless, duellist]
    note: "Points, close assault and the score to hit it are suggested."
  weirdboy: &weirdboy
    <<: *boy
    name: Weirdboy
    look: ork-shaman
    height: 1.55
    points: 400
    squad: [1, 1]
    led_by: []
    weapons: [force-spear]
    wargear: [bolt-pistol]
    psyker: 1
    special: [weirdboy, psychic-cards]
  weirdboy-2: {<<: *weirdboy, name: "Weirdboy, level 2", psyker: 2, points: 600}
  weirdboy-3: {<<: *weirdboy, name: "Weirdboy, level 3", psyker: 3, points: 800}
  weirdboy-4: {<<: *weirdboy, name: "Weirdboy, level 4", psyker: 4, points: 1000}
  minder:
    <<: *boy
    name: Minder
    look: ork-minder
    points: 100
    squad: [2, 4]
    led_by: [weirdboy]
    wargear: [boltgun]
    special: [minder]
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
    wargear: [hellfire-shell]
    loots: [boltgun, bolt-pistol, lasgun, laspistol, plasma-gun, plasma-pistol, kombi-weapon, kombi-crack,
            shotgun, gretchin-bomb, hellfire-shell, crack-grenades, plasma-grenades, tanglefoot-grenades,
            vortex-grenades, proximity-grenades, power-field-generator]
    special: [gretchin]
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
  force-spear: {name: Force spear, look: spear, assault: *blade, special: [force-weapon],
                note: "Its +1 is suggested."}
  shotgun:
    {name: Shotgun, look: shotgun, range: 12, kills: {stealer: 6, hybrid: 4, marine: 6}, overwatch: true,
     sustained: true, move_and_fire: true, special: [fires-hellfire],
     note: "Suggested: the bolt pistol's row."}
  kombi-weapon: &kombi
    {name: Kombi bolter, look: storm-bolter, kills: {stealer: 6, hybrid: 4, marine: 6}, overwatch: true,
     sustained: true, move_and_fire: true, modes: [grenade-launcher]}
  kombi-crack:
    {<<: *kombi, name: Kombi bolter with crack grenades, points: 100, modes: [kombi-crack-grenade],
     note: "Points are suggested."}
  kombi-crack-grenade:
    {name: Launched crack grenade, range: 8, move_and_fire: true, ammunition: 10,
     kills: {stealer: 2, hybrid: 1, marine: 3, door: 1, bulkhead: 5},
     note: "Suggested: the grenade launcher's range, and the crack missile's scores."}
  gretchin-bomb: {name: Gretchin bomb, look: grenade, points: 75, special: [gretchin-bomb],
                  note: "Points are suggested."}
  gretchin-bomb-blast:
    {name: Gretchin bomb blast, area: own-section, lingers: smoke,
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2, door: 2, bulkhead: 4},
     note: "Suggested: the row of heavy plasma on maximal."}
  shokk-attack-gun:
    {name: Shokk Attack Gun, look: rift-gun, points: 100, cost: 2, special: [shokk-attack-gun],
     kills: {stealer: 4, hybrid: 5, marine: 2, door: 1, bulkhead: 1},
     note: "Suggested: the conversion beamer's row, and the points."}
  brain-bursta:
    {name: Brain Bursta, range: 8, psychic: true, kills: {stealer: A, hybrid: A, marine: A, bulkhead: A}}
