# Corporate paperwork and hazard tape: black and yellow, with red for the pursuer.
theme:
  look: sla
  corners: square
  colours:
    ink: "#15161a"
    muted: "#53565e"
    line: "#c3c4c8"
    tint: "#ececeb"
    vehicle: "#15161a"
    obstacle: "#15161a"
    map: "#cf241b"
    rules: "#15161a"
    pursuer: "#cf241b"
    quarry: "#1668a8"
    extra: "#2e323b"
    building: "#dededd"
    water: "#c3cad3"
    park: "#cfd0cb"
    signal: "#f5b800"
    label: "#cf241b"
    wash: "#fdf3d0"
    danger: "#cf241b"
  fonts:
    heading_family: Saira Condensed
    label_family: IBM Plex Mono

pages:
  ground: tint
  heading_rule: ink
  table_head_rule: ink
  trim: tape
  masthead: tape
  backdrop: grid
  stamp: rubber
  stamp_lift: 2
  stamp_inks:  # A BPN is known by its colour, so a stamp that names one is in it.
    BLUE: ["#1f66ad", paper]
    GREEN: ["#2c7a3f", paper]
    JADE: ["#0f7a66", paper]
    BLACK: ["#000000", paper]
    GREY: ["#63666d", paper]
    YELLOW: ["#f5b700", ink]
    WHITE: ["#ffffff", ink]
    SILVER: ["#c9ccd1", ink]
    PLATINUM: ["#e5e4e2", ink]
  map_corner: tape
  cover: title_first
  chapter_number: slant
  subheading_face: label
  separator: " / "
  # IBM Plex Mono is wide, so its labels are small.
  sizes: {label: 7, kicker: 7.5, job_kicker: 7.5, footer: 6.5, subheading: 0.95, heading_step: -0.7, table_head_step: -1}

# Lengths are in millimetres, and type sizes in points. Each kind starts from `every`, and gives only what it changes.
cards:
  every:
    regions: [title, art, body, footer]
    frame: 2
    inset: 3.1
    title: {size: 13.5, face: heavy, kicker_size: 6.5, kicker_face: label, separator: " / "}
    art: {most: 27, least: 11, backdrop: grid}
    body: {sizes: [8, 7.5, 7]}
  kinds:
    obstacle:
      regions: [art, title, body]
      title: {size: 13, kicker_size: 0}
      art: {most: 41, fair: 30, number: slant}
      body: {sizes: [7.5, 7]}
    stretch:
      regions: [art, title, body]
      title: {size: 13, kicker_size: 0}
      art: {most: 46, least: 11, fair: 29, number: slant, tag_size: 8.5}
      body: {sizes: [8.5, 8, 7.5, 7]}
    portrait:
      regions: [art, title, body]
      title: {size: 13, kicker_size: 0}
      art: {most: 44, fair: 34, tag_size: 8.5}
      body: {sizes: [9, 8.5, 8, 7.5, 7], loosen: 2}
    runner:
      regions: [title, art, body]
    blank:
      regions: [title, body, footer]
    manoeuvre:
      regions: [title, art, body]
      title: {size: 15, emblem: 7}
      art: {most: 24}
      body: {sizes: [7.5, 7]}
    weapon:
      regions: [title, art, body]
      art: {backdrop: target}
    response:
      regions: [title, art, body]
      title: {trim: tape, trim_height: 1.4}
      art: {most: 40, least: 9, number: slant}
    seat:
      regions: [title, body, footer]
      title: {size: 21, emblem: 10, padding: 2, trim: tape, trim_height: 1.9}
      body: {sizes: [10, 9.5, 9, 8.5, 8, 7.5, 7], loosen: 2.2}
    person:
      art: {most: 38, backdrop: target}
  back: {backdrop: target, trim: tape, trim_height: 2.4, number: slant}

art:
  tilt: 4
  lean: 0.1
  drizzle: true
  portrait_backdrop: height_chart
  portrait_marks: [none, none, scar, shades, mask]
  palette:
    ink: "#131418"
    dark: "#33353a"
    mid: "#67665c"
    pale: "#b3a980"
    paper: "#f8efcf"
    accent: "#f5b700"
    glow: "#fbda6e"
    pursuer: "#d7281f"
    quarry: "#4a8fc2"
  paints:
    ink: "#0e0f12"
    body: "#23252b"
    steel: "#70747d"
    chrome: "#c9ccd1"
    white: "#fffdf5"
    paint: "#f5b700"
    trim: "#f5b700"
    lamp: "#ffe9a3"
    red: "#d7281f"
    glass: "#bccdd3"
    green: "#5c8a45"
    rust: "#8a4b26"
    water: "#2c3a44"
    skin: "#d9c2a7"
  skies:
    - style: rings
      night: true
      sky: ["#33353a", "#5a4f2e", "#bf9823", "#f5b700", "#fbda6e"]
      sun: "#f8efcf"
      tones: ["#131418", "#3b3c3f", "#786732", "#b1902c"]
      road: "#d9d0ab"
    - style: beams
      night: true
      sky: ["#5a4f2e", "#bf9823", "#f5b700", "#fbda6e"]
      sun: "#f8efcf"
      tones: ["#131418", "#3b3c3f", "#786732", "#b1902c"]
      road: "#d9d0ab"
    - style: disc
      night: true
      sky: ["#33353a", "#b3a980", "#dcd3af", "#f8efcf"]
      sun: "#f5b700"
      tones: ["#131418", "#3b3c3f", "#696759", "#969072"]
      road: "#d9d0ab"

# A tone is a theme colour and its strength: under 1 is thinned with white, and over 1 is deepened.
map:
  ground:
    ground: [{fill: [water, 1.25], closed: true}]
    paving: [{fill: [water, 0.7], stroke: [water, 1.8], closed: true}]
    rock: [{fill: [water, 1.6], closed: true}]
    hatch: [{stroke: [water, 2.3], weight: 0.16}]
    tunnel:
      - {fill: [water, 3.6], closed: true}
      - {fill: [wash, 0.6], closed: true, shift: [0.39, -1.3], inside: true}
      - {stroke: [water, 4.4], weight: 0.25, closed: true}
    sand: [{fill: [building, 1.1], stroke: [muted, 0.4], closed: true}]
    field: [{fill: [park, 0.62], stroke: [muted, 0.4], closed: true}]
    park: [{fill: [park, 1.5], stroke: [water, 3], closed: true}]
    water:
      - {fill: [water, 5.4], closed: true}
      - {fill: [harbour, 2.3], closed: true, shift: [0.24, -0.8], inside: true}
      - {stroke: [water, 5.4], weight: 0.25, closed: true}
    ripple: [{stroke: [water, 0.35], weight: 0.17}]
    contour:
      - {stroke: [muted, 0.3], weight: 0.7, shift: [0.14, -0.315]}
      - {stroke: [paper, 1], weight: 0.35, shift: [0, 0.2]}
      - {stroke: [muted, 0.5], weight: 0.14}
    index_contour:
      - {stroke: [muted, 0.46], weight: 1.3, shift: [0.26, -0.585]}
      - {stroke: [paper, 1], weight: 0.35, shift: [0, 0.2]}
      - {stroke: [muted, 0.8], weight: 0.14}
    cliff: [{stroke: [muted, 1], weight: 0.25}]
    crack: [{stroke: [muted, 0.34], weight: 0.15}]
    street:
      - {stroke: [water, 2.2], weight: 0.3, grow: 1}
      - {stroke: [water, 0.45], weight: 0, grow: 1}
    track:
      - {stroke: [water, 3], weight: 0.36, grow: 1, dash: [1.4, 0.6], blunt: true}
      - {stroke: [water, 0.45], weight: 0, grow: 1}
    shadow: [{fill: [water, 1.9], closed: true}]
    floor: [{fill: [wash, 0.6], stroke: [muted, 0.9], weight: 0.5, closed: true}]
    rubble: [{stroke: [water, 3], weight: 0, grow: 1}]
    tree:
      - {stroke: [water, 2.4], weight: 0, grow: 1, shift: [0.35, -0.25]}
      - {stroke: [water, 4], weight: 0.15, grow: 1, shift: [-0.1, 0.4]}
      - {stroke: [water, 2.2], weight: 0, grow: 0.6, shift: [-0.25, 0.6]}
  backdrop: [water, 0.9]
  edge: [water, 4.2]
  windows: [signal, 0.6]
  glow:
    - {stroke: [water, 0.85], weight: 24}
    - {stroke: [building, 0.8], weight: 19}
    - {stroke: [wash, 1], weight: 14}
    - {stroke: [signal, 0.36], weight: 9}
  finishes:  # Roof, front and side.
    dim: [[water, 1.05], [water, 2.9], [water, 4.4]]
    dark: [[water, 1.4], [water, 2.9], [water, 4.4]]
    lamplit: [[signal, 0.5], [water, 2.9], [water, 4.4]]
    pale: [[water, 0.8], [water, 2.9], [water, 4.4]]
    darker: [[water, 1.55], [water, 2.9], [water, 4.4]]
    darkest: [[water, 1.8], [water, 2.9], [water, 4.4]]
    glass: [[water, 0.9], [harbour, 1.6], [harbour, 2.8]]
    pale_crate: [[water, 0.9], [water, 2.9], [water, 4.4]]
    dark_crate: [[water, 1.6], [water, 2.9], [water, 4.4]]
    half_lit_crate: [[building, 0.5], [water, 2], [water, 3.6]]
    brick_crate: [[brick, 1], [water, 2.9], [water, 4.4]]
    machinery: [[building, 0.2], [water, 2], [water, 3.6]]
    wall: [[water, 1.1], [water, 2.6], [water, 4]]
    crater: [[water, 1.5], [water, 2.9], [water, 4.4]]
    partition: [[building, 1], [water, 2], [water, 3.6]]
    floodlit: [[wash, 0.5], [lamplight, 1.7], [water, 3]]
    floodlit_cream: [[wash, 1], [lamplight, 1.7], [water, 3]]
    floodlit_white: [[paper, 1], [lamplight, 1.7], [water, 3]]
    half_lit: [[building, 0.75], [water, 2], [water, 3.6]]
    half_lit_dark: [[building, 1.1], [water, 2], [water, 3.6]]
    half_lit_pale: [[building, 0.4], [water, 2], [water, 3.6]]
  buildings:
    building: [dim, dark, dim, dark, dim, dark, dim, dark, dim, dark, lamplit]
    building_light: [pale, pale, pale, pale, pale, pale, pale, pale, lamplit]
    building_dark: [darker, darkest]
    glass: [glass]
    container: [pale_crate, dark_crate, half_lit_crate, brick_crate, lamplit]
    machinery: [machinery]
    wall: [wall]
    crater: [crater]
    partition: [partition]
  lights:
    - reach: 7.5
      buildings:
        building: [floodlit, floodlit_cream, floodlit_white]
        building_light: [floodlit, floodlit_cream, floodlit_white]
        building_dark: [floodlit, floodlit_cream, floodlit_white]
    - reach: 11.5
      buildings:
        building: [half_lit, half_lit_dark, half_lit_pale]
        building_light: [half_lit, half_lit_dark, half_lit_pale]
        building_dark: [half_lit, half_lit_dark, half_lit_pale]
