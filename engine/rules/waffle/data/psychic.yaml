# The four starter powers are from BSData's 7th edition files, and the conjurations from the text.
powers:
  smite: {name: Smite, kind: witchfire, weapon: smite}
  flame-breath: {name: Flame Breath, kind: witchfire, weapon: flame-breath}
  psychic-shriek: {name: Psychic Shriek, kind: shriek, range: 18, dice: 3D6}
  prescience: {name: Prescience, kind: blessing, charge: 2, range: 12, grants: [prescient]}
  summoning:
    name: Summoning
    kind: conjuration
    charge: 3
    range: 12
    points: 135
    conjures:
      [bloodletter, pink-horror, plaguebearer, daemonette, hook-horror, flesh-hound,
       flamer-of-tzeentch, nurglings, seeker, paradox]
  sacrifice:
    name: Sacrifice
    kind: conjuration
    range: 6
    price: a-wound
    conjures:
      [herald-of-khorne, herald-of-tzeentch, herald-of-nurgle, herald-of-slaanesh, exalted-flamer,
       herald-of-malal]
  incursion:
    name: Incursion
    kind: conjuration
    charge: 3
    range: 12
    points: 135
    conjures: [bloodcrusher, screamer, plague-drone, fiend, doom-rider]
  possession:
    name: Possession
    kind: conjuration
    charge: 3
    range: 6
    price: the-psyker
    conjures:
      [bloodthirster, lord-of-change, great-unclean-one, keeper-of-secrets,
       guardian-of-contradictions]

weapons:
  smite: {name: Smite, range: 18, strength: 4, ap: 2, shots: 4, points: 25}
  flame-breath: {name: Flame Breath, template: true, strength: 5, ap: 4, special: [flame], points: 25}
  force-stave:
    {name: Force stave, look: staff, kind: melee, strength_modifier: 2, ap: 4,
     special: [concussive], points: 15, note: Recalled.}
  # The daemons' weapons are recalled.
  hellblade: {name: Hellblade, look: power-sword, kind: melee, ap: 3, points: 5}
  plaguesword: {name: Plaguesword, look: sword, kind: melee, poisoned: 4+, points: 2}
  daemon-claws: {name: Daemon claws, look: claws, kind: melee, special: [rending], points: 3}
  daemon-axe: {name: Daemon axe, look: axe, kind: melee, strength_modifier: 1, ap: 2, points: 25}
  lamprey-bite:
    {name: Lamprey bite, kind: melee, strength: 5, ap: 2, special: [armourbane], points: 10}
  flickering-fire: {name: Flickering fire, range: 18, strength: 4, ap: 5, shots: 2, points: 4}
  warp-flames:
    {name: Warp flames, template: true, strength: 4, ap: 4, special: [flame], points: 10}
  blue-fire: {name: Blue fire, kind: heavy, range: 18, strength: 9, ap: 2, shots: 2, points: 30}

# The text points to a codex that is lost. These figures are recalled from 7th edition's daemons,
# except those of Malal, which are suggested.
profiles:
  chaos-sorcerer:
    {name: Chaos Sorcerer, army: Chaos, role: hq, height: 1.52, squad: [1, 1], leader: true,
     look: {body: power-armour, head: horned-helm, pack: cloak, regalia: trophy-pole, glow: "#d05aff"},
     weapon_skill: 5, ballistic_skill: 4, strength: 4, toughness: 4, wounds: 2, initiative: 4,
     attacks: 2, leadership: 10, save: 3+, weapons: [bolt-pistol, force-stave],
     special: [independent-character], points: 110, note: Recalled.,
     psyker: {level: 3, powers: [smite, summoning, sacrifice, incursion, possession]}}
  sorcerer-coven:
    {name: Coven Sorcerer, army: Chaos, role: elites, look: renegade-psyker, squad: [3, 5],
     weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4, wounds: 1, initiative: 4,
     attacks: 1, leadership: 9, save: 3+, weapons: [bolt-pistol, force-stave], wargear: [],
     special: [brotherhood-of-psykers], psyker: {level: 2, powers: [smite, possession]}, points: 35,
     note: A suggested stand-in for a Brotherhood of Psykers.}
  null-assassin:
    {name: Null Assassin, army: Imperial Guard, role: elites, look: null-assassin, height: 1.45,
     squad: [1, 1], weapon_skill: 8, ballistic_skill: 8, strength: 4, toughness: 4, wounds: 3,
     initiative: 7, attacks: 4, leadership: 10, dodge_save: 4+, weapons: [bolt-pistol, sword],
     special: [blank, fear, fearless, infiltrate], points: 140, note: A suggested stand-in for a Blank.}
  bloodletter:
    {name: Bloodletter, army: Chaos, role: troops, kind: infantry, squad: [10, 20],
     look: daemon,
     radius: 0.5, height: 1.55, weapon_skill: 5, ballistic_skill: 5, strength: 4, toughness: 3,
     wounds: 1, initiative: 4, attacks: 1, leadership: 7, invulnerable_save: 5+,
     weapons: [hellblade], wargear: [], points: 10, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, furious-charge]}
  pink-horror:
    {name: Pink Horror, army: Chaos, role: troops, kind: infantry, squad: [10, 20],
     look: {body: runt, head: fanged, pose: prowler, regalia: trophy-pole, skin: "#e0699f"},
     radius: 0.5, height: 1.1, weapon_skill: 3, ballistic_skill: 3, strength: 3, toughness: 3,
     wounds: 1, initiative: 3, attacks: 1, leadership: 7, invulnerable_save: 5+,
     weapons: [flickering-fire], wargear: [], points: 9, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless]}
  plaguebearer:
    {name: Plaguebearer, army: Chaos, role: troops, kind: infantry, squad: [10, 20],
     look: plague-daemon,
     radius: 0.5, height: 1.45, weapon_skill: 3, ballistic_skill: 3, strength: 4, toughness: 4,
     wounds: 1, initiative: 2, attacks: 1, leadership: 7, invulnerable_save: 5+,
     weapons: [plaguesword], wargear: [], points: 9, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, shrouded, slow-and-purposeful]}
  daemonette:
    {name: Daemonette, army: Chaos, role: troops, kind: infantry, squad: [10, 20],
     look: {body: gladiator, head: topknot, pose: prowler, regalia: trophy-pole, skin: "#c9a3cf"},
     radius: 0.5, height: 1.45, weapon_skill: 5, ballistic_skill: 4, strength: 3, toughness: 3,
     wounds: 1, initiative: 5, attacks: 2, leadership: 7, invulnerable_save: 5+,
     weapons: [daemon-claws], wargear: [], points: 9, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, fleet]}
  hook-horror:
    {name: Hook Horror, army: Chaos, role: troops, kind: infantry, squad: [3, 10],
     look: {body: daemon, head: beaked, pose: prowler, regalia: trophy-pole, skin: "#3a3a42"},
     radius: 0.5, height: 1.55, weapon_skill: 4, ballistic_skill: 0, strength: 4, toughness: 4,
     wounds: 1, initiative: 3, attacks: 2, leadership: 7, invulnerable_save: 5+,
     weapons: [daemon-claws], wargear: [], points: 13, note: Suggested.,
     special: [daemon, deep-strike, fear, fearless, hatred]}
  nurglings:
    {name: Nurglings, army: Chaos, role: troops, kind: infantry, squad: [3, 10],
     look: {hull: swarm, radius: 0.75, skin: "#87914a"},
     radius: 0.75, height: 0.6, weapon_skill: 3, ballistic_skill: 3, strength: 3, toughness: 3,
     wounds: 4, initiative: 3, attacks: 4, leadership: 7, invulnerable_save: 5+,
     weapons: [], wargear: [], points: 15, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, shrouded, slow-and-purposeful]}
  flesh-hound:
    {name: Flesh Hound, army: Chaos, role: fast-attack, kind: beast, squad: [3, 10],
     look: hound,
     radius: 0.8, height: 0.88, weapon_skill: 5, ballistic_skill: 0, strength: 4, toughness: 4,
     wounds: 2, initiative: 4, attacks: 2, leadership: 7, invulnerable_save: 5+,
     weapons: [], wargear: [], points: 16, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, furious-charge, scout]}
  flamer-of-tzeentch:
    {name: Flamer of Tzeentch, army: Chaos, role: elites, kind: jump, squad: [3, 10],
     look: {body: robed, head: beaked, regalia: trophy-pole, skin: "#3f86c4"},
     radius: 0.5, height: 1.5, weapon_skill: 2, ballistic_skill: 4, strength: 4, toughness: 4,
     wounds: 2, initiative: 4, attacks: 2, leadership: 7, invulnerable_save: 5+,
     weapons: [warp-flames], wargear: [], points: 23, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless]}
  seeker:
    {name: Seeker, army: Chaos, role: fast-attack, kind: beast, squad: [3, 10],
     look: {body: daemon, head: topknot, pose: rider, regalia: trophy-pole, hull: hound, radius: 0.8, skin: "#c9a3cf"},
     radius: 0.8, height: 1.45, weapon_skill: 5, ballistic_skill: 4, strength: 3, toughness: 3,
     wounds: 1, initiative: 5, attacks: 3, leadership: 7, invulnerable_save: 5+,
     weapons: [daemon-claws], wargear: [], points: 12, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, outflank]}
  paradox:
    {name: Paradox, army: Chaos, role: elites, kind: jump, squad: [3, 10],
     look: {body: tailed-skeleton, head: mirror-mask, pose: prowler, regalia: trophy-pole, skin: "#3a3a42"},
     radius: 0.5, height: 1.6, weapon_skill: 4, ballistic_skill: 0, strength: 4, toughness: 4,
     wounds: 2, initiative: 5, attacks: 2, leadership: 7, invulnerable_save: 5+,
     weapons: [daemon-claws], wargear: [], points: 22, note: Suggested.,
     special: [daemon, deep-strike, fear, fearless, hatred]}
  bloodcrusher:
    {name: Bloodcrusher, army: Chaos, role: elites, kind: beast, squad: [3, 10],
     look: hound-rider,
     radius: 1, height: 1.8, weapon_skill: 5, ballistic_skill: 5, strength: 5, toughness: 4,
     wounds: 3, initiative: 4, attacks: 3, leadership: 7, invulnerable_save: 5+,
     weapons: [hellblade], wargear: [], points: 45, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, furious-charge, hammer-of-wrath]}
  screamer:
    {name: Screamer, army: Chaos, role: fast-attack, kind: jetbike, squad: [3, 10],
     look: sky-ray,
     radius: 0.7, height: 1.3, weapon_skill: 3, ballistic_skill: 0, strength: 4, toughness: 4,
     wounds: 2, initiative: 4, attacks: 3, leadership: 7, invulnerable_save: 5+,
     weapons: [lamprey-bite], wargear: [], points: 25, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless]}
  plague-drone:
    {name: Plague Drone, army: Chaos, role: fast-attack, kind: jet-pack, squad: [3, 10],
     look: {body: daemon, head: one-horned, pose: rider, regalia: trophy-pole, hull: sky-ray, radius: 0.7, skin: "#87914a"},
     radius: 0.9, height: 2.2, weapon_skill: 3, ballistic_skill: 3, strength: 4, toughness: 5,
     wounds: 3, initiative: 2, attacks: 3, leadership: 7, invulnerable_save: 5+,
     weapons: [plaguesword], wargear: [], points: 42, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, shrouded]}
  fiend:
    {name: Fiend, army: Chaos, role: elites, kind: beast, squad: [3, 10],
     look: {hull: hound, radius: 0.8, skin: "#c9a3cf"},
     radius: 0.9, height: 1.15, weapon_skill: 4, ballistic_skill: 0, strength: 4, toughness: 4,
     wounds: 3, initiative: 6, attacks: 3, leadership: 7, invulnerable_save: 5+,
     weapons: [daemon-claws], wargear: [], points: 35, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless]}
  doom-rider:
    {name: Doom Rider, army: Chaos, role: fast-attack, kind: beast, squad: [3, 10],
     look: {body: daemon, head: daemon, pose: rider, regalia: trophy-pole, hull: hound, radius: 0.8, skin: "#3a3a42"},
     radius: 0.9, height: 1.65, weapon_skill: 4, ballistic_skill: 0, strength: 5, toughness: 4,
     wounds: 2, initiative: 4, attacks: 3, leadership: 7, invulnerable_save: 5+,
     weapons: [hellblade], wargear: [], points: 33, note: Suggested.,
     special: [daemon, deep-strike, fear, fearless, hatred, hammer-of-wrath]}
  herald-of-khorne:
    {name: Herald of Khorne, army: Chaos, role: hq, kind: infantry, squad: [1, 1],
     look: daemon,
     radius: 0.6, height: 1.8, weapon_skill: 7, ballistic_skill: 7, strength: 5, toughness: 4,
     wounds: 2, initiative: 6, attacks: 3, leadership: 8, invulnerable_save: 5+,
     weapons: [hellblade], wargear: [], points: 55, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, furious-charge]}
  herald-of-tzeentch:
    {name: Herald of Tzeentch, army: Chaos, role: hq, kind: infantry, squad: [1, 1],
     look: {body: daemon, head: beaked, pose: prowler, regalia: trophy-pole, skin: "#3f86c4"},
     radius: 0.6, height: 1.7, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 3,
     wounds: 2, initiative: 3, attacks: 2, leadership: 8, invulnerable_save: 5+,
     weapons: [flickering-fire], wargear: [], points: 45, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless],
     psyker: {level: 1, powers: [flame-breath]}}
  herald-of-nurgle:
    {name: Herald of Nurgle, army: Chaos, role: hq, kind: infantry, squad: [1, 1],
     look: plague-daemon,
     radius: 0.6, height: 1.7, weapon_skill: 5, ballistic_skill: 5, strength: 5, toughness: 5,
     wounds: 2, initiative: 4, attacks: 3, leadership: 8, invulnerable_save: 5+,
     weapons: [plaguesword], wargear: [], points: 45, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, shrouded, slow-and-purposeful]}
  herald-of-slaanesh:
    {name: Herald of Slaanesh, army: Chaos, role: hq, kind: infantry, squad: [1, 1],
     look: {body: gladiator, head: topknot, pose: prowler, regalia: trophy-pole, skin: "#c9a3cf"},
     radius: 0.6, height: 1.7, weapon_skill: 7, ballistic_skill: 6, strength: 4, toughness: 3,
     wounds: 2, initiative: 7, attacks: 4, leadership: 8, invulnerable_save: 5+,
     weapons: [daemon-claws], wargear: [], points: 45, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, fleet]}
  exalted-flamer:
    {name: Exalted Flamer, army: Chaos, role: hq, kind: infantry, squad: [1, 1],
     look: {body: robed, head: beaked, regalia: trophy-pole, skin: "#3f86c4"},
     radius: 0.7, height: 1.9, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4,
     wounds: 3, initiative: 4, attacks: 3, leadership: 7, invulnerable_save: 5+,
     weapons: [blue-fire], wargear: [], points: 50, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless]}
  herald-of-malal:
    {name: Herald of Malal, army: Chaos, role: hq, kind: infantry, squad: [1, 1],
     look: {body: daemon, head: beaked, pose: prowler, regalia: trophy-pole, skin: "#3a3a42"},
     radius: 0.6, height: 1.8, weapon_skill: 6, ballistic_skill: 4, strength: 5, toughness: 4,
     wounds: 2, initiative: 5, attacks: 3, leadership: 8, invulnerable_save: 5+,
     weapons: [hellblade], wargear: [], points: 60, note: Suggested.,
     special: [daemon, deep-strike, fear, fearless, hatred]}
  bloodthirster:
    {name: Bloodthirster, army: Chaos, role: hq, kind: flying-monstrous, squad: [1, 1],
     look: winged-daemon,
     radius: 1.2, height: 3.6, weapon_skill: 10, ballistic_skill: 10, strength: 6, toughness: 6,
     wounds: 5, initiative: 9, attacks: 6, leadership: 9, save: 3+, invulnerable_save: 5+,
     weapons: [daemon-axe], wargear: [], points: 250, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, furious-charge]}
  lord-of-change:
    {name: Lord of Change, army: Chaos, role: hq, kind: flying-monstrous, squad: [1, 1],
     look: bird-daemon,
     radius: 1.2, height: 3.6, weapon_skill: 6, ballistic_skill: 6, strength: 6, toughness: 6,
     wounds: 5, initiative: 6, attacks: 5, leadership: 9, invulnerable_save: 5+,
     weapons: [force-stave], wargear: [], points: 230, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless],
     psyker: {level: 2, powers: [smite, prescience]}}
  great-unclean-one:
    {name: Great Unclean One, army: Chaos, role: hq, kind: monstrous, squad: [1, 1],
     look: bloated-daemon,
     radius: 1.2, height: 3, weapon_skill: 6, ballistic_skill: 3, strength: 6, toughness: 7,
     wounds: 6, initiative: 4, attacks: 5, leadership: 9, invulnerable_save: 5+,
     weapons: [plaguesword], wargear: [], points: 190, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, shrouded, slow-and-purposeful],
     psyker: {level: 1, powers: [smite]}}
  keeper-of-secrets:
    {name: Keeper of Secrets, army: Chaos, role: hq, kind: monstrous, squad: [1, 1],
     look: {body: daemon, head: daemon, pose: prowler, regalia: trophy-pole, radius: 1.2, skin: "#c9a3cf"},
     radius: 1.2, height: 3.4, weapon_skill: 9, ballistic_skill: 6, strength: 6, toughness: 6,
     wounds: 5, initiative: 10, attacks: 6, leadership: 9, invulnerable_save: 5+,
     weapons: [daemon-claws], wargear: [], points: 170, note: Recalled.,
     special: [daemon, deep-strike, fear, fearless, fleet],
     psyker: {level: 1, powers: [psychic-shriek]}}
  guardian-of-contradictions:
    {name: Guardian of Contradictions, army: Chaos, role: hq, kind: monstrous, squad: [1, 1],
     look: {body: daemon, head: beaked, pose: prowler, regalia: trophy-pole, pack: wings, radius: 1.2, skin: "#3a3a42"},
     radius: 1.2, height: 3.5, weapon_skill: 8, ballistic_skill: 4, strength: 6, toughness: 6,
     wounds: 5, initiative: 7, attacks: 5, leadership: 9, invulnerable_save: 5+,
     weapons: [daemon-axe], wargear: [], points: 210, note: Suggested.,
     special: [daemon, deep-strike, fear, fearless, hatred]}
