# What kitgen needs to know of SLA Industries BRP before it reads any rule.
title: SLA Industries BRP
paperwork: Blueprint News file
default_district: downtown
sides: {pursuer: Pursuer, quarry: Quarry}
scale: Skills are percentages, such as 60.
round_word: round
distance_unit: metres
extra_pieces: [seats, weapons, responses]
options:
  - {name: driver-skill, summary: "Even unrated drivers roll a Drive skill, adjusted by Handling", on_foot: false}
  - {name: surge, summary: A Special or Critical win shifts two bands}
  - {name: double-damage, summary: "A fumble doubles collision damage, instead of rolling it twice"}
  - {name: convoy, summary: "Several vehicles or runners a side: escorts block, and pursuers box in", convoy: true}
  - {name: weapons, summary: "Mounted and hand-held fire, by band and arc", on_foot: false}
  - {name: altitude, summary: "Flyers climb over obstacles, and meet others", deals: air, on_foot: false}
  - {name: heat, summary: "Crashes, gunfire and endangered crowds bring the law", on_foot: false}
  - {name: bail-out, summary: A quarry that is wrecked or run down carries on afoot, on_foot: false, getaway: true}
  # Layers. The full level has them all, and `without` is what the source level has in their place.
  - name: crews
    summary: Passengers take seats and do jobs, and friends on foot help
    without: {seats: null, passenger_bonus: 0, foot.help_bonus: 0}
  - name: twists
    summary: Cards bend the rules, forks change hands, and no chase ends in its first rounds
    needs: ways
    without: {twists: null, gainer_picks_fork: false, sheltered_stretches: 0}
  - name: ways
    summary: A bold and a careful way through each obstacle
    without: {two_ways: false, careful_bonus: 0}
  - name: push
    summary: Floor it, ramming, a bonus for Neutral, and a second drop in condition
    without: {floor_it_bonus: 0, rams: false, neutral_bonus: 0, condition_drops.second: null}
