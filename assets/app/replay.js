// Plays out on the board what has happened in a match since the person last saw it.

/** @import { Happening, Match, Position } from "./api" */
/** @import { Board, Throw } from "./board.js" */
import { ROLL_TIME, throwOf } from "./board.js";
import { pause } from "./calls.js";
import { SLIDE_TIME } from "./checkers.js";
import { wantsMotion } from "./dom.js";
import { moved } from "./position.js";

/** More happenings than this, as when a race is played out, are hurried through. */
const MAX_UNHURRIED = 8;
const HURRY = 0.3;
/** How long a roll that cannot be played stays in view, in milliseconds. */
const NO_MOVE_TIME = 700;
/** The wait before the opponent's cube action, so that a second tap on "Done" does not answer a double. */
const CUBE_TIME = 500;

/**
 * What is in a match's history and was not in the one `seen` before. A game that is first opened has news only while
 * it is at its first turns.
 * @type {(seen: Match | null, match: Match) => Happening[]}
 */
export function newsOf(seen, match) {
  const { history } = match;
  if (seen?.hash !== match.hash || seen.gameNumber !== match.gameNumber) return history.length <= 3 ? history : [];
  const common = history.slice(0, seen.history.length);
  return JSON.stringify(common) === JSON.stringify(seen.history) ? history.slice(common.length) : [];
}

/**
 * Ends just before the match's present position, which the caller then shows. A tap on the board skips the rest.
 * @type {(board: Board, match: Match, news: Happening[], signal: AbortSignal) => Promise<void>}
 */
export async function replay(board, match, news, signal) {
  let isSkipped = !wantsMotion();
  const input = {
    tap: () => {
      isSkipped = true;
    },
  };
  /** @type {Position} */
  let position = { ...match.position, doubled: false };
  for (const happening of news) {
    if (happening.kind === "play") position = moved(position, happening.by, happening.moves, -1);
  }
  /** @type {Throw[]} */
  let throws = [];
  const show = () => board.show({ position, labels: match.labels, throws }, input);
  const wait = (/** @type {number} */ time) => pause(news.length > MAX_UNHURRIED ? HURRY * time : time);

  for (const happening of news) {
    if (isSkipped || signal.aborted) return;
    if (happening.kind === "roll") {
      const earlier = throws.filter(({ seat }) => seat !== happening.by);
      const faded = earlier.map(({ seat, dice }) => ({ seat, dice: dice.map((die) => ({ ...die, isUsed: true })) }));
      // The caller throws the dice that are still to be played, so that the person may move while they tumble.
      if (happening === news.at(-1)) return;
      throws = [...faded, throwOf(happening.by, happening.dice)];
      show();
      board.roll(happening.by);
      await wait(ROLL_TIME + 80);
    } else if (happening.kind === "play") {
      if (happening.moves.length === 0) await wait(NO_MOVE_TIME);
      for (const move of happening.moves) {
        if (isSkipped) return;
        position = moved(position, happening.by, [move]);
        show();
        await wait(SLIDE_TIME + 60);
      }
    } else if (happening.by === 1) {
      await wait(CUBE_TIME);
    }
  }
}
