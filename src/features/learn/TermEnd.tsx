import type { JSX } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { type Term } from '../../core/lessons/syllabus';
import { LONGEST_NAME } from '../../core/school/names';
import { trailOf } from '../../core/school/progress';
import { termAward, Certificates } from '../../draughts/pupil/Certificates';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { useT } from '../../i18n/language';
import { useWholeSchool } from '../../state/school/store';
import { changeTrail, signByCertificate, nameOfWorkers, useWorkers } from '../../state/school/work';
import { LinkButton } from '../../ui/controls/Button';
import { Form } from '../../ui/controls/Form';
import { TextField } from '../../ui/controls/TextField';
import { goTo, hashOf, type LearnPage } from './page';
import { passOf, useForms } from './standing';
import { TermTest } from './TermTest';

interface TermEndProps {
  readonly page: LearnPage;
  readonly course: readonly Lesson[];
  readonly term: Term;
}

/** A term's test, and the certificate of whoever has passed it. */
export function TermEnd({ page, course, term }: TermEndProps): JSX.Element {
  const { rules, part } = page;
  const t = useT(rules);
  const [school, workers, forms] = [useWholeSchool(), useWorkers(), useForms(course, term)];
  const signatureOf = (pupil: string): string => trailOf(school, pupil, rules).signature;
  const awards = workers.flatMap(({ id, name }) => {
    const pass = passOf(school, id, rules, term, forms);
    if (!pass) return [];
    return termAward(
      t,
      signatureOf(id).trim() || nameOfWorkers(t, [{ id, name }]),
      rules,
      term,
      pass,
    );
  });
  const [{ id, name }, partner] = [workers[0]!, workers[1]];
  return (
    <>
      <PupilBar title={t('learn.testOf', { term })} onLeave={() => goTo()} />
      {part === 'certificate' && awards.length > 0 ? (
        <Certificates awards={awards}>
          {!partner && (
            <Form className={undefined} onSubmit={signByCertificate}>
              <TextField
                isBare
                label={t('handIn.name')}
                value={signatureOf(id) || name}
                limit={LONGEST_NAME}
                onChange={(signature) => changeTrail(rules, () => ({ signature }))}
                onLeave={signByCertificate}
              />
            </Form>
          )}
          <LinkButton href={hashOf({ term, part: 'test' })}>
            {t('learn.testOf', { term })}
          </LinkButton>
        </Certificates>
      ) : (
        <TermTest page={page} course={course} term={term} hasPassed={awards.length > 0} />
      )}
    </>
  );
}
