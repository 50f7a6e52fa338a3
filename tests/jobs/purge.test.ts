import { expect, it } from "vitest";
import { newEmail, register, rows, signUp } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();

it("purges what has expired, and nothing in use", async () => {
  const member = await register(site);
  const lapsed = await register(site);
  const [abandoned, waiting] = [newEmail(), newEmail()];
  await signUp(new Visitor(site), abandoned);
  await site.waitForMail(abandoned);
  await rows(site, "update users set created_at_ms = created_at_ms - 8 * 86400000");
  await rows(site, "update email_tokens set expires_at_ms = ?", Date.now() - 1);
  await rows(site, "update throttles set expires_at_ms = 0");
  await rows(site, "update sessions set expires_at_ms = 0 where user_id = ?", lapsed.id);
  await signUp(new Visitor(site), waiting);

  await site.runCron();
  const emails = async () =>
    (await rows(site, "select email from users")).map(({ email }) => email).sort();
  await expect.poll(emails).toEqual([member.email, lapsed.email, waiting].sort());
  expect(await rows(site, "select user_id from sessions")).toEqual([{ user_id: member.id }]);
  expect(await rows(site, "select * from throttles")).toHaveLength(2);
});
