const patience = 2000;
let last = Promise.resolve();

// Requests go one after another, so that a release never overtakes its press.
// One that fails is not repeated: a late press would be worse than none.
export function send(path, body) {
  const signal = AbortSignal.timeout(patience);
  last = last.then(() => fetch(path, { method: "POST", body, signal, keepalive: true })).catch(() => {});
}
