# Millimetres from the middle of the grip. Guns point along +y, and blades up +z.
boltgun: &gun
  hold: rifle
  foregrip: [0, 5.4, 0.4]
  shapes:
    - {fitting: pistol-grip}
    - {box: [2, 10, 3], at: [0, 2.8, 2.7], paint: black}
    - {box: [2.25, 6.4, 1.7], at: [0, 4.2, 3.3], paint: secondary}
    - {box: [1.4, 2, 3.6], at: [0, 3.2, -0.3], lean: -0.7, paint: steel}
    - {box: [0.5, 7.5, 0.6], at: [0, 3.2, 4.4], paint: steel}
    - {fitting: muzzle, at: [0, 9.6, 3], scale: [1, 1.6, 1]}
lasgun: *gun
laspistol: *gun
autogun: *gun
autopistol: *gun
bolt-pistol: *gun
storm-bolter: *gun
plasma-gun: *gun
plasma-pistol: *gun
meltagun: *gun
flamer: *gun
heavy-flamer: *gun
heavy-bolter: *gun
heavy-stubber: *gun
autocannon: *gun
assault-cannon: *gun
lascannon: *gun
missile-launcher: *gun
shuriken-catapult: *gun
sword: *gun
axe: *gun
chainsword: *gun
power-sword: *gun
power-axe: *gun
power-fist: *gun
claws: *gun
