// The parts of the HUD for a match with a chain of points and tin to build with.

export { Chain } from './Chain';
export { Shop } from './Shop';
