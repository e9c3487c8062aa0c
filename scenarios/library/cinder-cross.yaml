format: 1
name: Cinder Cross
briefing: >-
  Night is falling on a city that both sides have shelled for a month. The streets are firing
  lanes and the ruins are full of stairs. Hold the crossroads after five turns, and either of the
  two flat roofs that overlook it.
rules: second-edition
turns: 5
table:
  size: [60, 48]
  theme: city
  light: dusk
  ground:
    surface: eJzt2cESgyAMRdEulP//5I5dONViJSEEiPe9tZJTq3bK6+WZNdvIQYw4XhAjjhfEiOMFMeJ4QdxDnJ+BUkop7dna95nFu9B3BnmWT58jXvY+Q7wcivg+iGcTLw8Q/15lWRAj1p2nbc53siwzis9mWVLGmxQzzCFOn+bESaweX5z2Xollal/xKn5ypUOvvBKzt3jdvSWrpWzPVpnZX1y+Wt71r/Yz1EaymtxbZkbcNuWr6bwlZsT6+S2r925tN1frPsmqM/eeFjFia3PvSb29UcyIo4tl3rnNcquPu+Y36V30XrsZaoP4LvZexK0jX83aO77Y/r/MbWXt/rU8us/3bL1+h5XNoN/pk0f7jbryHs1lqdn3kqfmHvovLs884i0We4tziX+98vPU7WBLM4J4Rdw0iOuOtxG3NY8h9rzKiOuORyw5x7OeXN/m1hlJbDsDpZRS2rO+GWEG3yBGHC+IEccLYsTxghhxvCDuIX4DJ8Jc4w==
    going: eJzt2bENgDAMAMFk/6VRGiRaCpD8d14gX7hx1gIAAAAAYIb99wM+te+pqBXvxzQonq9dXGxuUDxfe5MresVHqxYAAAAA4J3WLbV3L68Vt/+9FE/VLi42Nyier73JFb3io1ULAAAAADDbBaniAJ8=
terrain:
  - {kind: ruin, id: law-courts, at: [21, 15.25], seed: 2, size: [8, 7.5], floors: 3, damage: 0.45}
  - {kind: building, id: exchange, at: [40, 14.75], seed: 1, size: [8, 6.5], damage: 0.3}
  - {kind: ruin, id: tenement, at: [7, 16], seed: 5, size: [8, 8], damage: 0.65}
  - {kind: building, id: depot, at: [7, 4], seed: 2, size: [8, 5], floors: 1, damage: 0.2, roof: pitched}
  - {kind: ruin, id: clinic, at: [41.5, 3.75], seed: 8, size: [7, 5.5], damage: 0.8}
  - {kind: reactor, id: substation, at: [55, 4]}
  - {kind: container, id: container-1, at: [52.5, 20], facing: 5, seed: 1}
  - {kind: container, id: container-2, at: [53, 15.5], facing: 355, seed: 3}
  - {kind: container, id: container-3, at: [53, 15.5, 2.4], facing: 10, seed: 2}
  - {kind: barrels, id: barrels-1, at: [57.5, 13]}
  - {kind: barrels, id: barrels-2, at: [16, 5.5], count: 7}
  - {kind: barrels, id: barrels-3, at: [42, 22], count: 3}
  - {kind: pipe, id: pipe-1, at: [50.5, 6.5], facing: 180, group: pipe-line-1, length: 3}
  - {kind: pipe, id: pipe-2, at: [49, 3.75], facing: 90, group: pipe-line-1, length: 5.5}
  - {kind: sandbags, id: sandbags-1, at: [28.25, 15.5], facing: 326.31, group: sandbags-line-1, length: 1.803}
  - {kind: sandbags, id: sandbags-2, at: [30, 16], group: sandbags-line-1, length: 2}
  - {kind: sandbags, id: sandbags-3, at: [17.5, 22.5], facing: 296.565, group: sandbags-line-2, length: 2.236}
  - {kind: sandbags, id: sandbags-4, at: [18, 24.25], facing: 270, group: sandbags-line-2, length: 1.5}
  - {kind: wall, id: wall-1, at: [22, 6.5], group: wall-line-1}
  - {kind: wall, id: wall-2, at: [25, 5.25], facing: 90, group: wall-line-1, length: 2.5}
  - {kind: statue, id: statue-1, at: [34, 21], facing: 315, height: 7}
  - {kind: crater, id: crater-1, at: [7, 23.5], size: [4.5, 4.5]}
  - {kind: crater, id: crater-2, at: [32, 10], size: [4, 4]}
  - {kind: ruin, id: basilica, at: [39, 32.75], facing: 180, seed: 2, size: [8, 7.5], floors: 3, damage: 0.45}
  - {kind: building, id: granary, at: [20, 33.25], facing: 180, seed: 1, size: [8, 6.5], damage: 0.3}
  - {kind: ruin, id: barracks, at: [53, 32], facing: 180, seed: 5, size: [8, 8], damage: 0.65}
  - {kind: building, id: garage, at: [53, 44], facing: 180, seed: 2, size: [8, 5], floors: 1, damage: 0.2, roof: pitched}
  - {kind: ruin, id: school, at: [18.5, 44.25], facing: 180, seed: 8, size: [7, 5.5], damage: 0.8}
  - {kind: reactor, id: pump-house, at: [5, 44], facing: 180}
  - {kind: container, id: container-4, at: [7.5, 28], facing: 185, seed: 1}
  - {kind: container, id: container-5, at: [7, 32.5], facing: 175, seed: 3}
  - {kind: container, id: container-6, at: [7, 32.5, 2.4], facing: 190, seed: 2}
  - {kind: barrels, id: barrels-4, at: [2.5, 35], facing: 180}
  - {kind: barrels, id: barrels-5, at: [44, 42.5], facing: 180, count: 7}
  - {kind: barrels, id: barrels-6, at: [18, 26], facing: 180, count: 3}
  - {kind: pipe, id: pipe-3, at: [9.5, 41.5], group: pipe-line-2, length: 3}
  - {kind: pipe, id: pipe-4, at: [11, 44.25], facing: 270, group: pipe-line-2, length: 5.5}
  - {kind: sandbags, id: sandbags-5, at: [31.75, 32.5], facing: 146.31, group: sandbags-line-3, length: 1.803}
  - {kind: sandbags, id: sandbags-6, at: [30, 32], facing: 180, group: sandbags-line-3, length: 2}
  - {kind: sandbags, id: sandbags-7, at: [42.5, 25.5], facing: 116.565, group: sandbags-line-4, length: 2.236}
  - {kind: sandbags, id: sandbags-8, at: [42, 23.75], facing: 90, group: sandbags-line-4, length: 1.5}
  - {kind: wall, id: wall-3, at: [38, 41.5], facing: 180, group: wall-line-2}
  - {kind: wall, id: wall-4, at: [35, 42.75], facing: 270, group: wall-line-2, length: 2.5}
  - {kind: statue, id: statue-2, at: [26, 27], facing: 135, height: 7}
  - {kind: crater, id: crater-3, at: [53, 24.5], facing: 180, size: [4.5, 4.5]}
  - {kind: crater, id: crater-4, at: [28, 38], facing: 180, size: [4, 4]}
objectives:
  - {id: crossroads, at: [30, 24], points: 6, radius: 4}
  - {id: exchange-roof, at: [40.5, 14, 6], points: 3}
  - {id: granary-roof, at: [19.5, 34, 6], points: 3}
sides:
  - name: Space Marines
    scheme: amber
    zone: {at: [30, 5], size: [56, 10]}
    units:
      - id: first-squad
        profile: space-marine
        models:
          - {count: 2}
          - {profile: marine-sergeant, weapons: [bolt-pistol, chainsword]}
          - {weapons: [flamer, bolt-pistol]}
          - {count: 3}
        at: [28, 7]
      - id: second-squad
        profile: space-marine
        models:
          - {count: 2}
          - {profile: marine-sergeant}
          - {weapons: [plasma-gun, bolt-pistol]}
          - {}
        at: [41, 8.5]
      - id: third-squad
        profile: space-marine
        models:
          - {count: 2}
          - {profile: marine-sergeant}
          - {weapons: [meltagun, bolt-pistol]}
          - {}
        at: [18, 8.5]
      - id: devastators
        profile: space-marine
        models:
          - {weapons: [heavy-bolter, bolt-pistol]}
          - {profile: marine-sergeant}
          - {weapons: [missile-launcher, bolt-pistol]}
          - {count: 2}
        at: [32, 3.5]
      - {id: captain, profile: marine-captain, weapons: [plasma-pistol, power-sword], count: 1, at: [33.5, 6.5]}
  - name: Chaos
    scheme: violet
    zone: {at: [30, 43], size: [56, 10]}
    units:
      - id: renegades
        profile: chaos-marine
        models:
          - {count: 3}
          - {weapons: [flamer, bolt-pistol]}
          - {count: 2}
        at: [32, 41]
        facing: 180
      - id: plague-squad
        profile: plague-marine
        models:
          - {count: 2}
          - {weapons: [plasma-gun, bolt-pistol]}
          - {count: 2}
        at: [19, 39.5]
        facing: 180
      - {id: berzerkers, profile: berzerker, count: 5, at: [42, 39.5], facing: 180}
      - id: havocs
        profile: chaos-marine
        models:
          - {weapons: [heavy-bolter, bolt-pistol]}
          - {}
          - {weapons: [autocannon, bolt-pistol]}
          - {count: 2}
        at: [28, 44.5]
        facing: 180
      - id: cult
        profile: cultist
        models:
          - {at: [52.375, 38.825]}
          - {at: [50.875, 38.825]}
          - {at: [49.375, 38.825]}
          - {at: [47.875, 38.825]}
          - {at: [46.375, 38.825]}
          - {at: [51.625, 40.175]}
          - {at: [50.125, 40.175]}
          - {at: [48.625, 40.175]}
          - {at: [47.125, 40.175]}
          - {at: [49, 41.678, 3.133]}
        facing: 180
      - {id: lord, profile: chaos-lord, weapons: [bolt-pistol, power-axe], count: 1, at: [26.5, 41.5], facing: 180}
