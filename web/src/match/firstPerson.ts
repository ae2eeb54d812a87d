// The controls and HUD that only first person needs, loaded when that view is first chosen.

export { visor } from '../view/hud/visor/Visor';
export { Look } from '../view/input/firstPerson/look';
export { holdPointer } from '../view/input/firstPerson/pointerLock';
