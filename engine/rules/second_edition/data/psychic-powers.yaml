# Each note says where the figures are from. A power marked `stand_in` says so in the log.
powers:
  scan:
    name: Scan
    text: Detects hidden enemies within 36". An enemy psyker that near betrays his side's warp cards
      and one of his powers.
    discipline: Adeptus
    effect: scan
    range: 36
    note: From a transcription of the card.
  the-gate:
    name: The Gate
    text: Two markers within 18", between which any infantry may pass. It stays in play.
    discipline: Adeptus
    effect: gate
    range: 18
    radius: 1
    lasts: until-nullified
    note: From a transcription of the card. The markers' size is suggested.
  assail:
    name: Assail
    text: Throws a model within 24" up to 6", and ends its overwatch. A moving vehicle goes out of
      control on a 4+.
    discipline: Adeptus
    effect: assail
    range: 24
    distance: 6
    note: From a transcription of the card.
  carmine-assassin:
    name: The Carmine Assassin
    text: A model within 18" dies unless it rolls under its Toughness on a D6.
    discipline: Adeptus
    effect: slay
    force: 2
    range: 18
    test: toughness
    note: From a transcription of the card. Force is suggested.

  hellfire:
    name: Hellfire
    text: A 2" blast within 24", of Strength 4 and -1 to saves.
    discipline: Librarian
    effect: blast
    casting: 4+
    range: 24
    radius: 2
    save_modifier: -1
    note: From BSData's card-free powers. Force and discipline are suggested.
  teleport:
    name: Teleport
    text: The psyker moves up to 4D6", through anything.
    discipline: Librarian
    effect: teleport
    casting: 4+
    distance: 4D6
    note: From BSData's card-free powers. Force and discipline are suggested.
  smite:
    name: Smite
    text: D3 hits of Strength 6 and -3 to saves, on a model within 18".
    discipline: Librarian
    effect: bolt
    force: 2
    range: 18
    hits: D3
    strength: 6
    save_modifier: -3
    stand_in: true
    note: Suggested.
  prescience:
    name: Prescience
    text: A friendly unit within 12" shoots at +1 for a turn.
    discipline: Librarian
    effect: guide
    range: 12
    stand_in: true
    note: Suggested.
  force-dome:
    name: Force Dome
    text: Friendly units within 4" add 1 to their armour saves. It stays in play.
    discipline: Librarian
    effect: ward
    force: 2
    radius: 4
    lasts: until-nullified
    stand_in: true
    note: Suggested.

  destroy-mind:
    name: Destroy Mind
    text: A model within 24" dies unless it passes a Leadership test.
    discipline: Inquisition
    effect: slay
    casting: 5+
    range: 24
    test: leadership
    note: From BSData's card-free powers. Force and discipline are suggested.
  scourging:
    name: Scourging
    text: D6 hits of Strength 4 and -1 to saves, on a model within 24".
    discipline: Inquisition
    effect: bolt
    range: 24
    hits: D6
    save_modifier: -1
    stand_in: true
    note: Suggested.
  holocaust:
    name: Holocaust
    text: A 3" blast within 8", of Strength 5 and -2 to saves.
    discipline: Inquisition
    effect: blast
    force: 3
    range: 8
    radius: 3
    strength: 5
    save_modifier: -2
    stand_in: true
    note: Suggested.

  fortune:
    name: Fortune
    text: Friendly units within 8" add 2 to their armour saves for a turn.
    discipline: Eldar
    effect: ward
    force: 2
    radius: 8
    bonus: 2
    note: From a player's guide to the cards. Force and duration are suggested.
  destructor:
    name: Destructor
    text: A 12" flame. Whoever fails an Initiative test takes a Strength 6 hit with no armour save.
    discipline: Eldar
    effect: flame
    force: 2
    range: 12
    radius: 1.5
    test: initiative
    strength: 6
    no_save: true
    note: From a player's guide to the cards. The template's size is suggested.
  guide:
    name: Guide
    text: A friendly unit within 12" shoots at +1 for a turn.
    discipline: Eldar
    effect: guide
    range: 12
    stand_in: true
    note: Suggested. The card gave one model an extra shot that could not miss.
  mind-war:
    name: Mind War
    text: A model within 36" that fails a Leadership test dies.
    discipline: Eldar
    effect: slay
    force: 2
    range: 36
    test: leadership
    stand_in: true
    note: Suggested.
  eldritch-storm:
    name: Eldritch Storm
    text: A 3" blast within 24", of Strength 4 and -1 to saves.
    discipline: Eldar
    effect: blast
    force: 3
    range: 24
    radius: 3
    save_modifier: -1
    stand_in: true
    note: Suggested.

  power-vomit:
    name: Power Vomit
    text: Everyone on an 18" line takes a hit of Strength 5 and -2 to saves.
    discipline: Ork
    effect: line
    casting: 4+
    range: 18
    radius: 0.25
    strength: 5
    save_modifier: -2
    note: From BSData's card-free powers. Force is suggested.
  brain-bursta:
    name: Brain Bursta
    text: A model within 24" dies unless it rolls under its Toughness on a D6.
    discipline: Ork
    effect: slay
    force: 2
    range: 24
    test: toughness
    stand_in: true
    note: Suggested.
  da-krunch:
    name: Da Krunch
    text: A 1.5" blast within 36", of Strength 7, -3 to saves and D3 wounds.
    discipline: Ork
    effect: blast
    force: 3
    range: 36
    radius: 1.5
    strength: 7
    save_modifier: -3
    damage: D3
    stand_in: true
    note: Suggested.
  kop-dis:
    name: Kop Dis
    text: Throws a model within 24" up to 2D6", and ends its overwatch. A moving vehicle goes out of
      control on a 4+.
    discipline: Ork
    effect: assail
    range: 24
    distance: 2D6
    stand_in: true
    note: Suggested.

  bolt-of-change:
    name: Bolt of Change
    text: A hit of Strength 8, -4 to saves and D3 wounds, on a model within 24".
    discipline: Chaos
    effect: bolt
    force: 2
    range: 24
    strength: 8
    save_modifier: -4
    damage: D3
    stand_in: true
    note: Suggested.
  pink-fire:
    name: Pink Fire
    text: A 1.5" blast within 18", of Strength 4 and -1 to saves.
    discipline: Chaos
    effect: blast
    range: 18
    radius: 1.5
    save_modifier: -1
    stand_in: true
    note: Suggested.
  stream-of-corruption:
    name: Stream of Corruption
    text: An 8" flame. Whoever fails to roll under his Toughness takes a Strength 5 hit with no
      armour save.
    discipline: Chaos
    effect: flame
    force: 2
    range: 8
    radius: 1.25
    test: toughness
    strength: 5
    no_save: true
    stand_in: true
    note: Suggested.
  dark-mantle:
    name: Dark Mantle
    text: Friendly units within 6" add 1 to their armour saves for a turn.
    discipline: Chaos
    effect: ward
    radius: 6
    stand_in: true
    note: Suggested.

  hypnotic-gaze:
    name: Hypnotic Gaze
    text: Enemies within 6" of a friendly brood within 18" are helpless if they fail a Leadership
      test. It stays in play.
    discipline: Tyranid
    effect: paralyse
    range: 18
    radius: 6
    lasts: until-nullified
    note: From BSData.
  psychic-scream:
    name: Psychic Scream
    text: Each enemy psyker within 36" rolls 2D6. Over his Toughness he is stunned for a turn; over
      his Leadership he dies.
    discipline: Tyranid
    effect: scream
    force: 2
    range: 36
    note: From BSData.
  catalyst:
    name: Catalyst
    text: A friendly brood within 18" is frenzied, and rolls its armour saves on 2D6. It stays in
      play.
    discipline: Tyranid
    effect: frenzy
    force: 3
    range: 18
    lasts: until-nullified
    note: From BSData.
  the-horror:
    name: The Horror
    text: Every enemy unit within 6" for each Force card takes a break test.
    discipline: Tyranid
    effect: horror
    most_force: 3
    range: 6
    note: From BSData.
  warp-blast:
    name: Warp Blast
    text: A 1.5" blast within 24", of Strength 5 and -2 to saves.
    discipline: Tyranid
    effect: blast
    force: 2
    range: 24
    radius: 1.5
    strength: 5
    save_modifier: -2
    stand_in: true
    note: Suggested.
