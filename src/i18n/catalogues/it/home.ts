import type { Translation } from '../../translate';
import type english from '../en/home';

export default {
  'home.next': 'La tua prossima tappa',
  'home.here': 'Sei qui',
  'home.play': 'Gioca',
  'learn.newStar': 'Hai vinto una stella!',
  'learn.allStars': 'Tutte e tre le stelle!',
  'learn.toNextStar': {
    one: 'Risolvine ancora {count} per la prossima stella.',
    other: 'Risolvine ancora {count} per la prossima stella.',
  },
  'daily.title': '5 al giorno',
  'daily.today': '{number} su {total} oggi',
  'daily.done': 'Fatto per oggi',
  'daily.finished': 'Ecco fatti i cinque di oggi!',
  'daily.days': {
    one: 'Li hai fatti per {count} giorno. Domani ce ne sono di nuovi.',
    other: 'Li hai fatti per {count} giorni. Domani ce ne sono di nuovi.',
  },
  'stickers.title': 'Figurine',
  'stickers.opponents': 'Avversari',
  'stickers.howOpponents': 'Vinci una partita intera contro uno di loro, senza ritirare mosse.',
  'stickers.lessons': 'Lezioni',
  'stickers.howLessons':
    'In una lezione apri «Ancora» e risolvi {total} esercizi nuovi di fila, senza errori e senza aiuti.',
  'stickers.run': {
    one: '{count} su {total} di fila per la figurina',
    other: '{count} su {total} di fila per la figurina',
  },
  'stickers.won': 'Hai vinto una figurina!',
  'stickers.yours': 'Questa figurina è tua',
  'classGoal.title': 'Obiettivo della classe',
  'classGoal.solved': '{solved} su {total} esercizi, risolti insieme',
  'classGoal.reached': 'L’obiettivo di {total} è già raggiunto!',
  'adults.title': 'Per insegnanti e genitori',
  'adults.what':
    'Nei menu ci sono gli strumenti per l’insegnante e la scelta delle regole. Agli alunni non servono.',
  'adults.stay': 'Torna alle mie lezioni',
  'adults.open': 'Mostra i menu',
  'character.chick': 'Pulcino',
  'character.chick.habit': 'Ha appena imparato le mosse, e non pensa mai al dopo.',
  'character.hare': 'Lepre',
  'character.hare.habit': 'Corre con la pedina più avanti, e spesso dimentica di guardare.',
  'character.tortoise': 'Tartaruga',
  'character.tortoise.habit': 'Avanza piano piano lungo i bordi della damiera.',
  'character.goat': 'Capra',
  'character.goat.habit': 'Va alla carica, e cambia i pezzi appena può.',
  'character.fox': 'Volpe',
  'character.fox.habit': 'Prepara trappole. Guarda due volte prima di muovere!',
  'character.bear': 'Orso',
  'character.bear.habit': 'Marcia verso il centro, e vede lontano.',
  'character.owl': 'Gufo',
  'character.owl.habit': 'Aspetta la tua più piccola svista. È Dama al suo meglio.',
  'character.strength': 'Forza {number} su {total}.',
  'character.beaten': 'Qui hai già vinto',
  'match.thinks': '{name} sta pensando…',
  'adults.kept':
    'Le stelle e i tentativi restano solo in questo browser. Perché l’insegnante veda i compiti, alla fine bisogna premere «{handIn}» e mostrare il codice o inviare il link.',
  'adults.sent':
    'Le stelle e i tentativi arrivano da soli al server della scuola, e la tessera li porta su qualsiasi dispositivo.',
} satisfies Translation<typeof english>;
