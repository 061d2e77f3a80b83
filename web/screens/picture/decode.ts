import limits from "../../generated/limits.json";
import { pictureSize } from "../../parts/measurePicture";

export type PictureFault = "heavy" | "large" | "undecodable";

/** Upright, on white, and no larger than the solver wants it. */
export interface Decoded {
  canvas: HTMLCanvasElement;
  pixels: ImageData;
}

const contextOf = (canvas: HTMLCanvasElement) =>
  canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

function scaled(source: ImageBitmap | HTMLCanvasElement, scale: number): HTMLCanvasElement {
  // Not every browser smooths well beyond a half.
  if (scale < 0.5) return scaled(scaled(source, 0.5), 2 * scale);
  const [width, height] = [source.width, source.height].map((length) =>
    Math.max(1, Math.floor(length * scale)),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = contextOf(canvas);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}

export async function decode(file: Blob): Promise<Decoded | PictureFault> {
  const most = limits.picture;
  if (file.size > most.bytes) return "heavy";
  try {
    const { width = 0, height = 0 } = (await pictureSize(file)) ?? {};
    const count = width * height;
    if (!count) return "undecodable";
    if (count > most.pixels) return "large";
    // The browser shrinks a huge one, and leaves the last half to `scaled`. Given only a width,
    // it keeps the shape, and by default it turns a photo as its EXIF data says.
    const resizeWidth = Math.ceil(2 * width * Math.sqrt(most.workingPixels / count));
    const shrunk: ImageBitmapOptions = { resizeWidth, resizeQuality: "high" };
    const bitmap = await createImageBitmap(file, resizeWidth < width ? shrunk : {});
    const share = most.workingPixels / (bitmap.width * bitmap.height);
    const canvas = scaled(bitmap, Math.min(1, Math.sqrt(share)));
    bitmap.close();
    return { canvas, pixels: contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height) };
  } catch {
    return "undecodable";
  }
}
