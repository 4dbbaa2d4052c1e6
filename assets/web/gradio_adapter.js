// Every use of Gradio's own DOM and events, so that an upgrade has only this and gradio_stream.js to check.

const TAB_WAIT_MS = 30;
const MOST_TAB_WAITS = 100;

const nameOf = (tab) => tab.textContent.trim();
const tabButtons = () => [...document.querySelectorAll("[role=tab]")];

// Gradio draws a tab's button, and the tabs inside it, a moment after they are due. Resolves to whether it came.
export async function selectTab(name) {
  for (let waits = 0; waits < MOST_TAB_WAITS; waits++) {
    const tab = tabButtons().find((each) => nameOf(each) === name);
    if (tab instanceof HTMLElement) tab.click();
    await new Promise((done) => setTimeout(done, tab ? 0 : TAB_WAIT_MS));
    if (tab?.ariaSelected === "true") return true;
  }
  return false;
}

// The names of the open tab, and of the open one among the Tutor tab's own.
export const selectedTabs = () => tabButtons().filter((tab) => tab.ariaSelected === "true").map(nameOf);

export function onTabSelected(listener) {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[role=tab]")) setTimeout(listener);
  });
}

// The body of the tab that holds the element, or null.
export const tabAround = (element) => element.closest(".tabitem");

// The events that a board sends. gr.HTML has a fixed set of them, and each has one lane on the server, so slow work
// goes as "upload", whether or not it has a file. `ui/course/board.py` listens for each.
export const boardEvents = (trigger) => ({
  pressed: (message) => trigger("select", message),
  pressedSlow: (message) => trigger("upload", message),
  timeUp: (message) => trigger("submit", message),
  typed: (message) => trigger("input", message),
});
