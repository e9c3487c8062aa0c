format: 1
name: Witch Hunt
briefing: >
  A sorcerer has come to the ruined shrine at Ysgarth to read what is written under its altar, and a
  Farseer has seen what follows if he does. Each side scores 5 for killing the other's best psyker,
  besides the usual points for casualties. The two can reach each other across most of the valley, so
  keep Force for what matters and a Nullify for the rest.
rules: second-edition
turns: 4
table:
  size: [48, 44]
  theme: snow
  light: night
  ground:
    rolling: 0.3
    seed: 7
    hills:
      - {at: [4, 40], radius: 9, height: 2}
      - {at: [44, 4], radius: 9, height: 2}
terrain:
  - {kind: ruin, id: shrine, at: [24, 23], facing: 200, size: [9, 7], floors: 3, damage: 0.6, seed: 4}
  - {kind: statue, at: [15, 21], facing: 160, height: 5.5}
  - {kind: tower, id: watchtower, at: [39, 27], facing: 205, floors: 2, damage: 0.4, seed: 2}
  - {kind: wood, at: [7, 13], facing: 20, size: [9, 6], seed: 1}
  - {kind: wood, at: [41, 38], facing: 160, size: [8, 6], seed: 5}
  - {kind: rocks, at: [6, 27], facing: 40, size: [5, 4, 2.5], seed: 3}
  - {kind: rocks, at: [41, 16], facing: 110, size: [4, 3, 2], seed: 6}
  - {kind: wall, at: [18, 11], facing: 355, length: 7, height: 0.9}
  - {kind: wall, at: [32, 12], facing: 10, length: 6, height: 0.9}
  - {kind: wall, at: [15, 34], facing: 170, length: 7, height: 0.9}
  - {kind: crater, at: [29, 35], size: [5, 5], seed: 2}
sides:
  - name: Eldar
    mission: witch-hunt
    units:
      - {id: farseer, profile: farseer, weapons: [shuriken-pistol, force-staff], count: 1, at: [21.5, 9]}
      - {id: warlock, profile: warlock, weapons: [shuriken-pistol, force-sword], count: 1, at: [36.5, 8.5]}
      - {id: guardians, profile: guardian, count: 8, at: [17, 8.5]}
      - {id: avengers, profile: dire-avenger, count: 6, at: [31.5, 9.5]}
      - {id: banshees, profile: howling-banshee, count: 5, at: [8, 8]}
  - name: Chaos
    mission: witch-hunt
    scheme: crimson
    units:
      - id: sorcerer
        profile: chaos-sorcerer
        weapons: [bolt-pistol, force-sword, conversion-field]
        count: 1
        at: [20, 36.5]
        facing: 180
      - id: chosen
        at: [15, 36.5]
        facing: 180
        profile: chaos-marine
        models:
          - {count: 2}
          - {weapons: [heavy-bolter]}
          - {count: 4}
      - {id: plague-marines, profile: plague-marine, count: 5, at: [29, 35], facing: 180}
      - {id: berzerkers, profile: berzerker, count: 5, at: [36, 33], facing: 190}
      - {id: cultists, profile: cultist, count: 12, at: [24, 30.5], facing: 180}
