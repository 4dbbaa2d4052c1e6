// Behaviour for server-rendered panels: buttons that call Python, sentences that light up boxes, links to steps.

export function mountPanel(element, send) {
  const opened = new Set();
  const highlight = (detail) => window.dispatchEvent(new CustomEvent("hilum-highlight", { detail }));
  element.addEventListener("click", (event) => {
    const { send: message, step, confirm: question } = event.target.closest("[data-send], [data-step]")?.dataset ?? {};
    if (message && (!question || confirm(question))) send(JSON.parse(message));
    if (!step) return;
    event.preventDefault();
    const target = element.querySelector(`#${step}`);
    for (let part = target; part; part = part.parentElement.closest("details")) part.open = true;
    target.scrollIntoView({ block: "nearest" });
  });
  for (const [enter, leave] of [["mouseover", "mouseout"], ["focusin", "focusout"]]) {
    element.addEventListener(
      enter,
      ({ target }) => highlight(JSON.parse(target.closest("[data-boxes]")?.dataset.boxes ?? "[]")),
    );
    element.addEventListener(leave, () => highlight([]));
  }
  // Each update re-renders the panel, which would close what the user had opened.
  element.addEventListener(
    "toggle",
    ({ target }) => target.id && opened[target.open ? "add" : "delete"](target.id),
    true,
  );
  return () => {
    for (const id of [...opened]) element.querySelector(`#${id}`)?.setAttribute("open", "");
    if (element.querySelector("[data-scene]")) {
      element.dispatchEvent(new CustomEvent("hilum-scene", { bubbles: true }));
    }
    const scroller = element.querySelector(".scroller");
    const latest = [...element.querySelectorAll("[data-latest]")].at(-1);
    if (scroller && latest) scroller.scrollTop = latest.offsetTop - 8;
  };
}
