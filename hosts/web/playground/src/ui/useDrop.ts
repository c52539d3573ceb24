// Files dropped anywhere on the page.

import { useState } from "preact/hooks";

export function useDrop(onFiles: (files: File[]) => void) {
  // Entering a child comes before leaving its parent, so a count tells when a drag has left the page.
  const [depth, setDepth] = useState(0);
  const withFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    handle(event);
  };
  return {
    "data-dropping": depth > 0,
    onDragEnter: withFiles(() => setDepth((count) => count + 1)),
    onDragLeave: withFiles(() => setDepth((count) => count - 1)),
    onDragOver: withFiles(() => undefined),
    onDrop: withFiles(({ dataTransfer }) => {
      setDepth(0);
      onFiles([...(dataTransfer?.files ?? [])]);
    }),
  };
}
