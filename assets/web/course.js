// Behaviour for the Course, Cases and Class tabs: forms that call Python, and moving between pages and tabs.

import { count, fieldsOf, filter, keepDraft, localiseTimes, restoreDraft, startClock, tick } from "./forms.js";
import { boardEvents, openTab } from "./gradio_adapter.js";
import "./read_back.js";
import { mountUpload } from "./upload.js";

const KEEP_AFTER_MS = 400;

// In sessionStorage, which belongs to this browser tab and survives a reload.
const placeKey = (board) => `hilum-${board.toLowerCase()}`;

export function mountBoard(element, name, mostBytes, trigger) {
  const send = boardEvents(trigger);
  const page = () => element.querySelector("[data-place]");
  const wanted = () => sessionStorage.getItem(placeKey(name));
  const recall = () => send.pressed({ do: "recall", place: JSON.parse(wanted()) });
  const messageOf = (button) => ({ ...fieldsOf(button.form), ...JSON.parse(button.dataset.send) });
  const [pickSmall, pickLarge] = [mostBytes, Infinity].map((most) => filePicker(most, send.pressedSlow));
  const pickFile = (button, dropped) =>
    (button.dataset.file === "large" ? pickLarge : pickSmall)(messageOf(button), dropped);
  let shownPlace, shownDraft, clock, typing;

  element.addEventListener("submit", (event) => event.preventDefault());
  element.addEventListener("click", ({ target }) => {
    const ticker = target.closest("button[data-tick]");
    if (ticker) return tick(ticker.form, ticker.dataset.tick);
    const button = target.closest("button[data-send]");
    if (!button || (button.type === "submit" && button.form && !button.form.reportValidity())) return;
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    clearTimeout(typing);
    if (button.dataset.inTab) {
      sessionStorage.setItem(placeKey(button.dataset.inTab), button.dataset.send);
      openTab(button.dataset.inTab);
    } else if ("file" in button.dataset) pickFile(button);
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
  new IntersectionObserver((entries) => {
    if (entries.at(-1).isIntersecting && (!page() || "live" in page().dataset || wanted() !== shownPlace)) recall();
  }).observe(element);

  return () => {
    if (!page()) return;
    const { place, tab } = page().dataset;
    const [scroller, face] = [".scroller", "[data-seconds]"].map((selector) => element.querySelector(selector));
    element.dispatchEvent(new CustomEvent("hilum-scene", { bubbles: true }));
    localiseTimes(element);
    for (const form of element.querySelectorAll("form")) form.reset(); // Gradio reuses elements, with what was typed
    filter(element, "");
    shownDraft = restoreDraft(element.querySelector("form[data-draft]"), shownDraft);
    count(element);
    if (place !== shownPlace) scroller.scrollTop = 0;
    sessionStorage.setItem(placeKey(name), shownPlace = place);
    clearInterval(clock);
    clock = face && startClock(face, () => send.timeUp(messageOf(element.querySelector("[data-time-up]"))));
    if (tab) openTab(tab);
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
