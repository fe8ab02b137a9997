# Four games that suit most tables. A GM's own is an entry like these, in any content file.
games:
  - name: d20
    text: A d20 plus a bonus, and the higher total wins.
    test: total
    dice: 1d20
    typical: 4
    skills: {drive: Driving, agility: Acrobatics, endurance: Athletics, nerve: Nerve, spot: Perception}

  - name: d100
    text: A d100 at or under a percentage.
    test: under
    dice: 1d100
    typical: 50
    skills: {agility: Athletics, nerve: Composure, spot: Notice}

  - name: 2d6
    text: Two d6 plus a small bonus, and the higher total wins.
    test: total
    dice: 2d6
    typical: 1

  - name: d6 pool
    text: A handful of d6, in which each 5 or 6 is a success.
    test: pool
    dice: d6
    success: 5
    typical: 7
