# The cards of the plain look: a ruled heading with an icon, and no art.
# Lengths are in millimetres, and type sizes in points.
every:
  regions: [title, body, footer]
  inset: 3.4
  title: {size: 14.5, face: heavy, kicker_size: 6.8, kicker_face: bold, emblem: 10.9}
  body: {sizes: [8, 7.5, 7]}
kinds:
  stretch:
    body: {sizes: [9, 8.5, 8, 7.5, 7]}
  portrait:
    body: {sizes: [9, 8.5, 8, 7.5, 7]}
  seat:
    body: {sizes: [9, 8.5, 8, 7.5, 7]}
back: {}
