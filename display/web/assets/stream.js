// Reads the board's server-sent events. It uses fetch, since an EventSource cannot send the key.
import { headers } from "./key.js";

// The server sends a heartbeat every two seconds.
const silenceLimit = 5000;
// The server restarts for calibration or a new layout. A gap this short is not reported.
const gracePeriod = 3000;
const retryDelay = 400;

// read returns when the stream ends, and throws if it breaks or is aborted.
async function read(signal, onEvent) {
  const response = await fetch("events", { headers, signal });
  if (!response.ok) return;
  const reader = response.body.getReader(), decoder = new TextDecoder();
  for (let chunk, rest = ""; !(chunk = await reader.read()).done;) {
    const events = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    rest = events.pop();
    for (const event of events) onEvent(...event.match(/^event: (\w+)\ndata: (.*)$/s).slice(1));
  }
}

// follow keeps a stream open while the page is visible. onLost is called once reconnecting has failed for a while.
export function follow({ onEvent, onClose, onLost }) {
  let stream, retry, silence, grace;

  function awaitEvent() {
    clearTimeout(silence);
    silence = setTimeout(() => {
      onLost();
      connect();
    }, silenceLimit);
  }

  function hear(name, data) {
    awaitEvent();
    grace = clearTimeout(grace);
    // Deferred, so that an error in drawing reaches the console and is not taken for a broken stream.
    queueMicrotask(() => onEvent(name, JSON.parse(data)));
  }

  function disconnect() {
    clearTimeout(retry);
    clearTimeout(silence);
    stream?.abort();
    onClose();
  }

  async function connect() {
    disconnect();
    const { signal } = (stream = new AbortController());
    awaitEvent();
    await read(signal, hear).catch(() => {});
    if (signal.aborted) return;
    disconnect();
    grace ??= setTimeout(onLost, gracePeriod);
    retry = setTimeout(connect, retryDelay);
  }

  // A browser keeps only six connections to a host, so hidden tabs give theirs up.
  document.addEventListener("visibilitychange", () => {
    grace = clearTimeout(grace);
    if (document.hidden) disconnect();
    else connect();
  });
  connect();
}
