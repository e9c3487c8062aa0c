# Figures are from BSData's transcription of 7th edition, unless a note says otherwise.
# Kit, roles, special rules and squad sizes are recalled, and model sizes suggested.
profiles:
  ork-boy:
    name: Ork Boy
    army: Orks
    look: ork
    height: 1.4
    weapon_skill: 4
    ballistic_skill: 2
    strength: 3
    toughness: 4
    wounds: 1
    initiative: 2
    attacks: 2
    leadership: 7
    save: 6+
    weapons: [slugga, choppa]
    points: 6
    special: [furious-charge, objective-secured]
    squad: [10, 30]
    led_by: [nob]
    wargear: [shoota, big-shoota, rokkit-launcha]

  nob:
    name: Nob
    army: Orks
    look: ork-boss
    height: 1.45
    role: elites
    weapon_skill: 4
    ballistic_skill: 2
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 3
    attacks: 3
    leadership: 7
    save: 6+
    weapons: [slugga, choppa]
    points: 18
    special: [furious-charge]
    leader: true
    wargear: [power-klaw, shoota]

  gretchin:
    name: Gretchin
    army: Orks
    look: goblin
    height: 0.95
    weapon_skill: 2
    ballistic_skill: 3
    strength: 2
    toughness: 2
    wounds: 1
    initiative: 2
    attacks: 1
    leadership: 5
    weapons: [grot-blasta]
    points: 3
    special: [objective-secured]
    squad: [10, 30]
    wargear: []

  warbike:
    name: Warbiker
    army: Orks
    look: {body: brute, cloth: '#4c4238', head: tusked, hull: bike, pose: rider, skin: '#5f9a35'}
    radius: 0.95
    height: 1.25
    kind: bike
    role: fast-attack
    weapon_skill: 4
    ballistic_skill: 2
    strength: 3
    toughness: 5
    wounds: 1
    initiative: 2
    attacks: 2
    leadership: 7
    save: 4+
    weapons: [dakkagun, slugga, choppa]
    points: 18
    special: [furious-charge]
    squad: [3, 15]
    wargear: []
    note: Figures recalled.

  warboss:
    name: Warboss
    army: Orks
    look: ork-boss
    height: 1.6
    role: hq
    weapon_skill: 5
    ballistic_skill: 2
    strength: 5
    toughness: 5
    wounds: 3
    initiative: 4
    attacks: 4
    leadership: 9
    save: 6+
    weapons: [slugga, choppa]
    points: 60
    special: [furious-charge, independent-character]
    leader: true
    wargear: [power-klaw, shoota]
