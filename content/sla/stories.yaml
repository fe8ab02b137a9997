# Premises for the briefing. One that says “he” or “she” is passed over when the GM has named the opponent.
system: sla
stories:
  # The players give chase.
  - name: Still Warm
    other_titles: [Do Not Refrigerate, This Way Up]
    opponents: [Dov Marrow, Ilse Tarn, Benno Skeat]
    style: reckless
    stamp: RED BPN
    needs: [road, cargo]
    hook: >-
      The call comes in over the noodles. A Karma courier has stopped answering, and the {vehicle} has just come through
      {start} with its back doors swinging. Whatever is in the crate is warm. Head Office wants it back before it wakes,
      and does not need the driver. There it goes.
    wants: To reach {exit} before the knocking in the back learns any more words.
    drives: >-
      {name} has not slept since the crate first spoke, and floors it at everything.
    caught: The crate is already open, from the inside. {name} begs to be arrested somewhere well lit.
    escaped: Three nights later the first body turns up near {via}. The file is reissued at half the pay.
    wrecked: >-
      Third Eye beats the medics to the {vehicle}. The footage shows one more figure crawling clear than there should
      be.
    crashed: >-
      Something drops off the {vehicle} and sniffs round their wreck. That night there is knocking, and it has their
      names.

  - name: Series Finale
    other_titles: [Written Out, Back After the Break]
    opponents: [Lacey Dunmore, Corin Vale, Pip Halloran]
    style: sly
    stamp: SILVER BPN
    hook: >-
      You grew up with {name}. Everybody did: twenty-six years as the nice neighbour on Our Landing, six nights a week.
      This morning the cast got Friday’s script, with the stabbing in it, and somebody noticed that Props has not
      ordered a fake knife. That is the {vehicle} from episode six, leaving {start}. Try not to mark the face.
    wants: To be alive on Saturday, even if it means never working again.
    drives: >-
      {name} learned this from forty getaway scenes, and looks the wrong way before every turn.
    caught: >-
      {name} offers a trade: next month’s scripts. The squad is in them, by name, until episode nine.
    escaped: Friday’s episode airs anyway, with the same face, screaming. So who got away?
    wrecked: >-
      {name}’s wreck gets the best figures of the year. The studio would like it done again, with better light.
    crashed: >-
      Their ambulance goes to the hospital set from Our Landing. The surgeon is an actor, and Props has done the knives.

  - name: Death in Service
    other_titles: [The Late Shift, Form 19]
    opponents: [Aldous Finch, Maud Kettering, Osric Pell]
    style: cautious
    stamp: WHITE BPN
    needs: [town, road]
    hook: >-
      {name} died in March. There was a card; people signed it. Since then the deceased has clocked in every day, met
      every quota and been shortlisted for an award. Payroll finally sent someone down to ask. Now a company {vehicle}
      is pulling away from {start}, signalling correctly.
    wants: To finish the quarter, because the family’s flat goes with the job.
    drives: >-
      {name} checks every mirror twice, having been killed by carelessness once already.
    caught: No pulse, no breath, lovely manners. {name} asks whether they have come about the others on that floor.
    escaped: Productivity in the department falls by a third. The manager posts a quiet BPN for more of the same.
    wrecked: >-
      The coroner finds a stitched seam on {name}, and under it an asset tag from a department that closed a century
      ago.
    crashed: >-
      {name} reports their accident, in triplicate. Occupational Health will see them now, in the room that it used in
      March.

  - name: Eight Out of Ten
    other_titles: [A Letter from a Fan, Mixed Notices]
    opponents: [Mister Tuesday, Auntie Needles, Smiling Jack]
    style: brutal
    stamp: WHITE BPN
    hook: >-
      Nine victims, and the papers still put it on page six. So {name} has written to your squad, in green ink, to say
      that you seem like people who could get a story noticed. The letter gives a time and a place. This is the time,
      this is {start}, and somebody {in} that {vehicle} is waving a hand at you. It is not their own.
    wants: A proper nickname, a theme tune and a slot before the watershed.
    drives: >-
      {name} goes for the collision every time, on whichever side the cameras are.
    caught: An agent arrives before the Shivers do, with a contract. The squad’s prisoner is now the squad’s colleague.
    escaped: A second letter thanks them for the exposure. It was posted through one Operative’s bedroom door.
    wrecked: In what is left of the {vehicle} is a scrapbook of the squad, going back to before they met each other.
    crashed: >-
      Their crash makes the front page, and {name} is not mentioned. A note in green ink promises a tenth by teatime.

  - name: The Last Instalment
    other_titles: [Easy Terms, Repossession]
    opponents: [Nessa Crake, Tobin Sallow, Wen Harker]
    style: reckless
    stamp: YELLOW BPN
    needs: [town, road, cabin]
    hook: >-
      It is a retrieval, and a small one: a heart, child’s size, three payments behind. The clinic has lent you a cool
      box. You had only just knocked when {name} went out the back way with something in a blanket, and now the
      {vehicle} is tearing away from {start}. There is a face at the window. It has been told this is a game.
    wants: To reach a struck-off surgeon who can file the serial number off a heart.
    drives: >-
      {name} takes every gap at full speed, and sings the whole way so that the child won’t cry.
    caught: >-
      The debt is 212 credits. The squad’s fee is 200. The clinic’s ledger lists sixty more children, all due this
      month.
    escaped: The clinic can stop the heart by radio, and will on Monday. The transmitter is on the top floor.
    wrecked: The child walks out of it without a scratch, carrying a door. That is no ordinary heart.
    crashed: >-
      The clinic mends them before they can refuse. Each now has a part on easy terms, with the first payment due on
      Friday.

  - name: Dead Air
    other_titles: [Normal Service, Do Not Adjust Your Set]
    opponents: [Static Annie, Jory Quill, Marl Ferris]
    style: sly
    stamp: GREY BPN
    needs: [town, road]
    hook: >-
      For eleven minutes last night, every television in {area} showed an empty chair, and a voice read out names. Just
      names. By morning everyone on the list had been arrested. The voice is back on now, coming from a moving {vehicle}
      near {start}, and you have just heard the first of your own.
    wants: To read out tomorrow’s arrest list in time for somebody on it to run.
    drives: >-
      {name} broadcasts one turning and takes another, without losing the place in the list.
    caught: >-
      {name} only reads the lists, which come by internal mail. The squad has until morning to find out who signs them.
    escaped: The broadcast ends on the last of their names. At six, somebody knocks politely at each of their doors.
    wrecked: The transmitter is in pieces. On every screen in sight, the voice carries on.
    crashed: >-
      “A correction,” says the voice. The squad will now be collected from Ward Nine, at four. It mentions a laundry
      chute.

  - name: Nil by Mouth
    other_titles: [A Taste of Home, Best Before]
    opponents: [Hob Gristle, Mother Pruitt, Sal Varney]
    style: steady
    stamp: BLUE BPN
    districts: [Downtown, Lower Downtown, Industrial Docks]
    needs: [town, road, cargo]
    hook: >-
      Everyone loves the pies. They are hot, they cost one uni, and since the round began nobody in {area} has gone
      hungry or seen a beggar. Then a Shiver bit into a wedding ring. The {vehicle} is leaving {start} with its little
      tune still playing, and you had two for lunch.
    wants: To finish the round, since four thousand people have nothing else to eat.
    drives: >-
      {name} treats this as part of the round, and thinks mainly of the gravy.
    caught: >-
      {name} has receipts. The meat comes boxed and stamped from a company retirement home.
    escaped: The pies stop. Within a week there are food riots, and the rioters know exactly whom to blame.
    wrecked: Pies everywhere, and a crowd on its knees, eating. Someone finds a Finance Chip, still active.
    crashed: >-
      Kind locals lift them out of the wreck, feel their arms, and carry them straight past the clinic to the bakery.

  - name: The Old Squad
    other_titles: [Early Retirement, No Forwarding Address]
    opponents: [Instructor Roake, Captain Ives, Sergeant Maddox]
    style: steady
    stamp: GREY BPN
    hook: >-
      The photograph is face down when you come in, and the man from Cloak Division lets you turn it over yourselves.
      {name}. Who taught you procedure, at Meny; who came to your graduation. “Read something,” says the man. “Ought not
      to have.” He slides you the keys. At {start}, a {vehicle} flashes its lights at you, once.
    wants: To see whether the squad is good enough to be trusted with what was in the file.
    drives: >-
      {name} {drives} exactly by the book, and can be seen taking off marks.
    caught: “Good,” says {name}, and whispers six words. Cloak will want to know whether anybody heard them.
    escaped: >-
      A marked exam paper comes in the post: 58%, see me. There is an address in a Cannibal Sector.
    wrecked: >-
      Cloak clears {name}’s wreck in a quarter of an hour, and misses the key that has been slipped into an Operative’s
      pocket.
    crashed: >-
      {name} comes back to pull them clear, and is taken doing it. Cloak would like the squad to ask the questions.

  - name: Winner Takes All
    other_titles: [The Lucky Number, You Have Been Selected]
    opponents: [Edie Plum, Norris Gant, Col Whitlow]
    style: reckless
    stamp: SILVER BPN
    needs: [town, road]
    hook: >-
      “And this week’s winner is... {name}, of {area}!” A million unis and a brand new {vehicle}, to keep, provided that
      the winner is still free at the end of the programme. You are the rest of the programme. A girl in sequins drops a
      flag at {start}, and sixty million people start booing you.
    wants: To last until the credits, and buy a flat with a window.
    drives: >-
      {name} has never won anything before, and will not slow down while the music is playing.
    caught: The host hands the squad a pistol and turns to the audience for the vote. It is going to be close.
    escaped: Nobody has ever won before, and there is no prize money. The producer needs the winner lost by Thursday.
    wrecked: >-
      {name}’s brakes were cut before the show. The squad’s own agent signed the release.
    crashed: >-
      The audience loves it, and votes them next week’s winners. They have seven days to find out who will be chasing.

  - name: Spoiled Goods
    other_titles: [Cut with Something, A Bad Batch]
    opponents: [Skinny Lomax, Jinx Mahone, Rudi Teague]
    style: brutal
    stamp: RED BPN
    needs: [town, road]
    hook: >-
      Somebody has been selling Ultra Violence to office workers as a slimming aid. You have seen what is left of the
      typing pool. The dealer, {name}, was cornered at {start} four minutes ago and ate the evidence, all sixty doses,
      and the {vehicle} has just come out through the wall.
    wants: To hit something, and then to hit whatever is behind it.
    drives: >-
      {name} rams anything that moves, and has bitten through the radio.
    caught: It takes all of them to hold {name} down. The wrappers say CLINICAL TRIAL, SITE 4 OF 30.
    escaped: Sixty doses ought to kill in an hour. Six days later {name} is still going, and has followers.
    wrecked: >-
      Someone in a good coat takes a blood sample from what is left of {name}, and leaves without calling an ambulance.
    crashed: >-
      A medic gives them all something for the pain, and steps well back. The packet says that it is also a slimming
      aid.

  - name: Second Post
    other_titles: [Sign Here, Attempted Delivery]
    opponents: [Kit Swallow, Zip Moriarty, Tam Riddle]
    style: sly
    stamp: YELLOW BPN
    needs: [town, bike]
    hook: >-
      Your employer has sent a memo and would like it back. No, you may not know what it says. It left by bike ten
      minutes ago with {name}, who would sooner die than bring it back, and if it is opened then a department of nine
      hundred people will have been closed since last year. That whine, going past {start}? That’s it.
    wants: A signature, because one failed delivery ends the contract and the medical cover.
    drives: >-
      {name} leans one way and means the other, and would no more signal than open the post.
    caught: The envelope has come unstuck. It is a list of nine hundred names, and it is addressed to the squad.
    escaped: The next morning their employer’s floor is bare concrete, and the lift has no button for it.
    wrecked: The satchel bursts. Forty people pick up a page each, and every one of them must now be found.
    crashed: >-
      While they wait for a tow, another courier pulls up with a memo for the squad. Somebody is already chasing that
      one.

  - name: Green on Green
    other_titles: [Officer in Distress, Lights and Music]
    opponents: [Sergeant Bulmer, Trooper Oake, Corporal Dace]
    style: brutal
    stamp: GREY BPN
    needs: [sirens]
    hook: >-
      Six Shivers went into a basement near {start} to see about a smell. One came out. {name} locked the door, hosed
      down the armour, filed a report that reads “all present” four hundred times, and has now taken the {vehicle} with
      the siren going. On the open channel you can hear all six of them, chatting.
    wants: To get back to the station house, where there are two hundred more to join.
    drives: >-
      {name} was trained to clear crowds, and treats the squad as one.
    caught: Five voices beg for help from behind the visor. The sixth asks whether they would like to see the basement.
    escaped: By the weekend, every Shiver in the sector answers the radio in unison. Crime is well down.
    wrecked: >-
      {name}’s armour is found in the road, buckled shut and empty. A wet trail leads to the nearest drain.
    crashed: >-
      The Shivers who cut them free are very gentle, and all breathe in together. They know a basement where it is
      quiet.

  - name: Payday
    other_titles: [Wages of Sin, Short Measure]
    opponents: [Greta Stroud, Lem Barrow, Ansel Crewe]
    style: steady
    stamp: YELLOW BPN
    needs: [town, road, armour]
    hook: >-
      Thirty-one years without a late mark or a sick day, and this morning {name} was given a clock and told about the
      changes to the pension. The {vehicle} was due at {start} with the sector’s wages. It has just gone by without
      slowing, the clock on the dashboard. Your own pay is in there.
    wants: Exactly what the pension was worth, with the rest to be posted back.
    drives: >-
      {name} sits bolt upright in the company cap, and lets the armour do the arguing.
    caught: The cash boxes hold cut newspaper, and always have. {name} looks as surprised as anybody.
    escaped: Nobody in the sector is paid, the squad included. Their landlord sends a Stormer to discuss it.
    wrecked: It snows money for a minute. Every note has the same serial number, and Head Office wants them all back.
    crashed: >-
      Fleet wants the price of the {yours} by noon. Then a parcel comes from {name}: the exact sum, and an offer of
      work.

  - name: High Office
    other_titles: [Cleared to Land, The View from Above]
    opponents: [Lucan Strake, Verity Sloane, Dacre Holt]
    style: cautious
    stamp: PLATINUM BPN
    needs: [town, road]
    hook: >-
      There is no paperwork. A voice that you know from the New Year broadcast says that a relative, {name}, has had a
      difficult evening and left a party near {start} {in} somebody else’s {vehicle}. There is to be no shooting and no
      filming. You are not to look at the stains. You were never asked, and you will not be thanked.
    wants: To confess to somebody, anybody, who will actually write it down.
    drives: >-
      {name} has hurt enough people for one evening, and flinches at everything that moves.
    caught: >-
      {name} confesses all the way home. The squad are now the only witnesses, and are invited to the next party.
    escaped: A desk Shiver takes the statement. By dawn the station has burned down, but there was a carbon copy.
    wrecked: >-
      Someone must be to blame for {name}’s injuries. The press release already has the squad’s photographs in it.
    crashed: >-
      As they were never there, no ambulance comes. The family’s cleaners do, with orders to leave nothing on the road.

  - name: Glass Eye
    other_titles: [Sorry in Advance, Forewarned]
    opponents: [Ebon Sael, Ebon Tirriel, Ebon Maur]
    style: sly
    stamp: JADE BPN
    hook: >-
      Your briefing is a note from the target, dated last week. “Sorry about the {yours},” it says. “Sorry about the
      knee. I shall be at {start}, and I am afraid I have to run, because I have seen what happens if I don’t.” You look
      up. {name} is already looking at you, and has been crying for some time.
    wants: To lead the squad as far as possible from where they would otherwise be at midnight.
    drives: >-
      {name} flinches before things happen, which is not the same as avoiding them.
    caught: >-
      “Too soon,” says {name}. Then the squad’s phones all ring: they are wanted at home, at once, before midnight.
    escaped: At midnight the squad’s building falls down. A second note is in the rubble, with another date.
    wrecked: >-
      “That wasn’t in it,” says {name} from the wreckage, delighted. Two Necanthropes arrive to ask who broke the
      future.
    crashed: >-
      So that was the {yours}, and that was the knee. Taped to what they hit is a splint, and a note: “Now, about
      midnight.”

  - name: Fresh Air
    other_titles: [The Day Trip, Somewhere Dry]
    opponents: [Miss Albright, Mister Penhale, Nurse Okoro]
    style: cautious
    stamp: WHITE BPN
    needs: [town, cargo, road]
    hook: >-
      Class 4C had their aptitude tests on Monday, and all nineteen were selected for something. The lab has just sent
      transport. So did their teacher, {name}, ten minutes earlier. You pick up the {vehicle} at {start}, low on its
      springs, and even from here you can hear them singing the one about the wheels.
    wants: To get nineteen children to {exit}, with no plan at all after that.
    drives: >-
      {name} apologises for every bump, and nobody is allowed to stand up.
    caught: The children stop singing and all turn their heads at once. The lab may have had a point.
    escaped: Nineteen sets of parents had already spent the fee. They club together and hire a Prop.
    wrecked: No child is hurt, which is impossible. The headcount comes to twenty.
    crashed: >-
      “We didn’t mean to push so hard,” say nineteen voices, inside their heads. The class would like to meet, without
      Teacher.

  - name: Own Brand
    other_titles: [The Competition, Cheaper and Better]
    opponents: [Vesna Kroll, Anton Reeve, Silas Merrow]
    style: brutal
    stamp: RED BPN
    needs: [town, road]
    hook: >-
      The gun that killed those two Operatives at {start} went through their armour, the wall, and a man watching
      television next door. It costs ninety unis. It isn’t one of ours. The DarkNight rep, {name}, is loading the sample
      case {in}to a {vehicle}, and Marketing is much more upset than Personnel.
    wants: To give one more live demonstration, since the buyers are watching.
    drives: >-
      {name} lets the squad get close, then shows off the product.
    caught: Under the filed-off badge is a company part number. The guns come from the squad’s own sponsor.
    escaped: By the weekend every twelve-year-old in {area} has one. The squad’s next Blue BPN is there.
    wrecked: Eight pistols were in the case. Seven are recovered, and a small child is walking away very carefully.
    crashed: >-
      DarkNight puts their wreck on the poster, and sales triple. Marketing expects a rematch, on camera, by Friday.

  - name: Product Recall
    other_titles: [Batch 313, It Followed Me Home]
    opponents: [Big Thomas, Little Albert, Gentle Henry]
    style: steady
    stamp: YELLOW BPN
    needs: [road]
    hook: >-
      Karma builds its Stormers without childhoods; it saves weeks. So nobody can explain why {name}, aged fourteen
      months, put down a suspect in the middle of a job, said “I left the gas on,” and took a {vehicle}. He has just
      passed {start}. He seems to know the way.
    wants: To get home to a wife and a kitchen that he remembers perfectly.
    drives: He {drives} like a careful man of fifty, with both enormous hands where they should be.
    caught: He gives an address. The woman there lost her husband fourteen months ago, and was never shown the body.
    escaped: >-
      She lets him in. Karma wants both of them now, and the other four hundred in the batch are getting restless.
    wrecked: >-
      He heals in minutes, and wakes as somebody else: someone the squad buried last year.
    crashed: He lifts the wreck off them, tutting, and takes them home for tea. Karma’s recovery team follows the drips.

  - name: The Understudy
    other_titles: [Seeing Double, As Seen on TV]
    opponents: [Dex Mirror, Fay Semblance, Robin Sayle]
    style: reckless
    stamp: SILVER BPN
    needs: [town, road]
    hook: >-
      You are on the news, robbing an ambulance. It’s a good likeness: the armour, the walk, that thing you say.
      According to the caption it is happening live at {start}, which is awkward, because so are you. Then one of you
      comes round the corner with a sack, stares, mouths “big fan,” and jumps {in}to a {vehicle}.
    wants: To be the real one, having spent everything on the surgery.
    drives: >-
      {name} copies the squad’s highlight reel, and so has never seen them brake.
    caught: The copy has a matching Finance Chip, and the records say that it was fitted first.
    escaped: The squad’s ratings double. Their sponsor writes to say that it has decided to go with the other one.
    wrecked: >-
      The copy burns, and the news reports the Operative dead. Accounts closes the file, and the flat is let by morning.
    crashed: One of the squad is still in traction when their mother rings, to say how nice it is to have them home.

  - name: Over the Wall
    other_titles: [Nothing to Declare, The Return Trip]
    opponents: [Ranger Voss, Ranger Ketch, Ranger Amory]
    style: sly
    stamp: GREEN BPN
    districts: [Cannibal Sector]
    needs: [road]
    hook: >-
      Patrol Six was written off two years ago, so it is odd to find their {vehicle} idling at {start} with a fresh coat
      of something. {name} gives the right password. Asks after your families. Asks, a little too casually, which gate
      is short-handed these days. Then sees you notice the teeth, and is gone.
    wants: To open one small door in the Wall, for some friends who have been very kind.
    drives: >-
      {name} has picked up a hunter’s habits, and plays lame to draw them on.
    caught: >-
      {name} laughs. There were five in Patrol Six, and the other four went in last week.
    escaped: A gate reports all quiet, every hour, in a voice that the squad has heard before.
    wrecked: >-
      {name} crawls from the wreck and whistles. All round, in no hurry, people are lighting cooking fires.
    crashed: >-
      It is nine miles to the Wall, on foot and bleeding. {name}’s friends allow them an hour’s start, for the flavour.

  - name: Good Neighbours
    other_titles: [Keeping Up, The Perfect Lawn]
    opponents: [Marjorie Platt, Gordon Ames, Hilary Stott]
    style: cautious
    stamp: WHITE BPN
    districts: [Suburbia, Uptown]
    needs: [road]
    hook: >-
      {name} has won Tidiest Frontage seven years running, in a city where nothing grows. The roses are real. People
      come from all over {area} to smell them, and some of those people go home again. You had only asked to borrow a
      spade. Now the {vehicle} is creeping past {start}, with a cutting in a damp tissue.
    wants: To get one cutting to fresh soil, as the roses have been asking.
    drives: >-
      {name} observes every sign and thanks whoever gives way, because people are watching.
    caught: The whole residents’ committee comes to stand bail. They all have green under their fingernails.
    escaped: In spring there are roses on every balcony in the block, and a good many flats to let.
    wrecked: The cutting lands in the blood, and has rooted before the ambulance comes.
    crashed: >-
      They come to in a neighbour’s flower bed, tucked in up to the waist. Somebody has gone to fill the watering can.

  - name: Bonded Goods
    other_titles: [Undeclared, Forty Days]
    opponents: [Bosun Marsh, Purser Lyle, Pilot Renn]
    style: reckless
    stamp: RED BPN
    needs: [road]
    districts: [Industrial Docks]
    hook: >-
      The freighter came in from a War World with nobody at the helm and the table laid for dinner. Quarantine counted
      thirty bodies against a crew of thirty-one. Now a {vehicle} has burst through the barrier at {start}, and the
      docker who tried to stop it is sitting on the ground, coughing up what looks like wire.
    wants: To see the family once more, and give them all a hug.
    drives: >-
      {name} expects to be dead in an hour, and is not spending any of it on the brake.
    caught: >-
      {name} is perfectly healthy: a carrier. The squad are asked to stay where they are for forty days.
    escaped: A tenement is sealed with everyone inside. At night it hums, and it is getting taller.
    wrecked: >-
      Getting {name} out of the wreck costs everybody a cut or two. By morning, one of the squad’s has something shiny
      in it.
    crashed: >-
      Quarantine bags the squad and stores them on the freighter. The table has been laid again, with a place for each.

  - name: Umbrella Policy
    other_titles: [When It Rains, A Drop in the Ocean]
    opponents: [Doctor Lisle, Doctor Emmerich, Doctor Anand]
    style: cautious
    stamp: GREY BPN
    weather: [rain, storm]
    needs: [town, road]
    hook: >-
      A junior chemist at the water board has done something that nobody ever thought to forbid, and analysed the rain.
      {name} read the result twice, was sick in a bin, and left with the jar. That’s the {vehicle} there, by {start}.
      Your briefing officer, you notice, has started wearing a hat indoors.
    wants: To get the jar to anyone with a printing press.
    drives: >-
      {name} keeps one hand over the jar, and shudders at every puddle.
    caught: >-
      {name} won’t say what is in it, but asks how often they think about leaving Mort. They never have.
    escaped: Leaflets appear, and a few people start staying dry. They are remembering things, and Cloak wants a word.
    wrecked: >-
      The jar flies from {name}’s wreck and breaks over one of the squad. That night they dream of a blue sky, and know
      its name.
    crashed: >-
      After an hour on their backs in the rain, they feel fine about everything. Only the one who landed under cover
      wants to go on.

  - name: Last Orders
    other_titles: [One for the Road, The Wake]
    opponents: [Mad Morag, Wee Dougal, Red Ishbel]
    style: brutal
    stamp: BLUE BPN
    needs: [road, cabin]
    hook: >-
      It was a lovely funeral until the company came for the body, which under the small print it still owns. Now the
      deceased is sitting up in a stolen {vehicle}, in a paper hat, beside a cousin called {name} and most of a bar.
      They have just taken the corner off {start}. You can hear the pipes from here.
    wants: To burn the body decently before Karma can get another ten years out of it.
    drives: >-
      {name} regards ramming as a form of toast, and has a great many people to remember.
    caught: The corpse opens an eye and asks them, please, to look the other way for ten minutes.
    escaped: >-
      The clan sends a bottle, and a summons: the squad gave good chase, and must now carry the next coffin.
    wrecked: Two hundred Frothers come to see who put the deceased in a ditch. They will settle for a duel.
    crashed: >-
      The clan takes them for dead, and is not going to let Karma have these either. Paper hats are found, and more
      firewood.

  # The players run.
  - name: Season Opener
    other_titles: [Tonight’s Special Guests, Live and Unscripted]
    opponents: [Johnny Abattoir, Sister Scalpel, Captain Carnage]
    style: brutal
    stamp: SILVER BPN
    players: quarry
    needs: [town]
    hook: >-
      Your phones all buzz at once: congratulations, you have been chosen. Across the way, a screen the size of a house
      is showing the back of your {yours}, live from {start}, with odds. Then the theme tune begins. You know it. You’ve
      hummed it. {name} has been allowed one advert break for the lot of you.
    wants: A kill before the break, because the sponsor is looking at somebody younger.
    drives: >-
      {name} rams first, for the slow-motion replay, and shoots during the catchphrase.
    caught: >-
      They cut to adverts. Off air, {name} is grey and shaking, and offers to fake it if the squad will kill a producer.
    escaped: >-
      The squad is famous by breakfast. Whoever put their names forward was paid a finder’s fee, and shares their
      surname.
    wrecked: >-
      The sponsor drops {name} before the wreck has stopped rolling. The slot is the squad’s now, and so is next week’s
      guest.
    crashed: >-
      Their medics have to wait while the scene is relit. A runner goes round the stretchers with contracts for the
      rematch.

  - name: Wrong Room
    other_titles: [You Saw Nothing, Third Door on the Left]
    opponents: [Agent Sallis, Agent Thorne, Agent Meek]
    style: steady
    stamp: GREY BPN
    players: quarry
    needs: [town, road]
    hook: >-
      You were looking for the toilets. The door was not even locked. You saw it for two seconds at most, the tank and
      the chair and who was in the chair, and you shut the door quietly and walked out to the {yours}. Nobody shouted.
      You are at {start}, beginning to think it’s all right, when a clean grey {vehicle} falls in behind.
    wants: To learn which of them looked longest, and go home on time.
    drives: >-
      {name} keeps an even speed and an even temper, and does not believe in hurrying.
    caught: They wake at their desks with a week missing and a commendation. One has a note inked inside a cheek.
    escaped: >-
      Nothing happens. Then they are given a routine BPN: guarding a door, in a corridor that they know.
    wrecked: >-
      The grey {vehicle} burns without a smell. {name}’s pass is thrown clear, and is good for that corridor until
      morning.
    crashed: >-
      {name} checks their pulses, then asks very quietly whether the one in the chair looked happy, and if they would go
      back.

  - name: Final Demand
    other_titles: [Arrears, Your Custom Matters]
    opponents: [Bailiff Grice, Bailiff Noone, Bailiff Tuck]
    style: cautious
    stamp: YELLOW BPN
    players: quarry
    hook: >-
      It turns out that the ammunition was never free. Nor the stretchers, nor the training, nor the sandwich at your
      interview. The statement runs to ninety pages and was due at noon, and the small print lists what you put up as
      security, in Latin, with diagrams. That is {name} at {start}, {in} the {vehicle}, with the cool box.
    wants: A kidney each or the cash equivalent, in resaleable condition.
    drives: >-
      {name} hates to see them take a risk, since bruising lowers the value.
    caught: There is another way to pay. {name} has a list of debtors too dangerous to visit, and a pen.
    escaped: The debt is sold on, as bad debts are. The buyer is DarkNight, which rings to discuss terms.
    wrecked: >-
      {name} is badly hurt and, it turns out, in arrears. Another bailiff is coming, and a hiding place would be worth
      ninety pages.
    crashed: >-
      Their wreck is added to the bill. So is a stretcher for one more squad member, whom none of them remembers, in
      Ward Two.

  - name: The Witness
    other_titles: [Precious Cargo, Waste Paper]
    opponents: [Deacon Slate, Tallow Jim, Mercy Cobb]
    style: sly
    stamp: WHITE BPN
    players: quarry
    needs: [town, road, your cabin]
    hook: >-
      Your witness is eighty-one, cleans offices, and has been emptying the same director’s bin for thirty years. Reads
      everything, apparently. The hearing is in an hour. You have just got the old dear into the {yours} at {start},
      with a flask, when your escort peels away without a word and a {vehicle} takes its place.
    wants: To retire the witness, who is owed that much, having raised {name} from a baby.
    drives: >-
      {name} likes to let them hope, and to sit just where the mirror isn’t.
    caught: >-
      The witness says, “Wipe your feet,” and {name} does. Everybody is going to sit down and hear about the director.
    escaped: The hearing is chaired by the director. The witness smiles, and starts to unscrew the flask.
    wrecked: The witness makes them go back for {name}, who is scolded, bandaged and brought along to give evidence too.
    crashed: While they are being cut free, the witness borrows a pass and a sidearm, and sets off for Head Office.

  - name: Finders Keepers
    other_titles: [Lost Property, It Was Just Lying There]
    opponents: [Knuckle Mary, King Stitch, Baby Razor]
    style: reckless
    stamp: BLUE BPN
    players: quarry
    needs: [town, road]
    hook: >-
      The job was rats. You did the rats. You also found a holdall behind the boiler with more money in it than your
      parents earned in their lives, and there was a short silence, and now it is coming home with you. You have got as
      far as {start}. Behind you, someone is screaming your squad’s name from a {vehicle}.
    wants: The bag back by midnight, when it has to be paid to the thing that lives under the block.
    drives: >-
      {name} is far more afraid of being late than of dying, and goes through whatever is in the way.
    caught: >-
      {name} doesn’t hurt them. They are to carry the bag down to the cellar themselves, and apologise.
    escaped: The money is good. Next morning the block is still there, but all its tenants have gone.
    wrecked: >-
      Pinned in the wreck, {name} holds out the cellar key and begs them to make the payment. There are children in that
      block.
    crashed: >-
      The {yours} rolls, the bag splits, and midnight comes. Something climbs out of the drain to see who will be paying
      instead.

  - name: Friendly Fire
    other_titles: [Double Booked, One Vacancy]
    opponents: [Ace Calloway, Duchess Vane, Saint Mercer]
    style: reckless
    stamp: RED BPN
    players: quarry
    hook: >-
      The clerk is very sorry. Somebody typed your squad number in the box marked Target, and it can certainly be put
      right, in six to eight weeks. Meanwhile the BPN has been taken by {name}, who was in your year, and who lent you a
      pen once. You step out at {start}. A {vehicle} is already coming, much too fast.
    wants: The last few points for a promotion, and no hard feelings.
    drives: >-
      {name} cannot bear to come second, and has to be first through every gap.
    caught: >-
      {name} needs only proof of death, and knows a morgue with spares. The squad will owe a very large favour.
    escaped: The clerk has made the same slip five times this year, and lives remarkably well.
    wrecked: Hurting {name} is a real offence, so the BPN is now correct. The rest of their year has applied for it.
    crashed: >-
      {name} sees smoke and claims the fee. Listed as killed, they can call on that clerk with nobody watching.

  - name: Trick or Treat
    other_titles: [The Pumpkin Hour, Someone at the Window]
    opponents: [Mister Lantern, Old Mother Rind, Hollow Tom]
    style: steady
    stamp: BLACK BPN
    players: quarry
    hook: >-
      The squad before you lasted nine minutes. You were only sent to collect their tags, and you have, all but one,
      which was too far up the wall. Now you are back with the {yours} at {start}, and nobody is talking. Then an unlit
      {vehicle} starts up behind you, and the dead squad’s call sign asks you to wait.
    wants: The tags back, because {name} is making something and it needs a full set.
    drives: >-
      {name} shows no sign of hurry, and goes on asking them to wait.
    caught: >-
      {name} takes the tags, counts the squad, and chalks a date on each of their chests. The first is Sunday.
    escaped: They hand in the tags. The clerk counts one too many, and reads out the name of somebody present.
    wrecked: >-
      There is nobody in the wreck of the {vehicle}. That night one of the squad finds the last tag under a pillow.
    crashed: >-
      They come round in a neat row, without their own tags. On the radio, their voices are asking another squad to
      wait.

  - name: Pig in the Middle
    other_titles: [Meals on Wheels, Ring the Dinner Bell]
    opponents: [Chief Gnaw, Long Sally, Uncle Marrowbone]
    style: brutal
    stamp: GREEN BPN
    players: quarry
    districts: [Cannibal Sector, Lower Downtown]
    hook: >-
      The survey went well. You can report that {area} is inhabited, that the inhabitants have got a {vehicle} working,
      and that they have a word for you which also means Thursday dinner. Your guide explained all this at {start},
      while rubbing something into your shoulders. It smells like sage.
    wants: To feed sixty people, who were promised a delivery by the squad’s own department.
    drives: >-
      {name} rams to tenderise.
    caught: The larder has a company fridge, and a schedule. {name} would swap the squad for whoever writes it.
    escaped: Their officer is surprised to see them, and has already booked another squad for next Thursday.
    wrecked: >-
      The clan eats {name}, who came off worst, and offers the squad a seat by the fire. It would be rude to refuse.
    crashed: >-
      Roadkill has to hang for three days. On the next hook is last week’s surveyor, who has nearly got a knot undone.

  - name: Hold the Front Page
    other_titles: [The Only Copy, Exclusive]
    opponents: [Editor Crane, Fixer Doyle, Producer Lund]
    style: sly
    stamp: SILVER BPN
    players: quarry
    needs: [town]
    hook: >-
      The cameraman died in your arms, apologising about the mess. His slug shows tomorrow’s terrorist outrage, all of
      it, with the presenter fluffing a line and asking to go again. There is a pirate station that will run it if you
      can get clear of {area}. At {start}, a {vehicle} from Third Eye puts its lamp on you.
    wants: The slug back, since the bombs are already booked and the slot is sold.
    drives: >-
      {name} has the traffic cameras in one ear, and saves every move for when the squad isn’t looking.
    caught: >-
      {name} needs new culprits for tomorrow, and thinks that the squad has the faces for it.
    escaped: The pirates air it, and nobody believes them. The outrage is at noon, and the squad knows where.
    wrecked: >-
      Third Eye runs {name}’s crash as the terrorists’ first strike, and brings the outrage forward. The squad has an
      hour.
    crashed: >-
      The slug has one more scene on it: the squad’s crash, from three angles, dated yesterday. Next, the ambulance
      blows up.

  # On foot, the players give chase.
  - name: Light Fingers
    other_titles: [Stop Thief, Small Change]
    opponents: [Little Wick, Mouse Dunnock, Tuppence Gray]
    style: sly
    stamp: YELLOW BPN
    needs: [town]
    travel: foot
    runners: [Street Courier]
    hook: >-
      Somebody bumps into you at {start} and says sorry, which should have told you. It’s your SCL card. Without it you
      cannot open your own front door, draw pay or prove that it is illegal to kill you. It is thirty metres off
      already, in the fist of somebody about nine years old, with no shoes.
    wants: To get through one clinic door that only opens for an Operative.
    drives: >-
      {name} dummies left, goes right, and cannot resist looking back to see if it worked.
    caught: >-
      {name} leads them to a cupboard where a sick Operative has been hidden for a month, fed on scraps.
    escaped: >-
      The card is used at a clinic, then an armoury, then a floor of Head Office that its owner isn’t cleared for.
    wrecked: A crowd gathers where {name} fell, quite silent. Every child in it is wearing somebody’s SCL card.
    crashed: >-
      Before they can stand, small hands have had their boots and guns too. A Shiver strolls over and asks who they are.

  - name: Skin Deep
    other_titles: [A Change of Clothes, A Poor Fit]
    opponents: [Landlady Orme, Caretaker Budd, Lodger Finn]
    style: brutal
    stamp: WHITE BPN
    travel: foot
    runners: [Bruiser, Ganger, Operative, Street Courier]
    needs: [town]
    hook: >-
      The interview is going nowhere. {name} has seen nothing, heard nothing, and hardly knew the missing tenants. You
      are putting your notebook away when the witness yawns, and the face slips, just a little, like a sock. You both
      pretend not to have noticed. Then it is off past {start}, on rather too many joints.
    wants: Somewhere quiet to change, and someone about the squad’s size.
    drives: >-
      {name} runs through doors and people alike, since the skin is nearly worn out anyway.
    caught: >-
      It asks for a lawyer, and has the right to one: it is on the payroll, and outranks them.
    escaped: The skin is found near {via}, neatly folded. Next day their financier seems to have lost weight.
    wrecked: >-
      {name} falls and splits, and is empty. One of the squad got there almost a minute before the rest. They say
      they’re fine.
    crashed: >-
      Whoever fell is found marked all over in tailor’s chalk. Pinned to the collar is a card, with the time of the
      fitting.

  - name: Mind the Gap
    other_titles: [The Long Way Down, Notice Period]
    opponents: [Clerk Abney, Clerk Rosewater, Clerk Imrie]
    style: reckless
    stamp: RED BPN
    travel: foot
    runners: [Ganger, Shiver, Street Courier]
    hook: >-
      {name} has been sent a waistcoat by an admirer, and it has locked. It has a pedometer on the front and a good deal
      of wiring behind, and it beeps whenever the wearer slows down. You learn all this in pieces, shouted, as the poor
      soul passes you at {start} for the second time. Someone will have to defuse it at a run.
    wants: To get far away from other people before the stitch gets any worse.
    drives: >-
      {name} cannot stop for anything, and so jumps it.
    caught: >-
      The catch opens on a card: “Well done! Round two is wearing a hat.” A channel logo is printed on the back.
    escaped: There is no bang. A week later {name} is still running, has a fan club, and is heading for Mort Central.
    wrecked: >-
      {name} goes down, the beeping stops and confetti comes out. Across the sector, a dozen other waistcoats are not
      joking.
    crashed: An admirer helps the fallen Operative up, and buttons something round them against the cold. It beeps.

  - name: The Quiet Carriage
    other_titles: [Patient Zero, Pass It On]
    opponents: [Busker Loam, Fiddler Ash, Whistling Dee]
    style: steady
    stamp: JADE BPN
    travel: foot
    runners: [Ganger, Street Courier]
    needs: [town]
    hook: >-
      It is only five notes. People hear it, hum it for a day or two, and then sit down somewhere and smile until they
      starve. The Department has issued you with earplugs, one pair, to share. And there at {start} is {name}, who sees
      your badges, picks up the hat, and sets off whistling.
    wants: To pass the tune to one more crowd, since it only lets go of those who spread it.
    drives: >-
      {name} runs in strict time, and will not drop a note for anything.
    caught: Gagged, {name} writes down where the tune came from. It is the hold music at the Department.
    escaped: A soft drink buys the rights. The advert goes out on Friday, on every channel.
    wrecked: >-
      {name} falls, and the whistling stops. In the hush, one of the squad is humming. They have about two days.
    crashed: >-
      The fall sends the earplugs down a grating. A deaf pensioner drags them indoors, and writes: THERE IS A SIXTH
      NOTE.

  - name: Cold Feet
    other_titles: [Something Borrowed, Till Death]
    opponents: [Posy Larkin, Emlyn Frost, Jules Darrow]
    style: cautious
    stamp: SILVER BPN
    travel: foot
    runners: [Ganger, Shiver, Street Courier]
    hook: >-
      It is the wedding of the season, on location: a Contract Killer, a prize winner, a cake with a drain. The last
      four spouses did not see out the honeymoon special. You were hired to guard the cameras at {start}, so you have
      a fine view when {name} gets as far as “I”, and bolts, trailing ten metres of sponsor’s silk.
    wants: To reach spouse number two, who is not dead and has a spare room.
    drives: >-
      {name} is in wedding shoes, and gathers up the silk before risking anything.
    caught: >-
      The Killer thanks them in tears, and truly has no idea what keeps happening. Would they come on the honeymoon?
    escaped: The slot must be filled. The producer looks along the squad, and asks which of them is single.
    wrecked: >-
      {name} goes sprawling. Sewn into the torn silk is a poison needle with a timer, and it was aimed outwards.
    crashed: >-
      Dazed and tangled in the veil, whoever fell is helped up the aisle. The Killer has never been good with faces.

  - name: Dropped Stitch
    other_titles: [Walking Wounded, Discharged]
    opponents: [Gunner Tolliver, Private Hask, Corporal Winter]
    style: brutal
    stamp: RED BPN
    travel: foot
    runners: [Bruiser, Operative, Shiver]
    hook: >-
      Nobody comes back from Dante, so there is no form for it. But here is {name}, in a hospital gown and half a suit
      of armour that has healed on, standing at {start} and asking the way to the front. Somebody pops a crisp
      packet. When you can see again there are three dead, and bare feet running.
    wants: To deliver a message from the front to a general who died two hundred years ago.
    drives: >-
      {name} takes every doorway as an enemy position, and turns to fight at the corners.
    caught: >-
      {name} salutes and gives them the message: the war was won long ago. Why are troops still being sent?
    escaped: Trenches appear near {via}. The local gangs are drilling, and have started to say “sir”.
    wrecked: As {name} falls, the armour sends a distress call on a military band. Something in orbit answers.
    crashed: >-
      {name} never leaves the wounded. The fallen Operative is carried to a dugout, for surgery as soon as the spoon has
      boiled.

  - name: Rising Damp
    other_titles: [Down the Plughole, The Meter Reader]
    opponents: [Inspector Gull, Plumber Voake, Surveyor Tench]
    style: sly
    stamp: BLUE BPN
    travel: foot
    runners: [Bruiser, Ganger, Operative, Shiver]
    needs: [town]
    hook: >-
      Every home that {name} has called at this month has been found with the door chained, the bath full and nobody in.
      The overalls are genuine. So is the clipboard. You catch up at {start}, and get close enough to read the next
      address, which is your mother’s, before the clipboard hits you in the face.
    wants: To get the people on the list out by the drains before the company comes for them.
    drives: >-
      {name} glances at doors that mean nothing, and jingles the wrong keys.
    caught: They are all alive, down below. The list is of those due for “rehousing”, and the squad’s families are next.
    escaped: The bath is full and the flat is empty. A note in a familiar hand says, “Don’t tell work.”
    wrecked: >-
      {name} falls, scattering papers. The last is a demolition order for all of {area}, with no evacuation box ticked.
    crashed: >-
      They limp to the address an hour late. The bath is still running, and a company removal team is on the stairs.

  - name: The Sole Survivor
    other_titles: [Location Shoot, Voted Off]
    opponents: [Contestant Bray, Contestant Moss, Contestant Ferrier]
    style: sly
    stamp: GREEN BPN
    travel: foot
    runners: [Bruiser, Ganger, Operative]
    districts: [Cannibal Sector]
    hook: >-
      Twelve contestants were dropped over the Wall with one tin opener. The series was cancelled in its second week,
      and nobody was sent to tell them. That was three years ago. Now Legal needs a signature, and there at {start} is
      {name}, looking very well fed, who gives a dead camera a big smile and runs.
    wants: To stay in the game, since anybody who is touched by an outsider forfeits the prize.
    drives: >-
      {name} loves a double bluff, and explains each one to the viewers.
    caught: >-
      {name} signs, and asks who has been changing the camera batteries, and setting the weekly tasks.
    escaped: A gold envelope is waiting on the squad’s transport. It welcomes this year’s new contestants.
    wrecked: >-
      {name} falls. From deep in the ruins, and from a great many hands, comes a round of applause.
    crashed: >-
      Their fall ends in a pit, among eleven name badges. The tin opener is lowered on a string, with this week’s task.

  # On foot, the players run.
  - name: Out of Ammunition
    other_titles: [Click, The Long Walk Home]
    opponents: [Mother Carrion, Old Longjaw, Grandfather Rat]
    style: steady
    stamp: BLUE BPN
    players: quarry
    travel: foot
    runners: [Bruiser, Ganger]
    hook: >-
      The BPN said a nest of six. You stopped counting at forty, and ran out of bullets shortly after. Now you are at
      {start}, getting your breath, and the little ones have stopped following, which is nice until you wonder why. The
      locals have a name for the reason. They call it {name}, and they are shutting their doors.
    wants: The egg, which is in somebody’s pack, and which somebody thought would sell.
    drives: >-
      {name} lopes along at one pace with its nose down, and has all the time there is.
    caught: It goes through their packs, takes the egg, and speaks. It used to have a squad too, and gives its number.
    escaped: They are safe at home when the egg hatches. It loves them, and it calls out every night for its mother.
    wrecked: >-
      {name} lies broken and calling, and the egg calls back. The little ones gather round whoever has it, and wait for
      orders.
    crashed: >-
      Whoever fell is dragged off alive. Their radio still works, and they say that there is a whole town down there.

  - name: Closing Time
    other_titles: [Not from Round Here, A Word Outside]
    opponents: [Big Noreen, Docker Rudd, Father Crowe]
    style: brutal
    stamp: WHITE BPN
    players: quarry
    travel: foot
    runners: [Bruiser, Ganger]
    needs: [town]
    hook: >-
      All you did was show the badge. The talk stopped, somebody turned off the television, and you have never in your
      lives seen anybody do that. It seems that another squad came through {area} last week, and was thorough. {name}
      stands up, holding a photograph and a length of pipe. You are out and as far as {start} before the chairs land.
    wants: Any Operative at all, to answer for a dead son.
    drives: >-
      {name} throws whatever comes to hand, and goes through anyone who asks for calm.
    caught: >-
      They are shown the bodies, and offered their lives for the other squad’s address. They know it: it is next door.
    escaped: Head Office hears that a squad was chased, and orders the ward cleared. The job is offered to them first.
    wrecked: >-
      {name} goes down hard, which sobers everyone. The dropped photograph is of somebody the squad saw alive yesterday.
    crashed: >-
      A door opens where they fell, and they are pushed under a bed. The son’s widow wants a word about who sent for
      that squad.

  - name: Lights Out
    other_titles: [The Night Cleaner, Caution Wet Floor]
    opponents: [Custodian Pask, Mister Spotless, Matron Bleach]
    style: cautious
    stamp: GREY BPN
    players: quarry
    travel: foot
    hook: >-
      The tip-off was good, the file was where they said, and you have just read the first page by torchlight at
      {start}. It is your own obituaries, spell-checked and approved. They give today’s date. Somewhere behind you a
      bucket is set down, and {name} begins unrolling plastic sheeting.
    wants: To make the facts agree with the paperwork, with as little mess as possible.
    drives: >-
      {name} cannot abide haste or mess, and shuts each door on the way.
    caught: >-
      {name} is a stickler, and one name is misspelt. It must all go back for approval, which gives them three days.
    escaped: The obituaries run anyway. One family gets its payout suspiciously fast.
    wrecked: >-
      {name} falls, and one more page slides out of the overalls. It is the cleaner’s own obituary, dated tomorrow.
    crashed: >-
      Page two did say a fall. {name} ticks the box and goes for the trolley, which leaves them four minutes and page
      three.

  - name: Meet and Greet
    other_titles: [Your Biggest Fan, Just One Picture]
    opponents: [Darling Dot, Number One Neil, Sweet Lorna]
    style: reckless
    stamp: SILVER BPN
    players: quarry
    travel: foot
    runners: [Bruiser, Ganger, Street Courier]
    hook: >-
      Four seconds of you went out on the evening news, and now you have a fan. {name} has your faces tattooed in order
      of preference, has sent you a finger, and would like one back. The studio insists that you are not to hurt a
      viewer. At {start}, somebody squeals your names, and you hear the shears open.
    wants: A small keepsake from each of them, to complete the set.
    drives: >-
      {name} leaps gaps with both arms out, quite sure that the squad will do the catching.
    caught: The shrine has photographs of their every move, and the same stranger is in the back of all of them.
    escaped: Heartbroken, {name} switches to a rival squad, and asks what it would like done about the competition.
    wrecked: >-
      {name}’s fall goes out with sad music. By morning there are four hundred fans, and shears have sold out.
    crashed: >-
      {name} takes the casualty home to nurse, in a room with the bolt on the outside. The studio is sending a crew, but
      no help.
