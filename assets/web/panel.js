// Behaviour for server-rendered panels: buttons that call Python, sentences that light up boxes, links to steps.

import { openPlace, watchTab } from "./places.js";

// `wake`, if there is one, is called each time that the panel's tab is opened.
export function mountPanel(element, send, wake) {
  const opened = new Map();
  let byKeyboard = false;
  if (wake) watchTab(element, (shown) => shown && wake());
  const highlight = (detail) => window.dispatchEvent(new CustomEvent("hilum-highlight", { detail }));
  element.addEventListener("click", (event) => {
    const pressed = event.target.closest("[data-send], [data-step], [data-open]");
    const { send: message, step, open: place, confirm: question } = pressed?.dataset ?? {};
    byKeyboard = Boolean(message) && event.detail === 0;
    if (place) openPlace(place);
    if (message && (!question || confirm(question))) send(JSON.parse(message));
    if (!step) return;
    event.preventDefault();
    const target = element.querySelector(`#${step}`);
    for (let part = target; part; part = part.parentElement.closest("details")) opened.set(part.id, part.open = true);
    target.scrollIntoView({ block: "nearest" });
  });
  for (const [enter, leave] of [["mouseover", "mouseout"], ["focusin", "focusout"]]) {
    element.addEventListener(
      enter,
      ({ target }) => highlight(JSON.parse(target.closest("[data-boxes]")?.dataset.boxes ?? "[]")),
    );
    element.addEventListener(leave, () => highlight([]));
  }
  // Each update re-renders the panel, which would undo what the user had opened or closed.
  element.addEventListener("click", ({ target }) => {
    const details = target.closest("summary")?.parentElement;
    if (details?.id) opened.set(details.id, !details.open);
  });
  return () => {
    for (const [id, open] of opened) element.querySelector(`#${id}`)?.toggleAttribute("open", open);
    const offered = element.querySelector("[data-offers]")?.dataset.offers; // a section that is no longer empty
    if (offered) dispatchEvent(new CustomEvent("hilum-offer", { detail: offered }));
    if (element.querySelector("[data-scene]")) {
      element.dispatchEvent(new CustomEvent("hilum-scene", { bubbles: true }));
    }
    const scroller = element.querySelector(".scroller");
    const latest = [...element.querySelectorAll("[data-latest]")].at(-1);
    if (scroller && latest) scroller.scrollTop = latest.offsetTop - 8;
    if (byKeyboard && document.activeElement === document.body) scroller?.focus(); // the button has gone
  };
}
