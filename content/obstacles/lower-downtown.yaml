obstacles:
  - name: Mushroom Allotment
    text: Down here the dead are planted, and the family eats the crop. Puffballs swell from rows of boots on both sides, ripe enough to burst at a touch.
    sign: Pale dust drifts through your lamps
    severity: minor
    kind: environment
    test: endurance
    careful_test: drive
    districts: [lower-downtown]
    roads: [alley, street]
    bold: Burst the whole crop
    careful: Keep to the furrow
    twist: clinging
    twist_text: Spores fur the glass and your throat.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Tie a wet rag over the driver’s face.
    subject: smoke
    icon: mushroom

  - name: The Bulb Thief
    text: A boy with a ladder is stealing the lamps, one by one, to buy supper. Something on all fours keeps pace with the edge of the dark behind him.
    sign: The lights ahead, going out in order
    severity: minor
    kind: opposition
    careful_test: stealth
    districts: [lower-downtown]
    roads: [street, skyway]
    bold: Overtake the dark
    careful: Go dark as well
    twist: cover
    twist_text: Without lamps, there is nothing to follow.
    helps: [Sirens]
    hinders: [Sluggish]
    passenger: Hold a torch out ahead, and keep it steady.
    subject: creatures
    icon: lightbulb-off

  - name: Pedal Ferry
    text: A family is pedalling its sickbed across the channel on a raft of oil drums. The tow chain lifts out of the filth, right across your way.
    sign: A bad cough carries over the water
    severity: minor
    kind: traffic
    districts: [lower-downtown]
    roads: [street, arterial]
    needs: [water]
    bold: Snap the chain
    careful: Let the bed go by
    twist: toll
    twist_text: The loose end comes round like a whip.
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Stamp the chain down as you reach it.
    subject: flood
    icon: link-variant
    height: low

  - name: Sun Worshippers
    text: One coin of grey daylight falls through nine levels of grating. Hundreds kneel in the road for a turn in it, holding up their soft-boned children.
    sign: Humming, and a thread of light a long way off
    severity: minor
    kind: traffic
    setting: sla
    districts: [lower-downtown]
    roads: [street, arterial, skyway]
    bold: Drive through the beam
    careful: Skirt the kneelers
    twist: jam
    twist_text: The kneelers close in round everyone.
    helps: [Small]
    hinders: [Large]
    passenger: Cry out that there is more light behind you.
    subject: crowd
    icon: white-balance-sunny
    height: low
    crowd: true

  - name: Up Is Relative
    text: The way runs through a tower block that fell on its side with everyone in it. You are driving on the wallpaper, and each doorway is a pit.
    sign: Curtains, hanging from windows in the roof
    severity: minor
    kind: environment
    districts: [lower-downtown]
    roads: [alley, street]
    bold: Leap the doorways
    careful: Balance along the skirting
    twist: bypass
    twist_text: The old lift shaft is now a straight road.
    helps: [Agile]
    hinders: [Large]
    passenger: Reach down and slam the doors as they come.
    subject: gap
    icon: door-open

  - name: The Fatberg
    text: A century of grease and hair plugs the bore, grey and warm. Children mine it for cooking oil, and the hole they have cut is nearly your size.
    sign: Children pass with buckets of something rancid
    severity: strong
    kind: environment
    careful_test: endurance
    districts: [lower-downtown]
    roads: [street, arterial]
    bold: Go in like a cork
    careful: Inch through the stench
    twist: closing
    twist_text: The hole slumps once it is scraped.
    helps: [Small]
    hinders: [Large, Aircraft]
    passenger: Carve more room with a miner’s spade.
    subject: tunnel
    icon: shovel

  - name: Pigs in the Pipe
    text: Carnivorous pigs lie asleep from wall to wall, each the weight of a motorbike. The old sow is still chewing on a green Shiver gauntlet.
    sign: The dung here has buckles in it
    severity: strong
    kind: opposition
    test: drive
    careful_test: stealth
    setting: sla
    districts: [lower-downtown]
    roads: [alley, arterial]
    bold: Wake them and run
    careful: Coast between snores
    twist: spread
    twist_text: The first engine past gets them up.
    helps: [Small]
    hinders: [Sirens, Large]
    passenger: Lob your rations as far off as you can.
    subject: livestock
    icon: pig-variant
    height: low

  - name: Extractor Fan
    text: The road goes through a ventilation fan four storeys high, with one blade missing. Locals cross on a count of five. The walls show who miscounted.
    sign: Litter is being sucked that way, in pulses
    severity: strong
    kind: environment
    districts: [lower-downtown]
    roads: [street, arterial, skyway]
    bold: Go on five
    careful: Wait for a brownout
    twist: brink
    twist_text: Each blade weighs as much as a bus.
    helps: [High-Performance]
    hinders: [Sluggish, Aircraft]
    passenger: Count the blades aloud and do not lose your place.
    subject: pipes
    icon: fan

  - name: Night Soil Train
    text: Debtors in harness haul a string of open tubs out of a side bore. It is the waste of nine levels, and the overseer will not let them stop.
    sign: A whip, a squeal of wheels, and a terrible smell
    severity: strong
    kind: traffic
    careful_test: endurance
    districts: [lower-downtown]
    roads: [alley, street, skyway]
    bold: Squeeze up the side
    careful: Trail the last tub
    twist: run-up
    twist_text: Everything gets out of the tubs’ way.
    helps: [Railbound, Enclosed]
    hinders: [Open]
    passenger: Shout the haulers over to one wall.
    subject: train
    icon: train-car-hopper-full
    height: low

  - name: Borrowed Bolts
    text: Scrap is paid for by weight, and the bolts of this gantry have fed a family all winter. Ahead, deck plates tilt and slide off into the dark.
    sign: Loose steel, rattling like cutlery
    severity: strong
    kind: environment
    districts: [lower-downtown]
    roads: [skyway]
    bold: Fly off the tilting plate
    careful: Balance on the girder
    twist: jump
    twist_text: One plate tips up like a springboard.
    helps: [Airborne, Small]
    hinders: [Armoured, Large]
    passenger: Spot which plates still have four corners.
    subject: gap
    icon: screw-machine-flat-top
    height: low

  - name: The Evening Flush
    text: Your ears pop. Far above, a million viewers have reached the same advert break, and all of it is coming down this pipe, roof high.
    sign: The rats have started climbing the walls
    severity: severe
    kind: environment
    careful_test: endurance
    districts: [lower-downtown]
    roads: [street, arterial]
    bold: Ride up the pipe wall
    careful: Hold out in an overflow
    twist: diversion
    twist_text: Flood doors are slamming further on.
    helps: [High-Performance, Enclosed]
    hinders: [Sluggish]
    passenger: Shut every vent, and then your mouth.
    subject: wave
    icon: pipe-leak

  - name: Carrien Larder
    text: Bundles hang from the roof on hooks, low enough to brush. Carriens sleep among them, gorged. One of the bundles sees you and draws breath.
    sign: Shoes, dozens of them, in a heap
    severity: severe
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [lower-downtown]
    roads: [alley, street, skyway]
    bold: Set them all swinging
    careful: Push through by hand
    twist: ambush
    twist_text: One always sleeps lightly.
    helps: [Exposed Rider, Small]
    hinders: [High Centre of Gravity, Sirens]
    passenger: Get a hand over the bundle’s mouth.
    subject: creatures
    icon: hook

  - name: Dead Air
    text: A scavenging party sits along the wall, unmarked, their lamps still on. The engine stumbles. It would be so pleasant to stop here and rest.
    sign: Caged birds on the wall, none of them singing
    severity: severe
    kind: environment
    test: endurance
    careful_test: drive
    districts: [lower-downtown]
    roads: [alley, arterial]
    bold: Race your own lungs
    careful: Go from vent to vent
    helps: [Enclosed]
    hinders: [Open, Sluggish]
    passenger: Slap the driver, and keep on slapping.
    subject: bodies
    icon: bird

  - name: The Borer Nobody Stopped
    text: Nobody ever signed the order to stop this tunnelling machine. It bursts through the left wall, teeth turning, its crew long dead at their posts.
    sign: Grit sifts steadily from the roof
    severity: severe
    kind: traffic
    setting: sla
    districts: [lower-downtown]
    roads: [street, arterial]
    bold: Cut across its teeth
    careful: Use the hole it left
    twist: detour
    twist_text: Its tunnel wanders before it comes back.
    helps: [Agile, Offroad]
    hinders: [Sluggish]
    passenger: Watch the wall for where it will bulge.
    subject: digger
    icon: saw-blade
