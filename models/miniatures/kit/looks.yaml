# Whole troops. `radius` and `height` are inches.
marine: &marine
  body: power-armour
  head: war-helm
  leader_head: bare
  pack: power-pack
  height: 1.45
  weapons: [boltgun]
captain: {<<: *marine, head: crested-helm, leader_head: crested-helm, pack: cloak, height: 1.52,
          weapons: [plasma-pistol, power-sword]}
jump-marine: {<<: *marine, pack: jump-pack, weapons: [bolt-pistol, chainsword]}
renegade: {<<: *marine, head: horned-helm, leader_head: horned-helm, pack: spiked-pack,
           regalia: trophy-pole, glow: "#8dff3a", height: 1.52}
scout:
  body: light-armour
  head: goggles
  spare_heads: [bare]
  regalia: pennant
  cloth: "#b9b39c"
  height: 1.35
  weapons: [bolt-pistol, knife]
terminator:
  body: heavy-armour
  head: war-helm
  pose: juggernaut
  height: 1.6
  weapons: [storm-bolter, power-fist]

soldier:
  body: fatigues
  head: combat-helmet
  spare_heads: [combat-helmet, respirator]
  leader_head: peaked-cap
  pack: knapsack
  regalia: pennant
  glow: "#ffc85a"
  weapons: [lasgun]
officer: {body: greatcoat, head: peaked-cap, regalia: pennant, height: 1.35,
          weapons: [laspistol, sword]}
cultist: {body: rags, head: hood, regalia: trophy-pole, skin: "#c9ab94",
          weapons: [autopistol, knife]}
ogre:
  body: ogre
  head: ogre
  pose: brute
  regalia: pennant
  skin: "#cf9772"
  radius: 0.75
  height: 1.8
  weapons: [ripper-gun]
horseman: {hull: horse, body: fatigues, head: combat-helmet, leader_head: peaked-cap, pose: rider,
           regalia: pennant, radius: 0.75, height: 1.85}

ork: &ork
  body: brute
  head: tusked
  spare_heads: [tusked-helmet, tusked-topknot]
  leader_head: tusked-horned
  pose: brute
  regalia: trophy-pole
  skin: "#5f9a35"
  cloth: "#4c4238"
  height: 1.35
  weapons: [bolt-pistol, axe]
ork-boss: {<<: *ork, body: armoured-brute, head: tusked-horned, spare_heads: [], skin: "#4a8230",
           radius: 0.75, height: 1.75, weapons: [storm-bolter, power-axe]}
goblin:
  body: runt
  head: big-eared
  pose: brute
  regalia: trophy-pole
  skin: "#86b545"
  height: 0.95
  weapons: [autogun]

slender-alien: &slender-alien
  body: slender
  head: tall-helm
  leader_head: plumed-helm
  pack: vanes
  regalia: pennant
  glow: "#3fffc0"
  height: 1.45
  weapons: [shuriken-catapult]
slender-duellist: {<<: *slender-alien, head: plumed-helm, pack: null,
                   weapons: [shuriken-pistol, power-sword]}
seer: {<<: *slender-alien, body: robed, pack: cloak, weapons: [shuriken-pistol, staff]}
raider: &raider {<<: *slender-alien, head: barbed-helm, leader_head: topknot, pack: blades,
                 regalia: trophy-pole, skin: "#e2d3cc", glow: "#c05cff", weapons: [splinter-rifle]}
gladiator: {<<: *raider, body: gladiator, head: topknot, pack: null, weapons: [shuriken-pistol, knife]}
masquer: &masquer {body: motley, head: comic-mask, regalia: pennant, glow: "#ff5ab4", height: 1.45,
                   weapons: [shuriken-pistol, chainsword]}
great-masquer: {<<: *masquer, pack: cloak, glow: "#ffc83a", weapons: [shuriken-pistol, power-sword]}
horned-masquer: {<<: *masquer, head: horned-mask, pack: coat-tails,
                 weapons: [shuriken-pistol, wrist-spike]}
grim-masquer: {<<: *masquer, head: death-mask, pack: coat-tails, weapons: [scythe-cannon]}
hooded-masquer: {<<: *masquer, head: mirror-mask, pack: cloak, weapons: [shuriken-pistol, claws]}

skeletal-robot: &skeletal-robot
  body: skeleton
  head: metal-skull
  pack: spine
  glow: "#5dff52"
  height: 1.4
  weapons: [arc-rifle]
heavy-robot: {<<: *skeletal-robot, body: heavy-skeleton, height: 1.6, weapons: [arc-cannon]}
flaying-robot: {<<: *skeletal-robot, pack: hides, pose: prowler, skin: "#c98f7c",
                weapons: [finger-blades]}
robot-lord: {<<: *skeletal-robot, head: crowned-skull, pack: cloak, height: 1.7, weapons: [warscythe]}
robot-guard: {<<: *skeletal-robot, body: heavy-skeleton, head: crowned-skull, pack: null, height: 1.7,
              weapons: [warscythe]}
robot-wraith: {<<: *skeletal-robot, body: tailed-skeleton, pose: prowler, height: 1.6,
               weapons: [finger-blades]}
robot-skimmer: {<<: *skeletal-robot, hull: hover-sled, body: legless-skeleton, pose: rider,
                radius: 1, height: 1.55, weapons: []}

clawed-beast: &clawed-beast
  body: beast
  head: fanged
  leader_head: crowned
  pose: prowler
  regalia: quills
  skin: "#c9a9a4"
  glow: "#ffe03a"
  height: 1.2
  weapons: [claws]
gun-beast: {<<: *clawed-beast, body: small-beast, height: 0.95, weapons: [bio-gun]}
war-beast: {<<: *clawed-beast, head: crowned, radius: 0.75, height: 1.9,
            weapons: [bone-sword, bone-sword]}
monster: {<<: *clawed-beast, body: monster, head: crowned, radius: 1.2, height: 2.8}
swarm: {hull: swarm, regalia: quills, skin: "#c9a9a4", glow: "#ffe03a", radius: 0.75, height: 0.6}

daemon: {body: daemon, head: daemon, pose: prowler, regalia: trophy-pole, skin: "#b3261e",
         glow: "#ffe03a", height: 1.55, weapons: [power-sword]}
troll: {body: brute, head: big-eared, pose: brute, regalia: trophy-pole, skin: "#71869a",
        cloth: "#4c4238", radius: 0.75, height: 2.1, weapons: [claws]}
war-god: {body: molten, head: war-mask, regalia: pennant, skin: "#34292a", glow: "#ff7a1c",
          radius: 1, height: 3, weapons: [sword]}

tank: {hull: tank, base: none, regalia: pennant, radius: 2, height: 1.9}
transport: {hull: transport, base: none, regalia: pennant, radius: 1.8, height: 1.55}
skimmer: {hull: skimmer, regalia: pennant, radius: 1.3, height: 1.55}
bike: {hull: bike, body: power-armour, head: war-helm, pack: power-pack, pose: rider,
       regalia: pennant,
       radius: 0.95, height: 1.25}
jetbike: {<<: *slender-alien, hull: jetbike, pose: rider, radius: 0.95, height: 1.35, weapons: []}
buggy: {<<: *ork, hull: buggy, pose: rider, base: none, radius: 1.4, height: 1.45, weapons: []}
walker: {hull: walker, radius: 1.2, height: 2.05}
gun-platform: {hull: gun-platform, regalia: pennant, radius: 0.9, height: 0.92}
blip: {hull: blip, base: none, regalia: pennant, glow: "#6dff5a", height: 0.45}

ork-shaman: {<<: *ork, head: tusked-crackling, spare_heads: [], leader_head: tusked-crackling,
             pack: cloak, glow: "#c8ff3a", height: 1.55, weapons: [spear]}
ork-minder: {<<: *ork, body: armoured-brute, head: tusked-helmet, spare_heads: [], pack: knapsack}
goblin-bomber: {body: runt, head: big-eared, pack: bomb, pose: brute, regalia: trophy-pole,
                skin: "#86b545", height: 0.95, weapons: [shotgun]}
leaping-beast: {<<: *clawed-beast, body: small-beast, height: 1.05, weapons: [talons]}
stalking-beast: {<<: *clawed-beast, body: small-beast, head: feelered, leader_head: feelered,
                 pack: mantis-arms, skin: "#8f9a84", radius: 0.7, height: 1.7}
brain-beast: {<<: *clawed-beast, body: small-beast, head: swollen, leader_head: swollen,
              glow: "#7dffb0", radius: 0.7, height: 1.8}
tyrant-beast: {<<: *clawed-beast, body: monster, head: crowned, radius: 0.75, height: 2.2,
               weapons: [bio-cannon, bone-sword]}
ooze: {hull: ooze, base: none, regalia: quills, skin: "#8fb52c", glow: "#e4ff4a", height: 0.5}

terminator-psyker: {body: heavy-armour, head: hood, pose: juggernaut, regalia: pennant,
                    glow: "#5ac8ff", height: 1.6, weapons: [storm-bolter, power-axe]}
knight-terminator: {body: heavy-armour, head: crested-helm, pose: juggernaut, glow: "#5ac8ff",
                    height: 1.6, weapons: [staff]}
missile-terminator: {body: heavy-armour, head: war-helm, pack: missile-rack, pose: juggernaut,
                     height: 1.6, weapons: [storm-bolter]}
renegade-terminator: {body: heavy-armour, head: horned-helm, pose: juggernaut, regalia: trophy-pole,
                      glow: "#8dff3a", height: 1.6, weapons: [storm-bolter, power-fist]}
renegade-psyker: {body: heavy-armour, head: daemon, pose: juggernaut, regalia: trophy-pole,
                  skin: "#b9a3c9", glow: "#d05aff", height: 1.6, weapons: [storm-bolter, power-axe]}
renegade-walker: {hull: walker, regalia: trophy-pole, glow: "#8dff3a", radius: 1.4,
                  height: 2.3}
sentry-gun: {hull: sentry-gun, base: none, regalia: pennant, radius: 0.75, height: 0.9}
hybrid: {body: rags, head: fanged, spare_heads: [bare], regalia: trophy-pole, skin: "#b99bc4",
         glow: "#ffe03a", weapons: [lasgun]}
hybrid-magus: {body: robed, head: bare, pack: cloak, regalia: pennant, skin: "#b99bc4",
               glow: "#d05aff", weapons: [laspistol, staff]}
crowned-mutant: {<<: *clawed-beast, head: crowned, height: 1.4}
brood-lord: {<<: *clawed-beast, body: monster, radius: 0.7, height: 1.9}

librarian: {<<: *marine, head: hood, leader_head: hood, pack: cloak, glow: "#5ac8ff", height: 1.52,
            weapons: [bolt-pistol, staff]}
renegade-lord: {<<: *marine, head: horned-helm, leader_head: horned-helm, pack: cloak,
                regalia: trophy-pole, glow: "#8dff3a", height: 1.6,
                weapons: [plasma-pistol, power-axe]}
null-assassin: {body: slender, head: metal-skull, pack: spine, regalia: pennant, glow: "#b45cff",
                height: 1.45, weapons: [bolt-pistol]}
caste-warrior: {body: light-armour, head: lens-helm, pack: shield-pack, regalia: pennant,
                cloth: "#4a3a30", height: 1.3, weapons: [pulse-rifle]}
stout: &stout {body: stout, head: bearded, leader_head: bearded-crest, pack: knapsack,
               regalia: pennant, cloth: "#6b6552", height: 1.02, weapons: [lasgun]}
stout-lord: {<<: *stout, head: bearded-crest, pack: null, height: 1.12,
             weapons: [bolt-pistol, power-axe]}
stout-exo: {<<: *stout, body: stout-armour, pack: null, pose: juggernaut, height: 1.15,
            weapons: [boltgun, power-axe]}
halfling: {body: runt, head: bare, pack: knapsack, regalia: pennant, height: 0.85,
           weapons: [sniper-rifle]}
beastman: {body: rags, head: goat, regalia: trophy-pole, skin: "#8a6446", height: 1.4,
           weapons: [laspistol, axe]}
wraith-giant: {<<: *slender-alien, head: faceless, leader_head: faceless, pose: juggernaut,
               radius: 1.2, height: 3.4, weapons: [long-lance, power-sword]}
winged-beast: {<<: *clawed-beast, body: monster, head: crowned, pack: wings, radius: 1.2, height: 3}
titan-beast: {<<: *clawed-beast, body: monster, head: crowned, pack: mantis-arms, radius: 2.4,
              height: 5.5, weapons: [bio-cannon, talons]}

plague-daemon: &plague-daemon {body: daemon, head: one-horned, pose: brute, regalia: trophy-pole,
                               skin: "#87914a", glow: "#ffe9a0", height: 1.45, weapons: [sword]}
bloated-daemon: {<<: *plague-daemon, body: ogre, cloth: "#5d6430", radius: 1.2, height: 3}
winged-daemon: &winged-daemon {body: daemon, head: daemon, pack: wings, pose: prowler,
                               regalia: trophy-pole, skin: "#9c211b", glow: "#ffe03a", radius: 1.2,
                               height: 3.6, weapons: [axe, whip]}
bird-daemon: {<<: *winged-daemon, head: beaked, skin: "#3f86c4", weapons: [staff]}
hound: {hull: hound, regalia: quills, skin: "#a82a1e", glow: "#ffe03a", radius: 0.8, height: 0.88}
hound-rider: {hull: hound, body: daemon, head: daemon, pose: rider, regalia: trophy-pole,
              skin: "#a82a1e", glow: "#ffe03a", radius: 0.8, height: 1.45}
sky-ray: {hull: sky-ray, regalia: quills, skin: "#3f86c4", glow: "#ffe03a", radius: 0.7, height: 1.3}

truck: {hull: truck, base: none, regalia: trophy-pole, radius: 1.8, height: 1.7}
carrier: {hull: carrier, base: none, regalia: pennant, radius: 1.8, height: 1.55}
assault-tank: {hull: assault-tank, base: none, regalia: pennant, radius: 2.3, height: 2}
grav-tank: {hull: grav-tank, regalia: pennant, glow: "#3fffc0", radius: 1.9, height: 1.6}
super-tank: {hull: super-tank, base: none, regalia: pennant, radius: 3.3, height: 2.8}
gunship: {hull: gunship, regalia: pennant, radius: 1.2, height: 4.4}
chariot: {hull: chariot, body: daemon, head: daemon, regalia: trophy-pole, skin: "#a82a1e",
          glow: "#ffe03a", radius: 1.4, height: 1.95}
can-walker: {hull: can-walker, regalia: trophy-pole, radius: 1.2, height: 2.2}
war-engine: {hull: war-engine, radius: 2, height: 4.8}
attack-bike: {hull: sidecar-bike, body: power-armour, head: war-helm, pack: power-pack, pose: rider,
              regalia: pennant, radius: 1.1, height: 1.25}
mortar-platform: {hull: mortar-platform, regalia: pennant, radius: 0.75, height: 0.9}
multi-gun-platform: {hull: track-platform, regalia: pennant, radius: 0.85, height: 0.9}
