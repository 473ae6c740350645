import { Role, type Snapshot } from '#protocol/index.ts';
import { UserError } from '#cli/common/errors.ts';
import { simpleCommand, type TerminalGame } from '#cli/play/kit/game.ts';
import { readChoice, readNumber, readSettings } from '#cli/play/kit/input.ts';
import { nameOf } from '#cli/play/kit/messages.ts';
import { line } from '#cli/play/kit/text.ts';
import { diceInPlay, hasLostDice, raises, verdictOf, type Claim } from '../bids.ts';
import { Level, MOST_DICE } from '../schema.ts';

const claimText = ({ count, face }: Claim): string => `${count} x ${face}`;

function readBid(text: string): Claim {
  const [, count, face] = /^(\d+)[\s,x×*]+(\d+)s?$/i.exec(text.trim()) ?? [];
  if (!count || !face) throw new UserError('Give the count and then the face: "bid 3 5" claims three fives.');
  return { count: Number(count), face: readNumber(face, 'face', 1, 6) };
}

function showdown(snapshot: Snapshot<'dice'>): string[] {
  const { lastRound, wildOnes } = snapshot.view;
  const verdict = verdictOf(lastRound!, wildOnes);
  const loser = nameOf(snapshot, lastRound!.loser);
  if (!verdict) return [`${loser} is out.`];
  const hands = lastRound!.dice.flatMap((dice, seat) =>
    dice.length > 0 ? `${nameOf(snapshot, Role.values[seat]!)} ${dice.join(' ')}` : [],
  );
  return [
    `${nameOf(snapshot, lastRound!.challenger!)} doubts ${claimText(verdict)}: ${hands.join(', ')}.`,
    `That makes ${verdict.found}, so ${loser} loses a die.`,
  ];
}

export const terminal: TerminalGame<'dice'> = {
  title: "Liar's Dice",
  setUpUsage: `[bot] [${Level.values.join('|')}] [dice=5] [nowild]`,
  setUp: (words) =>
    readSettings(words, (word) => {
      if (word === 'bot') return {};
      if (word === 'nowild') return { wildOnes: false };
      if (word.startsWith('dice='))
        return { dice: readNumber(word.slice('dice='.length), 'size of a hand', 1, MOST_DICE) };
      return { level: readChoice(word, Level.values, 'level of the bot') };
    }),

  rules: (snapshot) => [
    'You see only your own dice. A bid claims that at least so many of all the dice show a face. It must raise the count, or keep it and raise the face.',
    ...(snapshot?.view.wildOnes === false ? [] : ['Ones count as any face, and cannot be bid.']),
    'Instead of bidding you may call the last bidder a liar. Whoever was wrong loses a die, and all roll again. The last with dice wins.',
  ],

  commands: () => ({
    bid: {
      usage: '<count> <face>',
      summary: 'Raise: bid 3 5 claims three fives',
      read: (text) => ({ type: 'bid', ...readBid(text) }),
    },
    liar: simpleCommand('Doubt the last bid', { type: 'challenge' }),
  }),

  notes: ({ snapshot }) => [
    ...snapshot.view.counts.map((count, seat) =>
      line(`${'#'.repeat(count).padEnd(MOST_DICE)} ${nameOf(snapshot, Role.values[seat]!)}`),
    ),
    ...(snapshot.view.dice.length > 0 ? [line(`Your dice: ${snapshot.view.dice.join(' ')}`, 'title')] : []),
  ],

  advice({ snapshot: { turn, role, view } }) {
    if (turn !== role) return undefined;
    const [least] = raises(view);
    const moves = [
      ...(least ? [`"bid ${least.count} ${least.face}" or higher`] : []),
      ...(view.bid ? ['"liar"'] : []),
    ];
    return `Your turn, with ${view.dice.join(' ')} of ${diceInPlay(view)} dice. Type ${moves.join(', or ')}.`;
  },

  news(before, { snapshot }) {
    const { bid } = snapshot.view;
    const hasEnded = hasLostDice(before.view, snapshot.view);
    const isNew = bid && (hasEnded || JSON.stringify(bid) !== JSON.stringify(before.view.bid));
    return [
      ...(hasEnded ? showdown(snapshot) : []),
      ...(isNew ? [`${nameOf(snapshot, bid.by)} bids ${claimText(bid)}.`] : []),
    ];
  },

  isOut: ({ snapshot }) => snapshot.phase === 'IN_PROGRESS' && snapshot.view.dice.length === 0,
  refusals: {
    bid_too_low: 'A bid must raise the count, or keep it and raise the face',
    bid_too_high: 'There are not that many dice in play',
    no_bid: 'There is no bid to doubt yet',
  },
  endings: { last_standing: 'as the last with dice' },
};
