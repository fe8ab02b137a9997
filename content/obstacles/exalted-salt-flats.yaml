# Gods, Exalts and demons of Exalted Modern, met only in the Salt Flats district.
obstacles:
  - name: The Sea Remembers
    text: "This was an ocean, and its god died here. Now his ghost is coming in with the tide: grey water a mile deep, with the shadows of whales in it."
    sign: Your ears pop, and you can hear surf
    setting: exalted
    severity: severe
    kind: environment
    test: endurance
    careful_test: drive
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: One breath, straight on
    careful: Climb from rise to rise
    twist: ambush
    twist_text: Stay under, and your lungs believe it.
    helps: [Enclosed]
    hinders: [Open, Exposed Rider]
    passenger: Chant “it’s dry, it’s dry” in the driver’s ear.
    subject: wave
    icon: waves

  - name: Door to the Endless Desert
    text: The salt turns to silver sand, and the sun turns green. You have clipped the edge of Hell, and the way back is a strip of blue sky, narrowing.
    sign: Your shadow has a second, greener shadow
    setting: exalted
    severity: severe
    kind: environment
    test: nerve
    careful_test: endurance
    districts: [salt-flats]
    roads: [street, skyway]
    bold: Cut across the corner
    careful: Retrace your own tracks
    twist: detour
    twist_text: Nothing in that desert is near anything.
    helps: [Offroad, High-Performance]
    hinders: [Sluggish]
    passenger: Keep your eyes on the blue, whatever calls.
    subject: sorcery
    icon: weather-sunny-alert

  - name: Dust Devils’ Derby
    text: Six young wind spirits want a race. They spin along beside you, wearing stolen tents, and shoulder in harder each time that you ignore them.
    sign: Columns of dust, lining up abreast
    setting: exalted
    severity: minor
    kind: opposition
    districts: [salt-flats]
    roads: [street, arterial, skyway]
    bold: Give them their race
    careful: Lose gracefully
    twist: jump
    twist_text: They shove a good sport along.
    helps: [High-Performance]
    hinders: [High Centre of Gravity]
    passenger: Name a finish line that suits you.
    subject: whirlwind
    icon: weather-tornado

  - name: The Salt God’s Tithe
    text: A white figure stands at the cattle grid with an empty cup. Behind him, in rows, are the drivers who would not share their water, all pure salt.
    sign: Your lips crack, and the water bottle shrinks
    setting: exalted
    severity: strong
    kind: opposition
    test: endurance
    districts: [salt-flats]
    roads: [street, arterial]
    bold: Refuse him
    careful: Pour out what you have
    twist: clinging
    twist_text: Crystals start to grow over your hands.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Find something to drink, and hand it over.
    subject: spirit
    icon: cup-water

  - name: Skyship Surfacing
    text: A First Age warship has been repairing itself under the salt for five thousand years. It has finished. The deck comes up beneath you, streaming brine.
    sign: The crust is humming, and lit from below
    setting: exalted
    severity: strong
    kind: environment
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: Run the length of the deck
    careful: Slide off the stern
    twist: jump
    twist_text: You leave by the prow, ten yards up.
    helps: [Offroad, Agile]
    hinders: [High Centre of Gravity]
    passenger: Spot the hatches before they open.
    subject: aircraft
    icon: ferry

  - name: Hunt of the Fair Folk
    text: Riders come out of the heat shimmer on lions made of glass. They feed on fear, and they have decided that you will be a story with a sad ending.
    sign: Horns, and banners in colours with no names
    setting: exalted
    severity: severe
    kind: opposition
    test: nerve
    careful_test: stealth
    districts: [salt-flats]
    roads: [street, arterial, skyway]
    bold: Charge, and play the hero
    careful: Make a dull story of it
    twist: ambush
    twist_text: They prick slow prey to make it run.
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Read aloud from the owner’s manual.
    subject: livestock
    icon: horse

  - name: Where the Legion Fell
    text: An army was left unburied here, inside a ring of salt. Tyres have cut the ring. Hungry ghosts are coming out through the rut on all fours.
    sign: Rusted spearheads, and a howl with words in it
    setting: exalted
    severity: strong
    kind: opposition
    districts: [salt-flats]
    roads: [alley, skyway]
    bold: Cross before they spread
    careful: Circle, closing the ring
    helps: [High-Performance, Enclosed]
    hinders: [Exposed Rider]
    passenger: Scoop up salt and fling it in their faces.
    subject: ghosts
    icon: skull

  - name: Garda Bird’s Last Day
    text: An old firebird has built its pyre on the only firm ground for miles. It tucks its head under one wing and starts to glow white.
    sign: Cinnamon smoke, and feathers of ash
    setting: exalted
    severity: strong
    kind: environment
    test: endurance
    careful_test: nerve
    districts: [salt-flats]
    roads: [alley, street, arterial]
    bold: Pass before it goes up
    careful: Wait for the ashes
    twist: closing
    twist_text: Your slipstream is all the pyre needs.
    helps: [High-Performance]
    hinders: [Open]
    passenger: Judge by the colour how long it has left.
    subject: birds
    icon: fire

  - name: Guild Caravan
    text: Forty Guild rigs are hauling bottled dreams, behind a beast like a hill with tusks. Its feet come down across the track, one every three seconds.
    sign: Round craters, in pairs, and a smell of poppies
    setting: exalted
    severity: minor
    kind: traffic
    test: stealth
    careful_test: nerve
    districts: [salt-flats]
    roads: [street, arterial]
    bold: Dash under the beast
    careful: Fall in with the rigs
    twist: cover
    twist_text: The Guild never discusses its customers.
    helps: [Small, Common]
    hinders: [Sirens]
    passenger: Wave a receipt and grumble about the rates.
    subject: livestock
    icon: elephant

  - name: A Mile Out of Place
    text: Two of Heaven’s surveyors have found that this mile is in the wrong place. One holds up a paddle marked WAIT. The other starts rolling it up.
    sign: Stars are out, in one square patch of the sky
    setting: exalted
    severity: minor
    kind: environment
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: Jump the roll
    careful: Go round by the pegs
    twist: spread
    twist_text: They put in a spare mile between you.
    helps: [Offroad]
    hinders: [Sluggish]
    passenger: Demand to see the work order.
    subject: roadworks
    icon: telescope

  - name: The Ore Eater
    text: Something with a hide of pig iron is licking the ore out of the bank. Its horn is white hot, and it takes your engine for a challenge.
    sign: Footprints of fresh glass, still ticking
    setting: exalted
    severity: strong
    kind: opposition
    careful_test: stealth
    districts: [salt-flats]
    roads: [alley, street]
    bold: Make it miss
    careful: Coast by in neutral
    helps: [Agile]
    hinders: [Large]
    passenger: Bang a hubcap, then skim it far away.
    subject: beast
    icon: pig-variant

  - name: Oasis on the Move
    text: A well goddess is moving house. Nine palm trees wade across your path on their roots, carrying the pond between them, and it slops at every step.
    sign: Green fronds on the skyline, and they are walking
    setting: exalted
    severity: minor
    kind: traffic
    careful_test: stealth
    districts: [salt-flats]
    roads: [alley, street, skyway]
    bold: Slip under the pond
    careful: Walk with the palms
    twist: cover
    twist_text: Her shade hides any guest.
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Spot the palm with the limp, and aim behind it.
    subject: tree
    icon: palm-tree

  - name: Ant Queen’s Border
    text: Ants as big as ponies, with the faces of magistrates, have walled off the track. All metal is their queen’s, and that includes your fillings.
    sign: Mounds of bright ore, sorted by colour
    setting: exalted
    severity: minor
    kind: opposition
    careful_test: nerve
    districts: [salt-flats]
    roads: [alley, street]
    bold: Breach the wall
    careful: Submit to the search
    twist: detour
    twist_text: They escort you to the proper crossing.
    helps: [Armoured, Offroad]
    hinders: [Common]
    passenger: Give up a ring before they find the rest.
    subject: creatures
    icon: bug

  - name: The Prayer Array
    text: A cult has aimed ten thousand mirrors at the sky to get the Sun’s attention. It has worked. His answer is coming down just ahead, a furlong wide.
    sign: A second noon, and hymns from loudspeakers
    setting: exalted
    severity: severe
    kind: environment
    careful_test: endurance
    districts: [salt-flats]
    roads: [alley, arterial, skyway]
    bold: Drive through the glory
    careful: Thread the mirror rows
    twist: toll
    twist_text: Nothing mortal crosses that unmarked.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Say something that the Sun would want to hear.
    subject: searchlight
    icon: white-balance-sunny
