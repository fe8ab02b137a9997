# Other ways to write kitgen's own words, in a file of any kind. Case, spaces and punctuation do not matter.
# Looser headings, which only a table may use, are in headings.yaml and skills.yaml.

# Values. A severity may also be given as its penalty in either system.
severities:
  minor: [easy, low, light, mild, 1, 10%]
  strong: [medium, moderate, average, 2, 20%]
  severe: [hard, high, major, extreme, 3, 30%]
tests:
  drive: [Driving, Drive (Ground), Drive (Grav), Pilot, Handling, Wits + Drive]
  agility: [Mobility, Athletics, Dexterity + Drive, Dex + Drive]
  stealth: [Wits + Stealth]
  endurance: [Survival, Stamina + Drive, Sta + Drive]
  nerve: [COOL, Valor + Drive, Valour + Drive, Valor, Valour]
# These are a person's keys too. The one with a + is the pool that an Exalted sheet's dots are added into.
skills:
  drive: [Drive (Ground), Drive (Grav), Pilot, Wits + Drive]
  agility: [Mobility, Athletics, Dexterity + Drive]
  stealth: [Wits + Stealth]
  endurance: [Survival, Stamina + Drive]
  nerve: [COOL, Valor + Drive]
  navigate: [Navigation, Wits + Survival]
  spot: [Spot Hidden, Awareness, Perception + Awareness]
  repair: [Tech (Mechanical), Craft, Wits + Craft]
  shoot: [Firearm (Pistol), Firearms, Dexterity + Firearms]
# Write these in small letters.
sizes:
  Very Small: [vs, xs]
  Small: [s]
  Medium: [m, med]
  Large: [l]
  Very Large: [vl, xl]

# Keys.
obstacle:
  name: [obstacle]
  text: [description]
  severity: [difficulty]
  test: [skill]
  districts: [district]
  roads: [road]
  picture: [image]
person:
  name: [character]
  hp: [hit points, health, health levels]
  armour: [soak]
  weapon: [gun]
  motes: [essence]
  notes: [description]
  picture: [portrait]
  hp_left: [current hp, hit points left]
story:
  name: [title]
  opponents: [opponent]
  districts: [district]
  caught: [catch]
  escaped: [escape]
  wrecked: [wreck]
chase:
  pursuers: [pursuer, predator, predators]
  quarry: [prey]
  escorts: [escort]
  set_pieces: [set piece]
  conditions: [condition, weather]
  options: [with]
settings:
  options: [with]
  fonts: [font]
  offset: [printer offset]
  paper: [paper size]
  content: [content paths]
