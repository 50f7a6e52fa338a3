import { parse } from "node-html-parser";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Change } from "~/ui/change";
import { FieldFrame } from "~/ui/controls/field-frame";
import { Notice } from "~/ui/notice";

const render = (element) => parse(renderToStaticMarkup(element)).firstChild;

test.each([
  [0.01, "text-gain"],
  [-0.01, "text-loss"],
  [-0.00001, "text-muted"],
  [null, "text-muted"],
])("a change of %s is %s", (fraction, color) => {
  expect(render(<Change fraction={fraction} />).classNames).toContain(color);
});

test.each([
  ["error", "alert"],
  ["warning", "status"],
  ["success", "status"],
])("a notice of tone %s has the role %s", (tone, role) => {
  expect(render(<Notice tone={tone} title="Titre" />).getAttribute("role")).toBe(role);
});

test("a field's hint and error have the ids that Conform refers to", () => {
  const field = render(<FieldFrame htmlFor="email" label="Email" hint="Aide" error="Invalide" />);
  expect(field.querySelector("#email-description").text).toBe("Aide");
  expect(field.querySelector("#email-error").text).toBe("Invalide");
});
