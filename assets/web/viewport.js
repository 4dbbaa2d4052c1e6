// Where the film lies on the screen. Film coordinates are fractions from its top-left corner.

const MAX_ZOOM = 16;
const MIN_ZOOM = 0.5;
const MAX_FRAMING_ZOOM = 3;

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Viewport {
  constructor(stage) {
    this.stage = stage;
    this.aspect = 1;
    this.fit();
  }

  fit() {
    this.zoom = 1;
    this.centre = [0.5, 0.5];
  }

  // In stage pixels. It is worked out afresh each time, so a resized window needs no bookkeeping.
  get rect() {
    const { clientWidth, clientHeight } = this.stage;
    const width = Math.min(clientWidth, clientHeight * this.aspect) * this.zoom;
    const height = width / this.aspect;
    return {
      left: clientWidth / 2 - this.centre[0] * width,
      top: clientHeight / 2 - this.centre[1] * height,
      width,
      height,
    };
  }

  place(element) {
    for (const [side, pixels] of Object.entries(this.rect)) element.style[side] = `${pixels}px`;
  }

  toStage([x, y]) {
    const { left, top, width, height } = this.rect;
    return [left + x * width, top + y * height];
  }

  toFilm({ clientX, clientY }) {
    const stage = this.stage.getBoundingClientRect();
    const { left, top, width, height } = this.rect;
    return [(clientX - stage.left - left) / width, (clientY - stage.top - top) / height];
  }

  // The box fills about half of the view, which leaves enough around it to compare with.
  frame([x0, y0, x1, y1]) {
    this.zoom = clamp(0.55 / Math.max(x1 - x0, y1 - y0), 1, MAX_FRAMING_ZOOM);
    const reach = 0.5 / this.zoom;
    this.centre = [(x0 + x1) / 2, (y0 + y1) / 2].map((value) => clamp(value, reach, 1 - reach));
  }

  panBy(dxPx, dyPx) {
    const { width, height } = this.rect;
    this.centre = [clamp(this.centre[0] - dxPx / width, 0, 1), clamp(this.centre[1] - dyPx / height, 0, 1)];
  }

  zoomBy(factor, about = this.centre) {
    const zoom = clamp(this.zoom * factor, MIN_ZOOM, MAX_ZOOM);
    this.centre = this.centre.map((value, axis) =>
      clamp(about[axis] + ((value - about[axis]) * this.zoom) / zoom, 0, 1)
    );
    this.zoom = zoom;
  }
}
