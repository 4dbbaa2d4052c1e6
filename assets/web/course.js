// Behaviour for the Teach tab and for assigned work: forms that call Python, and moving between their pages.

import { count, fieldsOf, filter, keepDraft, localiseTimes, restoreDraft, startClock, tick } from "./forms.js";
import { boardEvents } from "./gradio_adapter.js";
import { openPlace, watchTab } from "./places.js";
import "./read_back.js";
import { mountUpload } from "./upload.js";

const KEEP_AFTER_MS = 400;

export function mountBoard(element, name, mostBytes, trigger) {
  // In sessionStorage, which belongs to this browser tab and survives a reload.
  const [placeKey, listKey] = [`hilum-${name}`, `hilum-${name}-list`];
  const send = boardEvents(trigger);
  const page = () => element.querySelector("[data-place]");
  const wanted = () => sessionStorage.getItem(placeKey);
  const recall = () => send.pressed({ do: "recall", place: JSON.parse(wanted()) });
  const messageOf = (button) => ({
    ...fieldsOf(button.form),
    last_list: JSON.parse(sessionStorage.getItem(listKey)),
    ...JSON.parse(button.dataset.send),
  });
  const [pickSmall, pickLarge] = [mostBytes, Infinity].map((most) => filePicker(most, send.pressedSlow));
  const pickFile = (button, dropped) =>
    (button.dataset.file === "large" ? pickLarge : pickSmall)(messageOf(button), dropped);
  let shownPlace, shownDraft, clock, typing, byKeyboard;

  element.addEventListener("submit", (event) => event.preventDefault());
  element.addEventListener("click", ({ target, detail }) => {
    const ticker = target.closest("button[data-tick]");
    if (ticker) return tick(ticker.form, ticker.dataset.tick);
    const button = target.closest("button[data-send]");
    if (!button || (button.type === "submit" && button.form && !button.form.reportValidity())) return;
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    clearTimeout(typing);
    byKeyboard = detail === 0;
    if ("file" in button.dataset) pickFile(button);
    else if ("slow" in button.dataset) send.pressedSlow(messageOf(button));
    else send.pressed(messageOf(button));
  });
  element.addEventListener("input", ({ target }) => {
    const form = target.closest("form");
    if (target.matches("[data-filter]")) filter(element, target.value);
    count(element);
    if (form?.dataset.draft) keepDraft(form);
    if (!form?.dataset.keep) return;
    const message = { ...fieldsOf(form), do: form.dataset.keep };
    clearTimeout(typing);
    typing = setTimeout(() => send.typed(message), KEEP_AFTER_MS);
  });
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input:not([name])")) event.preventDefault();
  });
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    const button = element.querySelector("[data-drop]");
    if (button) pickFile(button, event.dataTransfer.files);
  });
  // Coming back to the tab refreshes a list, and never a form that is being filled in.
  watchTab(element, (shown) => {
    if (shown && (!page() || "live" in page().dataset)) recall();
    if (shown || !element.querySelector("[data-keys]")) return;
    // The tab must not open on a list of answers.
    page().hidden = true;
    sessionStorage.removeItem(placeKey);
  });

  return () => {
    if (!page()) return;
    page().hidden = false;
    const { place, tab } = page().dataset;
    const [scroller, face] = [".scroller", "[data-seconds]"].map((selector) => element.querySelector(selector));
    element.dispatchEvent(new CustomEvent("hilum-scene", { bubbles: true }));
    localiseTimes(element);
    for (const form of element.querySelectorAll("form")) form.reset(); // Gradio reuses elements, with what was typed
    filter(element, "");
    shownDraft = restoreDraft(element.querySelector("form[data-draft]"), shownDraft);
    count(element);
    if (place !== shownPlace) scroller.scrollTop = 0;
    sessionStorage.setItem(placeKey, shownPlace = place);
    if ("live" in page().dataset) sessionStorage.setItem(listKey, place);
    if (byKeyboard && document.activeElement === document.body) scroller.focus(); // the button has gone
    clearInterval(clock);
    clock = face && startClock(face, () => send.timeUp(messageOf(element.querySelector("[data-time-up]"))));
    if (tab) openPlace(tab);
  };
}

// Outside the panel, whose elements don't outlast an update.
function filePicker(mostBytes, done) {
  const holder = Object.assign(document.createElement("div"), { hidden: true });
  holder.innerHTML = '<input type="file" data-no-drops>';
  const input = holder.querySelector("input");
  let waiting;
  document.body.append(holder);
  mountUpload(holder, mostBytes, (upload) => done({ ...waiting, upload }));
  return (message, dropped) => {
    waiting = message;
    if (!dropped) return input.click();
    input.files = dropped;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  };
}
