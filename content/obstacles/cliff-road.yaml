# Vehicle obstacles found only in the Cliff Road district.
obstacles:
  - name: Goats in Residence
    text: Sixty goats are lying on the warm stones just past a blind bend. The billy gets up, considers the size of you and lowers his head.
    sign: Tin bells, and droppings all over the road
    severity: minor
    kind: opposition
    districts: [cliff-road]
    roads: [alley, street]
    bold: Accept the challenge
    careful: Nose through the herd
    helps: [Large]
    hinders: [Small]
    passenger: Lean out and drive them uphill with your coat.
    subject: livestock
    icon: sheep
    height: low

  - name: The Peloton
    text: Thirty club cyclists fill both lanes at forty miles an hour, heads down, wheels a hand apart. If one falls, they all do.
    sign: Dropped water bottles, and names chalked on the road
    severity: minor
    kind: traffic
    districts: [cliff-road]
    roads: [street, arterial, skyway]
    bold: Attack on the outside
    careful: Sit on the back wheel
    twist: run-up
    twist_text: They know the line through every bend.
    helps: [Small]
    hinders: [Large]
    passenger: Cry “car back” like a club captain.
    subject: bikes
    icon: bike
    height: low
    crowd: true

  - name: Sun off the Sea
    text: The road swings west, and the whole sea turns to white fire. There was a bend here a moment ago.
    sign: Oncoming drivers have their visors down
    severity: minor
    kind: environment
    test: nerve
    careful_test: drive
    districts: [cliff-road]
    roads: [arterial, skyway]
    needs: [water]
    bold: Steer from memory
    careful: Listen for the gravel
    twist: brink
    twist_text: The bend is still there. The barrier isn’t.
    helps: [Enclosed]
    hinders: [High-Performance]
    passenger: Give up your sunglasses and describe the bend.
    subject: searchlight
    icon: weather-sunset

  - name: Lemon Van
    text: A three-wheeler has stalled on the climb and burst its tailgate. Half a tonne of lemons is bouncing down to meet you, and the van is following.
    sign: A two-stroke engine dying, and a sharp, clean smell
    severity: minor
    kind: traffic
    districts: [cliff-road]
    roads: [alley, street]
    bold: Plough through the pulp
    careful: Let them roll by
    twist: clinging
    twist_text: Pulp and peel grease every tyre.
    helps: [Offroad]
    hinders: [Exposed Rider]
    passenger: Watch the van, and never mind the fruit.
    subject: cargo
    icon: fruit-citrus
    height: low

  - name: Viewpoint Selfie
    text: A whole wedding party is backing into the road to fit more sunset in. Their hire cars fill the other lane, with every door open.
    sign: A brown sign with a camera on it
    severity: minor
    kind: traffic
    districts: [cliff-road]
    roads: [arterial, skyway]
    bold: Get in the picture
    careful: Curl round the doors
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Yell “one step forward” in three languages.
    subject: crowd
    icon: camera
    height: low
    crowd: true

  - name: Coach on the Hairpin
    text: A tour coach is on the ninth part of a three-point turn. Its back end hangs over the drop, full of very quiet pensioners.
    sign: Air brakes sighing, over and over
    severity: strong
    kind: traffic
    districts: [cliff-road]
    roads: [street]
    bold: Dart under the mirror
    careful: Wait for part ten
    twist: jam
    twist_text: Nothing passes until it rocks forward.
    helps: [Small]
    hinders: [Large]
    passenger: Hop out and see the coach driver back.
    subject: bus
    icon: bus-side
    crowd: true

  - name: Seventh Wave
    text: Every so often the sea comes over the wall and takes whatever is on the road. It has just drawn back a very long way.
    sign: Seaweed hanging from the road signs
    severity: strong
    kind: environment
    careful_test: endurance
    districts: [cliff-road]
    roads: [arterial, skyway]
    needs: [water]
    bold: Race the swell
    careful: Go in the backwash
    twist: spread
    twist_text: The sea comes down between you and them.
    helps: [Large, Enclosed]
    hinders: [Open]
    passenger: Count the waves and stake your name on it.
    subject: wave
    icon: waves

  - name: Smugglers’ Landing
    text: Unlit vans block the track while mules bring boxes up from some hidden cove. Everyone, mules included, has stopped to listen to your engine.
    sign: A shaded lamp blinks twice, and another answers
    severity: strong
    kind: opposition
    test: stealth
    districts: [cliff-road]
    roads: [alley, street]
    bold: Freewheel through them
    careful: Back off round the mules
    twist: bypass
    twist_text: Their secret track cuts off the headland.
    helps: [Common]
    hinders: [Sirens]
    passenger: Flash a torch and guess the all-clear.
    subject: gang
    icon: sail-boat

  - name: Gale on the Span
    text: The windsock at the start of the viaduct has been torn off. A camper van ahead is travelling on its two left wheels.
    sign: Gulls flying backwards, and a moan in the railings
    severity: strong
    kind: environment
    careful_test: endurance
    districts: [cliff-road]
    roads: [skyway]
    bold: Lean on the wind
    careful: Hug the windward rail
    twist: brink
    twist_text: The downwind rail is only knee high.
    helps: [High-Performance]
    hinders: [High Centre of Gravity, Exposed Rider]
    passenger: Hang out on the high side like a yachtsman.
    subject: whirlwind
    icon: windsock

  - name: Smoking Brakes
    text: One in four, downhill, for two miles. By the third bend the pedal has gone soft, and by the fourth it is on the floor.
    sign: An escape lane, with fresh ruts in its gravel
    severity: strong
    kind: environment
    districts: [cliff-road]
    roads: [alley, street, arterial]
    bold: Let it run
    careful: Brake on the rock face
    twist: ambush
    twist_text: Stone is the only brake you have left.
    helps: [Small]
    hinders: [Armoured, Large]
    passenger: Take charge of the handbrake.
    subject: smoke
    icon: car-brake-alert

  - name: Half a Road
    text: The outer half of the road fell off in the night. What remains is about as wide as you are, and still crumbling.
    sign: A length of crash barrier, hanging in the air
    severity: severe
    kind: environment
    test: nerve
    careful_test: drive
    districts: [cliff-road]
    roads: [alley, street, arterial]
    needs: [cliff]
    bold: Two wheels up the bank
    careful: Crawl along the lip
    twist: brink
    twist_text: There is nothing under the outside wheels.
    helps: [Small]
    hinders: [Large]
    passenger: Look down and report how much tyre is on.
    subject: gap
    icon: landslide
    height: low

  - name: Boulder Coming Down
    text: Pebbles patter on the road, then a rock as big as a chapel comes through the pines. It will cross every bend on the way down.
    sign: Treetops jerking, one after another, high up
    severity: severe
    kind: environment
    careful_test: nerve
    districts: [cliff-road]
    roads: [alley, street, arterial]
    bold: Race it to the corner
    careful: Cower under a ledge
    twist: diversion
    twist_text: It comes to rest on a road below.
    helps: [Agile]
    hinders: [Open]
    passenger: Kick the first rocks out from under the wheels.
    subject: rockfall
    icon: terrain

  - name: Hill Climb Weekend
    text: That tape you broke was closing the road for a rally. Something with a huge spoiler and no silencer is coming the other way, sideways.
    sign: Spectators on the banks, all facing uphill
    severity: severe
    kind: traffic
    districts: [cliff-road]
    roads: [street, arterial]
    bold: Pass door to door
    careful: Dive for the hay bales
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Make up pace notes and read them with conviction.
    subject: traffic
    icon: flag-checkered
    height: low

  - name: The Villa’s Gatekeepers
    text: Men in linen suits have parked across the road to keep their employer’s lunch private. One is unzipping a long tennis bag.
    sign: A long white wall, with a camera at each end
    severity: severe
    kind: opposition
    careful_test: stealth
    districts: [cliff-road]
    roads: [alley, street, arterial]
    bold: Clip the lighter end
    careful: Back off to the olives
    twist: detour
    twist_text: They insist on the long way round.
    helps: [Armoured]
    hinders: [Sirens]
    passenger: Drop a name that might be on the guest list.
    subject: checkpoint
    icon: sunglasses

  - name: Viaduct Unzips
    text: An arch lets go with a noise like a door slamming. The deck tilts, and the lamp posts start to leave in order.
    sign: Mortar dust is smoking from the piers
    severity: severe
    kind: environment
    careful_test: nerve
    districts: [cliff-road]
    roads: [skyway]
    bold: Run the falling deck
    careful: Cling to the high kerb
    twist: closing
    twist_text: Each span drops as the first wheels leave it.
    helps: [High-Performance]
    hinders: [High Centre of Gravity]
    passenger: Swear, with feeling, that the far end is holding.
    subject: gap
    icon: road-variant
