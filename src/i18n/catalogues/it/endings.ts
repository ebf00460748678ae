import type { Translation } from '../../translate';
import type english from '../en/endings';

export default {
  'value.winsIn.white': {
    one: 'Il Bianco vince in {count} mossa',
    other: 'Il Bianco vince in {count} mosse',
  },
  'value.winsIn.black': {
    one: 'Il Nero vince in {count} mossa',
    other: 'Il Nero vince in {count} mosse',
  },
  'value.wins.white': 'Il Bianco vince',
  'value.wins.black': 'Il Nero vince',
  'value.hasWon.white': 'Il Bianco ha vinto',
  'value.hasWon.black': 'Il Nero ha vinto',
  'value.drawn': 'Patta',
  'value.unproved': 'Non è dimostrato se sia vinta, patta o persa',
  'value.exact': 'Se tutti e due giocano al meglio.',
  'value.searched': 'Dimostrato contro ogni difesa. Può esserci una via più rapida.',
  'value.limit': {
    one: 'In partita, il limite di {count} mossa darebbe la patta prima della fine del seguito vincente.',
    other:
      'In partita, il limite di {count} mosse darebbe la patta prima della fine del seguito vincente.',
  },
  'value.streak':
    'In partita, il limite di mosse di fila con la stessa dama vieterebbe il seguito vincente.',
  'value.move.winIn': { one: 'Vince in {count} mossa', other: 'Vince in {count} mosse' },
  'value.move.lossIn': { one: 'Perde in {count} mossa', other: 'Perde in {count} mosse' },
  'value.move.win': 'Vince',
  'value.move.loss': 'Perde',
  'value.move.draw': 'Pareggia',
  'value.move.unproved': 'Non dimostrato',
  'value.short.win': '+{moves}',
  'value.short.loss': '−{moves}',
  'value.short.draw': '=',
  'value.line': 'Il gioco migliore di tutti e due',
  'value.watch': 'Premi Avvia per vedere il seguito migliore.',
  'tables.offer': 'Calcola questo finale',
  'tables.seconds': {
    one: 'Circa {count} secondo, e {megabytes} MB su questo dispositivo.',
    other: 'Circa {count} secondi, e {megabytes} MB su questo dispositivo.',
  },
  'tables.minutes': {
    one: 'Circa {count} minuto, e {megabytes} MB su questo dispositivo.',
    other: 'Circa {count} minuti, e {megabytes} MB su questo dispositivo.',
  },
  'tables.title': 'Tabelle dei finali',
  'tables.size':
    'Occupano {megabytes} MB su questo dispositivo, su un massimo di {most} MB. Dama le ricalcola quando servono.',
  'tables.none': 'Su questo dispositivo non ce n’è nessuna.',
  'tables.clear': 'Cancella le tabelle',

  'value.choose': 'Valori per il pezzo in',
  'puzzles.kind': 'Tipo di problema',
  'puzzles.tactics': 'Tattica',
  'puzzles.endings': 'Finali',
  'puzzles.graded': '{theme} ({grade})',
  'theme.win-ending': 'Vinci il finale',
  'theme.win-ending.idea': 'Il Bianco può vincere, ma una mossa distratta fa sfuggire la vittoria.',
  'theme.hold-draw': 'Tieni la patta',
  'theme.hold-draw.idea': 'Il Bianco non può forzare la vittoria, e una mossa distratta perde.',
  'theme.only-move': 'L’unica mossa',
  'theme.only-move.idea': 'Una sola prima mossa vince, o salva la partita.',
  'theme.opposition': 'Prendi l’opposizione',
  'theme.opposition.idea': 'Dopo la mossa giusta, il Nero perde perché deve muovere.',
  'theme.standard': 'Finali teorici',
  'standard.intro':
    'Scegline uno e giocalo fino in fondo. Hai il Bianco, e Dama gioca al suo meglio.',
  'standard.drawn': 'Patta, se resisti',
  'standard.opposition': 'L’opposizione',
  'standard.opposition.idea':
    'Avanza verso l’altra pedina finché non le resta nessun passo sicuro.',
  'standard.slip-past': 'Sgusciare via',
  'standard.slip-past.idea': 'Tieni la tua pedina fuori dalla trappola, e portala a dama.',
  'standard.trap-king': 'Intrappola la dama',
  'standard.trap-king.idea':
    'Spingila verso il bordo prima che arrivi a un biscacco, l’angolo doppio.',
  'standard.king-to-king': 'Dama contro dama',
  'standard.king-to-king.idea':
    'Vai verso un biscacco, l’angolo doppio, dove una sola dama non può intrappolarti.',
  'standard.double-corner': 'Due dame contro una',
  'standard.double-corner.idea':
    'Entra nel biscacco, l’angolo doppio, per farne uscire la dama sola.',
  'standard.three-to-two': 'Tre dame contro due',
  'standard.three-to-two.idea': 'Forza un cambio una per una, poi vinci con due contro una.',
  'standard.two-men-to-one': 'Due pedine contro una',
  'standard.two-men-to-one.idea': 'Vinci senza cambi, perché con un pezzo a testa è patta.',
  'standard.stop-two-men': 'Dama contro due pedine',
  'standard.stop-two-men.idea': 'Taglia la strada alle pedine prima che una vada a dama.',
  'standard.two-to-one': 'Due dame contro una',
  'standard.two-to-one.idea':
    'Falle lavorare insieme, finché la dama sola non ha più caselle sicure.',
  'standard.three-to-one': 'Tre dame contro una',
  'standard.three-to-one.idea':
    'Tieni la dama sola fuori dalla diagonale maggiore, e preparale una trappola.',
  'standard.three-on-lines': 'Tre dame contro una',
  'standard.three-on-lines.idea': 'Chiudi righe e colonne, finché la dama sola non ha più riparo.',
  'standard.hold-two': 'Una dama contro due',
  'standard.hold-two.idea': 'Tieni le distanze, e guarda dove ti porterebbe una presa.',
  'standard.hold-diagonal': 'Una dama contro tre',
  'standard.hold-diagonal.idea': 'Resta sulla diagonale maggiore, e attenzione alle trappole.',
} satisfies Translation<typeof english>;
