format: 1
name: Siege of Karsk Gate
briefing: >
  An Ork warband is coming down the north road, and the Guard have dug in round the gate. The guns of
  the bunker and the tower fire by themselves for whoever is inside, and Guardsmen beside their
  hero's statue fear nothing. The Orks have Shock Tactics, so their infantry can drop in behind the
  line. Night is coming on. The gate, the bunker and the square are worth 3 points each.
rules: waffle
options: {attacker: Orks, shock_tactics: true, night_fighting: dusk}
turns: 5
table:
  size: [60, 48]
  theme: snow
  ground:
    rolling: 0.3
    seed: 5
    hills:
      - {at: [3, 27], radius: 10, height: 2.2}
      - {at: [58, 30], radius: 9, height: 1.8}
    surface: eJzt2OEKgjAUhuExsPu/5ChYpHO6TaNzvvO++xXooQfFZikREdGrx23LS4gRI0aM2H6IESNGjNh+iBEj1hcv7xVFvKwWYj3xUi0NcbtarB5ixHohRqwXYsR6RRPnHXH+95f6Ybkh1jUjRqwXYn3xvhmxVvHua8SI9foW58+nGOK8WarFE6fVnRzD3L7Kqur62aVu3v4+6atbO2tdc3sPoqruF6uoj/aZmuaznbWeuuddQsvc9/akdKX7xOVIBXW/WMU8Ii7H+1a39lxn5/g1z4h9X+k5cTnTo3pe7NM8+tzan+DJfF1cpsQSp4DihNhsiBGPTUJsMcSIxyYhthhixGOTEFvsyj8g9STEFkOsLr7vuYXYaogRj86aEz8B0hkiAQ==
terrain:
  - {kind: bunker, id: bunker, at: [16, 16], guns: [heavy-bolter]}
  - {kind: tower, id: tower, at: [44, 16], floors: 2, guns: [autocannon]}
  - {kind: statue, id: statue, at: [25, 8], army: Imperial Guard, height: 6.5, seed: 1}
  - {kind: wall, at: [23.2, 18], length: 6.4, height: 1}
  - {kind: wall, at: [37.4, 18], length: 7.4, height: 1}
  - {kind: trench, at: [6.5, 16], facing: 350, length: 10}
  - {kind: trench, at: [53.5, 16], facing: 10, length: 10}
  - {kind: fence, at: [9, 22], facing: 350, length: 9}
  - {kind: fence, at: [51, 22.5], facing: 12, length: 9}
  - {kind: ruin, id: barracks, at: [10, 5.5], size: [8, 6], floors: 3, seed: 3}
  - {kind: ruin, id: chapel, at: [51, 5.5], size: [7, 6], floors: 2, seed: 8}
  - {kind: ruin, id: toll-house, at: [38.5, 32], facing: 170, size: [6, 6], floors: 2, damage: 0.7, seed: 1}
  - {kind: barrels, at: [43, 4], count: 5, seed: 2}
  - {kind: crater, at: [22, 26], size: [5.5, 5.5], seed: 1}
  - {kind: crater, at: [44, 25.5], size: [4.5, 4.5], seed: 3}
  - {kind: crater, at: [14, 29], size: [4, 4], seed: 6}
  - {kind: wreck, at: [24, 33.5], facing: 70, seed: 1}
  - {kind: wood, at: [5.5, 38], facing: 20, size: [9, 8], seed: 2}
  - {kind: wood, at: [55, 41], facing: 160, size: [8, 8], seed: 6}
  - {kind: rocks, at: [56, 30], facing: 30, size: [4, 3, 2.2], seed: 4}
objectives:
  - {id: gate, at: [30, 18], points: 3}
  - {id: redoubt, at: [16, 20.5], points: 3}
  - {id: square, at: [32, 8], points: 3}
sides:
  - name: Imperial Guard
    scheme: olive
    zone: {at: [30, 9.5], size: [60, 19]}
    units:
      - id: gate-platoon
        at: [23, 15.8]
        profile: guardsman
        models:
          - {count: 2}
          - {weapons: [flamer]}
          - {count: 3}
          - {profile: guard-sergeant}
          - {profile: guard-captain}
          - {count: 3}
      - id: bunker-crew
        at: [16, 16]
        profile: guardsman
        models:
          - {profile: guard-sergeant}
          - {count: 4}
      - id: tower-crew
        at: [44, 16, 6]
        profile: guardsman
        models:
          - {weapons: [lascannon]}
          - {count: 3}
      - id: wall-platoon
        at: [37, 15.8]
        profile: guardsman
        models:
          - {count: 2}
          - {weapons: [plasma-gun]}
          - {count: 3}
          - {profile: guard-sergeant}
          - {count: 3}
      - {id: leman-russ, name: Leman Russ, profile: leman-russ, at: [30, 4]}
      - {id: chimera, profile: chimera, at: [37.5, 7]}
      - id: reserve-platoon
        aboard: chimera
        profile: guardsman
        models:
          - {profile: guard-sergeant}
          - {weapons: [meltagun]}
          - {count: 8}
  - name: Orks
    scheme: rust
    zone: {at: [30, 42], size: [60, 12]}
    units:
      - {id: boss-trukk, profile: trukk, at: [30, 39], facing: 180}
      - id: boss-mob
        aboard: boss-trukk
        profile: ork-boy
        models:
          - {profile: warboss, weapons: [slugga, power-klaw]}
          - {count: 10}
      - {id: red-trukk, profile: trukk, at: [47, 39], facing: 180}
      - id: red-mob
        aboard: red-trukk
        profile: ork-boy
        models:
          - {profile: nob, weapons: [slugga, power-klaw]}
          - {count: 9}
      - {id: deff-dread, profile: ork-dreadnought, at: [24.5, 39], facing: 180}
      - id: shoota-mob
        at: [16, 38.5]
        facing: 180
        profile: ork-boy
        weapons: [shoota]
        models:
          - {count: 2}
          - {weapons: [rokkit-launcha]}
          - {count: 5}
          - {profile: nob}
          - {count: 5}
      - id: drop-mob
        reserve: {}
        profile: ork-boy
        models:
          - {profile: nob}
          - {count: 9}
