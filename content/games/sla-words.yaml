# What the full and the source pages of SLA Industries BRP say. kitgen/pieces/phrasebook.py describes the format.
booklet_title: "SLA Industries BRP: vehicles and chases"

# The tracker
steps:
  - >-
    **Move** one stretch, and read its card if it has one.
    {% if not setting.after_bailing_out %}At a fork the quarry picks the way{{ ", unless the band closed last round" if rules.gainer_picks_fork }}.{% endif %}
  - >-
    **Declare** what you do, the quarry first. On a clear stretch, pick an approach.
    {% if rules.two_ways %}At a card, pick a way through it.{% endif %}
    {% if rules.seats and (setting.has_passengers or not on_foot) %}Each passenger picks a job.{% endif %}
    {% set others = {"convoy": "any block", "altitude": "your height", "weapons": "your aim"} %}
    {% for name in others if name in options %}{{ "Declare " if loop.first else " and " if loop.last else ", " }}{{ others[name] }}{{ " too." if loop.last }}{% endfor %}
  - >-
    {% if not on_foot %}**Test for control** if the road takes you
    {% for name, speed in rules.speeds.items() if speed.test_on_entering %}into {{ name }} speed or {% endfor %}
    up {{ rules.speeding_up.bands | counted("speed") }}{{ ", or if you are shaken" if "weapons" in options }}.
    If you fail, roll at {{ modifier(-rules.speeding_up.penalty) }} this round. A fumble is a glancing hit too.{% endif %}
  - >-
    **Roll** d100, at or under your {{ "skill" if on_foot else "dashboard’s target" }}.
    {% if on_foot and "convoy" in options and rules.foot.help_bonus %}A runner who helps rolls first and cannot gain,
    but a pass gives a friend {{ modifier(rules.foot.help_bonus) }}.
    {% elif rules.seats and (setting.has_passengers or not on_foot) %}Passengers roll first.{% endif %}
    Then take any damage.
  - >-
    {% if "convoy" in options %}**Block.** On a clear stretch, an escort that beats its pursuer wins for the quarry.{% endif %}
  - >-
    **Shift** the band by the winner’s approach{{ ", twice on a Special or a Critical" if "surge" in options }}. A Critical
    beats a Special, which beats a pass. In the same tier the higher roll wins. If both fail, the band holds.
    At a card, the side with the better result moves it one band their way.
  - >-
    {% if "altitude" in options %}**Fall** if you are aloft and {{ rules.altitude.falls_at }}, or have fumbled at a card.{% endif %}
  - >-
    {% if "weapons" in options %}**Shoot,** after a card too. Tonight’s conditions do not apply to shots.{% endif %}
  - >-
    {% if "heat" in options %}**Raise the heat** for a crash, for gunfire and for a crowd in danger.{% endif %}

endings:
  - "**Caught:** an Aggressive driver wins at Engaged."
  - >-
    **Lost:** the band moves past Far.
    {% if "convoy" in options or "heat" in options %}That pursuer is out, and with none left the quarry gets away.{% endif %}
  - "**At an exit** the quarry gets away, unless the band is Engaged."
  - >-
    **{{ "Down" if on_foot else "Wrecked" }}:** at 0 {{ "hit points" if on_foot else "Hull" }} you are out. If both are, the quarry is caught.
  - >-
    {% if "bail-out" in options %}**Wrecked or run down,** the quarry bails out: go to the mat for that.{% endif %}
  - >-
    Nobody is caught or lost at a card
    {%- if rules.sheltered_stretches and not setting.after_bailing_out %}, or in the first {{ rules.sheltered_stretches | counted("round") }}{% endif %}.

gap:
  label: "{{ setting.actors.quarry.name }}"
  height: "{{ [25, 14 * [cast.pursuers | length, 3] | min] | max }}"
  lanes: "{{ [cast.pursuers | length, 3] | min }}"
  quarrys_spaces: 1.5
  spaces:
    - each: bands
      title: "{{ it }}"
      mark: "{{ 'start' if it == bands[opening.nearest.band] else 'end' if it == bands[-1] }}"
  captions:
    - >-
      {% if cast.pursuers | length > 1 %}Boxed in by {{ rules.convoy.box_in }} at Engaged, it has Disadvantage.
      {% else %}Every band is measured from here.{% endif %}
    - Side by side. An Aggressive win here forces the stop.
    - In plain sight, a few lengths back.
    - A glimpse at each corner.
    - The quarry is gone.

tracks:
  - heading: Approach
    remark: "{% if rules.floor_it_bonus %}{{ floor_it }} is Aggressive for a pursuer, and Evasive for the quarry.{% endif %}"
    spaces:
      - {title: Aggressive, note: "Win: a band closer"}
      - {title: Neutral, note: "{{ modifier(rules.neutral_bonus) ~ '. ' if rules.neutral_bonus }}Win: the band holds"}
      - {title: Evasive, note: "Win: a band farther"}
      - if: rules.floor_it_bonus
        title: "{{ floor_it }}"
        note: "{{ modifier(rules.floor_it_bonus) }}, and a {{ rules.foot.fall ~ ' fall' if on_foot else 'glancing hit' }}"
  - if: not on_foot
    heading: "Speed: glancing / head-on"
    remark: The road sets it.
    width: 7
    spaces:
      - each: rules.speeds.items()
        title: "{{ it[0] }}"
        note: "{{ it[1].glancing }}{{ ' / ' ~ it[1].head_on if it[1].head_on != it[1].glancing }}"
  - if: rules.twists and not setting.after_bailing_out
    heading: Next fork
    width: 5
    spaces:
      - {title: Quarry, note: As a rule, mark: start}
      - {title: Pursuer, note: "{{ 'The band just closed' if rules.gainer_picks_fork else 'By a twist' }}"}
  - if: cast.hunted | length > 1
    heading: Escorts
    width: 5
    spaces:
      - {title: In position, note: "Blocks at {{ rules.convoy.block_reach }} or nearer", mark: start}
      - {title: Trailing, mark: shaded}

tracker_note: >-
  {% if initiative | length > 2 %}**Initiative:**
  {% for id in initiative %}#{{ loop.index }} {{ setting.actors[id].name }}{{ " · " if not loop.last }}{% endfor %}{% endif %}

marker_label: >-
  {% if initiative | length > 2 %}#{{ initiative.index(entrant.actor.id) + 1 }}{% endif %} {{ entrant.role | title }}

markers:
  - each: cast.entrants
    if: it.role != "escort"
    label: "{{ '#' ~ (initiative.index(it.actor.id) + 1) if initiative | length > 2 else it.role | title }} approach"
    icon: gesture-tap
    accent: "{{ it.actor.side }}"
    solid: "{{ it.role == 'pursuer' }}"
  - {if: not on_foot, label: Speed, icon: speedometer, solid: true}
  - {if: rules.twists, label: Fork, icon: directions-fork, solid: true}
  - {each: range(2), if: "'weapons' in options", label: Shaken, icon: head-alert-outline, accent: obstacle}

getaway: >-
  A quarry that is wrecked or run down runs for it, unless its driver is down or no pursuer is left. The fastest aboard
  each pursuer follows, at the same band but no nearer than {{ rules.foot.head_start }}. Play a box a round, with no jobs or
  guns. Any collision is a fall for {{ rules.foot.fall }}. Each runner has a dashboard: copy any wounds on to it.

# Dashboards
counted_in: >-
  Slide a coin from START for each round’s modifiers. START counts Handling {{ stats.vehicle.handling }}
  {%- if stats.skilled %} + skill {{ stats.skill("drive") }} − {{ rules.driver_skill_offset }}{% endif %}
  {%- for amount, name in parts %}{{ " and " if loop.last else ", " }}{{ name }} {{ modifier(amount) }}{% endfor %}.
  {% if not stats.skilled %}A rated driver adds their skill less {{ rules.driver_skill_offset }}.{% endif %}

other_skills: >-
  {% if setting.tonight_modifier[0] %}Tonight’s {{ modifier(setting.tonight_modifier[0]) }} is in. Add modifiers, not wear.
  {% else %}Modifiers apply. Wear does not.{% endif %}

armour: >-
  {% set armour = stats.vehicle.armour %}
  **Take armour {{ armour.side }}{% if armour.front != armour.side %} ({{ armour.front }} head-on{{ " or ramming" if rules.rams }}){% endif %} off each hit.**
  All aboard take {{ share(stats.occupant_share) }} of the rest, rounded down.{{ " “No armour” is Hull only." if rules.seats or rules.twists }}

runners_note: >-
  With no card, roll
  {% for road, local in kit.map.roads.items() if road in kit.map.stretches | map(attribute="road") -%}
  {{ "" if loop.first else " and " if loop.last else ", " }}**{{ rules.skills[rules.foot.roads[road]] }}** on {{ local.name }}{% endfor %}.
  {% if setting.tonight_modifier[0] %}{{ setting.tonight_modifier[1] }} ({{ modifier(setting.tonight_modifier[0]) }}) is counted in.{% endif %}
  {% if edge %}**{{ edge }}.**{% endif %}

shots: >-
  A Critical ignores armour. **Drive:** {{ share(rules.fire.drive_damage) }} damage, and they are hobbled.
  **Occupants** of an Open vehicle: {{ modifier(rules.fire.open_occupants_bonus) }}, and no armour.
  [ ] **Shaken** by a hit past armour: no shot next round. [ ] **Hobbled:** dial {{ modifier(-rules.fire.hobbled_penalty) }}.

dashboard_note: >-
  {% set highest = ceiling(setting.stats[entrant.actor.id]) %}
  {% if "altitude" in options and highest %}**Ceiling: {{ (rules.altitude.strata | list)[highest] }}.**
  Climb {{ modifier(-rules.altitude.climb_penalty) }}, dive {{ modifier(rules.altitude.dive_bonus) }}, and
  {{ modifier(rules.altitude.height_bonus) }} while higher than your rival.{% endif %}
  {% if entrant.role == "escort" %}**An escort** declares no approach, and rolls as Neutral. It may **block** a pursuer at
  {{ rules.convoy.block_reach }} or nearer. If that beats you with a Special or better, you {{ "fall" if on_foot else "take a glancing hit" }}.
  Fail at a card, and you cannot block next round.
  {% elif entrant.role == "quarry" and "convoy" in options %}**Boxed in** by {{ rules.convoy.box_in }} pursuers at Engaged, you have Disadvantage.{% endif %}

asides:
  - icon: dice-multiple
    title: Advantage
    words: "Roll two tens dice, and keep the lower. **Disadvantage** keeps the higher. With both, roll one."
  - icon: alert
    title: Fumble at a card
    words: >-
      Take {{ "a " ~ rules.foot.fall ~ " fall" if on_foot else "a head-on hit" }},
      {{ "doubled" if "double-damage" in options else "the worse of two throws" }}.
  - if: rules.rams and not on_foot
    icon: car-emergency
    title: Ram, at Engaged
    words: Declare it on a clear stretch. If you win, the band holds and each takes a glancing hit, +{{ rules.ram_per_size }} a size if smaller.
  - if: not on_foot
    icon: account-alert
    title: Driver at 0 HP
    words: The best aboard drives, at {{ modifier(-rules.people.takeover_penalty) }} more for a round. With nobody, you are Wrecked.
  - if: rules.seats and not on_foot and not entrant.crew.passengers
    icon: account-multiple
    title: Seats
    words: There is room for {{ setting.occupants[entrant.actor.id].room | counted("passenger") }}. An unrated skill is {{ rules.people.passenger_skill }}%.

aboard: >-
  {% if passenger and not passenger.aboard %}On comms: takes no damage.
  {% elif person and person.armour %}Armour {{ person.armour }}.{% endif %}
  {% if person and person.weapon %}Carries {{ person.weapon }}.{% endif %}
  {% if passenger and passenger.fires %}Critical {{ marks(passenger.skill).critical }}.{% endif %}
  {% if relief is not none %}Next to drive: START is {{ relief }}.{% endif %}

# Cards
vehicle_card_note: >-
  {% if not on_foot %}
  {% for test, rating in stats.ratings.items() if test != "drive" -%}
  {% if loop.first %}**{{ stats.driver.name if stats.driver else "Driver" }}** {% endif %}{{ rules.skills[test] }} {{ rating }}%{{ ". " if loop.last else ", " }}{% endfor %}
  {% if stats.skilled %}**Counted in:** skill {{ stats.skill("drive") }}, Handling {{ stats.vehicle.handling }}.{% endif %}
  {% endif %}
  {% if in_the_chase and setting.tonight_modifier[0] %}**Not counted:** tonight’s {{ modifier(setting.tonight_modifier[0]) }}.{% endif %}
  {% if "weapons" in options %}**Arms** {{ (stats.vehicle.weapons or [rules.fire.sidearm]) | join(", ") }}. [ ] Hobbled.{% endif %}
  {% if "altitude" in options and ceiling(stats) %}**Ceiling** {{ (rules.altitude.strata | list)[ceiling(stats)] }}.{% endif %}

way: >-
  {% if way == "careful" %}Pass: hold. Fail: lose a band.{{ " Fumble: crash too." if not rules.two_ways }}
  {% elif on_foot %}Pass: gain a band. Fail: lose a band and fall for {{ times(rules.foot.fall, 2 if effect.brink else 1) }}.
  {% else %}Pass: gain a band. Fail: lose a band and take a {{ "head-on" if effect.brink else "glancing" }} hit.{% endif %}

twist: >-
  {{ "The quarry rolls first." if quarry_rolls_first(twist) }} {{ twist_rule(twist, counted_in=true) }}
  {{ "A fail adds another." if both.bold.hits }}
  {% for way, effect in both.items() if effect.notches %}{{ way | title }}’s figure includes {{ units.notches(effect.notches) }}. {% endfor %}

helper: >-
  {% if on_foot %}{{ "To help" if rules.foot.help_bonus }}
  {% elif job %}{{ seat }}’s {{ job_name }} {{ units.helped if job.passed and job.passed.helps }}{% endif %}

obstacle_notes: >-
  {% if card.helps %}**Advantage** if {{ card.helps | joined("or") }}.{% endif %}
  {% if card.hinders %}**Disadvantage** if {{ card.hinders | joined("or") }}.{% endif %}
  {% if "altitude" in options and card.travel == "vehicle" %}
  {% for name, row in rules.altitude.strata.items() if card.height in row.clears %}{{ "Cleared from " ~ name ~ " up." if loop.first }}{% endfor %}
  {% endif %}
  {{ "Crowd: bold raises heat." if "heat" in options and card.crowd and rules.two_ways }}

skill_label: "{{ skill_name(skill).partition(' (')[0] }}"

seat_roll: >-
  {% if sitter %}{{ sitter.person.name }} rolls {{ skill_name(seat.skill) }} {{ sitter.rating }}%.{% else %}Roll {{ skill_name(seat.skill) }}.{% endif %}
  {{ "Works over comms." if seat.remote }}

job_effect: >-
  {{ words }}
  {%- if effect.stakes > 0 or effect.rival_stakes > 0 %}, as far as Engaged or Far
  {%- elif effect.braced %} (after armour, round down)
  {%- elif effect.scrapes %}, after the rolls
  {%- elif effect.mends %}, up to full, after this round’s damage. Too late at 0{% endif %}.

job_terms: >-
  {% if job.when == "clear" %}On a clear stretch.
  {% elif job.when == "obstacle" %}At an obstacle. Its card says how.
  {% elif job.when == "near" %}At {{ rules.units.near }} or nearer.
  {% elif job.needs_driving %}Only for a {{ rules.skills.drive }} test.
  {% elif not job.shoots %}Any round, at a card too.{% endif %}
  {% if job.shoots %}{% set name, gun = own_weapon(weapon) %}{{ name }}, at
  {% for band in range(3) if fire_modifier(gun, band) is not none -%}
  {{ "" if loop.first else " or " if loop.last else ", " }}{{ bands[band] }} ({{ modifier(fire_modifier(gun, band)) }}){% endfor %}.{% endif %}
  {% if always %}**Pass or fail:** {{ always }}{% endif %}

job_passed: >-
  {% if job.shoots %}{{ own_weapon(weapon)[1].damage }} less armour off their Hull (a Critical ignores armour).{% endif %} {{ passed }}

# The job sheet and the maps
standing: >-
  {% set vehicle = stats.vehicle %}
  {% set left = car.hull if car.hull == vehicle.hull else car.hull ~ " of " ~ vehicle.hull %}
  {% if on_foot %}{{ left }} hit points.
  {% else %}Hull {{ left }}, {{ setting.condition_names[stats.condition[car.hull]] }}. Armour {{ vehicle.armour }}.
  Up to {{ (rules.speeds | list)[stats.top_speed] }}.{% endif %}

opening: The band starts at **{{ kit.start }}**.

road_note: >-
  {% if on_foot %}Test {{ rules.skills[rules.foot.roads[road]] }}
  {% else %}{{ (rules.speeds | list)[setting.road_speeds[road]] }} speed{% endif %}

conditions_note: >-
  {% set night = kit.conditions %}
  {% if night.severity == "minor" %}Every {{ "runner" if on_foot else "driver" }}’s test is at {{ modifier(-rules.modifiers.minor) }}.{% endif %}
  {% if night.pursuer == night.quarry != "normal" %}Both sides have {{ night.pursuer | title }}.
  {% else %}{% for side in ("pursuer", "quarry") if night[side] != "normal" %}The {{ side }} has {{ night[side] | title }}. {% endfor %}{% endif %}
  {% if night.severity != "minor" and night.pursuer == night.quarry == "normal" %}No effect on any test.{% endif %}

fork_gaps: "when {% for gap in gaps %}{{ ' or ' if not loop.first }}{{ bands[gap] }}{% endfor %}"

tactics:
  - >-
    {% set floored = roads_where("approach", "floor-it") %}
    {% set usual = "Aggressive" if side == "pursuer" else "Evasive" %}
    **On a clear stretch,**
    {% if not floored %}be {{ usual }}.
    {% elif not roads_where("approach", usual | lower) %}{{ floor_it | lower }}.
    {% else %}{{ floor_it | lower }} on {{ floored | joined }}. Elsewhere, be {{ usual }}.{% endif %}
  - >-
    {% if rules.two_ways %}**Go {{ "bold" if "bold" in cards else "careful" }}** at
    {% if cards | length == 1 %}every card{% else %}{{ cards.bold }}, and careful at the rest{% endif %}.{% endif %}
  - >-
    {% if rules.two_ways or rules.floor_it_bonus %}**With half your {{ "hit points" if on_foot else "Hull" }} gone,** take no more risks.{% endif %}
  - "{% if crew %}**{{ crew | joined }},** when they can.{% endif %}"
  - "**At a fork,** your map has your pick."

assumed: ""

why_wrecks: >-
  {% set guns = setting.occupants.values() | sum("passengers", ()) | selectattr("fires") | map(attribute="person.name") | list %}
  {% if guns %}Gunfire from {{ guns | joined }} counts towards that: for a longer chase, keep the guns holstered.
  {% elif "weapons" in options %}Gunfire counts towards that.
  {% else %}Remind players what a crash costs{{ " on a fast road" if not on_foot }}.{% endif %}

too_slow: >-
  **{{ names | joined }}** {{ "lacks" if names | length == 1 else "lack" }} the speed band for the {{ roads }}, and
  {{ "has" if names | length == 1 else "have" }} Disadvantage there.

policy_note: >-
  Simulated {{ "runners" if on_foot else "drivers" }} know the map, and take the risks that they can afford. The job sheet’s
  tactics are their choices while unhurt.{% if not on_foot %} A driver’s unrated skills are {{ rules.typical_skill }}%.{% endif %}

# The booklet
pictures:
  weather: rain
  dice: 4
  cover: [warren, arterial]
  back_cover: [radial, skyway]
  strips: [[warren, arterial], [radial, arterial], [yards, street], [ruins, street], [boulevards, skyway], [tunnels, arterial], [cul-de-sacs, street]]
  table:
    map: [Players’ map, A marker moves one stretch a round.]
    tracker: [Tracker, One marker shows the band between the sides.]
    players: [Players’ side, "A dashboard: its targets, and its damage."]
    seats: [Dice, "d100, a second tens die and some d6."]
    gm: [For the GM only, "The numbered map, and the obstacles face down."]
    rival: [The other side, "The GM rolls for it, in the open."]
  gaps:
    - [Engaged, Side by side. An Aggressive win here forces the stop.]
    - [Close, "In plain sight, and a few lengths back."]
    - [Far, "A glimpse at each corner. One more band, and it is gone."]
    - [Lost, "The quarry has got away, and the chase is over."]
  round:
    - [Move, "One stretch. Read its card, if it has one.", map-marker-path]
    - [Declare, "What you do, the quarry first.", bullhorn]
    - [Roll, "d100, at or under the target.", dice-d10]
    - [Compare, "The better tier wins, and then the higher roll.", scale-balance]
    - [Shift, "Move the band, and see whether it is over.", arrow-left-right-bold]

example:
  seed: example
  vehicles: [SLA Interceptor (Grav Car), Downtown Delivery Van]
  drivers: [Kessler, Tolliver]
  passenger: {name: Sliver, spot: 70}
  conditions: {name: rain, severity: minor}
  options: [surge, driver-skill]
  stops: Caught Engaged Close Far Lost
  first_stop: 1
  card:
    number: 3
    name: Night Market
    text: Somebody has built a market across the way since Tuesday. It sells eels, spare fingers, and film of you.
    severity: strong
    bold: Through the stalls
    careful: Round by the bins
    passenger: Shout which awnings have nobody under them.
    helps: [Small]
    hinders: [Large]
    subject: stalls
    twist: Toll
    twist_text: The stalls give way, and take a piece of you.
  rounds:
    - heading: A clear stretch
      attempt: Tolliver sees the badge, drops her noodles and bolts. Kessler goes after her, singing.
      closer: Two corners later, the gap is shrinking.
      held: Two corners later, nothing has changed but the song.
      farther: Two corners later, she is smaller than she was.
      road: street
      choices: {pursuer-1: {approach: aggressive, ram: false}, quarry: {approach: evasive}, pursuer-1/crew-1: {job: null}}
      rolls: {pursuer-1: "{{ 41 if rules.sheltered_stretches else 77 }}", quarry: 77}
    - heading: The narrow way
      attempt: Tolliver dives between two blocks, into a gap that was meant for drains.
      if_chosen:
        floor-it: She knows what is done to couriers who borrow the stock. She goes flat out, and lets the walls have what they want.
      closer: It is not enough. Kessler is gaining.
      held: Kessler stays with her, brick for brick.
      farther: She comes out at the far end with room to breathe.
      road: alley
      choices: {pursuer-1: {approach: aggressive, ram: false}, quarry: {approach: floor-it, ram: false}, pursuer-1/crew-1: {job: null}}
      rolls: {pursuer-1: 18, quarry: 44}
    - heading: An obstacle
      attempt: The GM turns up card 3, the Night Market.
      if_chosen:
        careful: Tolliver goes round by the bins.
        bold: Kessler has never gone round anything.
        Brace: Sliver leans out to shout a warning.
      closer: He comes out wearing eels, and gaining.
      held: He comes out wearing eels, and no nearer.
      farther: By the time that he is clear of the eels, she has pulled away.
      road: street
      at_the_card: true
      choices: {pursuer-1: {way: bold}, quarry: {way: careful}, pursuer-1/crew-1: {job: Brace}}
      rolls: {pursuer-1: 52, quarry: 21}
    - heading: Live on Third Eye
      attempt: A camera drone drops out of the rain. Kessler finds his good side, and goes for the finish.
      closer: He gains, and so do the ratings.
      held: She holds him off, and the channel cuts to an advert.
      farther: She slips away from him, in front of nine million viewers.
      road: street
      choices: {pursuer-1: {approach: aggressive, ram: false}, quarry: {approach: evasive, ram: false}, pursuer-1/crew-1: {job: null}}
      rolls: {pursuer-1: 9, quarry: 22}
  endings:
    caught: He pins her against a shutter, and it is over. In the crate, something starts to knock.
    quarry_wrecked: Tolliver can go no farther, and is caught. In the crate, something starts to knock.
    pursuer_wrecked: Kessler can go no farther, and she is away. The damage will come out of his fee.
    lost: Then there is only rain where she was. The file is reissued, at half the pay.
