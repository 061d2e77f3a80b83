import { type ReadonlySignal, signal } from "@preact/signals";
import {
  type Kind,
  LEVELS,
  type Recipe,
  recipePath,
  usualKind,
  withNewSeed,
} from "../game/recipes";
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
  private anyLevelSeed: number | null = null;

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

  /** Few tilings have every level, so one whose level the player didn't choose may go up. */
  easiest(family: string): Recipe {
    const recipe = this.next(usualKind(family, LEVELS[0]));
    this.anyLevelSeed = recipe.seed;
    return recipe;
  }

  /** What to try when this recipe has failed, if anything. */
  fallback(recipe: Recipe): Recipe | null {
    const level = LEVELS.at(LEVELS.indexOf(recipe.level) + 1);
    return level && recipe.seed === this.anyLevelSeed ? { ...recipe, level } : null;
  }

  /** The prepared puzzle if it is of this kind, and otherwise a new one. */
  next(kind: Kind): Recipe {
    const { order } = this;
    if (!order || order.reply.peek().error) return withNewSeed(kind);
    const wanted = recipePath({ ...kind, seed: order.recipe.seed });
    return wanted === recipePath(order.recipe) ? order.recipe : withNewSeed(kind);
  }
}
