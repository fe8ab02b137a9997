# Premises for the briefing. One that says “he” or “she” is passed over when the GM has named the opponent.
system: exalted
stories:
  # The players give chase.
  - name: The God of Lost Keys
    other_titles: [Under the Mat, Latchkey]
    opponents: [Old Latch, Auntie Fob, Little Tumbler]
    style: sly
    stamp: STOP THIEF
    hook: >-
      Every key that was ever lost went to one small god, who kept them in jam jars and bothered nobody.
      Last week someone lost the key to a door that has been shut since the First Age. {name} has had an offer for it.
      That jingling, like a sleigh, is a {vehicle} pulling away from {start}.
    wants: To sell one key, and be prayed to for once without being sworn at.
    drives: >-
      {name} is never in the last place you looked, and enjoys being almost found.
    caught: >-
      {name} hands it over, and mentions that it was lost from the inside.
    escaped: For fifty miles, every locked door clicks open at once. One of them is under the reservoir.
    wrecked: A million keys cover the road. The right one is warm, and a child has just picked it up.
    crashed: Every key they own goes missing in the crash. That is how the buyer comes to be waiting in their kitchen.

  - name: Right of Way
    other_titles: [All the Lights Were Green, Amber]
    opponents: [Commissioner Vey, Alderman Roth, Inspector Amber]
    style: steady
    stamp: UNDER AUDIT
    needs: [town, road]
    hook: >-
      Have you ever known someone who never hits a red light? {name} has not stopped at one for nineteen years, and each
      of those reds had to go somewhere: an ambulance, mostly. The goddess of the crossroads has finally done the books,
      and she would like a word. At {start}, every signal turns green for one {vehicle}.
    wants: To keep moving, because nineteen years of waiting fall due at the first full stop.
    drives: >-
      {name} holds one smooth speed, and has forgotten that other traffic exists.
    caught: >-
      {name} stops, and stays stopped, like a photograph. In one hand is the card of whoever sold the luck.
    escaped: The goddess needs the debt paid by someone. From tomorrow, the circle meets nothing but red.
    wrecked: >-
      As {name} hits, every signal in the city goes dark. The goddess is missing, and her shrine has been cleared by
      professionals.
    crashed: >-
      Their ambulance meets eleven reds in a row. The crew have been keeping a list for nineteen years, and would like
      to help.

  - name: Second Breath
    other_titles: [Learner Driver, A Rising Star]
    opponents: [Dani Okafor, Teo Marsh, Priya Lund]
    style: reckless
    stamp: URGENT
    needs: [road]
    hook: >-
      Ten minutes ago {name} was practising for a driving test. Then somebody stepped out, and the learner lifted a bus.
      Now there is a gold disc burning on that poor forehead, a pillar of light over {start} that can be seen from three
      counties, and a borrowed {vehicle} going like a comet. You remember your own first day. Others are coming.
    wants: To get home to Mum, which is the first place that the Wyld Hunt will look.
    drives: >-
      {name} feels wonderful, and has no idea that anything could go wrong.
    caught: >-
      {name} looks at one of the circle, and says in a dead language, “You. You poisoned me.”
    escaped: A kind stranger gets there first, with a blanket and an explanation. The circle are the villains of it.
    wrecked: >-
      {name}’s light goes out in the wreck, and three black helicopters turn towards where it was.
    crashed: >-
      Surviving takes a miracle, and it shows. Now there are two pillars of light, and the Hunt picks the one that isn’t
      moving.

  - name: The River Is Leaving
    other_titles: [Low Water, Gone to the Sea]
    opponents: [Lady Tamsin, Father Sedge, Mother Withy]
    style: cautious
    stamp: MISSING GOD
    needs: [town, road, cargo]
    hook: >-
      They put the river in a pipe in 1931, and it bore that. They named a shopping centre after it. But this morning
      the taps coughed and ran dry, and now a {vehicle} is leaving {start} very low on its axles, dripping, with a heron
      on the roof. {name} has packed, and is taking all of it.
    wants: To see the sea again, and be somewhere else when the thing in the pipe hatches.
    drives: >-
      {name} sways a little, and eases into every corner so as not to slop.
    caught: >-
      {name} will come back on one condition: they must go down the pipe and look at what the water company is keeping
      there.
    escaped: With the river gone, its bed can be walked. There is a staircase in it, and the lamps are lit.
    wrecked: Thirty miles of river get out at once. The city has a new waterfront, and the old gods want new borders.
    crashed: >-
      Firemen run a hose to their burning {yours}. There is no water, but a bulge is making its way along from the
      hydrant.

  - name: Yesterday’s Paper
    other_titles: [Stop Press, The Late Edition]
    opponents: [Ansel Quire, Marguerite Dace, Felix Stroud]
    style: sly
    stamp: NOT FORESEEN
    hook: >-
      You have met {name} four times. You know because it is written on your arm, in your own hand, with “DON’T LET GO
      OF THE BRIEFCASE” underneath. You are standing at {start}. You are not holding a briefcase. Somebody with a
      pleasant, forgettable face is loading one {in}to a {vehicle}, and gives you an apologetic nod.
    wants: To file next Thursday with Heaven before anybody can amend it.
    drives: >-
      {name} is hard to keep in mind, and counts on their forgetting whom they are following.
    caught: The case holds next Thursday, in triplicate. The city is in the morning’s pages, but not the afternoon’s.
    escaped: >-
      They are somewhere near {via}, out of breath, with no idea why. There is a new line on the arm, in someone
      else’s writing.
    wrecked: Pages blow from the wreck of the {vehicle}. For a week, bits of Thursday keep happening early.
    crashed: >-
      “You again,” says the nurse. It seems that they have a locker at this hospital, and have been leaving themselves
      things.

  - name: The Late Mr Ledger
    other_titles: [No Flowers, Plot Twist]
    opponents: [Undertaker Moll, Deacon Ash, Widow Carrow]
    style: steady
    stamp: DECEASED
    needs: [road, your cabin, cargo]
    hook: >-
      Your client is sitting in the back of your {yours}, so far as a ghost can sit, and is being very good about it. He
      was to be buried at two. Instead his coffin is leaving {start} in a {vehicle}, with {name} at the wheel and six
      others stacked beside it. “I don’t like to fuss,” he says, “but I can feel someone measuring me.”
    wants: Seven dead accountants, for a lord of the Underworld who suspects fraud.
    drives: >-
      {name} keeps a level, professional pace, and other traffic pulls over with its hat off.
    caught: >-
      Six coffins hold accountants. The seventh is empty, new, and has a brass plate with one of the circle’s names.
    escaped: >-
      The client fades in mid-sentence. A week later he sends a note: he has found something in the books, and needs
      rescuing.
    wrecked: The lids come off. Seven corpses stand, dust themselves down, and set off towards the same bank.
    crashed: >-
      The client is thrown clear, into a passing jogger, and is mortified. Still, a body can sign for a certain deposit
      box.

  - name: Old Money
    other_titles: [The Family Firm, A Hot Temper]
    opponents: [Cathak Rhee, Sesus Marlowe, Cynis Adair]
    style: brutal
    stamp: ABOVE THE LAW
    needs: [town, road]
    hook: >-
      The waiter will live. The restaurant won’t. {name}, whose family owns the bank, the paper and the judge, did not
      care for the wine, and the fire brigade has been told to say that it was the wiring. But in the fuss the heir
      pocketed something of yours. At {start}, the paint is blistering on a very expensive {vehicle}.
    wants: To bring Grandmother proof of Anathema, and be forgiven for the other restaurants.
    drives: >-
      {name} has never paid for a dent, and uses other vehicles as a way of cornering.
    caught: Grandmother rings within the minute. She does not want the heir back, and asks what else they can do.
    escaped: >-
      An invitation comes, on thick card, to dinner at the family house. It is addressed to their names from a former
      life.
    wrecked: >-
      The next edition has {name}’s crash, with photographs of the circle, and went to press an hour before it happened.
    crashed: >-
      The family sues them for bleeding on its road. The hearing is at nine, and what the heir pocketed is Exhibit A.

  - name: Fair Exchange
    other_titles: [The Changeling Run, Sweet Dreams]
    opponents: [Mister Thistledown, Miss Gossamer, Prince Larkspur]
    style: reckless
    stamp: WYLD
    needs: [town]
    hook: >-
      Nobody in {area} has had a dream since the sleep clinic opened. They look rested. They have stopped painting,
      quarrelling and falling in love. You came with some questions, and the doctor, {name}, has answered by stepping
      out of the window {in}to a {vehicle} that was, until just now, a heap of leaves. It is already passing {start}.
    wants: To get six thousand dreams over the border while they are fresh.
    drives: >-
      {name} does whatever would make the best story, and thinks that crashes are a kind of dance.
    caught: The dreams are all there, unlabelled. One is of the city burning, in great detail, with a timetable.
    escaped: Somewhere past {via} there is now a district that was not there before, and people are moving in.
    wrecked: >-
      The {vehicle} is leaves again, and the dreams go home to the wrong people. The mayor has one of the circle’s.
    crashed: >-
      They wake in the sleep clinic, wonderfully rested, and cannot think why they minded. One bed has not been drained
      yet.

  - name: Nine Lives
    other_titles: [Something the Cat Dragged In, Moonlighting]
    opponents: [Silver Jo, Tom Brindle, Vixen Reyes]
    style: sly
    stamp: OLD BUSINESS
    needs: [road]
    hook: >-
      The stray that you have been feeding since spring has sat in on every plan you ever made. Today it stretched,
      stood up, put on your coat and said, “It’s not what it looks like.” Then it took the jade tablet from the safe.
      Now {name} is leaving {start} {in} your neighbour’s {vehicle}, still wearing the little bell.
    wants: To destroy the tablet before one of the circle reads it and becomes who they used to be.
    drives: >-
      {name} dawdles, bolts for no reason, and always pretends to have meant it.
    caught: >-
      {name} was married to one of them, three thousand years ago, and had to kill them. It began with that tablet.
    escaped: A dead bird is left on the step, with half of the tablet and the time of a meeting.
    wrecked: The tablet cracks, and one of the circle suddenly knows the way to a tomb.
    crashed: >-
      Nobody could have survived that. {name} has paid for them in lives, is down to the last, and now needs guarding.

  - name: Express Delivery
    other_titles: [Prayers by Return, Thirty Minutes or Less]
    opponents: [Quick Lin, Courier Sparrow, Jun Halfpenny]
    style: reckless
    stamp: INTERCEPT
    needs: [bike]
    hook: >-
      In a bad moment, one of you prayed for something. You did not mean it, anyone would have said it, and he probably
      isn’t even that bad a landlord. But the prayer was properly formed, and one of Heaven’s couriers has it in a
      satchel. {name} is kicking the bike to life at {start}. Once it is signed for, it will be granted.
    wants: A signature, since one more late delivery means four thousand years in the sorting office.
    drives: >-
      {name} has right of way in Heaven, and assumes that it applies down here.
    caught: The satchel holds three hundred prayers for the same death. Somebody has been organising.
    escaped: It is granted, with a receipt. The god who granted it would now like something in return.
    wrecked: The prayers scatter and are put back anyhow. All week, people get what their neighbours wanted.
    crashed: >-
      What one of them said as the {yours} went over was also properly formed. A second courier is reading it back.

  - name: Protect and Serve
    other_titles: [Badge of Office, The Thin Blue Line]
    opponents: [Officer Brandt, Sergeant Oyelaran, Deputy Cole]
    style: brutal
    stamp: POSSESSED
    needs: [road, cabin, sirens]
    hook: >-
      There is no Thirteenth Precinct. There is no {name} on any payroll. Yet for forty years that {vehicle} has been
      pulling people over near {start}, and those who go quietly are never seen again. It has just taken a friend of
      yours, for a broken tail light. You can see their hands against the glass as the siren starts.
    wants: To meet a quota set by a prison in Hell.
    drives: >-
      {name} swerves into anyone who comes close, and calls it resisting arrest.
    caught: The notebook lists two thousand prisoners, all alive, and the visiting hours.
    escaped: Their friend is allowed one phone call. Bail is set at a year of sunrises, and the hearing is on Monday.
    wrecked: A tow truck comes for {name} at once, unasked, from the same precinct. It means to take the passenger too.
    crashed: >-
      {name} books their wreck for littering. It is thirty days each, in the cell next to their friend, and nobody
      searches them.

  - name: Sound as a Bank
    other_titles: [The Gold Standard, Withdrawal]
    opponents: [Teller Nakamura, Guard Pruett, Manager Voss]
    style: steady
    stamp: SEIZE
    needs: [town, road, armour]
    hook: >-
      The First Provident has never had a bad year, because since 1888 it has had a luck god in the basement, on a
      chain. You were going to break in on Sunday. Someone has talked, and the bank is moving its asset early. As the
      {vehicle} rolls past {start}, every person it passes finds a coin.
    wants: To deliver the asset to a deeper vault, and not to listen to it crying.
    drives: >-
      {name} keeps to the approved procedure, and trusts things to get out of the way.
    caught: >-
      The god is free, and a century of the bank’s bad luck is due by Friday. Half the city keeps its savings there.
    escaped: A scratch card blows into their hands. Under the foil it says HELP, and gives a floor number.
    wrecked: >-
      The {vehicle} splits open, and nobody is so much as bruised. The god has gone, on foot, in the direction of the
      racecourse.
    crashed: >-
      The god spares them what luck it can: they land at the feet of the locksmith who services the chain, and cannot
      sleep.

  - name: Five Days Missing
    other_titles: [Calibration, Leap Year]
    opponents: [Doctor Horace Wren, Professor Adeyemi, Curator Bellamy]
    style: cautious
    stamp: OVERDUE
    hook: >-
      It has been Tuesday for three days. Most people have only a nagging sense of having had this sandwich before. You
      have traced it to the museum, where a water clock has gone from its case, and from there to {name}, who is at
      {start}, strapping something {in}to a {vehicle} as tenderly as a baby.
    wants: One more Tuesday, because the hospital says that Wednesday is the end.
    drives: >-
      {name} has had three goes at this chase, and winces well ahead of every bump.
    caught: >-
      {name} asks them to come to the ward first. The patient is not ill: somebody has cut the thread on purpose.
    escaped: It is Tuesday. Things that live between the days have noticed, and are starting to come in.
    wrecked: The clock spills, and it is Saturday. The circle seem to have done a good deal, and are wanted for it.
    crashed: >-
      It is Tuesday morning and the {yours} is fine, though the bruises have carried over. The museum opens at ten.

  - name: Room for One More
    other_titles: [The Last Fare, Going My Way]
    opponents: [Cabbie Lazar, Night Owl Nell, Driver Osei]
    style: steady
    stamp: UNLICENSED
    needs: [cabin, road]
    hook: >-
      Everyone knows the story: you miss the last train, a {vehicle} stops, the driver knows your name, and in the
      morning you are found at home, smiling and cold. It only takes those whose time has come. So why, at {start}, has
      {name} just opened the door for your perfectly healthy sister?
    wants: To finish the job on the docket, though the handwriting does look odd.
    drives: >-
      {name} has all the patience in the world, and chats to the fare throughout.
    caught: The docket is forged, on Heaven’s own paper. {name} is furious, and offers them a lift to the forger.
    escaped: The fare can be claimed back within three days, in person, at the far end. The way in is near {via}.
    wrecked: With {name} off the road, the city’s dying stay put. By morning the hospitals are asking questions.
    crashed: >-
      They come near enough to dying for a second {vehicle} to stop. It is going the same way, and the meter is running.

  - name: Brand Loyalty
    other_titles: [The Face on the Billboard, New and Improved]
    opponents: [Sunny Jim, Miss Sparkle, Captain Crisp]
    style: reckless
    stamp: FALSE IDOL
    needs: [cabin, town]
    hook: >-
      Forty million children sang the jingle every morning, and it turns out that counts. {name} climbed down off a
      cereal billboard on Monday, seven feet tall and unable to stop smiling. Today the company announced a new mascot.
      Now the old one has taken a {vehicle} and the head of marketing, and has just gone past {start}, waving.
    wants: To be put back on the box before the singing stops.
    drives: >-
      {name} learned physics from cartoons, and expects to bounce.
    caught: The hostage is not grateful. The firm made a god on purpose, and the new mascot is something much older.
    escaped: Children all over town start drawing the same map, and leaving home after breakfast.
    wrecked: >-
      {name} does bounce. So, for the rest of the day, does everybody in {area}, and Heaven sends an inspector.
    crashed: >-
      Cartoon birds circle their heads, and will not leave. They were on the box too, and for a price they will talk.

  - name: The Dragon Line
    other_titles: [Bad Feng Shui, Groundworks]
    opponents: [Surveyor Ledaal, Architect Mnemon, Engineer Ragara]
    style: cautious
    stamp: CONDEMNED
    needs: [town, road]
    hook: >-
      The roadworks made no sense until you drew them on a map. Twelve years of cones and diversions, and it is a
      character in Old Realm, six miles across, lacking one stroke. It need not be painted. It need only be driven. At
      {start}, {name} checks a compass, pulls on a pair of gloves, and moves off {in} the {vehicle}.
    wants: To finish the seal, which is all that will hold down what is under {area}.
    drives: >-
      {name} steers as if holding a brush, and would sooner lose ground than smudge the line.
    caught: >-
      {name} asks if they can read Old Realm. The character is not “open”. It is “stay”, and the ground has begun to
      tick.
    escaped: >-
      It works, too well: nothing supernatural can leave the district, and that includes the circle.
    wrecked: >-
      {name}’s skid adds a flourish, and changes the word. Scholars disagree, but it may now say “welcome”.
    crashed: >-
      Their wreck leaves a blot on the character and a hole in the road. Something puts an eye to it, and makes an
      offer.

  - name: Thunder on Credit
    other_titles: [Stolen Thunder, A Change in the Weather]
    opponents: [Gale Mulvaney, Cousin Squall, Bright Harriet]
    style: reckless
    stamp: ACT OF GOD
    weather: [rain, storm, wind]
    hook: >-
      This weather was meant for a valley three hundred miles off, where they have been praying for it since May. It is
      here because a junior storm spirit, {name}, has taken the thunder without asking and is showing it to someone. You
      can see it from {start}: one {vehicle}, with its own small, delighted lightning.
    wants: To impress a mortal who once said that they liked storms.
    drives: >-
      {name} blows through at a terrible speed and gives way to nothing, like any other front.
    caught: >-
      The thunder must be back on its hook before the owner wakes. That is on top of a mountain, and he is stirring.
    escaped: The valley gives up on Heaven and prays to something else, which answers at once.
    wrecked: The thunder rolls away downhill, and is picked up by a schoolgirl with a grievance.
    crashed: >-
      It is the mortal who pulls them out, drenched, and who was only making conversation. Will they help to break it
      gently?

  - name: Salt of the Earth
    other_titles: [The Old Sea, High and Dry]
    opponents: [Captain Brine, Admiral Dust, Pilot Marl]
    style: steady
    stamp: SALVAGE
    districts: [Salt Flats]
    hook: >-
      All this was sea once, and the sea has never accepted that it is over. {name} has dug up its bell. Ring that at
      the old harbour mouth and the tide comes in, six hundred feet of it, over four towns and an outlet village. The
      {vehicle} is passing {start} now, and behind it, on dry salt, there is a wake.
    wants: To refloat one ship, whose crew have been waiting very patiently.
    drives: >-
      {name} stands a calm watch, and leans with a swell that is no longer there.
    caught: >-
      {name} will give up the bell if they can find another way to move a ship. It is under the airbase.
    escaped: There are gulls in the morning, and a damp line across the flats. It is moving at a walking pace.
    wrecked: >-
      The bell rings once as {name} goes over. Ankle-deep water spreads to the horizon, and something large is swimming
      in it.
    crashed: >-
      By the law of the old sea they have run aground, and are salvage. A longboat is rowing out, six hundred feet
      overhead.

  - name: The Lighthouse Keeper
    other_titles: [A Light Gone Out, Wreckers]
    opponents: [Keeper Maris, Sister Fathom, Old Trinity]
    style: sly
    stamp: ALL HANDS
    needs: [road]
    districts: [Cliff Road]
    hook: >-
      The lamp on the point was never there to warn ships. It is there so that something out in the bay will think that
      the sun never sets, and stay asleep. An hour ago the keeper, {name}, put the flame in a jam jar and left. You can
      see it winking along the bends beyond {start}. The sea has gone very flat.
    wants: To wake the sleeper, who has been talking in its dreams and sounds so lonely.
    drives: >-
      {name} shows the light and hides it again, to draw them on, like the wreckers of old.
    caught: The flame is nearly out. It was lit from a Solar’s brow, and needs another to stay with it for a year.
    escaped: The tide goes out, and keeps going. Someone is walking up the beach and asking for the circle.
    wrecked: >-
      The flame catches in the gorse, and the whole headland shines like a second sun. In the bay, something turns over.
    crashed: >-
      Their {yours} burns so brightly that the thing in the bay settles again. They have until it goes out to find more
      fuel.

  - name: The Endless Commute
    other_titles: [Keep Left, Services 1 Mile]
    opponents: [Trucker Dolores, Salesman Pike, Hitcher Joe]
    style: brutal
    stamp: HAUNTING
    needs: [road]
    districts: [Freeway]
    hook: >-
      {name} missed an exit in 1974 and has been looking for it since. That would be merely sad, but anyone who gets
      overtaken joins the search, and there are now sixty cars in the procession with skeletons at the wheel. The
      {vehicle} has just come round past {start} again. Up ahead is a school coach.
    wants: The exit for home, which was taken off the map to hide what was built there.
    drives: >-
      {name} has fifty years of road rage to draw on, and shunts whatever is in the lane.
    caught: The road atlas on the seat shows the lost exit. The slip road is still there, behind a very new billboard.
    escaped: >-
      The coach is in the procession now. It comes round again in seven days, and the children will last about that
      long.
    wrecked: >-
      With {name} stopped at last, sixty drivers get out, stretch, and ask what year it is. They would all like a lift
      home.
    crashed: >-
      Their wreck picks itself up and joins the procession, with them aboard. The skeleton in the next lane is holding
      up a note.

  - name: Vacant Possession
    other_titles: [The House That Left, No Fixed Abode]
    opponents: [Granny Hob, Uncle Lintel, Nan Hearthstone]
    style: cautious
    stamp: EVICTED
    needs: [town, road]
    hook: >-
      When they served notice on the old tenement, nobody thought to serve the god of the hearth. {name} has left with
      the pilot light, and with it the feeling of home from every flat in {area}. People are standing in their own
      kitchens, holding their coats. That’s the {vehicle} going by {start}, under a mound of knitted things.
    wants: Somewhere with a proper chimney, and an apology in writing.
    drives: >-
      {name} tuts at anything sudden, having a saucepan of embers to think of.
    caught: >-
      {name} shows them the notice. The developer’s seal is in a script that burns the eyes, and he wants the block
      empty of gods.
    escaped: >-
      Four thousand people start walking after the feeling of home. It has settled in the circle’s own living room.
    wrecked: >-
      The embers spill, and everybody present feels that this stretch of road is where they belong. They start building.
    crashed: >-
      Asked for their address, not one of them can think of anywhere. The developer’s agent is at the bedside with a
      brochure.

  - name: The Green Sun Rises
    other_titles: [An Offer of Employment, Headhunted]
    opponents: [Recruiter Lyle, Vivian Brass, Counsellor Dray]
    style: sly
    stamp: INFERNAL
    travel: any
    hook: >-
      Your friend has had a dreadful year, and you have been busy. So it was {name} who listened, and bought the coffee,
      and today produced a contract. It was signed at {start} two minutes ago. It does not bind until it is filed, and
      the ink, which is green and gives off a little light, is still wet. There goes the envelope.
    wants: To file one more soul before the quarter ends, and so buy back their own.
    drives: >-
      {name} treats a signpost as an opening offer, and is never quite going where it seems.
    caught: >-
      The friend is livid. It was the first thing that they had wanted in years, and they know where to get another
      form.
    escaped: >-
      The friend calls round, looking wonderful, to say that there are no hard feelings, and to give them a week to
      leave town.
    wrecked: >-
      {name} goes over and the contract tears, the signature from the powers. Somebody has picked up the powers.
    crashed: >-
      Only {name} visits them in hospital, and listens beautifully. The friend’s contract could be swapped for one of
      theirs.

  - name: Name and Address
    other_titles: [Identity Theft, Who Goes There]
    opponents: [Mister Blank, Anon Smith, Jay Doe]
    style: sly
    stamp: PERSON UNKNOWN
    needs: [town]
    travel: any
    hook: >-
      It starts when the barista cannot think what to write on the cup. Then your phone doesn’t know your face. Then you
      turn to your oldest friend, and there is a polite, dreadful pause. Someone brushed past you at {start} and lifted
      your name, and is making off into {distance}, already walking the way you do.
    wants: A really good name, to wear to one appointment in Heaven.
    drives: >-
      {name} goes into each corner as one person, and tries to come out of it as somebody else.
    caught: >-
      The thief’s coat is lined with names, hundreds of them. One belongs to a god who is supposed to be still in
      office.
    escaped: >-
      Within hours the name has confessed to something. The celestial lions are looking for whoever used to have it.
    wrecked: >-
      {name} goes over, and the names spill. Everyone gets one back, but two of the circle have each other’s.
    crashed: >-
      Casualty has to put something on the wristband, and writes Unknown. That name is taken, and its owner comes at
      visiting time.

  - name: Exhibit Nine
    other_titles: [Do Not Touch, On Loan]
    opponents: [Intern Sato, Porter Diaz, Docent Farrow]
    style: brutal
    stamp: ARMED
    hook: >-
      The label said “ceremonial paddle”. It is a daiklave, five feet of orichalcum with opinions, and it was yours,
      three thousand years ago. It has waited all that time, and today it got tired of waiting and took the nearest
      hand. That belongs to {name}, who is leaving {start} {in} a stolen {vehicle}, shouting “Sorry!”
    wants: To let go, though the sword wants the family that murdered its owner.
    drives: >-
      {name} tries to steer round things, and the sword prefers to go through.
    caught: The sword comes home sulking. It has a list of the guilty, and one of their heirs is a friend of the circle.
    escaped: A banker is found in two tidy halves. There are eight more in the family, and they have called the Hunt.
    wrecked: >-
      {name} is thrown clear. The sword is in the road up to its hilt, and will not come out until it has had an
      apology.
    crashed: >-
      The sword saw that, and doubts that they are who it thought. It will hold trials for a new owner, at dawn, in the
      museum.

  - name: The Honest Man
    other_titles: [Under Oath, Nothing But the Truth]
    opponents: [Auditor Pym, Notary Achebe, Clerk Winslow]
    style: cautious
    stamp: SUBPOENA
    travel: any
    hook: >-
      For a hundred yards around {name}, nobody can lie. It began on Friday, and has so far ended five marriages and a
      by-election. Three conspiracies want the poor soul dead; you only want a quiet word. Unfortunately, at {start},
      you called out “We’re not going to hurt you,” and it came out as “probably”.
    wants: To get to a cabin in the woods, and hear somebody say that it will be all right.
    drives: >-
      {name} is frightened of every hazard, and cannot help announcing it.
    caught: >-
      A god of oaths is hiding in {name}’s left ear, having witnessed something. First, the circle must survive the ride
      home.
    escaped: >-
      {name} is picked up by a minister’s staff, and is to be seated in the front row at the peace talks.
    wrecked: >-
      Helping {name} up, well within range, one of the circle says the thing that they have been keeping from the rest.
    crashed: >-
      Three passers-by help them up. {name} is just in range, so each says, “I am here to do a murder,” and looks at the
      others.

  - name: Hungry Ghost
    other_titles: [Table for One, The Uninvited]
    opponents: [Chef Baptiste, Auntie Mei, Cook Halloran]
    style: reckless
    stamp: PERISHABLE
    needs: [town]
    hook: >-
      Once a year, one restaurant lays a table for the dead of the great fire, and in return they do not burn the city
      down again. The dish takes eleven months. It was being plated when {name}, passed over for promotion, put a lid on
      it and walked out. The {vehicle} is leaving {start}. The guests have begun to arrive.
    wants: To have a living critic taste it, just once, and know who really cooked it.
    drives: >-
      {name} will not let it go cold, whatever is coming the other way.
    caught: The dish is saved, less one spoonful. One guest goes without, and follows the circle home.
    escaped: The review is a rave. The dead wait until midnight, then ask the circle what else is on the menu.
    wrecked: >-
      Dinner is all over the road, so the dead come there to eat, and notice that the man who set the fire has a statue.
    crashed: >-
      They limp back empty-handed, and are given aprons. There is an hour, and some eggs, and the tablecloth has begun
      to smoke.

  - name: Spare Parts
    other_titles: [Some Assembly Required, The Ghost in the Machine]
    opponents: [Shining Meridian, Patient Gear, Dutiful Cam]
    style: steady
    stamp: NOT OF THIS AGE
    needs: [road, cabin]
    hook: >-
      The {vehicle} has been in the impound since 1962, and nobody has ever found the way into the engine. This morning
      it paid its own fine. The driver, who gives the name {name}, has a lovely smile and seems to be part of the
      seat. It has collected six odd parts from six museums, and the seventh from you, at {start}.
    wants: To get the parts home to a maker the size of a world, who is very ill.
    drives: >-
      {name} signals everything well in advance, and thanks other road users.
    caught: >-
      {name} asks whether any of them is a doctor, and unfolds a door.
    escaped: Every machine in the county stops for one minute, as if listening. Then they all start making something.
    wrecked: >-
      The {vehicle} mends itself from whatever is nearest, which includes the circle’s {yours}. That now has views.
    crashed: >-
      {name} stops to repair them, with no clear idea how people go. One of them now ticks, and can hear the maker
      calling.

  - name: The Measured Mile
    other_titles: [Land Speed Record, Faster Than Dusk]
    opponents: [Dash Calloway, Nita Segrave, Colonel Eyston]
    style: reckless
    stamp: RECORD ATTEMPT
    needs: [road]
    districts: [Salt Flats]
    hook: >-
      The Sun has never lost a race, and once, after a good lunch, promised the sky to anyone who beat that record.
      Nobody thought to cancel the offer. {name} has found the paperwork, and a fuel that screams when it is poured. The
      {vehicle} is coming up to speed past {start}, and the whole sky has begun to slide the wrong way.
    wants: To win, with no thought at all for who will do the mornings afterwards.
    drives: >-
      {name} regards steering as a loss of speed, and the brake as a rumour.
    caught: The fuel begs to be let out. It gives its name, and that of the sorcerer who has eleven more.
    escaped: Dawn is nine minutes late, and comes up in a sponsor’s colours. Heaven would like this dealt with quietly.
    wrecked: The timekeepers, three small gods in blazers, rule {name}’s crash a false start. The rerun is on Sunday.
    crashed: >-
      The Sun pulls up beside their wreck, in a hat and badly winded, and asks whether any of them knows how to get out
      of a promise.

  - name: Site Nineteen
    other_titles: [Duck and Cover, The Glass Child]
    opponents: [Dr Halloran, Major Teague, Professor Oyelaran]
    style: cautious
    stamp: TOP SECRET
    districts: [Salt Flats]
    hook: >-
      What they tested here in the fifties was not a bomb. It was an egg, and the army has been sitting on it ever since.
      This morning it tapped back. {name}, who has read to it every night for thirty years, saw the order to destroy
      it and signed out a {vehicle}. There it goes, past {start}, with something wrapped in a cardigan.
    wants: To get it somewhere warm before it hatches, and to be the first face that it sees.
    drives: >-
      {name} slows for every bump, murmuring that it is all right and they are nearly there.
    caught: It hatches during the argument, looks from face to face, and chooses one of the circle.
    escaped: A second, smaller sun rises over the foothills. It is learning to talk, and it has opinions about the army.
    wrecked: The shell is in pieces, and empty. A line of small glass footprints leads off toward the nearest town.
    crashed: >-
      The army notes that they do not burn as people should, and moves them into the empty nest. Somebody comes to read
      to them.

  - name: No Vacancy
    other_titles: [Late Checkout, The Mirage Motel]
    opponents: [Night Clerk Loomis, Fata Morgan, Concierge Vane]
    style: sly
    stamp: MISSING PERSONS
    districts: [Salt Flats]
    hook: >-
      The motel is always a mile ahead, with a pool and an ice machine, and only the dying ever reach it. Your friend
      checked in on Tuesday. Once a year the manager, {name}, takes the register home to Faerie, and every name in it
      goes too. That shimmer leaving {start} is a {vehicle}, and for the next ten minutes it is real.
    wants: To deliver two hundred and six guests, and be promoted to somewhere with trees.
    drives: >-
      {name} is always a little farther off than it looks, and sometimes upside down.
    caught: >-
      {name} will strike out any name they like, but the room must be paid for. The rate is one happy memory a night.
    escaped: A postcard comes. Their friend is having a lovely time, and has underlined every fourth letter.
    wrecked: The register bursts. Two hundred guests stand on the salt in towels, and some checked in a century ago.
    crashed: >-
      They crawl from the wreck in a very bad way, and there at last is the motel, ten yards off. Their friend waves
      from the pool.

  - name: Water Rights
    other_titles: [Not a Drop, The Dowser]
    opponents: [Boss Mulholland, Hazel Crane, Deacon Drye]
    style: brutal
    stamp: WANTED
    needs: [road]
    districts: [Salt Flats]
    hook: >-
      There is one well in ninety miles, and the god who lives in it is the size of a frog and knows every child by
      name. Two hours ago {name} let down a vacuum flask with a sugar lump inside. Now the bucket is coming up full of
      dust. The town has clubbed together for your petrol, and is pointing at a {vehicle} beyond {start}.
    wants: To install the god under a golf course, and sell the town its own water by the bottle.
    drives: >-
      {name} has run people off their land for years, and sees no difference in a road.
    caught: The god will not go home. It has been asking for a holiday since the First Age, and nobody listened.
    escaped: Eighteen perfect greens appear overnight. The town has water for four days, and a great many shotguns.
    wrecked: The flask cracks. Where it fell there is now a lake, and it is on land that belongs to the air force.
    crashed: >-
      Their last water drains into the salt, and something says thank you. It had a well once, and knows where {name}
      lives.

  - name: The Thirteenth Bend
    other_titles: [Fresh Flowers, Dead Man’s Corner]
    opponents: [Johnny Lacuna, Contessa Neri, Remy Salvat]
    style: reckless
    stamp: ACCIDENT REPORT
    needs: [road]
    districts: [Cliff Road]
    hook: >-
      Every year on this date {name} comes down the mountain, misses the same bend and goes into the sea, as in 1961.
      The locals set their watches by it. But this year the ghost has stopped at {start} for a hitchhiker, who is
      nineteen, and alive, and has just waved to you from the {vehicle}.
    wants: To take that bend properly, just once, with somebody there to see it.
    drives: >-
      {name} throws the {vehicle} at every corner, having nothing more to lose by it.
    caught: >-
      {name} lets the passenger go, and asks them to look at the brake pipe. It was cut, and the cutter is now mayor.
    escaped: There are two bunches of flowers at the bend. The hitchhiker’s mother has heard that the dead can be fetched.
    wrecked: >-
      {name} goes off at the wrong bend, and the haunting comes loose. Now it happens on every road on the coast.
    crashed: >-
      The road takes a liking to their crash, and books it for every year. The god of the bend hears appeals until dawn.

  - name: The Selkie’s Coat
    other_titles: [Dry Clean Only, Seven Years Ashore]
    opponents: [Magnus Roe, Dr Isbister, Laird Corrigall]
    style: steady
    stamp: STOLEN GOODS
    districts: [Cliff Road]
    hook: >-
      In seven years of cooking at the harbour hotel, your friend has never once gone in the water. You have just heard
      why: {name} keeps a certain sealskin in a safe. Now it has been sold to a collector, inland, and the {vehicle} is
      climbing past {start}. Your friend’s father is the sea, which has only just been told, and is coming up the cliff.
    wants: To be two hundred miles from salt water by high tide, and rich.
    drives: >-
      {name} has planned this to the minute, and will not so much as glance at the view.
    caught: There are nine coats in the bag. The other eight owners have forgotten what they are, and have children.
    escaped: The sea takes the coast road, then the harbour, and says that it will take a village a day until it is paid.
    wrecked: >-
      The coat blows from the wreck and over the edge, and a boy on the beach tries it on. Now there are two families to
      face.
    crashed: >-
      The sea catches them as they go over, and holds them up to its face. It asks which of them knew, and for how long.

  - name: Faith Moves Mountains
    other_titles: [Subsidence, The Pebble]
    opponents: [Surveyor Quill, Ledaal Marn, Brother Scree]
    style: cautious
    stamp: FALLING ROCKS
    districts: [Cliff Road]
    hook: >-
      The mountain keeps its heart in a shrine by the road: a grey pebble, warm to the touch. {name} has pocketed it on
      behalf of a tunnelling firm, and is slipping away from {start} {in} a {vehicle}. Nobody told the firm that a
      mountain goes wherever its heart does. Behind you, with three villages on its back, something is standing up.
    wants: To deliver one geological sample, and on no account to look behind.
    drives: >-
      {name} creeps round every corner, as if being quiet might help.
    caught: The mountain sits down again, forty yards to the left. It has seen the next valley now, and is in love.
    escaped: It follows at a mile a day, straight toward the capital. The villagers have started selling tickets.
    wrecked: The pebble lands on a beach of ten million others. The mountain kneels down and begins to sort through them.
    crashed: >-
      A stone hand lifts them out of the way and into the highest village, which is holding a meeting about how to
      steer.

  - name: Duty Free
    other_titles: [Nothing to Declare, Brandy for the Parson]
    opponents: [Mother Carey, Black Tam Rennie, Lucky Pascoe]
    style: brutal
    stamp: CONTRABAND
    needs: [road]
    districts: [Cliff Road]
    hook: >-
      The boat came in without lights, from a port that sank two thousand years ago. What it landed looks like brandy.
      Each bottle is somebody’s last breath, and whoever drinks it gets the years that they were owed. One of the labels
      has your name on it, and next Friday’s date. {name} is leaving {start} now, and the {vehicle} clinks.
    wants: To reach a private party where the youngest guest is a hundred and forty.
    drives: >-
      {name} comes of six generations who put customs officers over cliffs, and keeps up the tradition.
    caught: The bottle is theirs, and so is the problem. {name} only ships them, but knows who picks the vintage.
    escaped: Somebody at the party pulls the cork, and one of the circle cannot get warm. They have until Friday.
    wrecked: Three dozen last words blow away along the cliff. One is in a voice that they know, and it names a killer.
    crashed: >-
      One of them should have died in that, but is promised for Friday. Nothing can kill them until then, and the party
      has guards.

  # The players run.
  - name: The Wyld Hunt
    other_titles: [View Halloo, Anathema]
    opponents: [Peleps Arden, Tepet Sorrel, Abbot Cinder]
    style: brutal
    stamp: ANATHEMA
    players: quarry
    hook: >-
      It was only a little miracle, and the child would have died. But someone was filming, and it has had ninety
      thousand views, and one of them was in a monastery with a helipad. You are at {start} when the birds go quiet. The
      {vehicle} behind you has no markings, and {name} is saying the prayer for your souls.
    wants: To kill them while they are still good people, having seen what comes after.
    drives: >-
      {name} strikes to end it quickly, and will do penance for the bystanders later.
    caught: The blade stops. {name} has seen the film too, and has a daughter with the same illness.
    escaped: >-
      The Hunt goes to see the child instead. The family has the circle’s number, and rings it at three in the morning.
    wrecked: >-
      {name} is trapped in the wreck and dying, and it would take only a little miracle. Somebody is already filming.
    crashed: >-
      They walk out of the flames glowing, before forty phones. The crowd links arms against {name}, who starts counting
      to ten.

  - name: Parking Violation
    other_titles: [Pay and Display, Twenty Minutes Over]
    opponents: [Warden Ninefold, Marshal Kerb, Attendant Prewitt]
    style: steady
    stamp: FINAL NOTICE
    players: quarry
    needs: [town, road]
    hook: >-
      You parked on a shrine. In fairness it looked like a bollard. The ticket under the wiper is on gold leaf, and sets
      the fine at seven years’ service or your firstborn, halved if paid promptly. It can only be enforced within
      {area}. At {start}, {name} licks a pencil and climbs {in}to a very clean, very holy {vehicle}.
    wants: One conviction, to prove to Heaven that the post should not be abolished.
    drives: >-
      {name} is exempt from the limit, and makes a note each time that they are not.
    caught: The seven years can be done in a weekend, if they will serve a ticket on a certain dragon.
    escaped: The post is abolished. With nobody guarding it, whatever the bollard was plugging starts to seep.
    wrecked: >-
      The {vehicle} ends up on another shrine. {name} writes the ticket, weeping, and asks the circle to speak at the
      appeal.
    crashed: >-
      {name} gives their wreck three more tickets, then checks the map. That shrine was moved last night, on purpose.

  - name: The Peach
    other_titles: [Windfall, Forbidden Fruit]
    opponents: [Lion Adamant, Censor Bright, Gatekeeper Shen]
    style: reckless
    stamp: CONTRABAND
    players: quarry
    hook: >-
      The old woman selling fruit said, “Hold this, dear,” and turned into a flock of sparrows. It is a peach. It
      smells like every summer you ever had, and a scratch on your {yours} has just healed. Now something is coming past
      {start} {in} a {vehicle}, dressed as a customs officer, and the mane is not fooling anyone.
    wants: The peach back on its tree before the count, since {name} was asleep on duty.
    drives: >-
      {name} is used to pouncing, and has not grasped that a {vehicle} doesn’t.
    caught: >-
      {name} cannot report them without reporting the nap. They will all have to break into Heaven and put it back.
    escaped: It grants one person immortality, and will keep for three days. Word has got round the hospitals.
    wrecked: >-
      The crash shakes {name} out of the disguise. A ton of gold lion sits crying in the road, and Heaven’s auditors are
      due.
    crashed: >-
      They land on the peach, and are healed, but the stone rolls into a crack. By morning there is a sapling, and a war
      over it.

  - name: Scheduled Maintenance
    other_titles: [An Accident at 4.15, As It Is Written]
    opponents: [Agent Saturn, Mister Endings, Clerk Violet]
    style: sly
    stamp: FATED
    players: quarry
    travel: any
    hook: >-
      A stranger stops you at {start} and asks you to sign for your deaths. It’s a falling piano, at a quarter past; it
      has all been arranged; a great many good things depend on it. When you decline, {name} sighs, says that people
      usually do, and makes a short phone call about moving the piano.
    wants: To steer them under the piano, since the other plan costs four thousand lives.
    drives: >-
      {name} keeps checking a watch, and acts as though each mishap had been arranged.
    caught: The piano misses. {name} checks the order, goes pale, and says that someone has been forging fate.
    escaped: They are now outside destiny, and automatic doors ignore them. The other plan is set for Saturday.
    wrecked: >-
      {name} comes to grief, and then the piano arrives. A phone rings underneath: Heaven wants to know who is covering
      the job.
    crashed: >-
      Their accident counts, on a technicality. Alive everywhere but in Heaven’s files, they start in the Underworld on
      Monday.

  - name: The Bride’s Side
    other_titles: [Objection, Forever Hold Your Peace]
    opponents: [Uncle Neap, Dowager Pike, Cousin Undertow]
    style: brutal
    stamp: ELOPEMENT
    players: quarry
    needs: [town, your cabin]
    hook: >-
      Every hundred years the city gives the harbour god a spouse, and the council saw no reason to break with
      tradition. You did. The intended is now in your {yours}, in forty pounds of pearls, asking if anyone has a
      cigarette. Behind you at {start} the drains are backing up, and the groom’s family has found a {vehicle}.
    wants: A wedding by high tide, with anybody at all, since the caterers are paid.
    drives: >-
      {name} comes on like a wave at a sea wall, again and again.
    caught: The groom turns out to be shy, and no keener. He will call it off if they can find the one he really wants.
    escaped: The contract falls on whoever broke it. One of the circle wakes with a pearl ring that will not come off.
    wrecked: >-
      {name} bursts, and drains away. The family calls it war, and the harbour will be at the town hall by high tide.
    crashed: >-
      As the {yours} rolls, the pearls scatter and hatch. They were the previous spouses, and have a lot to say to the
      council.

  - name: The House Always Wins
    other_titles: [Beginner’s Luck, Cashing Out]
    opponents: [Pit Boss Jade, Croupier Sixes, Madam Vig]
    style: cautious
    stamp: BARRED
    players: quarry
    hook: >-
      You only went in to use the phone. But there was a seat free, and the other players had such interesting heads,
      and now you own the month of October. They gave it to you in a shoebox, and it rustles. The management was
      charming about it all the way to the door. At {start}, {name} falls in behind you to offer a rematch.
    wants: October back, because the house had only borrowed it.
    drives: >-
      {name} never gambles, and works out the odds before every corner.
    caught: One more hand, then. The house puts up October’s real owner, who is in the cellar.
    escaped: >-
      They own October, and its mail starts coming: harvests to approve, ghosts to license, and one assassination to
      schedule.
    wrecked: Eleven more shoeboxes spill from {name}’s wreck, all empty. Somebody has been losing the rest of the year.
    crashed: >-
      The crash knocks the lid off their shoebox. Leaves turn all over {area}, and the dead think that it is their night
      out.

  - name: A Death in the Family
    other_titles: [The Black Envelope, Condolences]
    opponents: [Pale Lucian, Mourner Vesper, Ashen Isolde]
    style: steady
    stamp: IN MEMORIAM
    players: quarry
    travel: any
    hook: >-
      The flowers came first, then the cards, all very kind. Now, at {start}, your breath is smoking and the birds are
      dropping out of the air one by one, in a line, coming this way. You knew {name} by another name, before the
      funeral. You gave the speech. You said that you would do anything to meet again.
    wants: To hold them to it, because it is so very quiet down there.
    drives: >-
      {name} comes on at one even pace, and nothing living cares to be in the way.
    caught: >-
      It is only an embrace, and a whisper: “I am made to do this. My name is kept in a box. Find it.”
    escaped: The flowers keep coming. The next wreath is addressed to somebody who cannot run.
    wrecked: >-
      {name} lies stunned, and for a moment is the old friend again, frightened, asking what day it is. So it can be
      done.
    crashed: >-
      They wake alive in the Underworld, in a guest room got ready with pitiful care. {name} has planned some outings.

  - name: Whistleblower
    other_titles: [The Minutes, Any Other Business]
    opponents: [Director Iselsi, Secretary Crane, Counsel Mott]
    style: sly
    stamp: EYES ONLY
    players: quarry
    needs: [town, road]
    hook: >-
      You had expected the secret rulers of the world to have better biscuits. Still, you got in, you sat at the back,
      and you have left with the minutes. It was going beautifully until the chair asked who had brought the people from
      Catering. Now you’re at {start}, your cards have stopped working, and every third {vehicle} looks the same.
    wants: To make the escape look convincing, having left the minutes out on purpose.
    drives: >-
      {name} makes a great show of it, with one eye on whoever may be watching.
    caught: >-
      {name} sighs, hits them once for the cameras, and tells them to read item nine and try harder.
    escaped: >-
      Item nine is the circle: who brought them together, what it cost, and which of them sends the reports.
    wrecked: >-
      {name}’s crash is much too convincing. The chair is sending grapes, and somebody to ask how the minutes got out.
    crashed: The real security detail surrounds their wreck, and {name} has to choose a side in front of everybody.

  - name: Egg and Spoon
    other_titles: [Handle with Care, The Hatchling]
    opponents: [Mother Ember, Old Scoria, Aunt Kiln]
    style: reckless
    stamp: FRAGILE
    players: quarry
    hook: >-
      You took it from the smugglers for its own good. It is the size of a rugby ball, too hot to hold, and it has
      started to tap. You were just agreeing at {start} that somebody ought to find the parent when all of {area}
      began to smell of struck matches. Something has folded itself into a person, and the person {in}to a {vehicle},
      and neither is going to last.
    wants: The egg, now, and explanations from whoever is left.
    drives: >-
      {name} goes straight at them through everything, leaving the road soft.
    caught: It hatches in the arms of one of the circle, and will have nobody else. {name} is moving in.
    escaped: The smugglers ring to thank them for the decoy. There were six eggs.
    wrecked: >-
      The {vehicle} gives way, and then the person. What unfolds is ninety feet long, with a broken wing, and jets are
      coming.
    crashed: The shell breaks as they hit, and something small and bright bolts in the direction of the gasworks.

  - name: Encore
    other_titles: [The Devil’s Own Tune, Last Night of the Tour]
    opponents: [Manager Scratch, Promoter Vane, Impresario Gild]
    style: brutal
    stamp: IN BREACH
    players: quarry
    needs: [road, your cabin]
    hook: >-
      The singer is twenty-seven tomorrow, and has only now read the contract. You got in as roadies and out through the
      kitchens, and the voice of a generation is lying on the floor of your {yours}, under a coat. If you can get clear
      of {area}, the term lapses. At {start}, a gleaming {vehicle} turns its stereo up.
    wants: A tragic accident, as the tribute album is already pressed.
    drives: >-
      {name} is trying to cause a crash, and any crash will do.
    caught: >-
      {name} would accept a substitute of equal talent, and proposes a contest, on Saturday, in Hell.
    escaped: The singer lives, and cannot hold a note. The voice has gone to a girl of twelve, and so has the contract.
    wrecked: >-
      The contract called for a tragic accident, and did not say whose. Hell collects {name}, and the circle inherits
      the client list.
    crashed: >-
      Word goes out that the singer died in their wreck. Prayers pour in, and under the coat somebody is turning into a
      god.

  - name: Pillar of Salt
    other_titles: [Don’t Look Back, The Long Way Up]
    opponents: [Bailiff Ash, Ferryman Grey, Warden Sallow]
    style: steady
    stamp: RETURN TO SENDER
    players: quarry
    districts: [Salt Flats]
    hook: >-
      You went down the old mine to the land of the dead, and argued, and won. Your friend may follow you home, provided
      that none of you looks round before the edge of the flats. At {start} you pass the white statues of those who
      did. Then you hear a {vehicle} start up behind you, and {name} calls out, kindly, that you have dropped something.
    wants: To make one of them turn round. It is nothing personal, but the books must balance.
    drives: >-
      {name} never sounds hurried, and does all the voices of the people they love.
    caught: >-
      {name} offers a swap: the friend stays among the living, and one of them takes a job downstairs at weekends.
    escaped: At last they turn round. Somebody has followed them all the way home, and it is not who they went for.
    wrecked: >-
      Behind them {name} crashes, and then their friend’s voice cries for help. It is a mile to the edge, and it may be
      real.
    crashed: >-
      The {yours} spins, and nobody is sure who looked. One of them has a left hand made of salt, and it is spreading.

  - name: Pay the Toll
    other_titles: [Exact Change, Trip Trap]
    opponents: [Old Underarch, Granny Keystone, Tollmaster Gruff]
    style: brutal
    stamp: FINAL DEMAND
    players: quarry
    needs: [road]
    districts: [Cliff Road]
    hook: >-
      The sign on the old bridge said TOLL, and there was a little basket, and you threw in some change. It was only at
      {start} that one of you worked out the rest of the sign, which is in Old Realm and says “firstborn”. Something has
      climbed out from under the arch. It is {name}, and it has a {vehicle}.
    wants: To be paid. The bridge has stood for nine centuries, and this is what holds it up.
    drives: >-
      {name} is mostly masonry, and expects the other party to give way.
    caught: >-
      {name} will settle for a year’s work under the bridge. The other firstborn are down there, and they have a plan.
    escaped: Unpaid, the bridge begins to crack. The school bus crosses it at eight.
    wrecked: >-
      {name} goes to pieces, and so does the bridge. A lawyer climbs out of the gorge, dripping, and serves papers on
      the eldest.
    crashed: >-
      {name} builds their wreck into the arch, with the eldest still aboard. The rest have until the mortar sets to make
      an offer.
