import { useMemo, type JSX, type ReactNode } from 'react';
import { encode } from 'uqr';
import { useT } from '../i18n/language';

/** A denser code is more than a tablet's camera reads from a projector. */
export const MOST_CHARACTERS = 1500;

export function QrCode({
  link,
  most = MOST_CHARACTERS,
  fallback,
}: {
  link: string;
  most?: number;
  fallback?: ReactNode;
}): JSX.Element {
  const t = useT();
  const code = useMemo(
    () => (link.length > most ? undefined : encode(link, { ecc: 'L', border: 4 })),
    [link, most],
  );
  if (!code) return <>{fallback}</>;
  const modules = code.data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1Z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label={t('share.qr')}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={modules.join('')} fill="#000" />
    </svg>
  );
}
