// Says what to do when the server stops knowing this page. Gradio itself would show only a parsing error.

import { fetchForGradio, isQueued } from "./gradio_stream.js";

const ADVICE = {
  "signed-out": ["Your sign-in has ended. What you typed is still here.", "Sign in again in a new tab", "login"],
  "no-cookie": [
    "This browser is blocking the cookie that Hilum needs, as some do inside another site's page.",
    "Open Hilum in its own tab",
    ".",
  ],
};

function advise(reason) {
  document.getElementById("connection-advice")?.remove();
  if (!reason) return;
  const [words, action, address] = ADVICE[reason];
  const banner = Object.assign(document.createElement("p"), {
    id: "connection-advice",
    role: "alert",
    textContent: `${words} `,
  });
  banner.append(Object.assign(document.createElement("a"), { href: address, target: "_blank", textContent: action }));
  document.body.append(banner);
}

export async function watchedFetch(plainFetch, ...request) {
  const response = await fetchForGradio(plainFetch, ...request);
  const reason = response.headers.get("X-Hilum-Refusal");
  if (reason in ADVICE) advise(reason);
  else if (isQueued(response)) advise(null);
  return response;
}
