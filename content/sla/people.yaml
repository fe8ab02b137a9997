# Ready opponents, from hopeless to terrifying. Ratings are percentages.
system: sla
people:
  - name: Panicking Clerk
    notes: Has stolen one file, and is still wearing the visitor’s badge.
    drive: 25
    agility: 30
    stealth: 35
    endurance: 25
    nerve: 15
    navigate: 30
    spot: 35
    repair: 15
    shoot: 10
    hp: 9
    style: cautious
    weapon: Sidearm
    icon: briefcase

  - name: Teenage Joyrider
    notes: Sits on a cushion to see out, and does not expect to reach twenty anyway.
    drive: 45
    agility: 60
    stealth: 45
    endurance: 40
    nerve: 55
    navigate: 45
    spot: 30
    repair: 25
    shoot: 20
    hp: 10
    style: reckless
    weapon: Sidearm
    traits: [Small, Local]
    icon: run

  - name: Shiver Wheelman
    notes: Eleven hours into the shift, and will not die for what it pays.
    drive: 50
    agility: 40
    stealth: 25
    endurance: 55
    nerve: 50
    navigate: 55
    spot: 45
    repair: 35
    shoot: 45
    hp: 13
    armour: 2
    style: steady
    weapon: Sidearm
    traits: [Burdened]
    icon: police-badge

  - name: Shiver Door Gunner
    notes: Fills in the incident form beforehand, to save time.
    drive: 35
    agility: 40
    stealth: 25
    endurance: 55
    nerve: 50
    navigate: 30
    spot: 55
    repair: 30
    shoot: 60
    hp: 14
    armour: 2
    style: brutal
    weapon: Assault Rifle
    traits: [Burdened]
    icon: ammunition

  - name: Chop Shop Mechanic
    notes: Can change a fuel pump at speed, and probably sold you yours.
    drive: 45
    agility: 40
    stealth: 40
    endurance: 50
    nerve: 45
    navigate: 45
    spot: 50
    repair: 80
    shoot: 25
    hp: 12
    style: cautious
    weapon: Sidearm
    traits: [Local]
    icon: wrench

  - name: Downtown Cabbie
    notes: Knows every street, including the ones that were officially never there.
    drive: 60
    agility: 30
    stealth: 50
    endurance: 40
    nerve: 55
    navigate: 85
    spot: 55
    repair: 45
    shoot: 25
    hp: 11
    style: sly
    weapon: Sidearm
    traits: [Local]
    icon: taxi

  - name: Gang Outrider
    notes: Has the funeral paid for, and wants people to talk about it.
    drive: 55
    agility: 60
    stealth: 50
    endurance: 45
    nerve: 55
    navigate: 55
    spot: 45
    repair: 35
    shoot: 45
    hp: 12
    style: reckless
    weapon: Sidearm
    traits: [Fleet, Local]
    icon: motorbike

  - name: Third Eye Stringer
    notes: Always first at the accident, sometimes by several minutes.
    drive: 55
    agility: 55
    stealth: 55
    endurance: 45
    nerve: 65
    navigate: 60
    spot: 80
    repair: 35
    shoot: 15
    hp: 11
    style: sly
    weapon: Sidearm
    traits: [Fleet]
    icon: video

  - name: Skin Trade Haulier
    notes: Keeps the radio turned up so as not to hear the load.
    drive: 60
    agility: 35
    stealth: 60
    endurance: 60
    nerve: 55
    navigate: 65
    spot: 50
    repair: 55
    shoot: 40
    hp: 15
    style: cautious
    weapon: Sidearm
    icon: truck

  - name: Cannibal Road Chief
    notes: Thinks of a car as a tin.
    drive: 55
    agility: 55
    stealth: 55
    endurance: 75
    nerve: 75
    navigate: 55
    spot: 60
    repair: 45
    shoot: 45
    hp: 18
    armour: 1
    style: brutal
    weapon: Assault Rifle
    traits: [Large, Local]
    icon: bone

  - name: DarkNight Marksman
    notes: Was turned down by the company twice, and is a better shot than either interviewer.
    drive: 45
    agility: 55
    stealth: 70
    endurance: 50
    nerve: 60
    navigate: 45
    spot: 70
    repair: 40
    shoot: 80
    hp: 13
    armour: 1
    style: sly
    weapon: Assault Rifle
    icon: crosshairs

  - name: Frother on the Red
    notes: Four doses in, and experiencing the chase as a piece of music.
    drive: 60
    agility: 70
    stealth: 15
    endurance: 80
    nerve: 95
    navigate: 25
    spot: 35
    repair: 15
    shoot: 55
    hp: 18
    armour: 2
    style: reckless
    weapon: Assault Rifle
    traits: [Fleet]
    icon: needle

  - name: Wraith Tracker
    notes: Could have ended this ten minutes ago, but is having a lovely time.
    drive: 60
    agility: 85
    stealth: 80
    endurance: 55
    nerve: 60
    navigate: 70
    spot: 90
    repair: 30
    shoot: 70
    hp: 12
    armour: 1
    style: sly
    weapon: Assault Rifle
    traits: [Fleet]
    icon: paw

  - name: Rogue Stormer
    notes: Two years old, three metres tall, and has just learned the word no.
    drive: 45
    agility: 55
    stealth: 15
    endurance: 90
    nerve: 85
    navigate: 30
    spot: 45
    repair: 20
    shoot: 65
    hp: 24
    armour: 3
    style: brutal
    weapon: Assault Rifle
    traits: [Large]
    icon: arm-flex

  - name: Prime-Time Contract Killer
    notes: Will not finish anybody off until after the adverts.
    drive: 80
    agility: 75
    stealth: 35
    endurance: 75
    nerve: 85
    navigate: 50
    spot: 65
    repair: 30
    shoot: 80
    hp: 19
    armour: 4
    style: brutal
    weapon: Assault Rifle
    icon: television

  - name: Cloak Division Driver
    notes: Knows where you are going, and has already been there and spoken to your mother.
    drive: 90
    agility: 70
    stealth: 85
    endurance: 75
    nerve: 95
    navigate: 85
    spot: 85
    repair: 55
    shoot: 80
    hp: 16
    armour: 3
    style: steady
    weapon: Sidearm
    icon: incognito
