import { useEffect, useState } from "preact/hooks";
import { nthColour } from "../../board/palette";
import { range } from "../../core/lists";

const GOLDEN_ANGLE = 137.5;

export function Confetti() {
  // Starting so many animations is slow, so it waits until the winning move has been painted.
  const [count, setCount] = useState(0);
  useEffect(() => setCount(48), []);
  return (
    <div class="confetti" aria-hidden="true">
      {range(count).map((index) => (
        <i
          key={index}
          style={{
            background: nthColour(index),
            "--angle": `${index * GOLDEN_ANGLE}deg`,
            "--reach": `${12 + ((index * index * 7) % 41)}vmin`,
          }}
        />
      ))}
    </div>
  );
}
