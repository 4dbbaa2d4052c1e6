// <hilum-read-back>: shows what Hilum has understood of the words in a field, and takes corrections to it.
// `data-text` and `data-findings` select the fields. The <input> inside it holds the corrections, as JSON.
// `data-draft`, if it is there, names the words so that they outlast a reload. While it is empty, nothing is read.

const LOOK_EVERY_MS = 250; // words that are the same at two looks are a pause in the typing
const RETRY_AFTER_MS = 3000;
const DRAFT_KEY = "hilum-tutor-draft";
const REMOVED = "nothing";

function made(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

class ReadBack extends HTMLElement {
  #list = made("ul", { ariaLabel: "What Hilum has understood" });
  #status = made("p", { role: "status" });
  #timer;
  #seen;
  #asked;
  #focusOn;
  #restored;

  constructor() {
    super();
    const styles = made("link", { rel: "stylesheet", href: new URL("read_back.css", import.meta.url).href });
    this.attachShadow({ mode: "open" }).append(
      styles,
      made("div", { className: "read-back" }, this.#status, this.#list),
    );
  }

  // It looks, and doesn't listen, because a page also fills and clears its fields without any event.
  connectedCallback() {
    this.#timer = setInterval(() => this.#look(), LOOK_EVERY_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  get #corrections() {
    return JSON.parse(this.querySelector("input").value || "[]");
  }

  set #corrections(corrections) {
    const input = this.querySelector("input");
    const value = corrections.length ? JSON.stringify(corrections) : "";
    if (value === input.value) return;
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #field(part) {
    const selector = this.dataset[part];
    const field = selector && document.querySelector(`:is(${selector}, ${selector} *):is(textarea, input)`);
    return field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement ? field : null;
  }

  #draft() {
    const words = (part) => this.dataset.draft === "" ? "" : this.#field(part)?.value ?? "";
    return { text: words("text"), findings: words("findings"), corrections: this.#corrections };
  }

  // Only one draft is kept, in sessionStorage, which belongs to this browser tab.
  #restore(name) {
    const kept = JSON.parse(sessionStorage.getItem(DRAFT_KEY));
    const parts = kept?.name === name ? ["text", "findings"].filter((part) => kept[part]) : [];
    if (!parts.every((part) => this.#field(part))) return; // it isn't on the page yet
    for (const part of parts) {
      this.#field(part).value ||= kept[part];
      this.#field(part).dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (parts.length) this.#corrections = kept.corrections;
    this.#restored = name;
  }

  #look() {
    const name = this.dataset.draft;
    if (name && name !== this.#restored) this.#restore(name);
    if (name && name === this.#restored) sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ name, ...this.#draft() }));
    const draft = JSON.stringify(this.#draft());
    const paused = draft === this.#seen;
    this.#seen = draft;
    if (draft === this.#asked) return;
    this.#list.ariaBusy = "true";
    if (paused) this.#ask();
  }

  async #ask() {
    const draft = this.#draft();
    const body = this.#asked = JSON.stringify(draft);
    const blank = !(draft.text + draft.findings).trim();
    let reply;
    try {
      reply = blank ? { entries: [] } : await (await fetch("read-back", { method: "POST", body })).json();
    } catch {
      reply = { error: "Hilum can't be reached, so this isn't read back yet." };
      setTimeout(() => this.#asked = undefined, RETRY_AFTER_MS);
    }
    if (body !== JSON.stringify(this.#draft())) return void (body === this.#asked && (this.#asked = undefined));
    this.#show(reply.entries ?? [], reply.error ?? (blank ? "" : "No finding understood yet."));
    if (!reply.entries) return;
    const applied = reply.entries.filter(({ read, shown }) => read !== shown);
    this.#corrections = applied.map(({ read, shown }) => ({ read, means: shown }));
    this.#asked = JSON.stringify(this.#draft());
  }

  #show(entries, otherwise) {
    const spoken = entries.map(({ shown }) => shown).filter((shown) => shown !== REMOVED).join("; ");
    const heard = made("span", { className: "aloud" }, ` ${spoken}`);
    this.#status.replaceChildren(...entries.length ? ["Understood as:", heard] : [otherwise]);
    const items = entries.map((entry) => this.#item(entry));
    this.#list.replaceChildren(...items);
    this.#list.ariaBusy = "false";
    items[entries.findIndex(({ read }) => read === this.#focusOn)]?.querySelector("button:last-child").focus();
    this.#focusOn = undefined;
  }

  #item({ read, shown, kind, choices }) {
    const button = (words, ariaLabel, means) =>
      made(
        "button",
        { type: "button", ariaLabel, title: ariaLabel, onclick: () => this.#correct(read, means) },
        words,
      );
    const buttons = choices.map(({ button: words, means }) =>
      means === REMOVED ? button("×", `Remove ${shown}`, means) : button(words, `${words}: I mean ${means}`, means)
    );
    if (read !== shown) buttons.push(button("undo", `undo: back to ${read}`, read));
    const label = shown === REMOVED ? made("s", {}, read) : made("span", {}, shown);
    return made("li", { className: `${kind}${read === shown ? "" : " corrected"}` }, label, ...buttons);
  }

  #correct(read, means) {
    const others = this.#corrections.filter((each) => each.read !== read);
    this.#corrections = read === means ? others : [...others, { read, means }];
    this.#focusOn = read;
    this.#ask();
  }
}

customElements.define("hilum-read-back", ReadBack);
