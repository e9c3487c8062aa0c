format: 1
name: The Delving
briefing: >
  Eldar have slipped into the Squats' mining town by night, and hold the buildings at its north end.
  The Squats mean to drop those on them with mole mortars, and to pound the street with a thudd gun.
  The Eldar answer with a D-cannon, a shrieker cannon and grenades that attack the mind. The pithead
  and the two ore yards go to whoever is nearest after five turns.
rules: battle-manual
turns: 5
table:
  size: [60, 44]
  theme: desert
  ground:
    rolling: 0.3
    seed: 8
    hills:
      - {at: [4, 4], radius: 10, height: 2}
      - {at: [57, 41], radius: 10, height: 2}
      - {at: [3, 42], radius: 8, height: 1.4}
terrain:
  - {kind: gantry, id: pithead, at: [30, 22], size: [9, 3]}
  - {kind: ruin, id: assay-office, at: [20, 34], facing: 180, size: [8, 6], floors: 2, damage: 0.3, seed: 1}
  - {kind: ruin, id: bunkhouse, at: [41, 35], facing: 175, size: [8, 6], floors: 2, damage: 0.4, seed: 2}
  - {kind: tower, id: winding-tower, at: [31, 40.5], facing: 180, floors: 3, seed: 3}
  - {kind: building, id: smelter, at: [6, 28], facing: 90, size: [7, 6], floors: 1, roof: pitched, seed: 4}
  - {kind: building, id: store, at: [54, 15], facing: 270, size: [7, 6], floors: 1, roof: pitched, seed: 5}
  - {kind: bunker, id: strongroom, at: [30, 3.5], size: [6, 5]}
  - {kind: container, at: [18.5, 21.5], facing: 70, size: [4, 2, 2], seed: 1}
  - {kind: container, at: [41.5, 22.5], facing: 110, size: [4, 2, 2], seed: 2}
  - {kind: container, at: [53, 27], facing: 15, seed: 3}
  - {kind: barrels, at: [9, 17], count: 5, seed: 1}
  - {kind: barrels, at: [50, 31], count: 4, seed: 2}
  - {kind: reactor, at: [12, 39], size: [3.5, 3.5, 4.5]}
  - {kind: pipe, at: [21, 41], length: 14}
  - {kind: sandbags, at: [20, 6.5], length: 6}
  - {kind: sandbags, at: [40, 6.5], length: 6}
  - {kind: wall, at: [24, 16], facing: 350, length: 4}
  - {kind: wall, at: [36, 28], facing: 350, length: 4}
  - {kind: rocks, id: spoil-heap, at: [4, 11], facing: 20, size: [5, 4, 2.5], seed: 2}
  - {kind: rocks, at: [56, 5], facing: 140, size: [5, 4, 3], seed: 5}
  - {kind: crater, at: [13, 22], size: [5, 5], seed: 3}
  - {kind: crater, at: [47, 22], size: [5, 5], seed: 4}
  - {kind: wreck, at: [36.5, 15.5], facing: 300}
objectives:
  - {id: west-yard, at: [13, 22], radius: 5}
  - {id: pithead, at: [30, 22], radius: 5}
  - {id: east-yard, at: [47, 22], radius: 5}
sides:
  - name: Squats
    scheme: amber
    units:
      - id: hearthguard
        at: [30, 13]
        profile: hearthguard
        models:
          - {profile: squat-warlord, weapons: [bolt-pistol, power-axe, rad-grenade]}
          - {count: 3}
      - id: west-shift
        at: [15, 13]
        profile: squat
        models:
          - {weapons: [graviton-gun, laspistol]}
          - {profile: squat-leader}
          - {weapons: [lasgun, auxiliary-grenade-launcher]}
          - {count: 4}
      - id: east-shift
        at: [45, 13]
        profile: squat
        models:
          - {weapons: [plasma-gun, laspistol]}
          - {profile: squat-leader}
          - {weapons: [lasgun, auxiliary-grenade-launcher]}
          - {count: 4}
      - id: west-mortar
        profile: squat
        models:
          - {profile: mole-mortar, at: [20, 4.8]}
          - {at: [18.2, 5.3]}
          - {at: [21.8, 5.3]}
      - id: east-mortar
        profile: squat
        models:
          - {profile: mole-mortar, at: [40, 4.8]}
          - {at: [38.2, 5.3]}
          - {at: [41.8, 5.3]}
      - id: thudd-gun
        profile: squat
        models:
          - {profile: thudd-gun, at: [7.5, 5], facing: 25}
          - {at: [5.7, 4.6]}
          - {at: [9, 3.6]}
      - {id: ratlings, profile: ratling, count: 3, at: [49, 7]}
  - name: Eldar
    scheme: violet
    units:
      - id: troupe
        at: [30, 33]
        facing: 180
        profile: harlequin
        models:
          - {weapons: [shuriken-pistol, harlequins-kiss, scare-grenade]}
          - {profile: harlequin-warlock}
          - {count: 2}
      - id: west-guardians
        at: [20, 34]
        facing: 180
        profile: guardian
        models:
          - {weapons: [shuriken-catapult, blind-grenade]}
          - {count: 6}
      - id: east-guardians
        at: [41, 35]
        facing: 180
        profile: guardian
        models:
          - {weapons: [shuriken-catapult, stasis-grenade]}
          - {count: 6}
      - {id: banshees, profile: howling-banshee, count: 4, at: [12, 32], facing: 180}
      - {id: avengers, profile: dire-avenger, count: 4, at: [48, 28], facing: 180}
      - {id: death-jester, profile: death-jester, count: 1, at: [35, 32], facing: 180}
      - id: d-cannon
        facing: 200
        profile: guardian
        models:
          - {profile: d-cannon-platform, at: [54, 38]}
          - {at: [52.3, 39]}
          - {at: [55.9, 38.2]}
