const KEEP_URL_FOR = 60_000;
const LONGEST_NAME = 60;

/** `title` may be anything that a user typed. */
export function download(content: Blob | string, title: string, extension: string): void {
  const name =
    title
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
      .slice(0, LONGEST_NAME)
      .replace(/^-|-$/g, '') || 'dama';
  const link = document.createElement('a');
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.download = `${name}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_FOR);
}

/** Not `toBlob`, which waits for an idle moment and can take seconds to find one. */
export function downloadPng(canvas: HTMLCanvasElement, title: string): void {
  const bytes = Uint8Array.from(atob(canvas.toDataURL().split(',')[1]!), (byte) =>
    byte.charCodeAt(0),
  );
  download(new Blob([bytes], { type: 'image/png' }), title, 'png');
}
