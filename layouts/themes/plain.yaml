# No art, and the same in both games. Every other theme starts from this one.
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
