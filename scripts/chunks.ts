const withThePage = { name: 'page', tags: ['$initial' as const], priority: 2 };

/** A pupil's screen comes as a few files, since each of fifty would wait its turn on a poor connection. */
export const PUPILS_GROUPS = [
  { name: 'record', test: /state\/school\/store\.ts$/, priority: 1 },
  { name: 'pupil', test: /\/(LearnScreen|PracticeScreen|WhoIsHere|RuleList)\.tsx$/ },
];

/**
 * What several screens share would be a hundred files of a few lines each. A group takes along whatever its
 * modules import, unless an earlier group has that.
 */
const SHARED_GROUPS = [
  { name: 'replay', test: /\/(GlidingJourney|OtherCaptures)\.tsx$/ },
  {
    name: 'parts',
    test: /src\/(ui\/|draughts\/(view|match)\/|state\/routing\/|i18n\/[\w-]+\.ts$)|\/(sets|save-notices)\.ts$/,
    minShareCount: 2,
  },
  { name: 'server', test: /state\/sync\/(schedule|cards)\.ts$/ },
  {
    name: 'teaching',
    test: /src\/(saving|sharing|state\/school|core\/school|draughts\/(classes|sets|plans))\//,
    minShareCount: 2,
  },
];

export const PAGE_GROUPS = [withThePage, ...PUPILS_GROUPS, ...SHARED_GROUPS];

/** Safari runs a worker's entry again if a later script imports it, so what they share stands apart. */
export const WORKER_GROUPS = [
  {
    ...withThePage,
    name: 'first-jobs',
    test: (id: string): boolean => !/\/(worker|first-jobs)\.ts$/.test(id),
  },
];
