import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { AmountsHidden, Private, usePrivateText } from "~/ui/private";

function Wealth() {
  const mask = usePrivateText();
  return (
    <p title={mask("1 200 €")}>
      <Private>0,5 BTC</Private>
    </p>
  );
}

const render = (isHidden: boolean) =>
  renderToStaticMarkup(
    <AmountsHidden.Provider value={isHidden}>
      <Wealth />
    </AmountsHidden.Provider>,
  );

it("leaves an amount out of the markup only for a member who hides them", () => {
  expect(render(false)).toBe('<p title="1 200 €">0,5 BTC</p>');
  expect(render(true)).not.toMatch(/\d/);
  expect(render(true)).toContain("Montant masqué");
});
