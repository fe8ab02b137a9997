obstacles:
  - name: Minute of Gratitude
    text: A bell tolls, and every vehicle stops dead so that its occupants can thank Mr Slayer. Cameras note who does not.
    severity: minor
    kind: traffic
    test: nerve
    districts: [mort-central]
    roads: [street, arterial, skyway]
    bold: Be visibly ungrateful
    careful: Creep, heads bowed
    helps: [Sluggish, Sirens]
    hinders: [Open]
    passenger: Give thanks aloud, with enough feeling for everyone.
    icon: bell-ring
    height: low

  - name: Polished Marble
    text: The roadway here is black marble, waxed nightly by hand. A very small yellow sign warns that it may be slippery.
    severity: minor
    kind: environment
    districts: [mort-central]
    roads: [alley, arterial]
    bold: Glide and hope
    careful: Keep to the carpet
    helps: [Airborne, Sluggish]
    hinders: [High-Performance]
    passenger: Throw your coat under the wheels for grip.
    icon: sign-caution
    height: low

  - name: Shredding Hour
    text: The Department of Records has opened its chutes. Yesterday’s truth comes down in ribbons, thick as a blizzard.
    severity: minor
    kind: environment
    districts: [mort-central]
    roads: [alley, street, skyway]
    bold: Burst the drifts
    careful: Follow the sweeper
    helps: [Large]
    hinders: [Open]
    passenger: Claw out the intake, and do not read any of it.
    icon: shredder

  - name: Interns Crossing
    text: Ninety interns cross in single file, each carrying eight coffees. They have been told that stopping shows a lack of commitment.
    severity: minor
    kind: traffic
    districts: [mort-central]
    roads: [alley, street]
    bold: Split the line
    careful: Merge at their pace
    helps: [Small, Agile]
    hinders: [Large]
    passenger: Order a gap in your best manager’s voice.
    icon: coffee
    height: low
    crowd: true

  - name: The Permit Window
    text: A barrier drops beside a brass hatch. The clerk needs form 9C, which is issued on the other side of the barrier.
    severity: minor
    kind: opposition
    districts: [mort-central]
    roads: [alley, street, skyway]
    bold: Snap the pole
    careful: Reverse in as an exit
    helps: [Sirens, Armoured]
    hinders: [Common]
    passenger: Forge a 9C on a food wrapper.
    icon: stamper
    height: low

  - name: The New Head
    text: Mr Slayer’s statue is getting a larger head. The old one has slipped its sling and is bounding down the road, grinning.
    severity: strong
    kind: environment
    districts: [mort-central]
    roads: [street, arterial]
    bold: Pass on the bounce
    careful: Hide behind a plinth
    helps: [Agile]
    hinders: [Sluggish, Large]
    passenger: Work out which way the nose will kick it.
    icon: skull

  - name: Loyalty Parade
    text: Ten thousand clerks march past in step, holding cards that make up one enormous smile. The only gap is a missing tooth.
    severity: strong
    kind: traffic
    districts: [mort-central]
    roads: [street, arterial]
    bold: Aim for the tooth
    careful: Fall in as a float
    helps: [Sirens, Large]
    hinders: [High-Performance]
    passenger: Stand up and wave as if you were on the programme.
    icon: flag-variant
    height: low
    crowd: true

  - name: Lane for Your Grade
    text: The road reads your salary and sorts you accordingly. Bollards are springing up to steer you towards the goods entrance.
    severity: strong
    kind: opposition
    districts: [mort-central]
    roads: [alley, arterial, skyway]
    bold: Drive above your grade
    careful: Accept the demotion
    helps: [High-Performance, Sirens]
    hinders: [Common]
    passenger: Hold the richest person’s card up to each reader.
    icon: badge-account-alert

  - name: Restructuring
    text: Two departments are merging, and their buildings are on rails. The road between them has been found surplus to requirements.
    severity: strong
    kind: environment
    districts: [mort-central]
    roads: [alley, street, skyway]
    bold: Beat the merger
    careful: Divert via reception
    helps: [Small, Railbound]
    hinders: [Large, Aircraft]
    passenger: Call the width that is left, in hands.
    icon: arrow-collapse-horizontal

  - name: Bad Quarter
    text: The results are out, and the ledges of Accounts are crowded. Catching crews dash about the road with nets, watching only the sky.
    severity: strong
    kind: traffic
    districts: [mort-central]
    roads: [street, arterial, skyway]
    bold: Dart between the nets
    careful: Stay under the portico
    helps: [Agile]
    hinders: [Open, Large]
    passenger: Shout up that the figures have been revised.
    icon: chart-line-variant
    crowd: true

  - name: The Board Is Sitting
    text: For safety, the directors meet in a boardroom five lanes wide that never stops moving. What it runs over goes under any other business.
    severity: severe
    kind: traffic
    districts: [mort-central]
    roads: [arterial, skyway]
    bold: Between its tracks
    careful: Tag on as catering
    helps: [Small, High-Performance]
    hinders: [Large]
    passenger: Put on dark glasses and talk into your cuff.
    icon: table-chair

  - name: The Man from Cloak
    text: A man in a dry coat stands in the rain, in your lane. Your radio turns itself on and quietly reads out your mother’s address.
    severity: severe
    kind: opposition
    test: nerve
    districts: [mort-central]
    roads: [alley, street]
    bold: Keep going at him
    careful: Pass with eyes down
    helps: [Armoured]
    hinders: [Open]
    passenger: Sing over the radio until he is out of sight.
    icon: incognito

  - name: Head Office Airspace
    text: A thin red line is painted across the road. Beyond it, the gargoyles turn their heads and shoot down a pigeon, then its feathers.
    severity: severe
    kind: opposition
    districts: [mort-central]
    roads: [street, arterial, skyway]
    bold: Clip the corner
    careful: Toe the red line
    helps: [Small]
    hinders: [Airborne, Aircraft]
    passenger: Toss out decoys, beginning with your shoes.
    icon: crosshairs

  - name: Eternal Flame
    text: The memorial to fallen Operatives flares once for every new name. A squad has just been lost, and the road runs through the arch.
    severity: severe
    kind: environment
    districts: [mort-central]
    roads: [alley, street, arterial]
    bold: Go between two names
    careful: Let the list finish
    helps: [Enclosed, High-Performance]
    hinders: [Exposed Rider]
    passenger: Remember how many were in that squad.
    icon: torch
