format: 1
name: Five Stones
briefing: >
  The Eldar have come to wake the waystones along the ford, and a Tyranid brood has come to feed.
  Every proposed rule is in play, from Suppressive Fire to the Final Blow. Each side rolls three
  Tactical Objectives a turn, which are posted along its table edge, and each stone is worth a
  point at the end. The last two turns may never come.
rules: waffle
options:
  tactical_objectives: 3
  variable_length: true
  suppressive_fire: true
  final_shot: true
  fiery_charge: true
  final_blow: true
  shooting_into_combat: true
turns: 6
victory: {casualties: false}
table:
  size: [60, 44]
  theme: grassland
  ground:
    rolling: 0.5
    seed: 9
    hills:
      - {at: [10, 9], radius: 9, height: 2}
      - {at: [50, 35], radius: 9, height: 2}
    surface: eJzt2DEOg0AQwED4/6cjdA2BI1Alim3T0oxYrdAuy/dad4+lxPx8c52Yn0/c7jKUmJ9P7N5dlnxznZifT+zeXZYS80vMLzG/xPzWw8PvKOa752Kye+9zuM8yuvvKxFV/9vjE7+8won3B+xLzS8wvMb/E/BLzS8wvMb/E/97z+wZN/OSSxej+IkkTb83Us+s0rSs3Vzyau8nikU888olHifkl5peYX2J+ifn5/jMT8/OJ3bvLkm+uE/PzidtdhhLz84ndu8vSr+b6Bc2DAlI=
terrain:
  - {kind: river, at: [7, 24.2], facing: 8, length: 13.4, width: 3, seed: 1}
  - {kind: river, at: [19.2, 22.7], facing: 6, length: 11.6, width: 3, seed: 2}
  - {kind: river, at: [30, 22], facing: 1, length: 10.4, width: 3, seed: 3}
  - {kind: river, at: [40.8, 21.3], facing: 6, length: 11.6, width: 3, seed: 4}
  - {kind: river, at: [53, 19.8], facing: 8, length: 13.4, width: 3, seed: 5}
  - {kind: bridge, id: bridge, at: [30, 22], size: [4, 9], hump: 1}
  - {kind: ruin, id: shrine, at: [42, 10], facing: 10, size: [7, 6], floors: 3, seed: 6}
  - {kind: ruin, id: hermitage, at: [18, 34], facing: 190, size: [7, 6], floors: 2, seed: 2}
  - {kind: statue, at: [24.5, 16], facing: 20, army: Eldar, height: 5.5, seed: 2}
  - {kind: rocks, at: [9, 17.5], size: [2, 2, 3.6], seed: 1}
  - {kind: rocks, at: [51, 26.5], size: [2, 2, 3.6], seed: 2}
  - {kind: rocks, at: [41, 15.8], size: [2, 2, 3.6], seed: 3}
  - {kind: rocks, at: [19, 28.2], size: [2, 2, 3.6], seed: 4}
  - {kind: rocks, at: [35.5, 28], facing: 30, size: [3.5, 2.5, 2.8], seed: 5}
  - {kind: wood, at: [5.5, 32], facing: 30, size: [9, 7], seed: 3}
  - {kind: wood, at: [54.5, 11.5], facing: 30, size: [9, 7], seed: 5}
  - {kind: wood, at: [43.5, 30], facing: 160, size: [7, 5], seed: 7}
  - {kind: wood, at: [4, 3.5], size: [7, 5], seed: 8}
  - {kind: wood, at: [56, 40.5], size: [7, 5], seed: 9}
  - {kind: marsh, at: [47, 18], facing: 8, size: [6, 3], seed: 1}
  - {kind: marsh, at: [13, 26], facing: 8, size: [6, 3], seed: 2}
  - {kind: hedge, at: [17, 13.5], facing: 8, length: 8, seed: 1}
  - {kind: wall, at: [35, 13.5], facing: 350, length: 5}
  - {kind: wall, at: [25.5, 30.5], facing: 350, length: 5}
objectives:
  - {id: bridge-stone, at: [30, 22, 1], points: 1}
  - {id: west-stone, at: [11, 18.5], points: 1}
  - {id: east-stone, at: [49, 25.5], points: 1}
  - {id: south-stone, at: [39, 16.5], points: 1}
  - {id: north-stone, at: [21, 27.5], points: 1}
sides:
  - name: Eldar
    scheme: teal
    zone: {at: [30, 5.5], size: [56, 11]}
    units:
      - id: guardians
        at: [18, 9.5]
        profile: guardian
        models:
          - {count: 2}
          - {weapons: [shuriken-cannon]}
          - {count: 4}
          - {profile: farseer}
          - {count: 3}
      - {id: dire-avengers, profile: dire-avenger, count: 8, at: [34, 9.5]}
      - {id: banshees, profile: howling-banshee, count: 5, at: [27, 5]}
      - {id: wraithlord, profile: wraithlord, weapons: [shuriken-cannon, flamer], at: [26, 9.5]}
      - {id: windriders, profile: jetbike, count: 3, at: [50, 4.5]}
  - name: Tyranids
    scheme: violet
    zone: {at: [30, 38.5], size: [56, 11]}
    units:
      - id: hive-tyrant
        at: [31, 35]
        facing: 180
        profile: hive-tyrant
        weapons: [deathspitter, deathspitter]
      - {id: east-brood, profile: termagant, weapons: [devourer], count: 12, at: [49, 35], facing: 180}
      - {id: west-brood, profile: termagant, count: 14, at: [10, 39.5], facing: 180}
      - {id: hormagaunts, profile: hormagaunt, count: 14, at: [38, 36], facing: 180}
      - id: warriors
        at: [25.5, 35.5]
        facing: 180
        profile: tyranid-warrior
        weapons: [deathspitter, scything-talons]
        count: 4
      - {id: raveners, profile: ravener, count: 3, reserve: {}}
