# The quick chase in Exalted Modern. Figures are dice.
system: exalted
rules:
  quick:
    moves:
      Pace: {hand: paper, beats: Force, gain: 4, styles: [steady, reckless]}
      Force: {hand: rock, beats: Guile, gain: 2, rival_next_bonus: -2, styles: [brutal]}
      Guile: {hand: scissors, beats: Pace, gain: 2, next_bonus: 2, styles: [cautious, sly]}
    beating_bonus: 2
    gap: {name: Lead, spaces: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"], start: "6", catch: "5"}
    finale: double
    notch: 1
    ease: 1
    help_bonus: 2
    gamble: 3
    stranger: 2
    botches: 2
    danger: {minor: 0, strong: 1, severe: 1}
    crash: {alley: 4, street: 6, arterial: 8, skyway: 10}
    stunt: 1
