import type { Translation } from '../../translate';
import type english from '../en/backtracking';

export default {
  'queens.size': 'Regine (N)',
  'queens.tool.queen': 'Regina',
  'queens.tool.mark': 'Una di queste',
  'queens.tab.place': 'Disponi',
  'queens.tab.watch': 'Osserva',
  'queens.tab.race': 'Gara',
  'queens.tab.all': 'Soluzioni',
  'queens.example.six': 'Sei regine',
  'queens.example.a1': 'Una regina in a1',
  'queens.example.corners': 'Una regina in un angolo',
  'queens.example.million': 'Un milione di regine',
  'queens.about':
    'Due regine non possono stare sulla stessa riga, colonna o diagonale. I puntini mostrano le caselle attaccate.',
  'queens.begin':
    'Clicca le caselle per mettere le regine, senza che nessuna ne attacchi un’altra.',
  'queens.safe': 'Nessun conflitto finora.',
  'queens.solved': 'Risolto! Nessuna regina ne attacca un’altra.',
  'queens.placed': 'Regine: {placed} su {size}',
  'queens.complete': 'Completa la scacchiera',
  'queens.backToMine': 'Torna alle mie regine',
  'queens.completed': 'Ecco una soluzione che tiene le tue regine.',
  'queens.impossible': 'Impossibile: questa scacchiera non si può completare.',
  'queens.stopped': 'Fermato. Non si sa se questa scacchiera si può completare.',
  'queens.strategy': 'Strategia',
  'queens.strategy.pairs': 'Coppie',
  'queens.strategy.permutations': 'Permutazioni',
  'queens.strategy.domains': 'Domini',
  'queens.event.start': 'La scacchiera è vuota. Premi Avvia, o vai un passo alla volta.',
  'queens.event.try': 'Si prova {square}.',
  'queens.event.conflict': 'Conflitto: {square} e {other} si attaccano.',
  'queens.event.place': 'Si mette una regina in {square}.',
  'queens.event.take-back': 'Si ritira {square}.',
  'queens.event.solved': 'Una soluzione! Nessuna regina ne attacca un’altra.',
  'queens.keeps.columns': 'Colonne x',
  'queens.keeps.rows': 'Righe y',
  'queens.keeps.rising': 'u = x − y',
  'queens.keeps.falling': 'v = x + y',
  'queens.race.caption':
    'Tutte e tre provano allo stesso ritmo. Quale trova per prima una soluzione?',
  'queens.race.why':
    'Permutazioni trova un conflitto solo quando la lista è completa. Le altre due scartano subito un inizio sbagliato, con tutto ciò che lo seguirebbe.',
  'queens.chart':
    'Regine provate per trovare tutte le soluzioni, al crescere di N. Ogni linea vale dieci volte quella sotto.',
  'queens.table': 'I numeri',
  'queens.solutions': { one: '{count} soluzione', other: '{count} soluzioni' },
  'queens.solutionsAtLeast': { one: 'Almeno {count} soluzione', other: 'Almeno {count} soluzioni' },
  'queens.classes': '{classes} a meno di simmetrie',
  'queens.onePerClass': 'Una per classe di simmetria',
  'queens.galleryCaption':
    'Scegli una soluzione. Fissa delle regine o segna delle caselle per restringere l’elenco.',
  'queens.tooLargeToCount': 'Le soluzioni si contano fino a N = {max}.',
  'queens.plot': 'Una soluzione per N = {size}, con un puntino per ogni regina.',
  'queens.plotNote':
    'Una formula dà questa soluzione senza alcuna ricerca. Le scacchiere fino a {max} si possono esplorare a mano.',
  'queens.idea.pairs':
    'Tiene una lista di coppie X/Y, e confronta ogni nuova regina con tutte quelle già messe.',
  'queens.idea.permutations':
    'Costruisce un’intera permutazione delle righe, e solo dopo ne controlla le diagonali.',
  'queens.idea.domains':
    'Tiene le righe e le diagonali libere, e cancella quelle usate da ogni regina.',
  'queens.ignored':
    'Questa ricerca parte da una scacchiera vuota, senza le regine e i segni messi a mano.',
  'queens.missesMarks':
    'Nessuna regina ne attacca un’altra, ma nessuna sta su una casella segnata ({squares}).',
  'queens.impossibleMarks':
    'Impossibile: questa scacchiera non si può completare con una regina su una casella segnata ({squares}).',
  'queens.pasteHint': 'Per controllare una risposta, incollala: [2,4,1,3] o [1/2,2/4,3/1,4/3].',
  'queens.n': 'N = {size}',
  'queens.list.try':
    'Si prova {square}: la riga {row} entra nella lista, e le regine successive si spostano a destra.',
  'queens.list.take-back':
    'Si ritira {square}: la riga {row} esce dalla lista, e le regine successive si spostano a sinistra.',

  'knight.tab.explore': 'A mano',
  'knight.tab.paths': 'Cammini',
  'knight.tab.watch': 'Osserva',
  'knight.tab.tour': 'Giro',
  'knight.example.row': 'Da b1 alla riga 8 passando per e4',
  'knight.example.corners': 'Da angolo ad angolo',
  'knight.about':
    'Il cavallo salta di due caselle in una direzione e di una di lato. Clicca un puntino per saltare lì.',
  'knight.begin': 'Clicca una casella per vedere dove salta un cavallo da lì.',
  'knight.reaches': 'Da {from} il cavallo raggiunge {squares}.',
  'knight.stuck': 'Da {from} il cavallo non ha salti.',
  'knight.notAJump': 'Da {from} a {to} non è un salto di cavallo. Scegli un puntino.',
  'knight.jumps': { one: '{count} salto', other: '{count} salti' },
  'knight.valid': 'Un cammino valido: {path}',
  'knight.field.from': 'Da',
  'knight.field.jumps': 'Salti',
  'knight.field.via': 'Per (e4, o salto:casella)',
  'knight.field.to': 'Casella finale',
  'knight.field.toRow': 'Riga finale',
  'knight.paths': { one: '{count} cammino', other: '{count} cammini' },
  'knight.shortest': 'Cammini più brevi',
  'knight.pathsCaption':
    'Trascina il cavallo per scegliere la partenza. Clicca una casella per finire lì.',
  'knight.ask': {
    one: 'Trova tutti i cammini di {count} salto da {from}.',
    other: 'Trova tutti i cammini di {count} salti da {from}.',
  },
  'knight.ask.via': 'Il salto {jump} deve arrivare in {square}.',
  'knight.ask.to': 'Il cammino deve finire in {square}.',
  'knight.ask.toRow': 'Il cammino deve finire sulla riga {row}.',
  'knight.jumpOf': 'Salto {jump} di {last}.',
  'knight.jump': 'Il cavallo salta da {from} in {to}.',
  'knight.dropped': 'Ciò che non entrava nella nuova scacchiera è stato cancellato.',
  'knight.search.paths': 'Cammini',
  'knight.search.plain': 'Backtracking semplice',
  'knight.search.warnsdorff': 'Regola di Warnsdorff',
  'knight.startThere': 'Parti invece da {square}',
  'knight.fillIn': 'Compila «{field}».',
  'knight.event.start': 'Il cavallo parte da {square}. Premi Avvia, o vai un passo alla volta.',
  'knight.event.place': {
    one: 'Si tiene {square}. Ha {count} salto da provare.',
    other: 'Si tiene {square}. Ha {count} salti da provare.',
  },
  'knight.event.stuck': 'Vicolo cieco: da {square} non restano salti.',
  'knight.event.take-back': 'Nient’altro da provare da {square}. Si torna indietro.',
  'knight.event.pruned':
    'Dopo il salto {jump} deve essere in {wanted}, non in {square}. Non si prova oltre.',
  'knight.event.wrongEnd': 'Deve finire in {wanted}, non in {square}.',
  'knight.event.wrongRow': 'Deve finire sulla riga {row}, non in {square}.',
  'knight.event.solved.paths': 'Una soluzione! Questo cammino rispetta tutte le condizioni.',
  'knight.event.solved.tour': 'Un giro! Ogni casella è visitata una volta.',
  'knight.pruning':
    'Tentativi in tutto: {early} se ogni tappa si controlla subito, {late} se si controlla solo alla fine.',
  'knight.noStops': 'Aggiungi una casella da cui passare, e guarda come pota la ricerca.',
  'knight.race': 'Provano allo stesso ritmo. Chi visita per primo tutte le caselle?',
  'knight.oneTour': 'Un giro',
  'knight.aboutTour':
    'Un giro visita ogni casella una volta. La regola di Warnsdorff prova prima la casella da cui restano meno salti.',
  'knight.tourFound': {
    one: 'Un giro da {from}: {count} casella, visitata una volta.',
    other: 'Un giro da {from}: {count} caselle, ognuna visitata una volta.',
  },
  'knight.noTour.small': 'Non esiste un giro su una scacchiera {size} × {size}.',
  'knight.noTour.colour':
    'Non esiste un giro da {from} su una scacchiera {size} × {size}. Ogni salto cambia colore, quindi un giro deve partire dal colore degli angoli.',
  'knight.aboutOneTour':
    'Questo, in più, a parità sceglie il bordo, e ricomincia quando si blocca.',

  'watch.nextBacktrack': 'Prossimo ritorno',
  'watch.nextSolution': 'Prossima soluzione',
  'watch.tries': { one: '{count} tentativo', other: '{count} tentativi' },
  'watch.end': 'La ricerca è finita. È stato provato tutto.',
  'watch.scrubber': 'Tentativi',
  'watch.program': 'Prolog',
  'watch.source': 'Il programma',
  'watch.values': 'Variabili',
  'watch.fails': 'Fallisce',
  'watch.mark.won': 'porta a una soluzione',
  'watch.mark.failed': 'fallito',
  'watch.legend': '✕ fallito, ★ una soluzione, + chiuso.',
  'watch.noTree': 'L’albero cresce qui man mano che la ricerca va avanti.',

  'race.found': 'Trovato',
  'race.none': 'Non esiste',
  'race.won': {
    one: 'Vince: {names}, con {count} tentativo.',
    other: 'Vince: {names}, con {count} tentativi.',
  },
  'race.tie': {
    one: 'Parità a {count} tentativo: {names}.',
    other: 'Parità a {count} tentativi: {names}.',
  },
  'race.times': 'A {name} ne sono serviti {tries}, cioè {times} volte tanto.',
  'race.more': 'A {name} ne sono serviti {tries}, cioè {more} in più.',
  'race.unfinished': '{name} non aveva finito dopo {tries}, cioè {times} volte tanto.',
  'race.nobody': 'Non ha vinto nessuno.',
  'race.calledOff': {
    one: 'La gara si ferma dopo {count} tentativo a testa.',
    other: 'La gara si ferma dopo {count} tentativi a testa.',
  },

  'lecture.previous': 'Diapositiva precedente',
  'lecture.next': 'Diapositiva successiva',
  'lecture.noPositions':
    'Questa serie è una lezione su Regine o Cavallo. Non ha posizioni di dama da risolvere o stampare.',
  'lecture.leftOut': 'Le diapositive che non sono posizioni di dama sono omesse.',
  'watch.pick': 'Scegli un nodo per andarci.',
  'race.noSolution': 'Non c’è soluzione.',
  'race.provedFirst': 'Meno tentativi per dimostrarlo: {tries} ({names}).',
  'knight.none.far': 'Il cavallo non può essere in {square} prima del salto {jump}.',
  'knight.none.colour':
    'Ogni salto cambia colore, quindi il salto {jump} non può finire in {square}.',
  'knight.none.never': 'Il cavallo non può mai raggiungere {square}.',
} satisfies Translation<typeof english>;
