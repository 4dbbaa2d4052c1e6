// The Explain tab's own behaviour: the samples that stand in for the viewer, and Remove film on every page.

import { mountPanel as mountPlainPanel } from "./panel.js";

const channel = new BroadcastChannel("hilum-removal");
const tab = () => document.getElementById("explain");

// For the samples. explain.css reads `data-choosing` and `data-arriving`.
export function mountPanel(element, send) {
  let token;
  channel.onmessage = () => document.getElementById("film-removed")?.click();
  const arriving = () => tab().toggleAttribute("data-arriving", true);
  tab().addEventListener("drop", arriving, true);
  tab().addEventListener("change", ({ target }) => target instanceof HTMLInputElement && target.files && arriving());
  tab().addEventListener("hilum-scene", () => {
    const scene = JSON.parse(tab().querySelector("[data-scene]").getAttribute("data-scene"));
    if (scene.token === token) return;
    token = scene.token;
    showSamples(false);
    if (scene.image) tab().removeAttribute("data-arriving");
  });
  return mountPlainPanel(element, (message) => {
    arriving();
    showSamples(false);
    // The samples are about to go, and the keyboard's place with them.
    /** @type {HTMLElement} */ (tab().querySelector("#explain-log .scroller")).focus({ preventScroll: true });
    scrollTo(0, 0);
    send(message);
  }, null);
}

export function showSamples(shown = !tab().hasAttribute("data-choosing")) {
  tab().toggleAttribute("data-choosing", shown);
  document.getElementById("film-samples").ariaExpanded = String(shown);
  if (shown) /** @type {HTMLElement} */ (tab().querySelector("#explain-samples button"))?.focus();
}

// At once, without waiting for the server: the viewer empties, and an upload is broken off.
export function removeHere() {
  window.dispatchEvent(new CustomEvent("hilum-remove"));
  tab().removeAttribute("data-arriving");
}

// Once the server has deleted the films, so that each page can ask whether its own was one of them.
export function tellOtherPages() {
  channel.postMessage("removed");
}
