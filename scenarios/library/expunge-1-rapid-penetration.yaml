format: 1
name: 'Expunge 1: Rapid Penetration'
briefing: >
  Squad Lenja went into a silent outpost to look round, and the way back has closed behind it. The
  only way is forward. Four Marines through to the next sector win, and two or three draw. The
  entries cannot be sealed. This is the first of five linked battles.
rules: space-hulk
turns: 20
decks:
  - plan: |
      ........a.........b...
      ........a.........b...
      ........a.........b...
      ........a.........b...
      ........a.........b...
      ........a.........b...
      AAAA....c.........d...
      AAAABBBBCCCC....EEEE..
      AAAABBBBCCCCDDDDEEEEee
      ....BBBBCCCC.f..EEEE..
      .............f........
      .............f........
      .............f........
      .............f........
      .............f........
      .............f........
    entries:
      - {at: [8, 0], id: Cellar stair, side: Genestealers}
      - {at: [18, 0], id: Drain, side: Genestealers}
      - {at: [13, 15], id: Pipe run, side: Genestealers}
    exits:
      - {at: [21, 8], id: Next sector, side: Marines}
    starts:
      - {side: Marines, sections: A}
victory: {casualties: false, last_standing: false}
triggers:
  - when: {kind: count-reached, of: escaped, side: Marines, count: 4}
    then: [{kind: end, winner: Marines}]
  - when: {kind: side-destroyed, side: Marines}
    unless: {kind: count-reached, of: escaped, side: Marines, count: 2}
    then: [{kind: end, winner: Genestealers}]
  - when: {kind: side-destroyed, side: Marines}
    then: [{kind: end, draw: true}]
  - when: {kind: turn-ends, turn: 20}
    unless: {kind: count-reached, of: escaped, side: Marines, count: 2}
    then: [{kind: end, winner: Genestealers}]
  - when: {kind: turn-ends, turn: 20}
    then: [{kind: end, draw: true}]
sequels:
  - winner: Marines
    text: Lenja's men are through, and Squad Julinon goes in at full strength.
    scenario: expunge-2-perimeter-closure
  - text: Too few came through to cover the breach, and Squad Julinon is a man short.
    scenario: expunge-2-perimeter-closure
    carry: [{side: Marines, options: {casualties: 1}}]
  - winner: Genestealers
    text: Nobody came to hold the breach. The Marines have lost the campaign.
sides:
  - name: Marines
    scheme: cobalt
    options: {seals: false, set_up: {by_squads: true}}
    budget:
      points: 1200
      ready_made: true
      allowed: [space-marine, marine-sergeant, tarantula-gunner]
      least: {marine-sergeant: 1}
      most: {marine-sergeant: 1}
    units:
      - id: lenja
        name: Squad Lenja
        models:
          - {profile: marine-sergeant, weapons: [boltgun, power-sword]}
          - {profile: space-marine, weapons: [heavy-bolter], count: 3}
          - {profile: space-marine, weapons: [light-flamer], count: 2}
          - {profile: space-marine, weapons: [needler-bolter], count: 3}
          - {profile: space-marine}
  - name: Genestealers
    scheme: violet
    options:
      race: genestealers
      blips: {start: 2, each_turn: 1, apart: at-the-start}
