import { expect, test } from 'vitest';
import { Board } from '#firmware/device/testing/board.ts';
import { FOOLS_MATE, move } from '#games/chess/rules/testing/shortGame.ts';

test('ten phones with a socket each play everyone at chess, five games at once', () => {
  const board = new Board();
  const say = (phone, command) => {
    phone.received = Buffer.alloc(0);
    phone.say(command);
    board.wait(100);
    expect(phone.replies.at(-1), JSON.stringify(command)).toMatchObject({ ok: true });
    return phone.replies.at(-1);
  };
  const phones = Array.from({ length: 10 }, () => board.hello());
  const goTo = (guest, token) => {
    phones[guest].end();
    phones[guest] = board.upgrade();
    say(phones[guest], { type: 'hello', protocol: 1, token });
  };
  const made = say(phones[0], {
    type: 'create',
    game: 'chess',
    name: 'P0',
    evening: { format: 'round_robin' },
  });
  const { table } = made.snapshot;
  const tokens = phones.map(
    (phone, guest) => (guest ? say(phone, { type: 'join', table, name: `P${guest}` }) : made).token,
  );

  for (let round = 1; round <= 9; round++) {
    say(phones[0], { type: 'nextRound' });
    const { pairings } = say(phones[0], { type: 'snapshot' }).snapshot.view;
    for (const guest of phones.keys()) goTo(guest, say(phones[guest], { type: 'takeSeat' }).seatToken);
    for (const [ply, squares] of FOOLS_MATE.entries()) {
      for (const { first, second } of pairings) {
        say(phones[ply % 2 ? second : first], move(squares));
      }
    }
    for (const guest of phones.keys()) goTo(guest, tokens[guest]);
  }
  const { phase, view } = say(phones[0], { type: 'snapshot' }).snapshot;
  // Black wins every game, and the Berger tables give black five times to half of the players.
  expect([phase, view.standings.map(({ halfPoints }) => halfPoints / 2).join('')]).toEqual([
    'FINISHED',
    '5555544444',
  ]);
});
