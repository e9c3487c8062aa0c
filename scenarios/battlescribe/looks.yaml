# A roster says nothing of how a model looks, so the first pattern that its name, type and army
# match chooses a miniature: [look, radius of the base, height]. All sizes are suggested.
vehicles:
  building|bunker|bastion|strongpoint: [transport, 2.2, 2.1]
  super-heavy walker|stompa|knight|titan: [walker, 2.2, 5]
  walker|dread|sentinel: [walker, 1.2, 2.05]
  jetbike: [jetbike, 0.95, 1.35]
  bike: [bike, 0.95, 1.25]
  tyranid: [monster, 1.5, 2.4]
  monolith|super-heavy: [tank, 2.6, 3]
  skimmer|flyer: [skimmer, 1.6, 1.8]
  bugg|trak|scorcher: [buggy, 1.4, 1.45]
  rhino|chimera|wagon|raider: [transport, 1.8, 1.55]
  "": [tank, 1.9, 1.9]
troops:
  swarm|scarab|snotling: [swarm, 0.8, 0.6]
  monstrous.*(necron|mechanicum|taghmata): [heavy-robot, 1.1, 2.5]
  monstrous|carnifex|tyrant: [monster, 1.1, 2.5]
  artill?ery: [gun-platform, 0.9, 0.92]
  (destroyer|jetbike).*necron: [robot-skimmer, 0.8, 1.5]
  jetbike: [jetbike, 0.95, 1.35]
  \bbike: [bike, 0.95, 1.25]
  cavalry|rough rider: [horseman, 0.8, 1.9]
  (wraith|beast).*necron: [robot-wraith, 0.7, 1.5]
  flayed: [flaying-robot, 0.5, 1.3]
  lychguard|praetorian: [robot-guard, 0.5, 1.5]
  character.*necron: [robot-lord, 0.5, 1.5]
  immortal|thallax|automata: [heavy-robot, 0.55, 1.5]
  necron: [skeletal-robot, 0.5, 1.3]
  ogryn: [ogre, 0.75, 1.9]
  gretchin|\bgrots?\b|makari: [goblin, 0.5, 0.95]
  (nob|boss|kaptin|character).*\borks?\b: [ork-boss, 0.5, 1.5]
  \borks?\b: [ork, 0.5, 1.4]
  (warrior|lictor|zoanthrope).*tyranid: [war-beast, 0.8, 2]
  genestealer|hormagaunt|\bbeast: [clawed-beast, 0.5, 1.3]
  tyranid: [gun-beast, 0.5, 1.1]
  terminator.*chaos: [renegade-terminator, 0.6, 1.6]
  terminator: [terminator, 0.6, 1.6]
  daemon: [daemon, 0.5, 1.5]
  cultist|thrall|servitor: [cultist, 0.5, 1.25]
  chaos: [renegade, 0.5, 1.4]
  farseer|warlock|magos: [seer, 0.5, 1.45]
  eldar: [slender-alien, 0.5, 1.4]
  scout: [scout, 0.5, 1.3]
  (captain|chaplain|librarian|praetor|master).*(marine|astartes|angels|wolves): [captain, 0.5, 1.45]
  (jump|assault).*(marine|astartes|angels|wolves): [jump-marine, 0.5, 1.4]
  marine|astartes|angels|wolves|knights: [marine, 0.5, 1.4]
  character: [officer, 0.5, 1.3]
  "": [soldier, 0.5, 1.3]
guns:
  gauss.*(cannon|arc)|tesla.*(cannon|destructor)|particle|ray: arc-cannon
  gauss|tesla|\barc|lightning|galvanic: arc-rifle
  pistol: bolt-pistol
  flame|fire: flamer
  melta: meltagun
  plasma: plasma-gun
  missile|rocket|launcher|mortar: missile-launcher
  cannon|kannon: autocannon
  bolt: boltgun
  las: lasgun
  spine|spike|bio|venom|strangle|borer: bio-gun
  "": autogun
blades:
  scythe: warscythe
  chain: chainsword
  axe: power-axe
  fist|glove|gauntlet: power-fist
  claw|talon: claws
  hammer|maul|crozius: hammer
  staff|stave: staff
  lance|spear: spear
  whip: whip
  "": sword
