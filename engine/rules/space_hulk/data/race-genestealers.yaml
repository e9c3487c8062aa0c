races:
  genestealers:
    name: Genestealers
    turn: [brood command points, reinforcements, draw psychic cards, discard psychic cards, actions]
    blip: blip
    ambush_blip: ambush-blip
    brood: genestealer
    as_written: true
    special: [fearless]

profiles:
  genestealer: &genestealer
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

  hybrid: &hybrid
    name: Hybrid
    army: Genestealers
    race: genestealers
    look: hybrid
    points: 25
    gait: power-armour
    hit_as: hybrid
    assault: {front: {dice: 1, plus: -2}, side: {dice: 1, plus: -2}}
    commanded: true
    weapons: [lasgun]
    wargear: [laspistol, boltgun, bolt-pistol, chain-sword, plasma-pistol, plasma-gun, heavy-bolter,
              hellfire-shell, autocannon, conversion-beamer, missile-launcher, lascannon,
              heavy-plasma-gun, proximity-grenades, power-field-generator]
    special: [commands-the-brood, uses-grenades]
    note: "Action points and close assault are recalled. Points are suggested."
  hybrid-psyker: &hybrid-psyker
    {<<: *hybrid, name: Hybrid psyker, look: hybrid-magus, points: 300, psyker: 2, hand: 4,
     weapons: [laspistol], wargear: [], special: [commands-the-brood, psychic-cards, uses-grenades],
     note: "Mastery, hand and points are suggested."}
  magus: {<<: *hybrid-psyker, name: Magus, points: 600, psyker: 4, leader: true, squad: [1, 1]}
  patriarch:
    <<: *genestealer
    name: Patriarch
    look: brood-lord
    radius: 0.7
    height: 1.9
    points: 1000
    leader: true
    squad: [1, 1]
    harder: 1
    assault: {front: {dice: 3, plus: 2}, side: {dice: 2, plus: 1}}
    commanded: true
    command: 2
    psyker: 4
    hand: 6
    special: [commands-the-brood, psychic-cards, breaks-fields]
    note: "Close assault, the score to hit it, mastery and points are suggested."

  # The mutants' close assault is as printed, with their boneswords counted in.
  mutant-warrior:
    <<: *genestealer
    name: Mutant Tyranid Warrior
    look: war-beast
    radius: 0.7
    height: 1.9
    points: 300
    harder: 1
    commanded: true
    weapons: [deathspitter, mutant-bonesword, mutant-bonesword]
    special: [bears-the-horror]
    assault: {front: {dice: 3, plus: 3, parries: 2}, side: {dice: 2, plus: 2, parries: 1},
              rear: {dice: 2, plus: 1}}
    note: "The score to hit it and points are suggested."
  mutant-genestealer:
    <<: *genestealer
    name: Mutant Genestealer
    height: 1.65
    points: 150
    weapons: [mutant-bonesword, mutant-bonesword]
    assault: {front: {dice: 4, plus: 2, parries: 2}, side: {dice: 3, plus: 1, parries: 1},
              rear: {dice: 3}}
  genestealer-tyranid:
    <<: *genestealer
    name: Hybrid Genestealer-Tyranid
    look: crowned-mutant
    points: 100
    commanded: true
    weapons: [deathspitter]
    assault: {front: {dice: 2}, side: {dice: 1}}
  tyranid-genestealer:
    <<: *genestealer
    name: Hybrid Tyranid-Genestealer
    look: crowned-mutant
    points: 125
    commanded: true
    weapons: [mutant-bonesword, mutant-bonesword]
    assault: {front: {dice: 3, plus: 2, parries: 2}, side: {dice: 2, plus: 1, parries: 1},
              rear: {dice: 2}}
  deathspitter-genestealer:
    <<: *genestealer
    name: Genestealer with Death Spitter
    points: 75
    weapons: [deathspitter]
    assault: {front: {dice: 1}, side: {dice: 1}}
  right-bonesword-genestealer:
    <<: *genestealer
    name: Genestealer with right bonesword
    points: 50
    weapons: [mutant-bonesword]
    assault: {front: {dice: 2, plus: 1, parries: 1}, side: {dice: 2},
              right: {dice: 1, plus: 1, parries: 1}}
  left-bonesword-genestealer:
    <<: *genestealer
    name: Genestealer with left bonesword
    points: 50
    weapons: [mutant-bonesword]
    assault: {front: {dice: 2, plus: 1, parries: 1}, side: {dice: 2},
              left: {dice: 1, plus: 1, parries: 1}}

weapons:
  mutant-bonesword: {name: Bonesword, look: bone-sword, special: [breaks-fields]}
