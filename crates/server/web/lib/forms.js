// The parts of any form.

import { ownName } from "./api.js";
import { element, labelled } from "./dom.js";
import { capital, number, readNumber, say } from "./words.js";

export const nameField = () =>
  labelled(
    say("Your name", "Seu nome"),
    element("input", {
      name: "name",
      maxlength: 40,
      autocomplete: "nickname",
      value: localStorage.getItem("name"),
      placeholder: ownName(),
      input: (event) => localStorage.setItem("name", event.target.value),
    }),
  );

/** @type {(input: HTMLInputElement, least: number, most: number, isWhole: boolean) => void} */
export function checkNumber(input, least, most, isWhole) {
  const value = readNumber(input.value);
  const fits = value >= least && value <= most && (!isWhole || Number.isInteger(value));
  const [from, to] = [number(least, 6), number(most, 6)];
  const advice = isWhole
    ? say(
        `Type a whole number from ${from} to ${to}.`,
        `Digite um número inteiro de ${from} a ${to}.`,
      )
    : say(`Type a number from ${from} to ${to}.`, `Digite um número de ${from} a ${to}.`);
  input.setCustomValidity(fits || input.value.trim() === "" ? "" : advice);
}

/** @type {(label: string, attributes?: import("./dom.js").Attributes) => {root: HTMLElement, input: HTMLInputElement}} */
export function tickBox(label, attributes) {
  const input = element("input", { type: "checkbox", ...attributes });
  return { root: element("label", { class: "tick" }, input, label), input };
}

/**
 * A form that shows the server's refusal beside its button.
 * @type {(label: string, submit: () => Promise<unknown>, ...children: Child[]) => HTMLFormElement}
 */
export function form(label, submit, ...children) {
  const refusal = element("p", { class: "refusal", role: "alert" });
  const go = element("button", { class: "button primary large" }, label);
  const send = async (/** @type {Event} */ event) => {
    event.preventDefault();
    [go.disabled, refusal.textContent] = [true, ""];
    await submit().catch((error) => (refusal.textContent = capital(error.message)));
    go.disabled = false;
  };
  return element("form", { submit: send }, children, refusal, go);
}
