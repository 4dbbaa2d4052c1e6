// Mouse, touch and keyboard. The keys are OHIF's where it has one.

import { CORNERS } from "./boxes.js";
import { clamp } from "./viewport.js";

const KEYS = {
  i: "invert",
  " ": "reset",
  "+": "zoomIn",
  "-": "zoomOut",
  "=": "fit",
  Backspace: "remove",
  Delete: "remove",
  Escape: "cancel",
  Enter: "newBox",
  n: "nextBox",
  o: "overlays",
  f: "flicker",
};
export const ZOOMS = { "+": 1.25, "-": 0.8 };
const TOOL_KEYS = { b: "box", w: "window", p: "pan", m: "ruler" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const BUTTON_TOOLS = { 1: "pan", 2: "window" };

function adjustWindow({ display }, dxPx, dyPx) {
  display.width = clamp(display.width * Math.exp(dxPx / 300), 0.03, 3);
  display.level = clamp(display.level + (dyPx / 500) * display.width, -0.25, 1.25);
}

// Each gesture returns the function that follows the pointer.
const GESTURES = {
  pan: (viewer) => (_, dx, dy) => viewer.viewport.panBy(dx, dy),
  window: (viewer) => (_, dx, dy) => adjustWindow(viewer, dx, dy),
  ruler(viewer, start) {
    viewer.ruler = null;
    return (point) => (viewer.ruler = [start, point]);
  },
  box({ boxes, viewport, scene }, start, event) {
    if (scene.tool === "point") {
      boxes.pointAt(start);
      return (point) => boxes.pointAt(point);
    }
    const reachPx = event.pointerType === "touch" ? 20 : 9;
    const [x, y] = viewport.toStage(start);
    let corner = boxes.current && CORNERS.find(([cx, cy]) => {
      const [handleX, handleY] = viewport.toStage([boxes.current[cx], boxes.current[cy]]);
      return Math.hypot(handleX - x, handleY - y) < reachPx;
    });
    if (!corner) {
      boxes.selected = event.shiftKey ? -1 : boxes.indexAt(start);
      if (boxes.current) {
        const from = boxes.current;
        return (point) => boxes.move(from, point[0] - start[0], point[1] - start[1]);
      }
      boxes.add([...start, ...start]);
      corner = [2, 3];
    }
    return (point) => corner.forEach((index, axis) => (boxes.current[index] = clamp(point[axis], 0, 1)));
  },
};

export function listenToPointers(viewer) {
  const { stage, viewport, boxes } = viewer;
  const pointers = new Map();
  const gap = (/** @type {PointerEvent[]} */ [first, second]) =>
    Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1;
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  stage.addEventListener("pointerdown", (event) => {
    if (!viewer.scene.image) return;
    event.preventDefault();
    stage.focus({ preventScroll: true });
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    if (pointers.size > 1) return viewer.act("cancel");
    viewer.gesture = GESTURES[BUTTON_TOOLS[event.button] ?? viewer.tool](viewer, viewport.toFilm(event), event);
    viewer.refresh();
  });
  stage.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, event);
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (pointers.size === 2) {
      const now = [...pointers.values()];
      const middle = {
        clientX: (now[0].clientX + now[1].clientX) / 2,
        clientY: (now[0].clientY + now[1].clientY) / 2,
      };
      viewport.panBy(dx / 2, dy / 2);
      viewport.zoomBy(gap(now) / gap(before), viewport.toFilm(middle));
    } else viewer.gesture?.(viewport.toFilm(event), dx, dy);
    viewer.refresh();
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    stage.addEventListener(ending, (event) => {
      pointers.delete(event.pointerId);
      viewer.gesture = null;
      if (ending === "pointerup") boxes.commit();
      else boxes.travel(0);
      viewer.refresh();
    });
  }
  stage.addEventListener("wheel", (event) => {
    if (!viewer.scene.image) return;
    event.preventDefault();
    viewport.zoomBy(
      Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -120, 120) / 500),
      viewport.toFilm(event),
    );
    viewer.refresh();
  }, { passive: false });
}

function nudge(viewer, [dx, dy], resize) {
  const { boxes, viewport } = viewer;
  const step = 0.01 / viewport.zoom;
  if (viewer.tool === "window") adjustWindow(viewer, 20 * dx, 20 * dy);
  else if (viewer.tool === "ruler") {
    const ends = viewer.ruler ?? [viewport.centre, viewport.centre];
    viewer.ruler = ends.map(([x, y], end) => (resize && !end ? [x, y] : [x + dx * step, y + dy * step]));
  } else if (!boxes.current) viewport.panBy(-30 * dx, -30 * dy);
  else {
    if (resize) boxes.grow(dx * step, dy * step);
    else boxes.move(boxes.current, dx * step, dy * step);
    boxes.commit();
  }
  viewer.refresh();
}

function zoom(viewer, factor) {
  viewer.viewport.zoomBy(factor);
  viewer.refresh();
}

export function listenToKeys(viewer) {
  viewer.root.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const focused = [viewer, viewer.pane].find(({ stage }) => stage === event.target);
    const ownKey = (!focused && (key === " " || key in ARROWS)) || (focused !== viewer && key === "Enter");
    if (!viewer.scene.image || event.altKey || ownKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      viewer.act(key === "z" && !event.shiftKey ? "undo" : "redo");
    } else if (key in ARROWS) nudge(focused, ARROWS[key], event.shiftKey);
    else if (focused && key in ZOOMS) zoom(focused, ZOOMS[key]);
    else if (key in TOOL_KEYS) viewer.pick(TOOL_KEYS[key]);
    else if (key in KEYS) viewer.act(KEYS[key]);
    else return;
    event.preventDefault();
  });
}
