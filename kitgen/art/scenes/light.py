"""The colours of one scene: a world's inks under one sky, in one weather."""

from functools import cached_property

from msgspec.structs import asdict, replace

from kitgen.art.palette import Palette, Sky, art_style, mix, ramp
from kitgen.pieces.drawing import Colour

TONE_STEPS = 18


class Light(Sky, frozen=True, dict=True, kw_only=True):
    palette: Palette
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


def light_of(world: str, weather: str, variant: int) -> Light:
    style = art_style(world)
    sky = style.skies[variant % len(style.skies)]
    return _weathered(Light(**asdict(sky), palette=style.palette), weather)


def softened(light: Light) -> Light:
    """With its darkest tones lifted, so that a subject is the only thing in full ink."""
    return replace(light, tones=tuple(light.tone(0.24 + 0.76 * step / 6) for step in range(7)))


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
