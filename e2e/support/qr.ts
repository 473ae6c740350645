import type { Page } from '@playwright/test';
import jsQR from 'jsqr';

/** Reads a QR code from the screen's pixels, as a camera would. */
export async function scan(page: Page, name: string | RegExp) {
  const picture = await page.getByRole('img', { name }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, Uint8Array.from(picture));
  return jsQR(pixels, width, height)?.data;
}
