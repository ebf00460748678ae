const withThePage = { name: 'page', tags: ['$initial' as const], priority: 2 };

/** A pupil's screen comes as a few files, since each of fifty would wait its turn on a poor connection. */
export const PUPILS_GROUPS = [
  { name: 'record', test: /state\/school\/store\.ts$/, priority: 1 },
  { name: 'pupil', test: /\/(LearnScreen|PracticeScreen|WhoIsHere|RuleList)\.tsx$/ },
];

export const PAGE_GROUPS = [withThePage, ...PUPILS_GROUPS];

/** Safari runs a worker's entry again if a later script imports it, so what they share stands apart. */
export const WORKER_GROUPS = [
  {
    ...withThePage,
    name: 'first-jobs',
    test: (id: string): boolean => !/\/(worker|first-jobs)\.ts$/.test(id),
  },
];
