// Sends each file's bytes, and never its name, which often holds a patient's.

import { tabAround } from "./gradio_adapter.js";

const MOST_FILES = 6;
const PROXY_REFUSED = "A proxy in front of Hilum refused a file this large. " +
  "Its host must raise the limit (client_max_body_size in nginx).";

const PIECE_BYTES = 20e6;
const sending = new Set();

export const uploadsSent = () => Promise.all(sending);

async function post(path, body, signal) {
  const response = await fetch(path, {
    method: "POST",
    body,
    signal,
    headers: { "Content-Type": "application/octet-stream" },
  });
  const fromProxy = response.status === 413 && !response.headers.get("Content-Type")?.includes("json");
  return fromProxy ? { error: PROXY_REFUSED } : await response.json();
}

async function postInPieces(file) {
  let reply = await post("uploads/pieces", file.slice(0, PIECE_BYTES));
  for (let start = PIECE_BYTES; reply.id && start < file.size; start += PIECE_BYTES) {
    reply = await post(`uploads/pieces?of=${reply.id}`, file.slice(start, start + PIECE_BYTES));
  }
  return reply;
}

// With no limit on its bytes, a file goes in pieces, to the server's disk.
export function mountUpload(element, mostBytes, done) {
  const input = () => element.querySelector("input");
  let removal = new AbortController();
  window.addEventListener("hilum-remove", () => {
    if (!element.closest("#explain")) return;
    removal.abort();
    removal = new AbortController();
  });
  const send = async (chosen) => {
    const sent = upload(chosen, removal.signal);
    sending.add(sent);
    await sent;
    sending.delete(sent);
  };
  const upload = async (chosen, signal) => {
    const files = [...chosen].slice(0, input().multiple ? undefined : 1);
    if (!files.length) return;
    if (files.length > MOST_FILES) {
      return done({ error: `That is ${files.length} files. Choose up to ${MOST_FILES}, all of one patient.` });
    }
    if (files.some((file) => file.size > mostBytes)) {
      return done({ error: `The file is over the limit of ${mostBytes / 1e6} MB.` });
    }
    element.classList.add("busy");
    try {
      const ids = [];
      for (const body of files) {
        const path = ids.length ? "uploads?more=1" : "uploads";
        const reply = await (mostBytes === Infinity ? postInPieces(body) : post(path, body, signal));
        if (!reply.id) return done(reply);
        ids.push(reply.id);
      }
      done({ id: ids[0], ids });
    } catch {
      if (signal.aborted) return;
      done({ error: "The upload didn't reach Hilum. Check that it is still running, and try again." });
    } finally {
      element.classList.remove("busy");
    }
  };
  const sendChosen = async () => {
    await send(input().files);
    input().value = "";
  };
  element.addEventListener("change", sendChosen);
  if (input()?.files.length) sendChosen(); // chosen before this script had loaded
  // Most buttons take what is dropped anywhere on their tab. The others take only what is dropped on them.
  const area = input()?.hasAttribute("data-no-drops") ? element : (tabAround(element) ?? element);
  area.addEventListener("dragover", (event) => event.preventDefault());
  area.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    send(event.dataTransfer.files);
  });
}
