# Every twist is a ruling. Its effects are in notches, steps, scrapes and hits, whose figures are in the units table.
system: exalted
rules:
  twists:
    Jump: {icon: trending-up, bold_pass: {steps: 1}}
    Toll: {icon: hammer, bold: {notches: 2, hits: 1}}
    Clinging: {icon: spider-web, bold: {next_notches: -2}}
    Run-up: {icon: run-fast, careful_pass: {next_notches: 2}}
    Closing: {icon: arrow-collapse-horizontal, only: quarry, bold_pass: {rival_notches: -2}}
    Cover: {icon: eye-off, only: quarry, careful_pass: {steps: 1, next_notches: -2}}
    Jam: {icon: car-multiple, gap: -1}
    Spread: {icon: arrow-expand-horizontal, gap: 1}
    Ambush: {icon: target, careful: {scrapes: 1}}
    Brink: {icon: slope-downhill, bold: {notches: 1, brink: true}}
    Bypass: {icon: map-marker-path, only: quarry, bold_pass: {route: bypass}}
    Detour: {icon: arrow-u-left-top, only: quarry, careful: {route: detour}, bold_fail: {route: detour}}
    Diversion: {icon: boom-gate, only: quarry, careful: {route: diversion}, bold_fail: {route: diversion}}
