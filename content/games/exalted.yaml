# What kitgen needs to know of Exalted Modern before it reads any rule.
title: Exalted Modern
paperwork: Tonight only
default_district: city-centre
sides: {pursuer: Predator, quarry: Prey}
scale: Skills are whole pools of dice, such as 6.
damage_key: [wounds, Wounds]
person_keys: [willpower, motes, stunt, charms, extras]
round_word: turn
distance_unit: yards
extra_pieces: [seats, manoeuvres]
options:
  - {name: skid, summary: A driver’s first botch costs Lead and Speed instead of the chase, on_foot: false}
  - {name: margin, summary: "A card moves the Lead less, and the winning margin is added", on_foot: false}
  - {name: convoy, summary: "Several Predators, each with its own Lead, and escorts for the Prey", convoy: true, on_foot: false}
  # Layers. The full level has them all, and `without` is what the source level has in their place.
  - name: crews
    summary: Passengers take seats and do jobs, in place of initiative and the dodge
    on_foot: false
    without: {seats: null, dice.passenger: 0}
  - name: twists
    summary: Cards bend the rules, and no chase ends in its first turns
    on_foot: false
    needs: ways
    without: {twists: null, sheltered_stretches: 0}
  - name: ways
    summary: A bold and a careful way through each obstacle
    on_foot: false
    without: {two_ways: false, obstacles.careful.dice: 0, obstacles.careful.danger: 0, obstacles.careful.lengths: 0}
  - name: push
    summary: Easing off, and ground lost for not rolling
    on_foot: false
    without: {ease_off: null, lead.concede: 0}
