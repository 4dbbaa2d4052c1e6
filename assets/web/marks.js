// Draws layers, the user's boxes and the ruler over the film, in stage pixels so that lines keep their weight.

import { CORNERS } from "./boxes.js";
import { clamp } from "./viewport.js";

const LETTER_PX = 7.4;
const LINE_PX = 15;

function draw(parent, name, attributes, text) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  if (text) node.textContent = text;
  return parent.appendChild(node);
}

function rectangle(parent, viewport, box, className) {
  const [x0, y0] = viewport.toStage(box.slice(0, 2));
  const [x1, y1] = viewport.toStage(box.slice(2));
  const place = { x: Math.min(x0, x1), y: Math.min(y0, y1), width: Math.abs(x1 - x0), height: Math.abs(y1 - y0) };
  draw(parent, "rect", { ...place, class: className });
  return place;
}

function caliper(parent, viewport, ends) {
  const [[x1, y1], [x2, y2]] = ends.map((end) => viewport.toStage(end));
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const [dx, dy] = [(6 * (y1 - y2)) / length, (6 * (x2 - x1)) / length];
  const tick = (x, y) => `M${x - dx} ${y - dy}L${x + dx} ${y + dy}`;
  draw(parent, "path", { d: `M${x1} ${y1}L${x2} ${y2}${tick(x1, y1)}${tick(x2, y2)}`, class: "line" });
  return { x: (x1 + x2) / 2 - 24, y: (y1 + y2) / 2 };
}

// Gives its highest point, for a label.
function curve(parent, viewport, points) {
  const staged = points.map((point) => viewport.toStage(point));
  draw(parent, "polyline", { points: staged.join(" "), class: "sign" });
  const [x, y] = staged.reduce((highest, point) => (point[1] < highest[1] ? point : highest));
  return { x, y: y - 3 };
}

// The fixations that have begun by `untilMs`, each with an area that follows its duration.
function scanPath(parent, viewport, path, untilMs) {
  let startMs = 0;
  const begun = path.filter(([, , ms]) => (startMs += ms) - ms <= untilMs);
  draw(parent, "polyline", { points: begun.map((point) => viewport.toStage(point)).join(" "), class: "saccades" });
  for (const point of begun) {
    const [cx, cy] = viewport.toStage(point);
    draw(parent, "circle", { cx, cy, r: Math.min(30, 0.5 * Math.sqrt(point[2])), class: "mask" });
  }
}

function lengthWords(scene, [[x0, y0], [x1, y1]]) {
  const [rowMm, columnMm] = scene.spacing_mm ?? [1, 1];
  const length = Math.hypot((x1 - x0) * scene.width * columnMm, (y1 - y0) * scene.height * rowMm);
  return scene.spacing_mm ? `${length.toFixed(1)} mm` : `${length.toFixed(0)} px (not calibrated)`;
}

// Returns a function that writes a label on the free line nearest to where it is wanted.
function labeller({ clientWidth, clientHeight }) {
  const taken = [];
  return (group, { x, y }, text) => {
    if (y > clientHeight + 2 * LINE_PX) return;
    const width = LETTER_PX * text.length + 4;
    // A label stays whole while its mark is in view.
    if (x < clientWidth) x = Math.max(0, Math.min(x, clientWidth - width));
    const wanted = clamp(y - 5, LINE_PX, clientHeight - 4);
    const isFree = (line) =>
      line >= LINE_PX && line <= clientHeight - 4 &&
      !taken.some((other) => Math.abs(other.y - line) < LINE_PX && x < other.x + other.width && other.x < x + width);
    const steps = Array.from({ length: 2 * taken.length + 1 }, (_, step) => step + 1);
    y = [0, ...steps.flatMap((step) => [-step, step])].map((step) => wanted + step * LINE_PX).find(isFree) ?? wanted;
    taken.push({ x, y, width });
    draw(group, "text", { x: x + 2, y }, text);
  };
}

export function drawMarks(svg, { scene, viewport, boxes, ruler, highlight, layers, replayMs }) {
  svg.replaceChildren();
  const label = labeller(viewport.stage);
  for (const layer of layers) {
    const group = draw(svg, "g", { class: layer.dashed ? "layer dashed" : "layer", color: layer.colour });
    const { left, top, width, height } = viewport.rect;
    if (layer.image) {
      draw(group, "image", { href: layer.image, x: left, y: top, width, height, preserveAspectRatio: "none" });
    }
    for (const outline of layer.outlines) {
      draw(group, "polygon", { points: outline.map((point) => viewport.toStage(point)).join(" "), class: "mask" });
    }
    if (layer.path.length) scanPath(group, viewport, layer.path, replayMs);
    const places = [
      ...layer.boxes.map((box) => rectangle(group, viewport, box, "found")),
      ...layer.curves.map((points) => curve(group, viewport, points)),
      ...layer.lines.map((ends) => caliper(group, viewport, ends)),
    ];
    if (places.length) label(group, places[0], layer.label);
  }
  for (const box of highlight) rectangle(svg, viewport, box, "highlight");
  const own = draw(svg, "g", { class: "own" });
  boxes.all.forEach((box, index) => {
    const place = rectangle(own, viewport, box, "drawn");
    if (scene.locked) return label(own, { x: place.x, y: place.y + place.height + 19 }, "Yours");
    if (index !== boxes.selected || scene.tool === "point") return;
    for (const [x, y] of CORNERS) {
      const [cx, cy] = viewport.toStage([box[x], box[y]]);
      draw(own, "circle", { cx, cy, r: 5, class: "handle" });
    }
  });
  if (ruler) {
    const group = draw(svg, "g", { class: "ruler" });
    label(group, caliper(group, viewport, ruler), lengthWords(scene, ruler));
  }
}
