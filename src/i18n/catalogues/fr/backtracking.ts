import type { Translation } from '../../translate';
import type english from '../en/backtracking';

export default {
  'queens.size': 'Reines (N)',
  'queens.tool.queen': 'Reine',
  'queens.tool.mark': 'L’une d’elles',
  'queens.tab.place': 'Placer',
  'queens.tab.watch': 'Observer',
  'queens.tab.race': 'Course',
  'queens.tab.all': 'Solutions',
  'queens.example.six': 'Six reines',
  'queens.example.a1': 'Une reine en a1',
  'queens.example.corners': 'Une reine dans un coin',
  'queens.example.million': 'Un million de reines',
  'queens.about':
    'Deux reines ne doivent jamais partager une rangée, une colonne ou une diagonale. Les points montrent les cases attaquées.',
  'queens.begin':
    'Clique sur des cases pour placer des reines, sans qu’aucune n’en attaque une autre.',
  'queens.safe': 'Aucun conflit pour l’instant.',
  'queens.solved': 'Résolu ! Aucune reine n’en attaque une autre.',
  'queens.placed': 'Reines : {placed} sur {size}',
  'queens.complete': 'Compléter l’échiquier',
  'queens.backToMine': 'Revoir mes reines',
  'queens.completed': 'Voici une solution qui garde tes reines.',
  'queens.impossible': 'Impossible : cet échiquier ne peut pas être complété.',
  'queens.stopped': 'Arrêté. On ne sait pas si cet échiquier peut être complété.',
  'queens.strategy': 'Stratégie',
  'queens.strategy.pairs': 'Paires',
  'queens.strategy.permutations': 'Permutations',
  'queens.strategy.domains': 'Domaines',
  'queens.event.start': 'L’échiquier est vide. Appuie sur Lecture, ou avance pas à pas.',
  'queens.event.try': 'On essaie {square}.',
  'queens.event.conflict': 'Conflit : {square} et {other} s’attaquent.',
  'queens.event.place': 'On place une reine en {square}.',
  'queens.event.take-back': 'On retire {square}.',
  'queens.event.solved': 'Une solution ! Aucune reine n’en attaque une autre.',
  'queens.keeps.columns': 'Colonnes x',
  'queens.keeps.rows': 'Rangées y',
  'queens.keeps.rising': 'u = x − y',
  'queens.keeps.falling': 'v = x + y',
  'queens.race.caption':
    'Les trois essaient au même rythme. Laquelle trouve une solution la première ?',
  'queens.race.why':
    'Permutations ne voit un conflit qu’une fois la liste complète. Les deux autres abandonnent aussitôt un mauvais début, avec tout ce qui le suivrait.',
  'queens.chart':
    'Reines essayées pour trouver toutes les solutions, quand N grandit. Chaque ligne vaut dix fois celle du dessous.',
  'queens.table': 'Les chiffres',
  'queens.solutions': { one: '{count} solution', other: '{count} solutions' },
  'queens.solutionsAtLeast': {
    one: 'Au moins {count} solution',
    other: 'Au moins {count} solutions',
  },
  'queens.classes': '{classes} à symétrie près',
  'queens.onePerClass': 'Une par classe de symétrie',
  'queens.galleryCaption':
    'Choisis une solution. Fixe des reines ou marque des cases pour réduire la liste.',
  'queens.tooLargeToCount': 'Les solutions sont comptées jusqu’à N = {max}.',
  'queens.plot': 'Une solution pour N = {size}, avec un point par reine.',
  'queens.plotNote':
    'Une formule donne cette solution sans aucune recherche. Jusqu’à {max}, les échiquiers s’explorent à la main.',
  'queens.idea.pairs':
    'Tient une liste de paires X/Y, et teste chaque nouvelle reine contre toutes celles déjà placées.',
  'queens.idea.permutations':
    'Construit une permutation complète des rangées, et ne teste ses diagonales qu’ensuite.',
  'queens.idea.domains':
    'Tient la liste des rangées et diagonales libres, et raye celles que chaque reine utilise.',
  'queens.ignored':
    'Cette recherche part d’un échiquier vide, sans les reines ni les marques posées à la main.',
  'queens.missesMarks':
    'Aucune reine n’en attaque une autre, mais aucune n’est sur une case marquée ({squares}).',
  'queens.impossibleMarks':
    'Impossible : cet échiquier ne peut pas être complété avec une reine sur une case marquée ({squares}).',
  'queens.pasteHint': 'Pour vérifier une réponse, colle-la : [2,4,1,3] ou [1/2,2/4,3/1,4/3].',
  'queens.n': 'N = {size}',
  'queens.list.try':
    'On essaie {square} : la rangée {row} entre dans la liste, et les reines suivantes se décalent à droite.',
  'queens.list.take-back':
    'On retire {square} : la rangée {row} sort de la liste, et les reines suivantes se décalent à gauche.',

  'knight.tab.explore': 'À la main',
  'knight.tab.paths': 'Chemins',
  'knight.tab.watch': 'Observer',
  'knight.tab.tour': 'Tour',
  'knight.example.row': 'De b1 à la rangée 8 par e4',
  'knight.example.corners': 'D’un coin à l’autre',
  'knight.about':
    'Un cavalier saute de deux cases dans un sens et d’une case sur le côté. Clique sur un point pour y sauter.',
  'knight.begin': 'Clique sur une case pour voir où un cavalier peut sauter de là.',
  'knight.reaches': 'De {from}, le cavalier atteint {squares}.',
  'knight.stuck': 'De {from}, le cavalier n’a aucun saut.',
  'knight.notAJump': 'De {from} à {to}, ce n’est pas un saut de cavalier. Choisis un point.',
  'knight.jumps': { one: '{count} saut', other: '{count} sauts' },
  'knight.valid': 'Un chemin valable : {path}',
  'knight.field.from': 'Départ',
  'knight.field.jumps': 'Sauts',
  'knight.field.via': 'Par (e4, ou saut:case)',
  'knight.field.to': 'Case finale',
  'knight.field.toRow': 'Rangée finale',
  'knight.paths': { one: '{count} chemin', other: '{count} chemins' },
  'knight.shortest': 'Plus courts chemins',
  'knight.pathsCaption':
    'Fais glisser le cavalier pour choisir le départ. Clique sur une case pour y finir.',
  'knight.ask': {
    one: 'Trouve tous les chemins de {count} saut depuis {from}.',
    other: 'Trouve tous les chemins de {count} sauts depuis {from}.',
  },
  'knight.ask.via': 'Le saut {jump} doit arriver en {square}.',
  'knight.ask.to': 'Le chemin doit finir en {square}.',
  'knight.ask.toRow': 'Le chemin doit finir sur la rangée {row}.',
  'knight.jumpOf': 'Saut {jump} sur {last}.',
  'knight.jump': 'Le cavalier saute de {from} à {to}.',
  'knight.dropped': 'Ce qui ne tenait pas sur le nouvel échiquier est effacé.',
  'knight.search.paths': 'Chemins',
  'knight.search.plain': 'Retour sur trace simple',
  'knight.search.warnsdorff': 'Règle de Warnsdorff',
  'knight.startThere': 'Partir plutôt de {square}',
  'knight.fillIn': 'Remplis « {field} ».',
  'knight.event.start': 'Le cavalier part de {square}. Appuie sur Lecture, ou avance pas à pas.',
  'knight.event.place': {
    one: 'On garde {square}. Il y a {count} saut à essayer.',
    other: 'On garde {square}. Il y a {count} sauts à essayer.',
  },
  'knight.event.stuck': 'Impasse : de {square}, il ne reste aucun saut.',
  'knight.event.take-back': 'Plus rien à essayer depuis {square}. On revient en arrière.',
  'knight.event.pruned':
    'Après le saut {jump}, il doit être en {wanted}, pas en {square}. On n’essaie rien au-delà.',
  'knight.event.wrongEnd': 'Il doit finir en {wanted}, pas en {square}.',
  'knight.event.wrongRow': 'Il doit finir sur la rangée {row}, pas en {square}.',
  'knight.event.solved.paths': 'Une solution ! Ce chemin remplit toutes les conditions.',
  'knight.event.solved.tour': 'Un tour ! Chaque case est visitée une fois.',
  'knight.pruning':
    'Essais en tout : {early} si chaque étape est vérifiée aussitôt, {late} si on ne vérifie qu’à la fin.',
  'knight.noStops': 'Ajoute une case de passage, et vois comme elle élague la recherche.',
  'knight.race': 'Les deux essaient au même rythme. Qui visite toutes les cases en premier ?',
  'knight.oneTour': 'Un tour',
  'knight.aboutTour':
    'Un tour visite chaque case une fois. La règle de Warnsdorff essaie d’abord la case d’où il reste le moins de sauts.',
  'knight.tourFound': {
    one: 'Un tour depuis {from} : {count} case, visitée une fois.',
    other: 'Un tour depuis {from} : {count} cases, chacune visitée une fois.',
  },
  'knight.noTour.small': 'Il n’y a pas de tour sur un échiquier de {size} × {size}.',
  'knight.noTour.colour':
    'Il n’y a pas de tour depuis {from} sur un échiquier de {size} × {size}. Chaque saut change de couleur : un tour doit donc partir de la couleur des coins.',
  'knight.aboutOneTour':
    'En plus, celui-ci préfère le bord en cas d’égalité, et recommence quand il est bloqué.',

  'watch.nextBacktrack': 'Retour suivant',
  'watch.nextSolution': 'Solution suivante',
  'watch.tries': { one: '{count} essai', other: '{count} essais' },
  'watch.end': 'La recherche est finie. Tout a été essayé.',
  'watch.scrubber': 'Essais',
  'watch.program': 'Prolog',
  'watch.source': 'Le programme',
  'watch.values': 'Variables',
  'watch.fails': 'Échoue',
  'watch.mark.won': 'mène à une solution',
  'watch.mark.failed': 'échec',
  'watch.legend': '✕ échec, ★ une solution, + replié.',
  'watch.noTree': 'L’arbre pousse ici au fil de la recherche.',

  'race.found': 'Trouvé',
  'race.none': 'Il n’y en a pas',
  'race.won': {
    one: 'Victoire : {names}, en {count} essai.',
    other: 'Victoire : {names}, en {count} essais.',
  },
  'race.tie': {
    one: 'Égalité en {count} essai : {names}.',
    other: 'Égalité en {count} essais : {names}.',
  },
  'race.times': '{name} : il en a fallu {tries}, soit {times} fois plus.',
  'race.more': '{name} : il en a fallu {tries}, soit {more} de plus.',
  'race.unfinished': '{name} : pas fini après {tries}, soit {times} fois plus.',
  'race.nobody': 'Personne n’a gagné.',
  'race.calledOff': {
    one: 'La course s’arrête après {count} essai pour chacun.',
    other: 'La course s’arrête après {count} essais pour chacun.',
  },

  'lecture.previous': 'Diapo précédente',
  'lecture.next': 'Diapo suivante',
  'lecture.noPositions':
    'Cette série est un cours sur les Reines ou le Cavalier. Elle n’a aucune position de dames à résoudre ou à imprimer.',
  'lecture.leftOut': 'Les diapositives qui ne sont pas des positions de dames sont omises.',
  'watch.pick': 'Choisis un nœud pour y aller.',
  'race.noSolution': 'Il n’y a pas de solution.',
  'race.provedFirst': 'Le moins d’essais pour le prouver : {tries} ({names}).',
  'knight.none.far': 'Le cavalier ne peut pas être en {square} avant le saut {jump}.',
  'knight.none.colour':
    'Chaque saut change de couleur : le saut {jump} ne peut donc pas finir en {square}.',
  'knight.none.never': 'Le cavalier ne peut jamais atteindre {square}.',
} satisfies Translation<typeof english>;
