format: 1
name: 'Expunge 4: Hold Tight'
briefing: >
  Squad Forst and its five runners are spread through three rooms when armed Hybrids come down the
  ship at them. The Terminators are on their way. One Marine alive after fifteen turns wins, and
  after twelve draws. The Genestealers place three of the Marines, and their blips stop after the
  tenth turn.
rules: space-hulk
turns: 15
decks:
  - plan: |
      AAA............aff
      AAAgggggghhhhhaa..
      AAA..u.........a..
      .j...u.........bbk
      BBB..u.........b..
      BBBllllllmmmmmcc..
      BBB..v.........c..
      .o...v.........ddp
      CCC..v.........d..
      CCCqqqqqqrrrrree..
      CCC............ett
    doors: [[16, 0], [16, 3], [16, 7], [16, 10], [9, 1], [9, 5], [9, 9]]
    entries:
      - {at: [17, 0], id: False wall, side: Genestealers}
      - {at: [17, 3], id: Smugglers' run, side: Genestealers}
      - {at: [17, 7], id: Cable duct, side: Genestealers}
      - {at: [17, 10], id: Storm drain, side: Genestealers}
    starts:
      - {side: Marines, sections: A}
      - {side: Marines, sections: B}
      - {side: Marines, sections: C}
victory: {casualties: false, last_standing: false}
triggers:
  - when: {kind: side-destroyed, side: Marines}
    unless: {kind: turn-ends, turn: 12}
    then: [{kind: end, winner: Genestealers}]
  - when: {kind: side-destroyed, side: Marines}
    then: [{kind: end, draw: true}]
  - when: {kind: turn-ends, turn: 15}
    then: [{kind: end, winner: Marines}]
sequels:
  - winner: Marines
    text: Forst held, and two of the brood's gunners will not be at the lair.
    scenario: expunge-5-the-lair
    carry: [{side: Genestealers, options: {blips: {withheld: {count: 2}}}}]
  - text: Forst held almost long enough. Both sides come to the lair weakened.
    scenario: expunge-5-the-lair
    carry:
      - {side: Genestealers, options: {blips: {withheld: {count: 1}}}}
      - {side: Marines, points: -300}
  - winner: Genestealers
    text: Forst was overrun, and the Terminators were ambushed on the way down.
    scenario: expunge-5-the-lair
    carry: [{side: Marines, points: -500}]
sides:
  - name: Marines
    scheme: cobalt
    options: {set_up: {scattered: 3}}
    budget:
      points: 1500
      ready_made: true
      allowed: [space-marine, marine-sergeant, tarantula-gunner]
      least: {marine-sergeant: 1}
      most: {marine-sergeant: 1}
    units:
      - id: forst
        name: Squad Forst
        models:
          - {profile: marine-sergeant, weapons: [boltgun, power-sword]}
          - {profile: space-marine, weapons: [light-flamer]}
          - {profile: space-marine, weapons: [heavy-bolter], count: 2}
          - {profile: space-marine, weapons: [light-flamer]}
          - {profile: space-marine, weapons: [heavy-bolter], count: 2}
          - {profile: space-marine, weapons: [light-flamer]}
          - {profile: space-marine, count: 2}
      - {id: runners, profile: space-marine, count: 5}
  - name: Genestealers
    scheme: violet
    options:
      race: genestealers
      blips:
        set: expanded
        start: 3
        each_turn: 3
        from_turn: {11: 0}
        letters:
          A: [{profile: hybrid, weapons: [autocannon]}]
          B: [{profile: hybrid, weapons: [conversion-beamer]}]
          C: [{profile: hybrid, weapons: [missile-launcher]}]
          D: [{profile: hybrid, weapons: [boltgun]}]
          E: [{profile: hybrid, weapons: [lasgun]}]
          F: [{profile: hybrid, weapons: [plasma-gun]}]
          G: [{profile: hybrid, weapons: [heavy-bolter, hellfire-shell]}]
          H: [{profile: hybrid, weapons: [lascannon]}]
          I: [{profile: hybrid, weapons: [bolt-pistol, chain-sword]}]
          J: [{profile: hybrid, weapons: [heavy-plasma-gun]}]
