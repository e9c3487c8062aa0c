races:
  marines: {name: Space Marines, turn: [command points, actions]}

profiles:
  terminator: &terminator
    name: Terminator
    army: Space Marines
    race: marines
    look: terminator
    radius: 0.55
    height: 1.6
    points: 100
    squad: [1, 5]
    led_by: [terminator-sergeant]
    action_points: 4
    gait: terminator
    hit_as: marine
    assault: {front: {dice: 1}, side: {dice: 1}}
    commanded: true
    falls_on: 2
    weapons: [storm-bolter, power-fist]
    wargear: [heavy-flamer, assault-cannon, grenade-launcher, chain-fist, thunder-hammer,
              storm-shield, lightning-claws]
    note: "The roll to fall is suggested."
  terminator-sergeant:
    <<: *terminator
    name: Terminator Sergeant
    points: 200
    leader: true
    squad: [1, 1]
    led_by: []
    assault: {front: {dice: 1, plus: 1}, side: {dice: 1, plus: 1}}
    wargear: [power-sword, thunder-hammer, storm-shield]
  terminator-captain:
    <<: *terminator
    name: Terminator Captain
    points: 600
    leader: true
    squad: [1, 1]
    led_by: []
    command: 2
    assault: {front: {dice: 1, plus: 2}, side: {dice: 1, plus: 2}}
    weapons: [storm-bolter, power-sword]
    wargear: [grenade-launcher]
    note: "Close assault and command points are recalled. Points and the roll to fall are suggested."
