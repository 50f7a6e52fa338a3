import { blocks, communityProfiles, ideas, posts, reports } from "~db/schema/community";
import { type Belonging, byId, type Holding, holding, through } from "../holding";

/** What others answered to the member's ideas goes with them. */
const repliesReceived: Belonging = through(posts.parentId, ideas.postId, byId(ideas.userId));

export const COMMUNITY_DATA: Holding[] = [
  holding(communityProfiles, byId(communityProfiles.userId), [
    "pseudonym",
    "bio",
    "isListed",
    "joinedAtMs",
    "suspendedUntilMs",
  ]),
  holding(posts, byId(posts.userId), ["id", "parentId", "body", "createdAtMs", "hiddenFor"]),
  holding(ideas, byId(ideas.userId), ["postId", "symbol", "isSimulated", "terms", "outcome"]),
  holding(reports, byId(reports.userId), ["postId", "reason", "createdAtMs"]),
  // These name or belong to other members, so they are not exported.
  holding(posts, repliesReceived, []),
  holding(reports, through(reports.postId, posts.id, repliesReceived), []),
  holding(reports, byId(reports.subjectId), []),
  holding(blocks, byId(blocks.userId), []),
  holding(blocks, byId(blocks.blockedId), []),
];
