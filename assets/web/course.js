// Behaviour for the Course, Cases and Class tabs: forms that call Python, local times and an exam's clock.

import { mountUpload } from "./upload.js";

const KEEP_AFTER_MS = 400;

export function mountBoard(element, name, mostBytes, trigger) {
  const page = () => element.querySelector("[data-place]");
  const remembered = `hilum-${name}`; // in sessionStorage, which belongs to this browser tab and survives a reload
  const recall = () => trigger("select", { do: "recall", place: JSON.parse(sessionStorage.getItem(remembered)) });
  const messageOf = (button) => ({ ...fieldsOf(button.form), ...JSON.parse(button.dataset.send) });
  const pickFile = filePicker(mostBytes, (message) => trigger("upload", message));
  let shownPlace, clock, typing;

  element.addEventListener("submit", (event) => event.preventDefault());
  element.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-send]");
    if (!button || (button.type === "submit" && button.form && !button.form.reportValidity())) return;
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    clearTimeout(typing);
    if ("file" in button.dataset) pickFile(messageOf(button));
    else trigger("slow" in button.dataset ? "upload" : "select", messageOf(button));
  });
  element.addEventListener("input", ({ target }) => {
    if (target.matches("[data-filter]")) filter(element, target.value);
    count(element);
    if (!target.form?.dataset.keep) return;
    const message = { ...fieldsOf(target.form), do: target.form.dataset.keep };
    clearTimeout(typing);
    typing = setTimeout(() => trigger("input", message), KEEP_AFTER_MS);
  });
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("[data-filter]")) event.preventDefault();
  });
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    const button = element.querySelector("[data-drop]");
    if (button) pickFile(messageOf(button), event.dataTransfer.files);
  });
  // Coming back to the tab refreshes a list, and never a form that is being filled in.
  new IntersectionObserver((entries) => {
    if (entries.at(-1).isIntersecting && (!page() || "live" in page().dataset)) recall();
  }).observe(element);

  return () => {
    if (!page()) return;
    const { place, tab } = page().dataset;
    sessionStorage.setItem(remembered, place);
    for (const input of element.querySelectorAll("input[data-utc]")) input.defaultValue = localInput(input.dataset.utc);
    for (const form of element.querySelectorAll("form")) form.reset(); // Gradio reuses elements, with what was typed
    for (const time of element.querySelectorAll("time")) time.textContent = localWords(time.dateTime);
    count(element);
    if (place !== shownPlace) element.querySelector(".scroller").scrollTop = 0;
    shownPlace = place;
    clearInterval(clock);
    clock = startClock(element.querySelector("[data-seconds]"), recall);
    if (tab) [...document.querySelectorAll("[role=tab]")].find((each) => each.textContent.trim() === tab)?.click();
  };
}

function fieldsOf(form) {
  const fields = {};
  for (const input of form?.elements ?? []) {
    if (!input.name || (input.type === "radio" && !input.checked)) continue;
    if (input.type === "checkbox") (fields[input.name] ??= []).push(...(input.checked ? [input.value] : []));
    else if (input.type === "datetime-local") fields[input.name] = input.value && new Date(input.value).toISOString();
    else fields[input.name] = input.value;
  }
  return fields;
}

// Outside the panel, whose elements don't outlast an update.
function filePicker(mostBytes, done) {
  const holder = Object.assign(document.createElement("div"), { hidden: true, innerHTML: '<input type="file" data-no-drops>' });
  const input = holder.firstChild;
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

function filter(element, text) {
  const words = text.toLowerCase().split(/\s+/);
  for (const item of element.querySelectorAll("[data-item]")) {
    item.hidden = !words.every((word) => item.textContent.toLowerCase().includes(word));
  }
}

function count(element) {
  const counter = element.querySelector("[data-count]");
  if (counter) counter.textContent = element.querySelectorAll("[data-item] :checked").length;
}

function localWords(utc) {
  return new Date(utc).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

function localInput(utc) {
  const time = new Date(utc);
  return new Date(time - time.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
}

// It only shows the time. The server keeps it.
function startClock(face, ended) {
  if (!face) return;
  const end = Date.now() + 1000 * face.dataset.seconds;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    const pad = (number) => String(number).padStart(2, "0");
    face.textContent = `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds)} left`;
    face.classList.toggle("late", left <= 60);
    if (!left) ended();
  };
  tick();
  return setInterval(tick, 1000);
}
