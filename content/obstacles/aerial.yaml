# Obstacles for flyers, from just above the street up to the rooftops.
obstacles:
  - name: Starling Cloud
    text: Fifty thousand starlings rise and fold into a single black shape. It has no reason to turn towards you, but it does.
    severity: minor
    kind: environment
    bold: Punch a hole in it
    careful: Turn as they turn
    twist: clinging
    twist_text: Feathers choke every intake.
    helps: [Enclosed]
    hinders: [Open, Exposed Rider]
    passenger: Fire something loud to split the flock.
    subject: birds
    icon: bird
    travel: air

  - name: Fighting Kites
    text: Gangs mark this airspace with black kites, flown on wire and ground glass. You can see the kites. You cannot see the strings.
    severity: minor
    kind: opposition
    setting: sla
    bold: Cut every string
    careful: Climb over the tails
    twist: toll
    twist_text: Each string takes a slice as it goes.
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Bite, burn or saw through whatever snags.
    subject: cables
    icon: kite
    travel: air

  - name: Window Cleaners
    text: One rope has gone, and a cleaners’ cradle is swinging far out from the tower. Two men hang from the rail by their elbows.
    severity: minor
    kind: traffic
    needs: [buildings]
    bold: Slip between the ropes
    careful: Give the tower room
    helps: [Small]
    hinders: [Aircraft]
    passenger: Call the swing, and fend the cradle off.
    subject: scaffold
    icon: spray-bottle
    crowd: true
    travel: air

  - name: Advertising Blimp
    text: A smile forty metres wide slides out of the murk, selling toothpaste. The blimp behind it is holed, unmanned and sinking across your line.
    severity: minor
    kind: traffic
    bold: Graze the teeth
    careful: Climb over the fin
    helps: [Agile]
    hinders: [Large]
    passenger: Fend off the fabric with something blunt.
    subject: aircraft
    icon: advertisements
    travel: air

  - name: Laser Pointer
    text: A green dot crawls over the controls and finds the pilot’s eye. It may be a toy. It is being held very steady for a toy.
    severity: minor
    kind: opposition
    test: nerve
    careful_test: endurance
    bold: Dive down the beam
    careful: Fly with eyes down
    twist: clinging
    twist_text: A green blot hangs wherever you look.
    helps: [Sirens]
    hinders: [Open]
    passenger: Shade the pilot and read out the instruments.
    subject: searchlight
    icon: laser-pointer
    travel: air

  - name: Gone with the Gust
    text: A squall has peeled the roof off something. Sheets of tin are crossing at your height, spinning edge first.
    severity: minor
    kind: environment
    bold: Ride the same gust
    careful: Let the tin blow by
    twist: jump
    twist_text: Catch that wind, and it hurls you on.
    helps: [Large]
    hinders: [Small]
    passenger: Pick out the sheets that are turning your way.
    subject: whirlwind
    icon: weather-windy
    travel: air

  - name: Cranes at Work
    text: Three tower cranes are swinging girders through the same patch of air. The gap between the loads opens and shuts like a jaw.
    severity: strong
    kind: traffic
    needs: [buildings]
    bold: Thread the hooks
    careful: Trail a girder round
    twist: run-up
    twist_text: A girder sweeps a clean lane for you.
    helps: [Agile]
    hinders: [Large, Aircraft]
    passenger: Get on the site radio and play foreman.
    subject: crane
    icon: crane
    travel: air

  - name: Chimney Thermal
    text: The air over an incinerator stack is shaking. A gull drifts into it and goes straight up, on fire.
    severity: strong
    kind: environment
    bold: Take the free lift
    careful: Skirt the shimmer
    twist: jump
    twist_text: The heat flings you high and far.
    helps: [Large]
    hinders: [Small, Open]
    passenger: Toss out scraps to show where the air rises.
    subject: smoke
    icon: factory
    travel: air

  - name: Wingsuit Club
    text: Five figures in wingsuits drop past you in a line, faster than you would believe. They always jump in sixes.
    severity: strong
    kind: traffic
    test: nerve
    careful_test: drive
    bold: Through the formation
    careful: Let them all fall past
    helps: [Agile]
    hinders: [Aircraft]
    passenger: Find the sixth before the sixth finds you.
    subject: crowd
    icon: parachute
    crowd: true
    travel: air

  - name: Air Ambulance
    text: A medical flight climbs straight into your path, a loaded stretcher spinning on its winch. The pilot is looking down at whoever is shooting.
    severity: strong
    kind: traffic
    bold: Cut below the patient
    careful: Ride out its wash
    twist: run-up
    twist_text: Everything ahead has cleared out for it.
    helps: [Sirens]
    hinders: [Small]
    passenger: Raise its pilot, and agree who breaks left.
    subject: aircraft
    icon: hospital-box
    crowd: true
    travel: air

  - name: Restricted Airspace
    text: A calm voice gives you ten seconds to identify yourself. Below, on a site that is on no chart, a cover slides back.
    severity: strong
    kind: opposition
    test: stealth
    careful_test: nerve
    bold: Drop below the radar
    careful: Shadow a lawful flight
    twist: ambush
    twist_text: The count runs out while you are in range.
    helps: [Sirens, Small]
    hinders: [Aircraft]
    passenger: Invent a call sign and sound bored.
    subject: cameras
    icon: radar
    travel: air

  - name: Grand Finale
    text: The first rocket bursts beneath you, close enough to feel through the seat. The other nine hundred are on a timer.
    severity: severe
    kind: environment
    bold: Through the barrage
    careful: Circle the smoke
    twist: toll
    twist_text: Nothing crosses that sky unburnt.
    helps: [Armoured]
    hinders: [Open, Exposed Rider]
    passenger: Stamp out the one that lands aboard.
    subject: explosion
    icon: firework
    travel: air

  - name: High-Tension Lines
    text: A pylon goes by on the left. Then one on the right. Everyone’s hair begins to lift.
    severity: severe
    kind: environment
    bold: Between the wires
    careful: Hop the pylon’s tip
    twist: brink
    twist_text: The gap is real, and so is the current.
    helps: [Small]
    hinders: [Aircraft, Large]
    passenger: Find the wires by the birds sitting on them.
    subject: lightning
    icon: transmission-tower
    travel: air

  - name: Harpoon Crew
    text: Salvagers have bolted a harpoon gun to a water tower and hung its legs with tail fins. The barrel is already leading you.
    severity: severe
    kind: opposition
    careful_test: stealth
    setting: sla
    bold: Dive at the gunner
    careful: Go wide and low
    twist: ambush
    twist_text: A wide turn shows them your whole flank.
    helps: [High-Performance]
    hinders: [Large]
    passenger: Stand by to unhook whatever comes through.
    subject: gang
    icon: hook
    travel: air

  - name: Downburst
    text: The rain ahead is falling much faster than rain should. Then the air goes out from under you, and the ground fills the view.
    severity: severe
    kind: environment
    bold: Dive for speed
    careful: Full power, hold level
    twist: brink
    twist_text: You get one chance to pull out.
    helps: [High-Performance]
    hinders: [Aircraft]
    passenger: Call the height by what you can read down there.
    subject: whirlwind
    icon: weather-pouring
    travel: air

  - name: Mast Coming Down
    text: A guy wire parts with a crack, and three hundred metres of broadcast mast bows across your path, shedding dishes.
    severity: severe
    kind: environment
    bold: Under before it falls
    careful: Climb through the wake
    helps: [High-Performance, Agile]
    hinders: [Sluggish]
    passenger: Watch the other wires, and call each as it goes.
    subject: scaffold
    icon: radio-tower
    travel: air

  - name: Banner Tow
    text: A little plane putters across ahead, and you allow for it. You have not allowed for MARRY ME SANDRA, which follows on sixty metres of line.
    severity: minor
    kind: traffic
    bold: Go through the space
    careful: Wait for the last letter
    twist: clinging
    twist_text: You are now wearing most of Sandra.
    helps: [Agile]
    hinders: [Large]
    passenger: Read ahead, and say where the words break.
    subject: aircraft
    icon: airplane
    travel: air

  - name: Contraband Drop
    text: A hatch opens in something unlit above you, and taped bales start coming down. Whoever packed the parachutes was paid by the dozen.
    severity: severe
    kind: opposition
    bold: Race the next bale
    careful: Slide out from under
    twist: toll
    twist_text: Forty kilos arrives on the roof.
    helps: [Armoured]
    hinders: [Open]
    passenger: Lie back, look up and call them.
    subject: cargo
    icon: parachute
    travel: air
