const withThePage = { name: 'page', tags: ['$initial' as const], priority: 2 };

/** A pupil's screen comes as a few files, since each of fifty would wait its turn on a poor connection. */
export const PUPILS_GROUPS = [
  { name: 'record', test: /state\/school\/store\.ts$/, priority: 1 },
  { name: 'pupil', test: /\/(LearnScreen|PracticeScreen|WhoIsHere|RuleList)\.tsx$/ },
];

/** A game's board and its words are each too small for a request of their own. */
const match = { name: 'match', test: /\/(use-match-board\.tsx|i18n\/match\.ts)$/ };

export const PAGE_GROUPS = [withThePage, ...PUPILS_GROUPS, match];

/** Safari runs a worker's entry again if a later script imports it, so what they share stands apart. */
export const WORKER_GROUPS = [
  {
    ...withThePage,
    name: 'first-jobs',
    test: (id: string): boolean => !/\/(worker|first-jobs)\.ts$/.test(id),
  },
];
