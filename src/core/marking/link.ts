import type { Position } from '../board/position';
import { makeFen } from '../notation/fen';
import { makeHash, type Query } from '../notation/link';
import { Refusal } from '../problem';
import { isUnread, unread, UNREAD_CAUSES, type Given, type Reply } from './reply';

/** Browsers refuse addresses some way past this. */
const LONGEST_ANSWER = 60_000;
const EMPTY = 'none';

/** Only signs that an address leaves as they are, since brackets and slashes would treble its length. */
const makeSolution = ({ end, left, landings }: Given): string =>
  [end, left.join(), landings.join()].join(':').replaceAll('/', '.');

const SPOT = /^-?\d{1,9}\.-?\d{1,9}$/;

function parseSolution(text: string): Given {
  const parts = text.split(':').map((part) => (part ? part.split(',') : []));
  if (
    parts.length !== 3 ||
    parts[0]!.length !== 1 ||
    !parts.flat().every((spot) => SPOT.test(spot))
  )
    throw new Refusal('bad-link');
  const [end, left, landings] = parts.map((spots) =>
    spots.map((spot) => spot.split('.').map(Number).join('/')),
  );
  return { end: end![0]!, left: left!, landings: landings! };
}

export function replyQuery(reply: Reply | undefined): Query {
  if (!reply) return {};
  if (isUnread(reply)) return { unread: reply.cause, text: reply.text };
  const answer = reply.map(makeSolution).join(' ') || EMPTY;
  return answer.length > LONGEST_ANSWER ? replyQuery(unread('too-long')) : { answer };
}

export function parseReplyQuery(params: URLSearchParams): Reply | undefined {
  const answer = params.get('answer');
  if (answer !== null) return answer === EMPTY ? [] : answer.split(' ').map(parseSolution);
  const cause = UNREAD_CAUSES.find((name) => name === params.get('unread'));
  return cause && unread(cause, params.get('text') ?? '');
}

export const testQuery = (position: Position): Query => ({
  size: position.size,
  fen: makeFen(position),
});

export const hashOfReply = (position: Position, reply: Reply | undefined, title = ''): string =>
  makeHash('check', { ...testQuery(position), ...replyQuery(reply), title });
