format: 1
name: Armoured Clash
briefing: >
  An Eldar raiding host has come down on the pumping station at Kessel's Wells, and a Guard armoured
  column is driving out to meet it. The Guard have the heavier armour, so long as they keep its front
  to the enemy. The Eldar have speed: their Falcons can pop up from behind the rocks, and their
  jetbikes can be on a flank in one turn. Whoever holds the crossroads at the end gains 3 points.
rules: second-edition
turns: 5
table:
  size: [72, 48]
  theme: desert
  ground:
    rolling: 0.3
    seed: 6
    hills:
      - {at: [9, 7], radius: 11, height: 2}
      - {at: [63, 42], radius: 11, height: 2}
      - {at: [66, 14], radius: 8, height: 1.2}
      - {at: [6, 35], radius: 8, height: 1.2}
terrain:
  - {kind: reactor, id: pump, at: [27, 25], facing: 10}
  - {kind: pipe, at: [21.5, 26], facing: 10, length: 6}
  - {kind: barrels, at: [28, 20.5], count: 4, seed: 1}
  - {kind: ruin, id: pump-house, at: [46, 23], facing: 100, size: [7, 6], floors: 2, seed: 3}
  - {kind: ruin, id: barracks, at: [10, 22], facing: 20, size: [6, 6], floors: 2, seed: 6}
  - {kind: container, at: [60, 25], facing: 25, seed: 3}
  - {kind: container, at: [62.5, 22.2], facing: 20, seed: 1}
  - {kind: rocks, at: [24, 36], facing: 5, size: [8, 3.5, 3.5], seed: 2}
  - {kind: rocks, at: [49, 36], facing: 350, size: [7, 3.5, 3.2], seed: 5}
  - {kind: rocks, at: [50, 13], facing: 30, size: [4, 3, 2], seed: 8}
  - {kind: wood, at: [5, 43], facing: 30, size: [7, 5], seed: 2}
  - {kind: wood, at: [67, 5], facing: 150, size: [7, 5], seed: 4}
  - {kind: wreck, id: scout-car, at: [41.5, 30], facing: 130, seed: 2}
  - {kind: crater, at: [19, 15], size: [4, 4], seed: 1}
  - {kind: crater, at: [55, 30], size: [4, 4], seed: 4}
  - {kind: sandbags, at: [10, 10.5], length: 7, height: 0.55}
  - {kind: wall, at: [40, 17.5], facing: 15, length: 4, height: 1}
objectives:
  - {id: crossroads, at: [36, 24], points: 3}
sides:
  - name: Imperial Guard
    scheme: olive
    units:
      - {id: hammer, name: Leman Russ Hammer, profile: leman-russ, at: [24, 7]}
      - {id: anvil, name: Leman Russ Anvil, profile: leman-russ, at: [56, 7], facing: 350}
      - {id: chimera, profile: chimera, at: [34, 7]}
      - id: grenadiers
        aboard: chimera
        profile: guardsman
        models:
          - {profile: guard-sergeant}
          - {weapons: [meltagun]}
          - {weapons: [plasma-gun]}
          - {count: 7}
      - id: rapiers
        name: Rapier battery
        profile: guardsman
        models:
          - {profile: rapier, at: [8.3, 8.8]}
          - {profile: rapier, at: [11.7, 8.8]}
          - {at: [7, 7.2]}
          - {at: [9, 6.9]}
          - {profile: guard-sergeant, at: [11, 6.9]}
          - {at: [13, 7.2]}
      - id: riflemen
        at: [44, 8]
        profile: guardsman
        models:
          - {count: 2}
          - {profile: guard-sergeant}
          - {weapons: [missile-launcher]}
          - {count: 4}
  - name: Eldar
    scheme: teal
    units:
      - {id: sunfall, name: Falcon Sunfall, profile: falcon, at: [24, 42], facing: 180}
      - {id: nightwind, name: Falcon Nightwind, profile: falcon, at: [49, 42], facing: 180}
      - {id: dragons, name: Fire Dragons, profile: fire-dragon, count: 5, aboard: nightwind}
      - {id: dreadnought, profile: eldar-dreadnought, at: [40, 39], facing: 180}
      - {id: jetbikes, profile: jetbike, count: 4, at: [62, 41], facing: 180}
      - {id: guardians, profile: guardian, count: 8, at: [33, 40], facing: 180}
