races:
  tyranids:
    name: Tyranids
    turn: [brood command points, reinforcements, regenerate squigs, discard unwanted cards,
           refill the hand, actions]
    blip: blip
    ambush_blip: ambush-blip
    brood: genestealer
    as_written: true
    of_the_hive: true
    special: [fearless]
  genestealers: {of_the_hive: true}

# Suggested: a Genestealer's costs, and a Marine's for guns.
gaits:
  tyranid: {forward: 1, backward: 2, sideways: 1, turn: 0, turn-again: 1, about-turn: 1, door: 1,
            assault: 1, overwatch: 2, stand: 2, rubble: 1, enter: 1, climb: 1, jump: 1, leave: 1,
            leap: 2}
  acid-blob: {forward: 1, backward: 1, sideways: 1, rubble: 1, climb: 1, jump: 1}
  squigs: {forward: 1, backward: 1, sideways: 1, assault: 1, stand: 2, rubble: 1, enter: 1, climb: 1,
           jump: 1, leave: 1}

features:
  sphincter: {blocks_movement: false, living: true}

profiles:
  tyranid-warrior: &warrior
    name: Tyranid Warrior
    army: Tyranids
    race: tyranids
    look: war-beast
    radius: 0.7
    height: 1.9
    points: 200
    squad: [1, 5]
    action_points: 6
    gait: tyranid
    hit_as: stealer
    harder: 1
    commanded: true
    assault: {front: {dice: 2, plus: 1}, side: {dice: 1, plus: 1}}
    weapons: [boneswords]
    wargear: [bonesword, lash-whip, scything-talons, deathspitter, devourer, barbed-strangler,
              venom-cannon]
    special: [bears-the-horror, duellist]
    note: "Points, close assault and the score to hit it are suggested."
  termagant: &gaunt
    name: Termagant
    army: Tyranids
    race: tyranids
    look: gun-beast
    height: 0.95
    points: 50
    squad: [1, 10]
    action_points: 6
    gait: tyranid
    hit_as: stealer
    section_hit_as: hybrid
    assault: {front: &nip {dice: 1, plus: -2}, side: *nip}
    weapons: [fleshborer]
    wargear: [devourer, strangleweb, spike-rifle]
    special: [bears-the-horror]
    note: "Points and close assault are suggested."
  hormagaunt:
    <<: *gaunt
    name: Hormagaunt
    look: leaping-beast
    height: 1.05
    assault: {front: &slash {dice: 2, plus: -1}, side: *slash}
    weapons: [small-scything-talons]
    wargear: [scything-talons]
    special: [forward-leap, bears-the-horror]
  squigs:
    <<: *gaunt
    name: Squigs
    look: swarm
    radius: 0.65
    height: 0.55
    points: 25
    gait: squigs
    sight: all-round
    low: true
    vermin: true
    special: [squigs, bears-the-horror]
    assault: {front: &gnaw {dice: 1, plus: -3}, side: *gnaw}
    weapons: []
    wargear: []
    note: "Points are suggested."
  lictor:
    <<: *warrior
    name: Lictor
    look: stalking-beast
    height: 1.7
    points: 400
    squad: [1, 1]
    assault: {front: &rend {dice: 3, plus: 2}, side: *rend}
    special: [never-flanked, breaks-fields]
    weapons: []
    wargear: []
  zoanthrope:
    <<: *warrior
    name: Zoanthrope
    look: brain-beast
    height: 1.8
    points: 800
    psyker: 4
    hand: 4
    special: [zoanthrope, psychic-cards, aegis-hood]
    squad: [1, 1]
    assault: {front: {dice: 1}, side: {dice: 1}}
    weapons: []
    wargear: []
  hive-tyrant:
    <<: *warrior
    name: Hive Tyrant
    look: tyrant-beast
    radius: 0.75
    height: 2.2
    points: 1500
    leader: true
    squad: [1, 1]
    action_points: 9
    command: 2
    psyker: 4
    special: [hive-tyrant, commands-the-brood, strikes-terror, kills-to-the-side, duellist]
    hit_as: bulkhead
    harder: -2  # the text makes it less tough than a Carnifex
    assault: {front: &maul {dice: 3, plus: 3}, side: *maul}
    weapons: [venom-cannon, bonesword, lash-whip]
    wargear: [boneswords, scything-talons, deathspitter, devourer, barbed-strangler]
  carnifex: &carnifex
    <<: *warrior
    name: Carnifex
    look: monster
    radius: 1.2
    height: 2.8
    points: 1500
    squad: [1, 1]
    hit_as: bulkhead
    harder: -1
    assault: {front: {dice: 4, plus: 3}, side: {dice: 2, plus: 2}, rear: {dice: 2}}
    weapons: [bioplasma]
    wargear: []
    special: [strikes-terror, kills-to-the-side, never-prone, breaks-fields, swells-passages,
              duellist]
  hive-carnifex: {<<: *carnifex, name: Carnifex in a hive ship, radius: 0.75, height: 2.3}
  acid-blob:
    {name: Acid blob, army: Tyranids, race: tyranids, look: ooze, height: 0.5, points: 100,
     action_points: 6, gait: acid-blob, hit_as: blip, sight: none, vermin: true, wargear: [],
     special: [acid-blob, never-prone], note: "Points are suggested."}

weapons:
  bonesword:
    {name: Bonesword, look: bone-sword, special: [breaks-fields],
     assault: {front: &cut {plus: 1, parries: 1}, right: *cut}}
  boneswords:
    {name: Two Boneswords, look: bone-sword, special: [breaks-fields],
     assault: {front: {plus: 2, parries: 2}, left: *cut, right: *cut}}
  scything-talons:
    {name: Scything Talons, look: talons, points: 25,
     assault: {front: {plus: 2}, left: {plus: 1}, right: {plus: 1}}, note: "Points are suggested."}
  small-scything-talons:
    {name: Small Scything Talons, look: talons, note: "Suggested: counted in a Hormagaunt's own dice."}
  lash-whip: {name: Lash Whip, look: whip, points: 25, special: [lash-whip],
              note: "Points are suggested."}
  fleshborer:
    {name: Fleshborer, look: bio-gun, range: 12, kills: &bolt {stealer: 6, hybrid: 4, marine: 6},
     overwatch: true, sustained: true, move_and_fire: true, special: [spares-the-hive],
     note: "Suggested: the bolt pistol's row."}
  devourer:
    {name: Devourer, look: bio-gun, points: 10, kills: *bolt, overwatch: true, sustained: true,
     move_and_fire: true, special: [spares-the-hive], note: "Suggested: the bolter's row, and the points."}
  spike-rifle:
    {name: Spike Rifle, look: bio-gun, points: 50, kills: &plasma {stealer: 4, hybrid: 2, marine: 3, door: 5},
     move_and_fire: true, recharge: 2, note: "Suggested: the plasma gun's row, and the points."}
  barbed-strangler:
    {name: Barbed Strangler, look: bio-cannon, points: 100, kills: *plasma, move_and_fire: true, recharge: 1,
     special: [spares-the-hive], note: "Suggested: the plasma gun's row, and the points."}
  strangleweb:
    {name: Strangleweb, look: bio-gun, points: 25, range: 8, kills: {stealer: 3, hybrid: 3, marine: 3},
     move_and_fire: true, recharge: 1, knocks_down: true, special: [strangleweb, spares-the-hive],
     note: "All its figures are suggested."}
  deathspitter:
    {name: Death Spitter, look: bio-cannon, points: 100, range: 8, area: section, move_and_fire: true,
     kills: &splash {blip: 4, stealer: 4, hybrid: 2, marine: 6, door: 5}, recharge: 1,
     special: [spares-the-hive], note: "Suggested: the grenade launcher's row, once a turn, and the points."}
  venom-cannon:
    {name: Venom Cannon, look: bio-cannon, points: 200, cost: 2, modes: [venom-shatter],
     special: [venom-cannon],
     kills: &crack {stealer: 2, hybrid: 1, marine: 3, door: 1, bulkhead: 5},
     note: "Suggested: the crack missile's row, and the points."}
  venom-shatter:
    {name: Venom crystals, area: section, cost: 2, kills: *splash,
     note: "Suggested: the plasma grenade's row."}
  bioplasma:
    {name: Bioplasma Bolt, cost: 2, kills: *crack, recharge: 1,
     note: "Suggested: the crack missile's row."}
  warp-blast:
    {name: Warp Blast, range: 8, area: section, cost: 4, psychic: true,
     kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2, door: 2, bulkhead: 4},
     note: "Suggested: the row of heavy plasma on maximal."}
