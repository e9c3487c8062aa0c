"""Colours as files write them: `#rrggbb`, in sRGB."""

import colorsys

Rgb = tuple[float, float, float]


def rgb(colour: str) -> Rgb:
    """Each channel from 0 to 1. The # may be left out."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def legible(colour: str) -> str:
    """The same hue, light enough to read on a dark plate."""
    return _with_lightness(colour, 0.68, 1)


def darkened(colour: str) -> str:
    """The same hue, dark enough to read on paper."""
    return _with_lightness(colour, 0, 0.42)


def _with_lightness(colour: str, least: float, most: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*rgb(colour))
    channels = colorsys.hls_to_rgb(hue, min(max(lightness, least), most), saturation)
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
