# The options of `kitgen odds sla` and `kitgen round sla`. kitgen/cli/game_commands.py describes the format.
odds:
  help: The odds of a round and of a whole chase, on a clear, endless road.
  each_side:
    - {name: "", field: vehicle, metavar: X, required: true, help: "A vehicle, or a target number."}
    - &edge {name: edge, choices: [advantage, normal, disadvantage], default: normal, help: The side's edge.}
    - {name: approach, choices: [aggressive, neutral, evasive], defaults: [aggressive, evasive], help: The side's approach.}
  options:
    - {name: start, choices: [engaged, close, far], help: "The opening band. [default: close]"}
  shared: [with]

round:
  help: Resolve one round. By default the road is clear and endless.
  each_side:
    - {name: approach, choices: [aggressive, neutral, evasive, floor-it], defaults: [aggressive, evasive], help: The side's approach.}
    - *edge
    - {name: modifier, range: [-100, 100], default: 0, help: Percent to add to the side's tests.}
    - {name: hull, range: [1, null], help: The Hull that it has left.}
    - {name: drive, range: [1, 200], help: Its driver's Drive skill.}
    - {name: job, field: jobs, many: true, metavar: "JOB[:SKILL[:ROLL]]", help: "A passenger's job, such as call:60. Repeat for each."}
    - {name: way, choices: [bold, careful], default: bold, help: The side's way through the obstacle.}
    - {name: aim, choices: [vehicle, drive, occupants], help: "Weapons: what the side shoots at."}
    - {name: stratum, metavar: NAME, help: "Altitude: where the side's flyers start."}
    - {name: move, choices: [dive, hold, climb], default: hold, help: "Altitude: the side's change of height."}
  options:
    - {name: pursuer, field: pursuers, metavar: X, many: true, required: true, help: "A vehicle, or a target number. Repeat for a convoy."}
    - {name: quarry, metavar: X, required: true, help: "A vehicle, or a target number."}
    - {name: escort, field: escorts, metavar: X, many: true, help: "Convoy: an escort of the quarry."}
    - {name: band, field: bands, choices: [engaged, close, far], many: true, help: "The band now. Repeat for each pursuer. [default: close]"}
    - {name: rolls, metavar: "A,B", help: "The kept results: each pursuer's, the quarry's, each escort's."}
    - {name: road, choices: &roads [alley, street, arterial, skyway], help: "The road, which sets the speed."}
    - {name: from-road, choices: *roads, help: "Last round's road, which may call for a control test."}
    - {name: obstacle, metavar: NAME|SEVERITY, help: Play an obstacle round.}
    - {name: ram, default: false, help: A winner at Engaged rams instead of shifting.}
    - {name: overhead, metavar: NAME|SEVERITY, help: "Altitude: the air card."}
    - {name: heat, range: [0, null], help: "Heat: where the track stands."}
    - {name: law, choices: [none, slow, steady, swift], default: steady, help: "Heat: the district's law."}
    - {name: blame, choices: [pursuer, quarry], default: quarry, help: "Heat: the side that the law is after."}
  shared: [with, seed]
