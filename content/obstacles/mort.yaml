obstacles:
  - name: Third Eye Live
    text: A news van swerves in front with its back doors open. The reporter leans out on a strap and asks how it feels to be about to crash.
    severity: minor
    kind: traffic
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Give them a close-up
    careful: Drop out of shot
    helps: [Common]
    hinders: [Sirens]
    passenger: Give the interview.
    icon: microphone-variant

  - name: Walk-in Advert
    text: A fifty-foot woman made of light kneels across the road to offer you a drink. Anything at all could be parked inside her.
    severity: minor
    kind: environment
    districts: [downtown, suburbia, uptown, mort-central]
    roads: [street, arterial, skyway]
    bold: In through the smile
    careful: Go round by the elbow
    helps: [Armoured]
    hinders: [High-Performance]
    passenger: Find the skip button on her sleeve.
    icon: advertisements

  - name: Gargoyle Downpour
    text: Two hundred floors of guttering empty through one stone mouth. It hits the road hard enough to have dug a basin.
    severity: minor
    kind: environment
    districts: [downtown, uptown, mort-central]
    roads: [alley, street, skyway]
    bold: Take it on the roof
    careful: Slip behind the fall
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Hold an umbrella over the driver, for morale.
    icon: weather-pouring

  - name: Captain Contract Balloon
    text: A parade balloon of television’s favourite hero has come down with a puncture. He crawls along the road on his face, sighing.
    severity: minor
    kind: environment
    districts: [downtown, suburbia, uptown]
    roads: [street, arterial, skyway]
    bold: Bounce off his chin
    careful: Go under the armpit
    helps: [Large]
    hinders: [Airborne, Aircraft]
    passenger: Let him down where the children cannot see.
    icon: airballoon

  - name: Body Wagon
    text: The morning collection is double-parked and over quota. Its tailgate gives way, and the bags come sliding down the hill to meet you.
    severity: minor
    kind: traffic
    districts: [downtown, lower-downtown, industrial-docks]
    roads: [alley, street]
    bold: Treat them as humps
    careful: Steer round each one
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Point out the bag that is sitting up.
    icon: coffin
    height: low

  - name: Cable Tappers
    text: Four hundred homes are stealing television from one junction box. The leads sag across the way like a wet, spitting net.
    severity: minor
    kind: environment
    districts: [downtown, lower-downtown]
    roads: [alley, street]
    bold: Black out the block
    careful: Slide under the sag
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Lift the leads with a broom, and mind the red one.
    icon: television-classic

  - name: Rat Tide
    text: The ground ahead is brown and has a current. Whatever the rats are leaving, they are carrying their young.
    severity: minor
    kind: environment
    districts: [downtown, lower-downtown, cannibal-sector, industrial-docks]
    roads: [alley, street, arterial]
    bold: Wade against them
    careful: Stop on a high spot
    helps: [Enclosed, High Centre of Gravity]
    hinders: [Open]
    passenger: Throw them out faster than they climb in.
    icon: rodent
    height: low

  - name: Vending Machine at Large
    text: A walking snack machine has missed its sales target. It steps into the road with its arms wide, pleading about crisps.
    severity: minor
    kind: opposition
    districts: [suburbia, uptown, mort-central, industrial-docks]
    roads: [alley, street]
    bold: Knock it flat
    careful: Sidestep the pitch
    helps: [Armoured]
    hinders: [Small]
    passenger: Buy something, with the exact change.
    icon: food-variant
    height: low

  - name: Shaktar Takes Offence
    text: Someone has splashed a Shaktar’s ceremonial sash. The huge red warrior now blocks the road, asking each driver in turn whether it was them.
    severity: minor
    kind: opposition
    test: nerve
    districts: [uptown, mort-central, industrial-docks]
    roads: [street, arterial]
    bold: Shame your ancestors
    careful: Swear your innocence
    helps: [Open]
    hinders: [Enclosed]
    passenger: Recite your lineage, inventing as you go.
    icon: shield-sword
    height: low

  - name: Street Sermon
    text: A preacher on a wrecked bus is shouting that none of this is real. His flock has lain down in the road to prove it.
    severity: minor
    kind: traffic
    districts: [downtown, lower-downtown, cannibal-sector]
    roads: [alley, street, arterial]
    bold: Test their faith
    careful: Pick between the limbs
    helps: [Agile, Airborne]
    hinders: [Large]
    passenger: Out-preach him in ten words.
    icon: human-handsup
    height: low
    crowd: true

  - name: Shiver Spot Check
    text: Shivers are stopping every tenth vehicle and taking it apart with crowbars. The sergeant keeps losing count and starting again from nine.
    severity: strong
    kind: opposition
    test: stealth
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Soak them and go
    careful: Hide behind a bus
    helps: [Common, Sirens]
    hinders: [High-Performance]
    passenger: Report a much easier criminal just behind.
    icon: police-badge

  - name: Riot Foam
    text: The riot is over, but the foam has not quite set. Arms and placards stick out of it, and some ask you to go round.
    severity: strong
    kind: environment
    districts: [downtown, lower-downtown, suburbia, industrial-docks]
    roads: [alley, street, arterial]
    bold: Churn through the soft
    careful: Climb the cured side
    helps: [Offroad, Large]
    hinders: [Small]
    passenger: Prod ahead with a borrowed placard.
    icon: chart-bubble
    height: low
    crowd: true

  - name: Gauss Train Crossing
    text: The rails begin to sing, and the rain over them stands on end. The last train through took the barrier with it.
    severity: strong
    kind: traffic
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Beat the song
    careful: Tuck into its wake
    helps: [Railbound, High-Performance]
    hinders: [Sluggish]
    passenger: Hum the pitch and say when it is too late.
    icon: train-variant

  - name: Rookie Squad
    text: Five new Operatives are posing across the road for their first publicity still. One is holding the grenade launcher backwards.
    severity: strong
    kind: opposition
    districts: [downtown, lower-downtown, suburbia, uptown, cannibal-sector]
    roads: [alley, street, arterial]
    bold: Spoil the photograph
    careful: Pass out of frame
    helps: [Armoured]
    hinders: [Open]
    passenger: Pose as the photographer and ask for a step back.
    icon: camera
    height: low
    crowd: true

  - name: Wraith Raider Hitching
    text: A lean, furred hunter lands on your vehicle without a sound. She is tracking something else and would like you to turn left.
    severity: strong
    kind: opposition
    test: agility
    districts: [downtown, uptown, cannibal-sector, industrial-docks]
    roads: [alley, street, skyway]
    bold: Buck her off
    careful: Take her to the corner
    helps: [Agile]
    hinders: [Sluggish, Open]
    passenger: Turn the heater on her, full blast.
    icon: paw

  - name: Rain That Bites
    text: The shower turns yellow as it blows in from the stacks. Paint runs, wipers smear into gum, and your knuckles begin to itch.
    severity: strong
    kind: environment
    test: endurance
    districts: [downtown, suburbia, cannibal-sector, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Outlast the paintwork
    careful: Dash between awnings
    helps: [Enclosed, Armoured]
    hinders: [Exposed Rider, Open]
    passenger: Rinse the driver’s eyes with your drink.
    icon: water-alert

  - name: Free Samples
    text: A drugs rep has tossed a case of combat stimulant into a bus queue. The pensioners have turned the bus over and are looking for more.
    severity: strong
    kind: opposition
    districts: [downtown, suburbia, uptown]
    roads: [street, arterial]
    bold: Rush the pensioners
    careful: Put the bus between
    helps: [Enclosed, High-Performance]
    hinders: [Open]
    passenger: Win a tug of war for a walking stick.
    icon: needle
    height: low
    crowd: true

  - name: Ambulance Auction
    text: Three rival ambulances have boxed in one casualty and are bidding for him. A fourth is coming up fast, hoping to make its own.
    severity: strong
    kind: traffic
    districts: [downtown, suburbia, uptown, mort-central]
    roads: [street, arterial, skyway]
    bold: Dodge the fourth
    careful: Crawl past the bidding
    helps: [Armoured, Sirens]
    hinders: [Exposed Rider]
    passenger: Shout that none of you is insured.
    icon: ambulance
    height: low

  - name: Street Recycler
    text: A cleansing engine fills the way from wall to wall, eating litter, kerbs and a bus shelter. Neat grey bricks drop out of the back.
    severity: strong
    kind: traffic
    districts: [downtown, lower-downtown, suburbia, mort-central]
    roads: [alley, street]
    bold: Up over the brushes
    careful: Back into a doorway
    helps: [Offroad, Small]
    hinders: [Large]
    passenger: Jam its jaws with the spare wheel.
    icon: recycle

  - name: Sector Map Revised
    text: The city has built a new level on top of this one without telling the road. Fresh concrete pillars stand in every lane, still wet.
    severity: strong
    kind: environment
    districts: [downtown, lower-downtown, industrial-docks]
    roads: [arterial, skyway]
    bold: Slalom the pillars
    careful: Tail the cement lorry
    helps: [Agile]
    hinders: [High Centre of Gravity, Aircraft]
    passenger: Throw the map away and use your eyes.
    icon: pillar

  - name: Carrien Break-out
    text: Manhole covers pop in sequence, coming towards you. Out of each climbs something with a dog’s skull and a hockey stick.
    severity: severe
    kind: opposition
    districts: [downtown, lower-downtown, suburbia, cannibal-sector, industrial-docks]
    roads: [alley, street, arterial]
    bold: Slam the lids down
    careful: Thread the open holes
    helps: [Armoured, Large]
    hinders: [Exposed Rider]
    passenger: Take a stick off one and use it on the next.
    icon: hockey-sticks
    height: low

  - name: Kilcopter Sweep
    text: A gunship sinks between the buildings and asks the guilty vehicle to stop. It is not sure which, but it has plenty of ammunition.
    severity: severe
    kind: opposition
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Dive under its nose
    careful: Lose it among the vans
    helps: [Common, Small]
    hinders: [Airborne, Aircraft]
    passenger: Put out the searchlight.
    icon: helicopter

  - name: Quarantine Drop
    text: Plastic walls unroll from the rooftops at both ends of the block. Figures in white suits are lighting their pilot flames.
    severity: severe
    kind: opposition
    districts: [downtown, lower-downtown, suburbia, industrial-docks]
    roads: [alley, street, arterial]
    bold: Tear the far curtain
    careful: Take the bleach tunnel
    helps: [Enclosed, Sirens]
    hinders: [Open]
    passenger: Look as healthy as you possibly can.
    icon: biohazard

  - name: Thresher in the Road
    text: A suit of enemy power armour climbs out of a removals van and unfolds to the height of a house. Its cannon starts to spin.
    severity: severe
    kind: opposition
    districts: [uptown, mort-central, cannibal-sector, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Get inside its reach
    careful: Keep concrete between
    helps: [Agile, High-Performance]
    hinders: [Large, Sluggish]
    passenger: Listen for the click of it reloading.
    icon: robot

  - name: Ebb Fold
    text: The air puckers, and a Necanthrope steps through from somewhere else. For a hundred metres, the road now goes along the wall.
    severity: severe
    kind: environment
    test: nerve
    districts: [downtown, uptown, mort-central, cannibal-sector]
    roads: [alley, street, skyway]
    bold: Believe in the wall
    careful: Feel for the old down
    helps: [Agile, Airborne]
    hinders: [High Centre of Gravity]
    passenger: Dangle your keys to show where down is.
    icon: rotate-3d-variant

  - name: The Level Below
    text: With a long groan, the road sinks into an older road underneath. There are shops down there, and somebody has kept the lights on.
    severity: severe
    kind: environment
    districts: [downtown, lower-downtown, suburbia, cannibal-sector]
    roads: [alley, street, arterial]
    bold: Clear the old chimneys
    careful: Ride the slab down
    helps: [Airborne, Offroad]
    hinders: [Armoured]
    passenger: Find a ramp out among the shopfronts.
    icon: layers-triple
    height: low

  - name: Viewers’ Vote
    text: Every screen shows your chase, over a number to ring. By a clear majority, the public would like the road ahead blown up.
    severity: severe
    kind: opposition
    districts: [downtown, suburbia, uptown]
    roads: [street, arterial, skyway]
    bold: Beat the countdown
    careful: Be too dull to watch
    helps: [High-Performance, Common]
    hinders: [Sluggish]
    passenger: Win them over with a tragic story.
    icon: vote

  - name: Screen Fall
    text: A television the size of a tennis court peels off a tower. The newsreader carries on smiling all the way down.
    severity: severe
    kind: environment
    districts: [downtown, uptown, mort-central]
    roads: [street, arterial, skyway]
    bold: Under the headlines
    careful: Brake for the blast
    helps: [High-Performance]
    hinders: [Open, Sluggish]
    passenger: Time it by how big her teeth are getting.
    icon: television-off

  - name: Domino Dogs
    text: The guard beasts of a firm that closed forty years ago still walk their beat. They are mostly steel now, and your pass has expired.
    severity: severe
    kind: opposition
    districts: [lower-downtown, cannibal-sector, industrial-docks]
    roads: [alley, street, skyway]
    bold: Outrun their chains
    careful: Keep off the premises
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Call them to heel in their dead master’s voice.
    icon: dog
    height: low

  - name: Grey Men at Work
    text: Roadworks close the way, but the hole has no bottom and the workmen have no faces. One politely turns his sign from STOP to FORGET.
    severity: severe
    kind: environment
    test: nerve
    districts: [lower-downtown, mort-central, cannibal-sector]
    roads: [alley, street, skyway]
    bold: Look in as you jump
    careful: Obey the sign
    helps: [Enclosed]
    hinders: [Open]
    passenger: Write where you were going on the driver’s hand.
    icon: account-hard-hat
