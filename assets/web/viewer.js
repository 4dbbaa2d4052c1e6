// The film viewer. Python sends it a scene; it sends back the user's boxes.

import { Boxes } from "./boxes.js";
import { listenToKeys, listenToPointers } from "./controls.js";
import { drawMarks } from "./marks.js";
import { Picture } from "./picture.js";
import { Spotlight } from "./spotlight.js";
import { Viewport } from "./viewport.js";

const FLICKER_MS = 650;
const EDITS_BOXES = ["remove", "undo", "redo", "newBox", "nextBox"];

// In a shadow root, where Gradio's re-rendering and its styles can't reach.
export async function mountViewer(host, onChange) {
  const fetched = ["viewer.css", "viewer.html"].map(async (name) => (await fetch(new URL(name, import.meta.url))).text());
  const [style, markup] = await Promise.all(fetched);
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${style}</style>${markup}`;
  return new Viewer(root, onChange);
}

class Viewer {
  constructor(root, onChange) {
    this.root = root;
    this.stage = this.find(".stage");
    this.viewport = new Viewport(this.stage);
    this.original = new Picture(this.find(".original"));
    this.edited = new Picture(this.find(".edited"));
    this.report = (boxes) => onChange({ token: this.scene.token, boxes, pointer: [...this.spotlight.path] });
    this.boxes = new Boxes(this.report);
    this.scene = { layers: [] };
    this.highlight = [];
    this.hidden = new Map();
    this.display = { ...this.original.natural, inverted: false };
    this.spotlight = new Spotlight(this, () => this.report(structuredClone(this.boxes.all)));
    listenToPointers(this);
    listenToKeys(this);
    root.addEventListener("click", ({ target }) => {
      const { tool, action, layer } = target.closest("button")?.dataset ?? {};
      if (tool) this.pick(tool);
      if (action) this.act(action);
      if (layer) this.hidden.set(layer, !this.hidden.get(layer));
      this.refresh();
    });
    this.find(".wipe").addEventListener("input", () => this.stopFlicker());
    new ResizeObserver(() => this.refresh()).observe(this.stage);
    window.addEventListener("hilum-highlight", ({ detail }) => {
      this.highlight = detail;
      this.refresh();
    });
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  async show(scene) {
    const previous = this.scene;
    this.scene = scene;
    if (scene.token !== previous.token) {
      this.viewport.aspect = scene.width / scene.height || 1;
      this.boxes.reset(scene.boxes);
      this.hidden.clear();
      this.tool = scene.tool;
      this.overlays = true;
      this.highlight = [];
      this.spotlight.path = [];
      this.replayStart = null;
      if (scene.image !== previous.image) this.act("reset");
      this.report(scene.boxes);
    }
    if (scene.edited !== previous.edited) {
      this.stopFlicker();
      if (!previous.edited) this.find(".wipe").value = 0;
      if (scene.flicker && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.startFlicker();
    }
    if (scene.locked) {
      this.boxes.selected = -1;
      if (this.tool === "box") this.tool = "pan";
    }
    // Once a case is over, the layers that were kept out of the way are shown.
    if (scene.locked && !previous.locked) this.hidden.clear();
    this.find(".layers").replaceChildren(...scene.layers.map((layer) => this.chip(layer)));
    this.find('[data-action="replay"]').hidden = !scene.layers.some((layer) => layer.path.length);
    this.find(".empty").textContent = scene.image ? "" : scene.notice;
    this.refresh();
    try {
      const original = this.original.load(scene.image).then(() => scene.image !== previous.image && this.act("reset"));
      await Promise.all([original, this.edited.load(scene.edited)]);
    } catch (error) {
      this.find(".empty").textContent = error.message;
    }
    this.refresh();
  }

  chip(layer) {
    if (!this.hidden.has(layer.label)) this.hidden.set(layer.label, layer.hidden);
    const button = document.createElement("button");
    button.textContent = layer.label;
    button.dataset.layer = layer.label;
    button.style.setProperty("--colour", layer.colour);
    return button;
  }

  pick(tool) {
    if (tool === "box" && this.scene.locked) return;
    this.tool = tool;
    this.refresh();
  }

  act(action) {
    const { boxes, viewport } = this;
    if (this.scene.locked && EDITS_BOXES.includes(action)) return;
    if (this.gesture && EDITS_BOXES.includes(action)) action = "cancel";
    ({
      zoomIn: () => viewport.zoomBy(1.25),
      zoomOut: () => viewport.zoomBy(0.8),
      fit: () => viewport.fit(),
      invert: () => (this.display.inverted = !this.display.inverted),
      overlays: () => (this.overlays = !this.overlays),
      remove: () => boxes.remove(),
      undo: () => boxes.travel(-1),
      redo: () => boxes.travel(1),
      nextBox: () => (boxes.selected = boxes.all.length ? (boxes.selected + 1) % boxes.all.length : -1),
      flicker: () => (this.timer ? this.stopFlicker() : this.startFlicker()),
      replay: () => (this.replayStart = performance.now()),
      reset: () => {
        viewport.fit();
        this.display = { ...this.original.natural, inverted: false };
        this.ruler = null;
      },
      cancel: () => {
        this.gesture = null;
        boxes.travel(0);
      },
      newBox: () => {
        const [[x, y], half] = [viewport.centre, 0.08 / viewport.zoom];
        this.tool = "box";
        boxes.add([x - half, y - half, x + half, y + half]);
        boxes.commit();
      },
    })[action]();
    this.refresh();
  }

  startFlicker() {
    if (!this.scene.edited) return;
    const wipe = this.find(".wipe");
    this.timer = setInterval(() => {
      wipe.value = +wipe.value ? 0 : 100;
      this.refresh();
    }, FLICKER_MS);
  }

  stopFlicker() {
    this.timer = clearInterval(this.timer);
    this.refresh();
  }

  refresh() {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      this.paint();
    });
  }

  paint() {
    const { scene, viewport, display } = this;
    const { left, top, width, height } = viewport.rect;
    const wipe = +this.find(".wipe").value;
    Object.assign(this.find(".film").style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    this.original.paint(display);
    this.edited.paint(display);
    this.edited.canvas.style.clipPath = `inset(0 0 0 ${wipe}%)`;
    this.find(".divider").style.left = `${wipe}%`;
    this.find(".divider").hidden = !scene.edited || wipe % 100 === 0;
    this.find(".compare").hidden = !scene.edited;
    this.find(".sides").hidden = !scene.sides;
    const notice = scene.edited ? (wipe === 100 ? "Original" : scene.edited_notice) : scene.image && scene.notice;
    this.find(".notice").textContent = notice || "";
    this.find(".readout").textContent = scene.image
      ? `${Math.round(viewport.zoom * 100)}% · W ${Math.round(display.width * 255)} L ${Math.round(display.level * 255)}`
      : "";
    this.stage.dataset.tool = this.tool;
    const states = { invert: display.inverted, overlays: this.overlays, flicker: Boolean(this.timer) };
    for (const button of this.root.querySelectorAll("button")) {
      const { tool, action, layer } = button.dataset;
      const pressed = tool ? tool === this.tool : layer ? !this.hidden.get(layer) : states[action];
      if (pressed !== undefined) button.setAttribute("aria-pressed", pressed);
      button.disabled = !scene.image || (scene.locked && (tool === "box" || EDITS_BOXES.includes(action)));
    }
    const unseen = scene.edited && wipe < 50 ? "original" : "edited";
    const layers = scene.layers.filter((layer) => this.overlays && !this.hidden.get(layer.label) && layer.only_on !== unseen);
    const boxes = scene.locked && !this.overlays ? { all: [] } : this.boxes;
    const replayMs = this.replayStart ? performance.now() - this.replayStart : Infinity;
    drawMarks(this.find("svg"), { scene, viewport, boxes, layers, replayMs, ruler: this.ruler, highlight: this.highlight });
    this.spotlight.paint();
    if (layers.some(({ path }) => path.reduce((total, [, , ms]) => total + ms, 0) > replayMs)) this.refresh();
  }
}
