format: 1
name: 'Expunge 2: Perimeter Closure'
briefing: >
  Squad Julinon has blasted its way into the ground floor, where four shafts lead up from the
  levels below. Stand on an entry, face out and pay 2 AP to seal it. Sealing all four wins, and
  three draws.
rules: space-hulk
turns: 25
decks:
  - plan: |
      aaaa................bbbb
      ...a................b...
      ...a................b...
      ...BBBCCCCAAAADDDDEEE...
      ...BBBCCCCAAAADDDDEEE...
      ...BBBCCCCAAAADDDDEEE...
      ...c................d...
      ...c................d...
      cccc................dddd
    entries:
      - {at: [0, 0], id: Lift shaft, side: Genestealers}
      - {at: [23, 0], id: Stairwell, side: Genestealers}
      - {at: [0, 8], id: Culvert, side: Genestealers}
      - {at: [23, 8], id: Ore chute, side: Genestealers}
    starts:
      - {side: Marines, sections: A}
victory: {casualties: false, last_standing: false}
triggers:
  - when: {kind: count-reached, of: entries-sealed, side: Marines, count: 4}
    then: [{kind: end, winner: Marines}]
  - when: {kind: side-destroyed, side: Marines}
    unless: {kind: count-reached, of: entries-sealed, side: Marines, count: 3}
    then: [{kind: end, winner: Genestealers}]
  - when: {kind: side-destroyed, side: Marines}
    then: [{kind: end, draw: true}]
  - when: {kind: turn-ends, turn: 25}
    unless: {kind: count-reached, of: entries-sealed, side: Marines, count: 3}
    then: [{kind: end, winner: Genestealers}]
  - when: {kind: turn-ends, turn: 25}
    then: [{kind: end, draw: true}]
sequels:
  - winner: Marines
    text: The ground floor is shut tight, and two fresh squads go down.
    scenario: expunge-3-prolonged-stalking
  - text: One shaft stayed open, and guarding it leaves the next squads a man short.
    scenario: expunge-3-prolonged-stalking
    carry: [{side: Marines, options: {casualties: 1}}]
  - winner: Genestealers
    text: The ground floor cannot be held. The Marines have lost the campaign.
sides:
  - name: Marines
    scheme: cobalt
    options: {set_up: {by_squads: true}}
    budget:
      points: 1300
      ready_made: true
      allowed: [space-marine, marine-sergeant, tarantula-gunner]
      least: {marine-sergeant: 1}
      most: {marine-sergeant: 1}
    units:
      - id: julinon
        name: Squad Julinon
        models:
          - {profile: marine-sergeant, weapons: [boltgun, power-sword]}
          - {profile: space-marine, weapons: [heavy-bolter], count: 4}
          - {profile: space-marine, weapons: [light-flamer], count: 2}
          - {profile: space-marine, weapons: [needler-bolter], count: 3}
  - name: Genestealers
    scheme: violet
    options:
      race: genestealers
      blips: {start: 2, each_turn: 1}
