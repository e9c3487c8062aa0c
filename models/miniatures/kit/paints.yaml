# The paints that a shape may name. A colour in words comes from the side's scheme or the look.
primary: {colour: primary}
primary-dark: {colour: primary, tone: 0.62}
primary-light: {colour: primary, tone: 1.3}
primary-cloth: {colour: primary, finish: cloth, mottle: 0.08}
secondary: {colour: secondary}
secondary-cloth: {colour: secondary, finish: cloth}
trim: {colour: trim, finish: metal}
marking: {colour: marking}
skin: {colour: skin, soft: true, mottle: 0.04}
skin-dark: {colour: skin, tone: 0.62, soft: true}
cloth: {colour: cloth, finish: cloth, soft: true, mottle: 0.09}
glow: {colour: glow, finish: glow}
steel: {colour: "#9ba1a9", finish: metal}
iron: {colour: "#565a62", finish: metal, mottle: 0.08}
brass: {colour: "#c0913a", finish: metal}
black: {colour: "#232428"}
leather: {colour: "#6d4628", finish: cloth, soft: true}
boot: {colour: "#2b2927", soft: true}
wood: {colour: "#7d4f2a"}
hair: {colour: "#3d2a1c", finish: cloth, soft: true}
parchment: {colour: "#dccb9a", finish: cloth}
bone: {colour: "#e3d7b4"}
red: {colour: "#a3211c"}
gum: {colour: "#6e1c2c"}
glass: {colour: "#1f5163", finish: metal}
plasma: {colour: "#52d2ff", finish: glow}
flame: {colour: "#ffa12b", finish: glow}
lamp: {colour: "#fff0b8", finish: glow}
flock: {colour: "#e8e2d6", finish: earth, mottle: 0.13}
grass: {colour: "#8a9a44", finish: cloth}
moss: {colour: "#5d7233", finish: foliage, mottle: 0.3}
stone: {colour: "#8b8880"}
ginger: {colour: "#b2602a", finish: cloth, soft: true}
