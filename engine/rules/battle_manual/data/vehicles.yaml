# The vehicles are in ../../classic/data. An open one reads its crew's row on the grenade charts.
profiles:
  land-speeder: {protection: sealed}
  marine-bike: {protection: sealed}
  jetbike: {protection: protected}
