# The cards of the sla look. Lengths are in millimetres, and type sizes in points.
# Each kind starts from `every`, and gives only what it changes.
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
    art: {most: 30, number: slant}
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
