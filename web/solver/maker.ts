import { type ReadonlySignal, signal } from "@preact/signals";
import type { Choice, Recipe } from "../catalog/recipes";
import { recipePath, SEEDS, withKnownLevel } from "../catalog/recipes";
import type { GenerateRequest } from "../generated/messages";
import type { Solver } from "./client";
import type { Reply } from "./protocol";

export interface Order {
  recipe: Recipe;
  reply: ReadonlySignal<Reply<GenerateRequest>>;
  cancel(): void;
}

/** Generates one puzzle at a time: the one that the player waits for, or else the next. */
export class Maker {
  private order: Order | null = null;
  private readonly seeds = new Set<number>();

  constructor(private readonly solver: Solver) {}

  /** Takes over the puzzle that was prepared, if it is this one. */
  make(recipe: Recipe): Order {
    if (this.order && recipePath(this.order.recipe) === recipePath(recipe)) return this.order;
    this.order?.cancel();
    const reply = signal<Reply<GenerateRequest>>({ done: false });
    const stop = this.solver.ask({ type: "generate", ...recipe }, (latest) => {
      reply.value = latest;
    });
    const order: Order = {
      recipe,
      reply,
      cancel: () => {
        stop();
        if (this.order === order) this.order = null;
      },
    };
    this.order = order;
    return order;
  }

  withNewSeed(choice: Choice): Recipe {
    // An old address may name a level that is no longer made at its size.
    const { generator, size, level } = withKnownLevel(choice);
    const seed = Math.floor(Math.random() * SEEDS);
    this.seeds.add(seed);
    return { generator, size, level, seed };
  }

  /** False for a seed that came in an address, which another release may have written. */
  hasChosen({ seed }: Recipe): boolean {
    return this.seeds.has(seed);
  }

  prepare(choice: Choice): void {
    this.make(this.withNewSeed(choice));
  }

  /** The prepared puzzle if it is of this kind, and otherwise a new one. */
  next(choice: Choice): Recipe {
    const { order } = this;
    if (!order || order.reply.peek().error) return this.withNewSeed(choice);
    const wanted = recipePath({ ...choice, seed: order.recipe.seed });
    return wanted === recipePath(order.recipe) ? order.recipe : this.withNewSeed(choice);
  }
}
