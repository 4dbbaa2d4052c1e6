// Every use of Gradio's own DOM and events, so that an upgrade has only this and gradio_stream.js to check.

const TAB_WAIT_MS = 50;
const MOST_TAB_WAITS = 100;

const nameOf = (tab) => tab.textContent.trim();

// Returns whether there is such a tab. On a narrow screen, some tabs are in a menu.
export function openTab(name) {
  const tabs = [...document.querySelectorAll("[role=tab], .overflow-dropdown button")];
  const tab = tabs.find((each) => nameOf(each) === name);
  if (tab instanceof HTMLElement) {
    tab.click();
    scrollTo(0, 0); // or a phone would open it as far down as the last tab was
  }
  return Boolean(tab);
}

// The address names the tab, so that a refresh comes back to it.
export function rememberTab() {
  setTimeout(() => {
    const selected = document.querySelector("[role=tab][aria-selected=true]");
    history.replaceState(null, "", `#${nameOf(selected)}`);
  });
}

// An educator's tabs appear a moment after the page does.
export async function reopenTab() {
  const wanted = location.hash;
  for (let waits = 0; wanted && wanted === location.hash && waits < MOST_TAB_WAITS; waits++) {
    if (openTab(wanted.slice(1))) return;
    await new Promise((done) => setTimeout(done, TAB_WAIT_MS));
  }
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
