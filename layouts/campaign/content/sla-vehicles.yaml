# yaml-language-server: $schema=../schemas/content.json
# Vehicles for SLA Industries BRP. A stat block pasted from the rules works too: put `- name:` above it, and indent it.
system: sla
# This is only a sample, which no kit uses. To use it, or your own in its place, take the x- off the next line.
x-vehicles:
  - name: Night Courier             # name, handling and hull are enough
    type: Panel Van
    scl: 10+
    cost: 1,200c
    crew: 1 + 1 passenger
    speed: Crawl / Street / Highway
    handling: 45%
    armour: 3 front / 2 side        # or one number for both
    hull: 28
    size: Large                     # Small, Medium or Large
    traits: Enclosed, Sluggish
    notes: Hauls anything; hates corners.
    icon: truck-delivery            # any Material Design icon; or `picture: courier.png` for a file in this folder
