// What is shown over a screen: a passing line, and a sheet that rises from the bottom.

/** @import { Child } from "./dom.js" */
import { Refusal } from "./calls.js";
import { button, el } from "./dom.js";
import { t } from "./texts.js";

/** How long a passing line stays, in milliseconds. */
const TOAST_TIME = 4000;

/** @type {(text: string) => void} */
export function toast(text) {
  const element = el("p", { id: "toast", className: "notice", role: "alert" }, text);
  document.getElementById("toast")?.remove();
  document.body.append(element);
  setTimeout(() => element.remove(), TOAST_TIME);
}

/**
 * The words for the bot's refusal. Any other error is thrown on.
 * @type {(error: unknown) => string}
 */
export function wordsFor(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.failure.code === "unauthorized") return t("page-signed-out");
  return error.message || t("page-failed");
}

/**
 * Tells the person of a refusal. A call that was dropped because they left its screen needs no words.
 * @type {(error: unknown) => void}
 */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  // Nothing works once the person is signed out, so those words must not pass by themselves.
  if (error instanceof Refusal && error.failure.code === "unauthorized") sheet(el("p", {}, wordsFor(error)));
  else toast(wordsFor(error));
}

/**
 * Opens a sheet. Any button in it closes it, and so do Escape and a tap outside.
 * @type {(...children: Child[]) => HTMLDialogElement}
 */
export function sheet(...children) {
  const close = button("close", t("page-close"), () => {}, { className: "quiet" });
  const dialog = el("dialog", {}, el("div", "stack", ...children, close));
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("button"))) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before a step that cannot be undone.
 * @type {(question: string, label: string, proceed: () => void) => void}
 */
export function confirmFirst(question, label, proceed) {
  sheet(el("p", {}, question), button("confirm", label, proceed, { className: "primary" }));
}
