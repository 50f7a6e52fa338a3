import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { UNKNOWN } from "~/copy/format";

export function AccountLink({ id, email }: { id: string | null; email: string | null }): ReactNode {
  if (!id) return UNKNOWN;
  if (!email) return <span className="text-muted">Compte effacé ({id.slice(0, 8)})</span>;
  return (
    <Link to={`/admin/users?search=${id}`} className="hover:underline">
      {email}
    </Link>
  );
}
