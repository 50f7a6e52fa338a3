import { beforeAll, expect, it } from "vitest";
import { SHIPPED_COURSES } from "~/content/courses/shipped";
import { registerAs, rows } from "../support/accounts";
import { useSite } from "../support/site";
import type { Visitor } from "../support/visitor";

const site = useSite({ markets: ["BTC-USDT"] });
const LESSON = "/dashboard/education/risque/pertes";
let member: Visitor;
let admin: Visitor;

beforeAll(async () => {
  admin = (await registerAs(site, "admin")).browser;
  member = (await registerAs(site, "user")).browser;
});

const answer = async (path, ...choices) =>
  member.submit(
    await member.get(path),
    "quiz",
    Object.fromEntries(choices.map((choice, i) => [`answer${i + 1}`, String(choice)])),
  );
const edit = async (path, form, fields?) => admin.submit(await admin.get(path), form, fields);
const catalogue = async () => (await member.get("/dashboard/education")).text;

it("shows every shipped lesson, with labelled charts and links that lead somewhere", async () => {
  const links = new Set();
  for (const [courseId, { lessons }] of SHIPPED_COURSES) {
    for (const { id, title, body, quiz } of lessons) {
      const page = await member.get(`/dashboard/education/${courseId}/${id}`);
      expect([page.dom.querySelector("h1").text, page.roundTrips]).toEqual([title, 2]);
      expect(page.text.includes("Marché simulé")).toBe(body.includes("[graphique"));
      expect(page.text).not.toMatch(/\*\*|\[graphique|\| ---/);
      expect(page.html).not.toContain(quiz[0].explanation.slice(0, 15));
      for (const [, path] of body.matchAll(/\]\((\/.*?)\)/g)) links.add(path);
    }
  }
  for (const path of links) expect((await member.get(path)).status, path).toBe(200);
});

it("corrects a quiz, and keeps the best attempt", async () => {
  const partial = await answer(LESSON, 1);
  expect([partial.status, partial.dom.querySelectorAll("[checked]").length]).toEqual([400, 1]);
  expect(partial.text).toContain("Choisissez une réponse.");

  const failed = await answer(LESSON, 0, 0, 0);
  expect(failed.text).toContain("Pas encore 1 bonne réponse sur 3");
  expect(failed.text).toContain("Votre réponse : 60 % Bonne réponse : 150 % Il reste 40 sur 100");
  expect((await answer(LESSON, 1, 2, 1)).text).toContain("Leçon validée");
  await answer(LESSON, 0, 0, 1);
  expect(await catalogue()).toMatch(
    /Ce que coûte une perte ?Quiz : 2\/3.*validées : 1 sur 4 ?Reprendre/,
  );
});

it("publishes edits without touching progress, and refuses answers to an older quiz", async () => {
  const course = "/admin/education/risque";
  const opened = await member.get(LESSON);
  const staleEditor = await admin.get(`${course}/pertes`);
  await edit(`${course}/pertes`, "save-lesson", { title: "Perdre", answer1: "1" });
  await admin.post(course, { intent: "move-lesson", lesson_id: "pertes", direction: "down" });
  expect((await admin.submit(staleEditor, "save-lesson")).text).toContain(
    "Un autre administrateur",
  );
  expect(await catalogue()).not.toContain("Perdre");

  await edit(course, "withdraw-course");
  expect((await member.get(LESSON)).status).toBe(404);
  expect((await edit(course, "delete-course")).text).toContain("Dépubliez-la");
  await edit(course, "publish-course");
  expect(await catalogue()).toMatch(
    /taille d'une position Perdre ?Quiz : 2\/3.*validées : 1 sur 4/,
  );
  const late = await member.submit(opened, "quiz", { answer1: "1", answer2: "2", answer3: "0" });
  expect(late.text).toContain("Ce quiz vient d'être modifié");
});

it("writes, previews, publishes and orders a new course", async () => {
  const title = "<b>Staking</b>";
  const { path } = await edit("/admin/education", "create-course", { title, summary: "Résumé" });
  expect((await edit(path, "publish-course")).text).toContain("au moins une leçon");
  const editor = await edit(path, "add-lesson", { title: "Début" });
  const question = { prompt1: "Combien ?", choices1: "Un\nDeux", explanation1: "Parce que." };
  const save = (fields) => admin.submit(editor, "save-lesson", { ...question, ...fields });

  expect((await save({ body: "[graphique: lune]" })).text).toContain("« lune » n'existe pas");
  const refused = await save({ body: "Mon texte", answer1: "3" });
  expect(refused.text).toMatch(/Mon texte.*bonne réponse, de 1 à 2/);
  const preview = await save({ body: "**Gras** <i>a</i> & b\n\n[graphique: rsi]", answer1: "2" });
  expect(preview.text).toMatch(/Aperçu.*Gras <i>a<\/i> & b RSI sur 14 jours.*Bonne réponse : Deux/);

  await edit(path, "publish-course");
  const id = path.split("/").at(-1);
  await admin.post("/admin/education", { intent: "move-course", course_id: id, direction: "up" });
  expect(await catalogue()).toMatch(/Gérer le risque.*<b>Staking<\/b>.*La fiscalité française/);
  expect((await admin.get("/admin/education?search=debut+**GRAS")).text).toContain(title);

  await answer(editor.path.replace("admin", "dashboard"), 1);
  await edit(path, "withdraw-course");
  expect((await edit(path, "delete-course")).text).toContain("Dépubliez-la");
  expect(
    await rows(site, "select distinct action from audit_log where detail = ?", id),
  ).toHaveLength(5);
});
