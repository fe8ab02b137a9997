obstacles:
  - name: Valet Ambush
    text: The valets work for tips alone, and whoever parks fewest is sent back Downtown tonight. Six of them throw themselves at your moving vehicle.
    sign: Gold braid, and a scuffle under a canopy
    severity: minor
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [uptown]
    roads: [alley, street]
    needs: [buildings]
    bold: Shake them off
    careful: Slip in among the parked
    twist: cover
    twist_text: One more car on a crowded forecourt.
    helps: [Common]
    hinders: [High-Performance, Open]
    passenger: Throw a tip well clear of the wheels.
    subject: crowd
    icon: account-tie-hat
    height: low

  - name: Designer Pets
    text: Last season’s Karma pets have been put out with the bins. They drag themselves into the road, pink and huge-eyed, saying the one word they were given.
    sign: Many small voices, all saying “Mummy”
    severity: minor
    kind: traffic
    setting: sla
    districts: [uptown]
    roads: [alley, street]
    bold: Do not slow down
    careful: Steer round every one
    twist: clinging
    twist_text: They were bred to hold on.
    helps: [Agile]
    hinders: [Large]
    passenger: Peel them off, and do not look at their faces.
    subject: vermin
    icon: dog-side
    height: low
    crowd: true

  - name: Fragrance Launch
    text: A blimp is misting the street with Aftermath, the scent of a famous massacre. It is very accurate. Shoppers are on their knees, retching.
    sign: Lilies and cordite, faint on the wind
    severity: minor
    kind: environment
    test: endurance
    careful_test: drive
    setting: sla
    districts: [uptown]
    roads: [street, arterial, skyway]
    bold: Breathe it and go
    careful: Tack upwind
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Hold a wet cloth over the driver’s mouth.
    subject: smoke
    icon: scent

  - name: Limousine Without End
    text: An armoured limousine is crossing, door after door after door. At the ninth window somebody is beating on the glass, until a hand draws the blind.
    sign: Outriders, holding up the cross traffic
    severity: minor
    kind: traffic
    districts: [uptown]
    roads: [street, arterial]
    bold: Race it to the bonnet
    careful: Look away and go round
    twist: detour
    twist_text: Its tail is a whole block away.
    helps: [Airborne, High-Performance]
    hinders: [Sluggish]
    passenger: Spot a gap between the outriders.
    subject: traffic
    icon: car-estate
    height: low

  - name: Autograph Hunters
    text: A serial killer’s fan club has heard that he will strike here tonight. They spill across the road in home-made masks, each hoping to be picked.
    sign: A hawker is selling replica knives
    severity: minor
    kind: traffic
    careful_test: stealth
    setting: sla
    districts: [uptown]
    roads: [alley, street, arterial]
    bold: Lean on the horn
    careful: Pass as one of them
    twist: jam
    twist_text: They mob every car, in case it is him.
    helps: [Common]
    hinders: [Open, Sirens]
    passenger: Point down a side street and shriek his name.
    subject: crowd
    icon: knife
    height: low
    crowd: true

  - name: Sitcom Set
    text: Mort’s best-loved family is filming across the road, kitchen and all. They have not been let off the set in nine years. The daughter mouths HELP.
    sign: The same laugh, every eleven seconds
    severity: strong
    kind: traffic
    careful_test: nerve
    setting: sla
    districts: [uptown]
    roads: [street, arterial]
    bold: Out through the scenery
    careful: Play along, and smile
    twist: bypass
    twist_text: The back lot runs behind everything.
    helps: [Common]
    hinders: [Large]
    passenger: Say the catchphrase, so that the guards relax.
    subject: cameras
    icon: movie-open
    crowd: true

  - name: Frother at Closing Time
    text: Thrown out of a club with a week’s drugs in him, a Frother is fighting the traffic. His power claymore has just gone through a taxi, lengthways.
    sign: A war cry, and half a bouncer
    severity: strong
    kind: opposition
    setting: sla
    districts: [uptown]
    roads: [alley, street]
    bold: Take him head on
    careful: Let him pick another car
    twist: toll
    twist_text: He gets one swing, and he is good.
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Insult his clan, from the far side.
    subject: killer
    icon: sword
    height: low

  - name: Infinity Pool
    text: Sixty floors up, somebody has fired a gun in a glass-bottomed pool. The water lands first, then the glass, then the party.
    sign: Warm rain that smells of chlorine
    severity: strong
    kind: environment
    districts: [uptown]
    roads: [street, arterial]
    needs: [buildings]
    bold: Punch through the fall
    careful: Sit out the deluge
    helps: [Enclosed, Large]
    hinders: [Open]
    passenger: Get the dead waiter off the bonnet.
    subject: wave
    icon: pool

  - name: Bass Drop
    text: A nightclub throws its doors open to drag out the evening’s dead. The bass comes with them, crazing windscreens and forcing your heart to keep time.
    sign: Puddles jumping, in rhythm
    severity: strong
    kind: environment
    test: endurance
    careful_test: drive
    setting: sla
    districts: [uptown]
    roads: [alley, street]
    needs: [buildings]
    bold: Take it in the chest
    careful: Time the gap between songs
    twist: run-up
    twist_text: In the hush, the road is all yours.
    helps: [Armoured]
    hinders: [Open]
    passenger: Clamp your hands over the driver’s ears.
    subject: crowd
    icon: speaker

  - name: Ebon in a Mood
    text: An Ebon stands weeping over what is left of her lover. Frost races out from her feet, and the rain stops where it is, hard as nails.
    sign: Your breath, suddenly white
    severity: strong
    kind: environment
    careful_test: nerve
    setting: sla
    districts: [uptown]
    roads: [alley, arterial, skyway]
    bold: Shatter the rain
    careful: Edge through her grief
    twist: ambush
    twist_text: The cold splits whatever lingers.
    helps: [Enclosed, Offroad]
    hinders: [Exposed Rider]
    passenger: Tell the driver that the sorrow is not theirs.
    subject: sorcery
    icon: heart-broken

  - name: Live Ammunition Final
    text: Two Contract Killers have taken their title bout into traffic, where bystanders score double. Your registration comes up on the big screen, with odds.
    sign: Camera drones circle like crows
    severity: severe
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [uptown]
    roads: [street, arterial, skyway]
    bold: Go between them
    careful: Wait for the adverts
    twist: diversion
    twist_text: The network is fencing off more streets.
    helps: [Armoured, Agile]
    hinders: [Large]
    passenger: Hold up a sponsor’s logo that neither dares to hit.
    subject: killer
    icon: boxing-glove

  - name: Stormer on Loan
    text: The club’s new doorman is three metres of Karma muscle, two days out of the vat. Told to stop the cars, he has stacked four, with the drivers in.
    sign: A hubcap, bitten in half
    severity: severe
    kind: opposition
    careful_test: nerve
    setting: sla
    districts: [uptown]
    roads: [alley, street]
    bold: Ramp off the flat ones
    careful: Roll up and ask nicely
    twist: jump
    twist_text: He has pressed the first one to a wedge.
    helps: [Small, Agile]
    hinders: [Sluggish]
    passenger: Tell him, in short words, that he has done well.
    subject: giant
    icon: arm-flex

  - name: Heirs at Play
    text: Five directors’ children are racing the wrong way, lamps off, for a point a kill. Their lawyers follow in a van, settling as they go.
    sign: Each wreck has a cheque under its wiper
    severity: severe
    kind: traffic
    districts: [uptown]
    roads: [arterial, skyway]
    bold: Hold the centre line
    careful: Cower by the barrier
    twist: brink
    twist_text: They have never had to swerve before.
    helps: [Agile, Small]
    hinders: [Large]
    passenger: Pick out the one who will flinch.
    subject: traffic
    icon: car-sports
    height: low

  - name: The Chandelier
    text: Nine tonnes of crystal is going up to a penthouse, on a rope hauled by day labourers. One of them faints. The street fills with little rainbows.
    sign: Tinkling, very high up, and a foreman swearing
    severity: severe
    kind: environment
    districts: [uptown]
    roads: [alley, street, arterial]
    needs: [buildings]
    bold: Be gone when it lands
    careful: Crunch over afterwards
    twist: closing
    twist_text: There is time for one to pass beneath.
    helps: [High-Performance, Armoured]
    hinders: [Open]
    passenger: Bribe the labourers to hold on for three seconds.
    subject: glass
    icon: chandelier
