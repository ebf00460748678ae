import type { Square } from '../../core/board/square';
import { isLongest } from '../../core/game/referee';
import { useHopPlayer, type Player } from '../../ui/player/use-player';
import { presentPage, type PresentPage } from './page';
import type { Show } from './use-show';

/** Where each press of the clicker leads. */
interface Steering {
  readonly player: Player<number>;
  readonly isLast: boolean;
  /** The class has voted for a capture that is not the longest. */
  readonly isAstray: boolean;
  readonly forward: () => void;
  readonly back: () => void;
  readonly turnRoute: (offset: 1 | -1) => void;
  readonly choose: (choice: Square) => void;
  readonly reveal: () => void;
}

const { step } = presentPage;

/** `onTurn` goes to the next position or the one before. */
export function useSteering(
  { study, prepared, answer, mistakes, isCapture, slides, route, routeCount, isOffRoute }: Show,
  page: PresentPage,
  onTurn: (offset: 1 | -1) => void,
): Steering {
  /** Going back to a fork takes its vote back, so that the best way is played from there. */
  function showSlide(number: number): void {
    const fork = slides
      .slice(number)
      .find(({ after }) => after && after.length < page.voted.length);
    step({ slide: number, idea: undefined, voted: fork?.after ?? page.voted });
  }
  const player = useHopPlayer({
    last: prepared ? slides.length - 1 : 0,
    subject: slides,
    hop: page.slide,
    onHop: showSlide,
  });
  const { part, hops, after = [] } = slides[player.frame]!;
  const answerAt = slides.findIndex((own) => own.part === mistakes.length);
  const isLast = player.frame === slides.length - 1;
  const isInMistake = hops > 0 && part < mistakes.length;
  const path = (isInMistake ? mistakes[part]! : answer).line[0]?.replay.path;
  const isAstray =
    isCapture && !!path && !isLongest(study.position, path, prepared!.solved.summary);
  // A clicker has two buttons, and a lone position has nothing else to turn to.
  const walksRoutes = page.source.kind === 'single';

  function forward(): void {
    // Presses that come before the answer are kept, not lost.
    if (!prepared) step({ slide: page.slide + 1 });
    // After a vote for another way, the class has yet to see this one.
    else if (isLast && (isAstray || (walksRoutes && isOffRoute)))
      step({ voted: [], slide: answerAt + 1 });
    else if (isLast && walksRoutes && route + 1 < routeCount)
      step({ voted: [], slide: answerAt + 1, route: route + 1 });
    else if (isLast) onTurn(1);
    else player.step('next');
  }

  function back(): void {
    if (walksRoutes && route > 0 && player.frame <= answerAt + 1)
      step({ voted: [], slide: player.frame === 0 ? 0 : Infinity, route: route - 1 });
    else if (player.frame === 0) onTurn(-1);
    else player.step('previous');
  }

  return {
    player,
    isLast,
    isAstray,
    forward,
    back,
    turnRoute: (offset) =>
      step({ slide: 0, voted: [], route: (route + offset + routeCount) % routeCount }),
    choose: (choice) => step({ voted: [...after, choice], slide: player.frame + 1 }),
    reveal: () =>
      step({
        isRevealed: !page.isRevealed,
        ...((isAstray || isInMistake) && !page.isRevealed && { voted: [], slide: answerAt }),
      }),
  };
}
