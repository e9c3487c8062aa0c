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

truck:
  shapes:
    - {fitting: wheel, at: [20, 26, 9], scale: [1.1, 0.9, 0.9], mirror: true}
    - {fitting: wheel, at: [21, -30, 10], scale: [1.3, 1, 1], repeat: 2, step: [0, 21, 0],
       mirror: true}
    - {box: [26, 82, 5], at: [0, -1, 11], paint: black}
    - {box: [46, 46, 3], at: [0, -20, 21.5], paint: iron, keep: 2}
    - {plate: [[-44, 20], [-45, 33], [-31, 35], [-29, 30], [-15, 31], [-13, 36], [3, 33], [3, 20]],
       thick: 2, at: [23, 0, 0], turn: [0, 4, 0], mirror: true}
    - {box: [2.6, 11, 9], at: [25.4, -36, 27], turn: [8, 4, 0], paint: secondary, mirror: true}
    - {fitting: rivet, at: [25.8, -27, 23], repeat: 5, step: [0, 7, 0], mirror: true}
    - {box: [42, 2, 9], at: [0, -43.6, 26], turn: [14, 0, 0], paint: primary-dark}
    - {plate: [[3, 13], [40, 13], [41, 21], [24, 26], [21, 36], [3, 38]], thick: 32, bevel: 1}
    - {box: [11, 1.4, 3], at: [7.4, 22.4, 32], turn: [16, 0, 0], paint: black, mirror: true}
    - {box: [13, 13, 8], at: [0, 32, 27], paint: iron}
    - {tube: [[6, 28, 27, 1.2], [12, 27, 28, 1.2], [15, 24, 34, 1.5]], repeat: 3,
       step: [0, 4, -0.8], paint: steel, mirror: true}
    - {plate: [[16, 17], [20, 20.6], [33, 20.6], [38, 14], [36.6, 13.6], [32, 19], [20.6, 19]],
       thick: 11, at: [20, 0, 0], paint: secondary, bevel: 0, mirror: true}
    - {plate: [[-21, 0], [-21, 15], [-14, 9], [-7, 17], [0, 8], [7, 17], [14, 9], [21, 15],
               [21, 0]], thick: 2, at: [0, 45, 5], turn: [0, 20, 90], paint: steel, bevel: 0}
    - {tube: [[21, 0, 22, 1.2], [20, 0, 40, 1.2], [0, 0, 42, 1.2]], paint: iron, mirror: true}
    - {fitting: exhaust, at: [18, 6, 24], mirror: true}
    - {lathe: [[4.4, 23], [4.4, 34], [0, 34]], at: [-15, -7, 0], paint: red}
    - {box: [11, 9, 7], at: [12, -8, 26.4], turn: [0, 0, 14], paint: wood}
    - {emblem: 9, at: [26.2, -6, 27.4], turn: [0, 4, 0], mirror: true}
    - {emblem: 11, at: [-7, 12, 37.3], turn: [0, -90, 90]}
  mounts:
    - {weapon: heavy-stubber, at: [8, 11, 38], scale: 1.6}
  mast: [-20, -38, 30]

grav-tank:
  shapes:
    - {tube: [[0, 0, 0, 3], [0, 0, 14, 2]], paint: black}
    - {ball: [17, 38, 9.5], at: [0, -10, 21]}
    - {ball: [15, 45, 5.4], at: [22, 6, 18], turn: [-3, 10, -7], mirror: true}
    - {ball: [11, 17, 4.2], at: [31, -12, 16.6], turn: [0, 16, 14], paint: primary-dark,
       mirror: true}
    - {ball: [3, 33, 2.4], at: [21, 12, 21.2], turn: [-4, 10, -7], paint: secondary, mirror: true}
    - {tube: [[16, 36, 16, 3], [13, 50, 14.6, 1.8], [11, 59, 14, 0]], paint: secondary,
       mirror: true}
    - {ball: [4.6, 10, 4], at: [0, 13, 27], turn: [-10, 0, 0], paint: glass}
    - {fitting: thruster, at: [17, -34, 23], scale: [1.6, 1.8, 1.3], mirror: true}
    - {plate: [[-22, 0], [-36, 0], [-48, 13], [-42, 13]], thick: 1.6, at: [20, 0, 26],
       turn: [0, 28, 0], mirror: true}
    - {ball: [11, 14, 5], at: [0, -14, 31.6], paint: secondary}
    - {ball: [1.6, 2.6, 1.4], at: [28, 8, 21.4], repeat: 3, step: [-1.4, 11, -0.6], paint: glow,
       mirror: true}
    - {emblem: 8, at: [0, -15, 36.7], turn: [0, -90, 90]}
  mounts:
    - {weapon: long-lance, at: [10, -8, 28], scale: 1.6, mirror: true}
    - {weapon: shuriken-catapult, at: [2.6, 22, 11], scale: 1.4, mirror: true}
  mast: [0, -32, 26]

carrier:
  shapes:
    - {plate: [[-31, 0.6], [29, 0.6], [45, 16], [40, 22], [-40, 22], [-44, 14]], thick: 10,
       at: [23, 0, 0], paint: black, mirror: true}
    - {box: [10.4, 1.8, 1.4], at: [23, 30.4, 1.6], turn: [44, 0, 0], repeat: 6,
       step: [0, 2.7, 2.6], paint: iron, mirror: true}
    - {box: [10.4, 2, 1], at: [23, -36, 22.4], repeat: 16, step: [0, 4.8, 0], paint: iron, bevel: 0,
       mirror: true}
    - {plate: [[-30, 3], [28, 3], [42, 16], [38, 20.6], [-38, 20.6], [-41, 14]], thick: 13,
       at: [23, 0, 0], mirror: true}
    - {fitting: rivet, at: [29.4, -32, 18], repeat: 9, step: [0, 8, 0], mirror: true}
    - {box: [1.4, 13, 10], at: [29.8, -18, 11], paint: primary-dark, mirror: true}
    - {plate: [[-40, 5], [34, 5], [44, 13], [22, 25], [-40, 25]], thick: 34}
    - {box: [34, 38, 8], at: [0, -21, 28.6], taper: [0.86, 0.94]}
    - {box: [22, 28, 1.4], at: [0, -22, 33], paint: secondary}
    - {tube: [[15, -31, 29, 0.8], [22, -31, 30, 0.7]], repeat: 3, step: [0, 10, 0], paint: steel,
       mirror: true}
    - {lathe: [[11, 25], [11.4, 27], [10.4, 34], [8, 35.6], [0, 36]], at: [0, 10, 0]}
    - {fitting: hatch, at: [-2, 8, 35], scale: 0.75}
    - {box: [9, 8, 8], at: [8, 32, 20], paint: primary-dark}
    - {box: [8, 1.4, 2], at: [-8, 26, 23.6], turn: [-28, 0, 0], paint: glass}
    - {fitting: headlamp, at: [-12, 37, 19], scale: 0.8}
    - {box: [22, 1.8, 20], at: [0, -40.4, 17], paint: primary-dark}
    - {emblem: 10, at: [29.6, 10, 11], mirror: true}
    - {emblem: 15, at: [0, -22, 33.8], turn: [0, -90, 90]}
  mounts:
    - {weapon: lascannon, at: [2, 20, 26], scale: 1.3}
    - {weapon: heavy-bolter, at: [8, 33, 16.6], scale: 1.2}
  mast: [-12, -34, 32]

assault-tank:
  shapes:
    - {plate: [[-38, 0.6], [30, 0.6], [57, 30], [50, 40], [-28, 38], [-56, 16]], thick: 14,
       at: [27, 0, 0], paint: black, mirror: true}
    - {box: [14.4, 2.2, 1.4], at: [27, 32, 2.4], turn: [47, 0, 0], repeat: 8, step: [0, 3.3, 3.6],
       paint: iron, mirror: true}
    - {box: [14.4, 2.6, 1.2], at: [27, -25, 38.3], repeat: 14, step: [0, 5.6, 0.14], paint: iron,
       bevel: 0, mirror: true}
    - {plate: [[-37, 3], [29, 3], [54, 30], [48.6, 37.6], [-27, 35.6], [-52, 16]], thick: 18,
       at: [27, 0, 0], mirror: true, keep: 2}
    - {fitting: rivet, at: [35.9, -24, 33], repeat: 9, step: [0, 8.6, 0.2], mirror: true}
    - {plate: [[-48, 8], [34, 7], [50, 22], [32, 42], [-28, 42], [-48, 26]], thick: 38}
    - {box: [28, 2, 22], at: [0, 42.6, 14], turn: [-47, 0, 0], paint: primary-dark}
    - {box: [30, 20, 1.4], at: [0, 41.4, 32.2], turn: [-48, 0, 0], paint: secondary}
    - {box: [30, 26, 6], at: [0, 14, 44], taper: [0.86, 0.86]}
    - {fitting: hatch, at: [7, 10, 46], scale: 0.85, mirror: true}
    - {fitting: grille, at: [0, -16, 42], scale: [1.5, 1.3, 1]}
    - {fitting: exhaust, at: [6, -42, 26], repeat: 2, step: [7, 0, 0], mirror: true}
    - {box: [1.6, 15, 18], at: [36.4, -20, 18], paint: primary-dark, mirror: true}
    - {box: [9, 15, 3], at: [40, 10, 12], repeat: 2, step: [0, 0, 16], mirror: true}
    - {tube: [[41, 10, 12, 3], [41, 10, 28, 3]], paint: iron, mirror: true}
    - {emblem: 11, at: [37.3, -20, 18], mirror: true}
    - {emblem: 13, at: [0, 42, 32.8], turn: [0, -42, -90]}
  mounts:
    - {weapon: lascannon, at: [43, 14, 14], scale: 1.6}
    - {weapon: lascannon, at: [-43, 14, 14], scale: 1.6}
    - {weapon: heavy-bolter, at: [3, 26, 41], scale: 1.2, mirror: true}
  mast: [-12, -26, 42]

super-tank:
  shapes:
    - {plate: [[-58, 0.6], [54, 0.6], [78, 20], [72, 31], [-72, 31], [-78, 18]], thick: 22,
       at: [38, 0, 0], paint: black, mirror: true}
    - {box: [22.4, 2.6, 1.8], at: [38, 56, 2], turn: [39, 0, 0], repeat: 6, step: [0, 4.2, 3.4],
       paint: iron, mirror: true}
    - {fitting: road-wheel, at: [48.6, -52, 8], scale: 1.4, repeat: 8, step: [0, 14.6, 0],
       mirror: true}
    - {plate: [[-79, 20], [-70, 14], [66, 14], [79, 24], [72, 35], [-74, 35]], thick: 27,
       at: [38.5, 0, 0], mirror: true}
    - {fitting: rivet, at: [52, -66, 31], scale: 1.4, repeat: 12, step: [0, 12, 0], mirror: true}
    - {box: [27.4, 10, 0.8], at: [38.5, 60, 35], paint: secondary, bevel: 0, mirror: true}
    - {plate: [[-72, 8], [58, 8], [72, 22], [50, 38], [-70, 38], [-76, 28]], thick: 52}
    - {box: [76, 84, 13], at: [0, -2, 41], taper: [0.86, 0.88], bevel: 1.6}
    - {box: [18, 34, 24], at: [59, 0, 22], taper: [0.86, 0.9], paint: primary-dark, mirror: true}
    - {lathe: [[8, 34], [8, 40], [6, 43], [0, 43.6]], at: [58, 0, 0], mirror: true}
    - {box: [18, 18, 14], at: [-12, 52, 38], bevel: 1.6, paint: primary-dark}
    - {lathe: [[23, 47], [23, 50]], at: [0, -4, 0], paint: black}
    - {box: [56, 62, 17], at: [0, -8, 58], taper: [0.76, 0.76], lean: -3, bevel: 2}
    - {box: [22, 10, 13], at: [0, 21, 57.6], bevel: 2, paint: primary-dark}
    - {box: [52, 6, 12], at: [0, -26, 60.8], taper: [0.83, 1], paint: secondary, bevel: 0}
    - {fitting: hatch, at: [10, -10, 66]}
    - {fitting: grille, at: [14, -58, 38], scale: [1.3, 1.4, 1], mirror: true}
    - {fitting: exhaust, at: [18, -77, 22], scale: 1.6, mirror: true}
    - {tube: [[38, -70, 41, 6], [38, -48, 41, 6]], paint: red, mirror: true}
    - {fitting: headlamp, at: [38, 69, 37], scale: 1.3, mirror: true}
    - {emblem: 15, at: [-9, -6, 66.6], turn: [0, -90, 90]}
    - {emblem: 14, at: [52.1, 40, 24], mirror: true}
  mounts:
    - {weapon: battle-cannon, at: [0, 30, 47], scale: [3.1, 4, 3.1]}
    - {weapon: battle-cannon, at: [-12, 58, 27], scale: [3.2, 1.1, 3.2]}
    - {weapon: lascannon, at: [58, 8, 33.6], scale: 1.4}
    - {weapon: lascannon, at: [-58, 8, 33.6], scale: 1.4}
    - {weapon: heavy-bolter, at: [60, 16, 15], scale: 1.5}
    - {weapon: heavy-bolter, at: [-60, 16, 15], scale: 1.5}
  mast: [-14, -26, 64]

# It rides high on a thin stand, which is all that the rules measure to.
gunship:
  shapes:
    - {tube: [[0, 0, 0, 3], [0, 0, 80, 1.8]], paint: black, keep: 3}
    - {plate: [[-52, 91], [-22, 82], [26, 80], [46, 83], [44, 89], [24, 98], [-14, 99], [-52, 96]],
       thick: 17, bevel: 2.4}
    - {box: [12, 20, 7], at: [0, 28, 96], taper: [0.6, 0.6], turn: [-20, 0, 0], paint: glass}
    - {plate: [[-24, 7], [-28, 58], [-14, 58], [16, 7]], thick: 3.6, at: [0, 0, 94],
       turn: [0, 96, 0], bevel: 1.2, mirror: true, keep: 2}
    - {plate: [[-26.8, 43], [-27.4, 50], [-9.2, 50], [-5.1, 43]], thick: 4, at: [0, 0, 94],
       turn: [0, 96, 0], paint: secondary, bevel: 0, mirror: true}
    - {fitting: thruster, at: [15, -12, 97], scale: [1.7, 2.6, 1.7], mirror: true}
    - {plate: [[-54, 0], [-58, 22], [-50, 22], [-40, 0]], thick: 2, at: [0, 0, 95],
       turn: [0, 90, 0], mirror: true}
    - {plate: [[-54, 0], [-61, 15], [-53, 15], [-44, 0]], thick: 1.8, at: [21, 0, 94],
       turn: [0, 10, 0], paint: secondary, mirror: true}
    - {tube: [[32, -16, 86, 1.8], [32, 2, 86, 1.8], [32, 8, 86, 0]], repeat: 2, step: [8, -3, -1],
       paint: red, mirror: true}
    - {emblem: 12, at: [33, -12, 92.5], turn: [0, -84, 0], mirror: true}
    - {emblem: 9, at: [8.6, 8, 89], mirror: true}
  mounts:
    - {weapon: assault-cannon, at: [3, 36, 75], scale: 1.5, mirror: true}
    - {weapon: lascannon, at: [14, 14, 82], scale: 1.5, mirror: true}
  mast: [0, -8, 97]

chariot:
  shapes:
    - {fitting: hound, at: [8, 17, 0], mirror: true}
    - {lathe: [[8.6, -1], [10.4, -1], [10.4, 1], [8.6, 1]], at: [15, -17, 10.4], turn: [0, 90, 0],
       paint: brass, mirror: true, keep: 3}
    - {box: [1.2, 18, 1.6], at: [15, -17, 10.4], paint: iron, mirror: true}
    - {box: [1.2, 1.6, 18], at: [15, -17, 10.4], paint: iron, mirror: true}
    - {tube: [[0, -17, 10.4, 1.6], [17, -17, 10.4, 1.8], [22, -19, 10.4, 1.2], [27, -24, 10.4, 0]],
       paint: steel, mirror: true}
    - {box: [25, 22, 2.4], at: [0, -17, 12], paint: iron}
    - {plate: [[-29, 13], [-6, 13], [-3, 27], [-12, 25], [-21, 19]], thick: 1.6, at: [12, 0, 0],
       mirror: true}
    - {box: [25, 1.8, 14], at: [0, -4.6, 20], turn: [-12, 0, 0], keep: 2}
    - {tube: [[-12, -3, 27, 0.9], [0, -2, 28, 0.9], [12, -3, 27, 0.9]], paint: trim}
    - {tube: [[12, -3, 26, 1.2], [14, -1, 31, 0.8], [13, 2, 35, 0]], paint: bone, mirror: true}
    - {tube: [[0, -8, 12, 1.1], [0, 20, 14, 1.1]], paint: wood}
    - {tube: [[-9, 20, 16.6, 1], [0, 20, 14, 1], [9, 20, 16.6, 1]], paint: brass}
    - {emblem: 7, at: [12.9, -11, 19], mirror: true}
  seat: [0, -17, 13]

can-walker:
  shapes:
    - {box: [13, 16, 4], at: [12, 2, 2], taper: [0.7, 0.7], turn: [0, 0, 16], paint: iron,
       mirror: true}
    - {tube: [[12, 0, 3, 3], [13, 4, 12, 3.4], [9, -1, 22, 3.2]], paint: steel, mirror: true}
    - {box: [9, 3, 10], at: [13, 7, 11], turn: [-10, 0, 14], paint: secondary, mirror: true}
    - {lathe: [[0, 18], [12, 18], [15, 22], [15, 43], [12, 47], [0, 48]], scale: [1, 0.9, 1]}
    - {lathe: [[15, 25], [15.8, 25], [15.8, 27.4], [15, 27.4]], scale: [1, 0.9, 1], paint: iron,
       repeat: 2, step: [0, 0, 16]}
    - {box: [11, 2, 2.4], at: [0, 13.2, 38], paint: black}
    - {box: [8, 2, 1], at: [0, 13.5, 38], paint: glow}
    - {plate: [[-10, 0], [10, 0], [12, 11], [8, 6], [5, 10], [2.4, 5.6], [0, 9], [-2.4, 5.6],
               [-5, 10], [-8, 6], [-12, 11]], thick: 1.6, at: [0, 14.6, 23], turn: [0, -8, 90],
       paint: steel}
    - {fitting: horn, at: [10, 2, 44], scale: 2, mirror: true}
    - {fitting: hatch, at: [0, -1, 47]}
    - {box: [16, 8, 15], at: [0, -15, 32], paint: iron}
    - {fitting: exhaust, at: [5, -17, 36], mirror: true}
    - {tube: [[13, 0, 39, 3.4], [23, -2, 38, 2.6], [25, 7, 35, 2.4]], paint: iron, mirror: true}
    - {ball: [6, 6.6, 4.6], at: [18, -1, 41], paint: secondary, mirror: true}
    - {emblem: 8, at: [0, -19.1, 31], turn: [0, 0, 90]}
  mounts:
    - {weapon: power-claws, at: [25, 11, 35], scale: 2}
    - {weapon: power-claws, at: [-25, 11, 35], scale: 2}
    - {weapon: heavy-stubber, at: [17, 4, 20], scale: 1.4}
    - {weapon: heavy-stubber, at: [-17, 4, 20], scale: 1.4}
  mast: [0, -8, 44]

war-engine:
  shapes:
    - {lathe: [[13, 0], [12, 4], [7, 9], [0, 9]], at: [23, 2, 0], paint: iron, mirror: true}
    - {box: [7, 12, 5], at: [19, 16, 2.5], taper: [0.8, 0.4], repeat: 2, step: [9, -1, 0],
       paint: steel, mirror: true}
    - {tube: [[23, 1, 7, 5], [23, 7, 38, 6], [15, -3, 66, 7]], paint: iron, mirror: true}
    - {lathe: [[12, 9], [10, 22], [9.6, 36], [6, 44], [0, 45]], at: [23, 7, 0], mirror: true}
    - {lathe: [[12, 8], [12.8, 8], [12.2, 12], [11.4, 12]], at: [23, 7, 0], paint: trim,
       mirror: true}
    - {box: [26, 18, 15], at: [0, -3, 67], paint: iron}
    - {plate: [[-7, 66], [-8, 34], [0, 28], [8, 34], [7, 66]], thick: 1.2, at: [0, 8, 0],
       turn: [0, 0, 90], paint: secondary-cloth}
    - {box: [34, 30, 26], at: [0, -3, 86], taper: [1.4, 1.25], bevel: 3, paint: primary-dark}
    - {ball: [27, 28, 15], at: [0, -2, 103], turn: [-8, 0, 0]}
    - {ball: [8, 28.6, 15.6], at: [0, -2, 103], turn: [-8, 0, 0], paint: secondary}
    - {fitting: helm, at: [0, 20, 84], scale: 2.8}
    - {lathe: [[0, 0], [16, 0], [15.6, 6], [10, 14], [0, 17]], at: [36, -2, 94], turn: [0, 24, 0],
       scale: [0.9, 1.2, 1], mirror: true}
    - {lathe: [[15.6, -1.6], [17, -1.6], [17, 1.6], [15.6, 1.6]], at: [36, -2, 94],
       turn: [0, 24, 0], scale: [0.9, 1.2, 1], paint: trim, mirror: true}
    - {tube: [[34, -2, 96, 6], [39, -5, 74, 5.4], [39, 6, 72, 5]], paint: iron, mirror: true}
    - {fitting: exhaust, at: [11, -27, 90], scale: 1.7, mirror: true}
    - {emblem: 10, at: [0, 8.7, 46], turn: [0, 0, -90]}
  mounts:
    - {weapon: battle-cannon, at: [39, 12, 61], scale: 3}
    - {weapon: chainsword, at: [-39, 8, 72], turn: [-75, 0, 0], scale: 3.4}
    - {weapon: heavy-stubber, at: [-16, 16, 84], scale: 1.5}
  mast: [0, -6, 114]

sidecar-bike:
  shapes:
    - {fitting: wheel, at: [-7, 15.5, 7], scale: [0.85, 0.7, 0.7]}
    - {fitting: wheel, at: [-7, -13.5, 7], scale: [1.15, 0.7, 0.7]}
    - {fitting: wheel, at: [18, -5, 6], scale: [0.7, 0.6, 0.6]}
    - {plate: [[-22, 11], [-17, 16], [-8, 16], [-6, 11], [6, 11], [9, 15.4], [16, 16.4], [22, 12.4],
               [8, 5], [-7, 5]], thick: 8, at: [-7, 0, 0]}
    - {tube: [[-14, 7.4, 18.6, 0.6], [-7, 9, 19, 0.6], [0, 7.4, 18.6, 0.6]], paint: black}
    - {box: [11, 2.4, 7], at: [-7, 12.4, 18.4], taper: [0.72, 0.6], lean: -2.4}
    - {ball: [1.5, 0.9, 1.5], at: [-7, 12.9, 18], paint: lamp}
    - {plate: [[-14, 3], [12, 3], [17, 8], [9, 15], [3, 15], [1, 12], [-14, 14]], thick: 14,
       at: [8, 0, 0], bevel: 0.8}
    - {box: [9, 6.6, 9], at: [8, -5, 17], taper: [1.1, 0.9], bevel: 1.4}
    - {ball: [3, 3.4, 3], at: [2.6, -5, 20.4], repeat: 2, step: [10.8, 0, 0], paint: secondary}
    - {fitting: helm, at: [8, -4.4, 21.4]}
    - {emblem: 5.5, at: [15.1, 6, 9]}
  mounts:
    - {weapon: boltgun, at: [-7, 14, 13.6], scale: 0.85}
    - {weapon: heavy-bolter, at: [8, 5, 14.6], scale: 1.1}
  seat: [-7, -3.6, 3.4]

mortar-platform:
  shapes:
    - {lathe: [[8, 0], [8, 1.2], [3, 2.6], [0, 2.6]], at: [0, -5, 0], paint: iron}
    - {lathe: [[0, 0], [3.2, 0], [3, 17], [3.7, 17.4], [3.7, 20], [2.5, 20], [2.5, 14], [0, 14]],
       at: [0, -5, 1.6], turn: [-32, 0, 0]}
    - {lathe: [[3.1, 9], [3.6, 9], [3.6, 12], [3.1, 12]], at: [0, -5, 1.6], turn: [-32, 0, 0],
       paint: secondary}
    - {tube: [[1.6, 1.4, 11, 0.8], [8, 8, 0, 0.7]], paint: steel, mirror: true, keep: 3}
    - {box: [6, 8, 4], at: [-12, -4, 2], turn: [0, 0, 14], paint: wood}
    - {tube: [[11, -8, 0, 1.2], [11, -8, 4, 1.3], [11, -8, 6.6, 0]], repeat: 3, step: [1, 2.8, 0],
       paint: brass}
    - {emblem: 4.6, at: [-12, -4, 4.1], turn: [0, -90, 90]}
  mast: [-6, -10, 1]

track-platform:
  shapes:
    - {plate: [[-11, 0.3], [10, 0.3], [15, 5], [12, 8.4], [-13, 8.4], [-15, 4.6]], thick: 5.4,
       at: [10, 0, 0], paint: black, mirror: true}
    - {fitting: road-wheel, at: [12.4, -9.4, 4.2], scale: 0.62, repeat: 4, step: [0, 6.4, 0],
       mirror: true}
    - {box: [6.4, 25, 1.2], at: [10, -0.6, 9], paint: secondary, mirror: true}
    - {plate: [[-13, 3], [10, 3], [13, 7], [7, 12], [-13, 12]], thick: 15}
    - {box: [17, 13, 8], at: [0, -2, 16], taper: [0.9, 0.85], bevel: 0.9}
    - {box: [7, 4, 5], at: [0, -11, 15], paint: iron}
    - {emblem: 7, at: [0, -2, 20.1], turn: [0, -90, 90]}
  mounts:
    - {weapon: lascannon, at: [2, 5, 12], repeat: 2, step: [3.8, 0, 0], mirror: true}
  mast: [-6, -10, 12]

hound:
  shapes: [{fitting: hound}]
  seat: [0, -2, 7]
  mast: [0, -3, 13]

sky-ray:
  shapes:
    - {tube: [[0, 0, 0, 1.5], [0, 0, 22, 1]], paint: black}
    - {ball: [5, 13, 3], at: [0, 1, 24], turn: [8, 0, 0], paint: skin}
    - {plate: [[-9, 2], [-7, 11], [-11, 21], [2, 15], [11, 3]], thick: 1.6, at: [0, 0, 24],
       turn: [0, 76, 0], bevel: 0.6, paint: skin, mirror: true}
    - {plate: [[-4, 5], [-4, 12], [1, 12], [5, 5]], thick: 2, at: [0, 0, 24], turn: [0, 76, 0],
       mirror: true}
    - {tube: [[0, -10, 22.6, 1.6], [1, -17, 23, 1], [-2, -23, 27, 0]], paint: skin-dark}
    - {tube: [[2.6, 11, 25, 1.1], [4.6, 15, 24.6, 0.8], [2.4, 20, 24, 0]], paint: bone,
       mirror: true}
    - {ball: 0.8, at: [2, 10, 27], repeat: 3, step: [0.5, -2, 0], paint: glow, mirror: true}
  seat: [0, -1, 17]
  mast: [0, -3, 25]
