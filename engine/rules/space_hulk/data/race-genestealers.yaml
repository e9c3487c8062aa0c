races:
  genestealers:
    {name: Genestealers, turn: [reinforcements, actions], blip: blip, ambush_blip: ambush-blip,
     brood: genestealer}

profiles:
  genestealer:
    name: Genestealer
    army: Genestealers
    race: genestealers
    look: clawed-beast
    height: 1.4
    points: 25
    action_points: 6
    gait: genestealer
    hit_as: stealer
    assault: {front: {dice: 3}, side: {dice: 2}}
    wargear: []
    note: "Points are suggested."
  blip: &blip
    name: Blip
    army: Genestealers
    race: genestealers
    look: blip
    height: 0.45
    points: 50
    action_points: 6
    gait: blip
    hit_as: blip
    blip: blip
    wargear: []
    note: "Points are suggested."
  ambush-blip: {<<: *blip, name: Ambush blip, blip: ambush}
