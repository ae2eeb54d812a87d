// Draws all of an arena's models from one buffer. It lists only the triangles in view, and moves a
// model that hides a soldier to a see-through pass.

import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  type Camera,
  DynamicDrawUsage,
  Frustum,
  Group,
  Matrix4,
  Ray,
  Vector3,
} from 'three';
import { layered } from '../layers';
import type { Materials } from '../materials';
import { approach } from '../motion';
import type { Mould } from '../shapes/mould';
import type { DrawnBody } from '../types';
import { Flattening } from './flattening';

type Standing = Pick<DrawnBody, 'x' | 'y' | 'z'>;

/** The parts of a mould that make one model. */
export interface ModelSpan {
  firstPart: number;
  endPart: number;
  /** The opacity it takes while it hides a soldier. */
  faded: number;
  /** Whether soldiers can stand in it, so that it must fade for a close camera too. */
  soft: boolean;
  /** The tile that it stands on, if a vehicle can flatten it. */
  tile?: number | undefined;
}

export interface Piece {
  bounds: Box3;
  /** The bounds without the overhanging edges, so that brushing past does not fade it. */
  core: Box3;
  indices: Uint32Array;
  firstVertex: number;
  endVertex: number;
  faded: number;
  soft: boolean;
  opacity: number;
  list: TriangleList | null;
}

/** A soldier counts as hidden when the camera cannot see this high on it. */
const WAIST = 0.75;
/** A close camera sees through a bush that is within this many tiles. */
const BRUSHING = 0.45;
const FADE_SECONDS = 0.25;

class TriangleList {
  readonly geometry = new BufferGeometry();
  stale = true;
  private readonly index: BufferAttribute;
  private readonly range = { start: 0, count: 0 };

  constructor(vertices: BufferGeometry, capacity: number) {
    this.index = new BufferAttribute(new Uint32Array(capacity), 1).setUsage(DynamicDrawUsage);
    this.geometry.attributes = vertices.attributes;
    this.geometry.setIndex(this.index);
  }

  refill(pieces: readonly Piece[]): void {
    if (!this.stale) return;
    this.stale = false;
    this.range.count = 0;
    for (const piece of pieces) {
      if (piece.list !== this) continue;
      this.index.array.set(piece.indices, this.range.count);
      this.range.count += piece.indices.length;
    }
    this.geometry.setDrawRange(0, this.range.count);
    if (this.range.count === 0) return;
    this.index.updateRanges[0] = this.range;
    this.index.needsUpdate = true;
  }
}

const frustum = new Frustum();
const view = new Matrix4();
const sightLine = new Ray();
const corner = new Vector3();

export class Scenery {
  readonly group = new Group();
  readonly pieces: readonly Piece[];
  readonly vertices: BufferGeometry;
  readonly flattening: Flattening;
  private readonly solid: TriangleList;
  private readonly ghosts: TriangleList;
  private readonly faint = new Group();
  private readonly opacities: BufferAttribute;

  constructor(mould: Mould, spans: readonly ModelSpan[], materials: Materials) {
    const indices = new Uint32Array(mould.indices);
    this.pieces = spans.map((span) => pieceOf(mould, indices, span));
    this.opacities = new BufferAttribute(new Float32Array(mould.positions.length / 3).fill(1), 1);
    const vertices = mould.geometry().setAttribute('opacity', this.opacities);
    this.vertices = vertices;
    this.flattening = new Flattening(vertices, spans, this.pieces);
    this.solid = new TriangleList(vertices, indices.length);
    this.ghosts = new TriangleList(vertices, indices.length);
    this.group.add(layered('scenery', this.solid.geometry, materials.scenery), this.faint);
    this.faint.add(
      layered('ghostDepth', this.ghosts.geometry, materials.ghostDepth),
      layered('ghosts', this.ghosts.geometry, materials.ghosts),
    );
  }

  /** A close camera gives `secondaryFrustum`: a second view whose models must be listed too, or null. */
  update(
    camera: Camera,
    bodies: readonly Standing[],
    elapsed: number,
    secondaryFrustum?: Frustum | null,
  ): void {
    frustum.setFromProjectionMatrix(
      view.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    const close = secondaryFrustum !== undefined;
    this.faint.visible = false;
    for (const piece of this.pieces) {
      const { bounds } = piece;
      const inView =
        frustum.intersectsBox(bounds) || (secondaryFrustum?.intersectsBox(bounds) ?? false);
      const fades = inView && (close ? piece.soft : piece.faded < 1);
      const hides = fades && hidesAny(piece.core, bodies, camera.position);
      const brushed = close && fades && bounds.distanceToPoint(camera.position) < BRUSHING;
      const goal = brushed ? 0.25 : hides ? piece.faded : 1;
      this.fade(piece, approach(piece.opacity, goal, elapsed / FADE_SECONDS));
      this.faint.visible ||= inView && piece.opacity < 1;
      const list = !inView ? null : piece.opacity < 1 ? this.ghosts : this.solid;
      if (list === piece.list) continue;
      if (piece.list) piece.list.stale = true;
      if (list) list.stale = true;
      piece.list = list;
    }
    this.solid.refill(this.pieces);
    this.ghosts.refill(this.pieces);
  }

  private fade(piece: Piece, opacity: number): void {
    if (opacity === piece.opacity) return;
    piece.opacity = opacity;
    this.opacities.array.fill(opacity, piece.firstVertex, piece.endVertex);
    this.opacities.addUpdateRange(piece.firstVertex, piece.endVertex - piece.firstVertex);
    this.opacities.needsUpdate = true;
  }
}

function pieceOf(
  mould: Mould,
  indices: Uint32Array,
  { firstPart, endPart, faded, soft }: ModelSpan,
): Piece {
  const { firstVertex = 0, firstIndex = 0 } = mould.parts[firstPart] ?? {};
  const { endVertex = 0, endIndex = 0 } = mould.parts[endPart - 1] ?? {};
  const bounds = new Box3();
  for (let vertex = firstVertex; vertex < endVertex; vertex++) {
    bounds.expandByPoint(corner.fromArray(mould.positions, vertex * 3));
  }
  const core = bounds.clone().expandByVector(corner.set(-0.06, 0, -0.12));
  const own = indices.subarray(firstIndex, endIndex);
  return {
    bounds,
    core,
    indices: own,
    firstVertex,
    endVertex,
    faded,
    soft,
    opacity: 1,
    list: null,
  };
}

function hidesAny(box: Box3, bodies: readonly Standing[], eye: Vector3): boolean {
  for (const body of bodies) {
    sightLine.origin.set(body.x, body.z + WAIST, body.y);
    if (box.distanceToPoint(sightLine.origin) > box.max.y * 1.5) continue;
    if (sightLine.lookAt(eye).intersectsBox(box)) return true;
  }
  return false;
}
