# yaml-language-server: $schema=../schemas/content.json
# Vehicles for Exalted Modern. Print them with `kitgen build --system exalted`.
system: exalted
# This is only a sample, which no kit uses. To use it, or your own in its place, take the x- off the next line.
x-vehicles:
  - name: Ice Cream Van
    control: -1
    max_speed: 7
    acceleration: 2
    size: Large          # Very Small, Small, Medium, Large or Very Large
    resources: 2
    traits: [Enclosed, High Centre of Gravity]   # this line and those below are optional
    notes: The tune cannot be switched off.
    icon: ice-cream
