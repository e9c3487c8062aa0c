format: 1
name: Blood Tithe
briefing: >-
  Each year the cult of Gorgath Flats pays its tithe at the feet of a forgotten saint, and this year
  something has come to collect. The 41st have dug in across the road. Whoever holds the idol after
  five turns scores 4. Guard: stay near the Captain and the standard, for much of what is coming
  causes fear. Chaos: let the Cultists draw the fire, and do not count on the Trolls.
rules: second-edition
turns: 5
table:
  size: [60, 44]
  theme: ash-waste
  light: dusk
  ground:
    rolling: 0.3
    seed: 5
    hills:
      - {at: [30, 23], radius: 9, height: 1.4}
      - {at: [56, 3], radius: 10, height: 2}
      - {at: [3, 41], radius: 10, height: 2.4}
terrain:
  - {kind: statue, id: idol, at: [30, 24], facing: 170, height: 8}
  - {kind: ruin, id: chapel, at: [15, 25], facing: 165, size: [8, 7], floors: 3, damage: 0.6, seed: 3}
  - {kind: ruin, id: toll-house, at: [46, 24], facing: 200, size: [7, 6], floors: 2, damage: 0.7, seed: 9}
  - {kind: ruin, id: pump-house, at: [8, 6], facing: 10, size: [7, 6], floors: 2, damage: 0.5, seed: 4}
  - {kind: reactor, at: [53, 39], facing: 25}
  - {kind: pipe, at: [56, 33], facing: 70, length: 6}
  - {kind: sandbags, at: [20, 11.5], facing: 355, length: 9}
  - {kind: sandbags, at: [40, 11.5], facing: 5, length: 9}
  - {kind: sandbags, at: [30, 5.5], length: 7}
  - {kind: barrels, at: [36, 3], count: 5}
  - {kind: barrels, at: [49, 41.5], count: 4}
  - {kind: container, at: [21, 3], facing: 8, seed: 2}
  - {kind: wreck, at: [37.5, 28], facing: 130}
  - {kind: wreck, at: [6, 18], facing: 40}
  - {kind: crater, at: [24, 18], size: [4.5, 4.5], seed: 2}
  - {kind: crater, at: [38, 19], size: [4, 4], seed: 6}
  - {kind: crater, at: [55, 21], size: [5, 5], seed: 4}
  - {kind: wall, at: [23.5, 29], facing: 160, length: 5, height: 0.9}
  - {kind: rocks, at: [5, 33], facing: 30, size: [5, 4, 3], seed: 2}
  - {kind: rocks, at: [10, 41], facing: 100, size: [4, 3, 2], seed: 7}
  - {kind: rocks, at: [57, 11], facing: 75, size: [4, 3, 2.2], seed: 5}
objectives:
  - {id: idol, at: [30, 21], points: 4, radius: 4}
sides:
  - name: Imperial Guard
    scheme: olive
    units:
      - id: first-squad
        profile: guardsman
        at: [20, 9]
        facing: 355
        models:
          - {}
          - {weapons: [heavy-bolter]}
          - {profile: guard-sergeant}
          - {weapons: [flamer]}
          - {count: 6}
      - id: second-squad
        profile: guardsman
        at: [40, 9]
        facing: 5
        models:
          - {}
          - {weapons: [plasma-gun]}
          - {profile: guard-sergeant}
          - {weapons: [autocannon]}
          - {count: 6}
      - id: colour-party
        profile: guardsman
        at: [30, 4.2]
        models:
          - {weapons: [lascannon]}
          - {weapons: [heavy-bolter]}
          - {profile: guard-sergeant, weapons: [laspistol, battle-standard]}
          - {}
          - {weapons: [missile-launcher]}
      - {id: captain, profile: guard-captain, weapons: [bolt-pistol, power-sword], count: 1, at: [28.5, 2.4]}
      - {id: commissar, profile: commissar, weapons: [bolt-pistol, power-fist], count: 1, at: [25, 8]}
      - {id: ogryns, profile: ogryn, count: 5, at: [30, 12.5]}
      - {id: rough-riders, profile: rough-rider, count: 5, at: [50, 10], facing: 350}
  - name: Chaos
    scheme: crimson
    units:
      - {id: lord, name: Chaos Lord, profile: chaos-lord, weapons: [bolt-pistol, power-axe, conversion-field], count: 1, at: [30, 39.5], facing: 180}
      - {id: berzerkers, profile: berzerker, count: 7, at: [30, 36.5], facing: 180}
      - {id: bloodletters, profile: bloodletter, count: 6, at: [40, 37], facing: 185}
      - {id: trolls, profile: troll, count: 4, at: [21, 38], facing: 175}
      - id: the-faithful
        profile: cultist
        at: [14, 34]
        facing: 170
        models:
          - {count: 2}
          - {weapons: [flamer]}
          - {count: 9}
      - id: the-tithed
        profile: cultist
        weapons: [autogun]
        at: [46, 33]
        facing: 190
        models:
          - {count: 2}
          - {weapons: [heavy-stubber]}
          - {count: 7}
