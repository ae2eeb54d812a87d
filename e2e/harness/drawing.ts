// Drawing in software is most of what a page costs, so only tests tagged `@pixels` do it.

export const PIXELS = '@pixels';

/** Runs in a page before its own scripts. The sim, the scene, the HUD and the menus run as usual. */
export function drawNothing(): void {
  const draws = `clear blitFramebuffer generateMipmap
    drawArrays drawArraysInstanced drawElements drawElementsInstanced`.split(/\s+/);
  for (const draw of draws) Reflect.set(WebGL2RenderingContext.prototype, draw, () => {});
}
