# Vehicles, in millimetres at their look's natural size, standing at the origin and facing +y.
# A model's weapons go on the mounts in order.
tank:
  shapes:
    - {plate: [[-32, 0.6], [28, 0.6], [45, 15], [42, 23], [-40, 23], [-44, 13]], thick: 13,
       at: [23, 0, 0], paint: black, mirror: true}
    - {box: [13.4, 1.8, 1.4], at: [23, 29.4, 1.6], turn: [40, 0, 0], repeat: 6, step: [0, 3, 2.54],
       paint: iron, mirror: true}
    - {box: [13.4, 1.8, 1.4], at: [23, -33, 1.6], turn: [-46, 0, 0], repeat: 5,
       step: [0, -2.6, 2.7],
       paint: iron, mirror: true}
    - {fitting: road-wheel, at: [29.4, -27, 6.4], repeat: 6, step: [0, 10.4, 0], mirror: true}
    - {plate: [[-45, 15], [-38, 10.5], [36, 10.5], [46, 18], [41, 26], [-42, 26]], thick: 17,
       at: [23.4, 0, 0], mirror: true}
    - {fitting: rivet, at: [31.8, -36, 23.4], repeat: 10, step: [0, 8, 0], mirror: true}
    - {plate: [[-40, 6], [32, 6], [42, 16], [24, 30], [-36, 30], [-42, 22]], thick: 32}
    - {box: [17.2, 7, 0.6], at: [23.4, 32, 26], paint: secondary, bevel: 0, mirror: true}
    - {box: [9, 17, 13], at: [35, -2, 18], taper: [0.85, 0.85], paint: primary-dark, mirror: true}
    - {box: [12, 7, 5], at: [-7, 27, 28], taper: [0.85, 0.7]}
    - {box: [8, 1, 1.4], at: [-7, 30, 28.6], paint: glass}
    - {box: [10, 9, 9], at: [7, 34, 21], paint: primary-dark}
    - {fitting: headlamp, at: [23, 39, 27.6], mirror: true}
    - {box: [1, 12, 9], at: [32, -31, 17], repeat: 2, step: [0, 13, 0], paint: primary-dark,
       mirror: true}
    - {box: [12, 46, 1], at: [23.4, 3, 26.2], paint: black, bevel: 0, mirror: true}
    - {box: [12.4, 2.2, 1], at: [23.4, -18, 26.9], repeat: 11, step: [0, 4.2, 0], paint: iron,
       bevel: 0,
       mirror: true}
    - {box: [7, 1.2, 3], at: [-7, 37.4, 20.4], turn: [52, 0, 0], repeat: 2, step: [0, -2.8, 2.2],
       paint: iron}
    - {tube: [[-14, 38.6, 12, 0.9], [-6, 40, 10, 0.9], [6, 40, 10, 0.9], [14, 38.6, 12, 0.9]],
       paint: steel}
    - {tube: [[15, 6, 39, 1.1], [17.6, 10, 43, 1.1]], repeat: 3, step: [-1.9, 1.6, 0], paint: iron,
       mirror: true}
    - {fitting: grille, at: [0, -28, 30], scale: [1.4, 1, 1]}
    - {fitting: exhaust, at: [10, -43, 17], mirror: true}
    - {tube: [[23, -38, 30, 4], [23, -24, 30, 4]], paint: red}
    - {box: [9, 15, 6], at: [-23, -30, 29], paint: wood}
    - {lathe: [[15, 29], [15, 32]], at: [0, 1, 0], paint: black}
    - {box: [36, 38, 13], at: [0, -1, 38], taper: [0.76, 0.72], lean: -2, bevel: 1.4}
    - {box: [15, 8, 10], at: [0, 16, 38], bevel: 1.6, paint: primary-dark}
    - {box: [22, 6, 7], at: [0, -20, 38], paint: secondary-cloth}
    - {box: [33.2, 4, 9.4], at: [0, -12, 39.9], taper: [0.83, 1], paint: secondary, bevel: 0}
    - {fitting: hatch, at: [5, -3, 44], scale: 0.9}
    - {emblem: 9, at: [-7, 2, 44.6], turn: [0, -90, 90]}
    - {emblem: 8.5, at: [15.95, -2, 38], turn: [0, -18.4, 0], mirror: true}
    - {emblem: 9, at: [32, 22, 17], mirror: true}
  mounts:
    - {weapon: battle-cannon, at: [0, 20, 30.8], scale: 2.1}
    - {weapon: heavy-bolter, at: [36, 6, 14.5], scale: 1.25, mirror: true}
    - {weapon: lascannon, at: [7, 33, 17], scale: 1.1}
  mast: [-9, -12, 42]

transport:
  shapes:
    - {plate: [[-32, 0.6], [29, 0.6], [41, 12], [38, 18], [-38, 18], [-41, 11]], thick: 11,
       at: [22, 0, 0], paint: black, mirror: true}
    - {box: [11.4, 1.8, 1.4], at: [22, 30, 1.6], turn: [43, 0, 0], repeat: 5, step: [0, 2.6, 2.45],
       paint: iron, mirror: true}
    - {fitting: road-wheel, at: [27.4, -27, 6.2], repeat: 6, step: [0, 10.6, 0], mirror: true}
    - {plate: [[-42, 13], [-37, 9], [35, 9], [43, 16], [27, 31], [-36, 31], [-42, 24]], thick: 14,
       at: [23, 0, 0], mirror: true}
    - {plate: [[-40, 5], [33, 5], [42, 15], [20, 36], [-37, 36], [-40, 32]], thick: 34}
    - {box: [1.6, 17, 16], at: [30.2, -2, 20], paint: primary-dark, mirror: true}
    - {emblem: 11, at: [31.1, -2, 20], mirror: true}
    - {box: [0.5, 4, 21], at: [30, 15, 20], paint: secondary, bevel: 0, mirror: true}
    - {fitting: rivet, at: [29.9, -33, 11.4], repeat: 9, step: [0, 8, 0], mirror: true}
    - {fitting: exhaust, at: [31, -29, 16], repeat: 2, step: [0, 6, 0], mirror: true}
    - {box: [10, 4.4, 1.4], at: [8, 25.6, 31], turn: [-44, 0, 0], paint: glass, mirror: true}
    - {fitting: grille, at: [0, 34.6, 22.2], turn: [-44, 0, 0], scale: [1.3, 0.8, 1]}
    - {fitting: headlamp, at: [23, 36, 24], mirror: true}
    - {box: [11, 15, 1], at: [23, 3, 31.2], repeat: 2, step: [0, 16, 0], paint: primary-dark,
       mirror: true}
    - {box: [4, 9, 6], at: [31, 25, 16], paint: primary-dark, mirror: true}
    - {tube: [[-9, -39, 36, 2.6], [9, -39, 36, 2.6]], paint: cloth}
    - {box: [44, 3, 5], at: [0, 43, 11], turn: [20, 0, 0], paint: iron}
    - {box: [26, 32, 1.6], at: [0, -17, 36.4], paint: secondary}
    - {box: [21, 27, 1.6], at: [0, -17, 37]}
    - {emblem: 17, at: [0, -17, 37.9], turn: [0, -90, 90]}
    - {fitting: hatch, at: [8.4, 10, 35.4], mirror: true}
    - {fitting: grille, at: [23, -18, 31], scale: [0.55, 1.6, 1], mirror: true}
    - {box: [24, 1.8, 23], at: [0, -40.4, 19], paint: primary-dark}
    - {box: [18, 1, 1], at: [0, -41.4, 11], repeat: 5, step: [0, 0, 4], paint: steel}
  mounts:
    - {weapon: storm-bolter, at: [8.4, 11, 39.6], scale: 1.3}
  mast: [-22, -30, 31]

skimmer:
  shapes:
    - {tube: [[0, 0, 0, 2.4], [0, 0, 16, 1.4]], paint: black}
    - {tube: [[0, -30, 20, 4], [0, -16, 20, 8], [0, 8, 19.5, 7.4], [0, 26, 18, 3.6],
       [0, 33, 17.4, 0]],
       scale: [1.45, 1, 1]}
    - {plate: [[-22, 6], [-26, 25], [-12, 29], [10, 25], [38, 15], [12, 14.6], [4, 6]], thick: 4,
       at: [0, 0, 18], turn: [0, 96, 0], bevel: 1.3, mirror: true}
    - {plate: [[-8, 19], [-10, 27.6], [-4, 26.8], [-2, 19]], thick: 4.3, at: [0, 0, 18],
       turn: [0, 96, 0], paint: secondary, bevel: 0, mirror: true}
    - {ball: [5.4, 11, 4.6], at: [0, 11, 24.4], turn: [-8, 0, 0], paint: glass}
    - {tube: [[-5.6, 8, 24, 0.6], [-3.8, 8, 28, 0.6], [0, 8, 29.3, 0.6], [3.8, 8, 28, 0.6],
              [5.6, 8, 24, 0.6]], paint: trim}
    - {fitting: thruster, at: [13, -22, 22], scale: [1.2, 1.5, 1.2], mirror: true}
    - {plate: [[-12, 0], [-25, 0], [-32, 13], [-26, 13]], thick: 1.6, at: [14, 0, 25],
       turn: [0, 22, 0],
       mirror: true}
    - {lathe: [[7.4, 0], [7.6, 2.4], [5.4, 5], [0, 6]], at: [0, -10, 26.4], scale: [1, 1.2, 1],
       paint: primary-dark}
    - {emblem: 7.5, at: [19.5, 7, 18.1], turn: [0, -84, 0], mirror: true}
  mounts:
    - {weapon: heavy-bolter, at: [0, -6, 29.5], scale: 1.2}
    - {weapon: multi-melta, at: [0, 22, 9], scale: 1.05}
  mast: [0, -20, 27]

bike:
  shapes:
    - {fitting: wheel, at: [0, 15.5, 7], scale: [0.85, 0.7, 0.7]}
    - {fitting: wheel, at: [0, -13.5, 7], scale: [1.15, 0.7, 0.7]}
    - {plate: [[7, 10], [9, 15.4], [16, 16.4], [22, 12.4], [21, 11.4], [15, 13.6], [10, 12]],
       thick: 7}
    - {plate: [[-22, 11], [-17, 16], [-8, 16], [-6, 12.4], [-5, 8], [-9, 12], [-15, 13.8]],
       thick: 9}
    - {box: [7, 14, 7], at: [0, 1, 7.6], paint: iron}
    - {box: [8.2, 5, 0.6], at: [0, 2, 6], repeat: 4, step: [0, 0, 1.3], paint: steel}
    - {ball: [3.6, 5.6, 3], at: [0, 4, 13.6]}
    - {box: [6, 8, 2], at: [0, -3.6, 11.6], paint: leather}
    - {tube: [[3.6, 15.5, 7, 0.8], [3.4, 8.6, 19, 0.8]], paint: steel, mirror: true}
    - {tube: [[0, 9, 19, 0.55], [4, 8.6, 19.4, 0.55], [7.6, 7.4, 18.6, 0.6]], paint: black,
       mirror: true}
    - {box: [11, 2.4, 7], at: [0, 12.4, 18.4], taper: [0.72, 0.6], lean: -2.4}
    - {ball: [1.5, 0.9, 1.5], at: [0, 12.9, 18], paint: lamp}
    - {tube: [[3.6, 3, 5, 0.9], [5.4, -6, 4.6, 1], [5.8, -20, 8, 1.35]], paint: steel, mirror: true}
    - {box: [4.6, 8, 0.8], at: [6, 2.4, 3], paint: iron, mirror: true}
    - {emblem: 5.5, at: [0, -13, 16.1], turn: [0, -90, 90]}
  mounts:
    - {weapon: boltgun, at: [4.2, 12, 14.4], scale: 0.85, mirror: true}
  seat: [0, -3.6, 3.4]

jetbike:
  shapes:
    - {tube: [[0, 0, 0, 1.6], [0, 0, 9, 1]], paint: black}
    - {tube: [[0, -18, 12, 2], [0, -4, 11, 3.4], [0, 12, 12, 3], [0, 24, 11, 0]]}
    - {ball: [6.4, 12, 3.4], at: [0, 14, 16], turn: [-22, 0, 0]}
    - {ball: [1.6, 11, 3], at: [0, 14.2, 16.8], turn: [-22, 0, 0], paint: secondary}
    - {plate: [[-8, 2], [-19, 12], [-22, 12], [-18, 2]], thick: 1, at: [0, 0, 12],
       turn: [0, 102, 0],
       mirror: true}
    - {plate: [[-10, 13], [-18, 24], [-21, 24], [-18, 13]], thick: 1, paint: secondary}
    - {fitting: thruster, at: [0, -15, 11], scale: 0.8}
  mounts:
    - {weapon: shuriken-catapult, at: [2.6, 11, 7], mirror: true}
  seat: [0, -4, 5]

buggy:
  shapes:
    - {fitting: wheel, at: [17, 20, 8], scale: [1, 0.8, 0.8], mirror: true}
    - {fitting: wheel, at: [18, -17, 11], scale: [1.5, 1.1, 1.1], mirror: true}
    - {plate: [[-27, 8], [27, 6], [32, 12], [10, 19], [8, 15], [-8, 15], [-10, 22], [-26, 22]],
       thick: 25}
    - {box: [11, 11, 7], at: [0, 19, 18], paint: iron}
    - {tube: [[5, 15, 19, 1], [9, 14, 21, 1], [11, 11, 26, 1.2]], repeat: 3, step: [0, 3.4, -0.6],
       paint: steel, mirror: true}
    - {plate: [[-15, 0], [-15, 8], [-10, 4], [-5, 9], [0, 4], [5, 9], [10, 4], [15, 8], [15, 0]],
       thick: 1.6, at: [0, 34, 5], turn: [0, 16, 90], paint: steel}
    - {tube: [[11, -9, 20, 1], [10, -10, 34, 1], [0, -10, 36, 1]], paint: iron, mirror: true}
    - {tube: [[0, -16, 22, 2], [0, -12, 37, 1.4]], paint: iron}
    - {plate: [[-30, 17], [-24, 24.4], [-11, 24.4], [-4, 18], [-5, 17], [-11.6, 23], [-23.4, 23]],
       thick: 11, at: [18, 0, 0], paint: secondary, mirror: true}
    - {emblem: 9, at: [0, -21, 22.1], turn: [0, -90, 90]}
  mounts:
    - {weapon: heavy-stubber, at: [0, -11, 37], scale: 1.4}
  seat: [0, -3, 10]

walker:
  shapes:
    - {box: [11, 15, 4.4], at: [11, 2, 2.2], taper: [0.75, 0.7], turn: [0, 0, 12], mirror: true}
    - {box: [3.4, 5, 3], at: [9.6, 10.4, 1.5], taper: [0.8, 0.4], repeat: 2, step: [5, -1, 0],
       paint: iron, mirror: true}
    - {box: [10, 10.6, 12], at: [10.8, 1, 10], taper: [0.82, 0.8], lean: 1.6, turn: [0, -4, 10],
       bevel: 1.1, mirror: true}
    - {box: [6, 2.4, 6], at: [10.8, 6.6, 15], turn: [0, 0, 10], paint: secondary, mirror: true}
    - {tube: [[10.4, 2, 15, 3.4], [8, -1, 23, 3.8]], paint: iron, mirror: true}
    - {tube: [[11, -5, 5, 0.9], [9, -4.6, 21, 1.2]], paint: steel, mirror: true}
    - {tube: [[-11, -1, 22.4, 3.6], [11, -1, 22.4, 3.6]], paint: black}
    - {box: [8, 10, 8], at: [0, 0, 21.4], taper: [1.25, 1.1]}
    - {lathe: [[7, 25], [7, 28]], paint: iron}
    - {plate: [[-10, 27], [7, 27], [12, 33], [11, 42], [4, 47], [-10, 47]], thick: 27, bevel: 1.2}
    - {plate: [[6, 25], [12, 27], [14.4, 34], [13.4, 43], [6, 48], [0, 48]], thick: 11,
       paint: secondary}
    - {box: [7.4, 1.6, 2.6], at: [0, 13.4, 40.4], paint: black}
    - {box: [6, 1.6, 1], at: [0, 13.7, 40.4], paint: glow}
    - {fitting: skull, at: [0, 13.6, 31.6], scale: 1.1}
    - {emblem: 5, at: [9.2, 11.65, 37.4], turn: [0, -6.3, -90], mirror: true}
    - {emblem: 6, at: [-9, -3, 47.1], turn: [0, -90, 90]}
    - {box: [19, 8, 15], at: [0, -13, 36], paint: iron}
    - {fitting: grille, at: [0, -17, 35], turn: [90, 0, 0], scale: 0.75}
    - {fitting: exhaust, at: [7, -15, 38], scale: [1.2, 1.2, 0.7], mirror: true}
    - {box: [10, 15, 12], at: [19, 0, 40], taper: [0.82, 0.8], bevel: 1.2, mirror: true}
    - {box: [10.4, 15.4, 1.6], at: [19, 0, 34.4], paint: trim, mirror: true}
    - {box: [6, 8, 9], at: [19, -2, 30], paint: iron, mirror: true}
  mounts:
    - {weapon: assault-cannon, at: [19.4, 0, 24], scale: 1.8}
    - {weapon: power-fist, at: [-19.4, 7, 28], scale: 2}
  mast: [0, -6, 42]

gun-platform:
  shapes:
    - {fitting: wheel, at: [12, -1, 6.4], scale: [0.5, 0.64, 0.64], mirror: true}
    - {tube: [[-12, -1, 6.4, 1.2], [12, -1, 6.4, 1.2]], paint: iron}
    - {box: [2.4, 17, 2.6], at: [5.4, -9, 3.8], turn: [18, 0, -22], paint: primary-dark,
       mirror: true}
    - {box: [4.4, 3.4, 1.6], at: [8.4, -16.4, 0.8], paint: iron, mirror: true}
    - {lathe: [[4.4, 5], [4.4, 8], [2.6, 8.6], [2.4, 12]], at: [0, -1, 0], paint: primary-dark}
    - {plate: [[0, 4], [9.6, 4], [10, 15], [7, 20.5], [0, 20.5]], thick: 1.3, at: [2.6, 5, 0],
       turn: [0, -10, 102], mirror: true}
    - {box: [25, 1.2, 2], at: [0, 4.6, 5], paint: secondary}
    - {emblem: 6, at: [7.4, 6.9, 12], turn: [0, 10, -78], mirror: true}
    - {box: [5, 4, 3.6], at: [-13, -10.6, 1.8], turn: [0, 0, 30], paint: wood}
    - {tube: [[12, -11, 0, 0.9], [12, -11, 3.6, 0.9], [12, -11, 5.4, 0]], repeat: 3,
       step: [1.5, 1.3, 0],
       paint: brass}
  mounts:
    - {weapon: autocannon, at: [0, 1, 9], turn: [4, 0, 0], scale: 1.45}
  mast: [-6, -6, 5]
blip:
  shapes:
    - {lathe: [[0, 0], [12, 0], [12, 2.5], [10.5, 3.5], [0, 3.5]], paint: primary-dark, keep: 20}
    - {lathe: [[8, 3.4], [9.6, 3.4], [9.6, 4.4], [8, 4.4]], paint: glow, keep: 20}
    - {lathe: [[4.6, 3.4], [4.2, 7], [2.6, 10], [0, 11.4]], paint: glow, keep: 20}
    - {box: [1.4, 5, 1.6], at: [0, 6.6, 4], paint: trim, keep: 20}
    - {box: [1.4, 5, 1.6], at: [0, -6.6, 4], paint: trim, keep: 20}
    - {box: [5, 1.4, 1.6], at: [6.6, 0, 4], paint: trim, keep: 20, mirror: true}
    - {lathe: [[10.6, 3], [11.8, 3], [11.8, 4], [10.6, 4]], paint: trim, keep: 20}

horse:
  shapes:
    - {tube: [[0, -12, 17.6, 0], [0, -9.4, 17.4, 4.4], [0, -1, 16.6, 4.1], [0, 6, 17.2, 4.6],
              [0, 10, 17.6, 0]], scale: [0.86, 1, 1], paint: leather, keep: 2}
    - {tube: [[0, 5.4, 17.6, 3.7], [0, 9.4, 23, 2.4], [0, 11.6, 27, 1.8]], scale: [0.8, 1, 1],
       paint: leather, keep: 2}
    - {tube: [[0, 10.4, 28, 0], [0, 12.2, 26.8, 2], [0, 16.2, 22.8, 1.25], [0, 17, 21.8, 0]],
       paint: leather, keep: 3}
    - {box: [2, 5, 0.8], at: [0, 14.9, 26], turn: [-45, 0, 0]}
    - {tube: [[0.9, 11.4, 28, 0.55], [1.3, 11.2, 30.4, 0]], paint: leather, mirror: true}
    - {plate: [[3, 21], [6, 26], [10.6, 29.4], [10.4, 26], [6, 21]], thick: 1, paint: hair}
    - {tube: [[0, -11.4, 19.4, 0.7], [0, -14.6, 18, 1.4], [0, -16.4, 9, 0]], paint: hair}
    - {tube: [[2, 6, 16, 2], [2, 7, 8.6, 1.05], [2, 6.6, 0.6, 0.85]], paint: leather, keep: 3}
    - {tube: [[-2, 6, 16, 2], [-2, 11.6, 11, 1.05], [-2, 10.6, 4.6, 0.85]], paint: leather, keep: 3}
    - {tube: [[2, -8.6, 17, 2.7], [2.2, -8, 12, 1.7], [2.2, -10.8, 7.6, 1], [2.2, -9.8, 0.6, 0.85]],
       paint: leather, keep: 3, mirror: true}
    - {lathe: [[1.3, 0], [0.9, 1.6]], at: [2, 6.8, 0], paint: black}
    - {lathe: [[1.3, 0], [0.9, 1.6]], at: [-2, 10.5, 3.4], paint: black}
    - {lathe: [[1.3, 0], [0.9, 1.6]], at: [2.2, -9.7, 0], paint: black, mirror: true}
    - {box: [8.4, 10, 6.4], at: [0, -2.6, 18.2], taper: [0.72, 1], bevel: 0.9,
       paint: primary-cloth}
    - {tube: [[-3.6, -8, 21.6, 1.4], [0, -8, 22.8, 1.4], [3.6, -8, 21.6, 1.4]], paint: parchment}
    - {emblem: 3.4, at: [3.95, -5, 17.6], turn: [0, -10, 0], mirror: true}
    - {tube: [[1.2, 15.4, 23.2, 0.22], [2.4, 10, 23.4, 0.22], [3.6, 6.6, 26, 0.22]], paint: black,
       mirror: true}
    - {tube: [[4.8, 3.4, 11, 0.42], [4.4, 10.4, 40, 0.42]], paint: wood, keep: 3}
    - {tube: [[4.4, 10.3, 39.6, 0.8], [4.35, 11.3, 43.8, 0]], paint: steel}
    - {plate: [[10.2, 39], [4, 38.4], [6.2, 37.2], [3.8, 35.8], [9.4, 35.8]], thick: 0.4,
       at: [4.4, 0, 0], paint: secondary-cloth}
  seat: [0, -1.6, 12.6]

swarm:
  shapes:
    - {fitting: ripper, at: [0, 3, 0], scale: 1.25}
    - {fitting: ripper, at: [9, 5, 0], turn: [0, 0, 24], mirror: true}
    - {fitting: ripper, at: [6.4, -7, 0], turn: [0, 0, 42], scale: 0.9}
    - {fitting: ripper, at: [-6.6, -6, 0], turn: [0, 0, -20], scale: 1.05}
  mast: [0, -4, 3]

ooze:
  shapes:
    - {lathe: [[0, 0], [12, 0], [11, 2.4], [7.4, 5], [5, 9], [0, 10.6]], paint: skin, keep: 20}
    - {ball: [5, 5, 3], at: [6, 4, 3], paint: skin, keep: 8}
    - {ball: [6, 4.6, 3.4], at: [-5.6, 3, 3.4], paint: skin, keep: 8}
    - {ball: [4.6, 5.4, 2.6], at: [2, -6.6, 2.6], paint: skin-dark, keep: 8}
    - {ball: 2.6, at: [3, 3, 8.6], paint: glow, keep: 8}
    - {ball: 1.9, at: [-5.6, 2, 6.4], repeat: 2, step: [3, -7, 0.4], paint: glow, keep: 8}
    - {ball: 1.7, at: [8, -3, 4], paint: primary, mirror: true, keep: 8}

sentry-gun:
  shapes:
    - {box: [20, 26, 3.4], at: [0, 4, 3.4], taper: [0.85, 0.9], paint: primary-dark}
    - {lathe: [[3.6, 0], [4.4, 1.8]], at: [7, -5, 0], repeat: 2, step: [0, 18, 0], paint: glow,
       mirror: true}
    - {box: [8, 13, 10], at: [0, 2, 10], taper: [0.85, 0.8]}
    - {box: [24, 1.6, 15], at: [0, -6, 13], turn: [12, 0, 0], taper: [0.8, 1]}
    - {box: [22, 1.8, 1.8], at: [0, -5.2, 9], paint: secondary}
    - {box: [8, 3, 4], at: [0, -9.4, 15], paint: iron}
    - {tube: [[7, 0, 12, 2.8], [7, 16, 12, 2.8]], paint: secondary, mirror: true}
    - {tube: [[7, 16, 12, 1.3], [7, 42, 12, 1.1]], paint: steel, mirror: true}
    - {tube: [[7, 40, 12, 2], [7, 46, 12, 1.7]], paint: iron, mirror: true}
  mast: [-6, -6, 5]

hover-sled:
  shapes:
    - {tube: [[0, 0, 0, 2], [0, 0, 9, 1.4]], paint: black}
    - {ball: [12, 21, 5.4], at: [0, -5, 13], paint: iron}
    - {ball: [11, 6, 5], at: [0, -2, 15.4], turn: [14, 0, 0], repeat: 3, step: [0, -7, -0.6]}
    - {box: [14, 7, 7], at: [0, 12, 13], taper: [0.7, 0.6], lean: -1.4, bevel: 0.8}
    - {ball: [1.4, 2.2, 1.4], at: [11, -12, 12], repeat: 3, step: [0, 7, 0], paint: glow, mirror: true}
    - {emblem: 5, at: [0, -9, 20], turn: [0, -90, 90]}
  mounts:
    - {weapon: arc-cannon, at: [6.4, 12, 24], scale: 1.3}
  seat: [0, 6, 13]
