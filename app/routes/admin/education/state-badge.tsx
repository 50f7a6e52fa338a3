import type { ReactElement } from "react";
import type { CourseState } from "~/services/education/authoring/read.server";
import { Badge } from "~/ui/badge";

export function StateBadge({ isPublished, hasChanges }: CourseState): ReactElement {
  if (!isPublished) return <Badge>Non publiée</Badge>;
  if (hasChanges) return <Badge tone="warning">Modifications à publier</Badge>;
  return <Badge tone="success">Publiée</Badge>;
}
