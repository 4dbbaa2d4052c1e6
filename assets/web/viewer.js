// The film viewer. Python sends it a scene; it sends back the user's boxes.

import { Boxes, recall, remember } from "./boxes.js";
import { listenToKeys, listenToPointers, ZOOMS } from "./controls.js";
import { tabAround } from "./gradio_adapter.js";
import { drawMarks } from "./marks.js";
import { Pane } from "./panes.js";
import { Picture } from "./picture.js";
import { Series } from "./series.js";
import { Spotlight } from "./spotlight.js";
import { Viewport } from "./viewport.js";

const FLICKER_MS = 650;
const WAITING = "The film hasn't arrived. Trying again...";
const EDITS_BOXES = ["remove", "undo", "redo", "newBox", "nextBox"];

// In a shadow root, where Gradio's re-rendering and its styles can't reach.
export async function mountViewer(host, firstScene, onChange) {
  const fetched = ["viewer.css", "viewer.html"].map(async (name) =>
    (await fetch(new URL(name, import.meta.url))).text()
  );
  const [style, markup] = await Promise.all(fetched);
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${style}</style>${markup}`;
  const viewer = new Viewer(root, onChange);
  const tab = tabAround(host) ?? host;
  const showLogged = () => {
    const logged = tab.querySelector("[data-scene]");
    viewer.show(logged ? JSON.parse(logged.dataset.scene) : firstScene);
  };
  tab.addEventListener("hilum-scene", showLogged);
  showLogged();
}

class Viewer {
  constructor(root, onChange) {
    this.root = root;
    this.stage = this.find(".stage");
    this.viewport = new Viewport(this.stage);
    this.original = new Picture(this.find(".original"), () => (this.find(".empty").textContent = WAITING));
    this.edited = new Picture(this.find(".edited"));
    this.aligned = new Picture(this.find(".aligned"));
    this.name = root.host.closest("[id$=-viewer]")?.id ?? "viewer";
    this.onChange = onChange;
    this.boxes = new Boxes(() => this.report());
    this.scene = { layers: [], beside: [], ends: [] };
    this.highlight = [];
    this.hidden = new Map();
    this.display = { ...this.original.natural, inverted: false };
    this.spotlight = new Spotlight(this, () => this.report());
    this.pane = new Pane(this);
    this.series = new Series(this);
    listenToPointers(this);
    listenToKeys(this);
    root.addEventListener("click", ({ target }) => {
      const { tool, action, layer, pane } = target.closest("button")?.dataset ?? {};
      if (tool) this.pick(tool);
      if (action) this.act(action);
      if (layer) this.hidden.set(layer, !this.hidden.get(layer));
      if (pane) this.showBeside(pane === this.besideLabel ? null : pane);
      this.refresh();
    });
    this.find(".wipe").addEventListener("input", () => this.stopFlicker());
    new ResizeObserver(() => this.refresh()).observe(this.stage);
    window.addEventListener("hilum-highlight", (/** @type {CustomEvent} */ { detail }) => {
      this.highlight = detail;
      this.refresh();
    });
    window.addEventListener("hilum-remove", () => root.host.closest("#explain") && this.empty());
  }

  // Any later scene of the same film is older than this one, and so is ignored.
  empty() {
    if (!this.scene.image) return;
    const nothing = { image: null, edited: null, aligned: null, layers: [], beside: [], series: [], boxes: [] };
    this.show({
      ...this.scene,
      ...nothing,
      token: "",
      sides: false,
      notice: "",
      opened_at: this.scene.opened_at + 1e-4,
    });
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  report() {
    const { scene, boxes, spotlight } = this;
    remember(this.name, scene, boxes);
    this.onChange({
      token: scene.token,
      boxes: structuredClone(boxes.all),
      selected: boxes.selected,
      pointer: [...spotlight.path],
      pointer_radius: spotlight.meanRadius,
    });
  }

  async loading(work) {
    try {
      await work;
    } catch (error) {
      this.find(".empty").textContent = error.message;
    }
    this.refresh();
  }

  showBeside(label) {
    this.besideLabel = label;
    this.root.host.toggleAttribute("data-two-films", Boolean(label));
    this.loading(this.pane.show(this.scene.beside.find((pane) => pane.label === label)));
  }

  // A film that has just arrived is shown. Otherwise the user's choice stands.
  arrangePanes(previous) {
    const { beside, token } = this.scene;
    const known = token === previous.token ? previous.beside.map((pane) => pane.label) : [];
    const arrived = beside.find((pane) => !pane.hidden && !known.includes(pane.label));
    const kept = known.length && beside.find((pane) => pane.label === this.besideLabel);
    this.showBeside((arrived || kept)?.label);
    this.find(".choices").replaceChildren(...beside.map(({ label }) => {
      const button = document.createElement("button");
      button.textContent = button.dataset.pane = label;
      return button;
    }));
    if (this.scene.aligned !== previous.aligned) this.stopFlicker();
  }

  async show(scene) {
    const previous = this.scene;
    if (scene.opened_at < previous.opened_at) return;
    this.scene = scene;
    if (scene.token !== previous.token) {
      this.viewport.aspect = scene.width / scene.height || 1;
      this.boxes.reset(...recall(this.name, scene));
      this.hidden.clear();
      this.tool = scene.tool === "point" ? "box" : scene.tool;
      this.find('[data-tool="box"]').textContent = scene.tool === "point" ? "Point" : "Box";
      this.overlays = true;
      this.highlight = [];
      this.spotlight.clear();
      this.replayStart = null;
      if (scene.image !== previous.image) this.act("reset");
      this.report();
    }
    if (scene.edited !== previous.edited) {
      this.stopFlicker();
      if (!previous.edited) this.find(".wipe").value = 0;
      if (scene.flicker && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.startFlicker();
    }
    if (scene.edited && scene.wipe_to && `${scene.wipe_to}` !== `${previous.wipe_to}`) {
      this.stopFlicker();
      this.series.stop();
      this.find(".wipe").value = scene.wipe_to[0] === "original" ? 100 : 0;
    }
    if (scene.look_at && scene.image === previous.image && `${scene.look_at}` !== `${previous.look_at}`) {
      this.stopFlicker();
      this.series.stop();
      this.find(".wipe").value = 100;
      this.viewport.frame(scene.look_at[1]);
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
    this.root.querySelectorAll(".end").forEach((end, index) => (end.textContent = scene.ends[index]));
    this.arrangePanes(previous);
    this.series.show(scene.series, scene.edited);
    this.refresh();
    if (scene.aligned !== previous.aligned) this.aligned.load(null);
    const original = this.original.load(scene.image).then(() => {
      if (this.original.source) this.find(".empty").textContent = "";
      if (scene.image !== previous.image) this.act("reset");
    });
    await this.loading(Promise.all([original, this.edited.load(scene.edited)]));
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
      zoomIn: () => viewport.zoomBy(ZOOMS["+"]),
      zoomOut: () => viewport.zoomBy(ZOOMS["-"]),
      fit: () => viewport.fit(),
      invert: () => (this.display.inverted = !this.display.inverted),
      overlays: () => (this.overlays = !this.overlays),
      remove: () => boxes.remove(),
      undo: () => boxes.travel(-1),
      redo: () => boxes.travel(1),
      nextBox: () => boxes.selectNext(),
      flicker: () => (this.timer ? this.stopFlicker() : this.startFlicker()),
      flickerPrior: () => (this.priorTimer ? this.stopFlicker() : this.startPriorFlicker()),
      loop: () => this.series.toggle(),
      replay: () => (this.replayStart = performance.now()),
      reset: () => {
        viewport.fit();
        this.display = { ...this.original.natural, inverted: false };
        this.ruler = null;
        this.pane.reset();
      },
      cancel: () => {
        this.gesture = null;
        boxes.travel(0);
      },
      newBox: () => {
        const [[x, y], half] = [viewport.centre, 0.08 / viewport.zoom];
        this.tool = "box";
        if (this.scene.tool === "point") boxes.pointAt([x, y]);
        else boxes.add([x - half, y - half, x + half, y + half]);
        boxes.commit();
      },
    })[action]();
    this.refresh();
  }

  startFlicker() {
    if (!this.scene.edited) return this.priorTimer ? this.stopFlicker() : this.startPriorFlicker();
    this.stopFlicker();
    this.series.stop();
    const wipe = this.find(".wipe");
    this.timer = setInterval(() => {
      wipe.value = +wipe.value ? 0 : 100;
      this.refresh();
    }, FLICKER_MS);
  }

  // Between the real film and its aligned prior. An edit is put aside meanwhile.
  startPriorFlicker() {
    if (!this.scene.aligned) return;
    this.stopFlicker();
    this.series.stop();
    this.loading(this.aligned.load(this.scene.aligned));
    this.priorTimer = setInterval(() => {
      this.onPrior = !this.onPrior && Boolean(this.aligned.source);
      this.refresh();
    }, FLICKER_MS);
  }

  stopFlicker() {
    this.timer = clearInterval(this.timer);
    this.priorTimer = clearInterval(this.priorTimer);
    this.onPrior = false;
    this.refresh();
  }

  refresh() {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      this.paint();
    });
  }

  notice(wipe) {
    const { scene } = this;
    if (!scene.image) return "";
    if (this.priorTimer) return this.onPrior ? "Prior, aligned" : "Current";
    if (!scene.edited) return scene.notice;
    return wipe === 100 || this.series.atOriginal ? scene.original_notice : scene.edited_notice;
  }

  // Undefined for a button that isn't a switch.
  isPressed({ tool, action, layer, pane }) {
    if (tool) return tool === this.tool;
    if (layer) return !this.hidden.get(layer);
    if (pane) return pane === this.besideLabel;
    return {
      invert: this.display.inverted,
      overlays: this.overlays,
      flicker: Boolean(this.timer),
      flickerPrior: Boolean(this.priorTimer),
      loop: Boolean(this.series.timer),
    }[action];
  }

  paint() {
    const { scene, viewport, display } = this;
    const wipe = this.priorTimer ? 100 : +this.find(".wipe").value;
    this.find(".compare").hidden = !scene.edited;
    this.find(".beside").hidden = !scene.beside.length;
    this.find('[data-action="flickerPrior"]').hidden = !scene.aligned;
    this.series.paint(display, `inset(0 0 0 ${wipe}%)`);
    viewport.place(this.find(".film"));
    this.aligned.canvas.hidden = !this.onPrior;
    if (this.onPrior) this.aligned.paint(display);
    this.pane.paint();
    const looksClosely = viewport.zoom > 1 || display.width < this.original.natural.width || scene.edited;
    if (looksClosely) [this.original, this.edited].forEach((picture) => picture.sharpen(() => this.refresh()));
    this.original.paint(display);
    this.edited.paint(display);
    this.edited.canvas.style.clipPath = `inset(0 0 0 ${wipe}%)`;
    this.find(".divider").style.left = `${wipe}%`;
    this.find(".divider").hidden = !scene.edited || wipe % 100 === 0;
    this.find(".sides").hidden = !scene.sides;
    this.find(".notice").textContent = this.notice(wipe);
    this.find(".readout").textContent = scene.image
      ? `${Math.round(viewport.zoom * 100)}% · W ${Math.round(display.width * 255)} L ${
        Math.round(display.level * 255)
      }`
      : "";
    this.stage.dataset.tool = this.tool;
    for (const button of this.root.querySelectorAll("button")) {
      const { tool, action } = button.dataset;
      const pressed = this.isPressed(button.dataset);
      if (pressed !== undefined) button.setAttribute("aria-pressed", pressed);
      button.disabled = !scene.image || (scene.locked && (tool === "box" || EDITS_BOXES.includes(action)));
    }
    const unseen = scene.edited && wipe < 50 && !this.series.atOriginal ? "original" : "edited";
    const layers = scene.layers.filter((layer) =>
      this.overlays && !this.priorTimer && !this.hidden.get(layer.label) && layer.only_on !== unseen
    );
    const boxes = scene.locked && !this.overlays ? { all: [] } : this.boxes;
    const replayMs = this.replayStart ? performance.now() - this.replayStart : Infinity;
    drawMarks(this.find("svg"), {
      scene,
      viewport,
      boxes,
      layers,
      replayMs,
      ruler: this.ruler,
      highlight: this.highlight,
    });
    this.spotlight.paint();
    if (layers.some(({ path }) => path.reduce((total, [, , ms]) => total + ms, 0) > replayMs)) this.refresh();
  }
}
