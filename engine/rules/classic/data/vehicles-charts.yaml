# Each printed card had tables of its own; these are generic. A result covers one face of the D6,
# or as many as its `faces`, counting up. The log marks any table that is not `sourced`.
vehicle_charts:
  explosion: &big-blast {hits: D6, strength: 10, save_modifier: -3, radius: 3}
  explodes_below: 3
  works_on: 4+
  stumble: D3
  # Suggested: a jammed turret fires within so many degrees to the front.
  jammed_arc: 45
  # Suggested: a bike may try so many extra turns, and holds each on this score.
  most_skids: 2
  skid_held_on: 2+
  # Suggested: leaving above slow speed wounds on this score.
  hurt_leaving_on: 4+
  # Suggested: inches round a hull in which passengers may stand without any move of their own.
  hatch_room: 3
  # Suggested: the heights that a pop-up attack is tried from.
  pop_up_heights: [4, 8, 12]
  damage:
    # Tracks, wheels and motors, from Inquisitor magazine and a fan's vehicle card.
    drive:
      source: sourced
      results:
        - {text: it can go only at slow speed, effects: [slowed]}
        - faces: 4
          text: its drive is smashed, and once it has run out of control it will not move again
          effects: [out-of-control, immobile]
        - text: it is flung over and wrecked
          destroys: true
          occupants: 4+
          thrown: D6
          blast: &landing {hits: D6, strength: 7, save_modifier: -2}
    # From a fan's vehicle card.
    hull:
      source: sourced
      results:
        - {text: the driver is killed, effects: [driver-dead, out-of-control]}
        - {faces: 2, text: a blast rips through the inside, occupants: 4+}
        - {text: all aboard die as it spins to a stop, destroys: true, occupants: 1+}
        - text: all aboard die, and it runs on in flames until its fuel explodes
          destroys: true
          occupants: 1+
          effects: [out-of-control]
          blast: {strength: 5, save_modifier: -3, radius: 3}
        - {text: its ammunition explodes, destroys: true, occupants: 1+, blast: *big-blast}
    # From a fan's vehicle card, but for the roll on the hull.
    weapon:
      source: suggested
      results:
        - &faulty {text: the weapon will work only on a 4+, effects: [gun-faulty]}
        - {faces: 4, text: the weapon is destroyed, effects: [gun-lost]}
        - {text: the weapon explodes into the hull, effects: [gun-lost], then: hull}
    # Weakly recalled. The passengers' fate and the falling turret's hits are suggested.
    turret:
      source: recalled
      results:
        - *faulty
        - {text: the turret is jammed, effects: [turret-jammed]}
        - {text: the turret's gunner is killed, effects: [gunner-dead]}
        - faces: 3
          text: the turret is blown off, and it is destroyed
          destroys: true
          occupants: 4+
          debris: 2D6
          blast: *landing
    # From a fan's vehicle card.
    legs:
      source: sourced
      results:
        - {text: it will not move next turn, effects: [halted]}
        - {text: it staggers, effects: [staggering]}
        - {faces: 2, text: it can only limp, effects: [limping]}
        - {faces: 2, text: it crashes to the ground and is destroyed, destroys: true}
    # This and the next are from fans' tables.
    arm:
      source: sourced
      results:
        - {text: the arm can no longer fight, effects: [arm-hurt]}
        - *faulty
        - {faces: 3, text: the arm is torn off, effects: [arm-hurt, gun-lost]}
        - text: the arm is torn off and the body breached
          effects: [arm-hurt, gun-lost]
          then: walker-body
    walker-body:
      source: sourced
      results:
        - {text: it will need a 4+ each turn to move or attack, effects: [faltering]}
        - {text: its characteristics are halved, effects: [halved]}
        - {faces: 2, text: it is immobile and may explode, effects: [immobile, unstable]}
        - {text: it staggers and falls destroyed, destroys: true, thrown: D3}
        - {text: it explodes, destroys: true, blast: *big-blast}
    # BSData's table for a Necron Destroyer. Its use for other light vehicles is suggested.
    light:
      source: suggested
      results:
        - {text: its weapon is destroyed, effects: [gun-lost]}
        - {text: it can go only at slow speed, effects: [slowed]}
        - {text: it will need a 4+ each turn to stay in control, effects: [erratic]}
        - text: it runs out of control and is wrecked
          destroys: true
          effects: [out-of-control]
          blast: &tumble {hits: D3, strength: 6, save_modifier: -2}
        - {text: it is wrecked on the spot, destroys: true, blast: *tumble}
        - text: it runs out of control and explodes
          destroys: true
          effects: [out-of-control]
          blast: {hits: D6, strength: 6, save_modifier: -4}
    support-weapon:
      source: suggested
      results:
        - {<<: *faulty, faces: 2}
        - {faces: 3, text: the weapon is wrecked, destroys: true}
        - text: its ammunition explodes
          destroys: true
          blast: {strength: 5, save_modifier: -2, radius: 2}
