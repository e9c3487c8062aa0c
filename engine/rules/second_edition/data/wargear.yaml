# Suggested: squad sizes, leaders and wargear. They bind only an army that is bought from a budget.
profiles:
  space-marine:
    squad: [5, 10]
    led_by: [marine-sergeant]
    wargear: [flamer, meltagun, plasma-gun, heavy-plasma, multi-melta, heavy-bolter, autocannon,
      lascannon, missile-launcher, krak-grenade, blind-grenade]
  marine-sergeant:
    wargear: [plasma-pistol, hand-flamer, chainsword, power-sword, power-axe, power-fist,
      krak-grenade, blind-grenade]
  assault-marine:
    squad: [5, 10]
    wargear: [plasma-pistol, hand-flamer, power-sword, power-axe, power-fist, krak-grenade]
  terminator:
    squad: [5, 5]
    wargear: [power-sword, chainfist, lightning-claws, thunder-hammer, heavy-flamer, assault-cannon]
  scout:
    squad: [5, 10]
    wargear: [boltgun, sword, chainsword, heavy-bolter, autocannon, smoke-grenade]
  marine-captain:
    squad: [1, 1]
    wargear: [boltgun, storm-bolter, plasma-pistol, chainsword, power-sword, power-axe, power-fist,
      krak-grenade, refractor-field, conversion-field, displacer-field, jump-pack, battle-standard]
  lexicanium:
    squad: [1, 1]
    wargear: [force-sword, force-staff, boltgun, plasma-pistol, refractor-field, conversion-field]
  codicier:
    squad: [1, 1]
    wargear: [force-sword, force-staff, boltgun, plasma-pistol, refractor-field, conversion-field]
  chief-librarian:
    squad: [1, 1]
    wargear: [force-sword, force-staff, boltgun, plasma-pistol, refractor-field, conversion-field]
  ork-boy:
    squad: [5, 20]
    led_by: [nob]
    wargear: [boltgun, flamer, meltagun, plasma-gun, heavy-stubber, heavy-bolter, autocannon,
      lascannon, missile-launcher, krak-grenade]
  nob:
    wargear: [boltgun, plasma-pistol, chainsword, power-axe, two-handed-power-axe, power-fist,
      battle-standard]
  warboss:
    squad: [1, 1]
    wargear: [boltgun, storm-bolter, plasma-pistol, chainsword, power-sword, power-axe, power-fist,
      krak-grenade, refractor-field, conversion-field]
  gretchin:
    squad: [10, 40]
    wargear: []
  guardian:
    squad: [5, 10]
    wargear: [lasgun, flamer, meltagun, shuriken-cannon, plasma-grenade]
  dire-avenger:
    squad: [3, 7]
    wargear: [plasma-grenade]
  howling-banshee:
    squad: [3, 7]
    wargear: []
  striking-scorpion:
    squad: [3, 7]
    wargear: [plasma-grenade]
  fire-dragon:
    squad: [3, 7]
    wargear: [krak-grenade]
  dark-reaper:
    squad: [3, 7]
    wargear: []
  farseer:
    squad: [1, 1]
    wargear: [force-sword, force-staff]
  avatar:
    squad: [1, 1]
    wargear: []
  guardsman:
    squad: [5, 10]
    led_by: [guard-sergeant]
    wargear: [flamer, meltagun, plasma-gun, heavy-bolter, autocannon, lascannon, missile-launcher,
      krak-grenade, smoke-grenade]
  guard-sergeant:
    wargear: [lasgun, bolt-pistol, plasma-pistol, chainsword, power-sword, battle-standard]
  guard-captain:
    squad: [1, 1]
    wargear: [boltgun, bolt-pistol, plasma-pistol, chainsword, power-sword, power-axe, power-fist,
      krak-grenade, refractor-field, conversion-field]
  commissar:
    squad: [1, 1]
    wargear: [boltgun, plasma-pistol, chainsword, power-sword, power-axe, power-fist, krak-grenade,
      refractor-field, conversion-field]
  rough-rider: {squad: [5, 10], wargear: [lasgun, chainsword, krak-grenade]}
  ogryn:
    squad: [5, 5]
    wargear: []
  termagant:
    squad: [8, 32]
    wargear: []
  hormagaunt:
    squad: [8, 32]
    wargear: []
  ripper-swarm: {squad: [3, 9], wargear: []}
  genestealer:
    squad: [6, 12]
    wargear: []
  tyranid-warrior:
    squad: [3, 6]
    wargear: [devourer, deathspitter]
  lictor:
    squad: [1, 1]
    wargear: []
  carnifex:
    squad: [1, 1]
    wargear: []
  hive-tyrant:
    squad: [1, 1]
    wargear: [devourer, deathspitter]
  chaos-marine:
    squad: [3, 9]
    wargear: [flamer, meltagun, plasma-gun, heavy-bolter, autocannon, lascannon, missile-launcher,
      chainsword, power-fist]
  plague-marine:
    squad: [3, 7]
    wargear: [flamer, meltagun, plasma-gun]
  berzerker:
    squad: [3, 8]
    wargear: [plasma-pistol, power-axe, power-fist]
  chaos-lord:
    squad: [1, 1]
    wargear: [boltgun, plasma-pistol, chainsword, power-sword, power-axe, power-fist, krak-grenade,
      refractor-field, conversion-field, battle-standard]
  cultist:
    squad: [5, 20]
    wargear: [autogun, flamer, heavy-stubber]
  troll: {squad: [1, 5], wargear: []}
  bloodletter:
    squad: [3, 10]
    wargear: []
