# Suggested: squad sizes, leaders and wargear. They bind only an army that is bought from a budget.
profiles:
  space-marine:
    squad: [5, 10]
    led_by: [marine-sergeant]
    wargear: [meltagun, plasma-gun, heavy-bolter, autocannon, lascannon, krak-missile]
  marine-sergeant:
    wargear: [plasma-pistol, chainsword, power-sword, power-axe, power-fist]
  terminator:
    squad: [5, 5]
    wargear: [power-sword]
  scout:
    squad: [5, 10]
    wargear: [boltgun, sword, chainsword, heavy-bolter, autocannon]
  marine-captain:
    squad: [1, 1]
    wargear: [boltgun, storm-bolter, plasma-pistol, chainsword, power-sword, power-axe, power-fist]
  ork-boy:
    squad: [5, 20]
    led_by: [nob]
    wargear: [boltgun, meltagun, plasma-gun, heavy-stubber, heavy-bolter, autocannon, lascannon]
  nob:
    wargear: [boltgun, plasma-pistol, chainsword, power-axe, power-fist]
  warboss:
    squad: [1, 1]
    wargear: [boltgun, storm-bolter, plasma-pistol, chainsword, power-axe, power-fist]
  gretchin:
    squad: [10, 40]
    wargear: []
  guardsman:
    squad: [5, 10]
    led_by: [guard-sergeant]
    wargear: [meltagun, plasma-gun, heavy-bolter, autocannon, lascannon, krak-missile]
  guard-sergeant:
    wargear: [lasgun, bolt-pistol, plasma-pistol, chainsword, power-sword]
  guard-captain:
    squad: [1, 1]
    wargear: [boltgun, bolt-pistol, plasma-pistol, chainsword, power-sword, power-fist]
  commissar:
    squad: [1, 1]
    wargear: [boltgun, bolt-pistol, plasma-pistol, chainsword, power-sword, power-fist]
