districts:
  - name: Industrial Docks
    text: Cranes, basins and sidings, between walls of containers that move every night.
    setting: sla
    law: slow
    suits: [Large, Sluggish, Railbound]
    plan: yards
    density: dense
    water: basins
    rail: true
    parks: 0
    features: [tanks]
    roads:
      alley: {name: Stack Aisle, share: 4}
      street: {name: Quay Road, share: 4}
      arterial: {name: Haul Road, share: 4}
      skyway: {name: Freight Viaduct, share: 2}
    localities: [Slag Wharf, Bonded Reach, Terminal Nine, Bilge Basin, Tariff Quays, Coldstore Point,
      Breakers’ Hard, Tanker Roads]
    exits: [Dock Gate, Freight Tunnel, Customs Gate, Refinery Road, Marshalling Yard, Toll Road]
    foot_exits: [Pilot Boat, Moving Freight, Shift Crowd, Cut Fence, Empty Container, Waiting Lorry]
    landmarks:
      - {name: Crane Seven, icon: crane, waterside: true}
      - {name: Customs Shed, icon: stamper}
      - {name: Weighbridge, icon: scale-balance}
      - {name: Cold Store, icon: snowflake}
      - {name: Tank Farm, icon: storage-tank}
      - {name: Signal Box, icon: railroad-light}
      - {name: Union Hall, icon: account-group}
      - {name: Bonded Store, icon: lock}
      - {name: Slag Works, icon: factory}
      - {name: Pilot House, icon: ship-wheel, waterside: true}
      - {name: Fork Depot, icon: forklift}
      - {name: Flare Stack, icon: fire}
      - {name: Chain Locker, icon: link-variant, waterside: true}
      - {name: The Anchor, icon: anchor}
      - {name: Grain Silos, icon: silo}
      - {name: Engine Shed, icon: train}
      - {name: Quarantine, icon: biohazard}
      - {name: Breaker’s Yard, icon: hammer-wrench, waterside: true}
      - {name: Fish Dock, icon: fish, waterside: true}
      - {name: Harbour Light, icon: lighthouse, waterside: true}
      - {name: Drum Store, icon: barrel}
      - {name: Lorry Park, icon: truck}
      - {name: Pallet Yard, icon: shipping-pallet}
      - {name: Dock Canteen, icon: coffee}
      - {name: Dry Dock, icon: ferry, waterside: true}
      - {name: Tug Berth, icon: lifebuoy, waterside: true}
    foot_landmarks:
      - {name: Crane Cab, icon: crane, road: roof}
      - {name: Tally Office, icon: clipboard-text, road: interior}
      - {name: Freezer, icon: snowflake, road: interior}
      - {name: Chain Hoist, icon: hook}
      - {name: Forklift Bay, icon: forklift, road: pavement}
      - {name: Drum Store, icon: barrel}
      - {name: Locker Room, icon: locker, road: interior}
      - {name: Net Loft, icon: fish}
      - {name: Conveyor, icon: package-variant}
      - {name: Time Clock, icon: clock-outline}
      - {name: Gantry Walk, icon: bridge, road: roof}
      - {name: Vent Stack, icon: fan, road: roof}
      - {name: Floodlight, icon: spotlight-beam, road: roof}
      - {name: Rope Store, icon: lasso}
      - {name: Paint Shop, icon: format-paint}
      - {name: Brazier, icon: fire}
      - {name: Pallet Stack, icon: shipping-pallet}
      - {name: Welding Bay, icon: wrench}
      - {name: Seized Goods, icon: lock}
      - {name: Tea Hut, icon: coffee}
      - {name: Gutting Shed, icon: knife}
    conditions:
      - name: Slack tide
        text: The cranes are parked, and the floodlights hum over empty quays.
        weather: clear
      - name: Harbour fog
        text: It rolls off the basins and turns every lamp into a smear.
        weather: fog
        severity: minor
      - name: Ship in
        text: A freighter is unloading against the clock, and every hauler is moving.
        weather: clear
        severity: minor
        kind: traffic
      - name: Oil on the quays
        text: A ruptured line has left a rainbow on every surface.
        weather: clear
        pursuer: disadvantage
        quarry: disadvantage
      - name: Union friends
        text: The dockers owe the quarry a favour, and they drive very large machines.
        weather: clear
        kind: opposition
        quarry: advantage
      - name: Tagged cargo
        text: Something aboard the quarry pings at every customs gantry.
        weather: clear
        kind: opposition
        pursuer: advantage
      - name: Wildcat strike
        text: The pickets take the pursuer for management.
        weather: clear
        kind: opposition
        pursuer: disadvantage
