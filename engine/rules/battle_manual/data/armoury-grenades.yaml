# All points are suggested. A `fates` chart has one result for each face of its die.
weapons:
  anti-plant-grenade:
    name: Anti-plant grenade
    effect: Clears trees and hedges, and harms nobody.
    kind: grenade
    look: grenade
    points: 1
    blast: 2
    special: [anti-plant]
    burst_look: anti-plant

  blind-grenade:
    name: Blind grenade
    effect: Blocks all sight, and those inside can only grope.
    kind: grenade
    look: grenade
    points: 2
    blast: 2
    special: [screen, drifting]
    burst_look: blind
    payload: {cloud: blind, fates: [fades, stays, stays, stays, thins, drifts]}

  choke-grenade:
    name: Choke grenade
    effect: On a 3+, the unsealed are helpless until the cloud moves off.
    kind: grenade
    look: grenade
    points: 3
    blast: 1.5
    special: [choke]
    burst_look: choke
    payload: {cloud: choke, fates: [fades, stays, stays, stays, halves, drifts]}

  hallucinogen-grenade:
    name: Hallucinogen grenade
    effect: On a 4+, the unsealed go mad in one of ten ways.
    kind: grenade
    look: grenade
    points: 5
    blast: 1.5
    special: [hallucinogen]
    burst_look: hallucinogen

  haywire-grenade:
    name: Haywire grenade
    effect: On a 3+, a vehicle, walker or Terminator is out of control.
    kind: grenade
    look: grenade
    points: 5
    blast: 1.5
    special: [haywire]
    burst_look: haywire

  photon-flash-grenade:
    name: Photon flash grenade
    effect: Dazzles or blinds. Visors and auto-senses protect.
    kind: grenade
    look: grenade
    points: 2
    blast: 1.5
    special: [flash]
    burst_look: flash

  plasma-grenade:
    name: Plasma grenade
    effect: Leaves a ball that burns and blocks sight.
    kind: grenade
    look: grenade
    points: 3
    strength: 5
    save_modifier: -2
    blast: 1.5
    special: [plasma-ball]
    burst_look: plasma
    payload: {cloud: plasma, fates: [swells, shrinks, shrinks, shrinks, shrinks, goes]}

  psyk-out-grenade:
    name: Psyk-out grenade
    effect: Wounds psykers and daemons on a 4+, with no save, and harms nobody else.
    kind: grenade
    look: grenade
    points: 5
    blast: 1.5
    special: [psyk-out]
    burst_look: haywire
    note: The Manual keeps the 1987 rule without giving it. Its marker and effect are suggested.

  rad-grenade:
    name: Rad grenade
    effect: Leaves a secret D3" field, which hits whoever moves in it.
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
    effect: On a 2+, the unsealed run for cover and stay there.
    kind: grenade
    look: grenade
    points: 3
    blast: 2
    special: [scare]
    burst_look: scare

  smoke-grenade:
    name: Smoke grenade
    effect: Blocks the sight of Orks and Tyranids.
    kind: grenade
    look: grenade
    points: 1
    blast: 2
    special: [screen, drifting]
    burst_look: smoke
    payload: {cloud: smoke, fates: [fades, stays, stays, stays, thins, drifts]}

  stasis-grenade:
    name: Stasis grenade
    effect: Freezes those in it, and slows everyone within 4". One use.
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
    effect: Halves all movement within 3", for good.
    kind: grenade
    look: grenade
    points: 2
    blast: 3
    special: [tanglefoot]
    burst_look: tanglefoot
    payload: {cloud: tanglefoot}

  toxin-grenade:
    name: Toxin grenade
    effect: Kills the unsealed on a 2+ or 3+, and lingers. Tyranids are immune.
    kind: grenade
    look: grenade
    points: 8
    blast: 1.5
    special: [toxin]
    burst_look: toxin
    payload: {cloud: toxin, fates: [fades, stays, stays, stays, thins, drifts]}

  virus-grenade:
    name: Virus grenade
    effect: Kills the unsealed on a 3+, and spreads to friend and foe. One use.
    kind: grenade
    look: grenade
    points: 50
    blast: 2
    special: [virus, one-use]
    burst_look: virus
    note: That a model has only one is suggested.

  vortex-grenade:
    name: Vortex grenade
    effect: Destroys whatever it touches, and may wander. One use.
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
