# The present day, and the words of every game that is written as data.
title: The present day
paperwork: Case file
default_district: city-centre
sides: {pursuer: Pursuer, quarry: Quarry}
scale: A grade is steps above an ordinary driver.
round_word: round
distance_unit: metres
extra_pieces: []
options: []
