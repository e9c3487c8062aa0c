# Small parts that others share, through `fitting: name`.
tuft:
  - {tube: [[0, 0, 0, 0.6], [0.2, 0.2, 3, 0]], sides: 3, paint: grass}
  - {tube: [[0.4, 0, 0, 0.55], [1.6, 0.6, 2.2, 0]], sides: 3, paint: grass, mirror: true}
  - {tube: [[0.2, -0.4, 0, 0.55], [0.8, -1.4, 2.1, 0]], sides: 3, paint: grass, mirror: true}
  - {tube: [[0, 0.4, 0, 0.55], [-0.2, 1.6, 2, 0]], sides: 3, paint: grass}

stones:
  - {box: [2.2, 1.6, 1.3], taper: [0.6, 0.6], turn: [10, 12, 30], paint: stone, bevel: 0}
  - {box: [1.2, 1, 0.9], taper: [0.6, 0.6], at: [1.7, 0.9, 0], turn: [0, 15, 70], paint: stone}

pouch:
  - {box: [1.9, 1.3, 2.2], paint: leather}

fist:
  - {box: [2.5, 2.7, 2.5], bevel: 0.7, paint: skin}
  - {box: [2.3, 1.4, 0.1], at: [0.15, 0.68, -0.55], repeat: 3, step: [0, 0, 0.55], paint: skin-dark,
     keep: 0.3}

gauntlet:
  - {box: [2.7, 2.9, 2.7], bevel: 0.6, paint: primary-dark, keep: 0.8}

eyes:
  - {box: [0.8, 0.4, 0.32], at: [0.85, 0, -0.1], turn: [0, 0, 22], paint: bone, mirror: true}
  - {box: [0.34, 0.4, 0.34], at: [0.78, 0.08, -0.1], paint: black, mirror: true}
  - {box: [1.1, 0.5, 0.24], at: [0.85, 0.04, 0.2], turn: [0, -10, 22], paint: hair, mirror: true}

lenses:
  - {box: [1.3, 0.6, 0.6], at: [1.05, 0, 0], turn: [0, -14, 26], paint: glow, mirror: true, keep: 3}

pistol-grip:
  - {box: [1.1, 1.3, 3], at: [0, -0.2, 0], lean: 0.5, paint: black}

# Opens towards +y.
muzzle:
  - {lathe: [[0.9, -1.2], [1, 0], [0.6, 0]], turn: [-90, 0, 0], paint: steel}
  - {lathe: [[0.62, 0], [0, -0.2]], turn: [-90, 0, 0], paint: black}

skull:
  - {ball: [1.9, 2.1, 1.9], at: [0, 0, 2.4], paint: bone}
  - {box: [1.8, 1.7, 1.8], at: [0, 1, 0.7], taper: [1.3, 1.1], paint: bone}
  - {box: [0.95, 0.6, 0.9], at: [0.8, 1.75, 2], turn: [0, 0, 22], paint: black, mirror: true}

# A disc with the side's emblem, facing +x.
roundel:
  - {lathe: [[1.9, -0.9], [1.9, 0.3], [1.65, 0.5], [0, 0.5]], turn: [0, 90, 0], keep: 0.5}
  - {emblem: 2.9, at: [0.56, 0, 0]}

scroll:
  - {ball: [0.6, 0.4, 0.6], at: [0, 0.2, 0], paint: red}
  - {plate: [[-0.5, 0], [-0.7, -2.8], [0, -2.3], [0.5, -2.7], [0.5, 0]], thick: 0.25,
     turn: [0, 0, 90],
     paint: parchment}

# One plate of a carapace, bulging towards -y.
scute:
  - {ball: [3.3, 2.2, 2.3], turn: [-24, 0, 0]}
  - {tube: [[0, -1.6, 0.4, 0.7], [0, -3.6, -0.9, 0]], sides: 4, paint: secondary}

scything-arm:
  - {tube: [[0, 0, 0, 1.3], [2.8, -0.8, 3.6, 1], [3.6, 2, 7, 0.9]], paint: skin, keep: 4}
  - {tube: [[2.8, -0.7, 3.6, 0.95], [4, -3, 3.4, 0]]}
  - {plate: [[0.8, 7], [3, 8.9], [6.6, 9], [10, 6.6], [12.2, 0.8], [8.6, 4], [5.8, 5.4],
     [2.2, 5.6]],
     thick: 1.1, at: [3.6, 0, 0], paint: bone, bevel: 0.45, keep: 3}
  - {ball: [1.25, 2.4, 1.7], at: [3.6, 2.6, 7.3], turn: [20, 0, 0]}

human-face:
  - {ball: [1.95, 2.2, 2.3], at: [0, 0.2, 2.4], paint: skin}
  - {box: [2.1, 2.3, 2], at: [0, 0.95, 1], taper: [1.5, 1.1], bevel: 0.55, paint: skin, keep: 0.5}
  - {box: [0.75, 0.9, 1.1], at: [0, 2.35, 2], taper: [0.5, 0.4], lean: -0.15, paint: skin}
  - {fitting: eyes, at: [0, 2.1, 2.55]}
  - {box: [1.1, 0.3, 0.2], at: [0, 2.12, 1], paint: gum}

brute-face:
  - {ball: [2.5, 2.8, 2.3], at: [0, 0.8, 2.4], paint: skin}
  - {box: [4.4, 3.8, 2.1], at: [0, 2.5, 0], taper: [1.12, 1.12], turn: [-8, 0, 0], bevel: 0.65,
     paint: skin}
  - {box: [3.8, 2.8, 1], at: [0, 2.5, 1.1], paint: gum, bevel: 0}
  - {box: [3.4, 2, 1], at: [0, 2.9, 1.9], taper: [0.7, 0.8], paint: skin}
  - {box: [1.3, 0.9, 0.8], at: [0, 3.6, 2.5], taper: [0.6, 0.6], paint: skin-dark}
  - {box: [2.2, 1.2, 0.75], at: [1.1, 3.05, 3.5], turn: [0, -16, 18], paint: skin, mirror: true}
  - {box: [0.85, 0.5, 0.5], at: [1.15, 3.2, 2.85], turn: [0, -14, 20], paint: glow, mirror: true}
  - {tube: [[1.7, 4, 0.5, 0.5], [2.1, 4.4, 2.9, 0]], sides: 5, paint: bone, mirror: true, keep: 8}
  - {tube: [[-0.75, 4.3, 0.6, 0.36], [-0.75, 4.4, 1.8, 0]], sides: 4, repeat: 3, step: [0.75, 0, 0],
     paint: bone}
  - {tube: [[2.1, 0.6, 2.4, 0.95], [4.6, -0.8, 3.9, 0]], sides: 4, paint: skin, mirror: true}

horn:
  - {tube: [[0, 0, 0, 0.9], [2, 0, 0.8, 0.8], [2.9, 0.5, 2.8, 0.5], [2.4, 1.2, 4.8, 0]],
     paint: bone, keep: 2.5}

helm:
  - {lathe: [[1.9, 0], [2.5, 1], [2.55, 3], [1.9, 4.4], [0, 5]], scale: [1, 1.08, 1]}
  - {box: [2.9, 2.2, 2.3], at: [0, 2.1, 1.2], taper: [0.45, 0.7], lean: -0.2, paint: secondary}
  - {box: [0.22, 0.3, 1.2], at: [-0.5, 3.05, 0.9], turn: [12, 0, 0], repeat: 3, step: [0.5, 0, 0],
     paint: black}
  - {fitting: lenses, at: [0, 2.4, 2.7]}
  - {box: [2.3, 0.9, 0.5], at: [1.05, 2.3, 3.3], turn: [0, -10, 24], mirror: true}
  - {box: [1, 4, 0.9], at: [0, 0.1, 4.6]}
  - {tube: [[2, 0, 2, 1.1], [2.85, 0, 2, 0.9]], paint: iron, mirror: true}

fangs:
  - {tube: [[1.2, 0, 0, 0.32], [1.2, 0.1, -1.3, 0]], sides: 3, repeat: 3, step: [-0.42, 0.7, 0],
     paint: bone, mirror: true}

hilt:
  - {tube: [[0, 0, -2, 0.55], [0, 0, 1.6, 0.55]], paint: leather}
  - {ball: 0.8, at: [0, 0, -2.1], paint: brass}
  - {box: [1.1, 4.2, 0.8], at: [0, 0, 1.8], paint: brass}

haft:
  - {tube: [[0, 0, -3, 0.55], [0, 0, 11, 0.55]], paint: wood, keep: 2}

pole:
  - {tube: [[0, -1.6, -2, 0.45], [0, -1.6, 18, 0.42]], paint: iron, keep: 4}

# Vehicle fittings. A wheel turns about x.
wheel:
  - {lathe: [[0, -3.4], [8, -3.4], [10, -2.2], [10, 2.2], [8, 3.4], [6, 3.4], [5.4, 2]],
     turn: [0, 90, 0], paint: black}
  - {lathe: [[5.6, 2], [2.6, 2.4], [2.2, 3.8], [0, 4]], turn: [0, 90, 0], paint: steel,
     mirror: true}

road-wheel:
  - {lathe: [[5, 0], [5, 1.6], [4.5, 1.9], [3.8, 1], [1.8, 1], [1.4, 2.4], [0, 2.4]], sides: 10,
     turn: [0, 90, 0], paint: primary-dark}

hatch:
  - {lathe: [[7, 0], [7, 2], [6.6, 2.4], [5.6, 2.4], [5.4, 1.6]], paint: primary-dark}
  - {lathe: [[5.3, 1.6], [5.2, 3], [3.4, 3.9], [0, 4.2]]}
  - {box: [3.6, 2, 1.4], at: [0, -5.2, 3], paint: steel}
  - {box: [3, 0.7, 0.9], at: [0, 2, 4.3], paint: steel}

headlamp:
  - {box: [4.6, 4, 3.8], paint: iron}
  - {ball: [1.5, 0.7, 1.4], at: [0, 2, 0], paint: lamp}

grille:
  - {box: [16, 12, 1], paint: black, bevel: 0}
  - {box: [16.4, 0.9, 1], at: [0, -5, 0.6], repeat: 6, step: [0, 2, 0], paint: steel}

exhaust:
  - {tube: [[0, 0, 0, 2], [0, 0, 11, 2]], paint: iron}
  - {fitting: muzzle, at: [0, 0, 16], turn: [90, 0, 0], scale: [1.6, 4.4, 1.6]}

rivet:
  - {box: [1.1, 1.1, 1.1], turn: [45, 0, 45], paint: steel}

# Blows towards -y.
thruster:
  - {lathe: [[0, -9], [3.6, -7], [4.4, -2], [4.2, 3], [3.4, 3.2]], turn: [90, 0, 0],
     paint: secondary}
  - {lathe: [[3.4, 3], [3.7, 6], [3.2, 6.2], [2.6, 4.4]], turn: [90, 0, 0], paint: iron}
  - {lathe: [[2.7, 4.5], [0, 5]], turn: [90, 0, 0], paint: plasma}

# The business ends of heat and flame weapons, pointing along +y.
heat-shroud:
  - {tube: [[0, 0, 0, 1.35], [0, 4.4, 0, 1.35]], paint: brass, keep: 2}
  - {box: [2.8, 0.4, 1.2], at: [0, 1, 0], repeat: 3, step: [0, 1.1, 0], paint: black}
  - {fitting: muzzle, at: [0, 5.4, 0]}

burner:
  - {lathe: [[0.7, 0], [0.7, 2], [1.25, 2.2], [1.3, 5], [0.9, 5.3], [0, 4.8]], turn: [-90, 0, 0],
     paint: brass, keep: 2}
  - {box: [2.65, 0.5, 0.5], at: [0, 3, 0], repeat: 2, step: [0, 1.1, 0], paint: black}
  - {tube: [[0, 0, -1.2, 0.3], [0, 4.6, -1.8, 0.3], [0, 6, -1.1, 0.3]], sides: 4, paint: steel}
  - {tube: [[0, 6, -1.1, 0.3], [0, 6.5, -0.5, 0.5], [0, 7, 0.8, 0]], sides: 5, paint: flame}

# A grub that is mostly jaws, rearing toward +y.
ripper:
  - {tube: [[1.6, -8, 0.6, 0], [-0.8, -4, 1.3, 1.3], [0, 0, 2.4, 2], [0, 1.2, 6, 1.8]], paint: skin,
     keep: 2}
  - {tube: [[0, -1.8, 7.6, 0], [0, 1.6, 8, 2.2], [0, 6, 8.4, 0]], scale: [1.1, 1, 1], keep: 2}
  - {tube: [[0, 1.6, 5.6, 1.6], [0, 5.2, 4.2, 0.5]], paint: gum}
  - {tube: [[1.3, 2.8, 7, 0.36], [1.2, 3, 5.2, 0]], sides: 3, repeat: 3, step: [-0.45, 0.9, 0.25],
     paint: bone, mirror: true}
  - {ball: [1.7, 1.4, 1.1], at: [-0.1, -1, 4.2], repeat: 3, step: [-0.25, -1.6, -0.95]}
  - {ball: 0.42, at: [1.75, 3.3, 8.6], paint: glow, mirror: true}

# A four-legged beast at a run, standing at the origin.
hound:
  - {tube: [[0, -12, 12, 0], [0, -9, 12, 3.2], [0, -2, 12, 2.8], [0, 5, 12.6, 4.4], [0, 10, 13.6, 2.6]],
     paint: skin, keep: 2}
  - {tube: [[0, 9, 14, 2.6], [0, 13, 14.6, 2.6], [0, 18, 13.6, 1.3], [0, 19, 13.4, 0]], paint: skin,
     keep: 3}
  - {tube: [[0, 12, 12.6, 1.8], [0, 17.4, 10.6, 0.8]], paint: skin-dark}
  - {fitting: fangs, at: [0, 16.4, 12.8], scale: 1.1}
  - {fitting: lenses, at: [0, 15, 15.7], scale: 1.2}
  - {fitting: horn, at: [1.4, 12, 15.6], scale: 0.8, mirror: true}
  - {lathe: [[3, -1], [4.4, -0.8], [4.4, 0.8], [3, 1]], at: [0, 9, 13.6], turn: [-80, 0, 0]}
  - {tube: [[0, -6, 14, 1], [0, -8, 17.6, 0]], repeat: 4, step: [0, 3.6, 0.5], paint: black}
  - {tube: [[3, 5, 12, 2.2], [3.6, 5, 6, 1.4], [3.6, 8.6, 0.6, 1.2]], paint: skin, mirror: true,
     keep: 3}
  - {tube: [[2.4, -8, 12, 2.6], [3.4, -5.6, 7.6, 1.7], [3.4, -10.6, 4.6, 1], [3.4, -9.6, 0.6, 1.1]],
     paint: skin, mirror: true, keep: 3}
  - {tube: [[0, -11, 12.6, 1.3], [1, -16, 13, 0.9], [-1, -20, 17, 0]], paint: skin-dark}

beard:
  - {tube: [[0, 1.5, 1.6, 1.7], [0, 2.5, -0.6, 1.8], [0, 3.2, -4.4, 0]], scale: [1.15, 1, 1],
     paint: ginger, keep: 2}
