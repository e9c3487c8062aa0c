# Drawn 12.5 in radius and 2.8 thick, then stretched to the model's own radius.
round:
  - {lathe: [[12.5, 0], [11.7, 2.6], [11.1, 2.7]], paint: primary-dark, keep: 20}
  - {lathe: [[11.7, 2.55], [8, 2.95], [0, 2.85]], paint: flock, keep: 20}
  # An arrow shows the facing, and a plaque at the back shows the side.
  - {plate: [[12.3, 0], [8.4, 3.2], [8.4, -3.2]], thick: 1, at: [0, 0, 2.65], turn: [0, 90, 0],
     paint: marking, bevel: 0, keep: 20}
  - {box: [6, 4.6, 1], at: [0, -8.8, 2.7], keep: 20}
  - {emblem: 4, at: [0, -8.8, 3.3], turn: [0, -90, 90]}
  - {fitting: tuft, at: [7.6, 5.2, 2.7]}
  - {fitting: tuft, at: [-8, -4.6, 2.7], turn: [0, 0, 70], scale: 1.2}
  - {fitting: stones, at: [-6.6, 6.6, 2.9]}
  - {fitting: stones, at: [7.6, -5.6, 2.9], turn: [0, 0, 130], scale: 0.8}

none: []
