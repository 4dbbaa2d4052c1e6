// Sends a file's bytes, and never its name, which often holds a patient's.

export function mountUpload(element, mostBytes, done) {
  const send = async (file) => {
    if (!file) return;
    if (file.size > mostBytes) return done({ error: `The file is over the limit of ${mostBytes / 1e6} MB.` });
    element.classList.add("busy");
    try {
      const response = await fetch("uploads", { method: "POST", body: file, headers: { "Content-Type": "application/octet-stream" } });
      done(await response.json());
    } catch {
      done({ error: "The upload didn't reach Hilum. Check that it is still running, and try again." });
    } finally {
      element.classList.remove("busy");
    }
  };
  element.addEventListener("change", async ({ target }) => {
    await send(target.files[0]);
    target.value = "";
  });
  const tab = element.closest(".tabitem") ?? element;
  tab.addEventListener("dragover", (event) => event.preventDefault());
  tab.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    send(event.dataTransfer.files[0]);
  });
}
