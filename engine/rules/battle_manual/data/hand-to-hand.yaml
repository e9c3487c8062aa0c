# Figures are the Battle Manual's unless a note says otherwise. Points are 2nd edition's, or suggested.
weapons:
  knife:
    name: Knife
    kind: melee
    look: knife

  axe:
    name: Axe
    kind: melee
    look: axe

  sword:
    name: Sword
    kind: melee
    look: sword
    special: [parry]

  chainsword:
    name: Chainsword
    kind: melee
    look: chainsword
    strength: 4
    save_modifier: -1
    special: [parry]
    points: 2
    note: Its figures are borrowed from 2nd edition.

  bonesword:
    name: Bonesword
    kind: melee
    look: bone-sword
    strength: 6
    save_modifier: -2
    only_for: [tyranid-warrior, termagant, hive-tyrant]
    special: [parry]

  chainfist:
    name: Chainfist
    kind: melee
    look: power-fist
    strength: 10
    damage: D4
    save_modifier: -6
    only_for: [terminator, terminator-sergeant, assault-terminator, hammer-terminator]
    special: [crushing-grip]
    points: 14

  harlequins-kiss:
    name: Harlequin's kiss
    kind: melee
    look: wrist-spike
    only_for: [harlequin, great-harlequin, harlequin-warlock]
    special: [monofilament]
    points: 10

  lightning-claws:
    name: Lightning claws
    kind: melee
    look: power-claws
    strength: 8
    damage: D3
    save_modifier: -5
    only_for: [terminator, terminator-sergeant, assault-terminator, hammer-terminator]
    special: [lightning-claws, paired]
    points: 28

  power-axe:
    name: Power axe
    kind: melee
    look: power-axe
    strength: 6
    save_modifier: -3
    special: [two-handed]
    points: 7
    note: Its figures are borrowed from 2nd edition.

  power-fist:
    name: Power glove
    kind: melee
    look: power-fist
    strength: 8
    save_modifier: -5
    special: [crushing-grip]
    points: 10
    note: Its figures are borrowed from 2nd edition.

  power-maul:
    name: Power maul
    kind: melee
    look: hammer
    strength: 5
    save_modifier: -3
    special: [stuns]
    points: 6

  power-sword:
    name: Power sword
    kind: melee
    look: power-sword
    strength: 5
    save_modifier: -3
    special: [parry]
    points: 6
    note: Its Strength is borrowed from 2nd edition.

  hunting-lance:
    name: Hunting lance
    kind: melee
    look: spear
    strength: 6
    save_modifier: -2
    only_for: [rough-rider]
    special: [lance]
    points: 5

  thunder-hammer:
    name: Thunder hammer
    kind: melee
    look: hammer
    damage: D6
    save_modifier: -5
    only_for: [terminator, terminator-sergeant, assault-terminator, hammer-terminator]
    special: [always-wounds]
    points: 18

  force-sword:
    name: Force sword
    kind: melee
    look: power-sword
    only_for: [lexicanium, codicier, chief-librarian, farseer, warlock]
    special: [force, parry]
    points: 10
    note: Its figures are suggested. A psyker adds his mastery to his own Strength.

  force-axe:
    name: Force axe
    kind: melee
    look: power-axe
    strength: 5
    save_modifier: -2
    only_for: [lexicanium, codicier, chief-librarian, farseer, warlock]
    special: [force]
    points: 10
    note: Its figures are suggested. A psyker adds his mastery to his own Strength.

  force-staff:
    name: Force rod
    kind: melee
    look: staff
    only_for: [lexicanium, codicier, chief-librarian, farseer, warlock]
    special: [force]
    points: 8
    note: Its figures are suggested. A psyker adds his mastery to his own Strength.

  nemesis-weapon:
    name: Nemesis weapon
    kind: melee
    look: warscythe
    strength: 6
    save_modifier: -3
    only_for: [lexicanium, codicier, chief-librarian, farseer, warlock]
    special: [force, parry, two-handed]
    points: 15
    note: Its figures are suggested. A psyker adds his mastery to his own Strength.

  witch-blade:
    name: Witch blade
    kind: melee
    look: power-sword
    strength: 5
    save_modifier: -2
    only_for: [lexicanium, codicier, chief-librarian, farseer, warlock]
    special: [force, parry]
    points: 15
    note: Its figures are suggested. A psyker adds his mastery to his own Strength.

  banshee-mask:
    name: Banshee mask
    kind: gear
    only_for: [howling-banshee]
    special: [banshee-mask]
    points: 5

  combat-blade:
    name: Combat blade or saw
    kind: gear
    special: [combat-blade]
    points: 1

  digital-laser:
    name: Digital laser
    kind: gear
    strength: 3
    save_modifier: -1
    special: [first-strike]
    points: 5

  mandiblaster:
    name: Mandiblaster
    kind: gear
    save_modifier: -2
    only_for: [striking-scorpion]
    special: [first-strike, mandiblaster]
    points: 4

  storm-shield:
    name: Storm shield
    kind: gear
    field: 5+
    only_for: [terminator, terminator-sergeant, assault-terminator, hammer-terminator]
    points: 8

  suspensors:
    name: Suspensors
    kind: gear
    special: [suspensors]
    points: 2

  targeter:
    name: Targeter
    kind: gear
    special: [targeter]
    points: 5
    note: Its bonus is the one that the Cyclone's laser gives.
