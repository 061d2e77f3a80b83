/**
 * Null if the browser can't read the file as a picture. An image is not decoded until it is
 * drawn, so a huge one can be refused cheaply.
 */
export function pixelsIn(file: Blob): Promise<number | null> {
  const image = new Image();
  return new Promise<number | null>((resolve) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = () => resolve(null);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}
