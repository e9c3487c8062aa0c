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
  - {box: [2.5, 2.7, 2.5], bevel: 0.6, paint: skin}

gauntlet:
  - {box: [2.7, 2.9, 2.7], bevel: 0.6, paint: primary-dark}

eyes:
  - {box: [0.8, 0.4, 0.34], at: [0.85, 0, 0], turn: [0, 0, 18], paint: black, mirror: true}

lenses:
  - {box: [1.3, 0.6, 0.6], at: [1.05, 0, 0], turn: [0, -14, 26], paint: glow, mirror: true, keep: 3}

pistol-grip:
  - {box: [1.1, 1.3, 3], at: [0, -0.2, 0], lean: 0.5, paint: black}

# Opens towards +y.
muzzle:
  - {lathe: [[0.9, -1.2], [1, 0], [0.6, 0]], turn: [-90, 0, 0], paint: steel}
  - {lathe: [[0.62, 0], [0, -0.2]], turn: [-90, 0, 0], paint: black}
