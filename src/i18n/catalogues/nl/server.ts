import type { Translation } from '../../translate';
import type english from '../en/server';

export default {
  'server.bad-request': 'De server begreep dat niet. Herlaad de pagina.',
  'server.weak-password':
    'Dat wachtwoord is te makkelijk te raden. Gebruik {shortestPassword} tekens of meer, bijvoorbeeld drie woorden die niets met elkaar te maken hebben.',
  'server.signed-out':
    'Log opnieuw in om je klassen te zien. Wat je tot die tijd wijzigt, wacht in deze browser.',
  'server.wrong-password': 'De naam of het wachtwoord klopt niet.',
  'server.unknown-card':
    'Die kaart werkt hier niet. Heb je de code getypt? Kijk dan elke letter na. Of vraag het je juf of meester.',
  'server.replaced-card': 'Dat is een oude kaart. Vraag je juf of meester om je nieuwe kaart.',
  'server.bad-invitation':
    'Deze link is al gebruikt, of is te oud. Vraag een collega of de ICT’er van je school om een nieuwe.',
  'server.foreign-page':
    'De server kent dit adres niet als het zijne. De ICT’er moet hem starten met --public-url.',
  'server.insecure':
    'Anderen op het netwerk kunnen een wachtwoord meelezen dat je op dit adres typt. Open Dama via HTTPS, of op de computer van de server zelf.',
  'server.forbidden': 'Volgens de server is dit niet van jou.',
  'server.name-taken':
    'Een andere leerkracht heeft die naam al. Voeg je achternaam of een voorletter toe.',
  'server.other-version':
    'De server heeft een andere versie van Dama dan deze pagina. Herlaad de pagina.',
  'server.erased-pupil': 'Die kaart wordt niet meer gebruikt. Vraag het je juf of meester.',
  'server.large-request':
    'Dat is meer dan de server in één keer aanneemt: 1 MB van een leerkracht en 64 kB van een leerling.',
  'server.guessing':
    'Er zijn te veel foute wachtwoorden geprobeerd voor deze naam. Wacht een minuut.',
  'server.unreachable':
    'De server van de school antwoordt niet. Controleer het netwerk, en probeer het opnieuw.',
  'server.disk-full':
    'De schijf van de server is vol. Wijzigingen wachten in deze browser. Meld het aan de ICT’er van je school.',

  'account.forTeachers': 'Voor leerkrachten',
  'account.signIn': 'Inloggen',
  'account.signOut': 'Uitloggen',
  'account.signOutAnyway': 'Toch uitloggen',
  'account.unsent':
    'De server heeft nog niet al je wijzigingen. Ze blijven in deze browser, en worden verstuurd als je hier weer inlogt.',
  'account.as': 'Ingelogd als {name}',
  'account.shared':
    'Log uit op een computer die anderen ook gebruiken. Je klassen worden er dan af gehaald.',
  'account.password': 'Wachtwoord',
  'account.passwordRule': 'Minstens {shortestPassword} tekens.',
  'account.show': 'Toon',
  'account.hide': 'Verberg',
  'account.change': 'Wachtwoord wijzigen',
  'account.old': 'Huidig wachtwoord',
  'account.new': 'Nieuw wachtwoord',
  'account.changed':
    'Het wachtwoord is gewijzigd. Op je andere computers moet je opnieuw inloggen.',
  'account.lost':
    'Nieuw hier? Vraag een collega om een uitnodiging. Wachtwoord kwijt? De ICT’er van je school kan je een link geven.',
  'account.welcome': 'Kies een naam en een wachtwoord. Daarmee heb je je klassen op elke computer.',
  'account.reset': 'Kies een nieuw wachtwoord.',
  'account.invite': 'Leerkracht uitnodigen',
  'account.invited':
    'Stuur deze link naar één collega. Hij werkt één keer, binnen {invitationDays} dagen.',
  'account.invitedHere':
    'Deze server heeft geen HTTPS-adres, dus je collega moet de link op deze computer openen.',
  'account.noServer':
    'Op dit adres antwoordt geen server, dus klassen en sets blijven in deze browser. Met een eigen server van de school:',
  'account.noTeacher':
    'Deze server heeft nog geen leerkracht, dus klassen en sets blijven in deze browser. Zodra je bent ingelogd:',
  'account.gain.work': 'Elke poging komt vanzelf bij je, en niemand hoeft in te leveren.',
  'account.gain.cards': 'Met hun kaart hebben leerlingen hun sterren en huiswerk op elk apparaat.',
  'account.gain.computers':
    'Je hebt je klassen op elke computer, en kunt ze met een collega delen.',
  'account.gain.backups': 'De server maakt elke dag een back-up.',
  'account.serverHow':
    'Een ICT’er start er een met de opdracht ‘dama serve’. Geen enkel kind heeft een account nodig.',
  'account.firstHow': 'De eerste leerkracht opent de link die ‘dama serve’ bij het starten toonde.',

  'sync.safe': 'De server heeft al je wijzigingen.',
  'sync.sending': 'Versturen naar de server…',
  'sync.loading': 'Ophalen van de server…',
  'sync.waiting': 'Je laatste wijzigingen wachten in deze browser tot de server ze aanneemt.',
  'sync.cut': 'Geen verbinding met de server. Nieuw werk verschijnt hier zodra die er weer is.',
  'sync.foreign':
    '‘{name}’ is op deze server van een andere leerkracht, en blijft dus in deze browser. Vraag die de klas met je te delen.',
  'sync.damaged': 'De server kon ‘{name}’ niet lezen, dus dat blijft in deze browser.',
  'sync.too-large':
    '‘{name}’ is groter dan 1 MB, en blijft dus in deze browser. Maak er kleinere sets van.',
  'sync.too-many':
    'De server bewaart {classes} klassen per leerkracht en {pupils} leerlingen per klas, dus ‘{name}’ blijft in deze browser.',
  'sync.something': 'een resultaat',
  'sync.inBrowser': 'Klassen worden alleen in deze browser bewaard.',
  'sync.whatServer': 'Wat een server toevoegt',

  'move.classes': 'In deze browser staan klassen van voordat je inlogde: {names}.',
  'move.sets': 'In deze browser staan sets of resultaten van voordat je inlogde.',
  'move.now': 'Verplaats ze naar de server',
  'move.done':
    'Alles staat nu op de server, met de resultaten. Druk nieuwe kaarten af: de eerdere hebben geen code.',
  'move.partly': 'De server heeft ze nog niet allemaal. De rest staat nog in deze browser.',

  'colleagues.title': 'Collega’s',
  'colleagues.of': 'Deel ‘{name}’ met collega’s',
  'colleagues.about':
    'Vink aan wie deze klas samen met jou lesgeeft. Zij kunnen alles ervan zien en wijzigen, en de kaarten afdrukken. Vink uit om dat te stoppen.',
  'colleagues.none': 'Je bent tot nu toe de enige leerkracht op deze server.',
  'colleagues.sharedBy': '{name} deelt deze klas met je.',
  'colleagues.leave': 'Verlaat de klas',
  'colleagues.send': 'Stuur een collega een kopie',
  'colleagues.sent': '{name} heeft nu een kopie.',

  'cards.of': 'Kaarten: {name}',
  'cards.which': 'Af te drukken kaarten',
  'cards.all': 'De hele klas',
  'cards.print': 'Afdrukken',
  'cards.about':
    'Een kaart opent de sterren en het huiswerk van de leerling op elk apparaat, en stuurt je elke poging. Wie de kaart heeft, kan als die leerling werken.',
  'cards.aboutAlone':
    'Een kaart vertelt een tablet wie er werkt, en toont het plaatje om op te tikken in de link van een klas. Sterren blijven op elk apparaat apart, en werk komt terug als het wordt ingeleverd.',
  'cards.local':
    'Op deze kaarten staat een adres dat alleen deze computer kan openen. Start Dama voor tablets met --host of --public-url.',
  'cards.nobody': 'Deze klas heeft nog geen leerlingen.',
  'cards.typeAt': 'Scan, of typ de code op {address}',
  'cards.replace': 'Vervangen',
  'cards.replaceOf': 'Vervang de kaart van {name}',
  'cards.replaceAbout':
    'De oude kaart werkt meteen niet meer. Op de nieuwe blijft al het werk staan.',
  'cards.replaced': '{name} heeft een nieuwe kaart. Druk die af.',
  'cards.unshown':
    'Deze server kan de kaart van {name} niet opnieuw tonen. Vervang de kaart om een nieuwe af te drukken.',
  'give.byCard':
    'De link bevat geen namen. Leerlingen laten hun kaart zien, en vinden daar wat je hebt opgegeven.',
  'give.byPicture':
    'De link bevat geen namen. Leerlingen tikken op het plaatje dat op hun kaart staat.',

  'card.how': 'Open de camera-app en richt die op je kaart. Of typ de code.',
  'card.code': 'Kaartcode',
  'card.mistyped':
    'Een code heeft {max} letters en cijfers, en nooit O, I, 0 of 1. Kijk nog eens op je kaart.',
  'card.open': 'Start',
  'card.opening': 'Momentje…',
  'card.scan': 'Open de camera-app en richt die op je kaart.',
  'card.have': 'Ik heb een kaart',
  'card.none': 'Ik heb geen kaart',
  'card.done': 'Ik ben klaar',
  'card.still': 'Ben jij het nog, {name}?',
  'card.itsMe': 'Ja, ik ben het',
  'card.notMe': 'Nee, iemand anders',
  'card.arrived': 'Je juf of meester heeft je werk.',
  'card.on-its-way': 'Je werk is onderweg.',
  'card.waiting': 'Je werk wordt hier bewaard, en later verstuurd.',
  'card.homework': 'Van je juf of meester',
  'card.earlier': 'Eerder werk',

  'data.download': 'Alle gegevens downloaden',
  'data.number': 'Nummer van het plaatje',
  'data.place': 'Les waaraan het laatst is gewerkt',
  'data.signature': 'Naam getypt op een diploma',
  'data.given': 'Set gemaakt voor deze leerling',
  'data.time': 'Tijd',
  'data.work': 'Werk',
  'data.position': 'Nummer',
  'data.fen': 'Stand',
  'data.moves': 'Zetten',
  'data.outcome': 'Resultaat',
  'data.device': 'Apparaat',
  'data.white': 'Speelde met wit',
  'data.black': 'Speelde met zwart',
  'server.other-class': 'Je kunt alleen samenwerken met iemand uit je eigen klas.',
  'colleagues.ended':
    '‘{name}’ wordt niet meer met je gedeeld. De klas is uit deze browser verdwenen, met alle niet verzonden wijzigingen.',
  'cards.replaceAll': 'Alle kaarten vervangen',
  'cards.allReplaced': 'Iedereen heeft een nieuwe kaart. Druk ze af.',
  'card.stillBoth': '{name}, zijn jullie er allebei nog?',
  'card.itsUs': 'Ja, wij zijn het',
  'data.days': 'Dagen met alle vijf gedaan',
  'data.missed': 'Eens fout gedaan, komt later terug',
} satisfies Translation<typeof english>;
