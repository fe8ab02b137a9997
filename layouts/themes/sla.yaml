# Corporate paperwork and hazard tape: black and yellow, with red for the pursuer.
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
