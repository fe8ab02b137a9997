# Gods, Exalts and demons of Exalted Modern, met in more than one district.
obstacles:
  - name: Second Breath
    text: A bus goes over, and a waitress catches it. Gold light stands up from her, forty feet high. She has no idea what she is, or where to put the bus.
    sign: A sunrise, in the wrong direction
    setting: exalted
    severity: strong
    kind: traffic
    test: nerve
    careful_test: drive
    districts: [city-centre, freeway, cliff-road]
    roads: [street, arterial, skyway]
    bold: Go under the bus
    careful: Stop and shield your eyes
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Tell her, calmly, to put it down on the left.
    subject: bus
    icon: weather-sunset-up
    crowd: true

  - name: Anathema Checkpoint
    text: It looks like a breath test, but the officers wear jade under their jackets. A monk walks down the queue, holding a lamp to every forehead.
    sign: Blue lights, and prayer strips tied to the cones
    setting: exalted
    severity: strong
    kind: opposition
    test: stealth
    careful_test: nerve
    districts: [city-centre, freeway, cliff-road, salt-flats]
    roads: [street, arterial]
    bold: Slip out of the queue
    careful: Face the lamp
    twist: diversion
    twist_text: They are closing roads by the minute.
    helps: [Common, Sirens]
    hinders: [High-Performance]
    passenger: Start a loud row about your rights.
    subject: checkpoint
    icon: police-badge

  - name: The Deathknight’s Hearse
    text: A hearse of black steel pulls alongside, and the faces in its panels are screaming. Where its shadow falls, the road rots. The driver drifts your way.
    sign: Birds are dropping dead in a straight line
    setting: exalted
    severity: severe
    kind: opposition
    test: nerve
    careful_test: drive
    districts: [city-centre, freeway, salt-flats]
    roads: [arterial, skyway]
    bold: Trade paint with it
    careful: Drop out of its shadow
    twist: toll
    twist_text: Whatever touches that steel rusts through.
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Stop the driver’s ears against the voices.
    subject: traffic
    icon: coffin

  - name: Your Engine’s Little God
    text: The least god of your engine climbs out through a vent, thumb high and black with oil. It has seen what is ahead, and it is going on strike.
    sign: Every engine on that road is coughing in rhythm
    setting: exalted
    severity: minor
    kind: environment
    test: nerve
    districts: [city-centre, freeway, cliff-road, salt-flats]
    bold: Overrule it
    careful: Hear its demands
    twist: run-up
    twist_text: Once listened to, it works like a demon.
    helps: [Common]
    hinders: [High-Performance]
    passenger: Promise it the expensive oil.
    subject: spirit
    icon: engine

  - name: The Arrow Still Flying
    text: A Solar loosed an arrow five thousand years ago, and it is not allowed to miss. It is still looking. Here it comes now, at chest height.
    sign: One clean hole through every sign, all in line
    setting: exalted
    severity: minor
    kind: environment
    districts: [freeway, cliff-road, salt-flats]
    roads: [alley, arterial, skyway]
    bold: Let it part your hair
    careful: Get below its line
    helps: [Small, Agile]
    hinders: [Large]
    passenger: Line up the old holes, and say where not to be.
    subject: sorcery
    icon: bow-arrow

  - name: Wasp from the Demon City
    text: A courier is landing a jewelled wasp as long as a bus. It is so beautiful that drivers are letting go of their wheels to watch.
    sign: Rainbows on everything, and a drone like an organ
    setting: exalted
    severity: strong
    kind: traffic
    careful_test: nerve
    districts: [city-centre, cliff-road, salt-flats]
    roads: [street, arterial, skyway]
    bold: Weave through the rapt
    careful: Look only at the road
    twist: jam
    twist_text: Whoever sees it first forgets to drive.
    helps: [Agile]
    hinders: [Open]
    passenger: Blinker the driver with both hands.
    subject: creatures
    icon: bee

  - name: Two Gods, One Road
    text: The gods of two counties both claim this stretch. Each has hold of one end, and they are pulling. It is getting longer, and very thin.
    sign: The mile markers disagree, and are growing apart
    setting: exalted
    severity: strong
    kind: opposition
    districts: [freeway, cliff-road, salt-flats]
    roads: [alley, street, arterial]
    bold: Cross before it snaps
    careful: Let one of them win
    twist: spread
    twist_text: The road stretches between you and them.
    helps: [High-Performance, Small]
    hinders: [Large]
    passenger: See which is losing, and warn when he lets go.
    subject: giant
    icon: arrow-expand-horizontal

  - name: The Silent Wind
    text: All sound stops. A red wind out of Hell is crossing the road, and it flays whatever it finds standing still.
    sign: A hush, and a fence stripped to bright wire
    setting: exalted
    severity: severe
    kind: environment
    test: nerve
    careful_test: endurance
    districts: [city-centre, freeway, salt-flats]
    roads: [alley, street, skyway]
    bold: Run with the wind
    careful: Edge round its skirts
    twist: ambush
    twist_text: It spares only what runs.
    helps: [High-Performance]
    hinders: [Sluggish, Open]
    passenger: Sign to the driver, since you cannot shout.
    subject: whirlwind
    icon: volume-off

  - name: Forgotten at the Wheel
    text: One of Heaven’s agents is parking just ahead, and nobody can remember her. You swerve, forget why, and straighten up. There is a car in the way.
    sign: Skid marks curve round nothing at all
    setting: exalted
    severity: minor
    kind: traffic
    careful_test: stealth
    districts: [city-centre, freeway, cliff-road]
    roads: [alley, street, arterial]
    bold: Trust your first flinch
    careful: Avoid the empty space
    twist: cover
    twist_text: Stay near her, and you slip minds too.
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Write CAR on your hand, and keep reading it.
    subject: traffic
    icon: head-question

  - name: Chimera Crossing
    text: A Lunar stayed too long in the Wyld, and cannot settle on a shape. Forty yards of antlers, coils and wet wings is dragging itself across the way.
    sign: "One set of tracks: hoof, then claw, then hand"
    setting: exalted
    severity: severe
    kind: opposition
    careful_test: stealth
    districts: [freeway, cliff-road, salt-flats]
    roads: [alley, street]
    bold: Through a gap in it
    careful: Idle past, downwind
    twist: closing
    twist_text: The gap grows teeth after the first one.
    helps: [Small, Agile]
    hinders: [Large]
    passenger: Call its old name, to hold it still a moment.
    subject: serpent
    icon: snake
