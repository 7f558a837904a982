// The sheet that asks a move's questions. A draft holds the answers so far, and the HTML of each
// question that was asked; an entry is what has been typed or picked for one question.
import { fit } from "./fit.js";
import { link, pause } from "./link.js";
import { memory, remember } from "./memory.js";
import { morph } from "./morph.js";
import { ask, words } from "./requests.js";
import { noteButtons } from "./taps.js";

const sheet = document.getElementById("sheet");
const form = () => sheet.firstElementChild;
const editor = () => editors[form().dataset.kind];
const entryName = () => `${draft().meaning} ${form().dataset.field}`;
const entry = () => editor().start(form(), memory.entries[entryName()]);
const answersWith = (value) => [...draft().answers, { field: form().dataset.field, value }];
const entriesWhere = (wanted) => Object.assign({}, ...Object.entries(memory.entries).filter(wanted).map(([name, each]) => ({ [name]: each })));
const hasHistoryEntry = () => history.state && history.state.sheet;
let reading, editors;

// Only a phone that has a seat, or asks for one, downloads the pad and the card picker.
const loadEditors = () => import("./editors.js").then(({ EDITORS }) => (editors = EDITORS));
const isTyped = () => Boolean(form()) && entryName() in memory.entries;

export const draft = () => memory.draft;
export const buttonFor = (meaning) => document.querySelector(`[data-meaning="${meaning}"]`);
export const hasWork = () => draft().answers.length > 0 || isTyped();

function firstQuestion(meaning) {
  const template = document.querySelector(`[data-meaning="${meaning}"] template`);
  return template && template.innerHTML;
}

function draw() {
  if (draft() && !editors) return loadEditors().then(draw);
  const opening = sheet.hidden && draft();
  sheet.hidden = !draft();
  document.querySelector("main").toggleAttribute("inert", !sheet.hidden);
  if (draft()) {
    morph(sheet, draft().questions[draft().answers.length]);
    paint();
    if (opening) form().focus();
  } else sheet.textContent = "";
  fit();
  noteButtons();
}

function paint() {
  const ready = editor().paint(form(), entry());
  const done = form().querySelector("[data-press=done]");
  if (done) done.disabled = !ready;
  if (editor().isRead) read();
}

// The server says how the digits read, and only then can they be entered.
async function read() {
  if (reading) return;
  reading = true;
  const question = () => draft() && editor().isRead && { meaning: draft().meaning, answers: answersWith(editor().value(entry())) };
  for (let asked = question(); asked; asked = question()) {
    const reply = await ask(`${words.taps}/read`, asked);
    if (!reply) await pause(500);
    if (!reply || JSON.stringify(asked) !== JSON.stringify(question())) continue;
    for (const [id, html] of Object.entries(reply.parts || {})) {
      const part = document.getElementById(id);
      if (part) morph(part, html);
    }
    form().querySelector("[data-press=done]").disabled = !reply.ready;
    fit();
    break;
  }
  reading = false;
}

function show(shown) {
  if (!hasHistoryEntry()) history.pushState({ sheet: true }, "");
  remember({ draft: shown });
  draw();
}

export function openSheet(meaning, moment) {
  // After an undo, the cards that had been entered come back, to be corrected.
  if (memory.entered && memory.entered.moment === moment) remember({ entries: { ...memory.entered.entries, ...memory.entries } });
  show({ meaning, answers: [], questions: [firstQuestion(meaning)] });
}

export function showAnswered({ meaning, answers }, { sheet: question, kept }) {
  const earlier = draft() && draft().meaning === meaning ? draft().questions : [];
  const questions = Array.from({ length: kept }, (_, at) => earlier[at]);
  show({ meaning, answers: answers.slice(0, kept), questions: [...questions, question] });
}

function putDown(answered) {
  if (isTyped() && editor().putDown) memory.entries[entryName()] = editor().putDown(entry(), answered);
}

export function closeSheet() {
  if (!draft()) return;
  putDown(false);
  remember({ draft: undefined });
  draw();
  if (hasHistoryEntry()) history.back();
}

export function sheetEntered({ moment }) {
  if (draft()) remember({ entered: { moment, entries: entriesWhere(([, each]) => each.hands) }, entries: {} });
  closeSheet();
}

// The table has changed, and with it perhaps the limits of a bet or the cards that are left.
export async function refreshSheet() {
  const before = draft();
  if (!before || memory.sending) return;
  const first = before.answers.length ? undefined : firstQuestion(before.meaning);
  const reply = first ? { sheet: first, kept: 0 } : await ask(`${words.taps}/question`, { meaning: before.meaning, answers: before.answers });
  if (reply && reply.sheet && draft() === before) showAnswered(before, reply);
}

function stepBack() {
  const { meaning, answers, questions } = draft();
  if (!questions[answers.length - 1]) return closeSheet();
  show({ meaning, answers: answers.slice(0, -1), questions: questions.slice(0, -1) });
}

function answer(button, value) {
  putDown(true);
  document.dispatchEvent(new CustomEvent("answer", { detail: { button, answers: answersWith(value) } }));
}

function edit(press, value) {
  memory.entries[entryName()] = editor().press(entry(), press, value);
  remember();
  paint();
}

sheet.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-press]");
  if (!button) return;
  const { press, value } = button.dataset;
  if (press === "close") closeSheet();
  else if (press === "back") stepBack();
  else if (press === "pick") answer(button, value);
  else if (press === "done") answer(button, editor().value(entry()));
  else edit(press, value);
});
sheet.addEventListener("input", ({ target }) => edit("type", target.value));
addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());
addEventListener("popstate", () => hasHistoryEntry() || closeSheet());

// What was typed for a move that is no longer on offer must not turn up in a later one.
link.addEventListener("update", () => {
  const isOnOffer = (meaning) => buttonFor(meaning) || (draft() && draft().meaning === meaning);
  remember({ entries: entriesWhere(([name]) => isOnOffer(name.split(" ")[0])) });
});

link.addEventListener("update", ({ detail }) => detail.standing && loadEditors());

if (draft()) draw();
