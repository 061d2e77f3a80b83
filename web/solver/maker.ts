import { type ReadonlySignal, signal } from "@preact/signals";
import { type Kind, type Recipe, recipePath, withNewSeed } from "../game/recipes";
import type { GenerateRequest } from "../generated/messages";
import type { Reply, Solver } from "./client";

export interface Order {
  recipe: Recipe;
  reply: ReadonlySignal<Reply<GenerateRequest>>;
  cancel(): void;
}

/** Generates one puzzle at a time: the one that the player waits for, or else the next. */
export class Maker {
  private order: Order | null = null;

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

  prepare(kind: Kind): void {
    this.make(withNewSeed(kind));
  }

  /** The prepared puzzle if it is of this kind, and otherwise a new one. */
  next(kind: Kind): Recipe {
    const { order } = this;
    if (!order || order.reply.peek().error) return withNewSeed(kind);
    const wanted = recipePath({ ...kind, seed: order.recipe.seed });
    return wanted === recipePath(order.recipe) ? order.recipe : withNewSeed(kind);
  }
}
