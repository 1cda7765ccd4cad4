import { type Colour, mix } from "./colour.ts";

/** The number of anti-aliasing levels. More would only make the files larger. */
export const fullCoverage = 4;

/** A GIF keeps the last of its 256 indexes for "unchanged". */
export const mostColours = 255;
/** The limit on anti-aliasing colours. The rest of the palette is left for solid ones. */
const mostBlends = 190;

/** The colours of one picture, numbered as they come into use. */
export class Palette {
  readonly colours: Colour[] = [];
  /** For each index, the solid colour's index that it is closest to. */
  readonly #nearestSolid: number[] = [];
  readonly #solids = new Map<Colour, number>();
  /** By ink, and then by ground and coverage. Not a `Map`, as every anti-aliased pixel looks here. */
  readonly #blends: number[][] = [];

  solid(colour: Colour): number {
    const known = this.#solids.get(colour);
    if (known !== undefined) return known;
    const index = this.#add(colour, this.colours.length);
    this.#solids.set(colour, index);
    return index;
  }

  /** The index for an anti-aliased pixel. Past `mostBlends`, it is the nearest solid colour. */
  blend(under: number, ink: number, coverage: number): number {
    const ground = this.#nearestSolid[under] ?? under;
    if (ground === ink) return ink;
    const key = ground * fullCoverage + coverage;
    const ofInk = this.#blends[ink] ?? [];
    const known = ofInk[key];
    if (known !== undefined) return known;
    const share = coverage / fullCoverage;
    const nearest = share < 0.5 ? ground : ink;
    if (this.colours.length - this.#solids.size === mostBlends) return nearest;
    const index = this.#add(mix(this.colours[ground] ?? 0, this.colours[ink] ?? 0, share), nearest);
    ofInk[key] = index;
    this.#blends[ink] = ofInk;
    return index;
  }

  #add(colour: Colour, nearestSolid: number): number {
    if (this.colours.length === mostColours) throw new RangeError("The picture has too many colours.");
    this.#nearestSolid.push(nearestSolid);
    return this.colours.push(colour) - 1;
  }
}
