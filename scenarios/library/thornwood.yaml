format: 1
name: Thornwood
briefing: >
  Orks have come down through the Thornwood to strip the old pumping station. The Marines bring
  whatever the armoury could spare: missiles that wither trees, gas, smoke that only Orks cannot see
  through, a Cyclone, a conversion beamer and the captain's one vortex grenade. The Orks have webs,
  tanglefoot and plasma. Whoever is nearest to each of the three clearings after five turns holds it.
rules: battle-manual
turns: 5
table:
  size: [60, 44]
  theme: grassland
  ground:
    rolling: 0.5
    seed: 21
    hills:
      - {at: [12, 6], radius: 9, height: 1.8}
      - {at: [48, 39], radius: 9, height: 1.8}
      - {at: [57, 3], radius: 7, height: 1.2}
terrain:
  - {kind: ruin, id: pump-house, at: [30, 22], facing: 12, size: [7, 6], floors: 2, damage: 0.6, seed: 5}
  - {kind: reactor, id: pump, at: [37.5, 23.5], size: [3, 3, 4]}
  - {kind: pipe, at: [42, 24.4], facing: 349, length: 6}
  - {kind: barrels, at: [24.5, 20], count: 4, seed: 2}
  - {kind: wood, id: thornwood, at: [20, 28], facing: 160, size: [10, 6], seed: 1}
  - {kind: wood, id: spinney, at: [40, 16], facing: 165, size: [9, 5], seed: 2}
  - {kind: wood, at: [4.5, 29], facing: 80, size: [10, 7], dense: true, seed: 3}
  - {kind: wood, at: [55.5, 14], facing: 100, size: [10, 7], dense: true, seed: 4}
  - {kind: wood, at: [8, 40], facing: 10, size: [12, 6], seed: 5}
  - {kind: wood, at: [55, 30], facing: 60, size: [7, 6], seed: 6}
  - {kind: wood, at: [3.5, 15], facing: 90, size: [6, 5], seed: 7}
  - {kind: wood, at: [28, 41.5], size: [9, 4], seed: 8}
  - {kind: wood, at: [36, 2.8], size: [9, 4], seed: 9}
  - {kind: rocks, at: [16, 17], facing: 30, size: [4, 3, 2], seed: 1}
  - {kind: rocks, at: [45, 29], facing: 200, size: [4, 3, 2], seed: 3}
  - {kind: marsh, at: [11, 31], facing: 70, size: [6, 4]}
  - {kind: wall, at: [26, 14], facing: 8, length: 5}
  - {kind: wall, at: [34, 29.5], facing: 8, length: 5}
  - {kind: hedge, at: [49, 8.5], facing: 20, length: 5, seed: 1}
  - {kind: crater, at: [12, 22], size: [5, 5], seed: 1}
  - {kind: crater, at: [49, 21], size: [5, 5], seed: 2}
  - {kind: wreck, at: [18, 36.5], facing: 70}
objectives:
  - {id: west-clearing, at: [12, 22], radius: 5}
  - {id: pump-house, at: [30, 22], radius: 5}
  - {id: east-clearing, at: [49, 21], radius: 5}
sides:
  - name: Space Marines
    scheme: cobalt
    units:
      - id: command-squad
        at: [31, 11]
        profile: space-marine
        models:
          - {weapons: [boltgun, photon-flash-grenade]}
          - {profile: marine-captain, weapons: [plasma-pistol, power-sword, vortex-grenade]}
          - {weapons: [boltgun, smoke-grenade]}
          - {}
      - id: left-squad
        at: [21, 11]
        profile: space-marine
        models:
          - {weapons: [boltgun, toxin-grenade]}
          - {profile: marine-sergeant, weapons: [bolt-pistol, chainsword, choke-grenade]}
          - {weapons: [flamer, bolt-pistol]}
          - {count: 2}
      - {id: right-squad, profile: space-marine, count: 5, at: [39, 10]}
      - id: devastators
        at: [12, 7]
        profile: space-marine
        models:
          - {weapons: [missile-launcher-full, bolt-pistol]}
          - {weapons: [heavy-bolter-hellfire, bolt-pistol]}
          - {weapons: [conversion-beamer, bolt-pistol]}
      - id: terminators
        at: [47, 12]
        profile: terminator
        models:
          - {profile: cyclone-terminator}
          - {profile: terminator-sergeant}
          - {profile: hammer-terminator}
          - {count: 2}
  - name: Orks
    scheme: rust
    units:
      - id: boss-mob
        at: [29, 33.5]
        facing: 180
        profile: ork-boy
        models:
          - {weapons: [bolt-pistol, axe, plasma-grenade]}
          - {profile: warboss, weapons: [bolt-pistol, power-fist]}
          - {count: 10}
      - id: web-mob
        at: [40, 33]
        facing: 180
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {weapons: [boltgun, haywire-grenade]}
          - {profile: nob, weapons: [web-pistol, axe]}
          - {weapons: [boltgun, tanglefoot-grenade]}
          - {count: 7}
      - id: madboyz
        at: [14.5, 33]
        facing: 180
        profile: madboy
        models:
          - {weapons: [stub-gun, axe, plasma-grenade]}
          - {count: 7}
      - id: big-guns
        at: [48, 38]
        facing: 180
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {weapons: [heavy-webber]}
          - {weapons: [heavy-plasma]}
          - {weapons: [autocannon]}
          - {weapons: [heavy-bolter]}
          - {profile: nob}
          - {count: 2}
      - {id: dreadnought, profile: ork-dreadnought, count: 1, at: [22.5, 35], facing: 180}
      - {id: gretchin, profile: gretchin, count: 12, at: [8, 35], facing: 180}
      - {id: buggy, profile: war-buggy, count: 1, at: [56, 37], facing: 200}
