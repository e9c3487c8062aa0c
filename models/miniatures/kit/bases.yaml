# Drawn 12.5 in radius and 2.8 thick, then stretched to the model's own radius.
round:
  - {lathe: [[12.5, 0], [11.7, 2.6], [11.2, 2.75]], paint: primary-dark, keep: 20}
  - {lathe: [[11.5, 2.7], [10, 2.73], [8.5, 2.76], [6.5, 2.8], [4.5, 2.84], [2.5, 2.88], [0, 2.93]],
     paint: flock, keep: 20}
  # An arrow shows the facing, and a plaque at the back shows the side.
  - {plate: [[12.1, 0], [8.6, 3], [8.6, -3]], thick: 0.6, at: [0, 0, 2.8], turn: [0, 90, 0],
     paint: marking, bevel: 0, keep: 20}
  - {box: [6, 4.6, 1], at: [0, -8.8, 2.7], keep: 20}
  - {emblem: 4, at: [0, -8.8, 3.3], turn: [0, -90, 90]}
  - {fitting: tuft, at: [7.6, 5.2, 2.7]}
  - {fitting: tuft, at: [-8, -4.6, 2.7], turn: [0, 0, 70], scale: 1.2}
  - {fitting: tuft, at: [-9.4, -2, 2.7], turn: [0, 0, 200], scale: 0.8}
  - {ball: [3, 2.2, 0.55], at: [7.4, 4.4, 2.75], turn: [0, 0, 50], paint: moss, keep: 0.3}
  - {ball: [3.6, 2.4, 0.55], at: [-7.8, -3.4, 2.75], turn: [0, 0, 70], paint: moss, keep: 0.3}
  - {fitting: stones, at: [-6.6, 6.6, 2.9]}
  - {fitting: stones, at: [-3.6, 9, 2.9], turn: [0, 0, 220], scale: 0.45}
  - {fitting: stones, at: [10, -1, 2.9], turn: [0, 0, 300], scale: 0.5}
  - {fitting: stones, at: [7.6, -5.6, 2.9], turn: [0, 0, 130], scale: 0.8}

none: []
