charts:
  # Hits for each face of the sustained-fire die. 0 is a jam.
  sustained_fire: [1, 1, 2, 2, 3, 0]
  # Inches of scatter for each face of the artillery die. 0 is a misfire.
  artillery: [2, 4, 6, 8, 10, 0]
  # Stand-ins from the Battle Manual: what each D6 does to a cloud as a player's turn begins.
  smoke: [fades, stays, stays, stays, halves, drifts]
  plasma: [swells, shrinks, shrinks, shrinks, shrinks, goes]
  # A jump pack's reach, and what each storey cleared takes off it.
  leap: 18
  leap_per_storey: 6
  # Suggested: hatred rolls again any attack die below this.
  hatred_rerolls_below: 4
  # Suggested: a parry is used against an attack die of at least this.
  parry_from: 4
  # Recalled.
  strategy_ratings:
    Space Marines: 5
    Eldar: 4
    Orks: 3
    Chaos: 3
    Imperial Guard: 2
    Tyranids: 1
