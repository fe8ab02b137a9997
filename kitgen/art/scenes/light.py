"""The colours of one scene: a world's inks under one sky, in one weather."""

from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kitgen.art.palette import PALETTES, Palette, mix, ramp
from kitgen.pieces.drawing import Colour
from kitgen.rules.obstacle import WorldName

TONE_STEPS = 18

SkyName = Literal["rings", "disc", "beams", "rays", "bands"]
SKIES: dict[WorldName, tuple[SkyName, ...]] = {
    "sla": ("rings", "beams", "disc"),
    "exalted": ("rays", "bands", "rays", "rings"),
}


class Light(Struct, frozen=True, dict=True):
    palette: Palette
    night: bool
    """At night every wall is in shadow, and the windows are lit."""
    style: SkyName
    sky: tuple[Colour, ...]
    """From overhead down to the horizon."""
    sun: Colour
    tones: tuple[Colour, ...]
    """Of things in shadow, from the nearest to the farthest."""
    road: Colour
    reach: float = 75
    """How many metres away a thing fades to the last tone."""
    lit_share: float = 0.5
    """Of windows."""

    @cached_property
    def _steps(self) -> tuple[Colour, ...]:
        return tuple(ramp(self.tones, step / TONE_STEPS) for step in range(TONE_STEPS + 1))

    def tone(self, share: float) -> Colour:
        return self._steps[round(min(max(share, 0), 1) * TONE_STEPS)]

    def sky_at(self, share: float) -> Colour:
        return ramp(self.sky, share)


def light_of(world: WorldName, weather: str, variant: int) -> Light:
    style = SKIES[world][variant % len(SKIES[world])]
    palette = PALETTES[world]
    light = _night(palette, style) if world == "sla" else _morning(palette, style, golden=variant % 4 == 2)
    return _weathered(light, weather)


def softened(light: Light) -> Light:
    """With its darkest tones lifted, so that a subject is the only thing in full ink."""
    return replace(light, tones=tuple(light.tone(0.24 + 0.76 * step / 6) for step in range(7)))


def _night(palette: Palette, style: SkyName) -> Light:
    murk = mix(palette.dark, palette.accent, 0.2)
    sodium = mix(palette.mid, palette.accent, 0.62)
    skies = {
        "rings": (palette.dark, murk, sodium, palette.accent, palette.glow),
        "beams": (murk, sodium, palette.accent, palette.glow),
        "disc": (palette.dark, palette.pale, mix(palette.pale, palette.paper, 0.6), palette.paper),
    }
    farthest = mix(palette.mid, palette.pale, 0.62) if style == "disc" else mix(palette.mid, palette.accent, 0.52)
    return Light(
        palette,
        night=True,
        style=style,
        sky=skies[style],
        sun=palette.accent if style == "disc" else palette.paper,
        tones=(palette.ink, mix(palette.dark, palette.mid, 0.15), mix(palette.dark, farthest, 0.55), farthest),
        road=mix(palette.pale, palette.paper, 0.55),
    )


def _morning(palette: Palette, style: SkyName, golden: bool) -> Light:
    sky: tuple[Colour, ...] = (palette.glow, palette.paper)
    if golden:
        sky = (palette.accent, palette.glow)
    elif style == "bands":
        sky = (mix(palette.mid, palette.pale, 0.35), palette.pale, palette.paper, palette.glow)
    elif style == "rings":
        sky = (palette.paper, mix(palette.paper, palette.glow, 0.5), palette.glow, palette.accent)
    return Light(
        palette,
        night=False,
        style=style,
        sky=sky,
        sun=palette.paper if golden or style == "rings" else palette.accent,
        tones=(palette.ink, palette.dark, palette.mid, mix(palette.mid, palette.pale, 0.55)),
        road=palette.paper,
    )


def _weathered(light: Light, weather: str) -> Light:
    palette = light.palette
    if weather in ("fog", "smog", "dust"):
        veil = {
            "fog": mix(palette.pale, palette.white, 0.7),
            "smog": mix(palette.pale, palette.glow, 0.7),
            "dust": palette.glow,
        }[weather]
        sky = tuple(mix(colour, veil, 0.68) for colour in light.sky)
        tones = (
            palette.ink,
            mix(palette.dark, palette.mid, 0.5),
            mix(palette.mid, veil, 0.25),
            mix(palette.mid, veil, 0.6),
        )
        return replace(light, sky=sky, tones=tones, reach=62, style="rings", sun=palette.paper)
    if weather == "dark":
        sky = (palette.ink, palette.dark, palette.mid, palette.pale)
        shadows = (palette.ink, mix(palette.ink, palette.dark, 0.7), mix(palette.dark, palette.mid, 0.3))
        return replace(
            light, night=True, style="bands", sky=sky, sun=palette.glow, tones=shadows, road=palette.pale, lit_share=0.2
        )
    if weather == "heat":
        return replace(light, style="rings", sky=(palette.accent, palette.glow, palette.paper), sun=palette.white)
    if weather == "snow":
        return replace(light, sky=(palette.mid, palette.pale, palette.glow), style="bands", road=palette.white)
    if weather in ("rain", "storm") and not light.night:
        overhead = palette.mid if weather == "storm" else mix(palette.mid, palette.pale, 0.5)
        return replace(light, sky=(overhead, palette.pale, palette.paper), sun=palette.accent)
    return light
