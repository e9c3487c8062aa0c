format: 1
name: 'Expunge 5: The Lair'
briefing: >
  This finale is Highground's own: the printed campaign promises one, and ends without it. The
  Terminators have reached the bottom of the outpost, where the Patriarch waits among its Hybrids.
  Kill it within sixteen turns and the brood is broken. Fail, and the outpost is bombed with them
  in it.
rules: space-hulk
turns: 16
decks:
  - plan: |
      ...........j.......k.....
      ...........j.......k.....
      ...........j.......k.....
      ...........b.......d.....
      AAAAAlaaambbbccnnndddo...
      .......a.....c.......o...
      .......e....CCC.....DDDDD
      .......eepppCCCqqqqqDDDDD
      .......e....CCC.....DDDDD
      .......f.....h.......r...
      BBBBBsffftggghhuuuiiir...
      ...........g.......i.....
      ...........v.......w.....
      ...........v.......w.....
      ...........v.......w.....
    doors: [[6, 4], [15, 4], [11, 7], [15, 7], [19, 7], [6, 10], [15, 10]]
    entries:
      - {at: [11, 0], id: Spawning pit, side: Genestealers}
      - {at: [19, 0], id: Bone shaft, side: Genestealers}
      - {at: [11, 14], id: Flooded stair, side: Genestealers}
      - {at: [19, 14], id: Burrow, side: Genestealers}
    starts:
      - {side: Marines, sections: A}
      - {side: Marines, sections: B}
victory: {casualties: false, last_standing: false}
triggers:
  - when: {kind: unit-destroyed, unit: patriarch}
    then: [{kind: end, winner: Marines}]
  - when: {kind: side-destroyed, side: Marines}
    then: [{kind: end, winner: Genestealers}]
  - when: {kind: turn-ends, turn: 16}
    then: [{kind: end, winner: Genestealers}]
sequels:
  - {winner: Marines, text: The Patriarch is dead. The Marines have won the campaign.}
  - {winner: Genestealers, text: The brood lives on under the ruins. The Marines have lost the campaign.}
sides:
  - name: Marines
    scheme: cobalt
    options: {set_up: {by_squads: true}}
    budget:
      points: 2000
      ready_made: true
      allowed: [terminator, terminator-sergeant, terminator-captain, cyclone-terminator]
    units:
      - id: hammer
        name: Hammer Squad
        models:
          - {profile: terminator-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: terminator, weapons: [assault-cannon, power-fist]}
          - {profile: terminator, count: 3}
      - id: anvil
        name: Anvil Squad
        models:
          - {profile: terminator-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: terminator, weapons: [heavy-flamer, power-fist]}
          - {profile: terminator, count: 3}
  - name: Genestealers
    scheme: violet
    options:
      race: genestealers
      blips:
        set: expanded
        start: 2
        each_turn: 1
        withheld: {count: 0, of: [A, B, C, D, E, F, G, H, I]}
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
    units:
      - {id: patriarch, profile: patriarch, at: [23, 7], facing: 270}
