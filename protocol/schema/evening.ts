/** An evening: a table with guests in place of seats, which deals them to tables of one game. */
import type { GameSpec } from './define.ts';
import { EndReason, EveningPlan, Format, Game } from './messages.ts';
import { array, bool, hex, int, list, nullable, oneOf, optional, struct } from './shapes.ts';
import { history } from './tableCommands.ts';
import { MAX_GUESTS, MAX_SEATS, Name, TableId, Token } from './vocabulary.ts';

/** More than any one game has. */
const MAX_REASONS = 16;
const MAX_PAIRINGS = { computer: 1500, board: 160 };

const Guest = int(0, MAX_GUESTS.computer - 1);
const Round = int(0, 255);
const PairingNumber = int(1, MAX_PAIRINGS.computer);
const Score = int(0, 16_383);
/** A game's options in the binary encoding, and then zeros. */
const PackedOptions = hex(192);
const byGuest = { board: MAX_GUESTS.board };

/** One who has `left` may return through a closed door, and one who was `removed` may not. */
const Status = oneOf('GuestStatus', ['playing', 'resting', 'left', 'removed']);
/** Who has the point. */
const Outcome = oneOf('PairingOutcome', ['pending', 'first', 'second', 'draw', 'neither']);

/** A game of two, a bye, or one player's part in a game of the whole room. */
export const Pairing = struct('Pairing', {
  number: PairingNumber,
  round: Round,
  /** Null for a bye. */
  table: nullable(TableId),
  first: Guest,
  second: nullable(Guest),
  bot: bool,
  outcome: Outcome,
  reason: nullable(EndReason),
  /** The outcome before the organiser first corrected it. */
  was: nullable(Outcome),
});

export const Standing = struct('EveningStanding', {
  guest: Guest,
  name: Name,
  status: Status,
  /** To the evening itself, so not while at one of its tables. */
  connected: bool,
  /** Null until the guest is first paired. */
  place: nullable(int(1, MAX_GUESTS.computer)),
  halfPoints: Score,
  tieBreakQuarters: array(Score, 2),
});

const View = struct('EveningView', {
  you: nullable(Guest),
  game: Game,
  format: Format,
  rounds: nullable(EveningPlan.fields.rounds),
  bot: bool,
  automatic: bool,
  doorOpen: bool,
  round: Round,
  /** Of this round. The longest is the first of a knock-out, with its byes. */
  pairings: list(Pairing, 32, { board: MAX_SEATS }),
  standings: list(Standing, MAX_GUESTS.computer, byGuest),
});

const Options = struct('EveningOptions', { game: Game, plan: EveningPlan, options: PackedOptions });

const State = struct('EveningState', {
  game: Game,
  options: PackedOptions,
  format: Format,
  /** 0 for no limit. */
  rounds: Round,
  bot: bool,
  automatic: bool,
  doorClosed: bool,
  calledOff: bool,
  guests: list(
    struct('EveningGuest', { name: Name, status: Status, member: int(0, 255) }),
    MAX_GUESTS.computer,
    byGuest,
  ),
  /** A store spells each out, so the rows only point here. */
  reasons: list(EndReason, MAX_REASONS),
  rows: list(
    struct('EveningRow', {
      round: Round,
      first: Guest,
      /** A guest, or one of the constants. */
      second: int(0, MAX_GUESTS.computer + 2),
      outcome: Outcome,
      /** Its place among `reasons`. */
      reason: int(0, MAX_REASONS - 1),
      was: Outcome,
    }),
    MAX_PAIRINGS.computer,
    { board: MAX_PAIRINGS.board },
  ),
});

const byOrganiser = { fields: {}, reply: {}, who: 'first' } as const;
const { rounds, bot, automatic } = EveningPlan.fields;

export const evening = {
  seats: { min: 2, max: 2 },
  options: Options,
  view: View,
  state: State,
  constants: { bye: MAX_GUESTS.computer, bot: MAX_GUESTS.computer + 1, room: MAX_GUESTS.computer + 2 },
  errors: [],
  endReasons: [],
  commands: {
    history: {
      ...history(Pairing, 16),
      summary: "A page of all pairings, past the first `after`. `next` is the following page's `after`.",
    },
    gameOptions: {
      summary: "Returns the game's options, in the binary encoding.",
      fields: {},
      reply: { packed: PackedOptions },
      reads: true,
    },
    takeSeat: {
      summary: "Seats the guest at their pending game's table, and returns the token of that seat.",
      fields: {},
      reply: { seatToken: Token },
      who: 'player',
      reads: true,
    },
    setPlaying: {
      summary: 'Says whether a guest is paired from the next round on. Only the organiser may name another.',
      fields: { playing: bool, guest: optional(Guest) },
      reply: {},
      who: 'player',
    },
    arrange: {
      ...byOrganiser,
      summary: 'Changes what it names. The format is fixed once the first round has begun.',
      fields: { format: optional(Format), rounds, bot, automatic, doorOpen: optional(bool) },
    },
    nextRound: {
      ...byOrganiser,
      summary: 'Pairs the next round, once every game of the last one has a result.',
      phases: ['LOBBY', 'IN_PROGRESS'],
    },
    setResult: {
      ...byOrganiser,
      summary: 'Ends a pending game with this outcome, or corrects a finished one.',
      fields: { pairing: PairingNumber, outcome: Outcome },
    },
    renameGuest: { ...byOrganiser, summary: 'Renames a guest.', fields: { guest: Guest, name: Name } },
    removeGuest: {
      ...byOrganiser,
      summary: "Voids a guest's token and forfeits their pending game. Their results stay.",
      fields: { guest: Guest },
    },
    finish: {
      ...byOrganiser,
      summary: 'Pairs no more rounds. The evening is over once its pending games are.',
      phases: ['LOBBY', 'IN_PROGRESS'],
    },
  },
} as const satisfies GameSpec;
