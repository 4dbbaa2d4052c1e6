// Keeps the film sharp only around the pointer, and records the pointer's path as [x, y, ms] on the film.

const SAMPLE_MS = 50;
const MOST_SAMPLES = 12000;
const RADIUS = 0.13; // of the film's width: a little over the eye's useful field

export class Spotlight {
  constructor(viewer, onRest) {
    this.viewer = viewer;
    this.veil = viewer.find(".veil");
    this.clear();
    for (const moving of ["pointermove", "pointerdown"]) {
      viewer.stage.addEventListener(moving, (event) => {
        this.pointer = event;
        if (this.on) viewer.refresh();
      });
    }
    viewer.stage.addEventListener("pointerleave", () => {
      this.pointer = null;
      if (this.on) onRest();
      viewer.refresh();
    });
    viewer.stage.addEventListener("focusout", () => this.on && onRest());
    // On a timer, because a pointer that is held still sends no events.
    setInterval(() => {
      if (!this.on || !this.pointer || this.path.length >= MOST_SAMPLES) return;
      const [x, y] = viewer.viewport.toFilm(this.pointer);
      this.path.push([+x.toFixed(3), +y.toFixed(3), Math.round(performance.now())]);
      this.radii += this.radius;
    }, SAMPLE_MS);
  }

  clear() {
    this.path = [];
    this.radii = 0;
  }

  // Of the sharp disc, as a fraction of the film's width.
  get radius() {
    return RADIUS / Math.sqrt(this.viewer.viewport.zoom);
  }

  get meanRadius() {
    return this.path.length ? +(this.radii / this.path.length).toFixed(3) : 0;
  }

  get on() {
    return Boolean(this.viewer.scene.spotlight);
  }

  paint() {
    this.veil.hidden = !this.on;
    if (!this.on) return;
    const { viewport } = this.viewer;
    const [x, y] = this.pointer ? viewport.toStage(viewport.toFilm(this.pointer)) : [-1e4, -1e4];
    const radius = this.radius * viewport.rect.width;
    this.veil.style.maskImage = `radial-gradient(circle ${1.3 * radius}px at ${x}px ${y}px, transparent 70%, black)`;
  }
}
