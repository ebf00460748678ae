import type { Translation } from '../../translate';
import type english from '../en/home';

export default {
  'home.next': 'A seguir no teu caminho',
  'home.here': 'Estás aqui',
  'home.play': 'Jogar',
  'learn.newStar': 'Ganhaste uma estrela!',
  'learn.allStars': 'As três estrelas!',
  'learn.toNextStar': {
    one: 'Resolve mais {count} para a próxima estrela.',
    other: 'Resolve mais {count} para a próxima estrela.',
  },
  'daily.title': 'Cinco por dia',
  'daily.today': '{number} de {total} hoje',
  'daily.done': 'Feito por hoje',
  'daily.finished': 'Já fizeste os cinco de hoje!',
  'daily.days': {
    one: 'Já os fizeste em {count} dia. Amanhã há novos.',
    other: 'Já os fizeste em {count} dias. Amanhã há novos.',
  },
  'stickers.title': 'Cromos',
  'stickers.opponents': 'Adversários',
  'stickers.howOpponents': 'Ganha um jogo inteiro a um deles, sem voltar atrás nenhum lance.',
  'stickers.lessons': 'Lições',
  'stickers.howLessons':
    'No «Mais» de uma lição, resolve {total} exercícios novos seguidos, sem erros e sem dicas.',
  'stickers.run': {
    one: '{count} de {total} seguidos para o cromo',
    other: '{count} de {total} seguidos para o cromo',
  },
  'stickers.won': 'Ganhaste um cromo!',
  'stickers.yours': 'Este cromo é teu',
  'classGoal.title': 'Meta da turma',
  'classGoal.solved': '{solved} de {total} exercícios, resolvidos em conjunto',
  'classGoal.reached': 'A meta de {total} já foi alcançada!',
  'adults.title': 'Para professores e pais',
  'adults.what':
    'Os menus têm as ferramentas do professor e a escolha das regras. Os alunos não precisam deles.',
  'adults.stay': 'Voltar às minhas lições',
  'adults.open': 'Mostrar os menus',
  'character.chick': 'Pintainho',
  'character.chick.habit': 'Acabou de aprender os lances e nunca pensa no que vem a seguir.',
  'character.hare': 'Lebre',
  'character.hare.habit': 'Corre com o peão da frente e muitas vezes esquece-se de olhar.',
  'character.tortoise': 'Tartaruga',
  'character.tortoise.habit': 'Vai devagarinho pelas bordas do tabuleiro.',
  'character.goat': 'Cabra',
  'character.goat.habit': 'Dá marradas e troca peças sempre que pode.',
  'character.fox': 'Raposa',
  'character.fox.habit': 'Monta armadilhas. Olha duas vezes antes de jogar!',
  'character.bear': 'Urso',
  'character.bear.habit': 'Marcha para o centro e vê muito à frente.',
  'character.owl': 'Coruja',
  'character.owl.habit': 'Espera pelo teu mais pequeno deslize. É o Dama no seu melhor.',
  'character.strength': 'Força {number} de {total}.',
  'character.beaten': 'Já lhe ganhaste',
  'match.thinks': '{name} está a pensar…',
  'adults.kept':
    'As estrelas e as tentativas ficam só neste navegador. Para o professor ver o trabalho de casa, é preciso carregar em «{handIn}» no fim, e mostrar o código ou enviar a ligação.',
  'adults.sent':
    'As estrelas e as tentativas seguem sozinhas para o servidor da escola, e o cartão leva-as para qualquer dispositivo.',
} satisfies Translation<typeof english>;
