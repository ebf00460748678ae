import { useState, type JSX } from 'react';
import { DEFAULT_RULES, type RulesId } from '../../core/board/rule-sets';
import { useT } from '../../i18n/language';
import { changeSettings, chooseRules, useSettings } from '../../state/storage/settings';
import { Button, IconButton } from '../../ui/controls/Button';
import { lazyPart } from '../../ui/controls/lazy-part';
import styles from './RulesChoice.module.css';

const RulesDialog = lazyPart(() => import('./RulesDialog'));

interface Choosing {
  readonly onChosen: (rules: RulesId) => void;
}

function RulesOpener({
  onChosen,
  children,
  ...look
}: Choosing & { primary?: boolean; children: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  function choose(rules: RulesId): void {
    setOpen(false);
    onChosen(rules);
  }
  return (
    <>
      <Button {...look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <RulesDialog onChoose={choose} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Whoever has used other rules than the first has answered. */
export const useIsAskingRules = (): boolean =>
  useSettings(({ rules, wasAskedRules }) => !wasAskedRules && rules === DEFAULT_RULES);

export function RulesButton({ rules, onChosen }: Choosing & { rules: RulesId }): JSX.Element {
  const t = useT();
  return (
    <RulesOpener onChosen={onChosen}>
      {t('setup.rulesAre', { rules: t(`rules.${rules}`) })}
    </RulesOpener>
  );
}

/** Asked until it is answered or put aside. */
export function RulesQuestion({ onChosen }: Choosing): JSX.Element | false {
  const t = useT();
  const isAsking = useIsAskingRules();
  function choose(rules: RulesId): void {
    chooseRules(rules);
    onChosen(rules);
  }
  return (
    isAsking && (
      <div className={`quiet ${styles.question}`}>
        <span>
          {t('welcome.question')}{' '}
          <small className="muted">
            {t('welcome.meanwhile', { rules: t(`rules.${DEFAULT_RULES}`) })}
          </small>
        </span>
        <RulesOpener primary onChosen={choose}>
          {t('welcome.choose')}
        </RulesOpener>
        <IconButton
          icon="close"
          label={t('welcome.later')}
          onClick={() => changeSettings({ wasAskedRules: true })}
        />
      </div>
    )
  );
}
