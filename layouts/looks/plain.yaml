# No art, and the same in both games. Every other theme starts from this one.
theme:
  look: plain
  corners: round
  colours:
    ink: "#16161d"
    muted: "#55555c"
    line: "#c4c4c8"
    tint: "#f1f1ee"
    vehicle: "#b3261e"
    obstacle: "#a85a00"
    map: "#b3261e"
    rules: "#26415e"
    pursuer: "#b3261e"
    quarry: "#0b6a80"
    extra: "#5b3a8c"
    building: "#e2e0da"
    water: "#cde1e8"
    park: "#dde8d2"
    signal: "#f3dfb4"
    label: "#26415e"
    wash: "#f1f1ee"
    danger: "#b3261e"
    pace: "#0a7466"
    force: "#a3212b"
    guile: "#43337f"

pages:
  illustrated: false
  heading_rule: line
  sizes: {label: 7.3, kicker: 7.5, job_kicker: 7.5, footer: 6.8}

# Lengths are in millimetres, and type sizes in points. Each kind starts from `every`, and gives only what it changes.
cards:
  every:
    regions: [title, art, body, footer]  # Only a user's picture opens the window for art.
    frame: 3.4
    inset: 3.4
    title: {size: 14.5, face: heavy, kicker_size: 6.8, kicker_face: bold, emblem: 10}
    art: {most: 27, least: 11}
    body: {sizes: [8, 7.5, 7]}
  kinds:
    stretch:
      body: {sizes: [9, 8.5, 8, 7.5, 7]}
    portrait:
      body: {sizes: [9, 8.5, 8, 7.5, 7]}
    seat:
      body: {sizes: [9, 8.5, 8, 7.5, 7]}
  back: {}
