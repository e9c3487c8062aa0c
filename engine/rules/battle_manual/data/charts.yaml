# The wound chart and the vehicles' and buildings' tables are borrowed, from ../../classic/data.
charts:
  duds: [explodes, premature, jams, misfires, mid-air, wild]
  mends_on: 4+
  sustained_reach: 4
  shots_reach: 6
  knock_back: 2
  knocked_over_on: 4+
  tow_reach: 1
  most_first_strikes: 8
  kiss_kills_crew_on: [one, 4+, 4+, 4+, 2+, 1+]
  # From a reader's summary of the 1987 book.
  reserve_room: 4
  first_flight: 4
  # Suggested.
  directly_behind: 1
  occupants_covered_on: 4+  # what -2 to hit takes from a firer who needs a 3+

vehicle_charts:
  damage:
    crewed-weapon:
      source: sourced
      results:
        - {faces: 6, text: the weapon is destroyed, destroys: true}
