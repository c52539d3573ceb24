/** Any CSS colour as sRGB bytes with alpha, by way of a canvas. Text that is no colour gives `fallback`. */
export function colorBytes(color: string, fallback: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return [0, 0, 0, 0];
  // Recipes also take hex digits with no #. A style that does not parse leaves the one before it.
  for (const style of [fallback, `#${color}`, color]) context.fillStyle = style;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}
