// Calls to the bot. A call outlasts a lost connection by being sent again, which api.d.ts says is safe.

/** @import { Calls, Failure } from "./api" */
import { recall, remember } from "./storage.js";
import { fragment } from "./telegram.js";

const SESSION_KEY = "session";
/** How long to wait for an answer, in milliseconds. The bot holds a call that waits for a move for 25 seconds. */
const ANSWER_TIME = 35_000;
const FIRST_RETRY_DELAY = 400;
const MAX_RETRY_DELAY = 5000;

let token = "";
/** It gets the event `lost` when a call fails for want of a connection, and `found` when one is answered. */
export const connection = new EventTarget();

/** The bot's answer that it will not do what was asked. */
export class Refusal extends Error {
  /** @param {Failure["error"]} failure */
  constructor(failure) {
    super(failure.message ?? "");
    this.failure = failure;
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * One try at a call. It gives null if the bot could not be reached.
 * @type {(name: string, request: object, signal?: AbortSignal) => Promise<{status: number, body: unknown} | null>}
 */
async function attempt(name, request, signal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, ANSWER_TIME);
  signal?.addEventListener("abort", abort);
  try {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const body = JSON.stringify(request);
    const response = await fetch(`api/${name}`, { method: "POST", headers, body, signal: controller.signal });
    // A reverse proxy answers 502 to 504 while the bot restarts.
    return response.status > 501 ? null : { status: response.status, body: await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * Throws a `Refusal`, or the signal's reason once the signal is aborted.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["request"]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Calls[Name]["response"]>}
 */
export async function call(name, request, signal) {
  for (let delay = FIRST_RETRY_DELAY; ; delay = Math.min(2 * delay, MAX_RETRY_DELAY)) {
    signal?.throwIfAborted();
    const answer = await attempt(name, request, signal);
    signal?.throwIfAborted();
    connection.dispatchEvent(new Event(answer ? "found" : "lost"));
    if (answer?.status === 200) return /** @type {Calls[Name]["response"]} */ (answer.body);
    if (answer && answer.status !== 429) throw new Refusal(/** @type {Failure} */ (answer.body).error);
    await pause(delay);
  }
}

/** @type {(language: string) => Promise<Record<string, string>>} */
export async function textsIn(language) {
  for (;;) {
    try {
      return await (await fetch(`texts/${language}.json`)).json();
    } catch {
      await pause(MAX_RETRY_DELAY);
    }
  }
}

/**
 * Trades the credential in the address for a token. A credential works once, so the token is kept for a reload.
 * @returns {Promise<void>}
 */
export async function signIn() {
  const [key, initData] = [fragment.get("key"), fragment.get("tgWebAppData")];
  const request = key ? { key } : initData ? { initData } : null;
  const stored = /** @type {{initData: string | null, token: string} | null} */ (recall(SESSION_KEY));
  // Several Telegram accounts may share one browser's storage, so a token serves only the launch that it came from.
  const kept = stored?.initData === initData ? stored.token : "";
  if (request && (key || !kept)) {
    try {
      ({ token } = await call("sign-in", request));
      remember(SESSION_KEY, { initData, token });
    } catch (error) {
      if (!kept) throw error;
    }
  }
  token ||= kept;
  if (key) history.replaceState(null, "", location.pathname + location.search);
}
