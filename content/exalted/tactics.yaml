# How non-player drivers and passengers choose. The playtest follows this, and the GM's pages print it.
system: exalted
rules:
  tactics:
    shaky: 5
    willpower_below: 6
    motes: 2
    late: 2
    hurt: 1
    exposed: 1
    least_pool: 5
    jobs:
      Gamble: ahead
      Call: always
      Harry: always
      Brace: always
      Patch: hurt
      Overdrive: always
      Shoot driver: exposed
      Shoot tyre: late
      Shoot car: always
      Jockey: always
    styles:
      reckless: {favours: Pace, care: -2}
      cautious: {care: 2}
      brutal: {favours: Force}
      sly: {favours: Guile}
    tables:
      predator:
        Contact: {lead: 0-2, picks: {Cut Off: 1-2, Ram: 3-4, Jockey: 5, Tailgate: 6, Box In: 7-10}}
        Near: {lead: 3-5, picks: {Gun It: 1-2, Cut Off: 3-4, Ram: 5-7, Tailgate: 8-10}}
        Trailing: {lead: 6-12, picks: {Gun It: 1-3, Redline: 4, Herd: 5-7, Shortcut: 8-9, Tailgate: 10}}
        Distant: {lead: 13+, picks: {Redline: 1-4, Herd: 5-7, Shortcut: 8-10}}
        Last at contact: {lead: 0-2, last: true, picks: {Gun It: 1-3, Jockey: 4-10}}
        Last and near: {lead: 3-7, last: true, picks: {Gun It: 1-5, Herd: 6-8, Tailgate: 9-10}}
        Last and far: {lead: 8+, last: true, picks: {Redline: 1-7, Shortcut: 8-10}}
      prey:
        Contact: {lead: 0-2, picks: {Pull Ahead: 1-3, Fade: 4, Brake Check: 5-7, Bootleg Reverse: 8-10}}
        Near: {lead: 3-5, picks: {Pull Ahead: 1-2, Fade: 3, Brake Check: 4-5, Scatter: 6, Lure: 7-8, Bootleg Reverse: 9-10}}
        Trailing: {lead: 6-12, picks: {Pull Ahead: 1-3, Fade: 4, Scatter: 5-6, Run the Red: 7, Lure: 8-10}}
        Distant: {lead: 13+, picks: {Break Away: 1-4, Scatter: 5-6, Vanish: 7-10}}
        Last at contact: {lead: 0-2, last: true, picks: {Pull Ahead: 1-7, Brake Check: 8-10}}
        Last and clear: {lead: 3-12, last: true, picks: {Pull Ahead: 1-4, Run the Red: 5-7, Lure: 8-10}}
