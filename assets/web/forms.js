// The parts of a course's pages that need no server: fields, drafts, filters, local times and an exam's clock.

const RETRY_EVERY_S = 5;

const ends = new Map(); // by deadline

export function fieldsOf(form) {
  const fields = {};
  for (const input of form?.elements ?? []) {
    if (!input.name || (input.type === "radio" && !input.checked)) continue;
    if (input.type === "checkbox") (fields[input.name] ??= []).push(...(input.checked ? [input.value] : []));
    else if (input.type === "datetime-local") fields[input.name] = input.value && new Date(input.value).toISOString();
    else fields[input.name] = input.value;
  }
  return fields;
}

// A draft's name includes the revision that the form was read from, so it is never laid over a later one.
const draftKey = (form) => `hilum-draft ${form.dataset.draft}`;

export function keepDraft(form) {
  sessionStorage.setItem(draftKey(form), JSON.stringify([...new FormData(form)]));
}

// Leaving a form ends its draft, unless it is lasting. Returns the key to pass as `earlier` for the next page.
export function restoreDraft(form, earlier) {
  const key = form && draftKey(form);
  if (earlier && earlier !== key) sessionStorage.removeItem(earlier);
  const entries = key && JSON.parse(sessionStorage.getItem(key));
  for (const input of entries ? form.elements : []) {
    const values = entries.filter(([name]) => name === input.name).map(([, value]) => value);
    if (["checkbox", "radio"].includes(input.type)) input.checked = values.includes(input.value);
    else if (values.length && input.type !== "hidden") input.value = values[0];
  }
  return form && !("lasting" in form.dataset) ? key : null;
}

export function filter(element, text) {
  const words = text.toLowerCase().split(/\s+/);
  for (const item of element.querySelectorAll("[data-item]")) {
    item.hidden = !words.every((word) => item.textContent.toLowerCase().includes(word));
  }
}

export function count(element) {
  const counter = element.querySelector("[data-count]");
  if (counter) counter.textContent = element.querySelectorAll("[data-item] :checked").length;
}

// Among the cases that the filter shows. A random choice takes only spare ones, so that no two sets share a case.
export function tick(form, which) {
  let boxes = [...form.querySelectorAll("[data-item]:not([hidden]) input")];
  if (which === "random") {
    const spare = boxes.filter((box) => "spare" in box.dataset && !box.checked);
    const shuffled = spare.map((box) => [Math.random(), box]).sort(([first], [second]) => first - second);
    boxes = shuffled.slice(0, Math.max(0, form.querySelector("[data-how-many]").value)).map(([, box]) => box);
  }
  for (const box of boxes) box.checked = which !== "none";
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

export function localiseTimes(element) {
  for (const input of element.querySelectorAll("input[data-utc]")) {
    const time = new Date(input.dataset.utc);
    input.defaultValue = new Date(time.getTime() - time.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  }
  for (const time of element.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
}

// It only shows the time. The server keeps it, and is asked again until it answers.
export function startClock(face, ended) {
  // A page that was slow to arrive shows too much time left, so the earliest reckoning of a deadline stands.
  const { deadline, seconds } = face.dataset;
  const end = Math.min(Date.now() + 1000 * seconds, ends.get(deadline) ?? Infinity);
  ends.set(deadline, end);
  let ticksOver = 0;
  const show = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    const pad = (number) => String(number).padStart(2, "0");
    face.textContent = `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds)} left`;
    face.classList.toggle("late", left <= 60);
    if (!left) ends.delete(deadline); // should this computer's clock have jumped, the server's word starts afresh
    if (!left && ticksOver++ % RETRY_EVERY_S === 0) ended();
  };
  show();
  return setInterval(show, 1000);
}
