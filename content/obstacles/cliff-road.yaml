# Vehicle obstacles found only in the Cliff Road district.
obstacles:
  - name: Goats in Residence
    text: Goats are lying all over the warm road. The billy gets up, considers the size of you and lowers his head.
    severity: minor
    kind: opposition
    districts: [cliff-road]
    roads: [alley, street]
    bold: Accept the challenge
    careful: Nose through the herd
    helps: [Large]
    hinders: [Small]
    passenger: Out-bleat the billy.
    icon: sheep
    height: low

  - name: The Peloton
    text: Thirty dentists in matching Lycra are spread across both lanes. They know their rights.
    severity: minor
    kind: traffic
    districts: [cliff-road]
    roads: [street, arterial, skyway]
    bold: Attack on the outside
    careful: Sit on the back wheel
    helps: [Small]
    hinders: [Large]
    passenger: Cry “car back” like a club captain.
    icon: bike
    height: low
    crowd: true

  - name: Sun off the Sea
    text: The road swings west, and the whole sea turns to white fire. There was a bend here a moment ago.
    severity: minor
    kind: environment
    test: nerve
    districts: [cliff-road]
    roads: [arterial, skyway]
    bold: Steer from memory
    careful: Listen for the gravel
    helps: [Enclosed]
    hinders: [High-Performance]
    passenger: Give up your sunglasses and describe the bend.
    icon: weather-sunset

  - name: Lemon Van
    text: A three-wheeler has fainted on the hill and dropped its tailgate. Half a tonne of lemons is coming down to meet you.
    severity: minor
    kind: traffic
    districts: [cliff-road]
    roads: [alley, street]
    bold: Make lemonade
    careful: Let them roll by
    helps: [Offroad]
    hinders: [Exposed Rider]
    passenger: Bat them away with the road atlas.
    icon: fruit-citrus
    height: low

  - name: Viewpoint Selfie
    text: A couple are backing into the road to fit more sunset in. Their hire car sits on the other side with all four doors open.
    severity: minor
    kind: traffic
    districts: [cliff-road]
    roads: [arterial, skyway]
    bold: Get in the picture
    careful: Curl round the doors
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Yell “one step forward” in three languages.
    icon: camera
    height: low
    crowd: true

  - name: Coach on the Hairpin
    text: A tour coach is on the ninth part of a three-point turn. Its back end hangs over the drop, full of very quiet pensioners.
    severity: strong
    kind: traffic
    districts: [cliff-road]
    roads: [street, arterial]
    bold: Dart under the mirror
    careful: Wait for part ten
    helps: [Small]
    hinders: [Large]
    passenger: Hop out and see the coach driver back.
    icon: bus-side
    crowd: true

  - name: Seventh Wave
    text: Every so often the sea comes over the wall and takes whatever is on the road. It has just drawn back a very long way.
    severity: strong
    kind: environment
    districts: [cliff-road]
    roads: [arterial, skyway]
    bold: Race the swell
    careful: Go in the backwash
    helps: [Large, Enclosed]
    hinders: [Open]
    passenger: Count the waves and stake your name on it.
    icon: waves

  - name: Smugglers’ Landing
    text: Unlit vans block the track while boxes come up the cliff on a rope. Everyone has stopped moving to listen to your engine.
    severity: strong
    kind: opposition
    test: stealth
    districts: [cliff-road]
    roads: [alley, street]
    bold: Freewheel through them
    careful: Skirt the cove, unlit
    helps: [Common]
    hinders: [Sirens]
    passenger: Flash a torch and guess the all-clear.
    icon: sail-boat

  - name: Gale on the Span
    text: The windsock at the start of the bridge has been torn off. A camper van ahead is travelling on its two left wheels.
    severity: strong
    kind: environment
    districts: [cliff-road]
    roads: [skyway]
    bold: Lean on the wind
    careful: Hug the windward rail
    helps: [High-Performance]
    hinders: [High Centre of Gravity, Exposed Rider]
    passenger: Hang out on the high side like a yachtsman.
    icon: windsock

  - name: Smoking Brakes
    text: The sign says one in four for the next two miles. By the third bend the pedal is soft and everything smells of burnt toast.
    severity: strong
    kind: environment
    districts: [cliff-road]
    roads: [alley, street, arterial]
    bold: Let it run
    careful: Brake on the rock face
    helps: [Small]
    hinders: [Armoured, Large]
    passenger: Take charge of the handbrake.
    icon: car-brake-alert

  - name: Half a Road
    text: The seaward lane fell off in the night, white line and all. What remains is a little narrower than you would like.
    severity: severe
    kind: environment
    test: nerve
    districts: [cliff-road]
    roads: [alley, street, arterial]
    bold: Two wheels up the bank
    careful: Crawl along the lip
    helps: [Small]
    hinders: [Large]
    passenger: Look down and report how much tyre is on.
    icon: landslide
    height: low

  - name: Boulder Coming Down
    text: Pebbles patter on the road, then a rock as big as a chapel comes through the pines. It will cross every bend on the way down.
    severity: severe
    kind: environment
    districts: [cliff-road]
    roads: [alley, street, arterial]
    bold: Race it to the corner
    careful: Cower under a ledge
    helps: [Agile]
    hinders: [Open]
    passenger: Track it by the falling trees.
    icon: terrain

  - name: Hill Climb Weekend
    text: That tape you broke was closing the road for a rally. Something with a huge wing is coming the other way, sideways.
    severity: severe
    kind: traffic
    districts: [cliff-road]
    roads: [street, arterial]
    bold: Pass door to door
    careful: Dive for the hay bales
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Make up pace notes and read them with conviction.
    icon: flag-checkered
    height: low

  - name: The Villa’s Gatekeepers
    text: Men in linen suits have parked across the road to keep their employer’s lunch private. One is unzipping a long tennis bag.
    severity: severe
    kind: opposition
    districts: [cliff-road]
    roads: [alley, arterial, skyway]
    bold: Clip the lighter end
    careful: Back off to the olives
    helps: [Armoured]
    hinders: [Sirens]
    passenger: Drop a name that might be on the guest list.
    icon: sunglasses

  - name: Viaduct Unzips
    text: An arch lets go with a noise like a door slamming. The deck tilts seaward, and the lamp posts start to leave in order.
    severity: severe
    kind: environment
    districts: [cliff-road]
    roads: [skyway]
    bold: Run the falling deck
    careful: Cling to the high kerb
    helps: [High-Performance]
    hinders: [High Centre of Gravity]
    passenger: Swear, with feeling, that the far end is holding.
    icon: bridge
