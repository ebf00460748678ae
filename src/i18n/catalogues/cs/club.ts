import type { Translation } from '../../translate';
import type english from '../en/club';

export default {
  'term.4': '4. část: Klubová hra',
  'puzzles.mix': 'Smíchat více témat',
  'puzzles.mixed': 'Smíšená témata',
  'theme.shot-3': 'Kombinace na 3 tahy',
  'theme.shot-4': 'Kombinace na 4 tahy',
  'theme.shot-5': 'Kombinace na 5 tahů',
  'mechanism.is': 'Myšlenka: {names}',
  'mechanism.coup-royal': 'královský úder',
  'mechanism.coup-philippe': 'Filipův úder',
  'mechanism.free-move': 'volný tah',
  'mechanism.king-given': 'puštění do dámy a její sebrání',
  'mechanism.majority': 'pravidlo většího braní',
  'mechanism.clearance': 'uvolnění pole',
  'mechanism.lure': 'vlákání',
  'goal.centre': 'Získat převahu v centru',
  'goal.formation': 'Stavět trojice',
  'goal.swap': 'Vyměnit co nejvíc',
  'goal.tempo': 'Vést v tempech',
  'goal.lock': 'Nechat co nejméně bezpečných tahů',
  'ask.centre':
    'Spočítej kameny obou stran na označených polích. Zahraj bezpečný tah, po kterém je tohle skóre pro tebe nejlepší.',
  'ask.formation': 'Zahraj bezpečný tah, po kterém budeš mít nejvíc trojic kamenů za sebou.',
  'ask.swap': 'Vyměň co nejvíc kamenů a nic tím neztrať.',
  'ask.tempo': 'Počítej tempa: svoje minus soupeřova. Zahraj bezpečný tah s nejlepším rozdílem.',
  'ask.lock':
    'Zahraj bezpečný tah, po kterém soupeři zbude nejméně tahů, jimiž hned neztratí kámen.',
  'count.centre': '{side} má v centru {own}. {other} má {theirs}.',
  'count.formation': 'Kolik je trojic? {side} má {own}.',
  'count.swap': 'Kolik kamenů zbývá? {side} má {own}. {other} má {theirs}.',
  'count.tempo': 'Kolik je temp? {side} má {own}. {other} má {theirs}.',
  'count.lock': 'Kolik zbývá bezpečných tahů? {other} má {theirs}.',
  'hint.counted': 'Nápověda: najdi bezpečný tah, po kterém to vyjde takhle.',
  'right.counted': 'Žádný bezpečný tah nevychází lépe.',
  'wrong.counts-less': 'Jiný bezpečný tah vychází lépe.',
  'story.bestCount': '{side} volí bezpečný tah, který vychází nejlépe.',
  'subject.centre': 'Centrum',
  'subject.formations': 'Formace',
  'subject.exchanges': 'Výměny',
  'subject.tempo': 'Počítání temp',
  'subject.locks': 'Sevření',
  'subject.mechanisms': 'Jak funguje kombinace',
  'subject.free-move': 'Volný tah',
  'subject.long-shots': 'Delší kombinace',
  'subject.sacrifice': 'Průlom s obětí',
  'subject.opening-traps': 'Léčky v zahájení',
  'idea.centre-step':
    'Kámen v centru může na obě křídla. Vstup tam, ale jen na pole, kde je v bezpečí.',
  'idea.centre-swap': 'Výměnou můžeš z centra odstranit soupeřův kámen, nebo tam dostat svůj.',
  'idea.formation':
    'Tři kameny za sebou tvoří formaci: první dáš a druhý je připraven brát zpět. Čtyři za sebou jsou dvě trojice.',
  'idea.swap-one': 'Při výměně jeden dáš a jeden sebereš. Ověř si, že opravdu můžeš brát zpět.',
  'idea.swap-more':
    'Při větší výměně přijdou obě strany o víc kamenů. Sleduj braní, dokud je co brát.',
  'idea.tempo':
    'Každá řada, o kterou kámen postoupil od své základní řady, je jedno tempo. Počítej svoje minus soupeřova. Krok to zlepší o jedno, výměna i o víc.',
  'idea.tempo-choice':
    'Každá strana ztrácí tempa kamenů, o které přijde. Po každé výměně oba počty porovnej.',
  'idea.lock-tight':
    'Tah, který ztrácí kámen, jako by nebyl. Ubírej soupeři bezpečné tahy, dokud mu nedojdou.',
  'idea.lock-loose':
    'Jeden dobře postavený kámen jich udrží několik. Spočítej tahy, které soupeři zbývají.',
  'idea.lure': 'Braní je povinné, a tak obětí dovedeš kámen přesně tam, kde ho chceš mít.',
  'idea.clearance':
    'Na poli, kam potřebuješ doskočit, stojí kámen. Donuť ho brát, nebo ho seber, a pole je volné.',
  'idea.majority':
    'Soupeř musí brát co nejvíc. Menší braní mu tedy můžeš nechat a vybrat tah za něj.',
  'idea.free-move':
    'Když soupeř musí v příštím tahu brát, jeho tah znáš. Tím svým si připrav kombinaci.',
  'idea.shot-3': 'Nejdřív najdi poslední braní. Pak jdi pozpátku: co musí pryč a co musí přijít?',
  'idea.shot-4': 'Každá oběť má svůj úkol. Než táhneš, řekni jaký.',
  'idea.shot-5':
    'Pět tahů není těžších než tři, když je každá odpověď vynucená. Průběžně počítej kameny.',
  'idea.shot-to-king':
    'Kombinace nemusí získat kámen. Tady končí na poslední řadě a ziskem je dáma.',
  'idea.opening-trap': 'Soupeř právě zahrál přirozený tah a nechal mezeru. Potrestej to.',
  'plan.centre.aim':
    'Žáci spočítají, kdo drží centrum, a zlepší svůj stav bezpečným krokem nebo výměnou.',
  'plan.centre.first':
    'Proč má kámen v centru větší cenu než na kraji? (Má víc cest a může pomoci na obou křídlech.)',
  'plan.centre.second':
    'Je každý krok do centra dobrý? (Ne. Kámen, který za sebou nikoho nemá, tam můžeš ztratit.)',
  'plan.centre.mistake': 'Vstoupí tam hned a neověří si, co lze sebrat.',
  'plan.centre.slow': 'Ať položí minci na každé označené pole a počítají před tahem i po něm.',
  'plan.formations.aim': 'Žáci vidí trojice, stavějí je a vědí, k čemu jsou.',
  'plan.formations.first':
    'K čemu je třetí kámen trojice? (Stojí za druhým, takže soupeř sebere jeden kámen, a ne dva.)',
  'plan.formations.second':
    'Proč si rozmyslet tah posledním kamenem trojice? (Výměna, kterou trojice hrozila, tím zmizí.)',
  'plan.formations.mistake':
    'Postaví jednu trojici a nevšimnou si, že stejným tahem rozbili jinou.',
  'plan.formations.slow': 'Ať každou trojici ukážou prstem a nahlas je počítají.',
  'plan.exchanges.aim': 'Žáci najdou v pozici výměny a každou dopočítají do konce.',
  'plan.exchanges.first': 'Kdy výměna končí? (Když už žádná strana nemá co brát.)',
  'plan.exchanges.second': 'Kdy chceš měnit? (Když máš kámen navíc nebo málo místa.)',
  'plan.exchanges.mistake': 'Po vlastním braní přestanou počítat a přehlédnou to následující.',
  'plan.exchanges.slow': 'Ať si výměnu přehrají na druhé desce a sebrané kameny položí vedle sebe.',
  'plan.tempo.aim': 'Žáci počítají tempa a zjistí, jak jejich počet změní výměna.',
  'plan.tempo.first': 'Kolik temp má kámen na tvé třetí řadě? (Dvě. Základní řada se nepočítá.)',
  'plan.tempo.second':
    'Je víc temp vždycky lepší? (Ne. Pomáhají v otevřené pozici. V zavřené ti dřív dojdou tahy.)',
  'plan.tempo.mistake': 'U každého tahu počítají znovu celou desku a ztratí se v tom.',
  'plan.tempo.slow':
    'Počítejte jen kameny, u kterých se něco mění: obětovaný, sebraný a ten, který táhne.',
  'plan.locks.aim':
    'Žáci počítají soupeřovy bezpečné tahy a vyberou tah, po kterém jich zbude nejméně.',
  'plan.locks.first':
    'Kdy je kámen sevřený? (Když nemůže táhnout nebo každý jeho tah ztrácí kámen.)',
  'plan.locks.second':
    'Proč sevření nakonec vyhrává? (Tah nelze vynechat, takže sevřená strana musí něco dát.)',
  'plan.locks.mistake':
    'Počítají všechny dovolené tahy a zapomenou se ptát, které z nich ztrácejí kámen.',
  'plan.locks.slow':
    'Projděte soupeřovy kameny jeden po druhém a u každého se zeptejte: může bezpečně táhnout?',
  'plan.mechanisms.aim':
    'Žáci řeknou, k čemu je každá oběť v kombinaci: k vlákání kamene, nebo k uvolnění pole.',
  'plan.mechanisms.first':
    'Jaké braní by se ti líbilo, kdyby šlo soupeřovy kameny přestavět? (Ať třída ukáže cestu.)',
  'plan.mechanisms.second': 'Co dokáže oběť? (Přivést ti kámen do cesty, nebo ho z ní odstranit.)',
  'plan.mechanisms.mistake': 'Zkoušejí oběti naslepo a nemají na mysli poslední braní.',
  'plan.mechanisms.slow': 'Ukažte jim poslední braní a zeptejte se, co mu ještě překáží.',
  'plan.free-move.aim': 'Žáci využijí tah, který získají, když soupeř musí brát.',
  'plan.free-move.first':
    'Tvůj kámen je napaden. Musíš ho zachránit? (Ne. Soupeř musí brát, takže máš volný tah.)',
  'plan.free-move.second':
    'Co si ověříš, než napadneš kámen? (Co by soupeř mohl udělat s volným tahem.)',
  'plan.free-move.mistake': 'Napadený kámen hned zachraňují a dál nehledají.',
  'plan.free-move.slow':
    'Ať nejdřív zahrají soupeřovo braní. Pak se zeptejte, kde by teď chtěli mít kámen.',
  'plan.long-shots.aim': 'Žáci propočítají kombinace na tři až pět tahů, než se dotknou kamene.',
  'plan.long-shots.first':
    'Proč tady vidíš pět tahů dopředu? (Každá odpověď je braní, takže není moc na výběr.)',
  'plan.long-shots.second':
    'Jak poznáš, že se to vyplatilo? (Spočítej, co dáš a co sebereš, až do úplného konce.)',
  'plan.long-shots.mistake': 'Najdou správné tahy, ale ve špatném pořadí.',
  'plan.long-shots.slow': 'Prozraďte jim první tah a zbytek ať najdou sami.',
  'plan.sacrifice.aim':
    'Žáci obětují kameny, aby došli na poslední řadu, a zváží, zda dáma za tu cenu stojí.',
  'plan.sacrifice.first':
    'Kam na poslední řadě by mohl tvůj kámen doskočit? (Hledej tam mezeru nebo kámen, který lze odlákat.)',
  'plan.sacrifice.second':
    'Kdy je dáma příliš drahá? (Když stojí víc kamenů, než dokáže získat zpět, nebo ji soupeř hned chytí.)',
  'plan.sacrifice.mistake': 'Variantu zavrhnou, protože nezískává kámen.',
  'plan.sacrifice.slow':
    'Zeptejte se, které pole na poslední řadě je volné, a projděte cestu od něj pozpátku.',
  'plan.opening-traps.aim': 'Žáci potrestají nepozorný tah v zahájení, za bílé i za černé.',
  'plan.opening-traps.first':
    'Co změnil poslední tah? (Zůstalo po něm prázdné pole. Tam se dívej nejdřív.)',
  'plan.opening-traps.second':
    'Jak se takovým léčkám vyhneš ty? (Před každým tahem vyzkoušej všechny oběti, které by soupeř měl.)',
  'plan.opening-traps.mistake': 'Myslí si, že tak brzy se nic stát nemůže, a nehledají.',
  'plan.opening-traps.slow': 'Ať vyjmenují všechny tahy, které nabízejí kámen, a každý vyzkoušejí.',
  'can.centre': 'obsadit a udržet centrum',
  'can.formations': 'stavět formace ze tří kamenů',
  'can.exchanges': 'dopočítat výměnu do konce',
  'can.tempo': 'počítat tempa',
  'can.locks': 'nechat soupeři málo bezpečných tahů',
  'can.mechanisms': 'říct, k čemu je každá oběť v kombinaci',
  'can.free-move': 'využít volný tah',
  'can.long-shots': 'propočítat kombinace až na pět tahů',
  'can.sacrifice': 'obětovat kameny a dojít na poslední řadu',
  'can.opening-traps': 'potrestat nepozorný tah v zahájení',
  'puzzles.readyMade': 'Hotové úlohy ({rules})',
  'puzzles.sets': 'Sady',
  'count.difference': 'Rozdíl je {lead}.',
  'story.freeMove': '{other} musí stejně brát. {side} využije volný tah k přípravě kombinace.',
  'idea.winning-crown': 'Obětuj kameny a připrav si cestu. Poslední skok končí na poslední řadě.',
} satisfies Translation<typeof english>;
