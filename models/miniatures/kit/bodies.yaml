# Millimetres, with x to the right, y forward and z up. `hips` and `torso` start at the pelvis,
# each limb hangs down from its joint, a hand is centred on its grip and a foot stands on z = 0.
power-armour:
  skeleton: {hip: 2.4, leg: [7, 7], ankle: 2, shoulder: [5.7, 0, 9], arm: [5.8, 6.4],
             neck: [0, 0.5, 10.8], back: [0, -3.2, 8]}
  hips:
    - {box: [6.2, 4.4, 3.4], at: [0, 0, 0.2], paint: black}
    - {box: [7.2, 5.4, 1.5], at: [0, 0, 1.7], paint: primary-dark, keep: 0.5}
    - {box: [2, 0.8, 1.8], at: [0, 2.8, 1.7], paint: trim}
    - {box: [3, 1.4, 3], at: [0, 2.1, -0.5], taper: [0.5, 0.7], turn: [180, 0, 0]}
    - {fitting: pouch, at: [3.7, -1.2, 1.2], turn: [0, 0, 100], mirror: true}
  torso:
    - {lathe: [[2.9, 2], [3.1, 5]], scale: [1, 0.82, 1], paint: black}
    - {lathe: [[2.6, 3.9], [3.8, 4.4], [4.9, 7.3], [4.6, 9.6], [3, 10.9], [0, 11]],
       scale: [1, 0.8, 1], at: [0, 0.3, 0]}
    - {lathe: [[3.2, 0], [3.1, 1.3], [2.7, 1.3], [2.4, 0]], at: [0, 0.6, 10.2], turn: [-14, 0, 0],
       paint: primary-dark}
    - {box: [3.4, 0.7, 0.8], at: [1.8, 3.85, 8.2], turn: [0, -20, 18], paint: trim, mirror: true}
    - {box: [2.6, 0.7, 0.7], at: [1.5, 3.95, 7.1], turn: [0, -20, 16], paint: trim, mirror: true}
    - {box: [1.4, 0.8, 1.4], at: [0, 4.2, 7.2], turn: [0, 45, 0], paint: trim}
    - {tube: [[1.1, 2.4, 2.4, 0.45], [1.6, 3.1, 4.8, 0.45]], paint: steel, mirror: true}
  shoulder:
    - {lathe: [[0, -1.6], [3.2, -1.6], [3.3, 0.3], [2.7, 2], [1.5, 3], [0, 3.3]], at: [0.7, 0, 0],
       turn: [0, 16, 0], scale: [0.92, 1.08, 1]}
    - {lathe: [[3.1, -2], [3.65, -2], [3.65, -1.2], [3.2, -1]], at: [0.7, 0, 0], turn: [0, 16, 0],
       scale: [0.92, 1.08, 1], paint: trim}
    - {emblem: 2.5, at: [3.85, 0, -0.15], turn: [0, 3, 0]}
  upper_arm:
    - {tube: [[0, 0, 0, 1.7], [0, 0, -5.6, 1.55]], paint: primary-dark}
  forearm:
    - {ball: 1.7, at: [0, -0.3, 0], paint: primary-dark}
    - {lathe: [[1.2, -5.2], [1.65, -5.1], [2, -1.2], [1.3, -0.8]]}
  hand: [{fitting: gauntlet}]
  thigh:
    - {lathe: [[1.4, -7], [2, -5.8], [2.45, -1.4], [1.6, 0.2]]}
  shin:
    - {lathe: [[2, -6.9], [2.95, -6.8], [2.55, -4], [2.2, -1.2], [1.4, 0]]}
    - {ball: [1.8, 1.3, 1.9], at: [0, 1.45, -0.1], paint: secondary}
  foot:
    - {box: [4.2, 6.4, 2.4], at: [0, 1.2, 1.4], taper: [0.8, 0.68], lean: -0.6, bevel: 0.6}
    - {box: [4.3, 6.6, 0.5], at: [0, 1.2, 0.25], paint: black, bevel: 0, keep: 0.3}
