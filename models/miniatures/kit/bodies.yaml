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
    - {box: [3.6, 1.2, 2.6], at: [0, -2.5, -0.1], taper: [1.3, 1], turn: [-10, 0, 0]}
    - {box: [0.8, 3.2, 2.8], at: [4.4, 0.6, -0.1], turn: [0, -26, 0], paint: primary-light,
       mirror: true, keep: 0.6}
    - {fitting: pouch, at: [3.1, -2.6, 1.4], turn: [0, 0, 150], mirror: true}
  torso:
    - {lathe: [[2.9, 2], [3.1, 5]], scale: [1, 0.82, 1], paint: black}
    - {lathe: [[2.6, 3.9], [3.8, 4.4], [4.9, 7.3], [4.6, 9.6], [3, 10.9], [0, 11]],
       scale: [1, 0.8, 1], at: [0, 0.3, 0]}
    - {lathe: [[3.2, 0], [3.1, 1.3], [2.7, 1.3], [2.4, 0]], at: [0, 0.6, 10.2], turn: [-14, 0, 0],
       paint: primary-dark}
    - {box: [3.4, 0.7, 0.8], at: [1.8, 3.85, 8.2], turn: [0, -20, 18], paint: trim, mirror: true}
    - {box: [2.6, 0.7, 0.7], at: [1.5, 3.95, 7.1], turn: [0, -20, 16], paint: trim, mirror: true}
    - {box: [1.4, 0.8, 1.4], at: [0, 4.2, 7.2], turn: [0, 45, 0], paint: trim}
    - {fitting: scroll, at: [-2.9, 3.3, 6], turn: [0, 0, -25]}
    - {tube: [[1.1, 2.4, 2.4, 0.45], [1.6, 3.1, 4.8, 0.45]], paint: steel, mirror: true}
  shoulder:
    - {lathe: [[0, -1.6], [3.2, -1.6], [3.3, 0.3], [2.7, 2], [1.5, 3], [0, 3.3]], at: [0.7, 0, 0],
       turn: [0, 16, 0], scale: [0.92, 1.08, 1]}
    - {lathe: [[3.1, -2.1], [3.75, -2.1], [3.75, -1.1], [3.2, -0.9]], at: [0.7, 0, 0],
       turn: [0, 16, 0],
       scale: [0.92, 1.08, 1], paint: trim, keep: 1.3}
    - {fitting: roundel, at: [3.35, 0, 0.5], turn: [0, -12, 0]}
  upper_arm:
    - {tube: [[0, 0, 0, 1.7], [0, 0, -5.6, 1.55]], paint: primary-dark}
  forearm:
    - {ball: 1.75, at: [0, -0.3, 0], paint: primary-dark, keep: 0.7}
    - {lathe: [[1.2, -5.2], [1.7, -5.1], [2.05, -1.6], [1.85, -1.1], [1.3, -1]]}
  hand: [{fitting: gauntlet}]
  thigh:
    - {lathe: [[1.6, -6.1], [2.15, -5.9], [2.55, -1.6], [2.3, -0.9], [1.8, -0.6]]}
    - {tube: [[0, 0, 0.4, 1.9], [0, 0, -7.4, 1.6]], paint: black, keep: 0.4}
  shin:
    - {lathe: [[2.9, -6.2], [2.55, -4], [2.35, -1], [2.05, -0.5], [1.6, -0.4]]}
    - {lathe: [[3.15, -6.9], [3.2, -6.2], [2.95, -5.9], [2.5, -5.9]], paint: primary-light,
       keep: 0.6}
    - {box: [2.7, 1.5, 3], at: [0, 1.95, -0.1], taper: [1.15, 0.9], bevel: 0.6, paint: secondary}
    - {box: [0.7, 0.8, 4], at: [0, 2.4, -3.9], lean: -0.4, paint: primary-light}
  foot:
    - {box: [4.2, 6.6, 2.4], at: [0, 1.3, 1.4], taper: [0.8, 0.72], lean: -0.6, bevel: 0.5}
    - {box: [4.3, 6.6, 0.5], at: [0, 1.2, 0.25], paint: black, bevel: 0, keep: 0.3}

heavy-armour:
  skeleton: {hip: 3, leg: [6.8, 7.2], ankle: 2.4, shoulder: [7.5, -0.3, 11], arm: [6.2, 7],
             neck: [0, 3.7, 10.9], back: [0, -4.6, 12], grip: 1.12}
  hips:
    - {box: [7.6, 5.4, 4], at: [0, 0, 0.4], paint: black}
    - {box: [8.8, 6.6, 1.6], at: [0, 0, 2], paint: primary-dark}
    - {plate: [[-1.8, 2], [-2, -6], [0, -7.4], [2, -6], [1.8, 2]], thick: 0.7, at: [0, 3.7, 0],
       turn: [0, -8, 90], paint: secondary-cloth}
    - {fitting: skull, at: [0, 3.5, 1.2], scale: 0.55}
    - {box: [0.9, 4.2, 4.4], at: [5.4, 0, -0.6], turn: [0, -20, 0], mirror: true}
  torso:
    - {lathe: [[3.7, 2], [4, 5]], scale: [1, 0.82, 1], paint: black}
    - {box: [9.2, 7.6, 7.4], at: [0, 0.2, 7.3], taper: [1.35, 1.25], bevel: 1.2}
    # The carapace rises behind and over the head.
    - {lathe: [[5.4, 0], [6, 2.5], [5.6, 5.2], [3.8, 7.2], [0, 7.9]], at: [0, -1.6, 9.6],
       scale: [1, 0.85, 1]}
    - {tube: [[-3.6, 4.6, 10.6, 0.9], [-3.4, 4.2, 14, 0.9], [0, 4, 16.2, 0.9], [3.4, 4.2, 14, 0.9],
              [3.6, 4.6, 10.6, 0.9]], paint: trim}
    - {ball: [3.3, 1.4, 3.3], at: [0, 2.9, 12.9], paint: black}
    - {box: [3.8, 0.8, 1], at: [2.1, 4.8, 8.6], turn: [0, -16, 0], paint: trim, mirror: true}
    - {box: [2.8, 0.8, 0.8], at: [1.7, 4.6, 7.3], turn: [0, -16, 0], paint: trim, mirror: true}
    - {box: [1.7, 1, 1.7], at: [0, 4.9, 7.6], turn: [0, 45, 0], paint: trim}
    - {box: [7.6, 2.6, 7], at: [0, -5.6, 8.6], paint: primary-dark}
    - {box: [5.6, 0.8, 0.6], at: [0, -7, 6.4], repeat: 4, step: [0, 0, 1.2], paint: steel}
    - {fitting: muzzle, at: [2.4, -5.8, 15], turn: [100, 0, 0], scale: [1.3, 2.4, 1.3],
       mirror: true}
    - {box: [1.8, 2.6, 1.6], at: [3.6, 1.2, 16.2], paint: iron}
    - {box: [1.1, 0.4, 0.8], at: [3.6, 2.5, 16.4], paint: glow}
    - {box: [5, 6, 1.4], at: [0, -1.4, 17.1], taper: [0.9, 0.9], bevel: 0.4}
    - {emblem: 3.9, at: [0, -1.4, 17.86], turn: [0, -90, 90]}
    - {fitting: scroll, at: [3.9, 4.5, 6.6], scale: 1.2}
  shoulder:
    - {lathe: [[0, -1], [3.9, -1], [3.9, 0.9], [3, 2.7], [1.6, 3.6], [0, 3.8]], at: [0.6, 0, 0.4],
       turn: [0, 20, 0], scale: [0.9, 1.1, 1]}
    - {lathe: [[3.6, -1.5], [4.25, -1.5], [4.25, -0.6], [3.8, -0.4]], at: [0.6, 0, 0.4],
       turn: [0, 20, 0], scale: [0.9, 1.1, 1], paint: trim}
    - {box: [1.2, 4.6, 4.4], at: [3.6, 0, -1.6], bevel: 0.4}
    - {emblem: 3.2, at: [4.26, 0, -1.6]}
  upper_arm:
    - {tube: [[0, 0, 0, 2.2], [0, 0, -6, 1.9]], paint: iron}
  forearm:
    - {ball: 2.1, at: [0, -0.3, 0], paint: primary-dark}
    - {box: [3.5, 3.5, 5], at: [0, 0, -3.2], taper: [1.25, 1.25], bevel: 0.8}
  hand: [{fitting: gauntlet, scale: 1.15}]
  thigh:
    - {lathe: [[1.8, -6.8], [2.5, -5.8], [2.9, -1.4], [2, 0.2]], paint: primary-dark}
    - {tube: [[2.7, 0.6, -1, 0.5], [2.5, 0.6, -6.5, 0.5]], paint: steel}
  shin:
    - {box: [6.2, 6.4, 7], at: [0, 0, -3.7], taper: [0.78, 0.78], bevel: 1.3}
    - {box: [3.6, 1.8, 4], at: [0, 2.4, 0], taper: [0.8, 0.8], bevel: 0.7, paint: secondary}
  foot:
    - {box: [5.4, 7.8, 2.8], at: [0, 1.2, 1.4], taper: [0.82, 0.7], lean: -0.6, bevel: 0.6}

fatigues: &fatigues
  skeleton: {hip: 1.75, leg: [6.8, 6.6], ankle: 1.6, shoulder: [4.2, 0, 8.4], arm: [5.2, 5.8],
             neck: [0, 0.3, 10.2], back: [0, -2.4, 6.4]}
  hips:
    - {lathe: [[0, -1.6], [3.8, -1.8], [3, 2.4]], scale: [1, 0.76, 1], paint: cloth}
    - {lathe: [[3, 1.7], [3.25, 1.8], [3.2, 2.9], [2.9, 3]], scale: [1, 0.78, 1], paint: leather}
    - &buckle {box: [1.2, 0.5, 1.1], at: [0, 2.55, 2.3], paint: brass}
    - {fitting: pouch, at: [2.3, 2, 1.6], turn: [0, 0, 35], scale: 0.85, mirror: true}
    - {ball: [1.1, 0.8, 1.3], at: [-2.8, -2, 0.9], paint: primary-dark}
  torso:
    - {lathe: [[2.8, 2.4], [3.1, 5]], scale: [1, 0.74, 1], paint: cloth}
    - {box: [6.2, 4.8, 5.6], at: [0, 0.1, 6.7], taper: [1.2, 1.04], bevel: 1}
    - {box: [0.9, 5.3, 3], at: [2, 0.1, 8.2], paint: leather, mirror: true, keep: 0.4}
    - {box: [2.4, 0.4, 0.7], at: [0, 2.6, 7.4], paint: trim}
    - {tube: [[0, 0.1, 9, 1.7], [0, 0.3, 10.8, 1.2]], paint: cloth}
  shoulder:
    - {lathe: [[0, -0.8], [2.3, -0.8], [2.3, -0.3], [1.7, 1.2], [0, 1.9]], at: [0.4, 0, 0.1],
       turn: [0, 28, 0], scale: [0.95, 1.05, 1], keep: 1.4}
  upper_arm:
    - {tube: [[0, 0, 0, 1.45], [0, 0, -2.6, 1.55], [0, 0, -5.4, 1.3]], paint: cloth, keep: 1.3}
  forearm:
    - {ball: 1.4, paint: cloth}
    - {lathe: [[0.9, -4.7], [1.3, -4.6], [1.15, -3.6], [1.42, -1.6], [1.3, 0]], paint: cloth,
       keep: 1.5}
  hand: [{fitting: fist, scale: 0.85}]
  thigh:
    - {lathe: [[1.5, -7], [1.85, -5.6], [1.75, -4.6], [2.1, -3], [1.9, 0.4]], paint: cloth}
  shin:
    - {ball: 1.62, paint: cloth, keep: 0.5}
    - {lathe: [[1.2, -3.2], [1.85, -2.6], [1.6, 0]], paint: cloth, keep: 2}
    - {lathe: [[1.35, -6.6], [1.25, -5], [1.6, -2.9]], paint: boot, keep: 2}
    - {box: [2.2, 1, 2.4], at: [0, 1.5, -0.3], bevel: 0.4}
  foot:
    - {box: [2.8, 5, 2], at: [0, 1, 1], taper: [0.8, 0.66], lean: -0.55, bevel: 0.6, paint: boot}

greatcoat: &greatcoat
  <<: *fatigues
  hips:
    - {lathe: [[0, -7], [5.7, -9], [5.6, -8.2], [4.4, -2.5], [3, 2.4]], scale: [1, 0.86, 1],
       at: [0, -0.3, 0], paint: primary-cloth}
    - {tube: [[0, 2.4, 2, 0.3], [0.6, 3.5, -2.5, 0.4], [1.4, 4.5, -8.8, 0.45]], mirror: true,
       paint: secondary-cloth}
    - {lathe: [[3, 1.4], [3.35, 1.6], [3.25, 3.1], [2.9, 3.2]], scale: [1, 0.82, 1], paint: red}
    - *buckle
  torso:
    - {lathe: [[2.8, 2.4], [3.8, 7], [3.7, 8.8], [1.6, 9.9]], scale: [1, 0.72, 1],
       paint: primary-cloth}
    - {box: [2.4, 0.8, 5.2], at: [0, 2.2, 6], taper: [1.7, 1], lean: 0.35, paint: secondary-cloth}
    - {box: [2.2, 0.4, 0.35], at: [0, 2.75, 4.6], repeat: 3, step: [0, 0.1, 1.3], paint: trim}
    - {lathe: [[1.9, 9.2], [2.3, 10.9], [1.9, 10.9], [1.2, 9.6]], paint: secondary-cloth}
  shoulder:
    - {lathe: [[1.5, 0], [1.9, 0.1], [1.7, 1.4], [1.3, 1.7], [0, 1.8]], at: [0.2, 0, 0],
       paint: trim}
  upper_arm:
    - {tube: [[0, 0, 0, 1.45], [0, 0, -5.4, 1.35]], paint: primary-cloth, keep: 1.3}
  forearm:
    - {ball: 1.4, paint: primary-cloth}
    - {tube: [[0, 0, 0, 1.35], [0, 0, -4, 1.25]], paint: primary-cloth, keep: 1.6}
    - {lathe: [[0.9, -4.7], [1.45, -4.7], [1.6, -3.2], [1.1, -3.2]], paint: secondary-cloth}
  thigh:
    - {tube: [[0, 0, -2, 1.5], [0, 0, -7, 1.8]], paint: primary-cloth}
  shin:
    - {lathe: [[1.3, -6.6], [1.2, -5], [1.55, -1.4]], paint: black}
    - {lathe: [[0, -1.6], [1.9, -2.2], [1.8, 0], [0, 1.4]], paint: primary-cloth, keep: 0.5}

rags:
  <<: *greatcoat
  hips:
    - {lathe: [[0, -3], [5.7, -5], [4.6, -1.4], [3, 2.4]], scale: [1, 0.84, 1],
       paint: primary-cloth}
    - {lathe: [[3, 1.5], [3.4, 1.8], [3.2, 2.6], [2.9, 2.8]], scale: [1, 0.82, 1], paint: leather}
    - {plate: [[-1.4, 1.8], [-1.8, -7], [-0.5, -5.6], [0.6, -7.6], [1.7, -6], [1.4, 1.8]],
       thick: 0.5,
       at: [0, 3.5, 0], turn: [0, -16, 90], paint: secondary-cloth}
    - {fitting: skull, at: [2.9, 2, -1], scale: 0.5}
  torso:
    - {lathe: [[2.7, 2.4], [3.4, 7], [3.2, 9], [1.6, 9.9]], scale: [1, 0.72, 1],
       paint: primary-cloth}
    - {lathe: [[3.2, 7], [4.9, 7], [4.4, 9.2], [1.8, 10.6]], scale: [1.1, 0.66, 1],
       paint: primary-dark}
    - {box: [1.3, 0.5, 1.3], at: [0, 2.5, 6], turn: [0, 45, 0], paint: trim}
  shoulder: []
  upper_arm:
    - {tube: [[0, 0, 0, 1.3], [0, 0, -2.6, 1.35], [0, 0, -5.4, 1]], paint: skin}
  forearm:
    - {lathe: [[0.85, -5], [1.25, -1.4], [1.05, 0.2], [0, 1]], paint: skin}
    - {lathe: [[1.05, -4.6], [1.3, -2.8]], paint: leather}
  thigh:
    - {tube: [[0, 0, -2.4, 1.1], [0, 0, -7, 1.5]], paint: cloth}
  shin:
    - {lathe: [[1.15, -6.6], [1.6, -2.4], [1.5, 0.2], [0, 1.3]], paint: cloth}

light-armour:
  <<: *fatigues
  skeleton: {hip: 2, leg: [7.2, 7], ankle: 1.6, shoulder: [4.8, 0, 8.8], arm: [5.4, 6],
             neck: [0, 0.4, 10.6], back: [0, -2.8, 7]}
  torso:
    - {lathe: [[2.8, 2.4], [3.2, 5]], scale: [1, 0.76, 1], paint: cloth}
    - {lathe: [[2.8, 3.8], [3.4, 4.2], [4.4, 7.4], [4, 9.4], [2.4, 10.3], [0, 10.3]],
       scale: [1, 0.76, 1]}
    - {lathe: [[2.6, 9.6], [2.6, 11], [2.2, 11], [1.4, 10]], paint: primary-dark}
    - {box: [9, 0.8, 1.1], at: [0, 3, 6.8], turn: [0, 40, 0], paint: leather}
    - {box: [0.8, 0.8, 1.5], at: [-1.4, 3.5, 8], turn: [0, 40, 0], repeat: 4, step: [0.9, 0, -0.76],
       paint: brass}
  shoulder:
    - {lathe: [[0, -1], [2.6, -1], [2.6, -0.3], [2, 1.4], [0, 2.2]], at: [0.4, 0, 0.1],
       turn: [0, 22, 0], keep: 1.3}

ogre:
  skeleton: {hip: 3.6, leg: [7.4, 7], ankle: 2.2, shoulder: [8, 0, 14], arm: [8.2, 8.6],
             neck: [0, 2.6, 15.8], back: [0, -5, 11], stoop: 5, grip: 1.35}
  hips:
    - {ball: [6.4, 5, 3.8], at: [0, 0, 0.4], paint: cloth}
    - {lathe: [[6, 1], [6.6, 1.2], [6.7, 3.2], [6.2, 3.4]], scale: [1, 0.88, 1], at: [0, 0.6, 0],
       paint: leather}
    - {fitting: pouch, at: [5.8, -2.6, 1], turn: [0, 0, 115], scale: 1.7, mirror: true}
  torso:
    - {ball: [6.6, 6.2, 5.8], at: [0, 1, 6], paint: primary-cloth}
    - {ball: [7.6, 5.2, 5.4], at: [0, -0.2, 11.6], paint: primary-cloth}
    - {ball: [5.6, 3.8, 3], at: [0, 0.2, 15], paint: skin}
    - {lathe: [[3.6, 0], [3.5, 1], [2.9, 1.1], [0, 1.9]], at: [0, 5.9, 4.4], turn: [-104, 0, 0],
       paint: steel}
    - {tube: [[3.4, 6, 6, 0.6], [3.8, 4.3, 13, 0.7], [4.2, 0, 16.9, 0.7], [3.6, -4.8, 13, 0.7],
              [2.4, -4.6, 3.6, 0.6]], sides: 4, paint: leather, mirror: true}
    - {emblem: 4, at: [0, -5.45, 11.4], turn: [0, 0, 90]}
  shoulder:
    - {lathe: [[3.7, 0.2], [3.9, 0.4], [3.8, 1], [2.6, 2.9], [0, 3.7]], at: [0.3, 0, 0.2],
       turn: [0, 28, 0]}
  upper_arm:
    - {lathe: [[1.9, -8.4], [2.9, -5.4], [2.7, -3], [3.2, -0.6], [2.2, 1.8], [0, 2.6]], paint: skin}
  forearm:
    - {lathe: [[1.7, -7.4], [2.7, -2.6], [2.3, 0.2], [0, 1.8]], paint: skin}
    - {lathe: [[1.6, -6.9], [2.25, -6.8], [2.6, -4.6], [2.1, -4.5]], paint: leather}
  hand: [{fitting: fist, scale: 1.6}]
  thigh:
    - {lathe: [[2.5, -7.6], [3.4, -4.4], [3.3, 0.4]], paint: cloth}
  shin:
    - {lathe: [[2.2, -3.8], [3.1, -3], [2.8, 0.4], [0, 2]], paint: cloth}
    - {lathe: [[2.3, -7], [2.6, -3.4], [2.3, 0]], paint: boot, keep: 1.5}
  foot:
    - {box: [5, 7.8, 3], at: [0, 1.3, 1.5], taper: [0.85, 0.7], lean: -0.7, bevel: 0.9, paint: boot}

brute: &brute
  skeleton: {hip: 2.5, leg: [5.8, 5.6], ankle: 2, shoulder: [6.2, 0.4, 9.4], arm: [6.6, 7.2],
             neck: [0, 2.8, 11.2], back: [0, -4, 9.4], stoop: 22, grip: 1.12}
  hips:
    - {ball: [4.3, 3.3, 2.7], paint: cloth}
    - {lathe: [[3.9, 0.8], [4.4, 1], [4.4, 2.6], [3.9, 2.8]], scale: [1, 0.84, 1], paint: leather}
    - {box: [2.4, 0.8, 2.2], at: [0, 3.8, 1.7], paint: steel}
    - {plate: [[-1.9, 1], [-2.2, -4], [-0.8, -3], [0, -4.6], [1, -3.2], [2.1, -4], [1.9, 1]],
       thick: 0.6, at: [0, 3.7, 0], turn: [0, -10, 90], paint: secondary-cloth}
    - {fitting: pouch, at: [3.4, -2.6, 0.8], turn: [0, 0, 140], scale: 1.2, mirror: true}
  torso:
    - &brute-chest {lathe: [[3.7, 1.6], [4.4, 4], [5.7, 7.6], [5.2, 10.4], [3, 12], [0, 12.4]],
                    scale: [1, 0.8, 1], paint: primary-cloth}
    - &brute-neck {ball: [3.2, 3.2, 2.6], at: [0, 1.8, 10.8], paint: skin}
    - {tube: [[2.2, 3, 2.6, 0.5], [3, 3.9, 8, 0.55], [3.6, 0, 11.8, 0.55], [3, -3.9, 8, 0.55],
              [2.2, -3, 2.6, 0.5]], sides: 4, paint: leather, mirror: true}
    - {box: [4.6, 1, 4.6], at: [0, -4.4, 7.6], turn: [-4, 0, 0]}
    - {emblem: 3.5, at: [0, -4.96, 7.6], turn: [0, 4, 90]}
  shoulder:
    - {box: [4.2, 5, 1], at: [0.7, 0, 2.4], turn: [0, 24, 0], keep: 1.5}
    - {box: [2.4, 4.6, 0.8], at: [2.9, 0, 0.8], turn: [0, 58, 0], paint: iron}
    - {tube: [[0.9, -1.2, 2.6, 0.65], [1.8, -1.4, 4.9, 0]], repeat: 2, step: [0, 2.4, 0],
       paint: steel}
  upper_arm:
    - {lathe: [[1.5, -6.8], [2.4, -4.2], [2.1, -2.4], [2.65, -0.4], [1.8, 1.6], [0, 2.2]],
       paint: skin}
  forearm:
    - {lathe: [[1.4, -6.2], [2.3, -2], [1.9, 0.2], [0, 1.5]], paint: skin}
    - {lathe: [[1.3, -5.7], [1.9, -5.6], [2.15, -4], [1.7, -3.9]], paint: leather}
  hand: [{fitting: fist, scale: 1.35}]
  thigh:
    - {lathe: [[1.9, -6], [2.6, -3.6], [2.4, 0.4]], paint: cloth}
  shin:
    - {lathe: [[1.6, -2.8], [2.4, -2.2], [2.1, 0.3], [0, 1.6]], paint: cloth}
    - {lathe: [[1.9, -5.6], [1.8, -4], [2.1, -2.4], [1.7, 0]], paint: leather, keep: 2}
  foot:
    - {box: [4, 6.4, 2.6], at: [0, 1.1, 1.3], taper: [0.85, 0.7], lean: -0.6, bevel: 0.7,
       paint: boot}
    - {box: [4.2, 2.2, 2], at: [0, 3.5, 1], taper: [0.85, 0.6], lean: -0.3, bevel: 0.5,
       paint: steel}

armoured-brute:
  <<: *brute
  skeleton: {hip: 2.7, leg: [6, 5.8], ankle: 2, shoulder: [7.2, 0.4, 10], arm: [6.8, 7.4],
             neck: [0, 3.8, 11], back: [0, -4.6, 9], stoop: 14, grip: 1.25}
  torso:
    - *brute-chest
    - *brute-neck
    - {box: [9.6, 8.4, 8], at: [0, -0.6, 8], taper: [1.25, 1.1], bevel: 1.2}
    - {lathe: [[3, 0], [2.9, 0.9], [2.3, 1], [0, 1.6]], at: [0, 3.6, 4], turn: [-100, 0, 0],
       paint: iron}
    - {plate: [[-3.8, 0], [3.8, 0], [4.2, 3.8], [2.8, 2.3], [1.9, 3.2], [1, 2], [0, 3], [-1, 2],
               [-1.9, 3.2], [-2.8, 2.3], [-4.2, 3.8]], thick: 0.8, at: [0, 7.5, 8.6],
       turn: [0, -6, 90], paint: steel}
    - {box: [0.9, 4.6, 2.6], at: [3.8, 5.4, 9.8], paint: iron, mirror: true}
    - {tube: [[3, -5.6, 5, 1.1], [3.2, -6.6, 8, 1.1], [3.8, -6.4, 15, 1]], paint: iron,
       mirror: true}
    - {fitting: muzzle, at: [3.85, -6.4, 16.4], turn: [90, 0, 0], scale: 1.4, mirror: true}
    - {emblem: 3.6, at: [0, -5.2, 8.6], turn: [0, 3, 90]}
  shoulder:
    - {box: [6, 7.2, 4], at: [1, 0, 1.8], taper: [0.75, 0.8], turn: [0, 20, 0], bevel: 0.7}
    - {box: [6.4, 7.6, 0.9], at: [0.4, 0, 0.1], turn: [0, 20, 0], paint: secondary}
    - {tube: [[1.6, -1.8, 3.2, 0.85], [3, -2, 6.8, 0]], repeat: 3, step: [0, 1.9, 0], paint: bone}

runt:
  skeleton: {hip: 1.5, leg: [4.2, 4.2], ankle: 1, shoulder: [3, 0.2, 5.8], arm: [4.2, 4.6],
             neck: [0, 1.2, 6.8], back: [0, -2, 4.6], stoop: 14, grip: 0.72}
  hips:
    - {lathe: [[0, -1.2], [3.1, -2], [2.4, 1.2]], scale: [1, 0.84, 1], paint: primary-cloth}
    - {lathe: [[2.3, 0.6], [2.7, 0.7], [2.7, 1.6], [2.3, 1.7]], scale: [1, 0.88, 1], paint: leather}
    - {fitting: pouch, at: [2.4, -1.2, 0.4], turn: [0, 0, 115], scale: 0.8}
  torso:
    - {lathe: [[2.3, 1], [2.7, 3], [2.7, 5.6], [1.4, 6.9], [0, 7]], scale: [1, 0.82, 1],
       paint: primary-cloth}
    - {lathe: [[2.2, 5.9], [2, 6.9], [1, 7.4]], at: [0, 0.5, 0], paint: secondary-cloth}
  upper_arm:
    - {lathe: [[0.7, -4.3], [1, -2.2], [0.9, -1.4], [1.2, 0], [0, 1.1]], paint: skin, keep: 2}
  forearm:
    - {lathe: [[0.65, -4], [1, -1.2], [0.85, 0.2], [0, 0.8]], paint: skin, keep: 2}
  hand: [{fitting: fist, scale: 0.75}]
  thigh:
    - {tube: [[0, 0, 0, 1.3], [0, 0, -4.2, 0.9]], paint: skin, keep: 2}
  shin:
    - {lathe: [[0.75, -4.2], [1, -1.4], [0.8, -0.7], [1.1, 0.1], [0, 0.9]], paint: skin, keep: 2}
  foot:
    - {box: [2.2, 4.6, 1.4], at: [0, 1.2, 0.7], taper: [0.7, 0.5], lean: -0.9, bevel: 0.4,
       paint: skin}

slender: &slender
  skeleton: {hip: 1.5, leg: [7.8, 7.8], ankle: 1.4, shoulder: [3.6, 0, 8.4], arm: [5.4, 5.8],
             neck: [0, 0.2, 10], back: [0, -2, 7], grip: 0.92}
  hips:
    - {ball: [2.7, 2, 2.2], at: [0, 0, 0.4]}
    - {lathe: [[2.3, 1.4], [2.45, 1.6], [2.1, 2.7], [1.8, 2.8]], scale: [1, 0.85, 1], paint: trim}
    - {plate: [[-1.1, 1.6], [-1.5, -5], [0, -7.4], [1.5, -5], [1.1, 1.6]], thick: 0.45,
       at: [0, 2.3, 0], turn: [0, -8, 90], paint: secondary-cloth}
  torso:
    - {lathe: [[2, 2], [1.8, 3.4], [2.3, 5.4]], scale: [1, 0.8, 1], paint: black, keep: 2}
    - {lathe: [[1.6, 4], [2.4, 4.6], [3.4, 7.4], [3, 9], [1.2, 9.8]], scale: [1, 0.74, 1]}
    - {box: [2.5, 1.2, 2.4], at: [1.35, 1.9, 7.5], taper: [1.15, 1], turn: [0, -14, 20],
       mirror: true}
    - {ball: [0.55, 0.5, 0.8], at: [0, 2.5, 6.4], paint: glow}
    - {tube: [[0, 0, 9.2, 1.1], [0, 0.2, 10.8, 0.95]], paint: black}
  shoulder:
    - {tube: [[-1.2, 0, 0.3, 1], [0.5, 0, 0.5, 1.65], [2, 0, 1.2, 0.9], [3, 0, 2.4, 0]], keep: 1.3}
  upper_arm:
    - {tube: [[0, 0, 0, 1.15], [0, 0, -2.4, 1.15], [0, 0, -5.5, 0.85]], paint: primary-dark,
       keep: 2}
  forearm:
    - {lathe: [[0.75, -5], [1.25, -1.4], [1, 0], [0, 1.2]], keep: 2}
  hand: [{fitting: gauntlet, scale: 0.66}]
  thigh:
    - {lathe: [[1, -7.9], [1.7, -3.2], [1.5, 0.4]]}
  shin:
    - {lathe: [[0.9, -7.8], [0.85, -6.2], [1.45, -2.6], [1, 0.2]], keep: 1.3}
    - {tube: [[0, 0.6, -2, 0.5], [0, 0.8, -0.2, 1], [0, 1.5, 2, 0]], paint: secondary}
  foot:
    - {box: [2, 4.8, 1.8], at: [0, 1.2, 0.9], taper: [0.7, 0.4], lean: -1.1, paint: primary-dark}

robed:
  <<: *slender
  hips:
    - {lathe: [[0, -12], [6.4, -14.2], [6.2, -13], [4.4, -5], [2.2, 2.4]], scale: [1, 0.92, 1],
       paint: primary-cloth}
    - {lathe: [[6.45, -14.2], [6.55, -13.9], [6.15, -12.4], [5.9, -12.3]], scale: [1, 0.92, 1],
       paint: secondary-cloth}
    - {lathe: [[2.3, 1.2], [2.7, 1.4], [2.2, 2.8], [1.8, 2.9]], paint: trim}
    - {box: [3, 0.5, 13], at: [0, 4.1, -4.6], taper: [0.6, 1], turn: [14, 0, 0],
       paint: secondary-cloth}
  forearm:
    - {lathe: [[0, -3.8], [2, -4.5], [1.2, 0], [0, 1]], paint: primary-cloth, keep: 2}
  thigh: []
  shin: []
  foot: []

skeleton: &skeleton
  skeleton: {hip: 2, leg: [7.4, 7.4], ankle: 1.3, shoulder: [4.7, 0, 9.6], arm: [5.8, 6.2],
             neck: [0, 1.6, 10.6], back: [0, -2.6, 8], stoop: 9}
  hips:
    - {plate: [[-2.9, 1.9], [-2.2, -0.4], [0, -1.6], [2.2, -0.4], [2.9, 1.9], [0, 0.7]], thick: 2,
       turn: [0, 0, 90], paint: steel, keep: 2}
  torso:
    - {tube: [[0, -0.3, 0.5, 0.65], [0, -1.4, 6, 0.65], [0, -1, 10, 0.65], [0, 1.4, 11.4, 0.6]],
       paint: iron, keep: 3}
    - {box: [1.8, 1.7, 0.6], at: [0, -0.5, 1.8], repeat: 3, step: [0, -0.25, 1.1], paint: steel}
    - {ball: [2.3, 1.7, 2.5], at: [0, 0.2, 7.4], paint: black}
    - {tube: [[0.3, -1.7, 8.4, 0.4], [3.3, 0, 8.2, 0.5], [2.4, 2, 7.9, 0.45], [0.3, 2.6, 8.2, 0.4]],
       sides: 4, repeat: 3, step: [-0.22, -0.1, -1.3], paint: steel, mirror: true}
    - {box: [6.6, 4, 1.7], at: [0, 0, 9.7], taper: [1.1, 0.8], bevel: 0.5}
    - {box: [1.1, 0.8, 4], at: [0, 2.6, 7.4], taper: [1.8, 1]}
    - {ball: [0.6, 0.4, 0.6], at: [0, 3, 8.3], paint: glow}
  shoulder:
    - {plate: [[-2.4, -0.6], [-2.8, 1.6], [-1.2, 2.8], [1.4, 2.4], [2.3, 0.4], [1.8, -0.8]],
       thick: 2.8, at: [0.3, 0, 0], turn: [0, 16, 0], bevel: 0.6}
    - {emblem: 2.3, at: [1.98, -0.1, 0.5], turn: [0, 16, 0]}
  upper_arm:
    - {tube: [[0, 0, 0, 0.8], [0, 0, -5.8, 0.6]], paint: steel, keep: 3}
  forearm:
    - {ball: 1, paint: iron}
    - {tube: [[0, 0, 0, 0.85], [0, 0, -5.4, 0.6]], paint: steel, keep: 3}
  hand:
    - {box: [1.9, 2.2, 2], paint: steel}
  thigh:
    - {ball: 1.15, paint: iron}
    - {tube: [[0, 0, 0, 1.1], [0, 0, -3.5, 0.75], [0, 0, -7.4, 0.9]], paint: steel, keep: 2}
  shin:
    - {ball: 1.2, paint: iron}
    - {tube: [[0, -0.3, 0, 0.65], [0, -0.3, -7.4, 0.6]], paint: steel, keep: 3}
    - {box: [1.2, 0.9, 6], at: [0, 0.6, -3.2], taper: [1.7, 1.4]}
  foot:
    - {box: [2.4, 4.8, 1.5], at: [0, 1.2, 0.75], taper: [0.6, 0.4], lean: -1.1, paint: steel}

beast: &beast
  skeleton: {hip: 2.3, leg: [7, 8.4], ankle: 1, shoulder: [4, 0.6, 9.4], arm: [5.6, 6],
             neck: [0, 0.8, 12], back: [0, -3, 8], stoop: 42}
  hips:
    - {ball: [2.8, 2.6, 2.4], paint: skin}
    - {tube: [[0, -1, 0, 2.1], [0.5, -6, -1.2, 1.5], [-2, -10.5, 0, 1], [-6, -11.5, 3, 0.6]],
       paint: skin}
    - {tube: [[-5.6, -11.5, 2.6, 0.6], [-6.6, -11.3, 3.8, 1.2], [-8.2, -10.4, 7.4, 0]]}
    - {fitting: scute, at: [0, -2.6, 1], turn: [90, 0, 0], scale: 0.5, repeat: 3,
       step: [0.1, -2, -0.7]}
  torso:
    - &thorax {lathe: [[1.9, 0.6], [1.8, 3], [3.8, 7], [4, 9.6], [2.4, 12], [1.6, 13]], paint: skin}
    - &ribs {tube: [[3.4, 0.6, 8.8, 0.5], [2.5, 2.8, 8.2, 0.55], [0.2, 3.7, 8.8, 0.4]], sides: 4,
             repeat: 3, step: [-0.3, -0.35, -1.4], paint: bone, mirror: true}
    - &carapace {fitting: scute, at: [0, -0.9, 3.2], scale: 0.95, repeat: 2, step: [0, -0.8, 2.2]}
    - &mantle {fitting: scute, at: [0, -1.8, 7.8], scale: 1.4, repeat: 2, step: [0, 0.3, 2.6]}
    - {fitting: scything-arm, at: [2.8, -0.6, 10], turn: [40, 10, 14], mirror: true}
  shoulder:
    - {ball: [2.1, 2.3, 2.2]}
    - {tube: [[1.2, 0, 0.8, 0.8], [3.6, -0.8, 2, 0]], paint: secondary}
  upper_arm:
    - {tube: [[0, 0, 0, 1.5], [0, 0, -2.6, 1.5], [0, 0, -5.6, 0.9]], paint: skin, keep: 2}
  forearm:
    - {tube: [[0, -0.6, 2, 0], [0, 0, -0.8, 1.3], [0, 0, -5.6, 0.8]], paint: skin, keep: 2}
    - {ball: [1.1, 1.4, 2.5], at: [0.6, -0.2, -2.4]}
  hand:
    - {ball: [1.3, 1.4, 1.1], paint: skin}
  thigh:
    - {lathe: [[1, -7.2], [2.3, -3], [2.2, -0.4], [0, 1.6]], paint: skin}
    - {ball: [2, 1.6, 3.6], at: [0.6, 1.2, -3]}
  # The hock bends backwards, like a bird's.
  shin:
    - {tube: [[0, 0.2, 0.4, 1.35], [0, -2.4, -3.8, 1], [0, 0, -8.4, 0.85]], paint: skin}
    - {tube: [[0, -0.3, -0.6, 1.35], [0, 1, 1.8, 0]]}
    - {tube: [[0, -2.3, -3.9, 0.9], [0, -4.4, -2.6, 0]], paint: bone}
  foot:
    - {ball: [1.4, 1.6, 1], at: [0, 0.3, 1], paint: skin}
    - {tube: [[0.6, 0.8, 1.1, 0.7], [1, 2.4, 1.1, 0.55], [1.2, 3.8, 0, 0]], paint: black,
       mirror: true}

small-beast:
  <<: *beast
  torso: [*thorax, *ribs, *carapace, *mantle]

monster:
  <<: *beast
  skeleton: {hip: 3.2, leg: [6.4, 7.6], ankle: 1.4, shoulder: [6, 1.2, 9], arm: [5.8, 6.4],
             neck: [0, 4, 12], back: [0, -5, 10], stoop: 26, grip: 1.15}
  hips:
    - {ball: [4, 3.6, 3], paint: skin}
    - {tube: [[0, -1, 0, 2.8], [0.5, -6, -2.5, 2], [-2, -10, -3, 1.3], [-6, -10.5, -1, 0.7]],
       paint: skin}
    - {tube: [[-5.4, -10.6, -1.4, 0.7], [-6.8, -10.2, -0.4, 1.5], [-9.6, -9, 2, 0]], paint: bone}
    - {fitting: scute, at: [0, -3, 1.2], turn: [110, 0, 0], scale: 0.75, repeat: 3,
       step: [0, -2.2, -1.2]}
  torso:
    - {lathe: [[3, 0.6], [3.2, 2.6], [5.6, 6.6], [5.8, 9.6], [3.6, 12.6], [0, 13.6]], paint: skin}
    - {tube: [[5.3, 1, 8.8, 0.7], [3.8, 4.4, 8.2, 0.8], [0.2, 5.7, 8.8, 0.55]], repeat: 4,
       step: [-0.4, -0.55, -1.55], paint: bone, mirror: true}
    - {fitting: scute, at: [0, -1.6, 3], scale: 1.35, repeat: 2, step: [0, -0.9, 2.6]}
    - {fitting: scute, at: [0, -2.2, 8.4], scale: 1.9, repeat: 2, step: [0, 0.7, 3.2]}
    - {ball: [5.4, 5, 2.6], at: [0, 0.4, 14], turn: [20, 0, 0]}
    - {tube: [[2.4, -3, 13, 1.4], [3, -5, 16.4, 0.9], [3.4, -6.2, 17.6, 1.15]], repeat: 2,
       step: [0.2, -2, -3.4], paint: primary-dark, mirror: true}
    - {tube: [[0, 1, 15.6, 1], [0, -0.2, 18.4, 0.6], [0, -2, 20, 0]], repeat: 2,
       step: [0, -2.6, -1],
       paint: bone}
    - {fitting: scything-arm, at: [4.6, 0, 11.4], turn: [20, 14, 10], scale: 1.3, mirror: true}
  shoulder:
    - {ball: [2.9, 3, 2.7]}
    - {tube: [[1.8, 0, 1, 0.9], [4.6, -0.8, 2.6, 0]], paint: bone}
  upper_arm:
    - {tube: [[0, 0, 0, 2], [0, 0, -2.8, 2], [0, 0, -5.8, 1.3]], paint: skin}
  forearm:
    - {tube: [[0, -0.8, 2.8, 0], [0, 0, -0.8, 2], [0, 0, -6, 1.3]], paint: skin}
    - {ball: [1.5, 1.9, 3], at: [0.8, -0.3, -2.6]}
  hand:
    - {ball: [1.8, 1.9, 1.5], paint: skin}
  thigh:
    - {lathe: [[1.6, -6.6], [3, -3], [2.9, -0.4], [0, 2]], paint: skin}
    - {ball: [2.6, 1.9, 3.6], at: [0.7, 1.6, -3]}
  shin:
    - {tube: [[0, 0.2, 0.4, 2.1], [0, -2, -3.6, 1.7], [0, 0, -7.6, 1.5]], paint: skin}
    - {tube: [[0, -0.4, -0.8, 2.1], [0, 0.6, 0.8, 1.6], [0, 2.2, 2.8, 0]]}
    - {tube: [[0, -2, -3.8, 1.4], [0, -5, -2, 0]], paint: bone}
  foot:
    - {lathe: [[2.5, 0], [2.2, 1.4], [1.2, 2.6]], at: [0, 0.3, 0], paint: primary-dark}
    - {tube: [[1, 1.2, 1.2, 1], [1.5, 3, 1.1, 0.75], [1.7, 4.6, 0, 0]], paint: bone, mirror: true}

# Sinew on a beast's legs.
daemon:
  <<: *beast
  skeleton: {hip: 2.1, leg: [7, 8.4], ankle: 1, shoulder: [4.3, 0.2, 9.6], arm: [5.8, 6.2],
             neck: [0, 1.2, 11.6], back: [0, -2.6, 8], stoop: 16}
  hips:
    - {ball: [2.7, 2.2, 2.2], paint: skin}
    - {lathe: [[2.3, 0.8], [2.8, 1], [2.5, 2.2], [2, 2.3]], scale: [1, 0.88, 1], paint: brass}
    - {plate: [[-1.4, 1.2], [-1.7, -5.4], [-0.5, -4.2], [0.4, -6.4], [1.6, -4.8], [1.4, 1.2]],
       thick: 0.5, at: [0, 2.5, 0], turn: [0, -8, 90], paint: primary-cloth}
    - {fitting: skull, at: [0, 2.3, 0.3], scale: 0.5}
    - {tube: [[0, -1.4, 0, 1], [0.6, -5, -3, 0.7], [3, -8, -2, 0.5], [4.6, -9, 2, 0]],
       paint: skin-dark}
  torso:
    - {lathe: [[2, 1], [1.8, 3.6], [3.7, 7.4], [3.9, 9.6], [1.7, 11.2], [1.3, 12.6]],
       scale: [1, 0.76, 1], paint: skin}
    - {ball: [1.9, 1.2, 1.5], at: [1.7, 2.1, 8.6], paint: skin, mirror: true}
    - {lathe: [[2.6, 10.3], [2.3, 11.6], [1.5, 11.7]], at: [0, 0.3, 0], paint: brass}
    - {tube: [[0, -1.2, 4.6, 0.8], [0, -4.6, 6.4, 0]], repeat: 3, step: [0, -0.5, 2.3],
       paint: black}
  shoulder:
    - {lathe: [[0, -0.6], [2.2, -0.6], [1.8, 1.1], [0, 1.9]], at: [0.3, 0, 0.1], turn: [0, 26, 0]}
    - {tube: [[0.8, 0, 1.2, 0.7], [2.2, -0.3, 4, 0]], paint: brass}
  forearm:
    - {tube: [[0, -0.6, 2, 0], [0, 0, -0.8, 1.3], [0, 0, -5.8, 0.8]], paint: skin, keep: 2}
    - {lathe: [[1.05, -5], [1.35, -3]], paint: brass}
  thigh:
    - {lathe: [[1, -7.2], [2.1, -3], [2, -0.4], [0, 1.6]], paint: skin}
  shin:
    - {tube: [[0, 0.2, 0.4, 1.3], [0, -2.4, -3.8, 0.95], [0, 0, -8.4, 0.8]], paint: skin}
  foot:
    - {lathe: [[1.7, 0], [1.4, 1.2], [0.8, 2.2]], at: [0, 0.4, 0], paint: black}

# Iron plates over molten metal.
molten:
  <<: *slender
  skeleton: {hip: 1.9, leg: [7.8, 7.8], ankle: 1.4, shoulder: [4.6, 0, 9], arm: [5.6, 6],
             neck: [0, 0.3, 10.6], back: [0, -2.4, 7]}
  hips:
    - {ball: [3.1, 2.3, 2.3], at: [0, 0, 0.4], paint: skin}
    - {lathe: [[2.7, 1.2], [3, 1.4], [2.5, 2.8], [2.1, 2.9]], scale: [1, 0.85, 1], paint: brass}
    - {plate: [[-1.4, 1.6], [-1.9, -7], [0, -10], [1.9, -7], [1.4, 1.6]], thick: 0.45,
       at: [0, 2.7, 0], turn: [0, -8, 90], paint: primary-cloth}
    - {plate: [[-2.2, 1.6], [-3, -8], [0, -11], [3, -8], [2.2, 1.6]], thick: 0.45,
       at: [0, -2.5, 0], turn: [0, 12, 90], paint: primary-cloth}
    - {ball: [0.7, 0.5, 0.9], at: [0, 2.8, 2], paint: glow}
  torso:
    - {lathe: [[2.1, 2], [2, 3.6], [3.2, 6.6], [1.2, 11.4]], scale: [1, 0.8, 1], paint: glow}
    - {lathe: [[2.3, 5], [3.1, 5.4], [4.2, 8], [3.7, 9.8], [1.5, 10.4]], scale: [1, 0.72, 1],
       paint: skin}
    - {box: [1.5, 0.8, 0.8], at: [0.9, 1.6, 3.4], repeat: 2, step: [0.1, 0.25, 1.05], paint: skin,
       mirror: true}
    - {box: [3, 1.2, 2.7], at: [1.8, 2.3, 8.1], taper: [1.15, 1], turn: [0, -14, 20], paint: brass,
       mirror: true}
    - {ball: [0.7, 0.6, 1.1], at: [0, 2.9, 7], paint: glow}
  shoulder:
    - {tube: [[-1.4, 0, 0.4, 1.2], [0.6, 0, 0.7, 2.1], [2.6, 0, 1.8, 1.1], [3.8, 0, 4.2, 0]],
       paint: brass, keep: 1.3}
  upper_arm:
    - {tube: [[0, 0, 0, 1.45], [0, 0, -2.4, 1.5], [0, 0, -5, 1.05]], paint: skin, keep: 2}
  forearm:
    - {ball: 1.2, paint: glow}
    - {lathe: [[0.9, -5.2], [1.55, -1.8], [1.2, -0.7]], paint: skin, keep: 2}
    - {lathe: [[1.15, -5], [1.45, -3.6]], paint: brass}
  hand: [{ball: [1.2, 1.3, 1.3], paint: glow}]
  thigh:
    - {lathe: [[1.2, -7.1], [2.1, -3.2], [1.8, 0.4]], paint: skin}
    - {tube: [[0.4, 1.7, -1, 0.2], [-0.3, 2, -3.2, 0.3], [0.3, 1.3, -6.4, 0.2]], paint: glow}
  shin:
    - {ball: 1.35, paint: glow}
    - {lathe: [[1.1, -7.8], [1.05, -6.2], [1.8, -2.8], [1.3, -0.7]], paint: skin, keep: 1.3}
    - {tube: [[0, 0.7, -6.4, 0.5], [0, 1.1, -1, 1.1], [0, 2, 2.4, 0]], paint: brass}
  foot:
    - {box: [2.4, 5.4, 2], at: [0, 1.3, 1], taper: [0.7, 0.4], lean: -1.1, paint: skin}

gladiator:
  <<: *slender
  torso:
    - {lathe: [[2, 2], [1.7, 3.6], [2.3, 5.8]], scale: [1, 0.8, 1], paint: skin, keep: 2}
    - {lathe: [[2, 5.2], [2.5, 5.6], [3.1, 7.6], [2.8, 9], [1.2, 9.8]], scale: [1, 0.76, 1]}
    - {tube: [[0, 0, 9.2, 1], [0, 0.2, 10.8, 0.85]], paint: skin}
  upper_arm:
    - {tube: [[0, 0, 0, 1.1], [0, 0, -2.4, 1.05], [0, 0, -5.5, 0.8]], paint: skin, keep: 2}
  thigh:
    - {lathe: [[1, -7.9], [1.65, -3.2], [1.5, 0.4]], paint: skin}

motley:
  <<: *slender
  shoulder:
    - {ball: [1.7, 1.6, 1.5], at: [0.3, 0, 0.2], paint: secondary, keep: 1.3}
  thigh:
    - {lathe: [[1, -7.9], [1.7, -3.2], [1.5, 0.4]], paint: secondary}
    - {box: [1.5, 3.4, 1.5], at: [0, 0, -1], turn: [0, 45, 0], repeat: 3, step: [0, 0, -2.15],
       paint: black}
    - {box: [3.4, 1.5, 1.5], at: [0, 0, -1], turn: [45, 0, 0], repeat: 3, step: [0, 0, -2.15],
       paint: glow}

heavy-skeleton:
  <<: *skeleton
  shoulder:
    - {box: [4, 6, 4.2], at: [0.6, 0, 1.4], taper: [0.8, 0.75], turn: [0, 14, 0], bevel: 0.7}
    - {emblem: 2.8, at: [2.5, 0, 1], turn: [0, 8, 0]}
  thigh:
    - {box: [2.2, 2.4, 7.6], at: [0, 0, -3.6], taper: [1.35, 1.3], paint: steel, keep: 2}
  shin:
    - {box: [2.6, 2.8, 7.6], at: [0, 0.2, -3.5], taper: [1.1, 1.1], bevel: 0.5}

legless-skeleton: &legless-skeleton
  <<: *skeleton
  thigh: []
  shin: []
  foot: []

tailed-skeleton:
  <<: *legless-skeleton
  hips:
    - {tube: [[0, 0, 2, 1.3], [0, 1.6, -4, 1.3], [0, 0, -10, 1.1], [0, -5, -12, 0.9], [0, -9, -8, 0.7],
              [0, -8, -1, 0]], paint: steel, keep: 6}
    - {box: [4, 2.6, 0.7], at: [0, 1.2, -1.4], repeat: 4, step: [0, 0, -1.9]}

stout:
  <<: *fatigues
  skeleton: &stout {hip: 2.2, leg: [4, 3.9], ankle: 1.6, shoulder: [4.9, 0, 7.4], arm: [4.4, 5],
                    neck: [0, 0.6, 8.8], back: [0, -3.2, 5.6]}
  hips:
    - {ball: [4.2, 3.3, 2.4], paint: cloth}
    - {lathe: [[4, 0.8], [4.4, 0.9], [4.5, 2.2], [4, 2.3]], scale: [1, 0.84, 1], paint: leather}
    - {box: [2.2, 0.6, 1.7], at: [0, 3.8, 1.5], paint: brass}
    - {fitting: pouch, at: [3.6, -2.2, 0.8], turn: [0, 0, 125], mirror: true}
  torso:
    - {lathe: [[3.9, 2], [4.6, 4.4], [4.3, 7.4], [2.4, 8.8], [0, 9]], scale: [1, 0.82, 1],
       paint: primary-cloth}
    - {lathe: [[4.2, 0], [4.7, 0.3], [4.2, 0.6]], at: [0, 0, 3.2], scale: [1, 0.82, 1], repeat: 3,
       step: [0, 0, 1.3], paint: primary-dark, keep: 0.4}
  thigh:
    - {lathe: [[1.8, -4.2], [2.2, -2], [2.1, 0.4]], paint: cloth}
  shin:
    - {lathe: [[1.6, -3.9], [1.7, -1.6], [2.1, -1.2], [1.9, 0.2], [0, 1]], paint: boot, keep: 2}
  foot:
    - {box: [3.4, 5.2, 2], at: [0, 1, 1], taper: [0.8, 0.7], lean: -0.5, bevel: 0.6, paint: boot}

stout-armour:
  <<: *fatigues
  skeleton: {<<: *stout, hip: 2.6, shoulder: [6, 0, 7.4], neck: [0, 2.2, 8.2], back: [0, -4.6, 7]}
  hips:
    - {ball: [4.6, 3.8, 2.4], paint: iron}
  torso:
    - {ball: [5.6, 5, 6.2], at: [0, -0.4, 5.8]}
    - {ball: [4, 3.2, 3.6], at: [0, -1.4, 10.6], paint: primary-dark}
    - {lathe: [[5, 2.6], [5.7, 2.8], [5.9, 4], [5.4, 4.2]], at: [0, -0.4, 0], scale: [1, 0.9, 1],
       paint: trim}
    - {emblem: 3.6, at: [0, -5.5, 6], turn: [0, 0, 90]}
  shoulder:
    - {ball: [2.6, 2.9, 2.5], at: [0.4, 0, 0.4], paint: secondary}
  upper_arm:
    - {tube: [[0, 0, 0, 1.7], [0, 0, -4.4, 1.5]], paint: iron}
  forearm:
    - {lathe: [[1.3, -4.2], [2, -3.8], [1.9, -0.6], [0, 1]]}
  hand: [{fitting: gauntlet}]
  thigh:
    - {tube: [[0, 0, 0, 2], [0, 0, -4, 1.8]], paint: iron}
  shin:
    - {lathe: [[2.7, -4], [2.2, -0.4], [0, 1.2]], keep: 2}
  foot:
    - {box: [4.4, 6, 2], at: [0, 1, 1], taper: [0.8, 0.7], lean: -0.5, bevel: 0.6}
