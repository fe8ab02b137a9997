# yaml-language-server: $schema=schemas/chase.json
# Tonight's chase. Build it with: kitgen build --chase chase.yaml
# Every key is optional. The seed picks whatever you leave out, and a flag overrides its key.

title: The Eel Market Run
system: sla                  # In exalted, ratings are pools of dice, and damage is written as wounds: 2
district: downtown
seed: eel-1
players: pursuers            # or quarry
# level: full                # For the full rules, in place of the three-page quick kit.

hook: >
  The call comes in over the noodles. A Karma courier has stopped answering, and his van has just run the Shiver post
  at The Stacks with its back doors swinging. Whatever is in the crate is warm. Head Office wants it back before it
  wakes, and does not need the driver. There he goes.
aftermath:
  caught: The crate is already open, from the inside. Marrow begs to be arrested somewhere well lit.
  escaped: Three nights later the first body turns up near the safehouse. The file is reissued at half the pay.
  wrecked: Third Eye is there before the medics. Whoever crawls out first is on the morning news.
  crashed: The recovery truck arrives before the ambulance, and its driver wants a signature.

route: {from: The Stacks, via: [Eel Market], to: The Safehouse}   # Any names. Every route passes each via, in order.
set_pieces:
  - {obstacle: Collapsed Scaffold, after: Eel Market}             # A card's name, or a whole obstacle written here.
# conditions: Acid rain                                           # Or your own: {name: Sleet, severity: minor}
# target: 60                                                      # Tune for this catch rate.

pursuers:
  - vehicle: compact
    hull: 16                 # What is left.
    driver: Vex
    crew: [Orrin, Tally, Sixpence]
quarry:
  vehicle: van
  driver: {name: Dov Marrow, drive: 65, style: reckless}
  crew: [{name: The Loader, spot: 55, shoot: 45}]

people:                      # These may live in a content file or a spreadsheet instead.
  - {name: Vex, drive: 55, nerve: 60, hp: 13}
  - {name: Orrin, spot: 65, nerve: 50, hp: 16}
  - {name: Tally, repair: 70, shoot: 40, hp: 11}
  - {name: Sixpence, navigate: 70, hp: 10}
