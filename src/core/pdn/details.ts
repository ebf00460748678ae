import { type Colour } from '../board/piece';
import type { Study, Tag } from '../game/study';
import { makeResult, statedOutcome, type Outcome } from './result';
import { NUMBERED, playerOf, playersOf, tagValue, titleOf, withTag } from './tags';

/** What a game's tags say of who played it, where and when, and how it ended. */
export interface Details extends Readonly<Record<Colour | 'event' | 'date', string>> {
  readonly result: Outcome | undefined;
}

export const detailsOf = ({
  tags,
  position: { rules },
}: Pick<Study, 'tags' | 'position'>): Details => ({
  white: playerOf(tags, 'white'),
  black: playerOf(tags, 'black'),
  event: tagValue(tags, 'event'),
  date: tagValue(tags, 'date').replace(/^\?{4}.*|(?:[-./]\?*)+$/, ''),
  result: statedOutcome(tags, rules),
});

const DATE = /^(\d{4})(?:[-./](0?[1-9]|1[0-2]))?(?:[-./](0?[1-9]|[12]\d|3[01]))?$/;

/** Or empty. The year comes first, since 05-03 is March in one country and May in another. */
export const isDate = (typed: string): boolean => typed.trim() === '' || DATE.test(typed.trim());

/** PDN writes 2026.03.?? for a month. */
function makeDate(typed: string): string {
  const [, year, ...rest] = DATE.exec(typed) ?? [];
  return year
    ? [year, ...rest.map((part?: string) => part?.padStart(2, '0') ?? '??')].join('.')
    : typed;
}

/** A name that changes leaves P1 or P2 too. The tag stays, since it says whose score comes first. */
function blanked(tags: readonly Tag[], field: keyof Details): Tag[] {
  const numbered = field === 'white' || field === 'black' ? NUMBERED[field] : undefined;
  return tags.map(([name, value]) => [name, name.toLowerCase() === numbered ? '' : value]);
}

/** Only what differs is written, so another program's way to say the rest is kept. */
export function withDetails(study: Study, details: Details): Study {
  const { rules } = study.position;
  const before = detailsOf(study);
  const values = [
    ['event', 'Event', details.event.trim()],
    ['date', 'Date', makeDate(details.date.trim())],
    ['white', 'White', details.white.trim()],
    ['black', 'Black', details.black.trim()],
    ['result', 'Result', details.result ? makeResult(details.result, study.tags, rules) : ''],
  ] as const;
  const tags = values
    .filter(([field]) => details[field] !== before[field])
    .reduce(
      (own, [field, name, value]) =>
        value
          ? withTag(blanked(own, field), name, value)
          : blanked(own, field).filter(([other]) => other.toLowerCase() !== field),
      study.tags,
    );
  // The title is written as the event, so it follows the event, and the players where it named them.
  const isOwnTitle =
    details.event === before.event && ![playersOf(study.tags, rules), ''].includes(study.title);
  return { ...study, tags, title: isOwnTitle ? study.title : titleOf(tags, rules) };
}
