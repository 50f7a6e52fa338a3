import { notFoundFor } from "~/http/not-found.server";

export const loader = notFoundFor("anyone");
export const action = notFoundFor("anyone");
export { default, meta } from "./not-found-page";
