# Millimetres from the top of the neck, looking along +y.
bare:
  - {ball: [2.05, 2.3, 2.5], at: [0, 0.2, 2.3], paint: skin}

war-helm:
  - {lathe: [[1.9, 0], [2.5, 1], [2.55, 3], [1.9, 4.4], [0, 5]], scale: [1, 1.08, 1]}
  - {box: [2.9, 2.2, 2.3], at: [0, 2.1, 1.2], taper: [0.45, 0.7], lean: -0.2, paint: secondary}
  - {box: [0.22, 0.3, 1.2], at: [-0.5, 3.05, 0.9], turn: [12, 0, 0], repeat: 3, step: [0.5, 0, 0],
     paint: black}
  - {fitting: lenses, at: [0, 2.4, 2.7]}
  - {box: [2.3, 0.9, 0.5], at: [1.05, 2.3, 3.3], turn: [0, -10, 24], mirror: true}
  - {box: [1, 4, 0.9], at: [0, 0.1, 4.6]}
  - {tube: [[2, 0, 2, 1.1], [2.85, 0, 2, 0.9]], paint: iron, mirror: true}
