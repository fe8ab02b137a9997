# yaml-language-server: $schema=../schemas/content.json
# A district of your own. Print a chase in it with `kitgen build --district harbour`.
districts:
  - name: Old Harbour               # a name is enough
    text: Fish sheds and tenements, leaning together over black water.
    plan: warren                    # the street plan: also grid, radial, yards, hills and more
    water: basins                   # none, canal, river, basins, sea or pools
    borrows: Industrial Docks       # its obstacles turn up here too
    roads:                          # what the map's key calls each class of road
      alley: Wynd
      street: Quayside
      arterial: Harbour Road
      skyway: Coal Viaduct
    landmarks:                      # names for the places on the map
      - {name: Eel Market, icon: fish}
      - {name: Customs House, icon: bank}
      - {name: Dead Light, icon: lighthouse}
      - {name: The Anchor, icon: anchor}
      - Rope Walk
      - Ice House
      - Widows' Steps
      - Tar Yard
      - Pilots' Chapel
      - Net Lofts
      - Smokehouse Row
      - Dry Dock
    exits: Ferry Ramp, Sea Gate, Coast Tunnel
    conditions:                     # the seed picks one for the night
      - {name: Sea fog, text: Lamps are smears and kerbs are rumours., severity: minor}
      - {name: Home turf, text: The quarry grew up on these quays., quarry: advantage}
