# A vehicle's `wounds` are its hull points. Armour, hull points, skills, types and costs are from
# BSData's 7th edition files, except where a note says otherwise. Guns are recalled. Sizes, arcs,
# doors and squadron sizes are suggested.
vehicle_charts:
  combat_speed: 6
  cruising_speed: 12
  zooming: [18, 36]
  flat_out: {normal: 6, fast: 12, fast_skimmer: 18, zooming: 24}
  damage: [shaken, shaken, shaken, stunned, weapon-destroyed, immobilised, explodes]
  explosion: {name: explodes, reach: D6, strength: 4}
  open_topped_strength: 3
  smoke_save: 5+
  slam: 10
  grind: 5
  boarding: 2
  disembarking: 6
  # The rest are recalled, but for the catastrophe, which is suggested.
  squadron: 4
  crash_on: 2
  crash: {name: crashes, reach: 2, strength: 6}
  crash_strength: 10
  super_heavy_explodes: D3
  catastrophe: {name: is blown apart, reach: D6+2, strength: 8, ap: 3}

unit_types:
  vehicle: &driven
    {move: 0, rough_ground: endangers, climbs: false, clambers: 1, guns: 12, special: [relentless]}
  skimmer: {<<: *driven, shock: true, special: [relentless, jink]}
  flyer: {<<: *driven, special: [relentless, jink]}
  chariot:
    {<<: *driven, move: 12, boost: 6, clambers: 0.5, sweeping_hits: D3,
     special: [relentless, hammer-of-wrath]}
  walker: &walker
    {move: 6, climbs: false, clambers: 1, guns: 12, sweeping_hits: D3, monstrous: true, scouts: 6,
     special: [relentless, hammer-of-wrath]}
  super-heavy: {<<: *driven, special: [relentless, terror, move-through-cover]}
  super-heavy-flyer: {<<: *driven, special: [relentless, jink, terror]}
  super-heavy-walker:
    <<: *walker
    move: 12
    sweeping_hits: D6
    stomp: {hits: D6, strength: 6, ap: 4}  # suggested
    special: [terror, hammer-of-wrath, move-through-cover, relentless, smash, strikedown]

weapons:
  twin-lascannon:
    {name: Twin lascannon, look: lascannon, kind: heavy, range: 48, strength: 9, ap: 2,
     special: [twin-linked], points: 30}
  twin-heavy-bolter:
    {name: Twin heavy bolter, look: heavy-bolter, kind: heavy, range: 36, strength: 5, ap: 4,
     shots: 3, special: [twin-linked], points: 15}
  twin-assault-cannon:
    {name: Twin assault cannon, look: assault-cannon, kind: heavy, range: 24, strength: 6, ap: 4,
     shots: 4, special: [twin-linked, rending], points: 30}
  twin-shuriken-cannon:
    {name: Twin shuriken cannon, look: long-lance, range: 24, strength: 6, ap: 5, shots: 3,
     special: [twin-linked, bladestorm], points: 15}
  twin-bright-lance:
    {name: Twin bright lance, look: long-lance, kind: heavy, range: 36, strength: 8, ap: 2,
     special: [twin-linked, lance], points: 20}
  interceptor-missiles:
    {name: Interceptor missiles, look: missile-launcher, kind: heavy, range: 60, strength: 7, ap: 4,
     shots: 3, points: 15, note: Suggested.}
  siege-cannon:
    {name: Siege cannon, look: battle-cannon, kind: primary, range: 72, strength: 9, ap: 2,
     blast: apocalyptic, points: 150, note: Recalled.}
  demolisher-cannon:
    {name: Demolisher cannon, look: battle-cannon, kind: ordnance, range: 24, strength: 10, ap: 2,
     blast: large, points: 60, note: Recalled.}
  rapid-battle-cannon:
    {name: Rapid battle cannon, look: battle-cannon, kind: ordnance, range: 72, strength: 8, ap: 3,
     shots: 2, blast: large, points: 100, note: Recalled.}
  reaper-chainsword:
    {name: Reaper chainsword, look: chainsword, kind: melee, strength: 10, ap: 2,
     special: [destroyer], points: 60, note: Recalled.}
  walker-claw:
    {name: Walker claw, look: power-claws, kind: melee, strength_times: 2, ap: 2, points: 10,
     note: Recalled.}
  # Suggested, so that each of these special rules can be met in a battle.
  distortion-cannon:
    {name: Distortion cannon, look: rift-gun, kind: heavy, range: 36, strength: 10, ap: 1,
     blast: small, special: [vortex], points: 120, note: Suggested.}
  inferno-cannon:
    {name: Inferno cannon, look: heavy-flamer, kind: heavy, template: true, torrent: 12, strength: 6,
     ap: 4, special: [flame], points: 40, note: Recalled.}
  splinter-cannon:
    {name: Splinter cannon, look: long-lance, kind: salvo, range: 36, strength: 1, ap: 5, shots: 6,
     moving_shots: 4, poisoned: 4+, points: 15, note: Recalled.}
  flare-mortar:
    {name: Flare mortar, look: missile-launcher, kind: heavy, range: 36, strength: 4, blast: large,
     special: [blind, sunder], points: 15, note: Suggested.}

profiles:
  rhino: &hull
    name: Rhino
    army: Space Marines
    kind: vehicle
    role: dedicated-transport
    look: transport
    radius: 1.8
    height: 1.55
    wounds: 3
    ballistic_skill: 4
    weapon_skill: 0
    initiative: 0
    attacks: 0
    leadership: 10
    squad: [1, 1]
    weapons: [storm-bolter]
    wargear: []
    special: [repair]
    points: 35
    vehicle:
      {armour: [11, 11, 10], types: [tank], mounts: [&turret {arc: 360}], carries: 10,
       fire_points: 2, access: [side, rear], smoke: true}
  predator:
    <<: *hull
    name: Predator
    role: heavy-support
    look: tank
    height: 1.8
    squad: [1, 3]
    weapons: [autocannon]
    wargear: [heavy-bolter, lascannon]
    special: []
    points: 75
    vehicle:
      armour: [13, 11, 10]
      types: [tank]
      mounts: [*turret, &right {arc: 180, bearing: 70}, &left {arc: 180, bearing: -70}]
      smoke: true
  land-raider:
    <<: *hull
    name: Land Raider
    role: heavy-support
    look: assault-tank
    radius: 2.3
    height: 2
    wounds: 4
    weapons: [twin-lascannon, twin-lascannon, twin-heavy-bolter]
    special: [assault-vehicle, machine-spirit]
    points: 250
    vehicle:
      {armour: [14, 14, 14], types: [tank], mounts: [*right, *left, {arc: 90}], carries: 10,
       access: [front, side], smoke: true}
  land-speeder:
    <<: *hull
    name: Land Speeder
    kind: skimmer
    role: fast-attack
    look: skimmer
    radius: 1.3
    wounds: 2
    squad: [1, 3]
    weapons: [heavy-bolter]
    wargear: [multi-melta, assault-cannon, heavy-flamer]
    special: [deep-strike]
    points: 45
    vehicle: {armour: [10, 10, 10], types: [fast, skimmer], mounts: [{arc: 180}, {arc: 180}]}
  marine-dreadnought:
    <<: *hull
    name: Dreadnought
    kind: walker
    role: elites
    look: walker
    radius: 1.2
    height: 2.05
    weapon_skill: 4
    strength: 6
    initiative: 4
    attacks: 4
    weapons: [multi-melta, power-fist, storm-bolter]
    wargear: [assault-cannon, twin-lascannon, plasma-cannon, heavy-flamer]
    special: []
    points: 100
    vehicle: {armour: [12, 12, 10], breadth: 1, types: [walker], smoke: true}
  gunship:
    <<: *hull
    name: Gunship
    kind: flyer
    role: flyer
    look: gunship
    radius: 1.2
    height: 4.4
    wounds: 2
    weapons: [twin-assault-cannon, interceptor-missiles]
    special: [agile-flyer]
    points: 125
    note: A suggested stand-in for a flyer.
    vehicle: {armour: [11, 11, 11], breadth: 1, types: [flyer, hover], mounts: [{arc: 180}]}
  heavy-gunship:
    <<: *hull
    name: Heavy Gunship
    kind: super-heavy-flyer
    role: lord-of-war
    look: gunship
    radius: 2
    height: 6.5
    wounds: 9
    weapons: [twin-heavy-bolter, battle-cannon, twin-heavy-bolter, twin-lascannon]
    special: [assault-vehicle, machine-spirit]
    points: 685
    note: A suggested stand-in for a super-heavy flyer.
    vehicle:
      {armour: [12, 12, 10], breadth: 1, types: [flyer, hover, super-heavy],
       mounts: [*right, {arc: 45}, *left], carries: 30, access: [front, side]}

  chimera: &guard
    <<: *hull
    name: Chimera
    army: Imperial Guard
    look: carrier
    ballistic_skill: 3
    weapons: [multi-laser, heavy-bolter]
    wargear: [heavy-flamer, inferno-cannon, flare-mortar]
    special: []
    points: 65
    vehicle:
      {armour: [12, 10, 10], types: [tank], mounts: [*turret], carries: 12, fire_points: 2,
       smoke: true}
  leman-russ:
    <<: *guard
    name: Leman Russ
    role: heavy-support
    look: tank
    radius: 2
    height: 1.9
    squad: [1, 3]
    weapons: [battle-cannon, heavy-bolter]
    wargear: [lascannon]
    points: 150
    vehicle: {armour: [14, 13, 10], types: [heavy, tank], mounts: [*turret], smoke: true}
  siege-tank:
    <<: *guard
    name: Siege Tank
    kind: super-heavy
    role: lord-of-war
    look: super-tank
    radius: 3.3
    height: 2.8
    wounds: 9
    weapons:
      [siege-cannon, demolisher-cannon, lascannon, lascannon, twin-heavy-bolter, twin-heavy-bolter]
    wargear: []
    points: 575
    note: A suggested stand-in for a super-heavy vehicle.
    vehicle:
      {armour: [14, 13, 12], types: [tank, super-heavy],
       mounts: [*turret, {arc: 45}, *right, *left, *right, *left], smoke: true}
  war-engine:
    <<: *guard
    name: War Engine
    kind: super-heavy-walker
    role: lord-of-war
    look: war-engine
    radius: 2
    height: 4.8
    wounds: 6
    weapon_skill: 4
    ballistic_skill: 4
    strength: 10
    initiative: 4
    attacks: 3
    weapons: [rapid-battle-cannon, reaper-chainsword, heavy-stubber]
    special: [agile]
    wargear: []
    points: 375
    note: A suggested stand-in for a super-heavy walker.
    vehicle: {armour: [13, 12, 12], breadth: 1, types: [walker, super-heavy]}

  trukk: &ork
    <<: *hull
    name: Trukk
    army: Orks
    look: truck
    height: 1.7
    ballistic_skill: 2
    weapons: [big-shoota]
    wargear: [rokkit-launcha]
    special: []
    points: 30
    vehicle: {armour: [10, 10, 10], types: [fast, open-topped], mounts: [*turret], carries: 12}
  ork-dreadnought:
    <<: *ork
    name: Deff Dread
    kind: walker
    role: heavy-support
    look: can-walker
    radius: 1.2
    height: 2.2
    weapon_skill: 4
    strength: 5
    initiative: 2
    attacks: 3
    weapons: [walker-claw, walker-claw, big-shoota, big-shoota]
    points: 80
    vehicle: {armour: [12, 12, 10], breadth: 1, types: [walker]}

  wave-serpent:
    <<: *hull
    name: Wave Serpent
    army: Eldar
    kind: skimmer
    look: grav-tank
    radius: 1.9
    height: 1.6
    weapons: [twin-shuriken-cannon, shuriken-catapult]
    wargear: [twin-bright-lance, splinter-cannon, distortion-cannon]
    special: []
    points: 110
    vehicle:
      {armour: [12, 12, 10], types: [fast, skimmer, tank], mounts: [*turret, {arc: 180}],
       carries: 12}

  blood-chariot:
    <<: *hull
    name: Blood Chariot
    army: Chaos
    kind: chariot
    role: heavy-support
    look: chariot
    radius: 1.4
    height: 1.95
    weapon_skill: 5
    strength: 5
    initiative: 4
    attacks: 4
    invulnerable_save: 5+
    weapons: [hellblade]
    special: [daemon, fear, furious-charge]
    points: 90
    note: A suggested stand-in for a chariot.
    vehicle: {armour: [12, 11, 10], types: [chariot, open-topped]}
