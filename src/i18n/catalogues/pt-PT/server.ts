import type { Translation } from '../../translate';
import type english from '../en/server';

export default {
  'server.bad-request': 'O servidor não percebeu o pedido. Convém recarregar a página.',
  'server.weak-password':
    'Essa palavra-passe é demasiado fácil de adivinhar. Use {shortestPassword} caracteres ou mais, por exemplo três palavras sem relação entre si.',
  'server.signed-out':
    'Inicie sessão outra vez para ver as suas turmas. As alterações que fizer até lá esperam neste navegador.',
  'server.wrong-password': 'O nome ou a palavra-passe não estão certos.',
  'server.unknown-card':
    'Esse cartão não funciona aqui. Se escreveste o código, vê bem cada letra. Ou fala com o teu professor.',
  'server.replaced-card': 'Esse cartão é antigo. Pede o novo ao teu professor.',
  'server.bad-invitation':
    'Esta ligação já foi usada, ou expirou. Peça uma nova a um colega ou ao técnico da escola.',
  'server.foreign-page':
    'O servidor não reconhece este endereço como seu. O técnico deve iniciá-lo com --public-url.',
  'server.insecure':
    'Outras pessoas na rede poderiam ler uma palavra-passe escrita neste endereço. Abra o Dama por HTTPS, ou no próprio computador do servidor.',
  'server.forbidden': 'Para o servidor, isto não lhe pertence.',
  'server.name-taken': 'Outro professor já tem esse nome. Acrescente o apelido ou uma inicial.',
  'server.other-version':
    'O servidor tem uma versão do Dama diferente da desta página. Convém recarregá-la.',
  'server.erased-pupil': 'Esse cartão já não se usa. Fala com o teu professor.',
  'server.large-request':
    'É mais do que o servidor aceita de uma vez: 1 MB de um professor e 64 kB de um aluno.',
  'server.guessing':
    'Foram tentadas demasiadas palavras-passe erradas para este nome. Espere um minuto.',
  'server.unreachable': 'O servidor da escola não responde. Convém ver a rede e tentar outra vez.',
  'server.disk-full':
    'O disco do servidor está cheio. As alterações esperam neste navegador. Avise o técnico da escola.',

  'account.forTeachers': 'Para professores',
  'account.signIn': 'Iniciar sessão',
  'account.signOut': 'Terminar sessão',
  'account.signOutAnyway': 'Terminar mesmo assim',
  'account.unsent':
    'O servidor ainda não tem todas as suas alterações. Ficam neste navegador e seguem quando voltar a iniciar sessão aqui.',
  'account.as': 'Sessão iniciada como {name}',
  'account.shared':
    'Termine a sessão num computador que outros usem. Isso tira dele as suas turmas.',
  'account.password': 'Palavra-passe',
  'account.passwordRule': 'Pelo menos {shortestPassword} caracteres.',
  'account.show': 'Mostrar',
  'account.hide': 'Ocultar',
  'account.change': 'Mudar a palavra-passe',
  'account.old': 'Palavra-passe atual',
  'account.new': 'Nova palavra-passe',
  'account.changed':
    'A palavra-passe foi mudada. Nos seus outros computadores, terá de iniciar sessão outra vez.',
  'account.lost':
    'É a primeira vez? Peça um convite a um colega. Perdeu a palavra-passe? O técnico da escola pode dar-lhe uma ligação.',
  'account.welcome':
    'Escolha um nome e uma palavra-passe. Com eles, tem as suas turmas em qualquer computador.',
  'account.reset': 'Escolha uma nova palavra-passe.',
  'account.invite': 'Convidar um professor',
  'account.invited':
    'Envie esta ligação a um só colega. Funciona uma vez, no prazo de {invitationDays} dias.',
  'account.invitedHere':
    'Este servidor não tem endereço HTTPS, por isso a ligação tem de ser aberta neste computador.',
  'account.noServer':
    'Nenhum servidor responde neste endereço, por isso as turmas e as coleções ficam neste navegador. Com um servidor da própria escola:',
  'account.noTeacher':
    'Este servidor ainda não tem nenhum professor, por isso as turmas e as coleções ficam neste navegador. Depois de iniciar sessão:',
  'account.gain.work': 'Cada tentativa chega-lhe sozinha, e ninguém tem de entregar.',
  'account.gain.cards':
    'O cartão de um aluno leva as estrelas e os trabalhos de casa para qualquer dispositivo.',
  'account.gain.computers':
    'As suas turmas estão em qualquer computador e podem ser partilhadas com um colega.',
  'account.gain.backups': 'O servidor faz uma cópia de segurança todos os dias.',
  'account.serverHow':
    'Um técnico inicia-o com o comando «dama serve». Nenhuma criança precisa de conta.',
  'account.firstHow': 'O primeiro professor abre a ligação que «dama serve» mostrou ao arrancar.',

  'sync.safe': 'O servidor tem todas as suas alterações.',
  'sync.sending': 'A enviar para o servidor…',
  'sync.loading': 'A receber do servidor…',
  'sync.waiting': 'As suas últimas alterações esperam neste navegador até o servidor as aceitar.',
  'sync.cut': 'Sem ligação ao servidor. O trabalho novo aparece aqui quando ela voltar.',
  'sync.foreign':
    '«{name}» é de outro professor neste servidor, por isso fica neste navegador. Peça-lhe que partilhe a turma consigo.',
  'sync.damaged': 'O servidor não conseguiu ler «{name}», que por isso fica neste navegador.',
  'sync.too-large':
    '«{name}» tem mais de 1 MB, por isso fica neste navegador. Divida o conteúdo em coleções mais pequenas.',
  'sync.too-many':
    'O servidor guarda {classes} turmas por professor e {pupils} alunos por turma, por isso «{name}» fica neste navegador.',
  'sync.something': 'um resultado',
  'sync.inBrowser': 'As turmas ficam guardadas só neste navegador.',
  'sync.whatServer': 'O que um servidor acrescentaria',

  'move.classes': 'Este navegador tem turmas de antes de ter iniciado sessão: {names}.',
  'move.sets': 'Este navegador tem coleções ou resultados de antes de ter iniciado sessão.',
  'move.now': 'Mover para o servidor',
  'move.done':
    'Já está tudo no servidor, com os resultados. Imprima cartões novos: os anteriores não têm código.',
  'move.partly': 'O servidor ainda não tem tudo. O resto continua neste navegador.',

  'colleagues.title': 'Colegas',
  'colleagues.of': 'Partilhar «{name}» com colegas',
  'colleagues.about':
    'Assinale os colegas que ensinam esta turma consigo. Podem ver e alterar tudo nela, e imprimir os cartões. Desmarque para deixar de partilhar.',
  'colleagues.none': 'Por agora, não há mais professores neste servidor.',
  'colleagues.sharedBy': '{name} partilha esta turma consigo.',
  'colleagues.leave': 'Sair da turma',
  'colleagues.send': 'Enviar cópia a um colega',
  'colleagues.sent': '{name} já tem uma cópia.',

  'cards.of': 'Cartões: {name}',
  'cards.which': 'Cartões a imprimir',
  'cards.all': 'Toda a turma',
  'cards.print': 'Imprimir',
  'cards.about':
    'Um cartão abre as estrelas e os trabalhos de casa do aluno em qualquer dispositivo, e faz chegar até si cada tentativa. Quem o tiver pode trabalhar como esse aluno.',
  'cards.aboutAlone':
    'Um cartão diz ao tablet quem está a trabalhar, e mostra a imagem em que tocar na ligação de uma turma. As estrelas ficam em cada dispositivo, e o trabalho volta quando é entregue.',
  'cards.local':
    'Estes cartões têm um endereço que só este computador consegue abrir. Para tablets, inicie o Dama com --host ou --public-url.',
  'cards.nobody': 'Esta turma ainda não tem alunos.',
  'cards.typeAt': 'Lê o código, ou escreve-o em {address}',
  'cards.replace': 'Substituir',
  'cards.replaceOf': 'Substituir o cartão de {name}',
  'cards.replaceAbout': 'O cartão antigo deixa logo de funcionar. O novo mantém todo o trabalho.',
  'cards.replaced': '{name} tem um cartão novo. Imprima-o.',
  'cards.unshown':
    'Este servidor não consegue voltar a mostrar o cartão de {name}. Substitua-o para imprimir um novo.',
  'give.byCard':
    'A ligação não leva nomes. Os alunos mostram o cartão e encontram lá o que lhes deu.',
  'give.byPicture': 'A ligação não leva nomes. Os alunos tocam na imagem que têm no cartão.',

  'card.how': 'Abre a aplicação da câmara e aponta-a para o teu cartão. Ou escreve o código.',
  'card.code': 'Código do cartão',
  'card.mistyped':
    'O código tem {max} letras e algarismos, e nunca O, I, 0 ou 1. Olha outra vez para o teu cartão.',
  'card.open': 'Começar',
  'card.opening': 'Um momento…',
  'card.scan': 'Abre a aplicação da câmara e aponta-a para o teu cartão.',
  'card.have': 'Tenho cartão',
  'card.none': 'Não tenho cartão',
  'card.done': 'Já acabei',
  'card.still': 'Ainda és tu, {name}?',
  'card.itsMe': 'Sim, sou eu',
  'card.notMe': 'Não, é outra pessoa',
  'card.arrived': 'O teu professor já tem o teu trabalho.',
  'card.on-its-way': 'O teu trabalho vai a caminho.',
  'card.waiting': 'O teu trabalho fica guardado aqui e é enviado mais tarde.',
  'card.homework': 'Do teu professor',
  'card.earlier': 'Trabalhos anteriores',

  'data.download': 'Transferir todos os dados',
  'data.number': 'Número da imagem',
  'data.place': 'Última lição em que trabalhou',
  'data.signature': 'Nome escrito num diploma',
  'data.given': 'Coleção criada para este aluno',
  'data.time': 'Data e hora',
  'data.work': 'Trabalho',
  'data.position': 'Número',
  'data.fen': 'Posição',
  'data.moves': 'Lances',
  'data.outcome': 'Resultado',
  'data.device': 'Aparelho',
  'data.white': 'Jogou com as brancas',
  'data.black': 'Jogou com as pretas',
  'server.other-class': 'Só dois da mesma turma podem trabalhar a pares.',
  'colleagues.ended':
    '«{name}» já não é partilhada consigo. Saiu deste navegador, com as alterações que não foram enviadas.',
  'cards.replaceAll': 'Substituir todos os cartões',
  'cards.allReplaced': 'Todos têm um cartão novo. Imprima-os.',
  'card.stillBoth': '{name}, ainda estão aqui os dois?',
  'card.itsUs': 'Sim, somos nós',
  'data.days': 'Dias com os cinco feitos',
  'data.missed': 'Falhado uma vez, e repetido mais tarde',
} satisfies Translation<typeof english>;
