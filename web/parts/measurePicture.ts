interface Size {
  width: number;
  height: number;
}

/**
 * Null if the browser can't read the file as a picture. An image is not decoded until it is
 * drawn, so a huge one can be refused cheaply.
 */
export function pictureSize(file: Blob): Promise<Size | null> {
  const image = new Image();
  return new Promise<Size | null>((resolve) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => resolve(null);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}
