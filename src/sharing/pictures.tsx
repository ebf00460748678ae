import type { JSX } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Drawing } from '../ui/board/Drawing';
import { viewBoxOf } from '../ui/board/geometry';
import type { Scene } from '../ui/board/scene';

interface Still {
  readonly scene: Scene;
  readonly title: string;
  /** A moment between two hops. */
  readonly progress?: number;
}

const SIDE = 640;
const PADDING = 12;
const TITLE_HEIGHT = 40;
const TITLE_LETTERS = 48;

/** XML cannot hold control characters or half a surrogate pair, escaped or not. */
const xmlSafe = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');

function Sheet({ scene, title, progress }: Still): JSX.Element {
  const top = title ? TITLE_HEIGHT : PADDING;
  const board = SIDE - PADDING;
  return (
    <svg
      width={SIDE}
      height={board + top}
      viewBox={`0 0 ${SIDE} ${board + top}`}
      fontFamily="Inter, system-ui, Arial, sans-serif"
    >
      <rect width="100%" height="100%" fill="var(--paper)" />
      {title && (
        <text
          x={SIDE / 2}
          y={27}
          textAnchor="middle"
          fontSize={Math.min(20, (20 * TITLE_LETTERS) / title.length)}
          fontWeight={600}
          fill="var(--black-top)"
        >
          {xmlSafe(title)}
        </text>
      )}
      <svg y={top} width={board} height={board} viewBox={viewBoxOf(scene)} overflow="visible">
        <Drawing scene={scene} progress={progress} />
      </svg>
    </svg>
  );
}

/** The board's own drawing as a file that stands alone: its colour variables are filled in. */
export function makeSvg(still: Still): string {
  const host = document.body.appendChild(document.createElement('div'));
  host.dataset.exported = '';
  const root = createRoot(host);
  flushSync(() => root.render(<Sheet {...still} />));
  const colours = getComputedStyle(host);
  for (const attribute of [...host.querySelectorAll('*')].flatMap((element) => [
    ...element.attributes,
  ])) {
    const variable = /^var\((.+)\)$/.exec(attribute.value)?.[1];
    if (variable) attribute.value = colours.getPropertyValue(variable).trim();
  }
  const text = new XMLSerializer().serializeToString(host.firstChild!);
  root.unmount();
  host.remove();
  return text;
}

export async function paint(still: Still, scale: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(makeSvg(still))}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [
    Math.round(image.width * scale),
    Math.round(image.height * scale),
  ];
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}
