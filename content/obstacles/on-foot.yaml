# Obstacles for runners that several districts share. The passenger line is a companion’s job.
obstacles:
  - name: Just Mopped
    text: A cleaner is working down forty metres of wet corridor, pushing a pink tide ahead of her. She steps round the chalk outline without looking.
    sign: Bleach, with something coppery under it
    severity: minor
    kind: environment
    test: agility
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks, city-centre, freeway]
    roads: [interior]
    bold: Slide the whole way
    careful: Keep to the dry edge
    twist: jump
    twist_text: One good slide carries you to the far end.
    helps: [Small]
    hinders: [Fleet]
    passenger: Give a shove from behind.
    subject: slick
    icon: spray-bottle
    travel: foot

  - name: Surprise Party
    text: The room is dark and full of breathing. A killer’s fan club has laid out a cake and plastic sheeting, and somebody whispers, “That’s him. Get ready.”
    sign: Streamers on a door, and a giggle cut short
    severity: minor
    kind: opposition
    test: stealth
    careful_test: nerve
    setting: sla
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central]
    roads: [interior]
    bold: Beat the light switch
    careful: Stand still among them
    helps: [Small]
    hinders: [Large]
    passenger: Whisper that he is coming by the other door.
    subject: crowd
    icon: drama-masks
    travel: foot

  - name: Revolving Door
    text: Security has hit the alarm, and the revolving door is grinding to a lock. A man caught by the arm is all that keeps it open.
    sign: A motor strains under an alarm bell
    severity: minor
    kind: traffic
    test: agility
    careful_test: endurance
    districts: [downtown, suburbia, uptown, mort-central, city-centre]
    roads: [interior, pavement]
    bold: Dive through the gap
    careful: Force it round by hand
    twist: closing
    twist_text: It has one more turn left in it.
    helps: [Small]
    hinders: [Burdened]
    passenger: Put your shoulder to the glass.
    subject: door
    icon: rotate-360
    crowd: true
    travel: foot

  - name: Wardrobe on the Landing
    text: Two brothers have wedged a wardrobe in the turn of the stairs. It is far too heavy, it is dripping, and both of them stop to look at you.
    sign: Grunting, and a thump on every step
    severity: minor
    kind: traffic
    test: agility
    careful_test: endurance
    districts: [downtown, lower-downtown, suburbia, uptown, industrial-docks, city-centre, freeway, cliff-road, salt-flats]
    roads: [stairs]
    bold: Scramble over the top
    careful: Take a corner and heave
    twist: jam
    twist_text: Nobody passes until it shifts.
    helps: [Small]
    hinders: [Large]
    passenger: Tell them that you have seen nothing.
    subject: cargo
    icon: wardrobe
    travel: foot

  - name: Wrong Escalator
    text: The one working escalator runs against you, packed with a night shift asleep on its feet. Several treads are missing, and the gears show through.
    sign: A squeal of dry machinery
    severity: minor
    kind: environment
    test: endurance
    setting: sla
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central]
    roads: [stairs]
    bold: Outrun the machine
    careful: Haul up the handrail
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Go first, and shout out the missing treads.
    subject: ladder
    icon: escalator
    crowd: true
    travel: foot

  - name: Baby Finally Asleep
    text: A man fills the doorway, rocking a bundle, a length of pipe under his arm. He puts a finger to his lips. The bundle has been quiet for days.
    sign: A lullaby, hoarse from repeating
    severity: minor
    kind: opposition
    test: stealth
    careful_test: nerve
    setting: sla
    districts: [downtown, lower-downtown, suburbia, cannibal-sector, industrial-docks]
    roads: [stairs, interior]
    bold: Sprint on tiptoe
    careful: Edge past, eyes down
    twist: ambush
    twist_text: Linger, and he decides that you woke her.
    helps: [Small]
    hinders: [Burdened]
    passenger: Tell him softly that she is beautiful.
    subject: door
    icon: baby-carriage
    travel: foot

  - name: The Dog Walker
    text: A servant is being towed along by nine Karma-bred attack dogs, each insured for more than she is. The leads are stapled to her sleeves.
    sign: Barking, in nine identical voices
    severity: minor
    kind: traffic
    test: agility
    careful_test: nerve
    setting: sla
    districts: [suburbia, uptown, mort-central]
    roads: [pavement]
    bold: Hurdle the leads
    careful: Walk, and show no fear
    twist: clinging
    twist_text: One hangs on to your calf.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Say “sit” as though you own them.
    subject: beast
    icon: dog-service
    travel: foot

  - name: A Minute of Your Time
    text: A smiling man with a cool box falls in beside you and asks your blood group. His two colleagues have opened the back of a van.
    sign: "Leaflets underfoot: CASH FOR KIDNEYS"
    severity: minor
    kind: opposition
    test: nerve
    careful_test: agility
    setting: sla
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [pavement]
    bold: Run straight at him
    careful: Twist away down a passage
    twist: detour
    twist_text: The van blocks the straight way.
    helps: [Large]
    hinders: [Local]
    passenger: Cough on him, wetly.
    subject: killer
    icon: incognito
    travel: foot

  - name: Washing Lines
    text: Row on row of hospital sheets hang across the roof, grey and never dry. Behind one of them, the roof stops.
    sign: Wet cloth, cracking in the wind
    severity: minor
    kind: environment
    test: agility
    districts: [downtown, industrial-docks, city-centre, freeway, cliff-road]
    roads: [roof]
    bold: Charge the laundry
    careful: Lift each hem first
    twist: brink
    twist_text: There is no parapet.
    helps: [Local]
    hinders: [Large]
    passenger: Drop flat and look under the sheets.
    subject: laundry
    icon: tshirt-crew
    travel: foot

  - name: The Pigeon Loft
    text: The only meat on the block roosts up here, scabbed and restless, in crates along the walkway. Its owner sleeps in the middle with a shotgun.
    sign: Ammonia, strong enough to taste
    severity: minor
    kind: environment
    test: stealth
    setting: sla
    districts: [downtown, cannibal-sector, industrial-docks]
    roads: [roof]
    bold: Ghost past at a run
    careful: Crawl, and do not cough
    twist: spread
    twist_text: They go up in the next runner’s face.
    helps: [Small]
    hinders: [Burdened]
    passenger: Ease the gun out of his reach.
    subject: birds
    icon: bird
    travel: foot

  - name: Aerial Thicket
    text: Tenants who cannot afford food still put up aerials. Hundreds bristle across the roof, rusted to points and wired straight into the mains.
    sign: Sparks crawl along the skyline
    severity: minor
    kind: environment
    test: agility
    setting: sla
    districts: [downtown, suburbia, industrial-docks]
    roads: [roof]
    bold: Snap a path through
    careful: Stoop under the wires
    twist: toll
    twist_text: Rust and current both leave a mark.
    helps: [Small]
    hinders: [Large]
    passenger: Bend the big one back and hold it.
    subject: cables
    icon: antenna
    travel: foot

  - name: The Long Queue
    text: They have queued since four for a clinic that sees ten a day. At the sight of someone pushing in, the sick link arms.
    sign: Coughing, all the way round the corner
    severity: minor
    kind: opposition
    test: endurance
    careful_test: stealth
    setting: sla
    districts: [downtown, lower-downtown, industrial-docks]
    roads: [pavement, stairs]
    bold: Shove through the line
    careful: Shuffle in among them
    twist: cover
    twist_text: Nobody looks twice at one more patient.
    helps: [Local]
    hinders: [Burdened]
    passenger: Call out that another door has opened.
    subject: crowd
    icon: human-queue
    crowd: true
    travel: foot

  - name: Chilli Hits the Pan
    text: To hide what the meat is, a cook tips a whole sack of chillies into smoking oil. The cloud rolls over you like riot gas.
    sign: People coming the other way, weeping
    severity: minor
    kind: environment
    test: endurance
    districts: [downtown, lower-downtown, suburbia, cannibal-sector, industrial-docks, city-centre, freeway, cliff-road, salt-flats]
    roads: [pavement, interior]
    bold: Run it on one lungful
    careful: Go round by the sinks
    twist: clinging
    twist_text: Your eyes swell shut.
    helps: [Local]
    hinders: [Large]
    passenger: Take a sleeve and lead, eyes streaming.
    subject: smoke
    icon: chili-hot
    travel: foot

  - name: Dinner Service
    text: The kitchen is one greasy aisle of flames and cleavers, worked by people locked in since noon. One is turning round with a vat of boiling stock.
    sign: Somebody is screaming table numbers
    severity: strong
    kind: traffic
    test: agility
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central, industrial-docks, city-centre, freeway, cliff-road]
    roads: [interior]
    bold: Over the hotplate
    careful: Move with the porters
    twist: bypass
    twist_text: The bin hatch opens on another street.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Roar “behind you” all the way through.
    subject: fire
    icon: pot-steam
    crowd: true
    travel: foot

  - name: The Cold Store
    text: The door thuds shut on a hall of Karma’s spare bodies, hanging in bags by size. Your wet clothes stiffen. Third from the end is one with your face.
    sign: Frost has grown right across a door
    severity: strong
    kind: environment
    test: endurance
    careful_test: stealth
    setting: sla
    districts: [downtown, lower-downtown, uptown, mort-central, industrial-docks]
    roads: [interior]
    bold: Barge them aside
    careful: Slip between the rows
    twist: cover
    twist_text: Hang still, and you are stock.
    helps: [Large]
    hinders: [Small]
    passenger: Chip the ice off the far handle.
    subject: bodies
    icon: snowflake
    travel: foot

  - name: Night Watchman
    text: The guard has his back to you and a shotgun on the desk. He is replaying what he did to the last intruder, and you are on the next screen along.
    sign: A man chuckles to himself in blue light
    severity: strong
    kind: opposition
    test: stealth
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central, industrial-docks, city-centre, freeway, cliff-road, salt-flats]
    roads: [interior, stairs]
    bold: Dash behind his chair
    careful: Keep to the blind spots
    twist: diversion
    twist_text: His knee is on the shutter button.
    helps: [Local]
    hinders: [Large]
    passenger: Ring his desk and keep him talking.
    subject: cameras
    icon: cctv
    travel: foot

  - name: Open Coffin
    text: You burst in on a wake, between the widow and what was found of her husband. Four sons have just sworn to kill whoever comes for the debt.
    sign: A hymn comes through the wall
    severity: strong
    kind: opposition
    test: nerve
    careful_test: stealth
    districts: [downtown, lower-downtown, suburbia, industrial-docks, city-centre, freeway, cliff-road, salt-flats]
    roads: [interior]
    bold: Vault the departed
    careful: File past as a mourner
    twist: run-up
    twist_text: Mourners are shown the back way out.
    helps: [Local]
    hinders: [Fleet]
    passenger: Break down and sob on the biggest son.
    subject: bodies
    icon: candle
    crowd: true
    travel: foot

  - name: Nineteen Floors
    text: The lift died years ago, and so did the people too old for the stairs. Nineteen floors, no lights, and a different smell on every landing.
    sign: OUT OF ORDER, in very faded paint
    severity: strong
    kind: environment
    test: endurance
    setting: sla
    districts: [downtown, cannibal-sector]
    roads: [stairs]
    bold: Three steps at a time
    careful: Find a rhythm
    twist: run-up
    twist_text: You reach the top with breath to spare.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Take the weight and count off the floors.
    subject: ladder
    icon: stairs-up
    travel: foot

  - name: Rusted Fire Escape
    text: At your first step, the fire escape tears loose and swings out over the street. Bolts ring off the landings, all the way down.
    sign: Orange stains run down from every bolt
    severity: strong
    kind: environment
    test: agility
    districts: [downtown, cannibal-sector, industrial-docks, city-centre, freeway]
    roads: [stairs, roof]
    bold: Ride it across
    careful: Climb down hand over hand
    twist: bypass
    twist_text: It comes to rest on the next block.
    helps: [Small]
    hinders: [Large]
    passenger: Hook a leg through a window and hang on.
    subject: ladder
    icon: ladder
    travel: foot

  - name: Stairwell Court
    text: The Krosstown Traffic gang hold court on these steps, seated in order of kills. Tonight’s defendant goes over the rail as you arrive.
    sign: A child sees you and runs upstairs to tell
    severity: strong
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [downtown, lower-downtown, industrial-docks]
    roads: [stairs]
    bold: Step over the judge
    careful: Sidle through the gallery
    twist: ambush
    twist_text: Every step has a razor on it.
    helps: [Local]
    hinders: [Burdened]
    passenger: Announce your friend as a Contract Killer.
    subject: gang
    icon: gavel
    travel: foot

  - name: Shift Change
    text: A hooter sounds, and six hundred workers pour out of the gates, grey to the eyes. There is one bus home, and nobody stops for the fallen.
    sign: Factory gates, rattling on their bolts
    severity: strong
    kind: traffic
    test: endurance
    careful_test: agility
    setting: sla
    districts: [downtown, lower-downtown, mort-central, industrial-docks]
    roads: [pavement, stairs]
    bold: Butt through the tide
    careful: Climb along the fence
    twist: closing
    twist_text: The crush shuts behind the first one in.
    helps: [Large]
    hinders: [Small]
    passenger: Go in front, elbows out.
    subject: crowd
    icon: account-hard-hat
    crowd: true
    travel: foot

  - name: Stop and Search
    text: Officers have a dozen people against the wall and one on the ground, not moving. They need two more, and are picking anyone out of breath.
    sign: People turn that corner, and come straight back
    severity: strong
    kind: opposition
    test: stealth
    setting: sla
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [pavement]
    bold: Stroll through the cordon
    careful: Borrow a family
    twist: diversion
    twist_text: They are taping off the next street.
    helps: [Local]
    hinders: [Burdened]
    passenger: Get yourself searched, at great length.
    subject: police
    icon: police-badge
    travel: foot

  - name: Six Lanes, No Crossing
    text: The pavement ends at six lanes of freight, and the drivers are fined for braking. Dead flowers are wired to the railing, layer on layer.
    sign: A steady roar, and spray above the rooftops
    severity: severe
    kind: traffic
    test: nerve
    careful_test: agility
    setting: sla
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [pavement]
    bold: Run and don’t look
    careful: One lane at a time
    twist: brink
    twist_text: Not one of them will swerve.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Watch the headlamps and shout when.
    subject: traffic
    icon: car-multiple
    travel: foot

  - name: The Long Trench
    text: The pavement has been dug up and abandoned. At the bottom, a cut cable fizzes in a foot of water, beside the last person who tried the plank.
    sign: Fallen barriers, and a blue flicker from below
    severity: strong
    kind: environment
    test: agility
    roads: [pavement]
    bold: Clear it in one
    careful: Go round by the far end
    twist: detour
    twist_text: It runs the length of the street.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Make a stirrup of your hands.
    subject: roadworks
    icon: shovel
    travel: foot

  - name: Glass Roof
    text: The next roof is filthy glass on thin iron ribs, and a crack runs out from under your foot. Far below, rows of heads are bent over sewing machines.
    sign: Light shining upwards into the rain
    severity: strong
    kind: environment
    test: nerve
    careful_test: agility
    districts: [downtown, uptown, mort-central, industrial-docks, city-centre]
    roads: [roof]
    bold: Run before it gives
    careful: Toe along the ribs
    twist: closing
    twist_text: The panes fall in behind the first across.
    helps: [Small]
    hinders: [Large]
    passenger: Spread your coat over the worst pane.
    subject: glass
    icon: window-closed-variant
    crowd: true
    travel: foot

  - name: Sliding Slates
    text: The roof is steep, wet and rotten. One slate goes, then all of them, and you hear how long they take to reach the street.
    sign: Something smashes far below, then something else
    severity: strong
    kind: environment
    test: agility
    districts: [downtown, suburbia, cannibal-sector, city-centre, cliff-road]
    roads: [roof]
    bold: Ride them off the edge
    careful: Haul along the ridge
    twist: jump
    twist_text: The slide throws you over the alley.
    helps: [Local]
    hinders: [Burdened]
    passenger: Anchor a belt round the chimney.
    subject: rockfall
    icon: home-roof
    travel: foot

  - name: Searchlight
    text: Third Eye is combing the roofs for a serial killer, with a marksman aboard and a slot to fill. At this range, anybody running will do.
    sign: A white beam, walking across the chimneys
    severity: strong
    kind: opposition
    test: agility
    careful_test: stealth
    setting: sla
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [roof]
    bold: Run just behind the beam
    careful: Freeze against a stack
    twist: cover
    twist_text: Outside the beam, they are blind.
    helps: [Fleet]
    hinders: [Large]
    passenger: Throw a coat where the beam will find it.
    subject: searchlight
    icon: spotlight-beam
    travel: foot

  - name: Extractor Row
    text: The ward’s crematorium vents up here, and the Shivers have had a busy night. The air scalds, and every handhold is furred with grey fat.
    sign: Warm ash, falling with the rain
    severity: strong
    kind: environment
    test: endurance
    setting: sla
    districts: [downtown, industrial-docks]
    roads: [roof]
    bold: Take the heat
    careful: Crawl below the vents
    helps: [Local]
    hinders: [Large]
    passenger: Jam the worst fan with something you will miss.
    subject: pipes
    icon: fan
    travel: foot

  - name: The Gap
    text: Four metres of nothing, and then the next roof. There are fingernail marks in the far gutter.
    sign: The roofs ahead, with a black line between them
    severity: severe
    kind: environment
    test: agility
    careful_test: endurance
    districts: [downtown, suburbia, uptown, mort-central, cannibal-sector, industrial-docks, city-centre, freeway, cliff-road]
    roads: [roof]
    bold: Jump
    careful: Hang from the cable
    twist: jump
    twist_text: The far roof is lower, and you land running.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Go first and hold out an arm.
    subject: gap
    icon: run-fast
    travel: foot

  - name: Crane Jib
    text: The only way on is the arm of a crane, one boot wide and humming in the wind. You are halfway out when it starts to turn.
    sign: A red lamp, swaying out over nothing
    severity: severe
    kind: environment
    test: nerve
    careful_test: endurance
    districts: [downtown, uptown, mort-central, industrial-docks, city-centre]
    roads: [roof]
    bold: Walk it upright
    careful: Cling on and shuffle
    twist: bypass
    twist_text: It swings you over a whole block.
    helps: [Small]
    hinders: [Burdened]
    passenger: Keep talking, so that nobody looks down.
    subject: crane
    icon: crane
    travel: foot

  - name: Assassin at Work
    text: A Contract Killer kneels at the parapet with a rifle, waiting for the adverts to end. Your way is across her sights. Her cameraman has seen you.
    sign: A sponsor’s banner, rigged on an empty roof
    severity: severe
    kind: opposition
    test: stealth
    careful_test: nerve
    setting: sla
    districts: [downtown, suburbia, uptown, mort-central, cannibal-sector, industrial-docks]
    roads: [roof]
    bold: Flit under the barrel
    careful: Hold still for her shot
    twist: ambush
    twist_text: She warms up on whatever keeps still.
    helps: [Small]
    hinders: [Large]
    passenger: Draw the camera off to the far side.
    subject: killer
    icon: crosshairs-gps
    travel: foot

  - name: Water Tank Gives Way
    text: A leg buckles under the rooftop tank. Out come ten tonnes of water, and the reason that the tenants have all been ill.
    sign: Rivets popping, one after another
    severity: severe
    kind: environment
    test: endurance
    districts: [downtown, industrial-docks, city-centre, freeway]
    roads: [roof, stairs]
    bold: Ride the torrent
    careful: Hug a pipe and hold on
    twist: toll
    twist_text: It hits every corner with you.
    helps: [Large]
    hinders: [Small]
    passenger: Get a fistful of collar and do not let go.
    subject: wave
    icon: storage-tank
    travel: foot

  - name: The Missing Flight
    text: Scrap thieves have had the stairs. They start again a floor lower, across the well, and somebody far below has been calling for a long time.
    sign: Footsteps ahead that stop, with no landing
    severity: severe
    kind: environment
    test: agility
    districts: [downtown, lower-downtown, cannibal-sector, industrial-docks, city-centre, freeway, cliff-road, salt-flats]
    roads: [stairs]
    bold: Leap the stairwell
    careful: Dangle and drop
    twist: brink
    twist_text: The well goes down to the basement.
    helps: [Fleet]
    hinders: [Large]
    passenger: Light the far side and call the distance.
    subject: gap
    icon: stairs-down
    travel: foot

  - name: Piano Descending
    text: A shout from the bailiffs above, then a chord. The piano takes the turn, takes the man who was holding it, and fills the stairs from wall to rail.
    sign: Upstairs, a woman pleads over creaking ropes
    severity: severe
    kind: traffic
    test: agility
    districts: [downtown, suburbia, uptown, mort-central, city-centre, cliff-road]
    roads: [stairs]
    bold: Leap it as it comes
    careful: Hang outside the rail
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Yell to the bailiffs to hang on to the last rope.
    subject: cargo
    icon: piano
    travel: foot

  - name: Burning Tenement
    text: The landlord has lit it for the insurance, and chained the exits to be sure. Smoke is down to waist height. Every door has someone behind it.
    sign: The paint on this side is blistering
    severity: severe
    kind: environment
    test: endurance
    districts: [downtown, lower-downtown, industrial-docks, city-centre]
    roads: [interior, stairs]
    bold: Coat over head and run
    careful: Crawl under the smoke
    twist: diversion
    twist_text: The fire is spreading to the next block.
    helps: [Local]
    hinders: [Large]
    passenger: Test each door with the back of your hand.
    subject: fire
    icon: fire
    travel: foot

  - name: Raid in Progress
    text: A Shiver breach team is stacked at a door, counting down in whispers. It is the wrong door, and they will shoot the next thing that makes a noise.
    sign: The neighbours are lying on their floors
    severity: severe
    kind: opposition
    test: stealth
    setting: sla
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [interior, stairs]
    bold: Go in with the bang
    careful: Tag on to the back
    twist: run-up
    twist_text: They clear every room ahead of you.
    helps: [Local]
    hinders: [Fleet]
    passenger: Copy their hand signals and wave your friend on.
    subject: police
    icon: shield-account
    travel: foot

  - name: Lift Shaft
    text: The doors open on greasy cables and a cold draught. The way on is across the shaft, and something heavy is coming down it in the dark.
    sign: A lift bell, ringing over and over
    severity: severe
    kind: environment
    test: agility
    careful_test: nerve
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central, cannibal-sector, industrial-docks, city-centre]
    roads: [interior]
    bold: Swing on the cable
    careful: Flatten on the ledge
    helps: [Small]
    hinders: [Burdened]
    passenger: Hold the doors apart with your whole body.
    subject: hole
    icon: elevator-passenger
    travel: foot

  - name: Let Off the Chain
    text: Two fighting dogs doze in the only gateway, with a boot between them and a foot in the boot. Their chains are not attached to anything.
    sign: Half a warning sign, with tooth marks
    severity: severe
    kind: opposition
    test: agility
    careful_test: stealth
    roads: [pavement, interior]
    bold: Hurdle them both
    careful: Circle round downwind
    twist: detour
    twist_text: Downwind is the far side of the yard.
    helps: [Fleet]
    hinders: [Large]
    passenger: Wrap your arm in a coat and offer it.
    subject: beast
    icon: dog
    travel: foot

  - name: Falling Glass
    text: A bomb goes off thirty floors up. For three seconds nothing happens, and everyone around you tips back their head to look.
    sign: Two men leave a lobby, checking their watches
    severity: severe
    kind: environment
    test: agility
    districts: [downtown, uptown, mort-central, city-centre]
    roads: [pavement]
    bold: Outrun the glass
    careful: Doorway to doorway
    helps: [Fleet]
    hinders: [Large]
    passenger: Seize a table and hold it overhead.
    subject: glass
    icon: glass-fragile
    travel: foot

  - name: Closing Time Brawl
    text: A squad of Frothers has been refused one last drink. The fight fills the pavement, the claymores are out, and Third Eye is taking bets.
    sign: A bar stool skids into view, to bagpipes
    severity: severe
    kind: opposition
    test: endurance
    careful_test: agility
    setting: sla
    districts: [downtown, lower-downtown, suburbia, uptown, industrial-docks]
    roads: [pavement]
    bold: Go in swinging
    careful: Crawl through the legs
    twist: toll
    twist_text: Nobody gets through without bleeding.
    helps: [Large]
    hinders: [Small]
    passenger: Shout that the next round is on you.
    subject: gang
    icon: glass-mug-variant
    crowd: true
    travel: foot

  - name: Live Cable
    text: A stolen power line has come loose and is thrashing about at ankle height. Each time that it touches anything, the lights dip.
    sign: A fizzing, and lamps that flicker in time
    severity: minor
    kind: environment
    test: agility
    roads: [interior, stairs, pavement, roof]
    bold: Skip it like a rope
    careful: Wait for it to lie still
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Pin it down with something dry.
    subject: cables
    icon: power-plug
    travel: foot

  - name: Rats Underfoot
    text: Something has died here, and its mourners are ankle deep. They look up from their work together, and a few start towards your laces.
    sign: Squeaking, and a sweetish smell
    severity: minor
    kind: traffic
    test: nerve
    roads: [interior, stairs, pavement]
    bold: Stamp straight through
    careful: Shuffle along the edge
    twist: clinging
    twist_text: One has gone up your trouser leg.
    helps: [Large]
    hinders: [Small]
    passenger: Throw your lunch the other way.
    subject: vermin
    icon: rodent
    travel: foot

  - name: Grease Trail
    text: Somebody dragged a leaking drum along here, and fell over twice. You can see just where, from the shape of the smears.
    sign: A black shine, and one lost shoe
    severity: minor
    kind: environment
    test: agility
    roads: [stairs, pavement, roof]
    bold: Skate along it
    careful: Step in the dry patches
    twist: jump
    twist_text: You come off the end at twice the speed.
    helps: [Small]
    hinders: [Large]
    passenger: Fling down a coat to tread on.
    subject: slick
    icon: spray-bottle
    travel: foot

  - name: The Lookout
    text: A boy sits on a crate with a whistle in his teeth, paid by the stranger. Whoever pays him is close by, loading something heavy.
    sign: Two short whistles, answered by one
    severity: strong
    kind: opposition
    test: stealth
    roads: [interior, stairs, pavement, roof]
    bold: Reach him before he blows
    careful: Creep behind the crate
    twist: ambush
    twist_text: His friends come for whoever dawdles.
    helps: [Local]
    hinders: [Large]
    passenger: Stroll up and ask him the time.
    subject: barricade
    icon: human-child
    travel: foot

  - name: Split Steam Pipe
    text: A lagged pipe has opened along its seam, and screams across the way in bursts. The paint opposite is hanging off in ribbons.
    sign: A kettle’s shriek, far too loud
    severity: strong
    kind: environment
    test: endurance
    roads: [interior, stairs, roof]
    bold: Dash between two bursts
    careful: Crawl beneath the jet
    twist: cover
    twist_text: Nobody can see a thing in the vapour.
    helps: [Small]
    hinders: [Burdened]
    passenger: Lean on the stopcock.
    subject: pipes
    icon: pipe-leak
    travel: foot

  - name: Razor Wire
    text: Three bright coils have been strung across since yesterday. Rags flutter all along the top one, and so does most of a glove.
    sign: A thin jingling, like cheap bracelets
    severity: severe
    kind: environment
    test: agility
    roads: [stairs, pavement, roof]
    bold: Dive over the top
    careful: Unpick a way under
    twist: toll
    twist_text: It keeps a strip of everyone.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Lie across it, and be walked on.
    subject: fence
    icon: fence
    travel: foot

  - name: Tripwire
    text: Something tugs at your shin, and goes click. A shotgun is taped up at chest height, and the string runs on to five more.
    sign: A chalked skull, with an arrow under it
    severity: severe
    kind: opposition
    test: nerve
    roads: [interior, stairs, pavement, roof]
    bold: Outrun the whole row
    careful: Lift each foot clear
    twist: run-up
    twist_text: The rest of the string is easy to see.
    helps: [Local]
    hinders: [Large]
    passenger: Hold the line taut, and do not sneeze.
    subject: explosion
    icon: mine
    travel: foot

  - name: Rotten Boards
    text: The planks ahead are soft as cake, and one has a leg-shaped hole in it. Crumbs of wood patter down for a long while underneath.
    sign: Creaking, with nobody there to cause it
    severity: severe
    kind: environment
    test: agility
    roads: [interior, stairs, roof]
    bold: Be gone before they break
    careful: Follow the line of nails
    twist: closing
    twist_text: They will bear one more crossing.
    helps: [Small]
    hinders: [Large]
    passenger: Call out where the joists run.
    subject: hole
    icon: ladder
    travel: foot

  - name: Stacked Empties
    text: A year of empty bottles has been stacked here in crates, higher than your head. The pile chimes softly at every footfall.
    sign: Stale beer, and a clink
    severity: minor
    kind: environment
    test: stealth
    roads: [interior, stairs, pavement]
    bold: Barge by and let it fall
    careful: Breathe in and slide past
    twist: spread
    twist_text: The next runner gets the broken glass.
    helps: [Small]
    hinders: [Large]
    passenger: Steady the top crate.
    subject: cargo
    icon: package-variant
    travel: foot

  - name: Wet Paint
    text: A painter is up a ladder that spans the way, with a full tin on every rung. He is deaf, and leaning out as far as he can.
    sign: Turpentine, and tuneless humming
    severity: minor
    kind: traffic
    test: agility
    roads: [stairs, pavement, roof]
    bold: Shoot between the legs
    careful: Edge round the foot
    twist: clinging
    twist_text: You leave yellow footprints for a mile.
    helps: [Small]
    hinders: [Large]
    passenger: Hold the ladder for him.
    subject: ladder
    icon: ladder
    travel: foot

  - name: Wasps’ Nest
    text: A grey paper ball the size of a torso hangs just where your head will be. Someone has lately thrown a stone at it.
    sign: A drone that you feel in your fillings
    severity: minor
    kind: environment
    test: nerve
    roads: [interior, stairs, roof]
    bold: Head down and pelt
    careful: Move like a sleepwalker
    twist: spread
    twist_text: They take it out on the one behind.
    helps: [Fleet]
    hinders: [Large]
    passenger: Blow smoke at the hole.
    subject: vermin
    icon: bee
    travel: foot

  - name: Pitch and Toss
    text: Five people crouch round a blanket with a month’s wages on it. There is nowhere to tread but the money, and each is kneeling on a knife.
    sign: A rattle, a hush, and a groan
    severity: minor
    kind: opposition
    test: nerve
    roads: [interior, stairs, pavement]
    bold: Tread on the stakes
    careful: Wait out the throw
    helps: [Local]
    hinders: [Burdened]
    passenger: Toss in a coin, and call sevens.
    subject: gang
    icon: cards-playing
    travel: foot

  - name: Lights Out
    text: The last bulb pops, and the dark is total. You had one glimpse of what lies ahead, and some of it had edges.
    sign: A filament buzzing, and turning brown
    severity: strong
    kind: environment
    test: nerve
    roads: [interior, stairs]
    bold: Run it from memory
    careful: Go by your fingertips
    twist: cover
    twist_text: Stand still, and you have vanished.
    helps: [Local]
    hinders: [Fleet]
    passenger: Strike your last match.
    subject: tunnel
    icon: lightbulb-off
    travel: foot

  - name: Padlocked Gate
    text: A spiked gate closes the way, with a chain through it that would hold a ship. The gap at the top is greased.
    sign: A notice, mostly threats
    severity: strong
    kind: environment
    test: endurance
    roads: [interior, stairs, pavement]
    bold: Swarm over the spikes
    careful: Bend a bar and wriggle
    twist: closing
    twist_text: The first one over can wedge it.
    helps: [Small]
    hinders: [Burdened]
    passenger: Throw a jacket over the points.
    subject: gate
    icon: gate
    travel: foot

  - name: Burning Rubbish
    text: Someone is burning the plastic off a heap of stolen flex. The smoke lies flat across the way, green at the edges, and flies drop out of it.
    sign: A taste of pennies at the back of the throat
    severity: strong
    kind: environment
    test: endurance
    roads: [pavement, roof, stairs]
    bold: One breath, and through
    careful: Go low, under a sleeve
    twist: cover
    twist_text: No eye can follow you into that.
    helps: [Large]
    hinders: [Small]
    passenger: Kick the heap apart.
    subject: smoke
    icon: smoke
    travel: foot

  - name: Mistaken Identity
    text: “That’s the one,” says a woman with a black eye, and points at you. Her brothers put down their sandwiches.
    sign: Raised voices, describing somebody
    severity: strong
    kind: opposition
    test: nerve
    roads: [pavement, interior, roof]
    bold: Keep coming, and roar
    careful: Show them your face
    twist: detour
    twist_text: They want to walk you home and check.
    helps: [Large]
    hinders: [Local]
    passenger: Swear that you were together all day.
    subject: gang
    icon: hand-pointing-right
    travel: foot

  - name: Builders’ Planks
    text: Repairs stopped here when the money did. What is left is a run of loose planks on rusty poles, each one a see-saw.
    sign: Torn sheeting, slapping against poles
    severity: strong
    kind: environment
    test: agility
    roads: [roof, stairs, pavement]
    bold: Keep ahead of the tilt
    careful: Test each board first
    twist: jump
    twist_text: The last plank throws you well forward.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Sit on the other end.
    subject: scaffold
    icon: hammer-wrench
    travel: foot

  - name: Leaking Gas
    text: A cylinder lies on its side with the valve knocked off, furred with frost. One spark would do it, and there are nails in your boots.
    sign: Rotten eggs, and a steady hiss
    severity: severe
    kind: environment
    test: stealth
    roads: [interior, stairs, pavement]
    bold: Trust to luck and leg it
    careful: Go through in your socks
    twist: diversion
    twist_text: When it blows, it takes the next way too.
    helps: [Small]
    hinders: [Burdened]
    passenger: Carry the boots.
    subject: explosion
    icon: gas-cylinder
    travel: foot

  - name: The Wall Lets Go
    text: A crack runs up the brickwork beside you, faster than you are running. The whole face leans out, almost politely, and blots out the light.
    sign: Mortar trickling, in several places
    severity: severe
    kind: environment
    test: agility
    roads: [pavement, stairs, roof]
    bold: Beat it to the corner
    careful: Stand where the window is
    twist: closing
    twist_text: After that, there is only a heap.
    helps: [Fleet]
    hinders: [Large]
    passenger: Scream which way it is falling.
    subject: rubble
    icon: wall
    travel: foot

  - name: Somebody Else’s Hit
    text: Two people in raincoats are finishing a job, and the job is still twitching. They were promised that nobody ever comes this way.
    sign: Three coughs, too evenly spaced
    severity: severe
    kind: opposition
    test: stealth
    roads: [pavement, interior, roof]
    bold: Run between the guns
    careful: Freeze until they reload
    twist: ambush
    twist_text: They are thorough about witnesses.
    helps: [Small]
    hinders: [Large]
    passenger: Set off an alarm somewhere else.
    subject: gang
    icon: pistol
    travel: foot
