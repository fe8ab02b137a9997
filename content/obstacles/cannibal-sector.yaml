obstacles:
  - name: The Last Rush Hour
    text: The traffic has stood here since the day the sector fell. Every driver is still at the wheel, belted in and furred with moss.
    severity: minor
    kind: traffic
    districts: [cannibal-sector]
    roads: [street, arterial, skyway]
    bold: Go over the roofs
    careful: Weave the dead lanes
    helps: [Offroad, Small]
    hinders: [High-Performance]
    passenger: Reach in and let off a dead man’s handbrake.
    icon: car-off
    height: low

  - name: Rust Meadow
    text: Red grass has grown over the road, waist high and chiming in the wind. It is wire.
    severity: minor
    kind: environment
    districts: [cannibal-sector]
    roads: [street, arterial]
    bold: Mow a path
    careful: Use the pig trails
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Hang over the side with the cutters.
    icon: barley
    height: low

  - name: Manchine on Point Duty
    text: A machine wearing most of a policeman directs traffic at an empty crossing. It raises one hand, and it remembers what to do to offenders.
    severity: minor
    kind: opposition
    test: nerve
    districts: [cannibal-sector]
    roads: [street, arterial]
    bold: Jump the signal
    careful: Idle at its stop line
    helps: [Common]
    hinders: [Sirens]
    passenger: Give a faultless hand signal.
    icon: robot-angry

  - name: Helpful Signs
    text: Fresh arrows point the way to SAFE ROAD and FREE FEWL. The paint is brown, and there are flies on it.
    severity: minor
    kind: opposition
    districts: [cannibal-sector]
    roads: [alley, street, skyway]
    bold: Spring it at speed
    careful: Defy every arrow
    helps: [Offroad, Aircraft]
    hinders: [Large]
    passenger: Spot the turning that they forgot to decorate.
    icon: sign-direction

  - name: Scav Caravan
    text: Masked giants are towing half an aircraft home on log rollers. They do not hurry and they do not move over.
    severity: minor
    kind: traffic
    districts: [cannibal-sector]
    roads: [alley, arterial, skyway]
    bold: Under the wing
    careful: Trade for passage
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Hold up something shiny and haggle in mime.
    icon: airplane-off

  - name: The Dinner Bell
    text: Someone on a rooftop starts beating a saucepan. Further down the road another takes it up, and people come out with plates.
    severity: strong
    kind: opposition
    districts: [cannibal-sector]
    roads: [alley, street, arterial]
    bold: Outrun the pans
    careful: Double back quietly
    helps: [High-Performance]
    hinders: [Sluggish, Open]
    passenger: Bang out a false signal on a hubcap.
    icon: silverware-fork-knife

  - name: Acid Mere
    text: A lake of clear green water lies across the way, the prettiest thing for miles. The bus parked in it ends at the waterline.
    severity: strong
    kind: environment
    districts: [cannibal-sector]
    roads: [street, arterial]
    bold: Skim the shallows
    careful: Climb round the shore
    helps: [Airborne]
    hinders: [Exposed Rider]
    passenger: Dip a spanner in each pool and see what is left.
    icon: flask-round-bottom
    height: low

  - name: Ranger’s Garden
    text: A Shiver once mined this stretch and marked each safe spot with a doll’s head. Something has been rearranging them.
    severity: strong
    kind: environment
    districts: [cannibal-sector]
    roads: [alley, street, skyway]
    bold: Trust the dolls
    careful: Keep to old tracks
    helps: [Airborne, Small]
    hinders: [Large]
    passenger: Lie on the front and look for dug earth.
    icon: mine
    height: low

  - name: The Little Voice
    text: A child is crying for help in a wrecked van. It uses the same six words each time, and the same breath, and the van is drooling.
    severity: strong
    kind: opposition
    test: nerve
    districts: [cannibal-sector]
    roads: [alley, street]
    bold: Pass within reach
    careful: Give it a wide berth
    helps: [Enclosed]
    hinders: [Open]
    passenger: Keep telling the driver that it is not a child.
    icon: account-voice
    height: low

  - name: Pig Migration
    text: Carnivorous pigs pour along the road, a thousand backs wide. Any that stumble are gone before the herd has passed.
    severity: strong
    kind: traffic
    districts: [cannibal-sector]
    roads: [arterial, skyway]
    bold: Run with the herd
    careful: Wait on a wreck
    helps: [Large, Armoured]
    hinders: [Exposed Rider, Small]
    passenger: Boot the snouts away from the tyres.
    icon: pig
    height: low

  - name: Guns on the Wall
    text: The Perimeter Wall shells one map square each night, to use up the budget. A flare pops overhead and hangs there.
    severity: severe
    kind: opposition
    districts: [cannibal-sector]
    roads: [street, arterial, skyway]
    bold: Sprint off the square
    careful: Hop crater to crater
    helps: [Offroad, Armoured]
    hinders: [Sluggish, Aircraft]
    passenger: Radio the gunners a better grid reference.
    icon: bomb

  - name: Tower for a Bridge
    text: The span is gone, but an office block has fallen across the gap. Its windows make a sort of road, and most still have glass in.
    severity: severe
    kind: environment
    districts: [cannibal-sector]
    roads: [arterial, skyway]
    bold: Across the panes
    careful: Keep to the frames
    helps: [Aircraft, Small]
    hinders: [Armoured, Large]
    passenger: Listen for the creak and call the next pane.
    icon: bridge

  - name: Carrien King
    text: A horned Carrien sits on a throne of car doors, with a stop sign for an axe. His court rises from the rubble on every side.
    severity: severe
    kind: opposition
    districts: [cannibal-sector]
    roads: [alley, street]
    bold: Topple the throne
    careful: Pay tribute and go
    helps: [Armoured, Large]
    hinders: [Exposed Rider]
    passenger: Choose what he gets, and throw it with a bow.
    icon: crown

  - name: Digger Turns Over
    text: The hill ahead opens one headlamp, then thirty more. Whole streets slide off its back as it gets up.
    severity: severe
    kind: environment
    districts: [cannibal-sector]
    roads: [alley, street, arterial]
    bold: Between its legs
    careful: Play dead in the dust
    helps: [Agile, Offroad]
    hinders: [High Centre of Gravity, Aircraft]
    passenger: Keep track of all the feet.
    icon: robot-industrial
