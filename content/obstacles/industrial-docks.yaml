obstacles:
  - name: Fresh off the Boat
    text: Nine hundred settlers stand in the road with their trunks and a brochure of blue skies. None has seen traffic before, or rain.
    severity: minor
    kind: traffic
    districts: [industrial-docks]
    roads: [street, arterial]
    bold: Give them a welcome
    careful: Nudge through the bags
    helps: [Open, Sluggish]
    hinders: [Large]
    passenger: Mime the idea of a pavement.
    icon: bag-suitcase
    height: low
    crowd: true

  - name: Slosh Spill
    text: A tank of Slosh has split, and the road is a sheet of warm, gluey lager. The gulls are already fighting drunk.
    severity: minor
    kind: environment
    districts: [industrial-docks]
    roads: [street, arterial, skyway]
    bold: Down it in one
    careful: Unstick yard by yard
    helps: [Offroad]
    hinders: [Small]
    passenger: Evict a belligerent gull.
    icon: glass-mug-variant
    height: low

  - name: Customs Sniffer
    text: Something with six nostrils and a customs collar lopes alongside. It gets paid in whatever it finds.
    severity: minor
    kind: opposition
    test: stealth
    districts: [industrial-docks]
    roads: [alley, street]
    bold: Lose it in the fumes
    careful: Let it have a sniff
    helps: [Enclosed]
    hinders: [Open]
    passenger: Own up to what is in your pockets and ditch it.
    icon: dog-service
    height: low

  - name: Off-World Weeds
    text: A seed has fallen off a freighter and likes it here. Since lunch it has laced the stacks together with blue creeper, which flinches.
    severity: minor
    kind: environment
    districts: [industrial-docks]
    roads: [alley, street]
    bold: Snap the tendrils
    careful: Stroke it aside
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Prune whatever is climbing in.
    icon: sprout

  - name: This Way Up
    text: A sorting gantry has scanned your number plate and decided that you are a parcel. The road starts moving towards Outbound.
    severity: minor
    kind: traffic
    districts: [industrial-docks]
    roads: [alley, arterial, skyway]
    bold: Run against the belt
    careful: Ride to Returns
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Cover the plate with a FRAGILE sticker.
    icon: barcode-scan

  - name: Scrapyard Magnet
    text: A crane swings its magnet over the road. Keys, guns and fillings all lift a little, and the steering goes light.
    severity: strong
    kind: environment
    districts: [industrial-docks]
    roads: [alley, street, skyway]
    bold: Tear free of the pull
    careful: Skirt its swing
    helps: [Large]
    hinders: [Small, Armoured]
    passenger: Feed it the toolbox.
    icon: magnet-on

  - name: Picket Line
    text: Strikers have linked arms behind a row of braziers. They want to know which side you are on, and they have brought their hooks.
    severity: strong
    kind: opposition
    test: nerve
    districts: [industrial-docks]
    roads: [street, arterial]
    bold: Scatter the braziers
    careful: Pledge solidarity
    helps: [Common]
    hinders: [Sirens]
    passenger: Lead the chant, though you do not know the words.
    icon: bullhorn
    height: low
    crowd: true

  - name: Hump Shunting
    text: Loose wagons come coasting out of the dark across eleven sidings, unlit and in no order. They make no sound until they meet.
    severity: strong
    kind: traffic
    districts: [industrial-docks]
    roads: [street, arterial, skyway]
    bold: All eleven at once
    careful: One track at a time
    helps: [Agile, Exposed Rider]
    hinders: [Sluggish, Railbound]
    passenger: Watch the left and sing out each wagon.
    icon: train-car-box
    height: low

  - name: Stack Shuffle
    text: The yard computer wants a box from the bottom. Walls of containers rise and slam down, and the way out moves every few seconds.
    severity: strong
    kind: environment
    districts: [industrial-docks]
    roads: [alley, arterial]
    bold: Through an empty box
    careful: Stalk the crane
    helps: [Agile, Small]
    hinders: [Large, Aircraft]
    passenger: Read the load list and say which box lifts next.
    icon: crane

  - name: Contents Undeclared
    text: A Karma crate lies on the road, burst from the inside. The label says one of six, and five more crates are rocking.
    severity: strong
    kind: opposition
    districts: [industrial-docks]
    roads: [alley, street, skyway]
    bold: Ram the nearest crate
    careful: Avoid the air holes
    helps: [Armoured]
    hinders: [Open]
    passenger: Find number one before it finds you.
    icon: package-variant
    height: low

  - name: Foldship Departure
    text: Out in the basin, a starship folds. The air rushes in to fill the hole, followed by the rain, the gulls and everything not chained down.
    severity: severe
    kind: environment
    districts: [industrial-docks]
    roads: [street, arterial, skyway]
    bold: Slingshot the gale
    careful: Hug the bollards
    helps: [Armoured, Railbound]
    hinders: [Airborne, High Centre of Gravity]
    passenger: Get a chain round something that is staying.
    icon: rocket-launch

  - name: Slag Pour
    text: The foundry tips its ladle on the hour, road or no road. An orange river crosses ahead, skinning over black in the rain.
    severity: severe
    kind: environment
    test: endurance
    districts: [industrial-docks]
    roads: [alley, arterial]
    bold: Cross on the crust
    careful: Take the ladle track
    helps: [Airborne, Railbound]
    hinders: [Exposed Rider]
    passenger: Pick out the blackest patches.
    icon: pot-steam

  - name: Ship Ashore
    text: A freighter has failed to stop. Its bow is coming through the warehouses at walking pace, folding the road up ahead of it.
    severity: severe
    kind: traffic
    districts: [industrial-docks]
    roads: [street, arterial, skyway]
    bold: Cross under the anchor
    careful: Retreat round the bow
    helps: [High-Performance, Offroad]
    hinders: [Sluggish, Railbound]
    passenger: Signal the bridge to go hard astern.
    icon: sail-boat-sink

  - name: DarkNight Sleeper
    text: The old docker who waves you past has just remembered who he really works for. He climbs into a loader and spears a fuel tank on its forks.
    severity: severe
    kind: opposition
    districts: [industrial-docks]
    roads: [alley, street]
    bold: Joust with him
    careful: Put a stack between
    helps: [Armoured, Agile]
    hinders: [Sirens]
    passenger: Guess the phrase that puts him back to sleep.
    icon: forklift
    height: low
