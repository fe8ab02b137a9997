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

# Headings that are no ratings, but which only a character sheet has.
sheets:
  [STR, CON, SIZ, INT, POW, CHA, Strength, Charisma, Manipulation, Intelligence, Essence, Skills, Key Skills, Abilities,
   Attributes, Characteristics]

# Headings that show which game a sheet is for, when no rating is plainly a percentage. The first game that fits counts.
signs:
  exalted: [Willpower, Motes, Stunt, Charms, Essence, Wits, Valor, Abilities, Wits + Drive, Dexterity + Drive]
  sla: [CON, SIZ, POW, COOL, Mobility, Drive (Ground), Drive (Grav), Drive (Civilian), Spot Hidden]
