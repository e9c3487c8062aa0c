# Everything here has an opposite number: [x, y] becomes [72 - x, 48 - y], turned by 180 degrees.
# Change both together, or the table stops being fair.
format: 1
name: Mirror Match
briefing: >
  Two identical companies meet at a derelict pumping station, on ground that favours neither. The
  gantry in the middle and the first floor of each pump house count at the end of turn five, and
  the upper floors look over every wall on the table. Whoever wins played better, or rolled better.
rules: second-edition
turns: 5
table:
  size: [72, 48]
  theme: desert
  ground:
    rolling: 0.5
    seed: 7
    hills:
      - {at: [63, 9], radius: 9, height: 1.8}
      - {at: [9, 39], radius: 9, height: 1.8}
terrain:
  - {kind: gantry, id: gantry, at: [36, 24], size: [10, 3], seed: 1}

  - {kind: ruin, id: south-watch, at: [27, 11.5], facing: 0, size: [8, 6], floors: 3, seed: 1}
  - {kind: ruin, id: north-watch, at: [45, 36.5], facing: 180, size: [8, 6], floors: 3, seed: 1}

  - {kind: ruin, id: south-pump-house, at: [51, 20], facing: 0, size: [7, 7], floors: 2, damage: 0.35, seed: 2}
  - {kind: ruin, id: north-pump-house, at: [21, 28], facing: 180, size: [7, 7], floors: 2, damage: 0.35, seed: 2}

  - {kind: container, at: [34, 19.5], facing: 10, seed: 2}
  - {kind: container, at: [38, 28.5], facing: 190, seed: 2}

  - {kind: wall, at: [41, 15], facing: 0, length: 7}
  - {kind: wall, at: [31, 33], facing: 180, length: 7}

  - {kind: sandbags, at: [51, 11.5], facing: 0, length: 7}
  - {kind: sandbags, at: [21, 36.5], facing: 180, length: 7}

  - {kind: wall, at: [17, 13], facing: 350, length: 7}
  - {kind: wall, at: [55, 35], facing: 170, length: 7}

  - {kind: barrels, at: [44, 22.5], facing: 0, seed: 1}
  - {kind: barrels, at: [28, 25.5], facing: 180, seed: 1}

  - {kind: crater, at: [24, 19.5], facing: 0, seed: 1}
  - {kind: crater, at: [48, 28.5], facing: 180, seed: 1}

  - {kind: wood, at: [7, 17], facing: 70, size: [9, 7], seed: 1}
  - {kind: wood, at: [65, 31], facing: 250, size: [9, 7], seed: 1}

  - {kind: rocks, at: [63, 19], facing: 30, size: [6, 4, 3], seed: 3}
  - {kind: rocks, at: [9, 29], facing: 210, size: [6, 4, 3], seed: 3}
objectives:
  - {id: gantry, at: [36, 24, 3.3], radius: 4}
  - {id: south-pump, at: [50, 22, 3.4], radius: 4, points: 3}
  - {id: north-pump, at: [22, 26, 3.4], radius: 4, points: 3}
sides:
  - name: South
    scheme: cobalt
    zone: {at: [36, 6], size: [48, 12]}
    units:
      - id: south-left-platoon
        profile: guardsman
        weapons: [lasgun]
        facing: 0
        models:
          - {at: [13.5, 11]}
          - {at: [15, 11]}
          - {at: [16.5, 11], leader: true}
          - {at: [18, 11]}
          - {at: [19.5, 11]}
          - {at: [14.25, 9.5]}
          - {at: [15.75, 9.5]}
          - {at: [17.25, 9.5]}
          - {at: [18.75, 9.5]}
          - {at: [20.25, 9.5], weapons: [heavy-bolter]}
      - id: south-right-platoon
        profile: guardsman
        weapons: [lasgun]
        facing: 0
        models:
          - {at: [48, 10]}
          - {at: [49.5, 10]}
          - {at: [51, 10], leader: true}
          - {at: [52.5, 10]}
          - {at: [54, 10]}
          - {at: [48.75, 8.5]}
          - {at: [50.25, 8.5]}
          - {at: [51.75, 8.5]}
          - {at: [53.25, 8.5]}
          - {at: [54.75, 8.5], weapons: [heavy-bolter]}
      - id: south-marines
        profile: space-marine
        weapons: [boltgun]
        facing: 0
        models:
          - {at: [37, 11]}
          - {at: [38.5, 11]}
          - {at: [40, 11], leader: true}
          - {at: [41.5, 11]}
          - {at: [43, 11]}
      - id: south-fire-team
        profile: space-marine
        weapons: [boltgun]
        facing: 0
        models:
          - {at: [24, 6.5], weapons: [lascannon]}
          - {at: [25.5, 6.5]}
          - {at: [27, 6.5], leader: true}
          - {at: [28.5, 6.5]}
          - {at: [30, 6.5], weapons: [heavy-bolter]}
  - name: North
    scheme: crimson
    zone: {at: [36, 42], size: [48, 12]}
    units:
      - id: north-left-platoon
        profile: guardsman
        weapons: [lasgun]
        facing: 180
        models:
          - {at: [58.5, 37]}
          - {at: [57, 37]}
          - {at: [55.5, 37], leader: true}
          - {at: [54, 37]}
          - {at: [52.5, 37]}
          - {at: [57.75, 38.5]}
          - {at: [56.25, 38.5]}
          - {at: [54.75, 38.5]}
          - {at: [53.25, 38.5]}
          - {at: [51.75, 38.5], weapons: [heavy-bolter]}
      - id: north-right-platoon
        profile: guardsman
        weapons: [lasgun]
        facing: 180
        models:
          - {at: [24, 38]}
          - {at: [22.5, 38]}
          - {at: [21, 38], leader: true}
          - {at: [19.5, 38]}
          - {at: [18, 38]}
          - {at: [23.25, 39.5]}
          - {at: [21.75, 39.5]}
          - {at: [20.25, 39.5]}
          - {at: [18.75, 39.5]}
          - {at: [17.25, 39.5], weapons: [heavy-bolter]}
      - id: north-marines
        profile: space-marine
        weapons: [boltgun]
        facing: 180
        models:
          - {at: [35, 37]}
          - {at: [33.5, 37]}
          - {at: [32, 37], leader: true}
          - {at: [30.5, 37]}
          - {at: [29, 37]}
      - id: north-fire-team
        profile: space-marine
        weapons: [boltgun]
        facing: 180
        models:
          - {at: [48, 41.5], weapons: [lascannon]}
          - {at: [46.5, 41.5]}
          - {at: [45, 41.5], leader: true}
          - {at: [43.5, 41.5]}
          - {at: [42, 41.5], weapons: [heavy-bolter]}
