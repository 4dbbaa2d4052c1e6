// The buttons for the Tutor tab's sections. The server hides those that are empty for this learner.

import { mountPanel as mountPlainPanel } from "./panel.js";
import { currentSection, landedOn, openPlace } from "./places.js";

const OPENED_KEY = "hilum-tutor-opened"; // in sessionStorage, so that a reload stays where it was

export function mountPanel(element, send, wake) {
  const updated = mountPlainPanel(element, send, () => {
    const anywhere = !sessionStorage.getItem(OPENED_KEY) &&
      [undefined, "Explain", "Tutor", "Teach"].includes(landedOn);
    sessionStorage.setItem(OPENED_KEY, "yes");
    wake({ anywhere });
  });
  const mark = (/** @type {CustomEvent?} */ event) => {
    for (const button of element.querySelectorAll("[data-open]")) {
      const current = button.dataset.open === currentSection();
      button.ariaCurrent = current ? "page" : null;
      if (current || button.dataset.open === event?.detail) button.hidden = false;
    }
  };
  addEventListener("hilum-place", mark);
  addEventListener("hilum-offer", mark);
  return () => {
    updated();
    mark(null);
    const first = element.querySelector("[data-first]")?.dataset.first;
    if (first) openPlace(first);
  };
}
