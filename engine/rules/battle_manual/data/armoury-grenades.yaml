# All points are suggested. A `fates` chart has one result for each face of its die.
weapons:
  anti-plant-grenade:
    name: Anti-plant grenade
    kind: grenade
    look: grenade
    points: 1
    blast: 2
    special: [anti-plant]
    burst_look: anti-plant

  blind-grenade:
    name: Blind grenade
    kind: grenade
    look: grenade
    points: 2
    blast: 2
    special: [screen, drifting]
    burst_look: blind
    payload: {cloud: blind, fates: [fades, stays, stays, stays, thins, drifts]}

  choke-grenade:
    name: Choke grenade
    kind: grenade
    look: grenade
    points: 3
    blast: 1.5
    special: [choke]
    burst_look: choke
    payload: {cloud: choke, fates: [fades, stays, stays, stays, halves, drifts]}

  hallucinogen-grenade:
    name: Hallucinogen grenade
    kind: grenade
    look: grenade
    points: 5
    blast: 1.5
    special: [hallucinogen]
    burst_look: hallucinogen

  haywire-grenade:
    name: Haywire grenade
    kind: grenade
    look: grenade
    points: 5
    blast: 1.5
    special: [haywire]
    burst_look: haywire

  photon-flash-grenade:
    name: Photon flash grenade
    kind: grenade
    look: grenade
    points: 2
    blast: 1.5
    special: [flash]
    burst_look: flash

  plasma-grenade:
    name: Plasma grenade
    kind: grenade
    look: grenade
    points: 3
    strength: 5
    save_modifier: -2
    blast: 1.5
    special: [plasma-ball]
    burst_look: plasma
    payload: {cloud: plasma, fates: [swells, shrinks, shrinks, shrinks, shrinks, goes]}

  rad-grenade:
    name: Rad grenade
    kind: grenade
    look: grenade
    points: 5
    save_modifier: -3
    blast: 1
    special: [rad]
    burst_look: rad
    payload: {cloud: rad}
    note: Its Strength is D6 + D4, and its true radius a secret D3.

  scare-grenade:
    name: Scare grenade
    kind: grenade
    look: grenade
    points: 3
    blast: 2
    special: [scare]
    burst_look: scare

  smoke-grenade:
    name: Smoke grenade
    kind: grenade
    look: grenade
    points: 1
    blast: 2
    special: [screen, drifting]
    burst_look: smoke
    payload: {cloud: smoke, fates: [fades, stays, stays, stays, thins, drifts]}

  stasis-grenade:
    name: Stasis grenade
    kind: grenade
    look: grenade
    points: 20
    blast: 2
    special: [stasis, one-use]
    burst_look: stasis
    payload: {cloud: stasis, fates: [fades, fades, stays, stays, stays, stays]}
    note: That a model has only one is suggested.

  tanglefoot-grenade:
    name: Tanglefoot grenade
    kind: grenade
    look: grenade
    points: 2
    blast: 3
    special: [tanglefoot]
    burst_look: tanglefoot
    payload: {cloud: tanglefoot}

  toxin-grenade:
    name: Toxin grenade
    kind: grenade
    look: grenade
    points: 8
    blast: 1.5
    special: [toxin]
    burst_look: toxin
    payload: {cloud: toxin, fates: [fades, stays, stays, stays, thins, drifts]}

  virus-grenade:
    name: Virus grenade
    kind: grenade
    look: grenade
    points: 50
    blast: 2
    special: [virus, one-use]
    burst_look: virus
    note: That a model has only one is suggested.

  vortex-grenade:
    name: Vortex grenade
    kind: grenade
    look: grenade
    points: 50
    blast: 1.5
    special: [vortex, one-use]
    burst_look: vortex
    payload:
      cloud: vortex
      fates: [goes, goes, goes, stays, stays, stays, grows, drifts, splits, implodes]
    note: That a model has only one is suggested.
