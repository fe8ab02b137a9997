# What passengers do. Every seat is a ruling, and its effects are in the units of rules.yaml.
system: sla
rules:
  seats:
    Navigator:
      skill: navigate
      icon: map-marker-path
      remote: true
      jobs:
        Call: {quote: "Left here. No, my left!", passed: {notches: 1}, failed: {notches: -1}}
        Gamble: {quote: There used to be a way through., passed: {stakes: 1}, failed: {rival_stakes: 1}}
    Lookout:
      skill: spot
      icon: binoculars
      jobs:
        Harry: {quote: Get the lamp in their eyes., passed: {rival_notches: -2}, failed: {scrapes: 1}}
        Brace: {quote: Hold on to something!, when: obstacle, passed: {helps: true, braced: true}, failed: {notches: -1}}
    Mechanic:
      skill: repair
      icon: wrench
      jobs:
        Overdrive: {quote: That seal was only a warranty thing., needs_driving: true, always: {scrapes: 1}, passed: {notches: 2}}
        Patch: {quote: "Keep it level, I’m going out there.", passed: {mends: 1}, failed: {notches: -1}}
    Gunner:
      skill: shoot
      icon: pistol
      jobs:
        Shoot: {quote: Every round comes out of our fee., shoots: true, failed: {notches: -2}}
        Pin Down: {quote: Heads down or heads off., passed: {rival_stakes: -1}, failed: {notches: -2, scrapes: 1}}
