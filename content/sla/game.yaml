# The quick chase in SLA Industries BRP. Figures are percentages.
system: sla
rules:
  quick:
    moves:
      bold: {bonus: 20, damage: true}
      careful: {}
    gap: {name: Band, spaces: [Engaged, Close, Far], catch: Engaged}
    finale: edge
    notch: 10
    ease: 15
    floor: 65
    gamble: 1
    gamble_bonus: -10
    stranger: 10
    damage: {alley: 1d6, street: 2d6, arterial: 3d6, skyway: 4d6}
    armour_boxes: 3
    most_armour_boxes: 9
    worn_by: [20, 28]
