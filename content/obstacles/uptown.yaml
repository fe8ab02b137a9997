obstacles:
  - name: Valet Ambush
    text: Six valets in gold braid sprint from under a canopy, competing for the tip. One already has a hand on the controls.
    severity: minor
    kind: opposition
    districts: [uptown]
    roads: [alley, street]
    bold: Shed the valets
    careful: Circle the forecourt
    helps: [Common]
    hinders: [High-Performance, Open]
    passenger: Tip the biggest one to deal with the rest.
    icon: account-tie-hat
    height: low

  - name: Designer Pets
    text: A salon’s whole stock of gene-built pets has got out, and lies basking on the heated road. The little pink one is worth more than you.
    severity: minor
    kind: traffic
    districts: [uptown]
    roads: [alley, street]
    bold: Slalom the menagerie
    careful: Lure them off with lunch
    helps: [Agile]
    hinders: [Large]
    passenger: Catch the pink one and hand it back unmarked.
    icon: dog-side
    height: low
    crowd: true

  - name: Fragrance Launch
    text: A blimp is misting the district with a new scent called Aftermath. It has notes of cordite and lily, and it closes the throat.
    severity: minor
    kind: environment
    test: endurance
    districts: [uptown]
    roads: [street, arterial, skyway]
    bold: Through the top notes
    careful: Tack upwind
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Fan the driver with the free brochure.
    icon: scent

  - name: Limousine Without End
    text: The bonnet crossed the junction some time ago. So far you have seen nine doors, a bar and a small swimming pool.
    severity: minor
    kind: traffic
    districts: [uptown]
    roads: [street, arterial]
    bold: Race it to the bonnet
    careful: Find the back end
    helps: [Airborne, High-Performance]
    hinders: [Sluggish]
    passenger: Knock on a window and ask how much more there is.
    icon: car-estate
    height: low

  - name: Autograph Hunters
    text: Somebody shrieks that you are somebody. A hundred fans come over the velvet rope with their pens out.
    severity: minor
    kind: traffic
    districts: [uptown]
    roads: [alley, street, arterial]
    bold: Leave like a star
    careful: Be nobody, slowly
    helps: [Common]
    hinders: [Open, Sirens]
    passenger: Sign a photo and fling it far behind you.
    icon: draw-pen
    height: low
    crowd: true

  - name: Sitcom Set
    text: You burst through a hedge into the kitchen of Mort’s best-loved family, live on air. Every swerve gets a huge laugh.
    severity: strong
    kind: traffic
    districts: [uptown]
    roads: [street, arterial, skyway]
    bold: Exit by the fridge
    careful: Follow the floor tape
    helps: [Common]
    hinders: [Large]
    passenger: Deliver a catchphrase and hold for applause.
    icon: movie-open
    crowd: true

  - name: Frother at Closing Time
    text: A Frother has been asked to leave a club and has brought the door. Kilted, foaming and delighted, he offers to fight the traffic.
    severity: strong
    kind: opposition
    districts: [uptown]
    roads: [alley, street]
    bold: Take him up on it
    careful: Let him pick a bus
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Insult his clan in somebody else’s voice.
    icon: sword
    height: low

  - name: Infinity Pool
    text: Sixty floors up, a glass swimming pool has cracked. It arrives all at once, with loungers.
    severity: strong
    kind: environment
    districts: [uptown]
    roads: [street, arterial, skyway]
    bold: Punch through the fall
    careful: Shelter by the lobby
    helps: [Enclosed, Large]
    hinders: [Open]
    passenger: Field the man on the inflatable swan.
    icon: pool

  - name: Bass Drop
    text: The Pit has opened its doors to let some noise out. Puddles leap, windscreens craze, and your heart is made to keep time.
    severity: strong
    kind: environment
    test: endurance
    districts: [uptown]
    roads: [alley, street]
    bold: Gun it on the off-beat
    careful: Wait for a slow number
    helps: [Armoured]
    hinders: [Open]
    passenger: Put your own fingers in the driver’s ears.
    icon: speaker

  - name: Ebon in a Mood
    text: An Ebon is being left by her lover at a pavement table. Frost races out across the road, and the rain hangs where it is, hard as nails.
    severity: strong
    kind: environment
    districts: [uptown]
    roads: [alley, arterial, skyway]
    bold: Shatter the rain
    careful: Edge round the sorrow
    helps: [Enclosed, Offroad]
    hinders: [Exposed Rider]
    passenger: Call out that she can do far better.
    icon: heart-broken

  - name: Live Ammunition Final
    text: Two Contract Killers have taken their title bout into traffic. Your number comes up on the big screen, marked as a usable prop.
    severity: severe
    kind: opposition
    districts: [uptown]
    roads: [street, arterial, skyway]
    bold: Go between them
    careful: Wait for the adverts
    helps: [Armoured, Agile]
    hinders: [Large]
    passenger: Hold up a sponsor’s logo that neither dares to hit.
    icon: boxing-glove

  - name: Stormer on Loan
    text: A club’s new doorman is three metres of vat-grown muscle, two days old. Somebody has told him to stop all the cars.
    severity: severe
    kind: opposition
    districts: [uptown]
    roads: [alley, street]
    bold: Duck the handshake
    careful: Join the guest list
    helps: [Small, Agile]
    hinders: [Sluggish]
    passenger: Explain, in short words, that this is not a car.
    icon: arm-flex

  - name: Heirs at Play
    text: Five directors’ children are racing five prototypes the wrong way, blindfolded. If you scratch one, your family will hear of it.
    severity: severe
    kind: traffic
    districts: [uptown]
    roads: [arterial, skyway]
    bold: Hold the centre line
    careful: Cower by the barrier
    helps: [Agile, Small]
    hinders: [Large]
    passenger: Find their channel and talk them round you.
    icon: car-sports
    height: low

  - name: The Chandelier
    text: Nine tonnes of crystal is being winched to a penthouse. There is a twang, and the whole street fills with little rainbows.
    severity: severe
    kind: environment
    districts: [uptown]
    roads: [alley, street, arterial]
    bold: Be gone when it lands
    careful: Crunch over afterwards
    helps: [High-Performance, Armoured]
    hinders: [Open]
    passenger: Watch its shadow grow and scream when to swerve.
    icon: chandelier
