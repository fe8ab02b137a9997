# The words of the box's page for the GM.

# What a driver's rating is, by system. Any other game's is its driving skill.
ratings:
  sla: their Drive
  exalted: their Wits + Drive

# Each table has a row for every face of a d12. A hook comes after what the players do in it.
worlds:
  sla:
    hooks:
      - Chase: A courier has bolted with a company crate, and the crate has started giving directions.
      - Chase: A soap star has read Friday’s script, and noticed that Props has not ordered a fake knife.
      - Run: Your squad number was typed in the box marked Target, and it can be put right in six to eight weeks.
      - Chase: The only witness has swallowed the evidence, and it dissolves in twenty minutes.
      - Chase: A serial killer has your financier’s head, and it still has to sign your expenses.
      - Run: You are tonight’s surprise guests on a Contract Killer’s show, and the theme tune has begun.
      - Chase: A clerk has left Head Office with the list of next month’s accidents, and you are on page two.
      - Chase: The sector’s wages have just gone past without slowing, with yours among them.
      - Chase: Somebody is robbing clinics in your faces, and getting better ratings than you do.
      - Run: You opened the wrong door for two seconds, and a quiet person would like to know who looked longest.
      - Chase: A tenant is three payments behind on a pair of legs, and has one of them on the accelerator.
      - Run: The thing in the sewer had an egg, one of you thought that it would sell, and it has a mother.
    opponents:
      - {name: Dov Marrow, line: "A Karma courier who wants the knocking in the back to stop."}
      - {name: Auntie Needles, line: "A serial killer, stuck on page six, who wants a theme tune."}
      - {name: Bailiff Grice, line: "Collects for the ammunition, and wants a kidney each."}
      - {name: Agent Meek, line: "Of Cloak Division. Wants no witnesses, and to be home by ten."}
      - {name: Johnny Abattoir, line: "A fading Contract Killer who needs a death before the adverts."}
      - {name: Gentle Henry, line: "A Stormer, aged one, who wants to go home to a wife he remembers."}
      - {name: Trooper Oake, line: "A Shiver with six voices, who wants to get back to the others."}
      - {name: Vesna Kroll, line: "A DarkNight rep who wants one more live demonstration."}
      - {name: Mad Morag, line: "A Frother who wants her cousin’s body back from the company."}
      - {name: Static Annie, line: "A pirate announcer who wants to finish tomorrow’s arrest list."}
      - {name: Maud Kettering, line: "A clerk, dead since March, who wants to keep the flat."}
      - {name: Uncle Marrowbone, line: "A cannibal chief with sixty to feed, who was promised you."}
    places:
      - {start: An all-night noodle bar, exit: The last Gauss train}
      - {start: A repossession clinic, exit: A struck-off surgeon’s cellar}
      - {start: The set of a soap opera, exit: A pirate transmitter}
      - {start: A Shiver station house, exit: "The sector gate, closing"}
      - {start: The queue at the BPN hall, exit: A lift to Lower Downtown}
      - {start: A flooded pump room, exit: The only dry stairwell}
      - {start: A company crematorium, exit: The pie factory’s back door}
      - {start: "A penthouse, after the party", exit: An unlit landing pad}
      - {start: A quarantined freighter, exit: A tenement full of cousins}
      - {start: A sponsor’s product launch, exit: The edge of camera range}
      - {start: Head Office’s post room, exit: A door that was not there}
      - {start: "A school, on selection day", exit: A crack in the Wall}

  exalted:
    hooks:
      - Chase: The god of lost keys has had an offer for one that was lost on purpose.
      - Chase: The river has packed its things, and is leaving town in something that drips.
      - Chase: One of you prayed for something unforgivable, and the courier has already collected it.
      - Run: It was only a small miracle, but somebody filmed it, and the Wyld Hunt has seen the film.
      - Run: You parked on a shrine, and the fine is your firstborn, halved if paid promptly.
      - Chase: It has been Tuesday for three days, and the clock responsible has just been driven past.
      - Chase: Your sword from a former life got tired of waiting, and has left the museum with an intern.
      - Run: You have won October at cards, and the house would like a rematch.
      - Chase: A pickpocket has lifted your name, and is on the way to confess to something with it.
      - Chase: Death’s taxi has picked up your sister, on a docket that is plainly forged.
      - Run: A stranger asked you to hold a peach, and now a customs officer with a mane is gaining on you.
      - Chase: The bank is moving the luck god from its basement, and everyone it passes finds a coin.
    opponents:
      - {name: Auntie Fob, line: "God of lost keys, who wants one prayer with no swearing in it."}
      - {name: Peleps Arden, line: "Of the Wyld Hunt. Wants you dead while you are still good."}
      - {name: Warden Ninefold, line: "Heaven’s traffic warden, who needs one conviction to keep the post."}
      - {name: Miss Gossamer, line: "A faerie sleep doctor who wants your dreams over the border."}
      - {name: Cynis Adair, line: "An heir who sets fire to restaurants, and wants Granny’s pardon."}
      - {name: Tom Brindle, line: "Your cat, until today. Wants to stop you remembering something."}
      - {name: Clerk Violet, line: "Of the Bureau of Endings. Wants you under a piano by a quarter past."}
      - {name: Hitcher Joe, line: "A ghost who missed an exit in 1974, and wants company."}
      - {name: Vivian Brass, line: "Hell’s recruiter, one signature short of buying back her own."}
      - {name: Captain Crisp, line: "A cereal mascot, accidentally divine, who wants the box back."}
      - {name: Pale Lucian, line: "A friend whom you buried, who wants you to keep in touch."}
      - {name: Mother Ember, line: "A dragon, folded small for now, who wants her egg."}
    places:
      - {start: A shrine behind a launderette, exit: Heaven’s goods entrance}
      - {start: The museum’s First Age room, exit: A tomb under a roundabout}
      - {start: A dynasty’s country club, exit: A monastery with a helipad}
      - {start: The lost property office, exit: A door under the reservoir}
      - {start: "A crossroads, on audit day", exit: The edge of a god’s parish}
      - {start: A sleep clinic, exit: A ring of toadstools}
      - {start: "A funeral, going badly", exit: The ferry for the dead}
      - {start: The vault of an old bank, exit: The racecourse}
      - {start: A casino for small gods, exit: The last day of the month}
      - {start: "A noodle stall, 900 years old", exit: "A manse, let as flats"}
      - {start: A motel that is a mirage, exit: The first running water}
      - {start: A wedding at the harbour, exit: Ground that was never sea}

  modern:
    hooks:
      - Chase: The one who was only there to hold the bags has driven off with the bags.
      - Run: You robbed the smallest bank in the county, and it turns out to be where the mob keeps everything.
      - Chase: A volunteer litter picker has just tidied away your best spy’s dead drop.
      - Chase: The ransom has been collected by the hostage, who looks very well.
      - Chase: Your client has made it up with the victim, but the assassin does not carry a phone.
      - Run: The valet gave you the wrong keys, and somebody in the boot is asking if you are nearly there.
      - Chase: The defector has had second thoughts, and is going back for the dog.
      - Run: Your boxer was paid to go down in the fifth, and has accidentally won in the fourth.
      - Chase: The car that you built out of the gold has been towed away and sold for three hundred.
      - Chase: The friend who owes you most has been spotted at the back of their own funeral.
      - Run: The detective who has hunted you for years retires in an hour, and you delivered the cake yourselves.
      - Chase: The last ballot box of a very close election has just left in the wrong direction.
    opponents:
      - {name: Lennie Sharples, line: "Your own lookout, who wants a larger share: all of it."}
      - {name: Inspector Maddern, line: "Retires today, and wants one arrest to put in the speech."}
      - {name: Mister Lamb, line: "A contract killer who wants to finish up and buy some milk."}
      - {name: Maureen Platt, line: "A sleeper agent, woken by mistake, who wants to be of use."}
      - {name: Uncle Carmine, line: "Banks for the mob, and wants it all back before the count."}
      - {name: Colonel Dravic, line: "A homesick defector who wants some proper bread."}
      - {name: Honor Quaife, line: "A forger who wants her masterpiece back, to fix the thumb."}
      - {name: Bernice Gault, line: "A process server in a false beard, who wants to touch your hand."}
      - {name: Sergeant Kolb, line: "Keeps the evidence room, and wants nobody to taste the cocaine."}
      - {name: Kit Ashgrove, line: "An heir, self-kidnapped, who wants to know what the family bid."}
      - {name: Ma Brannigan, line: "A ruined bookmaker who wants somebody to show the investors."}
      - {name: Assessor Quill, line: "An insurance sleuth who wants ten per cent of what you carry."}
    places:
      - {start: A bank’s back wall, exit: A car wash with two doors}
      - {start: An embassy garden party, exit: "The border, until six"}
      - {start: "A pawnshop, after hours", exit: A trawler with its engine on}
      - {start: The courthouse steps, exit: An airstrip with one plane}
      - {start: A gangster’s wedding, exit: A convent that asks nothing}
      - {start: A casino’s kitchens, exit: The last car ferry}
      - {start: "A motel, room 12", exit: The county line}
      - {start: A police auction, exit: A scrapyard’s crusher}
      - {start: A prison laundry, exit: A furniture lorry’s ramp}
      - {start: The weigh-in for a title fight, exit: "A football crowd, coming out"}
      - {start: A left-luggage office, exit: The night train’s last coach}
      - {start: A safe house that is not, exit: A newspaper’s loading bay}
