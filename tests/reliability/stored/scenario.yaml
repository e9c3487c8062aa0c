format: 1
name: Stored
rules: second-edition
turns: 3
first: Blue
table: {size: [24, 24]}
terrain:
  - {kind: ruin, id: chapel, at: [19, 12], size: [5, 5]}
  - {kind: wall, at: [8, 8]}
sides:
  - name: Blue
    units:
      - id: marines
        profile: space-marine
        models:
          - {at: [10, 2]}
          - {at: [11.5, 2]}
          - {at: [13, 2]}
  - name: Red
    units:
      - id: mob
        profile: ork-boy
        models:
          - {at: [5, 22]}
          - {at: [6.5, 22]}
          - {at: [8, 22]}
          - {at: [9.5, 22]}
          - {at: [11, 22]}
          - {at: [12.5, 22]}
        facing: 180
house_rules: {profiles: {space-marine: {name: Veteran, points: 41}}}
