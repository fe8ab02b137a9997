districts:
  - name: Cliff Road
    text: Hairpins and viaducts between the mountain and a long drop to the sea.
    setting: exalted
    also_in: [modern]
    law: slow
    suits: [Agile, High-Performance]
    unsuited: [Railbound, Aircraft]
    plan: hills
    density: sparse
    water: sea
    parks: 20
    roads:
      alley: {name: Goat Track, share: 3}
      street: {name: Switchback, share: 4, terrain: tight}
      arterial: {name: Coast Road, share: 4}
      skyway: {name: Viaduct, share: 2}
    localities: [Widow’s Point, The Corniche, Cape Sorrow, Gannet Head, Smugglers’ Coast, The Devil’s Elbow,
      St Elmo’s Bay, Wreckers’ Stair]
    exits: [The Pass, Border Post, Harbour Town, Long Tunnel, Ferry Road, Inland Road]
    foot_exits: [Fishing Boat, Mule Path, Parked Scooter, Village Bus, Pine Woods, Festival Crowd]
    landmarks:
      - {name: Viewpoint, icon: binoculars, waterside: true}
      - {name: Hillside Shrine, icon: cross}
      - {name: Old Quarry, icon: pickaxe}
      - {name: Villa Rosa, icon: home-variant}
      - {name: Ruined Fort, icon: castle}
      - {name: Goat Farm, icon: barn}
      - {name: Lemon Grove, icon: fruit-citrus}
      - {name: Monastery, icon: church}
      - {name: Cliff Hotel, icon: bed, waterside: true}
      - {name: Rockfall Shed, icon: landslide}
      - {name: Signal Mast, icon: radio-tower}
      - {name: Lay-By Café, icon: coffee}
      - {name: Vineyard, icon: fruit-grapes}
      - {name: Campsite, icon: tent}
      - {name: Cable Car, icon: gondola}
      - {name: The Spring, icon: water-pump}
      - {name: Windmill, icon: wind-turbine}
      - {name: Lone Pine, icon: pine-tree}
      - {name: Crash Memorial, icon: flower, waterside: true}
      - {name: Coastguard, icon: lifebuoy, waterside: true}
      - {name: Observatory, icon: telescope}
      - {name: One-Pump Garage, icon: gas-station}
      - {name: Eagle Rock, icon: bird}
      - {name: Road Menders, icon: shovel}
      - {name: Lighthouse, icon: lighthouse, waterside: true}
      - {name: Lovers’ Leap, icon: heart-broken, waterside: true}
      - {name: Gull Point, icon: feather, waterside: true}
    foot_landmarks:
      - {name: Bell Tower, icon: bell, road: roof}
      - {name: Wine Cellar, icon: bottle-wine, road: interior}
      - {name: Terrace, icon: umbrella-beach, road: roof}
      - {name: Olive Press, icon: fruit-cherries}
      - {name: Net Store, icon: fish}
      - {name: Village Well, icon: water-well, road: pavement}
      - {name: Bakery, icon: baguette}
      - {name: Chapel, icon: church}
      - {name: Goat Pen, icon: barn}
      - {name: Dovecote, icon: bird, road: roof}
      - {name: Weathervane, icon: weather-windy, road: roof}
      - {name: Taverna, icon: glass-wine}
      - {name: Pottery, icon: pot}
      - {name: Fig Tree, icon: tree}
      - {name: Wash House, icon: hanger}
      - {name: Cheese Loft, icon: cheese, road: interior}
      - {name: Priest’s House, icon: cross}
      - {name: Old Cannon, icon: castle}
      - {name: Beehives, icon: bee}
      - {name: Boat Shed, icon: sail-boat}
      - {name: Card Table, icon: cards-playing}
    conditions:
      - name: Moonlit
        text: The sea is flat silver, and every bend shows clearly.
        weather: dark
      - name: Sea fret
        text: Mist pours up over the edge and lies across the road in bands.
        weather: fog
        severity: minor
      - name: Coach season
        text: Tour buses are taking the bends one at a time, using both lanes.
        weather: clear
        severity: minor
        kind: traffic
      - name: Onshore gale
        text: Every headland brings a gust that shoves toward the rock.
        weather: wind
        pursuer: disadvantage
        quarry: disadvantage
      - name: Rally stage
        text: The fugitive has raced this road, and still knows the notes.
        weather: clear
        quarry: advantage
      - name: Lights below
        text: From up here the fugitive’s lamps can be seen three bends ahead.
        weather: dark
        pursuer: advantage
      - name: Overcooked
        text: The fugitive came down the pass too fast, and has nothing left.
        weather: clear
        quarry: disadvantage
