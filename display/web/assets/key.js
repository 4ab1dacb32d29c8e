// The pairing key. It comes in the URL's fragment, which is left there so that a bookmark has it too.
function findKey() {
  const given = new URLSearchParams(location.hash.slice(1)).get("key")?.match(/^\w+$/)?.[0];
  try {
    if (given) localStorage.setItem("key", given);
    return given ?? localStorage.getItem("key");
  } catch {
    return given; // localStorage is blocked
  }
}

export const key = findKey();

export const headers = key ? { Authorization: `Bearer ${key}` } : {};

export const withKey = (path) => (key && location.hash ? `${path}#key=${key}` : path);

// Scanning a new QR code in this tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
