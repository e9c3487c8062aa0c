marine: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
scout: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
terminator: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
soldier: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
officer: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
ogre: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
ork: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
ork-boss: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
goblin: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
slender-alien: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
clawed-beast: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
skeletal-robot: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
monster: {body: power-armour, head: war-helm, pack: power-pack, height: 1.45, weapons: [boltgun]}
tank: {hull: tank, base: none, radius: 2, height: 1.8}
transport: {hull: tank, base: none, radius: 2, height: 1.8}
skimmer: {hull: tank, base: none, radius: 2, height: 1.8}
bike: {hull: tank, base: none, radius: 2, height: 1.8}
walker: {hull: tank, base: none, radius: 2, height: 1.8}
gun-platform: {hull: tank, base: none, radius: 2, height: 1.8}
