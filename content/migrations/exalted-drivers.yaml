# The d10 tables that house rules under `drivers` were written against. `library/catalogue/old_rules.py` reads them.
zones: {Contact: 0-2, Near: 3-5, Trailing: 6-12, Distant: 13+}
tables:
  predator:
    Contact: {Cut Off: 1-3, Ram: 4-6, Box In: 7-10}
    Near: {Gun It: 1, Cut Off: 2-3, Ram: 4-6, Tailgate: 7-10}
    Trailing: {Gun It: 1-3, Redline: 4, Herd: 5-6, Shortcut: 7-9, Tailgate: 10}
    Distant: {Redline: 1-4, Herd: 5-7, Shortcut: 8-10}
  prey:
    Contact: {Pull Ahead: 1-2, Fade: 3, Brake Check: 4-7, Bootleg Reverse: 8-10}
    Near: {Pull Ahead: 1-2, Fade: 3, Brake Check: 4-7, Lure: 8, Bootleg Reverse: 9-10}
    Trailing: {Pull Ahead: 1-4, Fade: 5, Scatter: 6-7, Run the Red: 8, Lure: 9-10}
    Distant: {Break Away: 1-4, Scatter: 5-6, Vanish: 7-10}
