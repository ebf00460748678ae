import { useEffect, useEffectEvent, useState } from 'react';
import { problem, Refusal, type Problem } from '../../../core/problem';
import type { Corners } from '../../../core/vision/perspective';
import type { Raster } from '../../../core/vision/raster';
import { likeliestBearing, positionOf, rulesFor } from '../../../core/vision/seen';
import { laidOut, type Reading } from '../../../draughts/pictures/laid';
import { isPdf } from '../../../draughts/pictures/offer';
import type { OfferedPictures } from '../../../state/pictures';
import { useSettings } from '../../../state/storage/settings';
import { mainLane } from '../../../workers/lane';
import { currentBoard } from '../offer';
import { pixelsOf } from './pixels';

/** A board that was read, with where it came from. */
export interface Found extends Reading {
  readonly file: string;
  readonly page: number | undefined;
}

/** What the reading waits for, or how it ended. */
export type Stage =
  | { readonly kind: 'reading'; readonly done: number; readonly total: number }
  | {
      readonly kind: 'pages';
      readonly file: string;
      readonly count: number;
      readonly choose: (pages: number[]) => void;
    }
  | {
      readonly kind: 'corners';
      readonly picture: Raster;
      readonly found: Corners | undefined;
      readonly place: (corners: Corners) => void;
    }
  | { readonly kind: 'over' };

interface Readings {
  readonly stage: Stage;
  readonly found: readonly Found[];
  readonly failures: readonly { readonly file: string; readonly problem: Problem }[];
}

type Report = (change: (before: Readings) => Partial<Readings>) => void;

/** Reads some files one after another. The user is asked for pages and corners on the way. */
class Reader {
  constructor(
    private readonly report: Report,
    private readonly signal: AbortSignal,
  ) {}

  async readAll({ files, corners }: OfferedPictures): Promise<void> {
    for (const [done, file] of files.entries()) {
      this.enter({ kind: 'reading', done, total: files.length });
      try {
        const count = await (isPdf(file)
          ? this.readPdf(file)
          : this.readPicture(file, files.length === 1, corners));
        if (count === 0) this.fail(file, problem('no-board'));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.fail(file, error.problem);
      }
    }
  }

  private async readPicture(file: File, isAlone: boolean, found?: Corners): Promise<number> {
    const picture = await pixelsOf(file);
    const count = found ? 0 : await this.read(file, picture);
    if (count > 0 || !isAlone) return count;
    const corners = await new Promise<Corners>((place) =>
      this.enter({ kind: 'corners', picture, found, place }),
    );
    this.enter({ kind: 'reading', done: 0, total: 1 });
    return this.read(file, picture, undefined, corners);
  }

  private async readPdf(file: File): Promise<number> {
    const pdf = await (await import('./pdf')).openPdf(file, this.signal);
    const pages =
      pdf.pages === 1
        ? [1]
        : await new Promise<number[]>((choose) =>
            this.enter({ kind: 'pages', file: file.name, count: pdf.pages, choose }),
          );
    let count = 0;
    for (const [done, page] of pages.entries()) {
      this.enter({ kind: 'reading', done, total: pages.length });
      count += await this.read(file, await pdf.pixelsOf(page), page);
    }
    return count;
  }

  private async read(
    file: File,
    picture: Raster,
    page?: number,
    corners?: Corners,
  ): Promise<number> {
    const boards = await mainLane.run('readPicture', [picture, corners], { signal: this.signal });
    const wanted = [currentBoard().rules, useSettings.getState().lessonRules];
    const more = boards.map((board): Found => {
      const rules = rulesFor(board.size, wanted);
      const bearing = likeliestBearing(board, rules);
      const laid = laidOut(board, bearing, page ? undefined : file);
      return { laid, position: positionOf(board, rules, bearing), file: file.name, page };
    });
    this.report(({ found }) => ({ found: [...found, ...more] }));
    return more.length;
  }

  private enter(stage: Stage): void {
    this.signal.throwIfAborted();
    this.report(() => ({ stage }));
  }

  private fail({ name }: File, cause: Problem): void {
    this.report(({ failures }) => ({ failures: [...failures, { file: name, problem: cause }] }));
  }
}

const NOTHING_YET: Readings = {
  stage: { kind: 'reading', done: 0, total: 1 },
  found: [],
  failures: [],
};

/** Stopping keeps what has been found. */
export function useReadings(
  offered: OfferedPictures,
): Readings & { stop: () => void; change: (index: number, found: Found[]) => void } {
  const [readings, setReadings] = useState(NOTHING_YET);
  const [isStopped, setStopped] = useState(false);
  const report: Report = (change) => setReadings((before) => ({ ...before, ...change(before) }));
  const read = useEffectEvent((signal: AbortSignal) =>
    new Reader(report, signal)
      .readAll(offered)
      .catch((error: unknown) => (signal.aborted ? undefined : Promise.reject(error)))
      .finally(() => signal.aborted || report(() => ({ stage: { kind: 'over' } }))),
  );
  useEffect(() => {
    if (isStopped) return undefined;
    const controller = new AbortController();
    void read(controller.signal);
    return () => controller.abort();
  }, [isStopped]);
  return {
    ...readings,
    ...(isStopped && { stage: { kind: 'over' } }),
    stop: () => setStopped(true),
    change: (index, others) =>
      report(({ found }) => ({ found: found.toSpliced(index, 1, ...others) })),
  };
}
