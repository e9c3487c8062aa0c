format: 1
name: Hive Fall
briefing: >-
  The spores came down on Kaldreth in the night, and by dawn only the relay station still answers.
  The Marines hold its yard and the swarm is coming over the ridge. Whoever has the reactor after
  five turns scores 4, and the watchtower 2. Marines: burn the small ones as they bunch at the walls,
  and save the heavy guns for the monsters. Tyranids: keep the broods within 12 inches of the Tyrant.
rules: second-edition
turns: 5
table:
  size: [60, 44]
  theme: snow
  ground:
    rolling: 0.35
    seed: 11
    hills:
      - {at: [9, 41], radius: 12, height: 2.6}
      - {at: [33, 45], radius: 11, height: 2}
      - {at: [56, 39], radius: 9, height: 2.2}
terrain:
  - {kind: building, id: relay-station, at: [12.5, 5.5], facing: 10, size: [8, 6], floors: 2, damage: 0.2, seed: 3}
  - {kind: reactor, id: reactor, at: [30, 22.5], facing: 45}
  - {kind: tower, id: watchtower, at: [48, 21], facing: 340, floors: 2, damage: 0.3, seed: 2}
  - {kind: ruin, id: barracks, at: [13, 20], facing: 15, size: [8, 6.5], floors: 2, damage: 0.65, seed: 6}
  - {kind: bunker, id: bunker, at: [52, 6], facing: 345}
  - {kind: pipe, at: [23.5, 23], facing: 5, length: 6}
  - {kind: container, at: [39, 25], facing: 70, seed: 1}
  - {kind: container, at: [30, 3.5], facing: 8, seed: 4}
  - {kind: barrels, at: [35, 3.5], count: 6}
  - {kind: barrels, at: [35, 19], count: 3}
  - {kind: sandbags, at: [22, 13], facing: 350, length: 8}
  - {kind: sandbags, at: [39, 13], facing: 10, length: 8}
  - {kind: fence, at: [5, 14], facing: 20, length: 7}
  - {kind: fence, at: [56, 15], facing: 345, length: 6}
  - {kind: wreck, at: [20, 29], facing: 55}
  - {kind: crater, at: [30, 31], size: [5.5, 5.5], seed: 1}
  - {kind: crater, at: [44, 31.5], size: [4, 4], seed: 3}
  - {kind: wood, at: [6, 29], facing: 30, size: [9, 6], seed: 2}
  - {kind: wood, at: [54.5, 30], facing: 150, size: [8, 6], seed: 7}
  - {kind: wood, at: [3.5, 5], facing: 90, size: [7, 5], seed: 4}
  - {kind: rocks, at: [18.5, 41], facing: 20, size: [4, 3, 2.4], seed: 5}
  - {kind: rocks, at: [56, 41], facing: 120, size: [5, 3.5, 3], seed: 8}
objectives:
  - {id: reactor, at: [30, 19], points: 4, radius: 4}
  - {id: watchtower, at: [48, 21], points: 2, radius: 4}
sides:
  - name: Space Marines
    scheme: cobalt
    units:
      - id: terminators
        profile: terminator
        at: [30.5, 12]
        models:
          - {count: 2}
          - {weapons: [heavy-flamer, power-fist]}
          - {count: 2}
      - id: first-squad
        profile: space-marine
        at: [22, 11]
        models:
          - {}
          - {weapons: [flamer, bolt-pistol]}
          - {profile: marine-sergeant}
          - {weapons: [missile-launcher, bolt-pistol]}
          - {}
      - id: second-squad
        profile: space-marine
        at: [39, 11]
        models:
          - {}
          - {weapons: [lascannon, bolt-pistol]}
          - {profile: marine-sergeant}
          - {weapons: [flamer, bolt-pistol]}
          - {}
      - id: assault-squad
        profile: assault-marine
        at: [46, 10]
        facing: 350
        models:
          - {count: 2}
          - {weapons: [hand-flamer, power-fist, jump-pack]}
          - {count: 2}
      - {id: captain, profile: marine-captain, weapons: [plasma-pistol, power-fist, refractor-field], count: 1, at: [28, 10]}
  - name: Tyranids
    scheme: violet
    units:
      - {id: tyrant, name: Hive Tyrant, profile: hive-tyrant, count: 1, at: [33, 41], facing: 180}
      - {id: carnifex, profile: carnifex, count: 1, at: [25, 40], facing: 170}
      - {id: warriors, profile: tyranid-warrior, weapons: [devourer, bonesword], count: 3, at: [40, 41], facing: 185}
      - {id: termagants, profile: termagant, count: 12, at: [26, 35.5], facing: 180}
      - {id: hormagaunts, profile: hormagaunt, count: 12, at: [37.5, 36], facing: 185}
      - {id: genestealers, profile: genestealer, count: 8, at: [48, 37], facing: 195}
      - {id: rippers, profile: ripper-swarm, count: 3, at: [15, 35], facing: 165}
