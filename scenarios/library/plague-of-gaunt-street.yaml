format: 1
name: Plague of Gaunt Street
briefing: >
  The cult under Gaunt Street has risen, and the things that it prays to have come up with it.
  Judges bring webs and shotguns, the Guard a rapier and gas, and the commissar a virus grenade that
  will not tell hybrid from guardsman. The shrine in the square and the two ends of the street go to
  whoever is nearest after five turns.
rules: battle-manual
turns: 5
table:
  size: [60, 44]
  theme: city
  light: dusk
  ground: {rolling: 0.1, seed: 2}
terrain:
  - {kind: statue, id: shrine, at: [30, 24.5], facing: 180, height: 5}
  - {kind: ruin, id: courthouse, at: [20, 9], size: [8, 7], floors: 2, damage: 0.4, seed: 1}
  - {kind: ruin, id: barracks, at: [41, 8.5], size: [8, 6], floors: 2, damage: 0.6, seed: 2}
  - {kind: ruin, id: tenement, at: [19, 30], facing: 180, size: [8, 7], floors: 3, damage: 0.5, seed: 3}
  - {kind: ruin, id: temple, at: [41, 30], facing: 180, size: [8, 7], floors: 3, damage: 0.4, seed: 4}
  - {kind: building, id: granary, at: [5, 38.5], facing: 180, size: [8, 7], floors: 2, seed: 5}
  - {kind: building, id: mill, at: [55, 39], facing: 180, size: [8, 7], floors: 2, roof: pitched, seed: 6}
  - {kind: tower, id: watch-house, at: [4, 5], floors: 2, seed: 7}
  - {kind: building, id: depot, at: [55, 4.5], size: [7, 6], floors: 1, seed: 8}
  - {kind: sandbags, at: [25.5, 16.5], facing: 340, length: 4}
  - {kind: sandbags, at: [34.5, 16.5], facing: 20, length: 4}
  - {kind: fence, at: [4, 17], length: 6}
  - {kind: fence, at: [56, 17], length: 6}
  - {kind: wreck, at: [16, 21], facing: 80}
  - {kind: wreck, at: [44, 20.5], facing: 285, seed: 2}
  - {kind: container, at: [6, 28.5], facing: 10, seed: 1}
  - {kind: container, at: [54, 28.5], facing: 345, seed: 2}
  - {kind: crater, id: sinkhole, at: [30, 33], size: [6, 6], seed: 2}
  - {kind: barrels, at: [12, 4], count: 4}
  - {kind: barrels, at: [47, 41], count: 5, seed: 3}
  - {kind: pipe, at: [30, 42.5], length: 12}
objectives:
  - {id: west-end, at: [10, 21], radius: 5}
  - {id: shrine, at: [30, 21], radius: 5}
  - {id: east-end, at: [50, 21], radius: 5}
sides:
  - name: Imperium
    scheme: olive
    units:
      - id: judges
        at: [30, 13]
        profile: judge
        models:
          - {weapons: [web-pistol, power-maul, choke-grenade]}
          - {weapons: [heavy-webber, stub-gun]}
          - {weapons: [needle-pistol, power-maul]}
          - {count: 3}
      - id: west-squad
        at: [11, 12]
        profile: guardsman
        models:
          - {weapons: [flamer, laspistol]}
          - {profile: commissar, weapons: [bolt-pistol, power-sword, virus-grenade]}
          - {weapons: [lasgun, plasma-grenade]}
          - {count: 5}
      - id: east-squad
        at: [49, 12]
        profile: guardsman
        models:
          - {weapons: [plasma-gun, laspistol]}
          - {profile: guard-sergeant, weapons: [laspistol, chainsword, photon-flash-grenade]}
          - {weapons: [lasgun, tanglefoot-grenade]}
          - {count: 5}
      - id: ogryns
        at: [39, 14.5]
        profile: ogryn
        models:
          - {profile: bonehead}
          - {count: 2}
      - {id: snipers, profile: ratling, count: 3, at: [20, 9, 3]}
      - id: rapier
        profile: guardsman
        models:
          - {profile: rapier, at: [30, 5]}
          - {at: [28.2, 4]}
          - {at: [31.8, 4]}
  - name: The Cult
    scheme: bone
    units:
      - id: west-brood
        at: [11.5, 33]
        facing: 180
        profile: hybrid
        models:
          - {weapons: [autogun, scare-grenade]}
          - {weapons: [heavy-stubber]}
          - {count: 7}
      - id: east-brood
        at: [48.5, 33]
        facing: 180
        profile: hybrid
        models:
          - {weapons: [autogun, blind-grenade]}
          - {weapons: [pack-grenade-launcher-hallucinogen]}
          - {count: 7}
      - id: warriors
        at: [30, 38.5]
        facing: 180
        profile: tyranid-warrior
        models:
          - {weapons: [deathspitter, bonesword]}
          - {}
      - {id: genestealers, profile: genestealer, count: 6, at: [20, 39], facing: 180}
      - {id: termagants, profile: termagant, count: 8, at: [40, 39], facing: 180}
