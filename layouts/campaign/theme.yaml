# yaml-language-server: $schema=schemas/theme.json
# Your own look. To use it, put `theme: theme.yaml` in kitgen.yaml. Whatever you leave out stays as it is.

colours:               # keep the quotes: without them, # starts a comment
  vehicle: "#1f5c4a"   # white text is printed on these four, so keep them dark
  obstacle: "#8a4b14"
  map: "#1f5c4a"
  rules: "#33404d"

# fonts:               # TrueType files, starting from this folder
#   regular: fonts/MyFont-Regular.ttf
#   bold: fonts/MyFont-Bold.ttf
#   heavy: fonts/MyFont-Black.ttf
