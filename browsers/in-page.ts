// Each of these is sent to the page as text, so it can use nothing else of this file.

/** The middle of the last match, once it is in view, enabled and not covered. */
export function aimAt(selector, name) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const target = [...scope.querySelectorAll(selector)].findLast((element) => {
    const label = (element.labels?.[0] ?? element).cloneNode(true);
    for (const unspoken of label.querySelectorAll('[aria-hidden=true]')) unspoken.remove();
    const own = element.getAttribute('aria-label') ?? label.textContent;
    return element.getClientRects().length > 0 && (!name || own.trim() === name);
  });
  const what = `${selector} ${name}`;
  if (!target) throw new Error(`There is no ${what}`);
  if (target.matches(':disabled, [aria-disabled=true]')) throw new Error(`${what} is disabled`);
  target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = target.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const hit = document.elementFromPoint(...point);
  if (!(target.closest('svg') ?? target).contains(hit)) throw new Error(`${what} is covered`);
  return point;
}

/** Replaces the page with a frame of that size. */
export const showInFrame = (src, { width, height }) =>
  new Promise((loaded) => {
    const frame = Object.assign(document.createElement('iframe'), { src, width, height });
    frame.addEventListener('load', () => loaded(true));
    document.body.replaceChildren(frame);
  });

/** From the frame, if there is one. */
export const textsOf = (selector) =>
  [...(frames[0] ?? window).document.querySelectorAll(selector)]
    .filter((element) => element.getClientRects().length > 0)
    .map(
      (element) =>
        element.getAttribute('aria-label') ?? element.innerText.replace(/\s+/g, ' ').trim(),
    );

export const valuesOf = (selector) =>
  [...document.querySelectorAll(selector)].map(({ value }) => value);

/** Keeps the next download in the page, because MiniBrowser would ask where to put it. */
export function catchDownload() {
  window.caught = undefined;
  HTMLAnchorElement.prototype.click = function () {
    window.caught = this.href;
  };
}

/** The caught picture as the browser itself reads it. A blank one has one colour. */
export async function readCaughtPicture() {
  if (!window.caught) throw new Error('Nothing was downloaded');
  const bytes = new Uint8Array(await (await fetch(window.caught)).arrayBuffer());
  const image = new Image();
  image.src = window.caught;
  await image.decode();
  const { width, height } = image;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  );
  context.drawImage(image, 0, 0);
  return {
    start: String.fromCharCode(...bytes.slice(0, 4)),
    width,
    colours: new Set(new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)).size,
  };
}

/** As if chosen in the system's window, which no driver reaches. */
export function chooseFile(name, text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], name));
  const input = document.querySelector('input[type=file]');
  input.files = transfer.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}
