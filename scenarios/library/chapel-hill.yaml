format: 1
name: Chapel Hill
briefing: >
  A ruined chapel crowns the only high ground for miles. Three squads of Space Marines must take it
  before a larger mob of Orks does. Whoever is nearest to the altar after four turns holds the hill.
rules: second-edition
turns: 4
table:
  size: [72, 48]
  theme: grassland
  ground:
    rolling: 0.9
    seed: 4
    hills:
      - {at: [36, 24], radius: 15, height: 2.4}
      - {at: [8, 24], radius: 9, height: 1.8}
      - {at: [66, 40], radius: 9, height: 2}
      - {at: [64, 4], radius: 8, height: 1.2}
    # The lanes, painted in the editor.
    surface: eJzt2kEOwjAMBdGy4f5HRgiJBW39XccpSTwva0I8hAWi2zamx3fhGIUUCikUUiikUEihkEIhpW4h7+Q1Cz1Cq45YnyqFonWqFGrps36hyLyVCsXvQ41CLXehQqGcPusWaptx/T5vGX3WLrSF56vSJ6rODYqij40bpNDHxg1S6GPjBin0USikUEihkEIhhUIKhc48TxesOlT6oJBN96neiEIKhTT6KBTyoA4AjIlf8Rb+1bBcfXKvWsnfPv5n8ytU2tfx36D1Ox1N6pn1+HWrVWqb8azRGp2yJrMqzdopfyK70kyl+k6hO2WXuvPsWTyV8t7z6t5XTtf3G3DXGaIT/69MxgS99x+lTfsc/XYeqU3GRL32Ha3NXs/zz1dDmfmTvhulvKjkRSEvCnlRyItCAAAAAAAAAAAAANDqBWUjB4Y=
terrain:
  - {kind: ruin, id: chapel, at: [36, 25], size: [8, 9], floors: 3, seed: 1}
  - {kind: ruin, id: manse, at: [17, 12], facing: 10, size: [8, 7], floors: 3, seed: 2}
  - {kind: ruin, id: mill, at: [55, 36], facing: 190, size: [8, 7], floors: 3, seed: 3}
  - {kind: ruin, id: cottage, at: [59, 17], facing: 340, size: [6, 6], floors: 2, seed: 4}
  - {kind: wood, at: [13, 37], facing: 20, size: [11, 7], seed: 1}
  - {kind: wood, at: [67, 27], facing: 80, size: [8, 6], seed: 2}
  - {kind: wood, at: [5, 17], facing: 100, size: [8, 6], seed: 3}
  - {kind: wood, at: [37, 44], size: [8, 5], seed: 4}
  - {kind: wall, at: [28, 17], facing: 345, length: 7, height: 1}
  - {kind: wall, at: [44, 16], facing: 15, length: 7, height: 1}
  - {kind: wall, at: [27, 31], facing: 20, length: 6, height: 1}
  - {kind: wall, at: [45, 31.5], facing: 345, length: 6, height: 1}
  - {kind: wall, at: [50, 25], facing: 80, length: 5, height: 1.6}
  - {kind: crater, at: [20, 25], size: [6, 6], seed: 1}
  - {kind: crater, at: [54, 7], size: [5, 5], seed: 2}
  - {kind: crater, at: [4, 44], size: [5, 5], seed: 3}
  - {kind: hedge, at: [5.5, 28.3], facing: 355, length: 9, seed: 1}
  - {kind: hedge, at: [66.5, 35.4], facing: 346, length: 8, seed: 2}
  - {kind: fence, at: [66, 11.5], facing: 350, length: 8}
  - {kind: barrels, at: [61.5, 39.5], count: 4, seed: 1}
  - {kind: rocks, at: [5, 6], facing: 30, size: [4, 3, 1.6], seed: 2}
  - {kind: wreck, at: [23, 44.5], facing: 110}
objectives:
  - {id: altar, at: [36, 24]}
sides:
  - name: Space Marines
    scheme: cobalt
    units:
      - id: first-squad
        at: [34, 9.5]
        profile: space-marine
        models:
          - {count: 2}
          - {profile: marine-sergeant, weapons: [bolt-pistol, chainsword]}
          - {weapons: [plasma-gun, bolt-pistol]}
          - {count: 6}
      - id: second-squad
        at: [45, 10]
        profile: space-marine
        models:
          - {count: 2}
          - {profile: marine-sergeant, weapons: [bolt-pistol, power-fist]}
          - {weapons: [meltagun, bolt-pistol]}
          - {}
      - id: devastators
        at: [17, 6.5]
        profile: space-marine
        models:
          - {weapons: [heavy-bolter, bolt-pistol]}
          - {profile: marine-sergeant}
          - {weapons: [lascannon, bolt-pistol]}
          - {count: 2}
  - name: Orks
    scheme: crimson
    units:
      - id: boss-mob
        at: [35, 38]
        facing: 180
        profile: ork-boy
        models:
          - {count: 2}
          - {profile: warboss, weapons: [bolt-pistol, power-axe]}
          - {count: 9}
      - id: axe-mob
        at: [45, 38]
        facing: 180
        profile: ork-boy
        models:
          - {count: 2}
          - {profile: nob, weapons: [bolt-pistol, power-fist]}
          - {count: 8}
      - id: bolter-mob
        at: [25, 38]
        facing: 180
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {count: 2}
          - {profile: nob, weapons: [boltgun, axe]}
          - {weapons: [plasma-gun]}
          - {count: 8}
      - id: big-guns
        at: [55, 41.5]
        facing: 180
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {weapons: [heavy-bolter]}
          - {weapons: [autocannon]}
          - {profile: nob}
          - {weapons: [heavy-bolter]}
          - {}
