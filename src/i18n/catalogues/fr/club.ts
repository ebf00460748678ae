import type { Translation } from '../../translate';
import type english from '../en/club';

export default {
  'term.4': 'Trimestre 4 : Le jeu en club',
  'puzzles.mix': 'Mélanger plusieurs thèmes',
  'puzzles.mixed': 'Thèmes mélangés',
  'theme.shot-3': 'Combinaison en 3 temps',
  'theme.shot-4': 'Combinaison en 4 temps',
  'theme.shot-5': 'Combinaison en 5 temps',
  'mechanism.is': 'L’idée : {names}',
  'mechanism.coup-royal': 'le coup royal',
  'mechanism.coup-philippe': 'le coup Philippe',
  'mechanism.free-move': 'un temps de repos',
  'mechanism.king-given': 'l’envoi à dame',
  'mechanism.majority': 'la prise majoritaire',
  'mechanism.clearance': 'le dégagement d’une case',
  'mechanism.lure': 'l’attraction d’une pièce',
  'goal.centre': 'Dominer le centre',
  'goal.formation': 'Aligner trois pions',
  'goal.swap': 'Échanger le plus',
  'goal.tempo': 'Mener aux temps',
  'goal.lock': 'Laisser le moins de coups sans danger',
  'ask.centre':
    'Compte les pièces de chaque camp sur les cases marquées. Joue le coup sans danger qui rend ce score le meilleur pour toi.',
  'ask.formation': 'Joue le coup sans danger qui te laisse le plus de lignes de trois pions.',
  'ask.swap': 'Échange le plus de pièces possible, sans rien y perdre.',
  'ask.tempo':
    'Compte les temps : les tiens moins ceux de l’adversaire. Joue le coup sans danger qui laisse la meilleure différence.',
  'ask.lock':
    'Joue le coup sans danger qui laisse à l’adversaire le moins de coups ne perdant pas aussitôt une pièce.',
  'count.centre': 'Combien de pièces au centre ? {side} en ont {own}. {other} en ont {theirs}.',
  'count.formation': 'Combien de lignes de trois ? {side} en ont {own}.',
  'count.swap': 'Combien de pièces restent ? {side} en ont {own}. {other} en ont {theirs}.',
  'count.tempo': '{side} comptent {own} temps. {other} en comptent {theirs}.',
  'count.lock': 'Combien de coups sans danger ? {other} en ont {theirs}.',
  'hint.counted': 'Indice : cherche un coup sans danger qui donne ce compte.',
  'right.counted': 'Aucun coup sans danger ne donne un meilleur compte.',
  'wrong.counts-less': 'Un autre coup sans danger donne un meilleur compte.',
  'story.bestCount': '{side} choisissent le coup sans danger qui donne le meilleur compte.',
  'subject.centre': 'Le centre',
  'subject.formations': 'Les formations',
  'subject.exchanges': 'Les pionnages',
  'subject.tempo': 'Compter les temps',
  'subject.locks': 'Les enchaî\u00adnements',
  'subject.mechanisms': 'Le mécanisme d’une combinaison',
  'subject.free-move': 'Le temps de repos',
  'subject.long-shots': 'Combinaisons plus longues',
  'subject.sacrifice': 'Sacrifier pour percer',
  'subject.opening-traps': 'Pièges d’ouverture',
  'idea.centre-step':
    'Un pion au centre peut aller vers les deux ailes. Avance, mais seulement là où il est à l’abri.',
  'idea.centre-swap': 'Un pionnage peut ôter un pion du centre, ou y placer le tien.',
  'idea.formation':
    'Trois pions alignés font une formation : donne le premier, et le deuxième est prêt à reprendre. Quatre à la suite comptent pour deux lignes.',
  'idea.swap-one':
    'Dans un pionnage, tu donnes un pion et tu en prends un. Vérifie que tu peux vraiment reprendre.',
  'idea.swap-more':
    'Un plus grand pionnage enlève plus de pièces aux deux camps. Suis les prises jusqu’à la dernière.',
  'idea.tempo':
    'Chaque rangée franchie par un pion depuis sa première rangée vaut un temps. Compte les tiens moins ceux de l’adversaire. Un pas rapporte un temps, et un échange peut rapporter plus.',
  'idea.tempo-choice':
    'Chaque camp perd les temps des pions qu’il perd. Compare les deux comptes après chaque pionnage.',
  'idea.lock-tight':
    'Un coup qui perd une pièce ne compte pas. Retire à l’adversaire ses coups sans danger, jusqu’au dernier.',
  'idea.lock-loose':
    'Un seul pion bien placé peut en tenir plusieurs. Compte les coups qui restent à l’adversaire.',
  'idea.lure':
    'La prise est obligatoire : un sacrifice peut donc amener une pièce juste là où tu la veux.',
  'idea.clearance':
    'Une pièce occupe une case où tu dois te poser. Force-la à prendre, ou prends-la, et la case est libre.',
  'idea.majority':
    'L’adversaire doit faire la prise majoritaire. Tu peux donc lui laisser une prise plus petite, et choisir son coup à sa place.',
  'idea.free-move':
    'Quand l’adversaire va devoir prendre, tu connais son coup. Profite du tien pour préparer la combinaison.',
  'idea.shot-3':
    'Trouve d’abord la rafle finale. Puis remonte : qu’est-ce qui doit partir, et qu’est-ce qui doit venir ?',
  'idea.shot-4': 'Chaque sacrifice a son rôle. Dis lequel avant de jouer.',
  'idea.shot-5':
    'Cinq coups ne sont pas plus durs que trois si chaque réponse est forcée. Tiens le compte des pièces.',
  'idea.shot-to-king':
    'Une combinaison ne gagne pas toujours une pièce. Ici, elle finit sur la dernière rangée, et le gain, c’est la dame.',
  'idea.opening-trap':
    'L’adversaire vient de jouer un coup naturel, et il a laissé un trou. Profites-en.',
  'plan.centre.aim':
    'Les élèves comptent qui tient le centre, et améliorent ce compte par un pas sans danger ou un pionnage.',
  'plan.centre.first':
    'Pourquoi un pion au centre vaut-il plus qu’un pion à la bande ? (Il a plus de chemins, et peut aider sur les deux ailes.)',
  'plan.centre.second':
    'Tout pas vers le centre est-il bon ? (Non. Un pion sans soutien derrière lui peut y être perdu.)',
  'plan.centre.mistake': 'Ils avancent tout de suite, sans vérifier ce qui peut être pris.',
  'plan.centre.slow':
    'Fais-leur poser un jeton sur chaque case marquée, et compter avant et après.',
  'plan.formations.aim':
    'Les élèves voient les lignes de trois, les construisent et savent à quoi elles servent.',
  'plan.formations.first':
    'À quoi sert le troisième pion d’une ligne ? (Il est derrière le deuxième, pour que l’adversaire prenne une pièce et non deux.)',
  'plan.formations.second':
    'Pourquoi bien réfléchir avant de jouer le dernier pion d’une ligne ? (La menace de pionnage disparaît alors.)',
  'plan.formations.mistake':
    'Ils forment une ligne, sans voir que le même coup en casse une autre.',
  'plan.formations.slow': 'Fais-leur suivre chaque ligne du doigt, et les compter à voix haute.',
  'plan.exchanges.aim':
    'Les élèves trouvent les pionnages d’une position, et suivent chacun jusqu’au bout.',
  'plan.exchanges.first': 'Quand un pionnage est-il fini ? (Quand aucun camp n’a plus de prise.)',
  'plan.exchanges.second':
    'Quand as-tu intérêt à pionner ? (Quand tu as une pièce de plus, ou que tu manques d’espace.)',
  'plan.exchanges.mistake':
    'Ils arrêtent de compter après leur propre prise, et ratent la suivante.',
  'plan.exchanges.slow':
    'Fais-leur jouer le pionnage sur un second damier, et poser côte à côte les pièces prises.',
  'plan.tempo.aim':
    'Les élèves comptent les temps, et calculent ce qu’un pionnage change au compte.',
  'plan.tempo.first':
    'Combien vaut un pion sur ta troisième rangée ? (Deux temps. La première rangée ne compte pas.)',
  'plan.tempo.second':
    'Est-il toujours bon d’avoir des temps d’avance ? (Non. Ils aident en position ouverte. En position fermée, tu es à court de coups le premier.)',
  'plan.tempo.mistake': 'Ils recomptent tout le damier à chaque coup, et perdent le fil.',
  'plan.tempo.slow':
    'Ne compte que les pions qui changent : celui qu’on donne, celui qu’on prend et celui qui joue.',
  'plan.locks.aim':
    'Les élèves comptent les coups sans danger de l’adversaire, et choisissent le coup qui en laisse le moins.',
  'plan.locks.first':
    'Quand un pion est-il enchaîné ? (Quand il ne peut pas jouer, ou que chaque coup perd une pièce.)',
  'plan.locks.second':
    'Pourquoi un enchaînement finit-il par gagner ? (Personne ne peut passer son tour : le camp enchaîné doit donner quelque chose.)',
  'plan.locks.mistake':
    'Ils comptent tous les coups permis, et oublient de se demander lesquels perdent une pièce.',
  'plan.locks.slow':
    'Passe en revue les pions adverses, et demande pour chacun : peut-il jouer sans danger ?',
  'plan.mechanisms.aim':
    'Les élèves disent à quoi sert chaque sacrifice d’une combinaison : attirer une pièce, ou dégager une case.',
  'plan.mechanisms.first':
    'Quelle rafle aimerais-tu faire, si tu pouvais déplacer les pions adverses ? (Laisse la classe montrer le parcours.)',
  'plan.mechanisms.second':
    'Que peut faire un sacrifice ? (Amener une pièce sur ton parcours, ou en retirer une.)',
  'plan.mechanisms.mistake': 'Ils essaient des sacrifices au hasard, sans rafle finale en tête.',
  'plan.mechanisms.slow': 'Montre-leur la rafle finale, et demande ce qui l’empêche encore.',
  'plan.free-move.aim':
    'Les élèves profitent du coup qu’ils gagnent quand l’adversaire doit prendre.',
  'plan.free-move.first':
    'Ton pion est attaqué. Dois-tu le sauver ? (Non. L’adversaire doit prendre : tu as donc un temps de repos.)',
  'plan.free-move.second':
    'Que vérifies-tu avant d’attaquer un pion ? (Ce que l’adversaire pourrait faire d’un temps de repos.)',
  'plan.free-move.mistake': 'Ils sauvent aussitôt le pion attaqué, sans chercher plus loin.',
  'plan.free-move.slow':
    'Fais-leur jouer d’abord la prise adverse, puis demande où ils aimeraient avoir un pion.',
  'plan.long-shots.aim':
    'Les élèves calculent des combinaisons de trois à cinq temps avant de toucher une pièce.',
  'plan.long-shots.first':
    'Pourquoi peux-tu voir ici cinq coups à l’avance ? (Chaque réponse est une prise : il y a donc peu de choix.)',
  'plan.long-shots.second':
    'Comment sais-tu que cela en valait la peine ? (Compte ce que tu as donné et ce que tu as pris, jusqu’au bout.)',
  'plan.long-shots.mistake': 'Ils trouvent les bons coups, mais dans le mauvais ordre.',
  'plan.long-shots.slow': 'Donne-leur le premier coup, et laisse-les trouver la suite.',
  'plan.sacrifice.aim':
    'Les élèves donnent des pièces pour atteindre la dernière rangée, et jugent si la dame vaut son prix.',
  'plan.sacrifice.first':
    'Où un de tes pions pourrait-il arriver sur la dernière rangée ? (Cherches-y un trou, ou un pion qu’on peut attirer ailleurs.)',
  'plan.sacrifice.second':
    'Quand une dame est-elle trop chère ? (Quand elle coûte plus de pions qu’elle n’en regagne, ou qu’elle est prise aussitôt.)',
  'plan.sacrifice.mistake': 'Ils rejettent la suite parce qu’elle ne gagne aucune pièce.',
  'plan.sacrifice.slow':
    'Demande quelle case de la dernière rangée est libre, et remonte le parcours depuis cette case.',
  'plan.opening-traps.aim':
    'Les élèves punissent un coup distrait dans l’ouverture, avec les deux couleurs.',
  'plan.opening-traps.first':
    'Qu’a changé le dernier coup ? (Il a laissé une case vide. Regarde là d’abord.)',
  'plan.opening-traps.second':
    'Comment éviter toi-même ces pièges ? (Avant chaque coup, essaie tous les sacrifices qu’aurait l’adversaire.)',
  'plan.opening-traps.mistake': 'Ils pensent que rien ne peut arriver si tôt, et ne cherchent pas.',
  'plan.opening-traps.slow':
    'Fais-leur citer tous les coups qui offrent une pièce, et essayer chacun.',
  'can.centre': 'prendre et tenir le centre',
  'can.formations': 'construire des formations de trois pions',
  'can.exchanges': 'suivre un pionnage jusqu’au bout',
  'can.tempo': 'compter les temps',
  'can.locks': 'laisser à l’adversaire peu de coups sans danger',
  'can.mechanisms': 'dire à quoi sert chaque sacrifice d’une combinaison',
  'can.free-move': 'utiliser un temps de repos',
  'can.long-shots': 'calculer des combinaisons jusqu’à cinq temps',
  'can.sacrifice': 'donner des pièces pour atteindre la dernière rangée',
  'can.opening-traps': 'punir un coup distrait dans l’ouverture',
  'puzzles.readyMade': 'Problèmes tout prêts ({rules})',
  'puzzles.sets': 'Séries',
  'count.difference': 'La différence est de {lead}.',
  'story.freeMove':
    '{other} doivent prendre de toute façon. {side} profitent du temps de repos pour préparer la combinaison.',
  'idea.winning-crown':
    'Donne des pièces pour tracer un chemin. La dernière prise finit sur la dernière rangée.',
} satisfies Translation<typeof english>;
