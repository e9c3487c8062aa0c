# Millimetres from the middle of the grip. Guns point along +y, and blades up +z.
lasgun:
  hold: rifle
  shapes:
    - &grip {fitting: pistol-grip}
    - {plate: [[-4.6, 0.2], [-4.6, 2.7], [-1.4, 2.7], [-1, 3.3], [7.4, 3.3], [8, 1.7], [2.6, 1.2],
               [-1.6, 1.4]], thick: 1.5, paint: black}
    - {box: [1.75, 4.6, 1.4], at: [0, 5.2, 2.5], paint: secondary}
    - {box: [1.1, 1.6, 2.4], at: [0, 2.8, 0.3], paint: steel}
    - {tube: [[0, 7.6, 2.5, 0.5], [0, 12, 2.5, 0.5]], paint: steel, keep: 3}
    - {fitting: muzzle, at: [0, 13, 2.5], scale: [0.75, 1.2, 0.75]}
    - {plate: [[9, 1.8], [14, 1.6], [15.6, 0.9], [9, 0.9]], thick: 0.35, paint: steel}

laspistol:
  hold: pistol
  shapes:
    - *grip
    - {box: [1.4, 5.2, 1.8], at: [0, 1.4, 2.2], paint: black, keep: 2}
    - {tube: [[0, 3.8, 2.4, 0.5], [0, 6.4, 2.4, 0.5]], paint: steel, keep: 3}
    - {fitting: muzzle, at: [0, 7, 2.4], scale: 0.7}

autogun:
  hold: rifle
  shapes:
    - *grip
    - {box: [1.6, 6, 2], at: [0, 1.8, 2.2], paint: iron, keep: 2}
    - {plate: [[-4.8, 0], [-4.8, 2.6], [-1, 2.8], [-1, 1.5]], thick: 1.3, paint: wood}
    - {box: [1.7, 3.4, 1.6], at: [0, 6.2, 2.1], paint: wood}
    - {plate: [[2, 1.4], [2.3, -0.8], [3.6, -2.6], [4.8, -1.7], [3.8, -0.3], [3.6, 1.4]],
       paint: black}
    - {tube: [[0, 7.6, 2.4, 0.45], [0, 11.6, 2.4, 0.45]], paint: steel, keep: 4}
    - {box: [0.4, 0.6, 1.2], at: [0, 10.6, 3.1], paint: steel}

autopistol:
  hold: pistol
  shapes:
    - *grip
    - {box: [1.5, 5, 2], at: [0, 1.4, 2.3], paint: iron, keep: 2}
    - {box: [0.9, 1.1, 4], at: [0, 2.8, -0.4], paint: black}
    - {fitting: muzzle, at: [0, 5.6, 2.5], scale: [0.6, 1.6, 0.6]}

boltgun:
  hold: rifle
  foregrip: [0, 5.6, 0.4]
  shapes:
    - *grip
    - {box: [2, 10, 3], at: [0, 2.8, 2.7], paint: iron}
    - {box: [2.35, 6.4, 1.9], at: [0, 4.2, 3.35], paint: black}
    - {box: [1.4, 2, 3.6], at: [0, 3.3, -0.3], lean: -0.7, paint: steel}
    - {box: [0.5, 7.5, 0.6], at: [0, 3.2, 4.5], paint: steel}
    - {box: [2.5, 1.8, 0.6], at: [0, 3.4, 3.4], paint: brass}
    - {fitting: muzzle, at: [0, 9.6, 3], scale: [1, 1.6, 1]}

bolt-pistol:
  hold: pistol
  shapes:
    - *grip
    - {box: [1.9, 6, 2.7], at: [0, 1.6, 2.6], paint: iron, keep: 1.5}
    - {box: [2.2, 3.8, 1.6], at: [0, 2.5, 3.25], paint: black}
    - {box: [1.2, 1.6, 2.6], at: [0, 3.1, 0.2], lean: -0.4, paint: steel}
    - {fitting: muzzle, at: [0, 5.8, 2.9], scale: 0.9}

storm-bolter:
  hold: rifle
  shapes:
    - *grip
    - {box: [3.5, 8.6, 3], at: [0, 2.6, 2.7], paint: iron}
    - {box: [3.85, 5.6, 1.9], at: [0, 3.8, 3.4], paint: secondary}
    - {box: [3.2, 2.6, 2.8], at: [0, 3.6, 0], paint: steel}
    - {fitting: muzzle, at: [0.95, 8.7, 2.9], scale: [0.88, 1.6, 0.88], mirror: true}

plasma-gun:
  hold: rifle
  shapes:
    - *grip
    - {box: [2.1, 9.6, 2.2], at: [0, 2.6, 2.2], paint: black}
    - {box: [2.3, 2.8, 3], at: [0, -0.6, 3], paint: secondary}
    - {tube: [[0, 0.8, 3.3, 1.1], [0, 6, 3.3, 1.1]], paint: plasma, keep: 3}
    - {box: [2.35, 0.3, 1.6], at: [0, 1.8, 3.75], repeat: 4, step: [0, 1.1, 0], paint: iron}
    - {lathe: [[1.2, 0], [1.75, 0.4], [1.6, 2.4], [1, 3.2], [0, 3.2]], at: [0, 6, 2.8],
       turn: [-90, 0, 0],
       paint: brass}
    - {fitting: muzzle, at: [0, 10, 2.8], scale: 0.8}

plasma-pistol:
  hold: pistol
  shapes:
    - *grip
    - {box: [1.9, 5.6, 2], at: [0, 1.2, 2.2], paint: black}
    - {tube: [[0, -0.4, 3.2, 1], [0, 3.4, 3.2, 1]], paint: plasma, keep: 3}
    - {box: [2.1, 0.3, 1.4], at: [0, 0.4, 3.6], repeat: 3, step: [0, 1.1, 0], paint: iron}
    - {lathe: [[1, 0], [1.5, 0.3], [1.35, 1.8], [0.7, 2.6], [0, 2.6]], at: [0, 3.4, 2.7],
       turn: [-90, 0, 0], paint: brass}

meltagun:
  hold: rifle
  shapes:
    - *grip
    - {box: [2.2, 7.4, 2.9], at: [0, 1.6, 2.7], paint: black}
    - {tube: [[-1.5, 3, 0.4, 1.1], [1.5, 3, 0.4, 1.1]], paint: red}
    - {fitting: heat-shroud, at: [0, 5.2, 2.8]}

multi-melta:
  hold: hip
  scale: 1.15
  shapes:
    - *grip
    - {box: [3, 10, 5], at: [0, 1.6, 2.8], paint: black}
    - {tube: [[1.9, -2.6, 2, 1.2], [1.9, 3.6, 2, 1.2]], paint: red}
    - {fitting: heat-shroud, at: [0, 6.5, 1.4], scale: [1, 1.4, 1], repeat: 2, step: [0, 0, 3]}

flamer:
  hold: rifle
  shapes:
    - *grip
    - {box: [1.8, 7.4, 2.2], at: [0, 1.6, 2.4], paint: black}
    - {ball: [1.3, 1.3, 1.9], at: [0, 3, -0.2], paint: red, keep: 2}
    - {fitting: burner, at: [0, 5.2, 2.6]}

hand-flamer:
  hold: pistol
  shapes:
    - *grip
    - {box: [1.7, 4, 2], at: [0, 0.8, 2.3], paint: black}
    - {ball: [1, 1.5, 1], at: [0, 0.6, 4], paint: red}
    - {fitting: burner, at: [0, 2.6, 2.4], scale: 0.7}

heavy-flamer:
  hold: hip
  scale: 1.15
  shapes:
    - *grip
    - {box: [3.8, 8.6, 3.4], at: [0, 2, 2.8], paint: black}
    - {tube: [[1.2, 2, 0, 1.25], [1.2, 6.4, 0, 1.25]], paint: red, mirror: true}
    - {fitting: burner, at: [1.25, 6.2, 3], scale: [1, 1.2, 1.1], mirror: true}

heavy-bolter:
  hold: hip
  scale: 1.15
  foregrip: [-0.6, 4.6, 5.2]
  shapes:
    - *grip
    - {box: [3, 12.6, 4], at: [0, 3, 2.4], paint: iron}
    - {box: [3.4, 7, 2.6], at: [0, 5.6, 3.3], paint: secondary}
    - {box: [3.6, 3.6, 3.6], at: [0.6, 4, -1.2], paint: black}
    - {box: [0.7, 2.2, 0.55], at: [2, 4, 0.8], repeat: 3, step: [0, 0, 0.7], paint: brass}
    - {tube: [[0, 9, 2.7, 1], [0, 13, 2.7, 1]], paint: black, keep: 2}
    - {fitting: muzzle, at: [0, 14.6, 2.7], scale: 1.45}

heavy-stubber:
  hold: hip
  scale: 1.15
  shapes:
    - *grip
    - {box: [2, 9, 2.6], at: [0, 1.4, 2.4], paint: iron}
    - {tube: [[0, 5.8, 2.6, 1], [0, 12, 2.6, 1]], paint: steel, keep: 2}
    - {box: [2.05, 0.6, 0.6], at: [0, 7, 2.6], repeat: 4, step: [0, 1.3, 0], paint: black}
    - {tube: [[0, 12, 2.6, 0.5], [0, 16, 2.6, 0.5]], paint: black, keep: 3}
    - {fitting: muzzle, at: [0, 16.8, 2.6], scale: 0.8}
    - {tube: [[-1.1, 3, -0.2, 2], [1.1, 3, -0.2, 2]], paint: primary-dark}

ripper-gun:
  hold: hip
  shapes:
    - *grip
    - {box: [2.4, 9.4, 3], at: [0, 1.8, 2.5], paint: iron}
    - {tube: [[0, 2.2, -0.4, 2.1], [0, 4.2, -0.4, 2.1]], paint: black}
    - {fitting: muzzle, at: [0, 10, 2.7], scale: [1.3, 3.2, 1.3]}
    - {plate: [[6, 1.4], [11, 1.2], [13, 0.2], [6, -0.2]], thick: 0.5, paint: steel}

autocannon:
  hold: shoulder
  scale: 1.15
  foregrip: &under [-0.6, 3.4, 0.6]
  shapes:
    - *grip
    - {box: [2.8, 12, 3.6], at: [0, -2, 3.6], paint: iron}
    - {box: [3.1, 5, 2.4], at: [0, 1, 4.4], paint: secondary}
    - {tube: [[-1.2, -4.4, 6.2, 2.2], [1.2, -4.4, 6.2, 2.2]], paint: black}
    - {tube: [[0, 4, 3.8, 1.25], [0, 8, 3.8, 1.15]], paint: black}
    - {tube: [[0, 8, 3.8, 0.75], [0, 15, 3.8, 0.7]], paint: steel, keep: 3}
    - {box: [2.5, 2.4, 1.7], at: [0, 15.6, 3.8], paint: iron}

assault-cannon:
  hold: hip
  shapes:
    - *grip
    - {box: [3.8, 7.6, 4], at: [0, 1.8, 2.6], paint: secondary}
    - {box: [3, 4, 3], at: [0, 3, -0.8], paint: iron}
    - {tube: [[0, 5.6, 2.6, 1], [0, 13, 2.6, 1]], paint: black, keep: 3}
    - {tube: [[0.6, 5.6, 1.55, 0.5], [0.6, 14.2, 1.55, 0.5]], sides: 5, repeat: 2,
       step: [0, 0, 2.1],
       paint: steel, mirror: true}
    - {tube: [[1.2, 5.6, 2.6, 0.5], [1.2, 14.2, 2.6, 0.5]], sides: 5, paint: steel, mirror: true}
    - {tube: [[0, 8, 2.6, 1.9], [0, 8.8, 2.6, 1.9]], repeat: 2, step: [0, 4.4, 0], paint: iron}

lascannon:
  hold: shoulder
  scale: 1.15
  foregrip: *under
  shapes:
    - *grip
    - {box: [2.8, 12, 3.6], at: [0, -2, 3.6], paint: black}
    - {box: [3.2, 0.5, 3], at: [0, -6.4, 3.8], repeat: 4, step: [0, 1.1, 0], paint: brass}
    - {box: [2.4, 7, 2.6], at: [0, 6.6, 3.8], paint: secondary}
    - {tube: [[0, 10, 3.8, 0.7], [0, 15, 3.8, 0.7]], paint: steel, keep: 3}
    - {plate: [[13.6, 2.8], [15.6, 2.8], [17.6, 4.8], [13.6, 4.8]], thick: 1.9, paint: iron}
    - {tube: [[0, -1, 6, 0.7], [0, 2.6, 6, 0.85]], paint: iron}
    - {ball: [0.6, 0.3, 0.6], at: [0, 2.6, 6], paint: glow}

missile-launcher:
  hold: shoulder
  scale: 1.15
  foregrip: *under
  shapes:
    - *grip
    - {lathe: [[0, -9], [1.7, -9], [1.8, -10.6], [2.3, -10.6], [1.8, -8], [1.8, 4], [2.3, 4.4],
               [2.3, 7], [1.9, 7.3], [0, 6.6]], at: [0, 0, 3.8], turn: [-90, 0, 0], paint: iron}
    - {box: [4, 5.6, 4], at: [0, -1, 3.8], bevel: 0.8, paint: secondary}
    - {tube: [[0, 6.4, 3.8, 1.4], [0, 8, 3.8, 1.25], [0, 10, 3.8, 0]], paint: red, keep: 2}
    - {box: [1.3, 2.4, 1.5], at: [0, 1, 6.4], paint: black}

heavy-plasma:
  hold: hip
  scale: 1.15
  shapes:
    - *grip
    - {box: [3.2, 12, 3.4], at: [0, 2.6, 2], paint: black}
    - {tube: [[0, 0, 3.8, 1.8], [0, 7.6, 3.8, 1.8]], paint: plasma, keep: 3}
    - {box: [3.8, 0.4, 2.6], at: [0, 1, 4.5], repeat: 5, step: [0, 1.4, 0], paint: iron}
    - {lathe: [[1.8, 0], [2.7, 0.5], [2.5, 3.4], [1.5, 4.6], [0, 4.6]], at: [0, 7.6, 3],
       turn: [-90, 0, 0], paint: brass}
    - {fitting: muzzle, at: [0, 13.4, 3], scale: 1.3}

battle-cannon:
  hold: shoulder
  shapes:
    - {lathe: [[2.4, -5], [2.4, 3], [2.1, 3.3], [1.65, 3.4], [1.5, 13], [2, 13.2], [2, 16],
       [1.75, 16.3],
               [1.25, 16.3]], at: [0, 0, 3.4], turn: [-90, 0, 0], paint: primary-dark}
    - {lathe: [[1.3, 16.3], [0, 16]], at: [0, 0, 3.4], turn: [-90, 0, 0], paint: black}
    - {tube: [[0, 8, 3.4, 1.7], [0, 9.4, 3.4, 1.68]], paint: secondary}

shuriken-catapult:
  hold: rifle
  shapes:
    - *grip
    - {plate: [[-4, 0.6], [-3.4, 2.6], [0, 3.5], [5, 3.2], [9, 2.6], [5, 1.3], [-1, 1.4]],
       thick: 1.5,
       paint: bone}
    - {lathe: [[0, -0.4], [2, -0.3], [2, 0.2], [0, 0.7]], at: [0, 2.6, 3.6], paint: brass}
    - {tube: [[0, 7, 2.5, 0.5], [0, 11, 2.5, 0.4], [0, 12.2, 2.5, 0.8], [0, 13.4, 2.5, 0.3]],
       paint: black, keep: 3}
    - {ball: [0.9, 0.6, 0.4], at: [0, 0, 2.4], paint: glow}

shuriken-pistol:
  hold: pistol
  shapes:
    - *grip
    - {plate: [[-2, 1.4], [-1, 3], [2.6, 3], [5.4, 2.3], [2.6, 1.3]], thick: 1.4, paint: bone,
       keep: 2}
    - {lathe: [[0, -0.3], [1.4, -0.2], [1.4, 0.2], [0, 0.5]], at: [0, 1.2, 3.2], paint: brass}
    - {tube: [[0, 4, 2.3, 0.4], [0, 7, 2.3, 0.55]], paint: black}

arc-rifle:
  hold: rifle
  shapes:
    - *grip
    - {box: [1.8, 6, 2.4], at: [0, 0.6, 2.4], paint: black}
    - {tube: [[0, 3.6, 2.6, 0.8], [0, 10, 2.6, 0.8]], paint: glow, keep: 3}
    - {box: [0.8, 8, 0.6], at: [0, 7, 1.3], paint: iron}
    - {box: [1.9, 1.6, 2.6], at: [0, 10.6, 2.4], paint: iron}
    - {plate: [[9.6, 1.2], [8, -1.6], [11, -1.2], [13.6, 1.6], [11.4, 1.2]], thick: 0.5,
       paint: steel}

bio-gun:
  hold: rifle
  foregrip: [0, 3.6, 0.2]
  shapes:
    - {tube: [[0, -2.4, 1, 0.6], [0, 1.6, 1.6, 1.9], [0, 6, 1.8, 1.1], [0, 9, 1.8, 1.3]],
       paint: skin-dark}
    - {ball: [1.6, 2, 1], at: [0, 1.4, 3], turn: [-14, 0, 0], repeat: 3, step: [0, 2.1, -0.2]}
    - {ball: [1.2, 1.8, 1.2], at: [0, 2.4, -0.4], paint: gum}
    - {ball: [0.9, 0.4, 0.9], at: [0, 9, 1.8], paint: glow}

bio-cannon:
  hold: rifle
  foregrip: [0, 3.6, 0.2]
  shapes:
    - {tube: [[0, -3, 1, 0.8], [0, 1.6, 1.8, 2.3], [0, 8, 2, 1.2], [0, 14, 2, 1], [0, 16, 2, 1.6]],
       paint: skin-dark}
    - {ball: [1.9, 2.2, 1.2], at: [0, 1.2, 3.6], turn: [-14, 0, 0], repeat: 5, step: [0, 2.6, -0.2]}
    - {ball: [1.7, 2.6, 1.7], at: [0, 2.4, -0.8], paint: gum}
    - {tube: [[0, 11, 1.2, 0.7], [0, 16, -0.2, 0.5], [0, 19, 0.6, 0]], paint: bone}
    - {ball: [1.2, 0.4, 1.2], at: [0, 16, 2], paint: glow}

shotgun:
  hold: rifle
  shapes:
    - *grip
    - {plate: [[-4.6, 0], [-4.6, 2.4], [3, 2.8], [6, 2], [6, 1.2], [-1, 1.3]], thick: 1.4, paint: wood}
    - {tube: [[0, 1, 2.6, 0.7], [0, 7.4, 2.6, 0.75], [0, 10, 2.6, 1.7]], paint: brass, keep: 3}

rift-gun:
  hold: shoulder
  foregrip: *under
  shapes:
    - *grip
    - {box: [4, 11, 4], at: [0, -2.4, 3.8], bevel: 0.8, paint: secondary}
    - {tube: [[0, 3, 3.8, 1.3], [0, 13, 3.8, 0.7]], paint: brass, keep: 2}
    - {lathe: [[2.2, 0], [3, 0], [3, 0.8], [2.2, 0.8]], at: [0, 5, 3.8], turn: [-90, 0, 0],
       repeat: 3, step: [0, 2.6, 0], paint: steel}
    - {ball: 1.5, at: [0, 13.6, 3.8], paint: plasma, keep: 4}
    - {tube: [[0, -7, 3.8, 1.3], [1, -11, 1, 1.3], [2, -10, -6, 1.4], [3, -8, -10, 2.6]], paint: black}

grenade:
  hold: stowed
  shapes:
    - {tube: [[0, 0, -1.6, 0.45], [0, 0, 3, 0.45]], paint: wood}
    - {tube: [[0, 0, 2.6, 1.1], [0, 0, 5, 1.1]], paint: iron, keep: 2}

knife:
  hold: melee
  shapes:
    - {fitting: hilt, scale: [1, 0.65, 0.9]}
    - {plate: [[-0.7, 1.8], [-0.7, 8.4], [0.8, 6.4], [0.8, 1.8]], thick: 0.5, paint: steel, keep: 3}

sword:
  hold: melee
  shapes:
    - &hilt {fitting: hilt}
    - {plate: &blade [[-0.9, 2], [-1, 12.4], [0, 14.6], [1, 12.4], [0.9, 2]], thick: 0.7,
       bevel: 0.5,
       paint: steel, keep: 2}

power-sword:
  hold: melee
  shapes:
    - *hilt
    - {plate: *blade, thick: 0.6, scale: [1, 1.15, 1.08], bevel: 0.5, paint: plasma, keep: 2}
    - {box: [0.8, 0.9, 9], at: [0, 0, 6.6], taper: [1, 0.4], paint: steel}

chainsword:
  hold: melee
  shapes:
    - *hilt
    - {plate: [[-1.2, 2], [-1.2, 14], [0, 13.8], [1, 12.2], [1, 2]], thick: 1.3, paint: secondary,
       keep: 1.5}
    - {box: [0.4, 0.95, 0.95], at: [0, 1.1, 4.8], turn: [35, 0, 0], repeat: 7, step: [0, 0, 1.2],
       paint: steel}
    - {box: [1.7, 2.8, 2], at: [0, 0, 3.1], paint: iron}

bone-sword:
  hold: melee
  shapes:
    - {plate: [[-0.6, -2], [-1, 6], [-2.6, 15], [0.6, 10.6], [1.6, 6], [0.8, 3], [2.2, 2],
       [0.6, 1]],
       thick: 0.9, bevel: 0.3, paint: bone, keep: 2}

axe:
  hold: melee
  shapes:
    - {fitting: haft}
    - {plate: &axe-head [[-1.6, 8], [-1.6, 10], [1.4, 10.2], [4, 11.8], [4.8, 9], [4, 5.4],
       [1.4, 7.8]],
       thick: 0.9, bevel: 0.35, paint: steel, keep: 2}

power-axe:
  hold: melee
  shapes:
    - {fitting: haft}
    - {plate: *axe-head, thick: 1, paint: iron, keep: 2}
    - {plate: [[3.6, 11.8], [4.6, 12.4], [5.7, 9], [4.6, 4.6], [3.6, 5.4]], thick: 0.5,
       paint: plasma,
       keep: 3}
    - {box: [1.7, 2, 2.6], at: [0, 0, 9], paint: brass}

hammer:
  hold: melee
  shapes:
    - {fitting: haft}
    - {box: [3, 6.4, 3.2], at: [0, 0, 10.4], bevel: 0.6, paint: steel}
    - {box: [3.3, 1.8, 3.5], at: [0, 0, 10.4], paint: brass}

staff:
  hold: melee
  shapes:
    - {tube: [[0, 0, -9, 0.45], [0, 0, 13, 0.45]], paint: bone, keep: 3}
    - {tube: [[0, 0, 12.4, 0.55], [0, 1.9, 14.6, 0.45], [0, 1, 17.4, 0]], paint: trim}
    - {tube: [[0, 0, 12.4, 0.55], [0, -1.9, 14.6, 0.45], [0, -1, 17.4, 0]], paint: trim}
    - {ball: 1.1, at: [0, 0, 14.8], paint: plasma, keep: 4}

power-fist:
  hold: melee
  shapes:
    - &mitt {box: [4.2, 5.6, 4.6], at: [0, -0.4, 0], bevel: 0.9, paint: secondary}
    - {box: [3.6, 2, 0.95], at: [-0.2, 2.9, -1.6], repeat: 4, step: [0, 0, 1.08], paint: iron}
    - {box: [1.4, 2.6, 1.3], at: [-2.2, 1.6, 1.5], paint: iron}
    - {box: [0.5, 2.4, 1.2], at: [2.1, -0.4, 0], paint: plasma}

power-claws:
  hold: melee
  pair: true
  shapes:
    - *mitt
    - {plate: [[1, 1], [1, 2.4], [6, 2], [9.6, -0.6], [5.6, 0.7]], thick: 0.5, at: [-1.3, 0, 0],
       repeat: 3, step: [1.3, 0, 0], paint: steel, keep: 3}

claws:
  hold: melee
  pair: true
  shapes:
    - {tube: [[0, 0.6, 0.4, 0.7], [0, 3.2, 1, 0.55], [0, 5.8, -1.2, 0]], paint: bone, keep: 3}
    - {tube: [[0.7, 0.5, 0.1, 0.65], [1.7, 2.8, 0.5, 0.5], [1.8, 4.8, -1.6, 0]], paint: bone,
       mirror: true, keep: 2}

spear:
  hold: melee
  shapes:
    - {tube: [[0, 0, -9, 0.5], [0, 0, 12, 0.5]], paint: brass, keep: 3}
    - {plate: [[0, 11], [-1.7, 13.6], [0, 19], [1.7, 13.6]], thick: 0.8, bevel: 0.3, paint: glow,
       keep: 4}

talons:
  hold: melee
  pair: true
  shapes:
    - {plate: [[-0.6, -0.8], [-0.6, 1.6], [4, 3], [9, 1.4], [13, -5], [8, -1.4], [4, -0.2]],
       thick: 1, bevel: 0.4, paint: bone, keep: 3}

whip:
  hold: melee
  shapes:
    - {tube: [[0, 0, -1, 1], [0, 2, 6, 0.8], [1, 7, 8, 0.6], [0, 9, 1, 0.5], [-1, 12, -4, 0]],
       paint: gum, keep: 3}

splinter-rifle:
  hold: rifle
  shapes:
    - *grip
    - {plate: [[-4, 0.4], [-3, 2.8], [1, 3.3], [7, 2.9], [4, 1.4], [-1, 1.4]], thick: 1.3, paint: black}
    - {tube: [[0, 6, 2.4, 0.45], [0, 12, 2.4, 0.35], [0, 13, 2.4, 0.7], [0, 15, 2.4, 0]], paint: brass,
       keep: 3}
    - {plate: [[7, 2], [8, -0.4], [14, -0.2], [9.4, 0.8], [9, 2]], thick: 0.35, paint: steel}
    - {ball: [0.8, 1.2, 0.5], at: [0, 2, 2.6], paint: glow}

long-lance:
  hold: hip
  shapes:
    - *grip
    - {ball: [1.5, 5.4, 1.9], at: [0, 1.4, 2.6], paint: black}
    - {tube: [[0, 5, 2.6, 0.7], [0, 15, 2.6, 0.5], [0, 16.6, 2.6, 1.1], [0, 20, 2.6, 0]], paint: brass,
       keep: 3}
    - {ball: [1.6, 1.6, 0.6], at: [0, 2, 2.8], paint: glow}

scythe-cannon:
  hold: hip
  shapes:
    - *grip
    - {ball: [1.4, 5.4, 1.8], at: [0, 1.4, 2.6], paint: bone}
    - {lathe: [[0, -0.4], [2.3, -0.3], [2.3, 0.3], [0, 0.8]], at: [0, 2, 4.4], paint: brass}
    - {tube: [[0, 5, 2.6, 0.7], [0, 16, 2.6, 0.6]], paint: black, keep: 3}
    - {plate: [[13.4, 2.4], [13.6, -1.4], [10.6, -5.4], [15.2, -2], [15.8, 2.4]], thick: 0.4,
       paint: steel, keep: 2}

arc-cannon:
  hold: hip
  shapes:
    - *grip
    - {box: [2.6, 7, 3.8], at: [0, 0.8, 2.8], paint: black}
    - {tube: [[0, 4, 1.9, 0.8], [0, 12, 1.9, 0.8]], repeat: 2, step: [0, 0, 1.9], paint: glow, keep: 3}
    - {box: [2.2, 1.8, 4.2], at: [0, 12.6, 2.8], paint: iron}

warscythe:
  hold: melee
  shapes:
    - {tube: [[0, 0, -9, 0.5], [0, 0, 13, 0.5]], paint: iron, keep: 3,
       turn: [-12, 28, 0]}
    - {tube: [[0, 0, 6, 0.85], [0, 0, 11, 0.85]], paint: glow, keep: 3,
       turn: [-12, 28, 0]}
    - {plate: [[-0.8, 11], [-1, 15], [1, 19.4], [3, 14.6], [2.6, 9], [1, 12]], thick: 0.6, paint: steel,
       keep: 3,
       turn: [-12, 28, 0]}

wrist-spike:
  hold: melee
  shapes:
    - {tube: [[0, -3, 1.4, 0.6], [0, 0, 1.5, 1.1], [0, 2.4, 1.4, 0.45], [0, 9, 1.4, 0.25]], paint: brass,
       keep: 3}

finger-blades:
  hold: melee
  pair: true
  shapes:
    - {plate: [[0.6, -0.4], [0.6, 0.8], [5, 0.8], [9, -2], [4.8, -0.2]], thick: 0.35, at: [-0.9, 0, 0],
       repeat: 3, step: [0.9, 0, 0], paint: steel, keep: 3}

pulse-rifle:
  hold: rifle
  shapes:
    - *grip
    - {plate: [[-4.6, 0.6], [-4.6, 3.2], [17, 3.2], [17, 1.7], [4, 1.4], [-1.6, 1.4]], thick: 1.3,
       paint: black}
    - {box: [1.6, 10, 1.3], at: [0, 11, 2.7], paint: secondary}
    - {tube: [[-0.95, 16.4, 2.4, 0.95], [0.95, 16.4, 2.4, 0.95]], paint: brass}
    - {tube: [[-1, 2.4, 2.2, 1.1], [1, 2.4, 2.2, 1.1]], paint: brass}

sniper-rifle:
  hold: rifle
  shapes:
    - *grip
    - {plate: [[-4.8, 0.2], [-4.8, 2.6], [7, 2.8], [7, 1.5], [-1.6, 1.3]], thick: 1.4, paint: black}
    - {tube: [[0, 7, 2.3, 0.4], [0, 15, 2.3, 0.4]], paint: steel, keep: 4}
    - {tube: [[0, 14, 2.3, 0.7], [0, 17.6, 2.3, 0.7]], paint: iron}
    - {tube: [[0, -0.4, 3.7, 0.6], [0, 4.6, 3.7, 0.8]], paint: iron, keep: 2}
