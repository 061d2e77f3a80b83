import { useState } from "preact/hooks";
import type { Store } from "../../storage/store";
import { home } from "../../text/around";
import { Shelf } from "../../toys/Shelf";
import { Button } from "../../ui/Button";

export function ShelfButton({ store }: { store: Store }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={home.haveToy} icon="solutions" run={() => setOpen(true)} />
      {isOpen && <Shelf store={store} onClose={() => setOpen(false)} />}
    </>
  );
}
