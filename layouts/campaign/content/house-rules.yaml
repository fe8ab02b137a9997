# yaml-language-server: $schema=../schemas/content.json
# House rules. Give only what you change: cards, sheets and odds all follow, and the booklet lists the changes.
# To try these, take the # and the space after it off the start of each line below.
system: sla
# rules:
#   neutral_bonus: 20
#   speeds:
#     Highway: {head_on: 8d6}
#   traits:
#     Amphibious: Floats, after a fashion.
