charts:
  # The D6 score to wound: a row for each Strength and a column for each Toughness. 7 cannot.
  to_wound:
    - [4, 5, 6, 6, 7, 7, 7, 7, 7, 7]
    - [3, 4, 5, 6, 6, 7, 7, 7, 7, 7]
    - [2, 3, 4, 5, 6, 6, 7, 7, 7, 7]
    - [2, 2, 3, 4, 5, 6, 6, 7, 7, 7]
    - [2, 2, 2, 3, 4, 5, 6, 6, 7, 7]
    - [2, 2, 2, 2, 3, 4, 5, 6, 6, 7]
    - [2, 2, 2, 2, 2, 3, 4, 5, 6, 6]
    - [2, 2, 2, 2, 2, 2, 3, 4, 5, 6]
    - [2, 2, 2, 2, 2, 2, 2, 3, 4, 5]
    - [2, 2, 2, 2, 2, 2, 2, 2, 3, 4]
  # Suggested: the difference in base height, in inches, that counts as higher up.
  higher_ground: 0.5
  # Recalled, weak: a unit is worth one victory point for each this many points or part.
  points_per_victory_point: 100
