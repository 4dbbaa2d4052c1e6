"""A large pneumothorax: a side that shows only its ribs, and the lung that has fallen towards the hilum."""

from dataclasses import dataclass

import cv2
import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, coordinates, depth_px, smoothstep
from tools.film.geometry import Pixels

RIB_STEPS = 5  # each way along a rib


@dataclass(frozen=True, eq=False)
class Collapse:
    pixels: Pixels
    air: Pixels  # from 0 to 1: where no lung is left


def collapsed(chest: Hemithorax, remaining: float, rng: np.random.Generator) -> Collapse:
    """The lung keeps `remaining` of its width. The smaller it is the denser, unless it was stiff to begin with."""
    shading = chest.blurred(chest.bare, 4)
    contrast = max(float(np.median((chest.tissue - shading)[chest.lung])), 0.05)
    within = smoothstep(chest.depth / 2 + 0.4)
    empty = chest.pixels + within * (_emptied(chest, shading, contrast, rng) - chest.pixels)

    hilum_x, hilum_y = chest.hilum_px
    root_x, root_y = hilum_x + 3 * chest.unit_px, hilum_y + rng.uniform(0, 30) * chest.unit_px
    rows, columns = coordinates(chest.pixels.shape)
    height = remaining ** rng.uniform(0.35, 1)
    x = (root_x + (columns - root_x) / remaining).astype(np.float32)
    y = (root_y + (rows - root_y) / height).astype(np.float32)

    def fallen(layer: Pixels) -> Pixels:
        return cv2.remap(layer.astype(np.float32), x, y, cv2.INTER_LINEAR)

    if remaining < 0.5 and rng.random() < 0.7:
        lobes = [_lobe(chest, remaining, rng) for _ in range(rng.integers(1, 4))]
    else:
        whole = chest.blurred(depth_px(fallen(np.maximum.accumulate(chest.lung, axis=1)) > 0.5), 4) / chest.unit_px
        lobes = [whole + rng.uniform(0.2, 1.2) * chest.noise(16, rng) + rng.uniform(0, 2)]
        if rng.random() < 0.4:  # the lower lobe has lost more air, and lies behind the upper
            lobes.append(np.minimum(_lobe(chest, 0.7 * remaining, rng), lobes[0] + 2))
    outline = np.max(lobes, axis=0)
    sharpness = rng.uniform(0.4, 1.2)
    lung = smoothstep(outline / sharpness + 0.5)

    usual = (1.03 - remaining) ** 1.8 * rng.uniform(0.25, 1.3)
    density = rng.uniform(0.25, 0.7) if rng.random() < 0.15 else usual
    thickness = sum(smoothstep(lobe / sharpness + 0.5) * (0.45 + 0.55 * smoothstep(lobe / 9)) for lobe in lobes)
    uneven = 1 + rng.uniform(0.05, 0.25) * chest.noise(6, rng) + rng.uniform(0, 0.12) * chest.noise(2, rng)
    solid = (1 - np.exp(-1.4 * density * thickness * uneven.clip(0))) * np.clip(chest.airless - empty, 0, None)
    # An aerated lung keeps its grey and its vessels, which crowd together as it shrinks.
    markings = chest.pixels - chest.metal - chest.grain - chest.bare
    markings = (markings - chest.blurred(markings, 3)) * smoothstep(chest.depth / 3 - 0.3)
    vessels = 0.2 * contrast * np.tanh(fallen(markings) / (0.2 * contrast)) * (1 - 0.7 * min(density, 1))
    aerated = rng.uniform(0.3, 1) * chest.blurred(chest.pixels - empty, 3) * (1 - min(density, 1))
    line = rng.uniform(0, 0.12) * contrast * np.exp(-np.square(outline / 0.4)) * within
    drawn = empty + smoothstep(chest.depth / 2 + 1) * (solid + lung * (rng.uniform(0.9, 1.7) * vessels + aerated))
    return Collapse(np.clip(drawn + line, 0, 1).astype(np.float32), (1 - lung) * within)


def _emptied(chest: Hemithorax, shading: Pixels, contrast: float, rng: np.random.Generator) -> Pixels:
    """The side with no lung in it. Its ribs are as crisp as ever, and it is often hardly darker than the other."""
    hilum_x, hilum_y = chest.hilum_px
    from_hilum = np.hypot(chest.columns - hilum_x, (chest.rows - hilum_y) / 2) / chest.unit_px
    # The clavicle and the ribs' front ends cross the others, and are put back where the vessels are few.
    ribs, source = _along_ribs(chest, rng.uniform(0.5, 1.2)), chest.pixels - chest.metal - chest.grain
    apex = smoothstep((chest.bounds_px.y0 + 0.3 * chest.bounds_px.height - chest.rows) / (8 * chest.unit_px))
    crossing = np.maximum(0.9 * apex, rng.uniform(0.2, 0.8) * smoothstep((from_hilum - 8) / 14))
    bare = chest.bare - chest.metal + rng.uniform(0, 0.6) * (source + chest.metal - chest.bare)
    ribs += crossing * (bare - ribs)
    # The hilum's great vessels are as broad as ribs, so what is brighter than its surroundings there is taken down.
    usual = float(np.percentile(shading[chest.lung], 35))
    swelling = np.clip(chest.blurred(ribs, 1.8) - usual, 0, 0.6 * contrast)
    ribs -= rng.uniform(0.4, 0.9) * swelling * smoothstep((20 - from_hilum) / 14) * smoothstep(chest.depth / 3)
    darkest = float(np.percentile(shading[chest.lung], 4))
    lost = rng.uniform(0.1, 0.6) * np.clip(shading - darkest, 0, 0.6 * contrast)
    lost += min(0.45 * rng.random() ** 1.8 * contrast, 0.75 * darkest)
    bones = rng.uniform(-0.2, 0.35) * (ribs - chest.blurred(ribs, 2.5)) * smoothstep(chest.depth / 4)
    return ribs + bones + chest.grain + chest.metal - lost * smoothstep(chest.depth / 5 + 0.3)


def _along_ribs(chest: Hemithorax, step: float) -> Pixels:
    """The film's median along the run of the ribs, which keeps their edges and loses the vessels that cross them."""
    inside = smoothstep(chest.depth / 3)
    smooth = chest.blurred(chest.bare, 0.5)
    down, across = np.gradient(smooth - chest.blurred(smooth, 3))
    # Ribs run level beside the spine, and fall ever more steeply towards the wall.
    expected = -1.2 * np.exp(-np.clip(chest.from_wall, 0, None) / 11) - 0.1
    edges = (down - 1j * across) ** 2 * inside
    edges *= np.exp(np.cos(np.angle(edges) - 2 * expected) - 1) ** 2
    run = np.angle(chest.blurred(edges.real, 3.5) + 1j * chest.blurred(edges.imag, 3.5) + 1e-9 * np.exp(2j * expected))
    rows, columns = coordinates(chest.pixels.shape)
    stride = step * chest.unit_px * smoothstep(chest.depth / 7) * np.exp(0.5j * run)
    source = blur(chest.pixels - chest.metal - chest.grain, 0.5)
    samples = [
        cv2.remap(
            source,
            (columns + count * stride.real).astype(np.float32),
            (rows + count * stride.imag).astype(np.float32),
            cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_REPLICATE,
        )
        for count in range(-RIB_STEPS, RIB_STEPS + 1)
    ]
    # Vessels only ever add, so the darker samples are the truer.
    return np.sort(np.stack(samples, 2), axis=2)[:, :, 1 : RIB_STEPS + 2].mean(2)


def _lobe(chest: Hemithorax, remaining: float, rng: np.random.Generator) -> Pixels:
    """The depth inside an airless lobe: a lumpy oval that hangs from the hilum."""
    bounds, (hilum_x, hilum_y) = chest.bounds_px, chest.hilum_px
    half_width, half_height = remaining * bounds.width * rng.uniform(0.6, 1), bounds.height * rng.uniform(0.1, 0.3)
    down = chest.rows - hilum_y - rng.uniform(-0.1, 0.3) * bounds.height
    across = chest.columns - hilum_x + rng.uniform(-0.2, 0.3) * half_width + rng.uniform(-0.1, 0.5) * down
    inside = (1 - np.hypot(across / half_width, down / half_height)) * min(half_width, half_height) / chest.unit_px
    return inside + rng.uniform(0.3, 1.2) * chest.noise(9, rng)
