features:
  idol: {hit_as: idol, ruin: burning-idol}
  burning-idol: {}
  generator: {hit_as: door, breaks_on: 6, revives: true, ruin: wrecked-generator}
  wrecked-generator: {blocks_sight: false}

weapons:
  vortex: {kills: {idol: A}}
  vortex-grenades: {kills: {idol: A}}
