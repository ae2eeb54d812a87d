// Drawing in software and synthesising sound are most of what a page costs, so only the tests
// tagged for them do either. Each function runs in a page before its own scripts.

export const PIXELS = '@pixels';
export const SOUND = '@sound';

/** The sim, the scene, the HUD and the menus run as usual. */
export function drawNothing(): void {
  const draws = `clear blitFramebuffer generateMipmap
    drawArrays drawArraysInstanced drawElements drawElementsInstanced`.split(/\s+/);
  for (const draw of draws) Reflect.set(WebGL2RenderingContext.prototype, draw, () => {});
}

/** A few frames a second, for a test with several large matches that looks at no motion. */
export function drawSeldom(): void {
  const request = requestAnimationFrame;
  const waiting = new Map<number, FrameRequestCallback>();
  let count = 0;
  const run = (now: number): void => {
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
  setInterval(() => request(run), 200);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++count, callback);
    return count;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}

/** The workers that record effects and music stay idle, and the game skips sounds that it lacks. */
export function recordNoSound(): void {
  window.Worker = class extends Worker {
    constructor(script: string | URL, options?: WorkerOptions) {
      super(/\/recorder-/.test(String(script)) ? 'data:text/javascript,' : script, options);
    }
  };
}
