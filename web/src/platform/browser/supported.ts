// Holds the game back while the page says that the browser is too old. See `support.ts`.

export function whenSupported(): Promise<unknown> {
  if (!document.getElementById('unsupported')) return Promise.resolve();
  return new Promise((resolve) => addEventListener('tinfront-try-anyway', resolve, { once: true }));
}
