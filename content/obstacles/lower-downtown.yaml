obstacles:
  - name: Mushroom Allotment
    text: Somebody farms this stretch, floor, walls and roof. The puffballs are as big as armchairs and burst at a touch.
    severity: minor
    kind: environment
    test: endurance
    districts: [lower-downtown]
    roads: [alley, street]
    bold: Burst the whole crop
    careful: Keep to the furrow
    helps: [Enclosed]
    hinders: [Open]
    passenger: Tie a wet rag over the driver’s nose.
    icon: mushroom

  - name: The Bulb Thief
    text: One by one, the lamps ahead go out. A small boy with a ladder and a clinking sack is working just faster than the traffic.
    severity: minor
    kind: opposition
    districts: [lower-downtown]
    roads: [street, skyway]
    bold: Overtake the dark
    careful: Follow the clinking
    helps: [Sirens]
    hinders: [Sluggish]
    passenger: Buy a bulb back from him at his price.
    icon: lightbulb-off

  - name: Pedal Ferry
    text: A raft of oil drums is dragging a family and their bed across the channel. Its chain rises dripping to bumper height.
    severity: minor
    kind: traffic
    districts: [lower-downtown]
    roads: [street, arterial]
    bold: Skip the slack chain
    careful: Let the bed go by
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Stamp the chain down as you reach it.
    icon: link-variant
    height: low

  - name: Sun Worshippers
    text: One coin of daylight reaches the road through nine levels of grating. Two hundred people are queuing for their turn to stand in it.
    severity: minor
    kind: traffic
    districts: [lower-downtown]
    roads: [street, arterial, skyway]
    bold: Jump the queue
    careful: Skirt the kneelers
    helps: [Small]
    hinders: [Large]
    passenger: Clear a path by announcing a second sunbeam.
    icon: white-balance-sunny
    height: low
    crowd: true

  - name: Up Is Relative
    text: The way ahead runs through a tower block that fell on its side long ago. You are driving on the wallpaper, and the doorways are pits.
    severity: minor
    kind: environment
    districts: [lower-downtown]
    roads: [alley, street]
    bold: Leap the doorways
    careful: Trace the picture rail
    helps: [Agile]
    hinders: [Large]
    passenger: Reach down and slam the doors shut.
    icon: door-open

  - name: The Fatberg
    text: A century of cooking grease plugs the bore, grey and faintly warm. Miners have cut a hole through it about the size of a van.
    severity: strong
    kind: environment
    districts: [lower-downtown]
    roads: [street, arterial]
    bold: Go in like a cork
    careful: Inch along the seam
    helps: [Small]
    hinders: [Large, Aircraft]
    passenger: Carve more room with the miners’ spade.
    icon: shovel

  - name: Pigs in the Pipe
    text: Wild sewer pigs are asleep from wall to wall, each as heavy as a motorbike. The old sow is using a Shiver’s helmet as a pillow.
    severity: strong
    kind: opposition
    test: stealth
    districts: [lower-downtown]
    roads: [alley, arterial]
    bold: Wake them and run
    careful: Coast between snores
    helps: [Small]
    hinders: [Sirens, Large]
    passenger: Lob your lunch as far off as you can.
    icon: pig-variant
    height: low

  - name: Extractor Fan
    text: The road goes through a ventilation fan four storeys high. Locals say that the missing blade comes round on a count of five.
    severity: strong
    kind: environment
    districts: [lower-downtown]
    roads: [street, arterial, skyway]
    bold: Go on five
    careful: Wait for a brownout
    helps: [High-Performance]
    hinders: [Sluggish, Aircraft]
    passenger: Count the blades aloud and do not lose your place.
    icon: fan

  - name: Night Soil Train
    text: A string of slopping tubs rattles out of a side bore on rails laid down the middle of your road. None of them has a lid.
    severity: strong
    kind: traffic
    districts: [lower-downtown]
    roads: [alley, street, skyway]
    bold: Squeeze up the side
    careful: Trail the last tub
    helps: [Railbound, Enclosed]
    hinders: [Open]
    passenger: Kick the points lever and send it elsewhere.
    icon: train-car-hopper-full
    height: low

  - name: Borrowed Bolts
    text: People down here build their homes from whatever unscrews. There is a lovely new village below, and the deck ahead has begun to ripple.
    severity: strong
    kind: environment
    districts: [lower-downtown]
    roads: [skyway]
    bold: Outpace the sag
    careful: Balance on the girder
    helps: [Airborne, Small]
    hinders: [Armoured, Large]
    passenger: Spot which plates still have four corners.
    icon: screw-machine-flat-top
    height: low

  - name: The Evening Flush
    text: Your ears pop, and the rats all start climbing. Nine levels up, a million people have reached the same advert break.
    severity: severe
    kind: environment
    districts: [lower-downtown]
    roads: [street, arterial]
    bold: Ride up the pipe wall
    careful: Duck into an overflow
    helps: [High-Performance, Enclosed]
    hinders: [Sluggish]
    passenger: Face backwards and describe the wave.
    icon: pipe-leak

  - name: Carrien Larder
    text: Bundles hang from the roof on hooks, close enough to brush. Between them hang the Carrien, long skulls tucked in, digesting.
    severity: severe
    kind: opposition
    test: stealth
    districts: [lower-downtown]
    roads: [alley, street, skyway]
    bold: Set them all swinging
    careful: Push through by hand
    helps: [Exposed Rider, Small]
    hinders: [High Centre of Gravity, Sirens]
    passenger: Hush the bundle that has started asking for help.
    icon: hook

  - name: Dead Air
    text: A row of caged birds marks the way, and every cage ahead is quiet. The engine coughs, and you feel wonderfully sleepy.
    severity: severe
    kind: environment
    test: endurance
    districts: [lower-downtown]
    roads: [alley, arterial]
    bold: Race your own lungs
    careful: Go from vent to vent
    helps: [Enclosed]
    hinders: [Open, Sluggish]
    passenger: Slap the driver at regular intervals.
    icon: bird

  - name: The Borer Nobody Stopped
    text: A tunnelling machine has been digging since before your mother was born. It comes through the left wall with its crew’s bones still aboard.
    severity: severe
    kind: traffic
    districts: [lower-downtown]
    roads: [street, arterial, skyway]
    bold: Cut across its teeth
    careful: Use the hole it left
    helps: [Agile, Offroad]
    hinders: [Sluggish]
    passenger: Jump across and try the big red lever.
    icon: saw-blade
