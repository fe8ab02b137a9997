# Sequels: the opponent is back with the same name, face and vehicle. `after` is how last time ended for the players.
system: exalted
stories:
  # The players give chase.
  - name: The God of Getting Away
    other_titles: [A Small Cult, Patron Saint]
    style: reckless
    stamp: FALSE IDOL
    after: lost
    hook: >-
      You have told the story of how {name} got away from you rather often, and with feeling, and it seems that this
      counts as worship. Shoplifters have taken it up. There are candles. Heaven has opened a file, and the post will be
      confirmed after a second miracle. At {start}, a familiar {vehicle} slows down beside you, very slightly haloed.
    wants: One more escape from the same witnesses, and then a pension and a feast day.
    drives: >-
      {name} has begun to believe in it too, and leaves a good deal to providence.
    caught: >-
      The halo goes out. The last god of getaways, who was to be retired, sends thanks and the key to any one prison.
    escaped: >-
      It is confirmed. Nobody in {area} can now be caught, including toddlers and a tiger, and the circle are the high
      priests.
    wrecked: >-
      A wreck makes {name} a martyr, which is a better grade. Pilgrims are coming, and they all want a piece of the
      circle.
    crashed: Their wreck is declared a holy site. The cult will not let it be moved, or them, and has begun on the roof.

  - name: Loose End
    other_titles: [A Stitch in Time, Dropped Thread]
    style: sly
    stamp: NOT FORESEEN
    after: lost
    hook: >-
      According to Heaven, you caught {name}. It was woven months ago, and a great deal was hung on it. Since you did
      not, things have been coming undone: a wedding, two bridges, the colour of your front door. A brass spider the
      size of a dog has come to say that it can hold the hole shut for one more hour. It points four legs at {start},
      and a {vehicle}.
    wants: To stay uncaught, having read what was woven to come next.
    drives: >-
      {name} is not where fate expects, and makes the most of the confusion.
    caught: >-
      The week snaps back to how it should have gone. They now remember both, and in this one they have made a terrible
      promise.
    escaped: >-
      The spider darns the hole with what is to hand. Some strangers now have the circle’s past, and are making a better
      job of it.
    wrecked: >-
      The spider says that this will do, and stamps it. Then it asks who cut the thread the first time, since it was
      done with scissors.
    crashed: They fall through the hole, and land behind the scenery. From here they can see who has been unpicking it.

  - name: Forwarding Address
    other_titles: [Wish You Were Here, The Long Way Round]
    style: cautious
    stamp: RETURN TO SENDER
    after: lost
    hook: >-
      When {name} gave you the slip, the trail stopped dead, and no wonder. The postcards started next day: from the
      Underworld, from Hell, from a beach where the sea is made of bees. The writing gets older in each. The last says
      only, “Don’t let me stop.” Now the same {vehicle} is coming past {start}, a week later and with ninety years of
      dust on it.
    wants: To be caught by somebody, since the road will only let go of those who are fairly run down.
    drives: >-
      {name} is very tired, and has learned to be afraid of everything.
    caught: >-
      {name} sleeps for three days, and then draws them a map. Every world has a back door, and all of them have been
      left open.
    escaped: The next postcard is from their own street, and shows it in ruins. The postmark is in March.
    wrecked: The road is owed a traveller. It lies down outside their house, and waits, with its white lines wagging.
    crashed: >-
      The breakdown truck is from the same road. It tows them to the nearest garage, which is in Hell and shuts at five.

  - name: Written Off
    other_titles: [The Late Lamented, Grave Goods]
    style: brutal
    stamp: HAUNTING
    after: crashed
    hook: >-
      When you crashed, and {name} went on without a glance, the little god of your engine died of its injuries. It had
      never had a name, or a day off. It has been sitting on the end of your bed ever since, ticking as it cools. It
      cannot rest until it has overtaken that {vehicle}, and at {start} your {yours} starts up by itself.
    wants: To be rid of them, and of the small oily ghost that has been at the window all week.
    drives: >-
      {name} has put them off the road once, and has no other ideas.
    caught: >-
      The little god goes up in a puff of clean exhaust. It leaves them everything, which turns out to include a manse.
    escaped: >-
      It gives up on them, and takes its case to a Deathlord, who has been looking for a way into every engine in the
      city.
    wrecked: >-
      Now there are two dead engine gods, and they have a lot in common. They are calling a meeting of the living ones.
    crashed: >-
      The god says that it sees now where the trouble lies. It will be doing the driving, and has somewhere that it
      wants to go.

  - name: A Life Owed
    other_titles: [The Good Samaritan, Much Obliged]
    style: steady
    stamp: IN ARREARS
    after: crashed
    hook: >-
      You remember the crash, and the sky going round. You do not remember that {name} stopped, came back and turned off
      your ignition, but Heaven does, and has entered it as a life debt. Until it is paid, you cannot refuse a request.
      You have just learned that someone has put a bomb on that {vehicle}, and there it goes past {start}. What luck.
    wants: On no account to be rescued, having thought of a very large request.
    drives: >-
      {name} keeps the radio up, so as not to hear anything that they shout.
    caught: >-
      The debt is paid, with change: {name} now owes them a finger. The bomb has a maker’s label, from the office that
      keeps the debts.
    escaped: The bomb was a dud. The request comes on a postcard, and is for the Moon, or failing that an introduction.
    wrecked: >-
      They pull {name} clear with a second to spare. Heaven rules that they caused it, and doubles the debt. Appeals are
      heard on a volcano.
    crashed: >-
      {name} stops, sighs, comes back and does it again. Two lives make them property, and there has already been an
      offer.

  # The players run.
  - name: By Blood and Tarmac
    other_titles: [Sworn, Neither Sleep nor Shave]
    style: reckless
    stamp: UNDER OATH
    after: escaped
    players: quarry
    hook: >-
      When you got away, {name} stood in the road and swore not to eat, sleep or sit in a comfortable chair until you
      were caught. It was only a figure of speech, but a god of oaths was waiting at the lights. That was some time ago.
      The thing that pulls out behind you at {start}, {in} the same {vehicle}, is mostly eyes.
    wants: A sandwich, and then to lie down.
    drives: >-
      {name} is seeing three roads, and is not particular.
    caught: >-
      {name} touches them, and falls asleep for a year. The oath god hands them the rest of the diary, which they must
      now keep.
    escaped: >-
      The oath passes to the next of kin. There are sixty, it is a military family, and they have just missed lunch.
    wrecked: >-
      {name} cannot die until it is done, and is finding that out. Only the god can release it, and the god has been
      kidnapped.
    crashed: >-
      It does not count if they stop by themselves. {name} screams, and every oath ever sworn in {area} falls due.

  - name: The Slip
    other_titles: [Something Left Behind, Short Shadows]
    style: sly
    stamp: LOST AND FOUND
    after: escaped
    players: quarry
    hook: >-
      You left {name} behind so fast that your shadows could not keep up. You had hardly missed them, apart from a
      certain lightness and the way that dogs look at you. But they were picked up, and fed, and asked questions, and
      they have always resented the hours. At {start} the old {vehicle} falls in behind you, with your own outlines
      leaning out of it.
    wants: To sew the shadows back on the other way up, so that they do the deciding.
    drives: >-
      {name} is being told all their habits, by some very bitter sources.
    caught: >-
      The shadows ask for terms: Sundays off, and that the circle deal with the thing that has been standing in them.
    escaped: The shadows set up on their own, across town, as a rival circle. They have already been given a prophecy.
    wrecked: The shadows scatter, and fasten on to whoever is near. One of them gets a judge, and one a child of six.
    crashed: The shadows creep back and lie down under them, ashamed. There is one too many, and it is wearing a crown.

  - name: On Parole
    other_titles: [Word of Honour, Out of Bounds]
    style: steady
    stamp: IN BREACH
    after: caught
    players: quarry
    hook: >-
      When {name} caught you, you gave your word not to run again, and it was taken: a small gold thing, like a tooth,
      kept in a tin. Since then nobody has believed anything you say, down to the time. So you have stolen it back. It
      is in your mouth now, and tastes wonderful, and at {start} a {vehicle} that you know too well pulls out.
    wants: The tin, in which there were a dozen other words, one of them a king’s.
    drives: >-
      {name} has caught them before, and goes about it like somebody retracing a walk.
    caught: >-
      {name} counts the tin, and is one short. One of the circle has swallowed the king’s word, and whatever they say is
      now law.
    escaped: >-
      They have their word back, but running has broken it. It can be mended by a smith in Heaven, who will not believe
      why they came.
    wrecked: >-
      The tin bursts, and the words fly home. An old king, in a nursing home, remembers having promised somebody a war.
    crashed: >-
      They bite down in the crash, and the word is in pieces. Each can now keep part of a promise, and {name} has a use
      for that.

  - name: Dead on Paper
    other_titles: [A Near Thing, Collected in Error]
    style: cautious
    stamp: DECEASED
    after: crashed
    players: quarry
    hook: >-
      It was a very bad crash, and {name}, who had been right behind you, reported it in good faith as fatal. There was
      a reward, now spent. The Underworld has aired your rooms. It has been patient, but it has now written to ask for
      either the money or the goods. You are at {start}, feeling much better, when you see a {vehicle} that you know,
      with a wreath on it.
    wants: To get them over the border for five minutes, just long enough for a receipt.
    drives: >-
      {name} is in enough trouble with the dead, and has no wish to meet them in person.
    caught: >-
      It is only five minutes, and they are given a receipt. It lists one more soul going in than came out, and nobody
      feels any different.
    escaped: >-
      The Underworld takes {name} instead, and sends round the dependants. One is a baby, and the other is a sword.
    wrecked: >-
      {name} is collected on the spot, and the books balance. Then the collector asks whether they would like to know
      who booked the rooms.
    crashed: >-
      This time the clerk comes in person, feels their pulses and despairs. They are declared a disputed border, and
      both sides send troops.

  - name: Black Spot
    other_titles: [Accident Prone, Once Is a Custom]
    style: brutal
    stamp: ACCIDENT REPORT
    after: crashed
    players: quarry
    hook: >-
      The place where you crashed had never had anything happen to it before. Now it has flowers, a warning sign and a
      small new god, who thinks the world of you and would like to see it again. It has hired the only other person who
      was there. At {start}, every signpost swings round to look at you, and {name} starts the same {vehicle}.
    wants: To put them off the road once more, as the god pays in other people’s near misses.
    drives: >-
      {name} remembers just how it went, and keeps trying to supply the nudge.
    caught: >-
      They are taken to meet it. It is four days old, and lonely, and a much older black spot has been coming round with
      sweets.
    escaped: The god makes do with the public. There have been three already, and it sends the circle the hubcaps.
    wrecked: >-
      The god is delighted, and transfers its affections. {name} will crash every week for ever, unless somebody gets
      the road straightened.
    crashed: >-
      A second god is born on the spot, and the two go to law over custody. The circle are to spend alternate weekends
      with each.
