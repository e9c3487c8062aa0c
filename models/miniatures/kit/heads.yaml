# Millimetres from the top of the neck, looking along +y.
bare:
  - {fitting: human-face}
  - {ball: [2.05, 2.25, 1.7], at: [0, -0.05, 3.3], turn: [18, 0, 0], paint: hair}
  - {box: [0.5, 0.9, 1.2], at: [2, 0.1, 2.3], paint: skin, mirror: true}

goggles:
  - {fitting: human-face}
  - {box: [1.5, 4.2, 1.3], at: [0, 0, 4.4], paint: hair}
  - {lathe: [[2.05, 2.3], [2.05, 3]], scale: [1, 1.1, 1], at: [0, 0.15, 0], paint: black}
  - {fitting: lenses, at: [0, 2.3, 2.7]}

war-helm: [{fitting: helm}]

crested-helm:
  - {fitting: helm}
  - {plate: [[0, 4], [-2.4, 3.2], [-3.7, 4.2], [-2.2, 6], [0, 6.6], [2.2, 6], [3.7, 4.2],
     [2.4, 3.2]],
     thick: 1.1, turn: [0, 0, 90], paint: secondary-cloth}

horned-helm:
  - {fitting: helm}
  - {fitting: horn, at: [1.9, 0, 3], scale: 0.85, mirror: true}

combat-helmet:
  - {fitting: human-face}
  - &helmet {lathe: [[0, 0.1], [2.85, -0.1], [2.85, 0.25], [2.45, 0.6], [2.1, 1.8], [0, 2.6]],
             at: [0, 0.1, 2.85], scale: [0.95, 1.06, 1], turn: [9, 0, 0], keep: 1.5}
  - &cheeks {box: [0.6, 1.9, 2], at: [2.05, -0.1, 2], paint: primary-dark, mirror: true}
  - {box: [1.3, 0.4, 0.7], at: [0, 2.45, 4.15], turn: [25, 0, 0], paint: trim}

respirator:
  - {fitting: human-face}
  - *helmet
  - *cheeks
  - {fitting: lenses, at: [0, 2.15, 2.6], scale: 0.9}
  - {fitting: muzzle, at: [0, 3.1, 1], turn: [-20, 0, 0], scale: 1.05}

peaked-cap:
  - {fitting: human-face}
  - {lathe: [[2.1, 2.9], [2.15, 4]], at: [0, 0.2, 0], scale: [1, 1.08, 1], paint: red}
  - {lathe: [[2.1, 0], [3.1, 1], [3.1, 1.35], [0, 1.7]], at: [0, 0.3, 3.8], turn: [14, 0, 0],
     paint: primary-cloth, keep: 1.5}
  - {ball: [1.9, 1.6, 0.3], at: [0, 2.1, 3.15], turn: [-16, 0, 0], paint: black}
  - {box: [1, 0.5, 1], at: [0, 2.7, 4.3], turn: [0, 45, 0], paint: trim}

hood:
  - {fitting: human-face}
  - {tube: [[0, -1, -0.6, 2.6], [0, -0.8, 2.6, 2.4], [0, -0.4, 4.4, 1.9], [0, -2, 5.9, 0]],
     paint: primary-cloth, keep: 1.5}
  - {tube: [[1.2, 1.8, -0.4, 0.6], [2.1, 1.3, 2, 0.65], [1.5, 1.6, 3.9, 0.65], [0, 2.1, 4.5, 0.6]],
     paint: primary-cloth, mirror: true}

ogre:
  - {fitting: human-face, scale: [1.45, 1.35, 1.25]}
  - {box: [4.6, 3.4, 2.2], at: [0, 1.8, 0.2], bevel: 0.8, paint: skin}
  - {tube: [[1.2, 3.1, 0.9, 0.4], [1.3, 3.3, 2.1, 0]], sides: 4, paint: bone, mirror: true}
  - {lathe: [[0, 0], [3.2, 0], [3.2, 0.5], [2.8, 0.7], [2.2, 2], [0, 2.7]], at: [0, 0.3, 3.8],
     turn: [6, 0, 0]}

tusked:
  - {fitting: brute-face}

tusked-helmet:
  - {fitting: brute-face}
  - &pot {lathe: [[2.9, 0], [2.9, 0.5], [2.2, 1.6], [0, 2.2]], at: [0, 0.7, 3.3], turn: [12, 0, 0],
          paint: iron}
  - {tube: [[0, 0.4, 5.2, 0.6], [0, 0.2, 6.6, 0]], paint: steel}

tusked-topknot:
  - {fitting: brute-face}
  - {tube: [[0, 0.2, 4.2, 0.6], [0, -0.6, 5.8, 0.9], [0, -2.6, 5.9, 0.8], [0.4, -4, 4.6, 0]],
     paint: black}

tusked-horned:
  - {fitting: brute-face, scale: 1.05}
  - *pot
  - {fitting: horn, at: [2, 0.8, 4], scale: [1.15, 1, 0.85], mirror: true}

big-eared:
  - {ball: [2.2, 2.3, 2.2], at: [0, 0.6, 2], paint: skin}
  - {tube: [[0, 2.2, 2.1, 0.75], [0, 3.8, 1.9, 0.55], [0, 4.9, 1, 0]], paint: skin}
  - {plate: [[1.6, 1.2], [3.6, 1.5], [6, 4.2], [3.2, 3.5], [1.6, 2.9]], thick: 0.6, at: [0, 0.6, 0],
     turn: [0, 0, 104], paint: skin, mirror: true, keep: 2}
  - {fitting: lenses, at: [0, 2.5, 2.6], scale: 0.9}
  - {box: [2.4, 0.8, 0.45], at: [0, 2.15, 0.85], paint: bone}
  - {lathe: [[2.3, 0], [2, 0.9], [0, 1.7]], at: [0, 0.3, 3], turn: [16, 0, 0], paint: primary-cloth}

tall-helm:
  - &cone {tube: [[0, 0.9, -0.2, 0.9], [0, 0.3, 2, 1.95], [0, -0.5, 4.6, 1.6], [0, -2.2, 7.6, 0]],
           paint: secondary, keep: 1.5}
  - &mask {box: [1.1, 1.5, 3], at: [0, 1.6, 1.3], taper: [2.4, 1], bevel: 0.35, paint: black}
  - &slits {fitting: lenses, at: [0, 2.25, 2.2], scale: 0.72}
  - {ball: [0.4, 0.4, 0.6], at: [0, 1.5, 4], paint: glow}

plumed-helm:
  - *cone
  - *mask
  - *slits
  - {plate: [[1.4, 4], [0.9, 6.6], [-1.6, 8.2], [-4.6, 7], [-5.8, 3], [-5, -1], [-3.6, 3],
     [-1.6, 3.4]],
     thick: 1, paint: red}

metal-skull:
  - {ball: [1.85, 2.2, 2], at: [0, 0.3, 2.9], paint: steel, keep: 1.5}
  - {box: [1.6, 1.8, 2.8], at: [0, 1.3, 0.9], taper: [1.7, 1.2], paint: steel}
  - {box: [1.1, 0.6, 0.95], at: [0.8, 2.1, 2.6], turn: [0, -10, 22], paint: black, mirror: true}
  - {fitting: lenses, at: [0, 2.35, 2.6], scale: [0.7, 0.7, 0.8]}
  - {box: [0.16, 0.3, 0.9], at: [-0.4, 2.2, 0.5], repeat: 3, step: [0.4, 0, 0], paint: black}
  - {box: [0.8, 3.4, 0.8], at: [0, 0.3, 4.6]}

fanged:
  - &cranium {tube: [[0, 5.5, 0.2, 0], [0, 4.4, 0.5, 1.3], [0, 2.4, 1.2, 1.95],
                     [0, -0.4, 2.2, 2.3], [0, -3.4, 3, 0]],
              paint: skin}
  - &brow {tube: [[0, 5.6, 0.7, 0], [0, 2.8, 1.9, 1.45], [0, -0.8, 3, 1.8], [0, -5, 4, 0]],
           scale: [1.3, 1, 1]}
  - &jaw {tube: [[0, 0.6, 0, 1.5], [0, 2.6, -2, 1.25], [0, 4.6, -2.8, 0.55]], paint: skin}
  - &maw {ball: [1.25, 2, 1.3], at: [0, 2.5, -0.9], paint: gum}
  - &upper-teeth {fitting: fangs, at: [0, 3.4, -0.3], scale: 1.15}
  - &lower-teeth {fitting: fangs, at: [0, 3.1, -2.1], turn: [0, 180, 0], scale: 0.9}
  - &beast-eyes {box: [0.5, 1.3, 0.4], at: [1.42, 3.7, 0.85], turn: [-20, 0, -22], paint: glow,
                 mirror: true}

crowned:
  - *cranium
  - *brow
  - *jaw
  - *maw
  - *upper-teeth
  - *lower-teeth
  - *beast-eyes
  - {tube: [[0, 3.4, 1.8, 0.9], [0, 5, 3.6, 0.6], [0, 5.2, 6.4, 0]], paint: bone}
  - {tube: [[1.4, 2, -0.6, 0.7], [2.8, 4.2, -1.2, 0.55], [1.8, 6.8, -0.8, 0]], paint: bone,
     mirror: true}

daemon:
  - {tube: [[0, 2.2, -0.2, 0.7], [0, 0.9, 2, 1.85], [0, -1.2, 3.8, 1.6], [0, -4.4, 4.6, 0]],
     paint: skin, keep: 1.5}
  - {fitting: lenses, at: [0, 2.3, 2.4], scale: 0.8}
  - {fitting: fangs, at: [0, 1.7, 1.1], scale: 0.85}
  - {tube: [[0, 2.4, 0.5, 0.4], [0.3, 4, 0.2, 0.3], [0, 4.8, -1.2, 0]], paint: black}
  - {fitting: horn, at: [1.2, 0.4, 3], scale: [1.15, 1, 1.1], mirror: true}

war-mask:
  - {tube: [[0, 0.9, -0.2, 0.9], [0, 0.3, 2, 1.8], [0, -0.3, 4.2, 1.5], [0, -1.2, 7, 0]],
     paint: skin, keep: 1.5}
  - {box: [1.1, 1.5, 3], at: [0, 1.5, 1.3], taper: [2.4, 1], bevel: 0.35, paint: brass}
  - {fitting: lenses, at: [0, 2.2, 2.2], scale: 0.75}
  - {plate: [[0.6, 2], [2.6, 2.2], [4.6, 5.6], [2.8, 4.6], [2.6, 7.2], [1.2, 5.4], [0, 7.8],
             [0, 2]], thick: 0.6, at: [0, -0.4, 0], turn: [0, 0, 90], paint: brass, mirror: true}
  - {plate: [[-0.6, 5], [-3, 6.2], [-5.2, 3], [-4.8, -3], [-3, 1.6], [-1.2, 2.6]], thick: 1.6,
     paint: red}

# Wild hair, crackling with power.
tusked-crackling:
  - {fitting: brute-face}
  - {lathe: [[2.7, 0], [2.8, 0.4], [2.7, 0.9]], at: [0, 0.7, 3.3], paint: brass}
  - {tube: [[0, 0.6, 4, 1], [0, 0.2, 6, 0.6], [0, 1, 8, 0]], paint: glow, keep: 3}
  - {tube: [[1.3, 0.6, 3.9, 0.8], [2.8, 0.2, 5.2, 0.5], [2.9, 0.6, 7.2, 0]], paint: glow,
     mirror: true, keep: 3}

# A beard of feelers.
feelered:
  - *cranium
  - *brow
  - *beast-eyes
  - {tube: [[0.9, 3.2, 0, 0.6], [1.3, 4.4, -2.4, 0.5], [0.9, 3.8, -4.4, 0.35], [1.5, 4.6, -6, 0]],
     paint: gum, repeat: 2, step: [-0.6, 0.9, 0.3], mirror: true}

swollen:
  - {ball: [4, 5.4, 4.2], at: [0, -0.4, 4.2], paint: skin}
  - {ball: [2, 3.8, 2.4], at: [2.6, -0.2, 4.2], paint: glow, mirror: true, keep: 2}
  - {ball: [2.8, 2.4, 1.5], at: [0, 2.4, 6.8], turn: [-24, 0, 0], repeat: 3, step: [0, -2.6, 0.45]}
  - *cranium
  - *jaw
  - *maw
  - *upper-teeth
  - *beast-eyes

barbed-helm:
  - {tube: [[0, 0.9, -0.2, 0.9], [0, 0.3, 2, 1.9], [0, -0.2, 4.8, 1.4], [0, -0.6, 8, 0]], keep: 1.5}
  - *mask
  - *slits
  - {plate: [[0.6, 2], [-1.4, 5.4], [-3.4, 7.4], [-1.4, 2.4]], thick: 0.4, at: [1.6, 0, 0],
     turn: [0, 16, 0], paint: trim, mirror: true}

topknot:
  - {fitting: human-face, scale: 0.9}
  - {tube: [[0, -0.6, 3.8, 0.6], [0, -1.4, 6, 1], [0, -4, 5.4, 1.2], [0, -5.4, -1.5, 0]], paint: red,
     keep: 2}

comic-mask:
  - &coif {ball: [1.8, 2, 2.3], at: [0, 0, 2.3], paint: black, keep: 1.5}
  - &porcelain {ball: [1.55, 1.3, 2.2], at: [0, 1.2, 1.9], paint: bone, keep: 2}
  - &eyeholes {box: [0.9, 0.5, 0.45], at: [0.7, 2.2, 2.5], turn: [0, -20, 22], paint: black,
               mirror: true}
  - {box: [0.9, 0.4, 0.3], at: [0.4, 2.25, 1], turn: [0, -24, 14], paint: red, mirror: true}
  - {plate: [[1.6, 3.8], [2.4, 6.6], [0.6, 5.8], [0, 8], [-1.4, 6], [-3.4, 7], [-3, 4.6], [-5, 3.8],
             [-1.8, 2]], thick: 0.9, paint: glow, keep: 2}

horned-mask:
  - *coif
  - *porcelain
  - *eyeholes
  - {tube: [[0.9, 1.4, 3.4, 0.6], [2, 1.2, 5.4, 0.45], [1.5, 0, 7.8, 0]], paint: brass, mirror: true,
     keep: 3}

death-mask:
  - {fitting: skull, at: [0, 0.3, 0]}
  - &cowl {tube: [[0, -1, -0.6, 2.3], [0, -0.9, 2.6, 2.3], [0, -0.5, 4.4, 1.8], [0, -2.4, 6.2, 0]],
           paint: black, keep: 1.5}

mirror-mask:
  - {ball: [1.6, 1.5, 2.2], at: [0, 1, 2.2], paint: steel, keep: 2}
  - {<<: *cowl, paint: secondary-cloth}

crowned-skull:
  - {ball: [1.85, 2.2, 2], at: [0, 0.3, 2.9], paint: steel, keep: 1.5}
  - {box: [1.6, 1.8, 2.8], at: [0, 1.3, 0.9], taper: [1.7, 1.2], paint: steel}
  - {fitting: lenses, at: [0, 2.35, 2.6], scale: [0.7, 0.7, 0.8]}
  - {plate: [[-2, 0.6], [-4, 5.4], [-1.6, 4.8], [0, 7], [1.6, 4.8], [4, 5.4], [2, 0.6]], thick: 0.7,
     at: [0, -0.4, 0], turn: [0, 0, 90], paint: brass, keep: 2}

bearded:
  - {fitting: human-face}
  - {fitting: beard}
  - *helmet
  - {box: [3.6, 0.8, 0.9], at: [0, 2.2, 2.7], paint: black}

bearded-crest:
  - {fitting: human-face}
  - {fitting: beard, scale: 1.1}
  - {lathe: [[2.3, 3], [2.3, 3.8], [1.6, 4.9], [0, 5.3]], at: [0, 0.2, 0], paint: trim}
  - {plate: [[-2.4, 3.6], [-2.6, 5.6], [0, 6.6], [2.4, 5.4], [2.2, 4]], thick: 0.8, paint: red}

goat:
  - {tube: [[0, -0.6, 2.6, 0], [0, 0.4, 2.4, 2.1], [0, 3, 1.5, 1.3], [0, 4.4, 1, 0]], paint: hair,
     keep: 2}
  - {tube: [[0, 0, -0.4, 1.6], [0, 0.2, 2, 1.6]], paint: hair}
  - {fitting: lenses, at: [0, 2.1, 2.9], scale: 0.9}
  - {tube: [[1.2, 0.6, 3.8, 0.9], [2.4, -1.2, 5.2, 0.9], [3.4, -2.4, 3, 0.7], [3.6, 0, 1.4, 0]],
     paint: bone, mirror: true, keep: 2}

lens-helm:
  - {ball: [1.9, 3, 2.2], at: [0, 0.1, 2.4], turn: [-16, 0, 0], paint: secondary, keep: 1.5}
  - {box: [1.5, 1.6, 3.2], at: [0, 2.1, 1.5], taper: [1.3, 1], paint: black}
  - {ball: 0.42, at: [0, 2.9, 1.5], repeat: 2, step: [0, 0, 1], paint: glow, keep: 4}
  - {plate: [[-0.8, 1], [0.8, 1], [-1, 5.8], [-1.8, 5.8]], thick: 0.45, at: [2, 0, 0]}

faceless:
  - {tube: [[0, 3.4, -0.4, 0], [0, 2.2, 1, 1.6], [0, -0.4, 2.6, 2.1], [0, -4.6, 4.4, 0]],
     paint: secondary, keep: 2}
  - {ball: [0.45, 0.6, 0.6], at: [0, 1.6, 3.4], paint: glow}

one-horned:
  - {ball: [2.2, 2.3, 2.4], at: [0, 0.6, 2], paint: skin}
  - {ball: 0.85, at: [0, 2.5, 2.5], paint: glow, keep: 4}
  - {box: [2.4, 0.8, 0.7], at: [0, 2.3, 0.7], paint: gum}
  - {tube: [[0, 1, 3.8, 0.9], [0, 1.8, 5.6, 0.5], [0, 1.2, 7, 0]], paint: bone, keep: 2}

beaked:
  - {tube: [[0, 0, -0.6, 1.4], [0, 1, 2, 1.1], [0, 1.6, 3.6, 1.7], [0, 3, 4.4, 1.2]], paint: skin,
     keep: 2}
  - {tube: [[0, 2.8, 4.3, 1.25], [0, 5, 3.9, 0.8], [0, 5.8, 2.4, 0]], paint: brass, keep: 2}
  - {fitting: lenses, at: [0, 3, 5], scale: 0.9}
  - {plate: [[1.8, 5], [-1.6, 7], [-0.6, 5], [-2.8, 4.6], [0.2, 3.2]], thick: 0.7}
