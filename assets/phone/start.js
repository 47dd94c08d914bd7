// A browser does not ask twice for a script that a crowded Wi-Fi has dropped, so start afresh.

const AGAIN_MS = 2000;

import("./main.js").catch((error) => {
  if (!(error instanceof TypeError)) throw error;
  setTimeout(() => location.reload(), AGAIN_MS);
});
