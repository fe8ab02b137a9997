# A 1930s travel poster: jade and gold on cream.
theme:
  look: exalted
  corners: round
  colours:
    ink: "#12211e"
    muted: "#4b5d58"
    line: "#c5cdc4"
    tint: "#e6eeea"
    vehicle: "#0f3d36"
    obstacle: "#0f3d36"
    map: "#a8321f"
    rules: "#0f3d36"
    pursuer: "#a8321f"
    quarry: "#1f688f"
    extra: "#27406b"
    building: "#efe3c4"
    water: "#b9dbd3"
    park: "#d3e2c0"
    signal: "#e8a920"
    label: "#14655a"
    wash: "#fbf3df"
    danger: "#c42b1c"
  fonts:
    heading_family: Barlow Condensed
    label_family: Barlow Condensed

pages:
  ground: wash
  heading_rule: signal
  striped_tables: true
  road_signs: true
  trim: rule
  masthead: sunrise
  backdrop: sunburst
  stamp: seal
  stamp_lift: 8
  map_corner: sunrise
  map_mount: true
  cover: picture_first
  chapter_number: ring
  # Barlow Condensed is narrow, so its labels are large.
  sizes: {label: 8.3, kicker: 8.5, job_kicker: 8.8, footer: 7.5, heading_step: 0.8}

# Lengths are in millimetres, and type sizes in points. Each kind starts from `every`, and gives only what it changes.
cards:
  every:
    regions: [title, art, body, footer]
    frame: 2
    inset: 3.1
    radius: 2
    title: {size: 14, face: heavy, kicker_size: 7, kicker_face: label}
    art: {most: 27, least: 11, backdrop: sunburst}
    body: {sizes: [8, 7.5, 7]}
  kinds:
    obstacle:
      regions: [art, title, body]
      title: {size: 13, kicker_size: 0}
      art: {most: 41, fair: 30, number: ring}
      body: {sizes: [7.5, 7]}
    vehicle:
      regions: [title, art, body]
    stretch:
      regions: [art, title, body]
      title: {size: 13, kicker_size: 0}
      art: {most: 46, least: 11, fair: 29, number: ring, tag_size: 8.5}
      body: {sizes: [8.5, 8, 7.5, 7]}
    portrait:
      regions: [art, title, body]
      title: {size: 13, kicker_size: 0}
      art: {most: 44, fair: 34, tag_size: 8.5}
      body: {sizes: [9, 8.5, 8, 7.5, 7], loosen: 2}
    runner:
      regions: [title, art, body]
    blank:
      regions: [title, body]
    manoeuvre:
      regions: [title, art, body]
      title: {size: 15, emblem: 7}
      art: {most: 24}
      body: {sizes: [7.5, 7]}
    weapon:
      regions: [title, art, body]
    response:
      regions: [title, art, body]
      art: {most: 40, least: 9, number: ring}
    seat:
      regions: [title, body, footer]
      title: {size: 21, emblem: 10, padding: 2, trim: rule, trim_height: 1.4}
      body: {sizes: [10, 9.5, 9, 8.5, 8, 7.5, 7], loosen: 2.2}
    person:
      art: {most: 38}
  back: {backdrop: sunburst, trim: rule, trim_height: 1.6, number: ring, radius: 3}

art:
  portrait_backdrop: sunburst
  portrait_marks: [none, none, scar, shades, none]
  palette:
    ink: "#0e3a32"
    dark: "#1b6553"
    mid: "#4f9a7e"
    pale: "#b2cfa9"
    paper: "#fbf2d9"
    accent: "#e5a823"
    glow: "#f5d584"
    pursuer: "#c8372d"
    quarry: "#2f7fa8"
  paints:
    ink: "#09261f"
    body: "#104036"
    steel: "#5f8d7f"
    chrome: "#e6dcbc"
    white: "#fffaea"
    paint: "#1f8a6d"
    trim: "#e5a823"
    lamp: "#ffe9a8"
    red: "#c8372d"
    glass: "#cfe6dc"
    green: "#3f9a72"
    rust: "#a4692b"
    water: "#1c6663"
    skin: "#e3bf8f"
  skies:
    - style: rays
      sky: ["#f5d584", "#fbf2d9"]
      sun: "#e5a823"
      tones: ["#0e3a32", "#1b6553", "#4f9a7e", "#85b796"]
      road: "#fbf2d9"
    - style: bands
      sky: ["#72ad8d", "#b2cfa9", "#fbf2d9", "#f5d584"]
      sun: "#e5a823"
      tones: ["#0e3a32", "#1b6553", "#4f9a7e", "#85b796"]
      road: "#fbf2d9"
    - style: rays
      sky: ["#e5a823", "#f5d584"]
      sun: "#fbf2d9"
      tones: ["#0e3a32", "#1b6553", "#4f9a7e", "#85b796"]
      road: "#fbf2d9"
    - style: rings
      sky: ["#fbf2d9", "#f8e4ae", "#f5d584", "#e5a823"]
      sun: "#fbf2d9"
      tones: ["#0e3a32", "#1b6553", "#4f9a7e", "#85b796"]
      road: "#fbf2d9"

# A tone is a theme colour and its strength: under 1 is thinned with white, and over 1 is deepened.
map:
  ground:
    ground: [{fill: [wash, 0.95], closed: true}]
    paving: [{fill: [wash, 0.7], stroke: [building, 2], closed: true}]
    rock: [{fill: [water, 1], closed: true}]
    hatch: [{stroke: [water, 2.2], weight: 0.16}]
    tunnel:
      - {fill: [water, 3.2], closed: true}
      - {fill: [wash, 1], closed: true, shift: [0.33, -1.1], inside: true}
      - {stroke: [water, 4], weight: 0.25, closed: true}
    sand:
      - {fill: [building, 2.2], closed: true, shift: [0.2, -0.6]}
      - {fill: [signal, 0.36], closed: true}
    field: [{fill: [park, 0.72], stroke: [wash, 1], weight: 0.3, closed: true}]
    park: [{fill: [park, 1.35], stroke: [park, 2.6], closed: true}]
    water:
      - {fill: [water, 4.6], closed: true}
      - {fill: [water, 2.1], closed: true, shift: [0.27, -0.9], inside: true}
      - {stroke: [water, 4.6], weight: 0.25, closed: true}
    ripple: [{stroke: [water, 0.3], weight: 0.2}]
    contour:
      - {stroke: [building, 1.7], weight: 0.8, shift: [0.16, -0.36]}
      - {stroke: [paper, 1], weight: 0.35, shift: [0, 0.2]}
      - {stroke: [building, 3], weight: 0.14}
    index_contour:
      - {stroke: [building, 2.5], weight: 1.5, shift: [0.3, -0.675]}
      - {stroke: [paper, 1], weight: 0.35, shift: [0, 0.2]}
      - {stroke: [building, 5], weight: 0.14}
    cliff: [{stroke: [building, 6], weight: 0.25}]
    crack: [{stroke: [building, 1.8], weight: 0.15}]
    street:
      - {stroke: [building, 2.4], weight: 0.3, grow: 1}
      - {stroke: [paper, 1], weight: 0, grow: 1}
    carriageway:
      - {stroke: [muted, 0.8], weight: 0.45, grow: 1}
      - {stroke: [line, 0.9], weight: 0, grow: 1}
    shadow: [{fill: [water, 1.1], closed: true}]
    floor: [{fill: [wash, 0.6], stroke: [water, 5], weight: 0.5, closed: true}]
    tree:
      - {stroke: [water, 1.4], weight: 0, grow: 1, shift: [0.35, -0.25]}
      - {stroke: [water, 4.6], weight: 0.15, grow: 1, shift: [-0.1, 0.4]}
      - {stroke: [water, 2.6], weight: 0, grow: 0.6, shift: [-0.25, 0.6]}
  backdrop: [wash, 0.3]
  edge: [water, 4]
  windows: [wash, 1]
  rays: [signal, 0.22]
  finishes:  # Roof, front and side.
    cream: [[wash, 1], [water, 1.5], [water, 3.2]]
    stone: [[building, 1], [water, 1.5], [water, 3.2]]
    gilded: [[signal, 0.5], [building, 3], [water, 3.2]]
    white: [[paper, 1], [water, 1.5], [water, 3.2]]
    dark_stone: [[building, 1.3], [water, 1.5], [water, 3.2]]
    jade: [[water, 0.7], [water, 1.5], [water, 3.2]]
    glass: [[water, 0.7], [water, 2.2], [water, 4.6]]
    pale_gold: [[signal, 0.35], [water, 1.5], [water, 3.2]]
    dark_jade: [[water, 1.1], [water, 1.5], [water, 3.2]]
    gold: [[signal, 0.72], [water, 1.5], [water, 3.2]]
    wall: [[water, 1], [water, 3.4], [rules, 0.9]]
    crater: [[building, 1.8], [water, 1.5], [water, 3.2]]
    sunlit: [[paper, 1], [water, 0.8], [water, 2]]
    sunlit_cream: [[wash, 0.8], [water, 0.8], [water, 2]]
  buildings:
    building: [cream, cream, cream, cream, stone, gilded]
    building_light: [white, cream]
    building_dark: [dark_stone, jade, gilded]
    glass: [glass]
    container: [pale_gold, dark_jade, gilded, gold]
    machinery: [white]
    wall: [wall]
    crater: [crater]
    partition: [cream]
  lights:
    - reach: 9.5
      buildings:
        building: [sunlit, sunlit_cream]
        building_light: [sunlit, sunlit_cream]
