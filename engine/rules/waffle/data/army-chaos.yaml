# Figures are from BSData's transcription of 7th edition, unless a note says otherwise.
# Kit, roles, special rules and squad sizes are recalled, and model sizes suggested.
profiles:
  chaos-marine:
    name: Chaos Marine
    army: Chaos
    look: renegade
    height: 1.5
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [boltgun, bolt-pistol, frag-grenade, krak-grenade]
    points: 13
    special: [objective-secured]
    squad: [5, 20]
    wargear: [flamer, meltagun, plasma-gun, heavy-bolter, autocannon, missile-launcher, lascannon]

  cultist:
    name: Cultist
    army: Chaos
    look: cultist
    weapon_skill: 3
    ballistic_skill: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 7
    save: 6+
    weapons: [autopistol, sword]
    points: 4
    special: [objective-secured]
    squad: [10, 35]
    wargear: [autogun, flamer, heavy-stubber]

  berzerker:
    name: Berzerker
    army: Chaos
    look: renegade
    height: 1.5
    role: elites
    weapon_skill: 5
    ballistic_skill: 4
    strength: 4
    toughness: 4
    wounds: 1
    initiative: 4
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [bolt-pistol, chainsword, frag-grenade, krak-grenade]
    points: 19
    special: [fearless, furious-charge, rage, counterattack]
    squad: [5, 20]
    wargear: [plasma-pistol, power-axe]
    note: Figures recalled.

  plague-marine:
    name: Plague Marine
    army: Chaos
    look: renegade
    height: 1.5
    role: elites
    weapon_skill: 4
    ballistic_skill: 4
    strength: 4
    toughness: 5
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 8
    save: 3+
    weapons: [boltgun, bolt-pistol, plague-knife, krak-grenade]
    points: 24
    special: [fearless, feel-no-pain]
    squad: [5, 20]
    wargear: [flamer, meltagun, plasma-gun]
    note: Figures recalled.

  chaos-lord:
    name: Chaos Lord
    army: Chaos
    look: renegade-lord
    height: 1.5
    role: hq
    weapon_skill: 6
    ballistic_skill: 5
    strength: 4
    toughness: 4
    wounds: 3
    initiative: 5
    attacks: 3
    leadership: 10
    save: 3+
    weapons: [bolt-pistol, chainsword, frag-grenade, krak-grenade]
    points: 65
    special: [fearless, independent-character]
    hates: [Space Marines]
    leader: true
    wargear: [plasma-pistol, chainsword, power-sword, power-axe, power-maul, power-fist, lightning-claw, thunder-hammer, melta-bomb]
