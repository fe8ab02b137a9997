# Gods, Exalts and demons of Exalted Modern, met only in the City Centre district.
obstacles:
  - name: The God of Green Lights
    text: The junction’s god sits on the signal box in a hi-vis robe, unthanked since spring. He snaps his fingers, and all four ways go green.
    sign: Every traffic light is showing gold
    setting: exalted
    severity: minor
    kind: opposition
    test: nerve
    careful_test: drive
    districts: [city-centre]
    roads: [street, arterial]
    bold: Take him at his word
    careful: Stop and bow
    twist: run-up
    twist_text: He holds the next ten lights for the polite.
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Promise him a plaque, and sound sincere.
    subject: spirit
    icon: traffic-light

  - name: Street Withdrawn
    text: A woman with violet eyes strikes a line through her clipboard. This street was never built, and the shops on either side slide in to agree.
    sign: The street signs have all gone blank
    setting: exalted
    severity: strong
    kind: environment
    careful_test: nerve
    districts: [city-centre]
    roads: [alley, street]
    needs: [buildings]
    bold: Get out while it exists
    careful: Back up and appeal
    twist: closing
    twist_text: Once one is out, there never was a way in.
    helps: [Small, High-Performance]
    hinders: [Large]
    passenger: Keep saying the street’s name aloud.
    subject: sorcery
    icon: clipboard-edit

  - name: Plague Pit Lane
    text: Roadworks have opened an old mass grave, and it is midnight for one block. The dead are crossing with their handcarts, under stars you don’t know.
    sign: Colour drains from the shopfronts ahead
    setting: exalted
    severity: strong
    kind: environment
    test: nerve
    careful_test: drive
    districts: [city-centre]
    roads: [alley, street]
    bold: Cut through the dark
    careful: Keep to the salt line
    twist: bypass
    twist_text: Distances are shorter among the dead.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Scatter change for the dead, and meet no eyes.
    subject: ghosts
    icon: grave-stone

  - name: Dynast’s Stag Night
    text: An heir of House Cathak stands in the sunroof of a limousine, drunk, happy and on fire. His aura is lighting the awnings on both sides.
    sign: Champagne corks, and leaves curling on the trees
    setting: exalted
    severity: minor
    kind: traffic
    careful_test: endurance
    districts: [city-centre]
    roads: [street, arterial]
    bold: Pass through the blaze
    careful: Hang back with the staff
    twist: toll
    twist_text: He scorches everything within three lanes.
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Toast him by his full name and lineage.
    subject: fire
    icon: glass-flute
    crowd: true

  - name: Dragon Line Surge
    text: The new bank tower is a manse, and its architect got one angle wrong. Raw power is running down the centre lane like a river in spate.
    sign: Parked cars are starting up on their own
    setting: exalted
    severity: strong
    kind: environment
    districts: [city-centre]
    roads: [arterial, skyway]
    needs: [buildings]
    bold: Ride the current
    careful: Stay on the dead lane
    twist: jump
    twist_text: The current doubles whatever speed you bring.
    helps: [High-Performance]
    hinders: [High Centre of Gravity]
    passenger: Dowse for the current with the house keys.
    subject: lightning
    icon: flash

  - name: Guardians of the Mint
    text: The two stone lion-dogs outside the Mint step down from their plinths. They can smell a thief at a mile, and by their standards everyone is one.
    sign: Two empty plinths, and cracked paving stones
    setting: exalted
    severity: severe
    kind: opposition
    test: nerve
    careful_test: stealth
    districts: [city-centre]
    roads: [street, arterial]
    needs: [buildings]
    bold: Go between the paws
    careful: Halt and be sniffed
    twist: jam
    twist_text: They hold the first comer for questioning.
    helps: [Small]
    hinders: [Large]
    passenger: Confess to something small, loudly.
    subject: beast
    icon: paw

  - name: The Goblin Market
    text: This alley is far longer than the block, and lined with stalls. Lovely traders with too many fingers lean in, offering to buy your sense of direction.
    sign: Harp music, and the smell of your first home
    setting: exalted
    severity: minor
    kind: traffic
    test: nerve
    districts: [city-centre]
    roads: [alley]
    bold: Buy nothing, stop never
    careful: Haggle for the exit
    twist: detour
    twist_text: The way out costs more than they said.
    helps: [Armoured]
    hinders: [Open]
    passenger: Sell a memory that you can spare.
    subject: stalls
    icon: storefront
    crowd: true

  - name: Pattern Spider at Work
    text: A clockwork spider the size of a bus is unpicking the next ten seconds. The same taxi pulls out, crashes, and pulls out again.
    sign: The radio keeps playing the same three words
    setting: exalted
    severity: strong
    kind: environment
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Through the dropped stitch
    careful: Learn the loop first
    twist: run-up
    twist_text: By now you know just what happens next.
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Spot the one thing that changes each time round.
    subject: creatures
    icon: spider-thread

  - name: The River Wants a Word
    text: The river’s goddess has had enough of the outfall. She stands up out of her bed, nine storeys of brown water and trolleys, and leans on the road.
    sign: Boats lie on bare mud, and the fish are flapping
    setting: exalted
    severity: severe
    kind: opposition
    careful_test: endurance
    districts: [city-centre]
    roads: [street, arterial, skyway]
    needs: [water]
    bold: Under her elbow
    careful: Wade, with apologies
    twist: diversion
    twist_text: She sits down on the next street along.
    helps: [Enclosed, Large]
    hinders: [Open]
    passenger: Swear to have the outfall shut, and mean it.
    subject: wave
    icon: waves-arrow-up

  - name: Her Territory
    text: A pigeon lands in the road and becomes a tattooed woman. She takes in your speed, sighs, and becomes a wolf the size of a van.
    sign: Claw marks in silver, high on a lamp post
    setting: exalted
    severity: minor
    kind: opposition
    careful_test: nerve
    districts: [city-centre]
    roads: [alley, street, arterial]
    bold: Pass before she turns
    careful: Yield her the street
    twist: toll
    twist_text: She has a bite out of you as you go by.
    helps: [Agile]
    hinders: [Large]
    passenger: Call her “aunt”, and ask leave to cross.
    subject: beast
    icon: paw

  - name: Monks on the Crossing
    text: Five Immaculate monks are beating a parking god at his shrine, for taking prayers out of hours. The abbot, not looking round, raises a palm at you.
    sign: Sandals in a neat row on the kerb, and a gong
    setting: exalted
    severity: strong
    kind: opposition
    test: nerve
    careful_test: stealth
    districts: [city-centre]
    roads: [street, arterial]
    bold: Test the palm
    careful: Wait out the lesson
    twist: brink
    twist_text: That palm has stopped a freight train.
    helps: [Armoured]
    hinders: [Sirens]
    passenger: Recite the right scripture in a carrying voice.
    subject: shrine
    icon: temple-buddhist
    crowd: true

  - name: Spilt Summoning
    text: "A sorcerer’s courier has crashed, and the cargo is loose: a dozen glassy beetles from Hell, each as big as a dog. They eat metal, and you look fresh."
    sign: Railings and drain covers with bites out of them
    setting: exalted
    severity: minor
    kind: traffic
    districts: [city-centre]
    roads: [alley, street]
    bold: Crunch over them
    careful: Steer round the feeding
    twist: clinging
    twist_text: One hangs on underneath, chewing.
    helps: [Offroad]
    hinders: [Armoured]
    passenger: Fling the spare wheel as far as you can.
    subject: vermin
    icon: bug

  - name: Exhibit Nine Wakes
    text: The museum labelled it a statue. It is seven yards of First Age war armour, and it has walked out through the wall to look for its war.
    sign: Car alarms going off in time with a slow tread
    setting: exalted
    severity: severe
    kind: opposition
    careful_test: stealth
    districts: [city-centre]
    roads: [street, arterial]
    needs: [buildings]
    bold: Between its feet
    careful: Follow in its footprints
    twist: diversion
    twist_text: It is making a barricade of the next street.
    helps: [Small, Agile]
    hinders: [Large]
    passenger: Give it an order in your best Old Realm.
    subject: giant
    icon: robot-industrial

  - name: Calibration Parade
    text: For five nights a year the gods walk in the carnival, passing for floats. The paper dragon that blocks your lane has just blinked.
    sign: Lanterns overhead, and no stars behind them
    setting: exalted
    severity: minor
    kind: traffic
    test: stealth
    careful_test: nerve
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Dart under its belly
    careful: Pass for a float
    twist: cover
    twist_text: Tonight nobody asks what anything is.
    helps: [Open]
    hinders: [Sirens]
    passenger: Put on a mask and wave like a divinity.
    subject: procession
    icon: drama-masks
    crowd: true

  - name: Heaven’s Off-Ramp
    text: A gate to Heaven has opened in the fast lane for a delegation. Beyond it run canals of quicksilver, and three golden lions are checking passes.
    sign: An exit sign in a script that hurts to read
    setting: exalted
    severity: severe
    kind: environment
    careful_test: stealth
    districts: [city-centre]
    roads: [skyway]
    bold: Cut through Heaven
    careful: Squeeze past the gatepost
    twist: bypass
    twist_text: The next gate lets out across town.
    helps: [Sirens, High-Performance]
    hinders: [Common]
    passenger: Hold up any paper with a big enough seal.
    subject: gate
    icon: gate-open

  - name: Smog Court in Session
    text: The city’s air elementals have gone over to diesel. Fat, yellow and coughing, they settle on the road to suck at every exhaust that passes.
    sign: A brown cloud, moving against the wind
    setting: exalted
    severity: minor
    kind: environment
    test: endurance
    careful_test: stealth
    districts: [city-centre]
    roads: [alley, arterial, skyway]
    bold: Blow them off the road
    careful: Idle through, unappetising
    twist: clinging
    twist_text: One has its lips round your tailpipe.
    helps: [Enclosed]
    hinders: [Open, High-Performance]
    passenger: Light a cigar and toss it out as a decoy.
    subject: smoke
    icon: smog
