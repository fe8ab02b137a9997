# yaml-language-server: $schema=schemas/settings.json
# Defaults for every kitgen command run in this folder. A flag, such as --paper letter, overrides its line here.

system: sla          # sla, exalted, d20, d100, 2d6, d6-pool or a game of your own
paper: a4            # a4 or letter
content: [content]   # files and folders of your own vehicles, obstacles, districts and house rules

# Take the # off the start of a line to use it.
# district: Old Harbour
# level: full                      # quick or full
# options: [surge]                 # `kitgen list options` shows them all
# theme: theme.yaml                # or a built-in one: default, nocturne
# fonts: [fonts/NotoSansJP.ttf]    # TrueType fonts for characters that the built-in font lacks
# encoding: windows-1252           # what your files are in, if they are not UTF-8
# ink: low                         # full or low
# card_size: tarot                 # poker or tarot
# backs: duplex                    # none, duplex or fold
# flip: long                       # the edge that your printer turns the page on: long or short
# offset: [0, 0]                   # how far to move the backs, in mm; `kitgen calibrate` measures it
