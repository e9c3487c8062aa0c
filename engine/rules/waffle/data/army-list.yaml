army_list:
  # The fewest and the most. The optional choices are Waffle's, and the compulsory ones recalled.
  combined_arms:
    name: Combined Arms Detachment
    slots:
      hq: [1, 2]
      troops: [2, 6]
      elites: [0, 3]
      fast-attack: [0, 3]
      heavy-support: [0, 3]
      flyer: [0, 2]
      fortification: [0, 1]
      lord-of-war: [0, 1]
  allied:
    name: Allied Detachment
    slots:
      hq: [1, 1]
      troops: [1, 2]
      elites: [0, 1]
      fast-attack: [0, 1]
      heavy-support: [0, 1]
      flyer: [0, 1]
  siege_attacker: {heavy-support: [0, 1]}
  siege_defender: {fortification: [1, 2]}
  # Suggested.
  fortifications: [building, bunker, tower]
  skirmish: 500
  points_per_detachment: 2000
  # A stand-in: the text links to its matrix, and tells only how Orks, Tau and Space Marines see
  # each other. Each row is how that army sees the others.
  allies:
    Space Marines:
      {Imperial Guard: brothers, Orks: desperate, Chaos: desperate, Necrons: desperate,
       Tyranids: desperate}
    Imperial Guard:
      {Space Marines: brothers, Orks: desperate, Chaos: desperate, Necrons: desperate,
       Tyranids: desperate}
    Eldar: {Orks: desperate, Chaos: desperate, Necrons: desperate, Tyranids: desperate}
    Tau: {Orks: desperate, Chaos: desperate, Tyranids: desperate}
    Chaos: {Space Marines: desperate, Eldar: desperate, Tyranids: desperate}
    Necrons: {Eldar: desperate, Tyranids: desperate}

# The Strategic table is Waffle's. The others are stand-ins for tables that it leaves unprinted.
warlord_traits:
  conqueror-of-cities:
    name: Conqueror of Cities
    table: Strategic
    text: Every unit has Move Through Cover and Stealth in ruins.
    army: [ruin-fighter]
  night-attacker:
    name: Night Attacker
    table: Strategic
    text: You decide when night comes or goes, and every model has Night Vision.
    army: [night-vision]
    rules_the_night: true
  master-of-ambush:
    name: Master of Ambush
    table: Strategic
    text: His unit and three others can infiltrate.
    infiltrators: 3
  strategic-genius:
    name: Strategic Genius
    table: Strategic
    text: You seize the initiative on a 5+, and may re-roll Reserve Rolls.
    seize: 1
    rerolls_reserves: true
  divide-to-conquer:
    name: Divide to Conquer
    table: Strategic
    text: The enemy's Reserve Rolls are at −1.
    enemy_reserves: -1
  princeps-of-deceit:
    name: Princeps of Deceit
    table: Strategic
    text: Three enemy units take a Pinning test in the first turn.
    pins: 3
  steadying:
    {name: Steadying, table: Command, text: Friends within 12" are Stubborn., aura: [stubborn],
     note: A stand-in.}
  pathfinder:
    {name: Pathfinder, table: Command, text: Friends within 12" have Move Through Cover.,
     aura: [move-through-cover], note: A stand-in.}
  driving:
    {name: Driving, table: Command, text: Friends within 12" have Frenzy., aura: [frenzy],
     note: A stand-in.}
  unyielding:
    {name: Unyielding, table: Personal, text: His unit has Counterattack., unit: [counterattack],
     note: A stand-in.}
  wrathful:
    {name: Wrathful, table: Personal, text: He has Rage., warlord: [rage], note: A stand-in.}
  tenacious:
    {name: Tenacious, table: Personal, text: He has Feel No Pain., warlord: [feel-no-pain],
     note: A stand-in.}
