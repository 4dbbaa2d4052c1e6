// A film on a canvas, under a window, a level and an inversion.

export const PLAIN_WINDOW = { width: 1, level: 0.5 };
const RETRY_MS = 2000;

// Some films use only half the grey scale, and open with a window that fits them.
function windowFor(greys) {
  const sample = greys.filter((_, index) => index % 97 === 0).sort();
  const [low, high] = [0.005, 0.99].map((share) => sample[Math.floor(share * sample.length)] / 255);
  const width = (high - low) * 1.1;
  return width > 0.1 && width < 0.9 ? { width, level: (low + high) / 2 + 0.04 * width } : PLAIN_WINDOW;
}

// Tries again for as long as the image is wanted and the fault may pass, as a dropped connection does.
async function fetched(url, isWanted, onWaiting) {
  while (isWanted()) {
    try {
      const response = await fetch(url);
      if (response.ok) return await response.blob();
      if (response.status < 500 && response.status !== 429) return null;
    } catch {
      // The connection failed, before or during the reply.
    }
    if (isWanted()) onWaiting();
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
  return null;
}

export class Picture {
  constructor(canvas, onWaiting = () => {}) {
    this.onWaiting = onWaiting;
    this.canvas = canvas;
    this.url = null;
    this.natural = PLAIN_WINDOW;
    this.source = null;
  }

  async load(url) {
    if (url === this.url) return;
    this.url = url;
    this.source = this.shown = null;
    this.reduced = false;
    this.canvas.dataset.ready = "false";
    this.canvas.getContext("2d", { willReadFrequently: true }).clearRect(0, 0, this.canvas.width, this.canvas.height);
    if (!url) return;
    const image = await fetched(`${url}?first=1`, () => url === this.url, this.onWaiting);
    if (url !== this.url) return;
    if (!image) {
      this.url = null; // so that asking for it again tries again
      throw new Error("This image is no longer on the server. Open the film again.");
    }
    const bitmap = await createImageBitmap(image);
    if (url !== this.url) return;
    this.take(bitmap);
    this.reduced = image.type === "image/jpeg";
    this.natural = windowFor(this.source);
    this.canvas.dataset.ready = "true";
  }

  // A case's film arrives as a small first view. This fetches it whole, and then calls `done`.
  async sharpen(done) {
    if (!this.reduced) return;
    this.reduced = false;
    const { url } = this;
    const image = await fetched(url, () => url === this.url, () => {});
    const bitmap = image && await createImageBitmap(image);
    if (!bitmap || url !== this.url) return;
    this.take(bitmap);
    done();
  }

  take(bitmap) {
    this.canvas.width = bitmap.width;
    this.canvas.height = bitmap.height;
    const context = this.canvas.getContext("2d");
    context.drawImage(bitmap, 0, 0);
    this.shown = context.getImageData(0, 0, bitmap.width, bitmap.height);
    this.source = new Uint8Array(bitmap.width * bitmap.height);
    for (let index = 0; index < this.source.length; index++) this.source[index] = this.shown.data[4 * index];
    this.painted = null;
  }

  paint({ width, level, inverted }) {
    const settings = `${width} ${level} ${inverted}`;
    if (!this.source || settings === this.painted) return;
    this.painted = settings;
    const greys = Uint8ClampedArray.from({ length: 256 }, (_, value) => ((value / 255 - level) / width + 0.5) * 255);
    const colours = Uint32Array.from(greys, (grey) => 0xff000000 | ((inverted ? 255 - grey : grey) * 0x010101));
    const pixels = new Uint32Array(this.shown.data.buffer);
    for (let index = 0; index < pixels.length; index++) pixels[index] = colours[this.source[index]];
    this.canvas.getContext("2d").putImageData(this.shown, 0, 0);
  }
}
