armoury:
  # Recommended where the Manual is silent: no gas touches a daemon or a robot, and Tyranids count
  # among the "other troops" wherever they are not named.
  gases:
    choke: {protected: 3+, unprotected: 3+, tyranid: 3+}
    hallucinogen: {protected: 4+, unprotected: 4+, tyranid: 4+}
    scare: {protected: 2+, unprotected: 2+, tyranid: 2+}
    toxin: {protected: 3+, unprotected: 2+}
    virus: {protected: 3+, unprotected: 3+}
  virus_spreads_on: 4+
  psyk_out_wounds_on: 4+  # suggested
  smoke_blinds: [unprotected, tyranid]
  needles_spare: [tyranid, daemon, robot]
  # Suggested: the rows for Tyranids, daemons and robots.
  flash:
    unprotected: [dazzled, blinded, blinded, blinded, blinded, blinded]
    tyranid: [dazzled, blinded, blinded, blinded, blinded, blinded]
    protected: [unharmed, unharmed, unharmed, dazzled, dazzled, blinded]
    sealed: [unharmed, unharmed, unharmed, unharmed, unharmed, dazzled]
    terminator: [unharmed, unharmed, unharmed, unharmed, unharmed, dazzled]
    daemon: [unharmed, unharmed, unharmed, unharmed, unharmed, dazzled]
    robot: [unharmed, unharmed, unharmed, unharmed, unharmed, dazzled]
  delusions:
    [tentacles, slowed, spiders, lurker, deserter, flying, surrounded, betrayed, weeping, laughing]
  haywire: [nothing, nothing, seizure, seizure, seizure, rampage]
  tanglefoot: [0, -45, 45, free, free, free]
  rad_strength: [D6, D4]
  rad_radius: D3
  stasis_halo: 4
  vortex_implosion: 3
  fires_when_crushed_on: 4+
  hellfire_wounds_on: 2+
  hellfire_splash_on: 6
  splash: {radius: 2, strength: 3}
  shrieker_burst: {radius: 1, strength: 3}
  webs:
    break_free: 9
    solvent_reach: 1  # suggested
    holds_vehicle: [[4, 3+], [8, 4+], [12, 5+], [16, 6], [240, 7]]
    vehicle_escape: [stuck, held, held, held, gun freed, free]
  beamer:
    to_hit: [[2, -1], [3, -2], [5, -3], [240, -4]]
    radius: [[10, 1.5], [20, 2], [30, 2.5], [40, 3]]
    penetration: [[4, D6], [8, 2D6], [11, 3D6], [14, 4D6], [240, 5D6]]
    locations: D3
    wounds_on: 3+
  cyclone:
    missiles: 12
    radius_a_missile: 0.5
    goes_off_on: 11+
    catastrophe: [explodes, nearest, farthest, ahead, wanders, singly]
  distort:
    test: [destroyed, destroyed, destroyed, destroyed, displaced, moved]
    displacement: [edge, far, farther, inverted, aloft, buried]
    distances: {moved: 2D6, far: 4D6, farther: 6D6, inverted: D6, aloft: 2D6, buried: 2D6}
    dropped: {strength: 10, damage: D6, save_modifier: -12}
    buried: {radius: 2, strength: 6, damage: D6, save_modifier: -2}
  mole:
    accuracy:
      - off target
      - {name: airburst, radius: 3, strength: 3, save_modifier: -2}
      - {name: surface blast, radius: 2, strength: 4, save_modifier: -2}
      - {name: surface blast, radius: 2, strength: 4, save_modifier: -2}
      - {name: ground burst, radius: 1, strength: 4, save_modifier: -2, crater: true}
      - {name: subterranean burst, radius: D3, strength: 3, save_modifier: -2, crater: true}
    strays: 2D6
    drives_out_on: 5+
    tracks_out_on: 4+
