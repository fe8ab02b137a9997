# What each street plan's scenes have in them. `Look`, in kitgen/art/scenes/look.py, says what each key means.

warren:
  shows: tenements hung with signs and cables
  kerbside: [[hook-lamp, 5]]
  furniture: television
  rooftop: [roof-tank, aerial, chimneys]
  drop: 6
  rainy: true

grid:
  shows: stepped office towers
  kerbside: [[signals, 5.6], [globe-lamp, 4.6], [globe-lamp, 4.6]]
  furniture: potted-palm
  drop: 8

boulevards:
  shows: glass towers, screens and palms
  kerbside: [[palm, 7]]
  furniture: potted-palm
  rooftop: [dish, potted-palm, flag]
  ceiling: chandelier
  window: round
  rainy: true

radial:
  shows: colonnades and banners below a vast stepped tower
  kerbside: [[banner, 7.2], [banner, 7.2], [statue, 6]]
  furniture: cabinets
  rooftop: [statue, banner, banner]
  ceiling: chandelier
  window: arched
  drop: 6
  rainy: true

cul-de-sacs:
  shows: identical houses behind picket fences
  kerbside: [[letter-box, 1.4], [clipped-tree, 4.6], [clipped-tree, 4.6]]
  furniture: television
  rooftop: [chimneys, dish, aerial]
  ground: grass
  drop: 4.5
  rainy: true

interchange:
  shows: flyovers, billboards and motel signs
  kerbside: [[mast-lamp, 7]]
  furniture: fuel-pump
  rooftop: [motel-sign, vent, billboard]
  ground: grass
  drop: 6

yards:
  shows: cranes above stacks of containers
  kerbside: [[drums, 1.2], [floodlight, 8]]
  furniture: crates
  rooftop: [vent, floodlight, drums]
  drop: 4.5
  rainy: true

ruins:
  shows: broken buildings outside a great wall
  kerbside: [[totem, 4.2], [dead-tree, 6], [brazier, 2]]
  furniture: totem
  rooftop: [totem, brazier, dead-tree]
  ceiling: hooks
  window: broken
  ground: waste
  drop: 5
  rainy: true

tunnels:
  shows: tunnels lined with pipes
  kerbside: [[valve, 2.6]]
  furniture: valve
  rooftop: [valve, vent, drums]
  window: round
  underground: true

hills:
  shows: a cliff above the sea, with a lighthouse
  kerbside: [[cypress, 5.5], [chevron, 1.9]]
  furniture: urn
  rooftop: [chimneys, urn, cypress]
  window: arched
  ground: grass
  coastal: true

flats:
  shows: a cracked white plain, with mesas far off
  kerbside: [[telegraph-pole, 6]]
  furniture: cactus
  rooftop: [wind-pump, dish, roof-tank]
  ground: salt
  drop: 5
