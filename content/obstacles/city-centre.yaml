# Vehicle obstacles found only in the City Centre district.
obstacles:
  - name: Bin Day
    text: Forty wheelie bins line the way like a guard of honour. The fish restaurant’s have been waiting since the bank holiday.
    severity: minor
    kind: environment
    districts: [city-centre]
    roads: [alley, street]
    bold: Bowl a strike
    careful: Slalom the lot
    helps: [Large]
    hinders: [Open]
    passenger: Fend them off by opening and shutting your door.
    icon: trash-can
    height: low

  - name: Hen Party on Wheels
    text: Twelve women in sashes are pedalling a mobile bar at walking pace. They have seen you, and they want you to honk.
    severity: minor
    kind: traffic
    districts: [city-centre]
    roads: [street, arterial]
    bold: Skim the bar stools
    careful: Join the singalong
    helps: [Small]
    hinders: [Sirens]
    passenger: Lead a chant of “pull over” until they do.
    icon: glass-cocktail
    height: low
    crowd: true

  - name: Kitchen Smoke Break
    text: Six chefs sit on crates with their legs stretched across the alley. One is still holding the cleaver.
    severity: minor
    kind: opposition
    test: nerve
    districts: [city-centre]
    roads: [alley]
    bold: Make them jump for it
    careful: Beg their pardon
    helps: [Enclosed]
    hinders: [Large]
    passenger: Bellow that the health inspector is out front.
    icon: chef-hat
    height: low
    crowd: true

  - name: Rising Bollards
    text: A bus is let through, and the steel bollards start climbing back out of the road. Their tops are scored with many colours of paint.
    severity: strong
    kind: environment
    districts: [city-centre]
    roads: [alley, street]
    bold: Tailgate the bus
    careful: Mount the flower bed
    helps: [Small, Sirens]
    hinders: [High-Performance]
    passenger: Shout a made-up permit number at the intercom.
    icon: boom-gate-up
    height: low

  - name: Two Men and a Mirror
    text: Removal men are crossing with a ballroom mirror. For one long second, some maniac is driving straight at you.
    severity: minor
    kind: traffic
    test: nerve
    districts: [city-centre]
    roads: [street, arterial]
    bold: Meet yourself head-on
    careful: Round the back man
    helps: [Agile]
    hinders: [Large]
    passenger: Direct them with “to me” and “to you”.
    icon: mirror-rectangle
    height: low
    crowd: true

  - name: Bus Lane Cameras
    text: The only clear lane is painted red and watched by nine cameras. Somewhere, a bored operator has a direct line to the police.
    severity: minor
    kind: opposition
    test: stealth
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Hide behind the 38 bus
    careful: Queue like a citizen
    helps: [Common, Sirens]
    hinders: [High-Performance]
    passenger: Hang a coat over the number plate.
    icon: cctv

  - name: Taxi Go-Slow
    text: Every cab in town is doing ten miles an hour, four abreast, over a matter of licensing. They are in no mood to be overtaken.
    severity: minor
    kind: opposition
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Barge the picket
    careful: Work through the ranks
    helps: [Common, Small]
    passenger: Think up a slogan that gets you waved through.
    icon: taxi
    height: low

  - name: Sorry, Denise
    text: A man is dangling from the sign gantry, painting an apology in letters two metres high. His ladder has just fallen across the lanes.
    severity: minor
    kind: environment
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Rattle over the rungs
    careful: Swerve round its end
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Correct his spelling as you pass.
    icon: ladder
    height: low

  - name: Tram Meets Tram
    text: Two trams are closing from opposite ends of the street, bells going. The slot between them is a car wide, not counting mirrors.
    severity: strong
    kind: traffic
    districts: [city-centre]
    roads: [street, arterial]
    bold: Take the slot
    careful: Tuck in behind one
    helps: [Small]
    hinders: [Large]
    passenger: Fold in the mirrors, and then your elbows.
    icon: tram

  - name: Marathon, Mile Twenty
    text: The road is taped off and full of the slower runners. A man dressed as a rhinoceros is having the worst hour of his life.
    severity: strong
    kind: traffic
    districts: [city-centre]
    roads: [street, arterial, skyway]
    bold: Cut across the field
    careful: Pose as the pace car
    helps: [Sirens]
    hinders: [Large]
    passenger: Hand out water and shout encouragement.
    icon: run
    height: low
    crowd: true

  - name: Cathedral Steps
    text: The street turns a corner and becomes eighty stone steps. A wedding is being photographed on the landing.
    severity: strong
    kind: environment
    districts: [city-centre]
    roads: [alley, street]
    bold: Take all eighty
    careful: Take the pram ramp
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Get the whole wedding to take one step left.
    icon: church
    crowd: true

  - name: Film Shoot
    text: You have driven into somebody else’s car chase. The stunt drivers assume you know the choreography, and the ramp is next.
    severity: strong
    kind: traffic
    districts: [city-centre]
    roads: [street, arterial, skyway]
    bold: Hit your mark
    careful: Leave by the catering
    helps: [Agile, High-Performance]
    hinders: [Sluggish]
    passenger: Grab a loudhailer and be the director.
    icon: movie-open

  - name: Wet Concrete
    text: A labourer kneels to smooth the last corner of thirty perfect metres. He hears the engines and does not even look up.
    severity: strong
    kind: environment
    districts: [city-centre]
    roads: [alley, street]
    bold: Leave your signature
    careful: Ride the barrow planks
    helps: [Offroad]
    hinders: [Armoured]
    passenger: Apologise so well that he points out the dry side.
    icon: shovel
    height: low

  - name: Multi-Storey Spiral
    text: The only way on is up through the car park, nine floors of left turn. Every pillar wears a little of someone’s wing.
    severity: strong
    kind: environment
    test: endurance
    districts: [city-centre]
    roads: [alley, arterial]
    bold: One long screech
    careful: A floor at a time
    helps: [Agile]
    hinders: [High Centre of Gravity]
    passenger: Find the ticket before you reach the barrier.
    icon: parking

  - name: Embassy Motorcade
    text: Five black saloons sweep along with flags on their wings. In the last one, a window has lowered by the width of a barrel.
    severity: strong
    kind: opposition
    test: stealth
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Become the sixth car
    careful: Let the flags go by
    helps: [Armoured]
    hinders: [Open]
    passenger: Sit up straight and look like an ambassador.
    icon: flag-variant

  - name: Stage Door
    text: The interval has let a whole pantomime out into the alley for some air. The two halves of the horse disagree about which way to run.
    severity: minor
    kind: traffic
    districts: [city-centre]
    roads: [alley]
    bold: Split the horse
    careful: Wait for the bell
    helps: [Small]
    hinders: [Large]
    passenger: Shout that it’s behind them.
    icon: drama-masks
    height: low
    crowd: true

  - name: Lifting Bridge
    text: The bridge is opening for one small yacht with a very tall mast. The far half of the road is already above your eyeline.
    severity: severe
    kind: environment
    districts: [city-centre]
    roads: [street, arterial, skyway]
    bold: Jump the river
    careful: Cross by the lock gate
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Ring the bridge keeper and report a swimmer.
    icon: bridge

  - name: Bank Job
    text: Four people in rabbit masks run out of a bank and find their driver gone. They turn, guns up, to choose a replacement.
    severity: severe
    kind: opposition
    districts: [city-centre]
    roads: [alley, street, arterial]
    bold: Drive at the rabbits
    careful: Reverse out of range
    helps: [Armoured]
    hinders: [Open, Common]
    passenger: Slap away every hand that reaches in.
    icon: bank
    crowd: true

  - name: Riot Line
    text: Police shields fill one end of the street and a thousand marchers the other. The first bottle is in the air above the gap.
    severity: severe
    kind: opposition
    districts: [city-centre]
    roads: [street, arterial]
    bold: Cross no man’s land
    careful: Edge along the shops
    helps: [Armoured]
    hinders: [Sirens, Exposed Rider]
    passenger: Catch the gas canister and send it elsewhere.
    icon: police-badge
    crowd: true

  - name: Crane Drops Its Load
    text: A sling parts twenty floors up. The shadow of a site cabin appears on the road ahead and starts to grow.
    severity: severe
    kind: environment
    districts: [city-centre]
    roads: [alley, arterial, skyway]
    bold: Beat the shadow
    careful: Let it land first
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Look straight up and commentate.
    icon: crane

  - name: Wrong Way Up the Slip
    text: The signs are all facing away from you, which is odd. Then the lights change, and four lanes of rush hour set off in your direction.
    severity: severe
    kind: traffic
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Swim upstream
    careful: Scrape along the wall
    helps: [Agile, Sirens]
    hinders: [Large]
    passenger: Wave them aside like you own the road.
    icon: minus-circle
    height: low

  - name: Reversing Dustcart
    text: A dustcart backs into the alley, filling it to the bricks, with its crusher chewing. A recorded voice regrets that it is reversing.
    severity: severe
    kind: traffic
    districts: [city-centre]
    roads: [alley]
    bold: Ramp off the skip
    careful: Squeeze into a doorway
    helps: [Small]
    hinders: [Large]
    passenger: Lunge for the big red stop button.
    icon: dump-truck

  - name: Burst Main
    text: The road bulges, splits and stands a column of water six storeys high. Cobblestones are coming down with the spray.
    severity: severe
    kind: environment
    districts: [city-centre]
    roads: [alley, street]
    bold: Punch through the jet
    careful: Shelter under awnings
    helps: [Enclosed, Armoured]
    hinders: [Exposed Rider]
    passenger: Bail with whatever you are wearing on your head.
    icon: fountain

  - name: Tunnel Blackout
    text: The lights fail halfway through the river tunnel. Ahead in the dark, you can hear cars running into one another.
    severity: severe
    kind: traffic
    districts: [city-centre]
    roads: [skyway]
    bold: Steer by the sparks
    careful: Follow the handrail
    helps: [Sirens]
    hinders: [High-Performance]
    passenger: Sweep a torch ahead and name what it finds.
    icon: tunnel
