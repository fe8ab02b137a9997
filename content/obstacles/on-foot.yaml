# Obstacles for runners in any built-up place. The passenger line is a companion’s job.
obstacles:
  - name: Just Mopped
    text: A cleaner has finished forty metres of corridor and is admiring the shine. She sees your boots and tightens her grip on the mop.
    severity: minor
    kind: environment
    test: agility
    roads: [interior]
    bold: Slide the whole way
    careful: Keep to the dry edge
    helps: [Small]
    hinders: [Fleet]
    passenger: Take the blame, and the mop, full in the face.
    icon: spray-bottle
    travel: foot

  - name: Surprise Party
    text: The room is pitch dark and full of people breathing. Someone whispers that this must be him now.
    severity: minor
    kind: opposition
    test: stealth
    roads: [interior]
    bold: Beat the light switch
    careful: Hide with the guests
    helps: [Small]
    hinders: [Large]
    passenger: Be the birthday boy.
    icon: cake-variant
    travel: foot

  - name: Revolving Door
    text: The door is turning at the pace of the old gentleman inside it. He has been round twice already.
    severity: minor
    kind: traffic
    test: agility
    roads: [interior, pavement]
    bold: Dive in and spin it
    careful: Take the next wedge
    helps: [Small]
    hinders: [Burdened]
    passenger: Escort him out by the elbow.
    icon: rotate-360
    crowd: true
    travel: foot

  - name: Wardrobe on the Landing
    text: Two brothers have wedged a wardrobe in the turn of the stairs. They have stopped speaking to each other.
    severity: minor
    kind: traffic
    test: agility
    roads: [stairs]
    bold: Go through its back
    careful: Wriggle underneath
    helps: [Small]
    hinders: [Large]
    passenger: Take a corner and shout “lift”.
    icon: wardrobe
    travel: foot

  - name: Wrong Escalator
    text: The only escalator that works is going the other way. It is very long, and everyone on it has an opinion.
    severity: minor
    kind: environment
    test: endurance
    roads: [stairs]
    bold: Outrun the machine
    careful: Trudge the dead one
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Go first, bawling “stand on the right”.
    icon: escalator
    crowd: true
    travel: foot

  - name: Baby Finally Asleep
    text: A hollow-eyed father sits on the steps with a sleeping baby and a length of pipe. He raises one finger to his lips.
    severity: minor
    kind: opposition
    test: stealth
    roads: [stairs, interior]
    bold: Sprint on tiptoe
    careful: Boots off and creep
    helps: [Small]
    hinders: [Burdened]
    passenger: Hum a lullaby to cover the creaks.
    icon: baby-carriage
    travel: foot

  - name: The Dog Walker
    text: One woman, nine dogs, nine extending leads. The dogs have just noticed something on both sides of the street.
    severity: minor
    kind: traffic
    test: agility
    roads: [pavement]
    bold: Hurdle the leads
    careful: Untangle as you go
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Say “sit” as though you mean it.
    icon: dog-service
    travel: foot

  - name: A Minute of Your Time
    text: A young man with a clipboard has made eye contact. He is walking backwards in front of you, and he is extremely fit.
    severity: minor
    kind: opposition
    test: nerve
    roads: [pavement]
    bold: Run clean over him
    careful: Promise to come back
    helps: [Large]
    hinders: [Local]
    passenger: Sign up, in an enemy’s name.
    icon: clipboard-text
    travel: foot

  - name: Washing Lines
    text: Row upon row of wet sheets hang across the roof. Behind one of them the roof stops.
    severity: minor
    kind: environment
    test: nerve
    roads: [roof]
    bold: Charge the laundry
    careful: Lift each hem first
    helps: [Local]
    hinders: [Large]
    passenger: Drop flat and look under the sheets.
    icon: tshirt-crew
    travel: foot

  - name: The Pigeon Loft
    text: Two hundred racing pigeons are dozing in crates on either side of the walkway. One cough will put them up like a flare.
    severity: minor
    kind: environment
    test: stealth
    roads: [roof]
    bold: Ghost past at a run
    careful: Belly past the crates
    helps: [Small]
    hinders: [Burdened]
    passenger: Coo, convincingly.
    icon: bird
    travel: foot

  - name: Aerial Thicket
    text: Every tenant since the place was built has put up an aerial, and none has taken one down. Angry shouts rise as you brush them.
    severity: minor
    kind: environment
    test: agility
    roads: [roof]
    bold: Snap a path through
    careful: Stoop under the wires
    helps: [Small]
    hinders: [Large]
    passenger: Bend the big one back and hold it.
    icon: antenna
    travel: foot

  - name: The Long Queue
    text: The queue goes round two corners and has been here since four in the morning. It closes ranks at the sight of you.
    severity: minor
    kind: opposition
    test: nerve
    roads: [pavement, stairs]
    bold: Push in at the front
    careful: Say sorry all the way
    helps: [Local]
    hinders: [Burdened]
    passenger: Announce that another counter has opened.
    icon: human-queue
    crowd: true
    travel: foot

  - name: Chilli Hits the Pan
    text: A stallholder tips a whole sack of chillies into smoking oil. The cloud rolls across your path, and grown men are weeping in it.
    severity: minor
    kind: environment
    test: endurance
    roads: [pavement, interior]
    bold: Run it on one lungful
    careful: Go round by the sinks
    helps: [Local]
    hinders: [Large]
    passenger: Take a sleeve and lead, eyes streaming.
    icon: chili-hot
    travel: foot

  - name: Dinner Service
    text: The kitchen is one narrow aisle of flames, knives and backsides. Somebody is turning round with twenty litres of stock.
    severity: strong
    kind: traffic
    test: agility
    roads: [interior]
    bold: Over the hotplate
    careful: Move with the waiters
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Roar “behind you, chef” all the way through.
    icon: pot-steam
    crowd: true
    travel: foot

  - name: The Cold Store
    text: The door thuds shut on a hall of hanging carcasses. Your wet clothes stiffen, and the far door is somewhere beyond the pork.
    severity: strong
    kind: environment
    test: endurance
    roads: [interior]
    bold: Barge the beef aside
    careful: Follow the meat rail
    helps: [Large]
    hinders: [Small]
    passenger: Chip the ice off the far handle.
    icon: snowflake
    travel: foot

  - name: Night Watchman
    text: The guard has his back to you and his feet on the desk. You can see yourself on six of his nine screens.
    severity: strong
    kind: opposition
    test: stealth
    roads: [interior, stairs]
    bold: Go while he yawns
    careful: Map the blind spots
    helps: [Local]
    hinders: [Large]
    passenger: Ring his desk phone and keep him talking.
    icon: cctv
    travel: foot

  - name: Open Coffin
    text: You burst in on a wake, between the widow and the box. Four enormous sons put down their plates.
    severity: strong
    kind: opposition
    test: nerve
    roads: [interior]
    bold: Vault the departed
    careful: File past respectfully
    helps: [Local]
    hinders: [Fleet]
    passenger: Break down and sob on the biggest son.
    icon: candle
    crowd: true
    travel: foot

  - name: Nineteen Floors
    text: The lift has a sign on it, and the sign has cobwebs. Around the eleventh floor, someone has written NOT EVEN CLOSE.
    severity: strong
    kind: environment
    test: endurance
    roads: [stairs]
    bold: Three steps at a time
    careful: Find a rhythm
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Carry everything and lie about what’s left.
    icon: stairs-up
    travel: foot

  - name: Rusted Fire Escape
    text: The whole fire escape swings out from the wall as you step on it. A bolt pings off each landing on its way down.
    severity: strong
    kind: environment
    test: agility
    roads: [stairs, roof]
    bold: Ride it across
    careful: Keep to the wall side
    helps: [Small]
    hinders: [Large]
    passenger: Hook a leg through a window and hang on.
    icon: ladder
    travel: foot

  - name: Stairwell Court
    text: The local gang holds court on these steps, seated in order of rank. Nobody has gone past the third step uninvited.
    severity: strong
    kind: opposition
    test: nerve
    roads: [stairs]
    bold: Step over the boss
    careful: Ask for an audience
    helps: [Local]
    hinders: [Burdened]
    passenger: Introduce your friend with a fearsome title.
    icon: crown
    travel: foot

  - name: Shift Change
    text: A hooter sounds, and six hundred workers come through the gates like a dam bursting. All of them are going the other way.
    severity: strong
    kind: traffic
    test: endurance
    roads: [pavement, stairs]
    bold: Butt through the tide
    careful: Haul along the fence
    helps: [Large]
    hinders: [Small]
    passenger: Be the snowplough.
    icon: account-hard-hat
    crowd: true
    travel: foot

  - name: Stop and Search
    text: Officers have a dozen people spread against the wall and room for a few more. They are picking anyone out of breath.
    severity: strong
    kind: opposition
    test: stealth
    roads: [pavement]
    bold: Stroll past, whistling
    careful: Borrow a family
    helps: [Local]
    hinders: [Burdened]
    passenger: Get yourself searched, at great length.
    icon: police-badge
    travel: foot

  - name: Six Lanes, No Crossing
    text: The pavement ends at a river of traffic. Wilted flowers are tied to the railing at the best place to cross.
    severity: severe
    kind: traffic
    test: nerve
    roads: [pavement]
    bold: Run and don’t look
    careful: One lane at a time
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Step out first with one hand raised.
    icon: car-multiple
    travel: foot

  - name: The Long Trench
    text: Workmen have dug up the pavement and gone to lunch, taking the plank. Something at the bottom is fizzing.
    severity: strong
    kind: environment
    test: agility
    roads: [pavement]
    bold: Clear it in one
    careful: Balance along the pipe
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Make a stirrup of your hands.
    icon: shovel
    travel: foot

  - name: Glass Roof
    text: The next roof is all dirty panes and thin iron ribs. Far below your feet, people are eating soup.
    severity: strong
    kind: environment
    test: nerve
    roads: [roof]
    bold: Run before it cracks
    careful: Toe along the ribs
    helps: [Small]
    hinders: [Large]
    passenger: Lay your coat over the worst pane.
    icon: window-closed-variant
    crowd: true
    travel: foot

  - name: Sliding Slates
    text: The roof is steep and the slates are held on by habit. The first one you touch sets off with all its neighbours.
    severity: strong
    kind: environment
    test: agility
    roads: [roof]
    bold: Surf to the gutter
    careful: Straddle the ridge
    helps: [Local]
    hinders: [Burdened]
    passenger: Anchor a belt round the chimney.
    icon: home-roof
    travel: foot

  - name: Searchlight
    text: A beam is combing the rooftops for somebody else entirely. It will be happy to settle for you.
    severity: strong
    kind: opposition
    test: stealth
    roads: [roof]
    bold: Run just behind it
    careful: Be a chimney
    helps: [Fleet]
    hinders: [Large]
    passenger: Throw a huge shadow puppet the other way.
    icon: spotlight-beam
    travel: foot

  - name: Extractor Row
    text: Every kitchen in the block breathes out up here. The air is scalding, and the only handholds are furred with fat.
    severity: strong
    kind: environment
    test: endurance
    roads: [roof]
    bold: Take the heat
    careful: Crawl below the vents
    helps: [Local]
    hinders: [Large]
    passenger: Jam the worst fan with something you’ll miss.
    icon: fan
    travel: foot

  - name: The Gap
    text: Four metres of nothing separate this roof from the next. A single shoe lies on the far ledge.
    severity: severe
    kind: environment
    test: agility
    roads: [roof]
    bold: Jump
    careful: Hang from the cable
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Go first and hold out an arm.
    icon: run-fast
    travel: foot

  - name: Crane Jib
    text: The only way off is along the arm of a crane, a boot wide and humming in the wind. It has just started to turn.
    severity: severe
    kind: environment
    test: nerve
    roads: [roof]
    bold: Walk it upright
    careful: Shuffle along astride
    helps: [Small]
    hinders: [Burdened]
    passenger: Keep talking so that nobody looks down.
    icon: crane
    travel: foot

  - name: Assassin at Work
    text: A woman lies at the parapet with a long rifle, waiting for someone important. Your route passes over her ankles.
    severity: severe
    kind: opposition
    test: stealth
    roads: [roof]
    bold: Stride over her
    careful: Wait for her shot
    helps: [Small]
    hinders: [Large]
    passenger: Flick a coin at the far side of the roof.
    icon: crosshairs-gps
    travel: foot

  - name: Water Tank Gives Way
    text: A leg buckles under the rooftop tank. Ten tonnes of water set off for the street by the same route as you.
    severity: severe
    kind: environment
    test: endurance
    roads: [roof, stairs]
    bold: Ride the torrent
    careful: Hug a pipe and hold on
    helps: [Large]
    hinders: [Small]
    passenger: Get a fistful of collar and don’t let go.
    icon: storage-tank
    travel: foot

  - name: The Missing Flight
    text: The stairs stop, and begin again one floor down on the other side of the well. The banister carries on alone.
    severity: severe
    kind: environment
    test: agility
    roads: [stairs]
    bold: Slide the banister
    careful: Dangle and drop
    helps: [Fleet]
    hinders: [Large]
    passenger: Drag a mattress to the edge and aim it.
    icon: stairs-down
    travel: foot

  - name: Piano Descending
    text: There is a shout from above, then a chord. An upright piano is taking the stairs, and it fills them.
    severity: severe
    kind: traffic
    test: agility
    roads: [stairs]
    bold: Leap it as it comes
    careful: Hang outside the rail
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Count it in by the tune it plays.
    icon: piano
    travel: foot

  - name: Burning Tenement
    text: Smoke fills the building down to waist height, and the paint is bubbling. The door handles are too hot to hold.
    severity: severe
    kind: environment
    test: endurance
    roads: [interior, stairs]
    bold: Coat over head and run
    careful: Hands and knees
    helps: [Local]
    hinders: [Large]
    passenger: Test each door with the back of your hand.
    icon: fire
    travel: foot

  - name: Raid in Progress
    text: Armed police are stacked outside a door, counting down in whispers. Every one of them will jump at the next noise.
    severity: severe
    kind: opposition
    test: stealth
    roads: [interior, stairs]
    bold: Go in with the bang
    careful: Tag on to the back
    helps: [Local]
    hinders: [Fleet]
    passenger: Copy their hand signals and add one of your own.
    icon: shield-account
    travel: foot

  - name: Lift Shaft
    text: The doors open on greasy cables and a draught. The way on is across the shaft, and the counterweight is coming.
    severity: severe
    kind: environment
    test: agility
    roads: [interior]
    bold: Swing on the cable
    careful: Edge round the ledge
    helps: [Small]
    hinders: [Burdened]
    passenger: Hold the doors apart with your whole body.
    icon: elevator-passenger
    travel: foot

  - name: Let Off the Chain
    text: Two guard dogs doze in the only gateway, sharing most of a boot. Their chains are not attached to anything.
    severity: severe
    kind: opposition
    test: stealth
    roads: [pavement, interior]
    bold: Step between them
    careful: Climb past downwind
    helps: [Fleet]
    hinders: [Large]
    passenger: Have something tasty ready, or be it.
    icon: dog
    travel: foot

  - name: Falling Glass
    text: Something goes bang thirty floors up. The windows take a surprisingly long time to arrive, turning over as they come.
    severity: severe
    kind: environment
    test: agility
    roads: [pavement]
    bold: Outrun the glitter
    careful: Doorway to doorway
    helps: [Fleet]
    hinders: [Large]
    passenger: Seize a table and make it an umbrella.
    icon: glass-fragile
    travel: foot

  - name: Closing Time Brawl
    text: Two bars have emptied into the same stretch of pavement. There is no way through that does not involve being hit with a stool.
    severity: severe
    kind: opposition
    test: endurance
    roads: [pavement]
    bold: Go in swinging
    careful: Crawl through the legs
    helps: [Large]
    hinders: [Small]
    passenger: Shout that the next round is on you.
    icon: glass-mug-variant
    crowd: true
    travel: foot
