format: 1
name: 'Expunge 3: Prolonged Stalking'
briefing: >
  Squads Brayden and Tuscarny are on the unlit lower level, and the brood is all round them. It
  has only thirty blips, but it may lay one ambush a turn, even when every entry is sealed. The
  last side with a model alive wins, and if there is none the Genestealers do.
rules: space-hulk
turns: 40
decks:
  - plan: |
      aaaaaabbbbbbc...........
      .......l....c.........d.
      .......l....c.........d.
      .......l....c.........d.
      .......l....c.........d.
      .......l..AAAAA.......d.
      eeeeeeffffAAAAA......BBB
      .......m..AAAAAggggggBBB
      .......m..AAAAA......BBB
      .......m....h........BBB
      .......m....h.........i.
      .......m....h.........i.
      .......m....h.........i.
      jjjjjjkkkkkhh.........i.
    doors: [[9, 0], [9, 6], [9, 13], [12, 4], [12, 9], [22, 5], [22, 10]]
    entries:
      - {at: [0, 0], id: Cistern, side: Genestealers}
      - {at: [22, 1], id: Crawlway, side: Genestealers}
      - {at: [0, 6], id: Old workings, side: Genestealers}
      - {at: [0, 13], id: Furnace, side: Genestealers}
      - {at: [22, 13], id: Well, side: Genestealers}
    starts:
      - {side: Marines, sections: A}
      - {side: Marines, sections: B}
victory: {casualties: false, last_standing: false}
triggers:
  - when: {kind: side-destroyed, side: Marines}
    then: [{kind: end, winner: Genestealers}]
  - when: {kind: side-destroyed, side: Genestealers}
    then: [{kind: end, winner: Marines}]
  - when: {kind: turn-ends, turn: 40}
    then: [{kind: end, winner: Genestealers}]
sequels:
  - winner: Marines
    text: The lower level is clear, but Brayden reports Hybrids heading for Squad Forst.
    scenario: expunge-4-hold-tight
  - winner: Genestealers
    text: The lower level is abandoned. The Marines have lost the campaign.
sides:
  - name: Marines
    scheme: cobalt
    options: {set_up: {by_squads: true, every_area: true}}
    budget:
      points: 2400
      ready_made: true
      allowed: [space-marine, marine-sergeant, tarantula-gunner]
      least: {marine-sergeant: 2}
      most: {marine-sergeant: 2}
    units:
      - id: brayden
        name: Squad Brayden
        models:
          - {profile: marine-sergeant, weapons: [boltgun, power-sword]}
          - {profile: space-marine, weapons: [heavy-bolter], count: 3}
          - {profile: space-marine, weapons: [boltgun, chain-sword]}
          - {profile: space-marine, weapons: [light-flamer], count: 2}
          - {profile: space-marine, weapons: [boltgun, chain-sword], count: 2}
      - id: tuscarny
        name: Squad Tuscarny
        models:
          - {profile: marine-sergeant, weapons: [boltgun, power-sword]}
          - {profile: space-marine, weapons: [heavy-bolter], count: 3}
          - {profile: space-marine, weapons: [boltgun, chain-sword]}
          - {profile: space-marine, weapons: [light-flamer], count: 2}
          - {profile: space-marine, weapons: [boltgun, chain-sword], count: 2}
  - name: Genestealers
    scheme: violet
    options:
      race: genestealers
      blips: {start: 2, each_turn: 2, total: 30, ambush: true}
