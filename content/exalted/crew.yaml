# People, their jobs and their guns. Willpower and dice for motes are Exalted's own, and the rest are rulings.
system: exalted
rules:
  units: {notch: 1, step: 3, scrape: 2, hit: 3, brink: 5, mend: 2, braced: 1, near: 12}

  crew:
    stunt: 2 # what the playtest gives the players
    most_from_jobs: 3
    pool: 6
    difficulty: 3
    willpower: 3
    motes_a_die: 1
    health: -0/-1/-1/-2/-2/-4/Incapacitated
    wheel: 3
    seats: 5
    extras: {most_dice: 3}

  seats:
    Navigator:
      skill: navigate
      icon: compass-outline
      remote: true
      jobs:
        Call: {quote: "Left, left, hard left!", passed: {notches: 2}, failed: {notches: -2}}
        Gamble: {quote: I know a way. Probably., passed: {stakes: 2}, failed: {rival_stakes: 1}}
    Lookout:
      skill: spot
      icon: binoculars
      jobs:
        Harry: {quote: Get the spotlight in their eyes., passed: {rival_notches: -2}, failed: {scrapes: 1}}
        Brace: {quote: Hold on to something!, when: obstacle, passed: {helps: true, braced: true}, failed: {notches: -1}}
    Mechanic:
      skill: repair
      icon: wrench
      jobs:
        Overdrive: {quote: "She’ll hold. Go!", always: {scrapes: 1}, passed: {notches: 3}}
        Patch: {quote: Keep her still a second., passed: {mends: 1}, failed: {notches: -2}}
    Gunner:
      skill: shoot
      icon: pistol
      jobs:
        Shoot: {quote: Cover your ears., shoots: true, failed: {notches: -1}}
        Take Aim: {quote: Let them see the barrel., passed: {rival_notches: -1}, failed: {notches: -1}}

  guns:
    Pistol: {damage: 4, reach: 7}
    Shotgun: {accuracy: +1, damage: 7, reach: 4}
    Submachine Gun: {accuracy: +2, damage: 4, reach: 8}
    Rifle: {accuracy: -1, damage: 7, reach: 20}

  gunfire:
    usual: Pistol
    targets:
      car: {difficulty: 3}
      tyre: {difficulty: 4, rattles: 3}
      driver: {difficulty: 3, rattles: 2}
    steadying_jobs: {Take Aim: 3}

  convoy:
    stagger: 3
    blocked: {rival_notches: -2}
    missed: {hits: 1}
