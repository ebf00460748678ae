import type { JSX } from 'react';
import { useT } from '../i18n/language';
import { dismiss, useNotices } from '../state/notices';
import { Button, IconButton } from '../ui/controls/Button';

export function Notices(): JSX.Element {
  const t = useT();
  const notices = useNotices();
  return (
    <section className="notices" aria-label={t('app.notices')} aria-live="polite">
      {notices.map((notice, i) => (
        <div key={i} className="notice">
          <span className="user-text">{notice.text}</span>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <IconButton icon="close" label={t('action.dismiss')} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </section>
  );
}
