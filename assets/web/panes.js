// A second film beside the first: a prior, a lateral, a subtraction or a normal film.

import { listenToPointers } from "./controls.js";
import { drawMarks } from "./marks.js";
import { Picture, PLAIN_WINDOW } from "./picture.js";
import { Viewport } from "./viewport.js";

const NO_BOXES = { all: [], commit() {}, travel() {} };

// Each film opens with a window that fits it, so it is the change from that window that is shared.
function windowLike(display, from, to) {
  const scale = to.natural.width / from.natural.width;
  const level = to.natural.level + (display.level - from.natural.level) * scale;
  return { width: display.width * scale, level, inverted: display.inverted };
}

export class Pane {
  constructor(viewer) {
    this.viewer = viewer;
    this.stage = viewer.find(".pane");
    this.viewport = new Viewport(this.stage);
    this.picture = new Picture(viewer.find(".second"));
    this.boxes = NO_BOXES;
    this.scene = {};
    this.reset();
    listenToPointers(this);
  }

  // Boxes belong to the first film.
  get tool() {
    return this.viewer.tool === "box" ? "pan" : this.viewer.tool;
  }

  async show(scene = {}) {
    const another = scene.image !== this.scene.image;
    this.scene = scene;
    this.stage.hidden = !scene.image;
    this.viewport.aspect = scene.width / scene.height || 1;
    await this.picture.load(scene.image);
    if (another) this.reset();
  }

  reset() {
    this.viewport.fit();
    // A map's mid-grey means no change, so no window is fitted to it.
    this.display = { ...(this.scene.own_window ? PLAIN_WINDOW : this.picture.natural), inverted: false };
    this.ruler = null;
  }

  act() {
    this.gesture = null;
  }

  // Called after each gesture here, so that a linked first film follows.
  refresh() {
    const { viewer, scene } = this;
    if (scene.linked) {
      const [x0, y0, x1, y1] = scene.frame;
      const [x, y] = this.viewport.centre;
      viewer.viewport.centre = [(x - x0) / (x1 - x0), (y - y0) / (y1 - y0)];
      viewer.viewport.zoom *= (this.viewport.rect.width * (x1 - x0)) / viewer.viewport.rect.width;
      if (!scene.own_window) viewer.display = windowLike(this.display, this.picture, viewer.original);
    }
    viewer.refresh();
  }

  follow() {
    const { viewer, scene } = this;
    const [x0, y0, x1, y1] = scene.frame;
    const [x, y] = viewer.viewport.centre;
    this.viewport.centre = [x0 + x * (x1 - x0), y0 + y * (y1 - y0)];
    this.viewport.zoom = 1;
    this.viewport.zoom = viewer.viewport.rect.width / (x1 - x0) / this.viewport.rect.width;
    if (!scene.own_window) this.display = windowLike(viewer.display, viewer.original, this.picture);
  }

  paint() {
    const { viewer, scene, viewport } = this;
    if (!scene.image || !this.stage.clientWidth) return;
    if (scene.linked) this.follow();
    if (!scene.own_window) this.display.inverted = viewer.display.inverted;
    viewport.place(this.picture.canvas);
    if (viewport.zoom > 1) this.picture.sharpen(() => viewer.refresh());
    this.picture.paint(this.display);
    this.stage.dataset.tool = this.tool;
    viewer.find(".caption").textContent = scene.notice || scene.label;
    const layers = viewer.overlays ? scene.layers : [];
    const marks = { scene, viewport, boxes: NO_BOXES, layers, replayMs: Infinity, ruler: this.ruler, highlight: [] };
    drawMarks(this.stage.querySelector("svg"), marks);
  }
}
