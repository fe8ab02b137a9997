# Sequels: the opponent is back with the same name, face and vehicle. `after` is how last time ended for the players.
system: sla
stories:
  # The players give chase.
  - name: Reissued
    other_titles: [Second Notice, Same Again]
    style: sly
    stamp: REISSUED BPN
    after: lost
    travel: any
    hook: >-
      The BPN has your own coffee ring on it. It is the one that you failed, stamped REISSUED, with the fee halved and a
      bill for the stamp. {name} got away from you, and the Department has since had the footage made into a training
      film, called “Don’t”. You are being shown it for the third time when the star walks past the window, at {start}.
    wants: To be chased again, in public, so as to be seen somewhere else while a friend is busy.
    drives: >-
      {name} has watched the training film too, and tries everything that worked in it.
    caught: >-
      {name} asks the time, and smiles. Across the sector, the room where the squad’s contracts are kept has just been
      emptied.
    escaped: >-
      There is to be a second film. The director would like to follow them on their next job, and has some ideas for
      making it go worse.
    wrecked: >-
      {name} is scraped up with a payslip in one pocket. It is from the makers of the training film, and predates the
      first chase.
    crashed: >-
      They are reclassified as teaching materials, and shipped to Meny, where the final-year students need something to
      hunt.

  - name: Case Closed
    other_titles: [As Reported, A Clerical Matter]
    style: cautious
    stamp: GREY BPN
    after: lost
    travel: any
    hook: >-
      When {name} got away from you, somebody ticked “deceased” on the form, because it was late and the other box meant
      a meeting. You were paid. There was a small commendation. Tomorrow Internal Affairs audits the file, and here at
      {start}, buying noodles, in the pink of health, is the corpse. It recognises you, and drops the noodles.
    wants: To stay dead. It has cleared every debt, and the landlord has sent flowers.
    drives: >-
      {name} has never had so much to live for, and takes no chances with it.
    caught: >-
      {name} will lie on a slab for the audit, and keep very still, if the squad will do the same favour for forty
      friends.
    escaped: >-
      The auditor finds everything in order, as a body has been supplied. Whoever supplied it will be in touch about the
      price.
    wrecked: >-
      The form is now very nearly true. The medic who says so has seen the date on it, and would like to be taken to
      dinner.
    crashed: >-
      The auditor visits the ward with the same form, and a pen, and remarks how much simpler it is to tick that box.

  - name: The One That Got Away
    other_titles: [Catchphrase, By Popular Demand]
    style: reckless
    stamp: SILVER BPN
    after: lost
    travel: any
    hook: >-
      Since getting away from you, {name} has had a book out. There is a breakfast cereal. Children in your own block
      play a game in which one of them runs and the rest, who are you, walk into a wall. Today there is a signing at
      {start}, and you have queued for two hours in hats. “Who shall I make it out to?” says the author, and looks up.
    wants: A second volume, as the advance has been spent and nothing else has ever happened.
    drives: >-
      {name} has come to believe the book, and attempts the things in chapter six.
    caught: >-
      {name} has not read it either. It was written before the first chase, by somebody who also has the squad’s ending.
    escaped: Volume two has a chapter on what one of the squad does on Thursdays. It is accurate, and nobody else knew.
    wrecked: Sales triple. The publisher sends a hamper, and a list of other authors who have stopped delivering.
    crashed: >-
      The publisher buys their life stories from the hospital, as salvage. They must now ask permission to do anything
      new.

  - name: Knock for Knock
    other_titles: [No Claims, Your Excess]
    style: steady
    stamp: YELLOW BPN
    after: crashed
    travel: any
    hook: >-
      The stitches come out on Friday. The bill for your accident has come already: the wall, the ambulance, and the
      distress of an onlooker who missed it. The insurer will pay if the other party signs to say that you were chasing
      them at the time. You have the form. You have a pen. And there at {start} is {name}, who last saw you in a heap.
    wants: To sign nothing, since the last person who signed for that insurer has not been seen.
    drives: >-
      {name} keeps calm and waits, having seen what the squad does when left to itself.
    caught: >-
      {name} signs, and shows them the back of the form. It makes over the signatory’s spine, and the witnesses’ too.
    escaped: The insurer takes the debt in kind. They are to have three more accidents, with people whom it will name.
    wrecked: >-
      Now {name} needs their signatures. Both claims go to one assessor, who has a map of the sector with next month’s
      accidents on it.
    crashed: >-
      Two accidents make a pattern, and a pattern is a medical condition. Karma has a cure, and needs somebody to try it
      on.

  - name: Spare Part
    other_titles: [Something of Yours, Left at the Scene]
    style: brutal
    stamp: WHITE BPN
    after: crashed
    travel: any
    hook: >-
      You came to grief, {name} did not, and when the medics had put you back together there was a bit missing. They
      would not say which, or whose. Since then one of you has been tasting other people’s meals and waking with sore
      feet. Just now it is a strong feeling of standing at {start}, being stared at by a squad. You all turn round.
    wants: To keep what was picked up off the road, which has rooted, and knows how to fight.
    drives: >-
      {name} hits out with a temper that one of the squad has been missing.
    caught: >-
      It will not come out, and it has been passing things both ways. {name} knows what that Operative did, and wants to
      discuss it.
    escaped: >-
      The feelings keep coming, from further down each night. On Sunday {name} meets something, and the Operative starts
      screaming.
    wrecked: >-
      One of the squad drops at the same instant, with the same injuries. They will have to keep {name} alive from now
      on.
    crashed: >-
      The same medics come, with the same cool box. One of them has a list, and says, “Only two more and we’ve got a
      whole one.”

  # The players run.
  - name: Performance Review
    other_titles: [Room for Improvement, Targets]
    style: reckless
    stamp: RED BPN
    after: escaped
    players: quarry
    travel: any
    hook: >-
      You shook off {name}, and thought no more about it. {name} has been able to think of little else, having lost a
      grade, a flat and, at the disciplinary hearing, two fingers. There has been a course. There is a collar now, with
      a little light, and a target to meet by the end of the shift. You learn this at {start}, from a note that begins
      “Sorry”.
    wants: To lay a hand on any one of them before the light on the collar stops blinking.
    drives: >-
      {name} can hear the collar over everything, and would not dream of slowing down.
    caught: >-
      The light goes green, and {name} weeps. The collar unlocks, climbs down, and looks along the squad for the weakest
      performer.
    escaped: >-
      There is a small bang, a long way back. The case passes to {name}’s manager, who has been fitted with a larger
      collar.
    wrecked: >-
      The collar has six minutes left, and {name} cannot stand. Its serial number is one along from the box that came
      for the squad.
    crashed: >-
      It does not count unless they are caught in working order. {name} has got an extension, and is nursing them with
      terrible urgency.

  - name: Keeping in Touch
    other_titles: [Thinking of You, Same Time Next Week]
    style: sly
    stamp: WHITE BPN
    after: escaped
    players: quarry
    travel: any
    hook: >-
      You got clean away from {name}, and have been pleased about it all week. It has been a nice week. Somebody has
      fixed your tap. The milk has been fresher, and the photographs on the shelf are in a better order. Then at {start}
      you find a note in your boot, under your foot: “I let you. I wanted to see where you lived. Ready?”
    wants: >-
      One more run, to flush out the only address that is still missing: where they go when frightened.
    drives: >-
      {name} knows which of them panics first, and plays to that one.
    caught: >-
      {name} hands over a diary of their week. Somebody else was in the flat too, most nights, and {name} was scared of
      it.
    escaped: They reach their bolt-hole, and lock the door. The tap in there has been fixed as well.
    wrecked: >-
      {name} has a ring of keys, each neatly labelled. There is one for everybody the squad loves, and one marked “Head
      Office, back”.
    crashed: They wake in their own beds, washed and bandaged. The door has been taken away, and the wall made good.

  - name: Catch and Release
    other_titles: [Tagged, Best of Three]
    style: steady
    stamp: GREEN BPN
    after: caught
    players: quarry
    travel: any
    hook: >-
      {name} caught you fair and square, and here you are walking about, which you had put down to charm. Then the itch
      behind your ear began to beep. A leaflet has come. It explains that stocks of Operatives are low, that undersized
      ones must be weighed, tagged and put back, and that you have now reached the limit. At {start}, somebody blows a
      horn.
    wants: To land the same squad twice, which is the entry requirement for a certain club.
    drives: >-
      {name} has had them once, and sees no reason to get excited about it.
    caught: >-
      They are weighed again, and taken to dinner at the club. The heads on the wall are alive, and one of them was
      their financier.
    escaped: >-
      Having got away, they are a record specimen. Six members have booked, and the tags can only come out at the
      clubhouse.
    wrecked: >-
      {name}’s receiver still works. It shows two hundred other tags, and one is on the top floor of Head Office.
    crashed: >-
      It is unsporting to take them hurt. The club’s gamekeeper puts them in a pen to mend, with a squad that has been
      there six years.

  - name: Do Not Resuscitate
    other_titles: [Fit for Work, Visiting Hours]
    style: brutal
    stamp: BLACK BPN
    after: crashed
    players: quarry
    travel: any
    hook: >-
      The last time that you ran from {name} it ended in a noise, and then a ceiling. Every day since, somebody has sat
      by your beds, eaten your grapes and asked the doctor when you would be well enough. You had thought it rather
      sweet. You have now been signed off as fit, and have got as far as {start}. Behind you, your visitor folds up the
      newspaper.
    wants: To finish it personally, since an accident pays nothing.
    drives: >-
      {name} has read their charts, and goes for wherever the stitches are.
    caught: >-
      {name} paid for the treatment, and so owns a good deal of them. Those parts are wanted for a job; the rest may
      come if it likes.
    escaped: >-
      The hospital rings. They talked under the anaesthetic, it has all been typed up, and their visitor was down as
      next of kin.
    wrecked: >-
      {name} gets their old bed, and asks them to sit by it. The night nurse has been finishing off that ward, one bed
      at a time.
    crashed: The same beds are waiting, with their names in brass. The surgeon has been paying {name} for referrals.

  - name: Action Replay
    other_titles: [Once More with Feeling, Take Two]
    style: cautious
    stamp: SILVER BPN
    after: crashed
    players: quarry
    travel: any
    hook: >-
      Your smash, with {name} just behind you, was the best thing on television all week, or would have been if the
      camera had not been pointing at a dog. Third Eye has therefore bought the rights to you. You find out at {start},
      when a girl dabs your scars with powder and runs for cover. On a chalk mark behind you, {name} is being given the
      nod.
    wants: The same accident, in focus. Until it is in the can, nobody on the crew may go home.
    drives: >-
      {name} has signed for the costume, and tries to leave the damage to the squad.
    caught: >-
      That is not the scene, but the director likes it, and has thought of a new ending. It is being wheeled in now,
      under a sheet.
    escaped: >-
      The studio makes do with look-alikes, who do not survive. Their families have been told whose place they took.
    wrecked: >-
      The footage is cut to show the squad doing it on purpose. The trial is on Thursday, after the quiz, and they need
      a sponsor.
    crashed: >-
      It is perfect. In the slow-motion replay somebody is standing among them, quite still, who is in the first one
      too.
