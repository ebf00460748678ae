import { getDocument, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.min.mjs';
import PdfJsWorker from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?worker';
import { Refusal } from '../../../core/problem';
import { PDF_LIMITS } from '../../../core/vision/pages';
import type { Raster } from '../../../core/vision/raster';
import { LONGEST_SIDE, painted } from './pixels';

interface Pdf {
  readonly pages: number;
  readonly pixelsOf: (page: number) => Promise<Raster>;
}

/** It is open until the signal aborts. */
export async function openPdf(file: File, signal: AbortSignal): Promise<Pdf> {
  if (file.size > PDF_LIMITS.megabytes * 1e6)
    throw new Refusal('too-large', { max: PDF_LIMITS.megabytes });
  const data = await file.arrayBuffer();
  signal.throwIfAborted();
  const port = new PdfJsWorker();
  signal.addEventListener('abort', () => port.terminate());
  const worker = PDFWorker.fromPort({ port });
  const pdf = await getDocument({
    data,
    worker,
    isEvalSupported: false,
    verbosity: 0,
  }).promise.catch((error: Error) => {
    throw new Refusal(error.name === 'PasswordException' ? 'locked-pdf' : 'bad-pdf');
  });
  if (pdf.numPages > PDF_LIMITS.pages)
    throw new Refusal('too-many-pages', { max: PDF_LIMITS.pages });

  async function pixelsOf(number: number): Promise<Raster> {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: LONGEST_SIDE / Math.max(width, height) });
    // For the screen, it would wait for frames that a hidden tab never gets.
    const pixels = await painted(
      viewport.width,
      viewport.height,
      (canvasContext) => page.render({ canvasContext, viewport, intent: 'print' }).promise,
    );
    page.cleanup();
    return pixels;
  }
  return {
    pages: pdf.numPages,
    pixelsOf: (number) => pixelsOf(number).catch(() => Promise.reject(new Refusal('bad-pdf'))),
  };
}
