# How non-player drivers and passengers choose. The playtest follows this, and the GM's pages print it.
system: exalted
rules:
  tactics:
    shaky: 5
    willpower_below: 8
    motes: 2
    late: 2
    hurt: 1
    exposed: 1
    least_pool: 5
    jobs:
      Gamble: ahead
      Call: always
      Brace: always
      Harry: always
      Patch: hurt
      Overdrive: always
      Shoot driver: exposed
      Shoot tyre: late
      Shoot car: always
      Take Aim: always
    styles:
      reckless: {favours: Pace, care: -2}
      cautious: {care: 2}
      brutal: {favours: Force}
      sly: {favours: Guile}
    tables:
      predator:
        Contact: {lead: 0-2, picks: {Cut Off: 1, Ram: 2-3, Jockey: 4, Tailgate: 5, Box In: 6-10}}
        Near: {lead: 3-5, picks: {Gun It: 1-3, Cut Off: 4-5, Ram: 6-7, Jockey: 8, Tailgate: 9-10}}
        Trailing: {lead: 6-12, picks: {Gun It: 1-4, Herd: 5-6, Jockey: 7, Shortcut: 8-10}}
        Distant: {lead: 13+, picks: {Gun It: 1-2, Redline: 3-6, Herd: 7, Shortcut: 8-10}}
        Last at contact: {lead: 0-2, last: true, picks: {Gun It: 1-5, Jockey: 6-8, Tailgate: 9-10}}
        Last and near: {lead: 3-5, last: true, picks: {Gun It: 1-4, Ram: 5-8, Tailgate: 9-10}}
        Last and far: {lead: 6+, last: true, picks: {Redline: 1-7, Herd: 8, Shortcut: 9-10}}
      prey:
        Contact: {lead: 0-2, picks: {Pull Ahead: 1-5, Fade: 6, Brake Check: 7-8, Bootleg Reverse: 9-10}}
        Near: {lead: 3-5, picks: {Pull Ahead: 1-3, Scatter: 4, Run the Red: 5-8, Bootleg Reverse: 9-10}}
        Trailing: {lead: 6-12, picks: {Pull Ahead: 1-3, Scatter: 4, Run the Red: 5-9, Lure: 10}}
        Distant: {lead: 13+, picks: {Break Away: 1-5, Vanish: 6-10}}
        Last at contact: {lead: 0-2, last: true, picks: {Pull Ahead: 1-9, Fade: 10}}
        Last and near: {lead: 3-5, last: true, picks: {Pull Ahead: 1-2, Run the Red: 3-6, Bootleg Reverse: 7-10}}
        Last and far: {lead: 6+, last: true, picks: {Pull Ahead: 1-3, Lure: 4-10}}
