# The set pieces that end a vehicle chase. Each must be true for either side, and wherever the route ends.
obstacles:
  - name: The Ward Is Sealed
    finale: true
    text: The ward is in arrears, and is being shut for good. Gates ten storeys tall grind together, and mothers are passing babies through what is left.
    sign: Whole streets are running, with their bedding on their heads
    severity: severe
    kind: opposition
    setting: sla
    districts: [downtown]
    bold: Leave your mirrors behind
    careful: Go out with the crush
    helps: [Small, High-Performance]
    hinders: [Large]
    passenger: Catch whatever is handed to you, and hold on to it.
    subject: gate
    icon: gate
    crowd: true

  - name: The Last Train Home
    finale: true
    text: The Gauss train leaves its viaduct, every window lit. Twelve carriages arch over the road, and for one long breath there is room underneath.
    sign: Blue sparks overhead, and a horn that does not stop
    severity: severe
    kind: traffic
    setting: sla
    districts: [downtown]
    bold: Under it, flat out
    careful: Pick between the carriages
    helps: [High-Performance]
    hinders: [Sluggish, Large]
    passenger: Count the carriages as they land.
    subject: train
    icon: train

  - name: Ninety Floors Alight
    finale: true
    text: "The only road runs through the foot of a burning tower. Floor is landing on floor, and Third Eye is counting them down: nine, eight, seven..."
    sign: The rain has turned warm, and the clouds are orange
    severity: severe
    kind: environment
    test: nerve
    careful_test: drive
    setting: sla
    districts: [downtown]
    bold: Charge the lobby
    careful: Follow the burst sprinkler
    helps: [Enclosed, Armoured]
    hinders: [Open]
    passenger: Watch the broadcast, and shout when it gets to three.
    subject: fire
    icon: home-alert

  - name: Jack Takes a Bow
    finale: true
    text: Every lamp dies, and a thousand pumpkins light. Down the aisle between them strolls Halloween Jack, axe running. He has time for one vehicle.
    sign: Shutters slam in order, and even the Shivers are leaving
    severity: strong
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [downtown]
    bold: Drive straight at the grin
    careful: Be the duller victim
    helps: [Common, Agile]
    hinders: [Exposed Rider]
    passenger: Point at the other vehicle, and go on pointing.
    subject: killer
    icon: halloween

  - name: The Last Pillar
    finale: true
    text: One pillar holds up the ward above, and scrap thieves have just sawn through it. Down come the streets, lamps lit, shutting the vault like a book.
    sign: A saw stops, and a small cheer is cut short
    severity: severe
    kind: environment
    districts: [lower-downtown]
    bold: Race the ceiling
    careful: Hug the fallen arches
    helps: [Armoured, Small]
    hinders: [Open]
    passenger: Look up, and name what is landing next.
    subject: rubble
    icon: pillar

  - name: Mother of Eels
    finale: true
    text: The cistern heaves, and up comes what all the other eels were fleeing. Three necks, each as thick as a train, draw back over the only causeway.
    sign: The water is sliding uphill, towards something
    severity: severe
    kind: opposition
    test: nerve
    careful_test: drive
    districts: [lower-downtown]
    bold: Dart under the jaws
    careful: Go when she strikes
    helps: [Agile, Enclosed]
    hinders: [Exposed Rider]
    passenger: Fling out anything that smells of meat.
    subject: vermin
    icon: snake

  - name: The Plug Is Pulled
    finale: true
    text: Somebody has opened the Great Drain. A lake and its shanty town start to turn, faster and faster, and the last of the road goes round the rim.
    sign: A gurgle so deep that it shakes the rust down
    severity: strong
    kind: environment
    careful_test: endurance
    districts: [lower-downtown]
    bold: Ride the wall of the whirl
    careful: Claw along the outer edge
    helps: [Offroad, Large]
    hinders: [Small]
    passenger: Hang out on the high side, as far as you dare.
    subject: flood
    icon: waves
    height: low

  - name: One Birthday Candle
    finale: true
    text: Nine centuries of sewer gas meet one child’s birthday cake. The side tunnels light in turn like the barrels of a gun, and this one is next.
    sign: Bad eggs, and thin voices starting to sing
    severity: severe
    kind: environment
    districts: [lower-downtown]
    bold: Outrun the flash
    careful: Duck through the gutter
    helps: [High-Performance, Enclosed]
    hinders: [Exposed Rider]
    passenger: Soak a coat and get it over the driver.
    subject: explosion
    icon: bomb

  - name: Sunset Comes Early
    finale: true
    text: The estate’s rented sun has jumped its rail. Eighty tonnes of white-hot lamp is sinking on to the only way out, and the lawns are catching fire.
    sign: All the shadows have begun to swing round
    severity: severe
    kind: environment
    setting: sla
    districts: [suburbia]
    bold: Slip beneath the sun
    careful: Keep to the houses’ shade
    helps: [Enclosed, Agile]
    hinders: [Open]
    passenger: Hold a hand over the driver’s eyes, fingers apart.
    subject: searchlight
    icon: weather-sunset

  - name: End of the Lease
    finale: true
    text: The whole estate expires at midnight. Houses are plucked into the sky by the hundred, families waving, and the road is being taken up slab by slab.
    sign: Every doorbell for miles chimes twelve
    severity: severe
    kind: environment
    setting: sla
    districts: [suburbia]
    bold: Leap from slab to slab
    careful: Cut across the bare plots
    helps: [Agile, Small]
    hinders: [Large]
    passenger: Spot which slabs have no hook in them yet.
    subject: crane
    icon: home-export-outline

  - name: Uncle Thrifty Walks
    finale: true
    text: The mall’s mascot, nine storeys tall, has torn free to stop the customers leaving. He kneels across the road and brings his arms in for a hug.
    sign: A jingle at half speed, with footsteps in it
    severity: strong
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [suburbia]
    bold: Shoot between his knees
    careful: Hide among the shoppers
    helps: [Common, Small]
    hinders: [Sirens]
    passenger: Wave a receipt where he can see it.
    subject: giant
    icon: billboard
    crowd: true

  - name: Best Kept Street
    finale: true
    text: Two crescents have tied for the prize, and gone to war. Every gnome, porch and bird bath unfolds a gun, and the last mile runs down the middle.
    sign: Bunting, tracer and a smell of cut grass
    severity: strong
    kind: opposition
    test: nerve
    careful_test: drive
    setting: sla
    districts: [suburbia]
    bold: Run the broadsides
    careful: Dash while they reload
    helps: [Armoured]
    hinders: [Exposed Rider, Open]
    passenger: Admire both sides’ roses, at the top of your voice.
    subject: cameras
    icon: shield-home

  - name: The Prime-Time Jump
    finale: true
    text: The network has bought the road ahead and made it a ramp. Beyond are sixty floors of air, a billion viewers, and a landing built for one.
    sign: A drum roll, from every speaker in the district
    severity: severe
    kind: environment
    setting: sla
    districts: [uptown]
    bold: Give them their jump
    careful: Take the camera track
    helps: [High-Performance, Airborne]
    hinders: [Sluggish]
    passenger: Find out from the commentary how far it is.
    subject: gap
    icon: bridge

  - name: The Party Comes Down
    finale: true
    text: The awards airship is sinking into the boulevard, ablaze from end to end, its band still playing. The slot beneath the ballroom is closing fast.
    sign: Burning napkins drift down, and then a trombone
    severity: severe
    kind: traffic
    setting: sla
    districts: [uptown]
    bold: Skim under the ballroom
    careful: Thread the bare ribs
    helps: [High-Performance, Small]
    hinders: [Large]
    passenger: Fend off the nominees as they drop.
    subject: aircraft
    icon: advertisements

  - name: Next Year’s Model
    finale: true
    text: Karma unveils its biggest Stormer yet, live, and it eats the presenter. Now it has torn up one end of the road, and is lifting. The crowd applauds.
    sign: A fanfare, a gasp, and a chain hitting the ground
    severity: severe
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [uptown]
    bold: Launch off the raised end
    careful: Sneak round its heel
    helps: [Agile, Small]
    hinders: [Sluggish]
    passenger: Read its stop word off the poster.
    subject: giant
    icon: arm-flex
    crowd: true

  - name: One Kill Short
    finale: true
    text: The champion needs one more kill for the record, with ten seconds of the season left. Every spotlight in Uptown finds him, and then it finds you.
    sign: A stadium is chanting a number, over and over
    severity: strong
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [uptown]
    bold: Run down the champion
    careful: Play out the clock
    helps: [Armoured, Common]
    hinders: [Exposed Rider]
    passenger: Hold up a sponsor’s logo. He dare not scratch it.
    subject: killer
    icon: skull

  - name: Mr Slayer Is Passing
    finale: true
    text: The whole avenue kneels. A black car is coming, and all that it passes is shot as a precaution. The last junction is open until he reaches it.
    sign: The rain has been stopped, by order
    severity: severe
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [mort-central]
    bold: Cut across his bonnet
    careful: Crawl by, heads bowed
    helps: [High-Performance, Common]
    hinders: [Sirens]
    passenger: See that nobody aboard looks at the back seat.
    subject: traffic
    icon: car-estate

  - name: Thousand-Gun Salute
    finale: true
    text: For Victory Day, rockets line both kerbs, live and laid level to save on pensions. The veterans are wheeled into place. A white glove goes up.
    sign: The anthem has reached its final verse
    severity: severe
    kind: opposition
    careful_test: nerve
    setting: sla
    districts: [mort-central]
    bold: Beat the glove
    careful: Move between the volleys
    helps: [Armoured, High-Performance]
    hinders: [Open]
    passenger: Sing along, and warn of the last note.
    subject: cameras
    icon: radar

  - name: Struck from the Record
    finale: true
    text: Head Office has ruled that tonight did not happen. Towers, sky and witnesses wind away into a black hole in the air. One lane is still true.
    sign: The street signs are going blank, one at a time
    severity: severe
    kind: environment
    test: nerve
    careful_test: drive
    setting: sla
    districts: [mort-central]
    bold: Go while it exists
    careful: Steer by what you remember
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Keep telling the driver their own name.
    subject: sorcery
    icon: rotate-3d-variant

  - name: Close of Business
    finale: true
    text: The ministries are raising their bridges for an audit that will last nine years. Clerks pour back down the last span as it climbs, still filing.
    sign: A great bell, and chains taking the strain
    severity: strong
    kind: environment
    setting: sla
    districts: [mort-central]
    bold: Climb it and fly
    careful: Take the mail ramp
    helps: [High-Performance, Airborne]
    hinders: [Large, Sluggish]
    passenger: Sweep the clerks off the windscreen.
    subject: gap
    icon: bridge
    crowd: true

  - name: Launch Day
    finale: true
    text: The bottle breaks, and half a mile of warship starts down a slipway that crosses the road. The riveters under her were not told. Nor were you.
    sign: A brass band, and wedges being knocked out
    severity: severe
    kind: traffic
    setting: sla
    districts: [industrial-docks]
    bold: Cross ahead of the bow
    careful: Weave through the cradle
    helps: [High-Performance]
    hinders: [Sluggish, Large]
    passenger: Watch the drag chains, and yell when they jump.
    subject: wreck
    icon: ferry

  - name: Cranes Like Dominoes
    finale: true
    text: Crane One faints against Crane Two. All twelve are going down along the quay, a little faster than you can drive, and the last lies across the exit.
    sign: A clang like the end of the world, and then another
    severity: severe
    kind: environment
    districts: [industrial-docks]
    bold: Overtake the collapse
    careful: Slip between their legs
    helps: [Agile, High-Performance]
    hinders: [Large]
    passenger: Call the number of each as it goes.
    subject: crane
    icon: crane

  - name: The Tank Farm Goes Up
    finale: true
    text: Forty fuel tanks blow their lids in order, and the basin catches. Two cliffs of flame lean together over the road, with a thread of night between.
    sign: The firemen pass you, going the other way
    severity: severe
    kind: environment
    test: endurance
    careful_test: drive
    districts: [industrial-docks]
    bold: Aim for the dark thread
    careful: Shelter along the bund
    helps: [Enclosed, Armoured]
    hinders: [Exposed Rider, Open]
    passenger: Beat out the upholstery.
    subject: fire
    icon: fire

  - name: Arriving at This Berth
    finale: true
    text: A Foldship has the wrong address, and is arriving where you are. Decks fade in around you, full of staring troops. In five seconds they will be solid.
    sign: The gulls are perching on something that is not there yet
    severity: strong
    kind: environment
    test: nerve
    careful_test: drive
    setting: sla
    districts: [industrial-docks]
    bold: Drive through the walls
    careful: Keep to the corridors
    helps: [Agile, Small]
    hinders: [Large]
    passenger: Put an arm out, and report when things thicken.
    subject: sorcery
    icon: rotate-3d-variant

  - name: The Sector Is Cleansed
    finale: true
    text: Bombers are burning the sector in stripes, like a lawn. One strip is left, holding you and everything else alive, and they are lining up on it.
    sign: Pigs and Carriens are fleeing side by side
    severity: severe
    kind: opposition
    careful_test: endurance
    setting: sla
    districts: [cannibal-sector]
    bold: Lead the stampede
    careful: Cross on to the hot ash
    helps: [Enclosed, High-Performance]
    hinders: [Open]
    passenger: Track the bombers, and call the drop.
    subject: fire
    icon: fire

  - name: The Manchines’ God
    finale: true
    text: They built it from a power station, and sewed it a skin. Now it takes its first step, and the shadow of the foot covers all the road that is left.
    sign: A hymn, sung by modems
    severity: severe
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [cannibal-sector]
    bold: Beat the footfall
    careful: Join the worshippers
    helps: [Small, Agile]
    hinders: [Large]
    passenger: Cut away the hem as it drags across you.
    subject: giant
    icon: robot

  - name: Harvest Supper
    finale: true
    text: Every clan in the sector lines the last bridge, napkins on. The fires are lit, the nets are rising, and the chief has nearly finished saying grace.
    sign: Ten thousand knives, all being sharpened in time
    severity: strong
    kind: opposition
    test: nerve
    careful_test: drive
    setting: sla
    districts: [cannibal-sector]
    bold: Go before the amen
    careful: Barge along the tables
    helps: [Armoured, Large]
    hinders: [Open]
    passenger: Kick over the cauldrons as you pass.
    subject: gang
    icon: silverware-fork-knife

  - name: The Skyline Falls
    finale: true
    text: Dead towers have stood here for centuries, waiting for a loud noise. Your engines will do. They bow in from both sides, all the way to the horizon.
    sign: Dust is sifting from every sill at once
    severity: severe
    kind: environment
    setting: sla
    districts: [cannibal-sector]
    bold: Full noise down the middle
    careful: Climb over the first down
    helps: [Offroad, Armoured]
    hinders: [High-Performance]
    passenger: Read the shadows, and say which falls first.
    subject: rubble
    icon: office-building-remove

  - name: Sunday’s Implosion
    finale: true
    text: So that is why the streets were empty. A raffle winner presses the button, and forty storeys of old hotel begin to kneel across the only way out.
    sign: Three long hoots, and people on roofs with picnics
    severity: severe
    kind: environment
    districts: [city-centre]
    bold: Get under the penthouse
    careful: Skirt the dust cloud
    helps: [High-Performance, Enclosed]
    hinders: [Sluggish]
    passenger: Hold the wheel straight when it all goes grey.
    subject: rubble
    icon: office-building-remove

  - name: Midnight, on the Bridge
    finale: true
    text: The last bridge is shut because the city’s whole firework display is bolted to it. Half a million people on the banks have just shouted “Three!”
    sign: A huge, happy crowd has started counting
    severity: strong
    kind: environment
    test: nerve
    careful_test: drive
    districts: [city-centre]
    bold: Go up with the rockets
    careful: Follow the spent racks
    helps: [Enclosed, Armoured]
    hinders: [Exposed Rider]
    passenger: Throw out whatever lands inside, fizzing.
    subject: explosion
    icon: firework
    crowd: true

  - name: The Metro Caves In
    finale: true
    text: The avenue drops into the new metro, a block at a time, buses and all. One pair of tram rails still hangs across the pit, and the bolts are popping.
    sign: Parked cars ahead are nodding, and then gone
    severity: severe
    kind: environment
    districts: [city-centre]
    bold: Ride the bare rails
    careful: Down on to the train roof
    helps: [Offroad, Agile]
    hinders: [Large]
    passenger: Lean out and line the wheels up by eye.
    subject: hole
    icon: image-broken-variant

  - name: The City Rises
    finale: true
    text: The City Father has had enough of this chase. He stands up, tall as his towers, takes the avenue by its far end, and lifts it like a whip.
    sign: Every statue has turned to look the same way
    severity: severe
    kind: opposition
    test: nerve
    careful_test: drive
    setting: exalted
    districts: [city-centre]
    bold: Jump the ripple
    careful: Beg right of way
    helps: [Small, Common]
    hinders: [Large]
    passenger: Swear that you were born here, and name the street.
    subject: giant
    icon: billboard

  - name: The Loom Is Cut
    finale: true
    text: Fate has tangled, and Heaven’s spiders are cutting out the knot. Streets drop away in loops. One gold thread leads on, between the open shears.
    sign: The sky has a ladder in it, like a stocking
    severity: severe
    kind: environment
    careful_test: nerve
    setting: exalted
    districts: [city-centre]
    bold: Run the golden thread
    careful: Follow the mending spider
    helps: [Agile, Small]
    hinders: [Large]
    passenger: Tie off the loose ends as they whip by.
    subject: creatures
    icon: spider-thread

  - name: Mayday, All Lanes
    finale: true
    text: A heavy-lift helicopter has lost its tail, and is spinning down on to the road. Its blades span every lane. They take the lamps, then the lorry tops.
    sign: A turbine screaming, and a shadow going round and round
    severity: severe
    kind: traffic
    test: nerve
    careful_test: drive
    districts: [freeway]
    bold: Go beneath the blades
    careful: Chase the high side round
    helps: [Small, High-Performance]
    hinders: [Large, High Centre of Gravity]
    passenger: Pull the driver’s head down at the right moment.
    subject: aircraft
    icon: helicopter

  - name: The Stack Pancakes
    finale: true
    text: A burning tanker has softened the legs of the interchange. Level five drops on to four, and four on to three. Your way out is through the bottom.
    sign: Black smoke ahead, and a flyover with a sag in it
    severity: severe
    kind: environment
    districts: [freeway]
    bold: Dive in at the bottom
    careful: Hug the thickest pier
    helps: [High-Performance, Armoured]
    hinders: [Sluggish]
    passenger: Listen for each deck, and say how many are left.
    subject: gap
    icon: road-variant

  - name: Twister at Exit Nine
    finale: true
    text: A tornado half a mile wide has eaten the outlet mall, and is merging from the right. It will reach the last overpass at about the same time as you.
    sign: The sky is green, and it is raining price tags
    severity: strong
    kind: environment
    careful_test: endurance
    districts: [freeway]
    bold: Cut in front of it
    careful: Creep along the ditch
    helps: [Large, Armoured]
    hinders: [Small, High Centre of Gravity]
    passenger: Warn of incoming cattle.
    subject: whirlwind
    icon: weather-tornado

  - name: The Road Sheds Its Skin
    finale: true
    text: The highway’s god is a serpent, and tonight it moults. Eight lanes split and rear into the clouds. Its head is swinging past the last exit now.
    sign: The white lines have begun to overlap, like scales
    severity: severe
    kind: environment
    setting: exalted
    districts: [freeway]
    bold: Leap off its nose
    careful: Keep to the old skin
    helps: [Offroad, Agile]
    hinders: [High Centre of Gravity]
    passenger: Promise it a resurfacing.
    subject: serpent
    icon: snake

  - name: The Hunt Closes the Road
    finale: true
    text: Five Dragon-Blooded step from their cars and join hands. Stone, flame, thorn, gale and sea climb across the lanes. The sea is running a little late.
    sign: Five colours of light stand up over the next rise
    severity: strong
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: exalted
    districts: [freeway]
    bold: Hit the wet one
    careful: Pass for bystanders
    helps: [Armoured, Common]
    hinders: [Sirens]
    passenger: Shout “Anathema!” and point somewhere else.
    subject: police
    icon: car-multiple

  - name: The Headland Leaves
    finale: true
    text: The whole headland is sliding into the sea, with the road, a vineyard and you on top. The two ends of the tarmac are about to pass each other, once.
    sign: The pines are all leaning, and the chapel has moved
    severity: severe
    kind: environment
    districts: [cliff-road]
    bold: Jump as the ends meet
    careful: Scramble up the vineyard
    helps: [Offroad, High-Performance]
    hinders: [Sluggish]
    passenger: Sight on the far stump of road, and count it in.
    subject: rockfall
    icon: landslide

  - name: The Dam Lets Go
    finale: true
    text: High up the gorge, the dam opens like a pair of doors. A whole lake is on its way down to the one stone bridge, and so are you.
    sign: A siren in the hills, and a cold wet wind
    severity: severe
    kind: environment
    districts: [cliff-road]
    bold: Race it to the bridge
    careful: Take the high mule track
    helps: [High-Performance, Large]
    hinders: [Small]
    passenger: Face upstream and be honest.
    subject: wave
    icon: tsunami

  - name: The Ferry Is Leaving
    finale: true
    text: A slide has taken the road, and the only way round is the ferry. It has cast off. The ramp is still down, with three yards of sea behind it. Four.
    sign: One long blast of a ship’s horn, from below
    severity: strong
    kind: traffic
    districts: [cliff-road]
    bold: Fly for the ramp
    careful: Bounce across the barges
    helps: [High-Performance, Airborne]
    hinders: [Large, Sluggish]
    passenger: Hold the fare up where the deckhand can see it.
    subject: gap
    icon: ferry

  - name: The Sea Collects
    finale: true
    text: The coast was only lent, and the sea god wants it back. He curls over the mountain with wrecks in his beard. The road runs on inside the wave.
    sign: The bay is empty, and the fish are kneeling
    severity: severe
    kind: opposition
    test: nerve
    careful_test: drive
    setting: exalted
    districts: [cliff-road]
    bold: Shoot the curl
    careful: Plead for one more minute
    helps: [Enclosed, High-Performance]
    hinders: [Open]
    passenger: Throw him the most precious thing aboard.
    subject: wave
    icon: tsunami

  - name: The Garda Hatches
    finale: true
    text: The peak was an egg. It falls away in slabs, and a firebird a mile across lifts its wet wings over the road. The first downbeat will melt the coast.
    sign: A tapping, from inside the mountain
    severity: strong
    kind: environment
    careful_test: endurance
    setting: exalted
    districts: [cliff-road]
    bold: Go under the raised wing
    careful: Dodge from shell to shell
    helps: [Enclosed, Agile]
    hinders: [Exposed Rider]
    passenger: Call the wingbeat, and cover your hair.
    subject: birds
    icon: fire

  - name: Ten Seconds to Launch
    finale: true
    text: The only firm ground runs under a row of rockets that are on no map. Frost slides off them, the clamps swing back, and the salt starts to glow.
    sign: A loudspeaker, miles off, reading numbers backwards
    severity: strong
    kind: environment
    test: nerve
    careful_test: drive
    districts: [salt-flats]
    bold: Through the flame trench
    careful: Round by the blast wall
    helps: [High-Performance, Enclosed]
    hinders: [Exposed Rider]
    passenger: Take up the countdown, slightly fast.
    subject: cameras
    icon: radar

  - name: The Mile-Long Freight
    finale: true
    text: Two hundred ore wagons are closing on the only crossing in fifty miles. Whoever is on the wrong side of them will be there for half an hour.
    sign: One headlamp, low down, keeping pace with you
    severity: strong
    kind: traffic
    districts: [salt-flats]
    bold: Cross on the cowcatcher
    careful: Hop the rails further up
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Judge the angle, and say if it is holding.
    subject: train
    icon: train-car-hopper-full

  - name: The Crust Breaks Up
    finale: true
    text: The flat was a lake all along. It cracks from shore to shore, and white rafts tip up out of black brine. A last line of them still leads to land.
    sign: A twang runs under you, out to both horizons
    severity: severe
    kind: environment
    districts: [salt-flats]
    bold: Skip from raft to raft
    careful: Let each one settle
    helps: [Small, Offroad]
    hinders: [Large, Armoured]
    passenger: Throw your weight to whichever end is rising.
    subject: hole
    icon: texture-box
    height: low

  - name: The Sun Looks Down
    finale: true
    text: The Unconquered Sun turns from his game, and sees this chase. Noon lands like a hammer. The last shadow on earth is a lane wide, and shrinking.
    sign: Dawn is breaking on all four sides
    severity: severe
    kind: opposition
    test: nerve
    careful_test: endurance
    setting: exalted
    districts: [salt-flats]
    bold: Cross in his full sight
    careful: Keep inside the shadow
    helps: [Enclosed]
    hinders: [Open]
    passenger: Tell him the truth about why you are here.
    subject: spirit
    icon: white-balance-sunny

  - name: The Edge of Creation
    finale: true
    text: The last boundary stone falls, and the Wyld pours in. The plain turns to birds, to music, to teeth. One strip of salt still believes in itself.
    sign: The horizon has come undone at one end
    severity: strong
    kind: environment
    test: nerve
    careful_test: drive
    setting: exalted
    districts: [salt-flats]
    bold: Insist on a road
    careful: Go from stone to stone
    helps: [Armoured, Offroad]
    hinders: [Open]
    passenger: Trail an iron chain, and recite dull facts.
    subject: sorcery
    icon: rotate-3d-variant

  - name: The Bridge Is Blown
    finale: true
    text: Charges flash along the only bridge, pier after pier. The spans hop, hang, and start to drop. For about four seconds it will still be a road.
    sign: Somebody is running away with an empty cable drum
    severity: severe
    kind: environment
    bold: Take it as it falls
    careful: Ride one span down
    helps: [High-Performance, Airborne]
    hinders: [Sluggish]
    passenger: Shout which span is highest.
    subject: gap
    icon: road-variant

  - name: The Tanker Rolls
    finale: true
    text: A fuel tanker trips, and comes on end over end, spraying fire. Next time it lands it will burst from edge to edge. Just now it is overhead.
    sign: Tyres howling, and a reek of petrol on the wind
    severity: severe
    kind: traffic
    careful_test: nerve
    bold: Pass while it is airborne
    careful: Tuck behind the torn cab
    helps: [Small, Agile]
    hinders: [Large, Exposed Rider]
    passenger: Shut every vent and window.
    subject: truck
    icon: tanker-truck

  - name: The Pylons Go Down
    finale: true
    text: A line of pylons is falling, each dragging the next. The cables come down over the road like a harp, white with lightning, and one still hangs high.
    sign: Every light for miles browns, flares and dies
    severity: strong
    kind: environment
    careful_test: nerve
    bold: Dive under the last loop
    careful: Cross between the flashes
    helps: [Enclosed, Small]
    hinders: [Exposed Rider]
    passenger: Keep everybody’s hands off the metal.
    subject: lightning
    icon: transmission-tower
