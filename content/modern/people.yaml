# Ready opponents for the present day, from hopeless to terrifying. A grade is notches above an ordinary driver.
system: modern
people:
  - name: Somebody’s Nephew
    notes: Had to be given a job. Has brought the right mask and the wrong glasses.
    grade: -2
    style: reckless
    icon: account-question

  - name: Bolting Bookkeeper
    notes: Has stolen four million, and still will not use the bus lane.
    grade: -1
    style: cautious
    icon: calculator

  - name: Debt Collectors
    notes: Paid by the visit. They think of the bumper as a way of knocking.
    grade: -1
    style: brutal
    icon: account-group

  - name: Private Eye
    notes: Does divorces, mostly, and has lived in the front seat since doing one at home.
    grade: 0
    style: sly
    icon: magnify

  - name: County Sheriff
    notes: Is up for election, and would like this to end somewhere near a photographer.
    grade: 0
    style: reckless
    icon: police-badge

  - name: Second Secretary
    notes: Is at the embassy to promote folk dancing, and has nine hundred unpaid parking fines.
    grade: 0
    style: cautious
    icon: passport

  - name: Bounty Hunter
    notes: The warrant says nothing about condition. Keeps the receipts for whatever gets hit.
    grade: +1
    style: brutal
    icon: handcuffs

  - name: Robbery Squad Veteran
    notes: Has been eating the same sandwich since the bullion job, and knows where you will go.
    grade: +1
    style: steady
    icon: shield-account

  - name: Uninsurable Stunt Double
    notes: Has died for a dozen film stars. Looks at everything as if it might be a ramp.
    grade: +1
    style: reckless
    icon: movie-open

  - name: Retired Spy
    notes: Seventy-four, with a bag of shopping. Was followed once, in 1983, and still thinks of it.
    grade: +2
    style: sly
    icon: incognito

  - name: Getaway Specialist
    notes: Does not carry a gun, ask a name or help with the bags. Has never heard a siren close to.
    grade: +2
    style: steady
    icon: steering

  - name: Accident Arranger
    notes: Has been first on the scene of forty fatal crashes, and has a clean licence.
    grade: +3
    style: brutal
    icon: skull
