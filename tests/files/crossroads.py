"""A small, clean scenario for tests to respell and to damage."""

CROSSROADS = """\
format: 1
name: Crossroads
rules: second-edition
table:
  size: [72, 48]
  ground:
    hills:
      - {at: [36, 24], radius: 10, height: 3}
terrain:
  - {kind: wall, at: [20, 20], facing: 0, length: 6, height: 1}
  - {kind: block, at: [10, 30], size: [4, 4, 3]}
  - {kind: wood, at: [55, 12], size: [8, 6]}
  - {kind: ruin, at: [50, 34], size: [6, 6], floors: 3}
sides:
  - name: Guard
    units:
      - id: first-squad
        models:
          - {profile: guardsman, weapons: [lasgun], at: [20, 19], facing: 0}
      - id: lookout
        models:
          - {profile: guardsman, at: [10, 30, 3]}
  - name: Orks
    units:
      - {id: mob, profile: ork-boy, count: 10, at: [36, 42], facing: 180}
"""
