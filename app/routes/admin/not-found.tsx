import { notFoundFor } from "~/http/not-found.server";

export const loader = notFoundFor("admin");
export const action = notFoundFor("admin");
export { default, meta } from "../errors/not-found-page";
