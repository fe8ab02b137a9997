districts:
  - name: Mort Central
    text: Head Office, ringed by ministries and monuments, and watched from every cornice.
    setting: sla
    law: swift
    suits: [Sirens, Armoured, Airborne]
    unsuited: [Railbound]
    plan: radial
    density: medium
    parks: 12
    roads:
      alley: {name: Arcade, share: 2}
      street: {name: Ring Street, share: 5}
      arterial: {name: Processional, share: 4}
      skyway: {name: Executive Lane, share: 2}
    localities: [The Inner Rings, Ministry Circle, Founder’s Precinct, The Directorate, Audit Quarter,
      Obedience Circus, Charter Ring, The Registry]
    exits: [Outer Ring, Victory Gate, Uptown Ramp, Service Tunnel, Tribute Gate, Spaceport Road]
    foot_exits: [Staff Car, Records Tunnel, Parade Crowd, Goods Lift, Clerks’ Gate, Gauss Platform]
    landmarks:
      - {name: Hall of Records, icon: archive}
      - {name: Founder’s Statue, icon: human-male}
      - {name: War Memorial, icon: pillar}
      - {name: The Treasury, icon: bank}
      - {name: Tribunal, icon: gavel}
      - {name: Audit House, icon: calculator}
      - {name: Founder’s Torch, icon: fire}
      - {name: Clearance Gate, icon: boom-gate}
      - {name: Briefing Hall, icon: clipboard-text}
      - {name: Guard Barracks, icon: shield}
      - {name: The Mint, icon: cash}
      - {name: Censor’s Office, icon: eye-off}
      - {name: Parade Stand, icon: flag}
      - {name: Gauss Terminus, icon: train}
      - {name: Board Annexe, icon: briefcase}
      - {name: Signal Tower, icon: radio-tower}
      - {name: Black Obelisk, icon: triangle}
      - {name: Patent Vault, icon: safe}
      - {name: Charter Fountain, icon: fountain}
      - {name: Clock of Quotas, icon: clock-outline}
      - {name: Embassy Row, icon: earth}
      - {name: Motor Pool, icon: car-side}
      - {name: Watch Tower, icon: cctv}
      - {name: Academy, icon: school}
    foot_landmarks:
      - {name: Typing Pool, icon: typewriter, road: interior}
      - {name: Archive, icon: archive}
      - {name: Scanner Arch, icon: magnify-scan}
      - {name: Boardroom, icon: briefcase, road: interior}
      - {name: Post Room, icon: email}
      - {name: Guard Desk, icon: shield}
      - {name: Server Hall, icon: server, road: interior}
      - {name: Shredder, icon: shredder, road: interior}
      - {name: Waiting Room, icon: seat}
      - {name: Flagpole, icon: flag, road: roof}
      - {name: Bell Loft, icon: bell, road: roof}
      - {name: Clock Face, icon: clock-outline, road: roof}
      - {name: Sentry Box, icon: shield-account, road: pavement}
      - {name: Colonnade, icon: pillar}
      - {name: Pass Office, icon: card-account-details}
      - {name: Staff Canteen, icon: coffee}
      - {name: Wall of Names, icon: script-text}
      - {name: Paternoster, icon: elevator}
      - {name: Lost Property, icon: umbrella}
      - {name: Founder’s Bust, icon: account-tie}
      - {name: Strongroom, icon: safe}
    conditions:
      - name: Office hours
        text: The avenues are swept, the flags are wet, and everything is in order.
        weather: rain
      - name: Parade rehearsal
        text: Barriers and marching columns take up half of every road.
        weather: clear
        severity: minor
        kind: traffic
      - name: Security alert
        text: Every checkpoint is manned and every bollard is twitching.
        weather: clear
        severity: minor
        kind: opposition
      - name: All eyes
        text: Control has lent the pursuer every camera in the precinct.
        weather: clear
        kind: opposition
        pursuer: advantage
      - name: Forged clearance
        text: The gates believe that the quarry is a director, for now.
        weather: clear
        kind: opposition
        quarry: advantage
      - name: Wrong paperwork
        text: The pursuit has not been authorised, and each guard post wants to say so.
        weather: clear
        kind: opposition
        pursuer: disadvantage
      - name: Cleared for a motorcade
        text: The roads have been emptied for someone who has not yet arrived.
        weather: clear
        kind: traffic
        pursuer: advantage
        quarry: advantage
