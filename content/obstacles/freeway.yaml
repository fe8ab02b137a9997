# Vehicle obstacles found only in the Freeway district.
obstacles:
  - name: Elephant Race
    text: One lorry has been overtaking another for six miles, and has gained a yard. That leaves the hard shoulder, which is full of shredded tyre.
    sign: A mile of tailback with empty road beyond it
    severity: minor
    kind: traffic
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Undertake in the grit
    careful: Wait for daylight
    twist: jam
    twist_text: Everything piles up behind the pair of them.
    helps: [Small]
    hinders: [Sluggish]
    passenger: Get on the radio and talk one into losing.
    subject: truck
    icon: truck

  - name: Mattress Overboard
    text: Ahead, a man is holding a mattress on his car roof with one hand. Now he isn’t. It comes cartwheeling down the lane, king-size.
    sign: Pillows on the verge, then a length of string
    severity: minor
    kind: traffic
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Flatten it as it lands
    careful: Give it the whole lane
    twist: clinging
    twist_text: The springs wind themselves round an axle.
    helps: [Large]
    hinders: [Exposed Rider]
    passenger: Watch for the bed frame, which is coming next.
    subject: cargo
    icon: bed-king

  - name: Drive-Through Lane
    text: High kerbs close in, and a loudspeaker asks for your order. There are two tight bends to go, and a minivan parked at the hatch.
    sign: Hot fat on the wind, and a menu on a pole
    severity: minor
    kind: environment
    districts: [freeway]
    roads: [alley, street]
    needs: [buildings]
    bold: Hop the kerbs
    careful: Follow the arrows
    twist: detour
    twist_text: The arrows lead you right round the lot.
    helps: [Offroad]
    hinders: [Large]
    passenger: Tell the minivan that its order is out front.
    subject: stalls
    icon: hamburger
    height: low

  - name: Speed Trap
    text: A trooper sits behind a billboard, one ticket short of the record. Her radar gun swings your way, and she slowly puts down her sandwich.
    sign: Oncoming drivers are all flashing their lights
    severity: minor
    kind: opposition
    test: stealth
    careful_test: nerve
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Use a coach as cover
    careful: Be briefly legal
    helps: [Common, Sirens]
    hinders: [High-Performance]
    passenger: Make everyone aboard look like a family outing.
    subject: police
    icon: speedometer

  - name: Cone Taper
    text: Cones squeeze four lanes into one, and that one has stopped. The closed lanes lie gloriously empty. Somewhere along them is the trench.
    sign: "Yellow signs counting down: 800, 600, 400"
    severity: minor
    kind: environment
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Take the closed lanes
    careful: Merge in turn
    twist: bypass
    twist_text: The works lane runs past everything.
    helps: [Armoured]
    hinders: [High-Performance]
    passenger: Stand up and look for the trench.
    subject: roadworks
    icon: traffic-cone
    height: low

  - name: Half a House
    text: Half a bungalow is travelling down the road on a trailer, open side towards you. The table is laid for breakfast.
    sign: Roof tiles on the road, and a chimney on the move
    severity: strong
    kind: traffic
    careful_test: stealth
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Dive under the porch
    careful: Pass with the escort
    twist: cover
    twist_text: You could hide a bus beside that thing.
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Sight along the gutter and swear that it fits.
    subject: truck
    icon: home-variant

  - name: Motorcycle Funeral
    text: Two hundred bikers are following a hearse at thirty miles an hour. No one has overtaken them all day, though one man tried.
    sign: A rumble you feel in your ribs, and lilies
    severity: strong
    kind: opposition
    test: nerve
    careful_test: drive
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Ride up the middle
    careful: Pass with heads bowed
    twist: run-up
    twist_text: Show respect, and they ride you through.
    helps: [Exposed Rider]
    hinders: [Sirens]
    passenger: Say a few words about the deceased.
    subject: bikes
    icon: coffin
    height: low
    crowd: true

  - name: Truck Wash
    text: The service road runs straight into a lorry wash, mid-cycle. Blue brushes the height of a house close in through the foam.
    sign: Pink foam is creeping along the gutter
    severity: strong
    kind: environment
    districts: [freeway]
    roads: [alley]
    needs: [buildings]
    bold: Take the full wax
    careful: Time the rollers
    twist: clinging
    twist_text: You come out blind with suds.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Find every window winder, fast.
    subject: pipes
    icon: car-wash

  - name: Snaking Caravan
    text: A caravan has begun to wag the car that tows it. Each swing takes in another lane and throws out more crockery.
    sign: Skid marks in long waves, and a broken teapot
    severity: strong
    kind: traffic
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Shoot past the tail
    careful: Let it wag itself out
    twist: closing
    twist_text: Pass it, and your wake tips it over.
    helps: [High-Performance]
    hinders: [Large]
    passenger: Mime “slow down” to a terrified father.
    subject: traffic
    icon: caravan
    height: low

  - name: Weighbridge Swoop
    text: Inspectors have coned off the road and are waving everything into their yard. A queue of lorries hides the exit barrier, for now.
    sign: Truckers pulling over early to hide their logs
    severity: strong
    kind: opposition
    test: stealth
    careful_test: nerve
    districts: [freeway]
    roads: [alley, street]
    bold: Sneak out with a lorry
    careful: Roll over the scales
    twist: detour
    twist_text: They send you round again for a second look.
    helps: [Common]
    hinders: [Armoured]
    passenger: Declare your cargo with a straight face.
    subject: checkpoint
    icon: scale

  - name: Pile-Up in Progress
    text: Brake lights bloom all the way to the horizon, then the bangs start coming towards you. A bonnet sails over the gantry.
    sign: Hazard lights, spreading back like a rash
    severity: severe
    kind: traffic
    careful_test: nerve
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Chase the closing gaps
    careful: Grind down the barrier
    twist: ambush
    twist_text: Whatever slows down is hit from behind.
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Watch behind and say what is about to hit you.
    subject: wreck
    icon: car-multiple
    height: low
    crowd: true

  - name: Transporter Lets Go
    text: A chain snaps on the top deck of a car transporter. Eight new hatchbacks begin to arrive, backwards, with the plastic still on.
    sign: A loose chain is striking sparks far ahead
    severity: severe
    kind: traffic
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Up the empty ramp
    careful: Dodge them one by one
    twist: jump
    twist_text: The top deck points at open sky.
    helps: [Agile]
    hinders: [High Centre of Gravity]
    passenger: Pick the next to drop and bet your life on it.
    subject: truck
    icon: truck-flatbed

  - name: Unfinished Interchange
    text: The fresh tarmac curves up into the sky and ends in a fringe of steel rods. The other half was built slightly lower.
    sign: Signs with their place names taped over
    severity: severe
    kind: environment
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Fly the missing span
    careful: Find the works ramp
    twist: brink
    twist_text: It is five storeys down to the next road.
    helps: [High-Performance]
    hinders: [Armoured]
    passenger: Do the sum out loud and name the speed.
    subject: gap
    icon: sign-caution

  - name: Stinger Team
    text: Troopers crouch on both verges with a strip of spikes between them. Their orders describe the vehicle only as “fast”, and you will do.
    sign: No traffic at all, in either direction
    severity: severe
    kind: opposition
    districts: [freeway]
    bold: Straight over the spikes
    careful: Go wide by the ditch
    twist: toll
    twist_text: You keep your speed, but not your tread.
    helps: [Offroad, Sirens]
    hinders: [High-Performance]
    passenger: Spot the one with the rope and spoil his aim.
    subject: police
    icon: car-tire-alert
    height: low

  - name: Forecourt Flood
    text: Someone has driven off with the nozzle still in, and petrol is sheeting across the road. A dropped cigarette is rolling down the camber to meet it.
    sign: Rainbows on the tarmac, and eye-watering fumes
    severity: severe
    kind: environment
    careful_test: nerve
    districts: [freeway]
    roads: [alley, street]
    needs: [buildings]
    bold: Splash through it
    careful: Coast, engine off
    twist: closing
    twist_text: It goes up behind the first one through.
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Hit the cigarette with whatever you are drinking.
    subject: slick
    icon: gas-station
    crowd: true
