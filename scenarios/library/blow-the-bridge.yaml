format: 1
name: Blow the Bridge
briefing: >
  An Ork warband is making for the only bridge over the Sallow, and its pickets are across already.
  The Guard must bring the bridge down by the end of turn 3. A trooper within an inch of it may set
  a charge in place of shooting, and it goes off on a 4 or more. If the bridge still stands when the
  turn ends, the Orks have won.
rules: second-edition
turns: 3
first: Imperial Guard
table:
  size: [48, 40]
  theme: grassland
  ground:
    rolling: 0.25
    seed: 2
    hills:
      - {at: [5, 5], radius: 9, height: 2}
      - {at: [42, 37], radius: 8, height: 1.8}
terrain:
  - {kind: river, at: [24, 26], length: 44, width: 4, deep: true}
  - {kind: bridge, id: bridge, at: [24, 26], size: [5, 10]}
  - {kind: ruin, id: tollhouse, at: [35, 17], facing: 350, size: [6, 6], floors: 2, seed: 2}
  - {kind: ruin, id: mill, at: [12, 33], facing: 185, size: [7, 6], floors: 2, seed: 5}
  - {kind: wood, at: [7, 18], facing: 15, size: [9, 6], seed: 1}
  - {kind: wood, at: [43, 6], facing: 70, size: [8, 6], seed: 3}
  - {kind: hedge, at: [12, 11], facing: 10, length: 6}
  - {kind: sandbags, at: [15.5, 19.5], facing: 200, length: 4}
  - {kind: wall, at: [33, 31], facing: 175, length: 7, height: 1}
  - {kind: crater, at: [37, 9], size: [4, 4], seed: 2}
  - {kind: barrels, at: [19, 31], seed: 1}
zones:
  - {id: bridgehead, at: [24, 19], size: [16, 8]}
  - {id: north-road, at: [24, 36], size: [14, 8]}
objectives:
  - {id: bridge, kind: destroy, piece: bridge, at: [24, 26, 1.5], side: Imperial Guard, points: 10}
victory: {casualties: false}
triggers:
  - when: {kind: zone-entered, zone: bridgehead, side: Imperial Guard}
    then:
      - {kind: message, text: The pickets raise the alarm. The Warboss is coming.}
      - {kind: reinforce, unit: boss-mob}
  - when: {kind: turn-begins, turn: 3}
    then:
      - {kind: message, text: The warband is in sight. This is the Guard's last chance.}
  - when: {kind: piece-destroyed, piece: bridge}
    then:
      - {kind: message, text: The bridge falls into the Sallow.}
      - {kind: end, winner: Imperial Guard}
  - when: {kind: turn-ends, turn: 3}
    then:
      - {kind: message, text: The warband pours over the bridge.}
      - {kind: end, winner: Orks}
sides:
  - name: Imperial Guard
    scheme: frost
    units:
      - id: sappers
        at: [22, 9.5]
        profile: guardsman
        models:
          - {count: 2}
          - {profile: guard-sergeant}
          - {weapons: [meltagun]}
          - {count: 6}
      - id: escort
        at: [30, 8.5]
        profile: guardsman
        models:
          - {count: 2}
          - {profile: commissar}
          - {weapons: [plasma-gun]}
          - {count: 6}
      - id: gun-team
        at: [6, 5]
        profile: guardsman
        models:
          - {weapons: [heavy-bolter]}
          - {profile: guard-sergeant}
          - {weapons: [autocannon]}
          - {count: 2}
  - name: Orks
    scheme: crimson
    units:
      - {id: pickets, profile: gretchin, count: 10, at: [15, 22], facing: 180}
      - id: shootas
        at: [34, 33]
        facing: 180
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {count: 2}
          - {profile: nob, weapons: [boltgun, axe]}
          - {weapons: [heavy-stubber]}
          - {count: 3}
      - id: axe-mob
        reserve: {turn: 1, zone: north-road}
        profile: ork-boy
        models:
          - {count: 2}
          - {profile: nob}
          - {count: 4}
      - id: boss-mob
        reserve: {zone: far-edge}
        profile: ork-boy
        models:
          - {count: 2}
          - {profile: warboss, weapons: [bolt-pistol, power-axe]}
          - {count: 3}
