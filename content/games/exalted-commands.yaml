# The options of `kitgen odds exalted` and `kitgen round exalted`. kitgen/cli/game_commands.py describes the format.
odds:
  help: "The odds of one Drive check: a botch, and each count of successes."
  options:
    - {name: pool, range: [1, 100], required: true, help: The dice rolled.}
    - {name: danger, range: [0, 100], default: 0, help: The Danger.}
    - {name: against, range: [1, 100], help: "The other driver's dice, if it is opposed."}

round:
  help: Resolve one turn, with no map rules.
  side_names: [predator, prey]
  each_side:
    - {name: "", field: vehicle, metavar: VEHICLE, required: true, help: The side's vehicle.}
    - {name: manoeuvre, metavar: NAME, help: "The side's card, or 'none' not to roll. [default: its d10 table]"}
    - {name: rolls, metavar: "A,B,...", help: The faces that the driver rolled.}
    - {name: pool, range: [1, 50], help: "Wits + Drive. [default: a table driver's]"}
    - {name: stunt, range: [0, null], default: 0, help: Stunt dice.}
    - {name: edge, choices: [advantage, normal, disadvantage], default: normal, help: The side's edge.}
    - {name: modifier, range: [-50, 50], default: 0, help: "Any other dice: a Charm, or being rattled."}
    - {name: wounds, range: [0, null], default: 0, help: The health levels that its vehicle has lost.}
    - {name: way, choices: [bold, careful], help: "The side's way through the obstacle. [default: a table driver's]"}
    - {name: passenger, default: false, help: A passenger does the obstacle's job.}
    - {name: skidded, default: false, help: "With skid: the driver has used it."}
    - {name: ease-off, default: false, help: "The driver rolls at Danger 0, and loses Lengths."}
    - {name: willpower, default: false, help: "The driver spends Willpower, for one success."}
    - {name: motes, range: [0, null], default: 0, help: The dice that the driver buys with motes.}
    - {name: job, field: jobs, many: true, metavar: "JOB[:POOL]", help: "A passenger's job, such as call:7 or shoot-tyre. Repeatable."}
    - {name: gun, metavar: NAME, help: "The gun of a passenger who shoots. [default: Pistol]"}
  options:
    - {name: lead, range: [0, null], help: "The Lead now. [default: as at the start]"}
    - {name: speed, range: [0, null], help: "The Chase Speed now. [default: as at the start]"}
    - {name: terrain, choices: [open, closed, tight], default: closed, help: The terrain.}
    - {name: obstacle, metavar: NAME|SEVERITY, help: The stretch's obstacle.}
  shared: [with, seed]
