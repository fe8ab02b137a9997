# A 1970s car-chase film poster: burnt orange, teal and black.
theme:
  look: modern
  corners: square
  colours:
    ink: "#171413"
    muted: "#5a514b"
    line: "#cdc4ba"
    tint: "#e6efee"
    vehicle: "#171413"
    obstacle: "#171413"
    map: "#b93f0c"
    rules: "#171413"
    pursuer: "#b93f0c"
    quarry: "#0a7580"
    extra: "#123c44"
    building: "#ecd9c0"
    water: "#b4d9db"
    park: "#d5d9b4"
    signal: "#f99c38"
    label: "#b93f0c"
    wash: "#fdeedb"
    danger: "#b9260c"
  fonts:
    heading_family: Barlow Condensed Italic
    label_family: Barlow Condensed

pages:
  ground: wash
  heading_rule: signal
  striped_tables: true
  trim: stripes
  masthead: stripes
  backdrop: sunset
  stamp: rubber
  stamp_lift: 2
  map_corner: stripes
  cover: title_first
  chapter_number: slant
  sizes: {label: 8.3, kicker: 8.5, job_kicker: 8.8, footer: 7.5, heading_step: 0.8}

# Lengths are in millimetres, and type sizes in points. Each kind starts from `every`, and gives only what it changes.
cards:
  every:
    regions: [title, art, body, footer]
    frame: 2
    inset: 3.1
    title: {size: 14, face: heavy, kicker_size: 7, kicker_face: label}
    art: {most: 27, least: 11, backdrop: sunset}
    body: {sizes: [8, 7.5, 7]}
  kinds:
    obstacle:
      regions: [art, title, body]
      title: {size: 13.5, kicker_size: 0, trim: stripes, trim_height: 1.2}
      art: {most: 41, fair: 30, number: slant}
      body: {sizes: [7.5, 7]}
    stretch:
      regions: [art, title, body]
      title: {size: 13.5, kicker_size: 0, trim: stripes, trim_height: 1.2}
      art: {most: 46, least: 11, fair: 29, number: slant, tag_size: 8.5}
      body: {sizes: [8.5, 8, 7.5, 7]}
    portrait:
      regions: [art, title, body]
      title: {size: 13.5, kicker_size: 0, trim: stripes, trim_height: 1.2}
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
    response:
      regions: [title, art, body]
      title: {trim: stripes, trim_height: 1.4}
      art: {most: 40, least: 9, number: slant}
    seat:
      regions: [title, body, footer]
      title: {size: 21, emblem: 10, padding: 2, trim: stripes, trim_height: 1.9}
      body: {sizes: [10, 9.5, 9, 8.5, 8, 7.5, 7], loosen: 2.2}
    person:
      art: {most: 38}
  back: {backdrop: sunset, trim: stripes, trim_height: 3.2, number: slant}

art:
  tilt: 6
  portrait_backdrop: sunset
  portrait_marks: [none, none, scar, shades, shades]
  palette:
    ink: "#141112"
    dark: "#173a41"
    mid: "#2b7479"
    pale: "#9cc3bb"
    paper: "#fdebd0"
    accent: "#e8701a"
    glow: "#f9bb6b"
    pursuer: "#d9480f"
    quarry: "#14a0ab"
  paints:
    ink: "#100d0e"
    body: "#262123"
    steel: "#75797b"
    chrome: "#dcdad4"
    white: "#fff8ec"
    paint: "#e8a02a"
    trim: "#f7922a"
    lamp: "#ffe6b0"
    red: "#d9480f"
    glass: "#c6e2e0"
    green: "#6f8a3c"
    rust: "#93481f"
    water: "#17636c"
    skin: "#e0b48c"
  skies:
    - style: sunset
      sky: ["#b93f0c", "#e8701a", "#f59a3c"]
      sun: "#fde3b0"
      tones: ["#141112", "#1a2a2e", "#1d5057", "#3b7f80"]
      road: "#fbdcb0"
    - style: bands
      sky: ["#1b8791", "#63b5b3", "#cfe3d2", "#fdebd0"]
      sun: "#e8701a"
      tones: ["#141112", "#33221d", "#74391e", "#c27a45"]
      road: "#fdebd0"
    - style: sunset
      sky: ["#f9bb6b", "#fbd59c", "#fdebd0"]
      sun: "#e05a12"
      tones: ["#141112", "#173a41", "#2b7479", "#69a3a0"]
      road: "#fdebd0"
    - style: sunset
      night: true
      sky: ["#12454d", "#2b7479", "#e8a35c", "#f59a3c"]
      sun: "#e05a12"
      tones: ["#141112", "#241b1b", "#4a2a20", "#8a4520"]
      road: "#f6cf9c"

# A tone is a theme colour and its strength: under 1 is thinned with white, and over 1 is deepened.
map:
  ground:
    ground: [{fill: [building, 0.8], closed: true}]
    paving: [{fill: [building, 0.55], stroke: [building, 2], closed: true}]
    rock: [{fill: [building, 1.8], closed: true}]
    hatch: [{stroke: [building, 3.4], weight: 0.16}]
    sand: [{fill: [signal, 0.3], stroke: [building, 2.2], closed: true}]
    water:
      - {fill: [water, 6], closed: true}
      - {fill: [water, 2.6], closed: true, shift: [0.27, -0.9], inside: true}
      - {stroke: [water, 6], weight: 0.25, closed: true}
    contour:
      - {stroke: [building, 1.7], weight: 0.8, shift: [0.16, -0.36]}
      - {stroke: [building, 3.4], weight: 0.14}
    index_contour:
      - {stroke: [signal, 0.55], weight: 1.5, shift: [0.3, -0.68]}
      - {stroke: [map, 0.8], weight: 0.14}
    cliff: [{stroke: [building, 7], weight: 0.25}]
    street:
      - {stroke: [building, 2.6], weight: 0.3, grow: 1}
      - {stroke: [paper, 1], weight: 0, grow: 1}
    shadow: [{fill: [building, 2.4], closed: true}]
    tree:
      - {stroke: [building, 2.4], weight: 0, grow: 1, shift: [0.35, -0.25]}
      - {stroke: [water, 5.5], weight: 0.15, grow: 1, shift: [-0.1, 0.4]}
      - {stroke: [water, 3], weight: 0, grow: 0.6, shift: [-0.25, 0.6]}
  backdrop: [wash, 0.7]
  edge: [building, 4.4]
  windows: [wash, 1]
  finishes:  # Roof, front and side. They are quiet, since the route is orange.
    tan: [[building, 0.8], [building, 1.9], [water, 3.2]]
    cream: [[wash, 0.8], [building, 1.6], [water, 3]]
    tiled: [[signal, 0.45], [building, 2.4], [water, 3.6]]
    teal: [[water, 0.9], [water, 2], [water, 4]]
    concrete: [[line, 0.6], [building, 1.9], [water, 3.2]]
    white: [[paper, 1], [building, 1.1], [water, 1.8]]
  buildings:
    building: [tan, cream, tan, concrete, tan, tiled]
    building_light: [cream, white]
    building_dark: [concrete, tan, teal, tiled]
    glass: [teal]
    container: [tan, teal, tiled, white]
    machinery: [white]
    wall: [concrete]
    crater: [concrete]
    partition: [cream]
  lights:
    - reach: 9.5
      buildings:
        building: [white, cream]
        building_light: [white]
