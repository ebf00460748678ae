import { strFromU8, strToU8 } from 'fflate';
import PostalMime from 'postal-mime';
import type { Archive } from '../core/school/archive';
import { findHandIns } from '../core/school/inbox';
import { mainLine } from '../core/game/study';
import { hashOfList, listsIn, screenAsked } from '../core/lecture/pasted';
import type { ScreenId } from '../core/notation/link';
import { isBackup } from '../core/notation/text';
import { playersOf } from '../core/pdn/tags';
import { catching, type Problem } from '../core/problem';
import { decodeText } from '../core/reader/encoding';
import { readPausing, type ReadOptions } from '../core/reader/read';
import type { Complaint, Reading, RulesTold } from '../core/reader/reading';
import type { Entry, PositionSet } from '../core/sets/entry';
import type { SetItem } from '../core/sets/exhibit';
import { makeStudyEntry } from '../core/sets/study-entry';
import { awaited, type Job } from './job';

/** A position or game that belongs to no set, with what a list shows of it. */
export interface Listed {
  readonly entry: Entry;
  readonly players: string;
  readonly moves: number;
}

export interface QuotedComplaint extends Complaint {
  /** The line at fault: before the place, at it, and after it. */
  readonly quote: readonly [string, string, string];
  /** Otherwise it is of an attachment, and its offsets mean nothing in the text on screen. */
  readonly isInText: boolean;
}

export interface Complaints {
  readonly first: QuotedComplaint[];
  count: number;
  unlisted: number;
}

export interface Imported {
  readonly listed: readonly Listed[];
  readonly sets: readonly PositionSet<SetItem>[];
  readonly archives: readonly Archive[];
  readonly links: readonly { readonly hash: string; readonly isEmpty: boolean }[];
  readonly told: RulesTold | undefined;
  readonly complaints: Readonly<Record<Complaint['kind'], Complaints>>;
}

export interface Offered {
  readonly text: string;
  readonly options: ReadOptions;
  /** The screen that it was pasted on. */
  readonly screen: ScreenId;
}

const MOST_LISTED = 100;
const CONTEXT = 24;

function quoteOf(text: string, { offset, text: fault }: Problem): QuotedComplaint['quote'] {
  const end = offset + (text.startsWith(fault, offset) ? fault.length || 1 : 1);
  return [
    text
      .slice(Math.max(0, offset - CONTEXT), offset)
      .split(/[\r\n]/)
      .at(-1)!,
    text.slice(offset, end),
    text.slice(end, end + CONTEXT).split(/[\r\n]/)[0]!,
  ];
}

/** A text with hand-ins is a letter, whose other words are not meant as positions. */
function* readingsOf({ text, options, screen }: Offered): Generator<Reading | void, void> {
  // A backup's notes may quote anything.
  if (isBackup(text)) return yield* readPausing(text, options);
  const lists = listsIn(text, screen);
  const prefers = (lists.length > 0 && screenAsked(text)) || screen;
  for (const list of lists) {
    const { value: hash, problem: cause } = catching(() => hashOfList(list, prefers));
    yield cause ? { kind: 'skipped', problem: cause } : { kind: 'link', hash, isEmpty: true };
  }
  if (lists.length > 0) return;
  let hasHandIns = false;
  for (const { offset, handIn } of findHandIns(text)) {
    hasHandIns = true;
    const line = handIn.problem && text.slice(0, offset).split('\n').length;
    yield handIn.problem
      ? {
          kind: 'skipped',
          problem: { ...handIn.problem, offset },
          place: { line: line!, column: offset - text.lastIndexOf('\n', offset) },
        }
      : { kind: 'archive', archive: { records: [], deliveries: [handIn.value], marking: [] } };
    yield undefined;
  }
  if (!hasHandIns) yield* readPausing(text, options);
}

/** An e-mail's body and the texts that are attached to it. Any other text stands for itself. */
function* textsIn(text: string): Job<string[], undefined> {
  if (!/^content-(type|transfer-encoding):/im.test(text) || isBackup(text)) return [text];
  const {
    text: body,
    html,
    attachments,
  } = yield* awaited(
    PostalMime.parse(text, { attachmentEncoding: 'arraybuffer', rfc822Attachments: true }),
  );
  const attached = attachments.filter(({ mimeType }) => !/^(image|audio|video)\//.test(mimeType));
  const inner: string[] = [];
  for (const { content } of attached) {
    const bytes = typeof content === 'string' ? strToU8(content) : new Uint8Array(content);
    // What is no text stays as it came, so that the reader says so.
    const file = yield* awaited(decodeText(bytes).catch(() => ({ text: strFromU8(bytes) })));
    inner.push(...(yield* textsIn(file.text)));
  }
  const words = [body, html].join('\n');
  // With files attached, the words beside them are only a letter.
  return inner.length > 0 && findHandIns(words).next().done
    ? inner
    : [body && !findHandIns(body).next().done ? body : words, ...inner];
}

function* importText(offered: Offered): Job<Imported, undefined> {
  const [listed, sets, links]: [Listed[], PositionSet<SetItem>[], Imported['links'][number][]] = [
    [],
    [],
    [],
  ];
  const none = (): Complaints => ({ first: [], count: 0, unlisted: 0 });
  const complaints = { skipped: none(), cut: none(), note: none() };
  const archives: Archive[] = [];
  let told: RulesTold | undefined;
  const texts = yield* textsIn(offered.text);
  const readings = function* (): Generator<[string, Reading | void], void> {
    for (const text of texts)
      for (const reading of readingsOf({ ...offered, text })) yield [text, reading];
  };
  for (const [text, reading] of readings()) {
    if (!reading) yield () => undefined;
    else if (reading.kind === 'set') sets.push(reading.set);
    else if (reading.kind === 'archive') archives.push(reading.archive);
    else if (reading.kind === 'link') links.push(reading);
    else if (reading.kind === 'rules') told = reading;
    else if (reading.kind === 'study') {
      const { tags, moves, position } = reading.study;
      listed.push({
        entry: makeStudyEntry(reading.study),
        players: playersOf(tags, position.rules),
        moves: mainLine(moves).length,
      });
      yield () => undefined;
    } else {
      const own = complaints[reading.kind];
      own.count += reading.repeats ?? 1;
      if (own.first.length < MOST_LISTED)
        own.first.push({
          ...reading,
          quote: quoteOf(text, reading.problem),
          isInText: text === offered.text,
        });
      else own.unlisted += reading.repeats ?? 1;
    }
  }
  return { listed, sets, archives, links, told, complaints };
}

/** Each text is read on its own, since each may be under other rules. A blank one gives nothing. */
export function* importTexts(texts: readonly Offered[]): Job<(Imported | undefined)[], undefined> {
  const all: (Imported | undefined)[] = [];
  for (const offered of texts)
    all.push(offered.text.trim() ? yield* importText(offered) : undefined);
  return all;
}
