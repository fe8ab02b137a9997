# Premises for the present day: heists, spies and bad luck. None says “he” or “she”, so all suit a named opponent.
system: modern
stories:
  # The players give chase.
  - name: Equal Shares
    other_titles: [Long Division, Hold the Bag]
    opponents: [Lennie Sharples, Dot Mancuso, Frankie Oduya]
    style: reckless
    stamp: DOUBLE CROSS
    hook: >-
      Eleven weeks you spent in that tunnel. You ate in it. One of you had a birthday in it. {name} had a bad back, and
      so was given the job of standing at the top and being passed things. You come up at {start}, blinking, with the
      last bag but none of the others, in time to see the invalid vault {in}to a {vehicle}.
    wants: To get clear with one deposit box. The money is only there to pad it.
    drives: >-
      {name} has had eleven weeks of rest, and spends it all at once.
    caught: >-
      {name} gives up the cash without a murmur, and sits down on box 114. It holds a file on each of them.
    escaped: >-
      Their shares come by post, correct to the penny. Then the owner of box 114 starts visiting, in alphabetical order.
    wrecked: The bags burst, and so do the dye packs. Everybody present is now purple, and will be for a fortnight.
    crashed: >-
      A doctor patches them up for nothing, notices the clay under their nails, and asks what they would charge for a
      prison.

  - name: Litter Patrol
    other_titles: [Dead Letter, Please Take It Home]
    opponents: [Marjorie Tibbs, Colin Abara, Win Pettifer]
    style: cautious
    stamp: TOP SECRET
    hook: >-
      For seven years your best source has left the secrets of a nuclear navy in a crisp packet behind {start}. Today’s
      is the big one. You are forty paces off, waiting for the all-clear, when {name} of the litter patrol picks it up
      with a pair of tongs, drops it in a sack, sees you start to run, and dives for the {vehicle}.
    wants: To reach the weigh-in with the heaviest sack, and beat the Hendersons.
    drives: >-
      {name} has been warned about rival collectors, and keeps one hand on the sack.
    caught: The sack holds four crisp packets with film in them. Three other countries have been using the same spot.
    escaped: >-
      {name} wins, and the sack goes on show in a glass case at the library. The other side has just joined the library.
    wrecked: >-
      Litter blows for half a mile. A dozen people in good overcoats get out of parked vehicles and start picking it up.
    crashed: >-
      {name} comes back, tuts, and says in the source’s own cipher that they were followed and should stay unconscious.

  - name: Proof of Life
    other_titles: [No Police, Used Notes]
    opponents: [Jocelyn Vandermeer, Kit Ashgrove, Robin Castellane]
    style: sly
    stamp: RANSOM
    hook: >-
      The family got an ear in the post, and hired you to deliver two million. You left the bag at {start}, as told, and
      hid, as told not to. Now a {vehicle} draws up, and somebody lifts the bag and stops to check their hair in the
      mirror. You have been carrying that face in your wallet all week. It is {name}, the hostage, with both ears.
    wants: An inheritance, thirty years early, and to find out how long they would haggle.
    drives: >-
      {name} has been slipping away from bodyguards since school, and treats this as more of the same.
    caught: >-
      {name} has never heard about any ear, and goes white. It has a stud in it that belongs to the accomplice.
    escaped: >-
      The family takes it calmly, having insured the hostage for ten million. They ask what it would cost to make it
      true.
    wrecked: >-
      The bag splits, and is full of cut-up telephone books. The family packed it, and will say that it was full when it
      left.
    crashed: >-
      They wake in a cellar, holding up today’s paper. {name} has found that kidnapping is rather fun, and needs a
      second case.

  - name: Second Thoughts
    other_titles: [The Homesick Colonel, Return Half]
    opponents: [Colonel Dravic, Professor Ilyan, Attaché Morozan]
    style: steady
    stamp: DEFECTOR
    hook: >-
      It took three years, two passports and a hollow piano to get {name} out. Since then your prize has sat in a safe
      house, complaining about the bread. The debriefing was about to start. Instead there is a note on the pillow,
      thanking you for a lovely time, and the cook’s {vehicle} is going past {start} in the direction of home.
    wants: To go back for a dog, which the service promised to bring and did not.
    drives: >-
      {name} {drives} with a straight back and a packed lunch, and does not look round.
    caught: >-
      {name} will say nothing until the dog is out. It now lives with the head of the secret police, who adores it.
    escaped: >-
      The other side gives {name} a medal and a desk. A week later a message comes: same piano, and this time bring a
      lead.
    wrecked: >-
      Half conscious, {name} takes them for the other side, and reports that the mole in their office is safe and well.
    crashed: Their own service reaches the wreck too fast to have been called, and seems put out to find them breathing.

  - name: The Left Hand
    other_titles: [School Of, A Late Work]
    opponents: [Emil Vasko, Honor Quaife, Bruno Tessier]
    style: cautious
    stamp: FORGERY
    hook: >-
      The buyer has paid four million, three experts have wept, and all that remains is to hand over the Old Master. It
      was finished on Tuesday. But {name}, who painted it, asked for a moment alone to say goodbye, and has been staring
      at the saint’s thumb. Now the frame is empty, and a {vehicle} is leaving {start} with a long tube and a box of
      brushes.
    wants: One more week with it. The thumb is wrong, and it will be on a wall for centuries.
    drives: >-
      {name} winces at every jolt, since the varnish is still soft.
    caught: >-
      {name} cannot fix the thumb, never having painted it. This is the real one. So who has the fake, and what did the
      museum get?
    escaped: The buyer will take the original instead, within the week. It hangs forty feet from a police canteen.
    wrecked: >-
      Petrol takes off a corner of the paint. The old canvas was bought for a fiver, and what is underneath is worth
      killing for.
    crashed: The buyer visits the ward with grapes, and has known all along. There are five more gaps on the wall.

  - name: Cooling-Off Period
    other_titles: [No Refunds, Ex-Directory]
    opponents: [Mister Lamb, Sister Agnes, The Dentist]
    style: steady
    stamp: CONTRACT
    hook: >-
      Your client had a row with a business partner, drank a bottle of brandy, and hired {name}. They have since made it
      up; there was hugging. Unfortunately the service is very discreet. There is no number to ring, the fee covers
      ignoring all appeals, and anybody who follows is taken for a bodyguard. That is the {vehicle}, leaving {start}.
    wants: To be at {exit} on time, do the job and pick up some milk.
    drives: >-
      {name} {drives} as if on the way to any other appointment, with the radio on low.
    caught: >-
      {name} will cancel with pleasure, and asks which one. The partner rang ten minutes after the client did.
    escaped: The partner is buried on Thursday. The client has found the brandy again, and knows just whom to blame.
    wrecked: >-
      {name} is in plaster for a month, with six bookings and a reputation. The diary is pushed across the blanket.
    crashed: >-
      {name} leaves a card on their wreck. They have had one free warning, and somebody has asked for a quote for the
      lot of them.

  - name: Sold as Seen
    other_titles: [One Careful Owner, Lot 46]
    opponents: [Terry Malpas, Bev Okonkwo, Sunil Carraway]
    style: reckless
    stamp: HOT GOODS
    needs: [road]
    hook: >-
      The clever part was melting the gold down and building it into a {vehicle}. The less clever part was leaving that
      on a yellow line. It was towed, held for ninety days and put up for auction, and you arrive at {start} with a bag
      of cash as the hammer falls. {name} has got it for three hundred, and wants to see what it can do.
    wants: To keep the first bargain of an unlucky life, whoever these people are.
    drives: >-
      {name} puts the odd handling down to the tyres, and tries going faster.
    caught: >-
      {name} will sell for four hundred. They scratch the paint to be sure, and it is lead. Who did the welding?
    escaped: >-
      It is sold on for parts. By the weekend there are thirty vehicles in the county with one very heavy piece each.
    wrecked: >-
      A yellow streak forty yards long is left on the road. A crew turns up to resurface it, and nobody sent for them.
    crashed: >-
      {name} comes back and kindly offers a tow. The only garage for miles belongs to the people whose gold it was.

  - name: Request Programme
    other_titles: [The Long Sleep, Our Tune]
    opponents: [Maureen Platt, Dennis Hale, Pat Lindqvist]
    style: sly
    stamp: SLEEPER
    hook: >-
      At ten past the hour, a radio station played a polka for somebody’s Aunt Olga, twice, by mistake. At a quarter
      past, {name}, forty years a school secretary, dug up the rhubarb and took out a suitcase. The country that gave
      the order has not existed since 1991. Nobody living knows what the order was. The {vehicle} is passing {start}.
    wants: To carry out one instruction, and so not have wasted a life.
    drives: >-
      {name} signals falsely and changes hats, just as it says in a manual that was pulped long ago.
    caught: >-
      {name} will stand down for the proper officer, who is ninety, in a care home abroad, and wanted for war crimes.
    escaped: Nothing blows up. But the station gets a request for a tango, and six more people go out to their gardens.
    wrecked: >-
      The suitcase holds a perished fuse and a current pass for the Ministry of Defence. Somebody has been keeping it up
      to date.
    crashed: >-
      {name} splints them with rulers, and mentions that the polka was no mistake. The disc jockey is one of theirs.

  - name: Sadly Missed
    other_titles: [Chief Mourner, Lost at Sea]
    opponents: [Vic Delacorte, Sandy Marchetti, Lou Fenwick]
    style: sly
    stamp: DECEASED
    hook: >-
      It was a good service, considering that there was no body and that {name} owed money to everybody present. You are
      owed the most, so you gave the address. Afterwards, at {start}, you notice a stranger in dark glasses counting the
      wreaths and looking hurt. The stranger notices you. You would know that run anywhere, and the {vehicle} too.
    wants: To stay dead until the policy pays out on Friday, and to know why so few came.
    drives: >-
      {name} slips off whenever nobody is looking, as with restaurant bills.
    caught: >-
      They can be paid in full, if they will keep {name} dead until Friday. The insurer’s investigator has taken the
      next room.
    escaped: The policy pays out, to a spouse nobody had heard of, who has every reason now to make it accurate.
    wrecked: >-
      The police have a casualty who was declared dead in June, and would like to hear from whoever gave the address.
    crashed: >-
      {name} drags them clear, and points out that nobody saw them get out. There is a boat, and a form, and room for
      several.

  - name: On Ice
    other_titles: [Keep Upright, Next on the List]
    opponents: [Nurse Adeyemi, Porter Kowal, Doctor Strand]
    style: reckless
    stamp: URGENT
    hook: >-
      The kidney has been flown two thousand miles for your employer, who is eighty-four, owns several judges and has
      had three already. You had only to meet it at {start}. But {name} from the hospital has signed for it first,
      strapped the box {in}to a {vehicle}, and left you a copy of the waiting list with one name ringed in red.
    wants: To get it to the bus driver who was top of the list until Tuesday.
    drives: >-
      {name} has one eye on the thermometer, and no time for the brake.
    caught: >-
      {name} asks them to read the label. It gives the donor’s age and village, and under “cause of death” it says
      “n/a”.
    escaped: The bus driver is doing well. Their employer has had them all tissue-typed, and one of them is a match.
    wrecked: >-
      The box is found in a ditch, still cold, with three hours left. Two ambulances arrive, and both crews look at
      them.
    crashed: >-
      They wake in the bed next to their employer, who is delirious, takes them for a priest and starts on where things
      are buried.

  - name: The Last Box
    other_titles: [The Recount, A Safe Seat]
    opponents: [Deputy Harlan, Councillor Bream, Clerk Novotny]
    style: brutal
    stamp: FRAUD
    hook: >-
      With one box to come, the mayor of twenty-two years is behind by six votes. The box is from the nuns, who have
      never forgiven the business with the orphanage. It was to be brought in by {name}, the mayor’s cousin, who has
      just gone past {start} in quite the wrong direction, with a can of petrol roped to the {vehicle}.
    wants: To lose one box, and keep forty relatives in work.
    drives: >-
      {name} has never been given a ticket in this county, and leans on whatever is alongside.
    caught: The box holds three hundred votes for the challenger, in one handwriting. There are only fourteen nuns.
    escaped: >-
      The mayor is back, and has their names. The Mother Superior sends for them, and unrolls a plan of the town hall.
    wrecked: Ballots blow everywhere. Among them is a page in a nun’s neat hand, saying what is under the new orphanage.
    crashed: >-
      They are charged with everything, and given the cell of the last challenger, who has been digging since the last
      election.

  - name: Juror Nine
    other_titles: [Reasonable Doubt, All Rise]
    opponents: [Alma Prewitt, Desmond Achterberg, Noor Halliday]
    style: cautious
    stamp: CONTEMPT
    hook: >-
      Five months of evidence, and all you had to do was keep twelve people in a motel. The verdict is due in an hour.
      Eleven are playing cards. The twelfth, {name}, who has knitted through the whole trial, has gone down a drainpipe
      on what turns out not to have been a scarf, and is leaving {start} {in} the judge’s {vehicle}.
    wants: To check one thing at the scene of the crime, since neither lawyer thought to ask.
    drives: >-
      {name} considers every hazard carefully, and will not be hurried by the majority.
    caught: >-
      {name} shows them a bus timetable. The accused cannot have done it, and the only one who could is prosecuting.
    escaped: >-
      It is a mistrial, and a killer walks. A parcel comes with a pair of mittens, and a street plan worked into the
      pattern.
    wrecked: The brake pipe was cut, and it was the judge’s {vehicle}. Somebody will try again before the court sits.
    crashed: The jury is bussed past their wreck, and the foreman is seen to pass an envelope to each of the other ten.

  - name: The Syndicate
    other_titles: [Same Numbers, Rollover]
    opponents: [Gary Plimsoll, Anita Rourke, Big Sheila]
    style: reckless
    stamp: JACKPOT
    hook: >-
      Every week for fourteen years you have each given {name} two pounds, and every week it has been the same six
      numbers. They have just come up. You are all at {start}, screaming, and somebody has already rung the boss and
      said a number of things. It is a moment before anyone asks where {name} is. Then you hear the {vehicle}.
    wants: Never to have to say that there has been no ticket since the second week.
    drives: >-
      {name} would honestly rather hit something than have the conversation.
    caught: >-
      There is no ticket. {name} put the money into a small firm instead, which turns out to launder for a cartel, and
      they own it.
    escaped: >-
      The papers name them as winners. By Monday they have new friends, old creditors and a note about a kidnapped aunt.
    wrecked: There is one ticket in the wreck, for next week, and a letter from somebody at the draw who guarantees it.
    crashed: >-
      Believing them rich, the hospital gives them the top floor. The bill is mounting, and the next room has a jewel
      thief in it.

  - name: Side Two
    other_titles: [The Master, Wow and Flutter]
    opponents: [Ziggy Marchbanks, Cass Tolliver, Dee Okoye]
    style: brutal
    stamp: STOLEN
    hook: >-
      The album took four years, two drummers and all of the label’s money, and there is one copy. The band broke up
      twenty minutes ago, over a sandwich. {name}, who plays bass and has been turned down a little further in every
      mix, has walked out with the reels and reversed a {vehicle} over the manager at {start}.
    wants: To have somebody listen to track six with the bass turned up.
    drives: >-
      {name} treats the road like a hotel room.
    caught: With the bass up, they can hear the next room, and what really happened to the first drummer.
    escaped: >-
      It is on every market stall in a week, and a masterpiece. The label’s real owners would like their money from
      someone.
    wrecked: >-
      A mile of tape is hanging from the scenery. The label has insured it for far more than it cost, and did so
      yesterday.
    crashed: The singer writes a song about their crash, with names, and what they were carrying. It goes to number one.

  - name: Scrap Value
    other_titles: [Do Not Open, A Nice Bit of Lead]
    opponents: [Mick Dunphy, Rosa Tinsley, Young Arnold]
    style: steady
    stamp: HAZARD
    hook: >-
      Somebody has been through the old cancer clinic for the copper, and has also taken a steel pot, the size of a
      paint tin and oddly heavy. The ministry would like no fuss. It has given you tongs and a meter. At {start} the
      meter starts to crackle, and {name}, roping a load on to a {vehicle}, takes one look at your suits and is off.
    wants: To get it home, where there is an angle grinder, and see what is worth so much lead.
    drives: >-
      {name} has been chased off a good many sites, and sees no need to get excited.
    caught: >-
      The pot is sound. It is one of four, and {name} sold the others on Monday to a polite couple who had brought their
      own tongs.
    escaped: >-
      A scrapyard is quietly fenced off. The pot is there, open and empty, and there was a children’s party next door.
    wrecked: The pot rolls out, and the meter says nothing. It is the banknotes in {name}’s pocket that are crackling.
    crashed: >-
      The ministry’s doctor runs the meter over them, then over the clinic’s books. That clinic never had a patient.

  - name: Chain of Custody
    other_titles: [Exhibit A, Signed For]
    opponents: [Sergeant Kolb, Officer Tranter, Detective Amis]
    style: brutal
    stamp: INTERNAL AFFAIRS
    needs: [sirens]
    hook: >-
      The audit of the evidence room was going well until one of you put some of Exhibit 40 in your tea. It is sugar. So
      are the other ninety kilos. The guns are soap. {name}, who has kept the keys since the place was built, said that
      there was a simple explanation and went to fetch it, and that is the siren starting up now, at {start}.
    wants: To reach a reporter with the book of who borrowed what, before the borrowers hear.
    drives: >-
      {name} has decided that anybody following is in on it, and acts accordingly.
    caught: The book lists every officer who signed something out. The first signature is on their own orders.
    escaped: Four hundred convictions are quashed. The first to come out was put away by them, and has sent a card.
    wrecked: >-
      Six units reach the wreck in two minutes, and not one has called an ambulance. The book is lying at their feet.
    crashed: They are breathalysed, searched and found to have ninety kilos aboard. This time it is not sugar.

  - name: Zero
    other_titles: [Rien Ne Va Plus, The Spare Ball]
    opponents: [Croupier Vidal, Countess Orsini, Lucky Baptiste]
    style: sly
    stamp: BARRED
    districts: [Cliff Road]
    hook: >-
      Seventeen has come up five times running, and the casino on the point now belongs to a retired dentist. The
      management would like to see the ball. So would you, but {name} palmed it during the applause, strolled out
      through the kitchens and is already below you on the bends past {start}, {in} a {vehicle} borrowed from the band.
    wants: To drop one ball in deep water before anybody can saw it in half.
    drives: >-
      {name} lets them watch one hand while the other does the steering.
    caught: >-
      The ball is honest. It was the wheel, and the management fixed it: the casino has debts, and now so has the
      dentist.
    escaped: >-
      The dentist keeps the casino, and finds what is in the cellars. They are offered double to lose it again by
      Saturday.
    wrecked: >-
      The ball bounces down four hairpins into a village game of marbles. The child who wins it wants a favour, not
      money.
    crashed: >-
      They are winched up by a yacht that was waiting under that very bend. Its owner had money on it, and has another
      tip.

  - name: Black Box
    other_titles: [What Came Down, Salvage Rights]
    opponents: [Dusty Kincaid, Wanda Pruitt, Preacher Coyle]
    style: brutal
    stamp: CLASSIFIED
    districts: [Salt Flats]
    hook: >-
      The aircraft did not exist, so it cannot have crashed, and you have not been driving for six hours to collect its
      recorder. You find a mile of scorched salt, a parachute folded neatly under a stone, and four bolts where the
      orange box should be. Over by {start}, {name} is throwing a tarpaulin across something and starting a {vehicle}.
    wants: To sell it to whichever embassy answers the telephone first.
    drives: >-
      {name} regards the government as trespassers, and the {vehicle} as a way of saying so.
    caught: >-
      {name} has played the tape. The pilot was quite calm, said “Now,” and was answered by their own chief.
    escaped: >-
      Three embassies buy it, and each gets a box of sand. The auction for the real one is on Sunday, in a ghost town.
    wrecked: Under the tarpaulin is the pilot, who paid for the lift and begs not to be rescued.
    crashed: >-
      Nobody can be sent for people who were never there. It is forty miles to water, and one line of boot prints leads
      the other way.

  # The players run.
  - name: Too Much
    other_titles: [An Embarrassment of Riches, Small Branch]
    opponents: [Uncle Carmine, Mrs Vasquez, Quiet Tony]
    style: brutal
    stamp: ARMED ROBBERY
    players: quarry
    hook: >-
      You picked it because it was the smallest bank in the county: one teller, one fern, perhaps nine thousand in the
      safe. There were twelve million. The teller did not press the alarm, but looked at you with real pity and rang a
      number from memory. You have got as far as {start}, listening for sirens. There are none. There is one {vehicle}.
    wants: To have it all back before the count, since two million of it was already missing.
    drives: >-
      {name} has no use for prisoners, and only a little for the paintwork.
    caught: >-
      {name} will let them live, and keep the nine thousand, if they will rob it again on Monday and be seen to take two
      million.
    escaped: >-
      The news says that thieves got nine thousand. Every note of the rest is marked, by the police, who had an officer
      inside.
    wrecked: >-
      {name} is arrested at the scene, and the owners assume a deal. They send word: keep a million, and get that mouth
      out of custody.
    crashed: >-
      The teller is first to the wreck, with a wheelbarrow and two tickets, and has been waiting six years for somebody
      to try.

  - name: The Exchange
    other_titles: [One of Ours, Halfway Across]
    opponents: [Major Rezek, Comrade Lisowska, Captain Brandt]
    style: steady
    stamp: DENIABLE
    players: quarry
    needs: [your cabin]
    hook: >-
      The swap went by the book. Two figures crossed in opposite directions, nobody fired, and you put a blanket round
      yours and made off. It is only at {start} that you get a proper look. Your agent is fifty and bald. This is
      somebody of nineteen, who says, “Please keep going.” Behind you {name} has also been counting, and has sent for a
      {vehicle}.
    wants: To get the Minister’s only child back before the Minister is told.
    drives: >-
      {name} keeps both hands on the job, and is composing the report as it happens.
    caught: >-
      {name} looks at the child, thinks about going home to explain, and asks whether there is room for one more.
    escaped: >-
      Their own agent gave up the place on purpose, and has sent a message with the child: do not trust whoever meets
      you.
    wrecked: >-
      {name} is hurt, on the wrong side of the line, and that is an act of war. They have until the news to carry it all
      back.
    crashed: >-
      The passenger is gone when they come round, and so are their passes. Nobody of that name was ever the Minister’s
      child.

  - name: Last Day
    other_titles: [The Gold Watch, Any Other Business]
    opponents: [Inspector Maddern, Detective Sato, Marshal Dupree]
    style: reckless
    stamp: WANTED
    players: quarry
    hook: >-
      {name} has been after you for twenty-six years, at the cost of two marriages and a stomach, and retires today. You
      thought that it would be nice to send a cake. It was perhaps too much to deliver it yourselves. You are leaving
      {start} when the doors fly open behind you, and somebody in a paper hat commandeers a {vehicle}. The badge is good
      for one more hour.
    wants: One arrest, and something to say in the speech.
    drives: >-
      {name} has been saving this body for retirement, and has just stopped.
    caught: >-
      The cuffs go on a minute too late to count. {name} sits down on the kerb, and mentions knowing the codes to the
      evidence vault.
    escaped: >-
      {name}’s files go to a keen young successor with a computer, who has their addresses by Tuesday. {name} rings to
      warn them.
    wrecked: >-
      They visit with flowers, and are shown the file. Three of the jobs in it were not theirs, and somebody died on
      each.
    crashed: >-
      {name} pulls them out and lets the hour run, saying that it doesn’t count like this. Both sides will start again
      in a month.

  - name: Valet Service
    other_titles: [The Wrong Ticket, Same Colour]
    opponents: [Mister Ferrante, Nanny Kessler, Doc Malone]
    style: sly
    stamp: NO QUESTIONS
    players: quarry
    needs: [road, your cabin]
    hook: >-
      It was a good lunch, and you tipped the valet. It is the same make of {yours}, and the same colour. But somebody
      has moved the seat, and you do not own any opera, and at {start} a voice from somewhere behind the upholstery asks
      whether you are nearly there. In the mirror, {name} is waving a ticket from a {vehicle}.
    wants: To swap back with no fuss, and then see to the witnesses.
    drives: >-
      {name} smiles and waves throughout, and keeps the other hand out of sight.
    caught: >-
      {name} lost the other one at the lights, with their shopping in it, and it has been delivered to a man who
      expected an accountant.
    escaped: >-
      The passenger is a judge, who climbed in voluntarily and is furious. Their own {yours} has been found outside a
      burning bank.
    wrecked: >-
      {name}’s phone rings in the road. The caller has never met the courier, and says where to bring the parcel and
      collect the fee.
    crashed: >-
      The passenger climbs out unhurt, thanks them and strolls off. The police show them a photograph, and ask if they
      know what they let out.

  - name: The Happy Couple
    other_titles: [No Gifts, Something Borrowed]
    opponents: [Aunt Concetta, Cousin Rocco, Godmother Pia]
    style: brutal
    stamp: FAMILY MATTER
    players: quarry
    hook: >-
      Six hundred guests, each with an envelope, and nobody ever looks at the band. You played for three hours, rather
      well, and left with the takings in the drum. You did wonder why so many of the guests were called Uncle, and why
      the bishop was frisked. At {start} you hear tin cans. It is {name}, {in} the {vehicle} with the ribbons.
    wants: One envelope, which holds no money, and was meant for the groom to open alone.
    drives: >-
      {name} has been polite to the other family all day, and needs to hit something.
    caught: >-
      The bride asks to see them privately. The band was picked for its record, and the honeymoon hotel has a vault.
    escaped: >-
      One envelope has a photograph of the bride’s father, a time and a key. The time is tomorrow, and the fee is
      enclosed.
    wrecked: >-
      Each family thinks that the other did it. There is a truce for the funeral, if there is one, and it will need a
      band.
    crashed: >-
      They are carried back and made to finish the set. Between numbers, a guest with a wire under the carnation asks
      for a word.

  - name: Down in the Fifth
    other_titles: [Glass Jaw, A Sure Thing]
    opponents: [Honest Sol, Ma Brannigan, Duke Pellegrin]
    style: reckless
    stamp: FIXED
    players: quarry
    hook: >-
      All your fighter had to do was fall over in the fifth. You had rehearsed it. But in the fourth the champion walked
      into a glove that was being held out for balance, and has not yet woken up. Everybody who matters in {area} had
      their house on it, on your word. You are at {start}, with the belt and the bucket, when {name} finds a {vehicle}.
    wants: To have somebody to show the investors, who are following in a coach.
    drives: >-
      {name} has nothing left to lose, as of about six minutes ago.
    caught: >-
      There will be a rematch, and this time it must go right. Their fighter has tasted glory, and has started training.
    escaped: >-
      The champion rings, wide awake. That was a dive too, for other people, and one bet at ninety to one was laid in
      their names.
    wrecked: >-
      {name}’s book is thrown clear. It lists every fixed result until Christmas, and one of them is an election.
    crashed: >-
      The investors stand round the wreck and agree to take it in labour. One has a racehorse that needs to be another
      racehorse.

  - name: You Have Been Served
    other_titles: [By Hand, Are You the Occupier]
    opponents: [Bernice Gault, Milton Speck, Ola Thackeray]
    style: sly
    stamp: SUBPOENA
    players: quarry
    hook: >-
      The inquiry closes tomorrow, and cannot call you unless the paper touches your hand. For five weeks you have not
      answered a door. {name} has been a florist, a nun and a man choking in a restaurant. You have almost made it, and
      have stopped at {start} to stretch your legs, when you notice that the scarecrow has a {vehicle}.
    wants: To serve them, because witnesses under subpoena get a guard and the other four are dead.
    drives: >-
      {name} pretends to give up, often, and is next seen wearing a different hat.
    caught: >-
      They are served, and put in a safe house with one guard. They know the guard: they saw that face on the day in
      question.
    escaped: >-
      The inquiry finds that nobody was to blame. Its chairman sends a hamper, and one of them notices that it is
      ticking.
    wrecked: >-
      {name} holds out a hand from the wreck, and may really need it. There is a hole in the tyre that no stone made.
    crashed: >-
      The paper is tucked into their bandages. They are to testify at ten, and their old employer has sent round what
      they will say.

  - name: This Is Only a Drill
    other_titles: [Practical Exam, Pass or Fail]
    opponents: [Mister Grey, Instructor Vance, Auntie Ruth]
    style: steady
    stamp: EYES ONLY
    players: quarry
    hook: >-
      It is the last exercise of the course: enter an office, photograph a dummy file, and get past {exit} without being
      tagged. You thought the guards very convincing. At {start} you ring in, and are asked where on earth you have
      been, as the staff have been waiting at number 14 all day. You did number 41. A {vehicle} pulls out, and {name} is
      not on the staff.
    wants: To learn how a pack of trainees found what three governments could not.
    drives: >-
      {name} assumes that every blunder is a trap, and follows with great respect.
    caught: >-
      {name} will not believe in the mistake, and offers them a great deal of money to work for number 41 as well.
    escaped: >-
      The file is a list of the other side’s people in the service. Whoever wrote “41” on their orders is not on it; the
      examiner is.
    wrecked: >-
      {name}’s wallet has a pass for their own building, with a higher floor on it than they knew there was.
    crashed: >-
      They are failed, and thrown out with a good deal of noise. A note in the leaving papers says: “Good. Now they will
      approach you.”

  - name: The Books
    other_titles: [Carried Forward, Double Entry]
    opponents: [Nephew Sal, Miss Lavery, Deacon Pike]
    style: cautious
    stamp: WITNESS
    players: quarry
    needs: [your cabin]
    hook: >-
      The mob’s accountant never wrote anything down. It is all in there, thirty years of it, behind a pair of bifocals
      in the back of your {yours}, and it can only be recited from the beginning. The prosecutor is waiting past {exit}.
      You have reached {start} and March 1994 when {name} drops in behind you {in} a {vehicle}.
    wants: The accountant back without a bump on the head, as nobody else knows where the money is.
    drives: >-
      {name} flinches whenever they hit a pothole, and would like everyone to slow down.
    caught: >-
      {name} only wants to hear one entry, from June 2009, and having heard it, turns round and offers to come too.
    escaped: >-
      Four days in, the recital reaches a monthly payment to the prosecutor, who switches off the tape and locks the
      door.
    wrecked: >-
      The bang makes the accountant lose the place, and start on a different set of books: the ones for the police.
    crashed: >-
      The accountant wakes with no memory and a sunny nature. Both sides believe that the last account number was said
      aloud.

  - name: Unpasteurised
    other_titles: [Soft Cheese, Personal Use]
    opponents: [Officer Lemaire, Inspector Dunn, Agent Ferreira]
    style: reckless
    stamp: CONTRABAND
    players: quarry
    hook: >-
      It is only cheese. It is illegal in this country, and you can see why, but the restaurants pay four hundred a
      wheel and nobody gets hurt. You have done the run thirty times. So it seems a bit much that at {start} there is a
      roadblock with sandbags, and that {name}, on seeing your {yours}, drops the loudhailer and runs for a {vehicle}.
    wants: What has been inside the cheese for the last thirty runs.
    drives: >-
      {name} has staked a career on this, and can follow them with both eyes shut.
    caught: >-
      {name} cuts a wheel open and shows them a part for a centrifuge. They are to make the delivery as usual, wearing a
      wire.
    escaped: >-
      They cut one open, and find a small steel part, beautifully made. The restaurant rings to say that it needs only
      one more.
    wrecked: >-
      {name} was the only honest officer at that post. The rest send a card, and a list of what they would like carried
      next.
    crashed: >-
      Every dog for miles comes to the wreck. One trots off with something shiny, and three governments want to know
      whose dog it is.

  - name: Putting It Back
    other_titles: [Conscience Money, As You Were]
    opponents: [Assessor Quill, Vivian Locke, Auditor Sandoval]
    style: sly
    stamp: RECOVERY
    players: quarry
    hook: >-
      Your old boss’s last wish was that the emerald should go back. Nobody has missed it: the copy has been on show for
      thirty years. So you have broken in all over again, made the swap and left, feeling rather holy, with a lump of
      green glass. At {start} a {vehicle} starts up. {name}, of the insurers, has watched the whole thing and seen a
      robbery.
    wants: Ten per cent of whatever is in their pocket.
    drives: >-
      {name} pretends to be looking for an address, and notes each dent for the claim.
    caught: >-
      {name} puts a glass to it, and it is real. So was the other. The old boss has had them steal it twice, and may not
      be dead.
    escaped: >-
      The museum has it checked, finds it genuine, and the curator faints. The curator sold the real one, twice, and the
      buyers read papers.
    wrecked: >-
      {name}’s case falls open on six more of the same emerald. There is a firm that makes them, and it has the old
      boss’s initials.
    crashed: >-
      The glass breaks in the crash. Inside is a strip of film, and the old boss’s handwriting: “Now that I have your
      attention.”

  - name: Second Unit
    other_titles: [It’s Only a Film, Action]
    opponents: [Mogul Zeller, Baroness Krupa, Sonny Goldacre]
    style: brutal
    stamp: CUT
    players: quarry
    hook: >-
      To get near the vault you posed as a film crew. To pose as a film crew you needed a script, and somebody showed it
      to {name}, who cried, and put in three million of a very private fortune. The vault was empty. There has never
      been any film in the camera. You are packing up at {start} when your backer arrives {in} a {vehicle} to see the
      rushes.
    wants: To see the picture finished, since Mother has been promised a part.
    drives: >-
      {name} always felt that the second act needed more collisions.
    caught: >-
      Nobody will be hurt so long as the film opens in May. It needs a real bank for the last scene, and {name} has one
      in mind.
    escaped: >-
      A tourist filmed the chase, and it wins a prize at a festival. Their faces are forty feet high, and the vault’s
      owner is on the jury.
    wrecked: >-
      From the stretcher, {name} says that it was the best day ever, and that the vault was empty because the three
      million came out of it.
    crashed: >-
      {name} had three cameras running, and loves it. They are to do it again as soon as they can walk, off something
      higher.

  # On foot.
  - name: Wrong Coat
    other_titles: [Cloakroom Ticket, One Size Fits All]
    opponents: [Hattie Brandt, Osei Whitlock, Pim Vasseur]
    style: steady
    stamp: LOST PROPERTY
    travel: foot
    hook: >-
      Two years of work fit on one strip of film, and the film fits in the lining of one grey raincoat. You hung it up
      at {start} for the length of a coffee. There is still a grey raincoat on the hook, with a bus ticket in it, and
      {name} is crossing the road in yours. You shout. It is odd how fast an innocent person can run.
    wants: To get away from the shouting, and from a shoplifting charge that is eleven years old.
    drives: >-
      {name} has rehearsed this every night since, and has a route.
    caught: >-
      {name} confesses to a lipstick, weeping with relief, and offers to do anything at all to put it right.
    escaped: The coat turns up at a charity shop, dry-cleaned. The woman who bought it works at the embassy.
    wrecked: The coat catches on a railing and opens like a sail. The film unwinds the whole length of the street.
    crashed: >-
      {name} comes back to see if they are hurt, and spreads the coat over them until the ambulance arrives.

  - name: Exhibit A
    other_titles: [All Rise, Contempt of Court]
    opponents: [Desmond Achterberg, Lulu Ferreira, Cal Okonkwo]
    style: reckless
    stamp: EVIDENCE
    travel: foot
    hook: >-
      The defence asked whether the accused might try on the shoes. The judge saw no harm in it. They were running
      shoes, they fitted beautifully, and {name} has just gone past {start} in the only proof that you have.
    wants: To wear the tread off both soles before anybody can take a cast.
    drives: >-
      {name} picks the roughest ground there is, and drags a foot on every corner.
    caught: The shoes go back in their bag. One is a size larger than it was this morning, and somebody has swapped it.
    escaped: The shoes are found hanging from a telephone wire, outside the house of the foreman of the jury.
    wrecked: A lace gives way. It is the same one that broke on the night, and six jurors are watching from the window.
    crashed: The case collapses, and so do they. The judge sends grapes, with a note about who chose the shoes.

  - name: Dead Ringer
    other_titles: [No Flowers, Survived By]
    opponents: [Vic Salazar, Marnie Holt, Teo Lindqvist]
    style: sly
    stamp: DECEASED
    travel: foot
    hook: >-
      You carried the coffin. You paid for the sandwiches, and you took the blame for the job that went wrong, since it
      could hardly hurt the dead. That was in March. Today at {start} somebody drops a bag of oranges at the sight of
      you, and it is {name}, with a tan.
    wants: To stay dead for nine more days, until the policy pays.
    drives: >-
      {name} knows all of your habits, and taught you most of them.
    caught: >-
      {name} offers them a third, and then asks, in a smaller voice, who it was that they buried.
    escaped: Nobody believes them. On Sunday there are fresh oranges on the grave.
    wrecked: The hospital looks up the name, and telephones the next of kin, who has remarried.
    crashed: They wake to find their bill paid and a card by the bed. It is the one that they sent to the funeral.

  - name: Fun Run
    other_titles: [Personal Best, For a Good Cause]
    opponents: [Sergeant Mulvey, Inspector Adeyemi, Constable Roake]
    style: steady
    stamp: WANTED
    players: quarry
    travel: foot
    hook: >-
      The plan was to leave the bank dressed as vegetables and vanish among four thousand charity runners. The race has
      been put back a week. You are standing at {start}, the only vegetables for miles, and {name} is slowly folding up
      a newspaper.
    wants: To make one arrest that the station will never stop talking about.
    drives: >-
      {name} has been training for that race since Christmas, and sets a sensible pace.
    caught: The identity parade takes three days to arrange. Their lawyer thinks that the leek can be got off.
    escaped: Passers-by have been tucking coins into the costumes all the way. It comes to more than the bank had.
    wrecked: The film of it raises two million for the children’s ward, which would like to thank them in person.
    crashed: A first-aid tent has been put up a week early too. The volunteer sees the money, and names a good cause.

  - name: Plus One
    other_titles: [Carriages at Midnight, Regrets Only]
    opponents: [Mr Szabo, Mrs Delacourt, Captain Iwu]
    style: brutal
    stamp: UNINVITED
    players: quarry
    travel: foot
    hook: >-
      You have the ambassador’s notebook, and four minutes ago you had a car. The valet has given it to a bishop. So you
      are leaving {start} at a stroll, in hired evening dress, when {name} looks up from the guest list and says the
      name that you were born with.
    wants: The notebook back unread. Page nine is in a familiar hand.
    drives: >-
      {name} goes through whatever you go round, and apologises to nobody.
    caught: >-
      {name} tears out one page, eats it, hands back the rest, and calls them a taxi.
    escaped: The notebook is all they hoped for. But the best of it was in the car, and the bishop has begun to hint.
    wrecked: The guests on the terrace take it for the cabaret. By morning the embassy has a vacancy, and asks them.
    crashed: The notebook skids under a door. They also lose the deposit on the clothes.

  - name: Table Nine
    other_titles: [Service Not Included, The Reckoning]
    opponents: [Chef Baptiste, Nonna Ricci, Big Anselm]
    style: reckless
    stamp: UNPAID
    players: quarry
    travel: foot
    hook: >-
      You were only there to listen to the next table, and what you heard will happen within the hour. There was no time
      to ask for the bill. You have got as far as {start} when a kitchen door bangs open behind you, and {name}, who has
      never once been walked out on, takes off an apron.
    wants: Eighty-four fifty, and to know what was wrong with the veal.
    drives: >-
      {name} knows the back door of every building here, and is owed a favour at each.
    caught: They explain over the washing-up. It turns out that the next table has left a card on file, and an address.
    escaped: They are in time, just. Their picture is now beside the till of every restaurant in the city.
    wrecked: Nobody is left to cook. The next table leaves early and hungry, and brings the whole thing forward.
    crashed: >-
      {name} stands over them, takes the exact money, and says that the next table were police.
