import { Form } from "@remix-run/react";
import { Check, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { ROLE_NAMES } from "~/copy/accounts";
import { formatDate } from "~/copy/format";
import { describeEntitlement } from "~/copy/plans";
import { ROLES, type Role } from "~/domain/accounts/roles";
import { PLAN_IDS, PLANS } from "~/domain/plans";
import type { listUsers } from "~/services/users/list.server";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { ActionButton } from "~/ui/forms/action-button";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { HiddenFields } from "~/ui/forms/form";
import { TextLink } from "~/ui/text-link";
import { useTimeZone } from "../../root-data";

type ListedUser = Awaited<ReturnType<typeof listUsers>>["items"][number];

export function UserRow(user: ListedUser): ReactElement {
  const { id, email, displayName, createdAtMs, confirmedAtMs, entitlement } = user;
  const timeZone = useTimeZone();
  const facts = [displayName, `Inscription le ${formatDate(createdAtMs, timeZone)}`];
  return (
    <li className="grid items-start gap-x-6 gap-y-3 px-4 py-4 text-sm sm:px-5 lg:grid-cols-[1fr_auto]">
      <div className="min-w-0 space-y-1">
        <p className="flex flex-wrap items-center gap-2 font-medium">
          {confirmedAtMs ? (
            <TextLink to={`/admin/users/${id}`} className="min-w-0">
              {email}
            </TextLink>
          ) : (
            <span className="min-w-0">{email}</span>
          )}
          {user.suspendedAtMs && <Badge tone="error">Suspendu</Badge>}
          {user.hasTwoFactors && <Badge>Double authentification</Badge>}
        </p>
        <p className="text-[0.8125rem] text-muted">{facts.filter(Boolean).join(" · ")}</p>
        {confirmedAtMs && (
          <details className="text-[0.8125rem] text-muted">
            <summary className="w-fit py-0.5">{describeEntitlement(entitlement, timeZone)}</summary>
            <GrantForm userId={id} />
          </details>
        )}
      </div>
      <div className="flex flex-wrap gap-2">
        {confirmedAtMs ? (
          ROLES.map((role) => <RoleSwitch key={role} user={user} which={role} />)
        ) : (
          <Badge tone="warning">Email non confirmé</Badge>
        )}
      </div>
    </li>
  );
}

function RoleSwitch({ user, which }: { user: ListedUser; which: Role }): ReactElement {
  const isHeld = user.roles.includes(which);
  const verb = isHeld ? "Retirer" : "Attribuer";
  return (
    <ActionButton
      name={isHeld ? "remove-role" : "assign-role"}
      fields={{ user_id: user.id, role: which }}
      variant={isHeld ? "secondary" : "ghost"}
      title={`${verb} ce rôle`}
      aria-label={`${verb} le rôle ${ROLE_NAMES[which]} à ${user.email}`}
    >
      {isHeld ? <Check className="text-accent" /> : <Plus />}
      {ROLE_NAMES[which]}
    </ActionButton>
  );
}

function GrantForm({ userId }: { userId: string }): ReactElement {
  return (
    <Form
      method="post"
      data-form="grant-plan"
      preventScrollReset
      className="mt-2 flex flex-wrap items-end gap-2 text-ink"
    >
      <HiddenFields values={{ intent: "grant-plan", user_id: userId }} />
      <SelectField
        name="plan"
        label="Offre"
        options={PLAN_IDS.map((value) => ({ value, label: PLANS[value].name }))}
        defaultValue="pro"
      />
      <Field name="days" label="Jours" inputMode="numeric" defaultValue={30} className="w-20" />
      <Button variant="secondary">Offrir</Button>
    </Form>
  );
}
