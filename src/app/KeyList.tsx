import type { JSX } from 'react';
import { useT } from '../i18n/language';
import type { Translate } from '../i18n/translate';
import { boundActions } from '../ui/actions/keys';
import { ACTIONS } from '../ui/actions/table';
import styles from './KeyList.module.css';

const SIGNS: Readonly<Record<string, string | undefined>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

const MODIFIER = /Mac|iPad|iPhone/.test(navigator.userAgent) ? '⌘' : 'Ctrl+';

function nameOfKey(t: Translate, key: string): string {
  if (key === ' ') return t('key.space');
  const name = SIGNS[key] ?? key.replace('mod+', MODIFIER).replace('shift+', 'Shift+');
  return name.replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

/** The keys that do something on this screen. */
export function KeyList(): JSX.Element {
  const t = useT();
  return (
    <dl className={styles.keys}>
      {boundActions().map(({ id, keys }) => {
        const action = ACTIONS[id];
        const names =
          'how' in action ? [t(action.how)] : [...new Set(keys.map((key) => nameOfKey(t, key)))];
        return (
          names.length > 0 && (
            <div key={id}>
              <dt>
                {names.map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}
              </dt>
              <dd>{t(action.label)}</dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
