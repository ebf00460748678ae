import { useLayoutEffect } from 'react';
import { subjectsFor, type Subject } from '../../core/lessons/syllabus';
import { makeHash } from '../../core/notation/link';
import { parseRules } from '../../core/notation/squares';
import { catching } from '../../core/problem';
import { navigate, useAddress } from '../../state/routing/address';
import { parseFlag } from '../../state/routing/params';
import { useSettings } from '../../state/storage/settings';

/** `#/lessons` named a rule step. It now opens the lesson that has the step, at its board or its exercise. */
function learnHashFor(params: URLSearchParams): string {
  const rules = params.get('rules') ?? undefined;
  const known = catching(() => parseRules(rules ?? useSettings.getState().rules)).value;
  const subjects = known ? subjectsFor(known) : [];
  const indexIn = ({ steps }: Subject): number =>
    steps.findIndex(({ id }) => id === params.get('step'));
  const subject = subjects.find((own) => indexIn(own) >= 0);
  const isTrying = parseFlag(params, 'try');
  if (!subject)
    return makeHash('learn', { rules, ...(isTrying && { lesson: 1, part: 'exercises' }) });
  // The first story begins with the starting position.
  const before = Number(!isTrying && subject.id === 'board');
  return makeHash('learn', {
    rules,
    lesson: subjects.indexOf(subject) + 1,
    part: isTrying ? 'exercises' : 'story',
    at: before + indexIn(subject) + 1,
    hand: params.get('hand') ?? undefined,
  });
}

export default function ReleasedLessons(): undefined {
  const { screen, params } = useAddress();
  useLayoutEffect(() => {
    if (screen === 'lessons') navigate(learnHashFor(params), 'replace');
  }, [screen, params]);
}
