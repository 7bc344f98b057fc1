// The contract between the app's page and the bot. The Rust side is `src/web` (HTTP) and `src/chat/features/app`.
//
// Files. The build embeds every .html, .js, .css and .svg file in `assets/app`, and the bot serves each, gzipped,
// under its own name; `index.html` is also the root. The app may live under any path, so every address in the
// page is relative: `./main.js`, `api/match`. The content security policy allows scripts, styles and requests from the
// page's own origin, and `data:` images. It allows no inline script, no <style> and no `style` attribute; setting
// `element.style.x` from a script works.
//
// Words. `GET texts/ru.json` and `texts/en.json` give the page's templates from `locales/`, with no sign-in.
//
// Ways in. The page is opened as `./?to=ROUTE`, or with no `to` for its first screen. A link from `/app` ends in
// `#key=SECRET`, and Telegram adds `#tgWebAppData=…`. The page trades either for a token, once, with `sign-in`, and
// then keeps the token: after a reload, the same key or the same `initData` gets 401.
//
// Calls. Each call is `POST api/NAME` with a JSON body, and all but `sign-in` carry `Authorization: Bearer TOKEN`.
// Any call but `sign-in` may be sent again after a lost connection, since a move names the version that it was made on.

export interface Calls {
  "sign-in": { request: { key: string } | { initData: string }; response: { token: string } };
  /** The person's settings and matches. */
  home: { request: Record<string, never>; response: Home };

  /**
   * With `after`, the answer waits until the match's version is another, or for 25 seconds. While it waits, the chat
   * posts nothing about the opponent's move, so abort the call as soon as the page is hidden.
   */
  match: { request: { id: MatchId; after?: Version }; response: Match };
  /** Answers `stale`, and does nothing, unless `version` is the match's present one. */
  act: { request: { id: MatchId; version: Version; act: Act }; response: Match };
  /**
   * Begins a match against the bot. With `position`, the game is played on from there, with the person as side 0, and
   * only `setup.level` counts. `replaces` is the version of the present match against the bot, or null if there is
   * none; any other value answers `stale`. A match that is under way is given up, so ask the person first.
   */
  start: { request: { setup: Setup; position?: Position; replaces: Version | null }; response: Match };
  /** A hint, or the reasons against the mistake that the tutor has stopped. A hint counts as help. */
  advice: { request: { id: MatchId }; response: Advice };
  /** Every throw so far. Once the match is over, this also sends the seed that proves them to the chat. */
  dice: { request: { id: MatchId }; response: { text: Text } };

  /** Checks and completes a position, with no help from the engine. With no source, it gives the person's last one. */
  position: { request: Source | Record<string, never>; response: Opened };
  /** The engine's view. It may take a second, so keep one call in flight and send the latest position after it. */
  analyse: { request: Source; response: Analysis };
  /** Grades a choice that was tried by hand, in a position that is being explored or in a review's turn. */
  try: { request: { position: Position; choice: Choice }; response: Trial };
  /** Shows the position's card in the person's chat. */
  send: { request: Source; response: Record<string, never> };

  /** The person's reviews, newest first. While `pending` is above 0, ask again every second or two. */
  reviews: { request: Record<string, never>; response: { reviews: ReviewLine[]; pending: number } };
  review: { request: { id: ReviewId }; response: Review };
  /** `index` is a place in `Review.turns`. */
  turn: { request: { id: ReviewId; index: number }; response: TurnDetails };
}

/** A position, its text as the chat takes it, or its token from a route. */
export type Source = { position: Position } | { text: string } | { token: string };

/** What the chat's buttons put in `?to=`. A query's token is URL-safe. */
export type Route = `match/${MatchId}` | `position/${string}` | `review/${ReviewId}` | `review/${ReviewId}/${number}`;

/** The body of every answer that is not 200. */
export interface Failure {
  error: {
    code:
      | "bad_request" // 400: the page has sent something malformed
      | "unauthorized" // 401: the credential is forged, stale or used up
      | "withheld" // 403: the position is an open question or a live game, so the engine keeps quiet
      | "not_found" // 404: no such match or review of this person's
      | "stale" // 409: the match has moved on, perhaps by this very move; `match` has it as it stands
      | "too_large" // 413: the body is over 16 KB
      | "refused" // 422: the rules do not allow the move or the position
      | "too_many" // 429: see the header Retry-After
      | "failed" // 500: a bug has spoilt the call, so trying again would not help
      | "unavailable"; // 503: the bot is starting, stopping or overloaded; try again
    /** A sentence for the person. `withheld`, `not_found` and `refused` have one; the page words the others. */
    message?: string;
    match?: Match;
  };
}

/** Paragraphs. A span may hold line breaks, and is never markup. */
export type Text = Part[][];
export type Part = { text: string; bold?: true; italic?: true; code?: true } | { table: string[][] };

export type Game = "short" | "long";
/** 0 is the person, at the bottom of the board, and 1 is the opponent. Every pair is in this order. */
export type Seat = 0 | 1;
/** The higher die first. */
export type Dice = [number, number];

/**
 * 26 counts in the side's own numbering: 0 is borne off, 1 to 24 are the points, and 25 is the bar. The other side's
 * point `p` is `25 - p` in short backgammon, and `(p + 11) % 24 + 1` in long nardy. In a request, count 0 is ignored.
 */
export type Side = number[];

/** A board with all of its options. Send back what you got, with your changes. */
export interface Position {
  game: Game;
  sides: [Side, Side];
  /** The side on roll; while `doubled`, the doubler. */
  turn: Seat;
  dice: Dice | null;
  /** While `doubled`, the cube is still as it was before the double. */
  cube: { value: number; owner: Seat | null };
  doubled: boolean;
  /** Null for money. */
  score: { points: [number, number]; length: number; crawford: boolean } | null;
  jacoby: boolean;
  hasCube: boolean;
  beavers: boolean;
  koks: boolean;
  /** Under long nardy's draw rule, the side that moved second. */
  lastRoll: Seat | null;
  /** Whether side 0 has the dark checkers. */
  dark: boolean;
}

/**
 * The numbers that texts use for the 24 points, in the order of side 0's points 1 to 24: first as side 0's plays are
 * written, and then as side 1's are. The two lists are equal where both sides share a numbering.
 */
export type Labels = [number[], number[]];

/** One die's move, in the mover's own numbering. */
export interface Move {
  from: number;
  to: number;
  hit: boolean;
}

/**
 * Every legal way to play a roll, a die at a time and in every order. Begin at node 0, and follow a step to the node
 * `next`. A node with no steps means that the play is whole; if node 0 has none, nothing can move.
 */
export type Legal = Step[][];
export interface Step extends Move {
  die: number;
  next: number;
}

/** `roll` is the choice not to double. The moves of a play are `[from, to]`, one for each die, in the order made. */
export type Choice = { kind: "play"; moves: [number, number][] } | { kind: "roll" | "double" | "take" | "pass" | "beaver" };

export interface Home {
  language: "ru" | "en";
  /** The person likes their home board on the left. */
  homeLeft: boolean;
  /** What a new match against the bot starts from. */
  setup: Setup;
  /** The match against the bot, even if it is over, and the matches against members. */
  matches: { id: MatchId; version: Version; opponent: string; terms: Text; isOver: boolean; isMyTurn: boolean }[];
}

/** `bot` for the person's match against the bot. */
export type MatchId = string;
/** It is only ever compared for equality. */
export type Version = number;

export interface Setup {
  game: Game;
  /** Null for one game, else 1 to 25. */
  length: number | null;
  level: "beginner" | "amateur" | "expert" | "master";
  hasCube: boolean;
  beavers: boolean;
  draws: boolean;
  koks: boolean;
}

export type Aid = "tutor" | "pauses" | "roll";

export type Act =
  | Choice
  /** Keeps the stopped mistake, skips or leaves a counting pause, or opens the next game. */
  | { kind: "go" }
  /** Takes back the stopped mistake, or else the last choice. */
  | { kind: "back" }
  /** Answers a counting pause. */
  | { kind: "lead"; lead: number }
  /** Has the engine play a race out. */
  | { kind: "finish" }
  /** `resign` gives up the game at the cost of `Match.resignation`, and `concede` the whole match. */
  | { kind: "resign" | "concede" }
  /** Takes the win of a duel whose other player has been silent for too long. */
  | { kind: "claim" }
  | { kind: "aid"; aid: Aid; on: boolean }
  | { kind: "rematch" }
  /** Starts the review of a finished match, unless it is a duel's, which comes unasked. It appears in `reviews`. */
  | { kind: "review" };

export interface Match {
  id: MatchId;
  version: Version;
  /** It differs between two matches that have had one id. It is the hash of the dice's seed. */
  hash: string;
  againstBot: boolean;
  names: [string, string];
  setup: Setup;
  /** The game, the length, the rules and the level, in a line. */
  terms: Text;
  position: Position;
  labels: Labels;
  /** Null while a counting pause asks for them. */
  pips: [number, number] | null;
  /** Who has to act; null once the game is over. */
  actor: Seat | null;
  /** The kinds of act that make sense now. `hint` is the call `advice`. */
  offered: (Act["kind"] | "hint")[];
  /** Set when the person has a roll to play. The bot makes a forced play for them. */
  legal: Legal | null;
  /** The game's number in the match, from 1. */
  gameNumber: number;
  /** All that has happened in this game. Animate what is new; after a take-back, the list is no continuation. */
  history: Happening[];
  stop: Stop | null;
  /** What the chat says under this board: the last turns and the prompt, the stop's words, or the result. */
  text: Text;
  /** Null where the match has no aids. */
  aids: Record<Aid, boolean> | null;
  /** The points that `resign` would cost. */
  resignation: number | null;
  /** Set once the game is over. A draw has no winner. `score` includes this game. */
  result: { winner: Seat | null; points: number; score: [number, number] | null; isMatchOver: boolean } | null;
}

export type Happening = { by: Seat } & (
  | { kind: "roll"; dice: Dice }
  /** No moves means that the roll could not be played. */
  | { kind: "play"; moves: Move[] }
  | { kind: "double" | "take" | "pass" | "beaver" | "resign" }
);

export type Stop =
  /** The choice has not been made: `position` is still the one before it. `moves` is empty for a cube action. */
  | { kind: "mistake"; choice: Choice["kind"]; moves: Move[]; loss: number }
  | { kind: "count"; options: { lead: number; label: string }[] }
  | { kind: "counted"; answer: number; right: number };

export interface Advice {
  text: Text;
  /** The best play; empty for a cube decision. */
  moves: Move[];
}

export interface Opened {
  position: Position;
  labels: Labels;
  /** For the route `position/TOKEN`. */
  token: string;
  /** The position as the chat takes it. */
  query: string;
  xgid: string | null;
  pips: [number, number];
  /** Set when the position has dice. */
  legal: Legal | null;
}

/** Side 0's, as fractions of 1. */
export interface Chances {
  win: number;
  gammon: number;
  loseGammon: number;
}

export interface Analysis extends Opened {
  /** What the chat's card says. */
  text: Text;
  /** With dice, after the best play. */
  chances: Chances | null;
  /** Null with dice, and where the side on roll has no cube to turn. The equities are the doubler's. */
  cube: { double: boolean; take: boolean; noDouble: number; doubleTake: number; text: Text } | null;
  /** The best 20 at most, best first. */
  plays: { name: string; moves: Move[]; equity: number; loss: number; chances: Chances }[];
}

export type Grade = "best" | "fine" | "error" | "blunder";

export interface NamedChoice {
  kind: Choice["kind"];
  name: string;
  moves: Move[];
}

export interface Trial {
  made: NamedChoice;
  best: NamedChoice;
  loss: number;
  grade: Grade;
  /** The chat's «Почему?» for this choice. */
  text: Text;
  /** The position after the choice, with no dice; null if the choice ends the game. */
  after: Position | null;
}

export type ReviewId = number;

export interface ReviewLine {
  id: ReviewId;
  /** When it was made, in Unix milliseconds. */
  at: number;
  game: Game;
  /** Null for money. */
  length: number | null;
  score: [number, number];
  /** Whether player 0 is the person. If not, they only sent the match, and player 0 is the record's first. */
  isMine: boolean;
  players: [Player, Player];
}

export interface Player {
  name: string;
  pr: number | null;
  decisions: number;
  /** Blunders included. */
  errors: number;
  blunders: number;
  luck: number;
}

export interface Review extends Omit<ReviewLine, "at"> {
  /** The chat's summary. */
  text: Text;
  labels: Labels;
  /** Whether a turn's `standing` is a chance to win the match, and not a lead in points. */
  hasMatchChances: boolean;
  games: { number: number; score: [number, number]; won: [number, number] }[];
  /** The turns of all the games, in order. */
  turns: Turn[];
  /** Places in `turns`, the costliest first. */
  mistakes: number[];
}

export interface Turn {
  /** The game's number, and the player's own turn in it, both from 1. */
  game: number;
  number: number;
  by: Seat;
  /** Before the turn. To try the turn again, pass it to `try`. */
  position: Position;
  made: NamedChoice | null;
  /** Null where there was nothing to choose, or the grade is withheld. */
  best: NamedChoice | null;
  loss: number;
  grade: Grade | null;
  luck: number;
  /** Player 0's, after the turn. This is the chart. */
  standing: number;
}

export interface TurnDetails {
  /** What was wrong and why, and the file's comment; empty if there is nothing to say. */
  text: Text;
  token: string;
  legal: Legal | null;
}
