import { classIdIn, isKind } from '../core/school/school';
import {
  Denial,
  type Exchange,
  type Replies,
  type RequestTo,
  type Route,
  type Teacher,
} from '../core/sync/api';
import {
  bearerOf,
  codesOf,
  holderFor,
  issueCards,
  replaceCards,
  seatPupils,
} from './people/passes';
import { invite, signOut, type Gate } from './people/teachers';
import { colleaguesOf, sendSet, share } from './record/members';
import { takeWork, workOf } from './record/pupils-work';
import { newsFor } from './record/teachers-news';
import { takeUploads } from './record/teachers-uploads';
import { NO_NEWS, startOf } from './record/uploads';
import type { Database } from './storage/database';
import type { DataFolder } from './storage/folder';
import { solvedInClass } from './record/rows';

/** Every route, with who may call it. `api.ts` lets nobody else through. */

export interface Site {
  readonly folder: DataFolder;
  readonly gate: Gate;
  /** Something was stored that may leave work for the chores. */
  readonly onChange: () => void;
}

interface Call extends Site {
  /** The caller's address. It keeps guessers apart, and grants nothing. */
  readonly source: string;
  readonly key: string;
}

interface Calls {
  readonly anyone: Call;
  readonly teacher: Call & { readonly db: Database; readonly teacher: Teacher };
  readonly pupil: Call & { readonly db: Database };
}

export type Handler<Name extends Route> = {
  [Who in keyof Calls]: {
    readonly who: Who;
    readonly answer: (
      call: Calls[Who],
      request: RequestTo<Name>,
    ) => Replies[Name] | Promise<Replies[Name]>;
  };
}[keyof Calls];

/** An exchange that brings nothing writes nothing, and so works on a full disk. */
const exchanging = async <Reply>(
  db: Database,
  { uploads }: Exchange,
  work: () => Reply,
): Promise<Reply> => (uploads.length > 0 ? db.write(work) : db.read(work));

async function sync(
  { db, teacher, folder, onChange }: Calls['teacher'],
  request: Exchange,
): Promise<Replies['sync']> {
  const reply = await exchanging(db, request, () => {
    const { from, isOutdated } = startOf(db, request.cursor);
    if (isOutdated) return { ...NO_NEWS, cursor: from };
    const receipt = takeUploads(db, teacher.id, request.uploads);
    const news = newsFor(
      db,
      teacher.id,
      from,
      request.uploads.map(({ key }) => key),
    );
    const pupils = receipt.taken.some((key) => key.startsWith('pupil/'))
      ? news.records.filter((record) => isKind(record, 'pupil'))
      : [];
    if (pupils.length > 0) issueCards(db, folder.cardKey(), pupils);
    return { ...receipt, ...news };
  });
  if (reply.taken.length > 0) onChange();
  return reply;
}

const work = ({ db, key }: Calls['pupil'], request: Exchange): Promise<Replies['work']> =>
  exchanging(db, request, () => {
    // Looked up here, since the pupil may have been erased while this waited its turn.
    const bearer = bearerOf(db, key);
    const { from, isOutdated } = startOf(db, request.cursor);
    const { pupil, isLate } = bearer;
    if (isOutdated) return { ...NO_NEWS, cursor: from, isLate };
    const receipt = takeWork(db, bearer, request);
    const refused = new Set(receipt.refused.map(([own]) => own));
    const sent = request.uploads.flatMap((upload) => (refused.has(upload.key) ? [] : upload.key));
    if (isLate) return { ...NO_NEWS, ...receipt, cursor: from, isLate };
    const holder = request.uploads.length === 0 ? holderFor(db, pupil) : undefined;
    return {
      ...workOf(db, pupil, from, sent),
      ...receipt,
      isLate,
      holder,
      classSolved: holder && solvedInClass(db, classIdIn(pupil)!),
    };
  });

const done = async (db: Database, change: () => void): Promise<object> =>
  db.write(change).then(() => ({}));

export const ROUTES: { readonly [Name in Route]: Handler<Name> } = {
  invitation: { who: 'anyone', answer: ({ gate }, { key }) => gate.describe(key) },
  welcome: { who: 'anyone', answer: ({ gate }, request) => gate.welcome(request) },
  'sign-in': { who: 'anyone', answer: ({ gate, source }, request) => gate.signIn(request, source) },
  'sign-out': { who: 'teacher', answer: ({ db, key }) => done(db, () => signOut(db, key)) },
  password: {
    who: 'teacher',
    answer: ({ gate, teacher }, request) => gate.changePassword(teacher, request),
  },
  invite: { who: 'teacher', answer: ({ db }) => db.write(() => ({ key: invite(db) })) },
  sync: { who: 'teacher', answer: sync },
  colleagues: {
    who: 'teacher',
    answer: ({ db, teacher }, { classId }) => colleaguesOf(db, teacher.id, classId),
  },
  share: {
    who: 'teacher',
    answer: ({ db, teacher }, request) => done(db, () => share(db, teacher.id, request)),
  },
  'send-set': {
    who: 'teacher',
    answer: ({ db, teacher }, request) => done(db, () => sendSet(db, teacher.id, request)),
  },
  cards: {
    who: 'teacher',
    answer: ({ db, folder, teacher }, { classId }) =>
      codesOf(db, folder.cardKey(), teacher.id, classId),
  },
  'replace-cards': {
    who: 'teacher',
    answer: ({ db, folder, teacher }, request) =>
      db.write(() => replaceCards(db, folder.cardKey(), teacher.id, request)),
  },
  seats: {
    who: 'teacher',
    answer: ({ db, teacher }, request) => done(db, () => seatPupils(db, teacher.id, request)),
  },
  card: {
    who: 'pupil',
    answer({ db, key }) {
      const { pupil, isLate } = bearerOf(db, key);
      if (isLate) throw new Denial('replaced-card');
      return holderFor(db, pupil);
    },
  },
  work: { who: 'pupil', answer: work },
};
