# A stand-in: the text refers to a D66 table that it does not print. `count` picks the objective
# to hold, in the scenario's order. Results 11 to 16 depend on the Warlord's army.
tactical_objectives:
  11: {name: Thin Their Ranks, aim: destroy}
  12: {name: Gain Ground, aim: advance}
  13: {name: Take Hold, aim: hold-many}
  14: {name: Shake Them, aim: rout}
  15: {name: Cut Off the Head, aim: destroy, prey: character}
  16: {name: Firm Grip, aim: hold-many, count: 2, points: 2}
  21: {name: Secure, aim: hold, count: 1}
  22: {name: Secure, aim: hold, count: 2}
  23: {name: Secure, aim: hold, count: 3}
  24: {name: Secure, aim: hold, count: 4}
  25: {name: Secure, aim: hold, count: 5}
  26: {name: Secure, aim: hold, count: 6}
  31: {name: Secure, aim: hold, count: 1}
  32: {name: Secure, aim: hold, count: 2}
  33: {name: Secure, aim: hold, count: 3}
  34: {name: Secure, aim: hold, count: 4}
  35: {name: Secure, aim: hold, count: 5}
  36: {name: Secure, aim: hold, count: 6}
  41: {name: Break Through, aim: advance}
  42: {name: Overrun, aim: advance, count: 2, points: 2}
  43: {name: Keep Them Out, aim: defend}
  44: {name: Two Flags, aim: hold-many, count: 2}
  45: {name: Three Flags, aim: hold-many, count: 3, points: 2}
  46: {name: Four Flags, aim: hold-many, count: 4, points: 3}
  51: {name: Gun Them Down, aim: destroy, by: shooting}
  52: {name: Cold Steel, aim: destroy, by: hand-to-hand}
  53: {name: Attrition, aim: destroy}
  54: {name: Slaughter, aim: destroy, count: 2, points: 2}
  55: {name: Test Their Nerve, aim: rout}
  56: {name: Spread Panic, aim: rout, count: 2, points: 2}
  61: {name: Regicide, aim: destroy, prey: warlord, points: 2}
  62: {name: Witch Hunt, aim: destroy, prey: psyker}
  63: {name: Clear the Air, aim: destroy, prey: flyer}
  64: {name: Marked Man, aim: destroy, prey: character}
  65: {name: Tank Hunt, aim: destroy, prey: vehicle}
  66: {name: Trophy Hunt, aim: destroy, prey: monster}

army_objectives:
  Space Marines:
    11: {name: Bolter Drill, aim: destroy, by: shooting}
    12: {name: Spear Tip, aim: destroy, prey: character}
  Imperial Guard:
    11: {name: Massed Fire, aim: destroy, by: shooting}
    12: {name: Not One Step Back, aim: defend}
  Orks:
    11: {name: Get Stuck In, aim: destroy, by: hand-to-hand}
    13: {name: Stampede, aim: advance, count: 2, points: 2}
  Chaos:
    11: {name: Offering, aim: destroy, by: hand-to-hand}
    13: {name: Dread, aim: rout, count: 2, points: 2}
  Eldar:
    11: {name: Storm of Blades, aim: destroy, by: shooting}
    14: {name: Foreseen, aim: destroy, prey: warlord, points: 2}
  Tyranids:
    11: {name: Feed, aim: destroy, by: hand-to-hand}
    13: {name: Swarm Over, aim: advance, count: 2, points: 2}
  Necrons:
    11: {name: Harvest, aim: destroy, by: shooting}
    12: {name: Reclaim, aim: defend}
  Tau:
    11: {name: Killing Ground, aim: destroy, by: shooting}
    12: {name: Patient Hunt, aim: defend}
