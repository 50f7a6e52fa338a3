import { affiliateClicks, affiliateCodes, affiliateConversions } from "~db/schema/affiliate";
import { contactMessages, newsletterSubscribers } from "~db/schema/audience";
import { lessonProgress } from "~db/schema/education";
import { byAddress, byId, type Holding, holding, through } from "../holding";

const ownCodes = byId(affiliateCodes.userId);

export const AUDIENCE_DATA: Holding[] = [
  holding(newsletterSubscribers, byAddress(newsletterSubscribers.email), [
    "email",
    "source",
    "subscribedAtMs",
    "stopCause",
  ]),
  holding(contactMessages, byAddress(contactMessages.email), [
    "name",
    "subject",
    "message",
    "createdAtMs",
  ]),
  holding(lessonProgress, byId(lessonProgress.userId), [
    "courseId",
    "lessonId",
    "rightAnswers",
    "questionCount",
    "passedAtMs",
  ]),
  holding(affiliateCodes, ownCodes, ["code", "campaign"]),
  holding(affiliateClicks, through(affiliateClicks.code, affiliateCodes.code, ownCodes), [
    "code",
    "dayMs",
  ]),
  holding(affiliateConversions, byId(affiliateConversions.userId), ["code", "createdAtMs"]),
  // Those whom the member referred. The rows are theirs, so they are not exported.
  holding(
    affiliateConversions,
    through(affiliateConversions.code, affiliateCodes.code, ownCodes),
    [],
  ),
];
