# yaml-language-server: $schema=../schemas/content.json
# Obstacles belong to no system: the same card prints under either.
obstacles:
  - name: Runaway Noodle Cart       # name and text are enough
    text: A noodle cart rolls out of a side street with its burners lit. Its owner is ten metres behind and losing.
    districts: Old Harbour          # without this line it may turn up in any district

  - name: Rising Swing Bridge
    text: Bells ring and the bridge begins to turn. The gap is a metre wide and growing.
    severity: severe                # minor, strong or severe
    kind: environment               # traffic, environment or opposition
    test: nerve                     # drive, agility, stealth, endurance or nerve
    districts: Old Harbour
    roads: [street, arterial]       # alley, street, arterial, skyway; leave out for all
    bold: Jump the gap
    careful: Take the lock gates
    helps: [Airborne, Agile]        # a vehicle with one of these traits has the edge
    hinders: Sluggish
    passenger: Count down the metres out loud.
    icon: bridge
