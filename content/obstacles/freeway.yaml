# Vehicle obstacles found only in the Freeway district.
obstacles:
  - name: Elephant Race
    text: One lorry is overtaking another, and has been since the last junction. Neither driver will be the first to lift his foot.
    severity: minor
    kind: traffic
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Undertake in the grit
    careful: Wait for daylight
    helps: [Small]
    hinders: [Sluggish]
    passenger: Get on the radio and talk one into losing.
    icon: truck

  - name: Mattress Overboard
    text: The man steadying a mattress on his roof with one hand has sneezed. It comes cartwheeling back down the lane, king-size.
    severity: minor
    kind: traffic
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Flatten it as it lands
    careful: Give it the whole lane
    helps: [Large]
    hinders: [Exposed Rider]
    passenger: Call heads or tails before it comes down.
    icon: bed-king

  - name: Drive-Through Lane
    text: The road narrows between high kerbs, and a plastic clown asks for your order. There are two tight bends and a hatch to go.
    severity: minor
    kind: environment
    districts: [freeway]
    roads: [alley, street]
    bold: Hop the kerbs
    careful: Follow the arrows
    helps: [Offroad]
    hinders: [Large]
    passenger: Order, pay and collect without stopping.
    icon: hamburger
    height: low

  - name: Speed Trap
    text: A patrol car’s nose pokes out from behind a billboard. The officer needs one more ticket before she can go home.
    severity: minor
    kind: opposition
    test: stealth
    districts: [freeway]
    roads: [alley, street, arterial]
    bold: Use a coach as cover
    careful: Be briefly legal
    helps: [Common, Sirens]
    hinders: [High-Performance]
    passenger: Make everyone aboard look like a family outing.
    icon: speedometer

  - name: Cone Taper
    text: Six miles of cones squeeze four lanes into one. They are protecting a single wheelbarrow.
    severity: minor
    kind: environment
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Take the closed lanes
    careful: Merge in turn
    helps: [Armoured]
    hinders: [High-Performance]
    passenger: Snatch a cone and use it as a megaphone.
    icon: traffic-cone
    height: low

  - name: Half a House
    text: Half a bungalow is travelling down the road on a trailer, open side towards you. The table is laid for breakfast.
    severity: strong
    kind: traffic
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Dive under the porch
    careful: Pass with the escort
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Sight along the gutter and swear that it fits.
    icon: home-variant

  - name: Motorcycle Funeral
    text: Two hundred bikers are following a hearse at thirty miles an hour. No one has overtaken them all day, though one man tried.
    severity: strong
    kind: opposition
    test: nerve
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Ride up the middle
    careful: Pass with heads bowed
    helps: [Exposed Rider]
    hinders: [Sirens]
    passenger: Say a few words about the deceased.
    icon: coffin
    height: low
    crowd: true

  - name: Truck Wash
    text: The service road runs straight into a lorry wash, mid-cycle. Blue brushes the height of a house close in through the foam.
    severity: strong
    kind: environment
    districts: [freeway]
    roads: [alley]
    bold: Take the full wax
    careful: Time the rollers
    helps: [Enclosed]
    hinders: [Open]
    passenger: Find every window winder, fast.
    icon: car-wash

  - name: Snaking Caravan
    text: A caravan has begun to wag the car that tows it. Each swing takes in another lane and throws out more crockery.
    severity: strong
    kind: traffic
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Shoot past the tail
    careful: Let it wag itself out
    helps: [High-Performance]
    hinders: [Large]
    passenger: Mime “slow down” to a terrified father.
    icon: caravan
    height: low

  - name: Weighbridge Swoop
    text: Inspectors have closed the side road and are waving everything on to the scales. One has a mirror on a stick and all afternoon.
    severity: strong
    kind: opposition
    test: stealth
    districts: [freeway]
    roads: [alley, street]
    bold: Sneak out with a lorry
    careful: Roll over the scales
    helps: [Common]
    hinders: [Armoured]
    passenger: Declare your cargo with a straight face.
    icon: scale

  - name: Pile-Up in Progress
    text: Brake lights bloom all the way to the horizon, then the bangs start coming towards you. A bonnet sails over the gantry.
    severity: severe
    kind: traffic
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Chase the closing gaps
    careful: Grind down the barrier
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Watch behind and say what is about to hit you.
    icon: car-multiple
    height: low
    crowd: true

  - name: Transporter Lets Go
    text: A chain snaps on the top deck of a car transporter. Eight new hatchbacks begin to arrive, backwards, with the plastic still on.
    severity: severe
    kind: traffic
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Up the empty ramp
    careful: Dodge them one by one
    helps: [Agile]
    hinders: [High Centre of Gravity]
    passenger: Pick the next to drop and bet your life on it.
    icon: truck-flatbed

  - name: Unfinished Interchange
    text: The fresh tarmac curves up into the sky and ends in a fringe of steel rods. The other half was built slightly lower.
    severity: severe
    kind: environment
    districts: [freeway]
    roads: [alley, skyway]
    bold: Fly the missing span
    careful: Find the works ramp
    helps: [High-Performance]
    hinders: [Armoured]
    passenger: Do the sum out loud and name the speed.
    icon: sign-caution

  - name: Stinger Team
    text: Troopers crouch on both verges with a spiked strip folded between them. Their orders describe the vehicle only as “fast”.
    severity: severe
    kind: opposition
    districts: [freeway]
    roads: [alley, street, arterial]
    bold: Beat the throw
    careful: Go wide by the ditch
    helps: [Offroad, Sirens]
    hinders: [High-Performance]
    passenger: Spot the one with the rope and spoil his aim.
    icon: car-tire-alert
    height: low

  - name: Forecourt Flood
    text: Someone has driven off with the nozzle still in, and petrol is sheeting across the road. Your exhaust is very hot.
    severity: severe
    kind: environment
    districts: [freeway]
    roads: [alley, street]
    bold: Splash through it
    careful: Coast, engine off
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Persuade that man not to light his cigarette.
    icon: gas-station
    crowd: true
