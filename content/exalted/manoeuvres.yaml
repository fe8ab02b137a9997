# The source names some manoeuvres and gives none any numbers, so everything here is a ruling.
system: exalted
rules:
  styles:
    Pace: {beats: Force, dice: 2, icon: speedometer, text: You cannot hit what you cannot reach.}
    Force: {beats: Guile, dice: 2, icon: hammer, text: Tricks need room and time.}
    Guile: {beats: Pace, dice: 2, icon: drama-masks, text: A driver going flat out overshoots.}

  manoeuvres:
    Gun It:
      side: predator
      style: Pace
      text: Drop a gear, flatten the pedal and reel them in.
      icon: speedometer
      dice: +1
      speed: +2
      gain: 5
    Redline:
      side: predator
      style: Pace
      text: Bury the needle. The engine can complain later.
      icon: engine
      lead: 6+
      speed: +4
      strain: 2
      gain: 9
    Cut Off:
      side: predator
      style: Pace
      text: Get a nose ahead and swing across their bonnet.
      icon: call-merge
      lead: 0-5
      dice: -2
      speed: +1
      crashes: true
      finishes: true
    Herd:
      side: predator
      style: Force
      text: Loom in one mirror until they turn the way you want.
      icon: directions-fork
      lead: 3+
      gain: 5
      rattles: 1
      steers: true
    Ram:
      side: predator
      style: Force
      text: Put your bumper through their tail lights.
      icon: car-traction-control
      lead: 0-5
      gain: 3
      hits: 13
      recoil: 7
      rams: true
    Jockey:
      side: predator
      style: Force
      text: Hold her level and give your gunner a clean line.
      icon: crosshairs
      lead: 0-12
      against: speed
      gain: 2
      readies: 2
      steadies: 3
    Shortcut:
      side: predator
      style: Guile
      text: Through the car park, down the steps and out beside them.
      icon: map-marker-path
      lead: 6+
      dice: -1
      danger: 1
      against: speed
      gain: 8
    Tailgate:
      side: predator
      style: Guile
      text: Copy every twitch, lights on full, until their nerve goes.
      icon: car-light-high
      lead: 0-12
      gain: 4
      rattles: 2
    Box In:
      side: predator
      style: Guile
      text: Take away their exits one by one, without a scratch.
      icon: arrow-collapse-all
      lead: 0-2
      dice: -1
      speed: -2
      finishes: true

    Pull Ahead:
      side: prey
      style: Pace
      text: Find a clear lane and put your foot down.
      icon: speedometer
      dice: +1
      speed: +2
      gain: 3
    Fade:
      side: prey
      style: Pace
      text: Wring the engine’s neck and dwindle to a dot.
      icon: engine
      lead: 0-12
      speed: +4
      strain: 2
      gain: 8
    Break Away:
      side: prey
      style: Pace
      text: One long straight, and the mirror is empty.
      icon: flag-checkered
      lead: 13+
      dice: +1
      speed: +2
      finishes: true
    Brake Check:
      side: prey
      style: Force
      text: Stand on the brakes and let them eat your bumper.
      icon: car-brake-alert
      lead: 0-5
      speed: -2
      gain: 3
      hits: 10
      recoil: 7
    Scatter:
      side: prey
      style: Force
      text: Clip the bins, the cones and the fruit stall into their path.
      icon: traffic-cone
      lead: 3+
      gain: 3
      rattles: 3
    Run the Red:
      side: prey
      style: Force
      text: Lean on the horn and make the cross traffic their problem.
      icon: traffic-light
      lead: 3+
      dice: -1
      danger: 1
      against: speed
      gain: 6
    Lure:
      side: prey
      style: Guile
      text: Signal left, go right, and draw them on to your kind of road.
      icon: directions-fork
      lead: 3+
      speed: -1
      gain: 4
      steers: true
    Bootleg Reverse:
      side: prey
      style: Guile
      text: Handbrake, half a spin, and wave as they go past.
      icon: arrow-u-down-left-bold
      lead: 0-5
      dice: -1
      speed: -4
      gain: 7
    Vanish:
      side: prey
      style: Guile
      text: Round a corner, into a garage, lights off. Breathe.
      icon: garage-variant
      lead: 13+
      dice: -1
      speed: -2
      against: speed
      finishes: true
