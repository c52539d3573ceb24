import { MeshwrightError, refuse } from "./errors.ts";

const abandoned = new FinalizationRegistry((drop: () => void) => drop());

/** An object that has a part in wasm memory. */
export abstract class Handle {
  #address: number;
  readonly #drop: () => void;

  /** @internal */
  protected constructor(address: number, drop: (address: number) => void) {
    this.#address = address;
    // A closure made here could keep this object alive.
    this.#drop = drop.bind(undefined, address);
    abandoned.register(this, this.#drop, this);
  }

  /** @internal */
  get address(): number {
    if (this.#address === 0) throw new MeshwrightError(`this ${this.constructor.name} has been disposed`);
    return this.#address;
  }

  /** Frees its wasm memory now. The garbage collector would do so too, but cannot tell how much there is. */
  dispose(): void {
    if (this.#address === 0) return;
    this.#address = 0;
    abandoned.unregister(this);
    this.#drop();
  }
}

/** The address of an argument. Rust trusts it to be of the right type. */
export function addressOf<T extends Handle>(
  value: T,
  name: string,
  type: { prototype: T },
  need: string,
): number {
  return Object.prototype.isPrototypeOf.call(type.prototype, value)
    ? value.address
    : refuse(name, need, value);
}
