import { refuse } from '../../../common/public/outcome.ts';
import { COMMAND } from '../../../engine/public/seat.ts';
import { dictionaryIn } from '../answers/dictionary.ts';
import { isRightReply } from '../answers/matching.ts';
import { deckOf, drawIcon } from '../cards/draw.ts';
import type { CommandOf } from '../commands.ts';
import { nameOf, type Captain } from '../public/ship.ts';
import { areAnswersClosing, yetToPick, type Asking } from '../state.ts';
import { ask, rollAnswer } from './asking.ts';
import { notNow, unlessOwnTurn, type Ruling, type Play } from './play.ts';
import { overrulers, overrulersFor, peopleOf, unlessMayDiscard } from './rights.ts';
import { settleAnswer } from './turn.ts';

const SAY_IT = refuse('printed-cards', 'With printed cards, say your answer aloud.');
const CHOOSE_IT = refuse('multiple-choice', 'This question is multiple choice: send "choose" and a letter or number.');

const alreadyAnswered = (captain: Captain): Ruling => refuse('answered', `${nameOf(captain)} has already answered.`);

const unanswered = ({ state: { phase } }: Play): Asking | undefined =>
  phase.step === 'question' ? phase.asking : undefined;

export function judge(play: Play, { right, icon }: CommandOf<'answer'>): Ruling {
  const { phase, turn } = play.state;
  const { seat } = play.context;
  if (!('asking' in phase)) return notNow(play);
  const { asking } = phase;
  if (seat === turn) return refuse('forbidden', 'A Captain cannot judge their own answer.');
  if (seat !== COMMAND && !asking.judges.includes(seat))
    return refuse('forbidden', 'This answer is not yours to judge.');
  if (asking.card && icon && icon !== asking.card.icon)
    return refuse('wrong-icon', 'The card brings its own icon: send just "answer right" or "answer wrong".');
  settleAnswer(play, asking, { right, icon, given: phase.step === 'verdict' ? phase.reply : undefined });
}

export function closeAnswers(play: Play): Ruling {
  if (!areAnswersClosing(play.state)) return notNow(play);
  const asking = unanswered(play)!;
  const given = asking.card!.choices![asking.picks![play.state.turn]!];
  settleAnswer(play, asking, { right: given === asking.card!.answer, given });
}

/** Holds a pick back, until everybody has picked or the clock closes the answers. */
function lockIn(play: Play, captain: Captain, choice: number): Ruling {
  if (!yetToPick(play.state).includes(captain)) return alreadyAnswered(captain);
  play.emit({ type: 'picked', captain, choice });
  if (yetToPick(play.state).length === 0) closeAnswers(play);
}

export function choose(play: Play, { choice }: CommandOf<'choose'>): Ruling {
  const asking = unanswered(play);
  const rival = asking?.rivals?.find((captain) => captain === play.context.seat);
  const refusal = rival ? undefined : unlessOwnTurn(play);
  if (refusal) return refusal;
  if (!asking) return notNow(play);
  if (!asking.card) return SAY_IT;
  const { choices, answer } = asking.card;
  if (!choices) return refuse('open-question', 'This question has no choices: send "reply" and your answer.');
  const given = choices[choice - 1];
  if (given === undefined) return refuse('no-such-choice', `This question has ${choices.length} choices.`);
  if (asking.rivals) return lockIn(play, rival ?? play.state.turn, choice - 1);
  settleAnswer(play, asking, { right: given === answer, given });
}

export function reply(play: Play, { text }: CommandOf<'reply'>): Ruling {
  const asking = unanswered(play);
  if (!asking) return notNow(play);
  if (!asking.card) return SAY_IT;
  if (asking.card.choices) return CHOOSE_IT;
  const { library } = play.context;
  const right = isRightReply(text, asking.card, deckOf(play.state, library).deck, dictionaryIn(library));
  const judges = asking.judges.filter((seat) => !play.context.computerLevel(seat));
  const byComputer = (!right && overrulersFor(play.state, play.state.turn, play.context).length > 0) || undefined;
  if (right || judges.length === 0) settleAnswer(play, asking, { right, given: text, byComputer });
  else play.step({ step: 'verdict', asking, reply: text });
}

/** Gives up on a question, or on having the computer's verdict overruled, so that nobody waits for that. */
export function pass(play: Play): Ruling {
  const answered = play.state.missed?.answered;
  if (answered?.byComputer && answered.captain === play.context.seat) return play.emit({ type: 'conceded' });
  const asking = unanswered(play);
  if (!asking) return notNow(play);
  const refusal = unlessOwnTurn(play);
  if (refusal) return refusal;
  if (areAnswersClosing(play.state)) return alreadyAnswered(play.state.turn);
  return asking.card ? settleAnswer(play, asking, { right: false }) : SAY_IT;
}

export function reveal(play: Play): Ruling {
  const asking = unanswered(play);
  if (!asking) return notNow(play);
  if (!asking.card) return SAY_IT;
  if (asking.card.choices) return CHOOSE_IT;
  if (!play.rules.spoken) return refuse('typed-answers', 'At this table answers are typed.');
  const rivals = peopleOf(play.state, play.context).filter((captain) => captain !== play.state.turn);
  const judges = [...new Set([...asking.judges, ...rivals])];
  if (judges.length === 0) return refuse('no-judge', 'Nobody else is here to judge, so type your answer.');
  play.step({ step: 'verdict', asking: { ...asking, judges } });
}

export function guess(play: Play): Ruling {
  const { state, rules, context } = play;
  const asking = unanswered(play);
  if (!asking) return notNow(play);
  if (!context.computerLevel(state.turn)) return refuse('forbidden', 'Only a computer Captain may guess.');
  const { card } = asking;
  const { right, given } = rollAnswer(play, state.turn, asking);
  if (asking.rivals) return lockIn(play, state.turn, card!.choices!.indexOf(given!));
  settleAnswer(play, asking, { right, given, icon: card ? card.icon : drawIcon(rules, context.chance) });
}

export function discard(play: Play): Ruling {
  const { state, context } = play;
  const { phase } = state;
  if (!('asking' in phase)) return notNow(play);
  if (!phase.asking.card) return refuse('printed-cards', 'With printed cards, just draw another.');
  return unlessMayDiscard(state, context.seat, context) ?? ask(play, phase.asking, 'discard');
}

/** Command may overrule any wrong answer, because a record has it enter every line and does not say who judged. */
export function overrule(play: Play): Ruling {
  const { state, context } = play;
  const { missed } = state;
  if (!missed) return refuse('not-now', 'A wrong answer can be overruled only before the next order.');
  const { captain, icon, given } = missed.answered;
  if (context.seat !== COMMAND && !overrulers(state, context).includes(context.seat as Captain))
    return refuse('forbidden', 'Only another person can overrule the computer, and only on a typed answer.');
  const returned = state.ships[captain]!.at !== missed.before.ships[captain]!.at || undefined;
  play.emit({ type: 'overruled', by: context.seat, captain, returned });
  const { asking } = play.state.phase as { asking: Asking };
  // The others have had their tips already.
  settleAnswer(play, { ...asking, rivals: undefined }, { right: true, icon, given });
}
