# Points are hundredths of the printed ones, so that a Gretchin's quarter point is 25.
end_of_turn: [move vortices, section effects, self-destruct timers, psychic decay, psychic dispersal,
              clear markers]
columns: [blip, stealer, hybrid, marine, door, bulkhead, idol]

# The cost of each action. One that is not listed cannot be taken.
# Recalled: stand, rubble, enter. Suggested: climb, jump, leave, seal.
gaits:
  terminator: {forward: 1, backward: 2, turn: 1, about-turn: 2, door: 1, assault: 1, overwatch: 2,
               clear-jam: 1, reload: 4, stand: 2, rubble: 1, enter: 1, climb: 2, jump: 1,
               leave: 1, seal: 2}
  # Recalled.
  power-armour: {forward: 1, backward: 1, sideways: 1, turn: 0, turn-again: 1, about-turn: 1,
                 door: 1, assault: 1, overwatch: 2, clear-jam: 1, reload: 4, stand: 2, rubble: 1,
                 enter: 1, climb: 1, jump: 1, leave: 1, seal: 2}
  genestealer: {forward: 1, backward: 2, sideways: 1, turn: 0, turn-again: 1, about-turn: 1,
                door: 1, assault: 1, stand: 2, rubble: 1, enter: 1, climb: 1, jump: 1, leave: 1}
  blip: {forward: 1, backward: 1, sideways: 1, door: 1, rubble: 1, enter: 1, climb: 1, jump: 1,
         leave: 1}

features:
  door: {shuts: true, opens: true, hit_as: door, breaks_on: 6}
  bulkhead: {shuts: true, hit_as: bulkhead, note: "Recalled."}
  crate: {hit_as: door, breaks_on: 6, note: "Suggested."}
  rubble: {blocks_movement: false, blocks_sight: false, slows: true, note: "Recalled."}

# How many blips bear each face. The expanded set's counts are suggested.
blip_sets:
  standard: {1: 8, 2: 4, 3: 9}
  expanded: {1: 8, 2: 4, 3: 9, 4: 2, 5: 2, 6: 1,
             A: 1, B: 1, C: 1, D: 1, E: 1, F: 1, G: 1, H: 1, I: 1, J: 1}
  ambush: {0: 2, 1: 1}
