format: 1
name: Show No Mercy
briefing: >
  A dead ship is howling one hymn on every channel. Its source is the Black Canticle, a relic that
  Chaos and the Dark Eldar each want for themselves. Whichever carries it out by a dock wins, and
  the Genestealers win if it stays aboard. It costs 1 AP to pick up, pass or put down. Chaos has
  six turns before the Dark Eldar dock behind it, and must then get the bearer past any who lurk
  there.
rules: space-hulk
turns: 20
decks:
  - plan: |
      .......................b.......
      .......................b.......
      .......................b.......
      cAAA...................b.......
      ...A................BBBBB...ddd
      ...AAACCCCCDDDDDEEEEBBBBB...a..
      ...AAACCCCCDDDDDEEEEBBBBBeeaa..
      ...AAACCCCCDDDDDEEEEBBBBB...a..
      ...A.........f......BBBBB...ggg
      hAAA.........f.................
      .............f.................
      .............f.................
      .............ffiiiii...........
    doors: [[25, 6], [15, 12]]
    entries:
      - {at: [0, 3], id: North dock, side: Chaos}
      - {at: [0, 3], id: North dock, side: Dark Eldar}
      - {at: [0, 9], id: South dock, side: Chaos}
      - {at: [0, 9], id: South dock, side: Dark Eldar}
      - {at: [23, 0], id: Cable run, side: Genestealers}
      - {at: [30, 4], id: Cold vent, side: Genestealers}
      - {at: [30, 8], id: Sump, side: Genestealers}
      - {at: [19, 12], id: Nest, side: Genestealers}
    exits:
      - {at: [0, 3], id: North dock}
      - {at: [0, 9], id: South dock}
    starts:
      - {side: Chaos, sections: A}
objectives:
  - {id: the Black Canticle, kind: carry, at: [26, 6]}
victory: {casualties: false}
triggers:
  - when: {kind: objective-won, objective: the Black Canticle, side: Chaos}
    then: [{kind: end, winner: Chaos}]
  - when: {kind: objective-won, objective: the Black Canticle, side: Dark Eldar}
    then: [{kind: end, winner: Dark Eldar}]
  - when: {kind: count-reached, of: objectives-lost, side: Chaos, count: 1}
    then: [{kind: end, draw: true}]
  - when: {kind: turn-begins, turn: 7}
    then: [{kind: message, text: The Dark Eldar have docked.}]
  - when: {kind: turn-ends, turn: 20}
    then: [{kind: end, winner: Genestealers}]
sides:
  - name: Chaos
    scheme: crimson
    options: {seals: false, leaves: carrying, lurks_until: 6, special: [runs-the-gauntlet]}
    budget:
      points: 4000
      ready_made: true
      army: Chaos
      banned: [chaos-marine, chaos-dreadnought, long-legged-dreadnought]
      least: {chaos-sergeant or chaos-captain: 4}
      most: {chaos-sergeant or chaos-captain: 4, chaos-captain: 1}
    units:
      - id: chosen
        name: Chosen
        models:
          - {profile: chaos-captain}
          - {profile: chaos-terminator, weapons: [assault-cannon, power-fist]}
          - {profile: chaos-terminator}
      - id: reavers
        name: Reavers
        models:
          - {profile: chaos-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: chaos-terminator, weapons: [assault-cannon, power-fist]}
          - {profile: chaos-terminator, count: 2}
      - id: burners
        name: Burners
        models:
          - {profile: chaos-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: chaos-terminator, weapons: [heavy-flamer, power-fist]}
          - {profile: chaos-terminator, count: 2}
      - id: damned
        name: Damned
        models:
          - {profile: chaos-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: chaos-terminator, weapons: [heavy-flamer, power-fist]}
          - {profile: chaos-terminator, count: 3}
  - name: Dark Eldar
    scheme: cobalt
    options: {first_turn: 7, seals: false, leaves: carrying}
    budget: {points: 2000, ready_made: true, army: Dark Eldar}
    units:
      - id: lancers
        name: Lancers
        models:
          - {profile: sybarite}
          - {profile: dark-eldar-warrior, weapons: [dark-lance], count: 3}
          - {profile: dark-eldar-warrior}
      - id: raiders
        name: Raiders
        models:
          - {profile: sybarite}
          - {profile: dark-eldar-warrior, weapons: [splinter-cannon], count: 2}
          - {profile: dark-eldar-warrior, weapons: [blaster], count: 2}
      - id: wyches
        name: Wyches
        models:
          - {profile: succubus}
          - {profile: wych, weapons: [blaster]}
          - {profile: wych, count: 2}
  - name: Genestealers
    scheme: violet
    options:
      race: genestealers
      carries: false
      leaves: carrying
      blips: {set: expanded, start: 2, each_turn: 2, from_turn: {13: 1}}
