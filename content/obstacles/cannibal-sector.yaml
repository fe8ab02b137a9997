obstacles:
  - name: The Last Rush Hour
    text: The traffic has stood here since the day they shut the Wall. Every driver is still belted in, and the small bones are all in the footwells.
    sign: Rows of rusty roofs, and one indicator ticking
    severity: minor
    kind: traffic
    careful_test: stealth
    districts: [cannibal-sector]
    roads: [street, arterial, skyway]
    bold: Go over the roofs
    careful: Park among the dead
    twist: cover
    twist_text: One more wreck among ten thousand.
    helps: [Offroad, Small]
    hinders: [High-Performance]
    passenger: Reach in and let off a dead man’s handbrake.
    subject: traffic
    icon: car-off
    height: low

  - name: Rust Meadow
    text: Red grass covers the road, waist high and chiming. It is razor wire, and the scarecrows standing about in it were trying to get across.
    sign: A thin ringing, whenever the wind blows
    severity: minor
    kind: environment
    districts: [cannibal-sector]
    roads: [street, arterial]
    bold: Mow a path
    careful: Cut your way through
    twist: clinging
    twist_text: It winds itself round the axles.
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Hang over the side with the cutters.
    subject: fence
    icon: barley
    height: low

  - name: Manchine on Point Duty
    text: A Manchine directs traffic at a dead crossroads, wearing most of a Shiver. The face has begun to slip. It raises one hand, and looks at yours.
    sign: A whistle, blown by something with no breath
    severity: minor
    kind: opposition
    test: nerve
    careful_test: drive
    setting: sla
    districts: [cannibal-sector]
    roads: [street, arterial]
    bold: Jump the signal
    careful: Stop exactly on the line
    twist: run-up
    twist_text: Obey, and it points out the clear road.
    helps: [Common]
    hinders: [Sirens]
    passenger: Keep your face covered and your hands in.
    subject: giant
    icon: robot-angry

  - name: Helpful Signs
    text: Fresh arrows point to SAFE ROAD and FREE FEWL, down a lane swept clean of rubble. The paint is brown, and there are flies on it.
    sign: A hand-painted board that says NEERLY THERE
    severity: minor
    kind: opposition
    districts: [cannibal-sector]
    roads: [alley, street, skyway]
    bold: Spring the trap at speed
    careful: Defy every arrow
    twist: bypass
    twist_text: The bait really is the quickest way.
    helps: [Offroad, Aircraft]
    hinders: [Large]
    passenger: Look for the tripwire.
    subject: barricade
    icon: sign-direction

  - name: Scav Caravan
    text: Masked Scavs, each half as tall again as a man, are dragging a downed Kilcopter home on rollers. Its pilot is still strapped in, and waves feebly.
    sign: Deep drag marks, filling with rain
    severity: minor
    kind: traffic
    setting: sla
    districts: [cannibal-sector]
    roads: [alley, arterial, skyway]
    bold: Under the tail boom
    careful: Trade for passage
    twist: jam
    twist_text: They move over for nobody.
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Hold out ammunition on an open palm.
    subject: procession
    icon: airplane-off

  - name: The Dinner Bell
    text: On a rooftop, someone starts beating a saucepan. Another answers further on, and Cannibals come out of every doorway, the little ones carrying bowls.
    sign: A lookout gets to his feet and licks his lips
    severity: strong
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [cannibal-sector]
    roads: [alley, street, arterial]
    bold: Outrun the pans
    careful: Slink through the yards
    twist: diversion
    twist_text: Up ahead, they are dragging a bus across.
    helps: [High-Performance]
    hinders: [Sluggish, Open]
    passenger: Bang out a false signal on a hubcap.
    subject: gang
    icon: silverware-fork-knife

  - name: Acid Mere
    text: Clear green water has spread across the way, the only clean thing for miles. A bus stands in it, and its passengers, all ending at the waterline.
    sign: Not one weed grows on that side
    severity: strong
    kind: environment
    districts: [cannibal-sector]
    roads: [street, arterial]
    needs: [water]
    bold: Skim the shallows
    careful: Brave the fumes ashore
    twist: detour
    twist_text: The shore goes a long way round.
    helps: [Airborne]
    hinders: [Exposed Rider]
    passenger: Dip a spanner ahead and see what is left.
    subject: flood
    icon: flask-round-bottom
    height: low

  - name: Ranger’s Garden
    text: A Shiver Ranger mined this stretch and marked the safe path with dolls’ heads. Something has moved them since, and added his own.
    sign: Small pale things on sticks, all facing you
    severity: strong
    kind: environment
    careful_test: nerve
    setting: sla
    districts: [cannibal-sector]
    roads: [alley, street, arterial]
    bold: Outrun the fuses
    careful: Keep to the old ruts
    twist: toll
    twist_text: Something goes off, just behind you.
    helps: [Airborne, Small]
    hinders: [Large]
    passenger: Lie on the front and look for dug earth.
    subject: explosion
    icon: mine
    height: low

  - name: The Little Voice
    text: "A child is calling from a wrecked van: the same six words, with the same sob in the middle. Above it, what you took for a lamp post bends its knee."
    sign: Crying, thin and very regular
    severity: strong
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [cannibal-sector]
    roads: [alley, street]
    bold: Race between its legs
    careful: Steal round behind it
    twist: ambush
    twist_text: It has a longer reach than you thought.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Keep telling the driver that it is not a child.
    subject: creatures
    icon: account-voice
    height: low

  - name: Pig Migration
    text: Carnivorous pigs pour in from a slip road, a thousand strong. One stumbles, and is bones before the herd has gone by.
    sign: Carriens, climbing things in a hurry
    severity: strong
    kind: traffic
    careful_test: nerve
    setting: sla
    districts: [cannibal-sector]
    roads: [arterial, skyway]
    bold: Cut across the leaders
    careful: Sit still as they pass
    twist: closing
    twist_text: After the leaders comes the whole herd.
    helps: [Large, Armoured]
    hinders: [Exposed Rider, Small]
    passenger: Boot the snouts away from the tyres.
    subject: livestock
    icon: pig
    height: low

  - name: Guns on the Wall
    text: Each night the Wall shells one map square, to use up the budget. A flare pops overhead and hangs there, and everything living bolts for a hole.
    sign: The horizon flashes, without thunder
    severity: severe
    kind: opposition
    careful_test: endurance
    setting: sla
    districts: [cannibal-sector]
    roads: [street, arterial, skyway]
    bold: Sprint off the square
    careful: Sit it out in a crater
    twist: spread
    twist_text: The first salvo cuts the chase in two.
    helps: [Offroad, Armoured]
    hinders: [Sluggish, Aircraft]
    passenger: Radio the gunners a different grid reference.
    subject: explosion
    icon: bomb

  - name: Tower for a Bridge
    text: The span is gone, but an office block has toppled across the gap. Its windows make a sort of road. Under the glass, things are following you.
    sign: The flyover’s lamps, stopping in mid-air
    severity: severe
    kind: environment
    districts: [cannibal-sector]
    roads: [skyway]
    bold: Across the panes
    careful: Balance on the frames
    twist: brink
    twist_text: One bad pane, and it is a long way down.
    helps: [Aircraft, Small]
    hinders: [Armoured, Large]
    passenger: Listen for the creak and call the next pane.
    subject: gap
    icon: office-building

  - name: Carrien King
    text: A Greater Carrien, horned and armoured in road signs, stands up from a throne of car doors. On every side, the rubble opens its eyes.
    sign: Skulls on poles, each pole taller than the last
    severity: severe
    kind: opposition
    careful_test: nerve
    setting: sla
    districts: [cannibal-sector]
    roads: [alley, street]
    bold: Ram the throne
    careful: Crawl by, paying tribute
    helps: [Armoured, Large]
    hinders: [Exposed Rider]
    passenger: Throw out all the meat you have.
    subject: creatures
    icon: crown

  - name: Digger Turns Over
    text: The hill ahead opens one lamp, then thirty. Streets slide off its back as the oldest Manchine in Mort gets up, and small ones spill from the cracks.
    sign: A heartbeat, coming up through the road
    severity: severe
    kind: environment
    careful_test: stealth
    setting: sla
    districts: [cannibal-sector]
    roads: [alley, street, arterial]
    bold: Up and over its back
    careful: Play dead in the dust
    twist: jump
    twist_text: It heaves, and flings you onward.
    helps: [Agile, Offroad]
    hinders: [High Centre of Gravity, Aircraft]
    passenger: Keep track of all its arms.
    subject: giant
    icon: robot-industrial
