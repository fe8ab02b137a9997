# Headings that GMs use for kitgen's keys. Each counts only if its key is free, and its cells suit the key.
# The names of people's skills are in skills.yaml.
obstacles:
  name: [title, card, card name, card title, hazard, complication, event, encounter]
  text: [desc, details, read aloud, boxed text, flavour, flavor, flavour text, flavor text, card text, body, effect,
    what happens]
  severity: [difficulty, diff, level, danger, threat, rating, penalty, modifier]
  test: [skill, check, skill test, skill check, roll, pool, dice pool]
  careful_test: [careful skill]
  kind: [type, category]
  districts: [area, zone, location, where]
  bold: [bold way, bold option, risky, fast way]
  careful: [careful way, careful option, safe, safe way]
  picture: [art, photo]
vehicles:
  name: [title, model, car, ride, card name]
  notes: [note, description, desc, text, details, special, comments, remarks]
  traits: [trait, tags, qualities, features, keywords]
  type: [class, category]
  cost: [price, value]
  resources: [cost, res]
  hull: [hp, hit points, hull points, structure]
  armour: [av, ap, armour points, armour value]
  max_speed: [speed, max]
  control: [control modifier, control mod, manoeuvrability]
  picture: [art, photo]
people:
  name: [character name, pc, npc, operative, driver, who, player character]
  notes: [note, concept, details]
  hp: [max hp, hp max, total hp]
  armour: [ar, av, pv, armour points, armour value, armour rating]
  willpower: [wp]
  motes: [essence pool, mote pool]
