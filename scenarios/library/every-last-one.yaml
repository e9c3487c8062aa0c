format: 1
name: Every Last One
briefing: >
  Two chapters once patrolled the same border, until one of them turned to Chaos. What is left of
  each now faces the other across a deck of old armouries. Chapter Pi wins only if no traitor
  lives. Chapter Theta wins by killing them all, and once it is down to three it can force a draw
  by the disposal chute. Any of the eight rooms can be searched for 4 AP. Every assault cannon is
  already hot.
rules: space-hulk
turns: 20
decks:
  - plan: |
      ....AAA.....BBB.....CCC....
      ddddAAAeeeeeBBBfffffCCCgggg
      ....AAA.....BBB.....CCC....
      .....h.......i.......j.....
      .....a..DDD..b..EEE..c.....
      .....aakDDDlbbbmEEEncc.....
      .....a..DDD..b..EEE..c.....
      .....o.......p.......q.....
      ....FFF.....GGG.....HHH....
      rrrrFFFsssssGGGtttttHHHuuuu
      ....FFF.....GGG.....HHH....
      .............v.............
    doors: [[3, 1], [7, 1], [11, 1], [15, 1], [19, 1], [23, 1], [7, 5], [11, 5], [15, 5],
            [19, 5], [3, 9], [7, 9], [11, 9], [15, 9], [19, 9], [23, 9]]
    entries:
      - {at: [0, 1], id: Port lock, side: Chapter Pi}
      - {at: [0, 9], id: Port ramp, side: Chapter Pi}
      - {at: [26, 1], id: Starboard lock, side: Chapter Theta}
      - {at: [26, 9], id: Starboard ramp, side: Chapter Theta}
    exits:
      - {at: [13, 11], id: Disposal chute, side: Chapter Theta}
    stores: ABCDEFGH
options:
  first_by_lot: true
  finds:
    3: {weapon: proximity-grenades}
    4: {weapon: power-field-generator}
    5: {weapon: assault-cannon, reload: true}
    6: {weapon: heavy-flamer, reload: true}
victory: {casualties: false, last_standing: false}
triggers:
  - when: {kind: side-destroyed, side: Chapter Theta}
    unless: {kind: count-reached, of: escaped, side: Chapter Theta, count: 1}
    then: [{kind: end, winner: Chapter Pi}]
  - when: {kind: side-destroyed, side: Chapter Theta}
    then: [{kind: end, draw: true}]
  - when: {kind: side-destroyed, side: Chapter Pi}
    then: [{kind: end, winner: Chapter Theta}]
  - when: {kind: turn-ends, turn: 20}
    then: [{kind: end, draw: true}]
sides:
  - name: Chapter Pi
    scheme: cobalt
    options: {seals: false, set_up: {by_squads: true}, special: [hot-cannons]}
    budget:
      points: 3000
      ready_made: true
      army: Space Marines
      allowed: [terminator, terminator-sergeant, terminator-captain, cyclone-terminator]
      least: {terminator-captain: 1}
      most: {terminator-captain: 1}
    units:
      - id: first
        name: First Squad
        models:
          - {profile: terminator-captain}
          - {profile: terminator, weapons: [assault-cannon, power-fist]}
          - {profile: terminator, weapons: [heavy-flamer, power-fist]}
          - {profile: terminator, count: 2}
      - id: second
        name: Second Squad
        models:
          - {profile: terminator-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: terminator, weapons: [assault-cannon, power-fist]}
          - {profile: terminator, count: 3}
      - {id: veterans, profile: terminator, count: 2}
  - name: Chapter Theta
    scheme: crimson
    options: {seals: false, retreats_at: 3, special: [hot-cannons]}
    budget:
      points: 3000
      ready_made: true
      army: Chaos
      allowed: [chaos-terminator, chaos-sergeant, chaos-captain, chaos-marine]
      least: {chaos-captain: 1}
      most: {chaos-captain: 1}
    units:
      - id: chosen
        name: Chosen
        models:
          - {profile: chaos-captain}
          - {profile: chaos-terminator, weapons: [assault-cannon, power-fist]}
          - {profile: chaos-terminator, weapons: [heavy-flamer, power-fist]}
          - {profile: chaos-terminator, count: 2}
      - id: damned
        name: Damned
        models:
          - {profile: chaos-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: chaos-terminator, weapons: [terminator-autocannon, power-fist]}
          - {profile: chaos-terminator, count: 3}
      - {id: stragglers, profile: chaos-terminator, count: 2}
