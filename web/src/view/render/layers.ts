// The order in which things are drawn. Solid layers go from the top down, so that the depth test
// spares hidden pixels; see-through ones go from the floor up.

import { type BufferGeometry, type Material, Mesh, Sphere } from 'three';

const LAYERS = [
  'scenery',
  'fabric',
  'mat',
  'table',
  'room',
  'trimmings',
  'stains',
  'rings',
  'decals',
  'portal',
  'toys',
  'ghostDepth',
  'ghosts',
  'sprites',
  'labels',
  'curtain',
  'held',
  'flare',
  'inset',
] as const;

export type Layer = (typeof LAYERS)[number];

export function layered(layer: Layer, geometry: BufferGeometry, material: Material): Mesh {
  const mesh = new Mesh(geometry, material);
  // Nothing is culled or sorted by distance, so measuring the geometry would be wasted.
  geometry.boundingSphere = new Sphere();
  mesh.frustumCulled = false;
  mesh.matrixAutoUpdate = false;
  mesh.renderOrder = LAYERS.indexOf(layer);
  return mesh;
}
