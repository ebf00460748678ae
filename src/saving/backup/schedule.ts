import type { ScreenId } from '../../core/notation/link';
import type { BackupLog } from '../../state/storage/backup-log';

/** A class's hand-ins come one after another, and should make one download. */
export const QUIET = 60_000;
export const LEAST_BETWEEN = 15 * 60_000;

/** How long to wait before a backup is downloaded, if one is owed. A time in the future is a clock's mistake. */
export function waitForDownload(log: BackupLog, now: number): number | undefined {
  if (log.workCameAt === 0 || !log.wantsDownloads) return undefined;
  const left = (since: number, span: number): number => (since > now ? 0 : since + span - now);
  return Math.max(0, left(log.workCameAt, QUIET), left(log.downloadedAt, LEAST_BETWEEN));
}

/** A download must not interrupt a lesson, or come while a pupil has the device. */
export const isAtDesk = (screen: ScreenId, hasOpenRoom: boolean): boolean =>
  screen === 'live' ? !hasOpenRoom : ['today', 'class', 'sets', 'course'].includes(screen);
