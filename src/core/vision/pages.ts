import { oneTo } from '../board/square';
import { Refusal } from '../problem';

export const PDF_LIMITS = { megabytes: 100, pages: 1000 };

/** `3, 7-9` as a print dialog reads it. Nothing at all means every page. */
export function parsePages(text: string, count: number): number[] {
  const items = text
    .replace(/\s*[-–]\s*/g, '-')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const pages = items.flatMap((item) => {
    const [, from, dash, to] = /^(\d+)(?:(-)(\d*))?$/.exec(item) ?? [];
    const [first, last] = [Number(from), Number(dash ? to || count : from)];
    if (!(first >= 1 && first <= last && last <= count))
      throw new Refusal('bad-pages', { text: item, max: count });
    return oneTo(last).slice(first - 1);
  });
  return items.length > 0 ? [...new Set(pages)] : oneTo(count);
}
