# By kind of terrain piece.
scenery:
  container:
    name: armoured container
    cover: 4+
    structure: {toughness: 7, wounds: 6, save: 3+}
    # A suggested stand-in for the Mysterious Terrain table, which the text lacks.
    mysteries:
      - {text: it is booby-trapped, trap: {strength: 4}}
      - {text: it is empty}
      - {text: it is empty}
      - {text: it holds camouflage nets, grants: [stealth]}
      - {text: it holds medical stores, grants: [feel-no-pain]}
      - {text: it holds a storm bolter, gun: storm-bolter}
  pipe: {name: fuel pipe, cover: 4+, flammable: true, blast: {strength: 4, ap: 5}}
  # The text gives a fuel reserve no save, so it has a fuel pipe's.
  barrels:
    {name: fuel reserve, cover: 4+, flammable: true, blast: {strength: 4, ap: 5}, feeds_flames: 2}
  statue: {name: imposing statuary, cover: 3+, inspires: 2}
  reactor:
    name: reactor
    cover: 4+
    structure: {toughness: 6, wounds: 6, save: 4+}
    arcs: {strength: 6}
    blast: {strength: 6}
  # Their cover is recalled. Their walls are suggested, and so is the Building Damage chart, which
  # the text names and does not print.
  building:
    name: building
    cover: 3+
    walls: &walls
      armour: 12
      wounds: 5
      masonry: {strength: 6}
      collapse: 2D6
      damage:
        - &tremor {name: Tremor}
        - *tremor
        - *tremor
        - &partial {name: Partial Collapse, hits: D3}
        - *partial
        - *partial
        - {name: Total Collapse, collapses: true}
  tower: {name: tower, cover: 3+, walls: {<<: *walls, armour: 13, wounds: 4}}
  bunker: {name: bunker, cover: 3+, walls: {<<: *walls, armour: 14, wounds: 4}}

# A suggested stand-in for a table that the text lacks.
mysterious_objectives:
  - {text: it is mined, trap: {strength: 4}}
  - {text: there is nothing of note}
  - {text: there is a good field of fire, grants: [counterattack]}
  - {text: there is a targeting relay, grants: [twin-linked]}
  - {text: there is a scattering field, grants: [stealth]}
  - {text: there is a rallying point, grants: [stubborn]}

weapons:
  quad-gun:
    {name: Quad-gun, look: autocannon, kind: heavy, range: 48, strength: 7, ap: 4, shots: 4,
     special: [skyfire, twin-linked], points: 50, note: Recalled.}
