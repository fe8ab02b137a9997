# The set pieces that end a foot chase. Each must be true for either side, and wherever the route ends.
obstacles:
  - name: The Gauss Doors Close
    finale: true
    text: Tonight’s last train is the only way over the canal, and two thousand people want it. The chime sounds. These doors have blades, to keep to time.
    sign: A tannoy apologises, and a whole street breaks into a run
    severity: strong
    kind: traffic
    test: agility
    careful_test: nerve
    setting: sla
    districts: [downtown]
    bold: Run across the heads
    careful: Worm through the legs
    helps: [Fleet, Small]
    hinders: [Burdened]
    passenger: Jam something you can spare in the doors.
    subject: train
    icon: train
    crowd: true
    travel: foot

  - name: The Block Keels Over
    finale: true
    text: The tenement under you is falling across the street, with every television still on. For one heartbeat, its roof will be level with the next.
    sign: Marbles and prams are all rolling the same way
    severity: severe
    kind: environment
    test: agility
    districts: [downtown]
    bold: Leap as the roofs pass
    careful: Ride it down to a balcony
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Take the other’s wrist, and say when.
    subject: gap
    icon: run-fast
    travel: foot

  - name: The Killer’s Encore
    finale: true
    text: The ward’s own serial killer is retiring tonight, live. He holds the only footbridge, with all his old work hung along it, and wants to end on a pair.
    sign: Fans with candles are singing a theme tune
    severity: severe
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [downtown]
    bold: Slide under the axe
    careful: Pass among the exhibits
    helps: [Small, Fleet]
    hinders: [Large]
    passenger: Ask him how it all began.
    subject: killer
    icon: skull
    travel: foot

  - name: The Shaft Fills
    finale: true
    text: A month of rain is coming up the shaft, swallowing a landing a second. Two hundred rungs above, somebody has begun to screw down the hatch.
    sign: A wind from below, and rats going up the walls
    severity: severe
    kind: environment
    test: endurance
    districts: [lower-downtown]
    bold: Sprint the rungs
    careful: Float up on a door
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Hammer on the pipe, so they know above.
    subject: wave
    icon: waves-arrow-up
    travel: foot

  - name: Between the Blades
    finale: true
    text: The fan that breathes for nine levels has stopped, and the way lies through it. Then the lights come back. The first blade groans, and starts to move.
    sign: Silence, for the first time in anybody’s life
    severity: severe
    kind: environment
    test: nerve
    careful_test: agility
    districts: [lower-downtown]
    bold: Dive through the spokes
    careful: Crawl in by the hub
    helps: [Small]
    hinders: [Large]
    passenger: Wedge a girder in the works.
    subject: pipes
    icon: fan
    travel: foot

  - name: The Nest Empties
    finale: true
    text: Every Carrien in the deep wakes at once, and the walls of the vault start to pour. One chain bridge crosses the pit, and they are chewing its far end.
    sign: One howl, and then far too many answers
    severity: strong
    kind: opposition
    test: agility
    careful_test: stealth
    setting: sla
    districts: [lower-downtown]
    bold: Swing over as it parts
    careful: Creep along the underside
    helps: [Fleet, Local]
    hinders: [Burdened]
    passenger: Light the last flare and throw it wide.
    subject: creatures
    icon: hockey-sticks
    travel: foot

  - name: The Mall Is Now Closed
    finale: true
    text: Whoever is inside at closing becomes stock. Shutters slam down the mile-long arcade, the pricing guns deploy, and one revolving door is still turning.
    sign: A soft voice thanks you for your visit, and counts
    severity: strong
    kind: opposition
    test: agility
    careful_test: stealth
    setting: sla
    districts: [suburbia]
    bold: Hurl yourself at the door
    careful: Pose among the mannequins
    helps: [Fleet, Small]
    hinders: [Large]
    passenger: Send a train of trolleys on ahead.
    subject: door
    icon: rotate-360
    crowd: true
    travel: foot

  - name: The Great Mowing
    finale: true
    text: Every mower on the estate has joined one ring, and it is closing on the green through fences, sheds and a fête. One machine is lagging, clogged.
    sign: A drone from all sides, and pink clippings on the wind
    severity: severe
    kind: opposition
    test: endurance
    careful_test: agility
    setting: sla
    districts: [suburbia]
    bold: Vault the front rank
    careful: Make for the clogged one
    helps: [Fleet]
    hinders: [Burdened, Large]
    passenger: Feed the nearest a deckchair.
    subject: drones
    icon: robot-mower
    travel: foot

  - name: House by House
    finale: true
    text: All the homes have the same boiler, with the same fault, on the same timer. Number two goes up, then four, then six. The way out is beside forty.
    sign: A front door sails over, with the wreath still on
    severity: severe
    kind: environment
    test: agility
    careful_test: endurance
    districts: [suburbia]
    bold: Outsprint the even numbers
    careful: Dive from pool to pool
    helps: [Fleet, Local]
    hinders: [Burdened]
    passenger: Read out the door numbers as they land.
    subject: explosion
    icon: bomb
    travel: foot

  - name: Roll the Credits
    finale: true
    text: You burst on to the last round of a game show. The floor is dropping away by the square, the audience is armed, and the prize is the door.
    sign: A red lamp says ON AIR, and the screaming is on cue
    severity: severe
    kind: opposition
    test: nerve
    careful_test: agility
    setting: sla
    districts: [uptown]
    bold: Go for the star prize
    careful: Tread where the host does
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Hit the buzzer and answer anything.
    subject: cameras
    icon: movie-open
    travel: foot

  - name: The Skywalk Shatters
    finale: true
    text: A glass bridge joins the towers, two hundred floors up. Somebody’s champagne cork hits it. The cracks set off for the far side, with a head start.
    sign: A high, sweet note, like a finger round a wine glass
    severity: severe
    kind: environment
    test: agility
    careful_test: nerve
    districts: [uptown]
    bold: Overtake the cracks
    careful: Tightrope the handrail
    helps: [Small, Fleet]
    hinders: [Large]
    passenger: Kick off your boots, and spot the sound panes.
    subject: glass
    icon: glass-fragile
    travel: foot

  - name: The Air Yacht Casts Off
    finale: true
    text: The terrace is on fire, and the rich are leaving by airship. Its last rope is slithering off the edge, and will swing past the next tower once.
    sign: Engines overhead, and fur coats being thrown aside
    severity: strong
    kind: traffic
    test: agility
    careful_test: endurance
    setting: sla
    districts: [uptown]
    bold: Jump out after the rope
    careful: Ride up in the luggage net
    helps: [Fleet]
    hinders: [Burdened, Large]
    passenger: Take a turn of the line round a statue.
    subject: aircraft
    icon: advertisements
    travel: foot

  - name: The Archive Shuts
    finale: true
    text: The stacks of Records, tall as towers, are rolling shut for the century. One aisle remains. Flat archivists mark where it has closed before.
    sign: Iron wheels, and a gale that smells of paper
    severity: severe
    kind: environment
    test: agility
    careful_test: endurance
    setting: sla
    districts: [mort-central]
    bold: Run it, turning sideways
    careful: Climb through the shelves
    helps: [Small, Fleet]
    hinders: [Large]
    passenger: Pull down ledgers to chock the rails.
    subject: rubble
    icon: arrow-collapse-horizontal
    travel: foot

  - name: Nobody Saw Anything
    finale: true
    text: Cloak Division is clearing the square of witnesses. The lamps go out in rings, and nobody is there when they come back. One lit path is left.
    sign: A thousand umbrellas lie open on the ground
    severity: severe
    kind: opposition
    test: stealth
    careful_test: nerve
    setting: sla
    districts: [mort-central]
    bold: Bolt down the light
    careful: Walk out, eyes shut
    helps: [Small, Local]
    hinders: [Large]
    passenger: Lead the blind one by the sleeve, and hum.
    subject: killer
    icon: incognito
    travel: foot

  - name: The Founder Topples
    finale: true
    text: Bombs take Mr Slayer’s colossus at the ankles. The skull comes bounding down the thousand steps, as wide as they are, and nobody dares be seen to run.
    sign: Two thuds, and all the pigeons in Central go up
    severity: strong
    kind: environment
    test: agility
    careful_test: nerve
    setting: sla
    districts: [mort-central]
    bold: Run, and be seen
    careful: Lie flat under a bounce
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Count the steps between one bounce and the next.
    subject: rockfall
    icon: skull
    crowd: true
    travel: foot

  - name: The Stack Goes Over
    finale: true
    text: A cliff of containers is toppling, twelve high. One falls open at both ends, and for a moment it makes a corridor through the avalanche.
    sign: Steel booms on steel, higher and higher up
    severity: severe
    kind: environment
    test: agility
    districts: [industrial-docks]
    bold: In one end, out the other
    careful: Shelter and climb the heap
    helps: [Fleet, Small]
    hinders: [Burdened]
    passenger: Haul the far door wide.
    subject: cargo
    icon: crane
    travel: foot

  - name: The Last Pour
    finale: true
    text: The great ladle has torn loose, and the foundry floor is a lake of steel. One gantry crosses it, cherry red in the middle and drooping like toffee.
    sign: The rain is turning to steam before it lands
    severity: severe
    kind: environment
    test: endurance
    careful_test: nerve
    districts: [industrial-docks]
    bold: Cross with boots smoking
    careful: Swing over on the hoist
    helps: [Fleet]
    hinders: [Large, Burdened]
    passenger: Empty the quench bucket over you both.
    subject: fire
    icon: anvil
    travel: foot

  - name: Down by the Stern
    finale: true
    text: The way across the basin is a freighter, and her owners have just scuttled her. The deck becomes a hill, then a wall. Her bow swings past the quay.
    sign: A ship’s bell, ringing with nobody near it
    severity: strong
    kind: environment
    test: agility
    careful_test: endurance
    districts: [industrial-docks]
    bold: Spring from the bow
    careful: Go down the anchor chain
    helps: [Small, Local]
    hinders: [Burdened]
    passenger: Throw a line ashore and make it fast.
    subject: wreck
    icon: sail-boat-sink
    travel: foot

  - name: The Guest of Honour
    finale: true
    text: The only way on is down the clan’s long table, over the pot. Five hundred Cannibals look up from empty plates. The cook starts to wind up the plank.
    sign: Woodsmoke, onions, and no meat as yet
    severity: severe
    kind: opposition
    test: nerve
    careful_test: agility
    setting: sla
    districts: [cannibal-sector]
    bold: Run through the crockery
    careful: Scuttle under the cloth
    helps: [Fleet, Small]
    hinders: [Large]
    passenger: Tip the salt barrel into the fire.
    subject: fire
    icon: pot-steam
    travel: foot

  - name: Skin for the Winter
    finale: true
    text: The ruin you are running through is a Manchine, and it has woken. Doorways clench, stairs fold into fingers, and the far window is starting to blink.
    sign: The walls are warm, and have been stitched
    severity: severe
    kind: opposition
    test: stealth
    careful_test: agility
    setting: sla
    districts: [cannibal-sector]
    bold: Jump through the eye
    careful: Go softly between the ribs
    helps: [Small]
    hinders: [Large]
    passenger: Rip out every wire within reach.
    subject: giant
    icon: robot
    travel: foot

  - name: The Barrage Walks In
    finale: true
    text: The Wall has opened up with everything. A curtain of shells is marching over the ruins at a jog, and only one street has yet to be ploughed.
    sign: Red flares, in a dead straight line
    severity: strong
    kind: opposition
    test: endurance
    careful_test: nerve
    setting: sla
    districts: [cannibal-sector]
    bold: Stay a step ahead of it
    careful: Go from crater to crater
    helps: [Fleet, Local]
    hinders: [Burdened]
    passenger: Listen to the whistles, and shout “Down!”
    subject: explosion
    icon: bomb
    travel: foot

  - name: Mind the Express
    finale: true
    text: The way on is across the tracks, and an express is coming from each end of the station. Their lamps meet on you. Both platforms scream.
    sign: A warm wind up the stairs, and the rails ticking
    severity: strong
    kind: traffic
    test: agility
    careful_test: nerve
    districts: [city-centre]
    bold: Leap ahead of the express
    careful: Stand thin between them
    helps: [Fleet, Small]
    hinders: [Burdened]
    passenger: Make a stirrup of your hands at the far platform.
    subject: train
    icon: tram
    crowd: true
    travel: foot

  - name: Forty Floors of Scaffold
    finale: true
    text: The scaffold peels off the tower with you on it, and leans out over the avenue. Its top deck is going to touch the building opposite, briefly.
    sign: Clamps are pinging off into the traffic
    severity: severe
    kind: environment
    test: agility
    districts: [city-centre]
    bold: Run up it as it falls
    careful: Drop down the rubble chute
    helps: [Small, Fleet]
    hinders: [Large]
    passenger: Cut the netting that holds you back.
    subject: scaffold
    icon: hammer-wrench
    travel: foot

  - name: The Footbridge Is Hit
    finale: true
    text: A lorry, a foot too tall, carries off the middle of the footbridge. The span is leaving at fifty, and its end is sweeping past the far stairs now.
    sign: A height warning is flashing, and being ignored
    severity: severe
    kind: traffic
    test: agility
    careful_test: nerve
    districts: [freeway]
    bold: Run off the moving end
    careful: Drop on to the trailer
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Wave your coat at the traffic below.
    subject: truck
    icon: truck-trailer
    travel: foot

  - name: The Truck Stop Blows
    finale: true
    text: Twenty pumps go up in a row, and the canopy lifts off like a hat. It is coming down again, in flames, over the only gap in the fence.
    sign: Truckers are running, and have left their breakfasts
    severity: strong
    kind: environment
    test: endurance
    careful_test: agility
    districts: [freeway]
    bold: Sprint under the canopy
    careful: Wade the drainage ditch
    helps: [Fleet]
    hinders: [Burdened, Large]
    passenger: Grab an extinguisher and spray a path.
    subject: fire
    icon: gas-station
    travel: foot

  - name: The Steps Fall Away
    finale: true
    text: Six hundred steps are cut into the cliff, and they are dropping into the sea from the bottom up. The top flight has started to come away as well.
    sign: Splashes far below, as regular as a clock
    severity: severe
    kind: environment
    test: agility
    careful_test: endurance
    districts: [cliff-road]
    bold: Take them four at a time
    careful: Haul up by the chain
    helps: [Fleet, Local]
    hinders: [Burdened]
    passenger: Get a hand over the top and reach back.
    subject: gap
    icon: stairs-down
    travel: foot

  - name: The Causeway Drowns
    finale: true
    text: The spring tide is coming round both sides of the point. Two walls of green water are about to meet on the causeway, with a ribbon of stones between.
    sign: The church is ringing the fishermen in
    severity: strong
    kind: environment
    test: endurance
    careful_test: nerve
    districts: [cliff-road]
    bold: Dash between the seas
    careful: Cling from post to post
    helps: [Large, Local]
    hinders: [Small]
    passenger: Buckle your belts together.
    subject: wave
    icon: tsunami
    travel: foot

  - name: Dead Stick
    finale: true
    text: A smuggler’s biplane is coming in with no pilot, laying a wall of burning fuel across the flat. In a few strides it will cut the plain in two.
    sign: An engine coughs, and a parachute opens far off
    severity: strong
    kind: traffic
    test: nerve
    careful_test: agility
    districts: [salt-flats]
    bold: Cross before the propeller
    careful: Roll under the wing
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Watch the rudder, and say which way it will swing.
    subject: aircraft
    icon: airplane
    travel: foot

  - name: The Salt Works Sinks
    finale: true
    text: The old mine opens, and the works slide in, shed by shed. One conveyor still climbs out of the funnel. It is running backwards, and tipping up.
    sign: The chimney is getting shorter
    severity: severe
    kind: environment
    test: agility
    careful_test: endurance
    districts: [salt-flats]
    bold: Beat the belt to the top
    careful: Swarm up the girders
    helps: [Fleet, Small]
    hinders: [Large]
    passenger: Throw your weight on the stop lever.
    subject: scaffold
    icon: cog
    travel: foot
