import type { ReactElement } from "react";
import { REASON_NAMES } from "~/copy/community";
import { formatDateTime } from "~/copy/format";
import type { Post } from "~/services/community/read-ideas.server";
import { classNames } from "~/ui/class-names";
import { TextLink } from "~/ui/text-link";
import { useTimeZone } from "../../root-data";

export function Byline({ pseudonym, handle, createdAtMs }: Post): ReactElement {
  return (
    <p className="text-faint text-sm">
      <TextLink to={`/dashboard/members/profiles/${handle}`}>{pseudonym}</TextLink> ·{" "}
      {formatDateTime(createdAtMs, useTimeZone())}
    </p>
  );
}

/** Plain text: an address in it is not a link. */
export function PostText({ post, isExcerpt }: { post: Post; isExcerpt?: boolean }): ReactElement {
  if (post.body) {
    const look = "wrap-anywhere max-w-3xl whitespace-pre-wrap text-sm/6";
    return <p className={classNames(look, isExcerpt && "line-clamp-3")}>{post.body}</p>;
  }
  return (
    <p className="text-faint text-sm italic">
      {post.hiddenFor
        ? `Masqué par la modération : ${REASON_NAMES[post.hiddenFor].toLowerCase()}.`
        : "Texte retiré par son auteur."}
    </p>
  );
}
