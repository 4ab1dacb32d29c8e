// Sends presses and taps to the board.
import { headers } from "./key.js";

// The request's timeout in ms. The server refuses an older press anyway.
const timeout = 2000;
// One more than a browser's six connections, each of which may have been closed while idle.
const mostTries = 7;

let last = Promise.resolve();
// How far the server's clock is ahead of this page's, or undefined while disconnected.
let lead;

export function setClock(now) {
  lead = now === undefined ? undefined : now - performance.now();
}

export const isConnected = () => lead !== undefined;

export const newName = () => Math.random().toString(36).slice(2);

// A request carries its time, so that the server can refuse it if late, and an id, so that it can ignore a duplicate. That
// makes it safe to retry, which Safari never does by itself.
function request(route, body, query) {
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), timeout);
  const search = new URLSearchParams({ press: newName(), ...query, at: Math.round(performance.now() + (lead ?? 0)) });
  // The address is relative, for a board behind a proxy's path.
  const post = (tries) => fetch(`.${route}?${search}`, { method: "POST", headers, body, signal: deadline.signal, keepalive: true })
    .catch(() => tries > 1 && post(tries - 1));
  return () => post(mostTries);
}

// Requests go one after another, so that a release never overtakes its press.
export function send(route, body, query) {
  last = last.then(request(route, body, query));
}

export function sendAtOnce(route, body, query) {
  request(route, body, query)();
}
