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
  - "**Caught:** an Aggressive {{ 'runner' if on_foot else 'driver' }} wins at Engaged."
  - >-
    **Lost:** the band moves past Far.
    {% if "convoy" in options or "heat" in options %}That pursuer is out, and with none left the quarry gets away.{% endif %}
  - "**At an exit** the quarry gets away, unless the band is Engaged."
  - >-
    **{{ "Down" if on_foot else "Wrecked" }}:** at 0 {{ "hit points" if on_foot else "Hull" }} you are out. If both are, the quarry is caught.
  - >-
    {% if "bail-out" in options %}**Wrecked, or caught at an exit,** the quarry runs: go to the page “Bailing out”.{% endif %}
  - >-
    Nobody is caught or lost at a card
    {%- if rules.sheltered_stretches and not setting.after_bailing_out %}, or in the first {{ rules.sheltered_stretches | counted("round") }}{% endif %}.

gap:
  piece: Track
  height: {value: "[28, 14 * [cast.pursuers | length, 3] | min] | max"}
  large: true
  spaces:
    - piece: Space
      title: Quarry
      side: quarry
      note: >-
        {{ setting.actors.quarry.name }}.
        {% if cast.pursuers | length > 1 %}Boxed in by {{ rules.convoy.box_in }} at Engaged, it has Disadvantage.
        {% else %}Every band is measured from here.{% endif %}
    - each: bands
      piece: Space
      title: "{{ it }}"
      mark: "{{ 'start' if it == bands[opening.nearest.band] else 'end' if it == bands[-1] }}"
      note: "{{ 'Start here.' if it == bands[opening.nearest.band] }} {{ phrase('band_notes')[bands.index(it)] }}"

band_notes:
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
    width: 3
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
  - {if: rules.twists, label: Penalty next, icon: arrow-down-bold, accent: obstacle}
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
  {% set highest = setting.stats[entrant.actor.id].ceiling %}
  {% if "altitude" in options and highest %}**Ceiling: {{ (rules.altitude.strata | list)[highest] }}.**
  Climb {{ modifier(-rules.altitude.climb_penalty) }}, dive {{ modifier(rules.altitude.dive_bonus) }}, and
  {{ modifier(rules.altitude.height_bonus) }} while higher than your rival.{% endif %}
  {% if entrant.role == "escort" %}**An escort** declares no approach, and rolls as Neutral. It may **block** a pursuer at
  {{ rules.convoy.block_reach }} or nearer. If that beats you with a Special or better, you {{ "fall" if on_foot else "take a glancing hit" }}.
  Fail at a card, and you cannot block next round.
  {% elif entrant.role == "quarry" and "convoy" in options %}**Boxed in** by {{ rules.convoy.box_in }} pursuers at Engaged, you have Disadvantage.{% endif %}

asides:
  - piece: Point
    title: Advantage
    words: "Roll two tens dice, and keep the lower. **Disadvantage** keeps the higher. With both, roll one."
  - piece: Point
    title: Fumble at a card
    words: >-
      Take {{ "a " ~ rules.foot.fall ~ " fall" if on_foot else "a head-on hit" }},
      {{ "doubled" if "double-damage" in options else "the worse of two throws" }}.
  - if: rules.rams and not on_foot
    piece: Point
    title: Ram, at Engaged
    words: Declare it on a clear stretch. If you win, the band holds and each takes a glancing hit, +{{ rules.ram_per_size }} a size if smaller.
  - if: not on_foot
    piece: Point
    title: Driver at 0 HP
    words: The best aboard drives, at {{ modifier(-rules.people.takeover_penalty) }} more for a round. With nobody, you are Wrecked.
  - if: rules.seats and not on_foot and not entrant.crew.passengers
    piece: Point
    title: Seats
    words: There is room for {{ setting.occupants[entrant.actor.id].room | counted("passenger") }}. An unrated passenger rolls {{ rules.people.passenger_skill }}%.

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
  {% if "altitude" in options and stats.ceiling %}**Ceiling** {{ (rules.altitude.strata | list)[stats.ceiling] }}.{% endif %}

way: >-
  {% if not rules.two_ways %}Both sides roll. Pass, and you are through. Fail, and you lose a band. Fumble, and you
  {{ "fall" if on_foot else "crash head-on" }} as well.
  {% elif way == "careful" %}Pass: hold. Fail: lose a band.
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
    {% if rules.two_ways %}{% for way, numbers in cards.items() %}**Go {{ way }}** at {{ numbers }}, and {{ usual_way }} at the rest.
    {% else %}**Go {{ usual_way }}** at every card.{% endfor %}{% endif %}
  - >-
    {% if rules.two_ways or rules.floor_it_bonus %}**With half your {{ "hit points" if on_foot else "Hull" }} gone,** take no more risks.{% endif %}
  - >-
    {% if rules.rams and not on_foot and style == "brutal" %}**At Engaged, ram** if it should cost them half their Hull, and you less.{% endif %}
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
  seed: "0"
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

# Card layouts
vehicle_card:
  piece: Card
  title: "{{ title }}"
  kicker: "{{ (vehicle.type, vehicle.size, vehicle.condition) | select | join(' · ') }}"
  accent: vehicle
  icon: "{{ vehicle.icon or 'car-side' }}"
  kind: vehicle
  art: {value: side_view(stats)}
  back: &vehicle_back {piece: Back, title: Vehicle, caption: SLA Industries BRP, icon: steering, accent: vehicle}
  blocks:
    - {value: vehicle_stats(stats)}
    - {value: speed_chips(stats)}
    - {each: "hull_zones(stats, left)", value: it}
    - {piece: Text, words: "{{ phrase('traits', stats=stats) }}"}
    - &card_note {piece: Text, words: "{{ phrase('vehicle_card_note', stats=stats, in_the_chase=left is not none) }}", close: true}
    - {piece: Text, words: "{{ vehicle.notes }}", tone: story, close: true}
  footer:
    - {each: "(vehicle.crew, vehicle.scl is not none and 'SCL ' ~ vehicle.scl ~ '+', vehicle.price) | select", item: "{{ it }}"}

traits: >-
  {% for trait in stats.vehicle.traits %}
  {% set meaning = named(rules.traits, trait.partition("(")[0]) %}
  {% if trait | lower == stats.occupant_trait | lower and not on_foot %}**{{ trait }}:** Occupants take {{ share(stats.occupant_share) }}.
  {% elif meaning is not none %}**{{ trait }}:** {{ meaning }}
  {% else %}**{{ trait }}**.{% endif %}
  {% endfor %}

runner_card:
  piece: Card
  title: "{{ vehicle.name }}"
  kicker: Runner
  accent: vehicle
  icon: "{{ vehicle.icon or 'run' }}"
  kind: runner
  art: {value: side_view(stats)}
  back: &runner_back {piece: Back, title: Runner, caption: SLA Industries BRP, icon: shoe-print, accent: vehicle}
  footer: [SLA Industries BRP, On foot]
  blocks:
    - {piece: Stats, figures: [["{{ stats.skill('agility') }}%", "{{ rules.skills.agility }}"], ["{{ vehicle.hull }}", Hit points]]}
    - piece: Table
      head: &tiers [Roll at most, Crit, Special, Success, Fumble]
      align: lcccc
      rows: [{each: foot_skills, value: "tier_row(rules.skills[it], stats.skill(it), rules)"}]
    - *card_note
    - {piece: Boxes, boxes: {value: "hull_boxes(stats, left, range(vehicle.hull, 0, -1))"}, size: 4.4}
    - {piece: Text, words: "A fall costs {{ rules.foot.fall }}. Down at 0.", tone: note}
    - {piece: Text, words: "{{ phrase('traits', stats=stats) }}"}
    - {piece: Text, words: "{{ vehicle.notes }}", tone: story}

blank_vehicle:
  piece: Card
  title: ""
  kicker: Your vehicle
  accent: vehicle
  icon: car-side
  kind: blank
  back: *vehicle_back
  blocks:
    - {piece: Stats, figures: [["", Handling], ["", Armour], ["", Hull]]}
    - {piece: Text, words: "{% for speed in rules.speeds %}[ ] {{ speed }}  {% endfor %}"}
    - {piece: Table, head: *tiers, align: lcccc, rows: [{each: condition_rows, item: ["{{ it[0] | join(', ') }}", "", "", "", ""]}]}
    - {piece: Boxes, boxes: [{each: range(45), piece: Box}]}
    - {piece: Text, words: "Hull: strike out spare boxes, ring each drop.", tone: note}
    - {piece: Blanks, labels: [Traits]}
    - {piece: Blanks, labels: [Crew, SCL, Cost]}

blank_runner:
  piece: Card
  title: ""
  kicker: Your runner
  accent: vehicle
  icon: run
  kind: blank
  back: *runner_back
  footer: [SLA Industries BRP, On foot]
  blocks:
    - {piece: Stats, figures: [["", "{{ rules.skills.agility }}"], ["", Hit points]]}
    - {piece: Table, head: *tiers, align: lcccc, rows: [{each: foot_skills, item: ["{{ rules.skills[it] }}", "", "", "", ""]}]}
    - {piece: Boxes, boxes: [{each: range(24), piece: Box}], size: 4.7}
    - {piece: Text, words: Fill in each row as on the other runners’ cards., tone: note}
    - {piece: Text, words: "{% for trait in rules.foot.runners.values() | sum('traits', ()) | unique | sort %}[ ] {{ trait }}  {% endfor %}"}

arc: >-
  {{ {"front": "Fires ahead, or at Engaged.", "rear": "Fires behind, or at Engaged."}.get(mount, "Fires in any direction.") }}

weapon_card:
  piece: Card
  title: "{{ name }}"
  kicker: "{{ 'Hand-held weapon' if weapon.mount == 'hand-held' else 'Mounted weapon · ' ~ weapon.mount }}"
  accent: extra
  icon: "{{ weapon.icon }}"
  kind: weapon
  back: {piece: Back, title: Weapon, caption: SLA Industries BRP, icon: crosshairs, accent: extra}
  footer: &expansion [SLA Industries BRP, A kitgen expansion]
  art: {value: art}
  blocks:
    - {piece: Text, words: "{{ weapon.text }}", tone: story}
    - {piece: Stats, figures: [["{{ weapon.damage }}", Damage], ["{{ weapon.reach }}", Reach]]}
    - piece: Table
      head: ["Skill, to hit", vehicle, drive, occupants]
      align: lccc
      rows:
        - each: range(3)
          item:
            - "{{ bands[it] }}"
            - "{{ phrase('to_hit', base=fire_modifier(weapon, it), aim='vehicle') }}"
            - "{{ phrase('to_hit', base=fire_modifier(weapon, it), aim='drive') }}"
            - "{{ phrase('to_hit', base=fire_modifier(weapon, it), aim='occupants') }}"
    - {piece: Text, words: "**Arc** {{ phrase('arc', mount=weapon.mount) }}"}
    - {piece: Text, close: true, words: "**Drive** {{ share(rules.fire.drive_damage) }} damage; hobbled, {{ modifier(-rules.fire.hobbled_penalty) }} Handling."}
    - {piece: Text, close: true, words: "**Occupants** If Open: {{ modifier(rules.fire.open_occupants_bonus) }}, and no armour."}
    - {piece: Text, close: true, words: "**Past armour** Next round the target makes a control test, and cannot fire."}

to_hit: "{% if base is none %}–{% else %}**{{ modifier(base + rules.fire.aims[aim]) }}**{% endif %}"

cut_off: If the pursuers are blamed, each drops a band instead, as far as Far.

lasting_effect: >-
  {% if response.penalty %}The {{ "blamed side" if rules.heat.blame else "quarry" }}’s tests are at {{ modifier(-response.penalty) }}.{% endif %}
  {% if response.exit_band != bands[0] %}At an exit, a pursuer at {{ response.exit_band }} or nearer runs
  {{ "a blamed quarry" if rules.heat.blame else "the quarry" }} down.{% endif %}
  {{ "No effect on the rules." if not (response.penalty or response.joins or response.exit_band != bands[0]) }}

response_effect: >-
  {{ phrase("lasting_effect", response=response) }}
  {% if response.joins %}It joins at {{ response.band }} as a pursuer with its own band. {{ phrase("cut_off") if rules.heat.blame }}{% endif %}

response_card:
  piece: Card
  title: "{{ name }}"
  kicker: Law response · heat {{ response.at }}
  accent: extra
  icon: "{{ response.icon or 'alarm-light' }}"
  kind: response
  number: "{{ response.at }}"
  back: {piece: Back, title: The law, caption: Turn over at heat, icon: alarm-light, accent: extra, number: "{{ response.at }}"}
  footer: *expansion
  art: {value: art}
  blocks:
    - {piece: Text, words: "{{ response.text }}", tone: story}
    - {if: response.joins, value: vehicle_stats(stats_of(response.joins))}
    - {if: response.joins, value: speed_chips(stats_of(response.joins))}
    - {each: "response.joins and hull_zones(stats_of(response.joins))", value: it}
    - if: response.joins
      piece: Text
      words: "**Joins at {{ response.band }}** with a band of its own. {{ ((response.joins.size,) + response.joins.traits + response.joins.weapons) | join(', ') }}."
    - {if: response.joins and rules.heat.blame, piece: Text, words: "{{ phrase('cut_off') }}", tone: note}
    - if: phrase("lasting_effect", response=response)
      piece: TwistStrip
      icon: alarm-light
      name: From now on
      colour_text: ""
      rule: "{{ phrase('lasting_effect', response=response) }}"
    - {if: not response.joins, piece: Text, words: Leave this face up by the heat track. It lasts until the chase ends., tone: note}

# The working: a phrase for each kind of event, which is `e`.
Note: {value: "phrase(e.phrase, e=e.facts)"}
sums: >-
  {% set base, skill = e.parts[0] %}
  {% set modifiers = e.parts[1:] | selectattr(0) | list %}
  {{ skill }} {{ base }}%{% for amount, reason in modifiers %} {{ amount | signed }} {{ reason }}{% endfor %}
  {%- if modifiers or base != e.target %} = {{ e.target }}%{% endif %}{{ (" with Disadvantage", "", " with Advantage")[e.edge + 1] }}
harm: >-
  {{ "− " ~ harm.armour ~ " armour" if harm.armour }}{{ ", halved" if halved }}{{ " = " ~ harm.damage if harm.armour or halved }}.
  {{ "Hit points" if setting.on_foot else "Hull" }} {{ harm.hull }}
  {%- if harm.new_condition %}{{ ", and down" if setting.on_foot else ", now " ~ harm.new_condition }}{% endif %}
  {%- if harm.to_each_occupant %}. Each occupant takes {{ harm.to_each_occupant }}{% endif %}.
blow: "{{ e.rolled }} ({{ e.dice }}){{ ' ' if e.harm.armour }}{{ phrase('harm', harm=e.harm, halved=false) }}"
Tested: >-
  {{ e.actor.name }}, {{ e.purpose }}: {{ phrase("sums", e=e) }}. Rolls {{ "%02d" % e.roll }}
  {%- if e.set_aside not in (none, e.roll) %} (not {{ "%02d" % e.set_aside }}){% endif %}: {{ e.tier.name | title }}.
Shifted: >-
  {{ e.winner.name ~ " wins" if e.winner else "Netting out" if e.at_obstacle else "Nobody wins" }}: {{ "the band" if e.alone else e.pursuer.name }}
  {{ "holds at" if e.after == e.before else "moves from " ~ band_name(e.before) ~ " to" }} {{ band_name(e.after) }}.
Collided: >-
  {{ e.actor.name }} {{ "falls" if setting.on_foot else "crashes head-on" if e.head_on else "takes a glancing collision" }}: {{ e.rolled }}
  ({{ e.dice }}{% if e.fumbled %}{{ " doubled" if "double-damage" in setting.options else ", the higher of two" }}{% endif %})
  {%- if e.for_size %} + {{ e.for_size }} for size{% endif %}{{ " " if e.harm.armour }}{{ phrase("harm", harm=e.harm, halved=e.braced) }}
GapMoved: "{{ e.twist.title() }}: before anybody chooses, {{ e.pursuer.name }} is at {{ band_name(e.after) }}."
TookEffect: >-
  {% set said = effect_words(e.effect, setting.units, "the quarry" if e.actor.side == "pursuer" else "the pursuer") %}
  {% if said %}{{ e.source }}, for {{ e.actor.name }}: {{ said }}.{% endif %}
Scraped: "{{ e.actor.name }} is scraped: {{ phrase('blow', e=e) }}"
Mended: "{{ e.actor.name }} is patched up: {{ e.rolled }} ({{ e.dice }}). {{ 'Hit points' if setting.on_foot else 'Hull' }} {{ e.hull }}."
WentDown: "{{ e.name }} is down."
TookWheel: "{{ e.passenger.name }} takes the wheel of {{ e.vehicle.name }}."
Driverless: Nobody can drive {{ e.vehicle.name }}, and it is wrecked.
BailedOut: "{{ e.runner }} bails out and runs, chased on foot by {{ e.chasers | joined }}."
Blamed: The law now blames the {{ e.side }}.
CutOff: "The law responds with {{ e.response }}, which cuts the pursuers off: each drops a band, as far as Far."
Rammed: "{{ e.rammer.name }} wins, and rams {{ e.target.name }}."
BoxedIn: "{{ e.quarry.name }} is boxed in."
Blocked: "{{ e.escort.name }} blocks {{ e.pursuer.name }}."
Barged: "{{ e.pursuer.name }} barges {{ e.escort.name }} aside."
FellBehind: "{{ e.escort.name }} is trailing, and cannot block next round."
ChangedHeight: "{{ e.actor.name }} {{ 'climbs' if e.climbed else 'dives' }} to {{ e.stratum }}."
Cleared: "{{ e.actor.name }} clears {{ e.obstacle.name }}{{ ', and meets ' ~ e.met_instead.name ~ ': ' ~ e.met_instead.text if e.met_instead else '.' }}"
Fell: "{{ e.actor.name }} falls from {{ e.stratum }}: {{ phrase('blow', e=e) }}"
OutOfReach: "{{ e.shooter.name }} has no weapon that reaches and bears at {{ band_name(e.band) }}."
Hit: "{{ e.actor.name }} is hit: {{ phrase('blow', e=e) }}"
Hobbled: >-
  {{ e.actor.name }} is hobbled: {{ e.rolled }} ({{ e.dice }}) − {{ e.armour }} armour, × {{ rules.fire.drive_damage }} =
  {{ e.harm.damage }}{{ phrase("harm", harm=e.harm, halved=false) }}
OccupantHit: "Someone in {{ e.actor.name }} is hit: {{ e.rolled }} ({{ e.dice }}) − {{ e.armour }} armour = {{ e.rolled - e.armour }}."
HeatRose: Heat rises to {{ e.heat }} for {{ e.causes | joined }}.
LawResponded: >-
  {% set response = rules.heat.responses[e.response] %}
  The law responds with {{ e.response }}. {{ response.text }}
  {% if response.joins %}{{ response.joins.name }} joins the chase at {{ response.band }}.{% endif %}

# What `play` asks, by the kind of decision.
questions:
  approach: approach?
  way: which way through?
  ram: ram on a win?
  passenger: does somebody do the card's job?
  block: block whom?
  aim: shoot at what?
  climb: height?
  edge: an edge from the GM?
  help: help a friend instead?
  job: which job?
