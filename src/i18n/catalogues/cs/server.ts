import type { Translation } from '../../translate';
import type english from '../en/server';

export default {
  'server.bad-request': 'Server tomu nerozuměl. Stránku je třeba načíst znovu.',
  'server.weak-password':
    'Toto heslo se dá příliš snadno uhodnout. Použijte aspoň {shortestPassword} znaků, třeba tři nesouvisející slova.',
  'server.signed-out':
    'Své třídy uvidíte, až se znovu přihlásíte. Změny, které do té doby uděláte, počkají v tomto prohlížeči.',
  'server.wrong-password': 'Jméno nebo heslo není správné.',
  'server.unknown-card':
    'Tahle kartička tu nefunguje. Pokud kód opisuješ, zkontroluj každé písmeno. Nebo se zeptej učitele.',
  'server.replaced-card': 'Tahle kartička je stará. Řekni si učiteli o novou.',
  'server.bad-invitation':
    'Tento odkaz už byl použit, nebo je příliš starý. Požádejte kolegu nebo školního správce o nový.',
  'server.foreign-page':
    'Server tuto adresu nezná jako svou. Správce by ho měl spustit s --public-url.',
  'server.insecure':
    'Heslo zadané na této adrese by si mohli přečíst ostatní v síti. Otevřete Damu přes HTTPS, nebo přímo na počítači se serverem.',
  'server.forbidden': 'Podle serveru vám toto nepatří.',
  'server.name-taken': 'Toto jméno má jiný učitel. Přidejte příjmení nebo iniciálu.',
  'server.other-version': 'Server má jinou verzi Damy než tato stránka. Je třeba ji načíst znovu.',
  'server.erased-pupil': 'Tahle kartička už neplatí. Zeptej se učitele.',
  'server.large-request': 'To je víc, než server přijme najednou: 1 MB od učitele a 64 kB od žáka.',
  'server.guessing': 'U tohoto jména bylo zadáno příliš mnoho špatných hesel. Počkejte minutu.',
  'server.unreachable': 'Školní server neodpovídá. Je třeba zkontrolovat síť a zkusit to znovu.',
  'server.disk-full':
    'Disk serveru je plný. Změny čekají v tomto prohlížeči. Řekněte to školnímu správci.',

  'account.forTeachers': 'Pro učitele',
  'account.signIn': 'Přihlásit se',
  'account.signOut': 'Odhlásit se',
  'account.signOutAnyway': 'Přesto se odhlásit',
  'account.unsent':
    'Server ještě nemá všechny vaše změny. Zůstanou v tomto prohlížeči a odešlou se, až se tu příště přihlásíte.',
  'account.as': 'Váš účet: {name}',
  'account.shared':
    'Na počítači, který používají i jiní, se odhlaste. Vaše třídy se z něj tím odstraní.',
  'account.password': 'Heslo',
  'account.passwordRule': 'Aspoň {shortestPassword} znaků.',
  'account.show': 'Ukázat',
  'account.hide': 'Skrýt',
  'account.change': 'Změnit heslo',
  'account.old': 'Současné heslo',
  'account.new': 'Nové heslo',
  'account.changed': 'Heslo je změněno. Na ostatních počítačích se musíte přihlásit znovu.',
  'account.lost':
    'Jste tu poprvé? Požádejte kolegu o pozvánku. Zapomněli jste heslo? Školní správce vám může dát odkaz.',
  'account.welcome': 'Zvolte si jméno a heslo. S nimi budete mít své třídy na každém počítači.',
  'account.reset': 'Zvolte si nové heslo.',
  'account.invite': 'Pozvat učitele',
  'account.invited':
    'Pošlete tento odkaz jednomu kolegovi. Lze ho použít jednou, do {invitationDays} dnů.',
  'account.invitedHere':
    'Tento server nemá adresu s HTTPS, proto je nutné odkaz otevřít na tomto počítači.',
  'account.noServer':
    'Na této adrese žádný server neodpovídá, proto třídy a sady zůstávají v tomto prohlížeči. S vlastním školním serverem:',
  'account.noTeacher':
    'Tento server zatím nemá žádného učitele, proto třídy a sady zůstávají v tomto prohlížeči. Až se přihlásíte:',
  'account.gain.work': 'Každý pokus k vám dorazí sám a nikdo nic neodevzdává.',
  'account.gain.cards': 'Kartička přenese žákovy hvězdy a domácí úkoly na jakékoli zařízení.',
  'account.gain.computers': 'Své třídy máte na každém počítači a můžete je sdílet s kolegou.',
  'account.gain.backups': 'Server každý den vytvoří zálohu.',
  'account.serverHow': 'Správce ho spustí příkazem „dama serve“. Žádné dítě nepotřebuje účet.',
  'account.firstHow': 'První učitel otevře odkaz, který příkaz „dama serve“ vypsal při spuštění.',

  'sync.safe': 'Server má všechny vaše změny.',
  'sync.sending': 'Odesílá se na server…',
  'sync.loading': 'Načítá se ze serveru…',
  'sync.waiting': 'Vaše poslední změny čekají v tomto prohlížeči, dokud je server nepřijme.',
  'sync.cut': 'Bez spojení se serverem. Nová práce se tu objeví, až se spojení obnoví.',
  'sync.foreign':
    '„{name}“ patří na tomto serveru jinému učiteli, proto zůstává v tomto prohlížeči. Požádejte ho, aby s vámi třídu sdílel.',
  'sync.damaged': '„{name}“ zůstává v tomto prohlížeči: server data nedokázal přečíst.',
  'sync.too-large':
    '„{name}“ má víc než 1 MB, proto zůstává v tomto prohlížeči. Rozdělte obsah do menších sad.',
  'sync.too-many':
    'Server uchová {classes} tříd na učitele a {pupils} žáků na třídu, proto „{name}“ zůstává v tomto prohlížeči.',
  'sync.something': 'výsledek',
  'sync.inBrowser': 'Třídy jsou uložené jen v tomto prohlížeči.',
  'sync.whatServer': 'Co by přinesl server',

  'move.classes': 'V tomto prohlížeči jsou třídy z doby před přihlášením: {names}.',
  'move.sets': 'V tomto prohlížeči jsou sady nebo výsledky z doby před přihlášením.',
  'move.now': 'Přesunout na server',
  'move.done':
    'Teď jsou na serveru se všemi výsledky. Vytiskněte nové kartičky: ty dřívější nemají kód.',
  'move.partly': 'Server ještě nemá všechno. Zbytek je stále v tomto prohlížeči.',

  'colleagues.title': 'Kolegové',
  'colleagues.of': 'Sdílet třídu „{name}“ s kolegy',
  'colleagues.about':
    'Zaškrtněte ty, kdo tuto třídu učí s vámi. Mohou v ní všechno vidět i měnit a tisknout její kartičky. Zrušením zaškrtnutí sdílení ukončíte.',
  'colleagues.none': 'Kromě vás na tomto serveru zatím žádný učitel není.',
  'colleagues.sharedBy': '{name} s vámi sdílí tuto třídu.',
  'colleagues.leave': 'Opustit třídu',
  'colleagues.send': 'Poslat kopii kolegovi',
  'colleagues.sent': '{name} teď má kopii.',

  'cards.of': 'Kartičky: {name}',
  'cards.which': 'Kartičky k tisku',
  'cards.all': 'Celá třída',
  'cards.print': 'Vytisknout',
  'cards.about':
    'Kartička otevře žákovy hvězdy a domácí úkoly na jakémkoli zařízení a pošle vám každý pokus. Kdo ji má, může pracovat jako tento žák.',
  'cards.aboutAlone':
    'Kartička řekne tabletu, kdo pracuje, a ukazuje obrázek, na který se klepne v odkazu třídy. Hvězdy zůstávají v jednotlivých zařízeních a práci dostanete po odevzdání.',
  'cards.local':
    'Na těchto kartičkách je adresa, kterou otevře jen tento počítač. Pro tablety spusťte Damu s --host nebo --public-url.',
  'cards.nobody': 'Tato třída zatím nemá žáky.',
  'cards.typeAt': 'Naskenuj kód, nebo ho napiš na {address}',
  'cards.replace': 'Vyměnit',
  'cards.replaceOf': 'Vyměnit kartičku: {name}',
  'cards.replaceAbout': 'Stará kartička hned přestane fungovat. Na nové zůstane všechna práce.',
  'cards.replaced': '{name} má novou kartičku. Vytiskněte ji.',
  'cards.unshown':
    'Tento server už kartičku ({name}) nedokáže znovu zobrazit. Vyměňte ji a vytiskněte novou.',
  'give.byCard':
    'Odkaz neobsahuje žádná jména. Žáci ukážou svou kartičku a najdou tam, co jste jim zadali.',
  'give.byPicture':
    'Odkaz neobsahuje žádná jména. Žáci klepnou na obrázek, který mají na kartičce.',

  'card.how': 'Otevři aplikaci Fotoaparát a namiř ji na kartičku. Nebo napiš její kód.',
  'card.code': 'Kód z kartičky',
  'card.mistyped':
    'Kód má {max} písmen a číslic a nikdy v něm není O, I, 0 ani 1. Podívej se na kartičku znovu.',
  'card.open': 'Začít',
  'card.opening': 'Chviličku…',
  'card.scan': 'Otevři aplikaci Fotoaparát a namiř ji na kartičku.',
  'card.have': 'Mám kartičku',
  'card.none': 'Nemám kartičku',
  'card.done': 'Mám hotovo',
  'card.still': '{name} – jsi to pořád ty?',
  'card.itsMe': 'Ano, to jsem já',
  'card.notMe': 'Ne, někdo jiný',
  'card.arrived': 'Učitel už má tvou práci.',
  'card.on-its-way': 'Tvoje práce je na cestě.',
  'card.waiting': 'Tvoje práce je uložená tady a odešle se později.',
  'card.homework': 'Od učitele',
  'card.earlier': 'Starší úkoly',

  'data.download': 'Stáhnout všechna data žáka',
  'data.number': 'Číslo obrázku',
  'data.place': 'Naposledy probíraná lekce',
  'data.signature': 'Jméno napsané na diplomu',
  'data.given': 'Sada vytvořená pro tohoto žáka',
  'data.time': 'Čas',
  'data.work': 'Práce',
  'data.position': 'Číslo',
  'data.fen': 'Pozice',
  'data.moves': 'Tahy',
  'data.outcome': 'Výsledek',
  'data.device': 'Zařízení',
  'data.white': 'Za bílé',
  'data.black': 'Za černé',
  'server.other-class': 'Ve dvojici mohou pracovat jen dva ze stejné třídy.',
  'colleagues.ended':
    'Třída „{name}“ už s vámi není sdílena. Z tohoto prohlížeče zmizela i s neodeslanými změnami.',
  'cards.replaceAll': 'Vyměnit všechny kartičky',
  'cards.allReplaced': 'Všichni mají novou kartičku. Vytiskněte je.',
  'card.stillBoth': '{name}, jste tu pořád oba?',
  'card.itsUs': 'Ano, to jsme my',
  'data.days': 'Dny se všemi pěti úlohami',
  'data.missed': 'Úloha s chybou, která se později vrací',
} satisfies Translation<typeof english>;
