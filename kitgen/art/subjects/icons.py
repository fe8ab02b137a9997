"""What a card's Material Design icon says about its picture."""

from collections.abc import Mapping

ICONS: Mapping[str, str] = {
    "crowd": "account-group account-multiple human-queue human-handsup bullhorn run run-fast umbrella vote draw-pen "
    "clipboard-account glass-cocktail coffee bag-suitcase bell-ring cake-variant",
    "procession": "flag-variant candle",
    "gang": "pistol glass-mug-variant boxing-glove drama-masks sunglasses bank",
    "police": "police-badge shield-account badge-account-alert car-tire-alert",
    "killer": "halloween incognito sword shield-sword knife axe skull",
    "giant": "arm-flex robot robot-angry",
    "creatures": "hockey-sticks crown silverware-fork-knife",
    "beast": "dog dog-side dog-service paw pig-variant",
    "vermin": "rodent",
    "birds": "bird",
    "livestock": "pig sheep cow horse horse-variant",
    "bodies": "coffin grave-stone",
    "wreck": "car-off car-wrench car-brake-alert",
    "truck": "truck truck-alert truck-flatbed truck-trailer tanker-truck dump-truck tow-truck caravan ambulance",
    "traffic": "car car-side car-multiple car-sports car-estate car-convertible car-pickup car-light-high taxi",
    "bus": "bus bus-side",
    "bikes": "bike motorbike moped racing-helmet",
    "train": "train train-variant train-car-box train-car-hopper-full tram",
    "digger": "bulldozer excavator robot-industrial",
    "crane": "crane magnet-on",
    "drones": "quadcopter drone",
    "aircraft": "helicopter airplane airplane-landing airballoon radar hospital-box",
    "flood": "waves home-flood water-alert pool flask-round-bottom",
    "wave": "waves-arrow-right tsunami",
    "slick": "oil gas-station biohazard barrel spray-bottle",
    "fire": "fire pine-tree-fire torch gas-cylinder",
    "explosion": "bomb mine firework",
    "smoke": "smoke smog factory spray scent",
    "lightning": "flash lightning-bolt weather-lightning weather-pouring",
    "cables": "cable-data transmission-tower radio-tower antenna",
    "barricade": "link-variant",
    "checkpoint": "boom-gate boom-gate-alert boom-gate-up",
    "gate": "gate shield-home",
    "fence": "fence fence-electric",
    "rubble": "office-building-remove home-variant home-export-outline wall pillar",
    "scaffold": "hammer-wrench screw-machine-flat-top",
    "rockfall": "landslide terrain",
    "hole": "image-broken-variant texture-box layers-triple",
    "gap": "bridge stairs-down",
    "tunnel": "tunnel",
    "cargo": "package-variant package-variant-closed forklift barcode-scan",
    "stalls": "noodles store storefront fruit-citrus",
    "roadworks": "traffic-cone shovel account-hard-hat sign-caution road-variant",
    "screens": "advertisements television television-classic television-off",
    "cameras": "cctv camera speedometer",
    "searchlight": "spotlight-beam",
    "pipes": "pipe pipe-leak fountain storage-tank",
    "laundry": "tshirt-crew",
    "tree": "tree pine-tree",
    "door": "door door-open",
    "ladder": "ladder",
    "glass": "glass-fragile window-closed-variant mirror-rectangle",
    "shrine": "hands-pray temple-buddhist",
    "serpent": "snake",
    "ghosts": "ghost",
    "sorcery": "rotate-3d-variant auto-fix pentagram",
    "whirlwind": "weather-tornado weather-windy windsock",
}
"""Each subject, with the icons that it can stand for."""

CASTING: Mapping[str, Mapping[str, str]] = {
    "dog": {"animal": "hound"},
    "dog-side": {"animal": "hound"},
    "dog-service": {"animal": "hound"},
    "paw": {"animal": "hound"},
    "pig": {"animal": "boar"},
    "pig-variant": {"animal": "boar"},
    "cow": {"animal": "bull"},
    "sheep": {"animal": "sheep"},
    "horse": {"animal": "steed"},
    "horse-variant": {"animal": "steed"},
}
"""The plates that an icon asks for, where its subject has a choice."""


def subject_for(icon: str) -> str:
    """The subject that shows what the icon does, or nothing."""
    return next((name for name, icons in ICONS.items() if icon in icons.split()), "")
