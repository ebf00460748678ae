import type { Translation } from '../../translate';
import type english from '../en/problems';

export default {
  'told.moves':
    'Le regole non sono indicate. Le mosse fanno pensare a: {rules}. Partite valide con queste regole: {legal} su {total}.',
  'told.squares': 'Le regole non sono indicate. Le caselle si adattano meglio a: {rules}.',
  'told.usual':
    'Le regole non sono indicate, e le mosse si adattano ugualmente a: {names}. Vengono lette con: {rules}.',
  'told.tie':
    'Le regole non sono indicate, e le mosse si adattano ugualmente a: {names}. Scegli le regole.',
  'told.noMoves':
    'Le regole non sono indicate, e non ci sono mosse da cui capirle. Scegli le regole.',

  'field.captures': 'prese',
  'field.count': 'quantità',
  'field.level': 'livello',
  'field.jumps': 'salti',
  'field.to-row': 'riga d’arrivo',
  'field.row': 'Riga',

  'problem.no-queries':
    'Qui non c’è nessuna query come dama(8, 3/3, [5/5], L). Il file dei test va per primo.',
  'problem.too-many-tests': 'Ci sono più di {max} test. Dividi il file.',
  'problem.uncounted':
    'Il test {text} ha troppi percorsi per contarli con il tempo e la memoria concessi, quindi non si può correggere. Toglilo.',
  'problem.at': 'Riga {line}, colonna {column}: {cause}',
  'problem.nothing': 'Qui non c’è nessuna posizione.',
  'problem.too-large': 'I dati superano {max} MB.',
  'problem.unrecognised':
    '«{text}» non è una posizione. Dama legge elenchi come «Bianco: 28, K46», FEN, PDN e i propri link.',
  'problem.expected': 'Era atteso «{other}», ma c’è «{text}».',
  'problem.ends-early': 'Il testo finisce troppo presto: dovrebbe seguire «{other}».',
  'problem.size': 'Il lato deve avere da {min} a {max} caselle, non «{text}».',
  'problem.range': '{other}: «{text}» non è un numero intero da {min} a {max}.',
  'problem.unknown-rules':
    '«{text}» non è un regolamento conosciuto. Quelli conosciuti sono {other}.',
  'problem.needs-rules':
    'Le caselle numerate come «{text}» richiedono regole che abbiano i numeri. Scegli le regole.',
  'problem.bad-turn': 'Un FEN inizia con chi muove, W o B, non con «{text}».',
  'problem.bad-field': '«{text}» non è un elenco di pezzi. Un elenco inizia con W o B.',
  'problem.side-twice': 'I pezzi di un colore sono elencati due volte, la seconda come «{text}».',
  'problem.bad-square': '«{text}» non è una casella.',
  'problem.bad-range': 'L’intervallo «{text}» è al contrario.',
  'problem.off-board': '{text} è fuori dalle {max} × {max} caselle.',
  'problem.no-such-number': 'La casella {text} è fuori dalla damiera, numerata da 1 a {max}.',
  'problem.square-twice': 'Ci sono due pezzi su una casella: {text}.',
  'problem.mid-capture':
    '{text} indica un pezzo saltato, quindi questa posizione è stata salvata a metà di una presa.',
  'problem.bad-tag': 'Questo tag non è chiuso bene: {text}',
  'problem.bad-link': 'Questo link è incompleto o danneggiato.',
  'problem.bad-file': 'Questi dati sono danneggiati: «{text}» manca, o qui non si può leggere.',
  'problem.no-such-set':
    'Questa serie non è salvata in questo browser. Usa il suo pulsante Condividi per avere un link che la contenga.',
  'problem.newer-version':
    'Questo viene da una versione più recente di Dama. Aggiorna Dama per aprirlo.',
  'problem.queens-clash': 'Le regine in {text} e in {other} si attaccano.',
  'problem.not-a-jump': 'Da {text} a {other} non è un salto di cavallo.',
  'problem.unknown-strategy': '«{text}» non è una strategia. Le strategie sono {other}.',
  'problem.too-many-moves': 'Una partita può avere al massimo {max} mosse, varianti comprese.',
  'problem.too-deep': 'Le varianti si possono annidare al massimo per {max} livelli.',
  'problem.inGame': 'Partita {game}, riga {line}, colonna {column}: {cause}',
  'problem.inSet': 'Serie «{set}»: {cause}',
  'problem.inEntry': 'Serie «{set}», posizione {number}: {cause}',
  'problem.bad-json': 'Qui il JSON è danneggiato: era atteso {other}, ma c’è «{text}».',
  'problem.not-ours': 'Questo JSON non contiene una posizione: non ha «fen».',
  'problem.not-text':
    'Questo non è testo. Passa immagini e PDF da soli a Importa o a dama diagram, ed estrai prima gli archivi.',
  'problem.unreadable-file':
    'Il browser non è riuscito ad aprire questo file. Forse è una cartella.',
  'problem.no-position-link': 'Questo link non contiene una posizione di dama.',
  'problem.one-side':
    '«{text}» elenca un solo colore. Elencali entrambi, con «none» per chi non ha pezzi.',
  'problem.illegal-move': '{text} non è una mossa valida, quindi il seguito si ferma prima.',
  'problem.not-a-move': '«{text}» non è una mossa. Un commento va tra parentesi graffe.',
  'problem.too-many-routes':
    'Qui ci sono troppe prese per capire quale sia {text}. Scrivi ogni casella d’arrivo.',
  'problem.unclosed': 'Questo «{text}» non viene mai chiuso.',
  'problem.unopened': 'Questo «{text}» non chiude niente.',
  'problem.setup':
    'Dama non legge una posizione /FEN/ a metà partita, quindi il seguito si ferma prima di «{text}». Fanne una partita a sé.',
  'problem.too-long': 'Questo testo può avere al massimo {max} caratteri.',
  'problem.no-such-move': 'Il link porta a una mossa che questa partita non ha.',
  'problem.unknown-turn': 'Non è indicato chi muove, quindi muove il Bianco.',
  'problem.repeated': 'Altre posizioni con la stessa causa della riga {text}: {max}.',
  'problem.shortened':
    'Prolog ha troncato questa lista a «|...». Premi w alla risposta per stamparla intera.',
  'problem.uncrowned':
    'La pedina in {text} sta dove sarebbe diventata dama. Viene letta come pedina: scrivi K{text} per una dama.',
  'problem.odd-game-type':
    'Il GameType «{text}» è diverso dal solito «{other}». I file sbagliano spesso questi campi, quindi le caselle vengono lette come al solito.',
  'problem.other-variant':
    'Dama non sa giocare a {text}, dove si vince in un altro modo. Viene letto con le regole internazionali, che hanno le stesse mosse.',
  'problem.unknown-variant':
    'Dama non conosce la variante «{text}», quindi quel tag non imposta le regole.',
  'problem.ambiguous-move':
    '{text} potrebbe prendere pezzi diversi, e le mosse successive non dicono quali. Viene letta come {other}.',
  'problem.passed-over': '«{text}» non appartiene a nessuna partita, e viene tralasciato.',
  'problem.unknown-goal': '«{text}» non è un obiettivo. Gli obiettivi sono {other}.',
  'problem.in-damaged-json':
    '«{text}» sta in un JSON danneggiato, quindi le sue regole non si possono leggere.',
  'problem.unknown-theme': '«{text}» non è un tema di queste regole. I loro temi sono {other}.',
  'problem.bad-hand-in':
    'Questa consegna è danneggiata o incompleta. Chiedila di nuovo, o chiedi il suo file.',
  'problem.large-hand-in':
    'Questa consegna è troppo grande: ha più di {max} posizioni, o molti più tentativi di quanti ne fa un alunno.',
  'problem.foreign-hand-in':
    'Il codice di {other} è per «{text}», le cui posizioni non sono tutte su questo dispositivo. Salva qui quella serie, o usa il link o il file dell’alunno.',
  'problem.too-many-pupils': '«{text}» può avere al massimo {max} alunni.',
  'problem.unproved-move':
    'Qui ci sono troppe prese per dimostrare che {text} prende il massimo, quindi il seguito si ferma prima.',
  'problem.not-kept':
    'Era troppo lungo per un indirizzo, quindi può mostrarlo solo la scheda del browser in cui era aperto. Salvalo lì, o esportalo.',
  'problem.long-name':
    '«{text}» è troppo lungo per un nome, che ha al massimo {max} caratteri. Scrivi un nome per riga.',
  'problem.too-many-classes':
    'Dama tiene al massimo {max} classi. Prima esportane ed eliminane una vecchia.',
  'problem.bad-class': 'Una classe di questo file è danneggiata.',
  'problem.bad-record': 'Una parte di questi dati è danneggiata e viene tralasciata.',
  'problem.newer-record':
    'Questo non è stato salvato: sovrascriverebbe i dati di una versione più recente di Dama. Aggiorna Dama. Tutto il resto viene salvato come al solito.',
  'problem.erased-work':
    'Il lavoro di {text}, o il suo alunno o la sua classe, qui è stato cancellato per sempre.',
  'problem.deleted-work':
    'Il lavoro di {text}, o il suo alunno o la sua classe, qui è stato eliminato. Per vederlo, ripristinalo da «Eliminati e sostituiti».',
  'problem.not-a-list':
    '«{text}» non contiene un elenco che Dama sappia leggere. Salvalo come CSV o come cartella di Excel (.xlsx), oppure incolla le sue celle.',
  'problem.no-game': 'Qui non c’è nessuna partita.',
  'problem.too-many-games': 'Una raccolta può avere al massimo {max} partite.',
  'problem.collection-full':
    'Una raccolta può contenere al massimo {max} MB. Creane una nuova per questo file.',
  'problem.known-file': 'Questo file è già nella raccolta.',
  'problem.changed-meanwhile':
    'Nel frattempo un’altra finestra ha modificato la raccolta. Aggiungi di nuovo il file.',
  'problem.no-room': 'Su questo dispositivo non c’è più spazio.',
} satisfies Translation<typeof english>;
