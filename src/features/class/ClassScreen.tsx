import { useEffect, useEffectEvent, useMemo, useState, type JSX } from 'react';
import { unpackHandIn } from '../../core/class/hand-in-link';
import { nameKey } from '../../core/class/names';
import type { Register } from '../../core/class/register';
import { isHint } from '../../core/class/steps';
import { LONGEST_NOTE } from '../../core/game/study';
import { makeHash } from '../../core/notation/link';
import { catching, type Problem } from '../../core/problem';
import { sortedBy } from '../../core/tasks/random';
import { useT } from '../../i18n/language';
import { announceReceived } from '../../sharing/result-notices';
import { useAddress } from '../../state/address';
import { usePage } from '../../state/page';
import { receive, setRoll, type Received } from '../../state/shelf/results';
import { useShelf } from '../../state/shelf/store';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Alert, ProblemAlert, Working } from '../../ui/controls/messages';
import { TextField } from '../../ui/controls/TextField';
import { useJob } from '../../workers/use-job';
import { lazyPart } from '../../ui/controls/lazy-part';
import { AT_TABLE, classPage } from './page';
import { RegisterView } from './RegisterView';
import { Tries } from './Tries';
import styles from './class.module.css';
import pages from '../../ui/layout/pages.module.css';

const Scanner = lazyPart(() => import('./Scanner'));

const lastHandedIn = ({ pupils }: Register): number => Math.max(0, ...pupils.map(({ at }) => at));

/** Stores the hand-in that the address brings. What is wrong with it, if anything. */
function useArrival(word: string | undefined): Problem | undefined {
  const t = useT();
  const handIn = useMemo(
    () => (word === undefined ? undefined : catching(() => unpackHandIn(word))),
    [word],
  );
  const announce = useEffectEvent((received: Received) => {
    if (received.id && useAddress.getState().screen === 'class')
      classPage.step({ id: received.id, handIn: undefined });
    announceReceived(t, received);
  });
  useEffect(() => {
    if (handIn?.value) void receive([handIn.value]).then(announce);
  }, [handIn]);
  return handIn?.problem;
}

export default function ClassScreen(): JSX.Element | null {
  const t = useT();
  const { page, problem } = usePage(classPage);
  const { isLoaded, results, unreadableResults } = useShelf();
  const refusal = useArrival(page.handIn);
  const [isScanning, setScanning] = useState(false);
  const registers = useMemo(() => sortedBy(results, (own) => -lastHandedIn(own)), [results]);
  const register =
    page.id === undefined ? registers[0] : registers.find(({ id }) => id === page.id);
  const { entries, pupils } = register ?? {};
  const tries = useMemo(
    () =>
      entries?.map((_, i) =>
        [...new Set(pupils!.flatMap(({ steps }) => steps[i] ?? []))].filter(
          (step) => !isHint(step),
        ),
      ),
    [entries, pupils],
  );
  const job = useJob('markTries', entries && tries && [entries, tries]);
  const marks = job.result;
  if (!isLoaded) return null;

  const pupil = pupils?.find(({ name }) => nameKey(name) === nameKey(page.pupil ?? ''));
  const [entry, steps] = [entries?.[page.at], pupil?.steps[page.at]];
  if (pupil && entry && steps?.length && marks?.[page.at])
    return (
      <Tries page={page} name={pupil.name} entry={entry} steps={steps} marks={marks[page.at]!} />
    );

  return (
    <div className={`${pages.page} ${styles.class}`}>
      <aside className="card stack">
        <h2>{t('screen.class')}</h2>
        <ul className="plain-list">
          {registers.map((own) => (
            <li key={own.id}>
              <a
                className="route-row"
                href={classPage.hashWith({
                  ...AT_TABLE,
                  id: own.id,
                  handIn: undefined,
                  offset: 0n,
                })}
                aria-current={own === register}
              >
                <span className="route-text">
                  <span className="user-text">{own.name}</span>{' '}
                  <small>{t('class.count', { count: own.pupils.length })}</small>
                </span>
              </a>
            </li>
          ))}
        </ul>
        <p className="muted">{t('class.how')}</p>
        {'mediaDevices' in navigator ? (
          <div className={`row ${styles.classActions}`}>
            <Button primary={!register} onClick={() => setScanning(true)}>
              {t('scan.title')}
            </Button>
          </div>
        ) : (
          <p className="muted">{t('scan.insecure')}</p>
        )}
        {register && (
          <TextField
            key={register.id}
            label={t('class.roll')}
            rows={4}
            limit={LONGEST_NOTE}
            value={register.roll}
            onChange={(roll) => setRoll(register.id, roll)}
          />
        )}
        <div className={`row ${styles.classActions}`}>
          <LinkButton href={makeHash('check')}>{t('class.toMarking')}</LinkButton>
        </div>
        {unreadableResults.length > 0 && <Alert>{t('class.unreadable')}</Alert>}
      </aside>
      <section className="card stack">
        <ProblemAlert problem={problem ?? refusal} />
        {!register && page.id !== undefined && <Alert>{t('class.gone')}</Alert>}
        {register && <h2 className="user-text">{register.name}</h2>}
        <Working job={job} fraction={(job.progress ?? 0) / (entries?.length ?? 1)} />
        {register && marks && (
          <RegisterView register={register} marks={marks} offset={page.offset} />
        )}
        {!register && (
          <p className="empty">{t(registers.length > 0 ? 'class.choose' : 'class.empty')}</p>
        )}
      </section>
      {isScanning && <Scanner onClose={() => setScanning(false)} />}
    </div>
  );
}
