import { text } from "../text";
import { Label } from "./Label";
import type { Layout } from "./layout";

export function LayerNames({ layout }: { layout: Layout }) {
  // Wide layers have small cells, and room for larger names.
  const size = Math.min(0.52, Math.max(0.34, (layout.layerOrigins[1]?.[0] ?? 0) / 9.5));
  return layout.layerOrigins.map(([x, y], layer) => (
    <Label key={`${x} ${y}`} at={[x - 0.5, y - 0.98]} size={size} class="quiet leading">
      {text.cubes.layer(layer)}
    </Label>
  ));
}
