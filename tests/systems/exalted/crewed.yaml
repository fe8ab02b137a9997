system: exalted
pursuers:
  - vehicle: police
    wounds: 1
    driver: {name: Vex, drive: 8, motes: 10}
    crew: [{name: Orrin, spot: 7}, {name: Tally, shoot: 8, weapon: Rifle}]
  - bug
quarry:
  vehicle: suv
  driver: {name: Dov, drive: 9, motes: 12, stunt: 1, style: sly, weapon: Pistol, charms: [{name: Road Unrolls, cost: 4, effect: {steps: 1}}]}
  crew: [Hired Muscle]
escorts: [four door]
