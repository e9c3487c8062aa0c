features:
  idol: {hit_as: idol, ruin: burning-idol}
  burning-idol: {}
  generator: {hit_as: door, breaks_on: 6, ruin: wrecked-generator}
  wrecked-generator: {blocks_sight: false}

weapons:
  vortex-grenades: {kills: {idol: A}}
