// The user's boxes, as [x0, y0, x1, y1] on the film, with undo.

import { clamp } from "./viewport.js";

const SMALLEST_SIDE = 0.004;
const POINT_SIDE = 0.02;

const tidy = ([x0, y0, x1, y1]) =>
  [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)].map((value) =>
    +clamp(value, 0, 1).toFixed(4)
  );

// The corners, each as the indices of its x and y.
export const CORNERS = [[0, 1], [2, 1], [2, 3], [0, 3]];

// A reload keeps the boxes. They are stored for this browser tab only, with the scene that they were drawn on.
const sceneKey = ({ token, boxes }) => JSON.stringify([token, boxes]);

export function remember(name, scene, { all, selected }) {
  if (!scene.image) return;
  try {
    sessionStorage.setItem(`hilum-${name}`, JSON.stringify({ scene: sceneKey(scene), all, selected }));
  } catch {
    // Storage is blocked, as in some embedded pages. The boxes then last until a reload.
  }
}

export function recall(name, scene) {
  try {
    const stored = JSON.parse(sessionStorage.getItem(`hilum-${name}`));
    if (!scene.locked && stored?.scene === sceneKey(scene)) return [stored.all, stored.selected];
  } catch {
    // As above.
  }
  return [scene.boxes];
}

export class Boxes {
  constructor(onCommit) {
    this.onCommit = onCommit;
    this.reset([]);
  }

  reset(boxes, selected = -1) {
    this.all = structuredClone(boxes);
    this.history = [JSON.stringify(boxes)];
    this.position = 0;
    this.selected = this.reported = selected;
  }

  get current() {
    return this.all[this.selected];
  }

  add(box) {
    this.selected = this.all.push(box) - 1;
  }

  // A point is one small box, in place of all others.
  pointAt(point) {
    const [x, y] = point.map((value) => clamp(value, POINT_SIDE / 2, 1 - POINT_SIDE / 2) - POINT_SIDE / 2);
    this.all = [];
    this.add([x, y, x + POINT_SIDE, y + POINT_SIDE]);
  }

  selectNext() {
    this.selected = this.all.length ? (this.selected + 1) % this.all.length : -1;
    this.commit();
  }

  // The smallest box under the point, so that one inside another can be picked.
  indexAt([x, y]) {
    const area = (index) => (this.all[index][2] - this.all[index][0]) * (this.all[index][3] - this.all[index][1]);
    const hits = [...this.all.keys()].filter((index) => {
      const [x0, y0, x1, y1] = this.all[index];
      return x >= x0 && x <= x1 && y >= y0 && y <= y1;
    });
    return hits.sort((first, second) => area(first) - area(second))[0] ?? -1;
  }

  move(from, dx, dy) {
    const shift = [clamp(dx, -from[0], 1 - from[2]), clamp(dy, -from[1], 1 - from[3])];
    this.all[this.selected] = from.map((value, index) => value + shift[index % 2]);
  }

  grow(dx, dy) {
    const [x0, y0, x1, y1] = this.current;
    this.all[this.selected] = [
      x0,
      y0,
      Math.max(x1 + dx, x0 + 2 * SMALLEST_SIDE),
      Math.max(y1 + dy, y0 + 2 * SMALLEST_SIDE),
    ];
  }

  remove() {
    this.all.splice(this.selected, 1); // with none selected, the last
    this.selected = -1;
    this.commit();
  }

  commit() {
    const kept = this.all.map(tidy).filter(([x0, y0, x1, y1]) => Math.min(x1 - x0, y1 - y0) >= SMALLEST_SIDE);
    if (kept.length < this.all.length) this.selected = -1;
    this.all = kept;
    const changed = JSON.stringify(kept) !== this.history[this.position];
    if (changed) this.history.splice(++this.position, Infinity, JSON.stringify(kept));
    if (changed || this.selected !== this.reported) this.onCommit();
    this.reported = this.selected;
  }

  // -1 undoes, 1 redoes, and 0 abandons a drag.
  travel(steps) {
    this.position = clamp(this.position + steps, 0, this.history.length - 1);
    this.all = JSON.parse(this.history[this.position]);
    this.selected = this.reported = -1;
    this.onCommit();
  }
}
