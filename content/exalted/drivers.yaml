# How a non-player driver chooses. The playtest's drivers follow this too.
system: exalted
rules:
  drivers:
    pool: 7
    careful_from: 3
    zones: {Contact: 0-2, Near: 3-5, Trailing: 6-12, Distant: 13+}
    tables:
      predator:
        Contact: {Cut Off: 1-3, Ram: 4-5, Jockey: 6, Tailgate: 7, Box In: 8-10}
        Near: {Gun It: 1-2, Cut Off: 3-4, Herd: 5, Ram: 6-7, Tailgate: 8-10}
        Trailing: {Gun It: 1-2, Redline: 3-4, Herd: 5-7, Shortcut: 8, Tailgate: 9-10}
        Distant: {Gun It: 1, Redline: 2-5, Herd: 6-8, Shortcut: 9-10}
      prey:
        Contact: {Pull Ahead: 1-2, Fade: 3-4, Brake Check: 5-7, Bootleg Reverse: 8-10}
        Near: {Pull Ahead: 1-2, Fade: 3-4, Brake Check: 5-6, Scatter: 7, Lure: 8, Bootleg Reverse: 9-10}
        Trailing: {Pull Ahead: 1-2, Fade: 3, Scatter: 4-6, Run the Red: 7, Lure: 8-10}
        Distant: {Pull Ahead: 1, Break Away: 2-4, Scatter: 5-7, Vanish: 8-10}
