# What the full and the source pages of Exalted Modern say. kitgen/pieces/phrasebook.py describes the format.
booklet_title: "Exalted Modern: Crunchy Drama Drive"

# The tracker
steps:
  - "**Move** one stretch, and read its obstacle if it has one."
  - "**Pick** a card in secret, from those that the Lead allows. Reveal together, and describe any stunt."
  - >-
    **Change the Speed** as the cards say, win or lose. A rise stops at your Acceleration and your Max Speed. If both
    change it, the bigger change stands.
  - >-
    {% if rules.seats %}**Passengers** each do one job, or take one shot.{{ " Then escorts block." if setting.escorts }}
    {% else %}**Roll initiative** if you mean to shoot or act. Only a driver can dodge, with Wits + Drive.{% endif %}
  - >-
    {% if rules.two_ways or rules.ease_off %}**Choose** {{ "the bold or the careful way through an obstacle" if rules.two_ways else "whether to push on" }}.{% endif %}
    {% if rules.ease_off %}On any road you may ease off: roll at Danger 0, but lose {{ say.lengths(rules.ease_off.lengths) }}
    ({{ rules.ease_off.at_obstacle }} at an obstacle).{% endif %}
  - "**Roll** your dashboard’s pool, with your card’s dice. Spend Willpower and motes first."
  - "**Resolve.** If only one driver succeeds, that card works. Lengths that you lose go to your rival."
  - "**Over your Max Speed,** take {{ say.dice(rules.speed.overspeed_dice) }} of unsoakable damage for each point."

endings:
  - >-
    **Botch:** you roll a 1, and fewer successes than the Danger.
    {% if "skid" in options %}{{ phrase("skid") }} Your second is a crash.{% else %}You crash, and lose.{% endif %}
  - "**Wreck:** a vehicle marks its Out box, and loses."
  - >-
    **Caught** or **Gone:** a card says so, or the Lead passes {{ rules.lead.most }}
    {%- if rules.sheltered_stretches %}, but not before turn {{ rules.sheltered_stretches + 1 }}{% endif %}.
  - "**At an exit** the Prey escapes, unless the Lead is {{ rules.lead.run_down }} or less."

gap:
  piece: Track
  height: 15
  large: true
  per_row: {value: "[8, (rules.lead.most + 5) // 3] | max"}
  spaces:
    - {piece: Space, title: Prey, note: Lengths behind it, side: quarry}
    - each: range(rules.lead.most + 1)
      piece: Space
      title: "{{ it }}"
      note: "{{ 'START' if it in opening.pursuers | map(attribute='lead') else 'caught at exit' if it <= rules.lead.run_down else (it * rules.lead.yards) ~ ' yd' }}"
      mark: "{{ 'start' if it in opening.pursuers | map(attribute='lead') else 'shaded' if it <= rules.lead.run_down }}"
    - {piece: Space, title: Gone, mark: end}

tracks:
  - heading: Chase Speed, and the difficulty that it sets
    remark: "Marked: over a vehicle’s Max Speed"
    per_row: 11
    spaces:
      - each: range(rules.speed.most + 1)
        title: "{{ it }}"
        note: diff. {{ difficulty(it) }}
        mark: "{{ 'start' if it == opening.speed else 'shaded' if it > cast.entrants | map(attribute='vehicle.max_speed') | min }}"
  - heading: Terrain
    width: 8
    spaces:
      - each: rules.terrain.items()
        title: "{{ it[0] | title }}: Danger {{ it[1].danger }}"
        note: "{{ say.speed_bonus(it[1]) or it[1].text }}"
  - heading: Who picks the forks
    width: 4
    spaces: [{title: Predator, note: By a card}, {title: Prey, note: At the start, mark: start}]

predators: >-
  **Predators** each have their own Lead, card and roll, and start {{ say.lengths(rules.convoy.stagger) }} apart. One that
  crashes or is lost drops out. **The Prey** picks one card by the nearest Lead, and rolls once against each Predator in
  turn. Only the nearest takes its damage. Lengths that the Prey loses come off every Lead.

escorts: >-
  **Escorts** play no card. Each takes a Predator, from the nearest back, and may block it before the Drive checks, with a
  bold Drive check at {{ say.speed_difficulty(rules) }}. Pass: {{ say.effect(rules.convoy.blocked, rules, "that Predator") }}.
  Fail: {{ say.effect(rules.convoy.missed, rules, "that Predator") }}. A botch puts it out.

tracker_note: "{{ phrase('predators') if cast.pursuers | length > 1 }}"

marker_label: "{{ setting.titles[entrant.actor.id] }}"

markers:
  - {label: Speed, icon: speedometer, solid: true}
  - {label: Terrain, icon: road-variant, solid: true}
  - {label: Forks, icon: directions-fork, solid: true}
  - {label: Rattled, icon: head-alert-outline, accent: pursuer, solid: true}
  - {label: Rattled, icon: head-alert-outline, accent: quarry}

# Dashboards
counted_in: >-
  {% set tonight = setting.weather[car.id] + setting.edges[setting.actors[car.id].side] %}
  Counted in: {{ skill_name("drive") }} {{ car.pool }}, Control {{ stats.control | signed }}{{ ", tonight’s " ~ tonight | signed if tonight }} and terrain.
  {% for terrain in terrains if say.speed_bonus(rules.terrain[terrain]) %}{{ terrain | title }} counts {{ say.speed_bonus(rules.terrain[terrain]) }}. {% endfor %}
  {% if stats.vehicle.halves %}It halves {{ stats.vehicle.halves | joined }} penalties.{% endif %}
  A figure in brackets comes off any dice that you add.

soak: >-
  **Lethal soak {{ stats.lethal }}{{ " (riders " ~ stats.passenger_soak[1] ~ ")" if stats.passenger_soak[1] != stats.lethal }}, cover +{{ stats.cover }}**

under_health: >-
  The {{ rival.name }} has soak {{ rival.lethal }} and cover +{{ rival.cover }}. {% if setting.skid %}[ ] **Skid used.**{% endif %}

crew_note: "{% if rules.seats %}A passenger with no sheet rolls {{ say.dice(rules.crew.pool) }}, less any wounds.{% endif %}"

dashboard_note: "{{ phrase('escorts') if entrant.role == 'escort' }}"

asides:
  - piece: Point
    title: To succeed
    words: Beat your rival’s roll. Some cards need only {{ say.speed_difficulty(rules) }}, rounded up.
  - piece: Point
    title: More dice
    words: >-
      A stunt adds up to {{ rules.dice.most_stunt }}, and {{ rules.crew.motes_a_die | counted("mote") }} adds one. Willpower adds a success.
      {% if rules.seats and rules.crew.most_from_jobs %}Jobs add or take {{ rules.crew.most_from_jobs }} at most.{% endif %}
  - piece: Point
    title: Damage
    words: >-
      Roll what gets past soak, at least {{ rules.dice.least_damage }}. Each {{ rules.dice.success }}+ is a level. A crash is the Speed
      in dice, to all aboard too.
  - piece: Point
    title: Driver out
    words: The best aboard drives, at {{ say.signed_dice(-rules.crew.wheel) }} that turn. With nobody, you crash.

aboard: >-
  {{ "On comms." if not rider.aboard }}
  {% if rider.tasks.values() | selectattr("target") | list %}{{ rider.gun_name }}
  {{ rider.gun.accuracy | signed ~ "," if rider.gun.accuracy }} {{ rider.gun.damage }}L, to Lead {{ rider.gun.reach }}.{% endif %}
  {% if rider.person.drive and rider.aboard and not is_driver %}Drives with {{ rider.drive }}.{% endif %}
  {% if rider.person.armour %}Soak +{{ rider.person.armour }}.{% endif %}
  {% if rider.person.stunt %}Stunts {{ say.signed_dice(rider.stunt) }}.{% endif %}
  {{ "Tens count once. A hit takes one out." if rider.person.extras }}

charm: "**{{ charm.name }},** {{ charm.cost | counted('mote') }}: {{ say.effect(charm.effect, rules) }}."

# Cards
way: >-
  {% if way == "careful" %}{{ say.careful(rules) | capital }}.{% elif rules.two_ways %}Give no ground.{% else %}Both drivers add this figure to their Drive checks.{% endif %}
  {% for vehicle, dice in halved.items() %}{{ vehicle }}: {{ say.signed_dice(dice) }} instead. {% endfor %}

twist: >-
  {{ say.twist(twist, rules, counted_in=true) }}
  {% for way, effect in both.items() if effect.notches %}{{ way | title }}’s figure includes {{ units.notches(effect.notches) }}. {% endfor %}

helper: "{% if job %}{{ seat }}’s {{ job_name }} {{ units.helped if job.passed and job.passed.helps }}{% endif %}"

# Open is also a terrain, so the trait is spelt out.
obstacle_notes: >-
  {{ "Traits add:" if card.helps or card.hinders }}
  {% for traits, sign in ((card.helps, 1), (card.hinders, -1)) if traits %}
  **{{ say.signed_dice(sign * rules.dice.edge) }}** if {{ traits | joined("or") | replace("Open", "Open-topped") }}
  {%- for stats in setting.stats.values() | unique(attribute="name") if stats.trait_sign(card) == sign %}{{ " (" if loop.first else ", " }}{{ stats.name }}{{ ")" if loop.last }}{% endfor %}.
  {% endfor %}

skill_label: "{{ skill | title }}"

seat_roll: >-
  {{ sitter.person.name ~ ": " if sitter }}{{ skill_name(seat.skill) }}{{ " " ~ sitter.rating if sitter }}, difficulty {{ rules.crew.difficulty }}.
  {{ "Works over comms." if seat.remote }}

job_effect: >-
  {{ words | replace("your win", "if your driver’s card works, it") | replace("your rival’s win", "if the rival’s card works, it") | replace("mend ", "your vehicle mends ") }}.

job_terms: >-
  {% if job.when == "clear" %}On a clear stretch.
  {% elif job.when == "obstacle" %}At an obstacle. Its card says how.
  {% elif job.when == "near" %}At Lead {{ rules.units.near }} or less.{% endif %}
  {{ "In range. The target sets the difficulty." if job.shoots }}
  {% if always %}**Pass or fail:** {{ always }}{% endif %}

job_passed: >-
  {{ "A hit: see the Gunfire card." if job.shoots }} {{ passed }}
  {% set steadies = named(rules.gunfire.steadying_jobs, name) %}
  {% if steadies %}Your shot next turn is {{ say.signed_dice(steadies) }}.{% endif %}

# The job sheet and the maps
standing: >-
  {{ car.wounds | counted("health level") ~ " lost" if car.wounds else "Unhurt" }}. Control {{ level.control | signed }}, Max Speed {{ level.max_speed }}.

opening: >-
  **Lead {{ opening.pursuers | map(attribute="lead") | map("string") | joined }}** ({{ opening.lead * rules.lead.yards }} yards) at
  **Chase Speed {{ opening.speed }}** ({{ opening.speed * rules.speed.mph }} mph). The Prey picks the forks.

road_note: >-
  {% set ground = rules.terrain[terrain_of(road)] %}
  {{ terrain_of(road) | title }}, {{ say.signed_dice(ground.difficulty) }}, Danger {{ ground.danger }}

conditions_note: >-
  {% if night_dice %}Every Drive check is at {{ say.signed_dice(night_dice) }} ({{ kit.conditions.kind }})
  {%- for car, dice in setting.weather.items() if dice != night_dice %}, halved to {{ say.signed_dice(dice) if dice else "nothing" }} for the {{ setting.titles[car] }}{% endfor %}.{% endif %}
  {% if setting.edges.pursuer and setting.edges.pursuer == setting.edges.quarry %}Each side gets {{ say.signed_dice(setting.edges.pursuer) }}.
  {% else %}{% for side, dice in setting.edges.items() if dice %}The {{ sides[side] }} gets {{ say.signed_dice(dice) }}. {% endfor %}{% endif %}
  {{ "No effect on the dice." if not (night_dice or setting.edges.pursuer or setting.edges.quarry) }}

fork_gaps: at Lead {{ runs | joined("or") }}

tactics:
  - >-
    {% set favours = style in rules.tactics.styles and rules.tactics.styles[style].favours %}
    **Pick a card** with a d10, on the card “Running the {{ sides[side] }}”.{% if favours %} Roll twice, and prefer {{ favours }}.{% endif %}
  - >-
    {% for way, numbers in cards.items() if rules.two_ways %}
    **{{ way | capitalize if way == "ease off" else "Go " ~ way }}** at {{ numbers }}.
    {% endfor %}
    {% if rules.two_ways %}**{{ "Ease off" if usual_way == "ease off" else "Go " ~ usual_way }}** at {{ "the rest" if cards else "every obstacle" }}.{% endif %}
    {% set eased = roads_where("way", "ease off") %}
    {% if eased %}On a clear stretch of {{ eased | joined("or") }}, **ease off.**{% endif %}
  - >-
    {% set car = opening.pursuers[0] if side == "pursuer" else opening.prey %}
    {% set body = car.people[0] %}
    {% if body.willpower %}**Spend Willpower** ({{ body.willpower }}) on a {{ "Caught" if side == "pursuer" else "Gone" }} card, and on the last stretches.{% endif %}
    {% if body.motes %}**Spend motes** on a Charm, or on {{ say.dice(rules.tactics.motes) }}.{% endif %}
  - "{% if crew %}**{{ crew | joined }},** when they can.{% endif %}"
  - "**At a fork,** your map has your pick."

assumed: "{% if rules.crew.stunt %}The players stunt for {{ say.dice(rules.crew.stunt) }}, unless you gave another figure.{% endif %}"

why_wrecks: "{{ 'To forgive each driver one botch, build again with --with skid.' if 'skid' not in options }}"

deadly: >-
  **{{ terrain | title }} terrain is deadly** ({{ roads | joined }}): the {{ who }}’s {{ say.dice(pool) }} botch {{ risk | percent }} of the
  time{{ ", unless they ease off or spend Willpower" if rules.ease_off }}. Say so before the fork.

outpaced: "**Speed is a weapon.** Each turn above Chase Speed {{ speed }} damages the {{ who }}."

policy_note: >-
  Both sides picked cards from the d10 tables, and took care where their dice were few. The job sheet’s tactics are
  their usual choices while unhurt. A driver with no ratings had Wits + Drive {{ rules.drivers.pool }} and {{ rules.crew.willpower }} Willpower.

# The booklet
pictures:
  weather: clear
  dice: 7
  cover: [hills, street]
  back_cover: [grid, skyway]
  strips: [[grid, arterial], [hills, street], [interchange, skyway], [flats, arterial], [cul-de-sacs, street], [yards, arterial], [boulevards, street]]
  table:
    map: [Players’ map, A marker moves one stretch a turn.]
    tracker: [Tracker, "One marker for the Lead, and one for the Speed."]
    players: [Players’ vehicle, "Its dice pool, and its health levels."]
    seats: [Cards and dice, "A hand of manoeuvres, and a dozen d10."]
    gm: [For the GM only, "The numbered map, and the obstacles face down."]
    rival: [The other side, The GM picks its card in secret.]
  gaps:
    - [Lead 0, Door to door. It still takes a card to make the catch.]
    - ["Lead {{ rules.lead.start }}", "The usual start: {{ rules.lead.start * rules.lead.yards }} yards between them."]
    - ["Lead {{ rules.lead.most }}", "{{ rules.lead.most * rules.lead.yards }} yards, and the last Length in sight."]
    - [Gone, "The Prey has got away, and the chase is over."]
  round:
    - [Move, One stretch. Its road sets the terrain., map-marker-path]
    - [Pick, "One card each, face down. Then reveal.", cards]
    - [Speed, "The cards change it, win or lose.", speedometer]
    - [Roll, "{{ 'Any jobs' if rules.seats else 'Initiative' }}, and then a Drive check each.", dice-d10]
    - [Resolve, "If just one driver succeeds, that card works.", arrow-left-right-bold]

example:
  seed: "207"
  vehicles: [Police Car, Four Door]
  passenger: {name: Sergeant Oke}
  conditions: {name: Calm}
  options: [skid, margin]
  stops: "{{ range(rules.lead.most + 1) | join(' ') }}"
  card:
    number: 2
    name: A Small God’s Parade
    text: The god of parking meters is a hundred today. Its priests have closed the road, and brought drums.
    severity: strong
    bold: Join the parade
    careful: Pay your respects
    passenger: Throw small change, and plenty of it.
    helps: [Small]
    hinders: [Large]
    subject: procession
    twist: Run-up
    twist_text: It likes good manners.
  rounds:
    - heading: Lights and siren
      attempt: Ione puts down her tea and pulls out. Two blocks ahead, the thief checks his mirror and smiles.
      if_chosen: {Call: "Oke walked this beat for twenty years, and calls the turns with his eyes shut."}
      closer: The smile does not last. She is gaining.
      held: They cross three junctions as if tied together.
      farther: Every light turns green for him, and he draws away.
      road: street
      choices:
        pursuer-1: {manoeuvre: Gun It, way: bold, stunt: 0, willpower: false}
        quarry: {manoeuvre: Lure, way: bold, willpower: false}
        pursuer-1/crew-1: {job: Call, stunt: 0}
    - heading: An obstacle
      attempt: The GM turns up card 2, the parade. Ione bows to nothing smaller than a river, and goes in among the drummers.
      if_chosen: {careful: "The thief slows, and bows from the wheel.", "True": "She sets her jaw, and spends Willpower."}
      closer: She comes out hung with garlands, and closer.
      held: She comes out hung with garlands, and no closer.
      farther: By the time that she is clear of the garlands, he has gained.
      road: arterial
      at_the_card: true
      choices:
        pursuer-1: {manoeuvre: Tailgate, way: bold, stunt: 0, willpower: true}
        quarry: {manoeuvre: Scatter, way: careful, willpower: false}
        pursuer-1/crew-1: {job: null}
    - heading: The expressway
      attempt: >-
        Up the ramp, and into the sunrise. Ione’s player describes her anima catching light, and sparks pouring off the
        crash barrier. The GM calls that a stunt.
      closer: He can feel the heat through the glass.
      held: He holds his line, and his nerve.
      farther: It looks magnificent, and he is farther off than before.
      road: skyway
      choices:
        pursuer-1: {manoeuvre: Cut Off, way: bold, stunt: 2, willpower: false}
        quarry: {manoeuvre: Brake Check, way: bold, willpower: false}
        pursuer-1/crew-1: {job: null}
  endings:
    caught: He has nowhere left to go. From the boot, a small voice asks for a lawyer.
    quarry_wrecked: His car will go no farther. From the boot, a small voice asks for a lawyer.
    pursuer_wrecked: Her car will go no farther. By noon the bridge has begun to sag.
    lost: Then he is gone. By noon the bridge has begun to sag.

# Card layouts
vehicle_card:
  piece: Card
  title: "{{ title }}"
  kicker: "{{ vehicle.size }} · Resources {{ vehicle.resources }} · {{ vehicle.max_speed * rules.speed.mph }} mph"
  accent: vehicle
  icon: "{{ vehicle.icon or 'car-side' }}"
  kind: vehicle
  art: {value: side_view(stats)}
  back: &vehicle_back {piece: Back, title: Vehicle, caption: Exalted Modern, icon: steering, accent: vehicle}
  footer: &whose [Exalted Modern, "Predator [ ]  Prey [ ]"]
  blocks:
    - piece: Signs
      signs:
        - {piece: Sign, figure: "{{ vehicle.control | signed }}", label: Control, shape: diamond}
        - {piece: Sign, figure: "{{ vehicle.max_speed }}", label: Max Speed, shape: roundel}
        - {piece: Sign, figure: "{{ vehicle.acceleration }}", label: Acceleration}
    - {value: "health_boxes(stats, 4.2, wounds)"}
    - piece: Table
      head: &wounds [Wound, Max, Accel, {each: rules.terrain, item: "{{ it | title }}"}]
      align: lccccc
      rows: {value: "wound_rows(stats, rules)"}
    - {piece: Text, words: "Add Wits + Drive, conditions and any speed bonus.", tone: note, close: true}
    - piece: Text
      words: >-
        **Soak** {{ stats.bashing }}B / {{ stats.lethal }}L. **Cover** +{{ stats.cover }}. **Seats** {{ seats_in(vehicle, rules) }}.
        {% for trait in (vehicle.traits + vehicle.size_traits()) | unique %}{{ trait }}{{ "." if loop.last else ", " }}{% endfor %}
        **{{ say.footnotes(stats) | join(" ") }}**
    - {piece: Text, words: "{{ vehicle.notes }}", tone: story, close: true}

blank_vehicle:
  piece: Card
  title: ""
  kicker: Your own vehicle
  accent: vehicle
  icon: car-outline
  kind: blank
  back: *vehicle_back
  footer: *whose
  blocks:
    - piece: Signs
      signs:
        - {piece: Sign, figure: "", label: Control, shape: diamond}
        - {piece: Sign, figure: "", label: Max Speed, shape: roundel}
        - {piece: Sign, figure: "", label: Acceleration}
    - {piece: Blanks, labels: [Size, Soak, Cover]}
    - {piece: Heading, text: Health levels}
    - {piece: Boxes, boxes: [{each: range(15), piece: Box}]}
    - piece: Table
      head: *wounds
      align: lccccc
      rows: [{each: "(rules.sizes.values() | sum('health', ()) | unique | sort(reverse=true))[:4]", item: ["{{ say.wound(it) }}", "", "", "", "", ""]}]
    - {piece: Blanks, labels: [Traits]}
    - {piece: Blanks, labels: [""]}

gunfire_card:
  piece: Card
  title: Gunfire
  kicker: For the Gunner
  subtitle: "{{ skill_name('shoot') }}, before the Drive checks."
  accent: rules
  icon: pistol
  kind: seat
  back: {piece: Back, title: Seat, caption: Exalted Modern, icon: car-seat, accent: rules}
  footer: [Exalted Modern]
  blocks:
    - piece: Table
      head: [Gun, Dice, Damage, To Lead]
      align: lccc
      rows: [{each: rules.guns.items(), item: ["**{{ it[0] }}**", "{{ it[1].accuracy | signed }}", "{{ it[1].damage }}L", "{{ it[1].reach }}"]}]
    - each: rules.gunfire.targets.items()
      piece: Text
      words: "**{{ it[0] | title }}, difficulty {{ say.target_difficulty(*it) }}.** {{ say.target_hit(*it) }}"
    - piece: Text
      tone: note
      words: >-
        Damage dice: the gun’s, plus successes over the difficulty, less soak (at least {{ rules.dice.least_damage }}). Each
        {{ rules.dice.success }}+ is a level. With no gun named, use a {{ rules.gunfire.usual }}.

table_card:
  piece: Card
  title: Running the {{ sides[side] }}
  kicker: For the GM
  accent: rules
  icon: dice-d10
  kind: seat
  back: {piece: Back, title: GM, caption: Exalted Modern, icon: dice-d10, accent: rules}
  footer: [Exalted Modern]
  blocks:
    - piece: Table
      head: [Lead, d10]
      align: ll
      rows:
        - each: rows[side]
          item:
            - "**{{ 'Last\_' if it.last }}{{ say.leads(it.leads, rules) }}**"
            - "{% for run, name in it.picks %}{{ run }}\_{{ name | replace(' ', '\_') }}{{ ', ' if not loop.last }}{% endfor %}"
    - piece: Text
      tone: note
      words: >-
        Roll again if it is barred, or if all are, use the row above.
        {{ "On the last stretch, use a Last row if one fits." if rows[side] | selectattr("last") | list }}

# It reads in the order of play: may I pick it, what did they pick, what must I roll, and what do I get.
manoeuvre_card:
  piece: Card
  title: "{{ name }}"
  kicker: {value: kicker}
  accent: "{{ accent }}"
  icon: "{{ card.icon or suit }}"
  suit: "{{ suit }}"
  kind: manoeuvre
  art: {value: art}
  back: {piece: Back, title: "{{ sides[card.side] }}", caption: Manoeuvre, icon: "{{ 'paw' if card.side == 'pursuer' else 'rabbit' }}", accent: "{{ card.side }}"}
  footer: [Exalted Modern, A kitgen manoeuvre]
  blocks:
    - {piece: Text, words: "{{ card.text }}", tone: story}
    - piece: Signs
      signs:
        - {piece: Sign, figure: "{{ say.leads(card.lead, rules) }}", label: At Lead}
        - {piece: Sign, figure: "{{ card.dice | signed }}", label: Dice, shape: diamond}
        - {piece: Sign, figure: "{{ card.speed | signed }}", label: Speed, shape: roundel}
        - {if: card.danger, piece: Sign, figure: "{{ card.danger | signed }}", label: Your Danger, shape: triangle}
    - {each: matchups, value: it}
    - piece: FigureTable
      caption: ""
      drivers: [""]
      rows:
        - piece: FigureRow
          label: Roll
          lit: true
          figures: ["{{ say.headline(card, margin).rpartition(' ')[2] | capitalize }}"]
          small_print: ["{{ say.headline(card, margin).rpartition(' ')[0] | capital }}"]
          words: >-
            **{{ 'Meet the Speed’s difficulty' if card.against == 'speed' else 'Beat the Prey’s roll' if card.side == 'pursuer' else 'Beat the Predator’s roll' }}.**
            Works if only you succeed. {{ phrase("card_effects", card=card) }}
            {% if card.finishes and rules.sheltered_stretches %}Not before stretch {{ rules.sheltered_stretches + 1 }}.{% endif %}
            {{ phrase("strain", card=card) }}

card_effects: >-
  {% if margin and card.gain %}Gain your winning margin too, up to {{ margin.most }}.{% endif %}
  {% if card.crashes %}Both take crash damage.{% endif %}
  {% if card.hits %}They take {{ card.hits }} lethal dice{{ " and you " ~ card.recoil if card.recoil }}, less soak.
  {% elif card.recoil %}You take {{ card.recoil }} lethal dice, less soak.{% endif %}
  {% if card.rattles %}They are rattled: {{ say.signed_dice(-card.rattles) }} next turn.{% endif %}
  {% if card.rams %}{{ phrase("ramming") }}{% endif %}
  {% if card.readies %}You get {{ say.signed_dice(card.readies) }} next turn.{% endif %}
  {% if card.steadies %}Shots are {{ say.signed_dice(card.steadies) }} next turn.{% endif %}
  {% if card.steers %}You pick the forks from now on.{% endif %}

strain: "{% if card.strain %}After the roll, always take {{ say.unsoakable(card.strain) }}. May pass Max Speed.{% endif %}"

ramming: >-
  They take +{{ rules.ramming.per_size }} a size if smaller than you, −{{ rules.ramming.per_size }} if larger. Both take +1 for each
  Speed over {{ rules.ramming.above_speed }}.

skid: "Your first is a skid: you fail, and lose {{ say.lengths(rules.skid.lengths) }} and {{ rules.skid.speed }} Speed."

ease_off: >-
  Roll at Danger 0, and lose {{ say.lengths(rules.ease_off.lengths) }}. Your card still counts. At an obstacle it
  {{ "is the careful way, and" if rules.two_ways }} loses {{ rules.ease_off.at_obstacle }} in all.

# The working: a phrase for each kind of event, which is `e`. A list is several sentences.
Note: {value: "phrase(e.phrase, e=e.facts)"}
faces: "{{ e.faces | sort(reverse=true) | join(' ') or 'nothing' }}"
parts: "{% for label, dice in parts if dice %}, {{ label }} {{ dice | signed }}{% endfor %}"
successes: "{{ e.successes | counted('success', 'successes') }}{{ ' with Willpower' if e.willed }}"
levels: "{{ e.levels | counted('health level') ~ ' lost' if e.levels else 'no harm done' }}"
job_pool: "{{ say.pool_name(e.skill, rules) }} {{ e.rating }}{{ phrase('parts', parts=e.parts) }}"
job_sums: "{{ phrase('job_pool', e=e) }} = {{ say.dice(e.faces | length) }} at difficulty {{ e.difficulty }}"
sums: >-
  {{ say.pool_name("drive", rules) }} {{ e.skill }}{{ phrase("parts", parts=parts_of(e)) }} = {{ say.dice(e.faces | length) }}
  {{ "(the smallest pool)" if e.faces | length > e.total }} at Danger {{ e.danger }}{{ ", easing off" if e.order.way == "ease off" }}
GapMoved: "{{ e.twist }}: the turn begins at Lead {{ e.leads | map('string') | joined }}."
Revealed: >-
  {% for actor, card in e.plays %}{{ "The" if loop.first else " and the" if loop.last else ", the" }} {{ who(actor) }}
  {{ "plays " ~ card if card else "does not roll" }}{% endfor %}.
  Chase Speed {{ "stays at" if e.speed == e.speed_before else "goes from " ~ e.speed_before ~ " to" }} {{ e.speed }}.
JobRolled: >-
  {{ e.actor.name }}, {{ e.job }}: {{ phrase("job_pool", e=e) }}, rolls {{ phrase("faces", e=e) }}: {{ phrase("successes", e=e) }}
  against difficulty {{ e.difficulty }}, {{ "a pass" if e.successes >= e.difficulty else "a fail" }}.
Affected: "{{ e.cause | capital }}, for the {{ who(e.actor) }}: {{ effect_words(e.effect, units, 'the ' ~ who(e.rival)) or 'nothing' }}."
Mended: The {{ who(e.actor) }} gets back {{ e.levels | counted("health level") }}.
Steadied: The {{ who(e.actor) }}’s passengers add {{ say.dice(e.dice) }} to their attacks next turn.
Checked:
  - "{{ who(e.actor) | capital }}: {{ phrase('sums', e=e) }}."
  - >-
    {{ who(e.actor) | capital }} rolls {{ phrase("faces", e=e) }}: {{ phrase("successes", e=e) }}
    {%- if e.botched %} and a 1, a botch{% elif e.difficulty %} against difficulty {{ e.difficulty }}{% endif %}.
Passed: The {{ who(e.actor) }} {{ "passes" if e.passed else "fails" }} the obstacle, at difficulty {{ e.difficulty }}.
Skidded: The {{ who(e.actor) }} skids and fails. Its next botch is a crash.
Crashed: The {{ who(e.actor) }} crashes at Speed {{ e.speed }}.
Deadlocked: >-
  {{ "The " ~ who(e.predator) ~ " and the Prey both" if several else "Both" }} {{ "succeed" if e.both_succeeded else "fail" }}, so
  neither manoeuvre takes effect.
TookEffect:
  - Only the {{ who(e.actor) }} succeeds{{ " against the " ~ who(e.rival) if several }}, so {{ e.manoeuvre }} takes effect.
  - "{% set dice = rules.manoeuvres[e.manoeuvre].rattles %}{% if dice %}The {{ who(e.rival) }} is rattled: {{ say.dice(dice) }} off its next check.{% endif %}"
  - "{% set dice = rules.manoeuvres[e.manoeuvre].readies %}{% if dice %}The {{ who(e.actor) }} adds {{ say.dice(dice) }} to its next check.{% endif %}"
  - "{% set dice = rules.manoeuvres[e.manoeuvre].steadies %}{{ phrase('Steadied', e={'actor': e.actor, 'dice': dice}) if dice }}"
  - >-
    {% if rules.manoeuvres[e.manoeuvre].steers %}The {{ who(e.actor) }} now picks
    {{ "the way at each fork" if e.on_the_map else "the terrain of the next turn" }}.{% endif %}
Struck: >-
  {% set stats = setting.stats[e.actor.id] %}
  The {{ who(e.actor) }} takes {{ say.dice(e.dice) }} from {{ e.cause }}, {{ "with no soak" if e.soak is none else "less soak " ~ e.soak }},
  and rolls {{ phrase("faces", e=e) }}: {{ phrase("levels", e=e) }}
  {%- if e.wounds == stats.wrecked_at %}, and it is wrecked
  {%- elif e.levels and stats.levels[e.wounds].penalty %}, wound penalty {{ stats.levels[e.wounds].penalty | signed }}{% endif %}.
Hurt: >-
  {% set rider = setting.riders[e.actor.id][e.rider] %}
  {% if rider.person.extras %}{{ rider_name(e.actor, e.rider) }}: {{ e.cause }} takes one out, leaving {{ rider.down_at - e.lost or "none" }}.
  {% else %}{{ rider_name(e.actor, e.rider) }} takes {{ say.dice(e.dice) }} from {{ e.cause }}, less soak {{ e.soak }}, and rolls {{ phrase("faces", e=e) }}:
  {{ phrase("levels", e=e) }}{{ ", and Incapacitated" if e.lost == rider.down_at }}.{% endif %}
TookWheel: "{{ rider_name(e.actor, e.rider) }} takes the wheel of the {{ who(e.actor) }}."
Driverless: Nobody is driving the {{ who(e.actor) }}, and it is out.
DroppedOut: The {{ who(e.actor) }} is {{ "left behind" if e.left_behind else "out of the chase" }}.
LeadMoved: >-
  {{ "The " ~ who(e.predator) ~ "’s" if several }} Lead {{ e.before }}
  {%- for shift in e.shifts %}, {{ who(shift.actor) }}’s {{ shift.cause }} {{ shift.lengths | signed }}{% endfor %}
  = {{ (e.before + e.shifts | sum("lengths")) | replace("-", "−") }}{{ ", which stops at " ~ e.held_at if e.held_at is not none }}.
Ended: >-
  {% if e.state.ending == "caught" %}The Prey is forced to a stop, and caught.
  {% elif e.state.ending == "lost" %}The Prey is gone.
  {% elif e.state.ending == "quarry_wrecked" %}The Prey is out of the chase: the Predator wins.
  {% elif e.state.ending == "pursuer_wrecked" %}The Predator is out of the chase: the Prey wins.
  {% else %}{{ "Both can still drive, so the chase resumes" if e.after_a_crash else "The turn ends" }} at Lead {{ e.state.lead }}
  ({{ e.state.lead * rules.lead.yards }} yards) and Speed {{ e.state.speed }}.{% endif %}

# What `play` asks, by the kind of decision.
questions:
  manoeuvre: "{{ name }}'s manoeuvre"
  pool: "{{ name }}'s {{ rules.obstacles.tests.drive }}"
  way: "{{ name }}'s way through"
  stunt: "{{ name }}'s stunt dice"
  passenger: Does a passenger help the {{ name }}?
  willpower: "{{ name }} spends Willpower, for one success"
  motes: The dice that {{ name }} buys with motes
  charm: "{{ name }}'s Charm"
  job: "{{ name }}'s job"
  block: Does the {{ name }} block?
