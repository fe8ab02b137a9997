# Plates, each with the words of a vehicle's or runner's entry that call for it.
# In each list the first that matches wins, and a hyphen stands for a space.

bodies:
  drone: drone quadcopter uav
  helicopter: air-ambulance helicopter copter kilcopter gyrocopter autogyro heli
  airship: airship blimp zeppelin dirigible balloon airballoon
  aeroplane: aeroplane airplane plane biplane glider
  lifter: lifter aircraft vtol dropship gunship shuttlecraft
  tug: tug tugboat barge ferry trawler ship
  boat: boat speedboat motorboat powerboat yacht skiff hovercraft hydrofoil airboat dinghy jet-ski
  rickshaw: trike tricycle rickshaw tuk tuktuk three-wheeler
  bicycle: bicycle pushbike bmx pedal mountain-bike
  scooter: scooter moped
  grav-bike: grav-bike gravbike hoverbike hover-bike jetbike jet-bike sled speeder
  motorcycle: motorcycle motorbike bike superbike cycle chopper scrambler
  horse: horse pony stallion mare steed
  tanker: tanker bowser
  rig: rig semi hauler juggernaut trailer artic articulated road-train wheeler
  tram: tram streetcar trolley monorail metro subway
  shunter: train shunter locomotive loco railcar
  bus: bus coach omnibus
  carrier: apc riot-carrier personnel-carrier troop-carrier
  tank: tank panzer
  excavator: digger excavator bulldozer dozer forklift tractor
  armoured-car: armoured-car armored-car armoured-van armored-van armoured-truck armored-truck bullion swat
  limousine: limousine limo hearse stretch
  pickup: pickup pick-up ute technical tow-truck monster-truck wrecker
  van: van ambulance minivan minibus camper campervan motorhome
  fire-engine: fire-engine fire-truck fire-tender
  lorry: lorry truck dustcart
  buggy: buggy quad atv kart dune
  suv: suv jeep 4x4 offroader estate wagon
  interceptor: interceptor
  police: police patrol squad-car sheriff cop shiver
  racer: racer supercar hypercar dragster formula racing race
  sports: sports sport coupe coupé roadster convertible muscle hot-rod gt
  luxury: luxury vintage classic tourer veteran
  bug: bug bubble microcar
  compact: compact hatchback mini banger
  saloon: saloon sedan four-door taxi cab

bodies_by_trait:
  lifter: aircraft
  shunter: railbound
  motorcycle: exposed-rider

cars_by_trait:
  armoured-car: armoured armored
  police: sirens
  buggy: open
  suv: offroad
  sports: high-performance

bodies_by_size:
  motorcycle: v-small very-small tiny
  rig: v-large very-large huge enormous
  van: large
  compact: small

runners:
  shiver: shiver police cop guard trooper soldier officer burdened
  bruiser: bruiser brute stormer thug heavy bouncer ogre giant large arm-flex
  courier: courier messenger kid child urchin thief fleet small bag
  feral: carrien mutant cannibal monster creature ghoul feral
  operative: operative op agent assassin killer hunter detective run-fast
  ganger: ganger gang punk local
  suit: suit executive clerk banker doctor dr mr informant witness tie briefcase

# For each of a body's slots.
fittings:
  wheel:
    grav-pod: grav gravcar hover hovercar airborne flying skimmer
    track: tracked tracks halftrack half-track crawler snowcat
    rail-wheel: railbound
    knobbly-wheel: offroad rally
  roof:
    taxi-sign: taxi cab
    light-bar: sirens police ambulance emergency fire-engine
    gun: technical armed gun gunner battle war assault
    beacon: tow works maintenance recovery
  door:
    chequers: taxi cab
    medic-star: ambulance medic medical paramedic
    badge: police sheriff shiver security
    flames: hot-rod muscle gang ganger custom
    armour: armoured armored plated
  bed:
    tow-hook: tow recovery breakdown wrecker
  nose:
    ram: ram plough battle war scrap gang ganger
  tail:
    wing: racing race rally turbo tuned gt
