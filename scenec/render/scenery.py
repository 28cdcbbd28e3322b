"""The background as the picture shows it, and the light and air that every object is to share with it."""

from __future__ import annotations

import math
from functools import cached_property

import cv2
import numpy as np
from msgspec import Struct

from scenec.assets.plain import PlainAsset
from scenec.assets.records import DIRECT, Background, Light
from scenec.base.records import replace
from scenec.knowledge.conditions import is_snowy
from scenec.knowledge.places import FLOOR, LAND, SNOW, WATER
from scenec.knowledge.terrain import HARD_PITCHES, PAVED, PITCH
from scenec.render.air import DENSITIES, fog_cover, haze_at, relative_distance
from scenec.render.drawn_sky import drawn_sky, drawn_skyline
from scenec.render.enlargement import with_fine_detail
from scenec.render.focus import in_focus
from scenec.render.grade import Grade, grade_of, light_of
from scenec.render.patch import LEVELS, Colour, fitted, mixed, size_of, through_curve, to_bytes
from scenec.render.plate import Survey, Terrain, cropped, survey_of
from scenec.render.presets import Preset
from scenec.render.seasons import in_season
from scenec.render.sky import air_colour, painted_sky
from scenec.render.sky_on_water import with_sky_on_water
from scenec.render.skyline import exchange_sky
from scenec.render.snow import FRESH, snowed_over
from scenec.render.tufts import Tufts, paint_tufts, tufts_of
from scenec.render.wet import wetted
from scenec.render.window import grade_window
from scenec.stage.display import Conditions, Item, Plate

_CLEAR = 0.99  # air that lets this much through is left out
_HAZY_SUN, _HIGH_SUN = 0.22, 66.0  # a hardness, and degrees
_AMONG_TUFTS = 0.7  # of a shadow; seen from low down, lit blades before it hide the rest
_FLARE = 0.09
_LEAST_CLARITY = 0.35  # an object must stay easy to see and count
_INDOOR_SHADE = (0.95, 0.98, 1.0)
_AIR_ABOVE = 0.2  # the air has the colour of the sky this share of the picture above the horizon
_ALOFT = 1.5  # how far off a thing in the air is taken to be, beside the usual place of a subject
_GRADING_SIDE = 2048  # bounds the memory that grading takes; no starter background is larger
# Outdoors a shadow takes less green and blue than red: less by so much in the hardest light, and blue at most this.
_SKY_GREEN, _SKY_BLUE, _MOST_BLUE_BLOCKED = 0.08, 0.22, 0.97
_SHADOW_FADING = 1.5  # a shadow's strength is its object's clarity to this power
_GROUND_SAMPLE = (15, 7)  # pixels of the thumbnail


class Scenery(Struct, frozen=True, dict=True):
    """A background under its conditions, drawn in one style."""

    plate: Plate
    conditions: Conditions
    preset: Preset

    @property
    def record(self) -> Background:
        return self.plate.record

    @property
    def indoors(self) -> bool:
        """Return whether there is no sky, and so no haze and no blue in the shadows."""
        return self.plate.indoors or isinstance(self.plate.asset, PlainAsset)

    @property
    def is_snowed_over(self) -> bool:
        return bool(self.conditions.graded & {"winter", "snow"})

    @property
    def is_wintry(self) -> bool:
        """Whether snow lies, be it the background's own or painted on."""
        return is_snowy(self.conditions.season, self.conditions.weather) and not self.plate.indoors

    @property
    def is_from_afar(self) -> bool:
        """Return whether it is seen through a long lens."""
        return self.plate.focus is not None and self.plate.focus.nearest_row is not None

    @property
    def survey(self) -> Survey:
        assert self.plate.asset is not None
        return survey_of(self.plate.asset)

    @cached_property
    def light(self) -> Light:
        """Return the light: its direction and hardness suit the conditions, and its colour is the ungraded one."""
        own = self.record.light
        if self.is_from_afar:  # nothing sharp tells of a hard sun, and few cut-outs were in one
            own = replace(own, hardness=min(own.hardness, _HAZY_SUN), elevation=max(own.elevation, _HIGH_SUN))
        return light_of(self.conditions, own, self.indoors)

    @cached_property
    def subject_grade(self) -> Grade:
        return grade_of(self.conditions, self.indoors, subject=True).softened(self.preset.gloom)

    @property
    def blocked(self) -> Colour:
        """Return the share of each channel that a shadow takes. Under a blue sky it is left a little blue."""
        hardness = self.light.hardness
        outdoor_shade = 1.0, 1 - _SKY_GREEN * hardness, _MOST_BLUE_BLOCKED - _SKY_BLUE * hardness
        red, green, blue = _INDOOR_SHADE if self.indoors else outdoor_shade
        return red * self.preset.gloom, green * self.preset.gloom, blue * self.preset.gloom

    @cached_property
    def air(self) -> np.ndarray:
        """Return the colour that distant things fade to."""
        if self._repaints_sky:
            return air_colour(self.conditions)
        thumbnail = self.survey.thumbnail
        row = int((self.record.horizon / self.record.size[1] - _AIR_ABOVE) * len(thumbnail))
        return np.asarray(thumbnail[min(max(row, 0), len(thumbnail) - 1)].mean(axis=0) / 255, dtype=np.float32)

    @cached_property
    def tufts(self) -> Tufts | None:
        return None if self.is_snowed_over or self.plate.tracks else tufts_of(self.plate)

    def clarity_of(self, item: Item) -> float:
        """Return the share of an object's light that reaches the camera."""
        if self.indoors:
            return 1.0
        haze = haze_at(item.pose.z)
        distance = _ALOFT if item.is_aloft else float(relative_distance(self.plate, np.array(item.ground_row)))
        density = DENSITIES.get(self.conditions.weather, 0.0) * self.preset.gloom**2
        through_weather = max(_LEAST_CLARITY, math.exp(-density * distance))
        return (1 - haze * self.preset.lifelike) * through_weather

    def shadow_strength(self, item: Item) -> float:
        """Return the share of the item's shadow that shows, since the fog in front of it is not darkened."""
        return math.pow(self.clarity_of(item), _SHADOW_FADING) * (_AMONG_TUFTS if self.tufts else 1.0)

    def seen(self, colour: np.ndarray, item: Item) -> np.ndarray:
        """Return an object's colours in the light of the time and weather, and through the air."""
        if item.shines:
            return colour
        colour, clarity = self.subject_grade.applied(colour), self.clarity_of(item)
        if self.is_from_afar:
            colour = through_curve(colour, self._flare)
        return colour if clarity > _CLEAR else through_curve(colour, clarity * LEVELS + (1 - clarity) * self.air)

    def blend_of(self, item: Item) -> str:
        return self.preset.auto_blend if item.blend == "auto" else item.blend

    def ground_under(self, item: Item) -> str:
        """Return the region that an object stands in, or "" when something else holds it up."""
        return self.as_ground(item.region)

    def as_ground(self, region: str) -> str:
        """Return what a region of the background is like underfoot, in this style and weather."""
        if region and not self.preset.lifelike and region not in WATER:
            return FLOOR  # nothing sinks in or shines
        region = FLOOR if region == PITCH and not HARD_PITCHES.isdisjoint(self.record.settings) else region
        return SNOW if self.is_snowed_over and region in LAND and region not in PAVED else region

    def ground_colour(self, x: float, y: float) -> Colour:
        """Return the mean colour of the ungraded background around a point of the canvas."""
        thumbnail, (left, top, width, height) = self.survey.thumbnail, self.plate.crop
        across = (left + min(max(x / self.plate.canvas[0], 0), 1) * width) / self.record.size[0]
        down = (top + min(max(y / self.plate.canvas[1], 0), 1) * height) / self.record.size[1]
        centre = across * (thumbnail.shape[1] - 1), down * (len(thumbnail) - 1)
        red, green, blue = cv2.getRectSubPix(thumbnail, _GROUND_SAMPLE, centre).mean(axis=(0, 1)) / 255
        return red, green, blue

    def picture(self) -> np.ndarray:
        """Return the background in its season, time and weather, as a new array of the canvas's size."""
        plate, graded = self.plate, self.conditions.graded
        if not graded:
            return self._at_full_size(self._ungraded(plate.canvas))
        terrain = Terrain(plate, fitted(plate.canvas, _GRADING_SIDE))
        original = picture = self._ungraded(terrain.size)
        if self.conditions.season in graded:
            picture = in_season(picture, terrain, self.conditions.season)
        elif "snow" in graded:
            picture = snowed_over(picture, terrain, FRESH)
        grade = grade_of(self.conditions, self.indoors).softened(self.preset.gloom**0.5)
        picture = grade.applied(picture).copy()
        grade_window(picture, original, plate, self.conditions)
        if self._repaints_sky:
            lifelike = self.preset.lifelike
            sky = painted_sky(terrain, self.conditions, self.light) if lifelike else drawn_sky(terrain, self.conditions)
            picture = with_sky_on_water(picture, sky, terrain)
            if lifelike or self.record.id == DIRECT:
                exchange_sky(picture, original, sky, terrain, grade)
            else:  # a drawing's labels are exact
                picture = mixed(picture, sky, drawn_skyline(terrain))
        if "rain" in graded and self.preset.lifelike:
            picture = wetted(picture, terrain)
        if self.conditions.weather in graded & DENSITIES.keys():
            air = np.full_like(picture, to_bytes(self.air))
            picture = mixed(picture, air, fog_cover(terrain, DENSITIES[self.conditions.weather] * self.preset.gloom))
        return self._at_full_size(picture)

    def _ungraded(self, size: tuple[int, int]) -> np.ndarray:
        picture = cropped(self.plate, size)
        if not self.plate.tracks:
            return picture
        from scenec.render.tracks import with_tracks

        return with_tracks(picture, self.plate, bool(self.preset.lifelike))

    def _at_full_size(self, picture: np.ndarray) -> np.ndarray:
        if size_of(picture) != self.plate.canvas:
            picture = cv2.resize(picture, self.plate.canvas, interpolation=cv2.INTER_CUBIC)
        is_photograph = self.preset.lifelike and not isinstance(self.plate.asset, PlainAsset)
        if not is_photograph:
            return picture
        picture = with_fine_detail(picture, self.plate)
        if self.tufts:
            paint_tufts(picture, self.tufts)
        return in_focus(picture, self.plate)

    @cached_property
    def _flare(self) -> np.ndarray:
        """Return the curve of a long lens's veiling glare, which gives a subject a little of its surroundings' hue."""
        around = self.subject_grade.applied(self.survey.thumbnail).mean(axis=(0, 1)) / 255
        return np.asarray(LEVELS + _FLARE * (around - LEVELS))

    @property
    def _repaints_sky(self) -> bool:
        return not self.indoors and bool(self.conditions.graded & {self.conditions.time, self.conditions.weather})
