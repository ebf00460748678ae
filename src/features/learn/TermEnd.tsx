import { useState, type JSX } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { type Term } from '../../core/lessons/syllabus';
import { LONGEST_NAME } from '../../core/school/names';
import { trailOf } from '../../core/school/progress';
import { UNTOUCHED } from '../../draughts/exercise/tried';
import { WorkersPictures } from '../../draughts/pupil/PupilPicture';
import finish from '../../draughts/pupil/finish.module.css';
import { termAward, Certificates } from '../../draughts/pupil/Certificates';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { useT } from '../../i18n/language';
import { useWholeSchool } from '../../state/school/store';
import { changeTrail, signByCertificate, nameOfWorkers, useWorkers } from '../../state/school/work';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Form } from '../../ui/controls/Form';
import { TextField } from '../../ui/controls/TextField';
import { goTo, hashOf, learnPage, type LearnPage } from './page';
import { passOf, useForms } from './standing';
import { TermTest } from './TermTest';

interface TermEndProps {
  readonly page: LearnPage;
  readonly course: readonly Lesson[];
  readonly term: Term;
}

/** A pair shares a tablet, but not a test. */
function WhoTakesIt({ onChoose }: { onChoose: (pupil: string) => void }): JSX.Element {
  const [t, workers] = [useT(), useWorkers()];
  return (
    <section className={`card stack ${finish.finish}`}>
      <p className="headline">{t('test.who')}</p>
      <p>{t('test.alone')}</p>
      <div className="row">
        {workers.map((worker) => (
          <Button key={worker.id} main onClick={() => onChoose(worker.id)}>
            <WorkersPictures only={[worker]} />
            <span className="one-line">{nameOfWorkers(t, [worker])}</span>
          </Button>
        ))}
      </div>
    </section>
  );
}

/** A term's test, and the certificate of whoever has passed it. */
export function TermEnd({ page, course, term }: TermEndProps): JSX.Element {
  const { rules, part } = page;
  const t = useT(rules);
  const [school, workers, forms] = [useWholeSchool(), useWorkers(), useForms(course, term)];
  const signatureOf = (pupil: string): string => trailOf(school, pupil, rules).signature;
  const [chosen, setChosen] = useState<string>();
  const partner = workers[1];
  const taker = partner ? workers.find(({ id }) => id === chosen) : workers[0];
  const awards = (taker ? [taker] : workers).flatMap(({ id, name }) => {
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
  const { id, name } = workers[0]!;
  const title = t('learn.testOf', { term });

  function choose(pupil?: string): void {
    setChosen(pupil);
    learnPage.step({ at: undefined, take: undefined, tried: UNTOUCHED });
  }
  return (
    <>
      <PupilBar title={title} worker={taker} onLeave={() => goTo()} />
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
          <LinkButton href={hashOf({ term, part: 'test' })}>{title}</LinkButton>
        </Certificates>
      ) : taker ? (
        <TermTest
          page={page}
          course={course}
          term={term}
          taker={taker}
          hasPassed={awards.length > 0}
          onHandOver={partner && (() => choose())}
        />
      ) : (
        <WhoTakesIt onChoose={choose} />
      )}
    </>
  );
}
