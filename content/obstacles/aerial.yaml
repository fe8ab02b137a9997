# Obstacles for flyers, from just above the street up to the rooftops.
obstacles:
  - name: Starling Cloud
    text: Fifty thousand starlings pour off a roof and fold into one shape. The shape turns towards you.
    severity: minor
    kind: environment
    bold: Punch a hole in it
    careful: Turn as they turn
    helps: [Enclosed]
    hinders: [Open, Exposed Rider]
    passenger: Do your best impression of a hawk.
    icon: bird
    travel: air

  - name: Fighting Kites
    text: Children on rival roofs are duelling with kites. The strings are coated in ground glass, and you are worth more than any kite.
    severity: minor
    kind: opposition
    bold: Cut every string
    careful: Climb over the tails
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Bite, burn or saw through whatever snags.
    icon: kite
    travel: air

  - name: Window Cleaners
    text: A cradle has swung out from the tower with two men and a bucket in it. Both men are pointing at you.
    severity: minor
    kind: traffic
    bold: Slip between the ropes
    careful: Give the tower room
    helps: [Small]
    hinders: [Aircraft]
    passenger: Shove the cradle clear and say they missed a bit.
    icon: spray-bottle
    crowd: true
    travel: air

  - name: Advertising Blimp
    text: A vast smiling face noses out from between the towers, selling toothpaste. It leaves a slot of sky about as wide as its grin.
    severity: minor
    kind: traffic
    bold: Graze the teeth
    careful: Sink under the gondola
    helps: [Agile]
    hinders: [Large]
    passenger: Fend off the fabric with something blunt.
    icon: advertisements
    travel: air

  - name: Laser Pointer
    text: A green dot wanders over the controls and finds the pilot’s eye. On a balcony somewhere, a teenager is delighted.
    severity: minor
    kind: opposition
    test: nerve
    bold: Buzz the balcony
    careful: Fly with eyes down
    helps: [Sirens]
    hinders: [Open]
    passenger: Shade the pilot and read out the instruments.
    icon: laser-pointer
    travel: air

  - name: Gone with the Gust
    text: A gust has cleared a roof terrace in the middle of lunch. Parasols, napkins and a child’s trampoline are crossing at your height.
    severity: minor
    kind: environment
    bold: Bounce the trampoline
    careful: Let the party blow by
    helps: [Large]
    hinders: [Small]
    passenger: Spear the parasol before it finds the intake.
    icon: umbrella-beach
    travel: air

  - name: Cranes at Work
    text: Three tower cranes are swinging girders through the same patch of air. Their drivers are not on speaking terms.
    severity: strong
    kind: traffic
    bold: Thread the hooks
    careful: Trail a girder round
    helps: [Agile]
    hinders: [Large, Aircraft]
    passenger: Get on the site radio and play foreman.
    icon: crane
    travel: air

  - name: Chimney Thermal
    text: The air above the incinerator wobbles like jelly. A gull drifts into it and goes straight up, smoking slightly.
    severity: strong
    kind: environment
    bold: Take the free lift
    careful: Skirt the shimmer
    helps: [Large]
    hinders: [Small, Open]
    passenger: Toss out scraps to show where the air rises.
    icon: factory
    travel: air

  - name: Wingsuit Club
    text: Five people in wingsuits step off a tower, holding hands. They spread out across your path, whooping, and one of them is filming.
    severity: strong
    kind: traffic
    test: nerve
    bold: Through the formation
    careful: Let them all fall past
    helps: [Agile]
    hinders: [Aircraft]
    passenger: Lean out and point them towards the gap.
    icon: parachute
    crowd: true
    travel: air

  - name: Air Ambulance
    text: A medical flight lifts off a roof right in front of you, stretcher still swinging below. It is not going to give way.
    severity: strong
    kind: traffic
    bold: Cut below the patient
    careful: Ride out its wash
    helps: [Sirens]
    hinders: [Small]
    passenger: Agree who goes left, using only your arms.
    icon: hospital-box
    crowd: true
    travel: air

  - name: Restricted Airspace
    text: A polite voice gives you ten seconds to identify yourself. On a roof with no name on it, a cover slides back.
    severity: strong
    kind: opposition
    test: stealth
    bold: Drop below the radar
    careful: Shadow a lawful flight
    helps: [Sirens, Small]
    hinders: [Aircraft]
    passenger: Invent a call sign and sound bored.
    icon: radar
    travel: air

  - name: Grand Finale
    text: The first rocket bursts below you, gold and very pretty. The other nine hundred are on a timer.
    severity: severe
    kind: environment
    bold: Be part of the show
    careful: Circle the smoke
    helps: [Armoured]
    hinders: [Open, Exposed Rider]
    passenger: Stamp out the one that lands aboard.
    icon: firework
    travel: air

  - name: High-Tension Lines
    text: You notice a pylon on the left, and then another on the right. Everyone’s hair begins to lift.
    severity: severe
    kind: environment
    bold: Between the wires
    careful: Hop the pylon’s tip
    helps: [Small]
    hinders: [Aircraft, Large]
    passenger: Find the wires by the birds sitting on them.
    icon: transmission-tower
    travel: air

  - name: Harpoon Crew
    text: Salvagers have bolted a harpoon gun to a water tower. The roof around them is decorated with tail fins.
    severity: severe
    kind: opposition
    bold: Dive at the gunner
    careful: Put a tower in the way
    helps: [High-Performance]
    hinders: [Large]
    passenger: Stand by to unhook whatever comes through.
    icon: hook
    travel: air

  - name: Downburst
    text: The rain ahead is falling much faster than rain should. Then the air drops out, and the street comes up to be looked at.
    severity: severe
    kind: environment
    bold: Dive for speed
    careful: Full power, hold level
    helps: [High-Performance]
    hinders: [Aircraft]
    passenger: Call the height by what you can read down there.
    icon: weather-pouring
    travel: air

  - name: Mast Coming Down
    text: A guy wire parts with a crack, and the broadcast mast starts to bow across your path. It sheds dishes as it comes.
    severity: severe
    kind: environment
    bold: Under before it falls
    careful: Climb through the wake
    helps: [High-Performance, Agile]
    hinders: [Sluggish]
    passenger: Radio the station and tell them to kill the power.
    icon: radio-tower
    travel: air
