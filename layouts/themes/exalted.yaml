# A 1930s travel poster: jade and gold on cream.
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
