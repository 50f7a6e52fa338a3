import type { HTMLElement } from "node-html-parser";
import type { Page } from "./page";

/** A list repeats the name; `true` and `false` tick and clear a checkbox. */
export type Fields = Record<string, string | number | boolean | string[] | File>;
export type Entry = [name: string, value: string | File];

export function findForm(page: Page, name: string): HTMLElement {
  const forms = page.dom.querySelectorAll("form[data-form]");
  const form = forms.find((each) => each.getAttribute("data-form") === name);
  if (form) return form;
  const names = forms.map((each) => each.getAttribute("data-form")).join(", ") || "none";
  throw new Error(`No form "${name}" on ${page.path} (${page.status}). Forms: ${names}.`);
}

/** What a browser sends when `fields` are filled in and Enter is pressed. */
export function fillForm(page: Page, form: HTMLElement, fields: Fields): Entry[] {
  const controls = page.dom
    .querySelectorAll("input, select, textarea, button")
    .filter((control) => belongsTo(control, form) && !isDisabled(control));
  const named = (name: string): HTMLElement | undefined =>
    controls.find((control) => control.getAttribute("name") === name);

  const given = Object.entries(fields).map(([name, value]) => {
    const control = named(name);
    if (!control) throw new Error(`The form on ${page.path} has no field "${name}".`);
    return [name, value === true ? (control.getAttribute("value") ?? "on") : value];
  });

  const buttons = controls.filter(isSubmitButton);
  const isButtonChosen = buttons.some((button) => (button.getAttribute("name") ?? "") in fields);
  const defaults = controls.flatMap((control): Entry[] => {
    const name = control.getAttribute("name");
    if (!name || name in fields) return [];
    if (isSubmitButton(control) && (isButtonChosen || control !== buttons[0])) return [];
    return defaultValues(control).map((value) => [name, value]);
  });
  return [...defaults, ...toEntries(Object.fromEntries(given))];
}

export function toEntries(fields: Fields): Entry[] {
  return Object.entries(fields).flatMap(([name, value]): Entry[] => {
    if (typeof value === "boolean") return value ? [[name, "on"]] : [];
    return [value].flat().map((each) => [name, each instanceof File ? each : String(each)]);
  });
}

function defaultValues(control: HTMLElement): string[] {
  if (control.tagName === "TEXTAREA") return [control.text.replace(/^\n/, "")];
  if (control.tagName === "SELECT") {
    const options = control.querySelectorAll("option");
    const selected = options.filter((option) => option.hasAttribute("selected"));
    const useFirst = selected.length === 0 && !control.hasAttribute("multiple");
    const chosen = useFirst ? options.slice(0, 1) : selected;
    return chosen.map((option) => option.getAttribute("value") ?? option.text);
  }
  const type = control.getAttribute("type") ?? "";
  if (["button", "file", "reset"].includes(type)) return [];
  if (type !== "checkbox" && type !== "radio") return [control.getAttribute("value") ?? ""];
  return control.hasAttribute("checked") ? [control.getAttribute("value") ?? "on"] : [];
}

function belongsTo(control: HTMLElement, form: HTMLElement): boolean {
  const owner = control.getAttribute("form");
  return owner ? owner === form.id : control.closest("form") === form;
}

function isDisabled(control: HTMLElement): boolean {
  return control.hasAttribute("disabled") || control.closest("fieldset[disabled]") !== null;
}

function isSubmitButton(control: HTMLElement): boolean {
  const type = control.getAttribute("type");
  return type === "submit" || (control.tagName === "BUTTON" && type === undefined);
}
