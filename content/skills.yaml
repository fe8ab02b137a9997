# The names that character sheets give to kitgen's ratings, beside a system's own such as COOL or Wits + Drive.
# Case, spaces and punctuation do not matter, and nor does a speciality in brackets unless it is written here.
# A person gets their highest skill among a rating's `names`. A `stand_in` counts only for one who has none of those.
names:
  drive: [Driving, Drive Civilian, Drive Military, Drive Auto, Drive Car, Drive Ground, Drive Vehicle, Ground Vehicles]
  agility: [Acrobatics, Running]
  stealth: [Sneak, Sneaking, Move Quietly]
  endurance: [Resistance]
  nerve: [Composure, Cool Rating]
  navigate: [Orienteering]
  spot: [Spot Hidden, Perception, Detect, Notice, Alertness, Observation]
  repair: [Tech (Mechanical), Mechanic, Mechanics, Mechanical, Mechanical Repair, Mech Repair, Technical]
  shoot:
    [Firearm, Pistol, Pistols, Handgun, Handguns, Rifle, Rifles, Rifle/Shotgun, Shotgun, SMG, Submachine Gun, Guns,
     Shooting, Marksmanship, Gunnery]
stand_ins:
  drive: [Drive (Grav), Pilot, Piloting, Ride]
  agility: [Dodge, Climb]
  stealth: [Hide]
  endurance: [Survival]
  navigate: [Streetwise]
  spot: [Search, Listen]
  repair: [Craft, Electrical Repair, Engineering]
  shoot: [Heavy Weapons, Heavy Weapon, Auto/Support, Archery]

# An Exalted sheet rates Abilities in dots. A pool such as Wits + Drive adds one of these, which may be shortened.
attributes:
  Dexterity: [Dex]
  Stamina: [Sta, Stam]
  Perception: [Per, Perc]
  Wits: [Wit]
  Valor: [Valour, Val]

# Figures that kitgen does not print, but which show that a sheet is a person's, and for which game.
sheets:
  sla: [CON, SIZ, POW]
  exalted: [Essence, Wits, Valor, Manipulation, Abilities]
  any: [STR, Strength, INT, Intelligence, CHA, Charisma, Skills, Key Skills, Attributes, Characteristics]
