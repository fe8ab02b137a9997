obstacles:
  - name: Minute of Gratitude
    text: A bell tolls, and all traffic stops dead to thank Mr Slayer. Cameras pass along the rows, checking lips. Two men are removing a driver who coughed.
    sign: Clerks on the kerb, taking off their hats
    severity: minor
    kind: traffic
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [mort-central]
    roads: [street, arterial, skyway]
    bold: Be seen not to stop
    careful: Creep, heads bowed
    twist: jam
    twist_text: For one minute, the whole road stands.
    helps: [Sluggish, Sirens]
    hinders: [Open]
    passenger: Give thanks aloud, with feeling enough for all.
    subject: traffic
    icon: bell-ring
    height: low

  - name: Polished Marble
    text: Debtors kneel in a line across the black marble roadway, waxing it. They are forbidden to look up, even when they hear tyres begin to slide.
    sign: Street lamps, mirrored perfectly in the road
    severity: minor
    kind: environment
    districts: [mort-central]
    roads: [alley, arterial]
    bold: Glide and hope
    careful: Line up on the carpet
    twist: run-up
    twist_text: The directors’ carpet grips all the way.
    helps: [Airborne, Sluggish]
    hinders: [High-Performance]
    passenger: Throw your coat under the wheels for grip.
    subject: slick
    icon: sign-caution
    height: low

  - name: Shredding Hour
    text: Records has opened its chutes, and everyone who ceased to exist today comes down in wet ribbons. A strip of a face you know sticks to the glass.
    sign: The sleet down there has print on it
    severity: minor
    kind: environment
    careful_test: stealth
    setting: sla
    districts: [mort-central]
    roads: [alley, street, skyway]
    needs: [buildings]
    bold: Burst the drifts
    careful: Sink into the blizzard
    twist: cover
    twist_text: Things vanish here all the time.
    helps: [Large]
    hinders: [Open]
    passenger: Claw out the intake, and do not read any of it.
    subject: whirlwind
    icon: shredder

  - name: Interns Crossing
    text: Ninety interns cross in single file, eyes front, competing for one job. Flinching will be noted. When a car takes one, the rest close up.
    sign: A lanyard lies in a puddle of coffee
    severity: minor
    kind: traffic
    setting: sla
    districts: [mort-central]
    roads: [alley, street]
    bold: Split the line
    careful: Nose through, inch by inch
    helps: [Small, Agile]
    hinders: [Large]
    passenger: Order a gap, in a manager’s voice.
    subject: procession
    icon: coffee
    height: low
    crowd: true

  - name: The Permit Window
    text: A steel pole drops across the road. Permits to pass are issued on the far side of it, and the driver at the head of the queue has mummified.
    sign: Parked cars, with years of tickets on them
    severity: minor
    kind: opposition
    setting: sla
    districts: [mort-central]
    roads: [alley, street, skyway]
    bold: Snap the pole
    careful: Apply at the next hatch
    twist: detour
    twist_text: The next hatch is in another street.
    helps: [Sirens, Armoured]
    hinders: [Common]
    passenger: Forge a stamp with a coin and some blood.
    subject: checkpoint
    icon: stamper
    height: low

  - name: The New Head
    text: Mr Slayer’s statue is getting a larger head. The old one has slipped its sling and comes grinning down the road, with a rigger pressed into its teeth.
    sign: A boom, a pause, and a nearer boom
    severity: strong
    kind: environment
    setting: sla
    districts: [mort-central]
    roads: [street, arterial]
    bold: Pass under the bounce
    careful: Shelter behind a plinth
    twist: brink
    twist_text: It is eighty tonnes of bronze.
    helps: [Agile]
    hinders: [Sluggish, Large]
    passenger: Work out which way the jaw will kick it.
    subject: rockfall
    icon: skull

  - name: Loyalty Parade
    text: Ten thousand clerks march past, holding cards that make one enormous smile. Where some have dropped and been marched over, it lacks a tooth.
    sign: Cheering, played through loudspeakers
    severity: strong
    kind: traffic
    careful_test: stealth
    setting: sla
    districts: [mort-central]
    roads: [street, arterial]
    bold: Aim for the missing tooth
    careful: Fall in as a float
    twist: closing
    twist_text: The ranks are quick to fill a gap.
    helps: [Sirens, Large]
    hinders: [High-Performance]
    passenger: Stand up and wave as if you were on the programme.
    subject: procession
    icon: flag-variant
    height: low
    crowd: true

  - name: Lane for Your Grade
    text: The road reads your clearance and finds it wanting. Steel bollards punch up through the tarmac, and through a courier, herding you to the goods ramp.
    sign: Cheap cars are all being turned left
    severity: strong
    kind: opposition
    setting: sla
    districts: [mort-central]
    roads: [alley, arterial, skyway]
    bold: Take the directors’ lane
    careful: Tailgate your betters
    twist: bypass
    twist_text: Directors never go the long way.
    helps: [High-Performance, Sirens]
    hinders: [Common]
    passenger: Hold the best badge aboard up to each reader.
    subject: barricade
    icon: badge-account-alert

  - name: Restructuring
    text: Two departments are merging, and their towers grind together on rollers. The road between is surplus, as are the staff sent to stand in it.
    sign: A strip of sky ahead, getting thinner
    severity: strong
    kind: environment
    setting: sla
    districts: [mort-central]
    roads: [alley, street]
    needs: [buildings]
    bold: Scrape through the merger
    careful: Divert through reception
    twist: toll
    twist_text: The walls take a cut from both sides.
    helps: [Small, Railbound]
    hinders: [Large, Aircraft]
    passenger: Show the foreman that you are not on the payroll.
    subject: rubble
    icon: arrow-collapse-horizontal

  - name: Bad Quarter
    text: The results are out, and Accounts is leaving by the ledges, in order of seniority. They hit the road a few seconds apart. A porter ticks off names.
    sign: Briefcases, bursting on the pavement
    severity: strong
    kind: traffic
    careful_test: nerve
    districts: [mort-central]
    roads: [street, arterial, skyway]
    needs: [buildings]
    bold: Dart between them
    careful: Wait for a lull
    helps: [Agile]
    hinders: [Open, Large]
    passenger: Shout up a rumour that the shares have rallied.
    subject: bodies
    icon: chart-line-variant
    crowd: true

  - name: The Board Is Sitting
    text: For fear of assassins, the directors meet in a boardroom on tracks, five lanes wide. It never stops. A staff bus is going under it now.
    sign: Cars pressed flat into the road, like flowers
    severity: severe
    kind: traffic
    careful_test: stealth
    setting: sla
    districts: [mort-central]
    roads: [arterial, skyway]
    bold: Between its tracks
    careful: Tag on as catering
    twist: diversion
    twist_text: Its escort seals the roads ahead.
    helps: [Small, High-Performance]
    hinders: [Large]
    passenger: Put on dark glasses and talk into your cuff.
    subject: truck
    icon: table-chair

  - name: The Man from Cloak
    text: A man in a dry coat stands in the rain, in your lane. The radio turns itself on and, in your mother’s voice, asks you to pull over.
    sign: Every camera on the street, turning to the wall
    severity: severe
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [mort-central]
    roads: [alley, street]
    bold: Keep going at him
    careful: Pass with eyes down
    twist: clinging
    twist_text: Now he is in the mirror, behind you.
    helps: [Armoured]
    hinders: [Open]
    passenger: Sing over the radio until he is out of sight.
    subject: killer
    icon: incognito

  - name: Head Office Airspace
    text: A thin red line is painted round Head Office, and the road bends across it. Guns in the cornices track a pigeon over the line, and leave a mist.
    sign: Warning signs with no words, only a skull
    severity: severe
    kind: opposition
    setting: sla
    districts: [mort-central]
    roads: [street, arterial, skyway]
    bold: Fly the corner
    careful: Toe the red line
    twist: jump
    twist_text: The banked kerb hurls you clean across.
    helps: [Small]
    hinders: [Airborne, Aircraft]
    passenger: Toss out decoys, beginning with your shoes.
    subject: searchlight
    icon: crosshairs

  - name: Eternal Flame
    text: The memorial arch fills with fire once for each Operative killed. The road runs through it, and somewhere a squad is having a very bad night.
    sign: A roar, a name read out, another roar
    severity: severe
    kind: environment
    careful_test: endurance
    setting: sla
    districts: [mort-central]
    roads: [alley, street, arterial]
    bold: Go between two names
    careful: Bake until the list ends
    helps: [Enclosed, High-Performance]
    hinders: [Exposed Rider]
    passenger: Radio that squad and beg them to take cover.
    subject: fire
    icon: torch
