format: 1
name: The Last Hab
briefing: >
  One hab block still stands on Chandlers' Row, and the Guard hold every floor of it. The Orks have
  dragged up their biggest guns and a Weirdboy. They score for bringing the hab down, by gunfire or
  on a 6 with a charge set at its wall, and the Guard for holding its lobby when the fifth turn ends.
  Each shot that gets through makes the next more likely to be the last, so the Guard must silence
  the guns or know when to leave.
rules: second-edition
turns: 5
first: Orks
house_rules:
  buildings:
    armour: {hab: 22}
table:
  size: [48, 44]
  theme: city
  light: dusk
terrain:
  - {kind: building, id: hab, at: [24, 11], size: [12, 7], floors: 3, damage: 0.15}
  - {kind: ruin, id: chandlery, at: [7, 13], facing: 8, size: [7, 6], floors: 2, seed: 3}
  - {kind: ruin, id: pump-house, at: [41, 15], facing: 350, size: [6, 6], floors: 2, seed: 6}
  - {kind: ruin, id: north-row, at: [8, 36], facing: 175, size: [8, 6], floors: 3, seed: 2}
  - {kind: ruin, id: counting-house, at: [41, 37], facing: 190, size: [7, 6], floors: 2, seed: 9}
  - {kind: statue, at: [14, 24], facing: 150, height: 5}
  - {kind: container, at: [36, 26], facing: 25, seed: 1}
  - {kind: crater, at: [24, 25], size: [5, 5], seed: 4}
  - {kind: crater, at: [5, 25], size: [4, 4], seed: 1}
  - {kind: sandbags, at: [34, 12], facing: 10, length: 5}
  - {kind: wall, at: [18, 35], facing: 175, length: 6, height: 0.9}
  - {kind: wall, at: [30, 35], facing: 185, length: 6, height: 0.9}
  - {kind: barrels, at: [14, 6], seed: 2}
  - {kind: pipe, at: [42, 5], facing: 5, length: 7}
objectives:
  - {id: hab, kind: destroy, piece: hab, at: [24, 11, 9], side: Orks, points: 4, need: 6}
  - {id: lobby, kind: hold, at: [24, 11], side: Imperial Guard, points: 4}
sides:
  - name: Imperial Guard
    scheme: frost
    units:
      - id: ground-floor
        at: [24, 12]
        profile: guardsman
        models:
          - {count: 2}
          - {profile: commissar}
          - {weapons: [flamer]}
          - {count: 3}
      - id: first-floor
        profile: guardsman
        models:
          - {at: [23, 13.6, 3], weapons: [heavy-bolter]}
          - {at: [24, 12.9, 3]}
          - {at: [25, 13.6, 3], profile: guard-sergeant}
          - {at: [26, 12.9, 3]}
          - {at: [26.9, 13.6, 3], weapons: [plasma-gun]}
      - id: roof-guns
        profile: guardsman
        models:
          - {at: [22, 13.6, 9]}
          - {at: [23.6, 13.6, 9], weapons: [autocannon]}
          - {at: [25.2, 13.6, 9], profile: guard-captain}
          - {at: [26.8, 13.6, 9], weapons: [missile-launcher]}
          - {at: [28.4, 13.6, 9]}
      - id: street-picket
        at: [34, 9.5]
        profile: guardsman
        models:
          - {count: 2}
          - {profile: guard-sergeant}
          - {weapons: [heavy-stubber]}
          - {count: 4}
  - name: Orks
    scheme: crimson
    units:
      - id: zappas
        at: [18, 37]
        facing: 170
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {count: 1}
          - {weapons: [lascannon], count: 2}
          - {count: 2}
      - id: rokkits
        at: [30, 37]
        facing: 190
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {count: 1}
          - {weapons: [missile-launcher], count: 2}
          - {count: 2}
      - {id: weirdboy, profile: weirdboy, count: 1, at: [24, 39], facing: 180}
      - id: axe-mob
        at: [37, 31]
        facing: 200
        profile: ork-boy
        models:
          - {count: 2}
          - {profile: nob, weapons: [bolt-pistol, power-fist]}
          - {count: 6}
      - {id: runts, profile: gretchin, count: 10, at: [10, 29.5], facing: 160}
