format: 1
name: Night at the Depot
briefing: >
  Renegades are drawing fuel from the depot at Carrow Sump, and the Space Marines mean to take it
  before dawn. Until day breaks everyone is Shrouded. The Terminators wait to teleport in, and a
  gunship is on its way. Mind what you shelter behind: pipes, barrels and the reactor can all go up.
  The pumps, the yard and the reactor's coolant are worth 3 points each at the end.
rules: waffle
options: {night_fighting: daybreak}
turns: 5
table:
  size: [60, 44]
  theme: ash-waste
  ground:
    rolling: 0.25
    seed: 11
    hills:
      - {at: [4, 5], radius: 9, height: 1.6}
      - {at: [57, 41], radius: 9, height: 1.8}
    surface: eJzt2EsOwyAQBFE28f2PHGWBEgksEJ9x06marS3meWWRUmyvYtxDjNgvxIj9QozYL8SI/UKM2C/EiP1CjNgvxPHi6DM1xJFna4kjdtAU79xFW7xjpzPEK3c7S7xix+fFd3vskquI7/dZbVcT50blbYGqODcjr1vUxblR81VMzzOfUWm9ue7VEedmxFeHV0/8bUR8Nb3K4t96vT2TJt594qvNes8Tp+mNESNGjBgxYsSIESNGjLg2rTsQN3H7nstL3L43OLFeb93sVSl2DzFixxD7h9g/xP4h9g+xf//3n4kYsV+IETuG2D/E/iH2D7F/iON6A11CLrs=
terrain:
  - {kind: reactor, id: reactor, at: [46, 24], facing: 0}
  - {kind: pipe, at: [40.5, 24], length: 6.5, group: main}
  - {kind: pipe, at: [52.5, 24], length: 8, group: main}
  - {kind: pipe, at: [19, 24.5], length: 7}
  - {kind: ruin, id: pump-house, at: [11, 23], facing: 90, size: [7, 7], floors: 2, seed: 4}
  - {kind: ruin, id: offices, at: [41, 35.5], facing: 180, size: [8, 6], floors: 3, seed: 2}
  - {kind: ruin, id: gatehouse, at: [19, 9], facing: 0, size: [8, 6], floors: 3, seed: 5}
  - {kind: gantry, id: loading-gantry, at: [47, 15], facing: 90, size: [7, 2.5], seed: 2}
  - {kind: container, at: [24, 30], facing: 5, seed: 1}
  - {kind: container, at: [14, 33], facing: 80, seed: 3}
  - {kind: container, at: [36.5, 15.5], facing: 355, seed: 2}
  - {kind: container, at: [54, 11], facing: 100, seed: 4}
  - {kind: barrels, at: [25, 20], count: 6, seed: 1}
  - {kind: barrels, at: [35.5, 27.5], count: 5, seed: 2}
  - {kind: barrels, at: [5, 29], count: 4, seed: 3}
  - {kind: barrels, at: [52, 18.5], count: 4, seed: 4}
  - {kind: sandbags, at: [23, 35], facing: 180, length: 6}
  - {kind: sandbags, at: [52, 31], facing: 195, length: 6}
  - {kind: wall, at: [9, 13.5], facing: 5, length: 7}
  - {kind: fence, at: [56.5, 27.5], facing: 0, length: 6}
  - {kind: wreck, at: [4.5, 17.5], facing: 60, seed: 2}
  - {kind: crater, at: [42, 8], size: [5, 5], seed: 2}
  - {kind: crater, at: [6, 39], size: [5, 5], seed: 5}
  - {kind: rocks, at: [57, 3.5], facing: 20, size: [4, 3, 2], seed: 3}
objectives:
  - {id: pumps, at: [16.5, 21.5], points: 3}
  - {id: yard, at: [30, 22], points: 3}
  - {id: coolant, at: [43, 20.5], points: 3}
sides:
  - name: Space Marines
    scheme: frost
    zone: {at: [30, 6], size: [56, 12]}
    units:
      - {id: rhino, profile: rhino, at: [30, 9]}
      - id: first-squad
        aboard: rhino
        profile: space-marine
        models:
          - {profile: marine-captain, weapons: [bolt-pistol, power-sword, frag-grenade]}
          - {weapons: [flamer, bolt-pistol]}
          - {weapons: [meltagun, bolt-pistol]}
          - {count: 6}
      - id: second-squad
        at: [10, 10.5]
        profile: space-marine
        models:
          - {count: 2}
          - {profile: marine-sergeant}
          - {weapons: [plasma-gun, bolt-pistol]}
          - {count: 3}
          - {profile: librarian}
      - {id: dreadnought, profile: marine-dreadnought, at: [48, 8.5]}
      - {id: terminators, profile: terminator, count: 5, reserve: {}}
      - {id: gunship, profile: gunship, reserve: {}}
  - name: Chaos
    scheme: crimson
    zone: {at: [30, 38], size: [56, 12]}
    units:
      - id: sorcerers-guard
        name: Sorcerer's guard
        at: [23, 37.5]
        facing: 180
        profile: chaos-marine
        models:
          - {count: 3}
          - {weapons: [plasma-gun, bolt-pistol]}
          - {count: 3}
          - {profile: chaos-sorcerer}
          - {count: 2}
      - id: havocs
        at: [52, 34]
        facing: 180
        profile: chaos-marine
        models:
          - {weapons: [missile-launcher, bolt-pistol]}
          - {count: 2}
          - {weapons: [autocannon, bolt-pistol]}
          - {weapons: [lascannon, bolt-pistol]}
          - {count: 3}
      - id: berzerkers
        at: [32, 35]
        facing: 180
        profile: berzerker
        models:
          - {count: 2}
          - {weapons: [bolt-pistol, power-axe, frag-grenade], leader: true}
          - {count: 7}
      - id: cultists
        at: [8, 34.5]
        facing: 180
        profile: cultist
        weapons: [autogun]
        models:
          - {count: 4}
          - {weapons: [flamer]}
          - {count: 7}
      - {id: chariot, profile: blood-chariot, at: [32, 41], facing: 180}
