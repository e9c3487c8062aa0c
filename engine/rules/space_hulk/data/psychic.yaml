# The cards are lost. Their names and suits are recalled, and every figure here is suggested.
psychic_cards:
  Aura: {count: 4}
  Psionic Force: {suit: psionic, count: 3}
  Power Force: {suit: power, count: 3}
  Kinesis Force: {suit: kinesis, count: 2}
  Temporal Force: {suit: temporal, count: 2}

  Control: {suit: psionic, effect: control, count: 2, level: 2, strength: 3}
  Miasma: {suit: psionic, effect: miasma, count: 2, weapon: miasma}
  Scan: {suit: psionic, effect: scan, count: 2, range: 20}
  Smite: {suit: psionic, effect: section, count: 3, bonus: 2, level: 2, cost: 2, weapon: smite}
  Blast: {suit: power, effect: blast, count: 2, weapon: blast}
  Hellfire: {suit: power, effect: section, count: 3, bonus: 2, level: 3, cost: 2, weapon: hellfire}
  Lightning Arc: {suit: power, effect: lightning, count: 4, bonus: 2, strength: 2, weapon: lightning-arc}
  Vortex: {suit: power, effect: section, bonus: 3, level: 4, cost: 3, weapon: vortex, decays_on: 2}
  Assail: {suit: kinesis, effect: assail, count: 3, strength: 2}
  Jinx: {suit: kinesis, effect: jinx, count: 2, weapon: jinx, decays_on: 2}
  Teleport: {suit: kinesis, effect: teleport, count: 2, level: 3, cost: 2}
  Prescience: {suit: temporal, effect: prescience, count: 2, cost: 0, strength: 3}
  Stasis: {suit: temporal, effect: stasis, count: 2, bonus: 2, level: 3, cost: 2, weapon: stasis,
           decays_on: 2}
  Warp Time: {suit: temporal, effect: warp-time, count: 2, level: 2, strength: 3}

weapons:
  smite: {name: Smite, area: section, kills: {blip: 4, stealer: 4, hybrid: 2, marine: 4}, note: "Suggested."}
  hellfire:
    {name: Hellfire, area: section, lingers: fire, kills: {blip: 2, stealer: 2, hybrid: 1, marine: 2},
     note: "Stand-in: the heavy flamer's scores."}
  vortex:
    {name: Vortex, area: section, lingers: gate, note: "Suggested.",
     kills: {blip: A, stealer: A, hybrid: A, marine: A, door: A, bulkhead: A}}
  blast: {name: Blast, kills: {blip: 4, stealer: 4, hybrid: 2, marine: 5}, note: "Suggested."}
  lightning-arc: {name: Lightning Arc, kills: {stealer: 3, hybrid: 2, marine: 4}, note: "Suggested."}
  miasma: {name: Miasma, area: section, lingers: smoke, bars: false}
  jinx: {name: Jinx, area: section, lingers: plasma, bars: false, obscures: false, sticks_doors: true}
  stasis: {name: Stasis, area: section, lingers: plasma, obscures: false}
