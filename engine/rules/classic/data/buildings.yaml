buildings:
  # Recalled: a tent is 5, a hut 10, plastic 15, timber, stone or concrete 20, steel or rockcrete 25
  # and ceramite 30. Which of those each kind of piece is made of is suggested.
  armour: {building: 20, tower: 20, ruin: 20, bunker: 25}
  # Suggested: the published table was not found.
  damage: [rattled, rattled, rattled, breach, breach, collapse]
  debris_strength: 4
  # Recalled, weak.
  per_opening: 2
  # Suggested: enough to cross a large room, climb the stairs and spread out.
  floor_change: 24
