format: 1
name: Stored
briefing: >
  Five Terminators have cut their way into a drifting hulk, and something has heard them. Get two
  of them across the deck and out by the airlock within twelve turns. The Genestealers win by
  stopping that, and have six blips to do it with. Keep the corridors on overwatch, and save a
  command point for clearing a jam.
rules: space-hulk
turns: 3
decks:
  - plan: |
      .......e.......k.......
      .......e.......k.......
      .......e.......k.......
      .......e......jjj......
      aaaaabbcddddddjjjmmmm..
      .......f......jjj...n..
      .......f.......l....n..
      ......ggg......l...ooo.
      ...pppggghhhhhhi...oooq
      ......ggg......r...ooo.
      ...............r.......
      ...............r.......
    doors: [[7, 2], [13, 4], [7, 6], [15, 2], [15, 6], [9, 8], [20, 6]]
    crates: [[6, 9], [19, 9]]
    rubble: [[12, 8], [16, 5]]
    entries:
      - {at: [7, 0], id: North vent, side: Genestealers}
      - {at: [15, 0], id: Pump shaft, side: Genestealers}
      - {at: [3, 8], id: West duct, side: Genestealers}
      - {at: [15, 11], id: Bilge, side: Genestealers}
    exits:
      - {at: [22, 8], id: Airlock, side: Terminators}
victory: {casualties: false}
sides:
  - name: Terminators
    scheme: crimson
    units:
      - {id: point, name: Brother Aldous, profile: terminator, at: [4, 4], facing: 90}
      - {id: sergeant, name: Sergeant Corvane, profile: terminator-sergeant, weapons: [storm-bolter, power-sword], at: [3, 4], facing: 90}
      - {id: flamer, name: Brother Hale, profile: terminator, weapons: [heavy-flamer, power-fist], at: [2, 4], facing: 90}
      - {id: fourth, name: Brother Matteo, profile: terminator, at: [1, 4], facing: 90}
      - {id: rearguard, name: Brother Orlo, profile: terminator, at: [0, 4], facing: 90}
  - {name: Genestealers, scheme: violet, options: {race: genestealers, blips: {start: '1', each_turn: '1', total: '6'}}}
