/** The screens outside a table: finding it, the form that asks for a name, and why a stay has ended. */

/** @import { DoorPicture, Parting } from "picture" */
/** @import { Page } from "./main.js" */
/** @typedef {{ name: string, code?: string, watch: boolean, isNamesake?: boolean }} Answers */
import { spread } from "./cards.js";
import { h } from "./dom.js";
import { words } from "./language.js";
import { recall } from "./memory.js";
import { languageSwitch, said, textField } from "./parts.js";

/** An input method may type a letter as three characters, which the host joins before it counts. */
const MOST_PARTS_OF_A_LETTER = 3;

/** @param {import("./dom.js").Child[]} children */
function outside(...children) {
  const fan = spread(["JS", "QD", "KC", "AH"], {
    class: "spread fan",
    role: false,
    "aria-label": false,
    "aria-hidden": "true",
  });
  return h("main", { key: "outside", class: "outside" }, fan, ...children);
}

/** @param {string} text */
export function waitingView(text) {
  return outside(h("h1", {}, "jackhunt"), h("p", { class: "muted", role: "status" }, text));
}

/**
 * @param {Parting} parting
 * @param {() => void} comeBack
 */
export function partingView({ text, button }, comeBack) {
  return outside(
    h("h1", { class: "sentence", role: "heading", "aria-live": "assertive" }, text),
    button && h("button", { type: "button", class: "button lit", on: { click: comeBack } }, button),
  );
}

/**
 * @param {DoorPicture} door
 * @param {string} trouble
 * @param {(answers: Answers) => void} enter
 * @param {Page["translate"]} translate
 */
export function doorView(door, trouble, enter, translate) {
  const heading = [
    languageSwitch(translate),
    h("h1", {}, door.name),
    h("p", { class: "muted" }, `${door.game} · ${door.seats}`),
  ];
  if (door.question) {
    const { name, watch } = recall();
    /** @param {boolean} isNamesake */
    const answer = (isNamesake) => ({ click: () => enter({ name, watch, isNamesake }) });
    return outside(
      heading,
      h("p", { key: "question", class: "panel", role: "status" }, door.question),
      h("button", { type: "button", class: "button lit", on: answer(true) }, words.thatIsMe),
      h("button", { type: "button", class: "button", on: answer(false) }, words.someoneElse),
    );
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const answers = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const watch = event.submitter?.id === "watch";
    enter({ name: `${answers.get("name")}`, code: answers.get("code")?.toString(), watch });
  }
  const name = {
    name: "name",
    value: recall().name,
    maxlength: door.longest * MOST_PARTS_OF_A_LETTER,
    autocomplete: "nickname",
    entered: focus,
  };
  const { code: typed, scannedCode, isCodeKnown } = recall();
  const code = { name: "code", value: typed, maxlength: 100, autocomplete: "off", autocapitalize: "none" };
  return outside(
    heading,
    h(
      "form",
      { on: { submit } },
      field(words.name, name),
      door.private && !scannedCode && !isCodeKnown && field(words.code, code),
      h("div", { role: "alert" }, said([trouble || door.refusal, "bad"], "p")),
      h("button", { class: "button lit" }, words.join),
      h("button", { class: "button quiet", id: "watch" }, words.watch),
    ),
  );
}

/** @param {HTMLElement} element */
function focus(element) {
  element.focus();
}

/**
 * @param {string} label
 * @param {import("./dom.js").Attributes & { name: string }} props
 */
function field(label, props) {
  const input = textField({ required: true, spellcheck: "false", enterkeyhint: "go", ...props });
  return h("label", { key: props.name }, h("span", {}, label), input);
}
