# The cards of the exalted look. Lengths are in millimetres, and type sizes in points.
# Each kind starts from `every`, and gives only what it changes.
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
    art: {most: 30, number: ring}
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
