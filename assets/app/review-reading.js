// The review that is being read, and whose mistakes the reader follows in it. Its two screens share both.

/** @import { Review, ReviewId, Seat, Turn } from "./api" */
/** @import { App } from "./main.js" */
import { call } from "./calls.js";
import { chips } from "./dom.js";
import { SEATS } from "./position.js";
import { t } from "./texts.js";

/** @type {Reading | null} */
let latest = null;

/** @type {(app: App, id: ReviewId) => Promise<Reading>} */
export async function readingOf(app, id) {
  if (latest?.review.id !== id) latest = new Reading(await call("review", { id }, app.signal));
  return latest;
}

/**
 * Has the next review be asked for afresh, since the person may have said in the chat which player they are.
 * @returns {void}
 */
export function forgetReading() {
  latest = null;
}

/**
 * The roll and what was done with it, or the cube action.
 * @type {(turn: Turn) => string}
 */
export function deedOf({ position, made }) {
  const name = made?.name ?? "—";
  return position.dice ? t("page-roll-and-play", { first: position.dice[0], last: position.dice[1], name }) : name;
}

export class Reading {
  /** @param {Review} review */
  constructor(review) {
    this.review = review;
    /** @type {[string, string]} */
    this.names = [review.players[0].name, review.players[1].name];
    /** @type {Seat | "both"} */
    this.followed = review.isMine ? 0 : "both";
  }

  /** The places of the followed player's mistakes, the costliest first. */
  get mistakes() {
    const { mistakes, turns } = this.review;
    return mistakes.filter((index) => this.followed === "both" || turns[index].by === this.followed);
  }

  /** @param {Turn} turn */
  placeOf({ game, number, by }) {
    return t("page-turn", { first: game, last: number, name: this.names[by] });
  }

  /**
   * The buttons that choose whom to follow.
   * @param {() => void} onChange
   */
  chooser(onChange) {
    const options = [...SEATS, /** @type {const} */ ("both")].map((value) => ({
      value,
      label: value === "both" ? t("page-both") : this.names[value],
      pick: () => {
        this.followed = value;
        onChange();
      },
    }));
    return chips("followed", options, this.followed);
  }
}
