import { ERRORS } from "~/copy/errors";
import { apiError } from "~/http/api.server";
import { loaderFor } from "~/http/loader.server";
import { Refusal } from "~/services/refusal";

export const loader = loaderFor("anyone", () =>
  apiError(new Refusal("not_found", ERRORS.unknownCall)),
);

export const action = loader;
