# Obstacles for runners that belong to one district, or to a few of a kind.
obstacles:
  - name: Low Pipes
    text: The shanty tops run so close under the vault that you must go doubled over. Every third pipe is scalding, and none is labelled.
    sign: Dull clangs, each with a curse after it
    severity: minor
    kind: environment
    test: agility
    districts: [lower-downtown]
    roads: [roof, interior]
    bold: Scuttle on all fours
    careful: Feel for the cold ones
    helps: [Small]
    hinders: [Large]
    passenger: Spit on each pipe, and listen.
    subject: pipes
    icon: pipe
    travel: foot

  - name: The Roost
    text: What looked like black lagging overhead is bats, packed tight and bald with mange. Their droppings come up over your boots.
    sign: Ammonia, strong enough to make you weep
    severity: minor
    kind: environment
    test: stealth
    districts: [lower-downtown, cannibal-sector]
    roads: [roof, stairs]
    bold: Burst out beneath them
    careful: Wade without a sound
    twist: spread
    twist_text: They come down on whoever is next.
    helps: [Small]
    hinders: [Burdened]
    passenger: Cover the lamp with your hand.
    subject: birds
    icon: bat
    travel: foot

  - name: Bolt-Starved Catwalk
    text: The catwalk hangs from the girders by every fourth bracket. It swings out over a settling tank, where something has learned to wait.
    sign: Chains groaning, and a slow splash
    severity: strong
    kind: environment
    test: nerve
    districts: [lower-downtown, industrial-docks]
    roads: [roof, stairs]
    bold: Run with the swing
    careful: Hand over hand
    twist: brink
    twist_text: The handrail was sold last week.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Brace the near end with your back.
    subject: gap
    icon: stairs-down
    travel: foot

  - name: Ceiling Crawlers
    text: Carriens hang asleep from the vault, just above the shanty tops. Their drool is warm on your neck. The nearest one’s nose has begun to work.
    sign: Snoring, from straight overhead
    severity: severe
    kind: opposition
    test: stealth
    setting: sla
    districts: [lower-downtown]
    roads: [roof, interior]
    bold: Sprint under the noses
    careful: Slither on your belly
    twist: ambush
    twist_text: They wake hungry, a little at a time.
    helps: [Small]
    hinders: [Large]
    passenger: Lob a bone far down the bore.
    subject: creatures
    icon: hockey-sticks
    travel: foot

  - name: Sluice Hour
    text: A bell rings, and everyone who lives here climbs on to a shelf. The walkway is the overflow, and it is wanted now.
    sign: Wet walls, to well above your head
    severity: severe
    kind: environment
    test: endurance
    districts: [lower-downtown]
    roads: [pavement, stairs]
    bold: Race it to the ladder
    careful: Cling to a ring bolt
    twist: diversion
    twist_text: It fills the next passage to the top.
    helps: [Large]
    hinders: [Small]
    passenger: Hook an arm through a belt.
    subject: wave
    icon: pipe-leak
    travel: foot

  - name: Bone Chimes
    text: Strings of finger bones hang across the way, close as a bead curtain. Somewhere near, a family has stopped chewing to listen.
    sign: A dry tinkling, though there is no wind
    severity: minor
    kind: opposition
    test: stealth
    setting: sla
    districts: [cannibal-sector]
    roads: [interior, pavement, roof]
    bold: Rattle through and run
    careful: Part them one by one
    twist: detour
    twist_text: The quiet way is round the back.
    helps: [Small]
    hinders: [Burdened]
    passenger: Gather the strings in both arms.
    subject: bodies
    icon: bone
    travel: foot

  - name: The Butcher’s Yard
    text: Joints hang in rows to cure, some with their tattoos. The butcher looks you up and down, and calls a weight to his daughter.
    sign: Wood smoke, and a knife on a steel
    severity: strong
    kind: opposition
    test: nerve
    setting: sla
    districts: [cannibal-sector]
    roads: [interior, pavement]
    bold: Shoulder through the stock
    careful: Walk like a customer
    twist: cover
    twist_text: One more shape among the hooks.
    helps: [Large]
    hinders: [Small]
    passenger: Haggle loudly for a shoulder.
    subject: bodies
    icon: snowflake
    travel: foot

  - name: Wall Sniper
    text: A bored Shiver on the Wall shoots whatever crosses this gap. The dead are laid out by range, and he has painted the distances on them.
    sign: One shot, then cheering, a long way up
    severity: severe
    kind: opposition
    test: agility
    setting: sla
    districts: [cannibal-sector]
    roads: [pavement, roof, stairs]
    bold: Zigzag across
    careful: Go from corpse to corpse
    twist: brink
    twist_text: He has had all night to practise.
    helps: [Fleet]
    hinders: [Large]
    passenger: Raise a hat on a stick.
    subject: killer
    icon: crosshairs
    travel: foot

  - name: Neighbourhood Barbecue
    text: Attendance is compulsory, and forty neighbours are enjoying themselves in the rain. The host bears down on you with tongs and a register.
    sign: Wet charcoal, and laughter on a count of three
    severity: minor
    kind: traffic
    test: nerve
    setting: sla
    districts: [suburbia]
    roads: [pavement, roof]
    bold: Vault the buffet
    careful: Take a sausage and smile
    twist: cover
    twist_text: In a paper hat, you are anybody.
    helps: [Local]
    hinders: [Large]
    passenger: Ask him about his gutters.
    subject: crowd
    icon: grill
    travel: foot

  - name: Conservatory
    text: The way lies over somebody’s new sun room, all thin panes and plastic. Its owners sit beneath, cups halfway to their lips.
    sign: A squeak of glass, and a small dog going mad
    severity: strong
    kind: environment
    test: agility
    districts: [suburbia, cliff-road]
    roads: [roof, interior]
    bold: Three long strides
    careful: Inch along the frame
    twist: closing
    twist_text: It will never take a second runner.
    helps: [Small]
    hinders: [Large]
    passenger: Wave reassuringly to the owners.
    subject: glass
    icon: window-closed-variant
    travel: foot

  - name: Rooftop Reception
    text: Two hundred guests are being seen with one another under a heated awning. Nobody wet has ever been let in, and the waiters are armed.
    sign: A string quartet, somewhere above the gutters
    severity: minor
    kind: traffic
    test: stealth
    setting: sla
    districts: [uptown, mort-central]
    roads: [roof]
    bold: Charge the canapés
    careful: Pick up a tray
    twist: cover
    twist_text: No guest ever looks at the staff.
    helps: [Local]
    hinders: [Burdened]
    passenger: Faint, expensively.
    subject: crowd
    icon: glass-cocktail
    travel: foot

  - name: Lobby Turnstiles
    text: Glass gates guard the lifts, and shut like shears on anyone without a pass. A cleaner is kept on just for this spot.
    sign: A polite chime, then a scream
    severity: strong
    kind: opposition
    test: agility
    setting: sla
    districts: [uptown, mort-central]
    roads: [interior, stairs]
    bold: Hurdle the blades
    careful: Tailgate a clerk
    twist: jam
    twist_text: One alarm locks every lane.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Lend a lanyard, with its owner in it.
    subject: checkpoint
    icon: badge-account
    travel: foot

  - name: Swinging Net
    text: A cargo net of engine blocks is coming ashore, low and fast. The banksman who should be warning you is in it.
    sign: A winch howling, and dockers lying down
    severity: strong
    kind: environment
    test: agility
    districts: [industrial-docks]
    roads: [pavement, roof]
    bold: Catch hold and ride it
    careful: Duck under the swing
    twist: bypass
    twist_text: It sets you down across the yard.
    helps: [Fleet]
    hinders: [Large]
    passenger: Shout the beat of the swing.
    subject: crane
    icon: crane
    travel: foot

  - name: Mooring Lines
    text: Slimy ropes cross the way from boat to ring, lying slack. Then the wash of something large arrives, and they all jump to knee height.
    sign: Fenders squealing against stone
    severity: minor
    kind: environment
    test: agility
    needs: [water]
    districts: [downtown, lower-downtown, industrial-docks, city-centre, cliff-road]
    roads: [pavement, stairs]
    bold: Hurdle the lot
    careful: Step over as they sag
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Stand on the nearest rope.
    subject: cables
    icon: anchor
    travel: foot

  - name: Motel Sign
    text: The only bridge to the next roof is the word VACANCY, in letters taller than you. Half are lit, and the rain is getting into those.
    sign: Pink light, buzzing on and off
    severity: strong
    kind: environment
    test: nerve
    districts: [freeway]
    roads: [roof]
    bold: Swing along the letters
    careful: Keep to the dead tubes
    twist: bypass
    twist_text: The arrow points a long way on.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Find the switch, or a brick.
    subject: screens
    icon: sign-text
    travel: foot

  - name: Coach Party
    text: Fifty pensioners have ten minutes and one lavatory between them. They advance on a broad front, sticks first.
    sign: An air brake, and a smell of peppermints
    severity: minor
    kind: traffic
    test: endurance
    districts: [freeway, cliff-road]
    roads: [interior, stairs, pavement]
    bold: Breast the tide
    careful: Go along with them
    twist: closing
    twist_text: They close ranks after one queue-jumper.
    helps: [Large]
    hinders: [Small]
    passenger: Announce free tea, elsewhere.
    subject: crowd
    icon: human-queue
    travel: foot

  - name: Truckers’ Dispute
    text: Two crews are settling who took whose load, with tyre irons. Each side takes you for the other’s reinforcements.
    sign: Air horns, and metal ringing on concrete
    severity: severe
    kind: opposition
    test: endurance
    districts: [freeway, salt-flats]
    roads: [pavement, interior]
    bold: Go through swinging
    careful: Roll under a trailer
    twist: toll
    twist_text: Everybody gets hit at least once.
    helps: [Large]
    hinders: [Small]
    passenger: Yell that the inspectors are here.
    subject: gang
    icon: wrench
    travel: foot

  - name: Drying Tomatoes
    text: Every flat surface in the village is spread with split tomatoes. They are as slick as soap, and a grandmother is guarding them with a rake.
    sign: Wasps, and red footprints
    severity: minor
    kind: environment
    test: agility
    districts: [cliff-road]
    roads: [roof, pavement]
    bold: Slither across the crop
    careful: Tiptoe between the trays
    twist: clinging
    twist_text: Your soles are all pulp and pips.
    helps: [Local]
    hinders: [Large]
    passenger: Admire them, at length.
    subject: cargo
    icon: food-apple
    travel: foot

  - name: Mule on the Steps
    text: A mule with a gas bottle on each flank fills the lane from wall to wall. It has stopped to think, and you are arriving at the end that kicks.
    sign: A cracked bell, and a man pleading
    severity: strong
    kind: traffic
    test: nerve
    districts: [cliff-road]
    roads: [stairs, pavement]
    bold: Leapfrog the load
    careful: Squeeze by, murmuring
    twist: jam
    twist_text: It will move when it is ready.
    helps: [Small]
    hinders: [Large]
    passenger: Hold out a carrot, up ahead.
    subject: livestock
    icon: donkey
    travel: foot

  - name: The Goat Ledge
    text: The path narrows to the width of a boot, with a rusty chain for company. Gulls are flying about some way below you.
    sign: Surf, sounding very small
    severity: severe
    kind: environment
    test: nerve
    needs: [cliff]
    districts: [cliff-road]
    roads: [pavement, stairs, roof]
    bold: Run it without looking
    careful: Face the rock and sidle
    twist: brink
    twist_text: There is only the sea to land on.
    helps: [Local]
    hinders: [Burdened]
    passenger: Say where the next foothold is.
    subject: rockfall
    icon: terrain
    travel: foot

  - name: Hot Tin
    text: The sheds are roofed with bare tin that has been in the sun since dawn. Your soles begin to smell, and a hand put down would stay there.
    sign: Metal ticking, and air that wobbles
    severity: minor
    kind: environment
    test: endurance
    districts: [freeway, salt-flats]
    roads: [roof]
    bold: Dance across it
    careful: Keep to the shaded side
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Slosh a canteen over the way.
    subject: searchlight
    icon: white-balance-sunny
    travel: foot

  - name: Rattler in the Shade
    text: The only strip of shade is taken. Its tenant is as thick as your arm, and has started to shake its tail.
    sign: A dry buzz, like a stuck doorbell
    severity: minor
    kind: opposition
    test: nerve
    districts: [salt-flats]
    roads: [interior, stairs, pavement]
    bold: Jump clean over it
    careful: Back off and go wide
    twist: detour
    twist_text: Wide means very wide.
    helps: [Local]
    hinders: [Large]
    passenger: Keep it busy with a hat.
    subject: serpent
    icon: snake
    travel: foot

  - name: Salt Conveyor
    text: A belt climbs over the sheds, heaped with wet salt and going your way. At the top it tips everything into the crusher.
    sign: Rollers squealing, and white dust on the wind
    severity: strong
    kind: environment
    test: agility
    districts: [salt-flats]
    roads: [roof, stairs]
    bold: Ride it and jump late
    careful: Climb the frame beside it
    twist: bypass
    twist_text: The belt does the running for you.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Stand by the stop cord.
    subject: scaffold
    icon: cog
    travel: foot

  - name: Dust Wall
    text: The horizon has turned brown and stood up. It arrives with the sound of a train, carrying gravel, fence wire and somebody’s porch.
    sign: Shutters being nailed, one house after another
    severity: severe
    kind: environment
    test: endurance
    districts: [salt-flats]
    roads: [pavement, roof, stairs]
    bold: Run blind before it
    careful: Crawl with your eyes shut
    twist: cover
    twist_text: You cannot see your own hands.
    helps: [Large]
    hinders: [Small]
    passenger: Rope the two of you together.
    subject: whirlwind
    icon: weather-windy
    travel: foot

  - name: Scrap Avalanche
    text: Dead cars are piled six high on either hand, and the path goes over the lowest. The one above it has begun to nod.
    sign: Rust flakes, drifting down like leaves
    severity: strong
    kind: environment
    test: agility
    districts: [salt-flats, cannibal-sector, freeway, industrial-docks]
    roads: [pavement, stairs]
    bold: Bound over the bonnets
    careful: Crawl through the seats
    twist: jam
    twist_text: It settles across the gap.
    helps: [Small]
    hinders: [Large]
    passenger: Prop it with a door.
    subject: wreck
    icon: car-multiple
    travel: foot

  - name: Carrion Birds
    text: Bald birds as big as children are sitting along the way, too full to fly. They shuffle round to face you, and do not seem to be in a hurry.
    sign: Black specks, circling lower
    severity: minor
    kind: opposition
    test: nerve
    districts: [salt-flats, cannibal-sector, cliff-road]
    roads: [roof, pavement]
    bold: Scatter them with a yell
    careful: Pick your way among them
    helps: [Large]
    hinders: [Small]
    passenger: Flap your coat at them.
    subject: birds
    icon: bird
    travel: foot

  - name: The Old Well
    text: A sheet of tin lies in the dirt, like a dozen others. This one booms under your foot and starts to fold, and cold air comes up round it.
    sign: A winch post, with no rope on it
    severity: severe
    kind: environment
    test: agility
    districts: [salt-flats, cliff-road, cannibal-sector]
    roads: [pavement, interior]
    bold: Spring off as it goes
    careful: Spread your weight
    twist: brink
    twist_text: It was dug until they gave up.
    helps: [Fleet]
    hinders: [Large]
    passenger: Grab a wrist.
    subject: hole
    icon: ladder
    travel: foot

  - name: The Caretaker’s Rifle
    text: The last resident has a rocking chair, a rifle and a view of the whole place. He has been saving a bullet for company.
    sign: A slow creak, back and forth
    severity: strong
    kind: opposition
    test: stealth
    districts: [salt-flats, cliff-road, freeway]
    roads: [roof, interior, stairs]
    bold: Cross while he spits
    careful: Keep below the sills
    twist: ambush
    twist_text: Slow movers are all that he can hit.
    helps: [Small]
    hinders: [Large]
    passenger: Call out that you have brought the mail.
    subject: killer
    icon: crosshairs
    travel: foot

  - name: Revolving Restaurant
    text: You come in by the lifts, and the door you want is opposite. By the time you have passed the sweet trolley, it is somewhere else.
    sign: Cocktail piano, and a faint rumble underfoot
    severity: minor
    kind: traffic
    test: agility
    careful_test: stealth
    districts: [city-centre, cliff-road]
    roads: [interior, roof]
    bold: Run against the spin
    careful: Sit, and be carried round
    twist: run-up
    twist_text: Your door comes round, and stands open.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Start a chorus of “Happy Birthday” in their way.
    subject: crowd
    icon: silverware-fork-knife
    crowd: true
    travel: foot

  - name: Room Service
    text: A maid has parked her trolley across the way, and is backing out of a door under a heap of sheets. She has done forty rooms, and will not yield.
    sign: A vacuum cleaner, and a smell of small soap
    severity: minor
    kind: traffic
    test: agility
    districts: [city-centre, freeway, cliff-road, salt-flats]
    roads: [interior, stairs]
    bold: Ride the trolley
    careful: Take an end of the sheet
    twist: jump
    twist_text: It has very good castors.
    helps: [Small]
    hinders: [Large]
    passenger: Ask her for more towels, urgently.
    subject: laundry
    icon: bed
    travel: foot

  - name: Identity Parade
    text: You come through a side door and find yourself sixth in a row of people who look a bit like you. A voice asks everyone to turn to the left.
    sign: A desk sergeant is offering passers-by a fiver
    severity: strong
    kind: opposition
    test: nerve
    careful_test: stealth
    districts: [city-centre, freeway]
    roads: [interior]
    bold: Keep going, and out
    careful: Turn to the left
    twist: detour
    twist_text: The witness would like to hear you speak.
    helps: [Local]
    hinders: [Large]
    passenger: Look so guilty that nobody sees anyone else.
    subject: police
    icon: account-search
    travel: foot

  - name: Walking Tour
    text: Thirty visitors in earpieces are following an umbrella. Their guide stops them at the narrowest point, to tell them about a famous chase.
    sign: One loud voice, and a lot of comfortable shoes
    severity: minor
    kind: traffic
    test: agility
    careful_test: stealth
    districts: [city-centre, cliff-road, salt-flats]
    roads: [pavement, stairs]
    bold: Be the re-enactment
    careful: Tag along at the back
    twist: cover
    twist_text: One more anorak is never noticed.
    helps: [Local]
    hinders: [Burdened]
    passenger: Put up another umbrella, and lead half away.
    subject: crowd
    icon: umbrella
    crowd: true
    travel: foot

  - name: The Marksman’s Picnic
    text: A police sniper has lain up here since Tuesday, with a flask and a cushion. You are about to tread on him, and he has just been told to stand by.
    sign: Sweet wrappers, and a radio whispering
    severity: strong
    kind: opposition
    test: agility
    careful_test: stealth
    districts: [city-centre, freeway, cliff-road, salt-flats]
    roads: [roof]
    bold: Hurdle the barrel
    careful: Crawl behind his boots
    twist: ambush
    twist_text: He has a colleague, who is facing this way.
    helps: [Small]
    hinders: [Large]
    passenger: Murmur “stand down” in an official voice.
    subject: killer
    icon: crosshairs
    travel: foot

  - name: Freshly Soaped
    text: The whole roof is tilted glass, and a man with a hose has this minute finished soaping it. There is a gutter at the bottom, of sorts.
    sign: Suds dripping from the eaves
    severity: minor
    kind: environment
    test: agility
    districts: [city-centre, freeway, cliff-road]
    roads: [roof]
    bold: Ski the length of it
    careful: Tread on the frames
    twist: jump
    twist_text: You leave the end like a champion.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Grab the hose, and pay it out as a rope.
    subject: slick
    icon: solar-panel
    travel: foot

  - name: Fire Drill
    text: Nine floors of an insurance firm are coming down the stairs, four abreast, with their coffee. A man in a yellow tabard has waited all year for you.
    sign: A bell, and nobody at all alarmed by it
    severity: strong
    kind: traffic
    test: endurance
    careful_test: nerve
    districts: [city-centre, freeway]
    roads: [stairs]
    bold: Go up the banister
    careful: Give your name and floor
    twist: jam
    twist_text: He will not go on until the count is right.
    helps: [Small]
    hinders: [Burdened]
    passenger: Take the tabard, and with it the authority.
    subject: crowd
    icon: fire-extinguisher
    crowd: true
    travel: foot

  - name: The Central Reservation
    text: The way on is across a dual carriageway at its fastest. Halfway over is a strip of grass a foot wide, on which a dog has been living for some time.
    sign: Lorries thudding past, and a footbridge far away
    severity: severe
    kind: traffic
    test: agility
    careful_test: nerve
    districts: [city-centre, freeway]
    roads: [pavement]
    bold: Go on the next gap
    careful: Cross when the dog does
    twist: closing
    twist_text: That was the last gap for a while.
    helps: [Fleet]
    hinders: [Burdened]
    passenger: Step out with a hand up, like a policeman.
    subject: traffic
    icon: highway
    travel: foot
