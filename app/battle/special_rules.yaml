# What each special rule, kind of weapon or figure does, for unit cards, and what each warp card does.
# A weapon's own `effect` tells the rest.

classic: &classic
  always-wounds: Every hit wounds, and penetrates any armour.
  blast: It strikes whoever is under a marker, whose radius this is in inches.
  daemon: A force weapon in a psyker's hands wounds it without a roll, and allows no armour save.
  field: An extra save on this roll, which nothing modifies.
  force: A psyker adds his mastery level to his Strength with it. A daemon gets no armour save.
  ignites: Whoever survives a hit catches fire on a 4+.
  ignores-fire: It acts as usual while it burns, but still takes the hits.
  linked: Each hit counts twice.
  monstrous: It counts as a large target.
  move-or-fire: It cannot fire in a turn in which its bearer moved. A vehicle is not hampered.
  needs-charge: It cannot fire while another of the weapon's modes recharges.
  parry: In hand-to-hand combat, it makes the opponent roll one die again.
  point-blank: It cannot miss at short range.
  targeter: +1 to hit.
  template: It strikes whoever is under a teardrop of this length and width, in inches.
  two-handed: It takes both hands in hand-to-hand combat, so it is not paired with another weapon.

second-edition:
  <<: *classic
  bolt: A Space Marine who stood still fires it twice.
  character: Beside a squad he is hard to pick out, and takes only his share of its hits.
  commander: A character. The side's costliest lends his Leadership to units within 12".
  dispersed: Its models may stand twice as far apart.
  fear: Enemies test to charge it, and when it charges them.
  frenzy: With an enemy in charge range it may go berserk. It must then charge, with double Attacks.
  infiltrate: It deploys last, and may start outside its own zone.
  jump-pack: It may leap over terrain and models in place of a move, and still shoot.
  never-hides: It cannot hide.
  rapid-fire: If it stood still, it fires a bolt weapon twice.
  recharge: After a shot, it misses a turn.
  shaken-first: The first break test that it fails leaves it shaken, and not broken.
  small: Beyond 6", an enemy may ignore it and shoot at something further off.
  standard: Units within 12" may take a failed break test again.
  stupidity: It tests each turn, and on a failure may wander off or forget to fight.
  sustained-fire: On a hit it rolls this many dice. Each gives 1 to 3 hits, or on a 6 a jam.
  teleport: It may start off the table and arrive in any movement phase, with some scatter.
  terror: Enemies within 8", or in a charge with it, test once a battle, and flee if they fail.
  volatile: Three jams at once kill whoever holds it.
  worst-save: No modifier makes its save worse than this.

second-edition cards:
  daemonic-attack: Played after an enemy's power. Its psyker dies unless a D6 beats the Force that it took.
  destroy-power: >-
    It cancels a power used near one of your psykers. Both psykers then roll a D6 and add any Force that they
    spend. If yours scores more, the power is lost for good.
  energy-drain: It ends the psychic phase, and with it every card in hand and every power in play.
  nullify: It cancels a power on a roll, which is 1 easier against a psyker of a lower level, and 1 harder against a higher.
  psychic-duel: Two psykers each roll a D6, and add their level and any Force that they spend. The loser takes a wound.
  reflection: It cancels a power, and your psyker may use that power at once, for nothing.
  ultimate-force: It pays for any one power, which nothing can then cancel.

battle-manual:
  <<: *classic
  arrows: Carapace armour or better saves at +2, and vehicles have little to fear.
  auxiliary: It is fired as well as another weapon.
  banshee-mask: Those whom its wearer charges have no Weapon Skill in that round.
  built-in-guns: A power glove is no hindrance to its shooting.
  character: He may shoot at a target of his own.
  combat-blade: A basic weapon may strike in hand-to-hand combat with its own figures, at -1.
  commander: A character who leads the army.
  cross-country: This support weapon can cross rough ground and obstacles.
  crushing-grip: It leaves no hands for a basic, special or heavy weapon.
  fear: Enemies take a Cool test to charge it, or to stand against its charge.
  first-strike: It gets a shot before the first round of a combat.
  fitted: It is carried as well as a gun, and fired in its place.
  frenzy: With an enemy in charge reach it tests its Cool, and on a failure must charge.
  indirect: Once laid on a point, it can fire there without seeing it.
  knock-back: Whoever lives through a hit is driven back, over an edge if there is one.
  lance: It adds more to a charge, and is spent after its first round.
  lightning-claws: Against armour they roll 8 + D3 + D6, or with two or more hits 8 + 3D6.
  mandiblaster: It wounds on a D6 that beats the target's Toughness, and cannot hurt a vehicle.
  monofilament: It passes any field, and its victim saves or dies.
  natural-weapons: It fights bare-handed at no penalty.
  paired: It counts as a weapon in each hand.
  quarrels: Carapace armour or better saves at +2, and vehicles have little to fear.
  recharge: After a shot, it misses two turns.
  spotter: The second crewman of this support weapon may go anywhere.
  stable: This support weapon may move and fire.
  stuns: Those whom it fells are only knocked senseless.
  suspensors: Heavy weapons do not slow their bearer.
  sustained-fire: It fires again each time that it wounds. After the first shot, a 1 to hit jams it.
  two-guns: It fires a weapon in each hand.
  vehicle-mounted: Only a vehicle can fire it.
  volatile: A jam ruins it, and on a 6 kills whoever holds it.

waffle:
  agile: It may fire one gun and run, or hold its fire to run twice or to run and charge.
  agile-flyer: Its Jink save is 1 better.
  armourbane: It rolls two dice to penetrate armour.
  assault-grenades: Charging through difficult terrain does not slow its bearer's blows.
  assault-vehicle: Its passengers may charge in the turn that they get out.
  barrage: It may fire at what it cannot see. Hits come from the marker's centre, and are Pinning.
  bladestorm: &storm +1 Strength for each 6" inside its longest range, and AP 1 better within 6".
  blank: Powers cannot touch it. Psykers and daemons within 12" have -3 Leadership and cast badly.
  blind: A unit that it hits tests its Initiative, or has Weapon and Ballistic Skill 1 for a time.
  brotherhood-of-psykers: The whole unit casts as one psyker.
  bulky: It takes two seats in a transport.
  bulletstorm: *storm
  character: A comrade within 6" may take a wound for him, on a 4+.
  charge: It is used only in the turn of a charge, at +2 Initiative.
  concussive: Whoever survives a wound from it strikes last in the next fight.
  counterattack: When charged it may advance D6", and then counts as charging too.
  courageous: It passes Fear and Regroup tests, and fights on if it is caught while fleeing.
  daemon: It has -3 Leadership near a Blank.
  deep-strike: It may wait in reserve, and land anywhere on the table with some scatter.
  deep-strike-only: It must wait in reserve, and lands anywhere on the table with some scatter.
  destroyer: On a 2 to 5 it does D3 wounds or hull points, and on a 6 D6+6 with no save.
  dodge: A 5+ invulnerable save, but not against blasts or templates.
  eternal-warrior: Instant Death costs it only the usual wounds.
  extremely-bulky: It takes five seats in a transport.
  fear: A unit that it charges tests its Leadership, and falls back if it fails.
  fearless: It passes every test of nerve, but never dives for cover or flees a charge.
  feel-no-pain: It shrugs off a wound on a 5+, unless that is Instant Death or a Destroyer's.
  flame: Some terrain can feed it, for a longer reach.
  fleet: It may roll again for a run or a charge.
  frenzy: It runs on the better of two dice, and adds D3 to a Sweeping Advance.
  furious-charge: +1 Strength in the turn that it charges.
  gauss: A 6 always wounds, or glances a vehicle.
  gausstorm: *storm
  gets-hot: A 1 to hit wounds the firer, who may save.
  hammer-of-wrath: As it charges, it lands one automatic hit before any other blow.
  hatred: It rolls its misses again in the first round of a fight.
  haywire: Against a vehicle one die glances on the first figure, and penetrates on the second.
  heavy: On the move it fires only snap shots, if any. Its bearer cannot charge after firing it.
  ignores-cover: It allows no cover save.
  immobile: It cannot move.
  independent-character: He may join a unit. A comrade within 6" may take a wound for him, on a 2+.
  infiltrate: It deploys last, and may start outside its own zone.
  instant-death: One unsaved wound from it kills outright.
  jink: When shot at it may take a 4+ cover save, and then fires only snap shots.
  lance: Armour above 12 counts as 12.
  machine-spirit: One more gun fires at full skill, and may pick another target.
  melta: Within half range it rolls two dice against armour, and rolls failed wounds again.
  move-through-cover: Difficult terrain slows it less, and dangerous terrain does not hurt it.
  never-pinned: It passes every Pinning test.
  night-vision: Darkness gives its targets no cover.
  objective-secured: It holds an objective against any enemy that lacks this rule.
  ordnance: It is Heavy and has no snap shot. Against armour it keeps the better of two dice.
  outflank: From reserve, it may come on at a side edge.
  pinning: A unit that it shoots at tests its Leadership, and goes to ground if it fails.
  poisoned: It wounds on this roll, however tough its victim.
  precision-shots: A 6 to hit picks out the dearest model in sight.
  rage: A charge gives it two more Attacks, in place of one.
  rapid-fire: Within half range it has twice the shots. Its bearer cannot charge after firing it.
  relentless: It fires heavy weapons on the move as if it stood still, and may then charge.
  rending: A 6 to wound always wounds, at AP 2. Against armour a 6 adds D3.
  repair: In place of a shot it may mend a vehicle, if a D6 and its own wounds left make 6.
  ruin-fighter: Ruins give it better cover, and slow it less.
  salvo: On the move it has half the range, and only its moving shots.
  scout: It may move before the first turn, or Outflank.
  shock-troops: Suppressive fire does not shake it.
  shred: It rolls failed wounds again.
  shrouded: Its cover save is 2 better.
  skyfire: It fires at full skill on flyers and skimmers, and only snap shots at the rest.
  slow-and-purposeful: It is Relentless, but cannot run, pursue or react.
  smash: Its blows are AP 2, and it may trade them all for one at double Strength.
  sniper: It always wounds on a 4+, and has Pinning, Rending and Precision Shots.
  specialist: It gives an extra Attack only when paired with another Specialist weapon.
  stealth: Its cover save is 1 better.
  strikedown: A model that survives a wound from it slows its whole unit.
  stubborn: It ignores penalties to its Leadership.
  sunder: It rolls again when it fails to penetrate armour.
  terror: It causes Fear, and the tests of nerve that it causes are at -1.
  torrent: Its template may begin this many inches away.
  twin-linked: It rolls its misses again.
  two-handed: It gives no extra Attack with a second weapon.
  unwieldy: It strikes at Initiative 1.
  vector-strike: It hits one unit that it swoops over, at AP 2.
  very-bulky: It takes three seats in a transport.
  vortex: A Destroyer blast that stays on the table and wanders.
