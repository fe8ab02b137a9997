# The built-in cards from which a studio of format 2 dealt, in order, and how some of them then differed.
order: [Starling Cloud, Fighting Kites, Window Cleaners, Advertising Blimp, Laser Pointer, Gone with the Gust, Cranes at
    Work, Chimney Thermal, Wingsuit Club, Air Ambulance, Restricted Airspace, Grand Finale, High-Tension Lines, Harpoon
    Crew, Downburst, Mast Coming Down, Runaway Wheel, Somebody’s Sofa, Loose Tarpaulin, The Pack, Scrap Cart, Full Beam,
  Unspooled Cable, Lost Cargo of Bearings, Tyre Fire, Freelance Toll, The Long Tow Rope, Wreck Strippers, Dragging Anchor,
  Blanket of Flies, The Walking Shrine, Hollow Ground, Nobody at the Wheel, Neck Wire, The Patient Rifle, Gas Bottle Blaze,
  Demolition Charges, Crossfire, The Last Rush Hour, Rust Meadow, Manchine on Point Duty, Helpful Signs, Scav Caravan, The
    Dinner Bell, Acid Mere, Ranger’s Garden, The Little Voice, Pig Migration, Guns on the Wall, Tower for a Bridge, Carrien
    King, Digger Turns Over, Bin Day, Hen Party on Wheels, Kitchen Smoke Break, Rising Bollards, Two Men and a Mirror, Bus
    Lane Cameras, Taxi Go-Slow, 'Sorry, Denise', Tram Meets Tram, 'Marathon, Mile Twenty', Cathedral Steps, Film Shoot,
  Wet Concrete, Multi-Storey Spiral, Embassy Motorcade, Stage Door, Lifting Bridge, Bank Job, Riot Line, Crane Drops Its
    Load, Wrong Way Up the Slip, Reversing Dustcart, Burst Main, Tunnel Blackout, Goats in Residence, The Peloton, Sun off
    the Sea, Lemon Van, Viewpoint Selfie, Coach on the Hairpin, Seventh Wave, Smugglers’ Landing, Gale on the Span, Smoking
    Brakes, Half a Road, Boulder Coming Down, Hill Climb Weekend, The Villa’s Gatekeepers, Viaduct Unzips, Maintenance Drone
    Swarm, Flood Lane, Noodle Row, Umbrella Wedding, Canal Eels, Rent Day, Collapsed Scaffold, Panicked Civilian Wave, Barge
    Bridge, Clowns on the Roof, Taxi Feud, Through the Front Room, Checkpoint Wall, Jack-knifed Cargo Truck, Flooded Underpass,
  Fat Fire at the Market, Halloween Jack Was Here, The Leaning Blocks, The God of Green Lights, Street Withdrawn, Plague
    Pit Lane, Dynast’s Stag Night, Dragon Line Surge, Guardians of the Mint, The Goblin Market, Pattern Spider at Work,
  The River Wants a Word, Her Territory, Monks on the Crossing, Spilt Summoning, Exhibit Nine Wakes, Calibration Parade,
  Heaven’s Off-Ramp, Smog Court in Session, The Robbed Shrine, Storm Mother’s Spite, The Mountain Turns Over, The Drowned
    Come Ashore, Duel on the Viaduct, Wyld Fog, The Shepherd’s Other Shape, The Manse Breathes Out, Ancestors’ Outing, A
    Spell Meant for Another, Lintha Wreckers, The Spring’s Divorce, The First Age Lighthouse, Mountain Folk Survey, The
    Toll God’s Arrears, Unmarked Cars, The Exit That Repeats, Last Year’s Pile-Up, Motel of the Fair Folk, Blood Ape in
    Transit, Thunderbird on the Gantry, Jade Convoy, The Verge Takes It Back, Saint of the Truck Stop, Scheduled Accident,
  Hitcher in White, Billboard Apotheosis, The Old Road Underneath, The Sea Remembers, Door to the Endless Desert, Dust Devils’
    Derby, The Salt God’s Tithe, Skyship Surfacing, Hunt of the Fair Folk, Where the Legion Fell, Garda Bird’s Last Day,
  Guild Caravan, A Mile Out of Place, The Ore Eater, Oasis on the Move, Ant Queen’s Border, The Prayer Array, Second Breath,
  Anathema Checkpoint, The Deathknight’s Hearse, Your Engine’s Little God, The Arrow Still Flying, Wasp from the Demon City,
  'Two Gods, One Road', The Silent Wind, Forgotten at the Wheel, Chimera Crossing, Elephant Race, Mattress Overboard, Drive-Through
    Lane, Speed Trap, Cone Taper, Half a House, Motorcycle Funeral, Truck Wash, Snaking Caravan, Weighbridge Swoop, Pile-Up
    in Progress, Transporter Lets Go, Unfinished Interchange, Stinger Team, Forecourt Flood, Fresh off the Boat, Slosh Spill,
  Customs Sniffer, Off-World Weeds, This Way Up, Scrapyard Magnet, Picket Line, Hump Shunting, Stack Shuffle, Contents Undeclared,
  Foldship Departure, Slag Pour, Ship Ashore, DarkNight Sleeper, Mushroom Allotment, The Bulb Thief, Pedal Ferry, Sun Worshippers,
  Up Is Relative, The Fatberg, Pigs in the Pipe, Extractor Fan, Night Soil Train, Borrowed Bolts, The Evening Flush, Carrien
    Larder, Dead Air, The Borer Nobody Stopped, Minute of Gratitude, Polished Marble, Shredding Hour, Interns Crossing,
  The Permit Window, The New Head, Loyalty Parade, Lane for Your Grade, Restructuring, Bad Quarter, The Board Is Sitting,
  The Man from Cloak, Head Office Airspace, Eternal Flame, Third Eye Live, Walk-in Advert, Gargoyle Downpour, Captain Contract
    Balloon, Body Wagon, Cable Tappers, Rat Tide, Vending Machine at Large, Shaktar Takes Offence, Street Sermon, Shiver
    Spot Check, Riot Foam, Gauss Train Crossing, Rookie Squad, Wraith Raider Hitching, Rain That Bites, Free Samples, Ambulance
    Auction, Street Recycler, Sector Map Revised, Carrien Break-out, Kilcopter Sweep, Quarantine Drop, Thresher in the Road,
  Ebb Fold, The Level Below, Viewers’ Vote, Screen Fall, Domino Dogs, Grey Men at Work, Low Pipes, The Roost, Bolt-Starved
    Catwalk, Ceiling Crawlers, Sluice Hour, Bone Chimes, The Butcher’s Yard, Wall Sniper, Neighbourhood Barbecue, Conservatory,
  Rooftop Reception, Lobby Turnstiles, Swinging Net, Mooring Lines, Motel Sign, Coach Party, Truckers’ Dispute, Drying Tomatoes,
  Mule on the Steps, The Goat Ledge, Hot Tin, Rattler in the Shade, Salt Conveyor, Dust Wall, Scrap Avalanche, Carrion Birds,
  The Old Well, The Caretaker’s Rifle, Just Mopped, Surprise Party, Revolving Door, Wardrobe on the Landing, Wrong Escalator,
  Baby Finally Asleep, The Dog Walker, A Minute of Your Time, Washing Lines, The Pigeon Loft, Aerial Thicket, The Long Queue,
  Chilli Hits the Pan, Dinner Service, The Cold Store, Night Watchman, Open Coffin, Nineteen Floors, Rusted Fire Escape,
  Stairwell Court, Shift Change, Stop and Search, 'Six Lanes, No Crossing', The Long Trench, Glass Roof, Sliding Slates,
  Searchlight, Extractor Row, The Gap, Crane Jib, Assassin at Work, Water Tank Gives Way, The Missing Flight, Piano Descending,
  Burning Tenement, Raid in Progress, Lift Shaft, Let Off the Chain, Falling Glass, Closing Time Brawl, Live Cable, Rats
    Underfoot, Grease Trail, The Lookout, Split Steam Pipe, Razor Wire, Tripwire, Rotten Boards, Stacked Empties, Wet Paint,
  Wasps’ Nest, Pitch and Toss, Lights Out, Padlocked Gate, Burning Rubbish, Mistaken Identity, Builders’ Planks, Leaking
    Gas, The Wall Lets Go, Somebody Else’s Hit, Learner Driver, Satnav Knows Best, Ice Cream War, Balloon Coming Down, Have-a-Go
    Hero, Veteran Car Run, News Helicopter, Level Crossing, Beekeeper’s Bad Day, Street Racers, Turbine Blade, Fresh Chippings,
  Runaway Horse, Brush Fire, Prison Van Ambush, Bullion Blizzard, Mirage, Washboard, Land Yacht Regatta, Flamingos Up, The
    Prospector’s Claim, Salt Harvest, Road Train, Festival Stragglers, Border Patrol Blimp, Train Graveyard, Thin Crust,
  Record Attempt, Storm in the Hills, Live Firing Range, Unlisted Flight, Lawn Enforcement, The Same Street Again, Residents’
    Committee, Artificial Lawn, Commuter Lockstep, Sale at the Mall, Junior Operatives’ Club, Neighbourhood Refresh, Scheduled
    Sunshine, The Painted Horizon, Premium Home Defence, Mr Pell Has Had Enough, Subscription Lapsed, Fumigation Day, Valet
    Ambush, Designer Pets, Fragrance Launch, Limousine Without End, Autograph Hunters, Sitcom Set, Frother at Closing Time,
  Infinity Pool, Bass Drop, Ebon in a Mood, Live Ammunition Final, Stormer on Loan, Heirs at Play, The Chandelier]
homes:
  Fighting Kites:
    setting: null
    districts: []
  Harpoon Crew:
    setting: null
    districts: []
  Somebody’s Sofa:
    setting: null
    districts: []
  The Pack:
    setting: null
    districts: []
  Scrap Cart:
    setting: null
    districts: []
  Freelance Toll:
    setting: null
    districts: []
  Wreck Strippers:
    setting: null
    districts: []
  The Walking Shrine:
    setting: null
    districts: []
  Neck Wire:
    setting: null
    districts: []
  Rooftop Reception:
    setting: null
    districts: [uptown, mort-central, city-centre]
  Lobby Turnstiles:
    setting: null
    districts: [uptown, mort-central, city-centre]
  Wrong Escalator:
    setting: null
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central, city-centre]
  Baby Finally Asleep:
    setting: null
    districts: [downtown, lower-downtown, suburbia, cannibal-sector, industrial-docks, city-centre, freeway, cliff-road,
      salt-flats]
  A Minute of Your Time:
    setting: null
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks, city-centre, freeway]
  The Pigeon Loft:
    setting: null
    districts: [downtown, cannibal-sector, industrial-docks, city-centre]
  Aerial Thicket:
    setting: null
    districts: [downtown, suburbia, industrial-docks, city-centre, freeway]
  The Long Queue:
    setting: null
    districts: [downtown, lower-downtown, industrial-docks, city-centre]
  Nineteen Floors:
    setting: null
    districts: [downtown, cannibal-sector, city-centre]
  Shift Change:
    setting: null
    districts: [downtown, lower-downtown, mort-central, industrial-docks, city-centre]
  Stop and Search:
    setting: null
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central, industrial-docks, city-centre, freeway]
  Six Lanes, No Crossing:
    setting: null
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks, city-centre, freeway]
  Level Crossing:
    careful: Race it to the culvert
    districts: [city-centre, freeway, salt-flats]
