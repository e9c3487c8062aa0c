# Variant n takes stance n and gesture n, each list starting again when it runs out.
trooper:
  stances: &standing
    - {right: [0.2, -0.14, 35], left: [0.17, 0.2, 10]}
    - {right: [0.18, -0.27, 40], left: [0.16, 0.27, 5], lean: 7}
    - {right: [0.25, -0.03, 28], left: [0.25, 0.05, 22]}
    - {right: [0.17, 0.22, 14], left: [0.2, -0.22, 25], lean: 6}
  one_handed:
    - {right: {at: [0.9, 0.9, -0.08]}, left: {at: [1.45, 0.42, -0.42], turn: [-22, 14, 0]},
       twist: -14}
    - {right: {at: [1.2, 0.6, -0.45], turn: [-8, 0, 5]},
       left: {at: [1.7, 0.36, 0.06], turn: [8, 20, 20]}, twist: -6, gaze: -12}
    - {right: {at: [1.45, 0.42, -0.12], turn: [42, 0, 12]},
       left: {at: [1.15, 0.68, -0.42], turn: [-48, 0, -8]}, twist: 14, gaze: 10}
  two_handed: &shooting
    rifle:
      - {right: {at: [0.42, 0.52, -0.47], turn: [6, 0, -48]}, twist: 10, gaze: -12}
      - {right: {at: [0.35, 0.5, -0.16], turn: [0, 0, -4]}, twist: 38}
      - {right: {at: [0.5, 0.52, -0.52], turn: [30, 0, -72]}, gaze: 18}
      - {right: {at: [0.55, 0.42, -0.48], turn: [2, 0, -14]}, twist: 30, gaze: -5}
      - {right: {at: [0.45, 0.52, -0.34], turn: [-20, 0, -58]}, twist: 6, gaze: -24}
    hip:
      - {right: {at: [0.75, 0.25, -0.66], turn: [3, 0, -10]}, twist: 36}
      - {right: {at: [0.65, 0.36, -0.64], turn: [8, 0, -26]}, twist: 26, gaze: -15}
    shoulder:
      - {right: {at: [1.12, 0.36, -0.02], turn: [3, 0, 0]}, twist: 20}
      - {right: {at: [1.12, 0.36, 0.04], turn: [11, 0, -2]}, twist: 16, gaze: -6}

# Wide and low, with weapons brandished.
brute:
  stances:
    - {right: [0.22, -0.16, 28], left: [0.19, 0.08, 18], hips: 0.9}
    - {right: [0.2, -0.3, 30], left: [0.14, 0.18, 10], hips: 0.88, lean: 4}
    - {right: [0.14, 0.16, 14], left: [0.2, -0.3, 28], hips: 0.88, lean: 4}
    - {right: [0.23, -0.04, 24], left: [0.23, -0.08, 24], hips: 0.9}
  one_handed:
    - {right: {at: [1.05, 0.72, -0.3]}, left: {at: [1.55, 0.3, -0.04], turn: [-8, 14, 30]},
       twist: -12}
    - {right: {at: [1.45, 0.42, -0.1], turn: [35, 0, 14]},
       left: {at: [1.35, 0.5, -0.5], turn: [-35, 14, 0]}, twist: 8, gaze: 14}
    - {right: {at: [1.25, 0.55, -0.5], turn: [0, 0, -6]},
       left: {at: [1.55, 0.42, -0.25], turn: [-10, 25, 0]}, gaze: -16}
  two_handed: *shooting

# Armour so heavy that even a cannon takes only one hand.
juggernaut:
  stances: *standing
  one_handed:
    - {right: {at: [1.15, 0.58, -0.48]}, left: {at: [1.3, 0.42, -0.6], turn: [-18, 0, -8]},
       twist: -8}
    - {right: {at: [1, 0.8, -0.25], turn: [3, 0, -3]},
       left: {at: [1.4, 0.2, -0.72], turn: [-45, 0, 0]}, twist: -16}
    - {right: {at: [1.25, 0.48, -0.55], turn: [-6, 0, 10]},
       left: {at: [1.3, 0.6, -0.2], turn: [32, 0, -10]}, twist: 10, gaze: 12}

prowler:
  stances:
    - {right: [0.2, -0.1, 22], left: [0.18, 0.28, 12], hips: 0.78}
    - {right: [0.16, 0.32, 10], left: [0.2, -0.16, 22], hips: 0.78, lean: 6}
  one_handed:
    - {right: {at: [1.7, 0.62, -0.2], turn: [-8, 25, -12]},
       left: {at: [1.6, 0.5, -0.45], turn: [-25, 30, -14]}}
    - {right: {at: [1.3, 0.75, -0.4], turn: [-20, 20, -8]},
       left: {at: [2, 0.45, 0], turn: [10, 35, -5]}, twist: -10, gaze: 12}
    - {right: {at: [1.9, 0.5, -0.05], turn: [10, 35, 0]},
       left: {at: [1.3, 0.72, -0.4], turn: [-25, 20, -10]}, twist: 10, gaze: -14}
  two_handed:
    rifle: &clutched
      - {right: {at: [0.3, 0.35, -0.6], turn: [0, 0, -8]}, twist: 8}
    hip: *clutched

rider:
  stances:
    - {right: [0.26, 0.35, 10], left: [0.26, 0.35, 10], hips: 0.55, lean: 14}
  one_handed:
    - {right: &handlebar {at: [1.05, 0.8, -0.3]}, left: *handlebar}
    - {right: *handlebar, left: *handlebar, gaze: 22}
    - {right: *handlebar, left: *handlebar, gaze: -18}
