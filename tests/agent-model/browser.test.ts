import { expect, it } from "vitest";
import { register } from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { FakeModel } from "../support/fakes/model";
import { useSite } from "../support/site";
import { AGENT, lastRun, QUOTE } from "./site";

describeInBrowser("a model's answer", () => {
  const model = new FakeModel();
  const site = useSite({ fakes: [model], env: model.env, markets: ["BTC-USDT"] });

  it("is streamed, can be stopped, and is kept as stopped", async () => {
    const page = await signedIn(site, await register(site), { expectErrors: /400|422/ });
    async function ask(question: string) {
      await page.getByLabel("Votre question").fill(question);
      await page.getByRole("button", { name: "Demander" }).click();
    }
    await hydrated(page, AGENT);
    await ask(" ");
    await see(page.getByText("Écrivez votre question.")).toBeVisible();

    model.play(QUOTE, { text: "Il varie de {{f1}} et vise 987 654 $. Ensuite il", ending: "hang" });
    await ask("Où va le BTC ?");
    const live = page.locator("[data-live-turn]");
    await see(live).toContainText(/Il varie de .*\d\s% et vise \[chiffre retiré\]\./);
    await see(live).toContainText("Marché simulé");
    expect(await axeViolations(page)).toEqual([]);

    await live.getByRole("button", { name: "Arrêter" }).click();
    await see(page.getByText("Vous avez arrêté cette réponse.")).toBeVisible();
    await see(page.locator("[data-answer]")).toContainText("et vise [chiffre retiré].");
    expect((await lastRun(site)).outcome).toBe("stopped");

    model.play({ text: "Je ne sais pas. Peut", ending: "cut" });
    await ask("Et le prix du BTC ?");
    await see(page.getByText("a donné une réponse incomplète")).toBeVisible();
    await see(live).toHaveCount(0);
  });
});
