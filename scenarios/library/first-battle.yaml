format: 1
name: First Battle
briefing: >
  A five-minute lesson in moving, sight, cover, higher ground and falling, with a coach above the
  table. Three small units of Space Marines must keep two mobs of Orks from the flag for three turns.
rules: second-edition
turns: 3
first: Space Marines
table:
  size: [32, 28]
terrain:
  - {kind: wall, id: near-wall, at: [14, 10.4], length: 8, height: 1}
  - {kind: wall, id: far-wall, at: [17, 21.5], length: 8, height: 1}
  - {kind: ruin, id: ruin, at: [22.5, 8], facing: 0, size: [6, 6], floors: 2, seed: 4}
  - {kind: block, id: watch-post, at: [5, 7.5], size: [3, 3, 5]}
  - {kind: block, id: big-block, at: [7, 21], facing: 340, size: [8, 2, 5]}
  - {kind: wood, id: wood, at: [28, 23], size: [6, 6], seed: 2}
objectives:
  - {id: flag, at: [15, 13]}
sides:
  - name: Space Marines
    scheme: cobalt
    units:
      - {id: rifles, profile: space-marine, count: 5, at: [14, 6.5]}
      - id: gunners
        profile: space-marine
        models: [{at: [20.5, 8.9, 2.2]}, {at: [20.5, 7.8, 1.4]}]
      - {id: sentry, profile: space-marine, at: [5, 8, 5]}
  - name: Orks
    scheme: crimson
    units:
      - {id: wall-mob, profile: ork-boy, count: 14, at: [17, 23.3], facing: 180}
      - {id: lurkers, profile: ork-boy, count: 10, at: [5.5, 24.6], facing: 160}
