// A graded series of edits, stepped with a slider or played as a loop.

import { Picture } from "./picture.js";

const FRAME_MS = 350;

export class Series {
  constructor(viewer) {
    this.viewer = viewer;
    this.slider = viewer.find(".grade");
    this.frames = [];
    this.pictures = [];
    this.slider.addEventListener("input", () => {
      this.stop();
      this.begin();
    });
  }

  // Until the user touches the series, the scene's own edit is shown.
  get current() {
    return this.begun ? this.frames[+this.slider.value] : undefined;
  }

  // Whether the frame on the screen is the real film.
  get atOriginal() {
    return this.current?.label === "Original" && Boolean(this.pictures[+this.slider.value].source);
  }

  show(frames, edited) {
    const content = JSON.stringify([frames, edited]);
    if (content === this.content) return;
    this.content = content;
    this.stop();
    this.begun = false;
    this.frames = frames;
    this.slider.max = Math.max(frames.length - 1, 0);
    // It starts at the whole edit, which for an added finding is the first frame.
    this.slider.value = frames.at(-1)?.label === "Original" ? 0 : this.slider.max;
    this.pictures = frames.map(() => new Picture(document.createElement("canvas")));
    this.viewer.find(".frames").replaceChildren(...this.pictures.map(({ canvas }) => canvas));
  }

  // The server may make each frame as it is fetched, so none is fetched before it is wanted.
  begin() {
    this.begun = true;
    this.viewer.stopFlicker();
    this.viewer.find(".wipe").value = 0;
    this.pictures.forEach((picture, index) => this.viewer.loading(picture.load(this.frames[index].image)));
  }

  toggle() {
    if (this.timer || this.frames.length < 2) return this.stop();
    this.begin();
    let step = 1;
    this.timer = setInterval(() => {
      if (!this.pictures.every((picture) => picture.source)) return;
      if (!this.frames[+this.slider.value + step]) step = -step;
      this.slider.value = +this.slider.value + step;
      this.viewer.refresh();
    }, FRAME_MS);
  }

  stop() {
    this.timer = clearInterval(this.timer);
  }

  paint(display, clipPath) {
    const label = this.current?.label ?? "";
    this.viewer.find(".series").hidden = this.frames.length < 2;
    this.viewer.find(".grade-label").textContent = label;
    this.slider.setAttribute("aria-valuetext", label);
    this.viewer.find(".frames").style.clipPath = clipPath;
    this.pictures.forEach((picture, index) => {
      picture.canvas.hidden = this.frames[index] !== this.current;
      if (!picture.canvas.hidden) picture.paint(display);
    });
  }
}
