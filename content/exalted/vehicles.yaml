# One asterisk after Control halves traffic penalties, and two halve environment penalties.
# A plus after Size halves the soak that passengers get.
system: exalted
vehicles:
  - name: Bug
    control: +1
    max_speed: 9
    acceleration: 3
    size: Small
    resources: 2
    traits: [Enclosed, Common, Agile]
    icon: car-hatchback
    notes: Fits where nothing else will.
  - name: Four Door
    control: -0
    max_speed: 9
    acceleration: 2
    size: Medium
    resources: 2
    traits: [Enclosed, Common]
    icon: car
    notes: No witness can ever describe it.
  - name: Sports Car
    control: +1
    max_speed: 12
    acceleration: 3
    size: Medium
    resources: 3
    traits: [Enclosed, High-Performance]
    icon: car-convertible
    notes: Low, loud and afraid of kerbs.
  - name: Luxury Car
    control: +2
    max_speed: 11
    acceleration: 4
    size: Medium
    resources: 4
    traits: [Enclosed]
    icon: car-side
    notes: Corners without spilling a drop.
  - name: Motorcycle
    control: -1*
    max_speed: 13
    acceleration: 4
    size: V.Small+
    resources: 2
    traits: [Open, Agile, Exposed Rider]
    icon: motorbike
    notes: One mistake is all you get.
  - name: Police Car
    control: -1
    max_speed: 12
    acceleration: 3
    size: Medium
    resources: 4
    traits: [Enclosed, Sirens]
    icon: car-emergency
    notes: All engine; keep it on the big roads.
  - name: SUV
    control: -2**
    max_speed: 10
    acceleration: 2
    size: Large
    resources: 3
    traits: [Enclosed, Offroad, High Centre of Gravity]
    icon: car-estate
    notes: Treats the road as advice.
  - name: Speed Racer
    control: +2
    max_speed: 18
    acceleration: 5
    size: Medium
    resources: 5
    traits: [Enclosed, High-Performance]
    seats: 2
    icon: car-sports
    notes: Sets a pace that breaks other engines.

  # The source stops here. These are kitgen's own.
  - name: Big Rig
    control: -2
    max_speed: 8
    acceleration: 1
    size: Very Large
    resources: 4
    traits: [Enclosed, Sluggish, High Centre of Gravity]
    cover: 3
    seats: 4
    icon: truck
    notes: Eighteen wheels, and it wins every ram.
  - name: Armoured Car
    control: -1
    max_speed: 8
    acceleration: 2
    size: Large
    resources: 4
    traits: [Enclosed, Armoured, Sluggish]
    icon: van-utility
    notes: A bank vault with a steering wheel.
