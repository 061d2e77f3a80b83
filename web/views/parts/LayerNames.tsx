import { Label } from "../../board/Label";
import type { Layout } from "../../board/layout";
import { text } from "../../text";

export function LayerNames({ layout }: { layout: Layout }) {
  return (
    <>
      {layout.layerOrigins.map(([x, y], layer) => (
        <Label key={`${x} ${y}`} at={[x - 0.5, y - 0.98]} size={0.34} class="quiet leading">
          {text.cubes.layer(layer)}
        </Label>
      ))}
    </>
  );
}
