"""Names that the data already uses, until their rules land."""

from engine.rules.space_hulk.psychic import Effect
from engine.rules.space_hulk.registry import CARD_EFFECTS, RULES, STEP_NEEDS, STEPS, Rule

for (
    name
) in """fires-hellfire force-weapon nemesis hellfire-shell needler terminus proximity-grenades
power-fields breaks-fields cyclone psychic-cards aegis-hood psychic-blast rapid-fire tarantula
commands-the-brood dreadnought mounted""".split():
    RULES.setdefault(name, Rule)
for name in """control miasma scan section blast lightning assail jinx teleport prescience stasis
warp-time""".split():
    CARD_EFFECTS.setdefault(name, Effect)
for name in """move vortices,psychic decay,psychic dispersal,draw psychic cards,\
discard psychic cards,brood command points""".split(","):
    if name not in STEPS:
        STEPS[name], STEP_NEEDS[name] = lambda board, side: iter(()), "psychic-cards"
