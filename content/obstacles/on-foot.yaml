# Obstacles for runners in any built-up place. The passenger line is a companion’s job.
obstacles:
  - name: Just Mopped
    text: A cleaner is working down forty metres of wet corridor, pushing a pink tide ahead of her. She steps round the chalk outline without looking.
    sign: Bleach, with something coppery under it
    severity: minor
    kind: environment
    test: agility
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
    roads: [stairs]
    bold: Outrun the machine
    careful: Haul up the handrail
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Go first, and shout out the missing treads.
    subject: crowd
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
    roads: [interior]
    bold: Over the hotplate
    careful: Move with the porters
    twist: short-cut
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
    roads: [interior]
    bold: Vault the departed
    careful: File past as a mourner
    twist: run-up
    twist_text: Mourners are shown the back way out.
    helps: [Local]
    hinders: [Fleet]
    passenger: Break down and sob on the biggest son.
    subject: bodies
    icon: coffin
    crowd: true
    travel: foot

  - name: Nineteen Floors
    text: The lift died years ago, and so did the people too old for the stairs. Nineteen floors, no lights, and a different smell on every landing.
    sign: OUT OF ORDER, in very faded paint
    severity: strong
    kind: environment
    test: endurance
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
    roads: [stairs, roof]
    bold: Ride it across
    careful: Climb down hand over hand
    twist: short-cut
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
    roads: [roof]
    bold: Walk it upright
    careful: Cling on and shuffle
    twist: short-cut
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
    roads: [interior, stairs]
    bold: Coat over head and run
    careful: Crawl under the smoke
    twist: diversion
    twist_text: The fire is spreading to the next block.
    helps: [Local]
    hinders: [Large]
    passenger: Test each door with the back of your hand.
    subject: fire
    icon: home-alert
    travel: foot

  - name: Raid in Progress
    text: A Shiver breach team is stacked at a door, counting down in whispers. It is the wrong door, and they will shoot the next thing that makes a noise.
    sign: The neighbours are lying on their floors
    severity: severe
    kind: opposition
    test: stealth
    setting: sla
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
