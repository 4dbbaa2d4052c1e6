"""The tables that eye trackers and gaze data sets write: which columns hold what, and in whose coordinates."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tools.errors import GazeError
from tools.gaze.recording import ScreenOrigin, Space
from tools.tabular.tables import Cells, Table, plain

_UNIT = "(?:in)?(?:ms|msec|millis(?:econds)?|us|micros(?:econds)?|ns|s|secs?|seconds)?"
DURATION = f"(?:fix|fixation|event)?(?:dur|duration){_UNIT}"
TIME = f"(?:(?:gaze|sample|recording|device|system)?(?:time|timestamp)|t|ts){_UNIT}"
START = f"(?:fix|fixation)?(?:start|onset)(?:time|timestamp)?{_UNIT}"
END = f"(?:fix|fixation)?(?:end|stop|offset)(?:time|timestamp)?{_UNIT}"
_WHERE = "(?:pos|position|point|loc|location|por|pointofregard|mean|avg|average|centroid)?"
_PLACE = f"(?:et)?(?:gaze|fix|fixation)?{_WHERE}"
_MEASURE = "(?:pos|position|coord|coordinate)?(?:px|pix|pixels?|norm|normalized|normalised|percent|pct)?"
PLAIN_X = f"{_PLACE}(?:screen|image|norm)?x{_MEASURE}"
FIXATION_X = f"(?:fix|fixation){_WHERE}x{_MEASURE}"
LEFT_X, RIGHT_X = (
    f"{eye}(?:eye)?{_PLACE}x{_MEASURE}|{_PLACE}(?:{eye}x|x{eye}){_MEASURE}" for eye in ("(?:left|l)", "(?:right|r)")
)
_MAPPED_X = "mappedfixation(?:point)?x.*"  # on a snapshot, whose name follows
_DISPLAY_AREA = "gazepointondisplayarea"


@dataclass(frozen=True)
class Layout:
    """Each column is a pattern for its plain name, until `_found` puts the table's own in its place."""

    format: str
    x: str
    y: str = ""  # by default, as x is named
    duration: str = ""
    time: str = ""  # of a sample, or of a fixation's start
    end: str = ""
    space: Space = "unstated"
    origin: ScreenOrigin | None = "top-left"
    unit_ms: float | None = None  # of its durations and times, where their names needn't say
    marks: str = ""  # another column that the format is known by
    right_x: str = ""  # where x and y are the left eye's

    @property
    def right_eye(self) -> tuple[str, ...]:
        return (self.right_x, _y_for(self.right_x)) if self.right_x else ()


_TOBII_DURATION, _TOBII_TIME = ".*eventduration.*", "(?:recording|eyetracker)timestamp.*"
_TOBII_SPACES: dict[str, Space] = {
    "mcsnorm": "film fractions",
    "mcspx": "film pixels",
    "(?:dacspx|adcspx)?": "screen pixels",
}
_PUPIL_CORE = Layout("Pupil Core", "", space="film fractions", origin="bottom-left", marks="onsurf|onsrf")
_PUPIL_CLOUD = Layout("Pupil Cloud", "", space="film fractions")
_ON_IMAGE = replace(_PUPIL_CLOUD, space="film pixels", marks=".*detectedinreferenceimage")
_REFLACX = Layout("REFLACX", "xposition", space="film pixels", unit_ms=1e3)
_GAZEPOINT = Layout("Gazepoint", "fpogx", duration="fpogd", space="screen fractions", unit_ms=1e3)
_SMI = Layout("SMI", "", time="time|recordingtimems", space="screen pixels")
_TOBII_SDK = Layout("Tobii SDK", "", time="(?:device|system)timestamp", space="screen fractions", unit_ms=1e-3)
_PLAIN = Layout("plain table", PLAIN_X, origin=None)

# The first that fits is taken, so a tracker's own fixations come before its samples.
LAYOUTS = (
    replace(_REFLACX, time="timestampstartfixation", end="timestampendfixation"),
    replace(_REFLACX, time="timestampsample"),
    replace(_GAZEPOINT, format="EGD-CXR", x="xoriginal", space="film pixels"),
    _GAZEPOINT,
    replace(_GAZEPOINT, x="bpogx", duration="", time=r"time\d*"),
    Layout("EyeLink Data Viewer", "currentfixx", duration="currentfixduration", space="screen pixels", unit_ms=1),
    Layout("EyeLink", "axp|gavx", duration=DURATION, space="screen pixels", unit_ms=1),  # through R's readers
    Layout("Tobii", _MAPPED_X, duration=f"{_TOBII_DURATION}|fixationduration", space="film pixels"),
    *(
        Layout("Tobii", f"fixationpointx{unit}", duration=_TOBII_DURATION, space=space)
        for unit, space in _TOBII_SPACES.items()
    ),
    *(Layout("Tobii", f"gazepointx{unit}", time=_TOBII_TIME, space=space) for unit, space in _TOBII_SPACES.items()),
    replace(_TOBII_SDK, x=f"left{_DISPLAY_AREA}x", right_x=f"right{_DISPLAY_AREA}x"),
    replace(_SMI, x="locationx", time="", duration="duration", unit_ms=1e-3, marks="dispersionx"),
    replace(_SMI, x="lporxpx|pointofregardleftxpx", right_x="rporxpx|pointofregardrightxpx"),
    Layout("OGAMA", "posx", duration="length", space="screen pixels", marks="countintrial"),
    replace(_PUPIL_CORE, x="normposx", duration="duration", unit_ms=1),
    replace(_PUPIL_CORE, x="xnorm", time="gazetimestamp", unit_ms=1e3),
    replace(_PUPIL_CLOUD, x="fixationxnormalized", duration="durationms"),
    replace(_PUPIL_CLOUD, x="gazepositiononsurfacexnormalized", time="timestampns"),
    replace(_ON_IMAGE, x="fixationxpx", duration="durationms"),
    replace(_ON_IMAGE, x="gazepositioninreferenceimagexpx", time="timestampns"),
    replace(_PLAIN, x=FIXATION_X, duration=DURATION),
    replace(_PLAIN, duration=DURATION),
    replace(_PLAIN, time=START, end=END),
    replace(_PLAIN, time=TIME),
    replace(_PLAIN, x=LEFT_X, right_x=RIGHT_X, time=TIME),
    replace(_PLAIN, x=RIGHT_X, time=TIME),
)


def known_layout(table: Table) -> Layout | None:
    return next(filter(None, (_found(layout, table) for layout in LAYOUTS)), None)


def chosen_layout(table: Table, columns: Sequence[str]) -> Layout:
    """For the columns that a user named. What is known of their maker still holds."""
    x, y, third = columns
    if "scaled" in x and (known := known_layout(table)) and known.format == _PUPIL_CORE.format:
        return known  # the same points, in the surface's own units
    makers = (layout for layout in LAYOUTS if not layout.marks or table.column(layout.marks))
    maker = next((layout for layout in makers if re.fullmatch(layout.x, x)), _PLAIN)
    is_time = "dur" not in third and ("time" in third or re.fullmatch(TIME, third) is not None)
    return replace(
        maker,
        format="table" if maker.origin is None else maker.format,
        x=x,
        y=y,
        duration="" if is_time else third,
        time=third if is_time else "",
        end="",
        right_x="",
        unit_ms=maker.unit_ms if re.fullmatch(maker.duration or maker.time, third) else None,
    )


def _found(layout: Layout, table: Table) -> Layout | None:
    if layout.marks and not table.column(layout.marks):
        return None
    xs, right_xs = (
        [name for name in table.columns_like(pattern) if _y_for(name) in table.columns]
        for pattern in (layout.x, layout.right_x)
    )
    timing = {
        role: table.column(pattern) for role in ("duration", "time", "end") if (pattern := getattr(layout, role))
    }
    if not xs or None in timing.values():
        return None
    if layout.x == _MAPPED_X and len(xs) > 1:
        raise GazeError("The gaze is mapped onto several snapshots. Name the film's columns (--columns).")
    x, right_x = xs[0], next(iter(right_xs), "")
    duration, time, end = (timing.get(role) or "" for role in ("duration", "time", "end"))
    return replace(layout, x=x, y=_y_for(x), duration=duration, time=time, end=end, right_x=right_x)


def with_pairs_split(table: Table) -> Table:
    """Scripts on Tobii's SDK save each point in one cell, as (x, y). Here its x and y become further columns."""
    pairs = table.columns_like(f"(?:left|right){_DISPLAY_AREA}")

    def body() -> Iterator[Cells]:
        for row in table.rows:
            cells = [row.text(name) for name in table.columns]
            yield (
                row.line,
                cells + [part for name in pairs for part in row.text(name).strip("()[]").partition(",")[::2]],
            )

    names = [*map(table.title, table.columns), *(f"{table.title(name)} {axis}" for name in pairs for axis in "xy")]
    return Table(names, body, typed=True) if pairs else table


def _y_for(x: str) -> str:
    """The axis is the first x that isn't in "fix", "pix" or "px"."""
    return re.sub("(?<!fi)(?<!pi)(?<!p)x", "y", x, count=1)


def refuse_if_not_on_a_flat_image(table: Table, layout: Layout | None) -> None:
    """Glasses give gaze in the picture of a camera that moves with the head, and no rectangle places that."""
    on_surface = table.column("onsurf|onsrf|.*detected(?:onsurface|inreferenceimage)")
    of_glasses = table.column(
        "normposx|azimuthdeg|sectionid|worn",
        "gazepoint3dx.*|gaze2d.*|gyrox.*|scenecamera.*|(?:scene|worldcam).*x(?:px)?",
    ) or (table.column("(?:start)?timestampns") and table.column("(?:gaze|fixation)xpx"))  # Pupil Labs' Neon
    is_mapped = layout is not None and re.search("mapped|mcs", layout.x)
    if of_glasses and not on_surface and not is_mapped:
        raise GazeError(
            "These coordinates are in the picture of the head camera (the scene camera), not on the film. Map the "
            "gaze onto a surface or a reference image that is the film, and export that."
        )
    if layout and (unit := re.search(r"(deg|degrees|dva|rad|mm|cm)$", layout.x)):
        raise GazeError(f"{table.title(layout.x)} is in {unit[1]}. Export the gaze in pixels.")


def stated_origin(table: Table, layout: Layout) -> ScreenOrigin | None:
    """The maker's; or else what the y column's name or a title line says."""
    said = re.search(r"origin\W.{0,30}", table.above, re.I)
    words = f"{layout.y} {plain(said[0]) if said else ''}"
    if layout.origin is None and re.search("bottom|lowerleft|yup", words):
        return "bottom-left"
    return layout.origin
