# The victory points are those of RiskyPaints' 40k-2e-battle-assistant.
missions:
  assassins:
    name: Assassins
    text: 5 points for killing the enemy commander, or 1 for wounding him.
    commander_wounded: 1
    commander_killed: 5
  engage-and-destroy:
    name: Engage and Destroy
    text: 1 point for each enemy squad, vehicle or character destroyed.
    unit_destroyed: 1
  dawn-raid:
    name: Dawn Raid
    text: >-
      5 points for each squad above half strength, and each undamaged vehicle, that ends the battle
      in the enemy's deployment zone.
    unit_in_enemy_zone: 5
  take-and-hold:
    name: Take and Hold
    text: 5 points for ending nearest to the middle of the table, and within 3 inches of it.
    centre_held: 5
  witch-hunt:
    name: Witch Hunt
    text: >-
      5 points for killing the enemy's best psyker, or 1 for wounding him. If there is none, 1 for
      each character of 50 points or more that is killed.
    psyker_wounded: 1
    psyker_killed: 5
    character_killed: 1
    character_worth: 50
  guerrilla-war:
    name: Guerrilla War
    text: >-
      1 point for every 3 enemies killed hand to hand, and 1 for each vehicle destroyed or
      immobilised within 24 inches of your table edge.
    hand_to_hand_kills: 1
    kills_needed: 3
    vehicle_ambushed: 1
    ambush_depth: 24

# The printed deck's text is lost. These borrow names from it; every effect is a stand-in.
strategy_cards:
  ambush:
    name: Ambush
    text: One of your units goes on overwatch, whatever it has done this turn.
    effect: overwatch
    note: Stand-in.
  barrage:
    name: Barrage
    text: An enemy unit takes D6 hits of Strength 4.
    effect: hits
    hits: D6
    strength: 4
    save_modifier: -1
    note: Stand-in.
  booby-traps:
    name: Booby Traps
    text: An enemy unit takes D3 hits of Strength 6.
    effect: hits
    hits: D3
    strength: 6
    save_modifier: -3
    note: Stand-in.
  craven-cowardice:
    name: Craven Cowardice
    text: An enemy unit takes a break test.
    effect: break-test
    note: Stand-in.
  insane-courage:
    name: Insane Courage
    text: One of your broken or shaken units rallies at once.
    effect: rally
    note: Stand-in.
  reinforcements:
    name: Reinforcements
    text: A destroyed squad of up to 200 points returns in your next turn.
    effect: return
    most_points: 200
    note: Stand-in.
