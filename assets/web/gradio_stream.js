// Keeps Gradio's stream of replies open for as long as an event awaits one.
//
// The server closes the stream when a page's last event ends, and the page opens one for a new event only if it
// believes that none is open. So an event that is accepted while the close is on its way gets no reply, and Gradio then
// ignores that button. Here such a close is held back, and the stream goes on over a new request.

const joining = new Set(); // requests to queue an event
const [accepted, ended] = [new Set(), new Set()]; // events' ids. An end can arrive before its acceptance

// Whether the server has just accepted an event from this page.
export const isQueued = (response) => response.ok && response.url.includes("/queue/join");

export function fetchForGradio(fetch, ...request) {
  const address = String(request[0].url ?? request[0]);
  if (address.includes("/queue/data")) return stream(() => fetch(...request));
  const reply = fetch(...request);
  if (address.includes("/queue/join")) {
    const noted = reply.then(async (response) => response.ok && accepted.add((await response.clone().json()).event_id))
      .catch(() => {}) // Gradio reports it
      .finally(() => joining.delete(noted));
    joining.add(noted);
  }
  return reply;
}

async function awaitsReply() {
  while (joining.size) await Promise.all(joining);
  for (const id of ended) accepted.delete(id);
  ended.clear();
  return accepted.size > 0;
}

async function* messagesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const messages = (unfinished + read.value).split("\n\n");
    unfinished = messages.pop();
    yield* messages;
  }
}

async function* withoutEarlyClose(response, reopen) {
  for await (const message of messagesOf(response)) {
    const { msg, event_id } = JSON.parse(message.slice("data:".length));
    if (msg === "process_completed") ended.add(event_id);
    if (msg === "close_stream" && await awaitsReply()) {
      const next = await reopen();
      if (!next.ok) throw next;
      return yield* withoutEarlyClose(next, reopen);
    }
    yield `${message}\n\n`;
  }
}

async function stream(open) {
  const response = await open();
  if (!response.ok) return response;
  const messages = withoutEarlyClose(response, open);
  const text = new ReadableStream({
    async pull(controller) {
      const { done, value } = await messages.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return new Response(text.pipeThrough(new TextEncoderStream()), response);
}
