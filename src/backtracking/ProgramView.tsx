import { useEffect, useRef, type JSX, type ReactNode } from 'react';
import { makeProgram, type Program, type Trace } from '../core/lecture/program';
import type { Moment } from '../core/tasks/walk';
import { useT } from '../i18n/language';
import { useCopy } from '../sharing/use-copy';
import { Button } from '../ui/controls/Button';
import { Alert } from '../ui/controls/messages';
import { keepRevealed } from '../ui/controls/reveal';
import '../ui/layout/layouts/search.css';
import styles from './search.module.css';

function Lit({ text, trace: { goal, hasFailed } }: { text: string; trace: Trace }): ReactNode {
  const at = text.indexOf(goal);
  if (at < 0) return text;
  return (
    <>
      {text.slice(0, at)}
      <mark aria-current="step" data-failed={hasFailed || undefined}>
        {goal}
      </mark>
      {text.slice(at + goal.length)}
    </>
  );
}

interface ProgramViewProps {
  readonly program: Program;
  readonly moment: Moment;
  /** More of what the program keeps. */
  readonly children?: ReactNode;
}

/** A program with its current goal lit, and the values of that goal's variables. */
export function ProgramView({ program, moment, children }: ProgramViewProps): JSX.Element {
  const t = useT();
  const code = useRef<HTMLPreElement>(null);
  const { isCopied, isRefused, copy } = useCopy(makeProgram(program), () =>
    getSelection()?.selectAllChildren(code.current!),
  );
  const trace = program.trace(moment);
  useEffect(() => {
    const lit = code.current?.querySelector('mark');
    return lit ? keepRevealed(lit, 40) : undefined;
  }, [trace.goal]);
  return (
    <section className={`card ${styles.program} projected`} aria-label={t('watch.program')}>
      <div className={`spread ${styles.viewHead}`}>
        <h2 className="subheading">{t('watch.program')}</h2>
        <Button className="link-button" aria-live="polite" onClick={copy}>
          {t(isCopied ? 'share.copied' : 'share.copy')}
        </Button>
      </div>
      {isRefused && <Alert>{t('share.notCopied')}</Alert>}
      <pre
        ref={code}
        className={`scrolls code ${styles.listing}`}
        role="group"
        aria-label={t('watch.source')}
        tabIndex={0}
      >
        <Lit text={makeProgram(program)} trace={trace} />
      </pre>
      <div
        className={`${styles.values} code`}
        role="group"
        aria-label={t('watch.values')}
        tabIndex={0}
      >
        {trace.hasFailed && <b>{t('watch.fails')}</b>}
        {Object.entries(trace.values).map(([name, value]) => (
          <span key={name}>
            <var>{name}</var>
            {` = ${value} `}
          </span>
        ))}
      </div>
      {children}
    </section>
  );
}
