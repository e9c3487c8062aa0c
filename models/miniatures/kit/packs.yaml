# Worn on the back: packs, and the regalia of leaders. Millimetres from between the shoulder blades.
power-pack:
  - {box: [6.4, 3.2, 6.4], at: [0, -1.5, 0.4], taper: [1.1, 0.9], bevel: 0.6}
  - {box: [4, 2.6, 1.4], at: [0, -1.6, 4], taper: [0.8, 0.8], paint: secondary, keep: 1.5}
  - {tube: [[3.4, -1.9, -1.2, 1.15], [3.7, -1.9, 3.4, 1.35]], paint: iron, mirror: true}
  - {fitting: muzzle, at: [3.75, -1.9, 4.9], turn: [90, 0, 0], scale: 1.45, mirror: true}
  - {box: [3.6, 0.7, 0.45], at: [0, -3.2, -2], repeat: 3, step: [0, 0, 0.8], paint: steel}
  - {emblem: 2.9, at: [0, -3.16, 1.7], turn: [0, 0, 90]}

jump-pack:
  - {box: [6, 3.6, 6.6], at: [0, -1.7, 0.4], bevel: 0.6}
  - {fitting: thruster, at: [3.7, -3.4, 0.6], turn: [78, 0, 0], scale: 0.64, mirror: true}

spiked-pack:
  - {box: [5.6, 3.2, 6], at: [0, -1.5, 0.4], taper: [1.1, 0.9], bevel: 0.6}
  - {tube: [[2, -1.8, 1.6, 1], [4.6, -2.2, 3.2, 0.9], [6.2, -2.6, 3, 1.6]], paint: trim,
     mirror: true}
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
  - {tube: [[1.4, -1.6, 1, 0.4], [2, -2.9, -7, 0.9], [2.8, -4.4, -15.2, 1.2]],
     paint: secondary-cloth,
     mirror: true, keep: 0.5}

vanes:
  - {ball: [2, 1.5, 2.9], at: [0, -0.8, 0]}
  - {plate: [[0, -1], [-0.4, 3], [-3.4, 8], [-2.8, 2.4], [-1.6, -1.6]], thick: 0.7,
     at: [1.3, -0.6, 0],
     turn: [0, 18, -25], mirror: true}
  - {ball: [0.6, 0.5, 0.9], at: [0, -2.2, 0.4], paint: glow}

spine:
  - {tube: [[0, 0.4, -2, 0.7], [0, -1.8, -1.2, 0]], sides: 4, repeat: 4, step: [0, 0, 1.4],
     paint: steel}

# Regalia have a border, so that they show against their bearer's own colours.
banner:
  - {fitting: pole, scale: [1, 1, 1.22]}
  - {tube: [[-5.6, -1.6, 22, 0.45], [5.6, -1.6, 22, 0.45]], paint: trim}
  - {tube: [[0, -1.6, 22, 0.3], [0, -1.6, 23.4, 0.95], [0, -1.6, 26, 0]], paint: trim}
  - {plate: [[-5.1, 21.7], [-5.1, 7.6], [0, 10], [5.1, 7.6], [5.1, 21.7]], thick: 0.95,
     at: [0, -1.6, 0], turn: [0, 0, 90], paint: marking, bevel: 0}
  - {plate: [[-4.1, 20.6], [-4.1, 9.4], [0, 11.3], [4.1, 9.4], [4.1, 20.6]], thick: 1.2,
     at: [0, -1.6, 0], turn: [0, 0, 90], paint: primary-cloth, bevel: 0}
  - &front-emblem {emblem: 6.4, at: [0, -0.92, 16], turn: [0, 0, -90]}
  - &back-emblem {emblem: 6.4, at: [0, -2.28, 16], turn: [0, 0, 90]}

pennant:
  - {fitting: pole, scale: [1, 1, 1.33]}
  - {tube: [[0, -1.6, 23.6, 0.75], [0, -1.6, 26.4, 0]], paint: trim}
  - {plate: [[0, 23.4], [0, 14.6], [14, 14.2], [10, 18.6], [14, 22.6]], thick: 0.5,
     at: [0, -1.6, 0],
     turn: [0, 0, -90], paint: marking, bevel: 0}
  - {plate: [[0.4, 22.4], [0.4, 15.6], [11.6, 15.3], [8.6, 18.6], [11.6, 21.7]], thick: 0.75,
     at: [0, -1.6, 0], turn: [0, 0, -90], paint: primary-cloth, bevel: 0}
  - {emblem: 5.4, at: [-4.4, -1.15, 18.9], turn: [0, 0, -90]}
  - {emblem: 5.4, at: [-4.4, -2.05, 18.9], turn: [0, 0, 90]}

trophy-pole:
  - {fitting: pole, scale: [1, 1, 1.18]}
  - {plate: [[-4.4, 20.8], [-5.8, 16.6], [-4.2, 9.4], [-2, 11.4], [0, 8.6], [2, 11.4], [4.2, 9.4],
             [5.8, 16.6], [4.4, 20.8]], thick: 0.95, at: [0, -1.6, 0], turn: [0, 0, 90],
             paint: marking}
  - {plate: [[-3.6, 19.8], [-4.6, 16.6], [-3.4, 12.2], [3.4, 12.2], [4.6, 16.6], [3.6, 19.8]],
     thick: 1.2, at: [0, -1.6, 0], turn: [0, 0, 90], bevel: 0}
  - *front-emblem
  - *back-emblem
  - {fitting: skull, at: [0, -1.6, 20.8], scale: 0.85}
  - {fitting: horn, at: [1.2, -1.6, 22.6], scale: 0.8, mirror: true}

quills:
  - {tube: [[0, 1, 0, 1.3], [0, 0.4, 9, 1.1], [0, -3.4, 18, 0]], paint: secondary, keep: 4}
  - {tube: [[1.4, 1, 0, 1.1], [3.4, -0.6, 7, 0.9], [6, -4, 14, 0]], paint: secondary, mirror: true,
     keep: 4}

bomb:
  - {ball: 4, at: [0, -3.4, 0.4], paint: black, keep: 4}
  - {lathe: [[3.9, -0.6], [4.15, -0.5], [4.15, 0.5], [3.9, 0.6]], at: [0, -3.4, 0.4], paint: red}
  - {tube: [[0, -3.6, 4, 1], [0, -3.8, 5.4, 1]], paint: brass}
  - {tube: [[0, -3.8, 5.2, 0.3], [0.6, -4.6, 7, 0.3], [1.8, -4.4, 8, 0.3]], paint: parchment}
  - {ball: 0.9, at: [2, -4.4, 8.2], paint: flame, keep: 6}

# A mantis's forelimbs, held high.
mantis-arms:
  - {fitting: scything-arm, at: [2.4, 1, -1], turn: [14, 10, 6], scale: 1.2, mirror: true}

missile-rack:
  - {box: [7.4, 10, 5.4], at: [5.4, 0, 10], bevel: 0.6, paint: secondary, mirror: true}
  - {tube: [[3.2, 4.8, 10, 0.95], [3.2, 7.4, 10, 0]], repeat: 3, step: [2.2, 0, 0], paint: red,
     mirror: true}
  - {box: [6, 4, 8], at: [0, -4, 5.5], paint: iron}

blades:
  - {ball: [1.8, 1.3, 2.6], at: [0, -0.7, 0], paint: black}
  - {plate: [[0, -1], [-1.4, 3.4], [-0.6, 8.4], [-3, 4], [-2, -1.4]], thick: 0.45, at: [1.4, -0.6, 0],
     turn: [0, 32, -40], paint: steel, mirror: true}

coat-tails:
  - {plate: [[0, 2], [-1.6, -6], [-6.4, -15], [-1.4, -12], [1, -5]], thick: 2.4, at: [1.3, -0.2, 0],
     turn: [0, -9, 0], paint: primary-cloth, mirror: true}

hides:
  - {plate: [[-4.6, 3], [-5.4, -4], [-3.4, -12], [-1.8, -7], [0, -14], [1.6, -8], [4, -11], [5.4, -3],
             [4.6, 3]], thick: 0.6, at: [0, -0.6, 0], turn: [0, 0, 90], paint: skin, keep: 2}
  - {ball: [3.2, 3, 1.4], at: [3.2, 2.2, 3.2], turn: [0, 20, 0], paint: gum, mirror: true}

wings:
  - {tube: [[1.4, 0, 0, 0.9], [6, -3, 5, 0.7], [9, -4, 8, 0.6], [17, -6, 3, 0]], paint: skin-dark,
     mirror: true}
  - {plate: [[1.4, 0], [9.6, 7.6], [18, 3], [14.6, 1], [14, -5], [10, -2.6], [7.4, -8], [5, -4]],
     thick: 0.4, turn: [0, 0, 111], paint: primary-cloth, bevel: 0, mirror: true, keep: 2}

shield-pack:
  - {box: [4.2, 2.4, 5.4], at: [0, -1.1, 0.4], bevel: 0.7}
  - {lathe: [[1.3, 0], [1.3, 0.8], [0, 0.8]], at: [0, -2.2, 1.2], turn: [90, 0, 0], paint: black}
  - {box: [0.9, 4, 7], at: [-6.2, 2.6, 0], taper: [1, 0.8], turn: [0, 14, 0], bevel: 0.35, keep: 2}
  - {emblem: 2.8, at: [-6.5, 2.6, 1], turn: [0, -14, 180]}
