// The static editor: the app's board with no server behind it. It hands its position to Telegram, or copies it.

/** @import { Draft } from "../app/setup-editor.js" */
import { button, el } from "../app/dom.js";
import { freshPosition, problemOf } from "../app/setup.js";
import { draftOf, SetupEditor } from "../app/setup-editor.js";
import { recall, remember } from "../app/storage.js";
import { Table } from "../app/table.js";
import { announceReady, applyTheme, inTelegram, tellTelegram } from "../app/telegram.js";
import { t, useTexts } from "../app/texts.js";
import { readLaunch } from "./launch.js";
import { queryOf } from "./query.js";

const DRAFT_KEY = "editorDraft";

const packed = new URLSearchParams(location.search).get("setup") ?? "";
const launch = readLaunch(packed);
useTexts(launch.language, JSON.parse(document.getElementById("data")?.textContent ?? "").texts[launch.language]);

// What was being set up at this same address outlives a reload.
const stored = /** @type {{packed: string, draft: Draft} | null} */ (recall(DRAFT_KEY));
const draft =
  stored?.packed === packed ? stored.draft : draftOf(launch.last ?? freshPosition(launch.game, launch.rules));

const table = new Table(launch.homeLeft);
const editor = new SetupEditor(table, draft, launch.rules, draw);
const note = el("p", { id: "note", role: "status" });
const query = el("output", { id: "query", className: "hint" });
const sendButton = button("send", "", send, { className: "primary" });

/** @returns {void} */
function draw() {
  remember(DRAFT_KEY, { packed, draft });
  editor.drawBoard();
  editor.drawControls();
  const problem = problemOf(draft.position);
  note.textContent = problem ?? t("editor-hint");
  note.className = problem ? "problem" : "hint";
  query.textContent = problem ? "" : queryOf(draft.position, launch.rules);
  sendButton.textContent = t(inTelegram ? "editor-send" : "editor-copy");
  sendButton.disabled = Boolean(problem);
}

/** @returns {Promise<void>} */
async function send() {
  const text = queryOf(draft.position, launch.rules);
  if (inTelegram) {
    // Telegram closes the page a moment later, and a second tap meanwhile would send the position again.
    sendButton.disabled = true;
    tellTelegram("web_app_data_send", { data: text });
    return;
  }
  try {
    await navigator.clipboard.writeText(text);
    sendButton.textContent = t("editor-copied");
  } catch {
    // Where the clipboard is closed to the page, the query is at least selected.
    getSelection()?.selectAllChildren(query);
    query.scrollIntoView({ block: "center" });
    sendButton.textContent = t("editor-not-copied");
  }
}

const { last } = launch;
table.panel.append(editor.turnOptions, editor.stakeOptions, query, el("p", "hint", t("editor-more-hints")));
if (last) query.before(button("last", t("editor-last"), () => editor.set(last)));
table.bar.append(note, sendButton);
document.title = t("editor-title");
document.body.append(editor.tools, table.element);
applyTheme();
draw();
announceReady();
