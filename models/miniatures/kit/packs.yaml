# Worn on the back: packs, and the regalia of leaders. Millimetres from between the shoulder blades.
power-pack:
  - {box: [6.4, 3.2, 6.4], at: [0, -1.5, 0.4], taper: [1.1, 0.9], bevel: 0.6}
  - {tube: [[3.4, -1.9, -1.2, 1.15], [3.7, -1.9, 3.4, 1.35]], paint: iron, mirror: true}
  - {fitting: muzzle, at: [3.75, -1.9, 4.9], turn: [90, 0, 0], scale: 1.45, mirror: true}
  - {box: [3.6, 0.7, 0.45], at: [0, -3.2, -2], repeat: 3, step: [0, 0, 0.8], paint: steel}
  - {emblem: 2.9, at: [0, -3.16, 1.7], turn: [0, 0, 90]}

jump-pack:
  - {box: [6, 3.6, 6.6], at: [0, -1.7, 0.4], bevel: 0.6}
  - {fitting: thruster, at: [3.7, -3.4, 0.6], turn: [78, 0, 0], scale: 0.64, mirror: true}

spiked-pack:
  - {box: [5.6, 3.2, 6], at: [0, -1.5, 0.4], taper: [1.1, 0.9], bevel: 0.6}
  - {tube: [[2, -1.8, 1.6, 1], [4.6, -2.2, 3.2, 0.9], [6.2, -2.6, 3, 1.6]], paint: trim, mirror: true}
  - {tube: [[1.6, -1.8, 3, 0.7], [2.6, -2.4, 8.6, 0]], paint: steel, mirror: true}
  - {emblem: 3.2, at: [0, -3.16, 0.4], turn: [0, 0, 90]}

knapsack:
  - {box: [4.8, 2.4, 4.8], at: [0, -1.1, -0.3], bevel: 0.6, paint: primary-cloth}
  - {tube: [[-3, -1.3, 2.9, 1.15], [3, -1.3, 2.9, 1.15]], paint: secondary-cloth}
  - {tube: [[1.3, -1.3, 2.9, 1.25], [1.9, -1.3, 2.9, 1.25]], paint: leather, mirror: true}
  - {emblem: 2.7, at: [0, -2.36, -0.3], turn: [0, 0, 90]}

cloak:
  - {tube: [[0, 0.6, 3.4, 2], [0, -0.3, 1.4, 2.9], [0, -2, -7, 3.3], [0, -4.2, -15, 3.9]],
     scale: [1.45, 0.55, 1], at: [0, -0.6, 0], paint: secondary-cloth}
  - {tube: [[1.4, -1.6, 1, 0.4], [2, -2.9, -7, 0.9], [2.8, -4.4, -15.2, 1.2]], paint: secondary-cloth,
     mirror: true, keep: 0.5}

vanes:
  - {ball: [2, 1.5, 2.9], at: [0, -0.8, 0]}
  - {plate: [[0, -1], [-0.4, 3], [-3.4, 8], [-2.8, 2.4], [-1.6, -1.6]], thick: 0.7, at: [1.3, -0.6, 0],
     turn: [0, 18, -25], mirror: true}
  - {ball: [0.6, 0.5, 0.9], at: [0, -2.2, 0.4], paint: glow}

spine:
  - {tube: [[0, 0.4, -2, 0.7], [0, -1.8, -1.2, 0]], sides: 4, repeat: 4, step: [0, 0, 1.4], paint: steel}

banner:
  - {fitting: pole}
  - {tube: [[-4.4, -1.6, 18, 0.4], [4.4, -1.6, 18, 0.4]], paint: trim}
  - {tube: [[0, -1.6, 18, 0.3], [0, -1.6, 19.4, 0.95], [0, -1.6, 22, 0]], paint: trim}
  - {plate: [[-3.8, 17.7], [-3.8, 8], [0, 10], [3.8, 8], [3.8, 17.7]], thick: 1, at: [0, -1.6, 0],
     turn: [0, 0, 90], paint: primary-cloth}
  - {box: [7.7, 1.15, 1.1], at: [0, -1.6, 16.9], paint: secondary-cloth}
  - &front-emblem {emblem: 5.2, at: [0, -1, 13.2], turn: [0, 0, -90]}
  - &back-emblem {emblem: 5.2, at: [0, -2.2, 13.2], turn: [0, 0, 90]}

pennant:
  - {fitting: pole, scale: [1, 1, 1.15]}
  - {tube: [[0, -1.6, 20.4, 0.75], [0, -1.6, 23, 0]], paint: trim}
  - {plate: [[0, 20], [0, 13.6], [10.5, 13.2], [7.4, 16.4], [10.5, 19.2]], thick: 0.7, at: [0, -1.6, 0],
     turn: [0, 0, -90], paint: primary-cloth}
  - {emblem: 4.6, at: [-3.7, -1.18, 16.7], turn: [0, 0, -90]}
  - {emblem: 4.6, at: [-3.7, -2.02, 16.7], turn: [0, 0, 90]}

trophy-pole:
  - {fitting: pole}
  - {plate: [[-3.4, 16.4], [-4.6, 13.6], [-3.2, 8.6], [-1.6, 10.2], [0, 8], [1.6, 10.2], [3.2, 8.6],
             [4.6, 13.6], [3.4, 16.4]], thick: 1, at: [0, -1.6, 0], turn: [0, 0, 90]}
  - *front-emblem
  - *back-emblem
  - {fitting: skull, at: [0, -1.6, 16.6], scale: 0.85}
  - {fitting: horn, at: [1.2, -1.6, 18.6], scale: 0.8, mirror: true}

quills:
  - {tube: [[0, 1, 0, 1.3], [0, 0.4, 9, 1.1], [0, -3.4, 18, 0]], paint: secondary, keep: 4}
  - {tube: [[1.4, 1, 0, 1.1], [3.4, -0.6, 7, 0.9], [6, -4, 14, 0]], paint: secondary, mirror: true,
     keep: 4}
