# Variant n takes stance n and gesture n, each list starting again when it runs out.
trooper:
  stances: &standing
    - {right: [0.2, -0.14, 35], left: [0.17, 0.2, 10]}
    - {right: [0.1, 0.26, 8], left: [0.14, -0.28, 25], lean: 6}
    - {right: [0.25, -0.03, 28], left: [0.25, 0.05, 22]}
    - {right: [0.14, -0.3, 30], left: [0.12, 0.3, 5], lean: 8}
  one_handed:
    - {right: {at: [0.9, 0.9, -0.08]}, left: {at: [1.45, 0.42, -0.42], turn: [-22, 14, 0]},
       twist: -14}
    - {right: {at: [1.2, 0.6, -0.45], turn: [-8, 0, 5]},
       left: {at: [1.6, 0.32, 0.28], turn: [12, 8, 0]}, twist: -6, gaze: -12}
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
      - {right: {at: [0.85, 0.42, -0.04], turn: [3, 0, 0]}, twist: 24}
      - {right: {at: [0.9, 0.42, 0], turn: [11, 0, -4]}, twist: 18, gaze: -6}

# Wide and low, with weapons brandished.
brute:
  stances:
    - {right: [0.3, -0.1, 35], left: [0.28, 0.16, 25], hips: 0.85}
    - {right: [0.22, 0.3, 18], left: [0.26, -0.26, 35], hips: 0.85, lean: 6}
    - {right: [0.26, -0.28, 35], left: [0.22, 0.3, 15], hips: 0.85, lean: 4}
    - {right: [0.33, 0.04, 32], left: [0.33, 0, 32], hips: 0.85}
  one_handed:
    - {right: {at: [1.05, 0.72, -0.3]}, left: {at: [1.6, 0.25, 0.2], turn: [5, 12, 0]}, twist: -12}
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
    - {right: {at: [1.7, 0.62, -0.2], turn: [-8, 0, -12]},
       left: {at: [1.6, 0.5, -0.45], turn: [-15, 0, -14]}}
    - {right: {at: [1.3, 0.75, -0.4], turn: [0, 0, -8]},
       left: {at: [2, 0.45, 0], turn: [15, 0, -5]}, twist: -10, gaze: 12}
    - {right: {at: [1.9, 0.5, -0.05], turn: [10, 0, 0]},
       left: {at: [1.3, 0.72, -0.4], turn: [-10, 0, -10]}, twist: 10, gaze: -14}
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
