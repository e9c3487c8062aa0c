format: 1
name: Kill Their Power
briefing: >
  The tombs are waking, and the Marines are falling back. Two squads of Terminators will not be
  going with them: four Gauss generators lie on their road, and each helps the fallen Necrons near
  it to rise. A generator breaks as a door does. The Marines win by wrecking all four, or by
  making the Necrons phase out. If they die with three wrecked, it is a draw.
rules: space-hulk
turns: 20
decks:
  - plan: |
      ........CCC.......DDD........
      ........CCCggaaahhDDD........
      ........CCC...a...DDD........
      .........b....i....c.........
      AAAAAjjjbb...GGG...cckkkBBBBB
      .........ddllGGGmmee.........
      .........d...GGG...e.........
      .........n....o....p.........
      ........EEE...f...FFF........
      ........EEEqqfffrrFFF........
      ........EEE.......FFF........
    doors: [[11, 1], [17, 1], [9, 3], [19, 3], [9, 7], [19, 7], [11, 9], [17, 9]]
    generators: [[10, 0], [18, 0], [10, 10], [18, 10]]
    starts:
      - {side: Marines, sections: A}
      - {side: Marines, sections: B}
      - {side: Necrons, sections: C}
      - {side: Necrons, sections: D}
      - {side: Necrons, sections: E}
      - {side: Necrons, sections: F}
objectives:
  - {id: Generator 1, kind: destroy, piece: generator-10-0, at: [10, 0], side: Marines}
  - {id: Generator 2, kind: destroy, piece: generator-18-0, at: [18, 0], side: Marines}
  - {id: Generator 3, kind: destroy, piece: generator-10-10, at: [10, 10], side: Marines}
  - {id: Generator 4, kind: destroy, piece: generator-18-10, at: [18, 10], side: Marines}
victory: {casualties: false, last_standing: false}
triggers:
  - when: {kind: count-reached, of: objectives-won, side: Marines, count: 4}
    then: [{kind: end, winner: Marines}]
  - when: {kind: side-destroyed, side: Marines}
    unless: {kind: count-reached, of: objectives-won, side: Marines, count: 3}
    then: [{kind: end, winner: Necrons}]
  - when: {kind: side-destroyed, side: Marines}
    then: [{kind: end, draw: true}]
  - when: {kind: side-destroyed, side: Necrons}
    then: [{kind: end, winner: Marines}]
  - when: {kind: turn-ends, turn: 20}
    unless: {kind: count-reached, of: objectives-won, side: Marines, count: 3}
    then: [{kind: end, winner: Necrons}]
  - when: {kind: turn-ends, turn: 20}
    then: [{kind: end, draw: true}]
sides:
  - name: Marines
    scheme: cobalt
    options: {set_up: {by_squads: true, every_area: true}}
    budget:
      points: 2000
      ready_made: true
      allowed: [terminator, terminator-sergeant, terminator-captain, cyclone-terminator,
                lexicanium, codicier, epistolary, chief-librarian, grey-knight, grey-knight-sergeant]
      least: {terminator-sergeant or terminator-captain: 2}
    units:
      - id: west
        name: West Squad
        models:
          - {profile: terminator-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: terminator, weapons: [assault-cannon, power-fist]}
          - {profile: terminator, count: 3}
      - id: east
        name: East Squad
        models:
          - {profile: terminator-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: terminator, weapons: [heavy-flamer, power-fist]}
          - {profile: terminator, count: 3}
  - name: Necrons
    scheme: bone
    options: {set_up: {every_area: true}}
    budget: {points: 2000, ready_made: true, army: Necrons, least: {necron-warrior or flayed-one: 1}}
    units:
      - {id: lord, profile: necron-lord}
      - {id: immortals, profile: immortal, count: 3}
      - {id: warriors, profile: necron-warrior, count: 7}
      - {id: flayed-ones, profile: flayed-one, count: 2}
