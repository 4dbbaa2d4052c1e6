// Where the user is: a tab, or a section of the Tutor tab. The address names it, so that a reload comes back to it.

import { onTabSelected, selectedTabs, selectTab, tabAround } from "./gradio_adapter.js";

const SECTIONS = ["Practice", "Path", "Assigned", "Progress"];
const BOOKMARKED = { Learn: "Path", Course: "Assigned", Cases: "Teach", Class: "Teach" };

export const currentSection = () => selectedTabs()[1];

export async function openPlace(name) {
  if (SECTIONS.includes(name)) await selectTab("Tutor");
  await selectTab(name);
  scrollTo(0, 0); // or a phone would open it as far down as the last place was
}

function addressed() {
  const name = location.hash.slice(1);
  if (name === "Status") location.replace("status");
  return ["Explain", "Tutor", "Teach", ...SECTIONS].find((place) => place === (BOOKMARKED[name] ?? name));
}

onTabSelected(() => {
  const [tab, section] = selectedTabs();
  history.replaceState(null, "", `#${tab === "Tutor" && section && section !== SECTIONS[0] ? section : tab}`);
  dispatchEvent(new Event("hilum-place"));
});
addEventListener("hashchange", () => addressed() && openPlace(addressed()));

export const landedOn = addressed();
const landed = landedOn && landedOn !== "Teach" ? openPlace(landedOn) : Promise.resolve();

// The Teach tab appears only once the server has said who this is.
export function openAwaitedTab() {
  if (landedOn === "Teach" && addressed() === "Teach") openPlace("Teach");
}

// Tells `listener` when the element's tab is opened, and when it is left. Those passed on the way in fetch nothing.
export async function watchTab(element, listener) {
  await landed;
  let shown = false;
  new ResizeObserver(([{ contentRect }]) => {
    if (shown !== contentRect.width > 0) listener(shown = !shown);
  }).observe(tabAround(element));
}
