// Remove film, on this page and on the visitor's others.

const channel = new BroadcastChannel("hilum-removal");

// At once, without waiting for the server: the viewer empties, and an upload is broken off.
export function removeHere() {
  window.dispatchEvent(new CustomEvent("hilum-remove"));
}

// Once the server has deleted the films, so that each page can ask whether its own was one of them.
export function tellOtherPages() {
  channel.postMessage("removed");
}

export function listen() {
  channel.onmessage = () => document.getElementById("film-removed")?.click();
}
