// Sends each file's bytes, and never its name, which often holds a patient's.

const MOST_FILES = 6;
const PROXY_REFUSED = "A proxy in front of Hilum refused a file this large. Its host must raise the limit (client_max_body_size in nginx).";

export function mountUpload(element, mostBytes, done) {
  const input = () => element.querySelector("input");
  const send = async (chosen) => {
    const files = [...chosen].slice(0, input().multiple ? undefined : 1);
    if (!files.length) return;
    if (files.length > MOST_FILES) return done({ error: `That is ${files.length} files. Choose up to ${MOST_FILES}, all of one patient.` });
    if (files.some((file) => file.size > mostBytes)) return done({ error: `The file is over the limit of ${mostBytes / 1e6} MB.` });
    element.classList.add("busy");
    try {
      const ids = [];
      for (const body of files) {
        const options = { method: "POST", body, headers: { "Content-Type": "application/octet-stream" } };
        const response = await fetch(ids.length ? "uploads?more=1" : "uploads", options);
        const fromProxy = response.status === 413 && !response.headers.get("Content-Type")?.includes("json");
        const reply = fromProxy ? { error: PROXY_REFUSED } : await response.json();
        if (!reply.id) return done(reply);
        ids.push(reply.id);
      }
      done({ id: ids[0], ids });
    } catch {
      done({ error: "The upload didn't reach Hilum. Check that it is still running, and try again." });
    } finally {
      element.classList.remove("busy");
    }
  };
  element.addEventListener("change", async ({ target }) => {
    await send(target.files);
    target.value = "";
  });
  // Most buttons take what is dropped anywhere on their tab. The others take only what is dropped on them.
  const area = input()?.hasAttribute("data-no-drops") ? element : (element.closest(".tabitem") ?? element);
  area.addEventListener("dragover", (event) => event.preventDefault());
  area.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    send(event.dataTransfer.files);
  });
}
