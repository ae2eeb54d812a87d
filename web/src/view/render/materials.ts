// Every material and shared texture. They outlast each match, so no match compiles a shader.

import {
  DoubleSide,
  LinearMipmapNearestFilter,
  NoBlending,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Uniform,
} from 'three';
import { Lighting } from './lighting';
import { paintFibres, paintPlanks } from './paint/floors';
import { paintPrints } from './paint/prints';
import { paintRoom } from './paint/room';
import { paintStamps } from './paint/stamps';
import { FLOOR, type Program, RING, SCENERY, SPRITE, TIN } from './shaders';

const SOLID = { blending: NoBlending };
const SEE_THROUGH = { transparent: true, depthWrite: false };
const FLAT = { side: DoubleSide, forceSinglePass: true };

export class Materials {
  readonly lighting = new Lighting();
  /** The pattern of the arena on show. */
  readonly floor = new Uniform<Texture | null>(null);
  /** What lies beyond its fence, which is usually these planks. */
  readonly planks = paintPlanks('#a86e42').tiled();
  readonly tableTop = new Uniform<Texture | null>(this.planks);
  /** The width of the ink around toys, in tiles. */
  readonly outline = new Uniform(0);
  /** Resolves when the lettered textures are painted. */
  readonly painted: Promise<unknown>;
  readonly scenery: ShaderMaterial;
  readonly ghostDepth: ShaderMaterial;
  readonly ghosts: ShaderMaterial;
  readonly fabric: ShaderMaterial;
  readonly mat: ShaderMaterial;
  readonly table: ShaderMaterial;
  readonly room: ShaderMaterial;
  readonly trimmings: ShaderMaterial;
  readonly tin: ShaderMaterial;
  readonly sprites: ShaderMaterial;
  readonly rings: ShaderMaterial;
  private close = false;
  private readonly all: ShaderMaterial[] = [];
  private readonly maps = new Set<Uniform<Texture | null>>();

  /** `sharp` buys finer texture filtering, which is nearly free on a graphics card. */
  constructor(private readonly sharp: boolean) {
    const [printed, stamped] = [paintPrints(), paintStamps()];
    this.painted = Promise.all([printed.painted, stamped.painted]);
    const [prints, stamps] = [new Uniform(printed.texture), new Uniform(stamped.texture)];
    this.scenery = this.make(SCENERY, SOLID, prints);
    // Laying down depth first shows only a faded model's nearest surface, not its insides.
    this.ghostDepth = this.make(SCENERY, { transparent: true, colorWrite: false }, prints);
    this.ghosts = this.make(SCENERY, SEE_THROUGH, prints);
    const flat = { ...FLAT, ...SOLID };
    this.lighting.grain.value = paintFibres().tiled();
    this.fabric = this.make(FLOOR, flat, this.lighting.grain);
    this.mat = this.make(FLOOR, flat, this.floor);
    this.table = this.make(FLOOR, flat, this.tableTop);
    this.room = this.make(FLOOR, flat, new Uniform(paintRoom().tiled()));
    this.trimmings = this.make(FLOOR, { ...FLAT, ...SEE_THROUGH }, stamps);
    this.tin = this.make(TIN, { transparent: true });
    this.sprites = this.make(SPRITE, { ...FLAT, ...SEE_THROUGH }, stamps);
    this.rings = this.make(RING, { ...FLAT, ...SEE_THROUGH });
  }

  /** Changes every program to or from its close form. */
  comeClose(close: boolean): void {
    if (close === this.close) return;
    this.close = close;
    for (const material of this.all) {
      material.defines = close ? { CLOSE: true } : {};
      material.needsUpdate = true;
    }
  }

  filter(texture: Texture): Texture {
    if (this.sharp) texture.anisotropy = 8;
    else texture.minFilter = LinearMipmapNearestFilter;
    return texture;
  }

  dispose(): void {
    this.planks.dispose();
    for (const material of this.all) material.dispose();
    for (const map of this.maps) map.value?.dispose();
  }

  /** A material that is lit, changed and disposed of with the rest. */
  make(
    program: Program,
    options: ShaderMaterialParameters,
    map?: Uniform<Texture | null>,
  ): ShaderMaterial {
    const uniforms = { ...this.lighting, outline: this.outline, ...(map && { map }) };
    const material = new ShaderMaterial({
      ...program,
      ...options,
      uniforms,
      defines: this.close ? { CLOSE: true } : {},
      premultipliedAlpha: true,
    });
    this.all.push(material);
    if (map) this.maps.add(map);
    if (map?.value) this.filter(map.value);
    return material;
  }
}
