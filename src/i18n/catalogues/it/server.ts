import type { Translation } from '../../translate';
import type english from '../en/server';

export default {
  'server.bad-request': 'Il server non ha capito. Ricarica la pagina.',
  'server.weak-password':
    'Questa password è troppo facile da indovinare. Usa almeno {shortestPassword} caratteri, per esempio tre parole senza legame tra loro.',
  'server.signed-out':
    'Accedi di nuovo per vedere le tue classi. Le modifiche che fai nel frattempo aspettano in questo browser.',
  'server.wrong-password': 'Il nome o la password non sono corretti.',
  'server.unknown-card':
    'Questa tessera qui non funziona. Se hai scritto il codice, controlla ogni lettera. Oppure chiedi all’insegnante.',
  'server.replaced-card': 'Questa tessera è vecchia. Chiedi quella nuova all’insegnante.',
  'server.bad-invitation':
    'Questo link è già stato usato, o è scaduto. Chiedine uno nuovo a un collega o al tecnico della scuola.',
  'server.foreign-page':
    'Il server non riconosce questo indirizzo come suo. Il tecnico deve avviarlo con --public-url.',
  'server.insecure':
    'Altri sulla rete potrebbero leggere una password scritta a questo indirizzo. Apri Dama in HTTPS, o sul computer del server.',
  'server.forbidden': 'Al server questo non risulta tuo.',
  'server.name-taken': 'Un altro insegnante ha già quel nome. Aggiungi il cognome o un’iniziale.',
  'server.other-version':
    'Il server ha una versione di Dama diversa da quella di questa pagina. Ricaricala.',
  'server.erased-pupil': 'Questa tessera non si usa più. Chiedi all’insegnante.',
  'server.large-request':
    'È più di quanto il server accetta in una volta: 1 MB da un insegnante e 64 kB da un alunno.',
  'server.guessing':
    'Sono state provate troppe password sbagliate per questo nome. Aspetta un minuto.',
  'server.unreachable': 'Il server della scuola non risponde. Controlla la rete, e riprova.',
  'server.disk-full':
    'Il disco del server è pieno. Le modifiche aspettano in questo browser. Avvisa il tecnico della scuola.',

  'account.forTeachers': 'Per gli insegnanti',
  'account.signIn': 'Accedi',
  'account.signOut': 'Esci',
  'account.signOutAnyway': 'Esci comunque',
  'account.unsent':
    'Il server non ha ancora tutte le tue modifiche. Restano in questo browser, e partono al tuo prossimo accesso da qui.',
  'account.as': 'Accesso fatto come {name}',
  'account.shared':
    'Su un computer che usano anche altri, esci dall’account. Così le tue classi vengono tolte da lì.',
  'account.password': 'Password',
  'account.passwordRule': 'Almeno {shortestPassword} caratteri.',
  'account.show': 'Mostra',
  'account.hide': 'Nascondi',
  'account.change': 'Cambia password',
  'account.old': 'Password attuale',
  'account.new': 'Nuova password',
  'account.changed':
    'La password è stata cambiata. Sugli altri tuoi computer devi accedere di nuovo.',
  'account.lost':
    'È la prima volta? Chiedi un invito a un collega. Hai perso la password? Il tecnico della scuola può darti un link.',
  'account.welcome':
    'Scegli un nome e una password. Così ritrovi le tue classi su qualsiasi computer.',
  'account.reset': 'Scegli una nuova password.',
  'account.invite': 'Invita un insegnante',
  'account.invited':
    'Manda questo link a un solo collega. Funziona una volta, entro {invitationDays} giorni.',
  'account.invitedHere':
    'Questo server non ha un indirizzo HTTPS, quindi il link va aperto su questo computer.',
  'account.noServer':
    'A questo indirizzo non risponde nessun server, quindi classi e serie restano in questo browser. Con un server della scuola:',
  'account.noTeacher':
    'Questo server non ha ancora insegnanti, quindi classi e serie restano in questo browser. Dopo l’accesso:',
  'account.gain.work': 'Ogni tentativo ti arriva da solo, e nessuno deve consegnare.',
  'account.gain.cards':
    'La tessera di un alunno porta le sue stelle e i suoi compiti su qualsiasi dispositivo.',
  'account.gain.computers':
    'Le tue classi sono su qualsiasi computer, e puoi condividerle con un collega.',
  'account.gain.backups': 'Il server fa una copia di sicurezza ogni giorno.',
  'account.serverHow':
    'Un tecnico lo avvia con il comando «dama serve». A nessun bambino serve un account.',
  'account.firstHow': 'Il primo insegnante apre il link che «dama serve» ha mostrato all’avvio.',

  'sync.safe': 'Il server ha tutte le tue modifiche.',
  'sync.sending': 'Invio al server…',
  'sync.loading': 'Caricamento dal server…',
  'sync.waiting':
    'Le tue ultime modifiche aspettano in questo browser finché il server non le accetta.',
  'sync.cut': 'Niente connessione al server. I nuovi lavori compariranno qui quando torna.',
  'sync.foreign':
    'Su questo server «{name}» è di un altro insegnante, quindi resta in questo browser. Chiedigli di condividere la classe con te.',
  'sync.damaged': 'Il server non ha potuto leggere «{name}», che quindi resta in questo browser.',
  'sync.too-large':
    '«{name}» supera 1 MB, quindi resta in questo browser. Dividine il contenuto in serie più piccole.',
  'sync.too-many':
    'Il server tiene {classes} classi per insegnante e {pupils} alunni per classe, quindi «{name}» resta in questo browser.',
  'sync.something': 'un risultato',
  'sync.inBrowser': 'Le classi sono salvate solo in questo browser.',
  'sync.whatServer': 'Che cosa offre in più un server',

  'move.classes': 'In questo browser ci sono classi di prima del tuo accesso: {names}.',
  'move.sets': 'In questo browser ci sono serie o risultati di prima del tuo accesso.',
  'move.now': 'Sposta sul server',
  'move.done':
    'Ora è tutto sul server, con i risultati. Stampa nuove tessere: quelle di prima non hanno il codice.',
  'move.partly': 'Il server non ha ancora tutto. Il resto è ancora in questo browser.',

  'colleagues.title': 'Colleghi',
  'colleagues.of': 'Condividi «{name}» con i colleghi',
  'colleagues.about':
    'Spunta chi insegna in questa classe con te. Potrà vedere e cambiare tutto, e stampare le tessere. Togli la spunta per non condividerla più.',
  'colleagues.none': 'Per ora su questo server non ci sono altri insegnanti.',
  'colleagues.sharedBy': '{name} condivide questa classe con te.',
  'colleagues.leave': 'Lascia la classe',
  'colleagues.send': 'Manda una copia a un collega',
  'colleagues.sent': 'Ora {name} ha una copia.',

  'cards.of': 'Tessere: {name}',
  'cards.which': 'Tessere da stampare',
  'cards.all': 'Tutta la classe',
  'cards.print': 'Stampa',
  'cards.about':
    'Una tessera apre le stelle e i compiti del suo alunno su qualsiasi dispositivo, e ti manda ogni tentativo. Chiunque la abbia può lavorare a nome di quell’alunno.',
  'cards.aboutAlone':
    'Una tessera dice al tablet chi sta lavorando, e mostra la figura da toccare nel link di una classe. Le stelle restano su ciascun dispositivo, e il lavoro ti arriva quando viene consegnato.',
  'cards.local':
    'Queste tessere riportano un indirizzo che solo questo computer può aprire. Per i tablet, avvia Dama con --host o --public-url.',
  'cards.nobody': 'Questa classe non ha ancora alunni.',
  'cards.typeAt': 'Inquadra, o scrivi il codice su {address}',
  'cards.replace': 'Sostituisci',
  'cards.replaceOf': 'Sostituisci la tessera di {name}',
  'cards.replaceAbout':
    'La vecchia tessera smette subito di funzionare. La nuova conserva tutto il lavoro.',
  'cards.replaced': '{name} ha una nuova tessera. Stampala.',
  'cards.unshown':
    'Questo server non può mostrare di nuovo la tessera di {name}. Sostituiscila per stamparne una nuova.',
  'give.byCard':
    'Il link non contiene nomi. Gli alunni mostrano la tessera, e trovano lì quello che hai assegnato.',
  'give.byPicture':
    'Il link non contiene nomi. Gli alunni toccano la figura che è sulla loro tessera.',

  'card.how': 'Apri l’app della fotocamera e inquadra la tua tessera. Oppure scrivi il suo codice.',
  'card.code': 'Codice della tessera',
  'card.mistyped':
    'Il codice ha {max} lettere e cifre, e mai O, I, 0 o 1. Guarda di nuovo la tua tessera.',
  'card.open': 'Inizia',
  'card.opening': 'Un momento…',
  'card.scan': 'Apri l’app della fotocamera e inquadra la tua tessera.',
  'card.have': 'Ho la tessera',
  'card.none': 'Non ho la tessera',
  'card.done': 'Ho finito',
  'card.still': 'Sei ancora tu, {name}?',
  'card.itsMe': 'Sì, sono io',
  'card.notMe': 'No, un’altra persona',
  'card.arrived': 'L’insegnante ha ricevuto il tuo lavoro.',
  'card.on-its-way': 'Il tuo lavoro è in viaggio.',
  'card.waiting': 'Il tuo lavoro è salvato qui, e partirà più tardi.',
  'card.homework': 'Dall’insegnante',
  'card.earlier': 'Lavori di prima',

  'data.download': 'Scarica tutti i suoi dati',
  'data.number': 'Numero della figura',
  'data.place': 'Ultima lezione su cui ha lavorato',
  'data.signature': 'Nome scritto su un diploma',
  'data.given': 'Serie creata per questo alunno',
  'data.time': 'Data e ora',
  'data.work': 'Lavoro',
  'data.position': 'Numero',
  'data.fen': 'Posizione',
  'data.moves': 'Mosse',
  'data.outcome': 'Risultato',
  'data.device': 'Dispositivo',
  'data.white': 'Aveva il Bianco',
  'data.black': 'Aveva il Nero',
  'server.other-class': 'Si può lavorare in coppia solo con qualcuno della stessa classe.',
  'colleagues.ended':
    '«{name}» non è più condivisa con te. È stata tolta da questo browser, con le modifiche non inviate.',
  'cards.replaceAll': 'Sostituisci tutte le tessere',
  'cards.allReplaced': 'Tutti hanno una nuova tessera. Stampale.',
  'card.stillBoth': '{name}, siete ancora qui tutti e due?',
  'card.itsUs': 'Sì, siamo noi',
  'data.days': 'Giorni con tutti e cinque fatti',
  'data.missed': 'Sbagliato una volta, e riproposto più avanti',
} satisfies Translation<typeof english>;
