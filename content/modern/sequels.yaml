# Sequels: the opponent is back with the same name, face and vehicle. `after` is how last time ended for the players.
system: modern
stories:
  # The players give chase.
  - name: Of All the Places
    other_titles: [Small World, Annual Leave]
    style: reckless
    stamp: UNFINISHED
    after: lost
    hook: >-
      You were told to take a week off and stop going on about {name}. You have been doing well. You have bought a hat,
      and a book, and have not drawn a diagram of how you were given the slip since Tuesday. You are at {start}, eating
      an ice cream, when somebody asks if you would mind taking their photograph beside their {vehicle}. You both lower
      your sunglasses.
    wants: To get out of shot, as the other person in the photograph is supposed to be dead.
    drives: >-
      {name} was also told to relax, and is making up for it.
    caught: >-
      {name} was sent here for a rest by the same kind person who sent them. So, it turns out, was everybody at the
      hotel.
    escaped: >-
      They still have the camera. It has thirty pictures on it, and twenty-nine are of their employer’s back door.
    wrecked: >-
      {name}’s luggage bursts. It holds a swimsuit, a rifle, and the number of their room.
    crashed: >-
      Their travel insurance sends a representative, who knows far too much, and offers to waive the excess for one
      burglary.

  - name: References
    other_titles: [A Satisfied Customer, Highly Recommended]
    style: sly
    stamp: PERSONAL
    after: lost
    hook: >-
      Since getting away from you, {name} has put it on a business card. The rates have doubled. Yours have halved, and
      people in bars make a small noise at you, like a gear change. So you have borrowed an accent and a suitcase of
      money, and booked a demonstration at {start}. The {vehicle} is on time. It all goes well until one of you sneezes
      in your own voice.
    wants: To keep the suitcase, and to put “twice” on the card.
    drives: >-
      {name} takes this for the demonstration, and puts in a few flourishes.
    caught: >-
      {name} has taken a deposit for a job on Friday, from people who do not give refunds, and suggests that they all do
      it together.
    escaped: >-
      The suitcase was borrowed from a loan shark, who is impressed, and has hired {name} to collect it from them.
    wrecked: >-
      The phone in the wreck keeps ringing with bookings. One is to drive somebody away from their own address, on
      Monday.
    crashed: >-
      {name} leaves a card on the wreck. On the back is written: “Not me. Look at your brakes, and ask who lent you the
      suitcase.”

  - name: The Inside Man
    other_titles: [An Explanation, Benefit of the Doubt]
    style: cautious
    stamp: LAST CHANCE
    after: lost
    hook: >-
      Your employer has been over it with a stopwatch and some salt cellars, and cannot see how {name} got away unless
      one of you helped. Nobody is angry. You have until the end of the meal to bring in the one person who can say
      otherwise, and your employer has ordered only a starter. A waiter whispers that the {vehicle} has been seen at
      {start}.
    wants: Not to be asked that question, because the answer is yes.
    drives: >-
      {name} has been promised protection, and is starting to doubt it.
    caught: >-
      {name} clears them all. The help came from the person with the salt cellars, who is now asking for the bill.
    escaped: Twice is policy. Their employer will settle for one of them, and leaves it to them to say which, by Sunday.
    wrecked: >-
      {name} will not wake for a week. The phone in the wreck has one number in it, and when they ring it, it is
      engaged.
    crashed: >-
      Their employer takes the crash as a sign of sincerity, and sends a nurse to each bedside. The nurses do not leave,
      or nurse.

  - name: Whiplash
    other_titles: [Third Party, Without Prejudice]
    style: steady
    stamp: SEE YOU IN COURT
    after: crashed
    hook: >-
      You were the ones who crashed. You have the scars, and a door handle as a keepsake. So it was a surprise to be
      sued by {name}, who saw it in the mirror and has not been able to work, turn round or enjoy music since. The
      hearing is tomorrow. You are at {start} with a camera when the invalid jogs out, tosses the neck brace {in}to the
      {vehicle}, and sees you.
    wants: To be back in the bath chair before anybody gets a clear picture.
    drives: >-
      {name} sits very upright, in case of photographs, and remembers now and then to wince.
    caught: >-
      {name} will drop the suit. It was the lawyer’s idea, and the lawyer has forty such clients, and causes the
      crashes.
    escaped: >-
      The court awards everything that they own. {name} is coming round on Monday with a list, and something is under
      the floor.
    wrecked: Now the injuries are real, and exactly as described in the claim, which was typed a week ago. Who wrote it?
    crashed: They are all put in the same ward as the judge, who had an accident too, just after refusing an envelope.

  - name: Identity Crisis
    other_titles: [Going Through the Pockets, Personal Effects]
    style: brutal
    stamp: STOLEN
    after: crashed
    hook: >-
      While you were lying in the wreckage, somebody came back and went through your pockets. You thought that it was
      first aid. Since then {name} has been you at two banks, a dentist’s and your mother’s, who says that you have
      never looked better. Now your own phone has sent you a reminder: a job, at {start}, in five minutes. There goes
      the {vehicle}.
    wants: To do one very bad thing under their name, and then give it back.
    drives: >-
      {name} is on their insurance, and hits whatever is handy.
    caught: >-
      They get it all back, with a diary. They are expected on Thursday by people who have paid half, and have never
      seen their faces.
    escaped: The job is done, and beautifully. They are wanted in three countries, and have never had so many offers.
    wrecked: >-
      The hospital goes by the wallet, and one of them is announced as dying. It is instructive to see who comes, and
      what with.
    crashed: >-
      With no papers, they are admitted as unknown. A detective with four unsolved cases and a week to retirement takes
      an interest.

  # The players run.
  - name: No Hard Feelings
    other_titles: [Own Time, Gardening Leave]
    style: reckless
    stamp: PERSONAL
    after: escaped
    players: quarry
    hook: >-
      Losing you cost {name} the job, the pension and the respect of a spaniel. You have heard that there is a lock-up
      now, with your photographs in it and a great deal of string. Nobody is paying for any of this. There is nobody to
      call it off. You are at {start}, with the shopping, when you see the same {vehicle}, with a sleeping bag roped to
      it.
    wants: To show them the string. It all joins up, and not where anybody thought.
    drives: >-
      {name} no longer has to fill in a form for the damage.
    caught: >-
      They are tied to chairs and given a lecture, with slides. It is quite mad until slide forty, which is who has been
      paying both sides.
    escaped: >-
      The lock-up burns down that night, and {name} is missing. The key comes in the post, with a note: “There is a
      second lock-up.”
    wrecked: >-
      {name} has put them down as next of kin, having nobody else. They inherit the spaniel, and what is sewn into its
      collar.
    crashed: >-
      {name} photographs the wreck, goes quiet, and moves one piece of string. That was no accident, and nor was the
      first meeting.

  - name: Followed Home
    other_titles: [The Small Bleep, A Long Lead]
    style: sly
    stamp: UNDER WATCH
    after: escaped
    players: quarry
    hook: >-
      You have dined out on how you lost {name}. Since then you have been to see your fence, your forger, your doctor
      and your mother, and it is odd that three of them have since been arrested. At {start}, one of you drops a coin,
      looks under the {yours} and finds a small box with a magnet. As it comes away, an old familiar {vehicle} starts
      up.
    wants: To bring them in before they can warn the fourth.
    drives: >-
      {name} has listened to them for a week, and knows what they will fall for.
    caught: >-
      {name} was never after them. It is Mother who is wanted, under another name, and the file is a foot thick.
    escaped: >-
      They are clear, and the box still works. Three friends in one prison are waiting to hear what they mean to do
      about it.
    wrecked: >-
      {name}’s receiver is still bleeping. There is a second box on the {yours}, of a foreign make, and it has been
      there for years.
    crashed: >-
      The police are called off by somebody very senior. Mother is waiting at the hospital, with two large men whom they
      have never met.

  - name: The Arrangement
    other_titles: [Off the Hook, Notice to Quit]
    style: steady
    stamp: INFORMANT
    after: caught
    players: quarry
    hook: >-
      When {name} caught you, there was an arrangement. You would go free, and every Thursday you would come to {start}
      and tell tales on your friends. Having no wish to, you made up a gang. It has grown. It has a leader called the
      Bishop, and a submarine. Today {name} has brought a budget and a {vehicle}, and would like to be introduced.
    wants: To meet the Bishop, having already told the minister.
    drives: >-
      {name} assumes that this is the way to the meeting, and follows with quiet confidence.
    caught: >-
      {name} has known for weeks, and has been drawing the budget. The auditors come on Monday, so there had better be a
      gang by then.
    escaped: >-
      A message is waiting at home. The Bishop does not know how they found out about the submarine, and would like a
      word.
    wrecked: >-
      The papers blame the Bishop. Every crook in the county wants to join, and they are the only ones who know where to
      apply.
    crashed: >-
      It is taken for an attempt to silence them. They are given new names and a bungalow, next door to somebody they
      really did betray.

  - name: Visiting Hours
    other_titles: [Get Well Soon, Against Medical Advice]
    style: cautious
    stamp: ABSCONDED
    after: crashed
    players: quarry
    hook: >-
      Last time ended with your wheels in the air, and {name} has been sitting in the hospital corridor ever since,
      waiting for a doctor to say that you can be moved. You have kept your temperatures up with a radiator for a week.
      Now you have left by the laundry chute, and reached the {yours} at {start}, in gowns that do not close. Here comes
      the {vehicle}.
    wants: To get them back into bed, since one of them has left with the wrong person’s chart and pills.
    drives: >-
      {name} has signed for them in one piece, and can hardly bear to look.
    caught: >-
      The chart belongs to a witness in the next bed, and the pills would have killed a horse. Somebody will be back to
      see why they didn’t.
    escaped: >-
      One of them has a new plaster cast, which nobody remembers needing. It is very heavy, and a surgeon keeps ringing.
    wrecked: >-
      {name} gets their old room, and a visitor in the night who has not been told of the change. Now {name} would like
      to talk.
    crashed: The ward sister has kept their beds. There is a plan of the pharmacy under each pillow, and a time.

  - name: No Charge
    other_titles: [As Good as New, Parts and Labour]
    style: brutal
    stamp: HOT GOODS
    after: crashed
    players: quarry
    hook: >-
      After the crash, with {name} standing over the wreck, you never expected to see the road again. But a garage that
      you had not rung has turned out a {yours} as good as new, and would take no money. It does sit rather low. You
      have got as far as {start}, wondering why, when the same old {vehicle} comes round the corner, and its driver is
      holding the garage’s bill.
    wants: What has been built into their {yours}, which was meant for the next one on the ramp.
    drives: >-
      {name} has seen them come apart once, and means to save the trouble of unscrewing things.
    caught: >-
      {name} opens a panel, looks for some time, and closes it. That is not what was ordered, and they are all in this
      together now.
    escaped: >-
      They take off a panel, and find ninety passports. All have the same photograph, and it is somebody on the news.
    wrecked: >-
      {name} was only the first to be told. The mechanic sold the same tip to five people, and is at the airport.
    crashed: >-
      It is all over the road, and it is diamonds. So is the windscreen. They have ten minutes, a dustpan and an
      audience.

  # On foot.
  - name: Bride or Groom
    other_titles: [Speak Now, Table Nine]
    style: sly
    stamp: UNFINISHED
    after: lost
    travel: foot
    hook: >-
      You had promised not to think about work. It is your cousin’s wedding, at {start}, and you have been put on the
      table for people who are hard to explain. There is one empty chair. The soup has come and gone when its owner
      slips in with an apology, shakes out a napkin, and turns out to be {name}, whom you last saw getting away.
    wants: To leave with the present that was brought, which is ticking only because it is a clock.
    drives: >-
      {name} has studied the seating plan, and knows which aunts will get in the way.
    caught: >-
      {name} was invited, and by the bride. The two of them were at school together, and in the same bank at midnight.
    escaped: >-
      The wedding photographs come back. {name} is in every one, passing something to a different member of their
      family.
    wrecked: >-
      {name} lands in the cake. Inside the bottom tier is a set of plates for printing fifties, and the groom has gone.
    crashed: >-
      The best man picks them up, dusts them down, and explains what will happen if they ever go near {name} again.

  - name: Physiotherapy
    other_titles: [Gentle Exercise, A Full Recovery]
    style: steady
    stamp: PERSONAL
    after: crashed
    travel: foot
    hook: >-
      Since you came to grief behind {name}, you have been on full sick pay, and have grown fond of it. Today the
      insurer’s doctor is watching you walk ten yards at {start}, and you are doing it very badly. You have two yards
      to go. A familiar voice asks if you need a hand, a familiar hand takes your wallet, and {name} sets off at a trot.
    wants: To be chased in front of the doctor, for a tenth of what the insurer saves.
    drives: >-
      {name} keeps just far enough ahead for it to look good on film.
    caught: >-
      {name} has a list of forty more malingerers. Number nine is a judge, and has asked for it to be made to go away.
    escaped: >-
      They are passed fit, and billed for six weeks. The wallet comes back by post, with a job offer where the money
      was.
    wrecked: >-
      {name} puts in a claim, and names them as the only witnesses. They find that their memory is worth a good deal.
    crashed: >-
      The doctor signs them off for a year, and then, since they will have the time, mentions a safe at head office.

  - name: Mind the Gap
    other_titles: [Standing Room, The Same Carriage]
    style: reckless
    stamp: PERSONAL
    after: escaped
    players: quarry
    travel: foot
    hook: >-
      Since you gave {name} the slip you have changed your hair, your address and your way of walking. It has cost a
      fortune. You are in the queue at {start}, being nobody, when the person in front drops a folder, and you kindly
      help to pick it up. It is full of drawings of what you might look like now. They are extremely good.
    wants: To have them hold still for a moment, and then for eight to ten years.
    drives: >-
      {name} has been over last time every night since, and will not be waiting for the lights.
    caught: >-
      {name} counts the drawings, and then counts them. There is one too many. Who else was there that night?
    escaped: >-
      They still have one page. It is signed by their own plastic surgeon, and is dated the day before the operation.
    wrecked: >-
      The drawings blow all over town. By Friday a gallery has them, and a collector wants very much to own the models.
    crashed: >-
      {name} compares them with the drawings, shakes a weary head, and lets them go. The bruises have done what money
      could not.

  - name: Community Service
    other_titles: [Two Hundred Hours, High Visibility]
    style: brutal
    stamp: ABSCONDED
    after: caught
    players: quarry
    travel: foot
    hook: >-
      {name} caught you, and the magistrate gave you two hundred hours with a litter picker. You have done six, at
      {start}, watched in person from a folding chair. You have just speared a crisp packet with a diamond necklace in
      it, and the next packet has the earrings. You all look at the chair. You all stroll off, faster and faster.
    wants: The crisp packets, having gone to some trouble to have that verge swept by people nobody would believe.
    drives: >-
      {name} has brought the chair, and will use it.
    caught: >-
      {name} takes the necklace and signs off the six hours. There are a hundred and ninety-four to go, and eleven more
      verges.
    escaped: >-
      The fence turns pale, and gives it back. It belongs to the magistrate, who has reported nothing missing.
    wrecked: >-
      {name}’s clipboard has a map of every drop for a month. It also has the only record that they were ever sentenced.
    crashed: >-
      They are found in orange bibs, under the jewels, and the papers call them honest. The owner would like to thank
      them alone.

  - name: Grapes
    other_titles: [Outpatients, Nil by Mouth]
    style: cautious
    stamp: ABSCONDED
    after: crashed
    players: quarry
    travel: foot
    hook: >-
      When it all went wrong last time, it was {name} who called the ambulance, and who has come every day since, with
      grapes and a warrant. The warrant can be served as soon as you can stand. You have been careful not to. Today you
      are wheeled out to {start} for the air, and a wasp gets in under the blanket.
    wants: To serve it gently, having become rather attached, and before the other lot find out that they can be moved.
    drives: >-
      {name} keeps calling out to them to mind the stitches.
    caught: >-
      The warrant ran out on Tuesday. {name} kept coming because of the porter, who is no porter, and is behind them now.
    escaped: >-
      A bunch of grapes is waiting at the safe house. The card says only: “If I can find you, so can they. Move.”
    wrecked: >-
      {name} is given the bed that they left. Somebody ought to visit, and to mention what they hid in the mattress.
    crashed: >-
      They are back by teatime, and safe from the warrant for another month. The new night nurse has very large hands.
