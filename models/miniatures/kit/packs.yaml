# Worn on the back: packs, and the regalia of leaders. Millimetres from between the shoulder blades.
power-pack:
  - {box: [6.4, 3.2, 6.4], at: [0, -1.5, 0.4], taper: [1.1, 0.9], bevel: 0.6}
  - {tube: [[3.4, -1.9, -1.2, 1.15], [3.7, -1.9, 3.4, 1.35]], paint: iron, mirror: true}
  - {fitting: muzzle, at: [3.75, -1.9, 4.9], turn: [90, 0, 0], scale: 1.45, mirror: true}
  - {box: [3.6, 0.7, 0.45], at: [0, -3.2, -2], repeat: 3, step: [0, 0, 0.8], paint: steel}
  - {emblem: 2.9, at: [0, -3.16, 1.7], turn: [0, 0, 90]}

banner:
  - {tube: [[0, -1.6, 0, 0.42], [0, -1.6, 22, 0.42]], paint: iron, keep: 4}
  - {tube: [[-4.6, -1.6, 20.5, 0.4], [4.6, -1.6, 20.5, 0.4]], paint: trim}
  - {tube: [[0, -1.6, 21.4, 0.3], [0, -1.6, 22.4, 0.95], [0, -1.6, 25, 0]], paint: trim}
  - {plate: [[-4, 20.2], [-4, 9], [0, 11.2], [4, 9], [4, 20.2]], thick: 1, at: [0, -1.6, 0],
     turn: [0, 0, 90], paint: primary-cloth}
  - {box: [8.1, 1.15, 1.1], at: [0, -1.6, 19.3], paint: secondary-cloth}
  - {emblem: 5.6, at: [0, -1, 15], turn: [0, 0, -90]}
  - {emblem: 5.6, at: [0, -2.2, 15], turn: [0, 0, 90]}
