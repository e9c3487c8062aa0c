format: 1
name: Slow The Swarm
briefing: >
  A forward party of Marines stands between a Tyranid vanguard and the Terminators who are still
  forming up behind. They win the moment that they have killed forty creatures, and lose the
  moment that one gets past. Both exits lie behind the rear room, at the end of one corridor. Five
  blips arrive each turn, each by a different entry, and any that does not come straight on is lost.
  A blip that is burned on deck is turned over, and counts as all that it hid.
rules: space-hulk
turns: 20
decks:
  - plan: |
      ffgggg...............
      .....a...............
      hhiiaaaajAAA.........
      .........AAAkkkk.....
      llmmbbbnnAAA...k.....
      .....b........CCC...c
      .....o........CCCppcc
      .....d........CCC...c
      qqrrdddssBBB...t.....
      .........BBBtttt.....
      uuvveeeewBBB.........
      .....e...............
      xxyyyy...............
    doors: [[1, 0], [1, 2], [1, 4], [1, 8], [1, 10], [1, 12]]
    entries:
      - {at: [0, 0], id: Gullet 1, side: Tyranids}
      - {at: [0, 2], id: Gullet 2, side: Tyranids}
      - {at: [0, 4], id: Gullet 3, side: Tyranids}
      - {at: [0, 8], id: Gullet 4, side: Tyranids}
      - {at: [0, 10], id: Gullet 5, side: Tyranids}
      - {at: [0, 12], id: Gullet 6, side: Tyranids}
    exits:
      - {at: [20, 5], id: North way, side: Tyranids}
      - {at: [20, 7], id: South way, side: Tyranids}
    starts:
      - {side: Marines, sections: A}
      - {side: Marines, sections: B}
      - {side: Marines, sections: C}
victory: {last_standing: false}
triggers:
  - when: {kind: count-reached, of: kills, side: Marines, count: 40}
    then: [{kind: end, winner: Marines}]
  - when: {kind: count-reached, of: escaped, side: Tyranids, count: 1}
    then: [{kind: end, winner: Tyranids}]
  - when: {kind: side-destroyed, side: Marines}
    then: [{kind: end, winner: Tyranids}]
  - when: {kind: turn-ends, turn: 20}
    then: [{kind: end, winner: Marines}]
sides:
  - name: Marines
    scheme: cobalt
    options: {seals: false, set_up: {by_squads: true}}
    budget:
      points: 1800
      ready_made: true
      allowed: [space-marine, marine-sergeant, tarantula-gunner]
    units:
      - id: north
        name: North Squad
        models:
          - {profile: space-marine, weapons: [heavy-bolter], count: 2}
          - {profile: space-marine, weapons: [light-flamer]}
          - {profile: space-marine}
      - id: south
        name: South Squad
        models:
          - {profile: space-marine, weapons: [heavy-bolter], count: 2}
          - {profile: space-marine, weapons: [light-flamer]}
          - {profile: space-marine}
      - id: rear
        name: Rear Squad
        models:
          - {profile: marine-sergeant, weapons: [boltgun, power-sword]}
          - {profile: space-marine, weapons: [heavy-bolter], count: 3}
          - {profile: space-marine, weapons: [light-flamer]}
          - {profile: space-marine, weapons: [needler-bolter]}
  - name: Tyranids
    scheme: violet
    options:
      race: tyranids
      blips:
        set: expanded
        each_turn: 5
        apart: always
        must_enter: true
        letters:
          A: [{profile: termagant, weapons: [devourer]}]
          B: [{profile: termagant, weapons: [devourer]}]
          C: [{profile: termagant, weapons: [devourer]}]
          D: [{profile: hormagaunt, count: 2}]
          E: [{profile: hormagaunt, count: 2}]
          F: [{profile: hormagaunt, count: 2}]
          G: [{profile: termagant, count: 3}]
          H: [{profile: termagant, count: 3}]
          I: [{profile: termagant, count: 3}]
          J: [{profile: termagant, count: 3}]
