# The coats of paint on a map, in order, in every look. A look's `map.ground` replaces some of the scenery's.
# Lengths are in millimetres. A colour is the theme's name for it and a strength: under 1 is thinned, and over 1 deepened.
# `Coat`, in kitgen/typeset/maps/paints.py, says what each key means.
full:
  driven:
    alley:
      - {stroke: [paper, 1], weight: 3.800}
      - {stroke: [ink, 1], weight: 2.7}
      - {stroke: [signal, 1], weight: 1.15, dash: [1.15, 0.95], blunt: true}
    street: [{stroke: [paper, 1], weight: 4.6}, {stroke: [ink, 1], weight: 3.5}, {stroke: [signal, 1], weight: 1.5}]
    arterial:
      - {stroke: [paper, 1], weight: 5.6}
      - {stroke: [ink, 1], weight: 4.5}
      - {stroke: [signal, 1], weight: 2.7}
      - {stroke: [ink, 1], weight: 0.7}
    skyway:
      - {stroke: [paper, 1], weight: 5.6}
      - {stroke: [ink, 1], weight: 4.5}
      - {stroke: [map, 1], weight: 2.8}
      - {stroke: [paper, 1], weight: 0.55, dash: [2, 1.5], blunt: true}
  walked:
    alley:
      - {stroke: [paper, 1], weight: 3.800}
      - {stroke: [ink, 1], weight: 2.7}
      - {stroke: [signal, 1], weight: 1.4, dash: [0, 2.2]}
    street:
      - {stroke: [paper, 1], weight: 5.4}
      - {stroke: [ink, 1], weight: 4.3}
      - {stroke: [signal, 1], weight: 2.6}
      - {stroke: [ink, 1], weight: 2.7, dash: [0.4, 0.8], blunt: true}
    arterial: [{stroke: [paper, 1], weight: 4.6}, {stroke: [ink, 1], weight: 3.5}, {stroke: [signal, 1], weight: 1.5}]
    skyway:
      - {stroke: [paper, 1], weight: 5.1}
      - {stroke: [ink, 1], weight: 4}
      - {stroke: [map, 1], weight: 2.4}
      - {stroke: [paper, 1], weight: 1.4, dash: [0.45, 2.6], blunt: true}
  scenery:
    ground: [{fill: [building, 0.4], closed: true}]
    paving: [{fill: [building, 0.3], stroke: [building, 1.5], closed: true}]
    rock: [{fill: [line, 0.7], closed: true}]
    sand: [{fill: [sand, 0.62], stroke: [sand, 1.2], closed: true}]
    hatch: [{stroke: [muted, 0.48], weight: 0.1}]
    field: [{fill: [park, 0.5], stroke: [park, 1.7], closed: true}]
    park: [{fill: [park, 1.05], stroke: [park, 1.9], closed: true}]
    water: [{fill: [water, 1.9], stroke: [water, 4.6], weight: 0.28, closed: true}]
    ripple: [{stroke: [water, 0.3], weight: 0.17}]
    contour: [{stroke: [building, 2.7]}]
    index_contour: [{stroke: [brick, 1.7], weight: 0.22}]
    cliff: [{stroke: [muted, 0.65], weight: 0.16}]
    crack: [{stroke: [building, 1.7], weight: 0.13}]
    crater: [{fill: [building, 1.2], stroke: [muted, 0.65], weight: 0.22, closed: true}]
    street: [{stroke: [building, 2.2], weight: 0.3, grow: 1}, {stroke: [paper, 1], weight: 0, grow: 1}]
    tunnel: [{fill: [paper, 1], stroke: [muted, 0.95], weight: 0.3, closed: true}]
    track:
      - {stroke: [muted, 0.6], weight: 0.36, grow: 1, dash: [1.4, 0.6], blunt: true}
      - {stroke: [paper, 1], weight: 0, grow: 1}
    carriageway: [{stroke: [muted, 0.7], weight: 0.45, grow: 1}, {stroke: [line, 0.7], weight: 0, grow: 1}]
    lane_marks: [{stroke: [paper, 1], weight: 0.22, dash: [1.4, 1.2], blunt: true}]
    bridge:
      - {stroke: [muted, 1], weight: 1.7, grow: 1, blunt: true}
      - {stroke: [paper, 1], weight: 0.8, grow: 1, blunt: true}
    rail:
      - {stroke: [muted, 0.55], weight: 1.3, dash: [0.16, 0.75], blunt: true}
      - {stroke: [muted, 0.7], weight: 0.7}
      - {stroke: [building, 0.4], weight: 0.36}
    glass: [{fill: [water, 1.4], stroke: [muted, 0.75], weight: 0.2, closed: true}]
    shadow: [{fill: [line, 0.85], closed: true}]
    building: [{fill: [building, 1], stroke: [building, 2.6], closed: true}]
    building_light: [{fill: [building, 0.6], stroke: [building, 2.6], closed: true}]
    building_dark: [{fill: [building, 1.55], stroke: [building, 3], closed: true}]
    container: [{fill: [brick, 1], stroke: [brick, 1.9], weight: 0.1, closed: true}]
    machinery: [{fill: [paper, 1], stroke: [muted, 0.75], weight: 0.16, closed: true}]
    floor: [{fill: [brick, 0.22], stroke: [muted, 0.85], weight: 0.5, closed: true}]
    partition: [{stroke: [muted, 0.68], weight: 0.27}]
    detail: [{stroke: [building, 2.9], weight: 0.11}]
    rubble: [{stroke: [building, 2.7], weight: 0, grow: 1}]
    tree: [{stroke: [park, 3.3], weight: 0.24, grow: 1}, {stroke: [park, 1.8], weight: 0, grow: 1}]
    wall: [{fill: [muted, 0.62], stroke: [ink, 0.8], weight: 0.25, closed: true}]

low:
  driven:
    alley: [{stroke: [paper, 1], weight: 1.5}, {stroke: [ink, 1], weight: 0.5, dash: [1.2, 1.1], blunt: true}]
    street: [{stroke: [paper, 1], weight: 1.8}, {stroke: [ink, 1], weight: 0.55}]
    arterial: [{stroke: [paper, 1], weight: 2.8}, {stroke: [ink, 1], weight: 2.1}, {stroke: [paper, 1], weight: 1.4}]
    skyway:
      - {stroke: [paper, 1], weight: 4.4}
      - {stroke: [map, 1.8], weight: 3.4}
      - {stroke: [paper, 1], weight: 2.6}
      - {stroke: [map, 1.8], weight: 0.45, dash: [2, 1.5], blunt: true}
  walked:
    alley: [{stroke: [paper, 1], weight: 1.6}, {stroke: [ink, 1], weight: 0.8, dash: [0, 2]}]
    street:
      - {stroke: [paper, 1], weight: 3.6}
      - {stroke: [ink, 1], weight: 3}
      - {stroke: [paper, 1], weight: 2.6}
      - {stroke: [ink, 1], weight: 2.7, dash: [0.13, 1.1], blunt: true}
    arterial: [{stroke: [paper, 1], weight: 1.8}, {stroke: [ink, 1], weight: 0.55}]
    skyway: [{stroke: [paper, 1], weight: 2.8}, {stroke: [map, 1.8], weight: 2.1}, {stroke: [paper, 1], weight: 1.3}]
  scenery:
    ground: []
    paving: []
    rock: [{stroke: [line, 0.78], weight: 0.08, closed: true}]
    sand: [{fill: [paper, 1], stroke: [line, 0.8], weight: 0.08, closed: true}]
    hatch: []
    field: [{stroke: [line, 0.78], weight: 0.08, closed: true}]
    park: [{stroke: [park, 2.4], weight: 0.1, closed: true}]
    water: [{fill: [paper, 1], stroke: [water, 5], weight: 0.25, closed: true}]
    ripple: [{stroke: [water, 4], weight: 0.11}]
    contour: [{stroke: [line, 1], weight: 0.08}]
    index_contour: [{stroke: [line, 1.2]}]
    cliff: [{stroke: [muted, 0.5], weight: 0.1}]
    crack: [{stroke: [line, 0.55], weight: 0.07}]
    crater: [{fill: [paper, 1], stroke: [muted, 0.6], closed: true}]
    street: [{stroke: [line, 1], weight: 0.2, grow: 1}, {stroke: [paper, 1], weight: 0, grow: 1}]
    tunnel: [{stroke: [muted, 0.7], weight: 0.18, closed: true}]
    track: [{stroke: [line, 1], weight: 0.2, grow: 1}, {stroke: [paper, 1], weight: 0, grow: 1}]
    carriageway: [{stroke: [muted, 0.6], weight: 0.25, grow: 1}, {stroke: [paper, 1], weight: 0, grow: 1}]
    lane_marks: [{stroke: [line, 1], weight: 0.1, dash: [1.4, 1.2], blunt: true}]
    bridge:
      - {stroke: [muted, 0.9], weight: 1.2, grow: 1, blunt: true}
      - {stroke: [paper, 1], weight: 0.8, grow: 1, blunt: true}
    rail: [{stroke: [muted, 0.5], weight: 1.1, dash: [0.1, 1.3], blunt: true}, {stroke: [muted, 0.5]}]
    glass: [{fill: [paper, 1], stroke: [muted, 0.6], closed: true}]
    shadow: []
    building: [{stroke: [line, 0.78], weight: 0.08, closed: true}]
    building_light: [{stroke: [line, 0.78], weight: 0.08, closed: true}]
    building_dark: [{stroke: [line, 0.78], weight: 0.08, closed: true}]
    container: [{stroke: [map, 0.35], weight: 0.08, closed: true}]
    machinery: [{fill: [paper, 1], stroke: [muted, 0.55], weight: 0.1, closed: true}]
    floor: [{fill: [paper, 1], stroke: [muted, 0.7], weight: 0.2, closed: true}]
    partition: [{stroke: [muted, 0.45], weight: 0.1}]
    detail: [{stroke: [line, 0.75], weight: 0.07}]
    rubble: []
    tree: [{stroke: [park, 2.2], weight: 0.16, grow: 1}, {stroke: [paper, 1], weight: 0, grow: 1}]
    wall: [{fill: [paper, 1], stroke: [ink, 0.8], weight: 0.25, closed: true}]
