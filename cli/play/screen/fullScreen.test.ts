import { expect, test } from 'vitest';
import { venue } from '../testing/fixtures.ts';
import { KEY } from '../testing/player.ts';

const stylesIn = (output: string) => new Set(output.match(/(?<=\[)[\d;]*(?=m)/g));

test('the keys choose a table and fire, and the seat outlasts quitting', async () => {
  const { terminal, client, host } = await venue();
  const ann = client();
  await ann.create({ game: 'battleship', name: 'Ann' });
  const bob = terminal([host.url, '--name', 'Bob']);
  await bob.sees(/Battleship +1 free +Ann/);
  bob.press(`${KEY.down}\r`);
  await bob.sees('Waiting for Ann to start');

  await ann.send({ type: 'start' });
  for (let cell = 0; ann.state.snapshot!.turn === 'PLAYER_1'; cell++) {
    await ann.send({ type: 'shot', x: cell % 10, y: Math.floor(cell / 10) });
  }
  expect(await bob.sees('Your turn')).toMatch(/<=|=>|\^\^|vv/);
  bob.press(KEY.right + KEY.down + KEY.down + KEY.left + KEY.left + KEY.right);
  await bob.sees('[B3] >');
  bob.press('\r');
  await bob.sees('You fired at B3');
  expect(stylesIn(bob.output())).toContain('0;34');

  bob.press('\x03');
  expect(await bob.exited).toBe(0);
  await bob.sees('Your seat is kept');
  expect(bob.terminal.buffer.active.type).toBe('normal');
  expect(bob.terminal.modes.wraparoundMode).toBe(true);

  const back = terminal([host.url], { NO_COLOR: '1' });
  expect(await back.sees('back in your seat as Bob')).toContain('Your fleet');
  expect([...stylesIn(back.output())].filter((style) => !/^0(;7)?$/.test(style))).toEqual([]);
});

test('the screen follows its size, down to nothing and back', async () => {
  const player = (await venue()).terminal();
  await player.sees('New game');
  player.type('create battleship bot');
  await player.sees(/10 (~ ){10} +10 (~ ){9}~/);
  player.resize(40, 12);
  await player.sees(/1 ~{10} +1 ~{10}\n[^]*\n>$/);
  player.resize(2, 1);
  await player.sees(/^>$/);
  player.resize(120, 40);
  expect((await player.sees(/sank 0 of 10[^]*\n>$/)).split('\n')).toHaveLength(40);
});

test('a restart of the host is named, and rejoin takes a seat again', async () => {
  const { terminal, restart, host } = await venue();
  const player = terminal([host.url, '--name', 'Ann']);
  await player.sees('New game');
  player.type('join');
  await player.sees('1 Ann (you)');
  await restart();
  await player.sees('The host has restarted');
  player.type('rejoin');
  await player.sees(/live[^]*1 Ann \(you\)/);
  player.kill();
  await player.exited;
  await player.sees('Your seat is kept');
  expect(player.terminal.buffer.active.type).toBe('normal');
});
