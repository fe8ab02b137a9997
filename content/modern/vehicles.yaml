# The present day. Handling is in notches from ordinary, hull is damage boxes, and seats include the driver’s.
system: modern
vehicles:
  - name: Hire Car
    type: Four-door saloon
    size: Medium
    handling: 0
    hull: 28
    seats: 5
    traits: [Enclosed, Common]
    icon: car
    notes: Taken out in the name of somebody who died in infancy. Must be returned with a full tank.
  - name: Borrowed Hatchback
    type: Small hatchback
    size: Small
    handling: +1
    hull: 24
    seats: 4
    traits: [Enclosed, Common, Agile]
    icon: car-hatchback
    notes: Goes down steps, along pavements and through most doors. Somebody’s aunt needs it back by six.
  - name: Muscle Car
    type: Two-door coupé
    size: Medium
    handling: 0
    hull: 32
    seats: 4
    traits: [Enclosed, High-Performance]
    icon: car-sports
    notes: Seven litres of engine and the brakes of a pram. Has lost five hubcaps in a single chase.
  - name: Midlife Crisis
    type: Mid-engined supercar
    size: Medium
    handling: +2
    hull: 20
    seats: 2
    traits: [Enclosed, High-Performance]
    icon: car-sports
    notes: The boot holds one diamond. Every witness will remember it for life.
  - name: Plain Van
    type: Panel van
    size: Large
    handling: -1
    hull: 32
    seats: 6
    traits: [Enclosed, Common, High Centre of Gravity]
    icon: van-utility
    notes: A plumber’s on one side and a florist’s on the other, so that the statements never agree.
  - name: Patrol Car
    type: Police saloon
    size: Medium
    handling: 0
    hull: 28
    seats: 5
    traits: [Enclosed, Sirens]
    icon: car-emergency
    notes: The back doors open only from outside, which is worth remembering before you all pile in.
  - name: City Taxi
    type: Licensed taxi
    size: Medium
    handling: 0
    hull: 28
    seats: 5
    traits: [Enclosed, Common, Agile]
    icon: taxi
    notes: Nobody looks twice, whatever it does. The driver has waited years to be told to follow somebody.
  - name: Courier’s Bike
    type: Street motorcycle
    size: Small
    handling: +1
    hull: 20
    seats: 2
    traits: [Open, Agile, Exposed Rider]
    icon: motorbike
    notes: Comes with a helmet and a clipboard, which between them will get you into any building.
  - name: Farm Pickup
    type: Working pickup
    size: Medium
    handling: -1
    hull: 32
    seats: 5
    traits: [Enclosed, Offroad, Common]
    icon: car-pickup
    notes: Has been on fire, in a river and under a bull. Two of the seats are bales.
  - name: Bodyguards’ Wagon
    type: Blacked-out SUV
    size: Large
    handling: 0
    hull: 32
    seats: 6
    traits: [Enclosed, Offroad, High Centre of Gravity]
    icon: car-estate
    notes: Built to cross deserts, and has so far mounted one kerb. Usually found in threes.
  - name: Embassy Limousine
    type: Stretched limousine
    size: Large
    handling: -1
    hull: 36
    seats: 6
    traits: [Enclosed, Armoured]
    icon: car-limousine
    notes: Legally a small piece of another country, and corners like one.
  - name: Wages Truck
    type: Armoured van
    size: Large
    handling: -2
    hull: 40
    seats: 4
    traits: [Enclosed, Armoured, Sluggish]
    icon: van-utility
    notes: Proof against everything but a driver with debts. A sticker says that the crew cannot open the safe.
