"""The background as the picture shows it, and the light and air that every object is to share with it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from scenec.assets.records import Background, Light
from scenec.knowledge.places import LAND, WATER
from scenec.render.air import DENSITIES, fog_cover, haze_at, relative_distance
from scenec.render.drawn_sky import drawn_sky
from scenec.render.grade import Grade, grade_of, light_of
from scenec.render.patch import LEVELS, Colour, fitted, mixed, ramp, through_curve, to_bytes
from scenec.render.plate import Survey, Terrain, cropped, survey_of
from scenec.render.presets import Preset
from scenec.render.seasons import PAVED, in_season, under_fresh_snow, wetted
from scenec.render.sky import air_colour, exchange_sky, painted_sky
from scenec.render.window import grade_window
from scenec.stage.display import Conditions, Item, Plate

_CLEAR = 0.99  # air that lets this much through is left out
_ALOFT = 1.5  # how far off a thing in the air is taken to be, beside the usual place of a subject
_GRADING_SIDE = 2048  # bounds the memory that grading takes; no starter background is larger


@dataclass(frozen=True)
class Scenery:
    plate: Plate
    conditions: Conditions
    preset: Preset

    @property
    def record(self) -> Background:
        return self.plate.record

    @property
    def indoors(self) -> bool:
        return self.plate.indoors

    @property
    def is_snowed_over(self) -> bool:
        return bool(self.conditions.graded & {"winter", "snow"})

    @property
    def survey(self) -> Survey:
        assert self.plate.asset is not None
        return survey_of(self.plate.asset)

    @cached_property
    def light(self) -> Light:
        """Its direction and hardness are the picture's. Its colour is the ungraded background's."""
        return light_of(self.conditions, self.record.light, self.indoors)

    @cached_property
    def subject_grade(self) -> Grade:
        return grade_of(self.conditions, self.indoors, subject=True).softened(self.preset.gloom)

    @property
    def blocked(self) -> Colour:
        """The share of each channel that a shadow takes. Under a blue sky it is left a little blue."""
        hardness = self.light.hardness
        red, green, blue = (0.95, 0.98, 1.0) if self.indoors else (1.0, 1 - 0.08 * hardness, 0.97 - 0.22 * hardness)
        return red * self.preset.gloom, green * self.preset.gloom, blue * self.preset.gloom

    @cached_property
    def air(self) -> np.ndarray:
        if self._repaints_sky:
            return air_colour(self.conditions)
        thumbnail = self.survey.thumbnail
        row = int((self.record.horizon / self.record.size[1] - 0.2) * len(thumbnail))
        return np.asarray(thumbnail[min(max(row, 0), len(thumbnail) - 1)].mean(axis=0) / 255, dtype=np.float32)

    def clarity_of(self, item: Item) -> float:
        """The share of an object's light that reaches the camera."""
        if self.indoors:
            return 1.0
        haze = haze_at(item.pose.z)
        distance = _ALOFT if item.is_aloft else float(relative_distance(self.plate, np.array(item.ground_row)))
        density = DENSITIES.get(self.conditions.weather, 0.0) * self.preset.gloom**2
        through_weather = max(0.35, math.exp(-density * distance))  # it must stay easy to see and count
        return (1 - haze * self.preset.lifelike) * through_weather

    def seen(self, colour: np.ndarray, item: Item) -> np.ndarray:
        """An object's colours in the light of the time and weather, and through the air."""
        colour, clarity = self.subject_grade.applied(colour), self.clarity_of(item)
        return colour if clarity > _CLEAR else through_curve(colour, clarity * LEVELS + (1 - clarity) * self.air)

    def blend_of(self, item: Item) -> str:
        return self.preset.auto_blend if item.blend == "auto" else item.blend

    def ground_under(self, item: Item) -> str:
        """The region that an object stands in, or "" when something else holds it up."""
        region = item.region
        if region and not self.preset.lifelike and region not in WATER:
            return "floor"  # nothing sinks in or shines
        return "snow" if self.is_snowed_over and region in LAND and region not in PAVED else region

    def ground_colour(self, x: float, y: float) -> Colour:
        """Of the ungraded background, around a point of the canvas."""
        thumbnail, (left, top, width, height) = self.survey.thumbnail, self.plate.crop
        across = (left + min(max(x / self.plate.canvas[0], 0), 1) * width) / self.record.size[0]
        down = (top + min(max(y / self.plate.canvas[1], 0), 1) * height) / self.record.size[1]
        centre = across * (thumbnail.shape[1] - 1), down * (len(thumbnail) - 1)
        red, green, blue = cv2.getRectSubPix(thumbnail, (15, 7), centre).mean(axis=(0, 1)) / 255
        return red, green, blue

    def picture(self) -> np.ndarray:
        """A fresh array of the canvas's size."""
        plate, graded = self.plate, self.conditions.graded
        if not graded:
            return cropped(plate, plate.canvas)
        terrain = Terrain(plate, fitted(plate.canvas, _GRADING_SIDE))
        original = picture = cropped(plate, terrain.size)
        if self.conditions.season in graded:
            picture = in_season(picture, terrain, self.conditions.season)
        elif "snow" in graded:
            picture = under_fresh_snow(picture, terrain)
        grade = grade_of(self.conditions, self.indoors).softened(self.preset.gloom**0.5)
        picture = grade.applied(picture).copy()
        grade_window(picture, original, plate, self.conditions)
        if self._repaints_sky:
            lifelike = self.preset.lifelike
            sky = painted_sky(terrain, self.conditions, self.light) if lifelike else drawn_sky(terrain, self.conditions)
            picture = self._with_water_under(sky, picture, terrain)
            if lifelike:
                exchange_sky(picture, original, sky, terrain, grade)
            else:  # a drawing's labels are exact
                picture = mixed(picture, sky, ramp(terrain.mask(("sky",), 0.003), 0.15, 0.45))
        if "rain" in graded and self.preset.lifelike:
            picture = wetted(picture, terrain)
        if self.conditions.weather in graded & DENSITIES.keys():
            air = np.full_like(picture, to_bytes(self.air))
            picture = mixed(picture, air, fog_cover(terrain, DENSITIES[self.conditions.weather] * self.preset.gloom))
        return (
            picture
            if terrain.size == plate.canvas
            else cv2.resize(picture, plate.canvas, interpolation=cv2.INTER_CUBIC)
        )

    @property
    def _repaints_sky(self) -> bool:
        return not self.indoors and bool(self.conditions.graded & {self.conditions.time, self.conditions.weather})

    def _with_water_under(self, sky: np.ndarray, picture: np.ndarray, terrain: Terrain) -> np.ndarray:
        """Water has the colour of the sky that it mirrors, most of all on its bright ripples."""
        water = terrain.mask(WATER, 0.002)
        if not water.any():
            return picture
        horizon = self.plate.horizon * terrain.size[1] / self.plate.canvas[1]
        rows = np.clip(horizon - 0.05 * len(sky) - 0.6 * (np.arange(len(sky)) - horizon), 0, len(sky) - 1).astype(int)
        mirrored = cv2.blur(sky[rows], (terrain.size[0] // 12 + 1, terrain.size[1] // 12 + 1))
        grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
        usual = float((grey * water).sum() / water.sum()) + 1
        sheen = cv2.multiply(mirrored, cv2.merge([grey] * 3), scale=0.6 / usual)
        return mixed(
            picture,
            sheen,
            water * (0.25 + 0.4 * ramp(grey, 0.5 * usual, 1.3 * usual)) * ramp(grey, 2.6 * usual, 1.6 * usual),
        )
