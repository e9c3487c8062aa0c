format: 1
name: Chapel yard
rules: second-edition
terrain:
  - {kind: ruin, id: chapel, at: [19, 12], group: Chapel yard, size: [5, 5]}
  - {kind: wall, at: [8, 8], group: Chapel yard}
