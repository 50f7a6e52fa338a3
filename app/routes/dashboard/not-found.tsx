import { notFoundFor } from "~/http/not-found.server";

export const loader = notFoundFor("member");
export const action = notFoundFor("member");
export { default, meta } from "../errors/not-found-page";
