districts:
  - name: Suburbia
    text: Identical houses on identical crescents, with a mall at the end of each.
    setting: sla
    law: steady
    suits: [Common, Enclosed]
    unsuited: [Railbound]
    plan: cul-de-sacs
    density: medium
    water: pools
    parks: 10
    features: [malls]
    roads:
      alley: {name: Service Lane, share: 2}
      street: {name: Crescent, share: 5}
      arterial: {name: Parkway, share: 4}
      skyway: {name: Expressway, share: 2}
    localities: [Contentment Hills, Loyalty Meadows, Estate 114, Pleasant Prospect, Dividend Park, Harmony Rise,
      Evergreen Phase Two, Gratitude Green]
    exits: [Orbital, Estate Gate, Phase Three, Downtown Ramp, Commuter Link, Retail Park]
    foot_exits: [School Bus, Gap in the Fence, Sale Crowd, Idling Saloon, Cycle Path, Commuter Tram]
    landmarks:
      - {name: MegaMall, icon: shopping}
      - {name: Show Home, icon: home}
      - {name: Drive-Thru, icon: hamburger}
      - {name: Loyalty School, icon: school}
      - {name: Car Wash, icon: car-wash}
      - {name: Bowl-a-Rama, icon: bowling}
      - {name: Plastic Oaks, icon: tree}
      - {name: Wellness Clinic, icon: hospital-box}
      - {name: Gatehouse, icon: boom-gate}
      - {name: Play Zone, icon: slide}
      - {name: Multiplex, icon: movie-open}
      - {name: Fuel Plaza, icon: gas-station}
      - {name: Self Store, icon: garage}
      - {name: Water Tower, icon: water}
      - {name: Commuter Halt, icon: train}
      - {name: Garden Centre, icon: flower}
      - {name: Watch Post, icon: cctv}
      - {name: Leisure Dome, icon: swim}
      - {name: Pet Clinic, icon: paw}
      - {name: Crematorium, icon: fire}
      - {name: Mini Golf, icon: golf}
      - {name: Recycling Point, icon: recycle}
      - {name: Pizza Barn, icon: pizza}
      - {name: Dish Farm, icon: satellite-uplink}
    foot_landmarks:
      - {name: Food Court, icon: hamburger}
      - {name: Show Kitchen, icon: stove, road: interior}
      - {name: Car Port, icon: garage, road: pavement}
      - {name: Paddling Pool, icon: pool}
      - {name: TV Lounge, icon: television, road: interior}
      - {name: Trolley Bay, icon: cart, road: pavement}
      - {name: Barbecue, icon: grill}
      - {name: Crèche, icon: teddy-bear}
      - {name: Dog Run, icon: dog-side}
      - {name: Garden Shed, icon: shovel}
      - {name: Satellite Dish, icon: satellite-uplink, road: roof}
      - {name: Loft Window, icon: window-closed-variant, road: roof}
      - {name: Tree House, icon: tree, road: roof}
      - {name: Greenhouse, icon: greenhouse}
      - {name: Utility Room, icon: washing-machine, road: interior}
      - {name: Hot Tub, icon: hot-tub}
      - {name: Gnome Corner, icon: mushroom}
      - {name: Home Gym, icon: dumbbell}
      - {name: Sandpit, icon: pail}
      - {name: Porch Camera, icon: cctv}
      - {name: Bike Rack, icon: bicycle}
    conditions:
      - name: Prime time
        text: Everyone is indoors, and every window flickers the same blue.
        weather: clear
      - name: School run
        text: Identical family cars are double-parked outside every gate.
        weather: clear
        severity: minor
        kind: traffic
      - name: Sale weekend
        text: The queues for the mall reach back through half the estate.
        weather: clear
        severity: minor
        kind: traffic
      - name: Curtains twitching
        text: The residents’ committee is phoning in every turn that the quarry makes.
        weather: clear
        kind: opposition
        pursuer: advantage
      - name: All the same
        text: The street signs are down for cleaning, and only the quarry knows one crescent from the next.
        weather: clear
        quarry: advantage
      - name: Noise complaint
        text: Estate security takes a dim view of sirens, and keeps getting in the way.
        weather: clear
        kind: opposition
        pursuer: disadvantage
      - name: Fresh tarmac
        text: The whole estate was resurfaced this morning, and it grips like a racetrack.
        weather: clear
        pursuer: advantage
        quarry: advantage
