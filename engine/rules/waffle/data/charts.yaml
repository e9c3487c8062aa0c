charts:
  # Waffle's own. Its "A" is read as an automatic hit, written 1.
  to_hit:
    - [4, 5, 5, 5, 6, 6, 6, 6, 6, 6]
    - [3, 4, 4, 5, 5, 5, 6, 6, 6, 6]
    - [2, 3, 4, 4, 4, 5, 5, 5, 6, 6]
    - [2, 3, 3, 4, 4, 4, 4, 5, 5, 5]
    - [2, 2, 3, 3, 4, 4, 4, 4, 4, 5]
    - [2, 2, 3, 3, 3, 4, 4, 4, 4, 4]
    - [2, 2, 2, 3, 3, 3, 4, 4, 4, 4]
    - [2, 2, 2, 3, 3, 3, 3, 4, 4, 4]
    - [2, 2, 2, 2, 3, 3, 3, 3, 4, 4]
    - [1, 1, 1, 1, 3, 3, 3, 3, 3, 4]
  # Recalled.
  to_wound: {2: 2, 1: 3, 0: 4, -1: 5, -2: 6, -3: 6}
  blasts: {small: 3, large: 5, massive: 7, apocalyptic: 10}
  template: [8.25, 2.5]
  hidden_for_cover: 0.25
  # Ruins and trenches are sourced, wire recalled, and walls suggested.
  cover: {ruin: 4, trench: 4, wall: 4, sandbags: 4, fence: 6}
  other_cover: 5
  # Suggested. Ruins always are. Painted ground, slopes and water are judged by their going.
  difficult: [wood, crater]
  dangerous: [marsh]
  higher_ground: 0.5

# Moves are sourced. Fall-back dice and the rules of types that Waffle leaves alone are recalled.
# Stomps, and what each type clambers over, are suggested.
unit_types:
  infantry: {shock: true, scouts: 6}
  artillery: {scouts: 6, climbs: false, clambers: 0.5}
  jump: {flight: 12, fall_back: 3D6, shock: true, scouts: 6, special: [deep-strike]}
  jet-pack: {flight: 6, thrust: 2D6, shock: true, scouts: 6, special: [deep-strike, relentless]}
  beast: {move: 12, fall_back: 3D6, rough_ground: ignored, special: [fleet]}
  cavalry:
    move: 12
    fall_back: 3D6
    rough_ground: endangers
    climbs: false
    clambers: 0.5
    special: [fleet, hammer-of-wrath]
  bike:
    move: 12
    boost: 12
    fall_back: 3D6
    rough_ground: endangers
    climbs: false
    clambers: 0.5
    special: [hammer-of-wrath, jink, relentless, very-bulky]
  jetbike:
    move: 12
    flight: 12
    boost: 24
    fall_back: 3D6
    rough_ground: endangers
    climbs: false
    clambers: 0.5
    shock: true
    special: [hammer-of-wrath, jink, relentless, very-bulky]
  monstrous:
    monstrous: true
    clambers: 1
    guns: 2
    sweeping_hits: D3
    scouts: 6
    special: [fear, hammer-of-wrath, move-through-cover, relentless, smash]
  flying-monstrous:
    monstrous: true
    clambers: 1
    guns: 2
    flight: 12
    swoop: [12, 24]
    fall_back: 3D6
    sweeping_hits: D3
    scouts: 6
    special: [fear, hammer-of-wrath, jink, move-through-cover, relentless, smash, vector-strike]
  gargantuan:
    monstrous: true
    clambers: 1
    move: 12
    guns: 12
    sweeping_hits: D6
    climbs: false
    stomp: {hits: D6, strength: 6, ap: 4}
    special:
      [terror, fearless, feel-no-pain, hammer-of-wrath, move-through-cover, relentless, smash,
       strikedown]
  flying-gargantuan:
    monstrous: true
    clambers: 1
    move: 12
    flight: 12
    swoop: [12, 24]
    guns: 12
    sweeping_hits: D6
    climbs: false
    stomp: {hits: D6, strength: 6, ap: 4}
    special:
      [terror, fearless, feel-no-pain, hammer-of-wrath, move-through-cover, relentless, smash,
       strikedown, vector-strike]
