format: 1
name: Destroy Those Foul Idols
briefing: >
  Five idols feed this ship's masters, and a Harlequin troupe has come to burn them all. Only a
  vortex harms an idol, so the grenade bearers must live. Each idol that falls drags the nearest
  Chaos model into the fire. At least six Harlequins must come aboard each turn, or the rest are
  lost. Chaos wins if an idol still stands when the troupe is dead, or after 20 turns.
rules: space-hulk
turns: 20
decks:
  - plan: |
      ........a...b...c........
      ........p...i...q........
      offfgghhpppiiiqqqjjjkkllr
      ..f...h...........j...l..
      ..s...t...........v...w..
      ..s...t...........v...w..
      ..s...t...........v...w..
      ..s..AAA...CCC...BBB..w..
      ..s..AAAxxxCCCyyyBBB..w..
      ..s..AAA...CCC...BBB..w..
      ..s...z...........a...w..
      ..m..DDD.........EEE..n..
      ..mmbDDDccccccdddEEEenn..
      ..m..DDD.........EEE..n..
      ..d...................e..
    doors: [[6, 3], [18, 3], [8, 8], [10, 8], [14, 8], [16, 8], [6, 10], [18, 10],
            [4, 12], [8, 12], [16, 12], [20, 12]]
    idols: [[8, 0], [12, 0], [16, 0], [2, 14], [22, 14]]
    entries:
      - {at: [0, 2], id: West breach, side: Harlequins}
      - {at: [24, 2], id: East breach, side: Harlequins}
    starts:
      - {side: Chaos, sections: A}
      - {side: Chaos, sections: B}
      - {side: Chaos, sections: C}
      - {side: Chaos, sections: D}
      - {side: Chaos, sections: E}
objectives:
  - {id: Idol of Spite, kind: destroy, piece: idol-8-0, at: [8, 0], side: Harlequins}
  - {id: Idol of Hunger, kind: destroy, piece: idol-12-0, at: [12, 0], side: Harlequins}
  - {id: Idol of Rot, kind: destroy, piece: idol-16-0, at: [16, 0], side: Harlequins}
  - {id: Idol of Lies, kind: destroy, piece: idol-2-14, at: [2, 14], side: Harlequins}
  - {id: Idol of Rage, kind: destroy, piece: idol-22-14, at: [22, 14], side: Harlequins}
victory: {casualties: false, last_standing: false}
triggers:
  - when: {kind: count-reached, of: objectives-won, side: Harlequins, count: 5}
    then: [{kind: end, winner: Harlequins}]
  - when: {kind: side-destroyed, side: Harlequins}
    then: [{kind: end, winner: Chaos}]
  - when: {kind: turn-ends, turn: 20}
    then: [{kind: end, winner: Chaos}]
sides:
  - name: Harlequins
    scheme: violet
    options: {must_enter: 6}
    budget: {points: 3000, ready_made: true, army: Harlequins, least: {vortex-grenades: 3}}
    units:
      - id: dawn
        name: Dawn Troupe
        models:
          - {profile: troupe-leader, weapons: [shuriken-pistol, harlequins-kiss, vortex-grenades]}
          - {profile: trouper, weapons: [shuriken-pistol, harlequins-kiss], count: 2}
      - id: noon
        name: Noon Troupe
        models:
          - {profile: troupe-leader, weapons: [shuriken-pistol, harlequins-kiss, vortex-grenades]}
          - {profile: trouper, weapons: [shuriken-pistol, harlequins-kiss], count: 2}
      - id: dusk
        name: Dusk Troupe
        models:
          - {profile: troupe-leader, weapons: [shuriken-pistol, harlequins-kiss, vortex-grenades]}
      - id: night
        name: Night Troupe
        models:
          - {profile: troupe-leader, weapons: [shuriken-pistol, harlequins-kiss, vortex-grenades]}
          - {profile: trouper, weapons: [shuriken-pistol, harlequins-kiss]}
      - {id: solitaire, profile: solitaire, weapons: [shuriken-pistol, harlequin-power-sword, vortex-grenades]}
  - name: Chaos
    scheme: crimson
    options: {seals: false, set_up: {leaders_apart: true}, special: [idol-bound]}
    budget:
      points: 3500
      ready_made: true
      army: Chaos
      least: {chaos-sergeant or chaos-captain: 1}
      most: {chaos-sergeant: 3, chaos-captain: 1}
    units:
      - {id: sorcerer, profile: chaos-lexicanium}
      - id: wardens
        name: Wardens
        models:
          - {profile: chaos-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: chaos-terminator, weapons: [assault-cannon, power-fist]}
          - {profile: chaos-terminator, count: 3}
      - id: zealots
        name: Zealots
        models:
          - {profile: chaos-sergeant, weapons: [storm-bolter, power-sword]}
          - {profile: chaos-terminator, count: 4}
      - {id: dreadnought, profile: chaos-dreadnought}
